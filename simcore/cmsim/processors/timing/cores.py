"""General-purpose cores, as tables: the papers' presets, and what a user may change."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from cmsim.support.fields import Number, Settings, Size
from cmsim_traces.errors import InputError, unknown
from cmsim_traces.read_options import AnyCase
from cmsim_traces.units import parse_size

UNLIMITED = 0
MOST_SBOX_CACHES = 16
_MOST_CACHE_ENTRIES = 1 << 18


def _limit(value: object) -> object:
    """Accept the word `unlimited` for a number."""
    return UNLIMITED if isinstance(value, str) and value.strip().lower() == "unlimited" else value


_Width = Annotated[int, Field(ge=0, le=64), Number, BeforeValidator(_limit)] | None
_Entries = Annotated[int, Field(ge=0, le=4096), Number, BeforeValidator(_limit)] | None
_Latency = Annotated[int, Field(ge=1, le=64), Number] | None
_Penalty = Annotated[int, Field(ge=0, le=1000), Number] | None
_SboxCaches = Annotated[int, Field(ge=0, le=MOST_SBOX_CACHES), Number] | None
Predictor = Literal["taken", "not-taken", "bimodal", "two-level", "perfect"]
Replacement = Literal["lru", "fifo", "random"]


class _Table(Settings):
    """Settings that can be laid over others. One that is None leaves the other's value as it was."""

    def changed(self, changes: Self | None = None, /, **more: object) -> Self:
        """A copy with the settings of `changes`, and then those of `more`."""
        update = {}
        for table in (changes, type(self)(**more)):
            for name, new in table or ():
                if new is not None:
                    old = getattr(self, name)
                    update[name] = old.changed(new) if isinstance(old, _Table) else new
        return self.model_copy(update=update)


class Cache(_Table):
    size: Size | None = None
    line: Size | None = None
    ways: Annotated[int, Field(ge=1, le=1024), Number] | None = None
    replacement: Annotated[Replacement, AnyCase] | None = None


class Tlb(_Table):
    entries: Annotated[int, Field(ge=1, le=4096), Number] | None = None
    ways: Annotated[int, Field(ge=1, le=1024), Number] | None = None


def _preset_name(name: object) -> object:
    if isinstance(name, str) and (name := name.strip().lower()) not in PRESETS:
        raise unknown("core", name, PRESETS)
    return name


class Core(_Table):
    """Widths and units count per cycle, and 0 or `unlimited` lifts their limit. Latencies are in cycles."""

    preset: Annotated[str, BeforeValidator(_preset_name)] | None = Field(None, description="To start from.")
    in_order: bool | None = None
    fetch_width: _Width = None
    fetch_blocks: _Width = Field(None, description="Taken branches that fetch follows.")
    fetch_queue: _Entries = None
    window: _Entries = None
    load_store_queue: _Entries = None
    issue_width: _Width = Field(None, description="It limits dispatch and commit too.")
    alus: _Width = None
    rotators: _Width = Field(None, description="For rotates and XBOX.")
    multipliers: _Width = None
    memory_ports: _Width = None
    sbox_caches: _SboxCaches = Field(None, description="0 is none.")
    sbox_ports: _Width = Field(None, description="Of each S-box cache.")
    multiply_latency: _Latency = None
    load_latency: _Latency = Field(None, description="Of a hit in L1.")
    shift_bits: _Width = Field(None, description="How far a shift or rotate gets in a cycle.")
    address_generation: bool | None = Field(None, description="A load or store first issues on an ALU.")
    loads_wait: bool | None = Field(None, description="For the addresses of all earlier stores.")
    predictor: Annotated[Predictor, AnyCase] | None = None
    mispredict_penalty: _Penalty = None
    perfect_memory: bool | None = None
    l1i: Cache | None = None
    l1d: Cache | None = None
    l2: Cache | None = None
    itlb: Tlb | None = None
    dtlb: Tlb | None = None
    page: Size | None = None
    l2_latency: _Penalty = None
    memory_latency: _Penalty = Field(None, description="Of a miss in L2, in all.")
    bus_cycles: _Penalty = Field(None, description="For which such a miss holds the bus.")
    tlb_penalty: _Penalty = None
    prefetch: bool | None = Field(None, description="Of the next line, into L1's data cache.")

    @model_validator(mode="before")
    @classmethod
    def _from_preset_name(cls, value: object) -> object:
        return {"preset": value} if isinstance(value, str) else value


CACHES = ("l1i", "l1d", "l2", "itlb", "dtlb")


class Geometry(NamedTuple):
    """The shape of a cache, or of a TLB, whose lines are pages."""

    sets: int
    ways: int
    line_bytes: int
    replacement: Replacement


