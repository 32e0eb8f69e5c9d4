"""Downloads a day file of the 1998 World Cup logs, and checks it against the archive's totals."""

import csv
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import httpx

from cmsim_traces.errors import CmsimError, InputError
from cmsim_traces.loading import load_trace
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers.wc98 import RECORD
from cmsim_traces.trace import Trace, TraceInfo
from cmsim_traces.units import SECOND

ARCHIVE = "https://ita.ee.lbl.gov/traces/WorldCup"
CREDIT = "from the 1998 World Cup Web Site Access Logs, by M. Arlitt and T. Jin"
_ATTEMPTS = 4  # in a row, without getting any further
_BROKEN_OFF = (httpx.ReadError, httpx.RemoteProtocolError, httpx.ReadTimeout)

Progress = Callable[[int, int], None]  # is told the bytes so far, and the total


class Totals(NamedTuple):
    """What the archive publishes about a day file."""

    requests: int
    bytes: int
    first_second: int
    last_second: int


@cache
def official_totals() -> dict[str, Totals]:
    """The totals of each day file, by its name."""
    table = files(__package__).joinpath("wc98_totals.csv").read_text()
    _credit, _header, *rows = csv.reader(table.splitlines())
    return {name: Totals(*map(int, numbers)) for name, *numbers in rows}


def is_official(name: str, info: TraceInfo) -> bool:
    """Whether a trace has the totals of the day file of that name."""
    totals = official_totals()[name]
    duration = totals.last_second - totals.first_second
    return info.requests == totals.requests and info.bytes == totals.bytes and info.duration_s == duration


def day_file(name: str) -> str:
    """The archive's own name for the day file that a user typed."""
    name = name.strip().lower().removesuffix(".gz")
    if name in official_totals():
        return name
    hint = "they are named like wc_day66_10, for days 5 to 92"
    if match := re.match(r"wc_day(\d{1,3})(_|$)", name):
        day = int(match[1])
        if 1 <= day <= 4:
            raise InputError(f"{name}: days 1 to 4 are empty; the first with requests is wc_day5_1")
        if parts := [it for it in official_totals() if it.startswith(f"wc_day{day}_")]:
            hint = f"that day has {', '.join(parts)}"
    raise InputError(f"{name!r:.40} is not a file whose official totals are known; {hint}")


def fetch(name: str, folder: Path, archive: str, progress: Progress) -> Trace:
    """Download a day file unless it is in `folder`, and read it. One that fails its check is set aside."""
    file = folder / f"{name}.gz"
    totals = official_totals()[name]
    if not file.exists():
        most_bytes = 2 * RECORD.itemsize * totals.requests + 4096
        _download(f"{archive.rstrip('/')}/{name}.gz", file, most_bytes, progress)
    try:
        trace = load_trace(file, ReadOptions(format="wc98"))
        _check(trace, totals)
    except InputError as error:
        aside = file.replace(file.with_name(f"{file.name}.bad"))
        raise CmsimError(f"{name} fails its check ({error}). It is now {aside}; fetch it again") from None
    note = f"it is {CREDIT}, and has their totals"
    return replace(trace, name=name, assumptions=(*trace.assumptions, note))


def _check(trace: Trace, totals: Totals) -> None:
    first_second = trace.origin // SECOND
    found = Totals(trace.info.requests, trace.info.bytes, first_second, first_second + int(trace.time[-1]))
    for field, ours, official in zip(Totals._fields, found, totals, strict=True):
        if ours != official:
            raise InputError(f"its {field.replace('_', ' ')}: {ours:,}, where the archive gives {official:,}")


def _download(url: str, file: Path, most_bytes: int, progress: Progress) -> None:
    """Download to `file`, resuming whenever the connection breaks, for as long as that gets further."""
    partial = file.with_name(f"{file.name}.part")
    partial.touch()
    failures = 0
    furthest = 0
    while True:
        try:
            _resume(url, partial, most_bytes, progress)
            break
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            size = partial.stat().st_size
            if size > furthest:
                furthest = size
                failures = 0
            failures += 1
            if failures >= _ATTEMPTS or not isinstance(error, _BROKEN_OFF):
                raise _cannot_download(url, file, error) from None
    partial.replace(file)


def _cannot_download(url: str, file: Path, error: Exception) -> CmsimError:
    cause = f"status {error.response.status_code}" if isinstance(error, httpx.HTTPStatusError) else error
    return CmsimError(
        f"cannot download {url}: {cause}. Run this again to resume, or get that file by hand, "
        f"save it as {file}, and run this again to check and store it"
    )


def _resume(url: str, partial: Path, most_bytes: int, progress: Progress) -> None:
    """Add the rest of the file to `partial`, or write all of it again if the server cannot resume."""
    bytes_held = partial.stat().st_size
    headers = {"Accept-Encoding": "identity"}
    if bytes_held:
        headers["Range"] = f"bytes={bytes_held}-"
    is_local = httpx.URL(url).host in ("127.0.0.1", "localhost", "::1")
    with httpx.stream(
        "GET", url, headers=headers, timeout=30, follow_redirects=True, trust_env=not is_local
    ) as answer:
        if bytes_held and answer.status_code == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # it was whole already
        answer.raise_for_status()
        resumes = answer.status_code == httpx.codes.PARTIAL_CONTENT
        with partial.open("ab" if resumes else "wb") as out:
            total = out.tell() + int(answer.headers.get("Content-Length", 0))
            for block in answer.iter_raw():
                out.write(block)
                progress(out.tell(), total)
                if out.tell() > most_bytes:
                    return  # no day file is this long, which the check will say
