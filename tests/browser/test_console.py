import csv
import io
import re
import uuid

import pytest
from playwright.sync_api import expect

from tests.api.test_access import FULL, READ
from tests.browser.conftest import MARKUP, PHONE, choose, drop, fits_the_screen, press, settled, tab_to
from tests.cluster.gates import plugin_env
from tests.trust.conftest import shop
from tests.trust.test_routes import as_csv, with_classes

pytestmark = pytest.mark.slow


@pytest.fixture
def visit(tab, server):
    def open_page(path, url=server.url, **device):
        page = tab(url, **device)
        assert "default-src 'none'" in page.goto(f"{url}/console#/{path}").headers["content-security-policy"]
        settled(page)
        return page

    return open_page


@pytest.fixture
def name():
    return f"a-{uuid.uuid4().hex[:8]}"  # Early in the list of models.


def region(page, title):
    return page.get_by_role("region", name=re.compile(f"^{title}"))


def button(page, text):
    return page.get_by_role("button", name=text, exact=True)


def number(text):
    return float(text.split(" vs")[0].replace("\N{MINUS SIGN}", "-").replace(",", "").rstrip("%"))


def bars(chart):
    """Name -> its figure, and its first bar's width in pixels."""
    return {
        line.locator("dt").inner_text(): (
            number(line.locator(".figure").inner_text()),
            line.locator(".bar").first.bounding_box()["width"],
        )
        for line in chart.locator(".bars > div").all()
    }


def test_a_dropped_file_trains_on_all_its_columns_behind_a_progress_bar(visit, api, name):
    page = visit("train")
    drop(page, as_csv({"id": range(300)} | shop(300)), f"{name}.csv")
    expect(region(page, "300 rows").locator("tbody tr")).to_have_count(7)
    expect(page.get_by_role("row", name="id")).to_contain_text("left out: row numbers")
    expect(page.get_by_label("Predict").locator("option:checked")).to_have_text("price")
    page.evaluate(
        """() => {
            window.shares = [];
            new MutationObserver(() => shares.push(document.querySelector('progress')?.value))
                .observe(document.body, {subtree: true, attributes: true, childList: true});
        }"""
    )
    button(page, "Train").click()
    expect(page.locator("h1")).to_have_text(f"{name}:1")
    shares = [each for each in page.evaluate("shares") if each is not None]
    assert shares == sorted(shares) and 0 < shares[-1] <= 1
    card = api.get(f"/models/{name}", "/models/{ref}")
    assert [each["name"] for each in card["columns"] if each["type"] != "unused"] == list(shop(1))[:-1]
    assert (card["kernel"]["type"], card["task"]) == ("learned", "regression")

    scores = bars(region(page, r"Scores, on \d+ held-out rows"))
    assert scores["R²"][0] == pytest.approx(card["metrics"]["held_out"]["r2"], abs=1e-3)
    heights = [
        each.bounding_box()["height"] for each in region(page, "Residuals").locator(".histogram i").all()
    ]
    counts = card["metrics"]["held_out"]["residuals"]["counts"]
    assert [each / max(heights) for each in heights] == pytest.approx(
        [each / max(counts) for each in counts], abs=0.02
    )
    (first, (share, width)), (_, (second, narrower)), *_ = bars(region(page, "Importances")).items()
    assert first == "size" and narrower / width == pytest.approx(second / share, abs=0.02)
    expect(region(page, "Warnings")).to_contain_text("Column 'id' was left out")


def test_a_card_sets_scores_beside_the_baseline_and_draws_the_confusion_matrix(visit, api, name):
    scores = api.train(model=name, X=with_classes(shop(200), [-2, 2]), target="price", cv=3)["metrics"]["cv"]
    page = visit(f"models/{name}")
    own, plain = (
        each.bounding_box()["width"] for each in region(page, "Scores, cross").locator(".bar").all()[:2]
    )
    assert plain / own == pytest.approx(scores["baseline"]["accuracy"] / scores["accuracy"], abs=0.01)
    matrix = region(page, "Confusion matrix")
    expect(matrix.locator("[scope=row]")).to_have_text(scores["classes"])
    expect(matrix.locator("td")).to_have_text(
        [str(each) for line in scores["confusion_matrix"] for each in line]
    )


