"""The tie rules: of the events at one instant, those of the lowest rank happen first.

Events of equal rank happen in the order in which they were scheduled. SimPy's own events, with which one
process starts or wakes another, have ranks 0 and 1. So all that follows at once from one of the events
below has happened before the next of them does.
"""

_INDICES = 2**20  # more than any system's elements or hosts

SETTLED = 2  # a process goes on, once those that it has started or woken are waiting again
ELEMENT = SETTLED + 1  # plus its index: an element finishes
BUS = ELEMENT + _INDICES  # the bus delivers
HOST_CPU = BUS + 1  # plus its number: a host's core finishes
COLLECTION = HOST_CPU + _INDICES  # a poll or a batch's timer collects
HANDSHAKE = COLLECTION + 1  # a public-key processor finishes
ARRIVAL = HANDSHAKE + 1  # a request arrives
DISPATCH = ARRIVAL + 1  # the scheduler gives units to elements
