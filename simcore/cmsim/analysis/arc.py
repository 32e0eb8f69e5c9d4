"""The ARC article's comparison: DES in software, and with a round as an instruction."""

from collections.abc import Iterator

from cmsim.analysis.documents import Chart, Setting, chart, grid
from cmsim.analysis.profiles import profile, whole_bytes
from cmsim.elements.physical import cycle_time
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.kernels.core_designs import CORES
from cmsim.processors.kernels.core_kernels import kernel_bytes, session
from cmsim.workbench.table import ROUNDS
from cmsim_traces.units import SECOND

SLOWEST = "arc, no barrel shifter"
_ARC = CORES["arc"]
_DESIGNS = {SLOWEST: _ARC._replace(core=_ARC.core.changed(shift_bits=1))} | {
    name: design for name, design in CORES.items() if name.startswith("arc")
}


def arc(it: Setting) -> Iterator[Chart]:
    blocks, hertz = whole_bytes("des", it.size) // 8, float(SECOND / (cycle_time("arc") or 1))
    cycles = grid(
        _DESIGNS,
        it.ciphers,
        lambda name, cipher: session(cipher, *_DESIGNS[name][:2], it.size).cycles / blocks,
    )
    yield chart("cycles", "Cycles, in CBC", "cipher", "cycles for a block", cycles, log=True)
    series = grid(_DESIGNS, it.ciphers, lambda name, cipher: cycles[SLOWEST][cipher] / cycles[name][cipher])
    yield chart("speedup", "Speedup", "cipher", "over software with no barrel shifter", series, log=True)
    series = grid(_DESIGNS, it.ciphers, lambda name, cipher: hertz * 64 / cycles[name][cipher] / 1e6)
    yield chart("rate", f"Data rate at {hertz / 1e6:g} MHz", "cipher", "Mbit/s", series, log=True)
    series = grid(
        list(_DESIGNS)[1:], it.ciphers, lambda name, cipher: sum(kernel_bytes(cipher, _DESIGNS[name].machine))
    )
    yield chart(
        "code", "Code size", "cipher", "bytes", series, log=True, note="The kernel and its fixed tables"
    )
    reads = {
        cipher: sum(
            row.times
            for row in profile(cipher, _ARC.machine, it.size)
            if row.instruction.kind is OpClass.LOAD
        )
        / blocks
        / ROUNDS[cipher]
        for cipher in it.ciphers
    }
    yield chart("reads", "Memory reads in software", "cipher", "in a round", {"arc": reads})
