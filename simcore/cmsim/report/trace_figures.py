"""The charts of a trace's profile."""

import plotly.graph_objects as go

from cmsim.report.style import GREY, chart
from cmsim_traces.profile import Profile


def _short(number: int) -> str:
    return next(
        f"{number >> shift}{unit}"
        for shift, unit in ((30, "Gi"), (20, "Mi"), (10, "Ki"), (0, ""))
        if number >> shift
    )


def trace_figures(profile: Profile) -> list[go.Figure]:
    def over_time(title: str, unit: str, rates: list[float]) -> go.Figure:
        figure = chart(
            title, profile.trace.label, {"title": "time (s)"}, {"title": unit, "rangemode": "tozero"}
        )
        times = [place * profile.bin_s for place in range(len(rates) + 1)]
        return figure.add_scatter(
            x=times, y=[*rates, rates[-1]], mode="lines", line={"color": GREY, "shape": "hv"}
        )

    def histogram(title: str, x: str, y: str, counts: list[int]) -> go.Figure:
        first = next((octave for octave, count in enumerate(counts) if count), 0)
        figure = chart(title, profile.trace.label, {"title": x, "type": "category"}, {"title": y})
        labels = [f"{_short(2**octave)}+" for octave in range(first, len(counts))]
        return figure.add_bar(x=labels, y=counts[first:], marker={"color": GREY})

    sessions = "sessions" if profile.trace.kind == "network" else "disks"
    return [
        over_time("Request rate", "requests per second", profile.requests_per_s),
        over_time("Data rate", "MiB per second", [rate / 2**20 for rate in profile.bytes_per_s]),
        histogram("Request sizes", "size (bytes)", "requests", profile.size_histogram),
        histogram(
            f"Lengths of {sessions}" if sessions == "sessions" else "Requests per disk",
            "length (requests)",
            sessions,
            profile.session_histogram,
        ),
    ]
