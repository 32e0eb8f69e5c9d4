"""The answers in data/cases come from an independent implementation of the model."""

import json
from pathlib import Path

import pytest

import cmsim

DATA = Path(__file__).parents[1] / "data"
CASES = [json.loads(line) for line in (DATA / "cases/expected.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("engine", ["compiled", pytest.param("simpy", marks=pytest.mark.slow)])
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['trace']}-{case['processors']}")
def test_worked_case(case, engine, request):
    folder = DATA if case["trace"].startswith("cases/") else request.getfixturevalue("shared")
    study = cmsim.Study(
        trace=folder / case["trace"],
        elements=[case["element"]],
        ciphers=[case["cipher"]],
        processors=case["processors"],
        costs=case["costs"],
        arrivals={key: case[key] for key in ("spread", "speedup", "tick") if key in case},
        warmup=case.get("warmup", 0),
        engine=engine,
    )
    (point,) = cmsim.run(study).points
    expected = case["expect"]
    assert point.engine == engine
    for count in ("requests", "units", "bytes", "handshakes", "context_loads"):
        assert point[count] == expected[count]
    assert point.utilization == pytest.approx(expected["utilization"], rel=1e-9)
    for delay in ("unit_delay_us", "request_delay_us"):
        for statistic, value in expected[delay].items():
            tolerance = 0.01 if statistic.startswith("p") else 1e-9
            assert point[delay][statistic] == pytest.approx(value, rel=tolerance), (delay, statistic)
