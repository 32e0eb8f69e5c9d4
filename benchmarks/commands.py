"""Time whole commands, and take their peak memory. Exits with 1 if a target is missed."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import baseline
from measuring import Check, conclude

STUDY = "study --trace wc98-peak --cipher 3des --element cm-4wc --json"
CORE = Path(__file__).with_name("core.yaml")
TLS = "--trace wc98-peak --cipher aes-128-gcm --element core.yaml --json"
UNITS = 16_094_961  # in a point of STUDY
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024  # the unit of `ru_maxrss`


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def run(arguments: str, cache: str) -> Usage:
    """Run a cmsim command with its compiled code in `cache`, and measure it.

    This process must stay small, because a child's peak memory starts from its parent's.
    """
    command = [sys.executable, "-m", "cmsim_services", *arguments.split()]
    with tempfile.TemporaryFile("w+") as output:
        environment = os.environ | {"XDG_CACHE_HOME": cache}
        start = time.perf_counter()
        child = subprocess.Popen(command, cwd=cache, env=environment, stdout=output, stderr=output)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            output.seek(0)
            sys.exit(f"cmsim {arguments} failed:\n{output.read()}")
    found = Usage(seconds=time.perf_counter() - start, megabytes=usage.ru_maxrss * MAXRSS_BYTES / 1e6)
    print(f"{found.seconds:7.2f} s {found.megabytes:6,.0f} MB  cmsim {arguments}", flush=True)
    return found


def main() -> int:
    with tempfile.TemporaryDirectory() as cache:
        first = run(f"{STUDY} --processors 4", cache)  # this one compiles
        one = run(f"{STUDY} --processors 4", cache)
        ten = run(f"{STUDY} --processors 40 --copies 10 --set system.public_key.processors=20", cache)
        many = run(f"{STUDY} --processors 3-10 --jobs 8", cache)
        run("--help", cache)
    with tempfile.TemporaryDirectory() as cache:
        shutil.copy(CORE, cache)
        first_tls = run(f"study {TLS} --processors 2", cache)
        one_tls = run(f"study {TLS} --processors 2", cache)
        ten_tls = run(f"study {TLS} --processors 20 --copies 10", cache)
        run(f"study {TLS} --processors 1-8", cache)
        run(f"size {TLS}", cache)
    with tempfile.TemporaryDirectory() as cache:
        demo = run("demo", cache)
    baseline_seconds = baseline.seconds_per_unit() * UNITS
    print(f"The baseline would need {baseline_seconds:.0f} s for one web point")
    return conclude(
        Check("peak memory of a first point, MB", first.megabytes, "<", 600),
        Check("ten times the traffic, times as long", ten.seconds / one.seconds, "<=", 12),
        Check("its peak memory, MB", ten.megabytes, "<", 3000),
        # Under tls an empty response has headers, so 1.6 times as many requests are replayed.
        Check("peak memory of a first point under tls, MB", first_tls.megabytes, "<", 700),
        Check("ten times the traffic under tls, times as long", ten_tls.seconds / one_tls.seconds, "<=", 12),
        Check("its peak memory, MB", ten_tls.megabytes, "<", 3500),
        Check("eight points at once, times the memory of one", many.megabytes / one.megabytes, "<=", 1.25),
        Check("whole demo, over one web point of the baseline", demo.seconds / baseline_seconds, "<", 1),
    )


if __name__ == "__main__":
    sys.exit(main())
