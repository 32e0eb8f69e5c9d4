"""A trace's figures in words."""

from cmsim_traces.trace import TraceInfo
from cmsim_traces.units import SECOND, format_time


def summary_of(info: TraceInfo) -> list[tuple[str, str]]:
    def rate(requests: float, size: float) -> str:
        return f"{requests:,.6g} requests/s, {size / 2**20:,.4g} MiB/s"

    rows = {
        "trace": info.label,
        "format": info.format,
        "kind": info.kind,
        "requests": f"{info.requests:,}, of which {info.empty_requests:,} are empty",
        "bytes": f"{info.bytes:,}",
        "sessions": f"{info.sessions:,}",
        "duration": f"{info.duration_s:,.9g} s",
        "resolution": format_time(round(info.resolution_s * SECOND))
        + "; a study spreads each second's requests" * info.coarse,
        "mean rate": rate(info.mean_requests_per_s, info.mean_bytes_per_s or 0)
        if info.mean_requests_per_s
        else "",
        "peak second": rate(info.peak_requests_per_s, info.peak_bytes_per_s) if info.duration_s >= 1 else "",
        "sizes": ", ".join(f"{name} {size:,} B" for name, size in info.size_percentiles.items()),
        "hash": info.hash,
    }
    assumed = [("" if at else "assumed", text) for at, text in enumerate(info.assumptions)]
    return [(name, text) for name, text in rows.items() if text] + assumed
