"""The instruction sets of general-purpose cores, as tables. Their timing model waits for results."""

from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op

_COMMON = "add sub and or xor sll srl mul li ld ldb st stb bne beq"
_ALPHA = f"{_COMMON} extbl s4add"
_PTLU = f"{_COMMON} shrp byte_perm ptrd_x ptrd_s ptw1 ptwn"


def _set(
    name: str, bits: int, literal_bits: int, operations: str, tables: int = 0, added: int = 0
) -> Machine:
    return Machine(
        name,
        width=1,
        pairs=frozenset(),
        operations=frozenset(Op[op.upper()] for op in operations.split()),
        register_bits=bits,
        registers=32 + added,
        literal_bits=literal_bits,
        multiply_latency=1,
        sbox_caches=tables,
        instruction_memory=1 << 17,
        data_memory=28 << 10,
    )


INSTRUCTION_SETS = {
    it.name: it
    for it in (
        _set("alpha", 64, 8, _ALPHA),
        _set("alpha-rot", 64, 8, f"{_ALPHA} rol ror"),
        _set("alpha-ext", 64, 8, f"{_ALPHA} rol ror rolx rorx mulmod sbox_at sboxsync xbox", tables=16),
        _set("mips", 32, 15, _COMMON),
        *(_set(f"risc-{bits}", bits, 12, f"{_COMMON} shrp") for bits in (32, 64)),
        *(_set(f"ptlu-{bits}", bits, 12, _PTLU, tables=bits // 8) for bits in (32, 64, 128)),
        _set("arc", 32, 8, f"{_COMMON} rol ror"),
        *(_set(f"arc-{name}", 32, 8, f"{_COMMON} rol ror desrnd", added=4) for name in ("desrnd", "desrnd2")),
    )
}
