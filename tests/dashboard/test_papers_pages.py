"""The analyses, and the five papers' designs."""

import csv

from playwright.sync_api import expect

import cmsim
from dashboard.support import download, plots


def test_an_analysis_with_a_core_of_ones_own(page):
    page.goto("/ui/analyses")
    page.get_by_role("button", name="The six bottlenecks").click()
    assert len(plots(page, "#analysis-body", 1)[0]["data"][0]["x"]) == 8
    page.get_by_label("Ciphers").fill("rc4")
    page.get_by_label("Core").fill("{windw: 8}")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_text("unknown setting")).to_be_visible()
    page.get_by_label("Core").fill("{window: 8}")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_text("with window changed")).to_be_visible()
    page.reload()
    expected = cmsim.analyze("bottlenecks", ciphers=["rc4"], core={"window": 8}).charts[0].series
    assert {it["name"]: it["y"] for it in plots(page, "#analysis-body", 1)[0]["data"]} == expected
    rows = csv.DictReader(
        download(page, page.get_by_role("button", name="Download CSV")).decode().splitlines()
    )
    assert {row["series"]: [float(row["value"])] for row in rows} == expected


def test_five_papers_on_one_trace(page, client):
    page.goto("/ui/five-papers")
    expect(page.get_by_role("row", name="ptlu-64")).to_contain_text("1,000 MHz (assumed)")
    page.get_by_label("Common clock").fill("fast")
    page.get_by_role("button", name="Compare them").click()
    expect(page.get_by_text("clock: ")).to_be_visible()
    page.get_by_label("Common clock").fill("500MHz")
    page.get_by_role("button", name="Compare them").click()
    expect(page.get_by_role("heading", name="Five papers, at 500MHz")).to_be_visible()
    client.wait(page.url.rsplit("/", 1)[1], timeout=600)
    expect(page.get_by_text("Common clock: 500MHz").first).to_be_visible()
    expect(page.locator("#study-answers")).to_contain_text("x arc-desrnd2 keep")


def test_a_cores_kernel(page):
    page.goto("/ui/kernels/ptlu-64/aes-128")
    expect(page.locator("pre")).to_contain_text("ptrd.x2")
