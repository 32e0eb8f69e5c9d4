"""Time the superscalar timing model against the ISS alone. Exits with 1 if a target is missed."""

import sys
import time
import tracemalloc
from collections.abc import Callable

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.risc import INSTRUCTION_SETS
from cmsim.processors.kernels.core_kernels import keyed, sample_message
from cmsim.processors.timing.cores import PRESETS
from cmsim.processors.timing.superscalar import CoreModel
from cmsim.published import thesis
from measuring import Check, best_of, conclude, one_core

ALPHA = INSTRUCTION_SETS["alpha"]
ROUNDS = 3


def seconds(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return time.thread_time() - started


def slowdown(cipher: str, preset: str) -> float:
    """The time of the model and the ISS that feeds it, over that of the ISS alone."""
    processor = keyed(cipher, ALPHA)
    message = sample_message(CIPHERS[cipher], 32 << 10)
    model = CoreModel(processor, PRESETS[preset])
    contestants = {
        "model": lambda: seconds(lambda: model.run(message)),
        "ISS": lambda: seconds(lambda: sum(map(len, processor.execute(message)))),
    }
    best = best_of(ROUNDS, contestants)
    return best["model"] / best["ISS"]


def bytes_beside_the_message(size: int) -> int:
    """The model's greatest heap on a message of that size, without the message."""
    processor = keyed("aes-128", ALPHA)
    message = bytes(size)
    tracemalloc.start()
    CoreModel(processor, PRESETS["baseline"]).run(message)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak - size  # the ISS holds one copy, as the machine's memory


def main() -> int:
    with one_core():
        ratios = {
            (cipher, preset): slowdown(cipher, preset) for cipher in thesis.CIPHERS for preset in PRESETS
        }
    worst = max(ratios, key=ratios.__getitem__)
    short = bytes_beside_the_message(16 << 10)
    long = bytes_beside_the_message(1 << 20)
    print(f"The model takes {min(ratios.values()):.1f} to {ratios[worst]:.1f} times the ISS; most: {worst}")
    print(f"Its heap: {short / 1e6:.2f} MB on 16 KiB, {long / 1e6:.2f} MB on 1 MiB")
    return conclude(
        Check("timing model, times the ISS alone, at worst", ratios[worst], "<=", 30),
        Check("its heap, growth on 64 times the input", long / short, "<=", 1.05),
    )


if __name__ == "__main__":
    sys.exit(main())
