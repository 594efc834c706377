import argparse
import csv
import json
import math
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import joblib
import pytest
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from kernelsvm import Client
from kernelsvm.api.routes.drift import DriftRequestSchema
from kernelsvm.api.routes.evaluate import EvaluateRequestSchema
from kernelsvm.api.routes.inspect import InspectRequestSchema
from kernelsvm.api.routes.predict import PredictRequestSchema
from kernelsvm.api.routes.similarity import SimilarityRequestSchema
from kernelsvm.api.routes.train import TrainRequestSchema
from kernelsvm.cli import build_parser
from kernelsvm.cli.exits import Exit
from tests.client.proxy import Answer
from tests.client.terminal import Shell, Terminal
from tests.cluster.gates import plugin_env
from tests.harness import descendants, is_running, wait_until
from tests.servers import free_ports
from tests.trust.conftest import shop
from tests.trust.test_routes import as_csv

PAGE = Path(__file__).parents[2] / "docs/cli.md"
FRUIT = "weight,colour,fruit\n150,red,apple\n170,green,apple\n120,yellow,banana\n110,yellow,banana\n"
TRAIN = "train", "fruit.csv", "--target", "fruit"


@pytest.fixture
def shell(proxy, tmp_path):
    (tmp_path / "fruit.csv").write_text(FRUIT)
    return Shell(proxy.url, tmp_path)


@pytest.fixture
def local(tmp_path):
    """With no server to call, and the kernel `gated`, whose fits wait while the file `closed` is there."""
    (tmp_path / "fruit.csv").write_text(FRUIT)
    return Shell("no server", tmp_path, GATE=tmp_path, **plugin_env(tmp_path))


def cells(table):
    return [re.split(r"  +", line.strip()) for line in table.splitlines()]


def test_a_kernels_parameters_have_flags(shell, name):
    flags = "--kernel", "poly", "--degree", "2", "--gamma", "0.5", "--coef0", "-1", "--json"
    expected = {"type": "poly", "degree": 2, "gamma": 0.5, "coef0": -1}
    assert json.loads(shell.run(*TRAIN, "--model", name, *flags).stdout)["kernel"] == expected
    compared = shell.run(
        "similarity", "--kernel", "exp(-dist(x, y) / sigma)", "--sigma", "5", "--json", input="0,0\n3,4\n"
    )
    assert json.loads(compared.stdout)["similarity"][0][1] == pytest.approx(math.exp(-1))


def test_a_model_is_evaluated_compared_explained_and_watched(shell, tmp_path, name):
    new = shop(200, 1)
    for file, table in {"old": shop(300), "new": new, "moved": new | {"size": [5] * 200}}.items():
        (tmp_path / f"{file}.csv").write_text(as_csv(table))
    assert cells(shell.run("inspect", "old.csv").stdout)[2][:4] == ["shelf", "number", "34", "266"]
    for more in (["--ignore", "size"], ["--cv", "3"]):
        shell.run("train", "old.csv", "--target", "price", "--model", name, *more)
    flags = "--model", name, "--compare", f"{name}:1", "--importances"
    lines = cells(shell.run("evaluate", "new.csv", *flags).stdout)
    reply = json.loads(shell.run("evaluate", "new.csv", *flags, "--json").stdout)
    assert lines[1][:2] == ["r2", f"{reply['metrics']['r2']:.4f}"] and len(lines[1]) == len(lines[0]) == 6
    assert lines[4] == [f"200 rows. {name}:2 is better, by r2."] and lines[7][0] == "size"
    table = shell.run("predict", "new.csv", "--model", name, "--coverage", "0.9", "--explain-columns").stdout
    assert next(csv.reader([table.splitlines()[0]]))[:5] == [
        "prediction",
        "low",
        "high",
        "baseline",
        "contribution_size",
    ]

    assert shell.run("drift", "new.csv", "--model", name, "--fail").stdout.startswith("No drift: p = ")
    lines = cells(shell.run("drift", "moved.csv", "--model", name, "--fail", status=Exit.DRIFTED).stdout)
    assert lines[0][0].startswith("Drift") and lines[2][:2] == ["size", "yes"]
    assert json.loads(shell.run("drift", "moved.csv", "old.csv", "--json").stdout)["drifted"]


