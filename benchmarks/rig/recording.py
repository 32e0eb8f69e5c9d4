"""Records nginx under every mix of traffic, into a folder from which the predictions are then made."""

import os
import resource
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
import yaml

import cmsim
from cmsim.calibration.fitting import CalibrationRequest, calibrate
from rig.client import Turn, build_client, take_turn
from rig.server import KEY_OPTIONS, Server, cpu_recorded, nginx
from rig.traffic import FITTED, PREDICTED, Mix, schedule_of

CIPHER = "aes-128-gcm"
_FITTED_SECONDS = 1.5
_PREDICTED_SECONDS = 2.5
_PROBE_SECONDS = 0.3
_FIRST_RATE = 150  # connections a second
_LOCAL_SECONDS = 10


class Files(NamedTuple):
    """What is recorded for one kind of certificate."""

    log: Path  # nginx's own, under the mixes that are fitted
    cpu: Path  # its CPU time over the same span
    turns: Path  # what the client saw, under the mixes that are predicted
    speed: Path  # the element from `openssl speed`
    local: Path  # and that from `cmsim calibrate --local`

    @classmethod
    def of(cls, folder: Path, signature: str) -> "Files":
        endings = ("access.log", "cpu.csv", "turns.parquet", "speed.yaml", "local.yaml")
        return cls(*(folder / f"{signature}-{ending}" for ending in endings))


class _Subject:
    """Two like servers with one kind of certificate, so that the fitted log has no predicted traffic."""

    def __init__(self, fitted: Server, predicted: Server, client: Path, rng: np.random.Generator) -> None:
        self._fitted = fitted
        self._predicted = predicted
        self._client = client
        self._rng = rng
        self._rates = {mix: self._rate_for(mix) for mix in (*FITTED, *PREDICTED)}
        self.turns: list[pl.DataFrame] = []

    def _turn(self, server: Server, mix: Mix, rate: float, seconds: float) -> Turn:
        return take_turn(self._client, server, schedule_of(mix, rate, seconds, self._rng))

    def _rate_for(self, mix: Mix) -> float:
        """The connections a second that give about the mix's load."""
        rate: float = _FIRST_RATE
        for _ in range(2):  # a connection costs less under load, so one probe is not enough
            probe = self._turn(self._predicted, mix, rate, _PROBE_SECONDS)
            rate = mix.load * probe.requests["connection"].n_unique() / probe.server_seconds
        return rate

    def take_round(self) -> None:
        """Fitted and predicted mixes alternate, so that a change in the machine's speed reaches both."""
        for fitted, predicted in zip(FITTED, PREDICTED, strict=True):
            self._turn(self._fitted, fitted, self._rates[fitted], _FITTED_SECONDS)
            turn = self._turn(self._predicted, predicted, self._rates[predicted], _PREDICTED_SECONDS)
            totals = {name: value for name, value in turn._asdict().items() if name != "requests"}
            place = {"mix": PREDICTED.index(predicted), "turn": len(self.turns)}
            self.turns.append(turn.requests.with_columns(**totals, **place))


def record(folder: Path, rounds: int) -> None:
    client_core, *_, server_core = sorted(os.sched_getaffinity(0))
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # connections pile up in a stall
    rng = np.random.default_rng(0)
    with ExitStack() as stack:
        stack.callback(os.sched_setaffinity, 0, os.sched_getaffinity(0))
        os.sched_setaffinity(0, {client_core})
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        client = build_client(scratch)
        subjects = {}
        for signature in KEY_OPTIONS:
            files = Files.of(folder, signature)
            files.log.unlink(missing_ok=True)
            logs = {"fitted": files.log, "predicted": scratch / f"{signature}.log"}
            fitted, predicted = (
                stack.enter_context(nginx(scratch / signature / role, signature, server_core, log))
                for role, log in logs.items()
            )
            subjects[signature] = _Subject(fitted, predicted, client, rng)
            stack.enter_context(cpu_recorded(fitted, files.cpu))

        for number in range(rounds):
            print(f"round {number + 1} of {rounds}", flush=True)
            if number == rounds // 2:
                os.sched_setaffinity(0, {server_core})
                _calibrate(folder)
                os.sched_setaffinity(0, {client_core})
            for signature, subject in subjects.items():
                subject.take_round()
                pl.concat(subject.turns).write_parquet(Files.of(folder, signature).turns)


def _calibrate(folder: Path) -> None:
    """Make the elements that know nothing of nginx."""
    outputs = [
        subprocess.check_output(
            ["openssl", "speed", "-seconds", "1", *what], text=True, stderr=subprocess.DEVNULL
        )
        for what in (["-aead", "-evp", CIPHER], [*KEY_OPTIONS, "ecdhx25519"])
    ]
    for signature in KEY_OPTIONS:
        files = Files.of(folder, signature)
        speed = calibrate(CalibrationRequest(name="speed", outputs=outputs, signature=signature))
        local = cmsim.calibrate_local("local", signature=signature, ciphers=CIPHER, seconds=_LOCAL_SECONDS)
        files.speed.write_text(yaml.safe_dump(speed.element))
        files.local.write_text(yaml.safe_dump(local.element))
