"""Puts copies of stored designs in place of their names, before settings are validated."""

import copy
import difflib
import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from cmsim.elements.files import names_a_file
from cmsim.support.names import ELEMENT_NAMES, OWN_NAME
from cmsim_traces.errors import InputError, unknown

Designs = Mapping[str, dict[str, Any]]  # definitions, by name
_LIST_OF_ELEMENTS = "elements"
_ONE_ELEMENT = ("element", "software", "host")
_GROUPS = ("study", "system", "hosts", "pool")  # the other settings inside which an element may be named
_MOST_BYTES = 4 * 2**20  # since a short name can stand for a long design many times over
_MOST_DEPTH = 8  # deeper than any valid settings go


def copy_in_designs(settings: object, read_designs: Callable[[], Designs]) -> None:
    """Change the settings in place. `read_designs` is called only if they name an unknown element."""
    _Copier(read_designs).copy_into(settings, depth=0)


def definition_or_name(name: str, read_designs: Callable[[], Designs]) -> str | dict[str, Any]:
    """The definition of the stored design of this name. Any other name is left as it is."""
    return _Copier(read_designs).named(name)


class _Copier:
    def __init__(self, read_designs: Callable[[], Designs]) -> None:
        self._designs = cache(read_designs)
        self._copied_bytes = 0

    def copy_into(self, settings: object, depth: int) -> None:
        if depth > _MOST_DEPTH:
            return
        if isinstance(settings, list):
            for item in settings:
                self.copy_into(item, depth + 1)
        if not isinstance(settings, dict):
            return
        for key, value in settings.items():
            if key == _LIST_OF_ELEMENTS and isinstance(value, str | list):
                settings[key] = [self._element(element, depth) for element in _listed(value)]
            elif key in _ONE_ELEMENT:
                settings[key] = self._element(value, depth)
            elif key in _GROUPS:
                self.copy_into(value, depth + 1)

    def _element(self, element: object, depth: int) -> object:
        if isinstance(element, str):
            return self.named(element)
        self.copy_into(element, depth + 1)
        return element

    def named(self, element: str) -> str | dict[str, Any]:
        name = element.strip().lower()
        if name in ELEMENT_NAMES or names_a_file(name) or not re.fullmatch(OWN_NAME, name):
            return element
        designs = self._designs()
        if name in designs:
            return self._copy_of(designs[name])
        known = [*ELEMENT_NAMES, *designs]
        if set(difflib.get_close_matches(name, known, n=1)) & set(designs):
            raise unknown("element", element, known)
        return element  # validation refuses it, and names its place

    def _copy_of(self, design: dict[str, Any]) -> dict[str, Any]:
        self._copied_bytes += len(json.dumps(design))
        if self._copied_bytes > _MOST_BYTES:
            raise InputError(f"the stored designs that this names come to more than {_MOST_BYTES >> 20} MiB")
        return copy.deepcopy(design)


def _listed(elements: str | list[object]) -> list[object]:
    if isinstance(elements, list):
        return elements
    return [name.strip() for name in elements.split(",") if name.strip()]