def test_pickles_are_converted_on_the_callers_side(shell, tmp_path, name):
    X, y = [[150, 1], [170, 2], [120, 1], [110, 3]], ["apple", "apple", "banana", "banana"]
    joblib.dump(scaler := StandardScaler().fit(X), tmp_path / "scaler.pkl")
    joblib.dump(svc := SVC().fit(scaler.transform(X), y), tmp_path / "svc.joblib")
    shell.run("models", "import", "svc.joblib", "--scaler", "scaler.pkl", "--model", name)
    shell.run("models", "export", name, "ours.joblib", "--format", "joblib")
    shell.run("models", "import", "ours.joblib")
    reply = json.loads(shell.run("predict", "--model", name, "--json", input=json.dumps(X)).stdout)
    assert reply["version"] == 2 and reply["scores"] == pytest.approx(
        svc.decision_function(scaler.transform(X))
    )


def test_a_model_goes_through_its_whole_life(shell, server, name):
    flags = "--model", name, "--target", "-1", "--C", "10", "--kernel", '{"type": "rbf", "gamma": 0.5}'
    trained = shell.run("train", *flags, input=FRUIT)
    card = dict(cells(trained.stdout))
    assert (card["model"], card["classes"], card["C"]) == (f"{name}:1", "apple, banana", "10")
    assert (card["kernel"], trained.stderr) == (flags[-1], "")

    expected = server.post(f"/predict?model={name}", data=FRUIT).json()
    predicted = shell.run("predict", "fruit.csv", "--model", name, "--keep", "weight", "--keep", "colour")
    rows = list(csv.DictReader(predicted.stdout.splitlines()))
    assert list(rows[0]) == ["weight", "colour", "prediction", "score"]
    assert [float(row["score"]) for row in rows] == expected["scores"]
    assert predicted.stderr.startswith("warning: ignored_columns: ")
    assert json.loads(shell.run("predict", "--model", name, "--json", input=FRUIT).stdout) == expected

    job = shell.run(*TRAIN, "--model", name, "--no-wait", "--no-activate").stdout.strip()
    assert f"{name}:2 (not active)" in shell.run("jobs", "wait", job).stdout
    assert dict(cells(shell.run("jobs", "show", job).stdout))["state"] == "succeeded"
    [_, newest] = cells(shell.run("jobs", "--model", name, "--limit", "1").stdout)
    assert newest[:3] == [job, f"{name}:2", "succeeded"]

    assert shell.run("models", "promote", name, "live").stdout == f"{name}@live means {name}:1.\n"
    shell.run("models", "export", f"{name}@live", "copy.zip")
    shell.run("models", "import", "copy.zip")
    versions = [line[:3] for line in cells(shell.run("models", "versions", name).stdout)[1:]]
    assert versions == [[f"{name}:3", "yes", "-"], [f"{name}:2", "no", "-"], [f"{name}:1", "no", "live"]]
    assert json.loads(shell.run("models", "--json", "show", name).stdout)["version"] == 3
    assert f"\n{name}:3 " in shell.run("models").stdout
    shell.run("models", "unalias", name, "live")
    assert shell.run("models", "delete", f"{name}:3").stdout == f"Deleted {name}:3. {name} means {name}:1.\n"


def test_similarities_are_csv_in_a_pipe_and_a_table_on_a_terminal(shell, tmp_path):
    (tmp_path / "Y.json").write_text("[[1, 0], [0, 0.5]]")
    words = "similarity", "-", "Y.json", "--kernel", "linear"
    assert shell.run(*words, input="[[2, 3]]").stdout.split() == ["row,0,1", "0,2.0,1.5"]
    nearest = shell.run(*words, "--top-k", "1", input="[[0, 3]]").stdout
    assert nearest.split() == ["row,rank,index,similarity", "0,1,1,1.5"]
    table = shell.shown("similarity", "Y.json", "--kernel", "linear")
    assert table == "row       0       1\n  0  1.0000  0.0000\n  1  0.0000  0.2500\n"


