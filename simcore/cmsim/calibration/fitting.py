"""Fits a fixed and a per-byte cost to each algorithm, and adds up a handshake."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from cmsim.calibration.speed_output import Speeds, read_speeds
from cmsim.elements.custom import CustomElement
from cmsim.support.fields import Settings
from cmsim.support.problems import explain
from cmsim_traces.errors import InputError, unknown

# cmsim's name for each cipher that OpenSSL calls something else.
_OUR_NAMES = {
    **{f"aes-{bits}-cbc": f"aes-{bits}" for bits in (128, 192, 256)},
    **dict.fromkeys(("des-ede3", "des-ede3-cbc"), "3des"),
    **dict.fromkeys(("blowfish", "blowfish-cbc", "bf-cbc"), "blowfish"),
    "des-cbc": "des",
    "idea-cbc": "idea",
}
_PREFERRED_SIGNATURES = ("rsa2048", "ecdsap256")
_PREFERRED_EXCHANGES = ("ecdhx25519", "ecdhp256")
_POOR_FIT = 0.2  # a relative error


class CalibrationRequest(Settings):
    name: str
    outputs: list[str] = Field(min_length=1, max_length=100, description="What `openssl speed` printed.")
    signature: str | None = Field(None, description="The certificate's kind, such as ecdsap256.")
    processes: int | None = Field(
        None, ge=1, le=4096, description="Of -multi, if the output does not show it."
    )


class Fit(BaseModel, frozen=True):
    cipher: str
    fixed_ns: float
    ns_per_byte: float
    errors: dict[int, float]  # by size: the fitted time over the measured one, less 1
    worst_error: float


class Calibration(BaseModel, frozen=True):
    element: dict[str, Any]  # for a study's `elements`
    fits: list[Fit]
    handshake: str | None  # how it was added up
    warnings: list[str]


def fit(cipher: str, rates: Mapping[int, float]) -> Fit:
    """The line `time = fixed + per_byte * size` through rates in bytes a second, given by size.

    It is least squares on the relative error, since the times span a factor of a thousand.
    """
    measured_sizes = sorted(rates)
    sizes = np.array(measured_sizes, float)
    times_ns = 1e9 * sizes / [rates[size] for size in measured_sizes]
    # Dividing each equation by its measured time makes its error relative.
    equations = np.stack([1 / times_ns, sizes / times_ns], axis=1)
    fixed, per_byte = np.linalg.lstsq(equations, np.ones(len(sizes)))[0]
    if len(sizes) == 1 or fixed < 0 or per_byte <= 0:  # fit a line through the origin instead
        bytes_per_ns = sizes / times_ns
        fixed = 0
        per_byte = np.sum(bytes_per_ns) / np.sum(bytes_per_ns**2)

    # The errors are those of the costs as the element will hold them, which is rounded.
    fixed = round(float(fixed), 3)
    per_byte = float(f"{per_byte:.6g}")
    errors = np.round((fixed + per_byte * sizes) / times_ns - 1, 4).tolist()
    return Fit(
        cipher=cipher,
        fixed_ns=fixed,
        ns_per_byte=per_byte,
        errors=dict(zip(measured_sizes, errors, strict=True)),
        worst_error=max(map(abs, errors)),
    )


def _took_evp(name: str, version: str) -> bool:
    """Whether a row was measured with -evp, which shows only in how its name is printed."""
    if " " in name:  # as without -evp up to 1.1.1
        return False
    before_version_3 = version[:1] in ("", "0", "1")
    return before_version_3 or name != name.lower()  # from 3.0, a name without -evp is in small letters


def _our_name(printed: str) -> str:
    plain = re.sub(r"[^a-z0-9]+", "-", printed.lower()).strip("-")
    return _OUR_NAMES.get(plain, plain)


@dataclass
class _Rates:
    """One cipher's bytes a second by size, from all the outputs."""

    with_evp: dict[int, float] = field(default_factory=dict)
    without_evp: dict[int, float] = field(default_factory=dict)


def _rates_by_cipher(outputs: list[Speeds]) -> dict[str, _Rates]:
    by_cipher: dict[str, _Rates] = defaultdict(_Rates)
    for speeds in outputs:
        for name, rates in speeds.rates.items():
            if not rates:
                continue
            known = by_cipher[_our_name(name)]
            if _took_evp(name, speeds.version):
                known.with_evp.update(rates)
            else:
                known.without_evp.update(rates)
    return by_cipher


