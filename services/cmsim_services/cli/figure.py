"""`cmsim figure`."""

from pathlib import Path
from typing import Annotated

import typer

from cmsim_services.cli.output import note
from cmsim_services.cli.stored import load_result
from cmsim_traces.errors import InputError


def figure(
    saved: Annotated[
        list[str], typer.Argument(help="Each a result.json, its folder, or a stored study's id.")
    ],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="Ends in .svg, .png or .pdf.")],
) -> None:
    """Draw saved results' delay against processors as an image."""
    from cmsim.report.image import FORMATS, image_of
    from cmsim.report.panels import gathered
    from cmsim.support.writing import ensure_folder, write_whole

    if (format := out.suffix.lower().removeprefix(".")) not in FORMATS or out.is_dir():
        raise InputError(f"--out {out}: name a file that ends in .svg, .png or .pdf")
    image = image_of(gathered([load_result(it) for it in dict.fromkeys(saved)]), format)
    ensure_folder(out.parent)
    write_whole(out, image)
    note(f"saved {out}")
