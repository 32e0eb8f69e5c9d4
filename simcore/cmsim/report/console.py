"""Standard output, for tables."""

from rich.console import Console


def plain_console() -> Console:
    """Names are never read as markup, and output to a file is not folded at 80 columns."""
    return Console(markup=False, emoji=False, highlight=False, width=None if Console().is_terminal else 160)
