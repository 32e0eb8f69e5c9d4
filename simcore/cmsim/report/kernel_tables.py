"""The table of kernels in words, for the terminal and the dashboard."""

from collections.abc import Sequence

from cmsim.workbench.documents import KernelRow

HEADINGS = (
    "cipher", "element", "cycles /round", "lower bound", "proven optimal", "thesis /round", "cycles /block",
    "MB/s", "code bytes", "unrolled /block", "unrolled bytes", "context bytes",
)  # fmt: skip


def number(value: float | None) -> str:
    """A cell's text: a dash for no value, and four digits of a fraction."""
    if value is None:
        return "-"
    return f"{value:.4g}" if isinstance(value, float) else str(value)


def cells(row: KernelRow) -> list[str]:
    """A row's text under `HEADINGS`, with the signs that `footnotes` explains."""
    unrolled_sign = " u" if row.unrolled else ""
    estimated_sign = " e" if row.estimated_clock else ""
    too_large_sign = "" if row.fits else " !"
    return [
        row.cipher,
        row.element,
        number(row.cycles_per_round),
        number(row.lower_bound),
        "yes" if row.proven_optimal else "no",
        number(row.published_cycles_per_round),
        f"{row.cycles_per_block}{unrolled_sign}",
        f"{row.mb_per_s:.1f}{estimated_sign}",
        f"{row.code_bytes}{too_large_sign}",
        number(row.unrolled_cycles_per_block),
        number(row.unrolled_code_bytes),
        str(row.context_bytes),
    ]


def footnotes(rows: Sequence[KernelRow]) -> list[str]:
    """The notes that apply to these rows."""
    notes = ["Measured by executing encryption, in CBC where it applies. The thesis's column is published."]
    if any(row.unrolled for row in rows):
        notes.append("u: the unrolled kernel fits instruction memory, so it is the one used.")
    if any(row.estimated_clock for row in rows):
        notes.append("e: at an estimated or assumed clock.")
    if not all(row.fits for row in rows):
        notes.append("!: no kernel fits instruction memory; this is the size needed.")
    # Only a general-purpose core runs key setup.
    if any(row.lower_bound is None and row.setup_cycles is None for row in rows):
        notes.append("Kernels with no lower bound were not optimized for their machine in this run.")
    if any(row.setup_cycles for row in rows):
        notes.append("On a general-purpose core, a round is a whole block over its rounds.")
    return notes
