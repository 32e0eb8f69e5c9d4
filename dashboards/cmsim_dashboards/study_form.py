"""The form's fields, and the way between their values and a study's settings."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, NamedTuple

from cmsim.study.files import set_path
from cmsim.study.goal import Goal
from cmsim.study.spec import Study
from cmsim_traces.units import format_time


class Field(NamedTuple):
    path: str
    label: str
    help: str
    placeholder: str = ""
    options: Mapping[str, str] | None = None


GOAL_MEASURES = {
    f"{measure}.{statistic}": f"{name} {of} delay"
    for measure, of in (("unit_delay", "packet or sector"), ("request_delay", "request"))
    for statistic, name in (
        ("mean", "Mean"),
        ("p50", "Median"),
        ("p95", "95th-percentile"),
        ("p99", "99th-percentile"),
        ("max", "Longest"),
    )
}
LISTS = ("ciphers", "elements")
BASIC = (
    Field("trace", "Trace", "The traffic to replay."),
    Field("ciphers", "Ciphers", "Each gets its own chart."),
    Field("elements", "Processor designs", "Each gets its own line."),
    Field("processors", "Numbers of processors", "A range or a list: 1-8, or 1,2,4,8."),
    Field("name", "Name", "To find it again.", "optional"),
    Field("measure", "Goal: which delay", "A request's delay includes its handshake.", options=GOAL_MEASURES),
    Field("goal", "Goal: at most", "A time with its unit, such as 2ms.", "1ms; 800us on a disk"),
)
ADVANCED = (
    Field(
        "costs",
        "Costs",
        "Where cycle counts come from.",
        options={"iss": "Measured where possible", "published": "Published in the thesis"},
    ),
    Field("warmup", "Warm-up", "Earlier requests are left out of the delays: 60s."),
    Field("arrivals.start", "Start", "Skip this much of the trace: 10min."),
    Field("arrivals.duration", "Duration", "Replay only this much of it: 30s.", "all of it"),
    Field("arrivals.copies", "Copies of each client", "3 triples the clients, shifting each copy in time."),
    Field(
        "arrivals.rate", "Request rate", "Copies or drops clients to reach it: 20000/s.", "the trace's own"
    ),
    Field("arrivals.speedup", "Speed-up", "2 replays the trace twice as fast."),
    Field("arrivals.tick", "Tick", "The host hands over work in bursts: 45ms."),
    Field(
        "arrivals.spread",
        "Spread within a second",
        "For traces with only whole seconds.",
        options={"random": "Random", "even": "Even", "none": "All at once"},
    ),
    Field(
        "system.unit_bytes",
        "Largest packet or sector",
        "Requests are cut to this size.",
        "1500B; 512B on a disk",
    ),
    Field("system.public_key.processors", "Public-key processors", "They do each session's handshake."),
    Field("system.public_key.handshake", "Handshake time", "Once per network session."),
    Field("system.keystore.context_load", "Context load time", "What a change of session costs."),
    Field("seed", "Seed", "For the spread and synthetic traces."),
    Field(
        "engine",
        "Engine",
        "Both give the same result.",
        options={"auto": "Compiled", "simpy": "SimPy (slow)"},
    ),
)
FIELDS = BASIC + ADVANCED


def flatten(settings: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in settings.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def as_ranges(counts: list[int]) -> str:
    runs = ([count for _, count in run] for _, run in groupby(enumerate(counts), lambda it: it[1] - it[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def values_of(study: Study) -> dict[str, str]:
    """Every field's value as text, with lists joined by commas."""
    flat = flatten(study.model_dump(mode="json"))
    goal = Goal.parse(study.goal) if study.goal else None
    flat |= {
        "ciphers": ",".join(study.ciphers),
        "elements": ",".join(it if isinstance(it, str) else it.name for it in study.elements),
        "processors": as_ranges(study.processors),
        "measure": f"{goal.measure}.{goal.statistic}" if goal else "unit_delay.mean",
        "goal": format_time(goal.limit) if goal else "",
        "engine": study.engine.replace("compiled", "auto"),
        "arrivals.speedup": repr(study.arrivals.speedup).removesuffix(".0"),
    }
    return {field.path: "" if flat[field.path] is None else str(flat[field.path]) for field in FIELDS}


def settings_of(values: Mapping[str, str], own_elements: Mapping[str, Any]) -> dict[str, Any]:
    """Without what is at its default. `own_elements` are the definitions that a cloned study brought."""
    defaults = values_of(Study(trace="any"))
    settings: dict[str, Any] = {}
    for path, value in values.items():
        if path in LISTS:
            names = [name for name in value.split(",") if name]
            settings[path] = [own_elements.get(name, name) for name in names] if path == "elements" else names
        elif path in ("trace", "processors") or (value.strip() and value != defaults[path]):
            set_path(settings, path, value.strip())
    if {"measure", "goal"} & settings.keys():
        settings["goal"] = f"{settings.pop('measure', defaults['measure'])} <= {settings.get('goal', '')}"
    return settings
