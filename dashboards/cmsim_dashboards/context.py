"""What every page needs: the client, and addresses."""

from urllib.parse import quote, urlencode

from dash import Input, clientside_callback, get_app, set_props

from cmsim.client import Client

ROOT = "/ui/"


def api() -> Client:
    client: Client = get_app().server.config["CMSIM_CLIENT"]
    return client


def trace_choices() -> dict[str, str]:
    stored = {trace.id: f"{trace.label}: {trace.requests:,} requests" for trace in api().traces()}
    return stored | {name: f"{name} (synthetic)" for name in api().catalogue().workloads}


def address(*parts: str, **query: str) -> str:
    return ROOT + "/".join(quote(part, safe="") for part in parts) + (f"?{urlencode(query)}" if query else "")


def go_to(href: str) -> None:
    set_props("go", {"href": href})


def keep_in_address(**controls: tuple[str, str]) -> None:
    """Mirror controls, each an (id, property), into the query string, so that they survive a reload."""
    clientside_callback(
        f"(...values) => cmsim.keepInAddress({list(controls)}, values)",
        *(Input(*control) for control in controls.values()),
        prevent_initial_call=True,
    )
