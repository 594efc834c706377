"""After any sequence of changes, every answer is that of a plain list of rows and a textbook formula."""

import itertools
import math
import operator
import statistics
from collections import Counter
from functools import cache

import numpy as np
import pytest

from kernelsvm.jobs.cleanup import sweep
from kernelsvm.settings import Settings
from tests.collection.local import Local
from tests.kernels import cases, oracle
from tests.kernels.strings import naive

pytestmark = pytest.mark.usefixtures("small_segments")
KINDS = ["tea", "coffee", "cocoa", None]
TESTS = {"lt": operator.lt, "lte": operator.le, "gt": operator.gt, "gte": operator.ge}
CLOSE = {"rel": 1e-9, "abs": 1e-11}


class Shadow:
    """What the collection should hold. `draw` gives the compared cells of a new row."""

    def __init__(self, local, rng, draw):
        self.local, self.rng, self.draw, self.rows = local, rng, draw, {}

    def new_rows(self, ids):
        rows = [
            {
                "key": f"k{at}",
                "kind": cases.pick(self.rng, KINDS),
                "price": cases.pick(self.rng, [None, *range(9)]),
            }
            | self.draw()
            for at in ids
        ]
        for row in rows:
            self.rows.pop(row["key"], None)
            self.rows[row["key"]] = row
        return rows

    def change(self):
        ids, before = self.rng.choice(70, self.rng.choice([1, 1, 2, 5, 25]), replace=False), set(self.rows)
        n_known = len(before & (keys := {f"k{at}" for at in ids}))
        if self.rng.random() < 0.65:
            reply = self.local.upsert(self.new_rows(ids))
            assert (reply["n_added"], reply["n_replaced"]) == (len(ids) - n_known, n_known)
        else:
            self.rows = {key: row for key, row in self.rows.items() if key not in keys}
            assert (reply := self.local.delete(sorted(keys)))["n_deleted"] == n_known
        assert reply["n_items"] == len(self.rows)
        if self.rng.random() < 0.1:
            sweep(self.local.services, grace_seconds=0)

    def filter(self):
        kinds, (name, test), price = (
            KINDS[self.rng.integers(3) :],
            cases.pick(self.rng, [*TESTS.items()]),
            int(self.rng.integers(9)),
        )
        where, passes = cases.pick(
            self.rng,
            [
                ({}, lambda row: True),
                ({"kind": kinds[0]}, lambda row: row["kind"] == kinds[0]),
                ({"kind": {"not_in": kinds[1:]}}, lambda row: row["kind"] not in kinds[1:]),
                ({"price": {"ne": price}}, lambda row: row["price"] != price),
                (
                    {"kind": kinds, "price": {name: price}},
                    lambda row: (
                        row["kind"] in kinds and row["price"] is not None and test(row["price"], price)
                    ),
                ),
            ],
        )
        return where, [row for row in self.rows.values() if passes(row)]

    def check_search(self, local, kernel):
        where, rows = self.filter()
        by_id = self.rng.random() < 0.4 and self.rows
        queries = [cases.pick(self.rng, [*self.rows.values()]) if by_id else self.draw() for _ in range(3)]
        values = [{row["key"]: kernel(query, row) for row in rows if row is not query} for query in queries]
        top_k, least = cases.pick(self.rng, [1, 3, 200, None]), None
        if (top_k is None or self.rng.random() < 0.3) and len(ranked := sorted(set(values[0].values()))) > 1:
            least = _gap_in(ranked, self.rng, values)
        asked = {"ids": [each["key"] for each in queries]} if by_id else {"X": queries}
        reply = local.search(**asked, where=where, top_k=top_k, min_similarity=least)
        for found, true in zip(reply["neighbors"], values, strict=True):
            best = sorted((each for each in true.values() if least is None or each >= least), reverse=True)
            assert [each["similarity"] for each in found] == pytest.approx(
                best[: top_k or (10 if least is None else None)], **CLOSE
            )
            assert len({each["id"] for each in found}) == len(found)
            for each in found:
                assert each["similarity"] == pytest.approx(true[each["id"]], **CLOSE)
                assert each["kept"] == {name: self.rows[each["id"]][name] for name in ("kind", "price")}

    def check_duplicates(self, local, kernel):
        where, rows = self.filter()
        values = {(a["key"], b["key"]): kernel(a, b) for a, b in itertools.combinations(rows, 2)}
        if len(ranked := sorted(set(values.values()))) < 2:
            return
        least = _gap_in(ranked[-30:], self.rng, [values])
        reply, true = (
            local.duplicates(least, "limit=10000", where=where),
            {pair: each for pair, each in values.items() if each >= least},
        )
        assert {tuple(each["ids"]): each["similarity"] for each in reply["pairs"]} == pytest.approx(
            true, **CLOSE
        )
        assert reply["n_pairs"] == len(true) and reply["n_items"] == len(rows)
        groups = []
        for pair in map(set, true):
            groups = [each for each in groups if not each & pair] + [
                pair.union(*(each for each in groups if each & pair))
            ]
        assert sorted(map(sorted, reply["groups"])) == sorted(map(sorted, groups))
        assert list(map(len, reply["groups"])) == sorted(map(len, groups), reverse=True)

    def live(self, kernel, n_changes=12):
        other = Local(self.local.settings)
        for step in range(n_changes):
            self.change()
            self.check_search((self.local, other)[step % 2], kernel)
        for local in (self.local, Local(self.local.settings)):
            assert [each["id"] for each in local.items()] == list(self.rows)
            self.check_search(local, kernel)
            self.check_duplicates(local, kernel)


