"""An 11 x 10 grid with 5 folds on svmguide1, beside GridSearchCV: `python -m benchmarks.tuning`.

Both sides standardise inside each fold, use the same folds, and refit their best. It fails unless they
find the same best score.
"""

import time

import numpy as np
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from benchmarks.datasets import svmlight
from kernelsvm import solver
from kernelsvm.kernels import Layout, Rows
from kernelsvm.learning import FitOptions, Tuning, fit
from kernelsvm.learning.examples import Examples
from kernelsvm.learning.splits import split_rows, with_equal_rows_grouped
from kernelsvm.learning.tasks.targets import read_targets

COSTS, GAMMAS = (2.0 ** np.arange(-5, 16, 2)).tolist(), (2.0 ** np.arange(-15, 4, 2)).tolist()


def main() -> None:
    X, y = svmlight("guide/svmguide1", 4)
    grid = Tuning.parse({"C": COSTS, "gamma": GAMMAS, "folds": 5, "budget_seconds": 600})
    options = FitOptions(tune=grid, scale="standard")
    examples = Examples(Rows(X), Layout(4), read_targets(y, len(y), options, None)[0])
    splits = split_rows(with_equal_rows_grouped(examples).targets, 5, options.seed)
    pipeline = make_pipeline(StandardScaler(), SVC())
    peer = GridSearchCV(pipeline, {"svc__C": COSTS, "svc__gamma": GAMMAS}, cv=splits, n_jobs=2)
    solver.warm_up()
    GridSearchCV(pipeline, {"svc__C": [1, 2]}, n_jobs=2).fit(X, y)  # Starts its worker processes.

    ours, theirs = [], []
    for _ in range(3):
        began = time.perf_counter()
        tuning = fit(Rows(X), Layout(4), y, options).summary()["tuning"]
        ours.append(time.perf_counter() - began)
        peer.fit(X, y)
        theirs.append(time.perf_counter() - began - ours[-1])
    n_fits = sum(trial["folds"] for trial in tuning["trials"])
    print(f"GridSearchCV  {np.median(theirs):6.2f} s  best {peer.best_score_:.3%}  550 fits")
    print(f"kernelsvm     {np.median(ours):6.2f} s  best {tuning['best']['score']:.3%}  {n_fits} fits")
    print(f"{np.median(theirs) / np.median(ours):.1f} times as fast")
    assert abs(tuning["best"]["score"] - peer.best_score_) < 1e-4, "The searches' best scores differ."


if __name__ == "__main__":
    main()
