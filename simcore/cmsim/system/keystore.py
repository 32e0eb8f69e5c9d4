"""The keystore, from which an element loads the one session context that it holds."""


class Keystore:
    def __init__(self, load_time: int, *, shared_context: bool) -> None:
        self.load_time = load_time
        self._shared_context = shared_context  # a disk's single context is already loaded everywhere
        self._session_in: dict[int, int] = {}
        self.element_with: dict[int, int] = {}

    def forget(self, session: int) -> None:
        if session in self.element_with:
            del self._session_in[self.element_with.pop(session)]

    def load(self, session: int, element: int) -> bool:
        """Make the element hold the session's context. Returns whether that took a transfer."""
        if self._shared_context or self.element_with.get(session) == element:
            return False
        if element in self._session_in:
            del self.element_with[self._session_in[element]]
        if session in self.element_with:
            del self._session_in[self.element_with[session]]
        self._session_in[element], self.element_with[session] = session, element
        return True