def test_a_tried_row_gets_the_apis_answer_interval_and_reasons(visit, api, name):
    api.train(model=name, X=shop(200), target="price", cv=3)
    row = {"size": "1.5", "shelf": None, "colour": "red", "note": "on sale oak", "made": "2024-03-01"}
    reply = api.post("/predict", {"model": name, "X": row, "explain_columns": True, "coverage": 0.9})
    page = visit(f"models/{name}")
    trial = region(page, "Try a row")
    trial.get_by_label("colour").select_option("red")
    for column in ("size", "note", "made"):
        trial.get_by_label(column).fill(row[column])
    page.keyboard.press("Enter")
    assert number(trial.locator(".answer").inner_text()) == pytest.approx(reply["predictions"][0], rel=0.01)
    ends = re.search(r"from (\S+) to (\S+)\.", trial.inner_text()).groups()
    assert list(map(number, ends)) == pytest.approx(reply["intervals"][0], rel=0.01)
    shown = {column: figure for column, (figure, _) in bars(trial).items()}
    assert shown == pytest.approx(reply["column_explanations"][0]["contributions"], rel=0.01)
    trial.get_by_label("size").fill("large")
    button(page, "Predict").click()
    expect(trial.get_by_role("alert")).to_contain_text("size")
    expect(trial.locator(".answer")).to_have_count(0)


def test_a_file_gives_scores_importances_a_comparison_and_drift(visit, api, name):
    api.train(model=name, X=shop(300), target="price", ignore=["colour", "note"])
    api.train(model=name, X=shop(300), target="price", C=10)
    page, new = visit(f"models/{name}"), shop(200, 1)
    tested = region(page, "Test on a file")
    tested.get_by_label("Compare with").select_option("Version 1")
    choose(page, as_csv(new))
    for words in ("Scores on 200 rows", f"{name}:2 is better", "Importances", "look like the training rows"):
        expect(tested).to_contain_text(words)
    del new["price"]
    choose(page, as_csv(new | {"size": [each + 1 for each in new["size"]]}))
    expect(tested).to_contain_text("has no labels")
    expect(tested.locator("tr:has(.tag)")).to_have_text(re.compile("^size moved"))
    choose(page, "a,b\n1,2\n")
    expect(tested.get_by_role("alert")).to_contain_text("needs a column")
    expect(tested.locator("table")).to_have_count(0)


def test_by_keyboard_alone_one_trains_tries_promotes_and_rolls_back(visit, api, name):
    api.train(model=name, X=[[0], [1]], y=[0, 1])
    page = visit("models")
    press(page, page.get_by_role("link", name="Train", exact=True))
    expect(page.locator("h1")).to_be_focused()
    with page.expect_file_chooser() as chooser:
        press(page, page.locator("input[type=file]"), "Space")
    table = as_csv(with_classes(shop(120), [0])).encode()
    chooser.value.set_files({"name": f"{name}.csv", "mimeType": "text/csv", "buffer": table})
    press(page, page.get_by_label("Kernel"), "ArrowDown")
    press(page, page.get_by_label("Probabilities"), "Space")
    press(page, page.get_by_label("Use note"), "Space")
    press(page, button(page, "Train"))
    expect(page.locator("h1")).to_have_text(f"{name}:2")
    card = api.get(f"/models/{name}:2", "/models/{ref}")
    assert card["kernel"]["type"] == "rbf" and card["probability"] and "cv" in card["metrics"]
    assert [each["name"] for each in card["columns"]] == ["size", "shelf", "colour", "made"]

    press(page, button(page, "Take a training row"))
    expect(region(page, "Try a row")).to_contain_text(re.compile("band .*coverage.*Probabilities.*Why"))

    def production_after(label):
        press(page, button(page, label))
        settled(page)
        return api.get(f"/models/{name}@production", "/models/{ref}")["version"]

    assert production_after("Promote: version 1") == 1
    expect(button(page, "In use: version 1")).to_be_focused()
    assert production_after("Promote: version 2") == 2
    assert production_after("Roll back to version 1") == 1
    assert production_after("Return to version 2") == 2
    assert production_after("Roll back: version 1") == 1
    expect(region(page, "Versions").locator("tr:has(.tag:text('production'))")).to_contain_text("In use")


