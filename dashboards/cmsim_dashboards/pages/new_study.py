"""The form for a new study."""

import json
import shlex
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlsplit

import dash_mantine_components as dmc
import yaml
from dash import (
    ALL,
    Input,
    NoUpdate,
    Output,
    State,
    callback,
    clientside_callback,
    dcc,
    html,
    no_update,
    set_props,
)
from dash.development.base_component import Component

from cmsim.client.resources import StoredTrace
from cmsim.elements.catalogue import own_ciphers
from cmsim.elements.custom import CustomElement
from cmsim.processors.ciphers.modes import mode_in_name
from cmsim.study.settings.spec import Study
from cmsim.support.names import HASH_NAMES
from cmsim.support.problems import StudyError
from cmsim_dashboards import own_design
from cmsim_dashboards import study_form as form
from cmsim_dashboards.context import Document, Query, address, api, go_to, trace_choices
from cmsim_dashboards.first_requests import first_requests
from cmsim_dashboards.upload import upload_box
from cmsim_dashboards.widgets import Content, card, choice, heading, notes, options_of
from cmsim_traces.errors import InputError

_Values = list[str | list[str] | None]  # what the controls hold, in the order of the form's fields
_OwnElements = dict[str, Document]  # the designs that the user has added, by name
_Options = list[dict[str, str]]

_ALL_FIELDS = {"field": ALL}
_PATHS = [field.path for field in form.FIELDS]
_DESIGNS = {
    "cm-4wc": "CryptoManiac, 4-wide",
    "cm-3wc": "CryptoManiac, 3-wide",
    "cm-2wc": "CryptoManiac, 2-wide",
    "cm-4wnc": "CryptoManiac, no combining",
    "cm-8wc": "CryptoManiac, 8-wide, estimated clock",
    "hifn-7751": "3DES chip",
    "alpha-21264": "CPU",
    "alpha-21264-ext": "CPU with crypto instructions",
    "alpha-21264-ext-sbox": "CPU with crypto instructions and S-box caches",
    **{f"risc-{bits}": "single-issue CPU" for bits in (32, 64)},
    **{f"ptlu-{bits}": "CPU with parallel table lookups" for bits in (32, 64, 128)},
    "arc": "embedded CPU",
    "arc-desrnd": "embedded CPU, a DES round a cycle",
    "arc-desrnd2": "embedded CPU, two DES rounds a cycle",
    **{f"smp-{count}": f"{count} CPUs in interleaved CBC" for count in (2, 4, 8, 16)},
    "mips-4w": "4-wide network processor",
}


def _control(field: form.Field, value: str, options: Mapping[str, str]) -> Component:
    id = {"field": field.path.replace(".", "/")}  # Dash allows no dot in an id
    props = {"id": id, "label": field.label, "description": field.help}
    if field.path in form.LISTS:
        chosen = [name for name in value.split(",") if name in options]
        return dmc.MultiSelect(**props, data=options_of(options), value=chosen, searchable=True)
    if options:
        return dmc.Select(
            **props,
            data=options_of(options),
            value=value if value in options else None,
            allowDeselect=False,
            className="wide" if field.path == "trace" else "",
        )
    return dmc.TextInput(**props, value=value, placeholder=field.placeholder, debounce=300)


def _designs_and_ciphers(own: _OwnElements) -> dict[str, dict[str, str]]:
    """The options of the fields `elements` and `ciphers`: the server's, and the user's own."""
    catalogue = api().catalogue()
    designs = {it.name: f"{it.name} ({_DESIGNS.get(it.name, 'other')})" for it in catalogue.elements}
    designs |= {name: name for name in own}
    ciphers = list(catalogue.ciphers)
    for element in own.values():
        ciphers += own_ciphers(CustomElement(**element))
    need_a_mac = [it for it in catalogue.ciphers if it not in HASH_NAMES and not mode_in_name(it).has_tag]
    for mac in HASH_NAMES:
        ciphers += [f"{cipher}+{mac}" for cipher in need_a_mac]
    return {"elements": designs, "ciphers": {name: name for name in ciphers}}


def _sizing_controls() -> Component:
    cheapest = {"": "No", "price": "By price", "area": "By area", "power": "By power"}
    return dmc.Stack(
        [
            dmc.Text("Or search among those numbers of processors, simulating only a few:", size="sm"),
            dmc.Checkbox(id="new-spare", label="Add a spare", checked=False),
            dmc.Checkbox(
                id="new-load", label="Find the highest load that the largest number carries", checked=False
            ),
            choice("new-cheapest", "Name the cheapest", cheapest, default=""),
            dmc.Button("Find the fewest processors", id="new-size", variant="default"),
        ],
        gap="xs",
        mb="md",
    )


