"""`/inspect` shows what training would read."""

import pytest

TABLE = """id;price;sold;kind;lift;empty;note
1;1,5;14.07.2024;flat;true;;
2;NA;15.07.2024;NA;false;;
3;2,25;;house;true;;
4;1,5;17.07.2024;flat;false;;
"""


def test_it_reads_as_training_does_and_stores_nothing(api):
    jobs = api.get("/jobs")["total"]
    found = api.upload("/inspect", TABLE)
    assert api.get("/jobs")["total"] == jobs
    card = api.train_on(TABLE, y="0,1,0,1")
    counts = [(each.pop("n_missing", None), each.pop("n_distinct", None)) for each in found["columns"]]
    assert (
        found["columns"] == card["columns"]
        and found["warnings"] == card["warnings"][: len(found["warnings"])]
    )
    assert counts == [(None, None), (1, 2), (1, 3), (1, 2), (0, 2), (None, None), (None, None)]
    assert found["rows"][:3] == [
        [1.5, "2024-07-14", "flat", True],
        [None, "2024-07-15", None, False],
        [2.25, None, "house", True],
    ]


def test_many_rows_give_an_even_sample_in_order(api):
    found = api.post("/inspect", {"X": [[at / 2, 1] for at in range(5000)], "limit": 100})
    firsts = [row[0] for row in found["rows"]]
    assert (found["n_rows"], len(set(firsts)), firsts) == (5000, 100, sorted(firsts))
    assert firsts[0] < 200 and firsts[-1] > 2300


@pytest.mark.parametrize(
    ("table", "target"),
    [
        ("a,Label,b\n1,2,3\n4,5,6\n7,8,9\n", "Label"),
        ("a,b,kind\n1,2,p\n4,5,q\n7,8,p\n", "kind"),
        ("won,b,port\n0,2,p\n1,5,\n0,8,q\n", "won"),
        ("a,b,c,same\n1,2,3,0\n4,5,6,0\n7,8,9,0\n", "c"),
        ("p,1,2\nq,3,4\np,5,6\n", 0),
        ("a\n1\n2\n", None),
        ("1 1:1 2:3\n0 2:1\n", None),
    ],
)
def test_it_guesses_the_target(api, table, target):
    assert api.upload("/inspect", table)["target"] == target
