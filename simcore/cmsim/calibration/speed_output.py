"""Reads what `openssl speed` prints, from 1.0.2 to 4.0: its tables, and the machine-readable form of -mr.

With -multi, the results add up the processes. Each one's own figures are printed too, in the
machine-readable form after `Got: `, and are preferred. A line that looks like a result is either
read or reported.
"""

import re
from collections import defaultdict
from statistics import fmean

from cmsim.calibration import speed_public_key
from cmsim.calibration.algorithm_names import cipher_name
from cmsim.calibration.readings import NUMBER, CipherRow, Line, Operation, Readings, Role, number_of
from cmsim.calibration.speed_doubts import doubts_about
from cmsim.calibration.speed_public_key import Action, KeyRow
from cmsim.calibration.speed_runs import Run, runs_of
from cmsim_traces.errors import InputError

_DEFAULT_SIZES = (16, 64, 256, 1024, 8192, 16384)  # where -multi prints no heading; older ones lack the last
_FROM_CHILD = re.compile(r"Got: (?P<text>.*?)(?: from \d+)?")
# type 16 bytes 64 bytes,  or  +H:16:64
_HEADING = re.compile(r"(?i)type(?P<table>(?: \d+ bytes)+)|\+H:(?P<machine>[\d:]+)")
# +DT:aes-128-gcm:3:16
_ANNOUNCEMENT = re.compile(r"\+DT:(?P<name>[^:]+):")
# +F:25:aes-128-gcm:1000.00:2000.00
_MACHINE_ROW = re.compile(rf"\+F:\d+:(?P<name>[^:]*)(?P<values>(?::{NUMBER})+)")
# aes-128-gcm 1000.00k 2000.00k, with 0.00 for a size that was not measured
_TABLE_ROW = re.compile(rf"(?i)(?P<name>[a-z][\w()/ .-]{{0,60}}?)(?P<values>(?: (?:{NUMBER}k|0[.,]00))+)")
_ANY_RATE = re.compile(r"\dk( |$)")
# A row of -mr, or a line with a time, a failed one's time, or a rate with or without its k.
_LIKE_A_RESULT = re.compile(r"(?i)\+F\d*:|(?!Doing |\+).*(?:\d[.,]\d{4,}s|\binfs|\d{4}[.,]\d\dk?)(?: |$)")

# How many of each action a server does in a handshake.
_SERVERS_STEPS: dict[Action, tuple[int, str]] = {
    "sign": (1, "one {} signature"),
    "encapsulate": (1, "one {} encapsulation"),  # the client makes the key pair, and decapsulates
    "agree": (2, "two {} operations"),  # making its key is taken to cost as much as deriving the secret
}


def _operation(row: KeyRow, place: str) -> Operation:
    role: Role = "signature" if row.action == "sign" else "key exchange"
    count, steps = _SERVERS_STEPS[row.action]
    seconds = count / row.per_second
    return Operation(role, row.name, seconds, steps.format(row.name), place, row.is_from_provider)