def _fits(outputs: list[Speeds], warnings: list[str]) -> list[Fit]:
    """A fit for each cipher. Any doubt about one is added to `warnings`."""
    fits = []
    for cipher, rates in _rates_by_cipher(outputs).items():
        fitted = fit(cipher, rates.with_evp or rates.without_evp)
        fits.append(fitted)
        if not rates.with_evp:
            warnings.append(f"{cipher} was measured without -evp, which can be 3 times too slow")
        elif rates.without_evp:
            warnings.append(f"{cipher} was measured with and without -evp; only the former is used")
        if len(fitted.errors) == 1:
            warnings.append(f"{cipher} was measured at one size, so its fixed cost is taken as 0")
        if fitted.worst_error > _POOR_FIT:
            warnings.append(
                f"{cipher} fits poorly, with errors up to {fitted.worst_error:.0%}; was the machine busy?"
            )
    return fits


class _Handshake(NamedTuple):
    times: dict[str, str]  # as an element's settings
    explanation: str | None


def _handshake(operations: Mapping[str, float], wanted: str | None, warnings: list[str]) -> _Handshake:
    """A handshake's times, from operations a second. `wanted` is the kind of signature, if one was chosen.

    A TLS server signs once. It also makes a key and derives a secret, each taken as one key exchange.
    """
    in_preference = (*_PREFERRED_SIGNATURES, *_PREFERRED_EXCHANGES, *operations)
    measured = [name for name in in_preference if name in operations]
    signatures = [name for name in measured if not name.startswith("ecdh")]
    exchanges = [name for name in measured if name.startswith("ecdh")]
    if wanted and wanted.lower() not in signatures:
        raise unknown("signature in this output:", wanted, dict.fromkeys(signatures) or ["none"])
    if not signatures:
        warnings.append(
            "there is no RSA or ECDSA row, so it has no handshake time; add `rsa2048 ecdhx25519` to the run"
        )
        return _Handshake({}, None)

    signature = wanted.lower() if wanted else signatures[0]
    signature_us = 1e6 / operations[signature]
    if not exchanges:
        warnings.append(
            "there is no key-exchange row, so a handshake is only its signature; add `ecdhx25519` to the run"
        )
        return _Handshake({"handshake": f"{signature_us:.3f}us"}, f"one {signature} signature")

    exchange = exchanges[0]
    two_exchanges_us = 2e6 / operations[exchange]
    times = {
        "handshake": f"{signature_us + two_exchanges_us:.3f}us",
        "resumed_handshake": f"{two_exchanges_us:.3f}us",
    }
    explanation = f"one {signature} signature and two {exchange} operations; a resumed one has no signature"
    return _Handshake(times, explanation)


def _read_output(text: str, place: str, processes: int | None, warnings: list[str]) -> Speeds:
    try:
        speeds = read_speeds(text, processes)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    if not speeds.rates and not speeds.operations:
        raise InputError(
            f"{place}: it holds no results of `openssl speed`; keep the table that it prints last"
        )
    if speeds.processes > 1:
        warnings.append(f"{place} is from {speeds.processes} processes at once; the element is one of them")
    if speeds.is_async:
        warnings.append(
            f"{place} may be from -async_jobs, whose figures are throughput and not one unit's time"
        )
    return speeds


def calibrate(request: CalibrationRequest, names: list[str] | None = None) -> Calibration:
    """The element of one CPU core that the request's outputs describe. Messages call them by `names`."""
    warnings: list[str] = []
    outputs = []
    operations: dict[str, float] = {}
    for number, text in enumerate(request.outputs):
        place = names[number] if names else f"outputs.{number}"
        speeds = _read_output(text, place, request.processes, warnings)
        outputs.append(speeds)
        operations |= speeds.operations
    fits = _fits(outputs, warnings)
    if not fits:
        raise InputError("no output has a cipher's row; run, for example, `openssl speed -evp aes-128-gcm`")
    handshake = _handshake(operations, request.signature, warnings)

    versions = ", ".join(dict.fromkeys(speeds.version for speeds in outputs if speeds.version))
    element = {
        "name": request.name,
        "costs": {fitted.cipher: _given_cost(fitted) for fitted in fits},
        **handshake.times,
        "calibration": {
            "source": f"openssl speed {versions}".strip(),
            "worst_errors": {fitted.cipher: fitted.worst_error for fitted in fits},
        },
    }
    try:
        element["name"] = CustomElement(**element).name
    except ValidationError as error:
        raise explain(error.errors(), CustomElement) from None
    return Calibration(element=element, fits=fits, handshake=handshake.explanation, warnings=warnings)


def _given_cost(fitted: Fit) -> dict[str, str]:
    """A fit as an element's cost, whose blocks are single bytes by default."""
    return {"fixed": f"{fitted.fixed_ns:.3f}ns", "time_per_block": f"{fitted.ns_per_byte:g}ns"}
