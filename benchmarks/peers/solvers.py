"""Times the peers on one pickled case, in their environment: `python -m benchmarks.peers.solvers IN OUT`."""

import os
import pickle
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import sklearn.svm
import sklearnex.svm
from skl2onnx import to_onnx

from benchmarks.timing import timed


def measure(library, dtype, X, y, queries, C, gamma, task):
    X, queries = X.astype(dtype), queries.astype(dtype)
    estimator = (library.SVR if task == "regression" else library.SVC)(C=C, gamma=gamma, cache_size=2000)
    warm = np.random.default_rng(0).permutation(len(X))[:1000]
    estimator.fit(X[warm], y[warm]).predict(queries[:100])
    fit_seconds, _ = timed(lambda: estimator.fit(X, y))
    predict_seconds, predictions = timed(lambda: estimator.predict(queries))
    return estimator, {"fit": fit_seconds, "predict": predict_seconds, "predictions": predictions}


def measure_onnx(estimator, queries):
    """Its SVM operator computes in float32 whatever the input."""
    queries, options = queries.astype(np.float32), onnxruntime.SessionOptions()
    options.intra_op_num_threads = len(os.sched_getaffinity(0))
    model = to_onnx(estimator, queries[:1], options={"zipmap": False})
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    session.run(None, {"X": queries[:100]})
    seconds, outputs = timed(lambda: session.run(None, {"X": queries}))
    return {"predict": seconds, "predictions": outputs[0]}


def main(source: str, target: str) -> None:
    case = pickle.loads(Path(source).read_bytes())
    estimator, reference = measure(sklearn.svm, np.float64, **case)
    results = {"scikit-learn": reference}
    if case["task"] == "binary":
        reference["scores"] = estimator.decision_function(case["queries"][:500])
        results["intelex64"] = measure(sklearnex.svm, np.float64, **case)[1]
        results["intelex32"] = measure(sklearnex.svm, np.float32, **case)[1]
        results["onnx"] = measure_onnx(estimator, case["queries"])
    Path(target).write_bytes(pickle.dumps(results))


if __name__ == "__main__":
    main(*sys.argv[1:])