class _RunReader:
    """Takes one run's lines in order, since a row depends on the heading before it."""

    def __init__(self, run: Run, place: str, processes: int | None, decrypts: bool) -> None:
        self._run = run
        self._place = place
        self._processes = processes or len(run.children) or 1
        self._knows_processes = bool(processes or run.children)
        self._decrypts = decrypts or run.has_flag("decrypt")
        self._readings = Readings()
        self._sizes: list[int] = []
        self._announced_name = ""
        self._provider_table: Action | None = None
        # Rows of single processes, which are averaged. Each comes with its place.
        self._own_rates: dict[str, list[tuple[dict[int, float], str]]] = defaultdict(list)
        self._own_keys: dict[tuple[Action, str, bool], list[tuple[KeyRow, str]]] = defaultdict(list)
        self._keys: list[tuple[KeyRow, str]] = []
        self._unnamed_places: list[str] = []

    def read(self) -> Readings:
        for line in self._run.lines:
            try:
                self._read_line(line)
            except InputError as error:
                raise InputError(f"{self._place}: line {line.number}: {error}") from None
        self._finish_ciphers()
        self._finish_operations()
        if self._processes > 1:
            self._warn(
                f"{self._place} is from {self._processes} processes at once; the element is one of them"
            )
        return self._readings

    def _warn(self, warning: str) -> None:
        self._readings.warnings.append(warning)

    def _read_line(self, line: Line) -> None:
        place = f"{self._place}, line {line.number}"
        from_child = _FROM_CHILD.fullmatch(line.text)
        text = from_child["text"] if from_child else line.text
        if heading := _HEADING.fullmatch(text):
            sizes = re.findall(r"\d{1,10}", heading["table"] or heading["machine"])
            self._sizes = [int(size) for size in sizes]
        elif action := speed_public_key.provider_action(text):
            self._provider_table = action
        elif announcement := _ANNOUNCEMENT.match(text):
            self._announced_name = announcement["name"]
        elif key := speed_public_key.progress_row(text):
            self._add_key(key, place, is_one_process=True)
        elif speed_public_key.UNNAMED_MACHINE_ROW.fullmatch(text):
            self._unnamed_places.append(place)
        elif key := speed_public_key.machine_row(text, self._run.version):
            self._add_key(key, place, is_one_process=bool(from_child))
        elif key := speed_public_key.table_row(text, self._provider_table):
            self._add_key(key, place, is_one_process=False)
        elif row := _MACHINE_ROW.fullmatch(text):
            rates = [number_of(value) for value in row["values"].split(":")[1:]]
            if from_child:
                self._own_rates[row["name"]].append((self._by_size(rates), place))
            else:
                self._read_totals(row["name"], rates, place)
        elif row := _TABLE_ROW.fullmatch(text):
            rates = [1000 * number_of(value) for value in re.findall(NUMBER, row["values"])]
            self._read_totals(row["name"], rates, place)
        elif self._own_rates and _ANY_RATE.search(text):
            return  # it only adds up what has been read, under a name such as (null)
        elif self._sizes and _ANY_RATE.search(text):
            raise InputError(f"{text!r:.60} is not a name followed by rates like 1234.56k")
        elif _LIKE_A_RESULT.match(text):
            self._warn(
                f"{place} is left out, as it is no row that cmsim knows, or lacks its heading: {text!r:.60}"
            )

    def _read_totals(self, printed: str, totals: list[float], place: str) -> None:
        """Take a cipher's row that adds up all the processes."""
        if self._own_rates:
            return
        if not self._sizes and not self._knows_processes:
            raise InputError(
                "no heading gives its sizes. If it is from -multi, which adds up its "
                "processes, say how many with --processes; else keep the whole output"
            )
        name = self._announced_name if printed.lower() == "evp" else printed
        if not name:
            raise InputError("its algorithm is called evp; put the real name in its place")
        self._add_cipher(name, self._by_size([total / self._processes for total in totals]), place)

    def _by_size(self, rates: list[float]) -> dict[int, float]:
        """A row's rates by their columns' sizes, without those of 0, which were not measured."""
        sizes = self._sizes
        if not sizes and len(rates) in (5, 6):
            sizes = list(_DEFAULT_SIZES[: len(rates)])
        if len(sizes) != len(rates) or not all(sizes):
            raise InputError(f"it has {len(rates)} rate(s), for {len(sizes)} known sizes")
        return {size: rate for size, rate in zip(sizes, rates, strict=True) if rate}

    def _add_cipher(self, printed: str, rates: dict[int, float], place: str) -> None:
        if not rates:
            self._warn(f"{place}: {printed} is left out, as all its rates are 0")
            return
        source = f"openssl speed {self._run.version}".strip()
        doubts = doubts_about(printed, rates, self._run)
        self._readings.ciphers.append(
            CipherRow(cipher_name(printed), rates, place, source, self._decrypts, doubts)
        )

    def _add_key(self, key: KeyRow, place: str, *, is_one_process: bool) -> None:
        if not key.per_second:
            self._warn(f"{place}: {key.name} is left out, as it gives no operations a second")
        elif is_one_process:
            self._own_keys[key.action, key.name, key.is_from_provider].append((key, place))
        elif (key.action, key.name, key.is_from_provider) not in self._own_keys:
            self._keys.append((key._replace(per_second=key.per_second / self._processes), place))

    def _finish_ciphers(self) -> None:
        for printed, rows in self._own_rates.items():
            by_size = defaultdict(list)
            for rates, _ in rows:
                for size, rate in rates.items():
                    by_size[size].append(rate)
            _, first_place = rows[0]
            self._add_cipher(printed, {size: fmean(rates) for size, rates in by_size.items()}, first_place)

    def _finish_operations(self) -> None:
        keys = list(self._keys)
        for rows in self._own_keys.values():
            first, place = rows[0]
            keys.append((first._replace(per_second=fmean(key.per_second for key, _ in rows)), place))

        self._readings.operations += [_operation(key, place) for key, place in keys]

        if not any(key.is_from_provider for key, _ in keys):
            for place in self._unnamed_places:
                self._warn(
                    f"{place} is left out, as -mr does not name its algorithm; add 2>&1, or leave out -mr"
                )


def read_speeds(
    lines: list[Line], place: str, processes: int | None = None, decrypts: bool = False
) -> Readings:
    """The figures in an output, which messages call `place`.

    `processes` is the number given to -multi, if the output does not show it. `decrypts` says that
    its ciphers were measured with -decrypt, which no output shows.
    """
    readings = Readings()
    for run in runs_of(lines):
        readings.add(_RunReader(run, place, processes, decrypts).read())
    if any("async" in line.text.lower() for line in lines):
        readings.warnings.append(
            f"{place} may be from -async_jobs, whose figures are throughput and not one unit's time"
        )
    return readings
