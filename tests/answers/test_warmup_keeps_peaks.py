"""An automatic warm-up removes the start-up transient, and never the traffic's own peak."""

import numpy as np
import pytest

import cmsim
from answers.traffic import surge, tls_study, visits, write_requests

STARTS = [0, 1, 4, 20, 70, 140, 149, 290, *np.random.default_rng(0).uniform(0, 297, 4).round(1).tolist()]


@pytest.mark.parametrize("at_start", ["steady", "new"])
@pytest.mark.parametrize("start", STARTS)
def test_a_surge_anywhere_is_never_warmed_up_away(start, at_start, tmp_path):
    """The surge keeps one core fully busy, and is over a quarter of the requests. So p99 needs two."""
    trace = surge(tmp_path / "surge.csv", np.random.default_rng(int(10 * start)), start)
    study = tls_study(trace, processors="1-2", warmup="auto", system={"sessions": {"at_start": at_start}})
    result = cmsim.run(study)
    assert max(point.warmup_s for point in result.points) <= start
    assert result.answers[0].processors == 2
    assert result.points[0].handshakes >= 0.9 * 6000


def test_the_opening_rush_is_still_cut_and_every_output_shows_it(tmp_path):
    """One core does 2,000 handshakes a second, and the first second brings about 3,000."""
    trace = write_requests(tmp_path / "visits.csv", *visits(np.random.default_rng(1), 100, 100))
    settings = {"processors": 1, "arrivals": {"grow": 6}, "system": {"sessions": {"at_start": "new"}}}
    assert cmsim.run(tls_study(trace, **settings)).answers[0].processors is None

    result = cmsim.run(tls_study(trace, warmup="auto", **settings))
    (answer,) = result.answers
    assert answer.processors == 1
    assert 1 < answer.warmup_s < 40
    result.save(tmp_path / "study")
    sizing = cmsim.size(tls_study(trace, warmup="auto", **settings))
    sizing.save(tmp_path / "sizing")
    pages = [(tmp_path / folder / "report.html").read_text() for folder in ("study", "sizing")]
    for output in (str(result), str(sizing), *pages):
        assert f"warm-up was {answer.warmup_s:.4g} s" in " ".join(output.split())
    assert result.to_polars()["warmup_s"].to_list() == [answer.warmup_s]
