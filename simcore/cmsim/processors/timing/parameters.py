"""A core's settings as the numbers that compiled code reads."""

from enum import IntEnum
from typing import get_type_hints

from cmsim.processors.timing.cores import Core
from cmsim.support.records import Bool, Int64, Record, table


class PredictorKind(IntEnum):
    TAKEN = 0
    NOT_TAKEN = 1
    BIMODAL = 2
    TWO_LEVEL = 3
    PERFECT = 4


class Parameters(Record):
    """Each field is the setting of `Core` that has its name. A width or a size of 0 sets no limit."""

    fetch_width: Int64
    fetch_blocks: Int64
    fetch_queue: Int64
    window: Int64
    load_store_queue: Int64
    issue_width: Int64
    load_latency: Int64
    predictor: Int64  # a PredictorKind
    mispredict_penalty: Int64
    l2_latency: Int64
    memory_latency: Int64
    bus_cycles: Int64
    tlb_penalty: Int64
    in_order: Bool
    address_generation: Bool
    loads_wait: Bool
    perfect_memory: Bool
    prefetch: Bool


def parameters_of(core: Core) -> Parameters:
    values = {name: getattr(core, name) for name in get_type_hints(Parameters)}
    values["predictor"] = PredictorKind[values["predictor"].upper().replace("-", "_")]
    return table(Parameters, 1, **values)[0]
