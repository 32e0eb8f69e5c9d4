"""The form for a new study."""

import json
import shlex
from typing import Any
from urllib.parse import urlsplit

import dash_mantine_components as dmc
import yaml
from dash import ALL, Input, Output, State, callback, clientside_callback, dcc, html, no_update, set_props

from cmsim.elements.catalogue import own_ciphers
from cmsim.elements.custom import CustomElement
from cmsim.study.settings.spec import Study
from cmsim.support.names import HASH_NAMES
from cmsim.support.problems import StudyError
from cmsim_dashboards import own_design
from cmsim_dashboards import study_form as form
from cmsim_dashboards.context import address, api, go_to, trace_choices
from cmsim_dashboards.upload import upload_box
from cmsim_dashboards.widgets import card, choice, heading, notes
from cmsim_traces.errors import InputError

_ALL_FIELDS = {"field": ALL}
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


def _choices(labels: Any) -> list[dict[str, str]]:
    return [{"value": value, "label": label} for value, label in labels.items()]


def _control(field: form.Field, value: str, options: Any) -> Any:
    props = {"id": {"field": field.path.replace(".", "/")}, "label": field.label, "description": field.help}
    if field.path in form.LISTS:
        chosen = [name for name in value.split(",") if name in options]
        return dmc.MultiSelect(**props, data=_choices(options), value=chosen, searchable=True)
    if options:
        known = value if value in options else None
        return dmc.Select(
            **props,
            data=_choices(options),
            value=known,
            allowDeselect=False,
            className="wide" * (field.path == "trace"),
        )
    return dmc.TextInput(**props, value=value, placeholder=field.placeholder, debounce=300)


def _designs_and_ciphers(own: dict[str, Any]) -> dict[str, dict[str, str]]:
    catalogue = api().catalogue()
    ciphers = (cipher for element in own.values() for cipher in own_ciphers(CustomElement(**element)))
    with_macs = (f"{it}+{mac}" for mac in HASH_NAMES for it in catalogue.ciphers if it not in HASH_NAMES)
    return {
        "ciphers": {name: name for name in (*catalogue.ciphers, *ciphers, *with_macs)},
        "elements": {it.name: f"{it.name} ({_DESIGNS.get(it.name, 'other')})" for it in catalogue.elements}
        | {name: name for name in own},
    }


def _sizing_controls() -> Any:
    cheapest = {"": "No", "price": "By price", "area": "By area", "power": "By power"}
    return dmc.Stack(
        [
            dmc.Text("Or search among those numbers of processors, simulating only a few:", size="sm"),
            dmc.Checkbox(id="new-spare", label="Add a spare", checked=False),
            dmc.Checkbox(
                id="new-load", label="Find the highest load that the largest number carries", checked=False
            ),
            choice("new-cheapest", "Name the cheapest", cheapest, None, ""),
            dmc.Button("Find the fewest processors", id="new-size", variant="default"),
        ],
        gap="xs",
        mb="md",
    )


def layout(query: dict[str, str]) -> Any:
    traces = trace_choices()
    fresh = Study(trace=next(iter(traces)), elements=["cm-4wc", "hifn-7751", "alpha-21264"])
    base = api().result(query["from"]).study if "from" in query else fresh
    own = {
        it.name: it.model_dump(mode="json", exclude_defaults=True)
        for it in (*base.elements, base.system.hosts.software, *(it.element for it in base.system.pool))
        if not isinstance(it, str)
    }
    values = form.values_of(base) | query
    options = {"trace": traces} | _designs_and_ciphers(own)
    basic, *groups = (
        [_control(field, values[field.path], options.get(field.path, field.options)) for field in fields]
        for fields in (form.BASIC, *form.GROUPS.values())
    )
    basic.insert(1, html.Div(upload_box("new-uploaded"), className="wide"))
    panels = {
        title: html.Div(fields, className="fields") for title, fields in zip(form.GROUPS, groups, strict=True)
    }
    folded = [
        dmc.AccordionItem([dmc.AccordionControl(title), dmc.AccordionPanel(panel)], value=title)
        for title, panel in ({"Add your own design": own_design.box()} | panels).items()
    ]
    defaults = form.values_of(fresh)
    changed = [
        title
        for title, fields in form.GROUPS.items()
        if any(values[it.path] != defaults[it.path] for it in fields)
    ]
    return [
        heading(
            "New study",
            "Replay a trace on each design, cipher and number of processors, and see which meet your goal.",
        ),
        html.Div(
            [
                card(
                    html.Div(basic, className="fields"),
                    dmc.Accordion(
                        folded,
                        value=changed,
                        multiple=True,
                        variant="contained",
                        mt="md",
                        keepMountedMode="display-none",
                    ),
                ),
                card(
                    html.Div(dmc.Text("Counting the points\u2026"), id="new-summary", role="status"),
                    dmc.Button("Start the study", id="new-start", fullWidth=True, my="sm"),
                    _sizing_controls(),
                    html.Div(id="new-equivalents"),
                ),
            ],
            className="form",
        ),
        dcc.Store(id="new-own", data=own),
        dcc.Store(id="new-checked"),
    ]


