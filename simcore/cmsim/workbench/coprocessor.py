"""The co-processor of thesis section 5.1, working on real data."""

import math
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import NamedTuple

from cmsim.elements.designs import design_of
from cmsim.elements.files import parse_element
from cmsim.elements.physical import cycle_time
from cmsim.engines.contract import MAX_PROCESSORS
from cmsim.engines.reference.clock import Alarm, Clock
from cmsim.engines.reference.keystore import Keystore
from cmsim.engines.reference.scheduler import RequestScheduler, ThesisRule
from cmsim.processors.isa import encoding
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.kernels.choosing import Kernel, kernel_of, modes_of
from cmsim.processors.timing.vliw import execute
from cmsim.published import thesis
from cmsim.support.names import HASH_NAMES
from cmsim.workbench.arguments import (
    AnyElement,
    check_length,
    first_context,
    mode_for,
    with_assembly,
    with_cipher,
)
from cmsim_traces.errors import InputError
from cmsim_traces.units import parse_time

_NO_SESSION = -1


@dataclass(frozen=True)
class Response:
    """What the host finds in the OutQ. A refused request has an `error`, and has changed nothing."""

    tag: Hashable
    element: int
    finished_us: float
    data: bytes = b""
    cycles: int = 0
    context_loaded: bool = False
    context_bytes: int = 0  # of a new session, for one direction
    error: str | None = None


@dataclass
class _Session:
    """Each direction has its own kernel and its own chain."""

    kernels: tuple[Kernel, Kernel]
    contexts: list[dict[str, bytes]]


class _Request(NamedTuple):
    tag: Hashable
    session: int
    serve: Callable[["_Element", Response], Response]

    @property
    def context(self) -> int:
        return self.session


class _Element:
    def __init__(self, index: int, work: Callable[["_Element", _Request], None]) -> None:
        self.index, self.work, self.decrypts = index, work, False
        self.kernel: Kernel | None = None
        self.on_free: Callable[[_Element], None]

    def start(self, unit: _Request) -> None:
        self.work(self, unit)

    def load_program(self, kernel: Kernel) -> None:
        """It runs what it decodes from the 32-bit words."""
        if kernel is not self.kernel:
            machine = kernel.processor().machine
            bundles = encoding.decode(encoding.encode(kernel.program.bundles, machine.width), machine.width)
            self.kernel, self.processor = kernel, Processor(replace(kernel.program, bundles=bundles), machine)


