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

_SUFFIXES = (".yaml", ".yml", ".json")
_FILE_NAME = re.compile("[^\r\n\0]+")  # assembly text has several lines
_COMMAND_LINE = Path("flags")  # stands for a file in the current folder, beside which names are looked up

_Unchecked = dict[str, Any]  # settings as YAML gives them


def read_element(path: Path) -> _Unchecked:
    """An element's settings from its file. Without a `name` in them, the file's own is used."""
    settings = read_yaml(path)
    if not isinstance(settings, dict):
        raise InputError(f"{path}: an element's file holds lines like 'name: my-design' and 'clock: 400MHz'")
    name = re.sub(r"[^a-z0-9._+]+", "-", path.stem.lower()).strip("-._+")[:40]
    settings = {"name": name} | settings
    try:
        return CustomElement(**_with_kernel_paths(settings, path)).model_dump(exclude_defaults=True)
    except ValidationError as error:
        raise InputError(f"{path}: {explain(error.errors(), CustomElement)}") from None


def _with_kernel_paths(settings: _Unchecked, file: Path) -> _Unchecked:
    """The settings with a Path in place of each kernel's file name. CustomElement then reads the files."""
    kernels = settings.get("kernels", [])
    if isinstance(kernels, str):
        kernels = [kernels]
    if not kernels or not isinstance(kernels, list):
        return settings

    def located(kernel: object) -> object:
        return beside(file, kernel) if isinstance(kernel, str) and _FILE_NAME.fullmatch(kernel) else kernel

    return settings | {"kernels": [located(kernel) for kernel in kernels]}


def with_files_read(elements: object, file: Path = _COMMAND_LINE) -> object:
    """The elements, with those named by a file read from it. A server never calls this."""
    if isinstance(elements, str):
        is_one_file = elements.endswith(_SUFFIXES) and beside(file, elements).exists()  # even with commas
        elements = [elements] if is_one_file else elements.split(",")
    if not isinstance(elements, list):
        return elements

    def read(element: object) -> object:
        if isinstance(element, str) and element.strip().lower().endswith(_SUFFIXES):
            return read_element(beside(file, element.strip()))
        return _with_kernel_paths(element, file) if isinstance(element, dict) else element

    return [read(element) for element in elements if not isinstance(element, str) or element.strip()]


def with_system_files_read(settings: _Unchecked, file: Path = _COMMAND_LINE) -> None:
    """Read, in place, the files that the hosts' software and the pool's members name."""
    system = settings.get("system")
    if not isinstance(system, dict):
        return
    members = system["pool"] if isinstance(system.get("pool"), list) else []
    places = [(system.get("hosts"), "software"), *((member, "element") for member in members)]
    for holder, key in places:
        if isinstance(holder, dict) and key in holder:
            read = with_files_read([holder[key]], file)
            holder[key] = read[0] if isinstance(read, list) and read else ""


ElementSpec = Annotated[
    Annotated[str, AfterValidator(element_name), Tag(NAMED)] | Annotated[CustomElement, Tag(DEFINED)],
    Discriminator(lambda value: DEFINED if isinstance(value, dict | CustomElement) else NAMED),
    BeforeValidator(lambda value: read_element(Path(value)) if isinstance(value, os.PathLike) else value),
]
_ONE_ELEMENT = TypeAdapter[str | CustomElement](ElementSpec)


def parse_element(element: object) -> str | CustomElement:
    """Validate one element, given in any form that a study's `elements` may hold."""
    if isinstance(element, str) and element.lower().endswith(_SUFFIXES):
        element = Path(element)
    try:
        return _ONE_ELEMENT.validate_python(element)
    except ValidationError as error:
        raise InputError(str(explain(error.errors(), CustomElement))) from None
