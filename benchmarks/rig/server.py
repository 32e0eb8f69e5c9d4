"""One nginx process on loopback, which serves files over TLS 1.3 from a core of its own."""

import os
import shutil
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from rig.traffic import FILE_SIZES

LOG_FORMAT = (
    "$remote_addr $msec $request_time $connection $connection_requests $ssl_session_reused $body_bytes_sent"
)
KEY_OPTIONS = {"rsa2048": ["rsa:2048"], "ecdsap256": ["ec", "-pkeyopt", "ec_paramgen_curve:P-256"]}
_SAMPLING_SECONDS = 0.25
_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{ worker_connections 10000; }}
http {{
    client_body_temp_path tmp; proxy_temp_path tmp;
    fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    log_format timed '{log_format}';
    access_log {log} timed buffer=64k;
    server {{
        listen 127.0.0.1:{port} ssl backlog=4096;
        ssl_protocols TLSv1.3;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        root files;
    }}
}}
"""


class Times(NamedTuple):
    """A process's seconds so far."""

    running: float
    kept_waiting: float  # for its core, by other processes


class Server(NamedTuple):
    pid: int
    port: int

    def times(self) -> Times:
        running_ns, waiting_ns, _ = map(int, Path(f"/proc/{self.pid}/schedstat").read_text().split())
        return Times(running_ns / 1e9, waiting_ns / 1e9)


@contextmanager
def nginx(folder: Path, signature: str, core: int, log: Path) -> Iterator[Server]:
    """Run nginx in a new `folder`. Its log is complete once it has stopped."""
    (folder / "files").mkdir(parents=True)
    for size in FILE_SIZES.tolist():
        (folder / "files" / str(size)).write_bytes(bytes(size))
    certify = [
        "openssl",
        "req",
        "-x509",
        "-nodes",
        "-subj",
        "/CN=localhost",
        "-newkey",
        *KEY_OPTIONS[signature],
    ]
    outputs = ["-keyout", "key.pem", "-out", "certificate.pem"]
    subprocess.run([*certify, *outputs], cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = _CONFIGURATION.format(log_format=LOG_FORMAT, log=f'"{log.absolute()}"', port=port)
    (folder / "nginx.conf").write_text(settings)

    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            os.sched_setaffinity(process.pid, {core})
            while not (folder / "nginx.pid").exists():  # it is written once the port is open
                if process.poll() is not None:
                    raise RuntimeError("nginx did not start")
                time.sleep(0.05)
            yield Server(process.pid, port)
        finally:
            process.terminate()


@contextmanager
def cpu_recorded(server: Server, file: Path) -> Iterator[None]:
    """Sample the server's CPU time into a CSV, as its operator would."""
    is_done = threading.Event()
    rows = ["time,cpu_seconds"]

    def sample() -> None:
        while not is_done.wait(_SAMPLING_SECONDS):
            rows.append(f"{time.time():.6f},{server.times().running:.6f}")

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield
    finally:
        is_done.set()
        sampler.join()
        file.write_text("\n".join(rows) + "\n")
