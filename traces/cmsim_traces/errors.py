"""The errors that cmsim raises on purpose."""

import difflib
from collections.abc import Iterable


class CmsimError(Exception):
    """A failure that one line explains."""


class InputError(CmsimError, ValueError):
    """A file, name or setting that the user has to correct."""


class LimitError(InputError):
    """Input that is larger than a server allows."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """Point to the nearest known name, or list them all when none is near."""
    names = list(known)
    nearest = difflib.get_close_matches(name.lower(), names, n=1)
    return f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(names)}"


def unknown(what: str, name: str, known: Iterable[str]) -> InputError:
    return InputError(f"unknown {what} {name!r}; {suggestion(name, known)}")
