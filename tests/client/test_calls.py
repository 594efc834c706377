import multiprocessing
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import get_args, get_type_hints

import numpy as np
import pytest

from kernelsvm import Client, ClientError, Collection, KernelSVMWarning
from kernelsvm.api.routes import (
    check_kernel,
    collections,
    drift,
    duplicates,
    evaluate,
    inspect,
    jobs,
    models,
    predict,
    similarity,
    train,
)
from kernelsvm.api.schemas import replies
from kernelsvm.client import calls, options, results
from tests.cluster.gates import plugin_env
from tests.harness import wait_until
from tests.servers import free_ports

ROOT = Path(__file__).parents[2]
X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]


def test_a_model_goes_through_its_whole_life(svm, server, name, monkeypatch):
    monkeypatch.setattr(calls, "_PAGE", 2)
    states = []
    card = svm.train(X, y, model=name, C=np.inf, progress=lambda job: states.append(job["state"]))
    assert card == server.get(f"/models/{name}").json() == svm.model(f"{name}:1")
    assert (card["C"], states[-1]) == ("inf", "succeeded")
    assert svm.evaluate(X, y, model=name)["metrics"]["accuracy"] == 1
    assert svm.predict_csv(X, model=name).splitlines()[0] == b'"prediction","score"'

    job = svm.submit(X, y[::-1], model=name, activate=False)
    assert svm.wait(job["id"])["active"] is False
    assert svm.import_model(svm.export_model(f"{name}:1"), activate=False)["version"] == 3
    assert svm.predict(X, model=f"{name}:3")["scores"] == svm.predict(X, model=f"{name}:1")["scores"]
    assert [(each["version"], each["active"]) for each in svm.versions(name)] == [(3, 0), (2, 0), (1, 1)]
    assert name in [each["model"] for each in svm.models()]
    assert len(svm.jobs(limit=3)) == 3 and svm.jobs(model=name, state="queued") == []

    assert svm.set_alias(name, "live", np.int64(2))["previous_version"] is None
    assert svm.predict(X, model=f"{name}@live")["version"] == 2
    assert svm.delete_alias(name, "live")["previous_version"] == 2
    assert svm.delete_model(name)["deleted_versions"] == [1, 2, 3]
    with pytest.raises(ClientError, match=r"^model_not_found"):
        svm.wait(job)


def test_kernels_are_compared_and_checked(svm):
    found = svm.similarity([[0, 0]], [[1, 1], [0, 0]], kernel={"type": "rbf", "sigma": 1}, values=np.ones(2))
    assert found["similarity"] == [[pytest.approx(np.exp(-1)), 1]] and found["estimates"] == [1]
    assert not svm.check_kernel({"type": "formula", "formula": "dist(x, y)"})["positive_semidefinite"]
    assert svm.check_kernel("rbf", X, y)["alignment"] > 0


def test_a_failed_job_raises_its_problem(svm, name):
    with pytest.raises(ClientError) as raised:
        svm.train([[0], [1], [2]], [0, 1, 0], model=name, kernel="linear", C="inf")
    assert (raised.value.status, raised.value.code) == (422, "not_separable")
    assert svm.job(raised.value.job_id)["state"] == "failed"


def test_warnings_point_at_the_callers_line(svm, name):
    for call in (
        lambda: svm.train([*X, [None, 1]], [*y, 1], model=name),
        lambda: svm.predict([[None, 1]], model=name),
        lambda: svm.predict_csv([[None, 1]], model=name),
    ):
        with pytest.warns(KernelSVMWarning, match="^missing_values: Values are missing") as caught:
            call()
        assert caught[0].filename == __file__


@pytest.mark.parametrize("ref", ["first/aliases/live", "..", ""])
def test_a_name_cannot_lead_to_another_route(svm, proxy, ref):
    with pytest.raises(ValueError, match="cannot name a model"):
        svm.delete_model(ref)
    with pytest.raises(ClientError, match=r"^model_not_found: There is no model 'first\?x#'"):
        svm.model("first?x#")
    assert len(proxy.seen) == 1


def test_threads_and_forks_that_share_a_client_each_get_their_own_answers(server):
    client = Client(server.url)

    def asks(number):
        for _ in range(20):
            assert client.similarity([[number]], kernel="linear")["similarity"] == [[number**2]]

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(asks, range(4)))
    children = [multiprocessing.get_context("fork").Process(target=asks, args=(n,)) for n in range(3)]
    for child in children:
        child.start()
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0, 0, 0]