def _gap_in(ranked, rng, values):
    """A threshold that rounding cannot move any value across."""
    for at in rng.permutation(len(ranked) - 1):
        middle = (ranked[at] + ranked[at + 1]) / 2
        if not any(
            math.isclose(each, middle, rel_tol=1e-8, abs_tol=1e-10) for own in values for each in own.values()
        ):
            return middle
    return ranked[0] - 1


def on_numbers(local, spec, scale, seed):
    rng = np.random.default_rng(seed)
    pool = cases.sample(80, seed, spec)  # So that some rows are equal.
    shadow = Shadow(local, rng, lambda: dict(zip("abcde", cases.pick(rng, pool).tolist(), strict=True)))
    first = shadow.new_rows(range(40))
    kernel = local.put(first, id="key", keep=["kind", "price"], kernel=spec, scale=scale)["kernel"]
    fitted = np.array([[row[name] for name in "abcde"] for row in first])

    @cache
    def value(x, y):
        return oracle.value(
            kernel, *(np.stack([row, oracle.scaled(np.array(row), fitted, scale)]) for row in (x, y))
        )

    shadow.live(lambda x, y: value(*(tuple(row[name] for name in "abcde") for row in (x, y))))


@pytest.mark.parametrize(("seed", "name"), list(enumerate(cases.KERNELS)))
def test_any_kernel_on_numbers(local, seed, name):
    scale = "none" if name in cases.UNSIGNED else ("none", "standard", "minmax")[seed % 3]
    on_numbers(local, cases.KERNELS[name], scale, seed)


@pytest.mark.parametrize("store", ["folder", "s3"])
def test_on_postgresql(database_url, tmp_path, store, request):
    place = request.getfixturevalue("s3").new_store() if store == "s3" else tmp_path / "store"
    settings = Settings(store=place, database_url=database_url, download_folder=tmp_path / "copies")
    on_numbers(Local(settings), cases.RBF, "none", 100)


@pytest.mark.parametrize(
    "spec",
    [
        {"type": "spectrum", "k": 2},
        {"type": "weighted_degree", "degree": 2},
        {"type": "subsequence", "k": 2, "decay": 0.6},
    ],
    ids=lambda spec: spec["type"],
)
def test_string_kernels(local, spec):
    rng = np.random.default_rng(1)
    shadow = Shadow(local, rng, lambda: {"text": "".join(rng.choice(list("abé😀"), rng.integers(2, 8)))})
    local.put(shadow.new_rows(range(40)), id="key", keep=["kind", "price"], kernel=spec)
    shadow.live(lambda x, y: naive.gram([x["text"]], [y["text"]], **spec)[0, 0])


def trigrams(text):
    return {f" {text.lower()} "[at : at + 3] for at in range(len(text))} if text else set()


