"""A trace's figures in words."""

from collections.abc import Iterable

from cmsim_traces.trace import Request, TraceInfo
from cmsim_traces.units import MICROSECOND, SECOND, format_time


def summary_of(info: TraceInfo) -> list[tuple[str, str]]:
    """The rows that `cmsim trace info` prints, each a label and a text."""
    resolution = format_time(round(info.resolution_s * SECOND))
    if info.coarse:
        resolution += "; a study spreads each second's requests"
    rows = [
        ("trace", info.label),
        ("format", info.format),
        ("kind", info.kind),
        ("requests", f"{info.requests:,}, of which {info.empty_requests:,} are empty"),
        ("bytes", f"{info.bytes:,}"),
        ("sessions", f"{info.sessions:,}"),
        ("duration", f"{info.duration_s:,.9g} s"),
        ("resolution", resolution),
    ]
    if info.mean_requests_per_s:
        rows.append(("mean rate", _rate(info.mean_requests_per_s, info.mean_bytes_per_s or 0)))
    if info.duration_s >= 1:
        rows.append(("peak second", _rate(info.peak_requests_per_s, info.peak_bytes_per_s)))
    if info.size_percentiles:
        rows.append(
            ("sizes", ", ".join(f"{name} {size:,} B" for name, size in info.size_percentiles.items()))
        )
    rows.append(("hash", info.hash))
    if info.starts_at:
        rows.append(("starts at", info.starts_at))
    rows += _under("begins with", map(_request, info.first_requests))
    rows += [(f"{role} from", field) for role, field in info.fields.items()]
    return rows + _under("assumed", info.assumptions)


def _under(label: str, texts: Iterable[str]) -> list[tuple[str, str]]:
    """Rows that share a label, which only the first shows."""
    return [(label if index == 0 else "", text) for index, text in enumerate(texts)]


def _request(request: Request) -> str:
    what = f"{request.bytes:,} B to {request.direction} at {time_of(request)}"
    return ", ".join([what, f"session {request.session}", *logged_facts(request)])


def time_of(request: Request) -> str:
    seconds = f"{request.time_s:,.9f}".rstrip("0").rstrip(".")
    return f"{seconds} s"


def logged_facts(request: Request) -> list[str]:
    """What a request's optional columns say."""
    facts = []
    if request.opened:
        facts.append("opens a connection")
    if request.resumed:
        facts.append("resumed")
    if request.response_us is not None:
        facts.append(f"took {format_time(request.response_us * MICROSECOND)}")
    return facts


def _rate(requests_per_s: float, bytes_per_s: float) -> str:
    return f"{requests_per_s:,.6g} requests/s, {bytes_per_s / 2**20:,.4g} MiB/s"
