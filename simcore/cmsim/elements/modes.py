"""Finds the mode in which an element runs a cipher."""

from typing import NamedTuple

from cmsim.elements.catalogue import Element, parts_of
from cmsim.elements.custom import CustomElement, graphs_of, kernels_of
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.ciphers.modes import MODES, Mode, mode_in_name
from cmsim.processors.isa.listing import read_listing

_ASSUMED_BLOCK_BYTES = 16


class Shape(NamedTuple):
    """What a protocol needs to know of a cipher."""

    mode: Mode
    block_bytes: int


def shape_of(element: Element, suite: str) -> Shape:
    """The shape of a suite's cipher. Of one that is only a cost, its name must tell."""
    cipher = parts_of(element, suite)[0]
    if isinstance(element, CustomElement):
        if text := kernels_of(element).get(cipher):
            listing = read_listing(text)
            return Shape(MODES[listing.modes[0]], listing.block_bytes)
        for graph in graphs_of(element):
            if graph.name == cipher:
                return Shape(graph.mode, graph.block_bytes)
    cipher = cipher.partition("+")[0]  # a cost may be given for a whole suite
    if cipher in CIPHERS:
        return Shape(CIPHERS[cipher].mode, CIPHERS[cipher].block_bytes)
    return Shape(mode_in_name(cipher), _ASSUMED_BLOCK_BYTES)
