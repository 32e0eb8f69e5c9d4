import pytest
from playwright.sync_api import expect, sync_playwright

import cmsim
from servers import serving

TOKEN = "dashboard-test-token"
PATIENCE_MS = 120_000


@pytest.fixture(scope="package")
def browser(need):
    chromium = need("chromium", "chromium-browser")
    expect.set_options(timeout=PATIENCE_MS)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.fixture(scope="package")
def client(browser, tmp_path_factory):
    with (
        serving(tmp_path_factory.mktemp("home"), workers=1, token=TOKEN) as (_, url),
        cmsim.Client(url, TOKEN) as client,
    ):
        yield client


@pytest.fixture
def token():
    return TOKEN


@pytest.fixture
def page(browser, client):
    """A logged-in page. Its test fails on a console error, or on a request to anywhere but the server."""
    context = browser.new_context(base_url=client.url, viewport={"width": 1440, "height": 900})
    context.set_default_timeout(PATIENCE_MS)
    context.request.post("/login", form={"token": TOKEN}, max_redirects=0)
    page = context.new_page()
    page.faults = faults = []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))

    def refuse(route):
        faults.append(f"request to {route.request.url}")
        route.abort()

    context.route(lambda url: not url.startswith((client.url, "blob:", "data:")), refuse)
    yield page
    context.close()
    for status in ("queued", "running"):  # what a failed test leaves would hold up the next ones
        for job in client.jobs(status=status).jobs:
            client.cancel_job(job.id)
    assert not faults