def _fields_card(
    values: Mapping[str, str], defaults: Mapping[str, str], options: Mapping[str, Mapping[str, str]]
) -> Component:
    """The basic fields, and the others in folded groups. A group with a changed value starts open."""

    def control(field: form.Field) -> Component:
        return _control(field, values[field.path], options.get(field.path) or field.options or {})

    trace, *others = map(control, form.BASIC)
    upload = html.Div([upload_box("new-uploaded"), html.Div(id="new-upload-reply")], className="wide")
    basic = [trace, upload, *others]
    panels = {"Add your own design": own_design.box()}
    opened = []
    for title, fields in form.GROUPS.items():
        panels[title] = html.Div([control(field) for field in fields], className="fields")
        if any(values[field.path] != defaults[field.path] for field in fields):
            opened.append(title)
    items = [
        dmc.AccordionItem([dmc.AccordionControl(title), dmc.AccordionPanel(panel)], value=title)
        for title, panel in panels.items()
    ]
    groups = dmc.Accordion(
        items, value=opened, multiple=True, variant="contained", mt="md", keepMountedMode="display-none"
    )
    return card(html.Div(basic, className="fields"), groups)


def layout(query: Query) -> Content:
    """The form. `?from=ID` fills it from a stored study, and any field's path in the query overrides that."""
    traces = trace_choices()
    fresh = Study(trace=next(iter(traces)), elements=["cm-4wc", "hifn-7751", "alpha-21264"])
    base = api().result(query["from"]).study if "from" in query else fresh
    own = form.own_elements_of(base)
    fields = _fields_card(
        values={**form.values_of(base), **query},
        defaults=form.values_of(fresh),
        options={"trace": traces} | _designs_and_ciphers(own),
    )
    actions = card(
        html.Div(dmc.Text("Counting the points\u2026"), id="new-summary", role="status"),
        dmc.Button("Start the study", id="new-start", fullWidth=True, my="sm"),
        _sizing_controls(),
        html.Div(id="new-equivalents"),
    )
    text = "Replay a trace on each design, cipher and number of processors, and see which meet your goal."
    return [
        heading("New study", text),
        html.Div([fields, actions], className="form"),
        dcc.Store(id="new-own", data=own),
        dcc.Store(id="new-checked"),
    ]


def _settings(values: _Values, own: _OwnElements) -> Document:
    texts = {}
    for field, value in zip(form.FIELDS, values, strict=True):
        texts[field.path] = ",".join(value) if isinstance(value, list) else value or ""
    return form.settings_of(texts, own)


class _Verdict(NamedTuple):
    """What the page shows of a check, in the order of the outputs of the callback that shows it."""

    field_errors: list[str | None]
    summary: Content
    equivalents: Content
    start_disabled: bool


def _problem_of(field: form.Field, problems: Mapping[str, str]) -> str | None:
    """The first problem with the field's setting, or with a part of it such as `elements.0.clock`."""
    for path, text in problems.items():
        if path == field.path or path.startswith(f"{field.path}."):
            return text
    return None


def _refused(error: InputError, settings: Document) -> _Verdict:
    problems = error.problems if isinstance(error, StudyError) else {"trace": str(error)}
    problems |= {path: "Choose at least one." for path in (*form.LISTS, "trace") if not settings[path]}
    if settings.get("goal", "").endswith("<= "):
        problems["goal"] = "Enter a time, such as 2ms."
    field_errors = [_problem_of(field, problems) for field in form.FIELDS]
    wrong = [field.label for field, text in zip(form.FIELDS, field_errors, strict=True) if text]
    summary = f"Correct this first: {', '.join(wrong)}." if wrong else str(error)
    return _Verdict(field_errors, notes([summary], "red"), equivalents=None, start_disabled=True)


def _code(title: str, text: str) -> Component:
    copy = dcc.Clipboard(content=text, title="Copy")
    return html.Div(
        [
            dmc.Group([dmc.Text(title, size="sm", fw=600), copy], justify="space-between", mt="sm"),
            dmc.Code(text, block=True),
        ]
    )


# A slow check can end after a later one, so a verdict is shown only if it is on the form as it stands.
clientside_callback(
    "(checked, values) => { if (JSON.stringify(checked.values) == JSON.stringify(values))"
    " return checked.verdict; throw dash_clientside.PreventUpdate }",
    Output(_ALL_FIELDS, "error"),
    Output("new-summary", "children"),
    Output("new-equivalents", "children"),
    Output("new-start", "disabled"),
    Input("new-checked", "data"),
    State(_ALL_FIELDS, "value"),
    prevent_initial_call=True,
)


