"""Ends a running task for which nobody waits, after a cancellation or a crash of the API.

Dask cannot stop a running task. It only marks it.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from distributed import get_worker

from cmsim_traces.errors import CmsimError

_GRACE_SECONDS = 3
_POLL_SECONDS = 0.25


@contextmanager
def stopping_if_cancelled() -> Iterator[Callable[[], None]]:
    """Yields a function that raises once this thread's task is cancelled.

    Some work, such as compiling an engine, cannot call it. If that outlasts a cancellation, the worker's
    process exits, provided that it has no other task and that a nanny will replace it.
    """
    worker = get_worker()
    dask_task = worker.state.tasks[worker.get_current_task()]
    ended = threading.Event()

    def check() -> None:
        if dask_task.state == "cancelled":
            raise CmsimError("cancelled")

    def exit_if_ignored() -> None:
        while not ended.wait(_POLL_SECONDS):
            if dask_task.state == "cancelled" and not ended.wait(_GRACE_SECONDS):
                os._exit(1)

    if worker.nanny and worker.state.nthreads == 1:
        threading.Thread(target=exit_if_ignored, daemon=True).start()
    try:
        yield check
    finally:
        ended.set()
