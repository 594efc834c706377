from operator import itemgetter

import numpy as np
import pytest
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from tests.kernels.strings import naive

RNG = np.random.default_rng(0)
X, NEW = RNG.uniform(0, 2, (45, 3)), RNG.uniform(0, 2, (12, 3))
THREE = np.array(list("abc"))[np.argmax(X + RNG.normal(0, 0.3, X.shape), axis=1)]
ROUTE = "/models/{ref}/support-vectors"


def listed(api, card, query="", status=200):
    return api.get(f"/models/{card['model']}/support-vectors{query}", ROUTE, status)


def terms_of(items, pair, similarities):
    """By training row, from the listed multipliers alone."""
    return {
        each["index"]: one["value"] * (1 if one.get("pair") == pair else -1) * similarities[each["index"]]
        for each in items
        for one in each["multipliers"]
        if not pair or set(one["pair"]) == set(pair)
    }


@pytest.fixture(scope="module")
def card(server):
    body = {"model": "explained", "X": X.tolist(), "y": THREE.tolist(), "scale": "none", "tol": 1e-9}
    return server.post("/train", body | {"kernel": {"type": "rbf", "gamma": 1}, "wait": 200}).json()


def test_a_pair_is_explained_as_scikit_learn_fits_it(api, card):
    reply = api.predict(card, NEW.tolist(), explain=3)
    for row, winner, scores, found in zip(
        NEW, reply["predictions"], reply["scores"], reply["explanations"], strict=True
    ):
        assert found["pair"] == [winner, card["classes"][np.argsort(scores)[-2]]]
        members = np.flatnonzero(np.isin(THREE, found["pair"]))
        theirs = SVC(gamma=1, tol=1e-9).fit(X[members], THREE[members] == winner)
        terms = theirs.dual_coef_[0] * rbf_kernel([row], theirs.support_vectors_, 1)[0]
        best, shown = np.argsort(-abs(terms))[:3], found["support_vectors"]
        assert [each["index"] for each in shown] == members[theirs.support_[best]].tolist()
        assert [each["label"] for each in shown] == THREE[members[theirs.support_[best]]].tolist()
        assert [each["contribution"] for each in shown] == pytest.approx(terms[best], abs=1e-5)
        assert found["rest"] == pytest.approx(terms.sum() - terms[best].sum(), abs=1e-5)
        assert found["score"] == pytest.approx(theirs.decision_function([row])[0], abs=1e-5)


def test_pages_rebuild_the_model(api, card):
    items, page = [], listed(api, card, "?limit=7")
    assert page["next"].startswith("/models/explained:1/")
    while items.extend(page["items"]) or page["next"]:
        page = api.get(page["next"], ROUTE)
    assert len(items) == page["total"] == card["n_support_vectors"]
    assert [each["row"] for each in items] == X[[each["index"] for each in items]].tolist()
    for each in items:
        assert each["at_bound"] == any(abs(one["value"] - 1) < 1e-12 for one in each["multipliers"])
        assert all(one["value"] > 0 and one["pair"][0] == each["label"] for one in each["multipliers"])
    [found] = api.predict(card, NEW[:1].tolist(), explain=1)["explanations"]
    terms = terms_of(items, found["pair"], rbf_kernel(NEW, X, 1)[0]).values()
    assert sum(terms) + found["bias"] == pytest.approx(found["score"], abs=1e-9)
    assert listed(api, card, "?offset=999")["items"] == []


def test_support_vectors_can_take_the_place_of_y(api, card):
    indices = [each["index"] for each in listed(api, card)["items"]]
    asked = {"model": card["model"], "X": NEW.tolist(), "against": "support_vectors"}
    whole, expected = api.similarity(**asked), rbf_kernel(NEW, X[indices], 1)
    np.testing.assert_allclose(whole["similarity"], expected, atol=1e-12)
    assert whole["support_indices"] == indices
    best = [(each["index"], each["training_row"]) for [each] in api.similarity(**asked, top_k=1)["neighbors"]]
    assert best == [(at, indices[at]) for at in expected.argmax(axis=1)]
    assert "not both" in api.similarity(422, **asked, Y=[[0, 0, 0]])["detail"]


