"""What a user can ask for: a study."""

import operator
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import yaml
from pydantic import (
    AfterValidator,
    BeforeValidator,
    FailFast,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from cmsim.elements.catalogue import Element, name_of, own_ciphers
from cmsim.elements.files import ElementSpec
from cmsim.elements.graphs import Graphs, names_of, with_graphs_moved
from cmsim.study.settings.files import read_settings
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.own_systems import system_for
from cmsim.study.settings.parsing import plain_text, processor_counts, swept_values, time_or_auto
from cmsim.study.settings.system import System
from cmsim.support.fields import (
    Factor,
    Frequency,
    Items,
    Number,
    RequestRate,
    Settings,
    Time,
    TraceSpan,
    TraceTime,
    at_most,
    is_unset,
)
from cmsim.support.names import suite_name
from cmsim.support.problems import explain
from cmsim_traces.arrivals import Spread
from cmsim_traces.errors import InputError
from cmsim_traces.read_options import AnyCase, ReadOptions

MIX = "mix"  # in place of a cipher's name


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
    grow: Factor | None = Field(
        None,
        exclude_if=is_unset,
        description="So many times the clients, with the peaks where they were.",
    )

    @model_validator(mode="after")
    def _grows_one_way(self) -> Self:
        if self.rate and self.copies > 1:
            raise InputError("give either copies or rate")
        return self

    @property
    def changes_load(self) -> bool:
        return bool(self.rate) or self.copies > 1 or self.grow not in (None, 1)


def _own_ciphers(info: ValidationInfo) -> tuple[str, ...] | None:
    """The ciphers that the study's elements and graphs bring, or None if one of those is faulty."""
    if "elements" not in info.data or "graphs" not in info.data:
        return None
    of_elements = (cipher for element in info.data["elements"] for cipher in own_ciphers(element))
    return (*of_elements, *names_of(info.data["graphs"]))


class Study(Settings):
    """A trace, replayed on every combination of cipher, element and number of processors."""

    name: Annotated[str, BeforeValidator(plain_text)] = Field("", max_length=200)
    trace: Annotated[str, BeforeValidator(plain_text)] = Field(min_length=1, max_length=4096)
    read: ReadOptions = ReadOptions()
    elements: Annotated[list[ElementSpec], FailFast(), at_most(10_000), Items] = Field(
        ["cm-4wc"], min_length=1
    )
    graphs: Graphs = Field(
        [], exclude_if=operator.not_, description="Your own ciphers, for every element that executes kernels."
    )
    ciphers: Annotated[list[str], at_most(1000), Items] = Field(["3des", "aes-128"], min_length=1)
    processors: Annotated[
        list[int], BeforeValidator(processor_counts, json_schema_input_type=list[int] | int | str)
    ] = Field(list(range(1, 9)), description="A count, a list, or a range like 1-8.")
    costs: Annotated[Literal["iss", "published"], AnyCase] = Field(
        "iss", description="Measured on the instruction-set simulator where a kernel exists, or published."
    )
    clock: Frequency | None = Field(None, description="A common clock, in place of each element's own.")
    profile: Annotated[Literal["thesis", "tls", "ipsec", "disk-xts"] | None, AnyCase] = Field(
        None, description="By default thesis; with any calibrated element or device, tls or disk-xts."
    )
    arrivals: Arrivals = Arrivals()
    warmup: Annotated[str, BeforeValidator(time_or_auto)] = Field(
        "0", description="Requests that arrive before this time are left out of the delays. Or auto."
    )
    replications: Annotated[int, Number] = Field(
        1, ge=1, le=1000, description="More than 1 gives 95% intervals."
    )
    sweep: Annotated[dict[str, list[str]], BeforeValidator(swept_values)] = Field(
        {}, description="Further settings to vary, each with its values."
    )
    system: System = System()
    goal: Annotated[str, AfterValidator(lambda text: str(Goal.parse(text)))] | None = Field(
        None, description="Conditions joined by `and`, such as request_delay.p99 <= 5ms per 1min."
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

    @model_validator(mode="before")
    @classmethod
    def _takes_graphs_as_ciphers(cls, settings: object) -> object:
        return with_graphs_moved(settings) if isinstance(settings, dict) else settings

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
        own = _own_ciphers(info)
        if own is None:
            return names
        return list(dict.fromkeys(suite_name(name, own) for name in names))

    @field_validator("system")
    @classmethod
    def _known_mix(cls, system: System, info: ValidationInfo) -> System:
        if (own := _own_ciphers(info)) is not None:
            for name in system.sessions.mix:
                suite_name(name, own)
        return system

    @model_validator(mode="after")
    def _own_systems_fit(self) -> Self:
        for element in self.elements:
            system_for(self.system, element)  # it raises if they do not
        return self

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a study file, or the study inside a saved result."""
        return cls(**read_settings(Path(path)))

    def to_yaml(self) -> str:
        settings = self.model_dump(mode="json", exclude_none=True)
        # The limits of real offload are many, so those that are not set are left out.
        changed = self.model_dump(mode="json", exclude_defaults=True)
        for key in ("read", "replications", "sweep", "system"):
            if key in changed:
                settings[key] = changed[key]
            else:
                del settings[key]
        return yaml.safe_dump(settings, sort_keys=False, default_flow_style=None, allow_unicode=True)
