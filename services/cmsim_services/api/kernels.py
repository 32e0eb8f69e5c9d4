"""The routes under /kernels and /optimizations."""

from typing import Annotated

from fastapi import APIRouter, Query

from cmsim.client.resources import OptimizationJob
from cmsim.elements.custom import core_of
from cmsim.elements.designs import design_of
from cmsim.processors.isa.machines import MACHINES
from cmsim.processors.kernels.core_designs import check_runs
from cmsim.support.names import cipher_name, element_name
from cmsim.workbench.documents import KernelTable, KernelTableRequest, KernelView, OptimizationRequest
from cmsim.workbench.view import view_of
from cmsim_services.api.jobs import Typed
from cmsim_services.api.service import UsesService
from cmsim_services.helpers.tables import kernel_rows, requested_rows
from cmsim_services.jobs.kinds.optimization import new_optimization
from cmsim_services.store.errors import NotFoundError
from cmsim_traces.errors import InputError

router = APIRouter(tags=["kernels"])

_Names = Annotated[str, Query(max_length=1000, description="Names with commas between them; by default all.")]


@router.get("/kernels")
def get_table(service: UsesService, element: _Names = "", cipher: _Names = "") -> KernelTable:
    """The table of `cmsim kernel table`."""
    elements = dict.fromkeys(element_name(name) for name in element.split(",") if name)
    ciphers = [name for name in cipher.split(",") if name]
    return service.aside(kernel_rows, tuple(elements or MACHINES), tuple(ciphers))


@router.post("/kernels")
def measure_table(service: UsesService, request: KernelTableRequest) -> KernelTable:
    """The same table for elements of your own, with what their instructions gain. Nothing is stored."""
    return service.aside(requested_rows, request)


@router.get("/kernels/{element}/{cipher}")
def get_kernel(
    service: UsesService,
    element: str,
    cipher: str,
    mode: str | None = None,
    decrypt: bool = False,
    unrolled: bool = False,
) -> KernelView:
    """A kernel's assembly, its round loop's dependences, and its pipeline on one block."""
    try:
        element = element_name(element)
        cipher = cipher_name(cipher)
        design = core_of(element) or design_of(element)
        check_runs(element, design.ciphers, cipher)
    except InputError as error:
        raise NotFoundError(str(error)) from None
    return service.aside(view_of, element, cipher, mode or None, decrypt, unrolled)


@router.post("/optimizations", status_code=202)
def start_optimization(service: UsesService, request: OptimizationRequest, typed: Typed) -> OptimizationJob:
    """Run the super optimizer on a worker. The same request gives the same job."""
    design_of(request.element)  # refuses an element that executes nothing
    job = new_optimization(request)
    service.start(job._replace(typed=typed))
    return get_optimization(service, job.id)


@router.get("/optimizations/{id}")
def get_optimization(service: UsesService, id: str) -> OptimizationJob:
    """An optimization's status, with its result or error once it has ended."""
    job = service.store.jobs.get(id, "optimization")
    return OptimizationJob(id=id, status=job.status, result=job.first_output, error=job.error)
