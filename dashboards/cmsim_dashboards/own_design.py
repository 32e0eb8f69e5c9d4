"""The box in which a user pastes `openssl speed` output or an element's YAML, and adds its kernels."""

import base64
from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, clientside_callback, dcc, html, no_update

from cmsim.elements.custom import CustomElement
from cmsim.elements.files import parse_element
from cmsim.support.text_files import decoded, parse_yaml
from cmsim_dashboards.context import api
from cmsim_dashboards.widgets import notes
from cmsim_traces.errors import InputError

ADDED = "design-added"  # the Store that holds the last element added
_EXAMPLE = """costs:
  aes-128-gcm: {fixed: 5us, rate: 6GB/s}
handshake: 25us
price: 650
power_w: 23"""


def box() -> Any:
    return dmc.Stack(
        [
            dmc.TextInput(id="design-name", label="Design's name", value="my-design"),
            dmc.Textarea(
                id="design-text",
                label="Its costs, or its machine",
                description="What `openssl speed` printed, or an element's YAML, as from a data sheet.",
                placeholder=_EXAMPLE,
                autosize=True,
                minRows=7,
                maxRows=20,
                styles={"input": {"fontFamily": "monospace"}},
            ),
            dcc.Upload(
                dmc.Button("Choose its kernels' assembly files, if it has any", variant="subtle", size="xs"),
                id="design-kernels",
                multiple=True,
            ),
            dmc.Text(id="design-files", size="sm"),
            dmc.Button("Add this design", id="design-add", variant="default"),
            html.Div(id="design-status", role="status"),
            dcc.Store(id=ADDED),
        ],
        gap="xs",
    )


def _assembly(address: str) -> str:
    """A browser sends a file as a data URL."""
    return decoded(base64.b64decode(address.partition(",")[2]))


def _element(name: str, text: str, kernels: list[str]) -> tuple[dict[str, Any], list[str]]:
    if not any(
        line.startswith(tuple(f"{key}:" for key in CustomElement.model_fields)) for line in text.splitlines()
    ):
        found = api().calibrate(name, text)
        fits = [
            f"{it.cipher}: {it.fixed_ns:.4g} ns + {it.ns_per_byte:.4g} ns/B, within {it.worst_error:.0%}"
            for it in found.fits
        ]
        return found.element, [*fits, *(f"Warning: {it}" for it in found.warnings)]
    settings = parse_yaml(text, "the design")
    own = {"kernels": kernels} if kernels else {}  # in place of the files that its YAML names
    element = parse_element({"name": name} | (settings if isinstance(settings, dict) else {}) | own)
    assert isinstance(element, CustomElement)
    return element.model_dump(mode="json", exclude_defaults=True), []


@callback(
    Output(ADDED, "data"),
    Output("design-status", "children"),
    Input("design-add", "n_clicks"),
    State("design-name", "value"),
    State("design-text", "value"),
    State("design-kernels", "contents"),
    prevent_initial_call=True,
)
def _add(_: int, name: str, text: str | None, contents: list[str] | None) -> Any:
    try:
        element, remarks = _element(name, text or "", list(map(_assembly, contents or ())))
    except InputError as error:
        return no_update, notes([str(error).removeprefix("outputs.0: ")], "red")
    return element, notes([f"Added {element['name']}.", *remarks], "blue")


clientside_callback(
    "names => (names || []).join(', ')",
    Output("design-files", "children"),
    Input("design-kernels", "filename"),
)
