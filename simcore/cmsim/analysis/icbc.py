"""The ICBC paper's experiments, on the SMP model. Unless a chart says otherwise, costs are the paper's."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from cmsim.analysis.documents import Chart, Setting, chart, grid
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.kernels.smp import measured_work, published_work
from cmsim.processors.timing.smp import Smp, Work, cycles_of
from cmsim.published import icbc as paper

_COUNTS = (1, 2, 4, 8, 16)
_SIZES = {"128B": 128, "1KiB": 1 << 10, "4KiB": 4 << 10, "16KiB": 16 << 10, "64KiB": 64 << 10}
_COSTS = "Simulated, with published costs"


@lru_cache(maxsize=4096)
def _cycles(work: Work, processors: int, **changes: Any) -> float:
    return cycles_of(replace(Smp(processors, paper.one_barrier(processors)), **changes), work)


def _speedup(work: Work, processors: int) -> float:
    return _cycles(work, 1) / _cycles(work, processors)


def _published_speedup(cipher: str, processors: int, size: int, **changes: Any) -> float:
    return _speedup(replace(published_work(cipher, processors, size), **changes), processors)


def icbc(it: Setting) -> Iterator[Chart]:
    yield from _speedups(it)
    yield from _costs(it)
    yield from _memory_and_barriers(it)


def _speedups(it: Setting) -> Iterator[Chart]:
    series = grid(it.ciphers, _COUNTS, lambda cipher, count: _published_speedup(cipher, count, it.size))
    yield chart("speedup", "Figure 3: speedup", "processors", "speedup", series, kind="lines", note=_COSTS)
    series = grid(it.ciphers, _COUNTS, lambda cipher, count: _speedup(measured_work(cipher, it.size), count))
    note = "Simulated, with costs measured on risc-32"
    yield chart(
        "speedup-iss", "Speedup of our kernels", "processors", "speedup", series, kind="lines", note=note
    )
    for at, count in enumerate((4, 16)):
        rows = {cipher: paper.CIPHERS[cipher] for cipher in it.ciphers}
        series = {
            "equation 1": {
                name: paper.equation_1(count, row.serial_percent / 100, row.barrier_percent[at] / 100)
                for name, row in rows.items()
            },
            "simulated": {name: _published_speedup(name, count, paper.INPUT_BYTES) for name in rows},
            "actual (published)": {name: row.speedup[at] for name, row in rows.items()},
        }
        yield chart(
            f"table-{count}", f"Table 2: {count} processors, 16 KiB", "cipher", "speedup", series, note=_COSTS
        )
    series = grid(it.ciphers, _SIZES, lambda cipher, size: _published_speedup(cipher, 16, _SIZES[size]))
    yield chart("size", "Input size, on 16 processors", "input", "speedup", series, kind="lines", note=_COSTS)
    for size in ("16KiB", "64KiB"):
        rates = {
            f"{count} processors": {
                name: 1000 * _SIZES[size] / _cycles(published_work(name, count, _SIZES[size]), count)
                for name in it.ciphers
            }
            for count in (1, 4, 16)
        }
        yield chart(
            f"rate-{size}",
            f"Figure 6: rate at 1 GHz on {size}",
            "cipher",
            "MB/s",
            rates,
            log=True,
            note=_COSTS,
        )


def _costs(it: Setting) -> Iterator[Chart]:
    works = {
        "risc-32": {name: measured_work(name) for name in it.ciphers},
        "published": {name: published_work(name, 1) for name in it.ciphers},
    }
    series = grid(works, it.ciphers, lambda source, name: works[source][name].line_cycles)
    yield chart("line", "Table 2: cycles for a line", "cipher", "cycles for 32 bytes", series)
    series = grid(
        works,
        it.ciphers,
        lambda source, name: 100 * works[source][name].serial_cycles / _cycles(works[source][name], 1),
    )
    yield chart("serial", "Table 2: serial code, on 16 KiB", "cipher", "one processor's time (%)", series)

    def initialised(how: str, cipher: str) -> float:
        work = published_work(cipher, 16, it.size)
        shared = replace(
            work, serial_cycles=0, parallel_cycles=work.serial_cycles, barriers=work.barriers + 1
        )
        return _speedup(work if how == "serial" else shared, 16)

    series, note = (
        grid(("serial", "parallel"), it.ciphers, initialised),
        f"{_COSTS}, as if all of it could be shared",
    )
    yield chart("initialisation", "Initialisation, on 16 processors", "cipher", "speedup", series, note=note)


def _memory_and_barriers(it: Setting) -> Iterator[Chart]:
    bus = {
        count: cycles_of(Smp(count, memory_cycles=0), Work(count * paper.LINE_BYTES, 0)) for count in _COUNTS
    }
    yield chart("bus", "Table 3: the bus", "processors", "cycles to bring each a line", {"bus": bus})

    def prefetch_gain(count: int, gigahertz: int, cipher: str) -> float:
        work, memory = published_work(cipher, count, it.size), paper.MEMORY_CYCLES[gigahertz]
        without, with_it = (_cycles(work, count, memory_cycles=memory, prefetch=on) for on in (False, True))
        return 100 * (1 - with_it / without)

    for count in (4, 16):
        series = {
            f"{clock} GHz": {name: prefetch_gain(count, clock, name) for name in it.ciphers}
            for clock in paper.MEMORY_CYCLES
        }
        yield chart(
            f"prefetch-{count}",
            f"Figure 4: prefetch, on {count} processors",
            "cipher",
            "time saved (%)",
            series,
            note=_COSTS,
        )

    def barrier_gain(count: int, cipher: str) -> float:
        work = published_work(cipher, count, it.size)
        return 100 * (
            1 - _cycles(work, count, barrier_cycles=paper.HARDWARE_BARRIER_CYCLES) / _cycles(work, count)
        )

    series = {
        f"{count} processors": {name: barrier_gain(count, name) for name in it.ciphers}
        for count in (4, 8, 16)
    }
    yield chart("barrier", "Figure 5: hardware barriers", "cipher", "time saved (%)", series, note=_COSTS)
    series = {
        name: {
            str(size): _published_speedup(name, 16, it.size, iblock_bytes=size)
            for size in (8, 16, 32, 64, 128)
            if size >= CIPHERS[name].block_bytes
        }
        for name in sorted(it.ciphers, key=lambda name: CIPHERS[name].block_bytes)
    }
    note = f"{_COSTS}. A line has {paper.LINE_BYTES} bytes"
    yield chart(
        "iblock",
        "False sharing, on 16 processors",
        "bytes in an Iblock",
        "speedup",
        series,
        kind="lines",
        note=note,
    )
