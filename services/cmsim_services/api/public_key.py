"""The routes of the public-key kernels."""

from typing import Annotated

from fastapi import APIRouter, Query

from cmsim.support.names import element_name
from cmsim.workbench.documents import HandshakeTable, PublicKeyOutput, PublicKeyRequest
from cmsim.workbench.public_key import handshake_table, run_public_key
from cmsim_services.api.service import UsesService

router = APIRouter(tags=["kernels"])

_Names = Annotated[str, Query(max_length=1000, description="With commas; by default every CryptoManiac.")]


@router.get("/handshakes")
def get_handshakes(service: UsesService, element: _Names = "") -> HandshakeTable:
    """The table of `cmsim kernel handshakes`."""
    names = dict.fromkeys(element_name(name) for name in element.split(",") if name)
    return HandshakeTable(rows=service.aside(handshake_table, list(names)))


@router.post("/public-key-runs")
def run_public_key_kernel(service: UsesService, request: PublicKeyRequest) -> PublicKeyOutput:
    """Execute RSA-2048 or X25519 on an element. Nothing is stored."""
    key = None if request.key is None else bytes.fromhex(request.key)
    run = service.aside(run_public_key, request.algorithm, request.element, bytes.fromhex(request.input), key)
    return PublicKeyOutput(output=run.output.hex(), cycles=run.cycles)
