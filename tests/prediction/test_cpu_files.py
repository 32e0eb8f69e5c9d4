"""The same CPU use in every form: half a core for 10 s, a whole one for 10 s, and then a quarter."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cmsim import InputError
from cmsim.prediction.cpu_files import read_cpu
from cmsim.prediction.cpu_use import CpuUse, added_up
from cmsim.prediction.requests import CpuOptions
from prediction.made_servers import START

EXPECTED = [(0, 10, 5), (10, 20, 10), (20, 30, 2.5)]
SADF = "# hostname;interval;timestamp;CPU;%user;%nice;%system;%iowait;%steal;%idle\n"
SADF_ALL = "# hostname;interval;timestamp;CPU;%usr;%nice;%sys;%iowait;%steal;%irq;%soft;%guest;%gnice;%idle\n"
RESTART = "web;-1;2026-06-01 11:00:00 UTC;LINUX-RESTART\t(2 CPU)\n"
QUEUES = "# hostname;interval;timestamp;runq-sz;plist-sz;ldavg-1\nweb;10;2026-06-01 12:00:10 UTC;3;161;2.07\n"


def table(header, values, row="{time},{value}"):
    rows = (
        row.format(time=START + 10 * place, clock=f"12:00:{10 * place:02}", value=value)
        for place, value in enumerate(values)
    )
    return "\n".join([header, *rows]) + "\n"


def sadf_rows(cpu, percents, time="2026-06-01 12:00:{} UTC", cells="{};0.00;2.00;7.00;3.00;0"):
    """Of each percentage, 2 are the system's. Waiting for the disk and stolen time come on top."""
    rows = enumerate(percents, 1)
    return "".join(f"web;10;{time.format(10 * place)};{cpu};{cells.format(it - 2)}\n" for place, it in rows)


def prometheus(*series, step=10):
    result = [
        {"metric": labels, "values": [[START + step * place, str(it)] for place, it in enumerate(values)]}
        for labels, values in series
    ]
    return json.dumps({"status": "success", "data": {"resultType": "matrix", "result": result}})


def node(cpu, mode, values):
    return {"__name__": "node_cpu_seconds_total", "cpu": cpu, "mode": mode}, values


def intervals(text, **options):
    use = read_cpu(text, "cpu", CpuOptions(**options)).use
    return np.column_stack([use.starts - START, use.ends - START, use.used])


