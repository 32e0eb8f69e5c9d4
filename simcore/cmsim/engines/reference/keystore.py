"""The keystore, from which an element loads the one context that it holds."""

from collections import OrderedDict
from collections.abc import Iterable

from cmsim.engines.contract import SystemLimits


class Keystore:
    """The keystore needs no process: loads take the channel in turn, so each one's end is known at once."""

    def __init__(
        self, load_times: list[int], limits: SystemLimits = SystemLimits(), stored: Iterable[int] = ()
    ) -> None:
        """`stored` are the sessions that it holds at the start."""
        self._load_times = load_times  # by cipher
        self._limits = limits
        self._context_in: dict[int, int] = {}  # by element
        self._holders: dict[int, int] = {}  # by context
        self._stored_sessions = OrderedDict.fromkeys(stored)  # the least recently loaded first
        self._channel_free_at = 0

    def holder_of(self, context: int) -> int | None:
        """The element that last loaded the context, if it still holds it."""
        return self._holders.get(context)

    def holds(self, element: int, context: int) -> bool:
        return self._context_in.get(element) == context

    def give(self, context: int, element: int) -> None:
        """Let the element hold the context. A chain's context moves, and one without a chain is copied."""
        if self._limits.independent:
            self._copy(context, element)
        else:
            self.move(context, element)

    def _copy(self, context: int, element: int) -> None:
        before = self._context_in.get(element)
        if before is not None and self._holders.get(before) == element:
            del self._holders[before]
        self._context_in[element] = context
        self._holders[context] = element

    def forget(self, context: int) -> None:
        """Leave no element holding the context."""
        if context in self._holders:
            holder = self._holders.pop(context)
            del self._context_in[holder]

    def move(self, context: int, element: int) -> None:
        """Make this element the context's only holder, in place of any context that it held."""
        self.forget(context)
        if element in self._context_in:
            del self._holders[self._context_in[element]]
        self._context_in[element] = context
        self._holders[context] = element

    def load(self, session: int, cipher: int, now: int) -> tuple[int, bool]:
        """Start a load. Returns how long it takes, and whether that includes key setup."""
        duration = self._load_times[cipher]
        if self._limits.shared_channel:
            self._channel_free_at = max(self._channel_free_at, now) + duration
            duration = self._channel_free_at - now
        if not self._limits.key_setup:
            return duration, False
        needs_setup = session not in self._stored_sessions
        if needs_setup:
            duration += self._limits.key_setup
        self._store(session)
        return duration, needs_setup

    def _store(self, session: int) -> None:
        self._stored_sessions[session] = None
        self._stored_sessions.move_to_end(session)
        if len(self._stored_sessions) > self._limits.keystore:
            self._stored_sessions.popitem(last=False)
