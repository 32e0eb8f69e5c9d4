"""A real PostgreSQL server for tests, on loopback and in its own temporary folder."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest


def _binaries():
    on_path = shutil.which("pg_ctl")
    if on_path:
        return Path(on_path).resolve().parent
    # Debian keeps the server's programs off the PATH.
    found = Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")
    return max((path.parent for path in found), key=lambda bin: float(bin.parent.name), default=None)


def require_postgres():
    if _binaries() is None:
        reason = "needs PostgreSQL's server programs (initdb and pg_ctl): install postgresql"
        if os.environ.get("CMSIM_TEST_REQUIRE_ALL"):
            pytest.fail(reason)
        pytest.skip(reason)


class Postgres:
    """`stop()` and `start()` keep the data and the port."""

    def __init__(self):
        self._numbers = itertools.count()
        self._as_root = os.geteuid() == 0

    def __enter__(self):
        require_postgres()
        # Not under pytest's folder, which the postgres user cannot enter.
        self._folder = Path(tempfile.mkdtemp(prefix="cmsim-postgres-"))
        try:
            if self._as_root:
                shutil.chown(self._folder, "postgres")
            with socket.create_server(("127.0.0.1", 0)) as probe:
                self.port = probe.getsockname()[1]
            self._run("initdb", "-D", "data", "-U", "cmsim", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        user = ["runuser", "-u", "postgres", "--"] if self._as_root else []  # it refuses to run as root
        command = [*user, _binaries() / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, capture_output=True, text=True)
        assert done.returncode == 0, f"{program} failed: {done.stdout}{done.stderr}"
        return done.stdout

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -F"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "fast")

    def new_database(self):
        name = f"test{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "cmsim", name)
        return f"postgresql://cmsim@127.0.0.1:{self.port}/{name}"

    def dump(self, url):
        return self._run("pg_dump", "--no-owner", "--no-privileges", "--column-inserts", url)
