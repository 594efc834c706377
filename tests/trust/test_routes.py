"""Reasons, coverage, importances, comparisons and drift, over HTTP."""

import csv
import io
import json

import numpy as np
import pytest

from kernelsvm.app import create_app
from kernelsvm.settings import Settings
from tests.api.conftest import Caller
from tests.api.test_access import FULL, READ, bearer
from tests.exports.conftest import model_of  # noqa: F401 (a fixture)
from tests.exports.models import EVERY, answered, predicted
from tests.storage.test_recorded_stores import RECORDED, restored  # noqa: F401 (a fixture)
from tests.trust.conftest import shop

FEATURES = ["size", "shelf", "colour", "note", "made"]


def features(table):
    return {name: table[name] for name in FEATURES}


def with_classes(table, cuts):
    return table | {"price": [f"band {at}" for at in np.digitize(table["price"], cuts)]}


def as_csv(table):
    csv.writer(text := io.StringIO()).writerows([table, *zip(*table.values(), strict=True)])
    return text.getvalue()


def codes(reply):
    return {each["code"] for each in reply["warnings"]}


@pytest.fixture(scope="module")
def models(server):
    tables = {
        "price": shop(400),
        "two": with_classes(shop(400), [0]),
        "three": with_classes(shop(400), [-2, 2]),
    }
    api = Caller(server)
    cards = {name: api.train(X=table, target="price", cv=5, C=10) for name, table in tables.items()}
    cards["novelty"] = api.train(X=features(shop(400)), task="novelty")
    return {name: card["model"] for name, card in cards.items()}


@pytest.mark.parametrize("kind", ["price", "two", "three", "novelty"])
def test_each_column_of_any_type_gets_a_part_of_the_score_in_the_reply(api, models, kind):
    asked = {
        "model": models[kind],
        "X": features(shop(6, 1)),
        "explain_columns": True,
        "precision": "float32",
    }
    reply = api.post("/predict", asked)
    for at, each in enumerate(reply["column_explanations"]):
        score = reply.get("scores", reply["predictions"])[at]
        if kind == "three":
            assert each["label"] == reply["predictions"][at]
            score = score[reply["classes"].index(each["label"])]
        assert list(each["contributions"]) == FEATURES and each["score"] == score
        assert each["baseline"] + sum(each["contributions"].values()) == pytest.approx(score, abs=1e-6)
    assert reply["column_explanations"][0].get("label") == {"two": "band 1"}.get(kind) or kind == "three"


@pytest.mark.parametrize("kind", [kind for kind in EVERY if "precomputed" not in kind])
def test_every_kind_of_model_gives_reasons_that_add_up_and_can_be_watched(server, model_of, kind):  # noqa: F811
    model, rows = model_of(kind), EVERY[kind].rows
    for each in predicted(server, model, rows, explain_columns=True)["column_explanations"]:
        assert each["baseline"] + sum(each["contributions"].values()) == pytest.approx(
            each["score"], abs=1e-6
        )
    assert 0 < answered(server.post("/drift", {"model": model, "X": rows})).json()["p_value"] <= 1


def test_reasons_and_importances_point_at_the_columns_that_make_the_price(api, models):
    new = shop(60, 1)
    reply = api.post("/predict", {"model": models["price"], "X": features(new), "explain_columns": True})
    parts = {
        name: np.array([each["contributions"][name] for each in reply["column_explanations"]])
        for name in FEATURES
    }
    truths = {
        "size": new["size"],
        "colour": np.equal(new["colour"], "red"),
        "note": ["full" in each for each in new["note"]],
    }
    assert all(np.corrcoef(parts[name], truth)[0, 1] > 0.9 for name, truth in truths.items())
    tested = api.post("/evaluate", {"model": models["price"], "X": shop(300, 1), "importances": True})
    assert tested["importance_metric"] == "r2"
    assert {each["column"] for each in tested["importances"][:3]} == set(truths)
    assert sum(each["share"] for each in tested["importances"]) == pytest.approx(1)


def test_novelty_has_importances_with_labels_and_without(api, models):
    rows = features(shop(100, 1))
    rows["size"][:20] = [9.0] * 20
    asked = {"model": models["novelty"], "X": rows, "importances": True}
    assert api.post("/evaluate", asked)["importance_metric"] == "score_change"
    labelled = api.post("/evaluate", asked | {"y": [True] * 20 + [False] * 80})
    assert (labelled["importance_metric"], labelled["importances"][0]["column"]) == ("roc_auc", "size")


@pytest.mark.parametrize("kind", ["price", "three"])
def test_a_csv_reply_has_the_same_reasons_and_coverage(server, api, models, kind):
    asked = {"model": models[kind], "X": features(shop(9, 1)), "explain_columns": True, "coverage": 0.9}
    reply = api.post("/predict", asked)
    lines = list(
        csv.DictReader(io.StringIO(server.post("/predict", asked, headers={"Accept": "text/csv"}).text))
    )
    for at, line in enumerate(lines):
        own = reply["column_explanations"][at]
        assert [float(line[f"contribution_{name}"]) for name in FEATURES] == list(
            own["contributions"].values()
        )
        assert float(line["baseline"]) == own["baseline"]
        if kind == "price":
            assert [float(line["low"]), float(line["high"])] == reply["intervals"][at]
            assert float(line["low"]) < float(line["prediction"]) < float(line["high"])
        else:
            assert {name for name in reply["classes"] if line[f"in_set_{name}"] == "1"} == {
                *reply["label_sets"][at]
            }
    assert len(lines) == 9