@callback(
    Output("new-checked", "data"),
    Input(_ALL_FIELDS, "value"),
    State("new-own", "data"),
    State("url", "href"),
    running=[(Output("new-summary", "className"), "loading", "")],
)
def _check(values: _Values, own: _OwnElements, href: str) -> Document:
    verdict = _verdict(_settings(values, own), href)
    return {"values": values, "verdict": list(verdict)}


def _verdict(settings: Document, href: str) -> _Verdict:
    try:
        estimate = api().estimate(settings)
    except InputError as error:
        return _refused(error, settings)
    points = "1 point" if estimate.points == 1 else f"{estimate.points:,} points"
    units = f"{estimate.units:,} packets or sectors to simulate in all."
    summary = [
        dmc.Title(points, order=2),
        dmc.Text(units, c="gray.7", size="sm", mb="xs"),
        notes(estimate.notes),
    ]
    no_errors: list[str | None] = [None] * len(form.FIELDS)
    return _Verdict(no_errors, summary, _equivalents(settings, href), start_disabled=False)


def _equivalents(settings: Document, href: str) -> Content:
    """The study as a file, and as a request to the server that this page came from."""
    document = yaml.safe_dump(settings, sort_keys=False, default_flow_style=None, allow_unicode=True)
    server = urlsplit(href)
    curl = (
        f"curl {server.scheme}://{server.netloc}/api/v1/studies \\\n"
        '  -H "Authorization: Bearer $CMSIM_TOKEN" \\\n'
        "  -H 'Content-Type: application/json' \\\n"
        f"  -d {shlex.quote(json.dumps(settings))}"
    )
    return [_code("The same study as YAML", document), _code("With curl", curl)]


@callback(
    Input("new-start", "n_clicks"),
    State(_ALL_FIELDS, "value"),
    State("new-own", "data"),
    running=[(Output("new-start", "loading"), True, False)],
    prevent_initial_call=True,
)
def _start(_: int, values: _Values, own: _OwnElements) -> None:
    settings = _settings(values, own)
    try:
        go_to(address("studies", api().submit(settings).id))
    except InputError as error:
        set_props("new-summary", {"children": _refused(error, settings).summary})


@callback(
    Input("new-size", "n_clicks"),
    State(_ALL_FIELDS, "value"),
    State("new-own", "data"),
    State("new-spare", "checked"),
    State("new-load", "checked"),
    State("new-cheapest", "value"),
    running=[(Output("new-size", "loading"), True, False)],
    prevent_initial_call=True,
)
def _size(_: int, values: _Values, own: _OwnElements, spare: bool, load: bool, cheapest: str) -> None:
    settings = _settings(values, own)
    try:
        job = api().size(settings, spare=spare, highest_load=load, cheapest=cheapest or None)
        go_to(address("sizings", job.id))
    except InputError as error:
        set_props("new-summary", {"children": _refused(error, settings).summary})


class _WithDesign(NamedTuple):
    own: _OwnElements
    element_options: _Options
    elements: list[str]
    cipher_options: _Options
    ciphers: list[str] | NoUpdate


@callback(
    Output("new-own", "data"),
    Output({"field": "elements"}, "data"),
    Output({"field": "elements"}, "value"),
    Output({"field": "ciphers"}, "data"),
    Output({"field": "ciphers"}, "value"),
    Input(own_design.ADDED, "data"),
    State("new-own", "data"),
    prevent_initial_call=True,
)
def _use_design(element: Document, own: _OwnElements) -> _WithDesign:
    """Choose an added design in place of the built-in ones, which mostly cannot run its ciphers."""
    own[element["name"]] = element
    options = _designs_and_ciphers(own)
    return _WithDesign(
        own=own,
        element_options=options_of(options["elements"]),
        elements=list(own),
        cipher_options=options_of(options["ciphers"]),
        ciphers=own_ciphers(CustomElement(**element)) or no_update,
    )


@callback(
    Output({"field": "trace"}, "data"),
    Output({"field": "trace"}, "value"),
    Output("new-upload-reply", "children"),
    Input("new-uploaded", "data"),
    prevent_initial_call=True,
)
def _use_upload(reply: Document) -> tuple[_Options, str, Content]:
    trace = StoredTrace(**reply)
    return options_of(trace_choices()), trace.id, [first_requests(trace), notes(trace.warnings)]


clientside_callback(
    f"values => {{ if (values.length) cmsim.keepInAddress({_PATHS}, values) }}",
    Input(_ALL_FIELDS, "value"),
    prevent_initial_call=True,
)
