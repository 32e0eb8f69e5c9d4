"""`cmsim demo` and `cmsim reproduce`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cmsim_services.cli.options import Duration, Json, PointsAtOnce, text
from cmsim_services.cli.output import note, print_json, print_table
from cmsim_services.cli.stored import locate_official
from cmsim_services.documents import Document
from cmsim_traces.errors import CmsimError

_DemoFolder = Annotated[Path, text("--out", "DIR", "For the report and results. [default: cmsim-demo]")]

if TYPE_CHECKING:
    from cmsim.reproduction.claims import Row


def demo(
    out: _DemoFolder = Path("cmsim-demo"),
    duration: Duration = None,
    jobs: PointsAtOnce = None,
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
        out /= "interrupted"  # a stopped run never replaces an earlier report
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


def reproduce(jobs: PointsAtOnce = None, as_json: Json = False) -> None:
    """Set the papers' claims beside our measurements."""
    from cmsim.analysis.documents import EXPERIMENTS
    from cmsim.analysis.running import analyze
    from cmsim.reproduction import analysis_claims, kernel_analysis, system_analysis

    real_trace = locate_official(system_analysis.WEB_FILE)
    if not real_trace:
        note(f"The web trace is synthetic. `cmsim trace fetch {system_analysis.WEB_FILE}` gets the real one.")
    rows = [*system_analysis.rows(jobs, progress=True, web=real_trace), *kernel_analysis.rows()]
    rows += analysis_claims.rows_of(map(analyze, EXPERIMENTS))
    show_claims(rows, as_json)


def show_claims(rows: "list[Row]", as_json: bool, extra: Document | None = None) -> None:
    """`extra` holds further fields for the JSON."""
    if as_json:
        print_json({"rows": [row.model_dump() for row in rows]} | (extra or {}))
        return
    for paper in dict.fromkeys(row.paper for row in rows):
        print(paper)
        cells = [
            (row.claim, row.published, row.measured or "", row.verdict, row.reason)
            for row in rows
            if row.paper == paper
        ]
        print_table(("claim", "published", "ours", "verdict", "reason"), cells, ruled=True)