@pytest.mark.parametrize("seed", range(4))
def test_the_default_kernel(local, seed):
    rng = np.random.default_rng(seed)
    colours = ["red", "green", "blue"]

    def draw():
        cells = {
            "name": "".join(rng.choice(list("abcDE"), rng.integers(3, 9))),
            "size": round(rng.lognormal(3, 1), 2),
            "colour": cases.pick(rng, colours),
            "look": rng.normal(size=3).tolist(),
        }
        return {name: None if rng.random() < 0.15 else cell for name, cell in cells.items()}

    shadow = Shadow(local, rng, draw)
    first = shadow.new_rows(range(40))
    local.put(first, id="key", keep=["kind", "price"], kernel={"type": "mixed", "weights": {"name": 2}})
    colours += ["mauve", "teal"]  # Unknown until now, and each still equals only itself.
    sizes = [row["size"] for row in first if row["size"] is not None]
    scale = statistics.median(abs(a - b) for a, b in itertools.combinations(sizes, 2) if a != b)
    counts = Counter(gram for row in first for gram in trigrams(row["name"]))

    def mass(grams):
        return sum((1 + math.log(41 / (1 + max(counts[gram], 1)))) ** 2 for gram in grams)

    parts = {
        "name": lambda a, b: (
            2 * mass(trigrams(a) & trigrams(b)) / math.sqrt(mass(trigrams(a)) * mass(trigrams(b)))
        ),
        "size": lambda a, b: 1 / (1 + abs(a - b) / scale),
        "colour": operator.eq,
        "look": lambda a, b: 3 * np.dot(a, b) / np.linalg.norm(a) / np.linalg.norm(b),
    }

    def by_column(x, y):
        return {
            name: 0 if None in (x[name], y[name]) else part(x[name], y[name]) / 7
            for name, part in parts.items()
        }

    shadow.live(lambda x, y: sum(by_column(x, y).values()), n_changes=25)
    queries = [draw() for _ in range(3)]
    for query, found in zip(
        queries, local.search(queries, top_k=30, explain_columns=True)["neighbors"], strict=True
    ):
        for each in found:
            assert each["contributions"] == pytest.approx(by_column(query, shadow.rows[each["id"]]), **CLOSE)


def test_sparse_rows(local):
    rng = np.random.default_rng(0)
    rows = rng.random((60, 50)).round(3) * (rng.random((60, 50)) < 0.15)
    rows[0, -1] = 1
    lines = ["0 " + " ".join(f"{at + 1}:{value}" for at, value in enumerate(row) if value) for row in rows]
    assert local.put("\n".join(lines[:40]))["kernel"] == {"type": "cosine"}
    local.upsert("\n".join(lines[40:50]), ids=",".join(map(str, range(40, 50))))
    assert "beyond index 50" in local.upsert("0 1:1 51:1", 422, ids="99")["detail"]
    local.upsert(rows[50:], ids=list(range(50, 60)))
    for query, true in zip(
        local.search(rows[:5], top_k=60)["neighbors"], oracle.gram("cosine", rows[:5], rows), strict=True
    ):
        assert {each["id"]: each["similarity"] for each in query} == pytest.approx(
            dict(enumerate(true)), **CLOSE
        )


@pytest.mark.parametrize("kernel", ["rbf", "laplacian"])
def test_estimates_weigh_every_other_item_that_passes(local, kernel):
    rng = np.random.default_rng(0)
    X, labels, values = rng.normal(size=(50, 2)), rng.choice(["a", "b", "c"], 50), rng.normal(size=50)
    rows = [
        {"x": x, "y": y, "label": label, "value": value, "n": at}
        for at, ((x, y), label, value) in enumerate(
            zip(X.tolist(), labels.tolist(), values.tolist(), strict=True)
        )
    ]
    rows[7]["label"] = rows[8]["value"] = None
    local.put(rows, keep=["label", "value", "n"], kernel=kernel)
    reply = local.search(ids=[3, 7, 45], labels="label", values="value", where={"n": {"lt": 40}})
    for at, own in enumerate([3, 7, 45]):
        weights, counted = oracle.gram(kernel, X[[own]], X)[0], (np.arange(50) < 40) & (np.arange(50) != own)
        means = [weights[counted & (labels == each) & (np.arange(50) != 7)].mean() for each in "abc"]
        assert reply["class_similarity"][at] == pytest.approx(means)
        assert reply["predictions"][at] == "abc"[np.argmax(means)]
        counted[8] = False
        assert reply["estimates"][at] == pytest.approx(np.average(values[counted], weights=weights[counted]))


@pytest.mark.parametrize("kernel", ["rbf", "laplacian", "matern", None])
def test_ranks_and_estimates_survive_underflow(local, kernel):
    local.put([{"x": 1e4 * at, "v": at} for at in range(40)], keep=["v"], kernel=kernel)
    assert local.found([{"x": 1e9}], top_k=3) == [39, 38, 37]
    assert local.found(ids=[39], top_k=2) == [38, 37]
    if kernel:
        assert local.search(ids=[39], values="v")["estimates"] == [38]
