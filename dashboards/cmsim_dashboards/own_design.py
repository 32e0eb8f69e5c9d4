"""The box in which a user pastes `openssl speed` output or an element's YAML, and adds its kernels."""

import base64

import dash_mantine_components as dmc
from dash import Input, NoUpdate, Output, State, callback, clientside_callback, dcc, html, no_update
from dash.development.base_component import Component

from cmsim.elements.custom import CustomElement
from cmsim.elements.files import parse_element
from cmsim.support.text_files import decoded, parse_yaml
from cmsim_dashboards.context import Document, api
from cmsim_dashboards.widgets import Content, notes
from cmsim_traces.errors import InputError

ADDED = "design-added"  # the Store that holds the last element added
_EXAMPLE = """costs:
  aes-128-gcm: {fixed: 5us, rate: 6GB/s}
handshake: 25us
price: 650
power_w: 23"""


def box() -> Component:
    return dmc.Stack(
        [
            dmc.TextInput(id="design-name", label="Design's name", value="my-design"),
            dmc.Textarea(
                id="design-text",
                label="Its costs, or its machine",
                description="What `openssl speed` or `cryptsetup benchmark` printed, or an element's YAML.",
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


def _assembly(data_url: str) -> str:
    """The text of a file that the browser sent."""
    encoded = data_url.partition(",")[2]
    return decoded(base64.b64decode(encoded))


def _is_element_yaml(text: str) -> bool:
    keys = tuple(f"{key}:" for key in CustomElement.model_fields)
    return any(line.startswith(keys) for line in text.splitlines())


def _calibrated(name: str, speed_output: str) -> tuple[Document, list[str]]:
    """The element that `openssl speed` output describes, and remarks on its fit."""
    calibration = api().calibrate(name, speed_output)
    fits = [
        f"{label}: {fit.fixed_ns:.4g} ns + {fit.ns_per_byte:.4g} ns/B, within {fit.worst_error:.0%}"
        for cipher_fit in calibration.fits
        for label, fit in cipher_fit.by_direction().items()
    ]
    handshake = f"A handshake takes {calibration.element.get('handshake')}: {calibration.handshake}."
    warnings = [f"Warning: {warning}" for warning in calibration.warnings]
    notes = [f"Note: {note}" for note in calibration.notes]
    return calibration.element, fits + ([handshake] if calibration.handshake else []) + warnings + notes


def _element(name: str, text: str, kernels: list[str]) -> tuple[Document, list[str]]:
    """The element that the pasted text describes, and remarks to show with it."""
    if not _is_element_yaml(text):
        return _calibrated(name, text)
    settings: Document = {"name": name}
    pasted = parse_yaml(text, "the design")
    if isinstance(pasted, dict):
        settings |= pasted
    if kernels:
        settings["kernels"] = kernels  # in place of the files that its YAML names
    element = parse_element(settings)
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
def _add(_: int, name: str, text: str | None, files: list[str] | None) -> tuple[Document | NoUpdate, Content]:
    try:
        kernels = [_assembly(file) for file in files or ()]
        element, remarks = _element(name, text or "", kernels)
    except InputError as error:
        return no_update, notes([str(error).removeprefix("outputs.0: ")], "red")
    return element, notes([f"Added {element['name']}.", *remarks], "blue")


clientside_callback(
    "names => (names || []).join(', ')",
    Output("design-files", "children"),
    Input("design-kernels", "filename"),
)
