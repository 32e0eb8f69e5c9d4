"""Reads a log by --log-format: the `log_format` or `LogFormat` of the server's own configuration."""

import re
from collections.abc import Iterator
from functools import partial

import polars as pl

from cmsim_traces.errors import InputError
from cmsim_traces.readers import lines
from cmsim_traces.readers.logs import apache, nginx
from cmsim_traces.readers.logs.fields import Entries, Fields, trusted_turn
from cmsim_traces.readers.logs.scanning import SYSLOG_PREFIX, Line, Scanner, first_match
from cmsim_traces.readers.logs.template import SEPARATORS, Template, Variable
from cmsim_traces.readers.source import Source

_MOST_VARIABLES = 150
_END_OF_LINE = r"[ \t]*$"
# One word of a configuration: quoted, a comment, or bare.
_WORD = re.compile(
    r"""(?P<quote>["'])(?P<quoted>(?:\\.|(?!(?P=quote))[^\\])*)(?P=quote)|#[^\n]*|[^\s;]+""", re.DOTALL
)
_ESCAPES = {"t": "\t", "n": "\n", "r": "\r", '"': '"', "'": "'", "\\": "\\", "\n": ""}
_OTHER_SERVERS = r"%ci\b|%\[|%START_TIME|%REQ\("


def entries(source: Source, setting: str) -> Iterator[Entries]:
    template, start, first_row = _fitting(source, [_template(text) for text in _readings(setting)])
    fields = _fields(source, template)
    values = {role: template.composed.get(name, pl.col(name)) for role, name in fields.names.items()}
    if "turn" in values:
        values["turn"] = trusted_turn(values["turn"])
    if fields.names.get("duration") == "$session_time":  # of nginx's stream module
        values["is_connection"] = pl.lit(True)
    if first_row is None and not source.options.skip_bad_lines:
        raise source.error(_misfit(source, template))
    scanner = Scanner(partial(_split, template, start, values), "it does not fit --log-format")
    for cells in scanner.rows(source, first_row):
        yield Entries(fields, cells)


def _readings(setting: str) -> list[str]:
    """The layouts that the user's text can stand for, the likelier first.

    `"$a" "$b"` may be two strings of a configuration, which nginx joins, or a layout that has quotes in it.
    """
    setting = setting.strip()
    words = [word for word in _WORD.finditer(setting) if not word[0].startswith("#")]
    has_directive = bool(words) and words[0][0].lower() in ("log_format", "logformat", "customlog")
    strings = [word for word in words if word["quote"] or _has_variables(word[0])]
    if has_directive and words[0][0].lower() == "customlog":
        strings = [word for word in strings if word is not words[1]][:1]  # the first word is the log's path
    configured = "".join(_unescaped(word["quoted"] if word["quote"] else word[0]) for word in strings)
    if has_directive:
        return [configured]
    bare = [setting, _unescaped(setting), _unescaped(setting).removesuffix(";")]
    is_all_quoted = bool(strings) and all(word["quote"] for word in strings)
    return list(dict.fromkeys([configured, *bare] if is_all_quoted else bare))


def _has_variables(text: str) -> bool:
    return bool(nginx.VARIABLE.search(text) or apache.DIRECTIVE.search(text))


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[0]), text, flags=re.DOTALL)


def _template(text: str) -> Template:
    if re.search(_OTHER_SERVERS, text):
        raise InputError(
            "--log-format takes nginx's or Apache's format; leave it out for HAProxy's and Envoy's usual logs"
        )
    if not _has_variables(text):
        raise InputError(
            "--log-format has no variable, such as $remote_addr or %h; give the format and not its name, "
            "and in a shell put it in single quotes"
        )
    server = nginx if nginx.VARIABLE.search(text) else apache
    template: Template = server.template(text.rstrip())
    if sum(isinstance(piece, Variable) for piece in template.pieces) > _MOST_VARIABLES:
        raise InputError(f"--log-format has over {_MOST_VARIABLES} variables, so it is not one log's format")
    return template


def _fitting(source: Source, templates: list[Template]) -> tuple[Template, str, Line | None]:
    """The first template that fits a line, the pattern of what precedes it there, and that line."""
    for template in templates:
        for start in (f"^{SYSLOG_PREFIX}", "^"):
            if row := first_match(source, start + template.pattern() + _END_OF_LINE):
                return template, start, row
    return templates[0], "^", None


def _fields(source: Source, template: Template) -> Fields:
    vocabulary = template.vocabulary
    fields = vocabulary.choose(source, template.readable())
    needed = {"time": ("time", vocabulary.times), "bytes": ("size", vocabulary.others["bytes"])}
    for role, (word, names) in needed.items():
        if role not in fields.names:
            examples = " or ".join(names)
            raise InputError(
                f"--log-format has no {word} that can be read; it needs {examples}, set apart from other "
                f"variables, or --columns {role}=NAME"
            )
    return fields


def _misfit(source: Source, template: Template) -> str:
    """Says how far the template fits the first line, without quoting that line."""
    first = lines.head(source).head(1)
    if first.is_empty():
        return "the file holds no requests"
    problem = f"line {first['line'][0]} does not fit --log-format"
    fitted = "from its start"
    for length, piece in enumerate(template.pieces, 1):
        if not first["text"].str.contains("^" + template.pattern(part=range(length))).item():
            return f"{problem} {fitted}, and nor does any line near it"
        if isinstance(piece, Variable):
            is_date_part = " " in piece.name
            fitted = "at or after the time" if is_date_part else f"at or after {piece.name}"
    return f"{problem}: it goes on after the format's end"


def _split(template: Template, start: str, values: dict[str, pl.Expr], frame: pl.DataFrame) -> pl.DataFrame:
    """Each line's cells.

    Capturing is far slower than testing or splitting. So a line with no more quotes than its format, or else
    tabs, is split at them, and only the parts that hold wanted variables are captured.
    """
    needed = {name for value in values.values() for name in value.meta.root_names()}
    wanted = [name for name in template.readable() if name in needed]
    separator = next((it for it in SEPARATORS if it in template.pieces), SEPARATORS[0])
    parts = template.parts_between(separator)
    frame = frame.with_columns(
        is_row=pl.col("text").str.contains(start + template.pattern() + _END_OF_LINE),
        parts=pl.col("text").str.split(separator),
    )
    is_plain = frame["parts"].list.len() == len(parts)
    variables = _with_variables(frame.filter(is_plain), template, start, wanted, parts)
    if not is_plain.all():
        odd = frame.filter(~is_plain).with_columns(parts=pl.concat_list("text"))
        odd = _with_variables(odd, template, start, wanted, [range(len(template.pieces))])
        variables = pl.concat([variables, odd]).sort("line")
    return variables.select("line", **values | {"bytes": pl.when("is_row").then(values["bytes"])})


def _with_variables(
    frame: pl.DataFrame, template: Template, start: str, wanted: list[str], parts: list[range]
) -> pl.DataFrame:
    """The lines, with a column for each wanted variable. Their `parts` column holds those parts' text."""
    groups = {}
    for index, part in enumerate(parts):
        if names := [name for name in template.names_in(part) if name in wanted]:
            before = start if index == 0 else "^"
            after = _END_OF_LINE if index == len(parts) - 1 else "$"
            found = (
                pl.col("parts")
                .list.get(index)
                .str.extract_groups(before + template.pattern(names, part) + after)
            )
            groups[f"part {index}"] = found.struct.rename_fields(names)
    return frame.with_columns(**groups).unnest(*groups).drop("parts")
