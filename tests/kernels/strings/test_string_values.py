import numpy as np
import pytest

from kernelsvm.errors import Invalid, OverLimit
from kernelsvm.kernels import Coefficients, Column, FeatureSpace, Layout, Rows, parse_kernel, warm_up
from kernelsvm.kernels.strings import loops, measures
from tests.kernels.strings.naive import ALPHABETS, gram, strings

SPECS = [
    *({"type": "spectrum", "k": k} for k in (1, 2, 3, 5)),
    *({"type": "weighted_degree", "degree": degree} for degree in (1, 3, 12)),
    *(
        {"type": "subsequence", "k": k, "decay": decay}
        for k, decay in [(1, 0.5), (2, 1), (3, 0.7), (4, 0.01)]
    ),
]
each_spec = pytest.mark.parametrize("spec", SPECS, ids=lambda spec: "-".join(map(str, spec.values())))


def rows_of(*columns):
    return Rows(np.empty((len(columns[0]), 0)), tuple(np.array(texts, object) for texts in columns))


def basis_of(spec, *columns):
    layout, rows = Layout.of([Column(None, "text", 0)] * len(columns)), rows_of(*columns)
    return FeatureSpace.fit(parse_kernel(spec), layout, rows).basis(rows)


def assert_close(found, expected):
    np.testing.assert_allclose(found, expected, rtol=1e-12)


@each_spec
@pytest.mark.parametrize("normalize", [True, False])
def test_values_equal_a_naive_count(spec, normalize):
    spec = spec | {"normalize": normalize}
    for seed, alphabet in enumerate(ALPHABETS):
        rng = np.random.default_rng(seed)
        X, Y = strings(rng, alphabet + "z", rng.integers(2, 20), 10), strings(rng, alphabet, 11, 10)
        basis, expected, own = basis_of(spec, Y), gram(X, Y, **spec), gram(Y, Y, **spec)
        assert_close(basis.similarity(rows_of(X)), expected)
        assert_close(basis.similarity(), own)
        assert_close(basis.diagonal, own.diagonal())
        assert_close(basis.similarity(rows_of(X), normalize=True), gram(X, Y, **spec | {"normalize": True}))
        weights = rng.random((len(Y), 2))
        assert_close(basis.weighted_sums(Coefficients.of(weights), rows_of(X)), expected @ weights)


@each_spec
def test_sharing_out_the_work_changes_no_value(spec, monkeypatch):
    rng = np.random.default_rng(0)
    texts, some, others = strings(rng, "abc", 70, 30), rng.integers(70, size=50), rng.integers(70, size=90)
    whole = basis_of(spec, texts).block(some, others)
    monkeypatch.setattr(measures, "_n_parts", lambda steps: 5)
    assert (basis_of(spec, texts).block(some, others) == whole).all()


@each_spec
def test_strings_that_are_all_empty_resemble_nothing(spec):
    assert not basis_of(spec, ["", ""]).similarity(rows_of(["abcdef", ""])).any()
    assert not basis_of(spec, ["abcdef"]).similarity(rows_of([""])).any()


def test_long_substrings_that_differ_in_one_letter_stay_apart():
    spec, base = {"type": "spectrum", "k": 32, "normalize": False}, "\U0010ffff" * 32
    texts = [base[:at] + "\0" + base[at + 1 :] for at in range(32)]
    assert (basis_of(spec, texts[:20]).similarity(rows_of(texts)) == np.eye(32, 20)).all()


def test_the_subsequence_kernel_gives_the_papers_example():
    # Lodhi et al. (2002): k(car, cat) = decay^4, and k(car, car) = 2 decay^4 + decay^6.
    found = basis_of({"type": "subsequence", "k": 2, "decay": 0.3}, ["car", "cat"]).similarity()
    assert found[0, 1] == pytest.approx(1 / (2 + 0.3**2))


def test_several_columns_count_equally():
    spec, first, second = {"type": "spectrum", "k": 2}, ["abab", "abc"], ["xyz", "yz"]
    found = basis_of(spec | {"columns": [0, 1]}, first, second).similarity()
    assert_close(found, (gram(first, first, **spec) + gram(second, second, **spec)) / 2)
    with pytest.raises(Invalid, match="column 0 or column 1"):
        basis_of(spec, first, second)


def test_quadratic_work_has_a_limit():
    assert basis_of("subsequence", ["ab" * 1000]).similarity()[0, 0] == pytest.approx(1)
    with pytest.raises(OverLimit, match=r"up to 2,000 characters.*2,001.*spectrum"):
        basis_of("subsequence", ["a" * 2001])


@pytest.mark.parametrize("given", [{"k": 0}, {"k": 21}, {"decay": 0}, {"decay": 1.5}, {"normalize": "no"}])
def test_bad_parameters_are_refused_by_name(given):
    with pytest.raises(Invalid, match=f"kernel.{next(iter(given))} must be"):
        parse_kernel({"type": "subsequence"} | given)


def test_nothing_compiles_after_the_warm_up():
    warm_up()
    compiled = [loops.aligned_runs, loops.gapped_matches, loops.shared_grams]
    assert [len(loop.signatures) for loop in compiled] == [1, 1, 1]
    for spec in SPECS:
        basis = basis_of(spec, ["abcd", "bcd", "b"])
        basis.similarity(rows_of(["abc"]))
        basis.block(np.array([0, 2], np.int32), np.arange(3)[::-1], np.float32)
    assert [len(loop.signatures) for loop in compiled] == [1, 1, 1]
