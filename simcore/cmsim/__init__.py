"""cmsim: how many crypto processors, of which design, keep this traffic under this delay?

The names here and in `cmsim.graph` are public, and later releases keep them. The rest is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cmsim.analysis.documents import Analysis
    from cmsim.analysis.running import analyze
    from cmsim.client import Client, ServerError
    from cmsim.coprocessor import Coprocessor, Response
    from cmsim.elements.running import run_kernel
    from cmsim.study.point import Point
    from cmsim.study.result import Result
    from cmsim.study.runner import Interrupted, request_records, rerun, run, size
    from cmsim.study.sized import Sizing
    from cmsim.study.spec import Study
    from cmsim.system.policy import WaitingUnit
    from cmsim.timing.vliw import KernelRun
    from cmsim_traces.errors import CmsimError, InputError

__all__ = [
    "Analysis",
    "Client",
    "CmsimError",
    "Coprocessor",
    "InputError",
    "Interrupted",
    "KernelRun",
    "Point",
    "Response",
    "Result",
    "ServerError",
    "Sizing",
    "Study",
    "WaitingUnit",
    "analyze",
    "request_records",
    "rerun",
    "run",
    "run_kernel",
    "size",
]

# Loaded on first use, so that `cmsim --help` does not wait for Numba.
_HOMES = {
    "cmsim.analysis.documents": ("Analysis",),
    "cmsim.analysis.running": ("analyze",),
    "cmsim.client": ("Client", "ServerError"),
    "cmsim.coprocessor": ("Coprocessor", "Response"),
    "cmsim.elements.running": ("run_kernel",),
    "cmsim.study.point": ("Point",),
    "cmsim.study.result": ("Result",),
    "cmsim.study.runner": ("Interrupted", "request_records", "rerun", "run", "size"),
    "cmsim.study.sized": ("Sizing",),
    "cmsim.system.policy": ("WaitingUnit",),
    "cmsim.study.spec": ("Study",),
    "cmsim.timing.vliw": ("KernelRun",),
    "cmsim.version": ("__version__",),
    "cmsim_traces.errors": ("CmsimError", "InputError"),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'cmsim' has no attribute {name!r}")
