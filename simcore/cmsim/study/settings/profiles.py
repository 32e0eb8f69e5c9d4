"""Profiles: the settings that a study leaves open, filled in together."""

from cmsim.elements.custom import CustomElement
from cmsim.published import thesis
from cmsim.study.settings import defaults
from cmsim.study.settings.files import get_path, set_path
from cmsim.study.settings.spec import Study
from cmsim.support.problems import StudyError
from cmsim_traces.trace import Kind

_MODERN: dict[Kind, str] = {"network": "tls", "disk": "disk-xts"}
# How each profile differs from the thesis's system.
_CHANGES: dict[str, dict[str, object]] = {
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


def _thesis_settings(kind: Kind, custom: list[CustomElement]) -> dict[str, object]:
    # The study's handshake time would override an element's own.
    has_own_handshake = any(element.handshake for element in custom)
    return {
        "system.unit_bytes": defaults.UNIT_BYTES[kind],
        "system.keystore.context_load": thesis.CONTEXT_LOAD,
        "system.public_key.shared": False,
        "system.public_key.handshake": None if has_own_handshake else thesis.HANDSHAKE,
        "system.sessions.idle_timeout": "never",
        "system.sessions.overhead_bytes": "0",
        "goal": defaults.GOALS[kind],
    }


def with_profile(study: Study, kind: Kind) -> tuple[Study, list[str]]:
    """The study with its profile's settings filled in, and a note if the profile was chosen for the user."""
    custom = [element for element in study.elements if isinstance(element, CustomElement)]
    calibrated = [element for element in custom if element.calibration]
    all_calibrated = len(calibrated) == len(study.elements)
    profile = study.profile or (_MODERN[kind] if all_calibrated else "thesis")
    if profile not in ("thesis", _MODERN[kind]):
        raise StudyError({"profile": f"{profile} is not for a {kind} trace; use {_MODERN[kind]} or thesis"})

    settings = study.model_dump(mode="json") | {"profile": profile}
    changes = []
    for path, value in (_thesis_settings(kind, custom) | _CHANGES[profile]).items():
        if get_path(settings, path) is None:
            set_path(settings, path, value)
            if path in _CHANGES[profile]:
                changes.append(f"{path.rpartition('.')[2]} {value}")
    notes = []
    if all_calibrated and not study.profile:
        notes.append(f"every element is calibrated, so the profile is {profile} ({', '.join(changes)})")
    return Study(**settings), notes
