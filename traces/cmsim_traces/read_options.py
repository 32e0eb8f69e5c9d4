"""What a user can say about a trace file when its content does not, and which of its requests to keep."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from cmsim_traces.errors import InputError
from cmsim_traces.trace import Kind
from cmsim_traces.units import parse_time

TimeUnit = Literal["s", "ms", "us", "ns", "ps"]
AnyCase = BeforeValidator(lambda name: name.strip().lower() if isinstance(name, str) else name)
DECRYPTS = dict.fromkeys(("encrypt", "response", "out", "write", "w"), False) | dict.fromkeys(
    ("decrypt", "upload", "in", "read", "r"), True
)


def _as_text(value: object) -> object:
    """YAML may give a list, a mapping or a number where a flag gives text."""
    if isinstance(value, dict):
        value = [f"{key}={item}" for key, item in value.items()]
    return (
        ",".join(map(str, value))
        if isinstance(value, list)
        else str(value)
        if isinstance(value, int)
        else value
    )


def _direction(name: object) -> object:
    folded = str(name).strip().lower()
    return ("decrypt" if DECRYPTS[folded] else "encrypt") if folded in DECRYPTS else name


def _span(text: str | None) -> str | None:
    if text is not None and not parse_time(text):
        raise InputError("must be more than 0")
    return text


_Text = Annotated[str | None, BeforeValidator(_as_text)]
_Span = Annotated[_Text, AfterValidator(_span)]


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

    @property
    def say_how_to_read(self) -> bool:
        """The other options choose among requests, so they apply to any trace."""
        return self != ReadOptions(**self.model_dump(include={"direction", "start", "duration", "busiest"}))
