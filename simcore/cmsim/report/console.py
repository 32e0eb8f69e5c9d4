"""Standard output, for tables."""

from rich.console import Console


def plain_console() -> Console:
    """A console that never reads names as markup, and does not fold output to a file at 80 columns."""
    width = None if Console().is_terminal else 160
    return Console(markup=False, emoji=False, highlight=False, width=width)
