"""Every claim of thesis section 6.3, tested at the published costs."""

from collections.abc import Iterator
from functools import partial

from cmsim.published import thesis
from cmsim.reproduction.claims import Finding, Row, judge, near
from cmsim.reproduction.figure19 import DISK, FITTED_TICK, FITTED_WEB, WEB, run_builtin
from cmsim.study.results.point import Point
from cmsim.study.results.result import Result
from cmsim.study.settings.spec import Study
from cmsim_traces.units import format_delay
from cmsim_traces.workloads.wc98_peak import BYTES, NON_EMPTY, SECONDS

WEB_FILE = "wc_day66_10"
_row = partial(judge, "CryptoManiac thesis, section 6.3")
_BURSTS = (
    "The thesis does not say how requests fall within the log's whole seconds, and that decides the count. "
    f"Random arrivals queue little; the {FITTED_TICK} tick is fitted, on wc98-peak, to its 3DES counts."
)
_NO_DISK_TRACE = "The thesis's nine-disk trace is not in the DiskSim distribution; disk-array assumes this."
_INPUT = "This is a data sheet's figure, and an input of the model."
_SECTORS = (
    "Sectors run in parallel here, as the thesis describes, so more processors always cut the delay; and "
    "three HiFns on 3DES outrun one Alpha on AES, so its two disk claims cannot both hold. The fitted "
    "variant keeps each request on one element. The budget is read as 800 us."
)


def studies(duration: str | None = None, web: str | None = None) -> list[Study]:
    """What `rows_of` needs the results of. `web` is the real WEB_FILE, in place of the synthetic workload."""
    real = {"trace": web, "name": f"{WEB_FILE}, published costs"} if web else {}
    whole = DISK.study(duration, name="synthetic disk, whole requests", system={"unit_bytes": "1MiB"})
    return [DISK.study(duration), whole, WEB.study(duration, **real), FITTED_WEB.study(duration, **real)]


def rows(
    jobs: int | None = None, progress: bool = False, duration: str | None = None, web: str | None = None
) -> list[Row]:
    return rows_of(*(run_builtin(study, jobs, progress) for study in studies(duration, web)))


def rows_of(disk: Result, whole: Result, web: Result, fitted: Result) -> list[Row]:
    return [*_web(web, fitted), *_disk(disk, whole), *_web_against_disk(web, fitted, disk), *_premises()]


def _needed(result: Result, cipher: str) -> dict[str, int | None]:
    return {answer.element: answer.processors for answer in result.answers if answer.cipher == cipher}


def _traces(web: Result) -> str:
    return "synthetic trace" if web.trace.synthetic else f"the real {WEB_FILE}"


def _listed(counts: dict[str, int | None]) -> str:
    return ", ".join(f"{count or 'over 8'} {element}" for element, count in counts.items())


def _point(result: Result, cipher: str, processors: int) -> Point:
    return next(
        it for it in result.points if (it.element, it.cipher, it.processors) == ("cm-4wc", cipher, processors)
    )


def _premises() -> Iterator[Row]:
    """The archive's totals for wc_day66_10 are independent of the thesis; our workload is built from them."""
    archive, other = "from the archive's totals for wc_day66_10", "The thesis may have used another file."
    rate, mebibytes = NON_EMPTY / SECONDS, BYTES / SECONDS / 2**20
    yield _row(
        "Web trace: requests a second", "1971", near(rate, 1971, f"{rate:.0f} non-empty, {archive}"), other
    )
    yield _row(
        "Web trace: data rate", "8.75 MB/s", near(mebibytes, 8.75, f"{mebibytes:.3f} MiB/s, {archive}"), other
    )
    yield _row(
        "Web trace: length",
        "one hour",
        near(SECONDS, 3600, f"{SECONDS / 60:.1f} minutes, {archive}"),
        "The file that has the thesis's rates is shorter than an hour.",
    )
    yield _row("Disk trace: data rate of nine disks", "16.7 MB/s", None, _NO_DISK_TRACE)
    yield _row("Disk trace: mean transfer time", "16 ms", None, _NO_DISK_TRACE)
    yield _row("A handshake on a HiFn 6500", "3.2 ms", None, _INPUT)
    yield _row("3DES on a HiFn 7751", thesis.HIFN_RATE, None, _INPUT)
    load = 2 * 40 + 1024 * 8 // 16 * 10
    yield _row(
        "Context load: two 40 ns accesses and 1 KiB at 16 bits per 10 ns",
        "720 ns",
        near(load, 720, f"{load} ns, by arithmetic"),
        "720 ns follows from 16 bytes per 10 ns, which the model assumes.",
    )
    web, disk = 0.05 * 40 / 2, 0.05 * 16_000
    yield _row(
        "Web budget: 5% of 40 ms, over two ends", "1 ms", near(web, 1, f"{web:g} ms, by arithmetic"), ""
    )
    yield _row(
        "Disk budget: 5% of 16 ms",
        "800 ns",
        near(disk, 0.8, f"{disk:g} us, by arithmetic"),
        "A slip of the unit. The model's disk goal is 800 us.",
    )


