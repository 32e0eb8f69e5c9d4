"""A helper's work that compiles and runs kernels for their table."""

from functools import lru_cache

from cmsim.workbench.documents import KernelTable, KernelTableRequest
from cmsim.workbench.table import kernel_table


@lru_cache(maxsize=16)
def kernel_rows(elements: tuple[str, ...], ciphers: tuple[str, ...]) -> KernelTable:
    return KernelTable(rows=kernel_table(elements, ciphers))


def requested_rows(request: KernelTableRequest) -> KernelTable:
    return KernelTable(rows=kernel_table(request.elements, request.ciphers))
