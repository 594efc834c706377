"""Drives the page in headless Chromium, against the real server."""

import json
import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness import wait_until
from tests.servers import program

pytestmark = pytest.mark.slow
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
LABELS = ["<b>x</b>", 'it\'s "$HOME", `id` \\ é']
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium-browser") or program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser, server):
    """Opens a tab. Afterwards: no script failed, broke the page's policy, or called another host."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    faults = []
    context.on("weberror", lambda failure: faults.append(failure.error))
    context.on("console", lambda line: re.search("Policy|Trusted", line.text) and faults.append(line.text))
    context.on("request", lambda sent: sent.url.startswith(server.url) or faults.append(sent.url))

    def open_tab():
        page = context.new_page()
        page.cards = []
        page.on(
            "response", lambda reply: reply.status == 201 and page.cards.append(reply.headers["location"])
        )
        assert "default-src 'none'" in page.goto(server.url).headers["content-security-policy"]
        settled(page)
        return page

    yield open_tab
    context.close()
    assert faults == []


def settled(page):
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")


def card_of(page, server):
    settled(page)
    expect(page.locator(".error:visible")).to_have_count(0)
    return server.get(page.cards[-1]).json()


def stored(page, server):
    """Which of the versions that the tab trained still exist."""
    return [path for path in page.cards if server.get(path).status_code == 200]


def upload(page, text):
    page.locator("#file").set_input_files(
        {"name": "<i>.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )


def test_a_dragged_slider_refits_twice_and_leaves_one_version(visit, server):
    page = visit()
    before, boundary = card_of(page, server), page.locator("#boundary").get_attribute("d")
    expect(page.locator(".support")).to_have_count(before["n_support_vectors"])
    page.locator("#cost").evaluate(
        "slider => { for (let at = 0; at <= 40; at++) {"
        "slider.value = -at / 40; slider.dispatchEvent(new Event('input')); } }"
    )
    after = card_of(page, server)
    assert (before["C"], after["C"], len(page.cards)) == (10, 0.1, 3)
    assert page.locator("#boundary").get_attribute("d") not in ("", boundary)
    expect(page.locator(".support")).to_have_count(after["n_support_vectors"])
    page.locator("#sigma").fill("0")
    kernel = card_of(page, server)["kernel"]
    assert kernel.get("sigma") == 1 or kernel["gamma"] == 0.5
    assert stored(page, server) == page.cards[-1:]


def test_clicked_points_get_their_bisector_and_an_explanation(visit):
    page = visit()
    page.get_by_role("button", name="Blank").click()
    page.locator("#kernel-choice").select_option("Linear")
    plot = page.locator("#drawing")
    side = plot.bounding_box()["width"]
    for label, across in (("A", 0.2), ("B", 0.6)):
        page.get_by_role("button", name=label, exact=True).click()
        plot.click(position={"x": side * across, "y": side / 2})
    settled(page)
    for line, places in (("#boundary", {24}), ("#margins", {12, 36})):
        path = page.locator(line).get_attribute("d")
        assert {round(float(x) / 10) for x in re.findall(r"[ML](\S+)", path)} == places
    plot.hover(position={"x": side * 0.1, "y": side / 2})
    expect(page.locator("#verdict strong")).to_have_text("A")
    expect(page.locator("#links line")).to_have_count(2)
    *terms, score = (
        float(text.replace("\N{MINUS SIGN}", "-")) for text in page.locator("td:last-child").all_inner_texts()
    )
    assert score == pytest.approx(sum(terms), abs=0.003) == pytest.approx(-1.5, abs=0.02)


def test_text_from_a_csv_stays_text_on_the_page_and_in_the_curl_call(visit, server):
    page = visit()
    cells = ['"' + label.replace('"', '""') + '"' for label in LABELS]
    rows = [f"{at};{cells[at % 2]};{at % 2},5;{at % 3}" for at in range(12)]
    upload(page, "\r\n".join(["n;kind;<u>w</u>;h", *rows, f"12;{cells[0]};NA;1"]))
    expect(page.locator("#legend button")).to_have_text(LABELS)
    page.locator("#across").select_option("h")
    card = card_of(page, server)
    assert (card["classes"], card["n_samples"]) == (LABELS, 12)
    expect(page.locator("#warnings")).to_contain_text("missing value: 1")
    expect(page.locator("#axes .name")).to_have_text(["h", "<u>w</u>"])
    page.locator("#drawing").hover()
    expect(page.locator("#terms")).to_contain_text("<b>x</b>")
    expect(page.locator("b, u, #file-name i")).to_have_count(0)

    page.locator("#copy").click()
    expect(page.locator("#copy")).to_have_text("Copied")
    command = page.evaluate("navigator.clipboard.readText()")
    program("curl")
    copied = json.loads(subprocess.check_output(["sh", "-c", command], env=os.environ | {"no_proxy": "*"}))
    assert (copied["classes"], copied["bias"]) == (LABELS, pytest.approx(card["bias"]))


def test_errors_show_in_place_and_the_key_is_sent(visit, server):
    page = visit()
    page.locator("#kernel").fill('{"type": "rbf", "sigma": -1}')
    expect(page.locator("#kernel-error")).to_contain_text("sigma must be above 0")
    page.locator("#kernel").fill("exp(-dist(x, y) / sigma)")
    expect(page.locator("#kernel-error")).to_be_hidden()
    assert card_of(page, server)["kernel"]["params"] == {"sigma": 0.6}
    with page.expect_request("**/train") as sent:
        page.locator("#key").fill("sesame")
        page.locator("#key").blur()
    assert sent.value.headers["authorization"] == "Bearer sesame"
    assert "sesame" not in page.locator("#curl").inner_text()
    dropped = page.evaluate_handle(
        "() => { const held = new DataTransfer(); held.items.add(new File(['a,b'], 'a.csv')); return held; }"
    )
    page.dispatch_event("#plot", "drop", {"dataTransfer": dropped})
    expect(page.locator("#data-error")).to_contain_text("two columns of numbers")


def test_closed_and_crashed_tabs_leave_nothing_and_other_models_stay(visit, api, server):
    users = api.train(model="playground-" + "0" * 32, X=[[0], [1]], y=[0, 1])
    living, closed, crashed = visit(), visit(), visit()
    closed.close(run_before_unload=True)
    wait_until(lambda: not stored(closed, server), 30)
    # As in a crash, the tab gets no chance to tidy up.
    crashed.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    crashed.close()
    assert stored(crashed, server)
    later = visit()
    wait_until(lambda: later.evaluate("localStorage.length") == 2, 30)
    assert not stored(crashed, server)
    assert stored(living, server)
    assert api.predict(users, [[1]])["predictions"] == [1]


def test_the_jobs_of_closed_and_crashed_tabs_are_cancelled(browser, start_server):
    idle = start_server(workers=1, no_worker=True)
    with browser.new_context() as context:
        closed, crashed = context.new_page(), context.new_page()
        for page in (closed, crashed):
            with page.expect_response(lambda reply: "/jobs?" in reply.url and reply.json()["total"] == 1):
                page.goto(idle.url)
        with closed.expect_response("**/jobs?*"):  # By the next look-up, the page has read the first.
            pass

        def count(state):
            return idle.get(f"/jobs?state={state}").json()["total"]

        closed.close(run_before_unload=True)
        wait_until(lambda: count("cancelled") == 1, 30)
        crashed.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
        crashed.close()
        assert (count("cancelled"), count("queued")) == (1, 1)
        context.new_page().goto(idle.url)
        wait_until(lambda: (count("cancelled"), count("queued")) == (2, 1), 30)
