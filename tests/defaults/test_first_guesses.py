"""What a newcomer tries first works, or is told what will."""

import numpy as np
import pytest
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel, sigmoid_kernel

from tests.defaults.conftest import codes, send

X, Y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"kernel": "rbf", "gamma": 0.7}, rbf_kernel(X, gamma=0.7)),
        ({"gamma": 0.7}, rbf_kernel(X, gamma=0.7)),
        ({"kernel": "rbf", "sigma": 2}, rbf_kernel(X, gamma=1 / 8)),
        ({"kernel": "poly", "degree": 2, "coef0": 3, "gamma": 1}, polynomial_kernel(X, None, 2, 1, 3)),
        ({"kernel": {"type": "sigmoid", "gamma": 2}, "coef0": -1}, sigmoid_kernel(X, None, 2, -1)),
        ({"kernel": "exp(-sqdist(x, y))"}, rbf_kernel(X, gamma=1)),
        ({"kernel": {"formula": "exp(-sqdist(x, y))"}}, rbf_kernel(X, gamma=1)),
        ({"kernel": "exp(-gamma * sqdist(x, y))", "gamma": 3}, rbf_kernel(X, gamma=3)),
        (
            {"kernel": {"type": "sum", "kernels": ["rbf", "dot(x, y)"]}, "gamma": 3},
            rbf_kernel(X, gamma=3) + np.inner(X, X),
        ),
    ],
)
def test_parameters_may_stand_beside_the_kernel(client, train, similarity, options, expected):
    compared = similarity(X, **options)
    np.testing.assert_allclose(compared["similarity"], expected, atol=1e-12)
    assert train(X, y=Y, **options).card["kernel"] == compared["kernel"]
    assert send(client, "/kernel/check", X, 200, {"kernel": "rbf"} | options)["kernel"] == compared["kernel"]


def test_they_may_come_in_a_query(train):
    card = train(
        "0,0,a\n0,1,b\n1,0,b\n1,1,a\n", target=-1, kernel="poly", degree=2, gamma="0.5", coef0=1
    ).card
    assert card["kernel"] == {"type": "poly", "degree": 2, "gamma": 0.5, "coef0": 1}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"gamma": -1}, "gamma must be above 0, got -1."),
        ({"kernel": "linear", "gamma": 1}, "gamma is not a parameter of this linear kernel."),
        ({"kernel": {"type": "rbf", "gamma": 2}, "gamma": 1}, "gamma is given beside the kernel and in it"),
        ({"kernel": {"type": "sum", "kernels": [3]}, "gamma": 1}, "kernel.kernels[0] must be a name"),
        ({"kernel": "custom"}, 'send a formula in x and y, such as "exp(-sqdist(x, y))"'),
        ({"kernel": "np.exp(-sqdist(x, y))"}, "Leave out 'np.': its functions are"),
        ({"features": X}, "Did you mean 'X'?"),
        ({"data": X}, "Did you mean 'X'?"),
        ({"labels": Y}, "Did you mean 'y'?"),
        ({"kernal": "rbf"}, "Did you mean 'kernel'?"),
        ({"timeout": 3}, "Did you mean 'timeout_seconds'?"),
        ({"verbose": True}, "The options are"),
    ],
)
def test_a_wrong_guess_is_shown_the_way(train, options, message):
    assert message in train(X, 422, y=Y, **options).card["detail"]


def test_a_kept_column_is_not_called_ignored(train):
    model = train({"a": [0, 1, 2, 3]}, y=[0, 0, 1, 1])
    assert codes(model.ask({"id": 7, "a": 1}, keep=["id"])) == []
    [warning] = model.ask({"id": 7, "a": 1, "note": "x"}, keep=["id"])["warnings"]
    assert warning["message"].endswith("ignored: 'note'.")
