"""The network-processor paper's experiments, on the MIPS-like instruction set."""

from collections.abc import Callable, Iterator
from typing import Any, get_args

from cmsim.analysis.documents import Chart, Setting, chart, grid
from cmsim.analysis.profiles import profile, shares, whole_bytes
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.risc import INSTRUCTION_SETS
from cmsim.processors.kernels.core_kernels import kernel_bytes, session
from cmsim.processors.timing.cores import Predictor, Replacement, completed
from cmsim.processors.timing.superscalar import Timed
from cmsim_traces.errors import InputError

_MIPS = INSTRUCTION_SETS["mips"]
_KINDS = {OpClass.LOAD: "load", OpClass.STORE: "store", OpClass.BRANCH: "conditional branch"}
_WIDEST = 32
_CACHE_SWEEPS: dict[str, tuple[Any, ...]] = {
    "size": tuple(f"{2**power}KiB" for power in range(2, 9)),
    "line": ("8B", "16B", "32B", "64B"),
    "ways": (1, 2, 4, 8),
    "replacement": get_args(Replacement),
}


def _run(it: Setting, cipher: str, **changes: Any) -> Timed:
    return session(cipher, _MIPS, completed(None, it.core.changed(**changes)), it.size)


def _by_cipher(it: Setting, value: Callable[[str, Timed], float]) -> dict[str, float]:
    return {cipher: value(cipher, _run(it, cipher)) for cipher in it.ciphers}


def instruction_mix(it: Setting) -> Iterator[Chart]:
    found = {
        name: shares(profile(name, _MIPS, it.size), lambda op: _KINDS.get(op.kind, "arithmetic"))
        for name in it.ciphers
    }
    series = grid(("arithmetic", *_KINDS.values()), it.ciphers, lambda kind, name: found[name].get(kind, 0))
    yield chart("share", "Instruction mix", "algorithm", "instructions (%)", series, kind="stacked")


def cycles_per_byte(it: Setting) -> Iterator[Chart]:
    series = {
        "cycles": _by_cipher(it, lambda cipher, run: run.cycles / whole_bytes(cipher, it.size)),
        "instructions": _by_cipher(it, lambda cipher, run: run.instructions / whole_bytes(cipher, it.size)),
    }
    yield chart("cost", "Cost of a byte", "algorithm", "for each byte", series)


def basic_blocks(it: Setting) -> Iterator[Chart]:
    sizes = {"basic block": _by_cipher(it, lambda _, run: run.instructions / run.branches)}
    yield chart(
        "size",
        "Mean basic-block size",
        "algorithm",
        "instructions",
        sizes,
        log=True,
        note="Rounds are unrolled",
    )
    taken = {"taken": _by_cipher(it, lambda _, run: 100 * run.taken / run.branches)}
    yield chart("taken", "Branches taken", "algorithm", "branches (%)", taken)


def ilp(it: Setting) -> Iterator[Chart]:
    def sweep(key: str, x: str, *settings: str) -> Chart:
        def ipc(cipher: str, count: int) -> float:
            wide = dict.fromkeys(("alus", "fetch_queue", "fetch_width", "issue_width"), _WIDEST)
            run = _run(it, cipher, **wide | dict.fromkeys(settings, count))
            return run.instructions / run.cycles

        series, note = grid(it.ciphers, (1, 2, 4, 8, 16), ipc), f"Other widths are {_WIDEST}"
        return chart(key, f"IPC against {x}", x, "IPC", series, kind="lines", note=note)

    yield sweep("alus", "ALUs", "alus")
    yield sweep("queue", "fetch queue entries", "fetch_queue")
    yield sweep("both", "ALUs and fetch queue entries", "alus", "fetch_queue")


def branches(it: Setting) -> Iterator[Chart]:
    runs = {
        kind: {name: _run(it, name, predictor=kind) for name in it.ciphers} for kind in get_args(Predictor)
    }
    series = grid(
        runs, it.ciphers, lambda kind, name: 100 * runs[kind][name].predicted / runs[kind][name].branches
    )
    yield chart("hits", "Branch prediction", "algorithm", "correct (%)", series)
    series = grid(
        runs, it.ciphers, lambda kind, name: runs[kind][name].instructions / runs[kind][name].cycles
    )
    yield chart("ipc", "IPC by predictor", "algorithm", "IPC", series)


def _cache_sweep(it: Setting, cache: str, title: str, setting: str) -> Chart:
    def miss_rate(cipher: str, value: object) -> float:
        try:
            run = _run(it, cipher, **{cache: {setting: value}})
        except InputError as error:
            raise InputError(f"core: the sweep reaches {setting} {value}, where {error}") from None
        return 100 * run.misses[cache] / max(1, run.accesses[cache])

    series = grid(it.ciphers, _CACHE_SWEEPS[setting], miss_rate)
    return chart(
        setting, f"{title} against {setting}", setting, "misses (% of its accesses)", series, kind="lines"
    )


def icache(it: Setting) -> Iterator[Chart]:
    yield from (_cache_sweep(it, "l1i", "Instruction cache", setting) for setting in _CACHE_SWEEPS)
    sizes = {cipher: kernel_bytes(cipher, _MIPS)[0] for cipher in it.ciphers}
    yield chart("code", "Size of the kernel", "algorithm", "bytes", {"code": sizes})


def dcache(it: Setting) -> Iterator[Chart]:
    return (_cache_sweep(it, "l1d", "Data cache", setting) for setting in _CACHE_SWEEPS)


def l2(it: Setting) -> Iterator[Chart]:
    return (_cache_sweep(it, "l2", "L2", setting) for setting in _CACHE_SWEEPS)
