"""A sweep's variants: the study with each combination of its swept settings."""

import itertools
import math
from collections.abc import Mapping
from typing import Any

from cmsim.study.settings.files import get_path, set_path
from cmsim.study.settings.spec import Study
from cmsim.support.problems import StudyError
from cmsim_traces.errors import InputError

_MOST_VARIANTS = 1000


def varied(study: Study, changes: Mapping[str, Any]) -> Study:
    if not changes:
        return study
    settings: dict[str, Any] = study.model_dump(mode="json") | {"sweep": {}}
    for path, value in changes.items():
        set_path(settings, path, value)
    return Study(**settings)


def variants_of(study: Study) -> list[tuple[dict[str, Any], Study]]:
    """Each with its swept values, as its own settings hold them."""
    if (count := math.prod(map(len, study.sweep.values()))) > _MOST_VARIANTS:
        raise StudyError({"sweep": f"it has {count:,} combinations, and the limit is {_MOST_VARIANTS:,}"})
    variants = {}
    for values in itertools.product(*study.sweep.values()):
        try:
            variant = varied(study, dict(zip(study.sweep, values, strict=True)))
        except InputError as error:
            raise StudyError({"sweep": str(error)}) from None
        settings = variant.model_dump(mode="json") if study.sweep else {}
        own = {path: get_path(settings, path) for path in study.sweep}
        variants[repr(own)] = own, variant
    return list(variants.values())


def describe(settings: Mapping[str, Any]) -> str:
    return ", ".join(
        f"{path.removeprefix('system.')} = {f'{value:g}' if isinstance(value, float) else value}"
        for path, value in settings.items()
    )
