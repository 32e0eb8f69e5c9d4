"""A lower bound from counting slots. Counting is what the scheduling model proves most slowly."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

from ortools.sat.python import cp_model

from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OPERATIONS, OpClass
from cmsim.processors.optimizer.problem import LoopProblem, Use


@lru_cache(maxsize=256)
def fewest_instructions(problem: LoopProblem, machine: Machine) -> int:
    """With the best pairs and no regard for time. It counts the branch and the index's step."""
    cp, nodes = cp_model.CpModel(), problem.nodes
    absorbed = [cp.new_bool_var("") for _ in nodes]  # every user repeats it in a pair
    pairs: dict[int, list[Any]] = defaultdict(list)
    counts = []
    for number, node in enumerate(nodes):
        if number in problem.kept or OPERATIONS[node.op].kind is OpClass.STORE:
            cp.add(absorbed[number] == 0)
        for position, use in enumerate(node.sources):
            if isinstance(use, Use):
                pairs[number].append(paired := cp.new_bool_var(""))
                cp.add_implication(absorbed[use.node], paired)
                if not problem.may_pair(node, position, machine):
                    cp.add(paired == 0)
        operations = max(1, len(node.sources) - 1)
        within = cp.new_int_var(0, (operations - 1) * machine.can_pair(node.op, node.op), "")
        counts.append(operations - within - absorbed[number])
        cp.add(sum(pairs[number]) + within <= counts[-1])
    cp.minimize(sum(counts))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, 2
    solver.parameters.linearization_level, solver.parameters.catch_sigint_signal = 2, False
    solver.solve(cp)
    return max(0, round(solver.best_objective_bound)) + 2 - problem.computes_with_index
