"""The upload box. The browser posts the file straight to the API, which gives progress and holds no copy."""

from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, clientside_callback, dcc, html


def _option(label: str, name: str, choices: dict[str, str]) -> Any:
    options = [html.Option(text, value=value) for value, text in choices.items()]
    return html.Label([label, html.Select(options, name=name)])


def upload_box(result: str) -> Any:
    """After an upload, the Store named `result` holds the stored trace."""
    options = [
        _option("A CSV describes", "kind", {"": "network traffic", "disk": "disk traffic"}),
        _option(
            "Times are in",
            "time_unit",
            {"": "the format's unit"} | {it: it for it in ("s", "ms", "us", "ns")},
        ),
        _option(
            "Sizes are in", "size_unit", {"": "the format's unit", "1B": "bytes", "512B": "512-byte blocks"}
        ),
        _option("A bad line", "skip_bad_lines", {"": "stops the import", "true": "is skipped and counted"}),
        _option("Keep", "busiest", {"": "all of it", "1h": "the busiest hour", "1min": "the busiest minute"}),
    ]
    return html.Div(
        [
            dmc.Text("Upload a trace", fw=600, size="sm"),
            dmc.Text(
                "A web server's log, a packet capture, a block trace, or a CSV with the header "
                "time,session,bytes. It may be compressed, and several files merge into one trace.",
                size="xs",
                c="gray.7",
            ),
            html.Div(id="upload-input", **{"data-result": result}),
            dmc.Progress(id="upload-progress", value=0, display="none", animated=True),
            html.Div(id="upload-status", role="status"),
            html.Details([html.Summary("How to read it"), html.Div(options, className="options")]),
            dcc.Store(id=result),
        ],
        className="upload",
    )


# A callback without an output would not run when its page opens.
clientside_callback(
    "id => cmsim.addFileInput(id) ?? ''", Output("upload-input", "title"), Input("upload-input", "id")
)