def test_lists_have_pages_and_jobs_can_be_followed_and_cancelled(visit, start_server, tmp_path):
    own = start_server(workers=1, GATE=tmp_path, **plugin_env(tmp_path))
    rows = {"X": [[0], [1]], "y": [0, 1], "wait": 200}
    own.post("/train", rows | {"model": "m00"})
    archive = own.get("/models/m00/export").content
    for at in range(1, 52):
        assert own.post(f"/models/import?model=m{at:02}", data=archive).ok
    page = visit("models", own.url)
    expect(page.locator("tbody tr")).to_have_count(50)
    button(page, "Next").click()
    expect(page.locator("tbody a")).to_have_text(["m50", "m51"])

    own.post("/train", {"model": "doomed", "X": [[0], [0], [1]], "y": [0, 1, 1], "C": "inf", "wait": 200})
    (tmp_path / "closed").touch()
    own.post("/train", rows | {"model": "waiting", "kernel": "gated", "wait": 0})
    page.get_by_role("link", name="Jobs").click()
    expect(page.locator("tbody .tag")).to_have_text(["running", "failed", "succeeded"])
    expect(page.get_by_role("row", name="doomed")).to_contain_text("margin")
    press(page, button(page, "Cancel waiting"))
    expect(page.locator("tbody .tag").first).to_have_text("cancelled")
    own.post("/train", rows | {"model": "later"})
    page.get_by_role("link", name="later:1").click()
    expect(page.locator("h1")).to_have_text("later:1")


def test_a_collection_is_searched_and_its_ids_and_cells_stay_text(visit, server, name):
    ids = ["<b>1</b>", "a/b?c#d", "..", "%2e"]
    table = {
        "id": ids,
        "<u>name</u>": ["Maria Olsen", "Mario Olson", "<i>Tom</i> Baker", "Ann Lee"],
        "born": [1984, 1984, 1990, 1961],
    }
    assert server.request("PUT", f"/collections/{name}", json={"X": table, "id": "id", "wait": 200}).ok
    page = visit("collections")
    press(page, page.get_by_role("link", name=name))
    tab_to(page, page.get_by_label("<u>name</u>"))
    page.keyboard.type("maria olsen\n")
    matches = page.locator(".matches li")
    expect(matches.locator("strong").first).to_have_text(ids[0])
    expect(matches.nth(1)).to_contain_text("<u>name</u>: Mario Olson")
    press(page, button(page, f"More like {ids[1]}"))
    expect(matches).to_have_count(3)
    asked = server.post("/kernel/similarity", {"collection": name, "ids": [ids[1]]}).json()["neighbors"][0]
    expect(matches.locator("strong")).to_have_text([each["id"] for each in asked])
    expect(page.locator("b, u, main i:not(.bar)")).to_have_count(0)


