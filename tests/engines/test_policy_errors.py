"""What a user sees when their own scheduling policy fails inside the SimPy engine."""

import pytest

from cmsim.engines.reference import model
from engines.support import hardware_for, workload_of


class Refusal(Exception):
    """An exception that cannot be rebuilt from its `args`, as SimPy would try to."""

    def __init__(self, waiting, free):
        super().__init__(f"{len(waiting)} waiting and {len(free)} free")


def test_a_policys_own_exception_reaches_the_caller():
    def refuse(waiting, free):
        raise Refusal(waiting, free)

    workload = workload_of("disk", [0, 0], 1, 0)
    with pytest.raises(Refusal, match="2 waiting and 3 free"):
        list(model.simulate(workload, hardware_for(workload, lambda *_: 1, processors=3), refuse))
