import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVC

from kernelsvm import KernelOneClassSVM, KernelSVC, KernelSVR
from tests.kernels.strings.naive import gram, strings

TEXTS = strings(np.random.default_rng(0), "abé\0", 60, 12)
LABELS = np.array(["ab" in text for text in TEXTS])
SPECTRUM = {"type": "spectrum", "k": 2}


@pytest.mark.parametrize("solver", ["block", "libsvm"])
@pytest.mark.parametrize(
    "spec",
    [SPECTRUM, {"type": "weighted_degree", "degree": 2}, {"type": "subsequence", "k": 2, "decay": 0.5}],
)
@pytest.mark.filterwarnings("ignore:not_converged")  # LIBSVM keeps kernel values in float32.
def test_a_list_of_strings_fits_as_its_gram_matrix_does(spec, solver):
    train, test, y = TEXTS[:40], TEXTS[40:], LABELS[:40]
    ours = pickle.loads(pickle.dumps(KernelSVC(spec, C=5, tol=1e-8, solver=solver).fit(train, y)))
    theirs = SVC(kernel="precomputed", C=5, tol=1e-8).fit(gram(train, train, **spec), y)
    expected = theirs.decision_function(gram(test, train, **spec))
    np.testing.assert_allclose(ours.decision_function(test), expected, atol=1e-5)


def test_a_data_frame_mixes_text_and_numbers():
    sizes = np.random.default_rng(1).normal(size=60)
    frame = pd.DataFrame({"size": sizes, "note": [text or None for text in TEXTS]})
    kernel = {"type": "sum", "kernels": [SPECTRUM, "linear"]}
    ours = KernelSVC(kernel, scale="none", tol=1e-8).fit(frame, LABELS)
    matrix = gram(TEXTS, TEXTS, **SPECTRUM) + np.outer(sizes, sizes)
    theirs = SVC(kernel="precomputed", tol=1e-8).fit(matrix, LABELS)
    np.testing.assert_allclose(ours.decision_function(frame), theirs.decision_function(matrix), atol=1e-5)


def test_every_task_and_a_grid_search_take_strings():
    counts = [text.count("a") for text in TEXTS]
    letters = {"type": "spectrum", "k": 1, "normalize": False}
    assert KernelSVR(letters, epsilon=0.01).fit(TEXTS, counts).score(TEXTS, counts) > 0.99
    assert KernelOneClassSVM(SPECTRUM).fit([text for text in TEXTS if len(text) > 3]).predict(["xyz"]) == [-1]
    search = GridSearchCV(KernelSVC(C=10), {"kernel": ["weighted_degree", SPECTRUM]}, cv=3)
    assert search.fit(TEXTS, LABELS).best_params_ == {"kernel": SPECTRUM}


def test_numbers_in_place_of_text_are_refused():
    with pytest.raises(ValueError, match="no column of text"):
        KernelSVC("spectrum").fit([[0], [1]], [0, 1])
    with pytest.raises(ValueError, match="row 1, column 0 must be a string"):
        KernelSVC("spectrum").fit(["abc", 5], [0, 1])
