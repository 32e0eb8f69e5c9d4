import random
from dataclasses import replace

import numpy as np
import pytest

from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OPERATIONS, Op
from cmsim.processors.isa.program import Instruction, Program, Reg, Segment
from cmsim.processors.isa.rules import ProgramError
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.timing.vliw import execute

CM = Machine("cm")
R0, R1, R2, R3, R4 = map(Reg, range(5))
MESSAGE = CM.data_memory
BINARY = {
    Op.XOR: lambda a, b, bits: a ^ b,
    Op.AND: lambda a, b, bits: a & b,
    Op.ADD: lambda a, b, bits: (a + b) % 2**bits,
    Op.ADDINC: lambda a, b, bits: (a + b + 1) % 2**bits,
    Op.SIGNEXT: lambda a, b, bits: (a % 2 ** (b % bits) - (a & 2 ** (b % bits))) % 2**bits,
    Op.SUB: lambda a, b, bits: (a - b) % 2**bits,
    Op.MUL: lambda a, b, bits: a * b % 2**bits,
    Op.MULMOD: lambda a, b, bits: ((a - 1) % 65536 + 1) * ((b - 1) % 65536 + 1) % 65537 % 65536,
    Op.ROL: lambda a, b, bits: sum(divmod(a << b % bits, 2**bits)),
    Op.ROR: lambda a, b, bits: sum(divmod(a << -b % bits, 2**bits)),
}
every_width = pytest.mark.parametrize("bits", [32, 64, 128])


def do(op, dest, *sources, **fields):
    return Instruction(op, dest, sources, **fields)


def processor_for(*bundles, machine=CM, segments=()):
    return Processor(Program(bundles, segments), machine)


def calculator(bits, *bundles, segments=()):
    """A function from the values of r1, r2 and r3 to that of r4 after the bundles."""
    size = bits // 8
    loads = tuple(do(Op.LD, Reg(1 + at), 0, immediate=MESSAGE + at * size) for at in range(3))
    store = (do(Op.ST, None, 0, R4, immediate=MESSAGE),)
    machine = replace(CM, register_bits=bits)
    processor = processor_for(loads, *bundles, (), (), store, machine=machine, segments=segments)

    def calculate(a=0, b=0, c=0):
        output = execute(processor, b"".join(x.to_bytes(size, "little") for x in (a, b, c))).output
        return int.from_bytes(output[:size], "little")

    return calculate


