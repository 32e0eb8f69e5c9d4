"""The claims of the ICBC paper, tested on the SMP model with the paper's own costs."""

from collections.abc import Iterator
from statistics import fmean

from cmsim.analysis.documents import ICBC, Analysis
from cmsim.published import icbc
from cmsim.reproduction.claims import Finding, Row, Source, column, listed, mean_of, only, row_means

_PAPER = Source(ICBC.name)
_ARITHMETIC = Source(ICBC.name, tolerance=0.01)  # for figures that follow from the paper's own inputs
_COLD = (
    "Each processor here fetches the cipher's tables over the bus on first use, and stalls for them. "
    "The paper does not say what its own table misses cost."
)
_KERNELS = "The paper ran compiled C; ours are unrolled kernels on risc-32."
_RATES = "The paper's own cycles for a line give higher rates than its text."
# The paper's text gives means for two groups of ciphers, by how well they scale.
_SCALE_WELL = ("3des", "rc6", "idea", "rc4")
_SCALE_LESS = tuple(cipher for cipher in icbc.CIPHERS if cipher not in _SCALE_WELL)


def rows(analysis: Analysis) -> Iterator[Row]:
    """The claims' rows, from the experiment `icbc`."""
    for processors in icbc.TABLE_2_PROCESSORS:
        yield from _table_2_speedups(analysis, processors)
    yield from _table_2_costs(analysis)
    yield from _mean_speedups(analysis)
    yield from _non_parallel_portions()
    on_128_bytes = column(analysis.table("size"), "128B")
    yield _PAPER.limit("128 bytes keep at most 4 threads busy", 4, on_128_bytes, why=_COLD, unit="x")
    yield from _rates(analysis)
    yield from _bus(analysis)
    yield from _prefetch(analysis)
    yield from _hardware_barriers(analysis)


def _speedup(claim: str, published: float, ours: float) -> Row:
    return _PAPER.figure(claim, published, ours, why=_COLD, unit="x")


def _table_2_speedups(analysis: Analysis, processors: int) -> Iterator[Row]:
    table = analysis.table(f"table-{processors}")
    bounds = table["equation 1"]
    ours = table["simulated"]
    actual = table["actual (published)"]
    for cipher, stated in icbc.CIPHERS.items():
        published = stated.max_speedup[icbc.TABLE_2_PROCESSORS.index(processors)]
        why = "The paper rounds its inputs."
        yield _ARITHMETIC.figure(
            f"Equation 1: {cipher} on {processors}", published, bounds[cipher], why=why, unit="x"
        )
        yield _speedup(f"Actual speedup: {cipher} on {processors}", actual[cipher], ours[cipher])

    distances = {
        "ours": fmean(abs(ours[cipher] - actual[cipher]) for cipher in actual),
        "equation 1": fmean(abs(bounds[cipher] - actual[cipher]) for cipher in actual),
    }
    is_nearer = distances["ours"] < distances["equation 1"]
    is_below = all(ours[cipher] <= bounds[cipher] for cipher in ours)
    finding = Finding(is_nearer and is_below, f"mean distance from the paper's: {listed(distances)}")
    claim = f"On {processors}, the bus and memory hold speedups below equation 1"
    yield _PAPER.states(claim, "below it", finding, why=_COLD)


def _table_2_costs(analysis: Analysis) -> Iterator[Row]:
    line_cycles = analysis.table("line")["risc-32"]
    serial_percents = analysis.table("serial")["risc-32"]
    for cipher, stated in icbc.CIPHERS.items():
        yield _PAPER.figure(
            f"Cycles for a line: {cipher}", stated.line_cycles, line_cycles[cipher], why=_KERNELS
        )
        why = f"{_KERNELS} Our initialisation is key setup alone; tables that no key changes are constants."
        yield _PAPER.figure(
            f"Serial code: {cipher}", stated.serial_percent, serial_percents[cipher], why=why, unit="%"
        )
        on_4, on_16 = stated.barrier_percent
        published = f"{on_4}% on 4, {on_16}% on 16"
        yield _PAPER.untested(f"Barrier overhead: {cipher}", published, why="It is an input of the model.")


