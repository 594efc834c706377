import io
from xml.etree import ElementTree

import pytest
from PIL import Image

LABELS = ["<script>x</script>", "_$\\frac{$", "猫 & co"]
ROWS = [
    {
        "$a_$": i % 7,
        "<b>": i * i % 11,
        "town": "ab"[i % 4 == 0] * 3,
        "day": f"2024-03-{i % 3 + 10}",
        "at": "18:30",
    }
    for i in range(30)
]


def texts(reply):
    assert reply.headers["Content-Type"] == "image/svg+xml", reply.text
    return [each.text for each in ElementTree.fromstring(reply.content).findall(".//{*}text")]


@pytest.fixture(scope="module")
def plot(server):
    body = {"model": "plotted", "X": ROWS, "y": LABELS * 10, "wait": 200}
    assert server.post("/train", body).status_code == 201
    return lambda accept="*/*", **query: server.get(
        "/models/plotted/plot", params=query, headers={"Accept": accept}
    )


def test_users_words_stay_text_and_held_columns_are_stated(plot):
    drawn = texts(plot("image/svg+xml", columns="<b>,0"))
    assert {*LABELS, "$a_$", "<b>", "plotted:1"} <= set(drawn)
    assert "town = aaa, day = 2024-03-11, at = 18:30" in " ".join(drawn)


def test_png_is_the_default_and_format_wins_over_accept(plot):
    for reply in (plot(), plot("image/svg+xml", format="png")):
        assert reply.headers["Content-Type"] == "image/png"
        assert Image.open(io.BytesIO(reply.content)).format == "PNG"


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"columns": "town,0"}, "of type category"),
        ({"columns": "twon"}, "Did you mean 'town'"),
        ({"columns": "0,$a_$"}, "twice"),
        ({"columns": "9"}, "have 5"),
        ({"columns": "0,1,2"}, "one or two"),
        ({"format": "gif"}, "png, svg"),
    ],
)
def test_bad_queries_are_explained(api, plot, query, words):
    assert words in api.checked(plot(**query), "get", "/models/{ref}/plot", 422)["detail"]


@pytest.mark.parametrize(
    "body",
    [
        {"X": [[1, 0], [0, 1]], "kernel": "precomputed"},
        {"X": [["red"], ["blue"]], "column_types": {"0": "category"}},
        {"X": ["one text", "another"], "kernel": "spectrum"},
    ],
)
def test_a_model_without_axes_is_refused(api, body):
    path = f"/models/{api.train(y=[0, 1], **body)['model']}/plot"
    assert api.get(path, "/models/{ref}/plot", 422)["code"] == "not_plottable"


def test_accept_turns_similarities_into_a_heat_map(server):
    def ask(accept, **more):
        body = {"X": [[7], [11]], "Y": [[13]], "kernel": "linear"} | more
        return server.post("/kernel/similarity", body, headers={"Accept": accept})

    assert {"91", "143", "row of Y"} <= set(texts(ask("image/svg+xml")))
    assert Image.open(io.BytesIO(ask("image/png", X=[[0]]).content)).format == "PNG"
    assert ask("application/json, image/png").json()["similarity"] == [[91], [143]]
    assert ask("image/png", top_k=1).json()["code"] == "not_plottable"
