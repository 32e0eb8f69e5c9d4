"""Finds where a machine's declared instructions apply in a graph, and puts them there.

`cones` lists the pieces of a graph that compute one word from a few, `worth` says what an instruction
that computes the same would save, and `covering` chooses among pieces that overlap.
"""

from cmsim.processors.compiler.matching.covering import Applied, Standing, standings_in, with_declared

__all__ = ["Applied", "Standing", "standings_in", "with_declared"]
