"""Whose turn it is on a single thread."""

from collections import Counter

import pytest

from cmsim_services.jobs.shares import Shares


def take_turn(shares, turn_seconds):
    job = shares.next_of(shares.jobs, running=[])
    shares.charge(job, turn_seconds[job])
    return job


def test_jobs_get_equal_time_whatever_their_turns_last():
    turn_seconds = {"long points": 60, "short steps": 2}
    shares = Shares()
    shares.set_jobs(turn_seconds)
    turns = Counter(take_turn(shares, turn_seconds) for _ in range(3100))
    assert turns["long points"] * 60 == pytest.approx(turns["short steps"] * 2, rel=0.03)


def test_a_new_job_does_not_wait_for_one_that_has_fallen_behind():
    turn_seconds = {"one long point": 240, "analysis": 2, "new": 1}
    shares = Shares()
    shares.set_jobs(["one long point", "analysis"])
    assert take_turn(shares, turn_seconds) == "one long point"
    shares.set_jobs(["analysis", "new"])
    assert [take_turn(shares, turn_seconds) for _ in range(2)] == ["analysis", "new"]


def test_a_stream_of_new_jobs_does_not_starve_an_old_one():
    shares = Shares()
    active = ["old"]
    turns = []
    for number in range(100):
        active.append(f"new {number}")
        shares.set_jobs(active)
        turns.append(take_turn(shares, dict.fromkeys(active, 1)))
        if turns[-1] != "old":
            active.remove(turns[-1])
    assert "old" in turns[50:]


def test_a_free_thread_goes_to_the_job_with_the_fewest():
    shares = Shares()
    shares.set_jobs(["has one", "has none"])
    shares.charge("has none", 100)
    assert shares.next_of(shares.jobs, running=["has one"]) == "has none"
