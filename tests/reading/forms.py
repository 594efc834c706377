"""Seeded tables with every type of column, as five programs would save them."""

import csv
import datetime
import io
import json
import random
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from tests.reading.conftest import parquet
from tests.tables.files.support import Shown, workbook

N_ROWS = 24
ZONE = datetime.timezone(datetime.timedelta(hours=11))


def same(value):
    return value


class Kind(NamedTuple):
    """How a column draws its values, and how each form writes one. JSON has the American text by default."""

    type: str
    draw: Callable[[random.Random], Any]
    american: Callable = str
    european: Callable | None = None
    as_json: Callable | None = None
    as_sheet: Callable = same
    as_parquet: Callable = same


def swapped(text):
    return text.translate(str.maketrans(".,", ",."))


def number(draw, american, **others):
    return Kind("number", draw, american, lambda value: swapped(american(value)), **others)


def day(rng, first=1990, years=30):
    return datetime.date(first, 1, 1) + datetime.timedelta(rng.randrange(365 * years))


def moment(rng):
    return datetime.datetime(2024, 1, 1) + datetime.timedelta(minutes=rng.randrange(10**5))


def clock(span):
    return f"{span // datetime.timedelta(hours=1)}:{span.seconds // 60 % 60:02}:{span.seconds % 60:02}"


def apart(text):
    return unicodedata.normalize("NFD", text)


KINDS = {
    "whole": number(lambda rng: rng.randint(-50, 5000), str, as_json=same),
    "real": number(lambda rng: float(f"{rng.gauss(0, 1e3):.12g}"), repr, as_json=same),
    "thousandths": number(lambda rng: rng.randrange(5000) / 1000, "{:.3f}".format, as_json=same),
    "tiny": number(lambda rng: float(f"{rng.random():.3f}e-9"), "{:.2E}".format, as_json=same),
    "grouped": number(lambda rng: rng.randrange(10**9) / 100, "{:,.2f}".format),
    "money": number(
        lambda rng: rng.randint(-(10**6), 10**6) / 100,
        lambda value: f" ${value:,.2f} " if value >= 0 else f" $({-value:,.2f})",
        as_sheet=lambda value: Shown(value, '"$"#,##0.00'),
    ),
    "mass": number(lambda rng: rng.randrange(9000) / 10, "{} kg".format, as_parquet="{} kg".format),
    "share": number(
        lambda rng: rng.randrange(1000) / 10, "{}%".format, as_sheet=lambda value: Shown(value / 100, "0.0%")
    ),
    "took": Kind("number", lambda rng: datetime.timedelta(seconds=rng.randrange(4 * 10**5)), clock),
    "sold": Kind(
        "boolean", lambda rng: rng.random() < 0.5, as_json=same, european=lambda value: str(value).upper()
    ),
    "answer": Kind("category", lambda rng: rng.choice(["yes", "no"])),
    "town": Kind(
        "category",
        lambda rng: rng.choice(["Zürich", "Łódź", 'a, "b"; c']),
        european=" {} ".format,
        as_json=apart,
    ),
    "zip": Kind(
        "category",
        lambda rng: rng.choice(["01002", "00501", "90210"]),
        as_sheet=lambda code: Shown(int(code), "00000"),
    ),
    "day": Kind(
        "date", day, "{0.month}/{0.day}/{0.year}".format, "{:%d.%m.%Y}".format, datetime.date.isoformat
    ),
    "born": Kind("date", lambda rng: day(rng, 1950, 45), "{:%d-%b-%y}".format, "{:%a, %d %b %Y}".format),
    "seen": Kind("date", moment, "{:%b %d, %Y %I:%M %p}".format, "{:%Y-%m-%d %H:%M}".format),
    "sent": Kind(
        "date",
        lambda rng: moment(rng).replace(tzinfo=ZONE),
        as_json=datetime.datetime.isoformat,
        as_sheet=str,
    ),
    "opens": Kind("time", lambda rng: moment(rng).time(), "{:%I:%M %p}".format, "{:%H:%M}".format),
    "embedding": Kind(
        "vector", lambda rng: [round(rng.gauss(0, 1), 4) for _ in range(3)], as_json=same, as_sheet=str
    ),
    "note": Kind(
        "text",
        lambda rng: " ".join(rng.choices(["café", "crème", "tea", "1,5", "to go"], k=4)),
        as_json=apart,
    ),
    "order_id": Kind("unused", lambda rng: rng.randrange(10**9), as_json=same),
}


def table(seed):
    """Columns by name, in a seeded order, with gaps. Every third has all kinds, and the others a few."""
    rng = random.Random(seed)
    names = rng.sample(list(KINDS), len(KINDS) if seed % 3 == 0 else rng.randint(2, 6))
    columns = {name: [KINDS[name].draw(rng) for _ in range(N_ROWS)] for name in names}
    for name in [name for name in names if KINDS[name].type not in ("text", "unused")][1:]:
        columns[name][rng.randrange(N_ROWS)] = None
    return columns


def _written(columns, writer):
    """A column that has no kind, such as the target, is written as it is."""
    write = {name: writer(KINDS[name]) if name in KINDS else same for name in columns}
    return {name: [None if cell is None else write[name](cell) for cell in columns[name]] for name in columns}


def _rows(columns):
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def _csv(columns, separator):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(_rows(columns))
    return text.getvalue().encode()


def _json(columns):
    names, *rows = _rows(columns)
    return json.dumps([dict(zip(names, row, strict=True)) for row in rows]).encode()


FORMS = {
    "american csv": lambda columns: _csv(_written(columns, lambda kind: kind.american), ","),
    "european csv": lambda columns: _csv(_written(columns, lambda kind: kind.european or kind.american), ";"),
    "json": lambda columns: _json(_written(columns, lambda kind: kind.as_json or kind.american)),
    "xlsx": lambda columns: workbook(Data=_rows(_written(columns, lambda kind: kind.as_sheet))),
    "parquet": lambda columns: parquet(_written(columns, lambda kind: kind.as_parquet)),
}
