"""Each limit of real offload on a few requests, worked by hand from docs/model.md. Times are microseconds."""

import re
from pathlib import Path

import pytest

import cmsim
from studies.small import element, poisson_trace, study_of, write_trace

SLOW = element("slow", "3us")
TWO = [(0, 10, 0), (0, 10, 1)]
THREE = [*TWO, (0, 10, 2)]
STAGGERED = [(0, 10, 0), (1, 10, 1), (2, 10, 2)]
RETURNING = [(0, 10, 0), (100, 10, 1), (200, 10, 0)]
LONG_FIRST = [(0, 50, 0), (1, 30, 1), (2, 10, 2)]

# name: requests, processors, settings, each request's delay, and the last one's stages besides processing
CASES = {
    "submit": (TWO, 2, {"hosts.submit": "5us"}, [15, 20], {"host": 10}),
    "hosts": (TWO, 2, {"hosts.submit": "5us", "hosts.count": 2}, [15, 15], {"host": 5}),
    "in flight": (TWO, 2, {"hosts.in_flight": 1}, [10, 20], {"host": 10}),
    # Done at 10 and 30, and collected at 25 and 50.
    "poll": ([(0, 10, 0), (20, 10, 1)], 1, {"collection.poll": "25us"}, [25, 30], {"outq": 20}),
    # The first two make a batch at 20. The third waits for the timer.
    "batch": (
        [*TWO, (100, 10, 2)],
        1,
        {"collection": {"batch": 2, "timer": "50us"}},
        [20, 20, 60],
        {"outq": 50},
    ),
    # Each way is 1 on the bus and 3 of latency. The second waits 1 for the bus.
    "bus": (TWO, 2, {"bus": {"latency": "3us", "bandwidth": "10MB/s"}}, [18, 19], {"bus": 9}),
    # The third gets its place at 10, when an element takes the second.
    "wait": (STAGGERED, 1, {"inq.capacity": 1}, [10, 19, 28], {"host": 8, "inq": 10}),
    "drop": (STAGGERED, 1, {"inq": {"capacity": 1, "when_full": "drop"}}, [10, 19, None], None),
    "fall back": (
        STAGGERED,
        1,
        {"inq": {"capacity": 1, "when_full": "software"}, "hosts.software": SLOW},
        [10, 19, 30],
        {},
    ),
    # The second is done at 20 and stalls the element until 25, so the third is done at 35.
    "OutQ": (
        THREE,
        1,
        {"outq.capacity": 1, "collection.poll": "25us"},
        [25, 50, 75],
        {"inq": 25, "outq": 40},
    ),
    "cutoff": ([(0, 9, 0), (0, 10, 1)], 1, {"hosts": {"cutoff": "10B", "software": SLOW}}, [27, 10], {}),
    "channel": (
        TWO,
        2,
        {"keystore": {"context_load": "4us", "shared_channel": True}},
        [14, 18],
        {"context_load": 8},
    ),
    "key setup": (RETURNING, 1, {"keystore.key_setup": "7us"}, [17, 17, 10], {}),
    "eviction": (
        RETURNING,
        1,
        {"keystore.key_setup": "7us", "keystore.capacity": 1},
        [17, 17, 17],
        {"context_load": 7},
    ),
    # The gaps are 40 and 60.
    "timeout": (
        [(0, 10, 0), (40, 10, 0), (100, 10, 0)],
        1,
        {"sessions.idle_timeout": "50us", "public_key.handshake": "20us"},
        [30, 10, 30],
        {"handshake": 20},
    ),
    "resumed": (
        TWO,
        2,
        {"sessions.resumed": 1, "public_key": {"handshake": "20us", "resumed_handshake": "3us"}},
        [13, 13],
        {"handshake": 3},
    ),
    "overhead": ([(0, 0, 0), (50, 10, 1)], 1, {"sessions.overhead_bytes": "5B"}, [5, 15], {}),
    # Both handshakes are in the queue before the first unit is.
    "shared": (
        TWO,
        1,
        {"public_key": {"shared": True, "handshake": "20us"}},
        [50, 60],
        {"handshake": 40, "inq": 10},
    ),
    "one chain": ([(0, 10, 0), (0, 10, 0)], 2, {}, [10, 20], {"session": 10}),
    "interleave": ([(0, 40, 0)], 3, {"unit_bytes": "10B", "interleave": 2}, [20], {"session": 10}),
    "round robin": (LONG_FIRST, 2, {"scheduler": "round-robin"}, [50, 30, 58], {"inq": 48}),
    "hash": ([(0, 10, 0), (0, 10, 0)], 2, {"scheduler": "hash", "interleave": 2}, [10, 20], {"inq": 10}),
    "shortest first": (LONG_FIRST, 1, {"scheduler": "shortest-first"}, [50, 89, 58], {"inq": 48}),
    "pool": (TWO, 1, {"pool": [{"element": SLOW}]}, [10, 30], {}),
}


