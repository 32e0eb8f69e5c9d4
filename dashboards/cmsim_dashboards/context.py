"""What every page needs: the client, and addresses."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlencode

from dash import Input, clientside_callback, get_app, set_props

from cmsim.client import Client

ROOT = "/ui/"

Query = Mapping[str, str]  # the query string of a page's address
Document = dict[str, Any]  # JSON that goes to the browser or to the API, such as a study's settings


def api() -> Client:
    client: Client = get_app().server.config["CMSIM_CLIENT"]
    return client


def trace_choices() -> dict[str, str]:
    """The label of every trace that a study can replay, by its id or built-in name."""
    stored = {trace.id: f"{trace.label}: {trace.requests:,} requests" for trace in api().traces()}
    return stored | {name: f"{name} (synthetic)" for name in api().catalogue().workloads}


def address(*parts: str, **query: str) -> str:
    """The address of a page, as in `address("studies", id, measure="request_delay")`."""
    path = ROOT + "/".join(quote(part, safe="") for part in parts)
    return f"{path}?{urlencode(query)}" if query else path


def go_to(href: str) -> None:
    """Send the browser to another page, from inside a callback."""
    set_props("go", {"href": href})


def keep_in_address(**controls: tuple[str, str]) -> None:
    """Mirror controls, each an (id, property), into the query string, so that they survive a reload."""
    clientside_callback(
        f"(...values) => cmsim.keepInAddress({list(controls)}, values)",
        *(Input(*control) for control in controls.values()),
        prevent_initial_call=True,
    )
