"""On the real server, through the client and the commands."""

import csv
import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris

from kernelsvm import Client, ClientError, KernelSVMWarning
from kernelsvm.client import collection as calls
from tests.client.terminal import Shell


@pytest.fixture
def svm(server):
    with Client(server.url, key="") as client:
        yield client


@pytest.fixture
def own(svm):
    return svm.collection(f"c{uuid.uuid4().hex}")


def test_a_collection_goes_through_its_whole_life(svm, own, monkeypatch):
    monkeypatch.setattr(calls, "_PAGE", 1)
    frame = pd.DataFrame({"name": ["Ann Lee", "Anne Lee", "Bo Kim"], "team": pd.Categorical(["a", "b", "a"])})
    card = own.put(frame, ids=np.array(["x/1", "x/2", "y"]), keep=["team"])
    assert card == own.card() and card in svm.collections()
    assert own.upsert(frame[2:], ids=["z"])["n_items"] == 4
    assert own.search(frame[:1], where={"team": "b"})["neighbors"][0][0]["id"] == "x/2"
    assert svm.similarity(frame[2:], collection=own.name, top_k=2) == own.search(frame[2:], top_k=2)
    found = own.duplicates(0.4)
    assert [each["ids"] for each in found["pairs"]] == [["y", "z"], ["x/1", "x/2"]] and len(
        found["groups"]
    ) == 2
    assert svm.wait(found["job_id"])["n_pairs"] == 2 and len(svm.jobs(collection=own.name)) == 2
    assert (
        own.item("x/1") == own.items(1)[0] == {"id": "x/1", "kept": {"team": "a"}, "row": {"name": "Ann Lee"}}
    )
    with pytest.warns(KernelSVMWarning, match="^ignored_columns") as caught:
        own.search({"name": "Bo", "age": 3})
    assert caught[0].filename == __file__
    assert own.delete_items(["y", "absent"])["n_deleted"] == 1 and own.drop()["n_deleted"] == 3
    with pytest.raises(ClientError, match=r"^collection_not_found"):
        own.card()


def test_every_worker_sees_a_change_once_it_has_returned(server, own):
    def best(_):
        return server.post("/kernel/similarity", {"collection": own.name, "X": [[99]], "top_k": 1}).json()[
            "neighbors"
        ][0][0]["id"]

    with ThreadPoolExecutor(4) as pool:
        for at in range(12):
            own.upsert([[at]], ids=[at]) if at % 5 else own.put([[at]], ids=[at], kernel="linear")
            assert set(pool.map(best, range(8))) == {at}


@pytest.mark.parametrize("kernel", ["learned", "rbf"])
def test_a_models_kernel_is_copied_and_outlives_it(svm, own, kernel):
    frame = load_iris(as_frame=True).frame
    svm.train(frame, target="target", model=own.name, kernel=kernel)
    assert own.put(frame[:100], model=own.name, keep=["target"])["model"] == f"{own.name}:1"
    own.upsert(frame[100:], ids=range(100, 150))
    features = frame.drop(columns="target")
    true = np.array(svm.similarity(features[::30], features, model=own.name)["similarity"])
    svm.delete_model(own.name)
    reply = own.search(features[::30], top_k=150, labels="target")
    for line, expected in zip(reply["neighbors"], true, strict=True):
        assert {each["id"]: each["similarity"] for each in line} == pytest.approx(
            dict(enumerate(expected)), rel=1e-9
        )
    assert reply["classes"] == [0, 1, 2] and reply["predictions"][0] == 0


