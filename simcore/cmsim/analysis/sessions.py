"""The timed runs of which most experiments consist. Each is a step, so a server can pause between two."""

from cmsim.processors.ciphers.cipher import Cipher
from cmsim.processors.isa.machines import Machine
from cmsim.processors.kernels import core_kernels
from cmsim.processors.timing.cores import Core
from cmsim.processors.timing.superscalar import Timed
from cmsim.support.steps import step


def session(cipher: str | Cipher, machine: Machine, core: Core, size: int, mode: str | None = None) -> Timed:
    """The timing of a message of `size` bytes, on one of the built-in instruction sets."""
    question = "session", cipher, machine.name, machine.code_style, core.model_dump_json(), size, mode
    return step(question, Timed, lambda: core_kernels.session(cipher, machine, core, size, mode))
