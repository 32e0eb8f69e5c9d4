"""One trace: its totals, its import's warnings and its shape."""

from typing import Any

from dash import Input, State, callback, dcc, html

from cmsim.report.trace_figures import trace_figures
from cmsim_dashboards import widgets
from cmsim_dashboards.context import address, api, go_to


def layout(_: dict[str, str], id: str) -> Any:
    profile = api().trace_profile(id)
    trace, built_in = profile.trace, id.lower() in api().catalogue().workloads
    key = trace.name if built_in else trace.hash
    facts = {
        "requests": f"{trace.requests:,}",
        "empty requests": f"{trace.empty_requests:,}",
        "data": f"{trace.bytes / 2**20:,.5g} MiB",
        "sessions" if trace.kind == "network" else "disks": f"{trace.sessions:,}",
        "duration": f"{trace.duration_s:,.6g} s",
        "busiest second": f"{trace.peak_requests_per_s:,} requests",
    }
    about = f"{trace.kind.capitalize()} traffic, " + (
        "generated from seed 0." if built_in else f"read as {trace.format}."
    )
    return [
        widgets.heading(
            trace.label,
            about + " Its times are whole seconds, so a study spreads requests within each." * trace.coarse,
            widgets.link_button("Study this trace", address("new", trace=key)),
            None
            if built_in
            else widgets.delete_button("trace-delete", "Delete this trace? This cannot be undone."),
        ),
        widgets.notes(trace.warnings),
        widgets.facts(facts),
        widgets.charts(trace_figures(profile)),
        widgets.section("Assumptions", "", html.Ul([html.Li(it) for it in trace.assumptions]))
        if trace.assumptions
        else None,
        dcc.Store(id="trace-id", data=key),
    ]


@callback(Input("trace-delete", "submit_n_clicks"), State("trace-id", "data"), prevent_initial_call=True)
def _delete(_: int, id: str) -> None:
    api().delete_trace(id)
    go_to(address("traces"))
