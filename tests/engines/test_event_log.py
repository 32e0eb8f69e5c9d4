"""Runs small enough to work by hand."""

import pytest

from cmsim_traces.errors import InputError
from cmsim_traces.units import NEVER, SECOND
from engines.support import each_engine, hardware_for, run, workload_of

FIELDS = ["request", "element", "entered", "started", "finished", "loaded", "last"]
DAY = 86_400 * SECOND


def a_picosecond_a_byte(size, _decrypt):
    return size


@each_engine
def test_network(simulate):
    workload = workload_of("network", [0, 0, 1, 30], [14, 4, 2, 3], [0, 1, 2, 1], unit_bytes=10)
    hardware = hardware_for(workload, a_picosecond_a_byte, 2, 2, handshake=5, context_load=1)
    assert run(simulate, workload, hardware)[0][FIELDS].tolist() == [
        (1, 1, 5, 5, 10, True, True),
        (2, 1, 10, 10, 13, True, True),  # its handshake waited for a processor until 5
        (0, 0, 5, 5, 16, True, False),
        (0, 0, 16, 16, 20, False, True),  # element 1 has been free for longer, but 0 holds the context
        (3, 1, 30, 30, 34, True, True),  # no second handshake, but request 2 displaced its context
    ]


@each_engine
def test_completions_come_before_handshakes_and_those_before_arrivals(simulate):
    workload = workload_of("network", [0, 10, 15, 20], [1, 6, 1, 1], [0, 1, 2, 0], unit_bytes=5)
    hardware = hardware_for(workload, a_picosecond_a_byte, handshake=5)
    assert run(simulate, workload, hardware)[0][FIELDS].tolist() == [
        (0, 0, 5, 5, 6, True, True),
        (1, 0, 15, 15, 20, True, False),
        (1, 0, 20, 20, 21, False, True),
        (2, 0, 20, 21, 22, True, True),
        (3, 0, 20, 22, 23, True, True),
    ]


@each_engine
def test_disk(simulate):
    workload = workload_of("disk", [0, 1], [9, 2], 0, [False, True], unit_bytes=4)
    hardware = hardware_for(workload, lambda size, decrypt: size * (1 + decrypt), 2, 1, 99, 99)
    assert run(simulate, workload, hardware)[0][FIELDS].tolist() == [
        (0, 0, 0, 0, 4, False, False),
        (0, 1, 0, 0, 4, False, False),
        (0, 0, 0, 4, 5, False, True),
        (1, 1, 1, 4, 8, False, True),
    ]


@each_engine
@pytest.mark.parametrize(
    ("kind", "service", "handshake"),
    [("disk", 40 * DAY, 0), ("network", 40 * DAY, 0), ("network", 1, 40 * DAY)],
)
def test_a_drain_past_106_days_is_refused(simulate, kind, service, handshake):
    workload = workload_of(kind, [0, 0, 0], 1, [0, 1, 2])
    with pytest.raises(InputError, match=r"106 days.*window"):
        run(simulate, workload, hardware_for(workload, lambda *_: service, handshake=handshake))


@each_engine
def test_a_run_may_end_on_the_last_picosecond_and_no_later(simulate):
    workload = workload_of("disk", [0, NEVER - 3], 1, 0)
    assert run(simulate, workload, hardware_for(workload, lambda *_: 2))[1].end == NEVER - 1
    with pytest.raises(InputError, match="106 days"):
        run(simulate, workload, hardware_for(workload, lambda *_: 3))
