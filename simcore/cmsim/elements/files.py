"""Elements as users give them: a name, a definition, or a YAML file that holds one."""

import os
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Discriminator, Tag, TypeAdapter, ValidationError

from cmsim.elements.custom import CustomElement
from cmsim.support.names import element_name
from cmsim.support.problems import DEFINED, NAMED, explain
from cmsim.support.text_files import beside, read_yaml
from cmsim_traces.errors import InputError


def read_element(path: Path) -> dict[str, Any]:
    """Without a name in it, the file gives its own."""
    settings = read_yaml(path)
    if not isinstance(settings, dict):
        raise InputError(f"{path}: an element's file holds lines like 'name: my-design' and 'clock: 400MHz'")
    settings = {"name": re.sub(r"[^a-z0-9._+]+", "-", path.stem.lower()).strip("-._+")[:40]} | settings
    try:
        return CustomElement(**_with_kernels_read(settings, path)).model_dump(exclude_defaults=True)
    except ValidationError as error:
        raise InputError(f"{path}: {explain(error.errors(), CustomElement)}") from None


def _with_kernels_read(settings: dict[str, Any], file: Path) -> dict[str, Any]:
    kernels = settings.get("kernels", [])
    kernels = [kernels] if isinstance(kernels, str) else kernels
    if not kernels or not isinstance(kernels, list):
        return settings
    is_name = re.compile("[^\r\n\0]+").fullmatch
    return settings | {
        "kernels": [beside(file, it) if isinstance(it, str) and is_name(it) else it for it in kernels]
    }


def with_files_read(elements: object, file: Path = Path("flags")) -> object:
    """For the user's own files and flags, where text may name a file. A server never calls this."""
    if isinstance(elements, str):
        elements = (
            [elements]
            if elements.endswith(_SUFFIXES) and beside(file, elements).exists()
            else elements.split(",")
        )
    if not isinstance(elements, list):
        return elements

    def read(element: object) -> object:
        if isinstance(element, str) and element.strip().lower().endswith(_SUFFIXES):
            return read_element(beside(file, element.strip()))
        return _with_kernels_read(element, file) if isinstance(element, dict) else element

    return [read(element) for element in elements if not isinstance(element, str) or element.strip()]


def with_system_files_read(settings: dict[str, Any], file: Path = Path("flags")) -> None:
    """The hosts' software and the pool's members are elements too."""
    if not isinstance(system := settings.get("system"), dict):
        return
    members = system["pool"] if isinstance(system.get("pool"), list) else []
    for holder, key in ((system.get("hosts"), "software"), *((member, "element") for member in members)):
        if (
            isinstance(holder, dict)
            and key in holder
            and isinstance(read := with_files_read([holder[key]], file), list)
        ):
            holder[key] = next(iter(read), "")


_SUFFIXES = (".yaml", ".yml", ".json")
ElementSpec = Annotated[
    Annotated[str, AfterValidator(element_name), Tag(NAMED)] | Annotated[CustomElement, Tag(DEFINED)],
    Discriminator(lambda value: DEFINED if isinstance(value, dict | CustomElement) else NAMED),
    BeforeValidator(lambda value: read_element(Path(value)) if isinstance(value, os.PathLike) else value),
]
_ONE = TypeAdapter[str | CustomElement](ElementSpec)


def parse_element(element: object) -> str | CustomElement:
    """Anything that a study's `elements` may hold."""
    if isinstance(element, str) and element.lower().endswith(_SUFFIXES):
        element = Path(element)
    try:
        return _ONE.validate_python(element)
    except ValidationError as error:
        raise InputError(str(explain(error.errors(), CustomElement))) from None
