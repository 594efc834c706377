"""Dates and times of day as people write them, in seconds on the writer's clock."""

import re
from collections.abc import Iterable
from datetime import date
from math import isnan, nan
from typing import NamedTuple

DAY_SECONDS = 86_400
_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    spelling: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for spelling in (name, name[:3], name[:4])
}
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?"
_CLOCK = (
    r"(?P<hour>\d\d?)(?::|\.(?=\d\d\.\d\d))(?P<minute>\d\d)(?:[:.](?P<second>\d\d(?:[.,]\d+)?))?"
    r" ?(?P<half>[ap]m)? ?(?P<utc>z|utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d):?(?P<minutes>\d\d)?)?"
)
_TIME = re.compile(_CLOCK, re.ASCII)
_DATES = [
    re.compile(rf"{_WEEKDAY}{day}(?:(?:t|:|,? ){_CLOCK})?", re.ASCII)
    for day in (
        r"(?P<y>\d{4}|[-+]\d{4,9})(?P<mark>[-/.])(?P<m>\d\d?)(?P=mark)(?P<d>\d\d?)",
        r"(?P<a>\d\d?)(?P<mark>[-/.])(?P<b>\d\d?)(?P=mark)(?P<c>\d{4}|\d\d)",
        r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?[ /-]?(?P<m>[a-z]{3,9})[.,]?[ /-]?(?P<y>\d{4}|\d\d)",
        r"(?P<m>[a-z]{3,9})\.? (?P<d>\d\d?)(?:st|nd|rd|th)?,? (?P<y>\d{4})",
        r"(?P<m>[a-z]{3,9})(?:\.?,?[ /-](?=\d{4})|-)(?P<y>\d{4}|\d\d)",
        r"(?P<y>\d{4})[年년] ?(?P<m>\d\d?)[月월](?: ?(?P<d>\d\d?)[日일])?",
        r"(?P<y>(?:19|20)\d\d)-(?P<m>\d\d)",
        r"(?P<m>\d\d)/(?P<y>(?:19|20)\d\d)",
        r"(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)",
    )
]
_EPOCH = date(1970, 1, 1).toordinal()
_CYCLE_YEARS, _CYCLE_DAYS = 400, 146_097  # The calendar repeats after so many.


class Moment(NamedTuple):
    """Seconds since 1970 under each of `DATE_ORDERS`; NaN under one that makes the text no date."""

    dmy: float
    mdy: float
    ymd: float
    offset: float = nan  # In seconds east of UTC, if the text has one.
    is_short: bool = False  # Its year has two digits.
    is_dotted: bool = False  # Its order is open, and points part it.


NO_MOMENT = Moment(nan, nan, nan)


def parse_date(text: str, last_year: int = 2068) -> Moment:
    """A year of two digits lies in the hundred that end with `last_year`."""
    text = text.lower()
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _DATES)), None)
    if match is None:
        return NO_MOMENT
    parts = match.groupdict()
    clock, offset = _clock(match) if parts["hour"] else (0.0, nan)

    def seconds(year: str, month: str, day: str) -> float:
        return _day(year, month, day, last_year) * DAY_SECONDS + clock

    if "a" not in parts:
        only = seconds(parts["y"], parts["m"], parts.get("d") or "1")
        return Moment(only, only, only, offset, len(parts["y"]) == 2)
    a, b, c = match.group("a", "b", "c")
    return Moment(
        seconds(c, b, a), seconds(c, a, b), seconds(a, b, c), offset, len(c) == 2, parts["mark"] == "."
    )


def parse_time(text: str) -> tuple[float, float]:
    """The seconds since midnight and the offset, or NaN for either."""
    match = _TIME.fullmatch(text.lower())
    return _clock(match) if match else (nan, nan)


def is_date(text: str) -> bool:
    return not all(map(isnan, parse_date(text)[:3]))


def mostly_dates(texts: Iterable[str]) -> bool:
    """A cheap look at a few values, which spares a column of words from being parsed whole."""
    found = [parse_date(text) is not NO_MOMENT or bool(_TIME.fullmatch(text.lower())) for text in texts]
    return 2 * sum(found) >= len(found) > 0


def with_signed_year(iso: str) -> str:
    """ISO 8601 gives a sign and four digits or more to a year outside 1 to 9999. NumPy does not."""
    year, dash, rest = iso[1:].partition("-")
    number = int(iso[0] + year)
    return iso if 1 <= number <= 9999 else f"{number:+05}{dash}{rest}"


def _day(year: str, month: str, day: str, last_year: int) -> float:
    number, cycles = int(year), 0
    if len(year) <= 2:
        number = last_year - (last_year - number) % 100
    elif year[0] in "+-":
        cycles = number // _CYCLE_YEARS - 1
    try:
        found = date(number - cycles * _CYCLE_YEARS, _MONTHS.get(month) or int(month), int(day))
    except ValueError:
        return nan
    return found.toordinal() + cycles * _CYCLE_DAYS - _EPOCH


def _clock(match: re.Match[str]) -> tuple[float, float]:
    hour, minute = int(match["hour"]), int(match["minute"])
    second = float((match["second"] or "0").replace(",", "."))
    if hour > (12 if match["half"] else 24) or minute > 59 or second >= 61:
        return nan, nan
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"] == "pm")
    offset = 0.0 if match["utc"] else nan
    if match["sign"]:
        offset = int(f"{match['sign']}60") * (60 * int(match["hours"]) + int(match["minutes"] or 0))
    return 3600 * hour + 60 * minute + second, offset
