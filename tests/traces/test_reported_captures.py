"""The captures, tables and block traces in data/reported, which release 1 refused or misread."""

from pathlib import Path

import pytest

from cmsim_traces.loading import load_trace

REPORTED = Path(__file__).parents[1] / "data/reported"
THREE_REQUESTS = {"requests": 3, "bytes": 6000, "sessions": 2, "duration_s": 4.0}
# By a pattern of files: their totals, and a word of the warning that they must give.
CASES = {
    "logs/epoch-ms.csv": (THREE_REQUESTS, None),
    "logs/jmeter.jtl": (THREE_REQUESTS, None),
    "logs/wireshark.csv": (THREE_REQUESTS, None),
    "logs/thousands.csv": (THREE_REQUESTS | {"bytes": 13_800}, None),
    "captures/esp.pcap": (THREE_REQUESTS, None),
    "captures/any.pcap": ({"requests": 10, "bytes": 10_000}, "interface"),
    "captures/tcpfrag.pcap": ({"bytes": 3000}, None),
    "captures/otherlink.pcapng": ({"requests": 2, "bytes": 200}, "link type"),
    "block/dm.blkparse": ({"requests": 5, "bytes": 20_480, "sessions": 2}, None),
    "block/requeue.blkparse": ({"requests": 1, "bytes": 4096}, None),
    "block/day?.srt": ({"requests": 4, "bytes": 24_576, "duration_s": 89_999.0}, None),
}


@pytest.mark.parametrize("files", CASES)
def test_it_has_the_right_totals(files):
    totals, warning = CASES[files]
    info = load_trace(REPORTED / files).info
    assert info.model_dump(include=set(totals)) == totals
    if warning:
        assert warning in " ".join(info.warnings)
    else:
        assert not info.warnings
