"""The shortest interval of a small loop, by trying every sum, pairing, row and unit."""

import itertools

from cmsim.processors.isa.operations import Op
from cmsim.processors.optimizer.problem import Use

TINY = (Op.XOR, Op.AND)
SHORT = (Op.ADD, Op.SUB, Op.ROL, Op.SBOX)


def trees(leaves):
    """Every way to sum the leaves two at a time, as nested lists."""
    if len(leaves) == 1:
        yield leaves[0]
    for size in range(len(leaves) - 1):
        for chosen in itertools.combinations(range(1, len(leaves)), size):
            left = [leaves[at] for at in (0, *chosen)]
            right = [leaves[at] for at in range(1, len(leaves)) if at not in chosen]
            yield from map(list, itertools.product(trees(left), trees(right)))


def two_source_graphs(problem):
    """The loop with its sums shaped in every way. Each graph maps a value to (op, table, sources)."""
    shapes = [list(trees(it.sources)) if len(it.sources) > 2 else [list(it.sources)] for it in problem.nodes]
    for chosen in itertools.product(*shapes):
        graph = {}
        pending = [(number, number, tree) for number, tree in enumerate(chosen)]
        names = itertools.count(len(chosen))
        while pending:
            value, number, tree = pending.pop()
            sources = [Use(next(names)) if isinstance(it, list) else it for it in tree]
            for source, branch in zip(sources, tree, strict=True):
                if isinstance(branch, list):
                    pending.append((source.node, number, branch))
            graph[value] = problem.nodes[number].op, problem.nodes[number].table, sources
        yield graph


def codes(graph, kept, machine):
    """A graph paired in every way. Each code maps a value to (its operations, the values that it reads)."""

    def kind(op):
        return "tiny" if op in TINY else "short" if op in SHORT else None

    def ways(op, table, sources):
        yield [(op, table)], sources
        for at, source in enumerate(sources):
            if (
                isinstance(source, Use)
                and not source.distance
                and (at == 0 or op in (Op.XOR, Op.AND, Op.ADD))
            ):
                first, its_table, its_sources = graph[source.node]
                if (kind(first), kind(op)) in machine.pairs:
                    yield [(first, its_table), (op, table)], its_sources + sources[:at] + sources[at + 1 :]

    for chosen in itertools.product(*(ways(*it) for it in graph.values())):
        every = dict(zip(graph, chosen, strict=True))
        code = {}
        needed = list(kept)
        while needed:
            if (value := needed.pop()) not in code:
                code[value] = every[value][0], [it for it in every[value][1] if isinstance(it, Use)]
                needed += [use.node for use in code[value][1]]
        yield code


def share_a_bundle(instructions, machine):
    tables = [table for ops in instructions for op, table in ops if op is Op.SBOX]
    if len(instructions) > machine.width or len(set(tables)) < len(tables):
        return False

    def allowed(ops, unit):
        own_table = all(unit == table for op, table in ops if op is Op.SBOX) or machine.width < 4
        return own_table and all(unit < machine.multipliers for op, _ in ops if op is Op.MUL)

    return any(
        all(map(allowed, instructions, units)) for units in itertools.permutations(range(machine.width))
    )


def stages_exist(code, rows, interval, machine, most_stages):
    """Whether stages can meet every wait. They are raised until they do; an impossible cycle never stops."""
    stage = dict.fromkeys(code, 0)
    for _ in range(len(code) + 2):
        before = dict(stage)
        for value, (_, reads) in code.items():
            for node, distance in reads:
                latency = machine.multiply_latency if code[node][0][0][0] is Op.MUL else 1
                apart = rows[value] - rows[node] + distance * interval
                stage[value] = max(stage[value], stage[node] - (apart - latency) // interval)
                if most_stages:  # and then the value lives at most an interval
                    stage[node] = max(stage[node], stage[value] - (interval - apart) // interval)
        if stage == before:
            return not most_stages or max(stage.values()) < most_stages
    return False


def shortest_interval(problem, machine, most_stages=None, least=1, most=9):
    options = {
        repr(sorted(code.items())): code
        for graph in two_source_graphs(problem)
        for code in codes(graph, problem.kept, machine)
    }
    for interval in range(least, most + 1):
        for code in options.values():
            for placed in itertools.product(range(interval), repeat=len(code)):
                rows = dict(zip(code, placed, strict=True))
                bundles = [[code[it][0] for it in code if rows[it] == row] for row in range(interval)]
                bundles[-1].append([])  # the branch; the index's step takes any free slot
                if (
                    len(code) + 2 <= interval * machine.width
                    and stages_exist(code, rows, interval, machine, most_stages)
                    and all(share_a_bundle(bundle, machine) for bundle in bundles)
                ):
                    return interval
    return None
