"""Fits a fixed and a per-byte cost to each algorithm, and adds up a handshake."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from cmsim.calibration.speed_output import Speeds, read_speeds
from cmsim.elements.custom import CustomElement
from cmsim.support.fields import Settings
from cmsim.support.problems import explain
from cmsim_traces.errors import InputError, unknown

_OURS = {
    **{f"aes-{bits}-cbc": f"aes-{bits}" for bits in (128, 192, 256)},
    **dict.fromkeys(("des-ede3", "des-ede3-cbc"), "3des"),
    **dict.fromkeys(("blowfish", "blowfish-cbc", "bf-cbc"), "blowfish"),
    "des-cbc": "des",
    "idea-cbc": "idea",
}
_SIGNATURES, _EXCHANGES = ("rsa2048", "ecdsap256"), ("ecdhx25519", "ecdhp256")  # preferred, in this order
_POOR_FIT = 0.2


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
    """Least squares on the relative error, since the times span a factor of a thousand."""
    sizes = np.array(sorted(rates), float)
    times = 1e9 * sizes / [rates[size] for size in sorted(rates)]
    fixed, per_byte = np.linalg.lstsq(np.stack([1 / times, sizes / times], axis=1), np.ones(len(sizes)))[0]
    if len(sizes) == 1 or fixed < 0 or per_byte <= 0:
        fixed, per_byte = 0, np.sum(sizes / times) / np.sum((sizes / times) ** 2)
    fixed, per_byte = round(float(fixed), 3), float(f"{per_byte:.6g}")
    errors = dict(
        zip(sorted(rates), np.round((fixed + per_byte * sizes) / times - 1, 4).tolist(), strict=True)
    )
    return Fit(
        cipher=cipher,
        fixed_ns=fixed,
        ns_per_byte=per_byte,
        errors=errors,
        worst_error=max(map(abs, errors.values())),
    )


def _took_evp(name: str, version: str) -> bool:
    """Without -evp a name has a space up to 1.1.1, and is in small letters from 3.0."""
    return " " not in name and (version[:1] in ("", "0", "1") or name != name.lower())


def _fits(outputs: list[Speeds], warnings: list[str]) -> list[Fit]:
    rows: dict[str, dict[bool, dict[int, float]]] = {}
    for speeds in outputs:
        for name, rates in speeds.rates.items():
            plain = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
            if rates:
                rows.setdefault(_OURS.get(plain, plain), {}).setdefault(
                    _took_evp(name, speeds.version), {}
                ).update(rates)
    fits = []
    for cipher, by_evp in rows.items():
        fits.append(found := fit(cipher, by_evp.get(True) or by_evp[False]))
        if True not in by_evp:
            warnings.append(f"{cipher} was measured without -evp, which can be 3 times too slow")
        elif False in by_evp:
            warnings.append(f"{cipher} was measured with and without -evp; only the former is used")
        if len(found.errors) == 1:
            warnings.append(f"{cipher} was measured at one size, so its fixed cost is taken as 0")
        if found.worst_error > _POOR_FIT:
            warnings.append(
                f"{cipher} fits poorly, with errors up to {found.worst_error:.0%}; was the machine busy?"
            )
    return fits


def _handshake(
    operations: Mapping[str, float], wanted: str | None, warnings: list[str]
) -> tuple[dict[str, str], str | None]:
    """A TLS server signs once. It also makes a key and derives a secret, each taken as one key exchange."""
    signatures = [it for it in (*_SIGNATURES, *operations) if it in operations and not it.startswith("ecdh")]
    exchanges = [it for it in (*_EXCHANGES, *operations) if it in operations and it.startswith("ecdh")]
    if wanted and wanted.lower() not in signatures:
        raise unknown("signature in this output:", wanted, dict.fromkeys(signatures) or ["none"])
    if not signatures:
        warnings.append(
            "there is no RSA or ECDSA row, so it has no handshake time; add `rsa2048 ecdhx25519` to the run"
        )
        return {}, None
    signature = wanted.lower() if wanted else signatures[0]
    if not exchanges:
        warnings.append(
            "there is no key-exchange row, so a handshake is only its signature; add `ecdhx25519` to the run"
        )
        return {"handshake": f"{1e6 / operations[signature]:.3f}us"}, f"one {signature} signature"
    exchange = 2e6 / operations[exchanges[0]]
    times = {
        "handshake": f"{1e6 / operations[signature] + exchange:.3f}us",
        "resumed_handshake": f"{exchange:.3f}us",
    }
    return (
        times,
        f"one {signature} signature and two {exchanges[0]} operations; a resumed one has no signature",
    )


def calibrate(request: CalibrationRequest, names: list[str] | None = None) -> Calibration:
    """`names` are the outputs' files, for messages."""
    outputs, warnings = [], []
    for number, text in enumerate(request.outputs):
        place = names[number] if names else f"outputs.{number}"
        try:
            outputs.append(speeds := read_speeds(text, request.processes))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        if not speeds.rates and not speeds.operations:
            raise InputError(
                f"{place}: it holds no results of `openssl speed`; keep the table that it prints last"
            )
        if speeds.processes > 1:
            warnings.append(
                f"{place} is from {speeds.processes} processes at once; the element is one of them"
            )
        if speeds.is_async:
            warnings.append(
                f"{place} may be from -async_jobs, whose figures are throughput and not one unit's time"
            )
    if not (fits := _fits(outputs, warnings)):
        raise InputError("no output has a cipher's row; run, for example, `openssl speed -evp aes-128-gcm`")
    times, how = _handshake(
        {name: it for speeds in outputs for name, it in speeds.operations.items()},
        request.signature,
        warnings,
    )
    versions = ", ".join(dict.fromkeys(speeds.version for speeds in outputs if speeds.version))
    element = {
        "name": request.name,
        "costs": {
            it.cipher: {"fixed": f"{it.fixed_ns:.3f}ns", "time_per_block": f"{it.ns_per_byte:g}ns"}
            for it in fits
        },
        **times,
        "calibration": {
            "source": f"openssl speed {versions}".strip(),
            "worst_errors": {it.cipher: it.worst_error for it in fits},
        },
    }
    try:
        element["name"] = CustomElement(**element).name
    except ValidationError as error:
        raise explain(error.errors(), CustomElement) from None
    return Calibration(element=element, fits=fits, handshake=how, warnings=warnings)
