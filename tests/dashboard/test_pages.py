"""The dashboard in a real browser, against a real server."""

import csv
import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from cmsim.reproduction.rows import SOURCES
from dashboard.support import download, plots
from made_traces import SPEED_OUTPUT, wc98_trace

HOSTILE = '<img src=x onerror="alert(1)"><b>web</b>'


def finished(client, **settings):
    job = client.submit(
        {"trace": "disk-array", "ciphers": ["aes"], "arrivals": {"duration": "1s"}} | settings
    )
    assert client.wait(job.id, timeout=300).status == "succeeded"
    return job.id


def test_the_first_start_offers_the_thesis_study_which_can_be_cancelled(page, client):
    assert not client.studies().total, "this test needs the server before any other has used it"
    page.goto("/")
    page.get_by_role("button", name="Run the thesis's study").click()
    expect(page.get_by_role("heading", name="Thesis Figure 19: web")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("Resume runs the rest")).to_be_visible()
    web, disk = client.studies().studies
    assert (web.status, web.trace, web.points_total) == ("cancelled", "wc98-peak (synthetic)", 56)
    client.cancel(disk.id)


def test_from_a_trace_file_to_an_answer(page, client, tmp_path):
    page.goto("/ui/new?costs=published")  # at which one Alpha is overloaded
    page.locator("input[type=file]").first.set_input_files(
        wc98_trace(tmp_path / "<i>day.wc98", requests=6000)
    )
    expect(page.get_by_label("Trace", exact=True).first).to_have_value("<i>day.wc98: 6,000 requests")
    page.get_by_label("Name", exact=True).fill(HOSTILE)
    page.get_by_label("Numbers of processors").fill("4-1")
    expect(page.get_by_text("is not a count from 1")).to_be_visible()
    expect(page.locator("#new-start")).to_be_disabled()
    page.get_by_label("Numbers of processors").fill("1-4")
    expect(page.get_by_role("heading", name="20 points")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="20 points")).to_be_visible()
    shown = yaml.safe_load(page.locator("#new-equivalents pre").first.inner_text())
    assert (shown["name"], client.estimate(shown).points) == (HOSTILE, 20)

    page.locator("#new-start").click()
    expect(page.get_by_role("heading", name=HOSTILE)).to_be_visible()
    id = page.url.rsplit("/", 1)[1]
    client.wait(id, timeout=300)
    result = client.result(id)
    for answer in result.answers:
        expect(page.locator("#study-answers")).to_contain_text(answer.reason)
    expect(page.locator("#study-status")).to_be_empty()
    assert not page.locator("main img, main b, main i").count()

    page.get_by_text("p99", exact=True).click()
    expect(page).to_have_url(re.compile("statistic=p99"))
    page.reload()
    panels = plots(page, "#study-charts", 2)
    assert panels[0]["layout"]["yaxis"]["title"]["text"] == "p99 packet delay (\u00b5s)"
    traces = [trace for panel in panels for trace in panel["data"]]
    drawn = {
        id: y for it in traces if "yaxis" not in it for id, y in zip(it["customdata"], it["y"], strict=True)
    }
    assert drawn == {it.id: None if it.overloaded else it.unit_delay_us.p99 for it in result.points}
    marked = {id for it in traces if "yaxis" in it for id in it["customdata"]}
    assert marked
    assert marked == {it.id for it in result.points if it.overloaded}
    plots(page, "#study-insight", 8)  # for each cipher: stages, handshakes, area and power

    assert b"p99 packet delay" in download(page, page.get_by_role("button", name="SVG").first)
    assert download(page, page.get_by_role("button", name="PNG").first).startswith(b"\x89PNG")
    page.get_by_role("button", name="Download", exact=True).click()
    rows = csv.DictReader(download(page, page.get_by_text("Points as CSV")).decode().splitlines())
    assert [row["id"] for row in rows] == [point.id for point in result.points]
    assert json.loads(download(page, page.get_by_text("Result as JSON")))["study"]["name"] == HOSTILE
    assert yaml.safe_load(download(page, page.get_by_text("Study as YAML")))["processors"] == [1, 2, 3, 4]

    page.get_by_role("link", name="Open").nth(1).click()
    point = result.points[1]
    expect(page.get_by_role("heading", name="2 x cm-4wc with 3des")).to_be_visible()
    utilization = plots(page, "#point-charts", 7)[4]["data"][0]["y"]
    assert sum(utilization) / 2 == pytest.approx(100 * point.utilization)
    page.get_by_label("Start the window at").fill("2s")
    page.keyboard.press("Enter")
    expect(page.locator("#point-timeline")).to_contain_text("time after 2 s")
    page.reload()
    expect(page.locator("#point-timeline")).to_contain_text("time after 2 s")


