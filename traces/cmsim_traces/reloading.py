"""Reads the trace of a saved result again, as it was read then."""

from contextlib import suppress

from cmsim_traces.errors import InputError
from cmsim_traces.loading import Name, load_trace
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers import FORMATS
from cmsim_traces.trace import Trace, TraceInfo


def reload_trace(name: Name, options: ReadOptions, seed: int, saved: TraceInfo) -> Trace:
    """The requests that `saved` describes, by today's reading of the file or else by release 1's."""
    try:
        found = load_trace(name, options, seed)
        if found.info.hash == saved.hash:
            return found
        problem = InputError(
            f"{name}: not the saved study's trace: its hash is {found.info.hash}, not {saved.hash}"
        )
    except InputError as error:
        problem = error
    with suppress(InputError):
        found = load_trace(name, _as_in_release_1(options, saved), seed)
        if found.info.hash == saved.hash:
            return found
    raise problem


def _as_in_release_1(options: ReadOptions, saved: TraceInfo) -> ReadOptions:
    """Release 1 kept a log's stamps, detected fewer formats, and took any Unix time for seconds."""
    changes: dict[str, object] = {"as_logged": True}
    if saved.format in FORMATS:  # a merged trace may have several
        changes["format"] = saved.format
    if "times are in s" in saved.assumptions:
        changes["time_unit"] = "s"
    return options.model_copy(update=changes)
