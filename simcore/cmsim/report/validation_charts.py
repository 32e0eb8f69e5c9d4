"""A validation's charts: predicted and measured values over time."""

from collections.abc import Callable

from cmsim.prediction.documents import Pair, Period, Validation
from cmsim.report.chart import Chart, Curve, Datum, XAxis, YAxis
from cmsim.report.style import PALETTE

_PREDICTED_COLOUR = PALETTE[0]
_MEASURED_COLOUR = PALETTE[5]
_TIME_UNITS = {"h": 3600, "min": 60, "s": 1}
_FEWEST_UNITS = 4  # along the axis


def validation_charts(validation: Validation) -> list[Chart]:
    end = validation.periods[-1].start_s + validation.periods[-1].length_s
    unit = next((name for name, seconds in _TIME_UNITS.items() if end >= _FEWEST_UNITS * seconds), "s")

    def chart(title: str, y_title: str, pair_of: Callable[[Period], Pair], scale: float) -> Chart:
        times = [(it.start_s + it.length_s / 2) / _TIME_UNITS[unit] for it in validation.periods]
        pairs = list(map(pair_of, validation.periods))
        curves = [
            Curve(
                label="predicted",
                colour=_PREDICTED_COLOUR,
                symbol="circle-open",
                dash="dash",
                data=_data(times, [pair.predicted for pair in pairs], scale),
            ),
            Curve(
                label="measured",
                colour=_MEASURED_COLOUR,
                symbol="square",
                data=_data(times, [pair.measured for pair in pairs], scale),
            ),
        ]
        return Chart(
            title=title,
            subtitle=f"{validation.trace.label} on {validation.processors} x {validation.element}",
            x_axis=XAxis(f"time from the log's start ({unit})"),
            y_axis=YAxis(y_title),
            curves=[curve for curve in curves if any(datum.y is not None for datum in curve.data)],
        )

    return [
        chart("CPU use", "cores in use", lambda period: period.cpu_cores, scale=1),
        chart("Request delay", "p99 (ms)", lambda period: period.p99_delay_us, scale=1e-3),
    ]


def _data(times: list[float], values: list[float | None], scale: float) -> list[Datum]:
    scaled = [None if value is None else value * scale for value in values]
    return [Datum(time, value) for time, value in zip(times, scaled, strict=True)]
