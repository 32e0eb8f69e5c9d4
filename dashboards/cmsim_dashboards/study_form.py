"""The form's fields, and the way between their values and a study's settings."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, NamedTuple

from cmsim.elements.catalogue import name_of
from cmsim.study.settings.files import set_path
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.spec import Study
from cmsim.study.settings.system import pairs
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
        options={"iss": "Measured where possible", "published": "Published in the papers"},
    ),
    Field("clock", "Common clock", "Runs every design at one clock: 1GHz.", "each its own"),
    Field("warmup", "Warm-up", "Earlier requests are left out of the delays: 60s, or auto."),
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
    Field("replications", "Replications", "More than 1 gives 95% intervals."),
    Field("sweep", "Sweep", "Settings to vary, with ; between them.", "system.bus.latency=1us,5us"),
    Field("seed", "Seed", "For the spread and synthetic traces."),
    Field(
        "engine",
        "Engine",
        "Both give the same result.",
        options={"auto": "Compiled", "simpy": "SimPy (slow)"},
    ),
)
_BY_PROFILE = "as the profile has it"
_YES_OR_NO = {"False": "No", "True": "Yes"}
SESSIONS = (
    Field(
        "profile",
        "Profile",
        "Fills in what is left empty below.",
        options={"": "By the designs", "thesis": "The thesis", "tls": "TLS", "disk-xts": "Disk with XTS"},
    ),
    Field(
        "system.unit_bytes", "Largest packet or sector", "Requests are cut to this size: 1500B.", _BY_PROFILE
    ),
    Field("system.public_key.processors", "Public-key processors", "They do each session's handshake."),
    Field(
        "system.public_key.shared",
        "Handshakes on the elements",
        "As on a CPU.",
        options={"": "By the profile"} | _YES_OR_NO,
    ),
    Field(
        "system.public_key.handshake", "Handshake time", "Once per network session.", "the design's, or 3.2ms"
    ),
    Field("system.sessions.resumed", "Resumed sessions", "Their share, from 0 to 1."),
    Field("system.public_key.resumed_handshake", "Resumed handshake time", "", "the design's, or a tenth"),
    Field(
        "system.sessions.idle_timeout",
        "Idle timeout",
        "A silent client's session ends: 75s, or never.",
        _BY_PROFILE,
    ),
    Field("system.sessions.overhead_bytes", "Header bytes", "Added to every request: 300B.", _BY_PROFILE),
    Field(
        "system.sessions.mix",
        "Mix of ciphers",
        "Their weights, in place of the ciphers above.",
        "aes-128=3, 3des=1",
    ),
    Field("system.interleave", "Chains per session", "Packets that one session has in flight."),
)
HOSTS = (
    Field("system.hosts.count", "Hosts", "Each has one CPU."),
    Field("system.hosts.submit", "Submission time", "A host's CPU time for each packet: 2us."),
    Field("system.hosts.in_flight", "Limit in flight", "Packets that one host has outstanding.", "none"),
    Field("system.hosts.cutoff", "Software cutoff", "Smaller packets stay on the host: 256B.", "none"),
    Field("system.hosts.software", "Host's design", "What a packet costs in software."),
    Field("system.collection.poll", "Polling interval", "0 collects each result at once."),
    Field("system.collection.batch", "Batch size", "Or collect when this many results wait."),
    Field("system.collection.timer", "Batch timer", "The longest that a result waits for its batch: 50us."),
    Field("system.bus.latency", "Bus latency", "Each way: 1us."),
    Field("system.bus.bandwidth", "Bus bandwidth", "Shared by both directions: 2GB/s.", "unlimited"),
    Field("system.inq.capacity", "InQ capacity", "In packets or sectors.", "unlimited"),
    Field(
        "system.inq.when_full",
        "When the InQ is full",
        "",
        options={"wait": "Wait", "drop": "Drop", "software": "Use software"},
    ),
    Field("system.outq.capacity", "OutQ capacity", "A full one stalls the elements.", "unlimited"),
)
DEVICE = (
    Field(
        "system.scheduler",
        "Scheduling",
        "How packets go to elements.",
        options={
            "thesis": "The thesis's rule",
            "round-robin": "Round robin",
            "hash": "Hash by session",
            "shortest-first": "Shortest first",
        },
    ),
    Field("system.pool", "Further elements", "Beside those that are counted.", "hifn-7751=2"),
    Field(
        "system.keystore.context_load",
        "Context load time",
        "What a change of session costs: 720ns.",
        _BY_PROFILE,
    ),
    Field("system.keystore.latency", "Keystore latency", "With bandwidth, it replaces the load time: 40ns."),
    Field("system.keystore.bandwidth", "Keystore bandwidth", "Such as 1.6GB/s."),
    Field("system.keystore.shared_channel", "One load at a time", "", options=_YES_OR_NO),
    Field("system.keystore.capacity", "Keystore capacity", "In sessions.", "unlimited"),
    Field("system.keystore.key_setup", "Key setup time", "For a session that is not in the keystore."),
)
GROUPS = {
    "Advanced settings": ADVANCED,
    "Profile, sessions and handshakes": SESSIONS,
    "Hosts, bus and queues": HOSTS,
    "Scheduling and keystore": DEVICE,
}
FIELDS = (*BASIC, *(field for fields in GROUPS.values() for field in fields))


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
        "sweep": "; ".join(f"{path}={','.join(values)}" for path, values in study.sweep.items()),
        "system.sessions.resumed": f"{study.system.sessions.resumed:g}",
        "system.sessions.mix": ",".join(f"{name}={it:g}" for name, it in study.system.sessions.mix.items()),
        "system.hosts.software": name_of(study.system.hosts.software),
        "system.pool": ",".join(f"{name_of(it.element)}={it.count}" for it in study.system.pool),
    }
    return {field.path: "" if flat[field.path] is None else str(flat[field.path]) for field in FIELDS}


def settings_of(values: Mapping[str, str], own_elements: Mapping[str, Any]) -> dict[str, Any]:
    """Without what is at its default. `own_elements` are the definitions on the page, by name."""
    defaults = values_of(Study(trace="any"))
    settings: dict[str, Any] = {}
    for path, value in values.items():
        if path in LISTS:
            names = [name for name in value.split(",") if name]
            settings[path] = [own_elements.get(name, name) for name in names] if path == "elements" else names
        elif path == "system.hosts.software" and value.strip() in own_elements:
            set_path(settings, path, own_elements[value.strip()])
        elif path == "system.pool" and isinstance(counts := pairs(value), dict) and counts:
            set_path(
                settings,
                path,
                [{"element": own_elements.get(it, it), "count": n} for it, n in counts.items()],
            )
        elif path in ("trace", "processors") or (value.strip() and value != defaults[path]):
            set_path(settings, path, value.strip())
    if {"measure", "goal"} & settings.keys():
        settings["goal"] = f"{settings.pop('measure', defaults['measure'])} <= {settings.get('goal', '')}"
    return settings
