"""The route /metrics, for Prometheus."""

import time
from collections.abc import Iterator

import sqlalchemy as sa
from fastapi import Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client import generate_latest as exposition_of
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cmsim_services.api.service import Service
from cmsim_services.store.errors import UnavailableError
from cmsim_services.store.models import JobRow, TaskRow, TraceRow

_METHODS = ("GET", "HEAD", "POST", "DELETE")
_BUCKET_SECONDS = (0.005, 0.02, 0.1, 0.5, 2, 10, 60, 300)


class Metrics:
    """One server's metrics."""

    def __init__(self, service: Service) -> None:
        self._registry = CollectorRegistry()
        self._registry.register(_State(service))
        ProcessCollector(registry=self._registry)
        self.requests = Counter(
            "cmsim_http_requests",
            "Requests answered.",
            ["method", "route", "status"],
            registry=self._registry,
        )
        self.seconds = Histogram(
            "cmsim_http_request_duration_seconds",
            "The time to answer a request.",
            ["method", "route"],
            buckets=_BUCKET_SECONDS,
            registry=self._registry,
        )

    def page(self) -> Response:
        return Response(exposition_of(self._registry), media_type=CONTENT_TYPE_LATEST)


class _State(Collector):
    """What the server is doing at the moment when Prometheus asks."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("cmsim_workers", "Dask workers.", self._service.dispatcher.pool.workers)
        yield from self._of_helpers()
        try:
            ledger = self._of_ledger()
        except UnavailableError:
            ledger = []
        yield GaugeMetricFamily("cmsim_database_up", "1 if the database answers.", 1 if ledger else 0)
        yield from ledger

    def _of_helpers(self) -> list[Metric]:
        busy = GaugeMetricFamily("cmsim_helpers_busy", "Helper processes at work.", labels=["pool"])
        waiting = GaugeMetricFamily("cmsim_helpers_waiting", "Requests that wait for one.", labels=["pool"])
        for name, helpers in (("quick", self._service.quick_helpers), ("bulk", self._service.bulk_helpers)):
            busy.add_metric([name], helpers.busy)
            waiting.add_metric([name], helpers.waiting)
        return [busy, waiting]

    def _of_ledger(self) -> list[Metric]:
        jobs = GaugeMetricFamily("cmsim_jobs", "Stored jobs.", labels=["kind", "status"])
        job_counts = sa.select(JobRow.kind, JobRow.status, sa.func.count()).group_by(
            JobRow.kind, JobRow.status
        )
        pending_count = sa.select(sa.func.count()).where(TaskRow.status == "pending")
        with self._service.store.database.transaction() as session:
            for kind, status, count in session.execute(job_counts):
                jobs.add_metric([kind, status], count)
            pending = session.scalar(pending_count)
            traces = session.scalar(sa.select(sa.func.count(TraceRow.id)))
        return [
            jobs,
            GaugeMetricFamily("cmsim_tasks_pending", "Tasks that wait or run.", pending),
            GaugeMetricFamily("cmsim_traces", "Stored traces.", traces),
        ]


class Measuring:
    """Middleware that counts and times requests."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        status = 500  # unless a response starts

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        started = time.perf_counter()
        try:
            return await self._app(scope, receive, send_noting_status)
        finally:
            # No label holds a client's own text, of which there would be no end of series.
            method = scope["method"] if scope["method"] in _METHODS else "other"
            route = getattr(scope.get("route"), "path", "other")
            self._metrics.requests.labels(method, route, status).inc()
            self._metrics.seconds.labels(method, route).observe(time.perf_counter() - started)
