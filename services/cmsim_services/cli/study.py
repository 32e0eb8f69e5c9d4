"""`cmsim study` and `cmsim rerun`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cmsim_services.cli.options import Jobs, Json, Out, text
from cmsim_services.cli.output import note, print_json
from cmsim_services.cli.study_options import takes_study
from cmsim_traces.errors import CmsimError

if TYPE_CHECKING:
    from cmsim.study.result import Result
    from cmsim.study.spec import Study


def show(result: "Result", as_json: bool, out: Path | None = None) -> None:
    from cmsim.report.panels import panels_of
    from cmsim.report.terminal import print_panels

    for text_of_note in result.notes:
        note(f"note: {text_of_note}")
    try:
        if out:
            result.save(out)
            note(f"saved result.json, points.csv and report.html in {out}")
    finally:
        if as_json:
            print_json(result.model_dump(mode="json"))
        else:
            print_panels(panels_of([result]))


@takes_study
def study(spec: "Study", jobs: Jobs = None, out: Out = None, as_json: Json = False) -> None:
    """Simulate delay against processors, and say how many meet the goal."""
    from cmsim.study.export import ensure_folder
    from cmsim.study.runner import Interrupted, run

    if out:
        ensure_folder(out)
    try:
        result = run(spec, jobs=jobs, progress=True)
    except Interrupted as stopped:
        show(stopped.result, as_json, partial_folder(out) if stopped.result.points else None)
        raise CmsimError(f"interrupted; kept the {len(stopped.result.points)} finished points") from None
    show(result, as_json, out)


def partial_folder(out: Path | None) -> Path | None:
    """A stopped run never replaces an earlier result."""
    return out / "interrupted" if out and (out / "result.json").exists() else out


def rerun(
    saved: Annotated[Path, typer.Argument(help="A result.json, or its folder.")],
    trace: Annotated[str | None, text("--trace", "T", "Where the trace file is now.")] = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Run a saved result again, with its saved costs, and check its fingerprints."""
    from cmsim.study import runner
    from cmsim.study.result import Result

    before = Result.load(saved)
    after = runner.rerun(before, trace=trace, jobs=jobs, progress=True)
    now = {(point.element, point.cipher, point.processors): point.fingerprint for point in after.points}
    differing = [
        it for it in before.points if now.get((it.element, it.cipher, it.processors)) != it.fingerprint
    ]
    if as_json:
        print_json(after.model_dump(mode="json") | {"differing": [point.id for point in differing]})
    else:
        print(f"{len(before.points) - len(differing)} of {len(before.points)} saved fingerprints match")
    if differing:
        first = differing[0]
        raise CmsimError(
            f"fingerprints differ, first for {first.processors} x {first.element} on {first.cipher}; "
            f"the result is from model version {before.model_version}, and this is {after.model_version}"
        )
