"""The form's fields, and the way between their values and a study's settings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cmsim.elements.catalogue import Element, name_of
from cmsim.sizing.documents import Question
from cmsim.study.settings.files import set_path
from cmsim.study.settings.spec import Study
from cmsim.study.settings.system import System, pairs
from cmsim.support.fields import Settings
from cmsim_dashboards import goal_fields
from cmsim_dashboards.context import Document


class Field(NamedTuple):
    """One control of the form. Its value is always text."""

    path: str  # of its setting in a study, and its name in the page's address
    label: str
    help: str
    placeholder: str = ""
    options: Mapping[str, str] | None = None  # each choice's label; without them it is a text box


def id_of(path: str) -> dict[str, str]:
    """The id of a field's control. Dash allows no dot in one."""
    return {"field": path.replace(".", "/")}


def path_of(id: Mapping[str, str]) -> str:
    return id["field"].replace("/", ".")


def unlisted_fields(group: Settings, listed: Sequence[Field], prefix: str) -> Iterator[Field]:
    """A text box for each setting in the group that is not listed, named and explained by the schema."""
    for name, schema in type(group).model_fields.items():
        path = prefix + name
        default = getattr(group, name)
        if isinstance(default, Settings):
            yield from unlisted_fields(default, listed, f"{path}.")
        elif all(field.path != path for field in listed):
            words = path.removeprefix("system.").replace(".", " ").replace("_", " ")
            yield Field(path, words.capitalize(), schema.description or "")


