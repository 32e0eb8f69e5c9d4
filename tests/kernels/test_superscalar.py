"""Each mechanism of the core's timing, by hand.

An instruction is fetched in cycle 0, dispatched in 1, and issues in 2; so one that takes a cycle ends at 3.
"""

import random

import cachesim
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cmsim.elements.files import parse_element
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import Instruction, Program, Reg
from cmsim.processors.isa.risc import INSTRUCTION_SETS
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.kernels.core_kernels import session
from cmsim.processors.timing.cores import BOTTLENECKS, PRESETS, dataflow
from cmsim.processors.timing.superscalar import CoreModel
from cmsim.published import thesis
from cmsim_traces.errors import InputError

IDEAL = PRESETS["df"].changed(sbox_caches=0, address_generation=False)  # loads take 2 cycles, multiplies 4
EXTENDED = INSTRUCTION_SETS["alpha-ext"]


def op(name, dest, *sources, **fields):
    registers = tuple(Reg(int(it[1:])) if isinstance(it, str) else it for it in sources)
    return Instruction(Op[name.upper()], dest and Reg(dest), registers, **fields)


def load(address, dest=1, base=0):
    return op("ld", dest, base, immediate=address)


def model(code, **changes):
    return CoreModel(Processor(Program(tuple((it,) for it in code)), EXTENDED), IDEAL.changed(**changes))


def cycles(code, **changes):
    return model(code, **changes).run(b"").cycles


INDEPENDENT = [op("add", 1 + at, "r20", 1) for at in range(8)]
MULTIPLY = op("mul", 9, "r20", "r20")
SLOW_STORE = [MULTIPLY, op("st", None, "r9", "r20", immediate=64)]  # its address is known at 6
LOOKUP = op("sbox_at", 1, "r1", 0)


@pytest.mark.parametrize(
    ("code", "changes", "expected"),
    [
        (INDEPENDENT, {}, 3),
        ([op("add", 1, "r1", 1)] * 8, {}, 2 + 8),
        (INDEPENDENT, {"alus": 2}, 2 + 4),
        (INDEPENDENT, {"issue_width": 4}, 2 + 2),
        (INDEPENDENT, {"fetch_width": 1}, 2 + 8),
        (INDEPENDENT, {"fetch_queue": 2}, 2 + 4),  # two enter it in each cycle that two leave
        (INDEPENDENT, {"window": 2}, 1 + 4 * 2),  # a pair stays from dispatch to commit
        ([MULTIPLY, op("mul", 9, "r9", "r9")], {"multiply_latency": 7}, 2 + 14),
        ([MULTIPLY] * 3, {"multipliers": 1}, 2 + 2 + 4),
        ([op("rol", 1 + at, "r20", 3) for at in range(4)], {"rotators": 2}, 2 + 2),
        ([MULTIPLY, op("add", 2, "r9", 1), MULTIPLY], {}, 2 + 4 + 1),
        ([MULTIPLY, op("add", 2, "r9", 1), MULTIPLY], {"in_order": True}, 2 + 4 + 4),
        ([op("srl", 1, "r1", 13)], {"shift_bits": 4}, 2 + 4),
        ([load(0)] * 4, {"memory_ports": 2}, 2 + 1 + 2),
        ([load(0)] * 4, {"load_store_queue": 2}, 1 + 2 * 3),
        ([load(0)], {"address_generation": True}, 2 + 1 + 2),
        ([*SLOW_STORE, load(0)], {}, 6 + 1),
        ([*SLOW_STORE, load(0)], {"loads_wait": True}, 6 + 2),
        ([*SLOW_STORE, load(64)], {}, 6 + 1 + 2),  # it needs what was stored
        ([LOOKUP] * 3, {}, 2 + 3 * 2),
        ([LOOKUP] * 3, {"sbox_caches": 4}, 2 + 3),
        ([op("sbox_at", 1, "r20", 0)] * 3, {"sbox_caches": 4, "sbox_ports": 1}, 2 + 3),
        ([op("sbox_at", 1, "r1", 0, immediate=1)] * 3, {"sbox_caches": 4}, 2 + 3 * 2),  # aliased
        ([op("beq", None, "r1", 0, immediate=1), INDEPENDENT[0]], {"fetch_blocks": 1}, 1 + 3),
        ([op("beq", None, "r1", 0, immediate=1), INDEPENDENT[0]], {"predictor": "not-taken"}, 3 + 8 + 1),
    ],
)
def test_cycles(code, changes, expected):
    assert cycles(code, **changes) == expected


@pytest.mark.parametrize(
    ("predictor", "wrong"),
    # The inner branch goes taken, taken, not taken. Only history can learn that.
    [("perfect", 0), ("taken", 50 + 1), ("not-taken", 100 + 49), ("bimodal", 50 + 1), ("two-level", 1)],
)
def test_predictors(predictor, wrong):
    code = [
        op("li", 1, immediate=0),
        op("li", 2, immediate=0),
        op("add", 2, "r2", 1),
        op("bne", None, "r2", 3, immediate=2),
        op("add", 1, "r1", 1),
        op("bne", None, "r1", 50, immediate=1),
    ]
    core = model(code, predictor=predictor)
    for _ in range(3):
        run = core.run(b"")
    assert (run.branches, run.taken, run.branches - run.predicted) == (200, 149, wrong)