@pytest.mark.parametrize("engine", ["compiled", "simpy"])
@pytest.mark.parametrize("name", CASES)
def test_case(name, engine, tmp_path):
    requests, processors, system, delays, stages = CASES[name]
    result = cmsim.run(
        study_of(write_trace(tmp_path, requests), system, processors=processors, engine=engine)
    )
    (point,) = result.points
    records = cmsim.request_records(result, point)
    assert records["delay_us"].to_list() == delays
    assert point.dropped_requests == delays.count(None)
    assert point.request_delay_us.mean == pytest.approx(records["delay_us"].mean())
    assert point.stages_us == pytest.approx({it: records[f"{it}_us"].mean() for it in point.stages_us})
    assert sum(point.stages_us.values()) == pytest.approx(point.request_delay_us.mean)
    if stages is not None:
        last = {it: records[f"{it}_us"][-1] for it in point.stages_us if it != "processing"}
        assert {stage: time for stage, time in last.items() if time} == stages


def test_a_load_is_two_accesses_and_the_context(tmp_path):
    system = {"keystore": {"latency": "1us", "bandwidth": "1MB/s"}}
    result = cmsim.run(study_of(write_trace(tmp_path, TWO[:1]), system, processors=1))
    (point,) = result.points
    assert point.stages_us["context_load"] == 2 + result.lines[0].context_bytes[0]
    assert result.lines[0].context_bytes[0] >= 11 * 16  # the round keys


def test_a_mix_shares_out_the_sessions(tmp_path):
    both = element()
    both["costs"]["3des"] = {"time_per_block": "3us"}
    trace = write_trace(tmp_path, [(100 * at, 10, at // 2) for at in range(4000)])
    result = cmsim.run(study_of(trace, {"sessions.mix": "aes-128=3, 3des=1"}, elements=[both], processors=1))
    delays = cmsim.request_records(result, result.points[0])["delay_us"].to_numpy()
    assert set(delays) == {10, 30}
    assert (delays[::2] == delays[1::2]).all()
    assert (delays == 30).mean() == pytest.approx(0.25, abs=0.03)


def test_one_drop_misses_any_goal(tmp_path):
    system = {"inq": {"capacity": 1, "when_full": "drop"}}
    result = cmsim.run(study_of(write_trace(tmp_path, STAGGERED), system, goal="unit_delay.max <= 1s"))
    assert result.answers[0].processors == 2


@pytest.mark.parametrize(
    ("system", "resource"),
    [
        ({"hosts.submit": "120us"}, "a host"),
        ({"bus.bandwidth": "1.5MB/s"}, "bus"),
        ({"keystore": {"context_load": "120us", "shared_channel": True}}, "keystore channel"),
        ({"hosts.in_flight": 1, "bus.latency": "20us"}, "units in flight"),
        ({"inq.capacity": 1, "bus.latency": "120us"}, "InQ"),
        ({"outq.capacity": 1, "collection.poll": "120us"}, "OutQ"),
    ],
)
def test_the_overloaded_resource_is_the_bottleneck(system, resource, tmp_path):
    """A request comes every 100 us, and each of these needs 120 us or more for one."""
    (point,) = cmsim.run(study_of(poisson_trace(tmp_path, 1, 2000), system, processors=8)).points
    assert point.overloaded_resources == [resource] + ["elements"] * (resource == "keystore channel")
    assert point.bottleneck == resource


def test_the_manuals_policy(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/sizing.md").read_text()
    exec(re.search(r"(?s)def newest_first.*?\n\n\n", manual)[0], names := {})
    policy = names["newest_first"]
    result = cmsim.run(study_of(write_trace(tmp_path, STAGGERED), processors=1), policy=policy)
    (point,) = result.points
    assert point.engine == "simpy"
    assert cmsim.request_records(result, point, policy=policy)["delay_us"].to_list() == [10, 29, 18]
    with pytest.raises(cmsim.InputError, match="ran with newest_first"):
        cmsim.rerun(result)


def test_a_policy_cannot_choose_a_busy_element(tmp_path):
    with pytest.raises(cmsim.InputError, match="a free element"):
        cmsim.run(study_of(write_trace(tmp_path, TWO), processors=2), policy=lambda units, _: (units[0], 0))


@pytest.mark.parametrize("which", ["fast", "0"])
def test_an_elements_cost_can_be_swept(which, tmp_path):
    path = f"elements.{which}.costs.aes-128.fixed"
    study = study_of(write_trace(tmp_path, TWO), processors=2, sweep={path: ["1us", "5us"]})
    points = cmsim.run(study).points
    assert [(it.settings[path], it.unit_delay_us.mean) for it in points] == [("1us", 11), ("5us", 15)]
    with pytest.raises(cmsim.InputError, match="not a group of settings"):
        cmsim.run(study_of(study.trace, sweep={"elements.other.price": [1, 2]}))
