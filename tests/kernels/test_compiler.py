import os
import random
from dataclasses import replace

import pytest

from cmsim.ciphers.graph import MESSAGE, Graph, Region
from cmsim.ciphers.host import evaluate
from cmsim.compiler import compile_graph
from cmsim.elements.kernels import execute
from cmsim.isa.machines import MACHINES, Machine
from cmsim.isa.operations import OpClass
from cmsim.isa.rules import ProgramError
from cmsim.isa.simulator import Processor

ROOMY = Machine("roomy", registers=128, instruction_memory=1 << 16)
EVERY_PAIR = frozenset((a, b) for a in (OpClass.TINY, OpClass.SHORT) for b in (OpClass.TINY, OpClass.SHORT))
TABLES = [
    *(replace(ROOMY, width=width) for width in range(1, 9)),
    replace(ROOMY, pairs=frozenset()),
    replace(ROOMY, pairs=EVERY_PAIR, width=6, multipliers=1, multiply_latency=5),
    replace(ROOMY, pairs=frozenset(), width=8, multiply_latency=1),
]
SCRATCH, OUT = Region("scratch", 32), Region("out", 1024)
BOXES = [Region(f"box{n}", 1024, random.Random(n).randbytes(1024)) for n in range(4)]
WIDTHS = (32, 32, 32, 8, 16, 5)
GRAPHS = int(os.environ.get("CMSIM_TEST_GRAPHS", "100"))


class RandomGraph:
    """Scratch memory is small, so that loads and stores often meet."""

    def __init__(self, seed):
        self.random, self.graph, self.outputs = random.Random(seed), Graph(), 0
        values = [self.graph.length, *self.graph.load_words(SCRATCH, None, 0, 3)]
        self.statements(values, [], 0)
        for value in self.random.sample(values, 4):
            self.observe(value)

    def observe(self, value):
        self.graph.store(OUT, None, self.outputs % OUT.size, value.resize(32))
        self.outputs += 4

    def pick(self, values, bits=None):
        if self.random.random() < 0.15:
            number = self.random.choice((0, 1, 31, 32, 0x7FFF, 0x8000, -1, self.random.getrandbits(32)))
            return self.graph.constant(number, bits or 32)
        value = self.random.choice(values[-4:] if self.random.random() < 0.6 else values)
        return value if bits in (None, value.bits) else value.resize(bits)

    def place(self, values, bases):
        if self.random.random() < 0.3:
            bases.append(self.pick(values) & 15)
        return self.random.choice((SCRATCH, SCRATCH, MESSAGE)), self.random.choice([None, *bases[-3:]])

    def statements(self, values, bases, depth):
        choice, graph = self.random.choice, self.graph
        for _ in range(self.random.randint(0 if depth else 3, 9)):
            kind = choice(("binary",) * 4 + ("rotate", "resize", "sbox", "load", "store", "store", "loops"))
            if kind == "binary":
                a = self.pick(values)
                operation = choice((a.__xor__, a.__and__, a.__add__, a.__sub__, a.__mul__))
                values.append(operation(self.pick(values, a.bits)))
            elif kind == "rotate":
                a = self.pick(values, 32)
                values.append(choice((a.rol, a.ror))(choice((self.pick(values), 7, 40))))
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
        choice, start, results = self.random.choice, self.random.choice((0, 3, 8)), []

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
            results, start = self.graph.loop(span, initial, body), choice((stop, stop, 0))
        values += results
        for result in results:
            self.observe(result)


def run(graph, machine, contents):
    processor = Processor(compile_graph(graph, machine), machine)
    processor.load(contents)
    message = execute(processor, contents.get("message", b"")).output
    return processor.context() | {"message": message}


def assert_like_the_host(graph, machine, contents):
    expected, found = {"message": b""} | contents | evaluate(graph, contents), run(graph, machine, contents)
    assert found == {name: expected[name] for name in found}


@pytest.mark.parametrize("seed", range(GRAPHS))
def test_a_random_graph_computes_what_the_host_does(seed):
    graph, source = RandomGraph(seed).graph, random.Random(seed)
    contents = {"scratch": source.randbytes(32), "message": source.randbytes(32)}
    for machine in source.sample(TABLES, 2):
        assert_like_the_host(graph, machine, contents)


def words(data, count):
    return [int.from_bytes(data[4 * at : 4 * at + 4], "little") for at in range(count)]


@pytest.mark.parametrize("machine", TABLES)
def test_carried_values_change_all_at_once(machine):
    graph = Graph()
    first = [graph.constant(number) for number in (0, 1, 100, 200, 300)]
    last = graph.loop((0, 10, 1), first, lambda _, v: [v[1], v[0] + v[1], v[3], v[4], v[2]])
    graph.store_words(OUT, None, 0, last)
    # Fibonacci numbers 10 and 11, and three values rotated ten times.
    assert words(run(graph, machine, {})["out"], 5) == [55, 89, 200, 300, 100]
    assert words(evaluate(graph, {})["out"], 5) == [55, 89, 200, 300, 100]


