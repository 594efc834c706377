"""A learned model is served as any other. tests/exports has its files."""

import json

import numpy as np
import pytest

RNG = np.random.default_rng(0)
SIZES, NOISE = RNG.uniform(1, 10, 90).round(3), RNG.uniform(100, 200, 90).round(3)
ROWS = [
    {"size": None if at % 10 == 0 else size, "noise": noise, "town": "abc"[at % 3]}
    for at, (size, noise) in enumerate(zip(SIZES.tolist(), NOISE.tolist(), strict=True))
]
LABELS = ["unknown" if each["size"] is None else "large" if each["size"] > 5 else "small" for each in ROWS]
NEW = [{"size": size, "noise": 150, "town": "a"} for size in (2, 9, None)]


@pytest.fixture
def model(train):
    return train(ROWS, y=LABELS, kernel="learned")


def test_the_card_is_small_and_quotes_no_cell(model):
    assert (model.card["kernel"], model.card["loss"]) == ({"type": "learned"}, "squared")
    assert model.card["importances"][0]["column"] == "size"
    assert model.card["solver"]["converged"]
    assert len(json.dumps(model.card)) < 2500
    assert model.labels(NEW) == ["small", "large", "unknown"]


def test_its_similarity_follows_what_matters_and_explains_predictions(model):
    others = [{"size": 2.1, "noise": 199, "town": "b"}, {"size": 8, "noise": 150, "town": "a"}, NEW[0]]
    ((near, far, same),) = model.ask(NEW[:1], route="/kernel/similarity", Y=others)["similarity"]
    assert same == pytest.approx(1)
    assert 0 < 1 - near < (1 - far) / 3
    for found, label in zip(model.ask(NEW, explain=90)["explanations"], model.labels(NEW), strict=True):
        assert found["pair"][0] == label
        assert found["rest"] == pytest.approx(0, abs=1e-9)
    nearest = model.ask(NEW, route="/kernel/similarity", against="support_vectors", top_k=1, normalize=True)
    assert [LABELS[each[0]["index"]] for each in nearest["neighbors"]] == model.labels(NEW)


def test_support_vectors_show_their_gaps_and_the_plot_is_drawn(model, client):
    items = client.get(f"/models/{model.card['model']}/support-vectors").json["items"]
    assert [each["row"] for each in items] == ROWS[: len(items)]
    assert [each["label"] for each in items[0]["multipliers"]] == model.card["classes"]
    assert client.get(f"/models/{model.card['model']}/plot").data.startswith(b"\x89PNG")


def test_it_gives_probabilities(train):
    model = train(ROWS, y=LABELS, kernel="learned", probability=True)
    found = np.array(model.ask(NEW)["probabilities"])
    assert found.argmax(axis=1).tolist() == [1, 0, 2]
    assert found.max(axis=1).min() > 0.7


@pytest.mark.parametrize("route", ["/kernel/similarity", "/kernel/check"])
def test_without_a_model_it_says_to_train_one(client, route):
    reply = client.post(route, json={"X": [[1, 2], [3, 4]], "kernel": "learned"})
    assert reply.status_code == 422
    assert "Train a model" in reply.json["detail"]
