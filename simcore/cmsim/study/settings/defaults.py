"""The figures that stand in for settings which a study leaves open."""

from cmsim_traces.trace import Kind

UNIT_BYTES: dict[Kind, str] = {"network": "1500B", "disk": "512B"}
GOALS: dict[Kind, str] = {"network": "unit_delay.mean <= 1ms", "disk": "unit_delay.mean <= 800us"}
RESUMED_DIVISOR = 10  # a resumed handshake is assumed to take a full one's time over this
