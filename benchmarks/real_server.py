"""Predicted against measured CPU use and delay, for nginx on one core under TLS traffic.

An element is fitted to nginx's own log and CPU time under some mixes of traffic, and then predicts others.
It needs Linux, nginx, g++, OpenSSL with its headers, and two cores that are otherwise idle.
"""

import argparse
import json
import os
import re
import sys
import tempfile
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import numpy as np
import polars as pl

import cmsim
from cmsim.elements.files import read_element
from cmsim.prediction.cpu_files import CpuFile
from cmsim.prediction.cpu_use import CpuUse
from cmsim.prediction.documents import Period
from cmsim.prediction.requests import ValidationRequest
from cmsim.prediction.validating import plan_validation, validate_plan
from cmsim_traces.trace import Trace, number_sessions
from cmsim_traces.units import MICROSECOND, TIME_UNITS
from measuring import Check, conclude
from rig.recording import Files, record
from rig.server import KEY_OPTIONS, LOG_FORMAT
from rig.traffic import PREDICTED

METHODS = ("fit", "local", "speed")
_TIME = re.compile(r'"([\d.e+-]+)([un]s)"')  # in a fitted element's JSON
Element = dict[str, object]


class Case(NamedTuple):
    """One mix on one kind of certificate."""

    name: str
    requests: pl.DataFrame  # of all its turns
    by_method: dict[str, Period]
    fitted: Element

    def cpu_error(self, method: str) -> float:
        return self.by_method[method].cpu_cores.error or 0

    def p99_error(self, method: str) -> float:
        return self.by_method[method].p99_delay_us.error or 0


def trace_of(requests: pl.DataFrame) -> Trace:
    """The requests as the client saw them. nginx's own response times leave out handshakes and waiting."""
    began_ns = requests["began_ns"].to_numpy()
    session = requests.select(pl.struct("turn", "connection").rank("dense")).to_series().to_numpy().copy()
    number_sessions(session)
    return Trace(
        name="client",
        format="csv",
        kind="network",
        coarse=False,
        resolution=MICROSECOND,
        time=(began_ns - began_ns[0]) // 1000,
        size=requests["size"].to_numpy().astype(np.uint32),
        session=session,
        decrypt=np.zeros(len(requests), np.bool_),
        origin=int(began_ns[0]) * TIME_UNITS["ns"],
        opened=pl.Series(session).is_first_distinct().to_numpy().astype(np.int8),
        resumed=requests["resumed"].to_numpy().astype(np.int8),
        response_us=(requests["ended_ns"].to_numpy() - began_ns) // 1000,
    )


def turns_of(requests: pl.DataFrame) -> pl.DataFrame:
    """A row for each turn, with its span in Unix seconds."""
    return requests.group_by("turn", maintain_order=True).agg(
        pl.col("server_seconds", "server_kept_waiting", "client_seconds").first(),
        start=pl.col("began_ns").min() / 1e9 - 1e-5,
        end=pl.col("ended_ns").max() / 1e9,
    )


def compared(requests: pl.DataFrame, element: Element) -> Period:
    """What `cmsim validate` finds over all the turns."""
    trace = trace_of(requests)
    turns = turns_of(requests)
    ends = np.minimum(turns["end"].to_numpy(), requests["began_ns"][-1] / 1e9 + 1e-5)
    use = CpuUse(turns["start"].to_numpy(), ends, turns["server_seconds"].to_numpy())
    request = ValidationRequest(element=element, processors=1)
    return validate_plan(plan_validation(trace, request), trace, CpuFile(use, [], []), request).overall


def cases_of(folder: Path, signature: str) -> list[Case]:
    files = Files.of(folder, signature)
    fitted = cmsim.fit(files.log, files.cpu, name=signature, read={"log_format": LOG_FORMAT})
    print("", fitted, *fitted.warnings, sep="\n")
    elements = {"fit": fitted.element, "local": read_element(files.local), "speed": read_element(files.speed)}
    for method in METHODS[1:]:
        element = elements[method]
        print(f"{method}: a handshake {element['handshake']}, a resumed one {element['resumed_handshake']}")
    recorded = pl.read_parquet(files.turns)
    cases = []
    for place, mix in enumerate(PREDICTED):
        requests = recorded.filter(mix=place)
        by_method = {method: compared(requests, element) for method, element in elements.items()}
        cases.append(Case(f"{signature}, {mix.name}", requests, by_method, fitted.element))
    return cases


