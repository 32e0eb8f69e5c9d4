"""Reads what `openssl speed` prints, from 1.0.2 on: its tables, and the machine-readable form of -mr.

With -multi, the table adds up the processes. Each one's own figures are printed too, in the
machine-readable form after `Got: `, and are preferred.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean

from cmsim_traces.errors import InputError

_DEFAULT_SIZES = (16, 64, 256, 1024, 8192, 16384)  # where -multi prints no heading; older ones lack the last
_NUMBER = r"\d+(?:[.,]\d+)?"
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_VERSION = re.compile(r"(?im)^\s*(?:version:|OpenSSL) (\d\S*)")
_CHILD = re.compile(r"(?:^Forked child|^Got: .* from) (\d+)$")

# type  16 bytes  64 bytes,  or  +H:16:64
_HEADING = re.compile(r"(?i)type(?P<table>(?:\s+\d+ bytes)+)|(?:Got: )?\+H:(?P<machine>[\d:]+)(?: from \d+)?")
# +DT:aes-128-gcm:3:16
_ANNOUNCEMENT = re.compile(r"\+DT:(?P<name>[^:]+):")
# +F:25:aes-128-gcm:1000.00:2000.00,  or for a public key  +F2:2:2048:1396.0:48000.0
_MACHINE_ROW = re.compile(r"(?:Got: )?\+F(?P<kind>\d?):\d+:(?P<name>[^:]*):(?P<values>[\d.:]+)(?: from \d+)?")
# rsa 2048 bits 0.0005s 0.00002s 2000.0 50000.0,  or  256 bits ecdsa (nistp256) ...
_PUBLIC_KEY_ROW = re.compile(
    r"(?:rsa\s+(?P<rsa_bits>\d+)\s+bits"
    r"|(?P<bits>\d+)\s+bits?\s+(?P<kind>ecdsa|ecdh|eddsa)\s+\((?P<curve>[\w-]+)\))"
    r"\s+(?P<values>.*)",
    re.IGNORECASE,
)
# aes-128-gcm  1000.00k  2000.00k
_CIPHER_ROW = re.compile(
    rf"(?P<name>[a-z][\w()/ .-]*?)(?P<values>(?:\s+(?:{_NUMBER}k|0[.,]00))+)", re.IGNORECASE
)
_ANY_RATE = re.compile(r"\dk(\s|$)")

_MACHINE_KINDS = {"2": "rsa", "4": "ecdsa", "5": "ecdh", "6": "eddsa"}
_CURVES_BY_BITS = {"253": "25519", "448": "448", "456": "448"}


@dataclass
class Speeds:
    """The figures in one output, all for a single process."""

    version: str = ""
    processes: int = 1
    # Bytes a second, by the algorithm's name as printed, and then by size.
    rates: dict[str, dict[int, float]] = field(default_factory=dict)
    # Private-key operations a second, by a name such as rsa2048.
    operations: dict[str, float] = field(default_factory=dict)
    is_async: bool = False


def _operation_name(kind: str, bits: str, curve: str = "") -> str:
    """The name that `openssl speed` has for a public-key operation on its command line."""
    if kind == "rsa":
        return f"rsa{bits}"
    if kind == "eddsa":
        return f"ed{_CURVES_BY_BITS.get(bits, bits)}"
    if short_curve := curve.lower().removeprefix("nist"):
        return kind + short_curve
    if bits in _CURVES_BY_BITS:
        return f"{kind}x{_CURVES_BY_BITS[bits]}"
    return f"{kind}p{bits}"


def _float(text: str) -> float:
    """A number, which some locales print with a decimal comma."""
    return float(text.replace(",", "."))


class _Reader:
    """Takes an output's lines in order, since a row depends on the heading before it."""

    def __init__(self, speeds: Speeds, *, has_children: bool, processes_given: bool) -> None:
        self._speeds = speeds
        self._has_children = has_children
        self._knows_processes = has_children or processes_given
        self._sizes: list[int] = []
        self._announced_name = ""
        # From machine-readable rows, with a value for each process.
        self._own_rates: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
        self._own_operations: dict[str, list[float]] = defaultdict(list)

    def read(self, line: str) -> None:
        if heading := _HEADING.fullmatch(line):
            sizes = re.findall(r"\d{1,10}", heading["table"] or heading["machine"])
            self._sizes = [int(size) for size in sizes]
        elif announcement := _ANNOUNCEMENT.match(line):
            self._announced_name = announcement["name"]
        elif row := _MACHINE_ROW.fullmatch(line):
            self._read_machine_row(row)
        elif row := _PUBLIC_KEY_ROW.fullmatch(line):
            self._read_public_key_row(row)
        elif self._has_children and self._own_rates:
            return  # the table only adds up what has been read
        elif row := _CIPHER_ROW.fullmatch(line):
            self._read_cipher_row(row)
        elif self._sizes and _ANY_RATE.search(line):
            raise InputError(f"{line!r:.60} is not a name followed by rates like 1234.56k")

    def finish(self) -> Speeds:
        for name, by_size in self._own_rates.items():
            self._speeds.rates[name] = {size: fmean(rates) for size, rates in by_size.items()}
        for name, rates in self._own_operations.items():
            self._speeds.operations[name] = fmean(rates)
        return self._speeds

    def _read_machine_row(self, row: re.Match[str]) -> None:
        values = [float(value) for value in re.findall(_NUMBER, row["values"])]
        if not row["kind"]:
            for size, rate in self._by_size(values).items():
                self._own_rates[row["name"]][size].append(rate)
        elif row["kind"] in _MACHINE_KINDS and values and values[0]:
            are_times = self._speeds.version.startswith("1.0") or max(values) < 1  # as 1.0.2 prints them
            name = _operation_name(_MACHINE_KINDS[row["kind"]], bits=row["name"])
            self._own_operations[name].append(1 / values[0] if are_times else values[0])

    def _read_public_key_row(self, row: re.Match[str]) -> None:
        # The times come first, rounded too coarsely to use; the first rate is the private key's.
        rates = re.findall(rf"(?<!\S){_NUMBER}(?!\S)", row["values"])
        if not rates or not _float(rates[0]):
            raise InputError("it gives no operations a second")
        if row["rsa_bits"]:
            name = _operation_name("rsa", row["rsa_bits"])
        else:
            name = _operation_name(row["kind"].lower(), row["bits"], row["curve"])
        self._speeds.operations[name] = _float(rates[0]) / self._speeds.processes

    def _read_cipher_row(self, row: re.Match[str]) -> None:
        if not self._sizes and not self._knows_processes:
            raise InputError(
                "no heading gives its sizes. If it is from -multi, which adds up its "
                "processes, say how many with --processes; else keep the whole output"
            )
        name = self._announced_name if row["name"].lower() == "evp" else row["name"]
        if not name:
            raise InputError("its algorithm is called evp; put the real name in its place")
        kilobytes_per_s = map(_float, re.findall(_NUMBER, row["values"]))
        rates = [1000 * total / self._speeds.processes for total in kilobytes_per_s]
        self._speeds.rates.setdefault(name, {}).update(self._by_size(rates))

    def _by_size(self, rates: list[float]) -> dict[int, float]:
        """A row's rates by their columns' sizes, without those of 0, which were not measured."""
        sizes = self._sizes
        if not sizes and len(rates) in (5, 6):
            sizes = list(_DEFAULT_SIZES[: len(rates)])
        if len(sizes) != len(rates) or not all(sizes):
            raise InputError(f"it has {len(rates)} rate(s), for {len(sizes)} known sizes")
        return {size: rate for size, rate in zip(sizes, rates, strict=True) if rate}


def read_speeds(text: str, processes: int | None = None) -> Speeds:
    """The figures in an output. `processes` is the number given to -multi, if the output does not show it."""
    lines = [_COLOUR_CODE.sub("", line).strip() for line in text.replace("\xa0", " ").splitlines()]
    children = {child[1] for line in lines if (child := _CHILD.search(line))}
    version = _VERSION.search("\n".join(lines))
    speeds = Speeds(
        version=version[1] if version else "",
        processes=processes or len(children) or 1,
        is_async="async" in text.lower(),
    )
    reader = _Reader(speeds, has_children=bool(children), processes_given=bool(processes))
    for number, line in enumerate(lines, 1):
        try:
            reader.read(line)
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    return reader.finish()
