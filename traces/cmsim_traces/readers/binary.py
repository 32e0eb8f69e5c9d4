"""Reads a binary trace whose records vary in length."""

from cmsim_traces.readers.source import Source

BATCH_ROWS = 1 << 16
_LONGEST_RECORD = 1 << 24


class Cursor:
    def __init__(self, source: Source) -> None:
        self._source, self._blocks = source, source.blocks()
        self._buffer, self._at = b"", 0
        self.offset = 0

    def peek(self, count: int) -> bytes:
        """Fewer bytes only at the file's end."""
        while len(self._buffer) - self._at < count and (block := next(self._blocks, b"")):
            self._buffer, self._at = self._buffer[self._at :] + block, 0
        return self._buffer[self._at : self._at + count]

    def start_of_record(self, count: int) -> bytes:
        if len(data := self.peek(count)) < count:
            raise self._source.error(f"incomplete record at byte {self.offset}: the file is cut short")
        return data

    def record(self, length: int, shortest: int) -> bytes:
        if not shortest <= length <= _LONGEST_RECORD:
            raise self._source.error(f"damaged record at byte {self.offset}: it gives its length as {length}")
        data = self.start_of_record(length)
        self._at, self.offset = self._at + length, self.offset + length
        return data
