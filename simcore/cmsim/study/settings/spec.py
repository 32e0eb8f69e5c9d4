"""What a user can ask for: a study."""

import os
import re
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import yaml
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from cmsim.elements.catalogue import Element, name_of, own_ciphers
from cmsim.elements.files import ElementSpec
from cmsim.engines.contract import MAX_PROCESSORS
from cmsim.study.settings.files import read_settings
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.system import System
from cmsim.support.fields import Frequency, Items, Number, RequestRate, Settings, Time, TraceSpan, TraceTime
from cmsim.support.names import suite_name
from cmsim.support.problems import explain
from cmsim_traces.arrivals import Shaping, Spread
from cmsim_traces.errors import InputError
from cmsim_traces.read_options import AnyCase, ReadOptions
from cmsim_traces.trace import Kind
from cmsim_traces.units import NEVER, parse_request_rate, parse_size, parse_time

MIX = "mix"  # in place of a cipher's name
DEFAULT_UNIT_BYTES = {"network": "1500B", "disk": "512B"}


def _counts(value: object) -> list[int]:
    given = value[: MAX_PROCESSORS + 1] if isinstance(value, list | tuple | range) else [value]
    items = ",".join(map(str, given)).split(",")
    if len(items) > MAX_PROCESSORS:
        raise InputError(f"it lists more than {MAX_PROCESSORS} counts")
    counts = set[int]()
    for item in items:
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:(?:[-\u2013]|\.\.)\s*(\d{1,9})\s*)?", item)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= MAX_PROCESSORS:
            raise InputError(
                f"{item.strip()!r:.40} is not a count from 1 to {MAX_PROCESSORS}, or a rising range like 1-8"
            )
        counts.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return sorted(counts)


def _text(value: object) -> object:
    if isinstance(value, str) and re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", value):
        raise InputError("it must not hold control characters")
    if isinstance(value, os.PathLike):
        return _text(os.fspath(value))
    return str(value) if isinstance(value, int | float) else value


class Arrivals(Settings):
    start: TraceTime = Field("0", description="Skip this much of the trace.")
    duration: TraceSpan | None = Field(None, description="Replay only this much of the trace.")
    spread: Annotated[Spread, AnyCase] = Field(
        "random", description="Where requests fall within their second, if the trace has only whole seconds."
    )
    speedup: Annotated[float, Number] = Field(1, gt=0, description="Divide all arrival times by this.")
    tick: Time = Field("0", description="The host hands over work in bursts, this far apart.")
    copies: Annotated[int, Number] = Field(
        1, ge=1, le=10**8, description="So many times the clients: each copy of one is shifted in time."
    )
    rate: RequestRate | None = Field(
        None, description="Copy or drop clients to reach this mean, as in 20000/s."
    )

    @model_validator(mode="after")
    def _grows_one_way(self) -> Self:
        if self.rate and self.copies > 1:
            raise InputError("give either copies or rate")
        return self


def _time_or_auto(value: object) -> object:
    if str(value).strip().lower() == "auto":
        return "auto"
    if parse_time(value) >= NEVER:
        raise InputError(f"{value!r} must be under 106 days")
    return str(value).strip()


def _sweep(value: object) -> object:
    """As text it is `a.b=1,2; c=3,4`. Whole numbers may be given as a range."""
    if isinstance(value, str):
        value = {
            path.strip(): values
            for path, _, values in (it.partition("=") for it in value.split(";") if it.strip())
        }
    if not isinstance(value, dict):
        return value
    swept = {}
    for path, values in value.items():
        if not re.fullmatch(
            r"(system|arrivals|elements)(\.[\w+-]+)+|warmup|seed", str(path)
        ) or path.endswith(".name"):
            raise InputError(
                f"{path!r:.60} is not a setting under system, arrivals or elements, or warmup or seed"
            )
        items = (
            values.split(",")
            if isinstance(values, str)
            else values
            if isinstance(values, list | tuple | range)
            else [values]
        )
        spans = ((re.fullmatch(r"\s*(\d{1,4})-(\d{1,4})\s*", str(it)), it) for it in items[:1001])
        swept[path] = [
            str(it).strip()
            for span, item in spans
            for it in (range(int(span[1]), int(span[2]) + 1) if span else [item])
        ]
        if not swept[path] or not all(swept[path]):
            raise InputError(f"{path} needs values, as in {path}=1,2,4")
    return swept


