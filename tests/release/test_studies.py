"""Every release's study files and saved results still give their ids, fingerprints and figures."""

import pytest

import cmsim
from release.releases import RELEASES, differences, read_json, without

CASES = [
    pytest.param(release, file.stem, id=f"{release.name}-{file.stem}")
    for release in RELEASES
    for file in sorted(release.glob("inputs/studies/*.yaml"))
]
pytestmark = pytest.mark.parametrize(("release", "name"), CASES)

# The fields that release 1 got wrong, by study. tests/answers checks their right values.
CORRECTED = {
    # Offered load left out the units that a full InQ turned away.
    "cutoff": {"offered_load"},
    "full-queue": {"offered_load"},
    # A borrowed cost was called measured.
    "disk-xts": {"cost_source"},
    "sessions": {"cost_source"},
    "tls": {"cost_source"},
    # The automatic warm-up could run past the start-up transient.
    "tls-auto-warmup": {
        "cost_source",
        "warmup_s",
        "unit_delay_us",
        "request_delay_us",
        "stages_us",
        "intervals_us",
    },
}


@pytest.fixture
def saved(release, name, monkeypatch):
    monkeypatch.chdir(release)  # a saved result names its trace from here
    return release / "results" / f"{name}.json"


def assert_same_outcome(saved, result):
    """An answer's wording may change, but not its count."""
    pinned = read_json(saved)
    today = result.model_dump(mode="json")
    points = without(CORRECTED.get(saved.stem, set()), pinned["points"])
    assert differences(points, today["points"], "points") == []
    assert [it["processors"] for it in today["answers"]] == [it["processors"] for it in pinned["answers"]]


def as_released(study, saved):
    """The study with those of release 1's defaults that have since been corrected.

    It took every client for new, under tls too. It also charged a pool's element 3.2 ms in place of its own
    handshake, unless some design of the study had one too. Under tls it charged a simulated processor the
    HiFn 6500's 3.2 ms, where that processor's own handshake is now measured.
    """
    pinned = read_json(saved)["study"]["system"]
    settings = study.model_dump(mode="json")
    if read_json(saved)["study"]["profile"] == "tls":
        settings["system"]["sessions"]["at_start"] = pinned["sessions"].get("at_start", "new")
        if all(isinstance(element, str) for element in study.elements):
            settings["system"]["public_key"]["handshake"] = "3.2ms"
    if study.system.pool:
        settings["system"]["public_key"]["handshake"] = pinned["public_key"]["handshake"]
    return cmsim.Study(**settings)


@pytest.mark.slow
def test_the_study_as_typed_gives_the_same_points(release, name, saved):
    study = cmsim.Study.load(release / "inputs" / "studies" / f"{name}.yaml")
    assert_same_outcome(saved, cmsim.run(as_released(study, saved)))


@pytest.mark.slow
def test_the_study_as_resolved_gives_the_same_points(saved):
    assert_same_outcome(saved, cmsim.run(as_released(cmsim.Study.load(saved), saved)))


def test_the_saved_result_opens_whole(saved):
    pinned = read_json(saved)
    del pinned["answers"]  # they are worded anew from the points
    assert differences(pinned, cmsim.Result.load(saved).model_dump(mode="json")) == []


def test_the_saved_result_reruns_to_the_same_points(saved):
    assert_same_outcome(saved, cmsim.rerun(cmsim.Result.load(saved)))
