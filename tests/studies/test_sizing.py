import pytest

import cmsim
from studies.small import element, poisson_trace, study_of, write_trace

# Ten bytes every 4 us: a load of 2.5, which three elements carry without any wait.
STEADY = [(4 * at, 10, at) for at in range(2000)]
NO_WAIT = "unit_delay.max <= 10us"


@pytest.mark.parametrize(("erlangs", "limit"), [(0.3, 200), (6, 120), (25, 105), (55, 110), (70, 500)])
def test_it_agrees_with_a_full_sweep(erlangs, limit, tmp_path):
    system = {"keystore.context_load": "720ns", "public_key.handshake": "1us"}
    trace, goal = poisson_trace(tmp_path, erlangs, 5000), f"unit_delay.mean <= {limit}us"
    (sized,) = cmsim.size(study_of(trace, system, goal=goal)).answers
    assert (
        sized.processors
        == cmsim.run(study_of(trace, system, goal=goal, processors="1-64")).answers[0].processors
    )
    assert (sized.processors is None) == (erlangs > 64)
    assert len(sized.points) <= 64 / 5


def test_a_static_hash_is_swept(tmp_path):
    """Six sessions meet the goal only on a count that gives each an element of its own."""
    trace = write_trace(tmp_path, [(100 * (at // 6), 10, at % 6) for at in range(60)])
    swept = cmsim.run(study_of(trace, {"scheduler": "hash"}, goal=NO_WAIT, processors="1-64"))
    good = [it.unit_delay_us.max == 10 for it in swept.points]
    assert good != sorted(good), "more elements must sometimes be worse, or this shows nothing"
    (sized,) = cmsim.size(study_of(trace, {"scheduler": "hash"}, goal=NO_WAIT)).answers
    assert sized.processors == good.index(True) + 1


def test_public_key_processors_and_the_spare(tmp_path):
    """A 30 us handshake every 4 us keeps 7.5 busy."""
    study = study_of(
        write_trace(tmp_path, STEADY), {"public_key.handshake": "30us"}, goal="request_delay.max <= 40us"
    )
    (plain,), (spare,) = cmsim.size(study).answers, cmsim.size(study, spare=True).answers
    assert (plain.processors, plain.public_key_processors) == (3, 8)
    assert (plain.spreadsheet_processors, plain.spreadsheet_public_key_processors) == (3, 8)
    assert plain.spreadsheet_load == pytest.approx(2.5, rel=1e-3)
    assert (spare.processors, spare.public_key_processors) == (4, 9)


def test_the_cheapest_is_by_the_total(tmp_path):
    """Three fast ones, or five of half the speed."""
    elements = [element(price=100, power_w=1), element("slow", "1.9us", price=50, power_w=1)]
    study = study_of(write_trace(tmp_path, STEADY), elements=elements, goal="unit_delay.max <= 20us")
    assert [(it.element, it.processors) for it in cmsim.size(study, cheapest="price").cheapest] == [
        ("slow", 5)
    ]
    assert [(it.element, it.processors) for it in cmsim.size(study, cheapest="power").cheapest] == [
        ("fast", 3)
    ]


def test_the_highest_load_is_that_of_mm1(tmp_path):
    """The mean delay is twice the service time at load 0.5."""
    study = study_of(poisson_trace(tmp_path, 0.8, 100_000), processors=1, goal="unit_delay.mean <= 200us")
    found = cmsim.size(study, highest_load=True).answers[0].highest_load
    assert found.requests_per_s == pytest.approx(5000, rel=0.05)
    assert found.spreadsheet_per_s == pytest.approx(10_000, rel=0.02)


def test_it_says_why_no_count_will_do(tmp_path):
    (sized,) = cmsim.size(study_of(write_trace(tmp_path, [(time, 10, 0) for time, *_ in STEADY]))).answers
    assert sized.processors is None
    assert "one session's chain" in sized.reason
