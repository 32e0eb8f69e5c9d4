"""A trace's first requests as they were understood, which lets a user see a field that was misread."""

from dash import html

from cmsim_dashboards import widgets
from cmsim_dashboards.widgets import Content
from cmsim_traces.summary import logged_facts, time_of
from cmsim_traces.trace import TraceInfo


def first_requests(trace: TraceInfo) -> Content:
    """A table of them. Its headings name the file's fields."""
    headings: list[Content] = [_heading(trace, role) for role in ("time", "size", "session")]
    headings.append("Direction")
    has_facts = any(map(logged_facts, trace.first_requests))
    if has_facts:
        headings.append("Also recorded")
    rows = []
    for request in trace.first_requests:
        row = [time_of(request), f"{request.bytes:,} B", str(request.session), request.direction]
        if has_facts:
            row.append(", ".join(logged_facts(request)))
        rows.append(row)
    about = f"Times count from {trace.starts_at or 'the first request'}."
    if trace.fields:
        about += " Check them against your file: each heading names the field that was read."
    section = widgets.section("First requests", about, widgets.table(headings, rows))
    return html.Div(section, className="first-requests")


def _heading(trace: TraceInfo, role: str) -> Content:
    field = trace.fields.get(role)
    return [role.capitalize(), html.Div(f"from {field}", className="field") if field else None]
