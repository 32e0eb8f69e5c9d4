"""Every release's saved sizing opens, and its question still gets the same answer."""

import cmsim
from release.releases import differences, every_release, read_json, without

# Release 1 counted a spare as capacity, and it bisected, so that it simulated other points.
CORRECTED = {"highest_load", "points"}


@every_release
def test_a_saved_sizing_opens_and_is_found_again(release, monkeypatch):
    monkeypatch.chdir(release)
    document = read_json(release / "sizing.json")
    pinned = without({"reason"}, document)
    pinned["cheapest"] = []  # it named a design that had no rival
    saved = cmsim.Sizing.model_validate(document)
    assert differences(pinned, saved.model_dump(mode="json")) == []

    found = cmsim.size(saved.study, **document["question"]).model_dump(mode="json")
    assert differences(without(CORRECTED, pinned["answers"]), found["answers"]) == []
    assert differences(pinned["cheapest"], found["cheapest"]) == []
