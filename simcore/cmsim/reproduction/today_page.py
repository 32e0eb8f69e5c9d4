"""The measurements of `today` as a page of Markdown."""

from collections.abc import Mapping
from importlib import resources

from jinja2 import Environment, StrictUndefined

from cmsim.reproduction.today import ALGORITHMS, HANDSHAKE, Today


def page_of(today: Today) -> str:
    # It is Markdown, and holds no user's text, so nothing is escaped.
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters |= {
        "cycles": _cycles,
        "ratios": _ratios,
        "times": "{:.1f}".format,
        "grouped": "{:,}".format,
    }
    template = environment.from_string(resources.files(__package__).joinpath("today.md.jinja").read_text())
    designs = {row.element: row for row in today.designs}
    return template.render(today=today, design=designs, algorithms=ALGORITHMS)


def _cycles(by_work: Mapping[str, float]) -> str:
    """A row's cells: cycles a byte, and then a handshake's in millions."""
    scaled = {work: cycles / 1e6 if work == HANDSHAKE else cycles for work, cycles in by_work.items()}
    return " | ".join(f"{cycles:.1f}" for cycles in scaled.values())


def _ratios(by_work: Mapping[str, float]) -> str:
    return " | ".join(f"{ratio:.2f}" for ratio in by_work.values())
