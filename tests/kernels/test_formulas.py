"""The formula language: how text is read, and how its errors point at the place."""

import numpy as np
import pytest

from kernelsvm.errors import Invalid
from kernelsvm.kernels import FeatureSpace, Layout, parse_kernel
from tests.kernels import oracle
from tests.kernels.cases import (
    RBF,
    assert_same,
    formula,
    pick,
    random_formula,
    rows_of,
    sample,
    similarity,
    space_of,
)


@pytest.mark.parametrize(
    "text",
    [
        # Precedence and spelling.
        "-dot(x, y)**2",
        "2^3^0.5 * x[0]",
        "2**-x[0] - y[1] - 1",
        "x[0] / 2 / y[1] * 3",
        "- -x[-1] + +y[-5]",
        "1.5e-1 * dot(x,y) + .5 + 2.",
        "\tdot ( x , y )\n",
        "7",
        # Which side is which.
        "x[0]",
        "norm(y)",
        "dot(y[:2], x[3:])",
        "sqdist(x[::2], y[1:4])",
        "l1(x[::-1], y)",
        "sqdist(x, 2 * y + 1)",
        "dot(x, x) + sqdist(y, y) + dist(x[:2], x[2:4])",
        "sum(x * y[0] - y / x[1])",
        "sum(x[:1] * y[1:2])",
        "abs(x[0]) ** y[1]",
        # Shapes that the package rewrites, and their near misses.
        "sum((x - y)**2)",
        "sum((x + y)**2)",
        "sum((x - y)**3)",
        "sum((x - y[0])**2)",
        "sum((x - y) * (x - y))",
        "sum((x - y) * (y - x))",
        "dot(x - y, x - y)",
        "dot(x + y, x - y)",
        "norm(x - y)**2",
        "norm(x * y)**2",
        "dist(x, y)**3",
        "sum(abs(x - y))",
        "sum(abs(x - 1))",
        "sum(x * y * x)",
        "sum(min(x, y)) / sum(max(abs(x), abs(y)))",
        "sum(min(x, 0.5)) + min(1, y[0]) + max(dot(x, y), 0)",
        "mean(x * y) + prod(x) + prod(x - y)",
        "sum(x * dot(x, y))",
        "dot(x, y)**0 + dot(x, y)**1 + dot(x, y)**-3 + dot(x, y)**11",
        # Functions far from 0.
        "sin(1e4 * dot(x, y)) + cos(1e5 * dot(x, y))",
        "tanh(1e3 * dot(x, y)) + exp(-1e4 * sqdist(x, y))",
        "1e9 * tanh(1e-9 * dot(x, y))",
        "log(exp(40 * dot(x, y)))",
    ],
)
@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
def test_a_formula_means_what_it_means_in_python(text, compressed):
    X, Y = sample(3, 0, RBF), sample(33, 1, RBF)
    right = rows_of(Y, compressed)
    basis = FeatureSpace.unfitted(parse_kernel(formula(text)), Layout(5), right).basis(right)
    assert_same(basis.similarity(rows_of(X, compressed)), oracle.gram(formula(text.strip()), X, Y))


def test_the_angle_between_a_row_and_itself_survives_rounding():
    values = similarity(formula("acos(dot(x, y) / (norm(x) * norm(y)))"), sample(65))
    assert values.diagonal() == pytest.approx(0, abs=1e-7)


def test_a_vector_feature_adds_all_its_elements():
    X = sample(9)
    spec = {"type": "feature_map", "features": ["x**2", "c", "x[1:3]"], "params": {"c": 3}}
    phi = np.column_stack([X**2, np.full(9, 3), X[:, 1:3]])
    assert_same(similarity(spec, X), phi @ phi.T)


@pytest.mark.parametrize(
    ("text", "character", "complaint"),
    [
        ("", 1, "found the end"),
        ("dot(x, y", 9, r"expected '\)'"),
        ("dot(x, y))", 10, "expected an operator"),
        ("1 + * 2", 5, r"found '\*'"),
        ("2 dot(x, y)", 3, "expected an operator"),
        ("exp(-sqdst(x, y))", 6, "Did you mean 'sqdist'"),
        ("dot(x, y) / sigma", 13, "unknown name 'sigma'"),
        ("1 + dot(x)", 5, "takes 2 arguments, got 1"),
        ("1 + sum(x[0])", 5, "takes vectors"),
        ("x * y", 3, "a kernel is one number"),
        ("x[1.5]", 3, "a whole number"),
        ("x[]", 3, "a position"),
        ("1e999", 1, "too large"),
        ("x[0] < y[0]", 6, "found '<'"),
        ("x.T", 2, r"found '\.'"),
        ("open('a')", 1, "unknown function 'open'"),
        ("1 + dot(x[:2], y[:3])", 5, "2 and 3 elements"),
        ("dot(x[9:], y[9:])", 5, "none of the 5 columns"),
        ("x[0] + 1 / 0", 10, "whatever the rows"),
    ],
)
def test_an_error_points_at_its_character(text, character, complaint):
    with pytest.raises(Invalid, match=rf"^kernel\.formula at character {character} .*{complaint}") as caught:
        similarity(formula(text), sample(3))
    assert caught.value.errors[0].field == "kernel.formula"


@pytest.mark.parametrize(
    "text",
    ["1+" * 1000 + "1", "(" * 900 + "1" + ")" * 900, "-" * 1500 + "1", "2^" * 900 + "1", "1+" * 900 + "1"],
)
def test_length_and_depth_are_limited(text):
    with pytest.raises(Invalid, match="limit"):
        parse_kernel(formula(text))


@pytest.mark.parametrize(
    "text", ["1 / sqdist(x, y)", "log(-dot(x, y))", "sqrt(-1 - dist(x, y))", "acos(2 + x[0])"]
)
def test_a_value_that_is_not_finite_names_its_rows(text):
    with pytest.raises(Invalid, match=r"not finite .* X row 0"):
        similarity(formula(text), sample(3))


def test_a_feature_cannot_read_y():
    with pytest.raises(Invalid, match=r"kernel\.features\[1\] at character 8 .*unknown name 'y'"):
        parse_kernel({"type": "feature_map", "features": ["x[0]", "x[0] * y[0]"]})


def test_an_asymmetric_formula_is_refused_for_training():
    with pytest.raises(Invalid, match="not symmetric"):
        space_of(formula("x[0] * y[1]"), rows_of(sample(9)))


def test_garbled_formulas_are_read_or_refused_but_never_crash():
    rng, refused = np.random.default_rng(0), 0
    pieces = [
        "x",
        "y",
        "x[0]",
        "y[1:]",
        "0",
        "2",
        "(",
        ")",
        ",",
        "-",
        "/",
        "**",
        "[",
        "]",
        "sum(",
        "min(",
        "",
    ]
    for _ in range(600):
        text = random_formula(rng, 1)
        at = rng.integers(len(text))
        try:
            similarity(formula(text[:at] + pick(rng, pieces) + text[at + rng.integers(3) :], s=2), sample(3))
        except Invalid:
            refused += 1
    assert 100 < refused < 590
