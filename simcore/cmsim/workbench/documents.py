"""What the command line, the API and the dashboard say about kernels."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from cmsim.elements.files import ElementSpec
from cmsim.support.fields import Settings, TraceSpan, at_most
from cmsim.support.names import cipher_name
from cmsim_traces.errors import InputError
from cmsim_traces.read_options import AnyCase
from cmsim_traces.units import SECOND, parse_time


class KernelRow(BaseModel):
    """A kernel's figures: of encryption in the mode that studies use, unless a KernelView says otherwise."""

    cipher: str
    element: str
    cycles_per_block: int | float  # of the best kernel that fits, with its chaining, I/O and loop exits
    cycles_per_unit: int | float  # once more, whatever the message's length
    cycles_per_round: float | None  # in the round loop's steady state; on a core, a block over its rounds
    lower_bound: float | None  # on a round of this graph, whether in a loop or unrolled
    proven_optimal: bool  # cycles_per_round meets the bound; that says nothing of the rest of a block
    mb_per_s: float  # on a 4 KiB message; 1 MB is 1,000,000 bytes
    code_bytes: int
    fits: bool  # if not, code_bytes is the instruction memory needed
    unrolled: bool  # the best kernel that fits has no round loop left
    unrolled_cycles_per_block: int | float | None
    unrolled_code_bytes: int | None
    context_bytes: int
    published_cycles_per_round: float | None
    area_mm2: float | None
    estimated_clock: bool  # or assumed
    scheduled_by: str
    setup_cycles: int | None = None  # of key setup, where the element runs it
    cycles_per_round_without_overlap: float | None = None  # one round at a time, as the thesis scheduled
    # The cycles of a block without the instructions that the element declares, over those with them.
    gain: float | None = None
    instructions_used: dict[str, int] = {}  # how often each declared instruction stands in the code
    instructions_unused: dict[str, str] = {}  # why a user's instruction is used in neither direction


class KernelTable(BaseModel):
    rows: list[KernelRow]


class KernelTableRequest(Settings):
    """The elements and ciphers of a table. Unlike a query, it can hold an element's definition."""

    elements: Annotated[list[ElementSpec], at_most(8)] = Field(min_length=1)
    ciphers: Annotated[list[str], at_most(64)] = Field(
        [], description="By default, all that the elements run."
    )


class HandshakeRow(BaseModel):
    """An element's public-key kernels, and the handshakes that they add up to."""

    element: str
    rsa2048_cycles: int
    x25519_cycles: int
    handshake_us: float
    resumed_handshake_us: float
    code_bytes: int  # of both kernels
    data_bytes: int
    notes: list[str]


class HandshakeTable(BaseModel):
    rows: list[HandshakeRow]


_Hex = Annotated[str, Field(max_length=1024, pattern=r"^([0-9a-fA-F]{2})*$")]


class PublicKeyRequest(Settings):
    """A public-key kernel to run, as `cmsim kernel run` takes it."""

    algorithm: Annotated[Literal["rsa2048", "x25519"], AnyCase]
    element: ElementSpec = "cm-4wc"
    input: _Hex
    key: _Hex | None = None


class PublicKeyOutput(BaseModel):
    output: str  # in hexadecimal
    cycles: int


class Dependence(BaseModel):
    """A wait of one instruction of the round loop for another. Each is given as (bundle, slot)."""

    source: tuple[int, int]
    target: tuple[int, int]
    cycles: int
    carried: bool  # the target is in the next pass through the loop
    critical: bool = False


class KernelView(BaseModel):
    """One kernel in detail: its code, its round loop's dependences and its pipeline."""

    row: KernelRow
    mode: str
    decrypt: bool
    unrolled: bool
    assembly: str
    bundles: list[list[str]]
    round_loops: list[tuple[int, int]]  # first and last bundle
    dependences: list[Dependence]  # of the first round loop
    critical_cycles: float  # a pass through that loop, along its longest cycle of dependences
    pipeline: list[tuple[int | None, ...]]  # on one block: the bundle in each stage, cycle by cycle
    mispredictions: list[int]  # cycles, from 0


class OptimizationRequest(Settings):
    """A cipher to optimize for an element, on a server."""

    cipher: str
    element: ElementSpec = "cm-4wc"
    time_limit: Annotated[TraceSpan, Field(description="For the solver; at most 10 minutes.")] = "60s"

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        cipher_name(self.cipher)
        if parse_time(self.time_limit) > 600 * SECOND:
            raise InputError("time_limit: a server allows at most 10 minutes")
        return self


class Optimization(BaseModel):
    """The best kernels that the optimizer found."""

    row: KernelRow
    assembly: str
    cut_short: bool  # by the time limit, so more time may do better
