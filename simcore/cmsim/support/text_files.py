"""Reads the text and YAML files that users write."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from cmsim_traces.errors import InputError


class _Loader(yaml.BaseLoader):
    """Keeps every scalar as text, where YAML would read 010 as 8 and `no` as false, and refuses repeats."""

    def construct_scalar(self, node: Any) -> Any:
        return (
            None if node.style is None and node.value in ("", "~", "null") else super().construct_scalar(node)
        )

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is set twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return {
            key: value for key, value in super().construct_mapping(node, deep).items() if value is not None
        }


def parse_yaml(text: str, place: str) -> Any:
    try:
        documents = [found for found in yaml.load_all(text, _Loader) if found is not None]
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise InputError(f"{place}: {line}{error.problem}") from None
    except (yaml.YAMLError, RecursionError):
        raise InputError(f"{place}: this is not a YAML text file; a trace goes after --trace") from None
    if len(documents) > 1:
        raise InputError(f"{place}: it holds {len(documents)} YAML documents, and should hold one")
    return documents[0] if documents else None


def read_text(path: Path) -> str:
    try:
        return decoded(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from None


def decoded(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode(json.detect_encoding(data))
    return data.decode("cp1252", "replace")


def read_yaml(path: Path) -> Any:
    # YAML forbids indenting with tabs, and does not know the no-break spaces of text copied from a page.
    text = re.sub(
        r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(8), read_text(path).replace("\xa0", " ")
    )
    return parse_yaml(text, str(path))


def beside(file: Path, name: str) -> Path:
    """A relative name in a file is looked for beside that file first, and then in the current folder."""
    return file.parent / name if os.path.lexists(file.parent / name) else Path(name)
