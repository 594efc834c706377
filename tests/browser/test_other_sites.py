"""What a real browser lets pages from elsewhere do. Every site here is a loopback port of this test."""

import shutil
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug import Response
from werkzeug.serving import make_server

from kernelsvm.app import create_app
from kernelsvm.settings import Settings
from tests.browser.conftest import FLAGS
from tests.servers import program

pytestmark = pytest.mark.slow
KEY = "full-0123456789abcdef"
TRAIN = '{"model": "planted", "X": [[0], [1]], "y": [0, 1], "wait": 100}'
FETCH = "([url, options]) => fetch(url, options).then((reply) => reply.status, () => 'blocked')"


@pytest.fixture(scope="module")
def page():
    path = shutil.which("chromium-browser") or program("chromium")
    # What DNS rebinding achieves: another site's name leads to this host.
    rebound = ["--host-resolver-rules=MAP rebound.test 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS + rebound).new_page()


@contextmanager
def hosted(app):
    site = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=site.serve_forever).start()
    try:
        yield f"http://127.0.0.1:{site.port}"
    finally:
        site.shutdown()


@pytest.fixture(scope="module")
def elsewhere():
    with hosted(Response("<!doctype html><title>Elsewhere</title>", mimetype="text/html")) as url:
        yield url


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost", "rebound.test"])
def test_a_page_from_elsewhere_can_neither_train_nor_delete(page, server, elsewhere, name):
    def refusals():
        return server.log.count("origin_not_allowed")

    before = refusals()
    page.goto(elsewhere.replace("127.0.0.1", name))
    page.evaluate(FETCH, [f"{server.url}/train", {"method": "POST", "mode": "no-cors", "body": TRAIN}])
    assert page.evaluate(FETCH, [f"{server.url}/models/first", {"method": "DELETE"}]) == "blocked"
    assert page.evaluate(FETCH, [f"{server.url}/models", {}]) == "blocked"
    page.set_content(
        f'<form method="post" enctype="multipart/form-data" action="{server.url}/train">'
        f"<input name='options' value='{TRAIN}'><button>Go</button></form>"
    )
    with page.expect_navigation() as arrival:
        page.click("button")
    assert arrival.value.status == 403
    assert refusals() == before + 2
    assert [server.get(f"/models/{model}").status_code for model in ("planted", "first")] == [404, 200]


def test_a_page_whose_name_was_rebound_can_do_nothing(page, server):
    page.goto(server.url.replace("127.0.0.1", "rebound.test") + "/healthz")
    calls = [
        ["/train", {"method": "POST", "body": TRAIN}],
        ["/models/first", {"method": "DELETE"}],
        ["/models/first/support-vectors", {}],
        ["/models/first/support-vectors", {"headers": {"Accept-Language": "", "User-Agent": "curl"}}],
    ]
    assert [page.evaluate(FETCH, call) for call in calls] == [403] * 4


def test_an_allowed_origin_can_train_read_and_delete_with_its_key(page, server, elsewhere):
    settings = Settings(store=server.store, api_keys=(KEY,), allowed_origins=(elsewhere,))
    headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "application/json", "X-Request-ID": "mine"}
    train = {"method": "POST", "headers": headers, "body": TRAIN.replace("planted", "invited")}
    with hosted(create_app(settings)) as url:
        page.goto(elsewhere)
        read_id = "([url, options]) => fetch(url, options).then((reply) => reply.headers.get('X-Request-ID'))"
        assert page.evaluate(read_id, [f"{url}/train", train]) == "mine"
        assert page.evaluate(FETCH, [f"{url}/models/invited", {"method": "DELETE"}]) == 401
        assert (
            page.evaluate(FETCH, [f"{url}/models/invited", {"method": "DELETE", "headers": headers}]) == 200
        )


def test_a_key_can_be_entered_in_the_docs(page, server):
    with hosted(create_app(Settings(store=server.store, api_keys=(KEY,)))) as url:
        page.goto(f"{url}/docs")
        page.get_by_role("button", name="Authorize", exact=True).click()
        page.locator(".auth-container input").fill(KEY)
        page.get_by_role("button", name="Apply credentials").click()
        page.get_by_role("button", name="Close", exact=True).last.click()
        page.locator("#operations-kernels-list_kernels .opblock-summary-control").click()
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table tbody .response-col_status")).to_have_text("200")
