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
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import cmsim
from cmsim.calibration.costs import Calibration
from cmsim.calibration.fitting import CalibrationRequest, calibrate
from measuring import Check, conclude

MEAN_BYTES = {"des-ede3-cbc": 16 << 10, "aes-128-gcm": 256 << 10}  # by OpenSSL's name
LOADS = (0.3, 0.5, 0.7)
MOST_BYTES = 4 << 20
MESSAGE_BYTES = 4  # a message to the worker is a request's size

Seconds = NDArray[np.float64]
Sizes = NDArray[np.int64]


class Moments(NamedTuple):
    """When each request was sent, started and finished, counted from when the first was sent."""

    sent: Seconds
    started: Seconds
    finished: Seconds


def work(cipher: str, core: int, requests: int, results: Connection, count: int) -> None:
    """The worker. It sleeps on a pipe, as a server's does, and encrypts as much as each message says."""
    os.sched_setaffinity(0, {core})
    library = ctypes.CDLL(ctypes.util.find_library("crypto"))
    library.EVP_CIPHER_CTX_new.restype = ctypes.c_void_p
    library.EVP_get_cipherbyname.restype = ctypes.c_void_p
    context = ctypes.c_void_p(library.EVP_CIPHER_CTX_new())
    method = ctypes.c_void_p(library.EVP_get_cipherbyname(cipher.encode()))
    if not library.EVP_EncryptInit_ex(context, method, None, os.urandom(32), os.urandom(16)):
        raise RuntimeError(f"OpenSSL has no {cipher}")
    data = ctypes.create_string_buffer(os.urandom(MOST_BYTES))
    written = ctypes.c_int()
    spans = []
    results.send("ready")
    for _ in range(count):
        size = int.from_bytes(os.read(requests, MESSAGE_BYTES))
        start = time.monotonic()
        if not library.EVP_EncryptUpdate(context, data, ctypes.byref(written), data, size):
            raise RuntimeError("OpenSSL failed to encrypt")
        spans.append((start, time.monotonic()))
    results.send(spans)


def measured(cipher: str, times: Seconds, sizes: Sizes) -> Moments:
    """Send requests to a worker on another core at the given times."""
    cores = sorted(os.sched_getaffinity(0))
    request_reader, request_writer = os.pipe()
    result_reader, result_writer = multiprocessing.Pipe(duplex=False)
    worker = multiprocessing.get_context("fork").Process(
        target=work, args=(cipher, cores[-1], request_reader, result_writer, len(times)), daemon=True
    )
    worker.start()
    result_writer.close()
    result_reader.recv()  # the worker is ready

    os.sched_setaffinity(0, cores[:1])
    due = times + time.monotonic() + 0.1
    sent = []
    for moment, size in zip(due.tolist(), sizes.tolist(), strict=True):
        if (early := moment - time.monotonic()) > 0:
            time.sleep(early)  # spinning would slow the worker
        sent.append(time.monotonic())
        os.write(request_writer, size.to_bytes(MESSAGE_BYTES))
    started, finished = np.array(result_reader.recv()).T

    worker.join()
    os.close(request_reader)
    os.close(request_writer)
    os.sched_setaffinity(0, cores)
    origin = sent[0]
    return Moments(np.array(sent) - origin, started - origin, finished - origin)


def predicted(calibration: Calibration, times: Seconds, sizes: Sizes) -> cmsim.Point:
    """Simulate the same requests on one calibrated core."""
    with tempfile.TemporaryDirectory() as folder:
        rows = (f"{moment:.9f},0,{size}\n" for moment, size in zip(times, sizes, strict=True))
        trace = Path(folder, "trace.csv")
        trace.write_text("time,session,bytes\n" + "".join(rows))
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


def calibrated_seconds(calibration: Calibration, size: float) -> float:
    (fit,) = calibration.fits
    return (fit.fixed_ns + fit.ns_per_byte * size) / 1e9


def comparison(predicted_us: float, measured_us: float) -> str:
    return f"{predicted_us:,.0f} us against {measured_us:,.0f} ({predicted_us / measured_us - 1:+.0%})"


def trial(cipher: str, load: float, seconds: float, rng: np.random.Generator) -> Check:
    """Measure and predict one cipher at one load. It calibrates anew, as a shared machine's speed drifts."""
    calibration = calibrated(cipher)
    mean_bytes = MEAN_BYTES[cipher]
    mean_gap = calibrated_seconds(calibration, mean_bytes) / load
    count = round(seconds / mean_gap)
    sizes = np.minimum(16 * rng.geometric(16 / mean_bytes, count), MOST_BYTES)  # in whole blocks
    times = np.cumsum(rng.exponential(mean_gap, count))

    sent, started, finished = measured(cipher, times, sizes)
    delays_us = 1e6 * (finished - sent)
    mean_us = float(delays_us.mean())
    p95_us = float(np.percentile(delays_us, 95))
    prediction = predicted(calibration, sent, sizes).request_delay_us
    print(
        f"{cipher} at {load:.0%}, predicted against measured: "
        f"mean {comparison(prediction.mean, mean_us)}; p95 {comparison(prediction.p95, p95_us)}"
    )

    # Two causes of error: the core's speed has drifted, and an idle worker takes time to wake.
    pace = (finished - started).mean() / calibrated_seconds(calibration, float(sizes.mean()))
    found_idle = sent[1:] > finished[:-1]
    waking = (started - sent)[1:][found_idle].mean()
    paced = predicted(calibration, sent, np.ceil(sizes * pace).astype(int)).request_delay_us
    paced_error = paced.mean / mean_us - 1
    print(f"  encrypting took {pace:.2f} of its calibrated time; waking took {1e6 * waking:.0f} us")
    print(f"  with the cost fitted to that pace, the mean's error is {paced_error:+.0%}", flush=True)
    return Check(f"{cipher} at {load:.0%}, the mean's error", abs(prediction.mean / mean_us - 1), "<=", 0.2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="of traffic at each load")
    seconds = parser.parse_args().seconds
    if len(os.sched_getaffinity(0)) < 2:
        parser.error("it needs two cores")
    rng = np.random.default_rng(0)
    checks = [trial(cipher, load, seconds, rng) for cipher in MEAN_BYTES for load in LOADS]
    return conclude(*checks)


if __name__ == "__main__":
    sys.exit(main())
