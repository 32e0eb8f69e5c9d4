"""A trace file's content: unpacked, and decoded if it is text."""

import bz2
import codecs
import io
import itertools
import lzma
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, Any, TypeVar, cast

import zstandard
from isal import igzip, igzip_lib

from cmsim_traces.errors import InputError, LimitError
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.trace import Kind

_GzipError = cast(type[Exception], igzip_lib.IsalError)
_Item = TypeVar("_Item")
_HEAD_BYTES = 1 << 16
_BLOCK_BYTES = 20 << 18  # a whole number of 20-byte records
_MAX_LINE = 1 << 20
STANDARD_INPUT = "-"
_ADDRESS = re.compile(
    r"(?i)\b\d{1,3}(\.\d{1,3}){3}\b|(\b[\da-f]{1,4})?::[\da-f:]*[\da-f]|\b([\da-f]{1,4}:){4,7}[\da-f]{0,4}"
)
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def text_encoding(head: bytes) -> str | None:
    """The encoding of a file that starts like this, or None if it is not text."""
    for bom, encoding in _BOMS:
        if head.startswith(bom):
            return encoding
    sample = head[:256]
    for zeros, letters, encoding in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
        if sample[zeros::2].count(0) > 0.4 * len(sample) and all(sample[letters::2]):
            return encoding
    return None if 0 in sample else "utf-8"


class _ZstdReader(io.RawIOBase):
    """zstandard's own stream reader takes a cut-off file for a complete one."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._input, self._output = file, b"", memoryview(b"")
        self._frame = zstandard.ZstdDecompressor().decompressobj()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._output:
            packed, self._input = self._input or self._file.read(1024), b""  # small, to bound the output
            if self._frame.eof:
                if not packed:
                    return 0
                self._frame = zstandard.ZstdDecompressor().decompressobj()
            if not packed:
                raise EOFError
            self._output = memoryview(self._frame.decompress(packed))
            self._input = self._frame.unused_data
        count = min(len(buffer), len(self._output))
        buffer[:count], self._output = self._output[:count], self._output[count:]
        return count


def _unpacked(file: IO[bytes]) -> IO[bytes]:
    magic = file.read(6)
    file.seek(0)
    if magic.startswith(b"\x1f\x8b"):
        return cast(IO[bytes], igzip.open(file))  # type: ignore[no-untyped-call]
    if magic.startswith(b"BZh"):
        return bz2.open(file)
    if magic == b"\xfd7zXZ\x00":
        return lzma.open(file)
    if magic.startswith(b"\x28\xb5\x2f\xfd"):
        return io.BufferedReader(_ZstdReader(file))
    return file


def ahead(items: Iterator[_Item]) -> Iterator[_Item]:
    """Makes the next item on another core while the caller works on this one."""
    with ThreadPoolExecutor(1) as other_core:
        coming = other_core.submit(lambda: next(items, None))
        while (item := coming.result()) is not None:
            coming = other_core.submit(lambda: next(items, None))
            yield item


class Source:
    """One file being read, with the warnings that reading it has raised."""

    def __init__(
        self,
        file: IO[bytes],
        name: str,
        options: ReadOptions,
        max_bytes: int | None = None,
        earlier_bytes: int = 0,
    ) -> None:
        self._earlier_bytes = earlier_bytes  # of other files that count toward the same limit
        self.file, self.name, self.options, self._max_bytes = file, name, options, max_bytes
        self.warnings: list[str] = []
        self.assumptions: list[str] = []
        self.kind: Kind | None = options.kind  # a reader may learn these three from the content
        self.synthetic = self.sessions_are_addresses = False
        self.unpacked_bytes = 0
        self.skipped_lines = 0
        self.first_skipped = ""

    @classmethod
    @contextmanager
    def open(cls, path: Path, options: ReadOptions) -> Iterator["Source"]:
        piped = str(path) == STANDARD_INPUT
        with ExitStack() as stack:
            try:
                file: IO[bytes] = sys.stdin.buffer if piped else stack.enter_context(path.open("rb"))
                if piped or not file.seekable():  # detection reads the start twice
                    pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
                    shutil.copyfileobj(pipe, file)
            except OSError as error:
                raise InputError(f"{path}: cannot read the trace: {error.strerror}") from None
            yield cls(file, "standard input" if piped else str(path), options)

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.name}: {problem}")

    def warn(self, warning: str) -> None:
        """Warnings are stored with the trace, so what they quote loses its addresses."""
        if (warning := _ADDRESS.sub("<address>", warning)) not in self.warnings:
            self.warnings.append(warning)

    def assume(self, *assumptions: str) -> None:
        self.assumptions += [it for it in assumptions if it not in self.assumptions]

    def bad_lines(self, count: int, first_problem: str) -> None:
        if not self.options.skip_bad_lines:
            raise self.error(f"{first_problem}; correct it, or pass --skip-bad-lines")
        self.skipped_lines += count
        self.first_skipped = self.first_skipped or first_problem

    def check_size(self, unpacked: int) -> None:
        self.unpacked_bytes = max(self.unpacked_bytes, unpacked)
        if self._max_bytes is not None and self._earlier_bytes + unpacked > self._max_bytes:
            raise LimitError(
                f"{self.name}: it unpacks past the limit of {self._max_bytes:,} bytes (CMSIM_MAX_UNPACKED)"
            )

    def blocks(self, size: int = _BLOCK_BYTES) -> Iterator[bytes]:
        """The unpacked content from its start. Only the last block is short."""
        self.file.seek(0)
        stream, total = _unpacked(self.file), 0
        try:
            while block := stream.read(size):
                self.check_size(total := total + len(block))
                yield block
        except EOFError:
            raise self.error(f"the compressed file is cut short at byte {self.file.tell()}") from None
        except (OSError, _GzipError, lzma.LZMAError, zstandard.ZstdError) as error:
            raise self.error(f"the file is damaged before byte {self.file.tell()}: {error}") from None

    @cached_property
    def head(self) -> bytes:
        return next(self.blocks(_HEAD_BYTES), b"")

    @cached_property
    def encoding(self) -> str | None:
        return text_encoding(self.head)

    @cached_property
    def head_lines(self) -> list[str]:
        """The first lines, or none if the file is not text."""
        if self.encoding is None:
            return []
        # Two batches, because a last line without an ending comes in one of its own.
        return [line for lines in itertools.islice(self.line_blocks(_HEAD_BYTES), 2) for line in lines]

    def line_blocks(self, size: int = _BLOCK_BYTES) -> Iterator[list[str]]:
        """Every line, without its ending, in batches."""
        return (text.split("\n") for text in self.text_blocks(size))

    def text_blocks(self, size: int = _BLOCK_BYTES) -> Iterator[str]:
        """Runs of whole lines, each without its last ending."""
        if self.encoding is None:
            raise self.error("this is a binary file, not text; leave out --format to have it detected")
        # Escapes keep two names distinct even when they are in some 8-bit encoding.
        letters = codecs.getincrementaldecoder(self.encoding)("backslashreplace")
        decoder = io.IncrementalNewlineDecoder(letters, translate=True)
        rest = ""
        for block in self.blocks(size):
            lines, ending, rest = (rest + decoder.decode(block)).rpartition("\n")
            if len(rest) > _MAX_LINE:
                raise self.error(f"a line is longer than {_MAX_LINE:,} characters, so this is not a trace")
            if ending:
                yield lines
        if rest := (rest + decoder.decode(b"", final=True)).rstrip("\n\x1a"):
            yield rest
