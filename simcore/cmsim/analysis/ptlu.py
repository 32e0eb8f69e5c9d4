"""The PTLU paper's tables."""

from collections.abc import Iterator
from typing import Any

from cmsim.analysis.documents import Chart, Setting, chart, grid
from cmsim.analysis.profiles import profile, shares, whole_bytes
from cmsim.elements.designs import design_of
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.risc import INSTRUCTION_SETS
from cmsim.processors.kernels.choosing import kernel_of
from cmsim.processors.kernels.core_kernels import session
from cmsim.published import ptlu as published

_CLASSES = dict(
    zip(
        ("substitution", "arithmetic", "logic", "multiply", "rotate", "variable rotate", "permutation"),
        published.SHARES,
        strict=False,
    )
)
_WINDOW = 64  # assumed; the paper gives only issue width and memory ports


def _mode(cipher: str) -> str:
    """The paper times one block, with no chaining."""
    return CIPHERS[cipher].modes[-1]


def ptlu(it: Setting) -> Iterator[Chart]:
    def blocks(cipher: str) -> int:
        return whole_bytes(cipher, it.size) // CIPHERS[cipher].block_bytes

    def cycles(name: str, cipher: str, **changes: Any) -> float:
        core = it.core.changed(**changes)
        return session(cipher, INSTRUCTION_SETS[name], core, it.size, _mode(cipher)).cycles / blocks(cipher)

    def own(values: dict[str, float]) -> dict[str, float]:
        return {cipher: values[cipher] for cipher in it.ciphers}

    executed = {
        cipher: profile(cipher, INSTRUCTION_SETS["risc-64"], it.size, _mode(cipher)) for cipher in it.ciphers
    }
    with_module = {
        cipher: profile(cipher, INSTRUCTION_SETS["ptlu-64"], it.size, _mode(cipher)) for cipher in it.ciphers
    }
    lookups = {
        "loads from tables": {
            cipher: sum(
                row.times
                for row in rows
                if row.instruction.role == "substitution" and row.instruction.kind is OpClass.LOAD
            )
            / blocks(cipher)
            for cipher, rows in executed.items()
        },
        "lookups (published)": own(published.LOOKUPS),
        "ptrd instructions": {
            cipher: sum(row.times for row in rows if row.instruction.op in (Op.PTRD_X, Op.PTRD_S))
            / blocks(cipher)
            for cipher, rows in with_module.items()
        },
    }
    yield chart("lookups", "Table 1: table lookups", "cipher", "in a block", lookups)

    found = {
        cipher: shares(
            rows,
            lambda op: _CLASSES.get(op.role, "other"),
            lambda op: it.core.multiply_latency or 1 if op.op is Op.MUL else 1,
        )
        for cipher, rows in executed.items()
    }
    series = grid(published.SHARES, it.ciphers, lambda kind, cipher: found[cipher].get(kind, 0))
    yield chart(
        "share",
        "Table 3: where the base processor's time goes",
        "cipher",
        "cycles (%)",
        series,
        kind="stacked",
    )

    series = grid(("risc-64", "ptlu-64"), it.ciphers, cycles)
    speedups = {cipher: series["risc-64"][cipher] / series["ptlu-64"][cipher] for cipher in it.ciphers}
    series["risc-64 (published)"] = own(published.BASE_CYCLES)
    yield chart("cycles", "Table 6: cycles", "cipher", "cycles for a block", series, log=True)
    series = {"ptlu-64": speedups, "ptlu-64 (published)": own(published.SPEEDUPS)}
    yield chart("speedup", "Table 6: speedups", "cipher", "speedup over risc-64", series)

    series = {}
    for cipher in (name for name in it.ciphers if name in published.TABLE_7):
        taken = {
            f"{width}/{ports}": cycles(
                "risc-32", cipher, in_order=width == 1, issue_width=width, memory_ports=ports, window=_WINDOW
            )
            for width, ports in published.SUPERSCALAR
        } | {module: cycles(module, cipher) for module in published.MODULES}
        series[cipher] = {name: taken["1/1"] / it for name, it in taken.items()}
        series[f"{cipher} (published)"] = dict(zip(taken, published.TABLE_7[cipher], strict=True))
    if series:
        x, note = (
            "issue width/memory ports, or module",
            f"Superscalars are out of order, with an assumed window of {_WINDOW}",
        )
        yield chart(
            "scaling", "Table 7: issue width against word size", x, "speedup over risc-32", series, note=note
        )

    ours = {module: cycles(module, "aes-128") for module in published.MODULES}
    ours["cm-4wc"] = float(kernel_of(design_of("cm-4wc"), "aes-128", "ecb").cycles.per_block)
    series = {"aes-128 (published)": dict(published.AES_CYCLES), "aes-128": ours}
    yield chart("aes", "Table 8: AES-128", "processor", "cycles for a block", series, log=True)
    areas = {"area (published)": {name: area for name, (area, _) in published.AREAS.items()}}
    yield chart("area", "Table 5: areas at 90 nm", "unit", "\u00b5m\u00b2", areas, log=True)