class Study(Settings):
    """A trace, replayed on every combination of cipher, element and number of processors."""

    name: Annotated[str, BeforeValidator(_text)] = Field("", max_length=200)
    trace: Annotated[str, BeforeValidator(_text)] = Field(min_length=1, max_length=4096)
    read: ReadOptions = ReadOptions()
    elements: Annotated[list[ElementSpec], Items] = Field(["cm-4wc"], min_length=1)
    ciphers: Annotated[list[str], Items] = Field(["3des", "aes-128"], min_length=1)
    processors: Annotated[
        list[int], BeforeValidator(_counts, json_schema_input_type=list[int] | int | str)
    ] = Field(list(range(1, 9)), description="A count, a list, or a range like 1-8.")
    costs: Annotated[Literal["iss", "published"], AnyCase] = Field(
        "iss", description="Measured on the instruction-set simulator where a kernel exists, or published."
    )
    clock: Frequency | None = Field(None, description="A common clock, in place of each element's own.")
    profile: Annotated[Literal["thesis", "tls", "disk-xts"] | None, AnyCase] = Field(
        None, description="By default thesis; for calibrated elements, tls or disk-xts."
    )
    arrivals: Arrivals = Arrivals()
    warmup: Annotated[str, BeforeValidator(_time_or_auto)] = Field(
        "0", description="Requests that arrive before this time are left out of the delays. Or auto."
    )
    replications: Annotated[int, Number] = Field(
        1, ge=1, le=1000, description="More than 1 gives 95% intervals."
    )
    sweep: Annotated[dict[str, list[str]], BeforeValidator(_sweep)] = Field(
        {}, description="Further settings to vary, each with its values."
    )
    system: System = System()
    goal: Annotated[str, AfterValidator(lambda text: str(Goal.parse(text)))] | None = Field(
        None, description="By default unit_delay.mean <= 1ms, or 800us on a disk."
    )
    seed: Annotated[int, Number] = Field(
        0, ge=0, lt=2**53, description="For the spread and built-in workloads."
    )
    engine: Annotated[Literal["auto", "simpy", "compiled"], AnyCase] = "auto"

    def __init__(self, /, **settings: Any) -> None:
        try:
            super().__init__(**settings)
        except ValidationError as error:
            raise explain(error.errors(), Study) from None

    if not TYPE_CHECKING:
        __init__.__pydantic_base_init__ = True  # as a field of another model, keep Pydantic's own errors

    @field_validator("elements")
    @classmethod
    def _distinct_elements(cls, elements: list[Element]) -> list[Element]:
        by_name: dict[str, Element] = {}
        for element in elements:
            if by_name.setdefault(name_of(element), element) != element:
                raise InputError(f"two elements are named {name_of(element)!r}")
        return list(by_name.values())

    @field_validator("ciphers")
    @classmethod
    def _known_ciphers(cls, names: list[str], info: ValidationInfo) -> list[str]:
        if "elements" not in info.data:
            return names  # the faulty element may be what brings them
        own = tuple(cipher for element in info.data["elements"] for cipher in own_ciphers(element))
        return list(dict.fromkeys(suite_name(name, own) for name in names))

    @field_validator("system")
    @classmethod
    def _known_mix(cls, system: System, info: ValidationInfo) -> System:
        own = tuple(cipher for element in info.data.get("elements", ()) for cipher in own_ciphers(element))
        for name in system.sessions.mix if "elements" in info.data else ():
            suite_name(name, own)
        return system

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a study file, or the study inside a saved result."""
        return cls(**read_settings(Path(path)))

    def to_yaml(self) -> str:
        settings = self.model_dump(mode="json", exclude_none=True)
        # The limits of real offload are many, so those that are not set are left out.
        changed = self.model_dump(mode="json", exclude_defaults=True)
        for key in ("read", "replications", "sweep", "system"):
            settings = {
                name: changed[key] if name == key else it
                for name, it in settings.items()
                if name != key or key in changed
            }
        return yaml.safe_dump(settings, sort_keys=False, default_flow_style=None, allow_unicode=True)


def unit_bytes_of(study: Study, kind: Kind) -> int:
    return parse_size(study.system.unit_bytes or DEFAULT_UNIT_BYTES[kind])


def shaping_of(study: Study) -> Shaping:
    arrivals = study.arrivals
    return Shaping(
        start=parse_time(arrivals.start),
        duration=parse_time(arrivals.duration) if arrivals.duration else None,
        spread=arrivals.spread,
        speedup=Fraction(repr(arrivals.speedup)),  # the decimal that was typed, not its nearest float
        tick=parse_time(arrivals.tick),
        seed=study.seed,
        copies=arrivals.copies,
        rate=parse_request_rate(arrivals.rate) if arrivals.rate else None,
    )
