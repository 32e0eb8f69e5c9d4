"""Takes a program's own lines out of the wrappers in which Docker and Kubernetes keep its output."""

import itertools
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import polars as pl

from cmsim_traces.readers import lines
from cmsim_traces.readers.csv_header import are_numbered
from cmsim_traces.readers.source import BLOCK_BYTES, HEAD_BYTES, LONGEST_LINE, Source

_DOCKER_START = r'(?i)^\s*\{"log": ?"'
_DOCKER_END = r'(?i)", ?"stream": ?"std(?:out|err)".*\}\s*$'
_DOCKER_LINE_END = r"(?i)(?:\\r)?\\n"
_DOCKER_ESCAPES = {r"\\": "\\", r"\"": '"', r"\t": "\t", r"\u003c": "<", r"\u003e": ">", r"\u0026": "&"}
_CRI_START = r"(?i)^[0-9]{4}-[0-9-]+T[^ ]+ std(?:out|err) [FP](?::[^ ]*)?(?: |$)"
# What `docker compose logs`, `kubectl logs --prefix` and their --timestamps put before a line.
_CONTAINER_NAME = r"(?:[^ ]+[-_][0-9]+ +\||\[pod/[^ \]]+\])(?: |$)"
_NANOSECOND_TIME = r"[0-9]{4}-[0-9-]+T[0-9:]+\.[0-9]{9}(?:Z|[-+][0-9:]+)(?: |$)"
_PREFIX = rf"^(?:{_CONTAINER_NAME}(?:{_NANOSECOND_TIME})?|{_NANOSECOND_TIME})"


def _docker_parts(frame: pl.DataFrame) -> pl.DataFrame:
    text = pl.col("text")
    ending = pl.col("ending")
    frame = frame.with_columns(
        start=text.str.extract(_DOCKER_START, 0),
        ending=text.str.extract(f"(?:{_DOCKER_LINE_END})?{_DOCKER_END}", 0),
    )
    inner = text.str.strip_prefix(pl.col("start")).str.strip_suffix(ending)
    return frame.select(
        inner=inner.str.replace_many(_DOCKER_ESCAPES),
        is_partial=ending.str.starts_with('"'),
        is_stderr=ending.str.contains(r'(?i)"stream": ?"stderr"'),
    )


def _cri_parts(frame: pl.DataFrame) -> pl.DataFrame:
    words = frame["text"].str.splitn(" ", 4).struct.rename_fields(["time", "stream", "tag", "inner"])
    return words.struct.unnest().select(
        inner=pl.col("inner").fill_null(""),
        is_partial=pl.col("tag").str.head(1).is_in(["P", "p"]),
        is_stderr=pl.col("stream").is_in(["stderr", "STDERR"]),
    )


def _prefixed_parts(frame: pl.DataFrame) -> pl.DataFrame:
    return frame.select(inner=pl.col("text").str.replace(_PREFIX, ""), is_partial=False, is_stderr=False)


class _Wrapper(NamedTuple):
    name: str
    line: str  # the pattern of a wrapped line
    parts: Callable[[pl.DataFrame], pl.DataFrame]  # each line's `inner` text, `is_partial` and `is_stderr`


_WRAPPERS = (
    _Wrapper("Docker's json-file", f"{_DOCKER_START}.*{_DOCKER_END}", _docker_parts),
    _Wrapper("Kubernetes' CRI", _CRI_START, _cri_parts),
)
_PRINTED = _Wrapper("a logs command's", _PREFIX, _prefixed_parts)


def unwrapped(source: Source) -> Source:
    """The log inside a container's log, or else the source itself."""
    if are_numbered(source.options.columns):
        return source
    leading = lines.leading(source)
    texts = pl.Series([text for _, text in leading], dtype=pl.String)
    for wrapper in _WRAPPERS:
        places = texts.str.contains(wrapper.line).arg_true()
        if len(places):
            return ContainerLog(source, wrapper, first_line=leading[places[0]][0] + 1)
    # A table's rows can start with such a time too, so some line must also look like a server's.
    if leading and texts.str.contains(_PREFIX).all():
        has_requests = lines.head(source)["text"].str.contains(rf"{_PREFIX}[\[{{]|HTTP/[0-9]").any()
        if has_requests:
            return ContainerLog(source, _PRINTED, first_line=leading[0][0] + 1)
    return source


class ContainerLog(Source):
    """What a container wrote, as a source for any text reader. Each line keeps its number in the file.

    Both streams are kept, because some servers log their requests to standard error.
    """

    def __init__(self, outer: Source, wrapper: _Wrapper, first_line: int) -> None:
        super().__init__(outer.file, outer.name, outer.options)
        self._outer = outer
        self._wrapper = wrapper
        above = [(index + 1, text) for index, text in lines.leading(outer) if index + 1 < first_line]
        self._titles = [number for number, text in above if '"' not in text]
        for number in self._titles:
            self.warn(f"line {number} was taken for a title")
        self.assume(f"the lines are wrapped in {wrapper.name} format, whose own times are not used")

    def blocks(self, size: int = BLOCK_BYTES) -> Iterator[bytes]:
        return self._outer.blocks(size)

    @cached_property
    def head_lines(self) -> list[str]:
        blocks = self._inner_blocks(self._outer.text_blocks(HEAD_BYTES), report=False)
        return [line for block in itertools.islice(blocks, 2) for line in block.split("\n")]

    def text_blocks(self, size: int = BLOCK_BYTES) -> Iterator[str]:
        return self._inner_blocks(self._outer.text_blocks(size), report=True)

    def _inner_blocks(self, blocks: Iterator[str], *, report: bool) -> Iterator[str]:
        """The inner text of each block. A line that holds none, or only the start of one, is left blank."""
        unfinished = {False: "", True: ""}  # by whether the stream is standard error
        first_number = 1
        for block in blocks:
            frame = lines.numbered(block, first_number)
            first_number += len(frame)
            is_wrapped = frame["text"].str.contains(self._wrapper.line)
            if report and not is_wrapped.all():
                self._report(frame.filter(~is_wrapped))
            parts = self._wrapper.parts(frame).select(
                pl.when(is_wrapped).then("inner").otherwise(pl.lit("")),
                pl.col("is_partial") & is_wrapped,
                pl.when(is_wrapped).then("is_stderr"),
            )
            if parts["is_partial"].any() or any(unfinished.values()):
                yield "\n".join(_joined(parts, unfinished))
            else:
                yield parts["inner"].str.join("\n").item()
        if any(unfinished.values()):
            yield "\n".join(unfinished.values())

    def _report(self, bare: pl.DataFrame) -> None:
        bad = lines.without_comments(bare).filter(~pl.col("line").is_in(self._titles))
        if len(bad):
            self.bad_lines(len(bad), f"line {bad['line'][0]}: it is not in {self._wrapper.name} format")


def _joined(parts: pl.DataFrame, unfinished: dict[bool, str]) -> Iterator[str]:
    """Each line, with the earlier pieces of a long one put before its last. `unfinished` carries them."""
    for inner, is_partial, is_stderr in parts.iter_rows():
        if is_stderr is None:  # the line has no wrapper
            yield ""
            continue
        whole = (unfinished[is_stderr] + inner)[:LONGEST_LINE]
        unfinished[is_stderr] = whole if is_partial else ""
        yield "" if is_partial else whole
