import pytest

from cmsim.published import thesis
from cmsim.reproduction import system_analysis
from cmsim.reproduction.claims import Finding, judge

YES, NO = Finding(True, "yes"), Finding(False, "no")


@pytest.mark.parametrize(
    ("ours", "fitted", "verdict"),
    [
        (YES, NO, "reproduced"),
        (NO, YES, "reproduced with a fitted value"),
        (NO, NO, "differs"),
        (NO, None, "differs"),
        (None, None, "cannot be tested"),
    ],
)
def test_verdicts(ours, fitted, verdict):
    assert judge("paper", "claim", "1", ours, "why", fitted).verdict == verdict


def test_a_verdict_follows_the_published_value(monkeypatch):
    # A mean load of 8.75 MiB/s needs at least 3 Alphas at 4.24 MB/s each, so a claim of 1 must differ.
    monkeypatch.setitem(thesis.PROCESSORS_FOR_3DES, "alpha-21264", 1)
    rows = system_analysis.rows(duration="3s")
    assert next(row for row in rows if "3DES: alpha-21264 " in row.claim).verdict == "differs"
    assert all(row.reason for row in rows if row.verdict != "reproduced")
