"""The examples that /docs offers. Without them it makes up values, which every route refuses."""

from typing import Any

from fastapi import FastAPI

_STUDY = {
    "name": "an example",
    "trace": "disk-array",
    "arrivals": {"duration": "2s"},
    "elements": ["cm-4wc", "alpha-21264"],
    "ciphers": ["aes-128"],
    "processors": "1-4",
    "goal": "unit_delay.p99 <= 2ms",
}
_DESIGN = {"name": "fast", "base": "cm-4wc", "clock": "1GHz", "price": 90}
_MADE_UP_SPEED = (
    "type             16 bytes     64 bytes    256 bytes   1024 bytes   8192 bytes  16384 bytes\n"
    "AES-128-GCM      39603.96k   153846.15k   551724.14k  1560975.61k  3346405.23k  3644128.11k\n"
)
# Of a server that uses half a core from 2026-01-01T00:00:00Z on. Its log must be uploaded first.
_SERVER = {
    "trace": "access.log",
    "cpu": "time,cpu_seconds\n" + "".join(f"{1767225600 + 2 * step},{step}\n" for step in range(41)),
}

# By path, under /api/v1.
_BODIES: dict[str, dict[str, Any]] = {
    "/estimates": _STUDY,
    "/studies": _STUDY,
    "/sizings": {"study": _STUDY, "spare": True},
    "/elements": _DESIGN,
    "/calibrations": {"name": "my-core", "outputs": [_MADE_UP_SPEED]},
    "/fits": _SERVER,
    "/validations": _SERVER | {"element": "alpha-21264", "cipher": "aes-128", "processors": 1},
    "/kernels": {"elements": [_DESIGN], "ciphers": ["aes-128"]},
    "/public-key-runs": {
        "algorithm": "x25519",
        "element": "risc-64",
        "input": "09" + 31 * "00",
        "key": 32 * "a5",
    },
    "/optimizations": {"cipher": "rc4", "element": "cm-2wc", "time_limit": "5s"},
    "/analyses": {"experiment": "operations", "ciphers": ["rc4"]},
}
_PARAMETERS = {
    "/kernels/{element}/{cipher}": {"element": "cm-4wc", "cipher": "aes-128"},
    "/traces/{id}/profile": {"id": "disk-array"},
}


def add_examples(app: FastAPI) -> None:
    """Put the examples into the app's OpenAPI document, when that is first asked for."""
    plain_document = app.openapi

    def document_with_examples() -> dict[str, Any]:
        document = plain_document()
        for path, body in _BODIES.items():
            content = document["paths"][f"/api/v1{path}"]["post"]["requestBody"]["content"]
            content["application/json"]["example"] = body
        for path, values in _PARAMETERS.items():
            for parameter in document["paths"][f"/api/v1{path}"]["get"]["parameters"]:
                if parameter["name"] in values:
                    parameter["example"] = values[parameter["name"]]
        _leave_upload_options_empty(document["components"]["schemas"]["Upload"])
        return document

    app.openapi = document_with_examples  # type: ignore[method-assign]


def _leave_upload_options_empty(schema: dict[str, Any]) -> None:
    """The page would otherwise send the word "string" for each option that has no default."""
    for name, option in schema["properties"].items():
        if name != "file" and "default" not in option:
            option["examples"] = [""]
