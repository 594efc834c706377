"""The pages run in headless Chromium, against the real server."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.api.conftest import api  # noqa: F401 (a fixture)
from tests.servers import program

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
MARKUP = ["<b>x</b>", 'it\'s "$HOME", `id` \\ é']
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium-browser") or program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def tab(browser, server):
    """Gives a new page. Afterwards: no script failed, broke a policy, or called elsewhere."""
    contexts, faults = [], []

    def open_tab(url=server.url, **device):
        contexts.append(
            context := browser.new_context(permissions=["clipboard-read", "clipboard-write"], **device)
        )
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on(
            "console", lambda line: re.search("Policy|Trusted", line.text) and faults.append(line.text)
        )
        context.on(
            "request", lambda sent: sent.url.startswith((url, "blob:", "data:")) or faults.append(sent.url)
        )
        return context.new_page()

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


def settled(page):
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def choose(page, content, name="<i>.csv"):
    content = content.encode() if isinstance(content, str) else content
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def drop(page, text, name="dropped.csv"):
    make = """([text, name]) => {
        const held = new DataTransfer();
        held.items.add(new File([text], name));
        return held;
    }"""
    page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(make, [text, name])})


def tab_to(page, target):
    """With the Tab key alone."""
    expect(target).to_be_visible()
    for _ in range(150):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail("The Tab key does not reach it.")


def press(page, target, key="Enter"):
    tab_to(page, target)
    page.keyboard.press(key)


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
