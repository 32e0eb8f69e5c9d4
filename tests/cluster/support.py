"""Processes that a test can kill and start again, and a view into what the workers do."""

import itertools
import json
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

import cmsim
from cmsim.client import Client, ServerError
from made_traces import wc98_trace
from servers import CMSIM, environment, until

DASK = [sys.executable, "-m", "dask"]
PRELOAD = str(Path(__file__).with_name("preload.py"))
PATIENCE = 240
_seeds = itertools.count(1)


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Program:
    def __init__(self, command, env, folder):
        self._command, self._env, self._folder = [str(word) for word in command], env, folder

    def start(self):
        self.process = psutil.Popen(self._command, env=self._env, cwd=self._folder, stdin=subprocess.DEVNULL)
        return self

    def kill(self):
        """Its children are left to notice by themselves."""
        self.process.kill()
        self.process.wait()

    def family(self):
        return [self.process, *self.process.children(recursive=True)] if alive(self.process) else []

    def listening_on(self):
        return {
            connection.laddr.ip
            for process in self.family()
            for connection in process.net_connections()
            if connection.status == psutil.CONN_LISTEN
        }

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()


def workers_of(client):
    """None while the server cannot take work."""
    with suppress(ServerError):
        return client.health().workers
    return None


class Service:
    """A server whose workers load preload.py, with an uploaded trace."""

    def __init__(self, folder, port, workers, dask_settings, **settings):
        self.folder, self.size = folder, workers
        self.env = {"PROBE_FOLDER": str(folder)} | dask_settings
        env = environment(folder / "home", workers=workers, **settings) | self.env
        self.api = Program([*CMSIM, "serve", "--port", port], env, folder)
        self.client = Client(f"http://127.0.0.1:{port}")
        self.trace = wc98_trace(folder / "web.wc98", requests=300)
        (folder / "events").touch()

    def ready(self):
        until(lambda: workers_of(self.client) == self.size or not alive(self.api.process))
        self.trace_id = self.client.upload_trace(self.trace).id

    def study(self, processors, **settings):
        """Each has a seed of its own, so no stored point can stand in for it."""
        usual = {"trace": self.trace_id, "ciphers": "3des", "costs": "published", "seed": next(_seeds)}
        return cmsim.Study(**usual | settings, processors=processors)

    def events(self, event, **wanted):
        lines = (self.folder / "events").read_text().split("\n")[:-1]
        return [it for it in map(json.loads, lines) if it.items() >= (wanted | {"event": event}).items()]

    def starts(self, study, processors):
        return self.events("start", seed=study.seed, processors=processors)

    @contextmanager
    def marking(self, mark, study, *points):
        """`mark` is hold or crash."""
        files = [self.folder / f"{mark}-{study.seed}-{processors}" for processors in points]
        for file in files:
            file.touch()
        try:
            yield
        finally:
            for file in files:
                file.unlink()

    @contextmanager
    def holding(self, kind):
        """A worker that is given a task of this kind stays at its start."""
        file = self.folder / f"hold-{kind}"
        file.touch()
        try:
            yield
        finally:
            file.unlink()

    @contextmanager
    def in_mid_study(self):
        """Yields the id of a process that runs a point, while others are stored and others have not begun."""
        study = self.study("1-8")
        with self.marking("hold", study, 3, 4):
            id = self.client.submit(study).id
            until(lambda: self.client.study(id).points_done == 2 and self.starts(study, 2 + self.size))
            yield until(lambda: self.starts(study, 3))[0]["pid"]
        self.check(id, study)
        assert [len(self.starts(study, processors)) for processors in (1, 2)] == [1, 1]

    def expected(self, study, trace=None):
        return identities(cmsim.run(study.model_copy(update={"trace": str(trace or self.trace)})).points)

    def check(self, id, study, trace=None, points=None):
        job = self.client.wait(id, timeout=PATIENCE)
        assert (job.status, job.points_done, job.failures) == (
            "succeeded",
            points or len(study.processors),
            [],
        )
        assert identities(self.client.points(id)) == self.expected(study, trace)


def identities(points):
    return sorted((point.processors, point.id, point.fingerprint) for point in points)
