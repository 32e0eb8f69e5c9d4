"""Estimates a changed CryptoManiac's area and power, by a structural model fitted to the thesis's Table 3.

The table has four designs, so each line has two parameters. Area and power grow with the *operands* that a
bundle reads: each needs a port of the register file, a leg of the bypass, and the logic behind it. The
cycle grows with the width.
"""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from statistics import LinearRegression, linear_regression
from typing import NamedTuple

from cmsim.processors.isa.machines import MACHINES, Machine
from cmsim.published import thesis
from cmsim_traces.units import SECOND, parse_exact_time, parse_frequency

FITTED = ("cm-4wc", "cm-3wc", "cm-2wc", "cm-4wnc")
_USUAL = MACHINES["cm-4wc"]
_COUNTED = ("name", "width", "pairs")
_WORDS = {"half_bypass": "bypass", "declared": "own instructions"}
_CLOCK_TOLERANCE = 0.01


class Figures(NamedTuple):
    """One design's area, and its power at a cycle."""

    area_mm2: float
    power_w: float
    cycle_ps: float

    def at(self, cycle_ps: float) -> "Figures":
        """Power goes with the clock, as the thesis's section 5.6 has it."""
        return Figures(self.area_mm2, self.power_w * self.cycle_ps / cycle_ps, cycle_ps)


class Errors(NamedTuple):
    """By what share an estimate lies above the published figure."""

    area: float
    power: float


class _Model(NamedTuple):
    area_mm2: LinearRegression  # against operands
    power_w: LinearRegression  # against operands, each design at its own cycle
    cycle_ps: LinearRegression  # against width

    @classmethod
    def fitted_to(cls, names: Iterable[str]) -> "_Model":
        machines = [MACHINES[name] for name in names]
        areas, powers, cycles = zip(*(_published(machine.name) for machine in machines), strict=True)
        operands = [_operands(machine) for machine in machines]
        return cls(
            area_mm2=linear_regression(operands, areas),
            power_w=linear_regression(operands, powers),
            cycle_ps=linear_regression([machine.width for machine in machines], cycles),
        )

    def predict(self, machine: Machine) -> Figures:
        return Figures(
            area_mm2=_on_line(self.area_mm2, _operands(machine)),
            power_w=_on_line(self.power_w, _operands(machine)),
            cycle_ps=_on_line(self.cycle_ps, machine.width),
        )


def figures_of(machine: Machine) -> Figures:
    """A machine's figures at the cycle that it would have. Table 3's own come before the model's."""
    twin = _twin_of(machine)
    return _published(twin) if twin else _Model.fitted_to(FITTED).predict(machine)


def is_published(machine: Machine, cycle_ps: float) -> bool:
    """Whether Table 3 has just this design, at just this cycle."""
    twin = _twin_of(machine)
    return bool(twin and not _uncounted(machine) and _published(twin).cycle_ps == cycle_ps)


@cache
def leave_one_out() -> dict[str, Errors]:
    """For each design of Table 3, the errors at its own clock of the model fitted to the other three."""
    errors = {}
    for name in FITTED:
        actual = _published(name)
        model = _Model.fitted_to(other for other in FITTED if other != name)
        predicted = model.predict(MACHINES[name]).at(actual.cycle_ps)
        errors[name] = Errors(
            predicted.area_mm2 / actual.area_mm2 - 1, predicted.power_w / actual.power_w - 1
        )
    return errors


def doubts(machine: Machine, cycle_ps: float) -> list[str]:
    """Each way in which a machine lies outside what the model was fitted on."""
    found = []
    fitted = [MACHINES[name] for name in FITTED]
    widths = [it.width for it in fitted]
    operands = [_operands(it) for it in fitted]
    if not min(widths) <= machine.width <= max(widths):
        found.append(f"its width is {machine.width}, and Table 3 has {min(widths)} to {max(widths)}")
    elif _operands(machine) < min(operands):
        found.append(f"a bundle reads {_operands(machine)} operands, and in Table 3 at least {min(operands)}")
    if uncounted := _uncounted(machine):
        found.append(f"Table 3 never varies its {' or '.join(uncounted)}, which the estimate does not count")
    natural_ps = figures_of(machine).cycle_ps
    if cycle_ps < natural_ps * (1 - _CLOCK_TOLERANCE):
        found.append(f"it runs at {_megahertz(cycle_ps)}, where Table 3 suggests {_megahertz(natural_ps)}")
    return found


def _operands(machine: Machine) -> int:
    """An instruction has three sources if the machine pairs operations, and otherwise two."""
    return machine.width * (3 if machine.pairs else 2)


def _on_line(line: LinearRegression, size: int) -> float:
    return line.intercept + line.slope * size


def _published(name: str) -> Figures:
    if name in thesis.CLOCKS:
        cycle_ps = SECOND / parse_frequency(thesis.CLOCKS[name])
    else:
        cycle_ps = parse_exact_time(thesis.CYCLE_TIMES[name])
    return Figures(thesis.AREA_MM2[name], thesis.POWER_W[name], float(cycle_ps))


def _twin_of(machine: Machine) -> str | None:
    """The design of Table 3 that the model cannot tell from this one."""
    shape = (machine.width, _operands(machine))
    return next((name for name in FITTED if (MACHINES[name].width, _operands(MACHINES[name])) == shape), None)


def _uncounted(machine: Machine) -> list[str]:
    """What the machine changes that the model has no term for, in a user's words."""
    names = [field.name for field in fields(Machine) if field.name not in _COUNTED]
    changed = [_WORDS.get(name, name) for name in names if getattr(machine, name) != getattr(_USUAL, name)]
    if machine.pairs and machine.pairs != _USUAL.pairs:
        changed.append("choice of pairs")
    return list(dict.fromkeys(changed))


def _megahertz(cycle_ps: float) -> str:
    return f"{1e6 / cycle_ps:,.0f} MHz"
