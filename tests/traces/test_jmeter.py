import gzip
import random

import pytest

from cmsim_traces.errors import InputError
from cmsim_traces.loading import load_trace
from traces.samples import JMETER_HEAD, START, requests
from traces.test_every_format import SAVED

MS = 10**9
TRANSACTION = '"Number of samples in transaction : 2, number of failing samples : 0"'


def row(
    at, elapsed, size, *, thread=1, label="home", code=200, message="OK", url="https://a.example/", connect=0
):
    cells = (
        START * 1000 + at,
        elapsed,
        label,
        code,
        message,
        f"Users 1-{thread}",
        "true",
        size,
        url,
        connect,
    )
    return ",".join(map(str, cells)) + "\n"


def results(*rows):
    return JMETER_HEAD + "".join(rows)


def test_a_thread_is_a_session_and_connecting_opens(read):
    rows = [
        row(5, 20, 200, thread=2, connect=9),
        row(0, 40, 100, connect=12),
        row(50, 7, 300),
        row(90, 30, 400, connect=8),
    ]
    trace = read(results(*rows))
    assert requests(trace) == [
        (0, 0, 100, 0),
        (5 * MS, 1, 200, 0),
        (50 * MS, 0, 300, 0),
        (90 * MS, 0, 400, 0),
    ]
    assert trace.response_us.tolist() == [40_000, 20_000, 7000, 30_000]
    assert trace.opened.tolist() == [1, 1, 0, 1]
    assert trace.fields == {"time": "timeStamp", "size": "bytes", "session": "threadName"}


def test_without_connect_times_nothing_is_said_of_openings(read):
    assert read(results(row(0, 5, 100))).opened is None


def test_stamps_at_the_end_are_told_by_their_overlaps(read):
    starts_and_lengths = [(0, 10), (10, 500), (510, 20), (530, 300), (830, 5)]
    by_start = read(results(*(row(at, length, 100) for at, length in starts_and_lengths)))
    by_end = read(results(*(row(at + length, length, 100) for at, length in starts_and_lengths)))
    assert requests(by_end) == requests(by_start) == [(at * MS, 0, 100, 0) for at, _ in starts_and_lengths]
    assert by_end.fields["time"] == "timeStamp less elapsed"


def test_dates_are_read(read):
    dated = results(row(0, 5, 100), row(1250, 5, 100))
    dated = dated.replace(f"{START}000", "2023/11/14 22:13:20.000").replace(
        f"{START + 1}250", "2023/11/14 22:13:21.250"
    )
    assert read(dated).info.duration_s == 1.25


def test_results_that_a_script_rewrote_are_the_same(read):
    rewritten = (
        f"Time Stamp;Elapsed;Thread Name;Bytes\n{START};5.0;a b;100\n{START + 1},25;7,5;a\u00a0b;200\n"
    )
    assert requests(read(rewritten)) == [(0, 0, 100, 0), (1250 * MS, 0, 200, 0)]
    assert read(rewritten).response_us.tolist() == [5000, 7500]


def test_transactions_and_parents_are_not_counted_beside_their_parts(read):
    rows = [
        row(0, 30, 700, label="page"),
        row(0, 10, 300, label="page-0"),
        row(10, 20, 400, label="page-1"),
        row(30, 10, 50, label="pay"),
        row(0, 40, 750, label="checkout", message=TRANSACTION, url="null"),
    ]
    trace = read(results(*rows))
    assert (trace.size.tolist(), trace.warnings) == ([300, 400, 50], ())


def test_a_transaction_without_its_samples_warns(read):
    trace = read(results(row(0, 40, 750, message=TRANSACTION, url="null")))
    assert (trace.size.tolist(), "samples were not saved" in trace.warnings[0]) == ([750], True)


def test_a_failure_to_connect_is_empty_and_a_script_is_no_request(read):
    failure = row(10, 3, 2546, code="Non HTTP response code: java.net.ConnectException")
    trace = read(results(row(0, 5, 100), failure, row(20, 1, 900, label="Debug Sampler", url="null")))
    assert trace.size.tolist() == [100, 0]
    assert "1 sample(s) without a URL" in trace.warnings[0]


def test_a_message_may_span_lines(read):
    assert read(results(row(0, 5, 100, message='"a,b,c,d,e,f,g,h,i,j\nk"'), row(9, 5, 200))).info.bytes == 300


def test_two_runs_have_their_own_threads(tmp_path):
    for name in "ab":
        (tmp_path / name).write_text(results(row(0, 5, 100)))
    assert load_trace(tmp_path / "*").info.sessions == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (results(row(0, 5, 100)).replace(f"{START}000", "1.7E+12"), "a spreadsheet has rounded the time"),
        ("timeStamp,elapsed,threadName\n1700000000000,5,a\n", "saveservice.bytes=true"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>\n<testResults>\n</testResults>', "DOCTYPE"),
        ('<testResults>\n<httpSample t="1" <', "line 2: the XML is damaged"),
        (
            f'<testResults>\n<httpSample t="1" ts="{START}000" by="x"/>\n</testResults>',
            "line 2: the bytes column",
        ),
    ],
)
def test_unusable_results_name_the_cause(refusal, content, cause):
    assert cause in refusal(content)


XML = f"""<?xml version="1.0" encoding="UTF-8"?>
<testResults version="1.2">
<httpSample t="30" ts="{START}000" lb="page" rc="200" tn="Users 1-1" by="700">
  <httpSample t="10" ts="{START}000" lb="page-0" rc="302" tn="Users 1-1" by="300"/>
  <httpSample t="20" ts="{START}010" lb="page-1" rc="200" tn="" by="400">
    <responseData class="java.lang.String">&#x1;&#x1f;</responseData>
  </httpSample>
</httpSample>
<sample t="1" ts="{START}030" lb="Debug Sampler" rc="200" tn="Users 1-1" by="900"/>
<httpSample t="10" ts="{START}500" lb="pay" rc="200" tn="Users 1-2" by="50"/>
</testResults>
"""
IN_XML = [(0, 0, 300, False), (10 * MS, 0, 400, False), (500 * MS, 1, 50, False)]


@pytest.mark.parametrize(
    "way", [it for it in SAVED if it not in ("comments", "title", "upper case", "lower case")]
)
def test_xml_gives_its_innermost_samples(read, way):
    assert requests(read(SAVED[way](XML))) == IN_XML


def test_xml_of_a_test_that_is_still_running_warns(read):
    trace = read(gzip.compress(XML.removesuffix("</testResults>\n").encode()))
    assert (requests(trace), "still running" in trace.warnings[0]) == (IN_XML, True)


def test_mangled_xml_gives_a_trace_or_one_line(read):
    chance = random.Random(1)
    for _ in range(40):
        at = chance.randrange(len(XML))
        scrap = chance.choice(["", "<", '"', "&", "-", "9" * 19, "\n", "\0"])
        try:
            assert read(XML[:at] + scrap + XML[at + 1 :], skip_bad_lines=True).info.requests <= 4
        except InputError as error:
            assert len(str(error).splitlines()) == 1
