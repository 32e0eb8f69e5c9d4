"""Standard output, for tables."""

from collections.abc import Mapping

from rich.console import Console


def plain_console() -> Console:
    """A console that never reads names as markup, and does not fold output to a file at 80 columns."""
    width = None if Console().is_terminal else 160
    return Console(markup=False, emoji=False, highlight=False, width=width)


def print_question(asked: Mapping[str, str], console: Console) -> None:
    """Print a restated question, a topic to a line."""
    width = max(map(len, asked)) + 2
    for topic, words in asked.items():
        console.print(f"{topic + ':':{width}}{words}", soft_wrap=True)
