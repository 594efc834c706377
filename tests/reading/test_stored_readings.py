"""A model reads a new cell as it read its training rows, whatever carries it or stands beside it."""

import datetime
import unicodedata

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.svm import SVC, OneClassSVM

from kernelsvm import Client
from tests.reading.conftest import parquet
from tests.tables.files.support import Shown, workbook


def test_a_thousands_point_means_the_same_alone_as_in_a_batch(train):
    text = "km\tprice\tkind\n120\t1,5\tnear\n80\t2,5\tnear\n1.250\t2\tfar\n1.400\t1,5\tfar\n"
    model = train(text, target="kind", C=100)
    assert model.columns["km"]["reading"] == {"decimal": ",", "thousands": "."}
    for alone in ("1.250\t2\n", "km\tprice\n1.250\t2\n", "km,price\n1.250,2\n", [["1.250", 2]], [[1250, 2]]):
        assert model.labels(alone) == ["far"]
        assert model.scores(alone) == pytest.approx(model.scores(text)[2:3])
    assert model.labels("km\tprice\n1.250\t2\n", decimal=".") == ["near"]


def test_a_decimal_comma_holds_for_json(train):
    model = train("kg;y\n1,25;light\n900,5;heavy\n", target="y")
    assert model.labels([{"kg": "1,250"}, {"kg": "900,5"}]) == ["light", "heavy"]
    assert model.scores("1,250\n1.200,5\n") == model.scores([[1.25], [1200.5]])
    assert model.labels([{"kg": "1,250"}], decimal=".") == ["heavy"]
    body = {"inputs": [["1,250"]], "params": {"decimal": "."}}
    assert model.client.post(f"/invocations?model={model.card['model']}", json=body).json["predictions"] == [
        "heavy"
    ]


def test_an_ignored_column_or_the_target_may_show_the_mark(train):
    text = "km\tprice\ty\n120\t1,5\tnear\n1.250\t2\tfar\n"
    assert train(text, target="y", ignore="price").labels([[1250]]) == ["far"]
    model = train(
        "km\tprice\n120\t1,5\n1.250\t1.002,5\n",
        target="price",
        task="regression",
        kernel="linear",
        C=100,
        epsilon=0,
    )
    metrics = model.ask("km\tprice\n1.250\t1.003\n", route="/evaluate")["metrics"]
    assert metrics["mae"] == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    ("training", "text"),
    [
        ("a,b,y\n1.5,1,p\n900.5,2,q\n", "a\tb\n1,250\t2,5\n"),
        ("a;b;y\n1,5;1;p\n900,5;2;q\n", "a\tb\n1.250\t2.5\n"),
        ("a,b,y\n1,1,p\n900,2,q\n", "a\tb\n1.250\t2,5\n"),
        ("a,b,y\n1,1,p\n900,2,q\n", "a\tb\n1,250\t2\n"),
        ("a,b,y\n1,1,p\n900,2,q\n", "a;b\n1.250;2\n"),
    ],
)
def test_a_doubtful_mark_that_training_does_not_settle_is_refused(train, training, text):
    model = train(training, target="y")
    assert "line 2, column 'a' holds '1" in (words := model.refusal(text))
    assert "Set decimal" in words
    assert model.labels(text, decimal="," if "2,5" in text or "1,2" in text else ".")


def test_a_pasted_column_with_the_other_mark_is_read_by_its_own_cells(train):
    model = train([[1, 1], [9, 2]], y=["p", "q"], columns=["a", "b"])
    assert model.scores("a;b\n1,250;2.5\n2,5;1.125\n") == model.scores([[1.25, 2.5], [2.5, 1.125]])


PERCENTS = {
    "text": "share,y\n2%,low\n80%,high\n",
    "sheet": workbook(Data=[["share", "y"], [Shown(0.02, "0%"), "low"], [Shown(0.8, "0%"), "high"]]),
    "bare": "share,y\n2,low\n80,high\n",
}


