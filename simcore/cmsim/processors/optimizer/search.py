"""Searches for a loop's shortest interval: without limits for a lower bound, and then with them."""

import time
from typing import NamedTuple

from ortools.sat.python import cp_model

from cmsim.processors.isa.machines import Machine
from cmsim.processors.optimizer.counting import fewest_instructions
from cmsim.processors.optimizer.model import Limits, Model
from cmsim.processors.optimizer.problem import LoopProblem, Schedule

_GLANCE = 0.2  # of the patience, for a question whose answer would only be convenient
_REACH = 32  # intervals above the bound; past them the list scheduler will do as well


class _Answer(NamedTuple):
    seconds: float  # that it was given
    impossible: bool = False  # proven so; running out of time proves nothing
    possible: bool = False
    schedule: Schedule | None = None


class Solver:
    """Each question to CP-SAT gets at most `patience` seconds, and all of them together `time_limit`."""

    def __init__(self, time_limit: float, patience: float) -> None:
        self._end = self._deadline = time.monotonic() + time_limit
        self._patience = patience
        self.cut_short = False  # some question was left open for lack of time
        self._answers: dict[tuple[LoopProblem, Machine, int, Limits | None], _Answer] = {}

    def ration(self, share: float) -> None:
        """Until the next call, spend only this share of the time that is left."""
        self._deadline = time.monotonic() + share * (self._end - time.monotonic())

    def lower_bound(self, problem: LoopProblem, machine: Machine) -> int:
        """Every shorter interval is proven impossible, however many registers and stages there are."""
        interval = -(-fewest_instructions(problem, machine) // machine.width)
        while self._ask(problem, machine, interval, None, self._patience).impossible:
            interval += 1
        return interval

    def schedule(self, problem: LoopProblem, machine: Machine, bound: int, limits: Limits) -> Schedule | None:
        """Climb quickly to any schedule, and come down patiently, so that a time limit leaves one."""

        def attempt(interval: int, seconds: float) -> Schedule | None:
            for stages in range(1, limits.stages + 1):  # fewer stages make less code
                given = seconds if stages == limits.stages else 0
                found = self._ask(problem, machine, interval, Limits(stages), given).schedule
                if found and limits.registers is not None and found.registers > limits.registers:
                    found = self._ask(
                        problem, machine, interval, limits._replace(stages=stages), given
                    ).schedule
                if found:
                    return found
            return None

        lowest = max([bound, *(machine.latency(node.outline) for node in problem.nodes)])
        climb = (attempt(interval, _GLANCE * self._patience) for interval in range(lowest, lowest + _REACH))
        best = next(filter(None, climb), None)
        while best and best.interval > lowest and (better := attempt(best.interval - 1, self._patience)):
            best = better
        return best

    def _ask(
        self, problem: LoopProblem, machine: Machine, interval: int, limits: Limits | None, seconds: float
    ) -> _Answer:
        question = problem, machine, interval, limits
        known = self._answers.get(question, _Answer(0))
        if known.impossible or known.possible or known.seconds >= seconds:
            return known
        left = self._deadline - time.monotonic()
        if left > 0:
            known = self._answer(Model(*question), min(seconds, left), shorten=bool(limits))
            self._answers[question] = known
        settled = known.impossible or known.possible
        self.cut_short |= not settled and (left < seconds or seconds == self._patience)
        return known

    def _answer(self, model: Model, seconds: float, *, shorten: bool) -> _Answer:
        solver, status = self._solve(model, seconds)
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return _Answer(seconds, impossible=status == cp_model.INFEASIBLE)
        if not shorten:
            return _Answer(seconds, possible=True)
        model.prefer_a_shorter_trip_than(solver)
        shorter, status = self._solve(model, min(1.0, _GLANCE * self._patience))
        found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        return _Answer(seconds, possible=True, schedule=model.schedule(shorter if found else solver))

    def _solve(self, model: Model, seconds: float) -> tuple[cp_model.CpSolver, cp_model.CpSolverStatus]:
        solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds = max(0.0, min(seconds, self._deadline - time.monotonic()))
        solver.parameters.num_workers = 1
        solver.parameters.linearization_level = 0  # on these models the LP costs more than it prunes
        solver.parameters.catch_sigint_signal = False
        status = solver.solve(model.cp)
        if status == cp_model.MODEL_INVALID:
            raise AssertionError(model.cp.validate())
        return solver, status