def test_a_result_survives_the_next_loop_that_starts_from_it():
    graph = Graph()
    (total,) = graph.loop((0, 4, 1), [graph.constant(0)], lambda at, v: [v[0] + at])
    (more,) = graph.loop((4, 6, 1), [total], lambda at, v: [v[0] + at])
    graph.store_words(OUT, None, 0, [total, more])
    assert words(run(graph, ROOMY, {})["out"], 2) == [6, 15]


@pytest.mark.parametrize("machine", TABLES[:4])
def test_a_loop_counts_down_through_zero(machine):
    graph = Graph()
    graph.loop((8, -4, -4), [], lambda at, _: graph.store(OUT, at, 0, at + 1) or [])
    assert words(evaluate(graph, {})["out"], 4) == [1, 5, 9, 0]
    assert words(run(graph, machine, {})["out"], 4) == [1, 5, 9, 0]


@pytest.mark.parametrize("bits", [64, 128])
def test_narrow_values_and_indices_wrap_in_wide_registers(bits):
    graph = Graph()

    def body(at, carried):
        graph.store(OUT, at, 0, carried[0].resize(8))
        return [carried[0] * 0x10001 - 3]

    (last,) = graph.loop((2, -1, -1), [graph.constant(1)], body)
    graph.store(OUT, None, 16, last.resize(bits).ror(9) * (2**bits - 5))
    assert_like_the_host(graph, replace(ROOMY, register_bits=bits), {})


def test_a_short_table_fills_the_start_of_its_cache():
    graph = Graph()
    graph.store(OUT, None, 0, graph.sbox(Region.table("short", [10, 20, 30]), graph.constant(0x200), 1))
    assert words(run(graph, ROOMY, {})["out"], 1) == [30]


def test_few_registers_get_a_longer_schedule_and_the_same_answer():
    graph = Graph()
    for at in range(0, 32, 4):
        graph.store(OUT, None, at, graph.load(SCRATCH, None, at) * 3)
    narrow = replace(ROOMY, width=1)
    tight = replace(narrow, registers=4)
    assert len(compile_graph(graph, tight).bundles) > len(compile_graph(graph, narrow).bundles)
    assert_like_the_host(graph, tight, {"scratch": bytes(range(32))})


@pytest.mark.parametrize(("pairs", "bundles"), [(ROOMY.pairs, 3), (frozenset(), 4)])
def test_combining_saves_a_cycle(pairs, bundles):
    graph = Graph()
    a, b, c = graph.load_words(SCRATCH, None, 0, 3)
    graph.store(OUT, None, 0, c ^ (a + b))
    assert len(compile_graph(graph, replace(ROOMY, pairs=pairs)).bundles) == bundles


def forty_live_words(graph):
    graph.store_words(OUT, None, 0, graph.loop((0, 2, 1), graph.load_words(OUT, None, 0, 40), lambda _, v: v))


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda g: g.length.resize(8).rol(1), "no 8-bit rol"),
        (lambda g: g.length.permute([1, 0]), "no 32-bit permute"),
        (lambda g: g.constant(2**40, 64) ^ 1, "no 64-bit"),
        (lambda g: g.load(Region("big", 5000)), "'big' does not fit the data memory"),
        (lambda g: g.sbox(Region("big", 2048), g.length, 0), "'big' does not fit an S-box cache"),
        (lambda g: [g.sbox(Region(name, 1024), g.length, 0) for name in "abcde"], "cache left for 'e'"),
        (forty_live_words, r"needs 4\d registers, and cm-4wc has 32"),
    ],
)
def test_what_a_machine_cannot_run_is_refused(build, message):
    graph = Graph()
    build(graph)
    with pytest.raises(ProgramError, match=message):
        compile_graph(graph, MACHINES["cm-4wc"])


@pytest.mark.parametrize("span", [(0, 0, 1), (0, 5, 2), (4, 0, 1), (0, 4, 0)])
def test_a_loop_must_reach_its_stop(span):
    with pytest.raises(ValueError, match="does not reach"):
        Graph().loop(span, [], lambda _, carried: carried)


@pytest.mark.parametrize("size", [0, 6])
def test_the_host_refuses_a_loop_that_a_machine_would_run_past(size):
    graph = Graph()
    graph.loop((0, graph.length, 4), [], lambda _, carried: carried)
    with pytest.raises(ValueError, match="does not reach"):
        evaluate(graph, {"message": bytes(size)})


@pytest.mark.parametrize("machine", TABLES)
def test_accesses_through_different_registers_keep_their_order(machine):
    graph = Graph()
    eight = graph.length * 1  # late, so that the plain accesses could overtake those that use it
    before = graph.load(SCRATCH, eight, 4)
    graph.store(SCRATCH, None, 12, graph.constant(5))
    graph.store(SCRATCH, eight, 0, graph.constant(7))
    graph.store_words(OUT, None, 0, [before, graph.load(SCRATCH, None, 8)])
    assert words(run(graph, machine, {"message": bytes(8)})["out"], 2) == [0, 7]