@pytest.mark.parametrize("training", PERCENTS)
def test_a_percentage_is_one_value_however_it_is_written(train, training):
    model = train(PERCENTS[training], target="y")
    forms = "share\n85%\n", workbook(Data=[["share"], [Shown(0.85, "0.0%")]]), [[85]], [["85 %"]]
    assert [model.scores(rows) for rows in forms] == [model.scores([[85]])] * 4
    assert model.labels([[85]]) == ["high"]


def test_a_percentage_is_a_fraction_to_a_model_of_fractions(train):
    model = train([[0.02], [0.8]], y=["low", "high"])
    assert (
        model.scores(workbook(Data=[[Shown(0.03, "0%")]])) == model.scores([["3%"]]) == model.scores([[0.03]])
    )


def test_a_sheet_that_formats_only_some_fractions_as_percentages_is_refused(train):
    rows = [["share", "y"], [Shown(0.02, "0%"), "low"], [Shown(0.8, "0%"), "high"], [0.9, "high"]]
    assert "line 4, column 'share'" in train(workbook(Data=rows), 422, target="y").card["detail"]


def test_another_unit_is_refused_with_both_units(train):
    model = train("mass,y\n2 kg,light\n800 kg,heavy\n", target="y")
    for rows in ("mass\n800 g\n", [["800 g"]], parquet({"mass": ["2 kg", "800 g"]})):
        assert all(words in model.refusal(rows) for words in ("column", "'kg'", "'g'"))
    assert model.labels([["800 kg"], [2]]) == ["heavy", "light"]


@pytest.mark.parametrize("cells", [["2 kg", "800 g"], ["1.5 k"], ["18:30:00"]])
def test_bare_numbers_take_no_mixed_units_multipliers_or_times(train, cells):
    assert f"row {len(cells) - 1}" in train([[2], [800]], y=[0, 1]).refusal([[cell] for cell in cells])


@pytest.mark.parametrize("day", ["", "2024-01-0{} "])
def test_a_time_with_no_offset_is_in_the_training_zone(train, day):
    hours = {"day": (10, 12, 14), "night": (22, 0, 2)}
    rows = [
        {"at": f"{day.format(n)}{h:02}:00+11:00", "y": y} for y in hours for h in hours[y] for n in (1, 2, 3)
    ]
    model = train(rows, target="y")
    assert model.columns["at"]["reading"]["utc_offset"] == "+11:00"
    noon = day.format(2) + "12:00"
    assert model.labels([[noon]]) == ["day"]
    assert (
        model.scores([[noon]])
        == model.scores([[noon + "+11:00"]])
        == model.scores([[day.format(2) + "01:00Z"]])
    )
    kept = model.client.get(f"/models/{model.card['model']}/support-vectors").json["items"]
    sent = [rows[each["index"]] for each in kept]
    assert model.scores([each["row"] for each in kept]) == pytest.approx(model.scores(sent))


def test_dates_with_points_are_day_first_to_a_model_of_american_dates(train):
    model = train("on,y\n1/13/2024,early\n6/20/2024,late\n", target="y")
    assert model.scores([["05.01.2024"], ["1/5/2024"]]) == model.scores([["2024-01-05"]]) * 2
    assert model.scores([["05.01.2024"]], date_order="mdy") == model.scores([["2024-05-01"]])


def test_dates_with_points_say_nothing_of_dates_with_slashes(train):
    model = train("on;y\n13.01.2024;early\n20.06.2024;late\n", target="y")
    assert model.scores([["05.01.24"], ["1/13/2024"]]) == model.scores([["2024-01-05"], ["2024-01-13"]])
    assert "date_order" in model.refusal([["1/5/2024"]])
    assert "date_order" in model.refusal([["01.13.2024"]])


