"""Reads what `cryptsetup benchmark` prints: the speed of the Linux kernel's ciphers, in both directions."""

import re

from cmsim.calibration.algorithm_names import cipher_name
from cmsim.calibration.readings import NUMBER, CipherRow, Line, Readings, number_of

SOURCE = "cryptsetup benchmark"
_CALL_BYTES = 65536  # what it hands to the kernel at once
_MEBIBYTE = 1 << 20
_RATE = rf"({NUMBER}) (?:MiB|Mio|МіБ|МиБ)/\S+"  # its unit is translated
# aes-xts  512b  3408.2 MiB/s  3416.7 MiB/s
_ROW = re.compile(r"(?P<algorithm>[\w,]+)-(?P<mode>[\w-]+) (?P<key_bits>\d{1,5})b (?P<values>.*)")
_KEY_DERIVATION = re.compile(r"(?i)(PBKDF2-\S+|argon2id?) ")


def is_cryptsetup_row(line: Line) -> bool:
    return bool(_ROW.fullmatch(line.text) or _KEY_DERIVATION.match(line.text))


def _name(row: re.Match[str]) -> str:
    key_bits = int(row["key_bits"])
    if row["mode"].lower() == "xts":
        key_bits //= 2  # it counts both keys, so its 512-bit aes-xts is AES-256
    return cipher_name(f"{row['algorithm']}-{key_bits}-{row['mode']}")


def read_cryptsetup(lines: list[Line], place: str) -> Readings:
    """The figures in those of an output's lines for which `is_cryptsetup_row` holds."""
    readings = Readings()
    for line in lines:
        if row := _ROW.fullmatch(line.text):
            _read_row(row, f"{place}, line {line.number}", readings)
    if readings.ciphers:
        readings.warnings.append(
            "cryptsetup measures pieces of 64 KiB, so its ciphers' fixed costs are taken as 0; "
            "dm-crypt works by the sector, and is slower"
        )
    derivations = [match[1] for line in lines if (match := _KEY_DERIVATION.match(line.text))]
    if derivations:
        readings.notes.append(f"these only unlock a disk, and are not used: {', '.join(derivations)}")
    return readings


def _read_row(row: re.Match[str], place: str, readings: Readings) -> None:
    cipher = _name(row)
    values = re.fullmatch(f"{_RATE} {_RATE}", row["values"], re.IGNORECASE)
    rates = [_MEBIBYTE * number_of(value) for value in values.groups()] if values else []
    if not rates or not all(rates):
        readings.warnings.append(f"{place}: {cipher} is left out, as it has no two rates in MiB/s")
        return
    for rate, decrypts in zip(rates, (False, True), strict=True):
        readings.ciphers.append(CipherRow(cipher, {_CALL_BYTES: rate}, place, SOURCE, decrypts))
