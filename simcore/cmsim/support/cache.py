"""A cache with a budget of bytes."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Any, TypeVar

_Kept = TypeVar("_Kept")


class Cache:
    """The most recently used values that fit a budget of bytes, and always the last one."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._lock = threading.Lock()
        self._values: OrderedDict[object, tuple[Any, int]] = OrderedDict()

    def get(self, key: object, make: Callable[[], _Kept], size: Callable[[_Kept], int]) -> _Kept:
        with self._lock:
            if key not in self._values:
                made = make()
                self._values[key] = made, size(made)
            self._values.move_to_end(key)
            while len(self._values) > 1 and sum(size for _, size in self._values.values()) > self._budget:
                self._values.popitem(last=False)
            value: _Kept = self._values[key][0]
            return value
