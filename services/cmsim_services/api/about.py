"""/health and /catalogue"""

import sqlalchemy as sa
from fastapi import APIRouter

from cmsim.analysis.documents import EXPERIMENTS
from cmsim.client.resources import Catalogue, CatalogueElement, Health, Limits
from cmsim.elements.catalogue import ciphers_of
from cmsim.elements.physical import cycle_time
from cmsim.support.names import CIPHER_NAMES, ELEMENT_NAMES
from cmsim_services.api.service import UsesService
from cmsim_services.store.errors import UnavailableError
from cmsim_traces.workloads import WORKLOADS

router = APIRouter(tags=["about"])


@router.get("/health")
def health(service: UsesService) -> Health:
    """200 when it can take work. Studies wait in the database while there are no workers."""
    try:
        with service.store.database.transaction() as session:
            session.execute(sa.select(1))
    except UnavailableError:
        raise UnavailableError(
            "the database is unavailable"
        ) from None  # no token is needed here, so say no more
    return Health(status="ok", workers=service.dispatcher.pool.workers)


@router.get("/catalogue")
def catalogue(service: UsesService) -> Catalogue:
    config = service.config
    elements = [
        CatalogueElement(name=name, cycle_ns=cycle and float(cycle / 1000), ciphers=ciphers_of(name, "iss"))
        for name in ELEMENT_NAMES
        for cycle in [cycle_time(name)]
    ]
    limits = Limits(
        upload_bytes=config.max_upload,
        unpacked_bytes=config.max_unpacked,
        points=config.max_points,
        units=config.max_units,
    )
    return Catalogue(
        elements=elements,
        ciphers=list(CIPHER_NAMES),
        workloads=list(WORKLOADS),
        experiments=list(EXPERIMENTS),
        limits=limits,
    )
