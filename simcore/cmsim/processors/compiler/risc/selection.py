"""From a graph to blocks of instructions. Round loops are unrolled, as in the papers' code."""

from collections.abc import Iterator, Sequence

from cmsim.processors.ciphers.graph import Graph, Loop, Region, Value, indices
from cmsim.processors.compiler.risc.arithmetic import Arithmetic
from cmsim.processors.compiler.risc.emitter import ones
from cmsim.processors.compiler.risc.memory import Memory
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import LENGTH_REGISTER, SBOX_BYTES, Operand, Reg
from cmsim.processors.isa.rules import ProgramError

_MOST_UNROLLED, _SHORT_LOOP = 64, 2  # trips: of a round loop, and of any other
_ROLES = {
    **dict.fromkeys(("add", "sub"), "arithmetic"),
    **dict.fromkeys(("xor", "and", "resize"), "logic"),
    **dict.fromkeys(("mul", "mulmod"), "multiply"),
    **dict.fromkeys(("rol", "ror"), "rotate"),
    **dict.fromkeys(("load", "store"), "memory"),
    **dict.fromkeys(("sbox", "sbox_store", "native", "hold"), "substitution"),
    **dict.fromkeys(("permute", "join"), "permutation"),
}


def _stored(nodes: Sequence[Value | Loop]) -> Iterator[Region]:
    for node in nodes:
        if isinstance(node, Loop):
            yield from _stored(node.body)
        elif node.op in ("store", "sbox_store"):
            yield node.detail[0]


def _indexing_byte(load: Value) -> tuple[Value, int] | None:
    """The word and its byte, if this load is an S-box lookup written out."""
    index, (region, offset) = load.args[0], load.detail
    if load.bits == 32 and index.op == "and" and index.args[1].detail == 0x3FC and index.args[0].op == "rol":
        word, turn = index.args[0].args
        if turn.op == "const" and turn.detail % 8 == 2 and region.data and offset % SBOX_BYTES == 0:
            return word, (2 - turn.detail) // 8 % 4
    return None


class Selection:
    def __init__(self, graph: Graph, machine: Machine, setup: bool) -> None:
        self.code = Arithmetic(machine)
        self.carries: dict[int, dict[Reg, Operand]] = {}  # simultaneous copies, before each block's branch
        self._memory = Memory(self.code, set(_stored(graph.body)), setup)
        self._graph, self._setup = graph, setup
        self._held: dict[Value, Operand] = {graph.length: Reg(LENGTH_REGISTER)}
        self._words: dict[Value, list[Operand]] = {}  # of a value too wide for a register
        self._select(graph.body)
        if setup:
            self._memory.publish()

    def _operand(self, value: Value) -> Operand:
        if value in self._words:
            raise ProgramError(f"{self.code.machine.name} can only permute a {value.bits}-bit value")
        return int(value.detail) if value.op == "const" else self._held[value]

    def _select(self, nodes: Sequence[Value | Loop]) -> None:
        for node in nodes:
            if isinstance(node, Loop):
                self._loop(node)
                continue
            self.code.role = self._graph.roles.get(node) or _ROLES[node.op]
            word = self.code.machine.register_bits
            if node.bits > word and node.op == "load":
                (region, offset), index = node.detail, self._operand(node.args[0])
                self._words[node] = [
                    self._memory.load(region, index, offset + at // 8, word)
                    for at in range(0, node.bits, word)
                ]
            elif node.bits > word:
                raise ProgramError(f"{self.code.machine.name} has no {node.bits}-bit {node.op}")
            else:
                self._held[node] = self._value(node)

    def _value(self, node: Value) -> Operand:
        code, bits = self.code, node.bits
        if node.op == "permute":
            words = self._words.get(node.args[0]) or [self._operand(node.args[0])]
            return code.permuted(words, code.machine.register_bits, node.detail)
        match node.op, [self._operand(arg) for arg in node.args]:
            case "xor", [a, b]:
                return code.xor(a, b)
            case "and", [a, b]:
                return code.both(a, b)
            case "add", [a, b]:
                return code.add(a, b, bits)
            case "sub", [a, b]:
                return code.subtract(a, b, bits)
            case "mul", [a, b]:
                return code.multiply(a, b, bits)
            case "mulmod", [a, b]:
                return code.mulmod(a, b)
            case "resize", [a]:
                return code.masked(a, ones(bits))
            case "join", [low, high]:
                return code.either(low, code.shifted(high, -node.args[0].bits, bits))
            case "rol" | "ror", [a, int(amount)]:
                return code.rotated(a, amount if node.op == "ror" else -amount, bits)
            case "rol" | "ror", [a, Reg() as amount]:
                if bits not in (32, 64) and not self._setup:
                    raise ProgramError(f"{code.machine.name} has no {bits}-bit {node.op}")
                code.role = "variable rotate"
                return code.rotated_by(Op[node.op.upper()], a, amount, bits)
            case "native", args:
                op, fields = node.detail
                return code.emit(op, *args, possible=ones(bits), **fields)
            case _, args:
                return self._access(node, args)

    def _access(self, node: Value, args: list[Operand]) -> Operand:
        memory, (region, place) = self._memory, node.detail
        if node.op in ("load", "store") and node.args[0].op in ("and", "resize", "add", "carried"):
            self.code.role = "memory" if region.name == "message" else "substitution"
        if node.op == "sbox":
            return memory.lookup(region, 0, args[0], place)
        if node.op == "load" and (found := _indexing_byte(node)):
            return memory.lookup(region, place, self._operand(found[0]), found[1])
        if node.op == "load":
            return memory.load(region, args[0], place, node.bits)
        if node.op == "store":
            wider = node.args[1].args[0] if node.args[1].op == "resize" else node.args[1]  # a store truncates
            memory.store(region, args[0], place, self._operand(wider), node.bits)
        elif node.op == "hold":
            memory.hold(region, place)
        else:
            memory.replace_entry(region, *args)
        return 0

    def _loop(self, loop: Loop) -> None:
        code, stop = self.code, self._operand(loop.stop)
        state = [self._operand(value) for value in loop.initial]
        trips = indices(loop.start, stop, loop.step) if isinstance(stop, int) else None
        if trips and len(trips) <= (_MOST_UNROLLED if loop.rounds else _SHORT_LOOP):
            for number in trips:
                self._held.update(zip((loop.index, *loop.carried), (number % 2**32, *state), strict=True))
                self._select(loop.body)
                state = [self._operand(value) for value in loop.following]
            self._held.update(zip(loop.results, state, strict=True))
            return
        index, *carried = (code.variable(ones(value.bits)) for value in (loop.index, *loop.carried))
        self._copy(dict(zip((index, *carried), (loop.start % 2**32, *state), strict=True)))
        self._held.update(zip((loop.index, *loop.carried), (index, *carried), strict=True))
        self._memory.pointers.add(index)
        with code.loop_body() as top:
            self._select(loop.body)
            self._copy(dict(zip(carried, map(self._operand, loop.following), strict=True)))
            code.role = "arithmetic"
            code.append(
                Op.ADD if loop.step > 0 else Op.SUB, index, index, abs(loop.step), bits=code.width(32)
            )
            code.role = "branch"
            code.append(Op.BNE, None, index, stop, immediate=top)
        self._held.update(zip(loop.results, carried, strict=True))

    def _copy(self, copies: dict[Reg, Operand]) -> None:
        self.carries[len(self.code.blocks) - 1] = {
            dest: source and self.code.register(source) for dest, source in copies.items() if source != dest
        }
