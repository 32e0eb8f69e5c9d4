"""The experiments there are, how one is asked for, and what it gives."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, Field, ValidationError, model_validator

from cmsim.processors.timing.cores import PRESETS, Core, completed
from cmsim.published import icbc, ptlu, thesis
from cmsim.support.fields import Items, Settings, Size
from cmsim.support.names import CIPHER_NAMES, cipher_name
from cmsim.support.problems import explain
from cmsim_traces.errors import InputError, unknown
from cmsim_traces.units import parse_size

_MOST_BYTES = "1MiB"
NETWORK_GROUPS = {
    "block": ("aes-128", "blowfish", "3des", "idea", "rc6"),
    "stream": ("rc4", "seal"),
    "hash": ("md5", "sha1"),
}


class Paper(NamedTuple):
    name: str
    ciphers: tuple[str, ...]  # by default
    core: str | None = None  # the preset that a request's `core` changes; with one, any cipher will do
    size: str = "4KiB"


THESIS = Paper("CryptoManiac thesis", tuple(thesis.CIPHERS), "baseline")
NETWORK = Paper("Network-processor paper", sum(NETWORK_GROUPS.values(), ()), "network")
PTLU = Paper("PTLU paper", ptlu.CIPHERS)
ARC = Paper("ARC article", ("des", "3des"))
ICBC = Paper("ICBC paper", tuple(icbc.CIPHERS), size="16KiB")


class Experiment(NamedTuple):
    paper: Paper
    title: str


EXPERIMENTS = {
    "throughput": Experiment(THESIS, "Throughput against the dataflow limit"),
    "bottlenecks": Experiment(THESIS, "The six bottlenecks"),
    "setup": Experiment(THESIS, "Setup cost against session length"),
    "operations": Experiment(THESIS, "Breakdown of operations"),
    "value-prediction": Experiment(THESIS, "Last-value predictability"),
    "extensions": Experiment(THESIS, "Speedups of the crypto extensions"),
    "instruction-mix": Experiment(NETWORK, "Instruction mix"),
    "cycles-per-byte": Experiment(NETWORK, "Cycles per byte"),
    "basic-blocks": Experiment(NETWORK, "Basic-block size"),
    "ilp": Experiment(NETWORK, "IPC against ALUs and fetch queue"),
    "branches": Experiment(NETWORK, "Branch prediction"),
    "icache": Experiment(NETWORK, "Instruction cache"),
    "dcache": Experiment(NETWORK, "Data cache"),
    "l2": Experiment(NETWORK, "L2 cache"),
    "ptlu": Experiment(PTLU, "Parallel table lookups"),
    "arc": Experiment(ARC, "A DES round as an instruction"),
    "icbc": Experiment(ICBC, "Interleaved CBC on an SMP"),
}


def _experiment_name(name: str) -> str:
    if (folded := name.strip().lower()) not in EXPERIMENTS:
        raise unknown("experiment", name, EXPERIMENTS)
    return folded


class Setting(NamedTuple):
    """A request, with its defaults filled in."""

    ciphers: tuple[str, ...]
    size: int
    core: Core


class AnalysisRequest(Settings):
    experiment: Annotated[str, AfterValidator(_experiment_name)]
    ciphers: Annotated[list[Annotated[str, AfterValidator(lambda it: cipher_name(it))]], Items] = Field(
        [], max_length=100, description="By default, its paper's."
    )
    bytes: Size | None = Field(None, description=f"Of the message; at most {_MOST_BYTES}.")
    core: Core | None = Field(None, description="A preset, or changes to its paper's machine.")

    @model_validator(mode="after")
    def _can_run(self) -> Self:
        paper = EXPERIMENTS[self.experiment].paper
        if self.core and not paper.core:
            raise InputError(f"core: {self.experiment} runs on its paper's own machines")
        known = CIPHER_NAMES if paper.core else paper.ciphers
        if other := next((it for it in self.ciphers if it not in known), None):
            raise InputError(f"ciphers: {self.experiment} cannot run {other}; it runs {', '.join(known)}")
        if self.setting.size > parse_size(_MOST_BYTES):
            raise InputError(f"bytes: {self.bytes} is more than {_MOST_BYTES}")
        return self

    @property
    def setting(self) -> Setting:
        paper = EXPERIMENTS[self.experiment].paper
        core = completed(self.core, PRESETS[paper.core or "single-issue"])
        return Setting(
            tuple(dict.fromkeys(self.ciphers)) or paper.ciphers, parse_size(self.bytes or paper.size), core
        )


def request_for(experiment: str, **settings: Any) -> AnalysisRequest:
    try:
        return AnalysisRequest(experiment=experiment, **settings)
    except ValidationError as error:
        raise explain(error.errors(), AnalysisRequest) from None


class Chart(BaseModel):
    """Each series has a value for each category, or None. It is ours, unless its name says published."""

    key: str
    title: str
    x: str
    y: str
    kind: Literal["bars", "stacked", "lines"] = "bars"
    log: bool = False
    note: str = ""
    categories: list[str]
    series: dict[str, list[float | None]]


def chart(
    key: str, title: str, x: str, y: str, series: Mapping[Any, Mapping[Any, float]], **more: Any
) -> Chart:
    categories = list(dict.fromkeys(category for values in series.values() for category in values))
    rows = {
        str(name): [float(f"{float(values[it]):.7g}") if it in values else None for it in categories]
        for name, values in series.items()
    }
    return Chart(key=key, title=title, x=x, y=y, categories=list(map(str, categories)), series=rows, **more)


def grid(
    series: Iterable[Any], categories: Iterable[Any], value: Callable[[Any, Any], float]
) -> dict[Any, dict[Any, float]]:
    return {name: {category: value(name, category) for category in categories} for name in series}


class Analysis(BaseModel):
    request: AnalysisRequest
    paper: str
    title: str
    method: str
    charts: list[Chart]

    def table(self, key: str) -> dict[str, dict[str, float]]:
        """One chart's values, by series and then by category."""
        if not (found := next((it for it in self.charts if it.key == key), None)):
            raise unknown("chart", key, [it.key for it in self.charts])
        return {
            name: {at: it for at, it in zip(found.categories, values, strict=True) if it is not None}
            for name, values in found.series.items()
        }
