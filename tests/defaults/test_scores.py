"""Cross-validated figures must be those that new rows will get."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.model_selection import TimeSeriesSplit

from kernelsvm.arrays import Relations
from kernelsvm.errors import Invalid
from kernelsvm.learning import FitOptions
from kernelsvm.learning.splits import split_rows
from kernelsvm.learning.tasks.targets import read_targets
from kernelsvm.tables.files import FileRows
from tests.defaults.conftest import Fitted, codes, days, listed


def noise(seed, n_rows, width=5):
    rng = np.random.default_rng(seed)
    return {f"c{at}": rng.normal(size=n_rows) for at in range(width)}, rng.permutation(n_rows) % 2


def cv(model, name="accuracy"):
    return model.card["metrics"]["cv"][name]


def test_copies_of_a_row_share_its_fold():
    rows, y = noise(0, 100)
    rows["c0"][::3] = np.nan
    copies = {name: np.tile(column, 4) for name, column in rows.items()}, np.tile(y, 4)
    model = Fitted(*copies, cv=5, tune={"C": [1, 100], "gamma": [0.2, 10]}, probability=True)
    assert cv(model) == pytest.approx(0.5, abs=0.12)
    assert model.card["tuning"]["best"]["score"] < 0.65
    assert abs(model.predict(noise(1, 50)[0]).probabilities - 0.5).max() < 0.3


def test_rows_that_must_repeat_are_tested_as_repeats():
    town = np.random.default_rng(0).integers(0, 30, 600)
    assert cv(Fitted({"town": [f"town {at}" for at in town]}, town % 2, cv=5)) == 1


@pytest.mark.slow
def test_the_search_is_inside_what_is_held_out():
    models = [Fitted(*noise(seed, 40), cv=5, tune=True) for seed in range(8)]
    assert np.mean([model.card["tuning"]["best"]["score"] for model in models]) > 0.58
    assert np.mean(list(map(cv, models))) == pytest.approx(0.5, abs=0.06)


@pytest.mark.parametrize("tune", [True, {"folds": 4}])
def test_a_fold_too_small_to_search_on_is_still_tested(tune):
    assert cv(Fitted({"x": [0, 1, 10, 11]}, [0, 0, 1, 1], cv=2, tune=tune)) == 1


def people(n_people=60, visits=5):
    """A person's visits are alike, and say nothing of anybody else's label."""
    rows, y = noise(0, n_people)
    jitter = noise(1, n_people * visits)[0]
    rows = {name: np.repeat(column, visits) + 0.01 * jitter[name] for name, column in rows.items()}
    return rows, np.repeat(y, visits), np.repeat([f"p{at}" for at in range(n_people)], visits)


def test_groups_are_a_column_or_a_list_and_no_feature(train):
    rows, y, person = people()
    options = {"y": y.tolist(), "cv": 5, "C": 100}
    assert cv(train(listed(rows), **options)) > 0.95
    by_column = train(listed(rows | {"person": person}), groups="person", **options)
    assert list(by_column.columns) == list(rows) and cv(by_column) < 0.65
    assert cv(train(listed(rows), groups=person.tolist(), **options)) == cv(by_column)
    assert codes(train(listed(rows), y=y.tolist(), groups=person.tolist()).card) == ["no_folds"]


def test_groups_reach_the_search_and_the_calibration():
    rows, y, person = people()
    model = Fitted(rows, y, {"groups": person.tolist()}, tune={"C": [100], "gamma": [1]}, probability=True)
    assert model.card["tuning"]["best"]["score"] < 0.65
    assert model.predict(rows).probabilities.max() < 0.9


def test_psid_with_groups_scores_as_on_new_people(data_dir):
    header, *lines = (data_dir / "tables/PSID7682.csv").read_bytes().splitlines()
    known, new = (
        FileRows(
            b"\n".join([header, *(line for at, line in enumerate(lines) if (at // 7 % 3 == 0) == is_new)])
        )
        for is_new in (False, True)
    )
    grouped = Fitted(known, table={"target": "union", "groups": "id"}, cv=5)
    assert cv(grouped, "roc_auc") == pytest.approx(grouped.evaluate(new)["roc_auc"], abs=0.05)
    assert (
        cv(Fitted(known, table={"target": "union", "ignore": ["id"]}, cv=5), "roc_auc")
        > cv(grouped, "roc_auc") + 0.05
    )


def test_order_by_tests_on_what_follows(train):
    day = np.random.default_rng(0).permutation(300)
    walk = np.cumsum(np.random.default_rng(1).normal(size=300))[day]
    rows, options = listed({"day": days(day), "t": day}), {"y": walk.tolist(), "cv": 4, "gamma": 20}
    assert cv(train(rows, **options), "mae") < 2
    ordered = train(rows, order_by="day", **options)
    assert list(ordered.columns) == ["day", "t"] and cv(ordered, "mae") > 3
    assert cv(train(rows, order_by=day.tolist(), **options), "mae") == cv(ordered, "mae")


def splits_of(y, n_folds, seed=0, **relations):
    targets = read_targets(y, len(y), FitOptions(), None)[0]
    return split_rows(targets._replace(relations=Relations(**relations)), n_folds, seed)


def test_periods_are_scikit_learns_where_times_differ():
    ours = splits_of(np.arange(120) / 7, 5, order=np.arange(120))
    for split, (train, test) in zip(ours, TimeSeriesSplit(5).split(np.arange(120)), strict=True):
        assert (split.train.tolist(), split.held_out.tolist()) == (train.tolist(), test.tolist())


@pytest.mark.parametrize("seed", range(20))
def test_no_fold_trains_on_its_own_groups_or_on_the_future(seed):
    rng = np.random.default_rng(seed)
    y, groups, order = (
        rng.integers(0, 3, 200),
        rng.integers(0, rng.integers(8, 150), 200),
        rng.integers(0, 9, 200),
    )
    grouped = splits_of(y, 4, seed, groups=groups)
    assert np.sort(np.concatenate([split.held_out for split in grouped])).tolist() == list(range(200))
    ordered = splits_of(y, 4, seed, groups=groups, order=order)
    assert all(order[train].max() < order[held_out].min() for train, held_out in ordered)
    assert not any(set(groups[train]) & set(groups[held_out]) for train, held_out in grouped + ordered)


@pytest.mark.parametrize(
    "options", [{}, {"nu": 0.2}, {"tune": {"C": [1], "gamma": [1], "folds": 2}}, {"solver": "libsvm"}]
)
def test_a_class_that_the_past_lacks_counts_as_missed(options):
    y = np.concatenate([np.zeros(20), np.arange(20) % 2, np.arange(20) % 3]).astype(int)
    model = Fitted({"x": y + noise(0, 60)[0]["c0"] / 20}, y, {"order_by": list(range(60))}, cv=2, **options)
    assert cv(model, "confusion_matrix")[2][2] == 0 and cv(model, "confusion_matrix")[1][0] == 10


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ({"groups": [1, 2]}, {"cv": 2}, r"groups must have one value per row of X \(6\), got 2"),
        ({"groups": "who"}, {"cv": 2}, "groups reads column 'who'"),
        ({"groups": [1, 1, 1, 2, 2, 2]}, {"cv": 3}, "a group, .* each of its 3 folds, but there are 2"),
        ({"groups": [1, 9, 2, 9, 3, 9]}, {"probability": True}, "two groups of each class, but class 1"),
        ({"order_by": list("abcdef")}, {"cv": 2}, "order_by needs dates, times or numbers"),
        ({"order_by": [1, 2, None, 4, 5, 6]}, {"cv": 2}, "row 2.* must be given for order_by"),
        ({"order_by": [1, 1, 1, 2, 2, 2]}, {"cv": 2}, "a later value of order_by .* there are 1"),
    ],
)
def test_groups_and_orders_that_cannot_work_are_refused(table, options, message):
    with pytest.raises(Invalid, match=message):
        Fitted({"x": np.arange(6) / 2}, [0, 1] * 3, table, **options)


def test_a_category_that_only_held_out_rows_have_is_unknown_to_their_fold():
    rows = {"x": noise(0, 40)[0]["c0"], "kind": [f"k{at // 4}" for at in range(40)]}
    y, options = (
        np.sin(rows["x"]) + 0.1,
        {"scale": "standard", "kernel": {"type": "rbf", "gamma": 0.5}, "tol": 1e-9},
    )
    errors = []
    for train, held_out in splits_of(y, 2, groups=np.arange(40) // 4):
        past, later = (
            {name: np.array(column)[some] for name, column in rows.items()} for some in (train, held_out)
        )
        errors += abs(Fitted(past, y[train], **options).predict(later).predictions - y[held_out]).tolist()
    assert cv(
        Fitted(rows, y, {"groups": (np.arange(40) // 4).tolist()}, cv=2, **options), "mae"
    ) == pytest.approx(np.mean(errors))


def churn():
    x = noise(0, 300)[0]["c0"]
    return listed({"x": x}), np.where(x + noise(1, 300)[0]["c0"] > 1, "churned", "stayed")


def test_positive_names_the_class_for_the_threshold_and_the_metrics(train):
    rows, y = churn()
    model = train(rows, y=y.tolist(), probability=True)
    reply = model.ask(rows, threshold=0.2, positive="churned")
    flagged = np.array(reply["probabilities"])[:, 0] >= 0.2
    assert reply["predictions"] == np.where(flagged, "churned", "stayed").tolist()
    found = model.ask(rows, route="/evaluate", y=y.tolist(), threshold=0.2, positive="churned")["metrics"]
    assert found["positive"] == "churned"
    assert found["precision"] == pytest.approx(metrics.precision_score(y == "churned", flagged))
    assert found["recall"] == pytest.approx(metrics.recall_score(y == "churned", flagged))
    assert found["average_precision"] == pytest.approx(
        metrics.average_precision_score(y == "churned", -np.array(reply["scores"]))
    )
    assert found["baseline"]["average_precision"] == pytest.approx(np.mean(y == "churned"))
    tensor = {"name": "x", "shape": [300], "datatype": "FP64", "data": rows["x"]}
    asked = {"inputs": [tensor], "parameters": {"threshold": 0.2, "positive": "churned"}}
    [output] = model.client.post(f"/v2/models/{model.card['model']}/infer", json=asked).json["outputs"]
    assert output["data"] == reply["predictions"]
    assert "Did you mean 'churned'?" in model.refusal(rows, positive="churn")


def test_the_positive_class_of_training_is_kept(train):
    rows, y = churn()
    text = "x,y\n" + "".join(f"{x},{int(label == 'stayed')}\n" for x, label in zip(rows["x"], y, strict=True))
    model = train(text, target="y", probability="true", positive="0", cv=3)
    assert model.card["positive"] == cv(model, "positive") == 0
    assert model.labels(rows, threshold=0.2) == model.labels(rows, threshold=0.2, positive=0)
    assert model.labels(rows, threshold=0.2) != model.labels(rows, threshold=0.2, positive=1)


def test_a_search_finds_a_rare_class():
    rows, later = noise(0, 600, 3)[0], noise(1, 2000, 3)[0]
    model = Fitted(rows, rows["c0"] + noise(2, 600)[0]["c0"] > 2.3, tune={"C": [0.5, 8]})
    assert (model.card["tuning"]["metric"], model.card["tuning"]["best"]["class_weight"]) == (
        "balanced_accuracy",
        "balanced",
    )
    assert model.evaluate(later, later["c0"] + noise(3, 2000)[0]["c0"] > 2.3)["recall"] > 0.6


@pytest.mark.slow
def test_lending_clubs_bad_loans_are_found_by_tuning(data_dir):
    header, *lines = (data_dir / "tables/lending_club.csv").read_bytes().splitlines()
    past, later = (
        FileRows(b"\n".join([header, *(line for at, line in enumerate(lines) if (at % 5 == 4) == held)]))
        for held in (False, True)
    )
    found = Fitted(past, table={"target": "Class"}, tune=True, positive="bad").evaluate(later)
    assert found["roc_auc"] > 0.74 and found["recall"] > 0.4


RNG = np.random.default_rng(0)


@pytest.mark.parametrize(
    ("y", "options", "task"),
    [
        (np.arange(20) * 7500 + 100_000, {}, "regression"),
        (np.tile(np.arange(20) * 50 + 199, 10), {}, "regression"),
        (np.append(np.arange(51), RNG.geometric(0.15, 1000).clip(max=51) - 1), {}, "regression"),
        (RNG.poisson(6, 500), {}, "regression"),
        (np.array([12, 30, 45, 51, 70, 88]), {}, "regression"),
        (np.tile(np.arange(26), 8), {}, "classification"),
        (np.repeat(np.arange(1, 41), RNG.geometric(0.05, 40) + 1), {}, "classification"),
        (np.tile([200, 301, 404, 500, 503], 6), {}, "classification"),
        (np.tile(np.arange(20) * 50, 3), {"class_weight": "balanced"}, "classification"),
        (np.tile([1, 2, 3], 5), {"epsilon": 0.1}, "regression"),
    ],
)
def test_whole_numbers_are_classes_only_where_they_look_like_codes(y, options, task):
    assert read_targets(y, len(y), FitOptions(**options), None)[0].task == task


def test_a_retrain_that_learned_nothing_does_not_go_live(train):
    rows, y = churn()
    name = train(rows, y=y.tolist()).card["model"]
    one_class = train(rows, y=y.tolist(), model=name, C=1e-6)
    wide, shuffled = noise(5, 300)
    by_chance = train(listed(wide), y=shuffled.tolist(), model=name, cv=5)
    for useless in (one_class, by_chance):
        assert not useless.card["active"] and "not_activated" in codes(useless.card)
    assert one_class.ask(rows)["version"] == 1
    assert train(rows, y=y.tolist(), model=name, cv=5).card["active"]


def test_a_useless_version_gives_way_to_any_and_a_wild_target_is_not_useless(train):
    x = np.linspace(0, 1, 100)
    name = train(listed({"x": x}), y=x.tolist(), epsilon=5).card["model"]
    assert train(listed({"x": x}), y=x.tolist(), epsilon=6, model=name).card["active"]
    assert train(listed({"x": x}), y=x.tolist(), model=name).card["active"]
    assert train(listed({"x": x}), y=[*x[:-1], 99999], model=name).card["active"]
    assert not train(listed({"x": x}), y=x.tolist(), epsilon=5, model=name).card["active"]
