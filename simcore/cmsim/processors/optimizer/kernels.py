"""Tries ways to lay out a kernel's loops, and keeps the fastest that fits instruction memory."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cmsim.processors.ciphers.cipher import Cipher
from cmsim.processors.ciphers.graph import MOST_COMPACT, Graph
from cmsim.processors.compiler import RegisterError, finish
from cmsim.processors.isa.listing import Variant
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Program
from cmsim.processors.isa.rules import code_bytes, with_room_for
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.kernels.verification import check_against_graph, measure, packet_blocks
from cmsim.processors.optimizer.model import Limits
from cmsim.processors.optimizer.pipelining import Pipelining, Question, Shape
from cmsim.processors.optimizer.problem import Schedule
from cmsim.processors.optimizer.search import Solver

_MOST_STAGES = 3
_MOST_OPERATIONS = 76  # in a trip of several copies; the solver gets nowhere on more
_REGISTER_LIMITS = (None, 20, 16, 13, 10, 7)  # for a loop's own values, tried until the whole kernel fits
_WORTH_COMPACTING = 1.03  # the best that fits is this much slower than the best


class Candidate(NamedTuple):
    program: Program
    cycles: int  # of a packet
    size: int

    @property
    def slack(self) -> int:
        """Cycles by which its round loops exceed their bounds."""
        return sum(len(self.program.body_of(it)) - (it.bound or 0) for it in self.program.round_loops)


def optimize(
    cipher: Cipher, machine: Machine, variants: Sequence[Variant], solver: Solver
) -> dict[Variant, Program]:
    """An unrolled kernel comes with the first variant, and with any other for which it fits and wins."""
    programs = {}
    for variant in variants:
        solver.ration(
            0.6 if variant == variants[0] and variants[1:] else 1
        )  # the rest reuse much of its work
        search = _Search(cipher, machine, variant, solver)
        looped, unrolled = search.looped(), search.unrolled()
        programs[variant] = looped.program
        if unrolled and (variant == variants[0] or search.rank(unrolled) < search.rank(looped)):
            programs[variant._replace(unrolled=True)] = unrolled.program
    for variant, program in programs.items():
        check_against_graph(cipher, variant, program, with_room_for(program, machine))
    return programs


class _Search:
    def __init__(self, cipher: Cipher, machine: Machine, variant: Variant, solver: Solver) -> None:
        self._cipher, self._machine, self._variant, self._solver = cipher, machine, variant, solver
        self._tried: list[Shape] = []  # on the cipher's fastest form
        self._operations = 0  # in the largest round loop of the last candidate

    def rank(self, it: Candidate) -> tuple[int, ...]:
        """Of kernels that do not fit, the smallest is best."""
        return max(it.size, self._machine.instruction_memory), it.cycles, it.slack, it.size

    def looped(self) -> Candidate:
        candidates: list[Candidate] = []
        for compact in range(MOST_COMPACT + 1):
            graph = self._graph(compact)
            listed = self._listed(graph)
            if any(listed.program.bundles == it.program.bundles for it in candidates):
                continue  # the cipher has no such form
            these = [listed, *self._pipelined(graph)]
            candidates += these
            best = min(candidates, key=self.rank)
            fits = best.size <= self._machine.instruction_memory
            if fits and best.cycles <= _WORTH_COMPACTING * min(it.cycles for it in these):
                break
        return best

    def unrolled(self) -> Candidate | None:
        found = [self._build(self._graph(0), shape._replace(unrolled=True)) for shape in self._tried]
        return min(
            (it for it in found if it and not it.program.round_loops), key=self._rank_unrolled, default=None
        )

    def _rank_unrolled(self, it: Candidate) -> tuple[bool, int]:
        return it.size > self._machine.instruction_memory, it.cycles

    def _graph(self, compact: int) -> Graph:
        return self._cipher.graph(self._variant.mode, self._variant.decrypt, compact)

    def _listed(self, graph: Graph) -> Candidate:
        """The list scheduler's kernel, with bounds. It is the result if the solver has no time for more."""

        def only_bound(question: Question) -> tuple[None, int]:
            return None, self._solver.lower_bound(question.free, self._machine) if question.rounds else 0

        return self._candidate(finish(Pipelining(graph, self._machine, Shape(), only_bound), self._machine))

    def _pipelined(self, graph: Graph) -> Iterator[Candidate]:
        for copies in (1, 2):
            if copies * self._operations > _MOST_OPERATIONS and copies > 1:
                return
            last = None
            for stages in range(1, _MOST_STAGES + 1):
                if found := self._build(graph, Shape(copies, stages)):
                    yield found
                    if last and found.slack >= last.slack:
                        break
                    self._tried += [] if graph.compact else [Shape(copies, stages)]
                    if not found.slack:
                        break
                    last = found

    def _build(self, graph: Graph, shape: Shape) -> Candidate | None:
        def scheduler(question: Question) -> tuple[Schedule | None, int]:
            bound = self._solver.lower_bound(question.free, self._machine)
            if question.rounds:
                sizes.append(sum(max(1, len(node.sources) - 1) for node in question.free.nodes))
            return self._solver.schedule(
                question.problem, self._machine, bound, Limits(question.stages, registers)
            ), bound

        for registers in _REGISTER_LIMITS:  # noqa: B007 (the scheduler reads it)
            sizes: list[int] = []
            with suppress(RegisterError):
                program = finish(Pipelining(graph, self._machine, shape, scheduler), self._machine)
                self._operations = max(sizes, default=_MOST_OPERATIONS) // shape.copies
                return self._candidate(program)
        return None

    def _candidate(self, program: Program) -> Candidate:
        processor, block = Processor(program, with_room_for(program, self._machine)), self._cipher.block_bytes
        return Candidate(
            program,
            int(measure(processor, block).of(packet_blocks(block))),
            code_bytes(program, self._machine),
        )
