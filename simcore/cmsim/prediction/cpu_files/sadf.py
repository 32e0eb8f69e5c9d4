"""CPU use as sysstat's `sadf -d` prints it: for each interval, percentages of one CPU or of them all."""

import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from cmsim.prediction.cpu_files.reading import Reading, number
from cmsim.prediction.cpu_use import CpuUse
from cmsim_traces.errors import InputError

_HEADER = "hostname;interval;timestamp;"
_ALL = ("-1", "all")  # in place of a CPU's number
# Waiting for a disk and time stolen by a hypervisor are no work. `-u` and `-u ALL` each use some of these.
_WORKING = ("%user", "%usr", "%nice", "%system", "%sys", "%irq", "%soft", "%guest", "%gnice")
_ROUNDING = 1.5  # seconds, since times and intervals are both whole ones


class _Row(NamedTuple):
    end: float
    interval: float
    share: float  # of the time, for which it worked


def recognises(text: str) -> bool:
    return _HEADER in text


def read(text: str, reading: Reading) -> list[CpuUse]:
    if reading.options.cpu_unit not in (None, "percent"):
        raise InputError("sadf's figures are percentages; leave out --cpu-unit")
    hosts = _rows_by_host_and_cpu(text, reading)
    if not hosts:
        raise InputError("it has no rows of CPU use; make it with `sadf -d FILE -- -u -P ALL`")
    if len(hosts) > 1:
        reading.warnings.append(f"its {len(hosts):,} hosts are added up, so the log must cover them all")
    reading.notes.append("sadf counts every process of the machine, so other programs add to its CPU use")
    restarts = re.findall(r"^([^;\n]*);.*LINUX-RESTART\s+\((\d{1,5}) CPU\)", text, re.MULTILINE)
    stated_counts = {host: int(count) for host, count in restarts}
    series = []
    for host, cpus in hosts.items():
        single_cpus = [rows for cpu, rows in cpus.items() if cpu not in _ALL]
        whole = next((cpus[name] for name in _ALL if name in cpus), None)
        if whole is None:
            series += [_series(rows, cores=1) for rows in single_cpus]
            continue
        count = reading.options.cpu_count or stated_counts.get(host) or len(single_cpus)
        if not count:
            raise InputError(
                "its percentages are of the whole machine, and it does not say how many CPUs that has; "
                "pass --cpu-count, or make it with `sadf -d FILE -- -u -P ALL`"
            )
        reading.notes.append(f"100% is taken as {count} of the server's cores")
        series.append(_series(whole, cores=count))
    return series


def _rows_by_host_and_cpu(text: str, reading: Reading) -> dict[str, dict[str, list[_Row]]]:
    hosts: dict[str, dict[str, list[_Row]]] = defaultdict(lambda: defaultdict(list))
    headings: list[str] = []
    for line, row in enumerate(text.splitlines(), 1):
        cells = row.strip().replace(",", ".").split(";")
        if _HEADER in row:
            is_of_cpus = cells[3] == "CPU" and any(heading in _WORKING for heading in cells)
            headings = cells if is_of_cpus else []  # the sections of other activities are passed over
        elif headings and any(cells) and cells[1:2] != ["-1"]:  # -1 marks a restart or a comment
            place = f"line {line}"
            if len(cells) < len(headings):
                raise InputError(f"{place}: it has fewer fields than its header")
            if cells[3] not in _ALL and not cells[3].isdecimal():
                raise InputError(f"{place}: {cells[3]!r:.40} is not a CPU's number, or -1 for them all")
            working = (cell for heading, cell in zip(headings, cells, strict=False) if heading in _WORKING)
            share = sum(number(cell, place) for cell in working) / 100
            parsed = _Row(_time(cells[2], place, reading), number(cells[1], place), share)
            hosts[cells[0]][cells[3]].append(parsed)
    return hosts


def _time(text: str, place: str, reading: Reading) -> float:
    """With -T or -t, a time is local. Its zone is absent, or is an abbreviation that several zones share."""
    local = re.fullmatch(r"(.*\d) (?!UTC|GMT)([A-Za-z]{2,5})", text)
    if local and not reading.options.cpu_offset:
        raise InputError(
            f"{place}: its time is in {local[2]}; run sadf without -T and -t, or pass --cpu-offset, "
            "as in --cpu-offset=-2h for a zone 2 hours east of UTC"
        )
    return reading.time(local[1] if local else text, place)


def _series(rows: list[_Row], cores: int) -> CpuUse:
    ends, intervals, shares = np.array(sorted(set(rows))).T
    starts = ends - intervals
    ends_before = np.append(-np.inf, ends[:-1])
    if np.any(ends_before - starts > _ROUNDING):
        raise InputError("its intervals overlap, as after a change of the clocks; run sadf without -T and -t")
    starts = np.where(starts - ends_before <= _ROUNDING, ends_before, starts)
    return CpuUse(starts, ends, cores * shares * (ends - starts)).only(ends > starts)
