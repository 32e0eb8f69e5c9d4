"""Files written whole or not at all."""

import os
import tempfile
import uuid
from collections.abc import Iterator
from pathlib import Path

from cmsim_traces.errors import InputError


def ensure_folder(folder: Path) -> None:
    """Create a folder if it is missing, and refuse one in which no file can be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"{folder}: cannot write to this folder: {error.strerror}") from None


def write_whole(path: Path, content: str | bytes | Iterator[bytes]) -> None:
    """Write a file under a temporary name and then rename it, so that no reader sees a part of it."""
    if isinstance(content, str):
        content = content.encode()
    blocks = [content] if isinstance(content, bytes) else content
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        with path.open("wb") as file:
            file.writelines(blocks)
        return
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        with partial.open("wb") as file:
            file.writelines(blocks)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
