"""The tutorials through the API, as they are printed, and through the dashboard."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from dashboard.support import download, plots
from manual import ROOT, blocks, shell, tutorial


@pytest.fixture
def through_the_api(client, token, monkeypatch, capsys):
    def run(heading, folder):
        monkeypatch.setenv("CMSIM_SERVER", client.url)
        monkeypatch.setenv("CMSIM_TOKEN", token)
        monkeypatch.chdir(folder)
        exec(blocks("tutorials.md", "python", heading)[0], {})
        return capsys.readouterr().out

    return run


def add_design(page, text, kernel=None):
    page.get_by_role("button", name="Add your own design").click()
    page.get_by_label("Its costs").fill(text)
    if kernel:
        page.locator("#design-kernels input").set_input_files(kernel)
        expect(page.locator("#design-files")).to_have_text(kernel.name)
    page.get_by_role("button", name="Add this design").click()
    expect(page.locator("#design-status")).to_contain_text("Added")


def test_the_student(page, client, through_the_api, tmp_path):
    assert "3 x alpha-21264 keep" in through_the_api("A student", tmp_path)
    assert "3des on wc98-peak (synthetic)" in (tmp_path / "web.svg").read_text()
    page.goto(f"/ui/studies/{client.studies().studies[0].id}")
    assert b"hifn-7751 (published)" in download(page, page.get_by_role("button", name="SVG").first)


def test_the_operator(page, through_the_api, tmp_path):
    folder = shutil.copytree(ROOT / "examples/web-server", tmp_path / "web-server")
    shell(blocks("tutorials.md", "sh", "An operator")[0], folder)
    verdict, answer = through_the_api("An operator", folder).splitlines()
    assert verdict == "server predicts this server's CPU use and delay."
    assert answer.startswith("4 3 ")

    page.goto("/ui/new?measure=request_delay.p99&goal=2ms&arrivals.rate=10000/s")
    page.locator("input[type=file]").first.set_input_files(folder / "synthetic-tuesday.log")
    trace = page.get_by_label("Trace", exact=True).first
    expect(trace).to_have_value("synthetic-tuesday.log: 80,577 requests")
    add_design(page, (folder / "server.yaml").read_text())
    expect(page.locator("#new-summary")).to_contain_text("the profile is tls")
    page.get_by_role("button", name="Find the fewest processors").click()
    expect(page.locator("#sizing-body")).to_contain_text("4 x server keep")
    expect(page.locator("#sizing-body")).to_contain_text("3 (load 2.15)")


def test_an_instruction_for_chacha20(page, through_the_api):
    folder = ROOT / "examples/chacha20"
    assert re.search(r"risc-32-xrol 1\.\d+ {'xrol'", through_the_api("An instruction for ChaCha20", folder))

    page.goto("/ui/new?trace=disk-array&arrivals.duration=1s&processors=1-3&ciphers=chacha20-poly1305")
    add_design(page, (folder / "xrol.yaml").read_text())
    expect(page.get_by_role("heading", name="3 points")).to_be_visible()
    page.locator("#new-start").click()
    expect(page.locator("#study-answers")).to_contain_text("x risc-32-xrol keep")


def test_the_architect(page, through_the_api, tmp_path):
    folder, _ = tutorial("An architect", "chacha20", tmp_path)
    assert "x cm-6wc keep" in through_the_api("An architect", folder)

    page.goto("/ui/new?trace=disk-array&arrivals.duration=2s&processors=1-3")
    add_design(page, (folder / "cm-6wc.yaml").read_text(), folder / "chacha20.s")
    expect(page.get_by_role("heading", name="3 points")).to_be_visible()
    page.locator("#new-start").click()
    expect(page.locator("#study-answers")).to_contain_text("x cm-6wc keep")
    _, area, _ = plots(page, "#study-insight", 3)
    assert area["data"][0]["x"] == pytest.approx([2.28, 2 * 2.28, 3 * 2.28])
