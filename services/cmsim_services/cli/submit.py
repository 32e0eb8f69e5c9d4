"""`cmsim submit`, which sends a job of any kind to a server."""

from typing import TYPE_CHECKING, Annotated

import typer

from cmsim_services.cli import analysis
from cmsim_services.cli.jobs import fields_of, wait_and_show
from cmsim_services.cli.options import FlagValues, Json, Out, Server, text
from cmsim_services.cli.output import note, print_json
from cmsim_services.cli.stored import is_file
from cmsim_services.cli.study_options import flag_of, study_from, takes_study_flags
from cmsim_services.cli.trace import upload
from cmsim_traces.errors import InputError

if TYPE_CHECKING:
    from cmsim.client import Client
    from cmsim.study.settings.spec import Study

_Text = str | None
# The flags that each kind takes, by the flag that chooses the kind. A study's own go with the first two.
_STUDY = "a study"
_FLAGS_OF = {
    _STUDY: ("--idempotency-key",),
    "--size": ("--spare", "--highest-load", "--cheapest"),
    "--analyze": ("--cipher", "--bytes", "--core", "--code-style"),
    "--optimize": ("--element", "--time-limit"),
    "--reproduce": ("--duration", "--paper"),
    "--detail": ("--start",),
}


@takes_study_flags
def submit(
    flags: FlagValues,
    size: Annotated[bool, typer.Option("--size", help="Search as `cmsim size` does.")] = False,
    spare: Annotated[bool, typer.Option("--spare", help="With --size.")] = False,
    highest_load: Annotated[bool, typer.Option("--highest-load", help="With --size.")] = False,
    cheapest: Annotated[_Text, text("--cheapest", "price|area|power", "With --size.")] = None,
    analyze: Annotated[_Text, text("--analyze", "EXPERIMENT", "Run one of `cmsim analyze`.")] = None,
    message_bytes: Annotated[_Text, text("--bytes", "SIZE", "With --analyze.")] = None,
    core: Annotated[_Text, text("--core", "CORE", "With --analyze.")] = None,
    code_style: Annotated[_Text, text("--code-style", "STYLE", "With --analyze.")] = None,
    optimize: Annotated[_Text, text("--optimize", "CIPHER", "Run the super optimizer.")] = None,
    time_limit: Annotated[_Text, text("--time-limit", "TIME", "With --optimize. [default: 60s]")] = None,
    reproduce: Annotated[bool, typer.Option("--reproduce", help="Run the papers' experiments.")] = False,
    paper: Annotated[_Text, text("--paper", "NAME", "With --reproduce.")] = None,
    detail: Annotated[_Text, text("--detail", "STUDY/POINT", "Record a point over time, by ids.")] = None,
    server: Server = None,
    wait: Annotated[bool, typer.Option("--wait", help="Wait for the result, and show it.")] = False,
    idempotency_key: Annotated[
        _Text, text("--idempotency-key", "KEY", "Makes a study safe to repeat.")
    ] = None,
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Send a study, or another job, to a server. A trace that is a file here is uploaded first."""
    from cmsim.client import Client
    from cmsim.support.writing import ensure_folder

    own_flags = {
        "--size": size,
        "--spare": spare,
        "--highest-load": highest_load,
        "--cheapest": cheapest,
        "--analyze": analyze,
        "--bytes": message_bytes,
        "--core": core,
        "--code-style": code_style,
        "--optimize": optimize,
        "--time-limit": time_limit,
        "--reproduce": reproduce,
        "--paper": paper,
        "--detail": detail,
        "--idempotency-key": idempotency_key,
    }
    _check_flags(
        own=[flag for flag, value in own_flags.items() if value],
        of_study=[flag_of(path) for path, value in flags.items() if value],
    )
    if out and not wait:
        raise InputError("--out: there is nothing to save without --wait")
    if out:
        ensure_folder(out)

    with Client(server) as client:
        if size:
            id = client.size(
                _study(client, flags), spare=spare, highest_load=highest_load, cheapest=cheapest
            ).id
        elif analyze:
            id = _analyze(client, analyze, flags["ciphers"], message_bytes, core, code_style)
        elif optimize:
            id = _optimize(client, optimize, flags["elements"], time_limit)
        elif reproduce:
            id = str(client.reproduction(run=True, duration=flags["arrivals.duration"], paper=paper).id)
        elif detail:
            id = _record_detail(client, detail, flags["arrivals.start"])
        else:
            id = client.submit(_study(client, flags), idempotency_key=idempotency_key).id

        job = client.job(id)
        if wait:
            note(f"submitted {job.kind} {job.id}; it goes on if you stop waiting")
            wait_and_show(client, job, as_json, out)
        elif as_json:
            print_json(fields_of(client, job))
        else:
            print(job.id)


def _check_flags(own: list[str], of_study: list[str]) -> None:
    """Refuse a flag that the chosen kind of job would ignore."""
    chosen = [flag for flag in own if flag in _FLAGS_OF] or [_STUDY]
    if len(chosen) > 1:
        raise InputError(f"choose one of {' and '.join(chosen)}")
    (kind,) = chosen
    for flag in own if kind in (_STUDY, "--size") else own + of_study:
        if flag != kind and flag not in _FLAGS_OF[kind]:
            owner = _STUDY if flag in of_study else next(it for it in _FLAGS_OF if flag in _FLAGS_OF[it])
            raise InputError(f"{flag} goes with {owner}, not with {kind}")


def _study(client: "Client", flags: FlagValues) -> "Study":
    """The study as the server takes it: with the server's designs, and with its trace uploaded."""
    from cmsim_traces.loading import load_trace
    from cmsim_traces.read_options import ReadOptions

    study = study_from(flags, lambda: {stored.name: stored.element for stored in client.elements()})
    if not is_file(study.trace):
        return study
    stored = upload(client, load_trace(study.trace, study.read))
    return study.model_copy(update={"trace": stored.id, "read": ReadOptions()})


def _analyze(
    client: "Client", experiment: str, ciphers: list[str] | None, size: _Text, core: _Text, code_style: _Text
) -> str:
    requests = analysis.requests_for([experiment], ",".join(ciphers or ()), size, core, code_style)
    if len(requests) > 1:
        raise InputError("--analyze: name one experiment; --reproduce runs them all")
    return client.analyze(**requests[0].model_dump(mode="json")).id


def _optimize(client: "Client", cipher: str, elements: list[str] | None, time_limit: _Text) -> str:
    from cmsim.elements.files import with_files_read

    named = with_files_read(",".join(elements or ["cm-4wc"]))
    if not isinstance(named, list) or len(named) != 1:
        raise InputError("--element: the optimizer takes one")
    element = named[0]
    return client.optimize(cipher, element, time_limit=time_limit or "60s").id


def _record_detail(client: "Client", ids: str, start: _Text) -> str:
    study_id, slash, point_id = ids.partition("/")
    if not slash:
        raise InputError(f"--detail {ids}: give a study's id and its point's, with a / between them")
    detail = client.point_detail(study_id, point_id, start=start)
    if detail.error:  # of an earlier try, which is reported once
        detail = client.point_detail(study_id, point_id, start=start)
    return str(detail.id)
