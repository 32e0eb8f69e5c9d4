"""Every claim that rests on `cmsim analyze`."""

from collections.abc import Iterable

from cmsim.analysis.documents import Analysis
from cmsim.reproduction import arc_claims, core_claims, icbc_claims, network_claims, ptlu_claims
from cmsim.reproduction.claims import Row


def rows_of(analyses: Iterable[Analysis]) -> list[Row]:
    """The claims' rows. The analyses must be one of every experiment, run with its defaults."""
    by_experiment = {analysis.request.experiment: analysis for analysis in analyses}
    return [
        *core_claims.rows(by_experiment),
        *network_claims.rows(by_experiment),
        *ptlu_claims.rows(by_experiment["ptlu"]),
        *arc_claims.rows(by_experiment["arc"]),
        *icbc_claims.rows(by_experiment["icbc"]),
    ]
