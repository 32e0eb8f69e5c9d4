"""`cmsim size` and `cmsim calibrate`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cmsim_services.cli.options import Check, Json, Out, PointsAtOnce, text
from cmsim_services.cli.output import exit_if_goal_missed, note, print_json, print_table
from cmsim_services.cli.stored import locate_trace
from cmsim_services.cli.study_options import takes_study
from cmsim_traces.errors import InputError

if TYPE_CHECKING:
    from cmsim.calibration.fitting import Fit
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
    for remark in sizing.notes:
        note(f"note: {remark}")
    try:
        if out:
            sizing.save(out)
            note(f"saved sizing.json, points.csv and report.html in {out}")
    finally:  # a folder that cannot be written must not cost the user the result
        _show(sizing, as_json)
    if check:
        exit_if_goal_missed(sizing.answers)


def _show(sizing: "Sizing", as_json: bool) -> None:
    if not as_json:
        print(sizing)
        return
    without_points = sizing.model_dump(mode="json", exclude={"answers": {"__all__": {"points"}}})
    print_json(without_points | {"points": [point.model_dump(mode="json") for point in sizing.points]})


def _cells(fit: "Fit") -> list[str]:
    errors = ", ".join(f"{size} B {error:+.0%}" for size, error in fit.errors.items())
    return [fit.cipher, f"{fit.fixed_ns:.4g} ns", f"{fit.ns_per_byte:.4g} ns", errors]


def calibrate(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="What `openssl speed` printed; - reads it.")
    ],
    name: Annotated[
        str | None, text("--name", "NAME", "The element's. [default: the output file's, or cpu]")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="ELEMENT.yaml", help="Write it here.")
    ] = None,
    signature: Annotated[
        str | None, text("--signature", "KIND", "[default: rsa2048, or else ecdsap256]")
    ] = None,
    processes: Annotated[
        int | None, typer.Option(min=1, max=4096, help="Of -multi, if it is not shown.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Make an element of one CPU core from `openssl speed` output."""
    import yaml

    from cmsim.calibration import fitting
    from cmsim.support.text_files import read_text
    from cmsim.support.writing import ensure_folder, write_whole

    if output and (output.is_dir() or output.suffix.lower() not in (".yaml", ".yml")):
        raise InputError(f"-o {output}: name a file that ends in .yaml")
    texts = [sys.stdin.read() if str(file) == "-" else read_text(file) for file in files]
    request = fitting.CalibrationRequest.model_construct(
        name=name or (output.stem if output else "cpu"),
        outputs=texts,
        signature=signature,
        processes=processes,
    )
    calibration = fitting.calibrate(request, list(map(str, files)))
    for warning in calibration.warnings:
        note(f"warning: {warning}")
    if output:
        ensure_folder(output.parent)
        write_whole(output, yaml.safe_dump(calibration.element, sort_keys=False, default_flow_style=None))
    if as_json:
        print_json(calibration.model_dump(mode="json"))
        return
    print_table(("cipher", "fixed", "a byte", "the fit's error at each size"), map(_cells, calibration.fits))
    if calibration.handshake:
        print(f"A handshake takes {calibration.element['handshake']}: {calibration.handshake}.")
    note(f"Use it with --element {output}" if output else "Add -o ELEMENT.yaml to keep it.")
