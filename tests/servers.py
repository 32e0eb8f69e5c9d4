"""Starts the real `cmsim serve` for tests, on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

CMSIM = [sys.executable, "-m", "cmsim_services"]


def environment(home, **settings):
    """`settings` are CMSIM_* variables, in lower case and without the prefix."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("CMSIM_")}
    return clean | {
        f"CMSIM_{name.upper()}": str(value) for name, value in ({"home": home} | settings).items()
    }


@contextmanager
def serving(home, port=0, **settings):
    """Yields the process and its URL."""
    command = [*CMSIM, "serve", "--port", str(port)]
    with subprocess.Popen(
        command, env=environment(home, **settings), stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            banner = process.stdout.readline()
            assert banner, "the server did not start"
            yield process, banner.split()[-1]
        finally:
            process.terminate()


def free_ports(count):
    with ExitStack() as stack:
        return [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)
        ]


def until(condition, seconds=180):
    """The first true value of `condition()`. The deadline only ends a test that has already failed."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.05)
    return value
