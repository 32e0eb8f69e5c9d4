"""Starts one study of all five papers' designs."""

from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, State, callback

from cmsim.elements.physical import has_assumed_clock
from cmsim.reproduction import five_papers
from cmsim_dashboards import widgets
from cmsim_dashboards.context import address, api, go_to, keep_in_address, trace_choices
from cmsim_traces.errors import InputError

_PROCESSES = {"cm-4wc": "250 nm", "alpha-21264": "250 nm", "alpha-21264-ext": "250 nm"} | dict.fromkeys(
    five_papers.DESIGNS["PTLU paper"], "90 nm"
)


def layout(query: dict[str, str]) -> Any:
    elements, traces = {it.name: it for it in api().catalogue().elements}, trace_choices()
    rows = (
        [
            name,
            paper,
            f"{1000 / (elements[name].cycle_ns or 1):,.0f} MHz" + " (assumed)" * has_assumed_clock(name),
            _PROCESSES.get(name, "not given"),
            ", ".join(it for it in ("3des", "aes-128") if it in elements[name].ciphers),
        ]
        for paper, names in five_papers.DESIGNS.items()
        for name in names
    )
    controls = [
        dmc.Select(
            id="five-trace",
            label="Trace",
            data=[{"value": value, "label": label} for value, label in traces.items()],
            value=query["trace"] if query.get("trace") in traces else "wc98-peak",
            allowDeselect=False,
            miw=300,
        ),
        dmc.TextInput(
            id="five-clock",
            label="Common clock, such as 1GHz",
            placeholder="each its own",
            value=query.get("clock", ""),
        ),
        dmc.Button("Compare them", id="five-start"),
    ]
    text = "Every paper's designs on one trace, with measured costs. Nothing is scaled for process."
    return [
        widgets.heading("Five papers", text),
        dmc.Group(controls, align="end", mb="md"),
        widgets.table(("Design", "Paper", "Own clock", "Process", "Ciphers"), rows),
    ]


@callback(
    Output("five-clock", "error"),
    Input("five-start", "n_clicks"),
    State("five-trace", "value"),
    State("five-clock", "value"),
    running=[(Output("five-start", "loading"), True, False)],
    prevent_initial_call=True,
)
def _start(_: int, trace: str, clock: str) -> str | None:
    try:
        study = five_papers.study(trace, clock.strip() or None)
    except InputError as error:
        return str(error)
    go_to(address("studies", api().submit(study).id))
    return None


keep_in_address(trace=("five-trace", "value"), clock=("five-clock", "value"))
