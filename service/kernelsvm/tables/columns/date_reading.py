"""How a column writes its dates and times: learned from the training rows, and then applied to any others."""

import datetime
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.options.reading import DATE_ORDERS
from kernelsvm.tables.columns.values import Values
from kernelsvm.tables.notation.dates import DAY_SECONDS
from kernelsvm.tables.notation.numerals import SECONDS

_OFFSET, _IS_SHORT, _IS_DOTTED = 3, 4, 5  # Places in a `Moment`.
# Years of two digits may reach so far into the future; and so long a pause parts two centuries.
_YEARS_AHEAD = 10


@dataclass(frozen=True)
class TimeReading:
    utc_offset: int = 0  # In seconds, for a cell that states none.

    @classmethod
    def learn(cls, values: Values) -> "TimeReading":
        return cls(_usual_offset(values.times[:, 1]))

    def days(self, values: Values) -> Array:
        """The part of the UTC day that has passed, with NaN where a time is missing."""
        seconds, offsets = values.times.T
        if (units := values.numerals.units) is not None:  # Files differ in what type they give 0:05:00.
            lengths = values.numerals.values
            seconds = np.where(
                (units == SECONDS) & (lengths >= 0) & (lengths < DAY_SECONDS), lengths, seconds
            )
        values.reject(np.isnan(seconds) & ~values.blank, "a time such as 18:30", "not_a_time")
        return _in_utc(seconds, offsets, self.utc_offset) % 1

    def describe(self) -> dict[str, Any]:
        hours, minutes = divmod(abs(self.utc_offset) // 60, 60)
        return {"utc_offset": f"{'-' if self.utc_offset < 0 else '+'}{hours:02}:{minutes:02}"}


@dataclass(frozen=True)
class DateReading:
    """It goes with the column's `order`, which is None if that made no difference in training."""

    dotted_order: str | None  # For 05.01.2024, which is day first even where 1/5/2024 is not.
    dots_only: bool  # Training showed its order only in such dates, which say nothing of 1/5/2024.
    last_year: int  # A year of two digits lies in the hundred that end with it.
    utc_offset: int = 0

    @classmethod
    def learn(cls, values: Values, stated: str | None, remedy: str = "") -> tuple[str | None, "DateReading"]:
        """The order, and the rest."""
        horizon = _horizon()
        moments = values.moments(horizon)
        order = stated or _proven_order(values, moments[:, :3])
        is_dotted = moments[:, _IS_DOTTED] > 0
        is_settled = stated or order == "ymd" or is_dotted.any()
        others = moments[~is_dotted & could_be_dates(values)]
        dots_only = bool(order and not stated and (others[:, :3] == others[:, :1]).all())
        reading = cls(order if is_settled else "dmy", dots_only, horizon, _usual_offset(moments[:, _OFFSET]))
        local = reading._seconds(values, order, None, remedy)
        known = ~np.isnan(local)
        years = (
            local[known].astype(np.int64).astype("datetime64[s]").astype("datetime64[Y]").astype(int) + 1970
        )
        return order, replace(reading, last_year=_last_year(years, moments[known, _IS_SHORT] > 0, horizon))

    def days(self, values: Values, order: str | None, asked: str | None = None) -> Array:
        """Days since 1970 in UTC, with NaN where a date is missing. The order that is `asked` for wins."""
        offsets = values.moments(self.last_year)[:, _OFFSET]
        return _in_utc(self._seconds(values, order, asked), offsets, self.utc_offset)

    def _seconds(self, values: Values, order: str | None, asked: str | None, remedy: str = "") -> Array:
        moments = values.moments(self.last_year)
        readings = moments[:, :3]
        no_date = np.isnan(readings).all(axis=1) & ~values.blank
        values.reject(no_date, "a date such as 2024-01-31", "not_a_date", remedy)
        if self.dotted_order and not asked:
            dotted = readings[:, [DATE_ORDERS.index(self.dotted_order)]]
            # 24.01.31 may have its year first, which only a known order rules out.
            is_clear = (moments[:, _IS_DOTTED] > 0) & ((moments[:, _IS_SHORT] == 0) | bool(order))
            _require_order(values, is_clear & np.isnan(dotted[:, 0]), self.dotted_order)
            readings = np.where(is_clear[:, None], dotted, readings)
        order = asked or (None if self.dots_only else order) or _proven_order(values, readings)
        at = DATE_ORDERS.index(order) if order else int(np.isnan(readings).sum(axis=0).argmin())
        _require_order(values, np.isnan(readings[:, at]) & ~values.blank, DATE_ORDERS[at])
        return readings[:, at]

    def describe(self) -> dict[str, Any]:
        return {"short_years": [self.last_year - 99, self.last_year]} | TimeReading(
            self.utc_offset
        ).describe()


def could_be_dates(values: Values) -> Array:
    return np.any(~np.isnan(values.moments(_horizon())[:, :3]), axis=1)


def _horizon() -> int:
    return datetime.date.today().year + _YEARS_AHEAD


def _require_order(values: Values, faulty: Array, order: str) -> None:
    remedy = "Write the column's dates in one order, and name it in date_order."
    values.reject(faulty, f'a date in the order "{order}"', "not_a_date", remedy)


def _in_utc(seconds: Array, offsets: Array, usual: int) -> Array:
    return (seconds - np.where(np.isnan(offsets), usual, offsets)) / DAY_SECONDS


def _usual_offset(offsets: Array) -> int:
    found, counts = np.unique(offsets[~np.isnan(offsets)], return_counts=True)
    return int(found[counts.argmax()]) if len(found) else 0


def _proven_order(values: Values, readings: Array) -> str | None:
    """The order that the cells prove, or None if it makes no difference. Refuses to guess."""
    valid = ~np.isnan(readings)
    counts = valid.sum(axis=0)
    best = np.flatnonzero(counts == counts.max())
    fitting = readings[:, best]
    differs = (fitting != fitting[:, :1]).any(axis=1) & valid[:, best].any(axis=1)
    if not differs.any():
        return DATE_ORDERS[best[0]] if len(best) == 1 else None
    row = int(np.argmax(differs))
    orders = " or ".join(f'"{DATE_ORDERS[at]}"' for at in best)
    message = (
        f"{values.quoted(row)}, and no date in the column shows which part is the day and which the month. "
        f"Set date_order to {orders}."
    )
    raise Invalid(message, code="ambiguous_date", field=values.cells.locate(row)[0])


def _last_year(years: Array, is_short: Array, horizon: int) -> int:
    """`horizon`, or the nearest year that does not cut the column's own run of years in two."""
    if not is_short.any():
        fits = np.ptp(years) < 100 and 1000 <= years.min() < 9900
        return int(np.clip(horizon, years.max(), years.min() + 99)) if fits else horizon
    seen = np.unique(years[is_short])
    pauses = np.diff(seen, append=seen[0] + 100)
    if pauses[-1] >= min(_YEARS_AHEAD, pauses.max()):
        return horizon
    at = int(pauses.argmax())
    ends = int(seen[at + 1]) - 1, int(seen[at]) + 100
    return min(ends, key=lambda year: abs(year - horizon))