def test_svmlight_features_that_training_never_saw_share_one_contribution(api):
    card = api.train_on("0 1:1\n1 2:1\n0 1:2\n1 2:2\n")
    reply = api.upload("/predict", "0 1:1 5:1 9:1\n", model=card["model"], explain_columns="true")
    [own] = reply["column_explanations"]
    assert list(own["contributions"]) == ["0", "1", "unseen features"] and all(own["contributions"].values())
    assert own["baseline"] + sum(own["contributions"].values()) == pytest.approx(reply["scores"][0])
    drift = api.upload("/drift", "0 1:1 5:1\n1 2:1 5:1\n", model=card["model"])
    assert sorted(each["name"] for each in drift["columns"]) == [0, 1]


def test_two_versions_are_compared_on_the_same_rows_by_their_own_columns(api):
    name = api.train(X=shop(300), target="price", ignore=["colour", "note"])["model"]
    api.train(model=name, X=shop(300), target="price", C=10)
    new = shop(200, 1)
    new["price"][3] = None
    reply = api.upload("/evaluate", as_csv(new), model=name, compare=f"{name}:1")
    rival, alone = reply["comparison"], api.upload("/evaluate", as_csv(new), model=f"{name}:1")
    assert (reply["n_samples"], rival["version"], rival["metrics"]) == (199, 1, alone["metrics"])
    assert (rival["metric"], rival["better"]) == ("r2", f"{name}:2")
    rmse = rival["differences"]["rmse"]
    assert rmse["interval"][0] < rmse["value"] == reply["metrics"]["rmse"] - alone["metrics"]["rmse"]
    assert rmse["interval"][1] < 0
    assert any(each["message"].startswith(f"For {name}:1: ") for each in reply["warnings"])
    assert api.upload("/evaluate", as_csv(new), model=name, compare=name)["comparison"]["better"] is None


def test_a_rival_is_scored_on_the_first_models_labels_and_positive_class(api):
    table = with_classes(shop(200), [0]) | {"other": ["band 0", "band 1"] * 100}
    first = api.train(X=table, target="price", ignore=["other"], positive="band 0")["model"]
    second = api.train(X=table, target="other", ignore=["price"])["model"]
    rival = api.post("/evaluate", {"model": first, "compare": second, "X": table})["comparison"]
    alone = api.post("/evaluate", {"model": second, "X": table, "target": "price", "positive": "band 0"})
    assert rival["metrics"] == alone["metrics"]


def test_what_cannot_be_compared_is_named(api, models):
    asked = {"model": models["price"], "X": shop(30)}
    assert api.post("/evaluate", asked | {"compare": models["two"]}, 422)["code"] == "not_comparable"
    assert api.post("/evaluate", asked | {"compare": "absent"}, 404)["errors"][0]["field"] == "compare"


def test_drift_names_the_columns_that_moved_and_says_how(api, models):
    fresh, asked = features(shop(300, 2)), {"model": models["price"]}
    assert not api.post("/drift", asked | {"X": fresh})["drifted"]
    moved = fresh | {
        "size": [each + 2 for each in fresh["size"]],
        "colour": ["blue"] * 150 + fresh["colour"][150:],
    }
    reply = api.upload("/drift", as_csv(moved), **asked)
    assert reply["drifted"] and (reply["n_samples"], reply["n_reference"]) == (300, 400)
    size, colour, *others = reply["columns"]
    assert (size["name"], colour["name"], colour["now"]) == ("size", "colour", "blue")
    assert size["now"] - size["before"] == pytest.approx(2, abs=0.3)
    assert size["drifted"] and colour["drifted"] and not any(each["drifted"] for each in others)
    without = api.upload("/drift", as_csv(moved | {"id": range(300)}), **asked, ignore="size,colour,id")
    assert not without["drifted"] and {each["name"] for each in without["columns"]} == {
        "shelf",
        "note",
        "made",
    }
    assert "ignored_columns" not in codes(without) | codes(api.upload("/drift", as_csv(shop(9)), **asked))
    assert api.post("/drift", asked | {"X": fresh, "ignore": ["sise"]}, 422)["code"] == "unknown_column"


def test_that_time_has_passed_is_no_drift_but_earlier_dates_are(api, models):
    fresh = features(shop(300, 2))
    later, earlier = (
        [each.replace("2024-", year).replace("02-29", "02-28") for each in fresh["made"]]
        for year in ("2025-", "2023-")
    )
    reply = api.post("/drift", {"model": models["price"], "X": fresh | {"made": later}})
    assert not reply["drifted"] and "column_left_out" in codes(reply)
    reply = api.post("/drift", {"model": models["price"], "X": fresh | {"made": earlier}})
    assert (reply["columns"][0]["name"], reply["columns"][0]["drifted"]) == ("made", True)