def _mean_speedups(analysis: Analysis) -> Iterator[Row]:
    yield _speedup("Mean speedup on 4", 3.57, mean_of(column(analysis.table("speedup"), "4")))
    by_size = analysis.table("size")
    stated = {
        "16KiB": {"mean": 10.64, "idea": 14.5, "twofish": 7.5},
        "64KiB": {"mean": 12.97, "idea": 15.5, "twofish": 11},
    }
    for size, published in stated.items():
        ours = column(by_size, size)
        yield _speedup(f"Mean speedup on 16, {size}", published["mean"], mean_of(ours))
        yield _speedup(f"IDEA on 16, {size}", published["idea"], ours["idea"])
        yield _speedup(f"Twofish on 16, {size}", published["twofish"], ours["twofish"])

    ours = column(by_size, "16KiB")
    yield _PAPER.ranks("The best speedup", ["idea"], ours, why=_COLD)
    yield _PAPER.ranks("The worst speedup", ["twofish"], ours, why=_COLD, least=True)
    for ciphers, speedup in ((_SCALE_WELL, 13), (_SCALE_LESS, 9)):
        yield _speedup(f"Mean speedup on 16: {', '.join(ciphers)}", speedup, mean_of(only(ours, ciphers)))


def _non_parallel_portions() -> Iterator[Row]:
    """These set the paper's text beside its own table, and use no measurement of ours."""
    every_cipher = _SCALE_WELL + _SCALE_LESS
    stated = (
        (every_cipher, 4, 1.34),
        (every_cipher, 16, 1.91),
        (_SCALE_WELL, 16, 1.09),
        (_SCALE_LESS, 16, 3.35),
    )
    for ciphers, processors, published in stated:
        index = icbc.TABLE_2_PROCESSORS.index(processors)
        table_rows = [icbc.CIPHERS[cipher] for cipher in ciphers]
        from_table = fmean(row.serial_percent + row.barrier_percent[index] for row in table_rows)
        group = "all" if ciphers == every_cipher else ", ".join(ciphers)
        claim = f"Non-parallel portion on {processors}, from its Table 2: {group}"
        yield _PAPER.figure(
            claim, published, from_table, why="The paper's text disagrees with its table.", unit="%"
        )


def _rates(analysis: Analysis) -> Iterator[Row]:
    stated = (("16KiB", 1, 8.79), ("16KiB", 4, 32), ("16KiB", 16, 91.6), ("64KiB", 16, 113.3))
    for size, processors, published in stated:
        ours = mean_of(analysis.table(f"rate-{size}")[f"{processors} processors"])
        yield _PAPER.figure(f"Mean rate on {processors}, {size}", published, ours, why=_RATES, unit=" MB/s")
    rates = analysis.table("rate-64KiB")["16 processors"]
    fast = [cipher for cipher, rate in rates.items() if rate > 128]
    finding = Finding(len(fast) >= 4, ", ".join(fast))
    yield _PAPER.states("Over 128 MB/s on 16, 64KiB", "many", finding, why=_COLD)


def _bus(analysis: Analysis) -> Iterator[Row]:
    for processors, ours in analysis.table("bus")["bus"].items():
        claim = f"Table 3: bus cycles for {processors}, from 20 a line"
        yield _ARITHMETIC.figure(claim, icbc.TABLE_3[int(processors)], ours, why="")


def _prefetch(analysis: Analysis) -> Iterator[Row]:
    saved_on_4 = row_means(analysis.table("prefetch-4"))  # by clock, from the slowest
    saved_on_16 = row_means(analysis.table("prefetch-16"))
    grows = list(saved_on_4.values()) == sorted(saved_on_4.values())
    finding = Finding(grows, listed(saved_on_4, "%"))
    yield _PAPER.states("Prefetch saves more at a faster clock", "modest, and growing", finding, why=_COLD)

    is_less = all(saved_on_16[clock] < saved_on_4[clock] for clock in saved_on_4)
    finding = Finding(is_less, listed(saved_on_16, "%"))
    yield _PAPER.states("Prefetch saves less on 16 than on 4", "a little less", finding, why=_COLD)

    by_cipher = analysis.table("prefetch-4")["1 GHz"]
    yield _PAPER.ranks("Prefetch saves least on (%)", ["3des"], by_cipher, why=_COLD, least=True)


def _hardware_barriers(analysis: Analysis) -> Iterator[Row]:
    saved = analysis.table("barrier")
    why = "Table 2's barrier times, which we use, grow faster with processors than these savings do."
    for machine, published in {"4 processors": 2.1, "8 processors": 3.8, "16 processors": 6.2}.items():
        ours = mean_of(saved[machine])
        yield _PAPER.figure(f"Hardware barriers save, on {machine}", published, ours, why=why, unit="%")
    yield _PAPER.ranks("They save most on (%)", ["aes-128", "twofish"], saved["16 processors"], why=why)