def print_errors(cases: list[Case]) -> None:
    print(f"\ncase | load | CPU error: {' | '.join(METHODS)} | p99 (ms) | p99 error: {' | '.join(METHODS)}")
    for case in cases:
        measured = case.by_method["fit"]
        cells = [
            f"{measured.cpu_cores.measured:.0%}",
            *(f"{case.cpu_error(method):+z.0%}" for method in METHODS),
            f"{(measured.p99_delay_us.measured or 0) / 1000:.1f}",
            *(f"{case.p99_error(method):+z.0%}" for method in METHODS),
        ]
        print(case.name, *cells, sep=" | ")
    cpu_means = [f"{fmean(abs(case.cpu_error(method)) for case in cases):.0%}" for method in METHODS]
    p99_means = [f"{fmean(abs(case.p99_error(method)) for case in cases):.0%}" for method in METHODS]
    print("mean, without signs", "", *cpu_means, "", *p99_means, sep=" | ")


def slowed(element: Element, pace: float) -> Element:
    """The element with each of its times multiplied by `pace`."""
    text = _TIME.sub(lambda time: f'"{float(time[1]) * pace:.6f}{time[2]}"', json.dumps(element))
    return dict(json.loads(text))


def p99_errors_at_pace(case: Case) -> list[float]:
    """Each turn's error, with the costs scaled to the CPU time that this turn really took."""
    errors = []
    for requests in case.requests.partition_by("turn"):
        pace = 1 / (1 + (compared(requests, case.fitted).cpu_cores.error or 0))
        errors.append(compared(requests, slowed(case.fitted, pace)).p99_delay_us.error or 0)
    return errors


def print_causes(cases: list[Case]) -> None:
    """What could spoil a comparison: a busy client, other programs, stalls, and the server's own pace."""
    print(
        "\ncase | client's load | client's lateness, p99 (ms) | server kept from its core"
        " | the turns' p99 (ms) | the median turn's p99 error at its own pace"
    )
    for case in cases:
        turns = turns_of(case.requests)
        seconds = float((turns["end"] - turns["start"]).sum())
        lateness_ns = (case.requests["began_ns"] - case.requests["due_ns"]).to_numpy()
        delay_ms = (pl.col("ended_ns") - pl.col("began_ns")) / 1e6
        p99s_ms = case.requests.group_by("turn").agg(p99=delay_ms.quantile(0.99))["p99"].to_list()
        cells = [
            f"{float(turns['client_seconds'].sum()) / seconds:.0%}",
            f"{np.percentile(lateness_ns, 99) / 1e6:.2f}",
            f"{float(turns['server_kept_waiting'].sum()) / seconds:.1%}",
            f"{min(p99s_ms):.1f} to {max(p99s_ms):.1f}",
            f"{median(p99_errors_at_pace(case)):+z.0%}",
        ]
        print(case.name, *cells, sep=" | ")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="of 50 s; 0 uses what --folder already holds")
    parser.add_argument("--folder", type=Path, help="keeps the logs and the measurements")
    arguments = parser.parse_args()
    if len(os.sched_getaffinity(0)) < 2:
        parser.error("it needs two cores")
    with tempfile.TemporaryDirectory() as temporary:
        folder = arguments.folder or Path(temporary)
        if arguments.rounds:
            folder.mkdir(parents=True, exist_ok=True)
            record(folder, arguments.rounds)
        cases = [case for signature in KEY_OPTIONS for case in cases_of(folder, signature)]
    print_errors(cases)
    print_causes(cases)
    return conclude(
        Check("the fit's mean error in CPU use", fmean(abs(it.cpu_error("fit")) for it in cases), "<=", 0.1),
        Check("the fit's mean error in p99", fmean(abs(it.p99_error("fit")) for it in cases), "<=", 0.3),
    )


if __name__ == "__main__":
    sys.exit(main())
