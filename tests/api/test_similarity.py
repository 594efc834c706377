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
