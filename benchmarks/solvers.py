"""Fit and prediction beside scikit-learn, intelex and ONNX Runtime: `python -m benchmarks.solvers [SET...]`.

It fails if a true KKT gap is above tol, or if our answers are not scikit-learn's.
"""

import pickle
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from benchmarks.datasets import OTHERS, SETS, Case
from benchmarks.environments import ROOT, peer_environment
from benchmarks.optimality import true_gap
from benchmarks.timing import timed
from kernelsvm.kernels import Layout, Rows, parse_kernel
from kernelsvm.learning import FitOptions, Model, fit
from kernelsvm.learning.training import warm_up_training

TOL, EPSILON, N_QUERIES = 1e-3, 0.1, 5000


def our_fit(case: Case, kernel: dict, tol: float = TOL) -> Model:
    task = {"task": "regression", "epsilon": EPSILON} if case.task == "regression" else {}
    options = FitOptions(kernel=parse_kernel(kernel), C=case.C, scale="none", tol=tol, **task)
    return fit(Rows(case.X), Layout(case.X.shape[1]), case.y, options, train_metrics=False)


def peers(case: Case, queries: np.ndarray) -> dict:
    python = peer_environment("solvers") / "python"
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "case"), Path(folder, "results")
        source.write_bytes(pickle.dumps(case._asdict() | {"queries": queries}))
        subprocess.run(
            [python, "-W", "ignore::FutureWarning", "-m", "benchmarks.peers.solvers", source, target],
            check=True,
            cwd=ROOT,
        )
        return pickle.loads(target.read_bytes())


def check_at_tight_tol(case: Case, queries: np.ndarray, scores: np.ndarray, apart: float) -> None:
    """tol pins only the scores at the margin. Where others differ, both sides must meet as it tightens."""
    tol = TOL / 1000
    ours = our_fit(case, {"type": "rbf", "gamma": case.gamma}, tol).predict(Rows(queries)).scores
    reference = SVC(C=case.C, gamma=case.gamma, tol=tol, cache_size=2000).fit(case.X, case.y)
    theirs = reference.decision_function(queries)
    print(
        f"\nScores are {apart:.1e} apart at tol {TOL:g}, and {abs(ours - theirs).max():.1e} at tol {tol:g}."
    )
    print(f"Ours at tol {TOL:g} are {abs(scores - theirs).max():.1e} from scikit-learn's at {tol:g}.")
    np.testing.assert_allclose(ours, theirs, atol=10 * TOL)


def check_answers(case: Case, model: Model, queries: np.ndarray, reference: dict) -> float:
    ours = model.predict(Rows(queries))
    gap = true_gap(model, lambda down, across: rbf_kernel(case.X[down], case.X[across], case.gamma), case.y)
    assert gap <= TOL, f"the true KKT gap is {gap}"
    if case.task == "regression":
        np.testing.assert_allclose(ours.predictions, reference["predictions"], atol=10 * TOL)
    else:
        assert np.mean(ours.predictions == reference["predictions"]) >= 0.999
    if "scores" in reference and (apart := abs(ours.scores[:500] - reference["scores"]).max()) > 10 * TOL:
        check_at_tight_tol(case, queries[:500], ours.scores[:500], apart)
    return gap


def compare(name: str, case: Case) -> dict[str, float]:
    queries = case.X[np.random.default_rng(0).permutation(len(case.X))[:N_QUERIES]]
    theirs = peers(case, queries)
    formula = {"type": "formula", "formula": "exp(-g * sqdist(x, y))", "params": {"g": case.gamma}}
    ours = {}
    ours["fit"], model = timed(lambda: our_fit(case, {"type": "rbf", "gamma": case.gamma}))
    ours["formula"], _ = timed(lambda: our_fit(case, formula))
    gap = check_answers(case, model, queries, theirs["scikit-learn"])
    for precision in ("float64", "float32"):
        ours[precision], _ = timed(lambda chosen=precision: model.predict(Rows(queries), precision=chosen))
    print(f"\n{name}: true KKT gap {gap:.1e}; seconds")
    print("  kernelsvm    ", "  ".join(f"{what} {seconds:.4g}" for what, seconds in ours.items()))
    for peer, found in theirs.items():
        print(
            f"  {peer:13}",
            "  ".join(f"{what} {found[what]:.4g}" for what in ("fit", "predict") if what in found),
        )

    def against(what: str, own: str, *names: str) -> float:
        return min(theirs[each][what] for each in names) / ours[own]

    ratios = {"fit, scikit-learn / ours": against("fit", "fit", "scikit-learn")}
    if case.task == "binary":
        ratios |= {
            "fit, intelex / ours": against("fit", "fit", "intelex64", "intelex32"),
            "fit, formula / built-in": ours["formula"] / ours["fit"],
            "predict float64, scikit-learn / ours": against("predict", "float64", "scikit-learn"),
            "predict float64, intelex / ours": against("predict", "float64", "intelex64"),
            "predict float32, best peer / ours": against("predict", "float32", "intelex32", "onnx"),
        }
    print("".join(f"  {ratio:6.2f}  {what}\n" for what, ratio in ratios.items()), end="", flush=True)
    return ratios


def main(names: list[str]) -> None:
    warm_up_training()
    known = SETS | OTHERS
    ratios = {name: compare(name, known[name]()) for name in names or known}
    if binary := [found for name, found in ratios.items() if name in SETS]:
        print(f"\nGeometric means over {len(binary)} sets")
        for what in binary[0]:
            print(f"  {statistics.geometric_mean(found[what] for found in binary):6.2f}  {what}")


if __name__ == "__main__":
    main(sys.argv[1:])
