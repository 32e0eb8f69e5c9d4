"""The claims of the ICBC paper, tested on the SMP model with the paper's own costs."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from cmsim.analysis.documents import ICBC, Analysis
from cmsim.published import icbc
from cmsim.reproduction.claims import Paper, Row, listed, only

_PAPER, _EXACT = Paper(ICBC.name), Paper(ICBC.name, tolerance=0.01)
_COLD = (
    "Each processor here fetches the cipher's tables over the bus on first use, and stalls for them. "
    "The paper does not say what its own table misses cost."
)
_KERNELS = "The paper ran compiled C; ours are unrolled kernels on risc-32."
_RATES = "The paper's own cycles for a line give higher rates than its text."
_FAST = ("3des", "rc6", "idea", "rc4")


def rows(found: Analysis) -> Iterator[Row]:
    yield from _table_2(found)
    yield from _means(found)
    yield from _memory_and_barriers(found)


def _table_2(found: Analysis) -> Iterator[Row]:
    for at, count in enumerate((4, 16)):
        bound, ours, actual = found.table(f"table-{count}").values()
        for cipher, stated in icbc.CIPHERS.items():
            why = "The paper rounds its inputs."
            yield _EXACT.figure(
                f"Equation 1: {cipher} on {count}", stated.max_speedup[at], bound[cipher], why, "x"
            )
            yield _PAPER.figure(
                f"Actual speedup: {cipher} on {count}", actual[cipher], ours[cipher], _COLD, "x"
            )
        errors = {
            name: fmean(abs(row[it] - actual[it]) for it in actual)
            for name, row in (("ours", ours), ("equation 1", bound))
        }
        agrees = errors["ours"] < errors["equation 1"] and all(ours[it] <= bound[it] for it in ours)
        claim = f"On {count}, the bus and memory hold speedups below equation 1"
        yield _PAPER.holds(
            claim, "below it", agrees, f"mean distance from the paper's: {listed(errors)}", _COLD
        )
    line, serial = found.table("line")["risc-32"], found.table("serial")["risc-32"]
    for cipher, stated in icbc.CIPHERS.items():
        yield _PAPER.figure(f"Cycles for a line: {cipher}", stated.line_cycles, line[cipher], _KERNELS)
        why = f"{_KERNELS} Our initialisation is key setup alone; tables that no key changes are constants."
        yield _PAPER.figure(f"Serial code: {cipher}", stated.serial_percent, serial[cipher], why, "%")
        barriers = "{}% on 4, {}% on 16".format(*stated.barrier_percent)
        yield _PAPER.untested(f"Barrier overhead: {cipher}", barriers, "It is an input of the model.")


def _column(table: Mapping[str, Mapping[str, float]], category: str) -> dict[str, float]:
    return {name: row[category] for name, row in table.items()}


def _means(found: Analysis) -> Iterator[Row]:
    figure, by_size = _PAPER.figure, found.table("size")
    yield figure("Mean speedup on 4", 3.57, fmean(_column(found.table("speedup"), "4").values()), _COLD, "x")
    for size, mean, best, worst in (("16KiB", 10.64, 14.5, 7.5), ("64KiB", 12.97, 15.5, 11)):
        ours = _column(by_size, size)
        yield figure(f"Mean speedup on 16, {size}", mean, fmean(ours.values()), _COLD, "x")
        yield figure(f"IDEA on 16, {size}", best, ours["idea"], _COLD, "x")
        yield figure(f"Twofish on 16, {size}", worst, ours["twofish"], _COLD, "x")
    ours = _column(by_size, "16KiB")
    yield _PAPER.ranks("The best speedup", ["idea"], ours, _COLD)
    yield _PAPER.ranks("The worst speedup", ["twofish"], ours, _COLD, least=True)
    slow = tuple(it for it in ours if it not in _FAST)
    for names, speedup in ((_FAST, 13), (slow, 9)):
        yield figure(
            f"Mean speedup on 16: {', '.join(names)}", speedup, fmean(only(ours, names).values()), _COLD, "x"
        )
    for names, at, published in (
        (_FAST + slow, 0, 1.34),
        (_FAST + slow, 1, 1.91),
        (_FAST, 1, 1.09),
        (slow, 1, 3.35),
    ):
        mean = fmean(icbc.CIPHERS[it].serial_percent + icbc.CIPHERS[it].barrier_percent[at] for it in names)
        which = "all" if len(names) == len(ours) else ", ".join(names)
        claim = f"Non-parallel portion on {(4, 16)[at]}, from its Table 2: {which}"
        yield figure(claim, published, mean, "The paper's text disagrees with its table.", "%")
    yield _PAPER.limit("128 bytes keep at most 4 threads busy", 4, _column(by_size, "128B"), _COLD, "x")
    for size, count, published in (
        ("16KiB", 1, 8.79),
        ("16KiB", 4, 32),
        ("16KiB", 16, 91.6),
        ("64KiB", 16, 113.3),
    ):
        rate = fmean(found.table(f"rate-{size}")[f"{count} processors"].values())
        yield figure(f"Mean rate on {count}, {size}", published, rate, _RATES, " MB/s")
    fast = [name for name, it in found.table("rate-64KiB")["16 processors"].items() if it > 128]
    yield _PAPER.holds("Over 128 MB/s on 16, 64KiB", "many", len(fast) >= 4, ", ".join(fast), _COLD)


def _memory_and_barriers(found: Analysis) -> Iterator[Row]:
    for count, ours in found.table("bus")["bus"].items():
        yield _EXACT.figure(
            f"Table 3: bus cycles for {count}, from 20 a line", icbc.TABLE_3[int(count)], ours, ""
        )
    four, sixteen = (
        {clock: fmean(row.values()) for clock, row in found.table(f"prefetch-{it}").items()} for it in (4, 16)
    )
    grows = list(four.values()) == sorted(four.values())
    yield _PAPER.holds(
        "Prefetch saves more at a faster clock", "modest, and growing", grows, listed(four, "%"), _COLD
    )
    less = all(sixteen[clock] < four[clock] for clock in four)
    yield _PAPER.holds(
        "Prefetch saves less on 16 than on 4", "a little less", less, listed(sixteen, "%"), _COLD
    )
    yield _PAPER.ranks(
        "Prefetch saves least on (%)", ["3des"], found.table("prefetch-4")["1 GHz"], _COLD, least=True
    )
    barrier = found.table("barrier")
    why = "Table 2's barrier times, which we use, grow faster with processors than these savings do."
    for (name, row), published in zip(barrier.items(), (2.1, 3.8, 6.2), strict=True):
        yield _PAPER.figure(f"Hardware barriers save, on {name}", published, fmean(row.values()), why, "%")
    yield _PAPER.ranks("They save most on (%)", ["aes-128", "twofish"], barrier["16 processors"], why)