def test_rows_come_back_as_sent_and_dropped_ones_shift_no_index(api):
    rows = [
        {
            "size": 10.5 * at,
            "colour": ["red", "<b>é</b>", "blue"][at % 3],
            "ripe": at % 4 == 0,
            "day": f"{1960 + 3 * at}-03-{at + 1:02}" + "T18:30:05" * (at % 2),
            "hour": f"{at:02}:15:00",
        }
        for at in range(24)
    ]
    y = [None if at in (0, 1, 9) else at % 2 for at in range(24)]
    rows[5]["size"] = None
    card = api.train(X=rows, y=y, missing="drop", C=0.01)
    items = listed(api, card)["items"]
    assert len(items) >= 18
    assert [(each["row"], each["label"]) for each in items] == [
        (rows[each["index"]], y[each["index"]]) for each in items
    ]
    reply = api.predict(card, [each["row"] for each in items], explain=24)
    nearest = [
        max(each["support_vectors"], key=itemgetter("similarity"))["index"] for each in reply["explanations"]
    ]
    assert nearest == [each["index"] for each in items]


@pytest.mark.parametrize(
    "spec",
    [
        {"type": "spectrum", "k": 2},
        {"type": "weighted_degree", "degree": 3},
        {"type": "subsequence", "k": 2, "decay": 0.6},
    ],
    ids=itemgetter("type"),
)
@pytest.mark.parametrize(
    "task", [{"y": [0, 1] * 9}, {"y": [0, 1, 2] * 6}, {"y": X[:18, 0].tolist()}, {"task": "novelty"}]
)
def test_explanations_of_text_beside_numbers_add_up(api, spec, task):
    texts = naive.strings(np.random.default_rng(0), "aé😀 ", 22, 9)
    rows = [{"note": text, "size": size} for text, size in zip(texts, X[:22, 1].tolist(), strict=True)]
    parts = [spec | {"columns": ["note"]}, {"type": "linear", "columns": ["size"]}]
    card = api.train(X=rows[:18], kernel={"type": "sum", "kernels": parts}, scale="none", **task)
    items = listed(api, card)["items"]
    assert [each["row"] for each in items] == [rows[each["index"]] for each in items]
    gram = naive.gram(texts[18:], texts[:18], **spec) + np.outer(X[18:22, 1], X[:18, 1])
    for line, found in zip(gram, api.predict(card, rows[18:], explain=99)["explanations"], strict=True):
        terms = terms_of(items, found.get("pair"), line)
        shown = {each["index"]: each["contribution"] for each in found["support_vectors"]}
        assert shown == pytest.approx(terms, abs=1e-9)
        assert found["bias"] + sum(terms.values()) == pytest.approx(found["score"], abs=1e-6)


def test_a_regression_without_support_vectors_is_its_bias(api):
    card = api.train(X=[[0], [1], [2]], y=[1.5, 1.6, 1.7], epsilon=5)
    [found] = api.predict(card, [[1]], explain=2)["explanations"]
    assert found == {"score": card["bias"], "bias": card["bias"], "rest": 0, "support_vectors": []}
    assert listed(api, card)["items"] == []
    asked = {"model": card["model"], "X": [[1]], "against": "support_vectors"}
    assert api.similarity(**asked)["similarity"] == [[]]
    assert api.similarity(**asked, top_k=2, normalize=True)["neighbors"] == [[]]


def test_a_precomputed_model_explains_rows_of_either_width(api):
    card = api.train(X=rbf_kernel(X).tolist(), y=(X[:, 0] > 1).tolist(), kernel="precomputed", C=10)
    gram, items = rbf_kernel(NEW, X), listed(api, card)["items"]
    assert [(each["index"], each["row"]) for each in items] == [(at, None) for at in card["support_indices"]]
    for rows in (gram, gram[:, card["support_indices"]]):
        for line, found in zip(
            gram, api.predict(card, rows.tolist(), explain=2)["explanations"], strict=True
        ):
            assert [each["similarity"] - line[each["index"]] for each in found["support_vectors"]] == [0, 0]


def test_explanations_that_cannot_be_given_are_refused(api, card):
    many = [[0, 0, 0]] * 300_000
    assert "Lower explain" in api.predict(card, many, 413, explain=1000)["detail"]
    body = {"model": card["model"], "X": [[0, 0, 0]], "explain": 1}
    assert "JSON" in api.post("/predict", body, 422, headers={"Accept": "text/csv"})["detail"]
    listed(api, {"model": "nobody"}, status=404)
