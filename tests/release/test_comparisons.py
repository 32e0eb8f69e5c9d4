"""The comparisons with a release notice a loss or a change, and allow an addition."""

from release.interface import broken_promises
from release.releases import differences


def test_differences():
    pinned = {"points": [{"id": "a", "mean": 1.0, "units": 3}]}
    assert differences(pinned, {"points": [{"id": "a", "mean": 1.0, "units": 3, "new": 0}]}) == []
    assert differences(pinned, {"points": [{"id": "b", "mean": 1.001}]}) == [
        "/points/0/id was 'a' and is 'b'",
        "/points/0/mean was 1.0 and is 1.001",
        "/points/0/units is gone",
    ]
    assert differences(pinned, {"points": []})


def test_broken_promises():
    pinned = {"run": {"offers": ["--jobs"], "requires": ["--trace"]}}
    assert broken_promises(pinned, {"run": {"offers": ["--jobs", "--new"], "requires": []}}) == []
    assert broken_promises(pinned, {}) == ["run is gone"]
    assert broken_promises(pinned, {"run": {"offers": [], "requires": ["--seed"]}}) == [
        "run has lost --jobs",
        "run now requires --seed",
    ]
