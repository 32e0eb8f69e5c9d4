"""Release 1 read logs in a simpler way, and what it saved from them still reruns."""

import json
from pathlib import Path

import pytest

import cmsim
from cmsim_traces.errors import InputError
from cmsim_traces.loading import load_trace
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.reloading import reload_trace
from traces import log_lines as write

DATA = Path(__file__).parents[1] / "data"
LOGS = DATA / "reported/logs"


def test_a_result_from_a_log_with_durations_keeps_its_fingerprint():
    saved = cmsim.Result.load(DATA / "result-of-a-log.json")  # saved by release 1
    log = LOGS / "end-stamped.jsonl"
    assert load_trace(log).info.hash != saved.trace.hash
    assert cmsim.rerun(saved, trace=log).points[0].fingerprint == saved.points[0].fingerprint
    with pytest.raises(InputError, match="not the saved study's trace"):
        cmsim.rerun(saved, trace=LOGS / "conn-then-quoted.log")


def _caddy(number):
    return write.caddy(number, f"192.0.2.{number % 2}:5000{number}", 100 + number, took=0.25 * (number % 3))


def _labelled(number):
    return write.combined(
        number, f"192.0.2.{number % 2}", 100 + number, f" conn={number % 3} rt={number % 3}.000"
    )


def _in_milliseconds(number):
    return json.dumps({"ts": 1700000000000 + number, "ip": "a", "size": 5})


# Release 1 printed these hashes, and of its assumptions these.
@pytest.mark.parametrize(
    ("line", "hash", "assumption"),
    [
        (_caddy, "e8128aef7a8365280831b9d7c321975c", "times are in s"),
        (_labelled, "e01eaa9c89ddf975b1d4dcc15000c29f", "times are dates"),
        (_in_milliseconds, "89d9f7f4b3dfe63aa5f1cdb28fbe5016", "times are in s"),
    ],
)
def test_a_log_can_be_read_as_it_was_then(tmp_path, line, hash, assumption):
    log = tmp_path / "log"
    log.write_text("".join(line(number) + "\n" for number in range(6)))
    today = load_trace(log).info
    saved = today.model_copy(update={"hash": hash, "format": "access-log", "assumptions": [assumption]})
    assert today.hash != hash
    assert reload_trace(log, ReadOptions(), 0, saved).info.hash == hash
