"""The loss that learning lowers must be the held-out one, and its gradients those of finite differences."""

import numpy as np
import pytest

from kernelsvm.arrays import Relations
from kernelsvm.kernels import FeatureSpace, Layout, Rows, parse_kernel
from kernelsvm.learning.metric.batches import Batches
from kernelsvm.learning.metric.held_out import Batch, residuals
from kernelsvm.learning.metric.objective import Lesson, Objective

N_ROWS = 75
ROWS, GROUPS = np.arange(N_ROWS), np.random.default_rng(0).integers(20, size=N_ROWS)
BATCHES = {"rows": Batch(ROWS, None, 0), "groups": Batch(ROWS, GROUPS, 0), "future": Batch(ROWS, None, 50)}


def objective(rng, n_classes):
    values = rng.normal(size=(N_ROWS, 6))
    values[:, 4] = values[:, 4] > 0
    values[1] = values[0]
    signal = values[:, 0] * values[:, 2] + rng.normal(0, 0.3, N_ROWS)
    classes = np.argsort(np.argsort(signal)) * n_classes // N_ROWS
    targets = np.eye(n_classes)[classes] if n_classes else signal[:, None]
    other = FeatureSpace.fit(parse_kernel("rbf"), Layout(6), Rows(values)).basis(Rows(values))
    slots, columns = np.array([0, 0, 1, 1, 2, 3]), np.array([0, 0, 1, 1, 2, 2])
    lesson = Lesson(values, slots, columns, [other], targets, rng.uniform(0.3, 2, N_ROWS))
    return Objective(lesson, rng.uniform(0.3, 1, 6))


@pytest.mark.parametrize("batch", BATCHES)
@pytest.mark.parametrize("n_classes", [0, 2, 4])
@pytest.mark.parametrize("seed", range(2))
def test_every_gradient_agrees_with_finite_differences(seed, n_classes, batch):
    rng = np.random.default_rng(seed)
    measure, batch = objective(rng, n_classes), BATCHES[batch]
    at = {name: rng.normal(0, 0.2, each.shape) for name, each in measure.start().items()}
    at["powers"] = -abs(at["powers"]) - 0.01  # Off their upper bounds.
    for name, gradient in measure(at, batch)[1].items():
        found = np.empty(gradient.shape)
        for place in np.ndindex(gradient.shape):
            step = np.zeros(gradient.shape)
            step[place] = 1e-7
            above, below = (measure(at | {name: at[name] + sign * step}, batch)[0] for sign in (1, -1))
            found[place] = (above - below) / 2e-7
        np.testing.assert_allclose(gradient, found, rtol=1e-4, atol=1e-6, err_msg=name)


@pytest.mark.parametrize("kind", BATCHES)
def test_residuals_are_those_of_fits_without_the_rows(kind):
    rng = np.random.default_rng(0)
    points, targets = rng.normal(size=(N_ROWS, 90)), rng.normal(size=(N_ROWS, 2))
    matrix, batch, wanted = points @ points.T + np.eye(N_ROWS), BATCHES[kind], []
    for row in ROWS[batch.n_past :]:
        seen = {"rows": row != ROWS, "groups": GROUPS[row] != GROUPS, "future": ROWS < 50}[kind]
        wanted.append(
            targets[row] - matrix[row, seen] @ np.linalg.solve(matrix[seen][:, seen], targets[seen])
        )
    np.testing.assert_allclose(residuals(matrix, targets, batch).values, wanted, atol=1e-9)


@pytest.mark.parametrize("has_groups", [False, True])
def test_with_an_order_only_the_past_of_other_groups_predicts(has_groups):
    rng = np.random.default_rng(0)
    groups, order = rng.integers(40, size=2000), rng.integers(9, size=2000)
    batches = Batches(rng.normal(size=(2000, 2)), Relations(groups if has_groups else None, order), rng)
    for batch in [
        draw() for draw in (lambda: batches.anywhere(99), lambda: batches.nearby(99, np.ones(2))) * 10
    ]:
        past, tested = np.split(batch.rows, [batch.n_past])
        assert order[past].max() < order[tested].min()
        assert has_groups != bool(set(groups[past]) & set(groups[tested]))