def _settings(values: list[Any], own: dict[str, Any]) -> dict[str, Any]:
    texts = (",".join(value) if isinstance(value, list) else value or "" for value in values)
    return form.settings_of({field.path: text for field, text in zip(form.FIELDS, texts, strict=True)}, own)


def _errors(error: InputError, settings: dict[str, Any]) -> tuple[list[str | None], Any]:
    """The message for each field, and a summary."""
    problems = error.problems if isinstance(error, StudyError) else {"trace": str(error)}
    problems |= {path: "Choose at least one." for path in (*form.LISTS, "trace") if not settings[path]}
    if settings.get("goal", "").endswith("<= "):
        problems["goal"] = "Enter a time, such as 2ms."
    beside = [
        next((text for place, text in problems.items() if f"{place}.".startswith(f"{field.path}.")), None)
        for field in form.FIELDS
    ]
    wrong = [field.label for field, text in zip(form.FIELDS, beside, strict=True) if text]
    return beside, notes([f"Correct this first: {', '.join(wrong)}." if wrong else str(error)], "red")


def _code(title: str, text: str) -> Any:
    copy = dcc.Clipboard(content=text, title="Copy")
    return html.Div(
        [
            dmc.Group([dmc.Text(title, size="sm", fw=600), copy], justify="space-between", mt="sm"),
            dmc.Code(text, block=True),
        ]
    )


# A slow check can end after a later one, so only one of the form as it now stands is shown.
clientside_callback(
    "(checked, values) => { if (JSON.stringify(checked.values) == JSON.stringify(values))"
    " return checked.shown; throw dash_clientside.PreventUpdate }",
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
def _check(values: list[Any], own: dict[str, Any], href: str) -> Any:
    return {"values": values, "shown": _shown(values, own, href)}


def _shown(values: list[Any], own: dict[str, Any], href: str) -> Any:
    settings = _settings(values, own)
    try:
        estimate = api().estimate(settings)
    except InputError as error:
        return *_errors(error, settings), None, True
    summary = [
        dmc.Title(f"{estimate.points:,} point{'s' * (estimate.points != 1)}", order=2),
        dmc.Text(
            f"{estimate.units:,} packets or sectors to simulate in all.", c="gray.7", size="sm", mb="xs"
        ),
        notes(estimate.notes),
    ]
    server = urlsplit(href)
    curl = (
        f"curl {server.scheme}://{server.netloc}/api/v1/studies \\\n"
        '  -H "Authorization: Bearer $CMSIM_TOKEN" \\\n'
        f"  -H 'Content-Type: application/json' \\\n  -d {shlex.quote(json.dumps(settings))}"
    )
    document = yaml.safe_dump(settings, sort_keys=False, default_flow_style=None, allow_unicode=True)
    return (
        [None] * len(values),
        summary,
        [_code("The same study as YAML", document), _code("With curl", curl)],
        False,
    )


@callback(
    Input("new-start", "n_clicks"),
    State(_ALL_FIELDS, "value"),
    State("new-own", "data"),
    running=[(Output("new-start", "loading"), True, False)],
    prevent_initial_call=True,
)
def _start(_: int, values: list[Any], own: dict[str, Any]) -> None:
    settings = _settings(values, own)
    try:
        go_to(address("studies", api().submit(settings).id))
    except InputError as error:
        set_props("new-summary", {"children": _errors(error, settings)[1]})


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
def _size(_: int, values: list[Any], own: dict[str, Any], spare: bool, load: bool, cheapest: str) -> None:
    settings = _settings(values, own)
    try:
        go_to(
            address(
                "sizings", api().size(settings, spare=spare, highest_load=load, cheapest=cheapest or None).id
            )
        )
    except InputError as error:
        set_props("new-summary", {"children": _errors(error, settings)[1]})


@callback(
    Output("new-own", "data"),
    *(Output({"field": name}, prop) for name in ("elements", "ciphers") for prop in ("data", "value")),
    Input(own_design.ADDED, "data"),
    State("new-own", "data"),
    prevent_initial_call=True,
)
def _use_design(element: dict[str, Any], own: dict[str, Any]) -> Any:
    """It replaces the built-in designs chosen, which mostly cannot run its ciphers."""
    own |= {element["name"]: element}
    options, ciphers = _designs_and_ciphers(own), own_ciphers(CustomElement(**element))
    return own, _choices(options["elements"]), list(own), _choices(options["ciphers"]), ciphers or no_update


@callback(
    Output({"field": "trace"}, "data"),
    Output({"field": "trace"}, "value"),
    Input("new-uploaded", "data"),
    prevent_initial_call=True,
)
def _use_upload(trace: dict[str, Any]) -> Any:
    return _choices(trace_choices()), trace["id"]


clientside_callback(
    "values => "
    f"{{ if (values.length) cmsim.keepInAddress({[field.path for field in form.FIELDS]}, values) }}",
    Input(_ALL_FIELDS, "value"),
    prevent_initial_call=True,
)
