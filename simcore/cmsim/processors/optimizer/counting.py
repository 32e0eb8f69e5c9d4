"""A lower bound from counting slots. Counting is what the scheduling model proves most slowly."""

from functools import lru_cache

from ortools.sat.python import cp_model

from cmsim.processors.isa.machines import Machine
from cmsim.processors.optimizer.problem import LoopProblem, Use

_SECONDS = 2  # past them, the solver's bound so far will do


@lru_cache(maxsize=256)
def fewest_instructions(problem: LoopProblem, machine: Machine) -> int:
    """The instructions that a trip needs with the best pairs, including any branch and index's step."""
    model = cp_model.CpModel()
    absorbed = [model.new_bool_var("") for _ in problem.nodes]  # every user repeats the node in a pair
    instructions = []
    for number, node in enumerate(problem.nodes):
        if problem.needs_own_instruction(number):
            model.add(absorbed[number] == 0)
        pairs_with_sources = []
        for position, source in enumerate(node.sources):
            if isinstance(source, Use):
                paired = model.new_bool_var("")
                pairs_with_sources.append(paired)
                model.add_implication(absorbed[source.node], paired)
                if not problem.may_pair(node, position, machine):
                    model.add(paired == 0)
        most_pairs_within = node.operations - 1 if machine.can_pair(node.op, node.op) else 0
        pairs_within = model.new_int_var(0, most_pairs_within, "")
        count = node.operations - pairs_within - absorbed[number]
        model.add(sum(pairs_with_sources) + pairs_within <= count)  # an instruction holds at most one pair
        instructions.append(count)
    model.minimize(sum(instructions))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = _SECONDS
    solver.parameters.linearization_level = 2
    solver.parameters.catch_sigint_signal = False
    solver.solve(model)
    own_work = max(0, round(solver.best_objective_bound))
    if problem.unrolled:
        return own_work
    return own_work + (1 if problem.computes_with_index else 2)
