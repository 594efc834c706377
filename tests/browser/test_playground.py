import json
import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import MARKUP, PHONE, choose, drop, fits_the_screen, press, settled, tab_to
from tests.harness import wait_until
from tests.servers import program

pytestmark = pytest.mark.slow
TABLE = "a,b,kind,same\n" + "".join(f"{at},{at * 7 % 5},{'xy'[at % 2]},1\n" for at in range(12))


@pytest.fixture
def visit(tab, server):
    """Opens the playground. `page.cards` are the paths of the versions that it has trained."""

    def open_page(url=server.url, **device):
        page = tab(url, **device)
        page.cards = []
        page.on(
            "response", lambda reply: reply.status == 201 and page.cards.append(reply.headers["location"])
        )
        assert "default-src 'none'" in page.goto(url).headers["content-security-policy"]
        settled(page)
        return page

    return open_page


def card_of(page, server):
    settled(page)
    expect(page.locator(".error:visible")).to_have_count(0)
    return server.get(page.cards[-1]).json()


def stored(page, server):
    """Which of the versions that the tab trained still exist."""
    return [path for path in page.cards if server.get(path).status_code == 200]


def chosen_columns(page):
    expect(page.locator("#columns")).to_be_visible()
    return page.locator("#columns option:checked").all_inner_texts()


def points(page):
    return page.locator("#points circle:not(.support)")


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
    cells = ['"' + label.replace('"', '""') + '"' for label in MARKUP]
    rows = [f"{at};{cells[at % 2]};{at % 2},5;{at % 3}" for at in range(12)]
    choose(page, "\r\n".join(["n;kind;<u>w</u>;h", *rows, f"12;{cells[0]};NA;1"]))
    page.locator("#target").select_option("kind")
    expect(page.locator("#legend button")).to_have_text(MARKUP)
    page.locator("#across").select_option("h")
    card = card_of(page, server)
    assert (card["classes"], card["n_samples"]) == (MARKUP, 12)
    expect(page.locator("#warnings")).to_contain_text("missing value: 1")
    expect(page.locator("#axes .name")).to_have_text(["h", "<u>w</u>"])
    page.locator("#drawing").hover()
    expect(page.locator("#terms")).to_contain_text("<b>x</b>")
    expect(page.locator("b, u, .file-name i")).to_have_count(0)

    page.locator("#copy").click()
    expect(page.locator("#copy")).to_have_text("Copied")
    command = page.evaluate("navigator.clipboard.readText()")
    program("curl")
    copied = json.loads(subprocess.check_output(["sh", "-c", command], env=os.environ | {"no_proxy": "*"}))
    assert (copied["classes"], copied["bias"]) == (MARKUP, pytest.approx(card["bias"]))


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
    drop(page, "a,b\n1,2\n")
    expect(page.locator("#data-error")).to_contain_text("two columns of numbers")


def test_na_is_missing_as_it_is_in_training(visit, server):
    page = visit()
    choose(page, TABLE.replace("same", "c").replace(",x,", ",NA,", 2))
    page.locator("#target").select_option("kind")
    expect(page.locator("#legend button")).to_have_text(["x", "y"])
    assert card_of(page, server)["n_samples"] == 10


@pytest.mark.parametrize(
    ("file", "columns"),
    [
        ("penguins.csv", ["species", "bill_length_mm", "bill_depth_mm"]),
        ("titanic.csv", ["Survived", "Age", "Fare"]),
        ("AirQualityUCI.csv", ["AH", "CO(GT)", "PT08.S1(CO)"]),
    ],
)
def test_public_tables_start_with_sensible_columns(visit, server, data_dir, file, columns):
    page = visit()
    choose(page, (data_dir / "tables" / file).read_bytes(), file)
    assert chosen_columns(page) == columns
    assert card_of(page, server)["n_samples"] == points(page).count() > 300
    if file == "penguins.csv":
        page.locator("#target").select_option("sex")
        assert card_of(page, server)["classes"] == ["female", "male"]


def test_ids_and_empty_or_constant_columns_are_not_chosen(visit):
    page = visit()
    lines = (f"{at + 1};{at % 2};7;{at % 3};{at},5;{at * 7 % 30};;" for at in range(30))
    choose(page, "\n".join(["id;won;same;rank;age;fare;;", *lines]))
    assert chosen_columns(page) == ["won", "age", "fare"]


@pytest.mark.parametrize("fault", ["file", "columns"])
def test_a_failure_leaves_no_stale_result(visit, fault):
    page = visit()
    choose(page, TABLE)
    expect(points(page)).to_have_count(12)
    settled(page)
    if fault == "file":
        choose(page, b"\x00\x01\x02", "broken.bin")
    else:
        page.locator("#target").select_option("same")
    expect(page.locator("#data-error")).to_be_visible()
    settled(page)
    assert (points(page).count(), page.locator("#boundary").get_attribute("d")) == (0, "")
    assert set(page.locator("#figures dd").all_inner_texts()) == {"\N{EN DASH}"}
    assert page.locator("#curl").inner_text() == page.locator("#legend").inner_text() == ""


