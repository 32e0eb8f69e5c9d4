"""The thesis's chapter 3 and section 6.1."""

from collections.abc import Callable, Iterator

from cmsim.analysis.documents import Chart, Setting, chart, grid
from cmsim.analysis.profiles import Executed, profile, shares, whole_bytes
from cmsim.processors.ciphers import CIPHERS, des_tables
from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.compiler.risc import compile_for_core
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.risc import INSTRUCTION_SETS
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.kernels.core_kernels import cycles_on, session, setup_cycles
from cmsim.processors.timing.cores import BOTTLENECKS, PRESETS, Core, dataflow
from cmsim.processors.timing.superscalar import CoreModel
from cmsim.published import thesis as published
from cmsim.workbench.table import ROUNDS

_ALPHA, _ROTATES, _EXTENDED = (INSTRUCTION_SETS[it] for it in ("alpha", "alpha-rot", "alpha-ext"))
_SESSIONS = {f"{4**power}B" if power < 5 else f"{4 ** (power - 5)}KiB": 4**power for power in range(2, 10)}
_ROLES = (
    "arithmetic", "logic", "multiply", "rotate", "variable rotate", "substitution", "permutation",
    "memory", "move", "branch",
)  # fmt: skip
_TABLE = Region.table("table", range(256))
_OPERATIONS: dict[str, Callable[[Value], Value]] = {
    "constant rotate": lambda x: x.rol(5),
    "variable rotate": lambda x: x.rol(x),
    "S-box lookup": lambda x: x.graph.sbox(_TABLE, x, 1),
    "modular multiply": lambda x: x.mulmod(x),
    "32-bit permutation": lambda x: x.permute([bit - 1 for bit in des_tables.P]),
}


def throughput(it: Setting) -> Iterator[Chart]:
    cores = {"one instruction a cycle": None, "4W": it.core, "DF": dataflow(it.core)}

    def rate(name: str, cipher: str) -> float:
        run = session(cipher, _ALPHA, cores[name] or it.core, it.size)
        return 1000 * whole_bytes(cipher, it.size) / (run.cycles if cores[name] else run.instructions)

    yield chart(
        "rate", "Figure 4: throughput", "cipher", "bytes in 1,000 cycles", grid(cores, it.ciphers, rate)
    )
    ours = {
        cipher: float(cycles_on(cipher, _ALPHA, it.core).per_block / ROUNDS[cipher]) for cipher in it.ciphers
    }
    table_2 = {
        name: float(cycles)
        for name, cycles in published.CYCLES_PER_ROUND["alpha-21264"].items()
        if name in ours
    }
    instructions = {
        cipher: 1000 * CIPHERS[cipher].block_bytes / rate("one instruction a cycle", cipher) / ROUNDS[cipher]
        for cipher in it.ciphers
    }
    series = {"cycles": ours, "cycles (published)": table_2, "instructions": instructions}
    yield chart(
        "round", "Table 2: the Alpha", "cipher", "in a round", series, note="A whole block over its rounds"
    )


def bottlenecks(it: Setting) -> Iterator[Chart]:
    def relative(name: str, cipher: str) -> float:
        core = it.core if name == "all" else dataflow(it.core, but=name)
        return (
            session(cipher, _ALPHA, dataflow(it.core), it.size).cycles
            / session(cipher, _ALPHA, core, it.size).cycles
        )

    series = grid([*BOTTLENECKS, "all"], it.ciphers, relative)
    yield chart(
        "speed", "Figure 5: DF with one bottleneck put back", "cipher", "speed relative to DF", series
    )


