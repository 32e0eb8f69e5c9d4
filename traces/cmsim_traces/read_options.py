"""What a user can say about a trace file when its content does not."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

from cmsim_traces.trace import Kind

TimeUnit = Literal["s", "ms", "us", "ns", "ps"]
AnyCase = BeforeValidator(lambda name: name.strip().lower() if isinstance(name, str) else name)


class ReadOptions(BaseModel, frozen=True, extra="forbid"):
    format: Annotated[str | None, AnyCase] = Field(None, description="Detected from the content if unset.")
    kind: Annotated[Kind | None, AnyCase] = Field(None, description="A CSV is a network trace if unset.")
    time_unit: Annotated[TimeUnit | None, AnyCase] = Field(None, description="The unit of the file's times.")
    size_unit: str | None = Field(None, description="The unit of the file's sizes, such as 1B or 512B.")
    skip_bad_lines: bool = Field(False, description="Count unreadable lines instead of stopping at one.")
