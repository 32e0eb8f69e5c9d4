"""Pages outlive an outage, and an expired login leads to the login page."""

import re

import pytest
from playwright.sync_api import expect

from dashboard.support import finished, started_job

CALLBACKS = re.compile("/_dash-update-component")


@pytest.fixture
def page(page):
    yield page
    # The browser logs every request that fails, and here they are meant to.
    page.faults[:] = [fault for fault in page.faults if not re.search("Failed to load|Loading chunk", fault)]


def waiting_page(client, kind):
    """The address of a job that runs until it is cancelled, and its id."""
    study = {"trace": "wc98-peak", "ciphers": ["3des"], "processors": 2, "engine": "simpy"}
    if kind == "analysis":
        return "analyses/dcache?bytes=512KiB", client.analyze("dcache", bytes="512KiB").id
    id = client.submit(study).id if kind == "studies" else client.size(study).id
    return f"{kind}/{id}", id


@pytest.mark.parametrize("kind", ["studies", "sizings", "analysis"])
def test_polling_goes_on_after_an_outage(page, client, kind):
    view, id = waiting_page(client, kind)
    page.goto(f"/ui/{view}")
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    if kind == "sizings":  # as a proxy answers during a restart
        page.route(CALLBACKS, lambda route: route.fulfill(status=502, body="Bad Gateway"))
    else:
        page.context.set_offline(True)
    expect(page.get_by_text("Contact with the server is lost")).to_be_visible()
    client.cancel_job(id)
    page.unroute(CALLBACKS)
    page.context.set_offline(False)
    expect(page.locator("#job-status .status")).to_have_text("cancelled")
    expect(page.get_by_text("Contact with the server is lost")).to_be_hidden()


def test_charts_appear_although_their_script_was_lost(page, client):
    page.route(re.compile("async-graph"), lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.goto(f"/ui/studies/{finished(client, seed=31, processors='1-2')}")
    expect(page.locator(".js-plotly-plot .legend").first).to_be_visible()


def test_a_start_whose_answer_is_lost_makes_one_study(page, client):
    def lose_the_answer(route):
        if "editor-start.n_clicks" in route.request.post_data and not lost:
            lost.append(route.fetch())
            route.abort()
        else:
            route.fallback()

    lost = []
    page.goto("/ui/new?trace=disk-array&arrivals.duration=10ms&processors=1&name=only+once")
    page.route(CALLBACKS, lose_the_answer)
    page.locator("#editor-start").click()
    id = started_job(page)
    assert lost
    assert [study.id for study in client.studies(search="only once").studies] == [id]


def test_an_expired_login_leads_back_to_the_page(page, token):
    page.goto("/ui/?search=lost")
    expect(page.get_by_text("No job matches")).to_be_visible()
    page.context.clear_cookies()
    page.wait_for_url(re.compile("/login"))
    page.locator("input[name=token]").fill(token)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Search")).to_have_value("lost")
    page.get_by_role("button", name="Log out").click()
    page.wait_for_url(re.compile("/login"))
