"""Elements as users give them: a name, a definition, or a YAML file that holds one."""

import copy
import os
import re
from collections.abc import Callable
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


def name_after(path: Path) -> str:
    """A name for the element in this file."""
    return re.sub(r"[^a-z0-9._+]+", "-", path.stem.lower()).strip("-._+")[:40]


def names_a_file(name: str) -> bool:
    return name.strip().lower().endswith(_SUFFIXES)


def read_element(
    path: Path, *, is_part: bool = False, complete: Callable[[_Unchecked], None] = lambda _: None
) -> _Unchecked:
    """An element's settings from its file. Without a `name` in them, the file's own is used.

    An element that `is_part` of another's system names no further elements, so files cannot form a circle.
    `complete` may change the settings in place before they are checked.
    """
    settings = read_yaml(path)
    if not isinstance(settings, dict):
        raise InputError(f"{path}: an element's file holds lines like 'name: my-design' and 'clock: 400MHz'")
    settings = {"name": name_after(path)} | settings
    if is_part:
        if "host" in settings:
            raise InputError(f"{path}: it is a device, and so cannot be part of another element's system")
        settings.pop("system", None)  # that is for its own points alone
    settings = _with_own_files(settings, path)
    complete(settings)
    try:
        return CustomElement(**settings).model_dump(exclude_defaults=True)
    except ValidationError as error:
        raise InputError(f"{path}: {explain(error.errors(), CustomElement)}") from None


def _with_own_files(settings: _Unchecked, file: Path) -> _Unchecked:
    """An element's settings, with what the files of its kernels, its host and its own system hold."""
    settings = copy.deepcopy(_with_kernel_paths(settings, file))
    for holder, key in [(settings, "host"), *_places_of_elements(settings)]:
        part = holder.get(key)
        if isinstance(part, str) and names_a_file(part):
            holder[key] = read_element(beside(file, part.strip()), is_part=True)
        elif isinstance(part, dict):
            holder[key] = _with_kernel_paths(part, file)
    return settings


def _places_of_elements(settings: _Unchecked) -> list[tuple[_Unchecked, str]]:
    """Where `system` may name an element: as the hosts' software, and as each member of the pool."""
    system = settings.get("system")
    if not isinstance(system, dict):
        return []
    members = system["pool"] if isinstance(system.get("pool"), list) else []
    places = [(system.get("hosts"), "software"), *((member, "element") for member in members)]
    return [(holder, key) for holder, key in places if isinstance(holder, dict) and key in holder]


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
        if isinstance(element, str) and names_a_file(element):
            return read_element(beside(file, element.strip()))
        return _with_own_files(element, file) if isinstance(element, dict) else element

    return [read(element) for element in elements if not isinstance(element, str) or element.strip()]


def with_system_files_read(settings: _Unchecked, file: Path = _COMMAND_LINE) -> None:
    """Read, in place, the files that the hosts' software and the pool's members name."""
    for holder, key in _places_of_elements(settings):
        read = with_files_read([holder[key]], file)
        holder[key] = read[0] if isinstance(read, list) and read else ""


def _from_python(element: object) -> object:
    """Only a Path names a file here, since text may have come over the network."""
    if isinstance(element, os.PathLike):
        return read_element(Path(element))
    if isinstance(element, dict) and isinstance(element.get("host"), os.PathLike):
        return element | {"host": read_element(Path(element["host"]), is_part=True)}
    return element


ElementSpec = Annotated[
    Annotated[str, AfterValidator(element_name), Tag(NAMED)] | Annotated[CustomElement, Tag(DEFINED)],
    Discriminator(lambda value: DEFINED if isinstance(value, dict | CustomElement) else NAMED),
    BeforeValidator(_from_python),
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
