"""The designs and the ciphers that a form offers."""

from collections.abc import Mapping

from cmsim.elements.catalogue import own_ciphers
from cmsim.elements.custom import CustomElement, device_of
from cmsim.processors.ciphers.modes import mode_in_name
from cmsim.support.names import HASH_NAMES
from cmsim_dashboards.context import Document, api

BUILT_IN = {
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
    "risc-32-zkn": "single-issue CPU with RISC-V's crypto instructions",
    **{f"ptlu-{bits}": "CPU with parallel table lookups" for bits in (32, 64, 128)},
    "arc": "embedded CPU",
    "arc-desrnd": "embedded CPU, a DES round a cycle",
    "arc-desrnd2": "embedded CPU, two DES rounds a cycle",
    **{f"smp-{count}": f"{count} CPUs in interleaved CBC" for count in (2, 4, 8, 16)},
    "mips-4w": "4-wide network processor",
}


def kind_of(design: CustomElement) -> str:
    if device_of(design):
        return "device"
    if design.calibration:
        return "measured CPU"
    return f"based on {design.base}" if design.base else "machine" if design.machine else "given costs"


def stored_designs() -> dict[str, CustomElement]:
    return {stored.name: CustomElement(**stored.element) for stored in api().elements()}


def ciphers_of(design: CustomElement) -> list[str]:
    """Those that the design or its host brings."""
    return list(dict.fromkeys(own_ciphers(design)))


def designs_and_ciphers(own: Mapping[str, Document]) -> dict[str, dict[str, str]]:
    """The labels for the fields `elements` and `ciphers`. Only a cloned job holds the `own` designs."""
    catalogue = api().catalogue()
    stored = stored_designs()
    designs = {name: f"{name} (yours, {kind_of(design)})" for name, design in stored.items()}
    designs |= {name: f"{name} (the cloned job's)" for name in own}
    designs |= {it.name: f"{it.name} ({BUILT_IN.get(it.name, 'other')})" for it in catalogue.elements}
    ciphers = list(catalogue.ciphers)
    for design in [*stored.values(), *(CustomElement(**element) for element in own.values())]:
        ciphers += ciphers_of(design)
    need_a_mac = [it for it in catalogue.ciphers if it not in HASH_NAMES and not mode_in_name(it).has_tag]
    for mac in HASH_NAMES:
        ciphers += [f"{cipher}+{mac}" for cipher in need_a_mac]
    return {"elements": designs, "ciphers": {name: name for name in ciphers}}
