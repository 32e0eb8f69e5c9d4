"""The keystore, from which an element loads the one context that it holds."""

from collections import OrderedDict

from cmsim.engines.contract import SystemLimits


class Keystore:
    def __init__(self, load_times: list[int], limits: SystemLimits = SystemLimits()) -> None:
        self.load_times, self._limits = load_times, limits
        self._context_in: dict[int, int] = {}
        self.element_with: dict[int, int] = {}
        self._stored = OrderedDict[int, None]()  # sessions, the least recently loaded first
        self._channel_free_at = 0

    def forget(self, context: int) -> None:
        if context in self.element_with:
            del self._context_in[self.element_with.pop(context)]

    def move(self, context: int, element: int) -> bool:
        """Make the element hold the context, and no other element. Returns whether that takes a load."""
        if self.element_with.get(context) == element:
            return False
        if element in self._context_in:
            del self.element_with[self._context_in[element]]
        self.forget(context)
        self._context_in[element], self.element_with[context] = context, element
        return True

    def load(self, session: int, cipher: int, now: int) -> tuple[int, bool]:
        """How long a load takes, and whether that includes key setup."""
        limits, time = self._limits, self.load_times[cipher]
        if limits.shared_channel:
            self._channel_free_at = max(self._channel_free_at, now) + time
            time = self._channel_free_at - now
        if not limits.key_setup:
            return time, False
        missing = session not in self._stored
        self._stored[session] = None
        self._stored.move_to_end(session)
        if len(self._stored) > limits.keystore:
            self._stored.popitem(last=False)
        return time + limits.key_setup * missing, missing