@pytest.mark.parametrize("milliseconds", [0, 300])
def test_closing_the_tab_in_a_fit_leaves_nothing(visit, start_server, milliseconds):
    own = start_server(workers=1)
    page = visit(own.url)
    name = re.search(r"_playground-\w+", page.cards[0])[0]
    page.locator("#cost").fill("3")
    page.locator("#kernel-choice").select_option("Linear")  # It is slow on noise.
    settled(page)
    with page.expect_request(lambda sent: sent.url.endswith("/train") and len(sent.post_data) > 10_000):
        choose(page, "a,b,y\n" + "".join(f"{at * 7 % 101},{at * 13 % 103},{at % 2}\n" for at in range(2000)))
    page.wait_for_timeout(milliseconds)
    page.close(run_before_unload=True)

    def is_gone():
        states = {job["state"] for job in own.get(f"/jobs?model={name}").json()["items"]}
        return not states & {"queued", "running"} and not [*own.store.glob("[ai]*/*.joblib")]

    wait_until(is_gone, 15)
    assert own.get(f"/models/{name}").status_code == 404


def test_its_jobs_and_models_are_in_no_list(visit, server):
    def totals():
        return [server.get(path).json()["total"] for path in ("/jobs", "/models")]

    before, page = totals(), visit()
    for name in ("XOR", "Circles"):
        page.get_by_role("button", name=name).click()
        settled(page)
    assert len(page.cards) == 3 and totals() == before


def test_a_model_that_was_swept_away_is_trained_again(visit, server):
    page = visit()
    assert server.request("DELETE", page.cards[-1]).ok
    page.locator("#drawing").hover()
    expect(page.locator("#verdict strong")).to_be_visible()


def test_the_keyboard_adds_removes_and_explains_and_sliders_announce_their_values(visit, server):
    page = visit()
    for slider, key, text in (("#cost", "End", "1000"), ("#sigma", "Home", "0.032")):
        press(page, page.locator(slider), key)
        expect(page.locator(slider)).to_have_attribute("aria-valuetext", text)
    press(page, page.get_by_role("button", name="Blank"))
    for label, arrow in (("A", "ArrowLeft"), ("B", "ArrowRight"), ("C", "ArrowUp")):
        press(page, page.get_by_role("button", name=label, exact=True))
        tab_to(page, page.locator("#drawing"))
        for key in (f"Shift+{arrow}", arrow, "Enter"):
            page.keyboard.press(key)
    expect(page.locator("#status")).to_have_text("Added C at 0, 0.6. There are 3 points.")
    assert card_of(page, server)["classes"] == ["A", "B", "C"]
    page.keyboard.press("PageDown")
    expect(page.locator("#verdict")).to_have_text(re.compile(r"^A over . at \(-0.6, 0\)"))
    page.keyboard.press("Delete")
    assert card_of(page, server)["classes"] == ["B", "C"]


def test_on_a_phone_touch_adds_removes_and_explains_and_the_sliders_share_the_screen(visit):
    page = visit(**PHONE)
    assert fits_the_screen(page)
    page.locator("#plot").evaluate("plot => plot.scrollIntoView()")
    for part in ("#plot", "#cost", "#sigma"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    for tool, count in (("Add", 121), ("Explain", 121), ("Remove", 120)):
        page.get_by_role("button", name=tool).tap()
        page.locator("#drawing").tap(position={"x": 30, "y": 30})
        expect(points(page)).to_have_count(count)
        settled(page)
        if tool == "Explain":
            expect(page.locator("#verdict strong")).to_have_text("A")
            expect(page.locator("#links line")).to_have_count(5)


def test_the_work_is_kept_after_the_api_reference_and_back(visit, server):
    page = visit()
    choose(page, TABLE)
    expect(points(page)).to_have_count(12)
    page.locator("#drawing").click(position={"x": 40, "y": 40})
    page.locator("#kernel-choice").select_option("Cauchy, as a formula")
    page.locator("#cost").fill("2")
    page.locator("#sigma").fill("0.3")
    before, columns = card_of(page, server), chosen_columns(page)
    page.get_by_role("link", name="API reference").click()
    expect(page.locator(".swagger-ui .title")).to_be_visible()
    with page.expect_response("**/train"):
        page.go_back()
    after = card_of(page, server)
    assert [after[name] for name in ("n_samples", "kernel", "C", "bias")] == [
        13,
        before["kernel"],
        100,
        before["bias"],
    ]
    assert (chosen_columns(page), points(page).count()) == (columns, 13)
    expect(page.locator("#cost-value")).to_have_text("100")
    expect(page.locator("#kernel-choice option:checked")).to_have_text("Cauchy, as a formula")
