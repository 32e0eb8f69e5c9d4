"""A trace's figures in words."""

from cmsim_traces.trace import TraceInfo
from cmsim_traces.units import SECOND, format_time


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
    for index, assumption in enumerate(info.assumptions):
        rows.append(("assumed" if index == 0 else "", assumption))
    return rows


def _rate(requests_per_s: float, bytes_per_s: float) -> str:
    return f"{requests_per_s:,.6g} requests/s, {bytes_per_s / 2**20:,.4g} MiB/s"
