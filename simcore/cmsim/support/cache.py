"""A cache with a budget of bytes."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple, TypeVar, cast

_Kept = TypeVar("_Kept")


class _Entry(NamedTuple):
    value: object
    size: int


class Cache:
    """Keeps the most recently used values that fit a budget of bytes, and the latest even if it does not."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._lock = threading.Lock()
        self._entries: OrderedDict[object, _Entry] = OrderedDict()  # the least recently used first

    def get(self, key: object, make: Callable[[], _Kept], size: Callable[[_Kept], int]) -> _Kept:
        """The value kept for `key`, which is made if there is none.

        Other threads wait while it is made, so that no large value is made twice.
        """
        with self._lock:
            if key not in self._entries:
                value = make()
                self._entries[key] = _Entry(value, size(value))
            self._entries.move_to_end(key)
            while len(self._entries) > 1 and self._bytes_kept() > self._budget:
                self._entries.popitem(last=False)
            return cast(_Kept, self._entries[key].value)

    def _bytes_kept(self) -> int:
        return sum(entry.size for entry in self._entries.values())