@pytest.mark.filterwarnings("ignore::kernelsvm.KernelSVMWarning")
def test_a_model_of_an_untidy_table_gives_its_own_similarities(svm, own, data_dir):
    file = data_dir / "tables/titanic.csv"
    svm.train(file, target="Survived", model=own.name, kernel="learned")
    own.put(file, model=own.name, id="PassengerId", keep=["Name", "Survived"])
    true = np.array(svm.similarity(file, model=own.name)["similarity"])
    for row, line in zip(true, own.search(file, top_k=5)["neighbors"], strict=True):
        assert [each["similarity"] for each in line] == pytest.approx(np.sort(row)[:-6:-1], rel=1e-9)
        assert [each["similarity"] for each in line] == pytest.approx([row[each["id"] - 1] for each in line])
    assert own.item(1)["kept"] == pd.read_csv(file)[["Name", "Survived"]].to_dict("records")[0]


def test_the_commands(server, own, tmp_path):
    (tmp_path / "teas.csv").write_text("sku,title,note\n=a,Green tea,@x\nb,Green teas,y\nc,Dark roast,z\n")
    shell = Shell(server.url, tmp_path)

    def rows(*arguments, **how):
        return list(csv.reader(shell.run(*arguments, **how).stdout.splitlines()))

    assert (
        "title (text)"
        in shell.run("collections", "put", own.name, "teas.csv", "--id", "sku", "--keep", "note").stdout
    )
    assert shell.run(
        "collections", "upsert", own.name, input="sku,title,note\nd,Dark roast,w\n"
    ).stdout.startswith("Added 1")
    head, first = rows(
        "similarity", "--collection", own.name, "--ids", "b", "--top-k", "1", "--explain-columns"
    )
    assert (head, first[2], first[4]) == (
        ["row", "rank", "id", "similarity", "note", "title (part)"],
        "'=a",
        "'@x",
    )
    assert rows(
        "similarity", "--collection", own.name, "--where", '{"note": "none"}', input="title\ntea\n"
    ) == [head[:4]]
    assert [line[:2] for line in rows("collections", "duplicates", own.name, "0.5")] == [
        ["first", "second"],
        ["c", "d"],
        ["'=a", "b"],
    ]
    assert rows("collections", "duplicates", own.name, "1", "--groups") == [
        ["group", "id"],
        ["1", "c"],
        ["1", "d"],
    ]
    shell.run("collections", "delete", own.name, "=a", "c")
    assert rows("collections", "items", own.name) == [
        ["id", "title", "note"],
        ["b", "Green teas", "y"],
        ["d", "Dark roast", "w"],
    ]
    jobs = json.loads(shell.run("jobs", "--collection", own.name, "--json").stdout)
    assert "n_pairs" in shell.run("jobs", "wait", jobs[0]["id"]).stdout
    assert own.name in shell.run("collections").stdout
    assert shell.run("collections", "drop", own.name).stdout.startswith("Deleted")


def test_names_and_addresses_with_typos_find_their_duplicates(own, data_dir):
    own.put(data_dir / "strings/febrl1.csv", id="rec_id")
    person = {each["id"]: each["id"].split("-")[1] for each in own.items()}
    best = [line[0]["id"] for line in own.search(ids=list(person), top_k=1)["neighbors"]]
    assert np.mean([person[a] == person[b] for a, b in zip(person, best, strict=True)]) >= 0.98
    pairs = [each["ids"] for each in own.duplicates(0.6)["pairs"]]
    assert 2 * sum(person[a] == person[b] for a, b in pairs) / (len(pairs) + 500) >= 0.97


@pytest.mark.filterwarnings("ignore::kernelsvm.KernelSVMWarning")
@pytest.mark.parametrize(
    ("file", "label", "least"),
    [
        ("strings/banking77_test.csv", "category", 0.7),
        ("tables/penguins.csv", "species", 0.95),
        ("tables/titanic.csv", "Survived", 0.7),
    ],
)
def test_the_nearest_item_mostly_has_the_same_label(own, data_dir, file, label, least):
    own.put(data_dir / file, keep=[label])
    labels = [each["kept"] for each in own.items()]
    found = own.search(ids=range(len(labels)), top_k=1)["neighbors"]
    assert np.mean([line[0]["kept"] == each for line, each in zip(found, labels, strict=True)]) >= least
