"""Reads a saved result of any kind."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from cmsim.support.problems import explain
from cmsim.support.text_files import read_text
from cmsim_traces.errors import InputError

_Saved = TypeVar("_Saved", bound=BaseModel)


def load_saved(model: type[_Saved], path: Path, file_name: str, newest_format: int) -> _Saved:
    """Read the file at `path`, or the one of that name if `path` is a folder."""
    file = path / file_name if path.is_dir() else path
    kind = model.__name__.lower()
    try:
        saved = json.loads(read_text(file))
    except json.JSONDecodeError as error:
        raise InputError(f"{file}: line {error.lineno}: this is not a saved {kind}: {error.msg}") from None
    if not isinstance(saved, dict) or not isinstance(saved.get("format_version"), int):
        raise InputError(f"{file}: this is not a saved {kind}; it has no format_version")
    if saved["format_version"] > newest_format:
        raise InputError(f"{file}: cmsim {saved.get('cmsim_version')} wrote this; upgrade cmsim to read it")
    try:
        return model.model_validate(saved)
    except ValidationError as error:
        raise InputError(f"{file}: {explain(error.errors(), model)}") from None
