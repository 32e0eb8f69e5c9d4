"""Reads a binary trace whose records vary in length."""

from cmsim_traces.readers.source import Source

_LONGEST_RECORD = 1 << 24


class Cursor:
    """A place in a binary file, which moves forward one record at a time."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._blocks = source.blocks()
        self._buffer = b""
        self._position = 0  # in the buffer
        self.offset = 0  # in the unpacked file

    def peek(self, count: int) -> bytes:
        """The next `count` bytes, without moving. There are fewer only at the file's end."""
        while len(self._buffer) - self._position < count and (block := next(self._blocks, b"")):
            self._buffer = self._buffer[self._position :] + block
            self._position = 0
        return self._buffer[self._position : self._position + count]

    def start_of_record(self, count: int) -> bytes:
        """Exactly the next `count` bytes, without moving."""
        data = self.peek(count)
        if len(data) < count:
            raise self._source.error(f"incomplete record at byte {self.offset}: the file is cut short")
        return data

    def record(self, length: int, *, shortest: int = 0) -> bytes:
        """Move past a record and return it. `length` comes from the file, so it is checked."""
        if not shortest <= length <= _LONGEST_RECORD:
            raise self._source.error(f"damaged record at byte {self.offset}: it gives its length as {length}")
        data = self.start_of_record(length)
        self._position += length
        self.offset += length
        return data
