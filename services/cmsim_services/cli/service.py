"""`cmsim serve`."""

from contextlib import suppress
from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="Any address but loopback needs CMSIM_TOKEN.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
) -> None:
    """Run the REST API, its docs at /docs, and the dashboard at /ui/."""
    from cmsim_services.api import app
    from cmsim_services.config import load_config

    with suppress(KeyboardInterrupt):
        app.serve(load_config(), host, port)
