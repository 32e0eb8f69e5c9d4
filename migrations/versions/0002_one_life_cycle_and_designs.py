"""Users' designs, the steps of paused tasks, what was typed, and a name and a trace for every kind of job."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_JOBS = sa.table(
    "jobs",
    sa.column("id"),
    sa.column("kind"),
    sa.column("name"),
    sa.column("spec", sa.JSON),
    sa.column("trace_id"),
    sa.column("trace_label"),
)
_TASKS = sa.table("tasks", sa.column("job_id"), sa.column("spec", sa.JSON))
_TRACES = sa.table("traces", sa.column("id"))


def upgrade() -> None:
    op.create_table(
        "elements",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("definition", sa.JSON, nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.add_column("jobs", sa.Column("typed", sa.JSON))
    op.add_column("tasks", sa.Column("steps", sa.JSON))
    op.add_column("tasks", sa.Column("steps_done", sa.Integer))
    op.add_column("tasks", sa.Column("steps_total", sa.Integer))
    op.create_index("ix_tasks_progress", "tasks", ["job_id", "status", "position"])
    _describe_jobs(op.get_bind())


def _describe_jobs(database: sa.Connection) -> None:
    """Only studies had a name and a trace. Every other job's are found in its spec."""
    stored_traces = set(database.scalars(sa.select(_TRACES.c.id)))
    for id, kind in database.execute(
        sa.select(_JOBS.c.id, _JOBS.c.kind).where(_JOBS.c.kind != "study")
    ).all():
        spec = database.scalars(sa.select(_JOBS.c.spec).where(_JOBS.c.id == id)).one()
        task = database.scalar(sa.select(_TASKS.c.spec).where(_TASKS.c.job_id == id).limit(1))
        values = {"name": _name(kind, spec, task)}
        if trace := spec.get("trace"):
            values["trace_label"] = f"{trace['name']} (synthetic)" if trace["synthetic"] else trace["name"]
            if spec["study"]["trace"] in stored_traces:
                values["trace_id"] = spec["study"]["trace"]
        database.execute(sa.update(_JOBS).where(_JOBS.c.id == id).values(values))


def _name(kind: str, spec: dict[str, Any], task: Any) -> str:
    if kind == "analysis":
        return ", ".join(filter(None, [spec["experiment"], *spec["ciphers"], spec["bytes"]]))
    if kind == "optimization":
        element = spec["element"]
        return f"{spec['cipher']} on {element if isinstance(element, str) else element['name']}"
    if kind == "detail":
        return f"{task['cipher']} on {task['processors']} x {task['element']}"
    return str(spec["study"]["name"])
