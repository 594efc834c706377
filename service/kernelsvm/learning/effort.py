"""A guess at whether a fit is quick, from its size and its options alone."""

import math

from kernelsvm.arrays import Rows
from kernelsvm.learning.options import FitOptions

# 200 rows of 30 columns are quick with `tune`, and 3,000 without it. Either takes a second or so.
_QUICK_OPERATIONS = 6e8
_OPERATIONS_A_PAIR = 30
_FITS_A_SEARCH, _FITS_FOR_PROBABILITY, _FITS_TO_LEARN = 200, 6, 100
_COSTLIEST_C = 10_000


def is_quick(rows: Rows, options: FitOptions) -> bool:
    characters = sum(mean for mean, _ in rows.text_lengths)
    pair = _OPERATIONS_A_PAIR + (rows.mean_entries if rows.is_sparse else rows.numbers.shape[1]) + characters
    factors = (
        1 + (options.cv or 0),
        _FITS_A_SEARCH if options.tune else 1,
        _FITS_FOR_PROBABILITY if options.probability else 1,
        _FITS_TO_LEARN if options.kernel.is_learned else 1,
        math.sqrt(min(max(options.C or 1, 1), _COSTLIEST_C)),  # The solver's steps grow with C.
    )
    return len(rows) ** 2 * pair * math.prod(factors) <= _QUICK_OPERATIONS
