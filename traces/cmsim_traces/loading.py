"""Finds a trace by what a user calls it."""

import difflib
import os
from pathlib import Path

from cmsim_traces.errors import InputError
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.trace import Trace
from cmsim_traces.workloads import WORKLOADS


def is_workload(name: str) -> bool:
    return name.lower() in WORKLOADS


def load_trace(name: str | os.PathLike[str], options: ReadOptions | None = None, seed: int = 0) -> Trace:
    """Read a file, or generate a built-in workload from `seed`."""
    if isinstance(name, str) and is_workload(name):
        if options and options != ReadOptions():
            raise InputError(f"{name} is a built-in workload, so the options for reading a file do not apply")
        return WORKLOADS[name.lower()](seed)
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    if not os.path.lexists(path):
        nearest = difflib.get_close_matches(str(name).lower(), WORKLOADS, n=1)
        hint = f"did you mean '{nearest[0]}'?" if nearest else f"the built-in ones are {', '.join(WORKLOADS)}"
        raise InputError(f"{name}: no such trace file or workload; {hint}")
    from cmsim_traces.readers import read_trace  # Polars is slow to load, and a workload needs none of it

    return read_trace(path, options)
