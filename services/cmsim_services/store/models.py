"""The tables. A change here needs a migration in migrations/versions."""

from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, DateTime, ForeignKey, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


def now() -> datetime:
    return datetime.now(UTC)


def in_utc(time: datetime) -> datetime:
    """SQLite drops the zone."""
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def storable(text: str) -> str:
    """PostgreSQL refuses NUL, and neither database takes half of a surrogate pair."""
    return text.encode(errors="replace").decode().replace("\0", "?")


class Base(DeclarativeBase):
    type_annotation_map: ClassVar = {str: Text, dict[str, Any]: JSON, datetime: DateTime(timezone=True)}


class TraceRow(Base):
    __tablename__ = "traces"

    id: Mapped[str] = mapped_column(primary_key=True)  # the hash of its columns, which also names its file
    name: Mapped[str] = mapped_column(index=True)
    info: Mapped[dict[str, Any]]
    created_at: Mapped[datetime] = mapped_column(default=now)


class JobRow(Base):
    __tablename__ = "jobs"

    id: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    parent_id: Mapped[str | None] = mapped_column(ForeignKey("jobs.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    status: Mapped[str] = mapped_column(index=True)
    spec: Mapped[dict[str, Any]] = mapped_column(deferred=True)
    trace_id: Mapped[str | None] = mapped_column(ForeignKey("traces.id"), index=True)
    trace_label: Mapped[str]
    idempotency_key: Mapped[str | None] = mapped_column(unique=True)
    request_hash: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=now, index=True)
    finished_at: Mapped[datetime | None]


class TaskRow(Base):
    """Tasks of different jobs that have the same output are done once."""

    __tablename__ = "tasks"

    job_id: Mapped[str] = mapped_column(ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    output_id: Mapped[str] = mapped_column(index=True)
    spec: Mapped[dict[str, Any]]
    status: Mapped[str]  # pending, done, failed or cancelled
    error: Mapped[str | None]


class OutputRow(Base):
    __tablename__ = "outputs"

    id: Mapped[str] = mapped_column(primary_key=True)
    data: Mapped[dict[str, Any]]
