"""What a fit starts from."""

from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.learning.tasks.targets import Targets


class Examples(NamedTuple):
    """Rows as they came, which may hold NaN, and what is to be learned from them."""

    rows: Rows
    layout: Layout
    targets: Targets

    def take(self, index: Array, *, gram: bool) -> "Examples":
        """A `gram` matrix has a column for each row, and keeps only those of these rows."""
        if gram:
            return Examples(
                Rows(self.rows.numbers[np.ix_(index, index)]), Layout(len(index)), self.targets.take(index)
            )
        return Examples(self.rows.take(index), self.layout, self.targets.take(index))
