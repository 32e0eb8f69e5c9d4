"""The table of kernels in words, for the terminal and the dashboard."""

from collections.abc import Sequence

from cmsim.workbench.documents import KernelRow

HEADINGS = (
    "cipher", "element", "cycles /round", "lower bound", "proven optimal", "thesis /round", "cycles /block",
    "MB/s", "code bytes", "unrolled /block", "unrolled bytes", "context bytes",
)  # fmt: skip


def number(value: float | None) -> str:
    return "-" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)


def cells(row: KernelRow) -> list[str]:
    return [
        row.cipher,
        row.element,
        number(row.cycles_per_round),
        number(row.lower_bound),
        "yes" if row.proven_optimal else "no",
        number(row.published_cycles_per_round),
        f"{row.cycles_per_block}{' u' * row.unrolled}",
        f"{row.mb_per_s:.1f}{' e' * row.estimated_clock}",
        f"{row.code_bytes}{' !' * (not row.fits)}",
        number(row.unrolled_cycles_per_block),
        number(row.unrolled_code_bytes),
        str(row.context_bytes),
    ]


def footnotes(rows: Sequence[KernelRow]) -> list[str]:
    marks = {
        "Measured by executing encryption, in CBC where it applies. The thesis's column is published.": True,
        "u: the unrolled kernel fits instruction memory, so it is the one used.": any(
            it.unrolled for it in rows
        ),
        "e: at an estimated or assumed clock.": any(it.estimated_clock for it in rows),
        "!: no kernel fits instruction memory; this is the size needed.": not all(it.fits for it in rows),
        "Kernels with no lower bound were not optimized for their machine in this run.": any(
            it.lower_bound is None and it.setup_cycles is None for it in rows
        ),
        "On a general-purpose core, a round is a whole block over its rounds.": any(
            it.setup_cycles for it in rows
        ),
    }
    return [text for text, applies in marks.items() if applies]
