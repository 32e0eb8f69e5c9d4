"""Every release's study files and saved results still give their ids, fingerprints and figures."""

import pytest

import cmsim
from release.releases import RELEASES, differences, read_json

CASES = [
    pytest.param(release, file.stem, id=f"{release.name}-{file.stem}")
    for release in RELEASES
    for file in sorted(release.glob("inputs/studies/*.yaml"))
]
pytestmark = pytest.mark.parametrize(("release", "name"), CASES)


@pytest.fixture
def saved(release, name, monkeypatch):
    monkeypatch.chdir(release)  # a saved result names its trace from here
    return release / "results" / f"{name}.json"


def assert_same_outcome(saved, result):
    """An answer's wording may change, but not its count."""
    pinned = read_json(saved)
    today = result.model_dump(mode="json")
    assert differences(pinned["points"], today["points"], "points") == []
    assert [it["processors"] for it in today["answers"]] == [it["processors"] for it in pinned["answers"]]


def as_released(study, saved):
    """Release 1 took every client for new. The tls profile no longer does, so a study must ask for that."""
    pinned = read_json(saved)["study"]
    if pinned["profile"] != "tls" or "at_start" in pinned["system"]["sessions"]:
        return study
    settings = study.model_dump(mode="json")
    settings["system"]["sessions"]["at_start"] = "new"
    return cmsim.Study(**settings)


def test_the_study_as_typed_gives_the_same_points(release, name, saved):
    study = cmsim.Study.load(release / "inputs" / "studies" / f"{name}.yaml")
    assert_same_outcome(saved, cmsim.run(as_released(study, saved)))


def test_the_study_as_resolved_gives_the_same_points(saved):
    assert_same_outcome(saved, cmsim.run(as_released(cmsim.Study.load(saved), saved)))


def test_the_saved_result_opens_whole(saved):
    pinned = read_json(saved)
    del pinned["answers"]  # they are worded anew from the points
    assert differences(pinned, cmsim.Result.load(saved).model_dump(mode="json")) == []


def test_the_saved_result_reruns_to_the_same_points(saved):
    assert_same_outcome(saved, cmsim.rerun(cmsim.Result.load(saved)))
