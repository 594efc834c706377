import math

import numpy as np
import pytest
from sklearn.metrics.pairwise import cosine_similarity, rbf_kernel
from sklearn.preprocessing import StandardScaler

X, Y = np.random.default_rng(0).normal(3, [1, 10, 100], (2, 30, 3))


def test_defaults_do_not_depend_on_other_rows(api):
    np.testing.assert_allclose(
        api.similarity(X=(X / 50).tolist())["similarity"], rbf_kernel(X / 50), atol=1e-12
    )


def test_normalize_gives_the_cosine(api):
    found = api.similarity(X=X.tolist(), Y=Y.tolist(), kernel="linear", normalize=True)
    np.testing.assert_allclose(found["similarity"], cosine_similarity(X, Y), atol=1e-12)


def test_a_model_lends_its_scaling_and_kernel(api):
    card, scaler = api.train(X=X.tolist(), y=[0, 1] * 15), StandardScaler().fit(X)
    found = api.similarity(model=card["model"], X=X.tolist(), Y=Y.tolist())
    expected = rbf_kernel(scaler.transform(X), scaler.transform(Y), 1 / 3)
    np.testing.assert_allclose(found["similarity"], expected, atol=1e-12)


def test_top_k_is_the_best_of_the_matrix(api):
    found = api.similarity(X=X.tolist(), Y=Y.tolist(), kernel="linear", top_k=4)["neighbors"]
    assert [[each["index"] for each in row] for row in found] == np.argsort(-X @ Y.T)[:, :4].tolist()


@pytest.mark.parametrize("beside", [[], [[0]]])
def test_near_rows_far_from_the_origin_keep_their_distance(api, beside):
    found = api.similarity(X=[[1e9], [1000000001], *beside], kernel={"type": "rbf", "gamma": 1})
    assert found["similarity"][0][1] == pytest.approx(math.exp(-1), abs=1e-15)


def test_an_overflow_names_its_rows(api):
    assert "row 0" in api.similarity(422, X=[[1e200]], kernel="poly")["detail"]


def test_a_huge_matrix_is_refused_with_the_remedy(api):
    detail = api.similarity(413, X=[[row] for row in range(100_000)])["detail"]
    assert "25,000,000" in detail
    assert "top_k" in detail


@pytest.mark.parametrize("top_k", [None, 2])
def test_labels_and_values_weigh_every_row(api, top_k):
    labels, gram = np.array(["b", "a", "a"] * 10), rbf_kernel(X, Y, 1e-4)
    rows = {"X": X.tolist(), "Y": Y.tolist(), "kernel": {"type": "rbf", "gamma": 1e-4}}
    found = api.similarity(**rows, top_k=top_k, labels=labels.tolist(), values=Y[:, 0].tolist())
    means = np.column_stack([gram[:, labels == each].mean(axis=1) for each in "ab"])
    np.testing.assert_allclose(found["class_similarity"], means, atol=1e-12)
    assert (found["classes"], found["predictions"]) == (["a", "b"], ["ab"[at] for at in means.argmax(axis=1)])
    np.testing.assert_allclose(found["estimates"], gram @ Y[:, 0] / gram.sum(axis=1), atol=1e-12)
    assert ("similarity" in found) == (top_k is None)


def test_a_row_like_no_other_gets_no_estimate_and_a_warning(api):
    tent = "max(0, 1 - dist(x, y) / 2)"
    found = api.similarity(
        X=[[0.5], [1000]], Y=[[0], [1.5]], kernel=tent, labels=[True, False], values=[1e308, 1e308]
    )
    assert found["estimates"] == [pytest.approx(1e308), None]
    assert found["predictions"][0] is True
    assert [(each["code"], each["message"][:8]) for each in found["warnings"]] == [
        ("tied_classes", "X row 1:")
    ]


def test_weights_that_cancel_give_no_estimate(api):
    found = api.similarity(X=[[1]], Y=[[0.1], [0.2], [-0.3]], kernel="linear", values=[1, 2, 3])
    assert (found["estimates"], found["warnings"][0]["code"]) == ([None], "negative_weights")


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"labels": [1]}, "labels"),
        ({"labels": [1, "1"]}, "labels[1]"),
        ({"labels": [None, 1]}, "labels[0]"),
        ({"values": [1, "x"]}, "values[1]"),
        ({"values": []}, "values"),
        ({"against": "support_vectors"}, "against"),
    ],
)
def test_bad_options_name_their_field(api, options, field):
    assert api.similarity(422, X=[[0], [1]], **options)["errors"][0]["field"] == field
