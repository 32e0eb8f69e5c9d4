"""A chart of curves, as a plain value. `interactive.py` draws it with Plotly, and `image.py` with Matplotlib.

Whatever decides what a reader sees is settled here or by the chart's maker, so that the two drawings agree.
All text is plain, and each drawing escapes it as its library requires.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cmsim_traces.units import format_delay

Dash = Literal["solid", "dash", "dot", "dashdot", "longdash", "longdashdot"]
BAND_STARTS = 0.85  # the band of marks takes the plot's height above this share
_MOST_LINEAR_STEPS = 7


class Datum(NamedTuple):
    """One place on a curve. Without a `y`, the curve has a gap there."""

    x: float | str  # text on an axis of categories
    y: float | None
    interval: tuple[float, float] | None = None  # the ends of its error bar
    hover: str = ""  # by default, its coordinates
    point_id: str | None = None  # the point that a click opens


class Mark(NamedTuple):
    """A cross in the band above the curves, for a place that has no value, such as an overloaded point."""

    x: float | str
    hover: str = ""
    point_id: str | None = None


@dataclass(frozen=True, kw_only=True)
class Curve:
    """One series of a chart, with one entry in the legend."""

    label: str
    colour: str
    symbol: str  # one of `style.SYMBOLS`, which may end in "-open"
    dash: Dash = "solid"
    data: Sequence[Datum]
    marks: Sequence[Mark] = ()
    is_joined: bool = True  # by a line; unrelated things are not

    @property
    def error_bars(self) -> tuple[list[float], list[float]] | None:
        """How far each datum's bar reaches below it and above it. None if the curve has no bars."""
        below = []
        above = []
        for datum in self.data:
            if datum.y is None or datum.interval is None:
                below.append(0.0)
                above.append(0.0)
            else:
                low, high = datum.interval
                below.append(datum.y - low)
                above.append(high - datum.y)
        return (below, above) if any(below + above) else None


class XAxis(NamedTuple):
    title: str
    scale: Literal["linear", "log", "count", "category"] = "linear"  # a count has ticks at whole numbers


class YAxis(NamedTuple):
    title: str
    scale: Literal["linear", "log"] = "linear"  # a linear one starts at zero
    is_delay: bool = False  # its values are microseconds, and each tick is written in the unit that suits it


class GoalLine(NamedTuple):
    y: float
    label: str


class Divider(NamedTuple):
    """An upright line, at a place on a numeric x axis where something changes."""

    x: float
    label: str


@dataclass(frozen=True, kw_only=True)
class Chart:
    title: str
    subtitle: str
    x_axis: XAxis
    y_axis: YAxis
    curves: Sequence[Curve]
    goal: GoalLine | None = None
    dividers: Sequence[Divider] = ()
    band_label: str = ""  # what the marks mean

    @property
    def has_band(self) -> bool:
        return any(curve.marks for curve in self.curves)

    def band_height(self, curve_index: int) -> float:
        """Where one curve's marks lie in the band, from 0 to 1. Each curve has a row of its own."""
        return (curve_index + 0.5) / len(self.curves)

    @property
    def x_values(self) -> list[float | str]:
        """Each x of a datum or a mark once, in order of first appearance."""
        places: list[Datum | Mark] = []
        for curve in self.curves:
            places += [*curve.data, *curve.marks]
        return list(dict.fromkeys(place.x for place in places))

    @property
    def y_values(self) -> list[float]:
        """The values that the y axis must reach: the curves' and the goal's."""
        values = [datum.y for curve in self.curves for datum in curve.data if datum.y is not None]
        return [*values, self.goal.y] if self.goal else values

    @property
    def linear_top(self) -> float:
        """Where a linear y axis ends."""
        return 1.1 * (max(self.y_values, default=0) or 1)

    @property
    def y_ticks(self) -> dict[float, str]:
        """The label of each tick on the y axis, by its value."""
        if self.y_axis.scale == "log":
            scale = log_scale(self.y_values)
            ticks = [tick for tick in scale.ticks if tick <= 10**scale.high_power]
        else:
            ticks = linear_ticks(self.linear_top)
        return {tick: format_delay(tick) if self.y_axis.is_delay else f"{tick:,.10g}" for tick in ticks}


def linear_ticks(top: float) -> list[float]:
    """Round values from 0 up to `top`."""
    power = 10.0 ** math.floor(math.log10(top / _MOST_LINEAR_STEPS))
    step = next(power * size for size in (1, 2, 5, 10) if power * size * _MOST_LINEAR_STEPS >= top)
    return [step * place for place in range(math.floor(top / step) + 1)]


class LogScale(NamedTuple):
    """A logarithmic axis, whose ends are given as powers of ten."""

    low_power: float
    high_power: float
    ticks: list[float]


def log_scale(values: Iterable[float]) -> LogScale:
    """A scale that holds the positive values with a margin. The narrower it is, the finer its ticks."""
    positive = [value for value in values if value > 0]
    low_power = math.log10(min(positive, default=1)) - 0.12
    high_power = math.log10(max(positive, default=10)) + 0.15
    decades = high_power - low_power
    if decades > 3.3:
        steps = [1]
    elif decades > 0.8:
        steps = [1, 2, 5]
    else:
        steps = list(range(1, 10))
    powers = range(math.floor(low_power), math.ceil(high_power))
    return LogScale(low_power, high_power, [step * 10.0**power for power in powers for step in steps])