def setup(it: Setting) -> Iterator[Chart]:
    cycles = {cipher: setup_cycles(cipher, _ALPHA, it.core) for cipher in it.ciphers}

    def share(cipher: str, length: str) -> float:
        blocks = -(-_SESSIONS[length] // CIPHERS[cipher].block_bytes)
        return 100 * cycles[cipher] / float(cycles[cipher] + cycles_on(cipher, _ALPHA, it.core).of(blocks))

    series = grid(it.ciphers, _SESSIONS, share)
    yield chart(
        "share", "Figure 6: key setup", "session length", "share of the session (%)", series, kind="lines"
    )
    yield chart("cycles", "Key setup", "cipher", "cycles", {"key setup": cycles}, log=True)


def operations(it: Setting) -> Iterator[Chart]:
    found = {cipher: shares(profile(cipher, _ALPHA, it.size), lambda op: op.role) for cipher in it.ciphers}
    series = grid(_ROLES, it.ciphers, lambda role, cipher: found[cipher].get(role, 0))
    yield chart(
        "share", "Figure 7: what instructions are for", "cipher", "instructions (%)", series, kind="stacked"
    )


def value_prediction(it: Setting) -> Iterator[Chart]:
    def percent(rows: list[Executed]) -> float:
        return 100 * sum(row.repeats for row in rows) / max(1, sum(row.times - 1 for row in rows))

    series: dict[str, dict[str, float]] = {}
    for cipher in it.ciphers:
        results = [row for row in profile(cipher, _ALPHA, it.size) if row.instruction.dest and row.times > 1]
        changing = [row for row in results if row.repeats < row.times - 1]
        best = max((percent([row]) for row in changing), default=0)
        found = {
            "all results": percent(results),
            "results that ever change": percent(changing),
            "the best of those": best,
        }
        for name, value in found.items():
            series.setdefault(name, {})[cipher] = value
    note = "Results that never change are keys and addresses"
    yield chart("repeats", "Last-value prediction", "cipher", "correct (%)", series, note=note)


def _one_operation(name: str, machine: Machine, core: Core) -> tuple[float, float]:
    """Its instructions and cycles, from two chains of it. An add between keeps rotations from merging."""

    def chain(length: int) -> tuple[int, int]:
        graph = Graph()
        value = graph.load(MESSAGE)
        for _ in range(length):
            value = _OPERATIONS[name](value) + 1
        graph.store(MESSAGE, None, 0, value)
        run = CoreModel(Processor(compile_for_core(graph, machine), machine), core).run(bytes(range(1, 5)))
        return run.instructions, run.cycles

    short, long = chain(8), chain(16)
    return (long[0] - short[0]) / 8 - 1, (long[1] - short[1]) / 8 - 1


def extensions(it: Setting) -> Iterator[Chart]:
    bars = {"Orig/4W": (_ALPHA, it.core)} | {
        f"Opt/{name.upper()}": (_EXTENDED, PRESETS[name]) for name in ("4w", "4w+", "8w+", "df")
    }
    runs = {bar: {cipher: session(cipher, *on, it.size) for cipher in it.ciphers} for bar, on in bars.items()}
    series = grid(
        bars,
        it.ciphers,
        lambda bar, cipher: session(cipher, _ROTATES, it.core, it.size).cycles / runs[bar][cipher].cycles,
    )
    yield chart(
        "speedup", "Figure 16: the extensions", "cipher", "speedup over the base with rotates", series
    )
    series = grid(
        bars, it.ciphers, lambda bar, cipher: runs[bar][cipher].instructions / runs[bar][cipher].cycles
    )
    yield chart("ipc", "Instructions per cycle", "cipher", "IPC", series)
    sides = {"base": (_ALPHA, dataflow(it.core)), "extended": (_EXTENDED, dataflow(PRESETS["4w"]))}
    costs = {side: {name: _one_operation(name, *on) for name in _OPERATIONS} for side, on in sides.items()}
    for at, unit in enumerate(("instructions", "cycles")):
        series = {side: {name: cost[at] for name, cost in found.items()} for side, found in costs.items()}
        yield chart(unit, f"Chapter 4: {unit} of one operation", "operation", unit, series, log=True)
