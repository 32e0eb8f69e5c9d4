"""Which elements are charged the handshake that is measured on them."""

from cmsim.elements.catalogue import Element, name_of
from cmsim.elements.custom import CustomElement
from cmsim.elements.handshakes import MeasuredHandshake, measured_handshake
from cmsim.processors.isa.rules import ProgramError
from cmsim.published import thesis
from cmsim.study.settings.spec import Study

_MEASURING_PROFILES = ("tls", "ipsec")


def measured_for(study: Study, element: Element | None) -> MeasuredHandshake | None:
    """The measured handshake of an element that does its own, unless some other time applies to it."""
    has_own_time = isinstance(element, CustomElement) and (element.handshake or element.engines)
    if not element or has_own_time or study.system.public_key.handshake or _why_none_is_measured(study):
        return None
    try:
        return measured_handshake(element, study.clock)
    except ProgramError:
        return None


def notes_on_handshake(study: Study, element: Element, *, is_borrowed: bool) -> list[str]:
    """What a reader must know of the handshake that an element does."""
    if not is_borrowed:
        measured = measured_for(study, element)
        return measured.caveats if measured else []
    note = (
        f"{name_of(element)} has no handshake time, so the thesis's {thesis.HANDSHAKE} applies, "
        "which is borrowed from the HiFn 6500"
    )
    reason = _why_none_is_measured(study)
    if not reason:
        try:
            measured_handshake(element)
        except ProgramError as error:
            reason = f"none can be measured, since {error}"
    return [f"{note}; {reason}" if reason else note]


def _why_none_is_measured(study: Study) -> str | None:
    if study.profile not in _MEASURING_PROFILES:
        return "the profile tls measures one on a simulated processor"
    if study.costs != "iss":
        return "costs: iss measures one on a simulated processor"
    return None