def test_users_text_cannot_steer_a_terminal(shell, svm, tmp_path, name):
    hostile = "\x1b]0;title\x07\x9b2J\u202e\r\n[bold]"
    rows = [{f"x{hostile}": 0, "note": hostile}, {f"x{hostile}": 1, "note": "漢字"}]
    svm.train(rows, [f"a{hostile}", "漢"], model=name, ignore=["note"])
    (tmp_path / "rows.json").write_text(json.dumps(rows))
    table = shell.shown("predict", "rows.json", "--model", name, "--keep", "note")
    card = shell.shown("models", "show", name)
    for shown in (
        table,
        card,
        shell.shown("models", "show", name, "--json"),
        shell.shown("predict", hostile),
    ):
        assert shown.replace("\n", "").isprintable() and "]0;title" in shown
    head, first, second = table.splitlines()[-3:]
    assert len(head) == len(first) == len(second) + 3  # Three wide letters.


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ((*TRAIN[:2], "--target", "colour", "--timeout-seconds", "1e-9"), Exit.FAILED, "timed_out: "),
        (("predict", "absent.csv"), Exit.USAGE, "absent.csv cannot be read"),
        (("train", "--tune", "fruit.csv"), Exit.USAGE, "Put the file before --tune"),
        (("train", "--C", "nan"), Exit.USAGE, "invalid number"),
        (("models", "--store", "typo"), Exit.USAGE, "There is no store in typo"),
        (("models", "--url", "", "delete", "first"), Exit.USAGE, "cannot be empty"),
        (("models", "--url", "example"), Exit.USAGE, "The URL must be like"),
        (("models", "--url", "x", "show", "a", "--store", "."), Exit.USAGE, "not both"),
        (TRAIN[:2], Exit.REFUSED, "--target names the column"),
        (("jobs", "cancel", "0" * 32), Exit.NOT_FOUND, "job_not_found: "),
    ],
)
def test_each_failure_has_its_exit_code_and_message(shell, tmp_path, words, status, message):
    ended = shell.run(*words, status=status)
    assert message in ended.stderr and ended.stdout == ""
    assert not (tmp_path / "typo").exists()


def test_the_key_is_sent_and_a_refusal_can_be_read_as_json(proxy, tmp_path):
    problem = {"status": 403, "code": "read_only_key", "detail": "No.", "errors": []}
    proxy.faults += [Answer(403, body=json.dumps(problem).encode())]
    ended = Shell(proxy.url, tmp_path, KERNELSVM_KEY="k3y").run("jobs", "--json", status=Exit.NOT_ALLOWED)
    assert json.loads(ended.stdout) == problem
    assert proxy.seen[0].headers["Authorization"] == "Bearer k3y"


def test_a_server_that_is_away_is_named(shell):
    url = f"http://127.0.0.1:{free_ports(1)[0]}"
    ended = shell.run("models", "--url", url, "--retry-seconds", "0", status=Exit.LATER)
    assert f"{url} cannot be reached: Connection refused" in ended.stderr


@pytest.mark.parametrize("words", [("predict", "--model", "first"), ("similarity", "--top-k", "1", "--json")])
def test_a_closed_pipe_ends_a_command_quietly(shell, tmp_path, words):
    (tmp_path / "many.json").write_text(json.dumps([[at / 7000] for at in range(7000)]))
    with shell.start(*words, "many.json") as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_stop_while_the_rows_are_being_sent_still_cancels_the_job(shell, proxy, name):
    arrived, signalled = threading.Event(), threading.Event()
    job = {"id": "a" * 32, "state": "queued", "model": name, "error": None}

    def hold():
        arrived.set()
        signalled.wait()
        return Answer(202, body=json.dumps(job).encode())

    proxy.faults += [hold, Answer(200, body=b"{}")]
    with shell.start(*TRAIN, "--model", name) as process:
        arrived.wait()
        process.terminate()
        assert b"Waiting for the job's id" in process.stderr.readline() + process.stderr.readline()
        signalled.set()
        assert process.wait() == 143
    assert proxy.seen[-1].path == f"/jobs/{job['id']}/cancel"