def test_misses_cost_their_latencies():
    def cold(*code, **changes):
        return cycles(code, **{"perfect_memory": False, "prefetch": False} | changes)

    fetch = 30 + 120  # a TLB miss, and then memory
    first = fetch + 2 + 30 + 120 + 2
    assert cold(INDEPENDENT[0]) == fetch + 3
    assert cold(load(0)) == first
    assert cold(load(0), load(8, base="r1")) == first + 2
    assert cold(load(0), load(32, base="r1")) == first + 120 + 2
    assert cold(load(0), load(32, base="r1"), l2={"line": "64B"}) == first + 12 + 2
    assert cold(load(0), load(8192, base="r1")) == first + 30 + 120 + 2
    assert cold(load(0), load(32)) == first + 10  # they overlap, but for the bus
    assert cold(load(0), load(32, base="r1"), prefetch=True) == first + 10


def test_a_lookup_sees_a_store_only_if_it_is_aliased_or_synchronized():
    store = [op("li", 2, immediate=7), op("st", None, 0, "r2")]
    lookups = [op("sbox_at", 3, "r20", 0), op("sbox_at", 4, "r20", 0, immediate=1)]
    code = [LOOKUP, *store, *lookups, op("sboxsync", None), op("sbox_at", 5, "r20", 0)]
    processor = Processor(Program(tuple((it,) for it in code)), EXTENDED)
    list(processor.execute(b""))
    assert processor.registers[3:6, 0].tolist() == [0, 7, 7]


@settings(max_examples=25)
@given(
    st.sampled_from([1, 2, 4, 8]),
    st.sampled_from([8, 32, 64]),
    st.sampled_from(["lru", "fifo"]),
    st.integers(0, 99),
)
def test_caches_agree_with_pycachesim(ways, line, policy, seed):
    source = random.Random(seed)
    addresses = [8 * int(source.triangular(0, 3000, 0)) for _ in range(1500)]
    shape = {"line": f"{line}B", "ways": ways, "replacement": policy}
    changes = {
        "l1d": shape | {"size": "1KiB"},
        "l2": shape | {"size": "8KiB"},
        "l1i": {"size": "64KiB", "line": "8KiB"},
    }
    core = model(list(map(load, addresses)), perfect_memory=False, prefetch=False, **changes)
    run = core.run(b"")

    second = cachesim.Cache("L2", 8192 // line // ways, ways, line, policy.upper())
    first = cachesim.Cache("L1", 1024 // line // ways, ways, line, policy.upper(), load_from=second)
    second.backend.iterload([1 << 30])  # the program's one line
    first.backend.iterload(addresses)
    assert run.misses["l1i"] == 1
    assert (run.misses["l1d"], run.misses["l2"]) == (first.backend.MISS_count, second.backend.MISS_count)


def test_random_replacement_keeps_part_of_a_loop_that_defeats_lru():
    def misses(policy):
        cache = {"size": "128B", "ways": 4, "replacement": policy}
        core = model(
            [load(32 * (at % 5)) for at in range(2000)], perfect_memory=False, prefetch=False, l1d=cache
        )
        return core.run(b"").misses["l1d"]

    assert misses("lru") == misses("fifo") == 2000
    # The victim is 1 to 4 accesses ahead, each as likely: a miss in every 2.5.
    assert misses("random") == pytest.approx(2000 / 2.5, rel=0.05)


@pytest.mark.parametrize("cipher", thesis.CIPHERS)
@pytest.mark.parametrize("machine", [INSTRUCTION_SETS["alpha"], EXTENDED], ids=lambda it: it.name)
def test_no_finite_machine_beats_the_dataflow_limit(cipher, machine):
    def taken(core):
        return session(cipher, machine, core, 512).cycles

    for name in ("baseline", "4w", "4w+", "8w+"):
        core = PRESETS[name]
        assert taken(PRESETS["df"]) <= taken(dataflow(core)) <= taken(core)
        assert all(taken(dataflow(core)) <= taken(dataflow(core, but)) for but in BOTTLENECKS)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"core": "5w", "clock": "1GHz"}, "unknown core"),
        ({"core": "4w"}, "needs a clock"),
        ({"base": "cm-4wc", "core": "4w"}, "its base is one of"),
        ({"base": "arc", "core": {"l1d": {"size": "3KiB"}}}, "l1d: .* power of two"),
        ({"base": "arc", "core": {"alu": 3}}, "alu"),
        ({"base": "arc", "instruction_set": "x86"}, "unknown instruction set"),
    ],
)
def test_a_bad_core_is_named(settings, message):
    with pytest.raises(InputError, match=message):
        parse_element({"name": "mine"} | settings)
