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
from cmsim_traces.trace import Trace, TraceInfo
from cmsim_traces.units import SECOND

ARCHIVE = "https://ita.ee.lbl.gov/traces/WorldCup"
CREDIT = "from the 1998 World Cup Web Site Access Logs, by M. Arlitt and T. Jin"
_ATTEMPTS = 4  # in a row, without getting any further
_RECORD_BYTES = 20


class Totals(NamedTuple):
    requests: int
    bytes: int
    first_second: int
    last_second: int


@cache
def official_totals() -> dict[str, Totals]:
    _credit, _header, *rows = csv.reader(
        files(__package__).joinpath("wc98_totals.csv").read_text().splitlines()
    )
    return {name: Totals(*map(int, numbers)) for name, *numbers in rows}


def is_official(name: str, info: TraceInfo) -> bool:
    totals = official_totals()[name]
    return (info.requests, info.bytes, info.duration_s) == (
        *totals[:2],
        totals.last_second - totals.first_second,
    )


def day_file(name: str) -> str:
    name = name.strip().lower().removesuffix(".gz")
    if name in official_totals():
        return name
    day = re.match(r"wc_day(\d{1,3})(_|$)", name)
    if day and 1 <= int(day[1]) <= 4:
        raise InputError(f"{name}: days 1 to 4 are empty; the first with requests is wc_day5_1")
    parts = [it for it in official_totals() if day and it.startswith(f"wc_day{int(day[1])}_")]
    hint = (
        f"that day has {', '.join(parts)}" if parts else "they are named like wc_day66_10, for days 5 to 92"
    )
    raise InputError(f"{name!r:.40} is not a file whose official totals are known; {hint}")


def fetch(name: str, folder: Path, archive: str, progress: Callable[[int, int], None]) -> Trace:
    """A file that is already in `folder` is only checked. One that fails the check is set aside."""
    file, url = folder / f"{name}.gz", f"{archive.rstrip('/')}/{name}.gz"
    totals = official_totals()[name]
    if not file.exists():
        _download(url, file, 2 * _RECORD_BYTES * totals.requests + 4096, progress)
    try:
        trace = load_trace(file, ReadOptions(format="wc98"))
        first = trace.origin // SECOND
        found = Totals(trace.info.requests, trace.info.bytes, first, first + int(trace.time[-1]))
        for field, ours, official in zip(Totals._fields, found, totals, strict=True):
            if ours != official:
                raise InputError(
                    f"its {field.replace('_', ' ')}: {ours:,}, where the archive gives {official:,}"
                )
    except InputError as error:
        aside = file.replace(file.with_name(f"{file.name}.bad"))
        raise CmsimError(f"{name} fails its check ({error}). It is now {aside}; fetch it again") from None
    return replace(
        trace, name=name, assumptions=(*trace.assumptions, f"it is {CREDIT}, and has their totals")
    )


def _download(url: str, file: Path, most_bytes: int, progress: Callable[[int, int], None]) -> None:
    partial = file.with_name(f"{file.name}.part")
    partial.touch()
    failures = furthest = 0
    while True:
        try:
            _resume(url, partial, most_bytes, progress)
            break
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            size = partial.stat().st_size
            failures, furthest = 1 if size > furthest else failures + 1, max(size, furthest)
            if failures < _ATTEMPTS and isinstance(
                error, httpx.ReadError | httpx.RemoteProtocolError | httpx.ReadTimeout
            ):
                continue
            cause = (
                f"status {error.response.status_code}" if isinstance(error, httpx.HTTPStatusError) else error
            )
            raise CmsimError(
                f"cannot download {url}: {cause}. Run this again to resume, or get that file by hand, "
                f"save it as {file}, and run this again to check and store it"
            ) from None
    partial.replace(file)


def _resume(url: str, partial: Path, most_bytes: int, progress: Callable[[int, int], None]) -> None:
    have = partial.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
    is_local = httpx.URL(url).host in ("127.0.0.1", "localhost", "::1")
    with httpx.stream(
        "GET", url, headers=headers, timeout=30, follow_redirects=True, trust_env=not is_local
    ) as answer:
        if have and answer.status_code == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
            return  # it was whole already
        resumes = answer.raise_for_status().status_code == httpx.codes.PARTIAL_CONTENT
        with partial.open("ab" if resumes else "wb") as out:
            total = out.tell() + int(answer.headers.get("Content-Length", 0))
            for block in answer.iter_raw():
                out.write(block)
                progress(out.tell(), total)
                if out.tell() > most_bytes:
                    return  # no day file is this long, which the check will say
