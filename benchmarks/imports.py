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

RECORDS, LINES = 7_000_000, 1_000_000
AGENT = (
    "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Safari/537.36"
)


class Usage(NamedTuple):
    seconds: float
    peak_bytes: int


def write_inputs(folder: Path) -> None:
    """From the synthetic wc98-peak, with random objects, so that it packs no better than a real day."""
    import numpy as np
    import polars as pl

    from cmsim_traces.exporting import WRITERS
    from cmsim_traces.loading import load_trace
    from cmsim_traces.readers.wc98 import RECORD

    records = np.frombuffer(b"".join(WRITERS["wc98"](load_trace("wc98-peak")).blocks), RECORD).copy()
    source = np.random.default_rng(0)
    records["object"], records["server"] = source.zipf(1.2, RECORDS) % 20_000, source.integers(0, 30, RECORDS)
    for name, count in (("least", 100), ("tenth", RECORDS // 10), ("whole", RECORDS)):
        (folder / f"{name}.wc98").write_bytes(gzip.compress(records[:count].tobytes(), 6))
    frame = pl.DataFrame(
        {it: records[it][: 10 * LINES].astype(np.int64) for it in ("time", "client", "object", "size")}
    )
    frame = pl.concat([frame, frame.with_columns(pl.col("time") + 3600)])
    line = pl.format(
        '10.{}.{}.{} - - [{} +0000] "GET /images/{}.gif HTTP/1.1" 200 {} "https://example.org/" "{}"',
        *(pl.col("client") // 256**it % 256 for it in (2, 1, 0)),
        pl.from_epoch("time").dt.strftime("%d/%b/%Y:%H:%M:%S"),
        "object",
        "size",
        pl.lit(AGENT),
    )
    for name, count in (("least", 100), ("tenth", LINES), ("whole", 10 * LINES)):
        frame.lazy().head(count).select(line).sink_csv(
            folder / f"{name}.log", include_header=False, quote_style="never"
        )


def run(command: Sequence[object]) -> Usage:
    started = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return Usage(time.perf_counter() - started, 1024 * usage.ru_maxrss)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    if not shutil.which("goaccess"):
        raise SystemExit("this needs goaccess, which Debian packages")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In another process, since a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(write_inputs, folder).result()
        importer = [sys.executable, "-m", "cmsim_services", "trace", "import", "-o", folder / "out.parquet"]
        commands: dict[str, list[object]] = {
            file.name: [*importer, file] for file in sorted(folder.iterdir())
        }
        commands["gzip"] = ["gzip", "-dc", folder / "whole.wc98"]
        commands["goaccess"] = [
            "goaccess",
            folder / "tenth.log",
            "--log-format=COMBINED",
            "-o",
            folder / "out.json",
        ]
        turns = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    best = {name: min(turn[name] for turn in turns) for name in commands}
    for name, usage in best.items():
        print(f"{name:<12}{usage.seconds:8.2f} s{usage.peak_bytes / 1e6:8.0f} MB")
    checks = [
        Check("wc98 import, over gzip -dc", best["whole.wc98"].seconds / best["gzip"].seconds, "<=", 2),
        Check(
            "access log, times GoAccess's speed",
            best["goaccess"].seconds / best["tenth.log"].seconds,
            ">=",
            5,
        ),
    ]
    for kind, count in (("wc98", RECORDS), ("log", 10 * LINES)):
        least, tenth, whole = (best[f"{size}.{kind}"] for size in ("least", "tenth", "whole"))
        checks.append(Check(f"{kind}: time on ten times the input", whole.seconds / tenth.seconds, "<=", 12))
        checks.append(
            Check(
                f"{kind}: bytes a request above the base",
                (whole.peak_bytes - least.peak_bytes) / count,
                "<=",
                60,
            )
        )
    return conclude(*checks)


if __name__ == "__main__":
    sys.exit(main())
