"""Dates and times of day as people write them, in days since 1970 (UTC)."""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    spelling: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for spelling in (name, name[:3], name[:4])
}
_CLOCK = (
    r"(?P<hour>\d\d?)(?::|\.(?=\d\d\.\d\d))(?P<minute>\d\d)(?:[:.](?P<second>\d\d(?:[.,]\d+)?))?"
    r" ?(?P<half>[ap]m)? ?(?:z|utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d):?(?P<minutes>\d\d)?)?"
)
_TIME = re.compile(_CLOCK, re.ASCII)
_DATES = [
    re.compile(rf"{day}(?:(?:t|,? ){_CLOCK})?", re.ASCII)
    for day in (
        r"(?P<y>\d{4})(?P<mark>[-/.])(?P<m>\d\d?)(?P=mark)(?P<d>\d\d?)",
        r"(?P<a>\d\d?)(?P<mark>[-/.])(?P<b>\d\d?)(?P=mark)(?P<c>\d{4}|\d\d)",
        r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?[ -](?P<m>[a-z]{3,9})[.,]?[ -](?P<y>\d{4}|\d\d)",
        r"(?P<m>[a-z]{3,9})\.? (?P<d>\d\d?)(?:st|nd|rd|th)?,? (?P<y>\d{4})",
        r"(?P<y>(?:19|20)\d\d)-(?P<m>\d\d)",
        r"(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)",
    )
]
_EPOCH = date(1970, 1, 1).toordinal()
_DAY_SECONDS = 86_400


class Moment(NamedTuple):
    """What a text means under each of `DATE_ORDERS`; NaN under one that makes it no date."""

    dmy: float
    mdy: float
    ymd: float


NO_MOMENT = Moment(*[float("nan")] * 3)


def parse_date(text: str) -> Moment:
    text = text.lower()
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _DATES)), None)
    if match is None:
        return NO_MOMENT
    parts = match.groupdict()
    clock = _part_of_day(match) if parts["hour"] else 0.0
    if "a" not in parts:
        return Moment(*[_day(parts["y"], parts["m"], parts.get("d", "1")) + clock] * 3)
    a, b, c = match.group("a", "b", "c")
    return Moment(_day(c, b, a) + clock, _day(c, a, b) + clock, _day(a, b, c) + clock)


def parse_time(text: str) -> float:
    """The part of the day that has passed, or NaN."""
    match = _TIME.fullmatch(text.lower())
    return _part_of_day(match) % 1 if match else float("nan")


def mostly_dates(texts: Iterable[str]) -> bool:
    """A cheap look at a few values, which spares a column of words from being parsed whole."""
    found = [parse_date(text) is not NO_MOMENT or bool(_TIME.fullmatch(text.lower())) for text in texts]
    return 2 * sum(found) >= len(found) > 0


def _day(year: str, month: str, day: str) -> float:
    number = int(year)
    if len(year) <= 2:
        number += 1900 if number >= 69 else 2000  # POSIX's rule
    try:
        return date(number, _MONTHS.get(month) or int(month), int(day)).toordinal() - _EPOCH
    except ValueError:
        return float("nan")


def _part_of_day(match: re.Match[str]) -> float:
    hour, minute = int(match["hour"]), int(match["minute"])
    second = float((match["second"] or "0").replace(",", "."))
    if hour > (12 if match["half"] else 24) or minute > 59 or second >= 61:
        return float("nan")
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"] == "pm")
    if match["sign"]:
        minute -= int(f"{match['sign']}1") * (60 * int(match["hours"]) + int(match["minutes"] or 0))
    return (3600 * hour + 60 * minute + second) / _DAY_SECONDS