@pytest.mark.slow
def test_on_a_store_ctrl_c_cancels_the_fit_under_the_bar_and_leaves_nothing_running(local, tmp_path):
    (tmp_path / "closed").touch()
    terminal = Terminal(local, *TRAIN, "--kernel", "gated", "--model", "slow", "--store", "store")
    try:
        wait_until(
            lambda: list(tmp_path.glob("*.waiting")) and re.search(r"slow running .*%", terminal.text), 240
        )
        family = descendants(terminal.process.pid)
    finally:
        terminal.process.send_signal(signal.SIGINT)
    assert terminal.wait() == 130
    assert len(family) >= 3
    # A process lets go of the terminal a moment before it counts as ended.
    wait_until(lambda: not any(map(is_running, family)), 5)
    # The cursor is back, and nothing but this follows it.
    last_words = re.sub(r"\x1b\[\d*[A-Z]", "", terminal.text.rpartition("\x1b[?25h")[2]).strip()
    assert re.fullmatch(r"kernelsvm: Job \w{32} was cancelled\.", last_words)
    [job] = json.loads(local.run("jobs", "--store", "store", "--json").stdout)
    assert job["state"] == "cancelled"


@pytest.mark.slow
def test_a_store_is_shared_with_its_server_and_outlives_it(local, start_server, tmp_path):
    client_variables = {"KERNELSVM_URL": "http://unused", "KERNELSVM_KEY": "full"}
    (tmp_path / "plugin").mkdir()
    plugin = {"GATE": tmp_path, **plugin_env(tmp_path / "plugin")}
    server = start_server(tmp_path / "store", workers=1, api_keys="full", **client_variables, **plugin)
    server.wait_for_log("Training worker ready")
    assert "is not a setting" not in server.log
    client = Client(server.url, key="full")
    client.train([[0], [1]], [0, 1])
    assert client.predict([[0]])["version"] == 1
    local.run("train", "--target", "-1", "--store", "store", input="0,1\n1,0\n")
    assert (client.predict([[0]])["version"], server.log.count("is fitted here")) == (2, 2)

    (tmp_path / "closed").touch()
    with local.start(*TRAIN, "--kernel", "gated", "--store", "store", "--json") as process:
        try:
            wait_until(lambda: list(tmp_path.glob("*.waiting")), 240)
            assert descendants(process.pid) == []
            server.stop()
        finally:
            (tmp_path / "closed").unlink()
        printed, warned = process.communicate()
    assert json.loads(printed)["version"] == 3
    assert re.fullmatch(rb"warning: default_replaced: .*\n", warned)  # No bar, and no log.


def test_help_loads_nothing_slow():
    code = """
import sys
from kernelsvm.cli import build_parser
build_parser().format_help()
print(sorted({"numpy", "flask", "sqlalchemy", "urllib3", "rich"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True).stdout == "[]\n"


def commands(parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield command.prog.removeprefix("kernelsvm "), command
                yield from commands(command)


def test_every_command_flag_and_exit_code_is_documented():
    rows = [line for line in PAGE.read_text().splitlines() if line.startswith("| ")]
    [of_files] = [row for row in rows if row.startswith("| `--format`")]
    of_all = [row for row in rows if re.match(r"\| `--[\w-]+` \|", row)]
    for name, command in commands(build_parser()):
        [own] = [row for row in rows if re.match(rf"\| `{name}( [A-Z\[].*?)?` \|", row)]
        text = (
            own + of_files * (f"`{name}`" in of_files) + "".join(of_all) * (name not in ("serve", "worker"))
        )
        flags = set(re.findall(r"^  (--[\w-]+)", command.format_help(), re.M))
        assert flags == set(re.findall(r"`(--[\w-]+)`", text)), name
        assert all(action.help or action.choices for action in command._actions), name
    assert [int(row[2]) for row in rows if re.match(r"\| \d \|", row)] == list(Exit)


@pytest.mark.parametrize(
    ("name", "schema", "differences"),
    [
        ("train", TrainRequestSchema, {"X", "y", "wait", "idempotency_key"}),
        ("predict", PredictRequestSchema, {"X"}),
        ("evaluate", EvaluateRequestSchema, {"X", "y"}),
        ("drift", DriftRequestSchema, {"X", "Y"}),
        ("inspect", InspectRequestSchema, {"X"}),
        ("similarity", SimilarityRequestSchema, {"X", "Y", "labels", "values"}),
    ],
)
def test_the_flags_are_the_routes_options(name, schema, differences):
    assert set(build_parser().parse_args([name]).options) ^ set(schema().fields) == differences
