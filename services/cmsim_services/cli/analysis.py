"""`cmsim analyze`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cmsim_services.cli.options import Json, text
from cmsim_services.cli.output import note, print_json, print_table
from cmsim_traces.errors import InputError

if TYPE_CHECKING:
    from cmsim.analysis.documents import AnalysisRequest


def _core(given: str) -> Any:
    from cmsim.support.text_files import parse_yaml, read_yaml

    if not given.lower().endswith((".yaml", ".yml", ".json")):
        return parse_yaml(given, "--core")
    if not isinstance(settings := read_yaml(Path(given)), dict):
        raise InputError(f"{given}: a core's file holds lines like 'preset: 4w' and 'window: 64'")
    return settings.get("core", settings)  # an element's file will do


def _requests(names: list[str], core: str | None, **settings: Any) -> "list[AnalysisRequest]":
    from cmsim.analysis.documents import EXPERIMENTS, request_for

    settings["core"] = core and _core(core)
    try:
        return [
            request_for(name, **settings)
            for name in dict.fromkeys(EXPERIMENTS if names == ["all"] else names)
        ]
    except InputError as error:
        raise InputError(
            f"{core}: {error}" if core and str(error).startswith("core") else str(error)
        ) from None


def analyze(
    experiments: Annotated[
        list[str] | None, typer.Argument(metavar="[EXPERIMENT]...", help="Or all. With none, it lists them.")
    ] = None,
    cipher: Annotated[list[str] | None, text("--cipher", "A,B", "[default: the paper's]")] = None,
    size: Annotated[
        str | None, text("--bytes", "SIZE", "Of the message. [default: 4KiB; icbc 16KiB]")
    ] = None,
    core: Annotated[str | None, text("--core", "CORE", "A preset, a YAML file, or '{window: 64}'.")] = None,
    out: Annotated[Path | None, text("--out", "DIR", "For the charts, and their data as CSV.")] = None,
    as_json: Json = False,
) -> None:
    """Run the papers' experiments on kernels, cores and caches."""
    if not experiments:
        _list(as_json)
        return
    requests = _requests(experiments, core, ciphers=",".join(cipher or ()), bytes=size)
    from cmsim.analysis.running import run_analysis
    from cmsim.report.analysis_figures import csv_of, table_of
    from cmsim.report.page import analyses_page
    from cmsim.support.writing import ensure_folder, write_whole

    if out:
        ensure_folder(out)
    found = []
    for request in requests:
        found.append(analysis := run_analysis(request))
        if out:
            write_whole(out / f"{request.experiment}.csv", csv_of(analysis))
        if not as_json:
            print(f"== {analysis.paper}: {analysis.title} ==\n{analysis.method}")
            for chart in analysis.charts:
                print(f"\n{chart.title}: {chart.y}" + f". {chart.note}" * bool(chart.note))
                print_table(*table_of(chart), wrap=False)
            print()
    if as_json:
        print_json({"analyses": [it.model_dump(mode="json") for it in found]})
    if out:
        write_whole(out / "analyses.html", analyses_page(found))
        note(f"The charts are in {(out / 'analyses.html').resolve()}")


def _list(as_json: bool) -> None:
    from cmsim.analysis.documents import EXPERIMENTS

    rows = [{"name": name, "paper": it.paper.name, "title": it.title} for name, it in EXPERIMENTS.items()]
    if as_json:
        print_json({"experiments": rows})
    else:
        print_table(("experiment", "paper", "title"), (list(row.values()) for row in rows))
