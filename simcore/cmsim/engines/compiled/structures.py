"""Queues and heaps inside arrays, for compiled code."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.support.jit import inline
from cmsim_traces.units import NEVER

NONE = -1
QUEUE = np.dtype([("head", "i4"), ("tail", "i4")])  # of items linked through their `next`
_ENTRY = np.dtype([("key", "i8"), ("item", "i8")])


@inline
def at(index: int) -> Any:
    """An unsigned index spares Numba's test for a negative one."""
    return np.uint64(index)


def queues(count: int) -> NDArray[Any]:
    return np.full(count, np.array((NONE, NONE), QUEUE))


@inline
def append(queue: Any, items: Any, item: int) -> None:
    items[at(item)].next = NONE
    if queue.head == NONE:
        queue.head = item
    else:
        items[at(queue.tail)].next = item
    queue.tail = item


@inline
def pop(queue: Any, items: Any) -> int:
    item: int = queue.head
    queue.head = items[at(item)].next
    return item


def heap(capacity: int) -> NDArray[Any]:
    """Row 0's item is the count, and row 1 is the least, by key and then item. Unused keys are NEVER."""
    return np.full(capacity + 3, np.array((NEVER, 0), _ENTRY))


@inline
def _before(key: int, item: int, other: Any) -> Any:
    return (key < other.key) | ((key == other.key) & (item < other.item))


@inline
def push(heap: Any, key: int, item: int) -> None:
    heap[0].item = hole = heap[0].item + 1
    while hole > 1 and _before(key, item, heap[at(hole >> 1)]):
        heap[at(hole)].key, heap[at(hole)].item = heap[at(hole >> 1)].key, heap[at(hole >> 1)].item
        hole >>= 1
    heap[at(hole)].key, heap[at(hole)].item = key, item


@inline
def pop_least(heap: Any) -> int:
    least: int = heap[1].item
    count, hole = heap[0].item, 1
    key, item = heap[at(count)].key, heap[at(count)].item
    heap[0].item, heap[at(count)].key = count - 1, NEVER
    if count > 1:
        while 2 * hole < count:
            right = heap[at(2 * hole + 1)]
            child = 2 * hole + _before(right.key, right.item, heap[at(2 * hole)])
            if _before(key, item, heap[at(child)]):
                break
            heap[at(hole)].key, heap[at(hole)].item = heap[at(child)].key, heap[at(child)].item
            hole = child
        heap[at(hole)].key, heap[at(hole)].item = key, item
    return least
