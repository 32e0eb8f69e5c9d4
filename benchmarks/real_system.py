"""Predicted against measured delay, for one real worker process that encrypts a replayed trace with OpenSSL.

The prediction sees only `openssl speed` and the trace. It needs Linux, and two cores that are otherwise idle.
"""

import argparse
import ctypes
import ctypes.util
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import cmsim
from cmsim.calibration.fitting import Calibration, CalibrationRequest, calibrate
from measuring import Check, conclude

MEAN_BYTES = {"des-ede3-cbc": 16 << 10, "aes-128-gcm": 256 << 10}  # by OpenSSL's name
LOADS = (0.3, 0.5, 0.7)
MOST_BYTES = 4 << 20


def work(cipher: str, core: int, requests: int, results: Connection, count: int) -> None:
    """Sleeps on a pipe, as a server's worker does, and encrypts as many bytes as each message says."""
    os.sched_setaffinity(0, {core})
    library = ctypes.CDLL(ctypes.util.find_library("crypto"))
    library.EVP_CIPHER_CTX_new.restype = library.EVP_get_cipherbyname.restype = ctypes.c_void_p
    context = ctypes.c_void_p(library.EVP_CIPHER_CTX_new())
    method = ctypes.c_void_p(library.EVP_get_cipherbyname(cipher.encode()))
    if not library.EVP_EncryptInit_ex(context, method, None, os.urandom(32), os.urandom(16)):
        raise RuntimeError(f"OpenSSL has no {cipher}")
    data, written, spans = ctypes.create_string_buffer(os.urandom(MOST_BYTES)), ctypes.c_int(), []
    results.send("ready")
    for _ in range(count):
        size = int.from_bytes(os.read(requests, 4))
        start = time.monotonic()
        if not library.EVP_EncryptUpdate(context, data, ctypes.byref(written), data, size):
            raise RuntimeError("OpenSSL failed to encrypt")
        spans.append((start, time.monotonic()))
    results.send(spans)


def measured(cipher: str, times: NDArray[Any], sizes: NDArray[Any]) -> NDArray[Any]:
    """When each request was sent, started and finished. The replayer sleeps, as spinning slows the worker."""
    cores = sorted(os.sched_getaffinity(0))
    (reader, writer), (results, theirs) = os.pipe(), multiprocessing.Pipe(duplex=False)
    worker = multiprocessing.get_context("fork").Process(
        target=work, args=(cipher, cores[-1], reader, theirs, len(times)), daemon=True
    )
    worker.start()
    theirs.close()
    results.recv()
    os.sched_setaffinity(0, cores[:1])
    due, sent = times + time.monotonic() + 0.1, []
    for moment, size in zip(due.tolist(), sizes.tolist(), strict=True):
        if (early := moment - time.monotonic()) > 0:
            time.sleep(early)
        sent.append(time.monotonic())
        os.write(writer, size.to_bytes(4))
    moments: NDArray[Any] = np.column_stack([sent, results.recv()]).T - sent[0]
    worker.join()
    os.close(reader)
    os.close(writer)
    os.sched_setaffinity(0, cores)
    return moments


def predicted(calibration: Calibration, times: NDArray[Any], sizes: NDArray[Any]) -> cmsim.Point:
    with tempfile.TemporaryDirectory() as folder:
        rows = (f"{moment:.9f},0,{size}\n" for moment, size in zip(times, sizes, strict=True))
        (trace := Path(folder, "trace.csv")).write_text("time,session,bytes\n" + "".join(rows))
        study = cmsim.Study(
            trace=trace,
            read={"kind": "disk"},  # no handshakes and no chains
            elements=[calibration.element],
            ciphers=[calibration.fits[0].cipher],
            processors=1,
            system={"unit_bytes": MOST_BYTES},
        )
        return cmsim.run(study).points[0]


def calibrated(cipher: str) -> Calibration:
    command = ["openssl", "speed", "-elapsed", "-seconds", "1", "-evp", cipher]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return calibrate(CalibrationRequest(name="this-core", outputs=[output]))


def trial(cipher: str, load: float, seconds: float, rng: np.random.Generator) -> Check:
    """It calibrates anew, since a shared machine's speed drifts."""
    calibration, mean_bytes = calibrated(cipher), MEAN_BYTES[cipher]
    (fit,) = calibration.fits
    service = (fit.fixed_ns + fit.ns_per_byte * mean_bytes) / 1e9
    count = round(seconds * load / service)
    sizes = np.minimum(16 * rng.geometric(16 / mean_bytes, count), MOST_BYTES)
    sent, started, finished = measured(cipher, np.cumsum(rng.exponential(service / load, count)), sizes)
    real, ours = 1e6 * (finished - sent), predicted(calibration, sent, sizes).request_delay_us
    pairs = {"mean": (ours.mean, real.mean()), "p95": (ours.p95, np.percentile(real, 95))}
    shown = (f"{name} {a:,.0f} us against {b:,.0f} ({a / b - 1:+.0%})" for name, (a, b) in pairs.items())
    print(f"{cipher} at {load:.0%}, predicted against measured: {'; '.join(shown)}")
    pace = (finished - started).mean() / (fit.fixed_ns + fit.ns_per_byte * sizes.mean()) * 1e9
    waking = (started - sent)[1:][sent[1:] > finished[:-1]].mean()
    paced = predicted(calibration, sent, np.ceil(sizes * pace).astype(int)).request_delay_us.mean
    print(f"  encrypting took {pace:.2f} of its calibrated time; waking took {1e6 * waking:.0f} us")
    print(
        f"  with the cost fitted to that pace, the mean's error is {paced / real.mean() - 1:+.0%}", flush=True
    )
    return Check(f"{cipher} at {load:.0%}, the mean's error", abs(ours.mean / real.mean() - 1), "<=", 0.2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="of traffic at each load")
    seconds, rng = parser.parse_args().seconds, np.random.default_rng(0)
    if len(os.sched_getaffinity(0)) < 2:
        parser.error("it needs two cores")
    checks = [trial(cipher, load, seconds, rng) for cipher in MEAN_BYTES for load in LOADS]
    return conclude(*checks)


if __name__ == "__main__":
    sys.exit(main())
