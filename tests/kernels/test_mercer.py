import numpy as np
import pytest

from kernelsvm.kernels import parse_kernel
from kernelsvm.kernels.analysis.invariance import invariance_of
from kernelsvm.kernels.analysis.mercer import examine_samples
from tests.kernels.cases import INDEFINITE, SIGNED, UNSIGNED, each, formula, pick, sample, similarity


@each(SIGNED | {name: UNSIGNED[name] for name in ("chi2", "intersection", "tanimoto")})
def test_a_kernel_is_proved(spec):
    assert examine_samples(parse_kernel(spec), 0).proved


@each(INDEFINITE | {"min-of-signed": UNSIGNED["formula-min"], "narrow": formula("exp(-(500 * l1(x, y))**2)")})
def test_an_indefinite_kernel_is_refuted(spec):
    found = examine_samples(parse_kernel(spec), 0)
    rows, c = found.rows.numbers[found.witness.indices], found.witness.coefficients
    assert c @ similarity(spec, rows) @ c < 0


def test_a_formula_is_sampled_where_it_is_finite():
    found = examine_samples(parse_kernel(UNSIGNED["formula-hellinger"]), 0)
    assert (found.refuted, found.proved, found.warnings[0].code) == (False, False, "samples_skipped")


def any_formula(rng, depth):
    """Made of the pieces that proofs look for, put together rightly or wrongly."""
    if depth == 0:
        metrics = ["dot(x, y)", "sqdist(x, y)", "dist(x, y)", "l1(x, y)", "dot(x[:2], y[1:3])", "2", "0.3"]
        cells = ["x[0]", "y[0]", "x[1] * y[1]", "cos(x[0] - y[0])", "cos(x[0] - y[1])", "abs(x[2] - y[2])"]
        return pick(rng, metrics + cells)
    a, b = (f"({any_formula(rng, rng.integers(depth))})" for _ in range(2))
    joined = [f"{a} {sign} {b}" for sign in "+-*/"] + [f"{a}**{power}" for power in (-1, -0.5, 0.5, 2, 3)]
    return pick(rng, [*joined, f"-{a}", f"exp(-{a})", f"exp({a} / 9)", f"log({a})", f"1 / (1 + {a})"])


def test_what_a_formulas_tree_proves_is_true():
    rng, X, proved = np.random.default_rng(0), sample(40) / 3, 0
    for _ in range(1500):
        spec = formula(any_formula(rng, 4))
        kernel = parse_kernel(spec)
        if not (kernel.positive_semidefinite or kernel.invariance.stationary):
            continue
        try:
            gram = similarity(spec, X)
        except ValueError:  # Not finite.
            continue
        if kernel.positive_semidefinite:
            proved += 1
            np.testing.assert_allclose(gram, gram.T, rtol=1e-9, atol=1e-12, err_msg=str(spec))
            assert np.linalg.eigvalsh(gram)[0] >= -1e-9 * abs(gram).max(), spec
        if kernel.invariance.stationary:
            moved = X[:, ::-1] + 1 if kernel.invariance.isotropic else X + 1
            np.testing.assert_allclose(similarity(spec, moved), gram, rtol=1e-6, atol=1e-9, err_msg=str(spec))
    assert proved > 100


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        (formula("exp(2 * dot(x, y) - dot(x, x) - dot(y, y))"), (True, True)),
        (formula("exp(-sqdist(abs(x), abs(y)))"), (False, False)),
        (formula("prod(cos(x - y))"), (True, False)),
        ({"type": "sum", "kernels": ["rbf", "linear"], "weights": [1, 1e-9]}, (False, False)),
        ({"type": "sum", "kernels": ["rbf", "linear"], "weights": [1, 0]}, (True, True)),
        ({"type": "sum", "kernels": [{"type": "rbf", "columns": [0, 1]}, "rbf"]}, (True, False)),
        ({"type": "rbf", "gamma": [2, 2, 2]}, (True, True)),
        ({"type": "laplacian", "gamma": 1000}, (True, False)),
        ({"type": "laplacian", "gamma": 1e-9}, (True, False)),
        ({"type": "laplacian", "columns": [2]}, (True, True)),
        ("periodic", (True, False)),
    ],
    ids=str,
)
def test_invariance_is_sampled_where_it_is_not_proved(spec, expected):
    assert invariance_of(examine_samples(parse_kernel(spec), 0).space, 0) == expected
