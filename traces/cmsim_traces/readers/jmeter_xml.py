"""The samples in the XML form of JMeter's results, as the cells that its CSV form would have."""

import re
from collections.abc import Iterator
from xml.parsers import expat

import polars as pl

from cmsim_traces.readers.source import Source

# By role, the attribute of a sample.
ATTRIBUTES = {
    "time": "ts",
    "elapsed": "t",
    "bytes": "by",
    "thread": "tn",
    "host": "hn",
    "code": "rc",
    "message": "rm",
    "connect": "ct",
    "idle": "it",
    "count": "sc",
}
HTTP_SAMPLE = "httpSample"
_SAMPLES = (HTTP_SAMPLE, "sample")
_DECLARATION = re.compile(r"<\?xml .*?\?>")  # the text is decoded already, and a blank line may precede this
_CONTROL_CHARACTER = re.compile(r"&#x1?[\da-fA-F];")  # a saved response may hold these, which XML forbids


def is_xml(source: Source) -> bool:
    return any(line.lstrip().startswith("<") and "<testResults" in line for line in source.head_lines[:10])


class _Samples:
    """Collects the samples that hold no others, since one that does is only their sum."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.rows: list[tuple[int | str, ...]] = []
        self._innermost: tuple[int | str, ...] | None = None
        self._thread = ""
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.StartDoctypeDeclHandler = self._refuse_doctype

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _SAMPLES:
            self._thread = attributes.get("tn") or self._thread  # a sample's parts may not repeat it
            attributes["tn"] = self._thread
            texts = (attributes.get(name, "") for name in ATTRIBUTES.values())
            self._innermost = (self.parser.CurrentLineNumber, tag, *texts)

    def _end(self, tag: str) -> None:
        if tag in _SAMPLES and self._innermost:
            self.rows.append(self._innermost)
            self._innermost = None

    def _refuse_doctype(self, *_declaration: object) -> None:
        raise self._source.error("it has a DOCTYPE, which JMeter does not write; remove that")


def xml_cells(source: Source) -> Iterator[pl.DataFrame]:
    """The samples in batches, as a `line` number, a `tag` and a text for each of ATTRIBUTES."""
    samples = _Samples(source)
    schema = pl.Schema({"line": pl.Int64(), "tag": pl.String(), **dict.fromkeys(ATTRIBUTES, pl.String())})
    try:
        for text in source.text_blocks():
            well_formed = _CONTROL_CHARACTER.sub(" ", _DECLARATION.sub("", text))
            samples.parser.Parse(well_formed + "\n")
            if samples.rows:
                yield pl.DataFrame(samples.rows, schema, orient="row")
                samples.rows.clear()
    except expat.ExpatError as error:
        raise source.error(
            f"line {error.lineno}: the XML is damaged: {expat.ErrorString(error.code)}"
        ) from None
    try:
        samples.parser.Parse("", True)
    except expat.ExpatError:
        source.warn("the XML does not end in </testResults>, so the test was still running or was cut short")