LISTS = ("ciphers", "elements")  # several may be chosen
_ALWAYS_SENT = ("trace", "processors")  # so that an empty one is refused, and not taken as the default
BASIC = (
    Field("trace", "Trace", "The traffic to replay."),
    Field("ciphers", "Ciphers", "Each gets its own answers."),
    Field("elements", "Processor designs", "Choose several to compare them."),
    Field("processors", "Numbers of processors", "A range or a list: 1-8, or 1,2,4,8."),
    Field("name", "Name", "To find it again.", "optional"),
    # These together make the setting `goal`.
    Field(
        "measure", "Goal: which delay", "A request's includes its handshake.", options=goal_fields.MEASURES
    ),
    Field("goal", "Goal: at most", "Such as 2ms, or a whole goal.", "the profile's goal"),
    Field("per", "Goal: in every", "Such as 1min, so that no minute fails.", "the whole trace"),
    Field("utilization", "Goal: utilization at most", "Such as 60%.", "any"),
    Field("drops", "Goal: drops at most", "Such as 0.1%, where a full queue drops.", "none"),
)
_YES_OR_NO = {"False": "No", "True": "Yes"}
# What a sizing is asked, beside its study.
QUESTION = (
    Field("spare", "Add a spare", "To meet the goal after any one failure.", options=_YES_OR_NO),
    Field(
        "cheapest",
        "Name the cheapest",
        "It also draws cost against load.",
        options={"": "Only beside a device", "price": "By price", "area": "By area", "power": "By power"},
    ),
    Field(
        "highest_load", "Find the highest load", "Of the largest number of processors.", options=_YES_OR_NO
    ),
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
    Field("arrivals.grow", "Growth", "2 doubles the clients, and keeps the peaks.", "none"),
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
    Field("sweep", "Sweep", "The settings that are varied. Edit or clear them here.", "none"),
    Field("seed", "Seed", "For the spread and synthetic traces."),
    Field(
        "engine",
        "Engine",
        "Both give the same result.",
        options={"auto": "Compiled", "simpy": "SimPy (slow)"},
    ),
)
_BY_PROFILE = "as the profile has it"
SESSIONS = (
    Field(
        "profile",
        "Profile",
        "It fills in the settings that you leave empty.",
        options={
            "": "By the designs",
            "thesis": "The thesis",
            "tls": "TLS",
            "ipsec": "IPsec",
            "disk-xts": "Disk with XTS",
        },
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
    Field(
        "system.sessions.at_start",
        "Clients at the start",
        "Whether those that were already connected pay for a handshake.",
        options={
            "": "By the profile",
            "new": "All are new",
            "steady": "Some are already connected",
            "established": "None needs a handshake",
        },
    ),
    Field(
        "system.sessions.framing",
        "Framing",
        "What each packet carries.",
        options={"": "By the profile", "none": "None", "esp": "IPsec's ESP"},
    ),
    Field(
        "system.sessions.parallel",
        "A session's units run at once",
        "Or else one after another.",
        options={"": "By the profile", "never": "Never", "by-mode": "If the mode allows", "always": "Always"},
    ),
    Field("system.public_key.price", "Price of a public-key processor", "For a sizing's totals."),
    Field("system.public_key.area_mm2", "Area of a public-key processor", "In square millimetres."),
    Field("system.public_key.power_w", "Power of a public-key processor", "In watts."),
    Field("system.sessions.resumed", "Resumed sessions", "Their share, from 0 to 1.", "as logged, or 0"),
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
# A system option that is listed nowhere above still gets a field, at the end of the advanced ones.
_UNLISTED = tuple(unlisted_fields(System(), (*SESSIONS, *HOSTS, *DEVICE, *ADVANCED), "system."))
GROUPS = {
    "Advanced settings": (*ADVANCED, *_UNLISTED),
    "Profile, sessions and handshakes": SESSIONS,
    "Hosts, bus and queues": HOSTS,
    "Scheduling and keystore": DEVICE,
}
FIELDS = (*BASIC, *(field for fields in GROUPS.values() for field in fields))


def _by_path(settings: Document, prefix: str = "") -> dict[str, object]:
    """Nested settings as one mapping from dotted path to value."""
    flat: dict[str, object] = {}
    for key, value in settings.items():
        if isinstance(value, dict):
            flat |= _by_path(value, f"{prefix}{key}.")
        else:
            flat[prefix + key] = value
    return flat


def _as_ranges(counts: list[int]) -> str:
    """Rising counts as text like `1-4,8`."""
    runs: list[list[int]] = []
    for count in counts:
        if runs and count == runs[-1][-1] + 1:
            runs[-1].append(count)
        else:
            runs.append([count])
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def own_elements_of(study: Study) -> dict[str, Document]:
    """The definitions of the study's elements that are not built in, by name."""
    system = study.system
    elements: list[Element] = [*study.elements, system.hosts.software]
    elements += [member.element for member in system.pool]
    return {
        element.name: element.model_dump(mode="json", exclude_defaults=True)
        for element in elements
        if not isinstance(element, str)
    }


def values_of(study: Study) -> dict[str, str]:
    """Every field's value as text, with lists joined by commas."""
    system = study.system
    values = _by_path(study.model_dump(mode="json"))
    values |= {
        "ciphers": ",".join(study.ciphers),
        "elements": ",".join(name_of(element) for element in study.elements),
        "processors": _as_ranges(study.processors),
        **goal_fields.values_of(study.goal),
        "engine": "auto" if study.engine == "compiled" else study.engine,
        "arrivals.speedup": repr(study.arrivals.speedup).removesuffix(".0"),
        "sweep": "; ".join(f"{path}={','.join(swept)}" for path, swept in study.sweep.items()),
        "system.sessions.mix": ",".join(f"{name}={weight:g}" for name, weight in system.sessions.mix.items()),
        "system.hosts.software": name_of(system.hosts.software),
        "system.pool": ",".join(f"{name_of(member.element)}={member.count}" for member in system.pool),
    }
    return {field.path: "" if values.get(field.path) is None else str(values[field.path]) for field in FIELDS}


def settings_of(values: Mapping[str, str], own_elements: Mapping[str, Document]) -> Document:
    """A study's settings from the fields' values, without those that are at their default.

    `own_elements` are the definitions on the page, which take the place of their names.
    """

    def element(name: str) -> str | Document:
        return own_elements.get(name, name)

    defaults = values_of(Study(trace="any"))
    settings: Document = {}
    for path in defaults:
        value = values[path]
        text = value.strip()
        if path in goal_fields.NAMES:
            continue
        if path == "ciphers":
            settings[path] = [name for name in value.split(",") if name]
        elif path == "elements":
            settings[path] = [element(name) for name in value.split(",") if name]
        elif path == "system.hosts.software" and text in own_elements:
            set_path(settings, path, own_elements[text])
        elif path == "system.pool" and isinstance(counts := pairs(value), dict) and counts:
            members = [{"element": element(name), "count": count} for name, count in counts.items()]
            set_path(settings, path, members)
        elif path in _ALWAYS_SENT or (text and value != defaults[path]):
            set_path(settings, path, text)
    if goal := goal_fields.goal_of(values):
        settings["goal"] = goal
    return settings


def values_of_question(question: Question) -> dict[str, str]:
    return {name: "" if value is None else str(value) for name, value in question}


def question_of(values: Mapping[str, str]) -> Question:
    return Question.model_validate(
        {field.path: values[field.path] for field in QUESTION if values[field.path]}
    )
