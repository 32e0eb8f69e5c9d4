"""Reads what `openssl speed` prints, from 1.0.2 on: its tables, and the machine-readable form."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean

from cmsim_traces.errors import InputError

_SIZES = (16, 64, 256, 1024, 8192, 16384)  # where -multi prints no heading
_NUMBER = r"\d+(?:[.,]\d+)?"
_ROW = re.compile(rf"([a-z][\w()/ .-]*?)((?:\s+(?:{_NUMBER}k|0[.,]00))+)", re.I)
_MACHINE_ROW = re.compile(r"(?:Got: )?\+F(\d?):\d+:([^:]*):([\d.:]+)(?: from \d+)?")
_PUBLIC_KEY_ROW = re.compile(
    r"(?:rsa\s+(\d+)\s+bits|(\d+)\s+bits?\s+(ecdsa|ecdh|eddsa)\s+\(([\w-]+)\))\s+(.*)", re.I
)
_MACHINE_KINDS = {"2": "rsa", "4": "ecdsa", "5": "ecdh", "6": "eddsa"}
_CURVES = {"253": "25519", "448": "448", "456": "448"}


@dataclass
class Speeds:
    """All for one process."""

    version: str = ""
    processes: int = 1
    rates: dict[str, dict[int, float]] = field(
        default_factory=dict
    )  # bytes a second, by name as printed and size
    operations: dict[str, float] = field(default_factory=dict)  # private-key ones a second, as in rsa2048
    is_async: bool = False


def _operation(kind: str, bits: str, curve: str = "") -> str:
    """As `openssl speed` names it on its command line."""
    if kind == "rsa":
        return f"rsa{bits}"
    if kind == "eddsa":
        return f"ed{_CURVES.get(bits, bits)}"
    return kind + (
        curve.lower().removeprefix("nist") or (f"x{_CURVES[bits]}" if bits in _CURVES else f"p{bits}")
    )


def _float(text: str) -> float:
    return float(text.replace(",", "."))


def read_speeds(text: str, processes: int | None = None) -> Speeds:
    """-multi adds up its processes in the table. It also prints each one's figures, which are preferred."""
    lines = [re.sub(r"\x1b\[[\d;]*m", "", line).strip() for line in text.replace("\xa0", " ").splitlines()]
    children = {
        found[1] for line in lines if (found := re.search(r"(?:^Forked child|^Got: .* from) (\d+)$", line))
    }
    version = re.search(r"(?im)^\s*(?:version:|OpenSSL) (\d\S*)", "\n".join(lines))
    speeds = Speeds(
        version[1] if version else "", processes or len(children) or 1, is_async="async" in text.lower()
    )
    own_rates: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    own_operations: dict[str, list[float]] = defaultdict(list)
    sizes: list[int] = []
    announced = ""
    for number, line in enumerate(lines, 1):
        if heading := re.fullmatch(r"(?i)type((?:\s+\d+ bytes)+)|(?:Got: )?\+H:([\d:]+)(?: from \d+)?", line):
            sizes = [int(size) for size in re.findall(r"\d{1,10}", heading[1] or heading[2])]
        elif start := re.match(r"\+DT:([^:]+):", line):
            announced = start[1]
        elif found := _MACHINE_ROW.fullmatch(line):
            values = [float(it) for it in re.findall(_NUMBER, found[3])]
            if not found[1]:
                for size, rate in _by_size(number, sizes, values).items():
                    own_rates[found[2]][size].append(rate)
            elif found[1] in _MACHINE_KINDS and values and values[0]:
                seconds = speeds.version.startswith("1.0") or max(values) < 1  # 1.0.2 gives times here
                name = _operation(_MACHINE_KINDS[found[1]], found[2])
                own_operations[name].append(1 / values[0] if seconds else values[0])
        elif found := _PUBLIC_KEY_ROW.fullmatch(line):
            # The times come first, rounded too coarsely to use; the first rate is the private key's.
            if not (rates := re.findall(rf"(?<!\S){_NUMBER}(?!\S)", found[5])) or not _float(rates[0]):
                raise InputError(f"line {number}: it gives no operations a second")
            name = (
                _operation("rsa", found[1]) if found[1] else _operation(found[3].lower(), found[2], found[4])
            )
            speeds.operations[name] = _float(rates[0]) / speeds.processes
        elif (found := _ROW.fullmatch(line)) and not (children and own_rates):
            if not sizes and not children and not processes:
                raise InputError(
                    f"line {number}: no heading gives its sizes. If it is from -multi, which adds up its "
                    "processes, say how many with --processes; else keep the whole output"
                )
            name = announced if found[1].lower() == "evp" else found[1]
            if not name:
                raise InputError(
                    f"line {number}: its algorithm is called evp; put the real name in its place"
                )
            values = [1000 * _float(it) / speeds.processes for it in re.findall(_NUMBER, found[2])]
            speeds.rates.setdefault(name, {}).update(_by_size(number, sizes, values))
        elif re.search(r"\dk(\s|$)", line) and sizes and not (children and own_rates):
            raise InputError(f"line {number}: {line!r:.60} is not a name followed by rates like 1234.56k")
    speeds.rates |= {
        name: {size: fmean(it) for size, it in by_size.items()} for name, by_size in own_rates.items()
    }
    speeds.operations |= {name: fmean(it) for name, it in own_operations.items()}
    return speeds


def _by_size(line: int, sizes: list[int], rates: list[float]) -> dict[int, float]:
    """A rate of 0 was not measured."""
    known = sizes or (_SIZES[: len(rates)] if len(rates) in (5, 6) else ())
    if len(known) != len(rates) or not all(known):
        raise InputError(f"line {line}: it has {len(rates)} rate(s), for {len(known)} known sizes")
    return {size: rate for size, rate in zip(known, rates, strict=True) if rate}
