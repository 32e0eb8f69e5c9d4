"""Queues, lists and heaps inside arrays, for compiled code. Rows refer to each other by their indices."""

from typing import Protocol

import numpy as np

from cmsim.support.jit import inline
from cmsim.support.records import Declared, Int32, Int64, Record, Table, table
from cmsim_traces.units import NEVER

NONE = -1  # in place of an index


class Request(Protocol):
    """A row of `Workload.requests`, as compiled code reads it."""

    arrival: int
    session: int
    successor: int
    units: int
    last_type: int


@inline
def at(index: int) -> np.uint64:
    """An index that is known not to be negative. Making it unsigned spares Numba's test for that."""
    return np.uint64(index)


@inline
def full_type(last_type: int) -> int:
    """The type of a request's units before its last: the full size, in the same direction."""
    return last_type & 1


# Queues, first in and first out. An item is in at most one at a time.


class Queue(Record):
    head: Int32  # NONE if the queue is empty
    tail: Int32


class Queued(Protocol):
    next: int


def empty_queues(count: int) -> Table[Queue]:
    return table(Queue, count, head=NONE, tail=NONE)


@inline
def append(queue: Queue, items: Table[Queued], item: int) -> None:
    items[at(item)].next = NONE
    if queue.head == NONE:
        queue.head = item
    else:
        items[at(queue.tail)].next = item
    queue.tail = item


@inline
def pop(queue: Queue, items: Table[Queued]) -> int:
    item = queue.head
    queue.head = items[at(item)].next
    return item


# Lists by age, from which any row can be taken: the free elements, and the sessions in the keystore.
# A list is a circle through its table's extra last row, whose `newer` is the oldest and `older` the newest.


class Listed(Protocol):
    older: int
    newer: int


def listed_table(record: type[Declared], count: int) -> Table[Declared]:
    """A table of `count` rows and the extra one. All are in its list, and row 0 is the oldest."""
    indices = np.arange(count + 1)
    return table(record, count + 1, older=np.roll(indices, 1), newer=np.roll(indices, -1))


@inline
def oldest(rows: Table[Listed]) -> int:
    """The index of the list's oldest row, or of the extra row if the list is empty."""
    return rows[at(len(rows) - 1)].newer


@inline
def link_as_newest(rows: Table[Listed], index: int) -> None:
    extra = len(rows) - 1
    newest = rows[at(extra)].older
    rows[at(index)].older = newest
    rows[at(index)].newer = extra
    rows[at(newest)].newer = index
    rows[at(extra)].older = index


@inline
def unlink(rows: Table[Listed], index: int) -> None:
    older = rows[at(index)].older
    newer = rows[at(index)].newer
    rows[at(older)].newer = newer
    rows[at(newer)].older = older


# Binary heaps, ordered by key and then by item. Row 1 is the least, and row 0's item is the count.


class HeapEntry(Record):
    key: Int64  # NEVER in an unused row
    item: Int64


Heap = Table[HeapEntry]
_HEAP_EXTRA_ROWS = 3  # row 0, and unused ones at the end, so that a child can be read with no bounds check


def unused_entries(count: int) -> Heap:
    return table(HeapEntry, count, key=NEVER)


def empty_heap(capacity: int) -> Heap:
    return unused_entries(capacity + _HEAP_EXTRA_ROWS)


def heap_of_zeros(count: int) -> Heap:
    heap = empty_heap(count)
    heap["item"][0] = count
    heap["key"][1 : count + 1] = 0
    return heap


def heap_of_numbers(count: int) -> Heap:
    """A heap that gives the items 0, 1, 2 and so on. Their keys are 0."""
    heap = heap_of_zeros(count)
    heap["item"][1 : count + 1] = np.arange(count)
    return heap


@inline
def is_empty(heap: Heap) -> bool:
    return heap[0].item == 0


@inline
def least_key(heap: Heap) -> int:
    """The heap's least key, or NEVER if it is empty."""
    return heap[1].key


@inline
def _precedes(key: int, item: int, other: HeapEntry) -> bool:
    # `|` and `&` do not branch, and this is the least predictable test of the hot loop.
    return (key < other.key) | ((key == other.key) & (item < other.item))


@inline
def _fill(entry: HeapEntry, key: int, item: int) -> None:
    entry.key = key
    entry.item = item


@inline
def push(heap: Heap, key: int, item: int) -> None:
    hole = heap[0].item + 1
    heap[0].item = hole
    while hole > 1:
        parent = heap[at(hole >> 1)]
        if not _precedes(key, item, parent):
            break
        _fill(heap[at(hole)], parent.key, parent.item)
        hole >>= 1
    _fill(heap[at(hole)], key, item)


@inline
def pop_least(heap: Heap) -> int:
    """Remove the heap's least entry, and return its item."""
    least = heap[1].item
    count = heap[0].item
    last = heap[at(count)]
    key = last.key
    item = last.item
    last.key = NEVER
    heap[0].item = count - 1
    if count > 1:
        hole = 1  # it sinks until the last entry fits in it
        while 2 * hole < count:
            left = 2 * hole
            right = heap[at(left + 1)]
            lesser = left + _precedes(right.key, right.item, heap[at(left)])  # a sum, to spare a branch
            child = heap[at(lesser)]
            if _precedes(key, item, child):
                break
            _fill(heap[at(hole)], child.key, child.item)
            hole = lesser
        _fill(heap[at(hole)], key, item)
    return least
