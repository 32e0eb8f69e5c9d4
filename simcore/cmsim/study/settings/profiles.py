"""Profiles: the settings that a study leaves open, filled in together."""

from typing import Any

from cmsim.elements.custom import CustomElement
from cmsim.study.settings.files import get_path, set_path
from cmsim.study.settings.goal import DEFAULT_GOALS
from cmsim.study.settings.spec import DEFAULT_UNIT_BYTES, Study
from cmsim.support.problems import StudyError
from cmsim_traces.trace import Kind

THESIS_HANDSHAKE = "3.2ms"
_MODERN: dict[Kind, str] = {"network": "tls", "disk": "disk-xts"}
_CHANGES: dict[str, dict[str, Any]] = {
    "thesis": {},
    "tls": {
        "system.unit_bytes": "16KiB",
        "system.keystore.context_load": "0",
        "system.public_key.shared": True,
        "system.sessions.idle_timeout": "75s",  # nginx's keepalive_timeout
        "system.sessions.overhead_bytes": "300B",  # assumed, for a response's headers
        "goal": "request_delay.p99 <= 10ms",
    },
    "disk-xts": {"system.unit_bytes": "4KiB"},
}


def resolved(study: Study, kind: Kind) -> tuple[Study, list[str]]:
    """With what there is to say about the choice."""
    custom = [it for it in study.elements if isinstance(it, CustomElement)]
    calibrated = sum(bool(it.calibration) for it in custom) == len(study.elements)
    profile = study.profile or (_MODERN[kind] if calibrated else "thesis")
    if profile not in ("thesis", _MODERN[kind]):
        raise StudyError({"profile": f"{profile} is not for a {kind} trace; use {_MODERN[kind]} or thesis"})
    defaults = {
        "system.unit_bytes": DEFAULT_UNIT_BYTES[kind],
        "system.keystore.context_load": "720ns",
        "system.public_key.shared": False,
        "system.public_key.handshake": None if any(it.handshake for it in custom) else THESIS_HANDSHAKE,
        "system.sessions.idle_timeout": "never",
        "system.sessions.overhead_bytes": "0",
        "goal": DEFAULT_GOALS[kind],
    }
    settings, filled = study.model_dump(mode="json") | {"profile": profile}, []
    for path, value in (defaults | _CHANGES[profile]).items():
        if get_path(settings, path) is None:
            set_path(settings, path, value)
            filled += [f"{path.rpartition('.')[2]} {value}"] * (path in _CHANGES[profile])
    note = f"every element is calibrated, so the profile is {profile} ({', '.join(filled)})"
    return Study(**settings), [note] * (calibrated and not study.profile)
