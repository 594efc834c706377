"""Refuses a reply that would be too large, before it is computed."""

from kernelsvm.errors import OverLimit
from kernelsvm.settings import Settings, variable


def check_reply_size(settings: Settings, n_rows: int, n_columns: int, remedy: str) -> None:
    if n_rows * n_columns > settings.max_reply_cells:
        raise OverLimit(
            f"The reply would hold {n_rows:,} x {n_columns:,} numbers, and the limit is "
            f"{settings.max_reply_cells:,} ({variable('max_reply_cells')}). {remedy}",
            code="reply_too_large",
        )
