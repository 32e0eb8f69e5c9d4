"""`cmsim size`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cmsim_services.cli.options import Check, Json, Out, PointsAtOnce, text
from cmsim_services.cli.output import exit_if_goal_missed, note, print_json
from cmsim_services.cli.stored import locate_trace
from cmsim_services.cli.study_options import takes_study
from cmsim_services.documents import Document

if TYPE_CHECKING:
    from cmsim.sizing.result import Sizing
    from cmsim.study.settings.spec import Study


@takes_study
def size(
    spec: "Study",
    spare: Annotated[bool, typer.Option("--spare", help="Meet the goal with any one failed, too.")] = False,
    highest_load: Annotated[
        bool, typer.Option("--highest-load", help="Also find the most that the largest count carries.")
    ] = False,
    cheapest: Annotated[
        str | None, text("--cheapest", "price|area|power", "Also name the cheapest design.")
    ] = None,
    jobs: PointsAtOnce = None,
    out: Out = None,
    check: Check = False,
    as_json: Json = False,
) -> None:
    """Find the fewest processors, by default of 1 to 64, that meet the goal."""
    from cmsim.sizing import running
    from cmsim.support.writing import ensure_folder

    if out:
        ensure_folder(out)
    study = spec.model_copy(update={"trace": locate_trace(spec.trace)})
    sizing = running.size(
        study, spare=spare, highest_load=highest_load, cheapest=cheapest, jobs=jobs, progress=True
    )
    show(sizing, as_json, out)
    if check:
        exit_if_goal_missed(sizing.answers)


def show(sizing: "Sizing", as_json: bool, out: Path | None, extra: Document | None = None) -> None:
    """Print a sizing, and save it in `out` if that is given. `extra` holds further fields for the JSON."""
    for remark in sizing.notes:
        note(f"note: {remark}")
    try:
        if out:
            sizing.save(out)
            note(f"saved sizing.json, points.csv and report.html in {out}")
    finally:  # a folder that cannot be written must not cost the user the result
        _print(sizing, as_json, extra or {})


def _print(sizing: "Sizing", as_json: bool, extra: Document) -> None:
    if not as_json:
        print(sizing)
        return
    without_points = sizing.model_dump(mode="json", exclude={"answers": {"__all__": {"points"}}})
    print_json(
        without_points | {"points": [point.model_dump(mode="json") for point in sizing.points]} | extra
    )
