"""The routes under /elements, and the names of stored designs in other routes' requests."""

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool

from cmsim.client.resources import StoredElement, StoredElements
from cmsim.elements.custom import CustomElement
from cmsim.elements.stored import copy_in_designs
from cmsim_services.api.service import UsesService

router = APIRouter(prefix="/elements", tags=["elements"])


async def copy_in_stored_designs(service: UsesService, request: Request) -> None:
    """A dependency that puts stored designs in place of their names, in a request's JSON.

    FastAPI validates the body after its dependencies have run, and `request.json()` gives that very object.
    """
    if request.method != "POST" or "json" not in request.headers.get("content-type", ""):
        return
    try:
        body = await request.json()
    except ValueError:
        return  # a route that takes a body has refused it already
    await run_in_threadpool(copy_in_designs, body, service.store.elements.definitions)


@router.post("", status_code=201)
def store_element(service: UsesService, element: CustomElement) -> StoredElement:
    """Keep a design under its name, in place of any other of that name. Jobs keep their own copies."""
    return service.store.elements.put(element)


@router.get("")
def list_elements(service: UsesService) -> StoredElements:
    """The stored designs, by name. The built-in elements are in /catalogue."""
    return StoredElements(elements=service.store.elements.list())


@router.get("/{name}")
def get_element(service: UsesService, name: str) -> StoredElement:
    return service.store.elements.find(name)


@router.delete("/{name}", status_code=204)
def delete_element(service: UsesService, name: str) -> None:
    """Delete a design. No job and no result changes."""
    service.store.elements.delete(name)
