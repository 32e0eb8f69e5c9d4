"""The upload box. The browser posts the file straight to the API, which gives progress and holds no copy."""

import dash_mantine_components as dmc
from dash import Input, Output, clientside_callback, dcc, html
from dash.development.base_component import Component


def _choice(name: str, label: str, choices: dict[str, str]) -> Component:
    options = [html.Option(text, value=value) for value, text in choices.items()]
    return html.Label([label, html.Select(options, name=name)])


def _text(name: str, label: str, placeholder: str) -> Component:
    return html.Label([label, dmc.TextInput(name=name, placeholder=placeholder)])


def _read_options() -> list[Component]:
    """A control for each field of ReadOptions. assets/cmsim.js sends those that are not empty, by name."""
    time_units = {"": "the format's unit"} | {unit: unit for unit in ("s", "ms", "us", "ns", "ps")}
    size_units = {"": "the format's unit", "1B": "bytes", "512B": "512-byte blocks"}
    stretches = {"": "all of it", "1h": "the busiest hour", "1min": "the busiest minute"}
    return [
        _text("format", "The format is", "detected, or such as csv"),
        _choice("kind", "A CSV describes", {"": "network traffic", "disk": "disk traffic"}),
        _choice("time_unit", "Times are in", time_units),
        _choice("size_unit", "Sizes are in", size_units),
        _text("columns", "The columns are", "time=ts,bytes=len"),
        _text("log_format", "The server's log format is", "$remote_addr [$time_local] $bytes_sent"),
        _choice("as_logged", "A log's times and clients", {"": "are refined", "true": "stay as logged"}),
        _choice("skip_bad_lines", "A bad line", {"": "stops the import", "true": "is skipped and counted"}),
        _text("device", "Only these servers or disks", "0,1"),
        _text("start", "Read from", "10min, or an ISO date"),
        _text("duration", "Read for", "1h"),
        _choice("direction", "Direction", {"": "both", "encrypt": "encrypt only", "decrypt": "decrypt only"}),
        _choice("busiest", "Keep", stretches),
        _choice(
            "busiest_by", "Busiest by", {"": "bytes", "requests": "requests", "sessions": "new sessions"}
        ),
    ]


def upload_box(store_id: str) -> Component:
    """The box, with a Store named `store_id` that holds the stored trace after an upload."""
    return html.Div(
        [
            dmc.Text("Upload a trace", fw=600, size="sm"),
            dmc.Text(
                "A web server's log, a packet capture, a block trace, or a CSV with the header "
                "time,session,bytes. It may be compressed, and several files merge into one trace.",
                size="xs",
                c="gray.7",
            ),
            html.Div(id="upload-input", **{"data-result": store_id}),
            dmc.Progress(id="upload-progress", value=0, display="none", animated=True),
            html.Div(id="upload-status", role="status"),
            html.Details([html.Summary("How to read it"), html.Div(_read_options(), className="options")]),
            dcc.Store(id=store_id),
        ],
        className="upload",
    )


# A callback without an output would not run when its page opens.
clientside_callback(
    "id => cmsim.addFileInput(id) ?? ''", Output("upload-input", "title"), Input("upload-input", "id")
)