def samples(bits):
    source = random.Random(bits)
    edges = [0, 1, bits // 2, bits - 1, bits, 2 ** (bits // 2) - 1, 2 ** (bits // 2), 2 ** (bits - 1)]
    return [*edges, 2**bits - 1, *(source.getrandbits(bits) for _ in range(6))]


@every_width
@pytest.mark.parametrize("op", BINARY, ids=lambda op: op.name)
def test_operations_agree_with_python_integers(op, bits):
    calculate = calculator(bits, (do(op, R4, R1, R2),))
    for a in samples(bits):
        for b in samples(bits):
            assert calculate(a, b) == BINARY[op](a, b, bits), (a, b)


@every_width
def test_a_pair_gives_its_first_result_to_its_second_operation(bits):
    pairs = [(first, then) for first in BINARY for then in BINARY if CM.can_pair(first, then)]
    assert len(pairs) == 5 * 3 + 3 * 5 + 3 * 3
    a, b, c = samples(bits)[-3:]
    for first, then in pairs:
        calculate = calculator(bits, (do(first, R4, R1, R2, R3, then=then),))
        assert calculate(a, b, c) == BINARY[then](BINARY[first](a, b, bits), c, bits), (first, then)


@every_width
@pytest.mark.parametrize("byte", range(4))
def test_sbox_alone_and_in_either_half_of_a_pair(bits, byte):
    table = np.arange(256, dtype="<u4") * 0x01000193
    segments = (Segment("table", 1024, 1, True, table.tobytes()),)
    a, b = samples(bits)[-2:]

    def look_up(value):
        return int(table[value.to_bytes(16, "little")[byte]])

    for op, sources, then, expected in [
        (Op.SBOX, (R1,), None, look_up(a)),
        (Op.SBOX, (R1, R2), Op.XOR, look_up(a) ^ b),
        (Op.XOR, (R1, R2), Op.SBOX, look_up(a ^ b)),
    ]:
        bundle = (None, do(op, R4, *sources, then=then, table=1, byte=byte))
        assert calculator(bits, bundle, segments=segments)(a, b) == expected


@every_width
@pytest.mark.parametrize("constant", [0, 32767, -1, -32768])
def test_li_extends_the_sign(bits, constant):
    assert calculator(bits, (do(Op.LI, R4, immediate=constant),))() == constant % 2**bits


@every_width
def test_byte_accesses_touch_one_byte(bits):
    ones = 2**bits - 1
    assert calculator(bits, (do(Op.LDB, R4, 1, immediate=MESSAGE),))(ones - 0x0100) == 0xFE
    patch = (do(Op.STB, None, 2, R2, immediate=MESSAGE - 1),)
    assert calculator(bits, patch, (do(Op.LD, R4, 0, immediate=MESSAGE),))(ones, 0x1234) == ones - 0xCB00


@every_width
@pytest.mark.parametrize(("op", "taken"), [(Op.BNE, [0, 1, 1]), (Op.BEQ, [1, 0, 0])])
def test_a_branch_compares_every_bit(bits, op, taken):
    calculate = calculator(
        bits, (do(Op.LI, R4, immediate=1), do(op, None, R1, R2, immediate=3)), (do(Op.LI, R4),)
    )
    assert [calculate(5, b) for b in (5, 4, 5 + 2 ** (bits - 1))] == taken


@every_width
def test_an_address_wraps_at_the_width_of_a_register(bits):
    calculate = calculator(bits, (do(Op.LDB, R4, R1, immediate=MESSAGE + 1),))
    assert calculate(2**bits - 1) == 0xFF
    with pytest.raises(ProgramError, match=r"bundle 1: address .* is outside memory"):
        calculate(2 ** (bits - 1))


def test_a_bundle_reads_registers_before_it_writes_them():
    swap = (do(Op.XOR, R1, R2, 0), do(Op.XOR, R2, R1, 0))
    assert calculator(32, swap, (do(Op.SUB, R4, R1, R2),))(3, 10) == 7


def test_a_bundle_reads_memory_before_it_writes_it():
    bundle = (do(Op.ST, None, 0, R2, immediate=MESSAGE), do(Op.LD, R4, 0, immediate=MESSAGE))
    assert calculator(32, bundle)(3, 10) == 3


@pytest.mark.parametrize("address", [-1, MESSAGE + 5])
def test_an_access_outside_memory_names_its_bundle(address):
    processor = processor_for((), (do(Op.ST, None, 0, 0, immediate=address),))
    with pytest.raises(ProgramError, match=f"bundle 1: address {address} is outside memory"):
        execute(processor, bytes(8))


def test_the_iss_reports_what_it_executed():
    processor = processor_for(
        (do(Op.LDB, R2, R1, immediate=MESSAGE), do(Op.ADD, R1, R1, 1)),
        (do(Op.BNE, None, R1, R0, immediate=0),),
    )
    (chunk,) = processor.execute(b"\x07\x09")
    assert chunk[["pc", "address", "taken", "value"]].tolist() == [
        (0, MESSAGE, False, 7),
        (1, -1, False, 1),
        (2, -1, True, 0),
        (0, MESSAGE + 1, False, 9),
        (1, -1, False, 2),
        (2, -1, False, 0),
    ]


def test_a_long_run_comes_in_bounded_chunks_that_lose_nothing():
    processor = processor_for((do(Op.ADD, R1, R1, 1), do(Op.LI, R2), do(Op.BNE, None, R1, R0, immediate=0)))
    chunks = [chunk.copy() for chunk in processor.execute(bytes(50_000))]
    assert max(map(len, chunks)) <= 2**14
    assert np.array_equal(np.concatenate(chunks)["value"][::3], np.arange(1, 50_002))


def test_a_context_of_the_wrong_size_is_refused():
    processor = processor_for((), segments=(Segment("chain", 8, 0),))
    with pytest.raises(ProgramError, match="'chain' takes 8 bytes, not 1"):
        processor.load({"chain": b"\1"})


ADD, MUL = do(Op.ADD, R1, R2, R3), do(Op.MUL, R1, R2, R3)
BRANCH = do(Op.BNE, None, R2, R3, immediate=0)
BROKEN = [  # the machine's changes, bundles 1 and on, the complaint
    ({}, [(None,) * 5], "it has 5 slots"),
    ({"operations": frozenset(OPERATIONS) - {Op.MUL}}, [(MUL,)], "not in the instruction set"),
    ({}, [(do(Op.NOP, None),)], "not in the instruction set"),
    ({}, [(do(Op.ADD, R1, R1, R2, R3, then=Op.ROL),)], "not a pair"),
    ({}, [(do(Op.MUL, R1, R1, R2, R3, then=Op.XOR),)], "not a pair"),
    ({"pairs": frozenset()}, [(do(Op.ADD, R1, R1, R2, R3, then=Op.XOR),)], "not a pair"),
    ({}, [(do(Op.ADD, R1, R1, R2, R3),)], "wrong number of sources"),
    ({}, [(do(Op.ADD, None, R1, R2),)], "needs a destination"),
    ({}, [(do(Op.ST, R1, R1, R2),)], "takes no destination"),
    ({}, [(do(Op.SBOX, R1, R2, table=4),)], "does not exist"),
    ({}, [(do(Op.SBOX, R1, R2, byte=4),)], "does not exist"),
    ({}, [(do(Op.SBOX, R1, R2, table=1),)], "cannot run in slot 0"),
    ({}, [(None, None, MUL)], "cannot run in slot 2"),
    ({}, [(do(Op.ADD, Reg(32), R1, R2),)], "names r32"),
    ({}, [(do(Op.ADD, R1, R1, Reg(32)),)], "names r32"),
    ({}, [(do(Op.ADD, R1, R1, 32),)], "does not fit 5 bits"),
    ({}, [(do(Op.LI, R1, immediate=2**15),)], "does not fit 16 bits"),
    ({}, [(replace(BRANCH, immediate=3),)], "jumps out of the program"),
    ({}, [(ADD, ADD)], "write the same register"),
    ({}, [(BRANCH, BRANCH)], "two branches"),
    ({"width": 2}, [(do(Op.SBOX, R1, R3), do(Op.SBOX, R2, R3))], "cache is read twice"),
    ({}, [(MUL,), (), (do(Op.ADD, R2, R1, 0),)], "takes 3 cycles, too long for bundle 3"),
    ({}, [(MUL,), (ADD,)], "too long for bundle 2"),
    ({}, [(MUL, replace(BRANCH, immediate=4)), (), (), (ADD,)], "too long for bundle 4"),
    ({"load_latency": 2}, [(do(Op.LD, R2, 0),), (ADD,)], "takes 2 cycles, too long for bundle 2"),
    ({"half_bypass": True}, [(None, ADD), (None, None, do(Op.XOR, R2, R1, 0))], "no bypass to slot 2"),
]


@pytest.mark.parametrize(("changes", "bundles", "complaint"), BROKEN, ids=[case[2] for case in BROKEN])
def test_a_broken_rule_names_its_bundle(changes, bundles, complaint):
    with pytest.raises(ProgramError, match=f"^bundle 1: .*{complaint}"):
        processor_for((), *bundles, machine=replace(CM, **changes))


def test_half_bypass_reaches_its_own_half_at_once_and_the_other_a_cycle_later():
    use = do(Op.XOR, R2, R1, 0)
    processor_for((ADD,), (None, use), (None, None, use), machine=replace(CM, half_bypass=True))


def test_a_runaway_program_is_stopped():
    with pytest.raises(
        ProgramError, match=r"bundle 1: still running after 1,080,000 instructions on 8 bytes"
    ):
        execute(processor_for((), (do(Op.BEQ, None, 0, 0, immediate=1),)), bytes(8))


@pytest.mark.parametrize(
    ("segment", "complaint"),
    [
        (Segment("big", 8, 4092), "ends at byte 4100"),
        (Segment("big", 1028, 0, True), "does not fit an S-box"),
    ],
)
def test_data_must_fit_its_memory(segment, complaint):
    with pytest.raises(ProgramError, match=complaint):
        processor_for((), segments=(segment,))


def test_64_bundles_fill_the_instruction_memory():
    processor_for(*[()] * 64)
    with pytest.raises(ProgramError, match="needs 1040 bytes, and cm has 1024"):
        processor_for(*[()] * 65)
