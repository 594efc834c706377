"""The solver's figures for the card, and the warnings that a finished fit calls for."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Notice
from kernelsvm.learning.expansion import Expansion
from kernelsvm.learning.model import MAX_CARD_CLASSES, MAX_CARD_WEIGHTS, Model
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.scoring.metrics import finite_or_none
from kernelsvm.learning.tasks.labels import Label, show_labels
from kernelsvm.solver.machines import STOP_REASONS, Machines


def solver_figures(name: str, machines: Machines, seconds: float) -> dict[str, Any]:
    """Over several machines: sums, the worst gap and the least margin."""
    figures = machines.figures
    return {
        "name": name,
        "converged": bool(machines.converged.all()),
        "iterations": int(figures["iterations"].sum()),
        "seconds": seconds,
        "kkt_gap": finite_or_none(figures["kkt_gap"].max()),
        "dual_objective": finite_or_none(figures["dual_objective"].sum()),
        "duality_gap": finite_or_none(figures["duality_gap"].sum()),
        # A pair with w = 0 has no margin, which leaves the least of the others.
        "margin": finite_or_none(np.fmin.reduce(figures["margin"])),
    }


def convergence_notices(machines: Machines, options: FitOptions, scale: str) -> list[Notice]:
    gaps, n_machines = np.nan_to_num(machines.figures["kkt_gap"][~machines.converged]), len(machines.figures)
    if not len(gaps):
        return []
    remedies = ["a smaller C", "a larger tol"]
    if options.solver == "libsvm":
        remedies.insert(0, 'solver "block", which is exact in float64')
    if scale not in ("standard", "minmax"):
        remedies.insert(0, 'scaling the columns (scale "standard")')
    where = f" on {len(gaps)} of {n_machines} class pairs" * (n_machines > 1 and not options.is_squared)
    rounds = options.solver == "block" and STOP_REASONS.index("precision") in machines.figures["stop"]
    reason = (
        f"with a KKT gap of {max(gaps):.3g}, above tol {options.tol:g}"
        if max(gaps) > options.tol and not rounds
        else f"because kernel values this large round by more than tol {options.tol:g}"
    )
    if options.solver == "nystrom":
        reason = f"with a duality gap above tol {options.tol:g} of its objective"
    message = (
        f"The solver stopped{where} {reason}, so the model may predict poorly. "
        f"Try {', '.join(remedies[:-1])}, or {remedies[-1]}."
    )
    return [Notice("not_converged", message)]


def recall_notices(classes: Sequence[Label], recalls: Array) -> list[Notice]:
    missed = [classes[at] for at in np.flatnonzero(recalls == 0).tolist()]
    if not missed:
        return []
    message = (
        f"The model gets every training row of class {show_labels(missed)} wrong. "
        'Try a larger C, another kernel, or class_weight "balanced" if the class is rare.'
    )
    return [Notice("class_not_learned", message)]


def outlier_notices(share: float, nu: float) -> list[Notice]:
    if share <= max(2 * nu, nu + 0.02):
        return []
    message = (
        f"The model calls {share:.1%} of its training rows outliers, far above nu ({nu:g}). Rows on the "
        "boundary fall on either side of it, and here they are many. Try a smaller gamma, or more rows."
    )
    return [Notice("many_outliers", message)]


def learning_notices(is_finished: bool) -> list[Notice]:
    message = (
        "Time ran short, so the kernel was learned in fewer steps, and may predict less well. "
        "Raise kernel.budget_seconds, or timeout_seconds."
    )
    return [] if is_finished else [Notice("learning_unfinished", message)]


def flat_notices(expansion: Expansion, options: FitOptions) -> list[Notice]:
    if expansion.coefficients.count_nonzero():
        return []
    if options.is_squared:
        return [
            Notice(
                "constant_model", "The model gives every row the same answer. Check that the target varies."
            )
        ]
    message = (
        f"One number is within epsilon of every target, so the model always predicts {expansion.bias[0]:g}. "
        "Check that the target varies, or lower epsilon."
    )
    return [Notice("constant_model", message)]


def card_notices(model: Model) -> list[Notice]:
    if len(model.classes) > MAX_CARD_CLASSES:
        message = (
            f"With over {MAX_CARD_CLASSES} classes, the card leaves out bias, weights and confusion_matrix. "
            "An export has the model's numbers, and /evaluate gives the matrix."
        )
        return [Notice("pairs_not_shown", message)]
    count = model.expansion.n_weights
    if count <= MAX_CARD_WEIGHTS:
        return []
    message = (
        f"The card leaves out weights: they are {count} numbers, and it shows at most {MAX_CARD_WEIGHTS}."
    )
    return [Notice("weights_not_shown", message)]
