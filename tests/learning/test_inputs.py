"""Labels, weights and options: what is kept as sent, and what is refused."""

import json
import math

import numpy as np
import pytest

from kernelsvm.errors import Invalid
from kernelsvm.kernels import Layout, parse_kernel
from kernelsvm.learning import FitOptions, check
from tests.kernels.cases import rows_of
from tests.learning.problems import XOR, predictions, problem, scores, train, warning_codes


@pytest.mark.parametrize(
    "labels",
    [["é", "NA"], [True, False], ["01", "1"], [7, -1], [2.0, 1.0], [2**62 + 1, 2**62], ["a\0", "a", ""]],
)
def test_labels_come_back_with_their_value_and_type(labels):
    X = [[at] for at in range(len(labels))]
    model = train(X, labels, C=10)
    assert json.dumps(predictions(model, X)) == json.dumps(labels)
    assert json.dumps(model.summary()["classes"]) == json.dumps(sorted(labels))


@pytest.mark.parametrize(
    ("labels", "key"),
    [([0, 1], "1"), ([0, 1], "1.0"), ([0.0, 1.0], "1"), ([False, True], "true"), ("01", "1")],
)
def test_a_json_key_names_a_class_of_any_type(labels, key):
    X, y = problem()
    named = train(X, [labels[code] for code in y], class_weight={key: 4})
    np.testing.assert_array_equal(scores(named, X), scores(train(X, y, sample_weight=1.0 + 3 * y), X))


@pytest.mark.parametrize(
    ("y", "options", "sample_weight", "message"),
    [
        (["a"] * 6, {}, None, "at least two classes, but it has one class: 'a'"),
        ([0, 1], {}, None, "one label for each of the 6 rows, got 2"),
        ([0, 1, 0, 1, 0, math.nan], {}, None, r"y\[5\] must be a finite"),
        ([0.5, 1, 2, 1, 2, 1], {"probability": True}, None, 'task is regression. .* "classification"'),
        (["1", "2", "n/a"] * 2, {"task": "regression"}, None, "text such as 'n/a'"),
        ([0.5, 1e200] * 3, {}, None, r"y\[1\] must be within 1e\+150"),
        ([0.5, 1] * 3, {"C": math.inf}, None, "C must be finite for regression"),
        ([0.5, 1] * 3, {}, [0] * 6, "zero for every row"),
        ([*"ab"] * 3, {"epsilon": 1}, None, "epsilon applies only to regression"),
        ([0, 1] * 3, {"nu": 0.5, "C": 2}, None, "nu takes the place of C"),
        ([0, 1] * 3, {"nu": 1e-320}, None, "total weight must be from 1e-100"),
        ([0, 1] * 3, {"nu": 0.5}, [1e308] * 6, "total weight must be .* got inf"),
        ([0, 1] * 3, {"cv": 7}, None, "each of its 7 folds, but there are 6"),
        ([*"aaaabc"], {"nu": 0.5}, None, "at most 0.4, twice the share of class 'b' beside class 'a'"),
        ([*"aaabbc"], {"probability": True}, None, "class 'c' has one"),
        ([*"aabbcc"], {}, [0, 0, 1, 1, 1, 1], "sample_weight is 0 for every row of class 'a'"),
        ([*"aabbcc"], {}, [1, 1, -1, 1, 1, 1], r"sample_weight\[2\] must be .* got -1"),
        ([*"aabbcc"], {}, [1, 1], "each of the 6 rows, got 2"),
        ([*"aabbcc"], {"C": 1e300}, [1, 1, 1, 1e300, 1, 1], "weights of row 3"),
        ([*"aabbcc"], {"C": 1e-300}, [1, 1e-300, 1, 1, 1, 1], "weights of row 1"),
        ([*"aabbcc"], {"class_weight": {"c": 0}}, None, "class_weight is 0 for every row of class 'c'"),
        (["cat", "dog"] * 3, {"class_weight": {"Dog": 2}}, None, "Did you mean 'dog'"),
        ([0, 1] * 3, {"class_weight": {"2": 2}}, None, "names '2', but the classes are 0, 1"),
        ([0, 1] * 3, {"class_weight": {"1": 2, "1.0": 3}}, None, "class 1 twice"),
    ],
)
def test_doomed_fits_are_refused_before_they_start(y, options, sample_weight, message):
    y = np.array(y, dtype=object if isinstance(y[0], str) else None)
    with pytest.raises(Invalid, match=message) as caught:
        check(rows_of(np.eye(6)), Layout(6), y, FitOptions(**options), sample_weight)
    assert caught.value.errors


def test_fractions_are_classes_when_the_task_says_so():
    assert train(XOR[0], [0.5, 1.5, 1.5, 0.5], task="classification").classes == [0.5, 1.5]


def test_nearly_a_class_a_row_gets_a_warning():
    assert "many_classes" in warning_codes(train(*problem(24, 13)))


def test_weights_that_a_hard_margin_cannot_use_get_a_warning():
    assert warning_codes(train(*XOR, C=math.inf, sample_weight=[1, 2, 3, 4])) == ["weights_ignored"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("C", value) for value in [0, -1, math.nan, True, "1"]),
        *(("tol", value) for value in [0, 2, math.nan]),
        *(("class_weight", value) for value in ["even", [1, 2], {"a": -1}, {"a": "2"}, {"a": math.inf}]),
        ("scale", "standrad"),
        ("solver", None),
        ("task", "ranking"),
        ("seed", -1),
    ],
)
def test_a_wrong_option_is_refused_by_name(name, value):
    with pytest.raises(Invalid, match=f"^{name} .*must be") as caught:
        FitOptions(**{name: value})
    assert caught.value.errors[0].field == name


def test_options_survive_strict_json():
    options = FitOptions(
        kernel=parse_kernel("matern"),
        task="classification",
        C=math.inf,
        class_weight={1: 2.0},
        scale="none",
        solver="libsvm",
        tol=0.1,
        seed=3,
    )
    assert FitOptions.from_state(json.loads(json.dumps(options.to_state(), allow_nan=False))) == options
