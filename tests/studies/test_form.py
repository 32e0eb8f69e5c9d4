"""Walks the schema of a study: the dashboard's form offers every setting, and keeps its value."""

import copy
from typing import Literal, get_args, get_origin

import pytest
from pydantic import Field

from cmsim import Study
from cmsim.study.settings.files import set_path
from cmsim.study.settings.statistics import MEASURES, STATISTICS
from cmsim.study.settings.system import Bus, System
from cmsim_dashboards import study_form
from cmsim_dashboards.upload import upload_box
from cmsim_traces.read_options import ReadOptions
from studies.small import element
from studies.test_point_ids import CHANGES, settings_of

FIELDS = {field.path: field for field in study_form.FIELDS}
WITH_OPTIONS = [path for path, field in FIELDS.items() if field.options and path != "measure"]


def through_the_form(study):
    values = study_form.values_of(study)
    return Study(**study_form.settings_of(values, study_form.own_elements_of(study)))


def choices_of(path):
    model = Study
    for name in path.split("."):
        model = model.model_fields[name].annotation
    choices = set()
    for annotation in (model, *get_args(model)):
        if annotation is bool:
            choices |= {"True", "False"}
        elif annotation is type(None):
            choices.add("")
        elif get_origin(annotation) is Literal:
            choices |= set(get_args(annotation))
    return choices


def test_every_setting_has_a_field():
    # The pool's members share one field, and `read` belongs to the upload box. Graphs come from Python files.
    settings = {"system.pool" if path.startswith("system.pool.") else path for path in settings_of(Study)}
    assert FIELDS.keys() - {"measure"} == settings - {"read", "graphs"}
    assert len(FIELDS) == len(study_form.FIELDS)


def test_every_option_for_reading_is_in_the_upload_box():
    names = {getattr(component, "name", None) for component in upload_box("uploaded")._traverse()}
    assert names - {None} == set(ReadOptions.model_fields)


@pytest.mark.parametrize("path", WITH_OPTIONS)
def test_every_choice_is_offered(path):
    same_as_auto = {"compiled"} if path == "engine" else set()
    assert set(FIELDS[path].options) == choices_of(path) - same_as_auto


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize("statistic", STATISTICS)
def test_every_statistic_can_be_the_goal(measure, statistic):
    study = Study(trace="any", goal=f"{measure}.{statistic} <= 3ms")
    assert study_form.values_of(study)["measure"] in FIELDS["measure"].options
    assert through_the_form(study) == study


@pytest.mark.parametrize("path", CHANGES)
def test_a_setting_survives_the_form(path):
    value, context = CHANGES[path]
    settings = {"trace": "any"}
    for changed, to in (context | {path: value}).items():
        set_path(settings, changed.replace("pool.", "pool.0."), copy.deepcopy(to))
    study = Study(**settings)
    assert through_the_form(study) == study


def test_own_elements_and_a_sweep_survive_the_form():
    own = element()
    study = Study(
        trace="any",
        name="mine",
        elements=[own, "cm-2wc"],
        processors="1-3,8",
        sweep={"seed": [1, 2], "system.bus.latency": ["1us", "5us"]},
        system={"hosts": {"software": own}, "pool": [{"element": own, "count": 2}]},
        engine="simpy",
    )
    assert through_the_form(study) == study


def test_a_new_system_option_gets_a_field_from_the_schema():
    class SlowBus(Bus):
        turnaround_time: str = Field("0", description="Between directions.")

    class Extended(System):
        bus: SlowBus = SlowBus()

    assert list(study_form.unlisted_fields(Extended(), study_form.FIELDS, "system.")) == [
        study_form.Field("system.bus.turnaround_time", "Bus turnaround time", "Between directions.")
    ]