def geometry(core: Core, name: str) -> Geometry:
    """The shape of one of a complete core's CACHES. An impossible shape is refused."""
    cache = getattr(core, name)
    replacement: Replacement
    if isinstance(cache, Tlb):
        line_bytes = _line_bytes("page", str(core.page))
        entries = cache.entries or 0
        spare_bytes = 0
        replacement = "lru"
    else:
        line_bytes = _line_bytes(name, cache.line)
        entries, spare_bytes = divmod(parse_size(cache.size), line_bytes)
        replacement = cache.replacement
    sets, spare_entries = divmod(entries, cache.ways)
    if spare_bytes or spare_entries or sets.bit_count() != 1 or entries > _MOST_CACHE_ENTRIES:
        raise InputError(
            f"{name}: {entries} entries in {cache.ways} ways must make a power of two of sets, "
            f"and be at most {_MOST_CACHE_ENTRIES}"
        )
    return Geometry(sets, cache.ways, line_bytes, replacement)


def _line_bytes(setting: str, size: str) -> int:
    line_bytes = parse_size(size)
    if line_bytes < 4 or line_bytes.bit_count() != 1:
        raise InputError(f"{setting}: {line_bytes} bytes is not a power of two from 4")
    return line_bytes


def completed(changes: Core | None, default: Core) -> Core:
    """A user's changes laid over their preset, or else over `default`, and checked."""
    base = PRESETS[changes.preset] if changes and changes.preset else default
    core = base.changed(changes)
    for name in CACHES:
        geometry(core, name)
    return core


# What separates a core from the dataflow machine, named as in thesis Figure 5, and the settings that lift it.
BOTTLENECKS: dict[str, dict[str, object]] = {
    "alias": {"loads_wait": False},
    "branch": {"predictor": "perfect"},
    "issue": {
        "issue_width": UNLIMITED,
        "fetch_width": UNLIMITED,
        "fetch_blocks": UNLIMITED,
        "in_order": False,
    },
    "mem": {"perfect_memory": True},
    "res": dict.fromkeys(("alus", "rotators", "multipliers", "memory_ports", "sbox_ports"), UNLIMITED),
    "window": dict.fromkeys(("window", "load_store_queue", "fetch_queue"), UNLIMITED),
}


def dataflow(core: Core, but: str = "") -> Core:
    """The core with its latencies and none of its limits, except the bottleneck that `but` names."""
    lifted: dict[str, object] = {}
    for name, settings in BOTTLENECKS.items():
        if name != but:
            lifted |= settings
    return core.changed(**lifted)


# Thesis section 3.1. It gives no fetch queue, predictor or page size.
_BASELINE = Core(
    in_order=False,
    fetch_width=4,
    fetch_blocks=1,
    fetch_queue=16,
    window=256,
    load_store_queue=64,
    issue_width=4,
    alus=4,
    rotators=4,
    multipliers=1,
    memory_ports=2,
    sbox_caches=0,
    sbox_ports=1,
    multiply_latency=7,
    load_latency=2,
    shift_bits=UNLIMITED,
    address_generation=True,
    loads_wait=True,
    predictor="bimodal",
    mispredict_penalty=8,
    perfect_memory=False,
    l1i=Cache(size="32KiB", line="32B", ways=2, replacement="lru"),
    l1d=Cache(size="32KiB", line="32B", ways=2, replacement="lru"),
    l2=Cache(size="512KiB", line="32B", ways=4, replacement="lru"),
    itlb=Tlb(entries=32, ways=8),
    dtlb=Tlb(entries=32, ways=8),
    page="8KiB",
    l2_latency=12,
    memory_latency=120,
    bus_cycles=10,
    tlb_penalty=30,
    prefetch=True,
)
# The thesis's Table 4.
_4W = _BASELINE.changed(window=128, rotators=2, multipliers=2, multiply_latency=4)
_4W_PLUS = _4W.changed(sbox_caches=4, rotators=4)
_8W_PLUS = _4W_PLUS.changed(
    fetch_width=8,
    fetch_blocks=2,
    fetch_queue=32,
    window=256,
    load_store_queue=128,
    issue_width=8,
    alus=8,
    rotators=8,
    multipliers=4,
    memory_ports=4,
    sbox_ports=2,
)
# The network-processor paper's section 3, and SimpleScalar's defaults for the rest.
_NETWORK = _BASELINE.changed(
    fetch_queue=4,
    window=16,
    load_store_queue=8,
    multiply_latency=3,
    load_latency=1,
    mispredict_penalty=3,
    l1i=Cache(size="16KiB", ways=4),
    l1d=Cache(size="16KiB", ways=4),
    l2=Cache(line="64B"),
    itlb=Tlb(entries=64, ways=4),
    dtlb=Tlb(entries=128, ways=4),
    page="4KiB",
    l2_latency=6,
    memory_latency=38,
    bus_cycles=0,
    prefetch=False,
)
# The PTLU paper's section 2.2.
_SINGLE_ISSUE = dataflow(_BASELINE).changed(
    in_order=True, issue_width=1, multiply_latency=3, load_latency=1, address_generation=False
)
PRESETS = {
    "baseline": _BASELINE,
    "4w": _4W,
    "4w+": _4W_PLUS,
    "8w+": _8W_PLUS,
    "df": dataflow(_8W_PLUS).changed(sbox_caches=16),
    "network": _NETWORK,
    "single-issue": _SINGLE_ISSUE,
    "arc": _SINGLE_ISSUE.changed(shift_bits=4, load_latency=2),
}