@pytest.mark.slow
def test_waiting_lasts_through_a_restart_and_ends_by_a_timeout_or_ctrl_c(start_server, tmp_path, monkeypatch):
    [port], gate = free_ports(1), tmp_path / "closed"
    settings = {"port": port, "workers": 1, "api_keys": "full", "GATE": tmp_path, **plugin_env(tmp_path)}
    first = start_server(**settings)
    with pytest.raises(ClientError, match=r"^missing_key"):
        Client(first.url, key="").models()
    monkeypatch.setenv("KERNELSVM_URL", first.url)
    monkeypatch.setenv("KERNELSVM_KEY", "full")
    client = Client(retry_seconds=0)
    gate.touch()

    def interrupt(job):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        client.train(X, y, kernel="gated", progress=interrupt)
    assert [job["state"] for job in client.jobs()] == ["cancelled"]

    job = client.submit(X, y, kernel="gated")
    with pytest.raises(ClientError, match=r"^wait_timed_out") as raised:
        client.wait(job, timeout_seconds=0.1)
    assert raised.value.job_id == job["id"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.wait, job, timeout_seconds=240)
        wait_until(lambda: client.job(job["id"])["state"] == "running")
        first.stop()
        gate.unlink()
        with pytest.raises(ClientError, match=r"^unreachable"):
            client.models()
        start_server(**settings)
        assert waiting.result()["version"] == 1


def test_importing_and_using_it_loads_nothing_heavy(server, name):
    code = f"""
import sys
import numpy as np
from kernelsvm import Client, ClientError, Job, KernelSVMWarning, ModelCard
client, X = Client({server.url!r}), np.random.default_rng(0).normal(size=(100, 10))
client.train(X, X[:, 0] > 0, model={name!r})
assert len(client.predict(X, model={name!r})["predictions"]) == 100
print(sorted({{"numba", "flask", "sklearn", "scipy", "pandas", "pyarrow", "sqlalchemy"}} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True).stdout == "[]\n"


@pytest.mark.parametrize(
    ("typed", "schema"),
    [
        (options.TrainOptions, train.TrainRequestSchema),
        (options.PredictOptions, predict.PredictRequestSchema),
        (options.EvaluateOptions, evaluate.EvaluateRequestSchema),
        (options.DriftOptions, drift.DriftRequestSchema),
        (options.InspectOptions, inspect.InspectRequestSchema),
        (options.SimilarityOptions, similarity.SimilarityRequestSchema),
        (options.CheckOptions, check_kernel.CheckRequestSchema),
        (options.CollectionOptions, collections.CollectionRequestSchema),
        (options.UpsertOptions, collections.UpsertRequestSchema),
    ],
)
def test_typed_options_are_the_servers(typed, schema):
    hints, fields = get_type_hints(typed), schema().fields
    arguments = {"X", "Y", "y", "wait", *(["kernel"] if typed is options.CheckOptions else [])}
    assert hints.keys() == fields.keys() - arguments
    for name in hints:
        if "enum" in fields[name].metadata:
            assert set(get_args(hints[name])) == set(fields[name].metadata["enum"]), name


@pytest.mark.parametrize(
    ("typed", "schema"),
    [
        (results.ModelCard, replies.ModelCardSchema),
        (results.Solver, replies.SolverSchema),
        (results.Job, jobs.JobSchema),
        (results.Predictions, predict.PredictionsSchema),
        (results.Evaluation, evaluate.EvaluationSchema),
        (results.Drift, drift.DriftSchema),
        (results.Inspection, inspect.InspectionSchema),
        (results.Similarities, similarity.SimilaritiesSchema),
        (results.Neighbor, similarity.NeighborSchema),
        (results.Checked, check_kernel.CheckedSchema),
        (results.Alias, models.AliasSchema),
        (results.Deletion, models.DeletionSchema),
        (results.CollectionCard, collections.CollectionCardSchema),
        (results.Item, collections.ItemSchema),
        (results.Upserted, collections.UpsertedSchema),
        (results.ItemDeletion, collections.ItemDeletionSchema),
        (results.Duplicates, duplicates.DuplicatesSchema),
    ],
)
def test_typed_results_are_the_servers(typed, schema):
    fields = schema().fields
    assert get_type_hints(typed).keys() == fields.keys()
    assert typed.__required_keys__ == {name for name, field in fields.items() if field.required}


def test_every_method_is_documented():
    page = (ROOT / "docs/client.md").read_text()
    assert [
        name for name in (*vars(Client), *vars(Collection)) if name[0] != "_" and f"`{name}(" not in page
    ] == []