@pytest.mark.parametrize("by", ["model", "kernel", "default"])
def test_two_tables_are_tested_against_each_other(api, models, by):
    old, new = features(shop(250, 3)), features(shop(200, 4))
    how = {"model": {"model": models["price"]}, "kernel": {"kernel": "laplacian", "ignore": ["note"]}}.get(
        by, {}
    )
    assert not api.post("/drift", {"X": new, "Y": old} | how)["drifted"]
    reply = api.post("/drift", {"X": new | {"colour": ["pink"] * 60 + new["colour"][60:]}, "Y": old} | how)
    assert [each["name"] for each in reply["columns"] if each["drifted"]] == ["colour"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"X": [[1], [2]]}, "model"),
        ({"X": [[1]], "Y": [[1], [2]]}, "X"),
        ({"X": [[1], [2]], "Y": [[1]]}, "Y"),
        ({"X": [[1], [2]], "model": "first", "kernel": "rbf"}, "kernel"),
        ({"X": [[1], [2]], "Y": [[1], [2]], "kernel": "learned"}, "kernel"),
        ({"X": [[1], [2]], "Y": [[1], [2]], "kernel": "precomputed"}, "kernel"),
        ({"X": [[1], [2]], "model": "first", "level": 0}, "level"),
    ],
)
def test_a_drift_test_that_cannot_be_made_names_the_field(api, body, field):
    assert api.post("/drift", body, 422)["errors"][0]["field"] == field


def test_a_read_key_gets_every_answer_and_no_training_cell(server, api):
    secret = {
        "who": ["ann@secret.example"] * 30 + ["bob@secret.example"] * 10,
        "pay": [73_125.5] * 21 + [*range(19)],
    }
    card = api.train(X=secret, y=[0, 1] * 20, cv=2)
    locked = create_app(Settings(store=server.store, api_keys=(FULL,), read_keys=(READ,))).test_client()
    asked = {"model": card["model"], "X": {"who": ["eve"] * 20, "pay": list(range(20))}}
    for path, options in (
        ("/drift", {}),
        ("/predict", {"explain_columns": True, "coverage": 0.9}),
        ("/evaluate", {"y": [0, 1] * 10, "importances": True, "compare": card["model"]}),
    ):
        reply = locked.post(path, json=asked | options, headers=bearer(READ))
        assert reply.status_code == 200 and "secret" not in reply.text and "73125" not in reply.text
    unknown = asked | {"X": {"who": [None] * 20, "pay": [None] * 20}}
    assert [
        each["now"] for each in locked.post("/drift", json=unknown, headers=bearer(READ)).json["columns"]
    ] == [None] * 2
    shown = locked.post("/drift", json=asked, headers=bearer(FULL)).json["columns"]
    assert {each["before"] for each in shown} == {"ann@secret.example", 73_125.5}


def test_a_model_without_held_out_rows_or_columns_says_how_to_retrain(api, models):
    refusal = api.post("/predict", {"model": "first", "X": [[1]], "coverage": 0.9}, 422)
    assert refusal["code"] == "needs_retraining" and '"cv": 5' in refusal["detail"]
    refusal = api.post("/predict", {"model": models["novelty"], "X": shop(2), "coverage": 0.9}, 422)
    assert "nu" in refusal["detail"]
    gram = {
        "model": api.train(X=np.eye(2).tolist(), y=[0, 1], kernel="precomputed")["model"],
        "X": np.eye(2).tolist(),
    }
    for path, options in (
        ("/drift", {}),
        ("/predict", {"explain_columns": True}),
        ("/evaluate", {"y": [0, 1], "importances": True}),
    ):
        assert api.post(path, gram | options, 422)["code"] == "needs_retraining"


@pytest.mark.parametrize("recording", [each for each in RECORDED if each.name == "format-1-schema-003"])
def test_a_released_model_does_what_it_can_and_says_how_to_retrain_for_the_rest(recording, restored):  # noqa: F811
    client = create_app(Settings(**restored)).test_client()
    asked = {"model": "calibrated", "X": [[0.1, 0.7], [1.2, 2.0]]}
    for path, options in (("/drift", {}), ("/predict", {"coverage": 0.5})):
        refusal = client.post(path, json=asked | options).json
        assert refusal["code"] == "needs_retraining" and "Train it again" in refusal["detail"]
    assert client.post("/drift", json=asked | {"Y": asked["X"]}).json["p_value"] == 1
    assert (
        len(
            client.post("/evaluate", json=asked | {"y": [True, False], "importances": True}).json[
                "importances"
            ]
        )
        == 2
    )
    for answer in json.loads((recording / "answers.json").read_text()):
        if answer["request"]["model"] != "precomputed":
            reply = client.post("/predict", json=answer["request"] | {"explain_columns": True}).json
            assert "baseline_from_support_vectors" in codes(reply)
            for each in reply["column_explanations"]:
                assert each["baseline"] + sum(each["contributions"].values()) == pytest.approx(
                    each["score"], abs=1e-9
                )
