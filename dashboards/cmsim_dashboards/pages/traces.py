"""The stored traces, and uploading one."""

import dash_mantine_components as dmc
from dash import Input, callback, dcc

from cmsim_dashboards.context import Document, Query, address, api, go_to
from cmsim_dashboards.upload import upload_box
from cmsim_dashboards.widgets import Content, heading, section, table


def layout(_: Query) -> Content:
    rows = [
        [
            dcc.Link(trace.label, href=address("traces", trace.id)),
            f"{trace.kind}, {trace.format}",
            f"{trace.requests:,}",
            f"{trace.duration_s:,.6g} s",
            dmc.Badge(len(trace.warnings), color="yellow", variant="light") if trace.warnings else "none",
        ]
        for trace in api().traces()
    ]
    stored = table(("Trace", "Kind", "Requests", "Duration", "Warnings"), rows) if rows else None
    workloads = [
        dcc.Link(f"{name} (synthetic)", href=address("traces", name)) for name in api().catalogue().workloads
    ]
    return [
        heading(
            "Traces", "A trace is the traffic that a study replays: each request's time, session and size."
        ),
        upload_box("traces-uploaded"),
        section(
            "Your traces",
            "" if rows else "There are none yet. Upload one above, or look at a built-in workload.",
            stored,
        ),
        section(
            "Built-in workloads",
            "Made to match the web and disk traffic of the CryptoManiac thesis.",
            dmc.Group(workloads),
        ),
    ]


@callback(Input("traces-uploaded", "data"), prevent_initial_call=True)
def _open_upload(trace: Document) -> None:
    go_to(address("traces", trace["id"]))
