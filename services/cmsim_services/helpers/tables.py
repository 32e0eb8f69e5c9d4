"""A helper's work that compiles and runs kernels: their table, and the papers' claims."""

from functools import lru_cache

from cmsim.analysis.documents import Analysis
from cmsim.reproduction import analysis_claims, kernel_analysis, system_analysis
from cmsim.reproduction.claims import Row
from cmsim.study.results.result import Result
from cmsim.workbench.documents import KernelTable, KernelTableRequest
from cmsim.workbench.table import kernel_table


@lru_cache(maxsize=16)
def kernel_rows(elements: tuple[str, ...], ciphers: tuple[str, ...]) -> KernelTable:
    return KernelTable(rows=kernel_table(elements, ciphers))


def requested_rows(request: KernelTableRequest) -> KernelTable:
    return KernelTable(rows=kernel_table(request.elements, request.ciphers))


def claim_rows(results: list[Result], analyses: list[Analysis]) -> list[Row]:
    return [*system_analysis.rows_of(*results), *kernel_analysis.rows(), *analysis_claims.rows_of(analyses)]
