"""Time `cmsim trace import` against gzip and GoAccess. Exits with 1 if a target is missed."""

import argparse
import gzip
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from measuring import Check, conclude

# The requests in each input, by its format and size. The least input shows what any import takes.
REQUESTS = {
    "wc98": {"least": 100, "tenth": 700_000, "whole": 7_000_000},
    "log": {"least": 100, "tenth": 1_000_000, "whole": 10_000_000},
}
AGENT = (
    "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Safari/537.36"
)


class Usage(NamedTuple):
    seconds: float
    peak_bytes: int


def write_inputs(folder: Path) -> None:
    """Write the inputs from wc98-peak. Random objects make it pack no better than a real day."""
    # Imported here to keep the parent process small; see `main`.
    import numpy as np
    import polars as pl

    from cmsim_traces.exporting import WRITERS
    from cmsim_traces.loading import load_trace
    from cmsim_traces.readers.wc98 import RECORD

    exported = b"".join(WRITERS["wc98"](load_trace("wc98-peak")).blocks)
    records = np.frombuffer(exported, RECORD).copy()
    rng = np.random.default_rng(0)
    records["object"] = rng.zipf(1.2, len(records)) % 20_000
    records["server"] = rng.integers(0, 30, len(records))
    for size, count in REQUESTS["wc98"].items():
        (folder / f"{size}.wc98").write_bytes(gzip.compress(records[:count].tobytes(), compresslevel=6))

    hour = pl.DataFrame({it: records[it].astype(np.int64) for it in ("time", "client", "object", "size")})
    two_hours = pl.concat([hour, hour.with_columns(pl.col("time") + 3600)])
    address_bytes = [pl.col("client") // 256**place % 256 for place in (2, 1, 0)]
    line = pl.format(
        '10.{}.{}.{} - - [{} +0000] "GET /images/{}.gif HTTP/1.1" 200 {} "https://example.org/" "{}"',
        *address_bytes,
        pl.from_epoch("time").dt.strftime("%d/%b/%Y:%H:%M:%S"),
        "object",
        "size",
        pl.lit(AGENT),
    )
    for size, count in REQUESTS["log"].items():
        lines = two_hours.lazy().head(count).select(line)
        lines.sink_csv(folder / f"{size}.log", include_header=False, quote_style="never")


def run(command: Sequence[object]) -> Usage:
    """Run a command, and take its wall time and peak memory."""
    started = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return Usage(time.perf_counter() - started, 1024 * usage.ru_maxrss)


def commands_on(folder: Path) -> dict[str, list[object]]:
    """The contestants: an import of each input, under its file's name, and the two other tools."""
    importer = [sys.executable, "-m", "cmsim_services", "trace", "import", "-o", folder / "out.parquet"]
    return {
        **{file.name: [*importer, file] for file in sorted(folder.iterdir())},
        "gzip": ["gzip", "-dc", folder / "whole.wc98"],
        "goaccess": ["goaccess", folder / "tenth.log", "--log-format=COMBINED", "-o", folder / "out.json"],
    }


def checks_of(best: dict[str, Usage]) -> list[Check]:
    over_gzip = best["whole.wc98"].seconds / best["gzip"].seconds
    speed_over_goaccess = best["goaccess"].seconds / best["tenth.log"].seconds
    checks = [
        Check("wc98 import, over gzip -dc", over_gzip, "<=", 2),
        Check("access log, times GoAccess's speed", speed_over_goaccess, ">=", 5),
    ]
    for kind, requests in REQUESTS.items():
        whole = best[f"whole.{kind}"]
        growth = whole.seconds / best[f"tenth.{kind}"].seconds
        added_bytes = whole.peak_bytes - best[f"least.{kind}"].peak_bytes
        checks += [
            Check(f"{kind}: time on ten times the input", growth, "<=", 12),
            Check(f"{kind}: bytes a request above the base", added_bytes / requests["whole"], "<=", 60),
        ]
    return checks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    if not shutil.which("goaccess"):
        raise SystemExit("this needs goaccess, which Debian packages")
    with tempfile.TemporaryDirectory() as folder:
        # In another process, since a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(write_inputs, Path(folder)).result()
        commands = commands_on(Path(folder))
        turns = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    best = {name: min(turn[name] for turn in turns) for name in commands}
    for name, usage in best.items():
        print(f"{name:<12}{usage.seconds:8.2f} s{usage.peak_bytes / 1e6:8.0f} MB")
    return conclude(*checks_of(best))


if __name__ == "__main__":
    sys.exit(main())