def test_svmlight_keeps_its_first_index(train, server):
    model = train("0 0:1 2:5\n1 1:5\n0 2:4\n")
    assert model.scores("0 2:5\n") == model.scores("0 2:5\n1 0:1\n")[:1] == model.scores([[0, 0, 5]])
    with Client(server.url, key="") as svm:
        by_client = svm.predict(sparse.csr_array([[0, 0, 5.0]]), model=model.card["model"])
    assert by_client["scores"] == model.scores([[0, 0, 5]])
    assert "first_index" in train("0 1:1 2:5\n1 1:5\n").refusal("0 0:1\n")


@pytest.mark.parametrize(("yes", "no"), [("yes", "no"), ("Y", "N"), ("Ja", "Nein"), (True, False)])
def test_true_and_false_are_yes_and_no(train, yes, no):
    model = train([[yes], [no], [None]], y=["in", "out", "out"])
    for rows in ([[True], [False]], [["YES"], ["no"]], workbook(Data=[[True], [False]])):
        reply = model.ask(rows)
        assert reply["scores"] == model.scores([[yes], [no]])
        assert "unseen_category" not in str(reply["warnings"])


def test_a_code_matches_a_sheet_that_shows_it_or_has_lost_its_zeros(train):
    model = train("code,y\n01,a\n02,b\n", target="y")
    assert model.columns["code"]["categories"] == ["01", "02"]
    for cell in (Shown(1, "00"), 1):
        reply = model.ask(workbook(Data=[["code"], [cell]]))
        assert (reply["scores"], reply["warnings"]) == (model.scores([["01"]]), [])


@pytest.mark.parametrize("long", ["2:00:00", "13:00:00", "30:00:00"])
def test_a_duration_is_the_same_from_a_sheet_parquet_or_the_client(train, server, long):
    model = train(f"took,y\n0:05:00,short\n{long},long\n", target="y")
    span, expected = datetime.timedelta(minutes=5), model.scores("took\n0:05:00\n")
    for rows in (workbook(Data=[["took"], [span]]), parquet({"took": [span]}), "took\n0 days 00:05:00\n"):
        assert model.scores(rows) == expected
    with Client(server.url, key="") as svm:
        assert svm.predict([{"took": span}], model=model.card["model"])["scores"] == expected


def test_durations_as_a_target_are_seconds(train, server):
    spans = pd.to_timedelta(np.arange(12.0) ** 2 + 0.5, unit="s")
    frame = pd.DataFrame({"x": np.arange(12.0), "took": spans})
    expected = train([[x] for x in range(12)], y=spans.total_seconds().tolist()).labels([[3]])
    assert train(frame.to_parquet(), target="took").labels([[3]]) == expected
    with Client(server.url, key="") as svm:
        svm.train(frame[["x"]], frame["took"], model="durations")
        assert svm.predict([[3]], model="durations")["predictions"] == expected


def test_an_amount_is_the_same_number_in_every_format(train):
    prices, y = [f"${price:,.2f}" for price in np.linspace(0.5, 1800.5, 30)], [0] * 15 + [1] * 15
    forms = pd.DataFrame({"price": prices, "y": y})
    models = [
        train(rows, target="y")
        for rows in (forms.to_csv(index=False), forms.to_dict("records"), forms.to_parquet())
    ]
    asked = 'price\n"$800.50"\n', [{"price": "$800.50"}], parquet({"price": ["$800.50"]})
    assert [model.scores(rows) for model in models for rows in asked] == [models[0].scores([[800.5]])] * 9


def test_a_combining_accent_is_the_same_in_json_and_in_a_file(train):
    apart = unicodedata.normalize("NFD", "café crème")
    model = train([apart, "green tea"], y=[0, 1], kernel="spectrum")
    assert (
        model.scores([apart]) == model.scores(apart + "\n", separator="none") == model.scores(["café crème"])
    )


def test_the_order_of_keys_never_decides(train):
    model = train([[1, 9], [9, 1]], y=["p", "q"])
    for record in ({"a": 1, "b": 9}, {"b": 9, "a": 1}):
        assert "columns" in model.refusal(record)
        assert model.labels(record, columns=["a", "b"]) == ["p"]
    assert model.labels({"1": 9, "0": 1}) == ["p"]


