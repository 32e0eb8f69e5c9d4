"""A routine, and the passes that follow its selection: tidying, ordering and registers."""

from typing import NamedTuple

from cmsim.processors.compiler.blocks import block_starts, linked
from cmsim.processors.compiler.risc.allocation import allocate
from cmsim.processors.compiler.risc.emitter import Emitter
from cmsim.processors.compiler.risc.ordering import in_order
from cmsim.processors.compiler.risc.tidying import tidied
from cmsim.processors.isa.program import Instruction, Operand, Reg


class Routine(NamedTuple):
    """Code on unlimited registers, of which only LENGTH_REGISTER has a value when it starts."""

    blocks: list[list[Instruction]]
    carries: dict[int, dict[Reg, Operand]]  # simultaneous copies, before each block's branch


def finished(routine: Routine, emitter: Emitter, address: int = 0) -> list[Instruction]:
    """The routine on real registers, ready to run with its first instruction at `address`."""
    blocks = tidied(routine.blocks, routine.carries, emitter.machine)
    blocks = [in_order(block) for block in blocks]
    stack_name = f"stack_{address}" if address else "stack"
    blocks = allocate(blocks, emitter.constants, emitter.layout, emitter.machine, stack_name)
    starts = [address + start for start in block_starts(blocks)]
    return [linked(instruction, starts) for block in blocks for instruction in block]
