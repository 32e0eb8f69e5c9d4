"""`cmsim serve`, `cmsim submit` and `cmsim jobs`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from cmsim_services.cli.options import Json, Out, Server, text
from cmsim_services.cli.output import note, print_json, print_table
from cmsim_services.cli.stored import is_file
from cmsim_services.cli.study import show
from cmsim_services.cli.study_options import takes_study
from cmsim_services.cli.trace import upload
from cmsim_traces.errors import CmsimError, InputError

if TYPE_CHECKING:
    from cmsim.client import Client
    from cmsim.client.resources import Job, Status
    from cmsim.study.settings.spec import Study


def serve(
    host: Annotated[str, typer.Option(help="Any address but loopback needs CMSIM_TOKEN.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
) -> None:
    """Run the REST API, its docs at /docs, and the dashboard at /ui/."""
    from cmsim_services.api import app
    from cmsim_services.config import load_config

    with suppress(KeyboardInterrupt):
        app.serve(load_config(), host, port)


@takes_study
def submit(
    spec: "Study",
    server: Server = None,
    wait: Annotated[bool, typer.Option("--wait", help="Wait for the result, and show it.")] = False,
    idempotency_key: Annotated[
        str | None, text("--idempotency-key", "KEY", "Makes it safe to repeat.")
    ] = None,
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Send a study to a server. A trace that is a file here is imported and uploaded first."""
    from cmsim.client import Client
    from cmsim.support.progress import progress_bar
    from cmsim.support.writing import ensure_folder
    from cmsim_traces.loading import load_trace
    from cmsim_traces.read_options import ReadOptions

    if out and not wait:
        raise InputError("--out: there is nothing to save without --wait")
    if out:
        ensure_folder(out)
    with Client(server) as client:
        if is_file(spec.trace):
            stored = upload(client, load_trace(spec.trace, spec.read))
            spec = spec.model_copy(update={"trace": stored.id, "read": ReadOptions()})
        job = client.submit(spec, idempotency_key=idempotency_key)
        if not wait:
            if as_json:
                print_json(job.model_dump(mode="json"))
            else:
                print(job.id)
            return
        note(f"submitted study {job.id}; it goes on if you stop waiting")
        with progress_bar(job.name or job.trace) as progress:
            job = client.wait(job.id, progress=progress)
        _show(client, job, as_json, out)
    if job.status != "succeeded":
        raise CmsimError(f"study {job.id} {job.status}, with {job.points_done} of {job.points_total} points")


def _show(client: "Client", job: "Job", as_json: bool, out: Path | None) -> None:
    for failure in job.failures:
        note(f"failed: {failure.processors} x {failure.element} on {failure.cipher}: {failure.error}")
    show(client.result(job.id), as_json, out, job.model_dump(mode="json", exclude={"trace"}))


def jobs(
    id: Annotated[str | None, typer.Argument(help="Show this study and its points so far.")] = None,
    server: Server = None,
    cancel: Annotated[bool, typer.Option("--cancel", help="Stop the study, keeping its points.")] = False,
    status: Annotated[
        str | None, text("--status", "S", "queued, running, succeeded, failed or cancelled.")
    ] = None,
    search: Annotated[str | None, text("--search", "TEXT", "In the name, trace or id.")] = None,
    limit: int = 50,
    offset: int = 0,
    out: Out = None,
    as_json: Json = False,
) -> None:
    """List a server's studies, the newest first, or show or cancel one."""
    from cmsim.client import Client

    if id is None and (cancel or out):
        raise InputError("--cancel and --out need a study's id")
    with Client(server) as client:
        if id is not None:
            job = client.cancel(id) if cancel else client.study(id)
            note(f"study {job.id}: {job.status}, {job.points_done} of {job.points_total} points")
            _show(client, job, as_json, out)
            return
        # The server checks the status, and its refusal lists the choices.
        page = client.studies(status=cast("Status | None", status), search=search, limit=limit, offset=offset)
    if as_json:
        print_json(page.model_dump(mode="json"))
        return
    print_table(("id", "status", "points", "submitted", "trace", "name"), map(_cells, page.studies))
    note(f"{len(page.studies)} of {page.total} studies")


def _cells(job: "Job") -> list[str]:
    points = f"{job.points_done}/{job.points_total}"
    submitted = f"{job.created_at.astimezone():%F %R}"
    return [job.id, job.status, points, submitted, job.trace, job.name]