def test_a_key_that_is_spelt_in_two_ways_loses_no_value(train):
    model = train([{"a": 1, "b": 0}, {"a": 9, "b": 0}], y=["p", "q"])
    assert "'a' and as 'A'" in model.refusal([{"a": 1, "b": 0}, {"A": 9, "b": 0}])


def lines(X, y):
    pairs = (" ".join(f"{at}:{value}" for at, value in enumerate(row, 1) if value) for row in X.tolist())
    return "".join(f"{label} {each}\n" for label, each in zip(y, pairs, strict=True))


def test_an_unseen_feature_makes_an_outlier(train):
    X = np.random.default_rng(0).normal(1, 0.2, (40, 2))
    model = train(lines(X, [0] * 40), task="novelty", nu=0.1, gamma=0.5, scale="none")
    assert model.labels("0 1:1 2:1\n0 1:1 2:1 3:500\n0 1:1 2:1 2000000000:500\n") == [1, -1, -1]
    theirs = OneClassSVM(gamma=0.5, nu=0.1, tol=1e-9).fit(np.pad(X, ((0, 0), (0, 1))))
    assert model.scores("0 1:1 2:1 3:0.1\n") == pytest.approx(
        theirs.decision_function([[1, 1, 0.1]]), abs=5e-3
    )


@pytest.mark.parametrize("scale", ["auto", "standard"])
@pytest.mark.parametrize("n_unseen", [1, 40])
@pytest.mark.parametrize("kernel", ["rbf", "laplacian", "cosine", "linear"])
def test_unseen_features_count_as_columns_of_zeros_would(train, kernel, n_unseen, scale):
    rng = np.random.default_rng(1)
    X, y, new = rng.random((30, 3)), np.arange(30) % 2, rng.random((4, 3 + n_unseen)) / 4
    spec = '{"type": "%s"%s}' % (kernel, ', "gamma": 0.5' * (kernel in ("rbf", "laplacian")))  # noqa: UP031
    narrow = train(lines(X, y), kernel=spec, scale=scale, tol=1e-11)
    wide = train(lines(X, y).replace("\n", f" {3 + n_unseen}:0\n", 1), kernel=spec, scale=scale, tol=1e-11)
    text = lines(new, [0, 1, "", 1])
    assert narrow.scores(text) == pytest.approx(wide.scores(text), abs=1e-9)
    for route, field in (("/kernel/similarity", "similarity"), ("/evaluate", "metrics")):
        ours, theirs = (each.ask(text, route=route)[field] for each in (narrow, wide))
        if field == "metrics":
            assert ours == theirs
        else:
            np.testing.assert_allclose(ours, theirs, atol=1e-9)


def test_libsvms_precomputed_rows_are_the_same_matrix(train):
    X, y = np.random.default_rng(2).normal(size=(12, 3)), np.arange(12) % 2
    gram = X @ X.T
    text = "".join(
        line.replace(" ", f" 0:{at} ", 1) for at, line in enumerate(lines(gram, y).splitlines(True), 1)
    )
    expected = SVC(kernel="precomputed", tol=1e-9).fit(gram, y).decision_function(gram)
    for model in (
        train(text, kernel="precomputed"),
        train(gram.tolist(), y=y.tolist(), kernel="precomputed"),
    ):
        assert model.scores(text) == pytest.approx(model.scores(gram.tolist()), abs=1e-12)
        assert model.scores(text) == pytest.approx(expected, abs=5e-3)
        assert model.scores(text.splitlines(True)[0].replace("0:1 ", "0:? ", 1)) == pytest.approx(
            model.scores(text)[:1]
        )
    shuffled = "".join(text.splitlines(True)[::-1])
    assert "serial number" in train(shuffled, 422, kernel="precomputed").card["detail"]
