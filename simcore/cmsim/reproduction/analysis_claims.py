"""Every claim that rests on `cmsim analyze`."""

from collections.abc import Iterable

from cmsim.analysis.documents import Analysis
from cmsim.reproduction import arc_claims, core_claims, icbc_claims, network_claims, ptlu_claims
from cmsim.reproduction.claims import Row


def rows_of(analyses: Iterable[Analysis]) -> list[Row]:
    """It needs each experiment, with its defaults."""
    found = {it.request.experiment: it for it in analyses}
    return [
        *core_claims.rows(found),
        *network_claims.rows(found),
        *ptlu_claims.rows(found["ptlu"]),
        *arc_claims.rows(found["arc"]),
        *icbc_claims.rows(found["icbc"]),
    ]