def test_clone_edit_and_compare(page, client):
    own = {"name": "fast", "base": "cm-4wc", "clock": "1GHz"}
    first = finished(client, name="base", seed=21, processors="1-3", elements=["cm-4wc", own])
    page.goto(f"/ui/studies/{first}")
    page.get_by_role("button", name="Clone and edit").click()
    page.get_by_label("Speed-up").fill("2")
    expect(page.locator("#new-equivalents")).to_contain_text("speedup")
    page.locator("#new-start").click()
    page.wait_for_url(re.compile(r"/studies/\w+$"))
    second = page.url.rsplit("/", 1)[1]
    client.wait(second, timeout=300)

    page.goto(f"/ui/compare?ids={first},{second}")
    (panel,) = plots(page, "#compare-body", 1)
    assert "synthetic" in panel["layout"]["title"]["text"]
    points = client.points(first) + client.points(second)
    assert [y for line in panel["data"] for y in line["y"]] == [it.unit_delay_us.mean for it in points]
    assert panel["data"][0]["line"]["color"] == panel["data"][2]["line"]["color"]
    expect(page.locator("tbody tr")).to_have_text(["Speed-up12"])


def test_search_survives_a_reload(page, client):
    finished(client, name="a needle", seed=22, processors=1)
    finished(client, name="some hay", seed=23, processors=1)
    page.goto("/ui/")
    page.get_by_label("Search").fill("NEEDLE")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.reload()
    expect(page.locator("tbody tr")).to_have_text([re.compile("a needle.*succeeded1/1")])


def test_traces_page_shows_refusals_warnings_and_shape(page, tmp_path):
    (tmp_path / "bad.csv").write_text("time,session,bytes\n0.1,a,100\n0.2,a,n/a\n0.3,b,300\n")
    page.goto("/ui/traces")
    page.locator("input[type=file]").first.set_input_files(tmp_path / "bad.csv")
    expect(page.locator("#upload-status")).to_contain_text("line 3: the bytes column")
    assert "422" in page.faults.pop()  # the browser logs every refused request
    page.get_by_text("How to read it", exact=True).click()
    page.get_by_label("A bad line").select_option("true")
    page.locator("input[type=file]").first.set_input_files(tmp_path / "bad.csv")
    expect(page.get_by_text("skipped 1 bad line")).to_be_visible()
    assert plots(page, "main", 4)[2]["data"][0]["y"] == [1, 0, 1]  # 100 and 300 bytes, by octave
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_role("heading", name="Your traces")).to_be_visible()
    expect(page.get_by_role("link", name="bad.csv")).to_have_count(0)


def test_an_upload_is_read_with_the_options_that_were_typed(page, client, tmp_path):
    (tmp_path / "window.csv").write_text("time,session,bytes\n0,a,100\n5,a,200\n6,b,400\n20,b,800\n")
    page.goto("/ui/traces")
    page.get_by_text("How to read it", exact=True).click()
    page.get_by_label("Read from").fill("4s")
    page.get_by_label("Read for").fill("10s")
    page.locator("input[type=file]").first.set_input_files(tmp_path / "window.csv")
    expect(page.get_by_role("heading", name="window.csv")).to_be_visible()
    assert client.trace("window.csv").bytes == 200 + 400