def _web(web: Result, fitted: Result) -> Iterator[Row]:
    runs = (web, f"with random arrivals ({_traces(web)})"), (fitted, "with the fitted tick")
    for element, count in thesis.PROCESSORS_FOR_3DES.items():
        ours, tuned = (
            Finding(needed == count, f"{needed or 'over 8'} {how}")
            for result, how in runs
            for needed in [_needed(result, "3des")[element]]
        )
        yield _row(
            f"Web, 3DES: {element} processors for a mean delay of 1 ms", str(count), ours, _BURSTS, tuned
        )
    ours, tuned = (
        Finding(all(count in (1, 2) for count in needed.values()), f"{_listed(needed)} {how}")
        for result, how in runs
        for needed in [_needed(result, "aes-128")]
    )
    yield _row("Web, Rijndael: two processors suffice on every design", "at most 2", ours, _BURSTS, tuned)


def _web_against_disk(web: Result, fitted: Result, disk: Result) -> Iterator[Row]:
    def total(result: Result) -> int:
        return sum(answer.processors or 9 for answer in result.answers)

    traces = "synthetic traces" if web.trace.synthetic else f"{_traces(web)}, synthetic disk"
    why = (
        "The disk carries about twice the data, in bursts of sectors, against a tighter goal. That outweighs "
        "the web's chaining and context loads."
    )
    ours = Finding(
        total(web) > total(disk), f"web {total(web)}, disk {total(disk)}, over all designs ({traces})"
    )
    tuned = Finding(total(fitted) > total(disk), f"web {total(fitted)} with the fitted tick")
    yield _row("Web traffic needs more processors than disk traffic", "more", ours, why, tuned)

    gain = {
        name: _point(result, "aes-128", 1).request_delay_us.p50
        / _point(result, "aes-128", 8).request_delay_us.p50
        for name, result in (("web", web), ("disk", disk))
    }
    text = f"8 cm-4wc cut AES median request delay {gain['web']:.1f} x on web, {gain['disk']:.1f} x on disk"
    finding = Finding(gain["web"] < gain["disk"], f"{text} ({traces})")
    yield _row(
        "Chaining leaves web traffic less parallelism", "less", finding, "The synthetic traces may differ."
    )

    on_web, on_disk = (_point(result, "3des", 3) for result in (web, disk))
    share = on_web.context_loads / on_web.units
    text = f"{share:.0%} of packets and {on_disk.context_loads} sectors load one, on 3 cm-4wc ({traces})"
    finding = Finding(share > 0.1 and not on_disk.context_loads, text)
    yield _row(
        "Web traffic switches contexts often, disk never", "often; never", finding, "Under 10% is not often."
    )


def _disk(disk: Result, whole: Result) -> Iterator[Row]:
    runs = (disk, "with parallel sectors (synthetic trace)"), (whole, "with whole requests (fitted)")
    ours, tuned = (
        Finding(not any(needed.values()), f"{_listed(needed)} {how}")
        for result, how in runs
        for needed in [_needed(result, "3des")]
    )
    yield _row("Disk, 3DES: no configuration meets the budget", "none", ours, _SECTORS, tuned)
    ours, tuned = (
        Finding(set(needed.values()) == {1}, f"{_listed(needed)} {how}")
        for result, how in runs
        for needed in [_needed(result, "aes-128")]
    )
    yield _row("Disk, Rijndael: one processor suffices on every design", "1", ours, _SECTORS, tuned)
    fastest = min(int(cost.service_times([512])[0]) for cost in disk.costs if cost.cipher == "3des") / 1e6
    finding = Finding(fastest > 0.8, f"the fastest sector takes {format_delay(fastest)}")
    yield _row("Disk, 3DES: the least latency is above 800 ns", "above 800 ns", finding, _SECTORS)