def test_labels_and_column_names_stay_text(visit, name):
    columns = ["<u>w</u>", "__proto__", "<img src=x>"]
    csv.writer(text := io.StringIO()).writerows(
        [columns, *([at % 2 + at / 99, f"<s>{at % 3}", MARKUP[at % 2]] for at in range(60))]
    )
    page = visit("train")
    choose(page, text.getvalue())
    expect(page.get_by_label("Predict").locator("option:checked")).to_have_text(columns[2])
    expect(page.locator("main :is(b, u, s, img, .file-name i)")).to_have_count(0)
    page.get_by_label("Name", exact=True).fill(name)
    button(page, "Train").click()
    button(page, "Take a training row").click()
    expect(page.locator(".answer")).to_have_text(re.compile("|".join(map(re.escape, MARKUP))))
    choose(page, text.getvalue())
    settled(page)
    expect(region(page, "Confusion").locator("[scope=col]")).to_have_text(MARKUP)
    for title in ("Try a row", "Importances"):
        assert set(bars(region(page, title))) == set(columns[:2])
    expect(page.locator("main :is(b, u, s, img)")).to_have_count(0)
    page.evaluate("location.hash = '#/models/<b>x</b>'")
    expect(page.get_by_role("alert")).to_contain_text("There is no model '<b>x<'")


def test_a_file_that_fails_leaves_no_form_and_its_remedy_can_be_given(visit):
    page = visit("train")
    choose(page, "a,kind\n1,x\n2,y\n")
    expect(button(page, "Train")).to_be_visible()
    choose(page, "größe,kind\n1,x\n2,y\n".encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("encoding")
    expect(button(page, "Train")).to_have_count(0)
    page.get_by_text("Reading options").click()
    page.get_by_label("As in a query").fill("encoding=cp1252")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Use größe")).to_be_checked()
    page.get_by_label("Name", exact=True).fill("no good")
    button(page, "Train").click()
    expect(page.get_by_role("alert")).to_contain_text("model must be a name")


def test_every_page_fits_a_phone_and_works_by_touch(visit, server, name):
    wide = {
        f"a_rather_long_column_name_number_{at}": [row * at % 7 for row in range(120)] for at in range(1, 15)
    }
    table = wide | {"kind": [f"quite a long label {row % 12}" for row in range(120)]}
    assert server.request("PUT", f"/collections/{name}", json={"X": table, "wait": 200}).ok
    page = visit("train", **PHONE)
    choose(page, as_csv(table), f"{name}.csv")
    page.get_by_label("Kernel").select_option("rbf")
    assert fits_the_screen(page)
    button(page, "Train").tap()
    button(page, "Take a training row").tap()
    expect(page.locator(".answer")).to_be_visible()
    button(page, "Promote: version 1").tap()
    choose(page, as_csv(table))
    settled(page)
    assert fits_the_screen(page) and server.get(f"/models/{name}@production").ok
    for section in ("Models", "Jobs", "Collections"):
        page.get_by_role("link", name=section, exact=True).tap()
        expect(page.locator("h1")).to_have_text(section)
        assert fits_the_screen(page)
    page.get_by_role("link", name=name).tap()
    page.get_by_label("kind").fill("quite a long label 3")
    button(page, "Search").tap()
    expect(page.locator(".matches li").first).to_be_in_viewport()
    assert fits_the_screen(page)


def test_keys_are_asked_for_and_a_read_key_can_look_but_not_promote(visit, start_server):
    locked = start_server(workers=1, api_keys=FULL, read_keys=READ)
    body = {"model": "m", "X": with_classes(shop(60), [0]), "target": "price", "wait": 200}
    assert locked.post("/train", body, headers={"Authorization": f"Bearer {FULL}"}).ok
    page = visit("models/m", locked.url)
    expect(page.get_by_role("alert")).to_contain_text("Enter an API key")
    page.get_by_label("API key").fill(READ)
    page.keyboard.press("Enter")
    page.get_by_label("size").fill("2")
    button(page, "Predict").click()
    expect(page.locator(".answer")).to_have_text("band 1")
    button(page, "Promote: version 1").click()
    expect(page.get_by_role("alert")).to_contain_text("A read key may neither change")
    page.get_by_label("API key").fill(FULL)
    button(page, "Promote: version 1").click()
    expect(button(page, "In use: version 1")).to_be_visible()
    assert FULL not in page.evaluate("JSON.stringify([localStorage, sessionStorage, location.href])")
