"""Prediction gives one answer for each row, in order."""

import pytest

from tests.tables.files.support import workbook

NAMED = "a,b,y\n1,9,p\n9,1,q\n2,8,p\n"
GAP = [None, None]


def as_sheet(text):
    rows = (line.split(",") for line in text.splitlines())
    return workbook(Data=[[int(cell) if cell.isdecimal() else cell or None for cell in row] for row in rows])


@pytest.mark.parametrize("repeats", [1, 150], ids=["short", "long enough for Arrow"])
@pytest.mark.parametrize("form", [str, as_sheet], ids=["csv", "xlsx"])
def test_an_empty_row_is_answered_in_its_place(train, form, repeats):
    model = train(NAMED, target="y")
    for text, rows in {
        "1,9\n,\n9,1\n": [[1, 9], GAP, [9, 1]],
        ",\n1,9\n9,1\n": [GAP, [1, 9], [9, 1]],
    }.items():
        expected = pytest.approx(model.scores(rows * repeats))
        assert model.scores(form("a,b\n" + text * repeats)) == expected
        assert model.scores(form("Title\n\nA,B\nkm,kg\n" + text * repeats + ",\n,\n")) == expected
        assert model.scores(form("a,b\n" + text * repeats + ",\nSource: our books,\n")) == expected
        assert model.scores(text * repeats) == expected


@pytest.mark.parametrize("repeats", [1, 150])
def test_a_blank_line_is_a_row_only_in_a_table_of_one_column(train, repeats):
    one = train("a,y\n1,p\n9,q\n", target="y")
    assert one.scores("a\n" + "\n1\n\n9\n" * repeats + "\n\n") == pytest.approx(
        one.scores([[None], [1], [None], [9]] * repeats)
    )
    assert len(train(NAMED, target="y").labels("a,b\n" + "\n1,9\n\n9,1\n" * repeats)) == 2 * repeats


def test_a_bad_cell_below_empty_rows_is_named_by_its_line(train):
    assert "line 304, column 'b'" in train(NAMED, target="y").refusal(
        "a,b\n" + "1,9\n,\n\n" * 100 + ",\n1,9\n1,x\n"
    )


def test_a_row_named_total_is_answered(train):
    model = train(NAMED, target="y")
    for middle in ("", "South,2,8\n"):
        text = f"firm,a,b\nNorth,1,9\n{middle}Total,9,1\n"
        assert model.labels(text) == model.labels(as_sheet(text)) == ["p"] * (1 + bool(middle)) + ["q"]
        assert len(model.ask(text, route="/kernel/similarity")["similarity"]) == 2 + bool(middle)
    plain = model.client.post("/kernel/similarity?ignore=firm", data=text, content_type="text/csv")
    assert len(plain.json["similarity"]) == 3


def test_evaluation_leaves_out_only_totals_that_add_up(train):
    model = train("a,y\n1,1.5\n9,9.5\n", target="y")
    for total, n_samples in (("Total,10,11", 2), ("Total,4,4.5", 3)):
        assert (
            model.ask(f"firm,a,y\nN,1,1.5\nS,9,9.5\n{total}\n", route="/evaluate")["n_samples"] == n_samples
        )
    assert model.ask("a\n1\n\n9\n", route="/evaluate", y="1,2,3")["n_samples"] == 3


def test_mlflows_route_answers_a_last_row_that_says_sum(train):
    model = train("kind,v,y\nmean,1,p\nsum,3,q\nmean,2,p\n", target="y", C=100)
    path = f"/invocations?model={model.card['model']}"
    reply = model.client.post(path, data="kind,v\nmean,1\nmean,2\nsum,3\n", content_type="text/csv")
    assert reply.json["predictions"] == ["p", "p", "q"]


def test_the_models_names_find_a_header_beside_an_index(train):
    model = train("grams,y\n0,p\n10,q\n", target="y")
    assert model.scores(",grams\n0,10\n1,10\n") == model.scores([[10], [10]])
    assert model.scores('"grams"\n"1" 10\n"2" 10\n') == model.scores([[10], [10]])


def test_a_frame_of_numbered_columns_loses_its_index_or_is_asked_about(train):
    model = train([[0.5, 1, 2], [3, 4, 5.5]], y=[0, 1])
    assert model.scores(",0,1,2\n7,0.5,1,2\n") == model.scores([[0.5, 1, 2]])
    assert "header=true" in model.refusal("0,1,2\n0.5,1,2\n")
    assert [len(model.labels("0,1,2\n0.5,1,2\n", header=header)) for header in ("true", "false")] == [1, 2]


def test_a_model_of_numbered_columns_knows_its_header_by_the_index(train):
    model = train(",0,1,2\n0,1.5,2,0\n1,2.5,3,1\n", target="2")
    assert model.labels(",0,1\n0,1.5,2\n1,2.5,3\n") == [0, 1]


@pytest.mark.parametrize(
    "text",
    [
        "5more,red,\n2,blue,1\n4,red,2\n",
        ",red,\n2,blue,1\n4,red,2\n",
        "#2,,\n2,blue,1\n4,red,2\n",
        "2,colour,1\n2,blue,1\n4,red,2\n",
        "doors,colour,size\n5more,,\n2,blue,1\n4,red,2\n",
    ],
)
def test_a_first_line_that_could_be_a_row_is_no_title_header_or_units(train, text):
    rows = [
        {"doors": doors, "colour": colour, "size": 1}
        for doors in ("2", "4", "5more")
        for colour in ("red", "blue")
    ]
    assert len(train(rows, y=[0, 1] * 3).labels(text)) == 3


def test_a_first_row_of_bad_numbers_is_refused_and_not_taken_for_units(train):
    model = train("kind,a,b,y\nred,1,9,p\nblue,9,1,q\n", target="y")
    assert "line 2" in model.refusal("kind,a,b\nred,x,y\nblue,1,9\nblue,2,8\n")


def test_a_text_that_is_a_columns_name_is_a_row(train):
    model = train([{"text": "hello there"}, {"text": "good bye"}], y=[0, 1], kernel="spectrum")
    assert [len(model.labels(text)) for text in ("text\nhello\ntext\n", "hello\ntext\nbye\n")] == [2, 3]
    assert model.scores("text\n12:30\n1:2\n") == model.scores(["12:30", "1:2"])


def test_a_column_of_times_is_no_svmlight_to_a_model_of_times(train):
    model = train([{"at": "12:00"}, {"at": "00:30"}], y=["day", "night"])
    assert model.labels("at\n13:00\n01:00\n") == model.labels("13:00\n01:00\n") == ["day", "night"]


def test_an_empty_first_cell_shifts_no_row_that_stands_alone(train):
    model = train("a,b,y\n1,9,0\n9,1,1\n", target="y")
    assert model.scores(",9,1\n") == model.scores([[None, 9]])


def test_an_empty_record_may_come_first(train):
    model = train(NAMED, target="y")
    assert model.scores([{}, {"a": 1, "b": 9}]) == model.scores([GAP, [1, 9]])
