"""Random graphs, and machines to compile them for."""

import operator
import os
import random
from dataclasses import replace

from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region
from cmsim.processors.ciphers.host import evaluate
from cmsim.processors.compiler import compile_graph
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.timing.vliw import execute

ROOMY = Machine("roomy", registers=128, instruction_memory=1 << 16)
EVERY_PAIR = frozenset((a, b) for a in (OpClass.TINY, OpClass.SHORT) for b in (OpClass.TINY, OpClass.SHORT))
TABLES = [
    *(replace(ROOMY, width=width) for width in range(1, 9)),
    replace(ROOMY, pairs=frozenset()),
    replace(ROOMY, pairs=EVERY_PAIR, width=6, multipliers=1, multiply_latency=5),
    replace(ROOMY, pairs=frozenset(), width=8, multiply_latency=1),
    replace(ROOMY, half_bypass=True),
    replace(ROOMY, width=3, half_bypass=True, load_latency=2),
]
SCRATCH = Region("scratch", 32)
OUT = Region("out", 1024)
BOXES = [Region(f"box{n}", 1024, random.Random(n).randbytes(1024)) for n in range(4)]
WIDTHS = (32, 32, 32, 8, 16, 5)
GRAPHS = int(os.environ.get("CMSIM_TEST_GRAPHS", "100"))


class RandomGraph:
    """A random `graph` that stores values in OUT. Scratch memory is small, so that accesses often meet."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.graph = Graph()
        self.outputs = 0
        values = [self.graph.length, *self.graph.load_words(SCRATCH, None, 0, 3)]
        self.statements(values, [], 0)
        for value in self.random.sample(values, 4):
            self.observe(value)

    def observe(self, value):
        self.graph.store(OUT, None, self.outputs % OUT.size, value.resize(32))
        self.outputs += 4

    def pick(self, values, bits=None):
        """A constant or one of the values, most often a recent one."""
        if self.random.random() < 0.15:
            number = self.random.choice((0, 1, 31, 32, 0x7FFF, 0x8000, -1, self.random.getrandbits(32)))
            return self.graph.constant(number, bits or 32)
        value = self.random.choice(values[-4:] if self.random.random() < 0.6 else values)
        return value if bits in (None, value.bits) else value.resize(bits)

    def place(self, values, bases):
        """A region and an index for an access. `bases` are the indices used so far."""
        if self.random.random() < 0.3:
            bases.append(self.pick(values) & 15)
        return self.random.choice((SCRATCH, SCRATCH, MESSAGE)), self.random.choice([None, *bases[-3:]])

    def statements(self, values, bases, depth):
        choice = self.random.choice
        graph = self.graph
        for _ in range(self.random.randint(0 if depth else 3, 9)):
            kind = choice(("binary",) * 4 + ("rotate", "resize", "sbox", "load", "store", "store", "loops"))
            if kind == "binary":
                value = self.pick(values)
                operation = choice((operator.xor, operator.and_, operator.add, operator.sub, operator.mul))
                values.append(operation(value, self.pick(values, value.bits)))
            elif kind == "rotate":
                value = self.pick(values, 32)
                values.append(choice((value.rol, value.ror))(choice((self.pick(values), 7, 40))))
            elif kind == "resize":
                values.append(self.pick(values).resize(choice(WIDTHS)))
            elif kind == "sbox":
                values.append(graph.sbox(choice(BOXES), self.pick(values), choice(range(4))))
            elif kind == "load":
                values.append(graph.load(*self.place(values, bases), choice(range(6)), choice((8, 32))))
                self.observe(values[-1])
            elif kind == "store":
                graph.store(*self.place(values, bases), choice(range(6)), self.pick(values, choice((8, 32))))
            elif depth < 2:
                self.loops(values, bases, depth)

    def loops(self, values, bases, depth):
        """Consecutive loops, of which the later may go on from the earlier one's index and results."""
        choice = self.random.choice
        start = self.random.choice((0, 3, 8))
        results = []

        def body(index, carried):
            inner = [*values, index, *carried]
            self.statements(inner, [*bases, index], depth + 1)
            following = self.random.sample(carried, len(carried))
            return [
                new if new.bits == old.bits and choice((True, False)) else self.pick(inner, old.bits)
                for old, new in zip(carried, following, strict=True)
            ]

        for _ in range(choice((1, 1, 2, 3))):
            distance = choice((1, 2)) * (1 if start < 8 else -1)
            stop = start + distance * choice((1, 2, 3))
            if distance > 0 and choice(range(4)) == 0:
                span = (start, (self.pick(values, 32) & 3) + (start + 1), 1)
            else:
                span = (start, stop, distance)
            kept = [result for result in results if choice((True, True, False))]
            initial = kept + [self.pick(values) for _ in range(choice(range(5 - len(kept))))]
            values += [result for result in results if choice(range(3)) == 0]
            results = self.graph.loop(span, initial, body, rounds=1)
            start = choice((stop, stop, 0))
        values += results
        for result in results:
            self.observe(result)


def run(graph, machine, contents, compiler=compile_graph):
    """Every region's contents, after the graph is compiled and executed."""
    processor = Processor(compiler(graph, machine), machine)
    processor.load(contents)
    message = execute(processor, contents.get("message", b"")).output
    return processor.context() | {"message": message}


def assert_like_the_host(graph, machine, contents, compiler=compile_graph):
    expected = {"message": b""} | contents | evaluate(graph, contents)
    found = run(graph, machine, contents, compiler)
    assert found == {name: expected[name] for name in found}
