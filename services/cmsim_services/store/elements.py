"""Users' own designs, kept by name. A job holds its own copy, so nothing refers to these rows."""

import sqlalchemy as sa
from sqlalchemy.orm import Session

from cmsim.client.resources import StoredElement
from cmsim.elements.custom import CustomElement
from cmsim.elements.files import names_a_file
from cmsim.support.names import ELEMENT_NAMES
from cmsim_services.documents import Document
from cmsim_services.store.database import Database
from cmsim_services.store.errors import NotFoundError
from cmsim_services.store.models import ElementRow, in_utc, now, storable
from cmsim_traces.errors import InputError, suggestion


def _stored(row: ElementRow) -> StoredElement:
    return StoredElement(name=row.name, element=row.definition, updated_at=in_utc(row.updated_at))


def _row(session: Session, name: str) -> ElementRow:
    key = storable(name.strip().lower())
    if row := session.get(ElementRow, key):
        return row
    if key in ELEMENT_NAMES:
        raise NotFoundError(f"{key} is built in, and not one of the stored designs")
    known = session.scalars(sa.select(ElementRow.name).order_by(ElementRow.name)).all()
    advice = suggestion(key, known) if known else "none is stored yet"
    raise NotFoundError(f"no stored design is named {name!r:.60}; {advice}")


class ElementStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, element: CustomElement) -> StoredElement:
        """Keep a design, in place of any other of its name."""
        if names_a_file(element.name):
            raise InputError(f"name: {element.name!r} would be taken for a file's; leave out its suffix")
        definition = element.model_dump(mode="json", exclude_defaults=True)
        with self._database.transaction(write=True) as session:
            row = session.merge(ElementRow(name=element.name, definition=definition, updated_at=now()))
            return _stored(row)

    def list(self) -> list[StoredElement]:
        with self._database.transaction() as session:
            return [_stored(row) for row in session.scalars(sa.select(ElementRow).order_by(ElementRow.name))]

    def definitions(self) -> dict[str, Document]:
        return {stored.name: stored.element for stored in self.list()}

    def find(self, name: str) -> StoredElement:
        with self._database.transaction() as session:
            return _stored(_row(session, name))

    def delete(self, name: str) -> None:
        with self._database.transaction(write=True) as session:
            session.delete(_row(session, name))
