"""General-purpose cores, as tables: the papers' presets, and what a user may change."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cmsim.support.fields import Number, Settings, Size
from cmsim_traces.errors import InputError, unknown
from cmsim_traces.read_options import AnyCase
from cmsim_traces.units import parse_size

UNLIMITED = 0


def _limit(value: object) -> object:
    return UNLIMITED if isinstance(value, str) and value.strip().lower() == "unlimited" else value


_Width = Annotated[int, Field(ge=0, le=64), Number, BeforeValidator(_limit)] | None
_Entries = Annotated[int, Field(ge=0, le=4096), Number, BeforeValidator(_limit)] | None
_Latency = Annotated[int, Field(ge=1, le=64), Number] | None
_Penalty = Annotated[int, Field(ge=0, le=1000), Number] | None
Predictor = Literal["taken", "not-taken", "bimodal", "two-level", "perfect"]
Replacement = Literal["lru", "fifo", "random"]


class _Table(Settings):
    """A setting that is None is left as it was."""

    def changed(self, changes: Self | None = None, /, **more: Any) -> Self:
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
    sbox_caches: Annotated[int, Field(ge=0, le=16), Number] | None = Field(None, description="0 is none.")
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
    def _named(cls, value: object) -> object:
        return {"preset": value} if isinstance(value, str) else value


CACHES = ("l1i", "l1d", "l2", "itlb", "dtlb")


def geometry(core: Core, name: str) -> tuple[int, int, int]:
    """Sets, ways and line bytes."""
    part: Any = getattr(core, name)
    is_tlb = name.endswith("tlb")
    line = parse_size(core.page if is_tlb else part.line)
    entries, spare = (part.entries, 0) if is_tlb else divmod(parse_size(part.size), line)
    if line < 4 or line.bit_count() != 1:
        raise InputError(f"{'page' if is_tlb else name}: {line} bytes is not a power of two from 4")
    if spare or entries % part.ways or (entries // part.ways).bit_count() != 1 or entries > 1 << 18:
        raise InputError(
            f"{name}: {entries} entries in {part.ways} ways must make a power of two of sets, "
            "and be at most 262144"
        )
    return entries // part.ways, part.ways, line


def completed(changes: Core | None, default: Core) -> Core:
    core = (PRESETS[changes.preset] if changes and changes.preset else default).changed(changes)
    for name in CACHES:
        geometry(core, name)
    return core


# What separates a core from the dataflow machine, named as in thesis Figure 5.
BOTTLENECKS: dict[str, dict[str, Any]] = {
    "alias": {"loads_wait": False},
    "branch": {"predictor": "perfect"},
    "issue": dict.fromkeys(("issue_width", "fetch_width", "fetch_blocks"), UNLIMITED) | {"in_order": False},
    "mem": {"perfect_memory": True},
    "res": dict.fromkeys(("alus", "rotators", "multipliers", "memory_ports", "sbox_ports"), UNLIMITED),
    "window": dict.fromkeys(("window", "load_store_queue", "fetch_queue"), UNLIMITED),
}


def dataflow(core: Core, but: str = "") -> Core:
    """The core with its latencies, and no limit but that bottleneck."""
    return core.changed(
        **{key: it for name, part in BOTTLENECKS.items() if name != but for key, it in part.items()}
    )


def _caches(l1: str, l1_ways: int, l2_line: int) -> dict[str, Any]:
    first = Cache(size=l1, line="32B", ways=l1_ways, replacement="lru")
    return {
        "l1i": first,
        "l1d": first,
        "l2": Cache(size="512KiB", line=f"{l2_line}B", ways=4, replacement="lru"),
    }


# Thesis section 3.1. It gives no fetch queue, predictor or page size.
_BASELINE = Core(
    in_order=False, fetch_width=4, fetch_blocks=1, fetch_queue=16, window=256, load_store_queue=64,
    issue_width=4, alus=4, rotators=4, multipliers=1, memory_ports=2, sbox_caches=0, sbox_ports=1,
    multiply_latency=7, load_latency=2, shift_bits=UNLIMITED, address_generation=True, loads_wait=True,
    predictor="bimodal", mispredict_penalty=8, perfect_memory=False, **_caches("32KiB", 2, 32),
    itlb=Tlb(entries=32, ways=8), dtlb=Tlb(entries=32, ways=8), page="8KiB",
    l2_latency=12, memory_latency=120, bus_cycles=10, tlb_penalty=30, prefetch=True,
)  # fmt: skip
# Its Table 4.
_4W = _BASELINE.changed(window=128, rotators=2, multipliers=2, multiply_latency=4)
_4W_PLUS = _4W.changed(sbox_caches=4, rotators=4)
_8W_PLUS = _4W_PLUS.changed(
    fetch_width=8, fetch_blocks=2, fetch_queue=32, window=256, load_store_queue=128, issue_width=8, alus=8,
    rotators=8, multipliers=4, memory_ports=4, sbox_ports=2,
)  # fmt: skip
# The network-processor paper's section 3, and SimpleScalar's defaults for the rest.
_NETWORK = _BASELINE.changed(
    fetch_queue=4, window=16, load_store_queue=8, multiply_latency=3, load_latency=1, mispredict_penalty=3,
    **_caches("16KiB", 4, 64), itlb=Tlb(entries=64, ways=4), dtlb=Tlb(entries=128, ways=4), page="4KiB",
    l2_latency=6, memory_latency=38, bus_cycles=0, prefetch=False,
)  # fmt: skip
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
