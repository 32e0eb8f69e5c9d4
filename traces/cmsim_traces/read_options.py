"""What a user can say about a trace file when its content does not, and which of its requests to keep."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from cmsim_traces.errors import InputError
from cmsim_traces.trace import Kind
from cmsim_traces.units import parse_time

TimeUnit = Literal["s", "ms", "us", "ns", "ps"]
BusiestBy = Literal["bytes", "requests", "sessions"]
AnyCase = BeforeValidator(lambda name: name.strip().lower() if isinstance(name, str) else name)
# Each word for a direction, and whether it means that the request is decrypted.
DECRYPTS = {
    **dict.fromkeys(("encrypt", "response", "out", "write", "w"), False),
    **dict.fromkeys(("decrypt", "upload", "in", "read", "r"), True),
}
_LONGEST_LOG_FORMAT = 8000


def _as_text(value: object) -> object:
    """The text that a flag would give, for the mapping, list or number that YAML may give instead."""
    if isinstance(value, dict):
        return ",".join(f"{key}={item}" for key, item in value.items())
    if isinstance(value, list):
        return ",".join(map(str, value))
    if isinstance(value, int):
        return str(value)
    return value


def _direction(name: object) -> object:
    word = str(name).strip().lower()
    if word not in DECRYPTS:
        return name  # for Pydantic to refuse
    return "decrypt" if DECRYPTS[word] else "encrypt"


def _positive_time(text: str | None) -> str | None:
    if text is not None and not parse_time(text):
        raise InputError("must be more than 0")
    return text


_Text = Annotated[str | None, BeforeValidator(_as_text)]
_Span = Annotated[_Text, AfterValidator(_positive_time)]


class ReadOptions(BaseModel, frozen=True, extra="forbid"):
    format: Annotated[str | None, AnyCase] = Field(None, description="Detected from the content if unset.")
    kind: Annotated[Kind | None, AnyCase] = Field(None, description="A CSV is a network trace if unset.")
    time_unit: Annotated[TimeUnit | None, AnyCase] = Field(None, description="The unit of the file's times.")
    size_unit: str | None = Field(None, description="The unit of the file's sizes, such as 1B or 512B.")
    columns: _Text = Field(None, description="Such as time=ts,bytes=len, or every column's role in order.")
    skip_bad_lines: bool = Field(False, description="Count unreadable lines instead of stopping at one.")
    device: _Text = Field(None, description="Keep only these servers or disks.")
    direction: Annotated[Literal["encrypt", "decrypt"] | None, BeforeValidator(_direction)] = None
    start: _Text = Field(None, description="A time from the trace's start, or an ISO date.")
    duration: _Span = None
    busiest: _Span = Field(None, description="Keep the window of this length that has the most bytes.")
    # Jobs' ids hash whole studies, so a newer option is written only where it is set.
    busiest_by: Annotated[BusiestBy | None, AnyCase] = Field(
        None, exclude_if=lambda value: value is None, description="Or the most requests, or new sessions."
    )
    log_format: str | None = Field(
        None,
        max_length=_LONGEST_LOG_FORMAT,
        exclude_if=lambda value: value is None,
        description="The log_format of nginx's configuration, or the LogFormat of Apache's.",
    )
    as_logged: bool = Field(
        False,
        exclude_if=lambda value: not value,
        description="Keep a log's times as stamped and its clients as written, without their ports.",
    )

    @model_validator(mode="after")
    def _ranks_a_window(self) -> Self:
        if self.busiest_by and not self.busiest:
            raise InputError("busiest_by needs busiest, the length of the window to keep")
        return self

    @property
    def say_how_to_read(self) -> bool:
        """Whether an option is set that needs a file. Those that choose among requests suit any trace."""
        choices = self.model_dump(include={"direction", "start", "duration", "busiest", "busiest_by"})
        return self != ReadOptions(**choices)
