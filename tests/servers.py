"""Starts the real `cmsim serve` for tests, on loopback."""

import os
import subprocess
import sys
from contextlib import contextmanager

CMSIM = [sys.executable, "-m", "cmsim_services"]


def environment(home, **settings):
    """`settings` are CMSIM_* variables, in lower case and without the prefix."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("CMSIM_")}
    return clean | {
        f"CMSIM_{name.upper()}": str(value) for name, value in ({"home": home} | settings).items()
    }


@contextmanager
def serving(home, port=0, **settings):
    """Yields the process and its URL."""
    command = [*CMSIM, "serve", "--port", str(port)]
    with subprocess.Popen(
        command, env=environment(home, **settings), stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            banner = process.stdout.readline()
            assert banner, "the server did not start"
            yield process, banner.split()[-1]
        finally:
            process.terminate()