class Coprocessor:
    """Each method but `run` puts one tagged request in the InQ.

    A session's requests are served in order, one at a time; others may overtake them.
    """

    def __init__(
        self, element: AnyElement = "cm-4wc", processors: int = 1, *, context_load: str = thesis.CONTEXT_LOAD
    ) -> None:
        if not 1 <= processors <= MAX_PROCESSORS:
            raise InputError(f"processors: {processors} is not a count from 1 to {MAX_PROCESSORS}")
        parsed = parse_element(element)
        self._design, self._cycle = design_of(parsed), cycle_time(parsed) or 0
        self._env, self._outq = Clock(), list[Response]()
        self._keystore = Keystore([parse_time(context_load)])
        self._sessions: dict[int, _Session] = {}
        self._numbers: dict[Hashable, int] = {}
        self._held: dict[int, deque[_Request]] = {}  # behind the one request of a session that is under way
        self._tags: set[Hashable] = set()
        self._inq = RequestScheduler(self._env, ThesisRule(processors, self._keystore))
        self._inq.manage([_Element(index, self._work) for index in range(processors)])

    def load_program(self, tag: Hashable, assembly: str) -> None:
        """Sessions created after it use these kernels for their cipher."""

        def serve(_: _Element, response: Response) -> Response:
            design, cipher = with_assembly(self._design, assembly)
            for mode in modes_of(design, cipher):
                for decrypt in (False, True):
                    kernel_of(design, cipher, mode, decrypt)
            self._design = design
            return response

        self._submit(_Request(tag, _NO_SESSION, serve))

    def create_session(
        self,
        tag: Hashable,
        session: Hashable,
        cipher: str,
        key: bytes,
        *,
        iv: bytes | None = None,
        mode: str | None = None,
    ) -> None:
        """The mode defaults to CBC if there is an IV, and else to ECB."""
        number, key, iv = self._number(session), bytes(key), iv and bytes(iv)

        def serve(_: _Element, response: Response) -> Response:
            if number in self._sessions:
                raise InputError(f"session {session!r} exists already")
            design, name = with_cipher(self._design, cipher)
            if name in HASH_NAMES:
                raise InputError(f"{name} is a hash, and has no sessions; use run_kernel")
            chosen = mode_for(name, modes_of(design, name), mode, iv)
            kernels = kernel_of(design, name, chosen, False), kernel_of(design, name, chosen, True)
            self._sessions[number] = _Session(kernels, [first_context(it, key, iv) for it in kernels])
            return replace(response, context_bytes=kernels[0].program.context_bytes)

        self._submit(_Request(tag, number, serve))

    def encrypt(self, tag: Hashable, session: Hashable, data: bytes) -> None:
        self._crypt(tag, session, bytes(data), decrypt=False)

    def decrypt(self, tag: Hashable, session: Hashable, data: bytes) -> None:
        self._crypt(tag, session, bytes(data), decrypt=True)

    def delete_session(self, tag: Hashable, session: Hashable) -> None:
        def serve(_: _Element, response: Response) -> Response:
            self._find(session)
            del self._sessions[self._number(session)]
            self._keystore.forget(self._number(session))
            return response

        self._submit(_Request(tag, self._number(session), serve))

    def run(self) -> list[Response]:
        """Serve every request, and empty the OutQ. The responses come in order of completion."""
        self._env.run()
        responses, self._outq, self._tags = self._outq, [], set()
        return responses

    def _number(self, session: Hashable) -> int:
        return self._numbers.setdefault(session, len(self._numbers))

    def _find(self, session: Hashable) -> _Session:
        if self._number(session) not in self._sessions:
            raise InputError(f"there is no session {session!r}")
        return self._sessions[self._number(session)]

    def _crypt(self, tag: Hashable, session: Hashable, data: bytes, *, decrypt: bool) -> None:
        def serve(element: _Element, response: Response) -> Response:
            stored = self._find(session)
            check_length(stored.kernels[0].cipher, stored.kernels[0].block_bytes, data)
            loaded = self._keystore.move(self._number(session), element.index) or element.decrypts != decrypt
            if loaded:
                element.load_program(stored.kernels[decrypt])
                element.processor.load(stored.contexts[decrypt])
                element.decrypts = decrypt
            try:
                run = execute(element.processor, data)
            except InputError:
                self._keystore.forget(self._number(session))  # the element's copy is half changed
                raise
            stored.contexts[decrypt] = element.processor.context()
            return replace(response, data=run.output, cycles=run.cycles, context_loaded=loaded)

        self._submit(_Request(tag, self._number(session), serve))

    def _submit(self, request: _Request) -> None:
        if request.tag in self._tags:
            raise InputError(f"tag {request.tag!r} is in use until `run` returns its response")
        self._tags.add(request.tag)
        if request.session in self._held:
            self._held[request.session].append(request)
            return
        if request.session != _NO_SESSION:
            self._held[request.session] = deque()
        self._inq.put(request)

    def _work(self, element: _Element, request: _Request) -> None:
        response = Response(request.tag, element.index, 0)
        try:
            response = request.serve(element, response)
        except InputError as error:
            response = replace(response, error=str(error))

        def finish(_: Alarm) -> None:
            element.on_free(element)
            self._outq.append(replace(response, finished_us=self._env.now / 1e6))
            if self._held.get(request.session):
                self._inq.put(self._held[request.session].popleft())
            else:
                self._held.pop(request.session, None)

        duration = (
            math.ceil(response.cycles * self._cycle) + response.context_loaded * self._keystore.load_times[0]
        )
        Alarm(self._env, duration, element.index, finish)
