"""Whether an exact solve fits in the time, and if not, how many landmarks do.

The estimates are for two ordinary cores. They read neither a clock nor the memory at hand, so every machine
gives the same model.
"""

from kernelsvm.solver.least_squares.products import MOST_CACHE_BYTES

LEAST_LANDMARKS, MOST_LANDMARKS = 100, 6000
# Operations a second: of `Gram.cost` in float32, of matrix products, and of reading a kept matrix.
_KERNEL_RATE, _PRODUCT_RATE, _READING_RATE = 2.5e10, 5e10, 1.2e9
_USUAL_ITERATIONS = 30
_PRECONDITIONER_SECONDS_A_ROW = 1.5e-4


def exact_seconds(n_rows: int, n_machines: int, cost: float) -> float:
    pairs = n_rows**2 / 2
    kept = min(pairs, MOST_CACHE_BYTES / 4)
    computing = (kept + 2 * pairs + _USUAL_ITERATIONS * (pairs - kept)) * cost / _KERNEL_RATE
    multiplying = _USUAL_ITERATIONS * pairs * (1 / _READING_RATE + 2 * n_machines / _PRODUCT_RATE)
    return computing + multiplying + n_rows * _PRECONDITIONER_SECONDS_A_ROW


def affordable_landmarks(n_rows: int, n_machines: int, cost: float, seconds: float) -> int:
    for count in range(MOST_LANDMARKS, LEAST_LANDMARKS, -LEAST_LANDMARKS):
        multiplying = count * (n_rows * (count + 4 * n_machines) + 2 * count**2) / _PRODUCT_RATE
        if multiplying + n_rows * count * (5 * cost / _KERNEL_RATE + 8 / _READING_RATE) <= seconds:
            return count
    return LEAST_LANDMARKS