TOTALS = [100, 105, 115, 117.5]
CORES = [9, 0.5, 1, 0.25]  # the first covers no known time
COUNTER = {"__name__": "process_cpu_seconds_total"}
PLAIN = table("time,cpu_seconds", TOTALS)
FORMS = {
    "plain": (PLAIN, {}),
    "from Windows": ("\ufeffsep=,\r\n" + PLAIN.replace("\n", "\r\n") + ",\r\n", {}),
    "newest first": ("time,cpu_seconds\n" + "\n".join(PLAIN.splitlines()[:0:-1]), {}),
    "twice over": (PLAIN + PLAIN, {}),
    "a missing value": (PLAIN + f"{START + 15},\n", {}),
    "decimal commas": (table("Time;CPU seconds", [100, 105, 115, "117,5"], "{time};{value}"), {}),
    "blanks": (table("CPU time today\n# time cpu_seconds", TOTALS, "{time}  {value}"), {}),
    "cgroup": (table("time,usage_usec", [int(it * 1e6) for it in TOTALS], "{time}000,{value}"), {}),
    "dates": (table("time,cpu_seconds", TOTALS, "2026-06-01T{clock}Z,{value}"), {}),
    "a zone": (table("time,cpu_seconds", TOTALS, "2026-06-01 {clock}+00:00,{value}"), {}),
    "day and clock": (table("Date,Time,cpu_seconds", TOTALS, "2026/06/01,{clock},{value}"), {}),
    "cores": (table("time,cpu_cores", CORES), {}),
    "percent": (table("time,%CPU", ["1%", "12.5%", "25%", "6.25%"]), {"cpu_count": 4}),
    "seconds each": (table("time,cpu", [1, 5, 10, 2.5]), {"cpu_unit": "seconds"}),
    "Grafana": (table('"Time","nginx"', CORES, "{time}000,{value}"), {"cpu_unit": "cores"}),
    "two workers": (
        table("time,pid,cpu_seconds", [0, 1, 9, 9.5], "{time},7,{value}")
        + table("", [50, 54, 56, 58], "{time},8,{value}"),
        {},
    ),
    "sadf": (SADF + sadf_rows(-1, [25, 50, 12.5]), {"cpu_count": 2}),
    "sadf after a restart": (RESTART + SADF + sadf_rows(-1, [25, 50, 12.5]) + QUEUES, {}),
    "sadf -P ALL": (
        SADF + sadf_rows(-1, [25, 50, 12.5]) + sadf_rows(0, [40, 50, 20]) + sadf_rows(1, [10, 50, 5]),
        {},
    ),
    "sadf -P 1": (RESTART + SADF + sadf_rows(1, [50, 100, 25]), {}),
    "sadf -u ALL": (SADF_ALL + sadf_rows(3, [50, 100, 25], cells="{};0;1;7;3;0.5;0.5;0;0;0"), {}),
    "sadf -U": (SADF + sadf_rows(0, [50, 100, 25], time=f"{START // 100}{{}}"), {}),
    "sadf -T": (SADF + sadf_rows(0, [50, 100, 25], time="2026-06-01 14:00:{} CEST"), {"cpu_offset": "-2h"}),
    "a counter": (prometheus((COUNTER, TOTALS)), {}),
    "a counter between scrapes": (prometheus((COUNTER, np.repeat(TOTALS, 2)), step=5), {}),
    "a rate": (prometheus(({"job": "nginx"}, [1, *CORES[1:]])), {}),
    "the node exporter": (
        prometheus(
            node("0", "user", [0, 1, 9, 9.5]),
            node("1", "system", [50, 54, 56, 58]),
            node("0", "idle", [0, 9, 11, 20.5]),
        ),
        {},
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_use(form):
    text, options = FORMS[form]
    np.testing.assert_allclose(intervals(text, **options), EXPECTED, atol=0.002)


def test_a_restart_costs_only_its_own_interval():
    text = table("time,cpu_seconds", [100, 105, 1, 3.5])
    np.testing.assert_allclose(intervals(text), [EXPECTED[0], EXPECTED[2]])
    assert "falls at 1 of its samples" in read_cpu(text, "cpu", CpuOptions()).warnings[0]


def test_a_mean_is_not_stretched_over_a_missing_one():
    text = table("time,cpu_cores", [9, 0.5, "null", 0.25])
    np.testing.assert_allclose(intervals(text), [EXPECTED[0], EXPECTED[2]])


def test_a_restart_of_one_worker_leaves_the_sum_unknown():
    text = prometheus((COUNTER | {"pod": "a"}, [0, 1, 0.5, 1]), (COUNTER | {"pod": "b"}, [50, 54, 56, 58]))
    np.testing.assert_allclose(intervals(text), [EXPECTED[0], EXPECTED[2]])
    assert "differ in pod, are added up" in read_cpu(text, "cpu", CpuOptions()).warnings[0]


def test_a_sum_without_a_name_is_known_as_a_counter_by_its_rise():
    assert intervals(prometheus(({}, range(0, 70, 7))))[:, 2].tolist() == [7] * 9


def test_an_idle_core_does_not_cut_the_sum_short():
    text = prometheus(node("0", "user", TOTALS), node("0", "nice", [3, 3, 3, 3]))
    np.testing.assert_allclose(intervals(text), EXPECTED)


def test_times_without_a_zone_get_a_warning():
    text = SADF + sadf_rows(0, [50, 100, 25], time="2026-06-01 14:00:{}")
    assert "name no zone, and are taken as UTC" in read_cpu(text, "cpu", CpuOptions()).warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "give a CSV with the header `time,cpu_seconds`"),
        (table("time,cpu_seconds", [1]), "at least two samples"),
        (table("time,cpu", TOTALS), "'cpu' does not say what its values are"),
        (table("time,cpu_percent", TOTALS), "--cpu-count"),
        (table("time,cpu_seconds", [5, 3, 6, 2, 7, 1]), "fall 3 times in 5 steps"),
        (table("time,cpu_seconds", [1, "many"]), "line 3: 'many' is not a number"),
        (table("time,cpu_seconds", [1, "2,5"]), "line 3: it has more cells"),
        (table("time,cpu_seconds", [0, 5e9]), "500,000,000 cores in use"),
        (PLAIN + f"{START},99\n", "two values for one time"),
        ("time,cpu_seconds\n03/04/2026 10:00,1\n", "line 2: '03/04/2026 10:00' is not Unix time"),
        (SADF + sadf_rows(-1, [25]), "does not say how many CPUs"),
        (SADF + sadf_rows(0, [25], time="2026-06-01 14:00:{} CEST"), "its time is in CEST"),
        (SADF + sadf_rows(0, [25]) + sadf_rows(0, [30]), "change of the clocks"),
        (SADF + sadf_rows("-1.0", [25]), "line 2: '-1.0' is not a CPU's number"),
        ((SADF + sadf_rows(0, [25, 50])).replace(";", ","), "sysstat's columns"),
        (QUEUES, "no rows of CPU use"),
        ('{"status": "error", "error": "parse error"}', "the query failed: 'parse error'"),
        ('{"data": {"resultType": "vector", "result": []}}', "range query"),
        (prometheus(), "matched no series"),
        (prometheus(({}, [35, 20, 50, 40])), "does not say what its values are"),
        (prometheus(node("0", "idle", TOTALS)), "time without work"),
        (prometheus((COUNTER | {"job": "a"}, TOTALS), (COUNTER | {"job": "b"}, TOTALS)), "differ in job"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(text, message):
    with pytest.raises(InputError, match=f"^cpu: .*{message}"):
        intervals(text)


@st.composite
def series(draw):
    edges = np.array(sorted(draw(st.sets(st.integers(0, 100), min_size=2, max_size=20))), float)
    used = draw(st.lists(st.floats(0, 10), min_size=len(edges) - 1, max_size=len(edges) - 1))
    return CpuUse(edges[:-1], edges[1:], np.array(used))


@given(st.lists(series(), min_size=1, max_size=4), st.floats(0.5, 200))
def test_adding_and_joining_keep_the_total(parts, length):
    joined = added_up(parts).joined(length)
    assert joined.used.sum() == pytest.approx(sum(part.used.sum() for part in parts))
    assert np.all(joined.starts[1:] >= joined.ends[:-1])