def test_an_upload_shows_its_first_requests_and_their_fields(page, tmp_path):
    (tmp_path / "first.csv").write_text("ts,client,<size>,opened\n7.5,a,4321,1\n9,b,300,0\n")
    for view in ("new", "traces"):
        page.goto(f"/ui/{view}")
        page.locator(".upload input[type=file]").first.set_input_files(tmp_path / "first.csv")
        expect(page.locator(".first-requests .field")).to_have_text(["from ts", "from <size>", "from client"])
        first_row = page.locator(".first-requests tbody tr").first.locator("td")
        expect(first_row).to_have_text(["0 s", "4,321 B", "0", "encrypt", "opens a connection"])


def test_papers_page_shows_the_reproduce_table(page, client):
    page.goto("/ui/papers?duration=1s")
    page.get_by_role("button", name="Run the experiments").click()
    expect(page.get_by_role("columnheader", name="Verdict").first).to_be_visible()
    claims = [row.claim for row in client.reproduction(duration="1s").rows]
    expect(page.locator("tbody td:first-child")).to_have_text([*SOURCES, "all", *claims])


def test_a_thousand_points_stay_usable(page, client):
    elements = ["cm-4wc", "cm-3wc", "cm-2wc", "alpha-21264"]
    id = finished(client, seed=24, processors="1-250", elements=elements, arrivals={"duration": "10ms"})
    page.goto(f"/ui/studies/{id}")
    assert sum(len(line["x"]) for line in plots(page, "#study-charts", 1)[0]["data"]) == 1000
    expect(page.get_by_role("link", name="Open").first).to_be_visible()
    assert page.get_by_role("link", name="Open").count() < 100
    page.get_by_text("Whole request").click()
    expect(page.locator("#study-charts")).to_contain_text("mean request delay")


def test_no_page_grows_with_the_trace(page, client, tmp_path):
    def payloads(seconds):
        trace = client.upload_trace(
            wc98_trace(tmp_path / f"{seconds}s", requests=100 * seconds, seconds=seconds)
        )
        id = finished(client, trace=trace.id, processors=2, arrivals={})
        views = {
            f"traces/{trace.id}": 4,
            f"studies/{id}": 5,
            f"studies/{id}/points/{client.points(id)[0].id}": 8,
        }
        for view, charts in views.items():
            responses.clear()
            page.goto(f"/ui/{view}")
            plots(page, "main", charts)
            yield max(len(response.body()) for response in responses)

    responses = []
    page.on("response", lambda response: "_dash-update" in response.url and responses.append(response))
    for short, long in zip(list(payloads(200)), list(payloads(4000)), strict=True):
        assert long < 1.25 * short


def test_a_wrong_address_says_what_to_do(page):
    page.goto("/ui/studies/nothing")
    expect(page.get_by_text("there is no study 'nothing'")).to_be_visible()
    expect(page.get_by_role("button", name="Go to the studies")).to_be_visible()


def test_from_the_table_of_kernels_to_a_pipeline(page):
    page.goto("/ui/kernels")
    rates, *_ = plots(page, "main", 3)
    assert [it["text"] for it in rates["layout"]["annotations"]] == ["T-3", "HDTV", "OC-3", "OC-12"]
    page.get_by_role("link", name="rc6").first.click()
    expect(page.locator(".schedule .critical").filter(has_text="mul").first).to_be_visible()
    page.get_by_role("button", name="2", exact=True).click()
    expect(page).to_have_url(re.compile("page=2"))
    page.reload()
    assert plots(page, "#kernel-pipeline", 1)[0]["data"][0]["x"][0] == 33


def test_from_openssl_speed_to_the_fewest_processors(page, client):
    page.goto("/ui/new?trace=disk-array&arrivals.duration=1s")
    page.get_by_role("button", name="Add your own design").click()
    page.get_by_label("Its costs").fill(SPEED_OUTPUT)
    page.get_by_role("button", name="Add this design").click()
    expect(page.locator("#design-status")).to_contain_text("400 ns + 0.25 ns/B")
    expect(page.locator("#new-summary")).to_contain_text("the profile is disk-xts")
    page.get_by_label("Add a spare").check()
    page.get_by_role("button", name="Find the fewest processors").click()
    expect(page.locator("#sizing-body")).to_contain_text("one more is the spare")
    (answer,) = client.sizing(page.url.rsplit("/", 1)[1]).sizing.answers
    assert (answer.element, answer.processors) == ("my-design", 2)
