"""Runs an experiment."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from cmsim.analysis import arc, icbc, network, ptlu, thesis
from cmsim.analysis.documents import EXPERIMENTS, ICBC, Analysis, AnalysisRequest, Chart, Setting, request_for

_RUNS: dict[str, Callable[[Setting], Iterable[Chart]]] = {
    "throughput": thesis.throughput,
    "bottlenecks": thesis.bottlenecks,
    "setup": thesis.setup,
    "operations": thesis.operations,
    "value-prediction": thesis.value_prediction,
    "extensions": thesis.extensions,
    "instruction-mix": network.instruction_mix,
    "cycles-per-byte": network.cycles_per_byte,
    "basic-blocks": network.basic_blocks,
    "ilp": network.ilp,
    "branches": network.branches,
    "icache": network.icache,
    "dcache": network.dcache,
    "l2": network.l2,
    "ptlu": ptlu.ptlu,
    "arc": arc.arc,
    "icbc": icbc.icbc,
}


def analyze(
    experiment: str,
    *,
    ciphers: Sequence[str] = (),
    bytes: str | int | None = None,
    core: str | Mapping[str, Any] | None = None,
) -> Analysis:
    """Run an experiment that `cmsim analyze` lists. `core` is a preset, or changes to the paper's."""
    return run_analysis(request_for(experiment, ciphers=ciphers, bytes=bytes, core=core))


def run_analysis(request: AnalysisRequest) -> Analysis:
    (paper, title), setting = EXPERIMENTS[request.experiment], request.setting
    method = f"Measured on a random message of {setting.size:,} bytes, after another has warmed the caches."
    if paper is ICBC:
        method = f"Simulated on a message of {setting.size:,} bytes, with its initialisation."
    if paper.core:
        changes = request.core.model_dump(exclude_none=True) if request.core else {}
        method += (
            f" The core is {changes.pop('preset', paper.core)}"
            + f", with {', '.join(changes)} changed" * bool(changes)
            + "."
        )
    charts = list(_RUNS[request.experiment](setting))
    return Analysis(request=request, paper=paper.name, title=title, method=method, charts=charts)
