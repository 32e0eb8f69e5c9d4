"""Reads the rows of `openssl speed` for signatures and key exchanges, as its apps/speed.c prints them."""

import re
from typing import Literal, NamedTuple

from cmsim.calibration.algorithm_names import key_exchange_name, signature_name
from cmsim.calibration.readings import NUMBER, number_of

# A server signs, agrees on a key (Diffie-Hellman) or encapsulates one for the client (a KEM).
Action = Literal["sign", "agree", "encapsulate"]

_TIMES_AND_RATES = rf"(?: {NUMBER}s)+(?P<rates>(?: {NUMBER})+)"
# rsa 2048 bits 0.000500s 0.000020s 2000.0 50000.0
_RSA_ROW = re.compile(rf"(?i)(?P<family>[rd]sa) (?P<bits>\d+) bits{_TIMES_AND_RATES}")
# 256 bits ecdsa (nistp256) 0.0000s 0.0001s 40000.0 12000.0. From 4.0, every signing curve's family is EC.
_CURVE_ROW = re.compile(
    rf"(?i)\d+ bits? (?P<family>ecdsa|ecdh|eddsa|ec|sm2) \((?P<curve>[\w-]+)\){_TIMES_AND_RATES}"
)
# 2048 bits ffdh 0.0003s 3080.0
_FFDH_ROW = re.compile(rf"(?i)(?P<bits>\d+) bits ffdh{_TIMES_AND_RATES}")
# ML-DSA-65 0.000236s 0.001048s 0.000204s 4240.0 954.5 4890.9, whose meaning is in the heading above it
_PROVIDER_ROW = re.compile(rf"(?P<name>[\w.-]+)(?: {NUMBER}s){{3}} {NUMBER} (?P<rate>{NUMBER}) {NUMBER}")
_PROVIDER_HEADINGS: dict[str, Action] = {"keygen encaps": "encapsulate", "keygen signs": "sign"}

# +F4:3:256:40000.0:12000.0, which is a kind, a place in OpenSSL's list, the key's bits and the figures
_MACHINE_ROW = re.compile(
    rf"\+F(?P<kind>[2-8]):(?P<index>\d{{1,4}}):(?P<bits>\d{{1,5}})(?::(?P<curve>[A-Za-z]\w*))?"
    rf"(?P<values>(?::{NUMBER})+)"
)
# The -mr rows of the provider tables have no name, so the lines of progress stand in: +R16:4400:X25519:0.46
UNNAMED_MACHINE_ROW = re.compile(r"\+F(?:8|9|10):\d+(?::\d+[.,]\d+){3}")
_PROGRESS_ROW = re.compile(rf"\+R(?P<kind>16|19):(?P<count>\d+):(?P<name>[\w.-]+):(?P<seconds>{NUMBER})")


class KeyRow(NamedTuple):
    action: Action
    name: str
    per_second: float
    is_from_provider: bool = False


def provider_action(heading: str) -> Action | None:
    """What the table under this line measures, if the line is the heading of a provider table."""
    return next(
        (action for start, action in _PROVIDER_HEADINGS.items() if heading.lower().startswith(start)), None
    )


def _provider_row(action: Action, printed: str, per_second: float) -> KeyRow:
    name = signature_name(printed) if action == "sign" else key_exchange_name(printed)
    return KeyRow(action, name, per_second, is_from_provider=True)


def _first_rate(row: re.Match[str]) -> float:
    """The rate of the private key's operation. The times before it are rounded too coarsely to use."""
    return number_of(row["rates"].split()[0])


def table_row(text: str, table: Action | None) -> KeyRow | None:
    """The row of a table that this line is, if any. `table` comes from the last `provider_action`."""
    if row := _RSA_ROW.fullmatch(text):
        return KeyRow("sign", row["family"].lower() + row["bits"], _first_rate(row))
    if row := _CURVE_ROW.fullmatch(text):
        if row["family"].lower() == "ecdh":
            return KeyRow("agree", key_exchange_name(row["curve"]), _first_rate(row))
        return KeyRow("sign", signature_name(row["curve"]), _first_rate(row))
    if row := _FFDH_ROW.fullmatch(text):
        return KeyRow("agree", f"ffdh{row['bits']}", _first_rate(row))
    if table and (row := _PROVIDER_ROW.fullmatch(text)):
        return _provider_row(table, row["name"], number_of(row["rate"]))
    return None


def progress_row(text: str) -> KeyRow | None:
    """The figure of a provider table that this line of -mr's progress gives, if any."""
    row = _PROGRESS_ROW.fullmatch(text)
    if not row or not number_of(row["seconds"]):
        return None
    per_second = number_of(row["count"]) / number_of(row["seconds"])
    return _provider_row("encapsulate" if row["kind"] == "16" else "sign", row["name"], per_second)


def machine_row(text: str, version: str) -> KeyRow | None:
    """The row of -mr that this line is, if any."""
    row = _MACHINE_ROW.fullmatch(text)
    if not row:
        return None
    values = [number_of(value) for value in row["values"].split(":")[1:]]
    are_times = version.startswith("1.0") or max(values) < 1  # as 1.0.2 prints them
    per_second = 1 / values[0] if are_times and values[0] else values[0]
    bits = int(row["bits"])
    if row["curve"]:
        return KeyRow("sign", signature_name(row["curve"]), per_second)
    match row["kind"]:
        case "2":
            return KeyRow("sign", f"rsa{bits}", per_second)
        case "3":
            return KeyRow("sign", f"dsa{bits}", per_second)
        case "4":
            curve = {253: "ed25519", 456: "ed448"}.get(bits) or _curve_at(int(row["index"]), bits)
            return KeyRow("sign", signature_name(curve), per_second)
        case "5":
            curve = {253: "x25519", 448: "x448"}.get(bits) or _curve_at(int(row["index"]), bits)
            return KeyRow("agree", key_exchange_name(curve), per_second)
        case "7" | "8":  # 8 before 4.0
            return KeyRow("agree", f"ffdh{bits}", per_second)
    return None


def _curve_at(index: int, bits: int) -> str:
    """A curve of -mr, which gives only its size and its place in OpenSSL's list.

    The list has 6 prime curves, then 5 Koblitz and 5 other binary ones unless they were configured
    away, then 6 of Brainpool, and in 4.0 SM2 near its end.
    """
    if bits in (163, 233, 283, 409, 571):
        return f"k{bits}" if index < 11 else f"b{bits}"
    if index < 6:
        return f"p{bits}"
    if bits == 256 and index not in (6, 7, 16, 17):
        return "sm2"
    return f"brp{bits}t1" if index % 2 else f"brp{bits}r1"
