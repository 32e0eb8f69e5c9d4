"""Cuts a text into the runs of `openssl speed` that were appended to it.

Each run has its own version, sizes and number of processes.
"""

import re
from dataclasses import dataclass, field

from cmsim.calibration.readings import Line

_VERSION = re.compile(r"(?i)(?:version:|OpenSSL) (\d\S*)")
_CHILD = re.compile(r"(?:Forked child|Got: .* from) (\d+)")
_COMMAND = re.compile(r"(?i)openssl(?:\.exe)? speed\b")
_PROGRESS = re.compile(r"Doing |Forked child |Got: |\+DT|\+H:")  # all this comes before a run's results
_RESULT = re.compile(r"\+F|.*\d[.,]\d+[ks](?: |$)")


@dataclass
class Run:
    lines: list[Line] = field(default_factory=list)
    version: str = ""
    command: str = ""  # the line that started it, if that was pasted too
    children: set[str] = field(default_factory=set)  # the processes of -multi
    has_results: bool = False

    def has_flag(self, flag: str) -> bool:
        return bool(re.search(rf" -?{flag}\b", self.command))


def runs_of(lines: list[Line]) -> list[Run]:
    """The runs in order. One that does not give its version is taken to have that of the run before."""
    runs = [Run()]
    for line in lines:
        version = _VERSION.match(line.text)
        is_command = _COMMAND.search(line.text)
        comes_before_results = version or is_command or _PROGRESS.match(line.text)
        if comes_before_results and runs[-1].has_results:
            runs.append(Run(version=runs[-1].version))

        run = runs[-1]
        if is_command:
            run.command = line.text
            continue
        run.lines.append(line)
        if version:
            run.version = version[1]
        elif child := _CHILD.fullmatch(line.text):
            run.children.add(child[1])
        elif not comes_before_results and _RESULT.match(line.text):
            run.has_results = True
    return runs
