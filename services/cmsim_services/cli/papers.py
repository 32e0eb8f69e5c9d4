"""`cmsim demo` and `cmsim reproduce`."""

from pathlib import Path
from typing import Annotated

from cmsim_services.cli.options import Duration, Jobs, Json, text
from cmsim_services.cli.output import note, print_json, print_table
from cmsim_services.cli.stored import locate_official
from cmsim_traces.errors import CmsimError


def demo(
    out: Annotated[Path, text("--out", "DIR", "For the report and results. [default: cmsim-demo]")] = Path(
        "cmsim-demo"
    ),
    duration: Duration = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Draw the thesis's Figure 19 on the built-in synthetic workloads."""
    from cmsim.report.terminal import print_panels
    from cmsim.reproduction.demo import Demo
    from cmsim.support.writing import ensure_folder

    figure = Demo(duration)
    ensure_folder(out)
    finished = figure.run(jobs)
    if not finished and (out / "report.html").exists():
        out /= "interrupted"
    if figure.results:
        figure.save(out)
    if as_json:
        print_json(figure.document())
    else:
        for section in figure.sections():
            print(f"\n== {section.title} ==")
            print_panels(section.panels)
    if figure.results:
        note(f"\nThe charts are in {(out / 'report.html').resolve()}")
    if not finished:
        raise CmsimError("interrupted; kept the finished points")


def reproduce(jobs: Jobs = None, as_json: Json = False) -> None:
    """Set the papers' claims beside our measurements."""
    from cmsim.analysis.documents import EXPERIMENTS
    from cmsim.analysis.running import analyze
    from cmsim.reproduction import analysis_claims, kernel_analysis, system_analysis

    real = locate_official(system_analysis.WEB_FILE)
    if not real:
        note(f"The web trace is synthetic. `cmsim trace fetch {system_analysis.WEB_FILE}` gets the real one.")
    found = [*system_analysis.rows(jobs, progress=True, web=real), *kernel_analysis.rows()]
    found += analysis_claims.rows_of(map(analyze, EXPERIMENTS))
    if as_json:
        print_json({"rows": [row.model_dump() for row in found]})
        return
    for paper in dict.fromkeys(row.paper for row in found):
        print(paper)
        cells = [
            (it.claim, it.published, it.measured or "", it.verdict, it.reason)
            for it in found
            if it.paper == paper
        ]
        print_table(("claim", "published", "ours", "verdict", "reason"), cells, ruled=True)
