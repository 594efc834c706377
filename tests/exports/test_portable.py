"""A model that moves to a second server must give the same answers there."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from kernelsvm.errors import Unavailable
from kernelsvm.jobs.cleanup import sweep
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings
from kernelsvm.usecases.import_model import ImportRequest, import_model
from tests.api.conftest import Caller
from tests.exports.archives import packed, unpacked
from tests.exports.models import EVERY, TWO, answered, exported, imported, numeric, predicted, trained
from tests.harness import Server
from tests.kernels.test_plugins import install
from tests.storage.record_store import TRUST
from tests.storage.test_recorded_stores import assert_same_trust

RECORDED = sorted(Path(__file__).parent.glob("recorded/*/*.zip"))


@pytest.fixture(scope="module")
def second(server, tmp_path_factory):
    """It has a plugin that the first server lacks, and keeps three versions of a model."""
    site = tmp_path_factory.mktemp("site")
    source = (Path(__file__).parents[1] / "cluster/gated_kernel.py").read_text()
    install(site, "gated", {"kernelsvm.kernels": {"gated": "gated:Gated"}}, gated=source)
    running = Server(tmp_path_factory.mktemp("store"), keep_versions=3, PYTHONPATH=site)
    yield running
    running.stop()


@pytest.fixture
def archive(server, model_of):
    return exported(server, model_of("two-classes")).content


def answers(server, model, rows):
    """All that a server says about a model, but for its name and age."""
    asked = {"model": model, "X": rows}
    replies = [
        answered(server.get(f"/models/{model}")),
        answered(server.post("/predict", asked | {"explain": 3})),
        answered(server.post("/predict", asked | {"precision": "float32"})),
        answered(server.get(f"/models/{model}/support-vectors", params={"limit": 100})),
        server.post("/kernel/similarity", asked),
        server.post("/kernel/similarity", asked | {"against": "support_vectors"}),
        server.post("/predict", asked | {"explain_columns": True}),
        server.post("/predict", asked | {"coverage": 0.5}),
        server.post("/drift", asked),
    ]
    assert all(reply.status_code in (200, 422) for reply in replies)
    # As text, so that 1, 1.0 and true differ.
    return [
        json.dumps(reply.json() | {"model": None, "created_at": None}, sort_keys=True) for reply in replies
    ]


@pytest.mark.parametrize("kind", EVERY)
def test_a_round_trip_changes_no_answer(server, second, model_of, kind):
    model, rows = model_of(kind), EVERY[kind].rows
    archive = exported(server, model).content
    card = Caller(second).upload("/models/import", archive, 201)
    assert (card["model"], card["version"], card["active"]) == (model, 1, True)
    assert answers(second, model, rows) == answers(server, model, rows)
    assert exported(second, model).content == archive


def test_a_plugins_model_moves_to_a_server_that_has_the_plugin(server, second):
    case = numeric(TWO, kernel={"type": "sum", "kernels": [{"type": "gated", "width": 0.3}, "linear"]})
    model = trained(second, case)
    archive = exported(second, model).content
    imported(second, archive, model="plugged")
    assert answers(second, "plugged", case.rows) == answers(second, model, case.rows)
    problem = imported(server, archive, 422)
    assert problem["code"] == "unknown_kernel" and "gated" in problem["detail"]
    assert "plugin" in exported(second, model, "onnx", 422).json()["detail"]


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_archives_of_every_release_are_imported(second, path):
    rows, then = json.loads(path.with_name("answers.json").read_text())[path.stem].values()
    card = imported(second, path.read_bytes(), model=f"{path.parent.name}.{path.stem}")
    now = predicted(second, card["model"], rows, **(TRUST if "column_explanations" in then else {}))
    assert_same_trust(now, then)
    assert now["predictions"] == (
        then["predictions"] if "scores" in then else pytest.approx(then["predictions"], rel=1e-9)
    )
    for name in {"scores", "probabilities"} & set(then):
        np.testing.assert_allclose(now[name], then[name], rtol=1e-9, atol=1e-12)


def test_the_current_format_has_a_recording(archive):
    formats = {unpacked(path.read_bytes())["manifest.json"]["format"] for path in RECORDED}
    assert formats == set(range(1, unpacked(archive)["manifest.json"]["format"] + 1))


def test_versions_are_activated_and_retained_as_trained_ones_are(second, archive):
    reply = answered(second.post("/models/import?model=kept", data=archive), 201)
    assert reply.headers["Location"] == "/models/kept:1"
    for _ in range(4):
        assert not imported(second, archive, model="kept", activate="false")["active"]
    listed = second.get("/models/kept/versions").json()["items"]
    assert [(card["version"], card["active"]) for card in listed] == [
        (5, False),
        (4, False),
        (3, False),
        (1, True),
    ]
    assert len(list(second.store.glob("artifacts/kept-*"))) == 4


def test_a_fit_that_did_not_converge_does_not_take_over(second, archive):
    members = unpacked(archive)
    members["model.json"]["report"]["solver"]["converged"] = False
    imported(second, archive, model="steady")
    card = imported(second, packed(members), model="steady")
    assert (card["active"], card["warnings"][-1]["code"]) == (False, "not_activated")
    moved_on = imported(second, exported(second, "steady:2").content, model="steady-elsewhere")
    assert moved_on["warnings"] == card["warnings"][:-1]


def test_a_retry_gets_the_first_version(second, archive):
    key = {"Idempotency-Key": "100% mine"}
    with ThreadPoolExecutor(6) as pool:
        cards = list(pool.map(lambda _: imported(second, archive, headers=key, model="retried"), range(6)))
    assert {card["version"] for card in cards} == {1}
    assert len(list(second.store.glob("artifacts/retried-*"))) == 1
    assert imported(second, archive, 422, key, model="other")["code"] == "idempotency_key_reused"
    assert imported(second, archive, headers={"Idempotency-Key": "another"}, model="retried")["version"] == 2


def test_the_file_of_an_import_that_was_cut_short_is_swept(services, archive, monkeypatch):
    import_model(services, ImportRequest(archive, "whole"))

    def outage(*_, **__):
        raise Unavailable("The registry cannot be reached.")

    monkeypatch.setattr(services.registry, "publish", outage)
    with pytest.raises(Unavailable):
        import_model(services, ImportRequest(archive, "cut"))
    assert len(list(services.settings.store.glob("artifacts/*"))) == 2
    sweep(services, grace_seconds=0)
    assert [path.name.partition("-")[0] for path in services.settings.store.glob("artifacts/*")] == ["whole"]


def test_a_model_may_be_named_import(second, archive):
    imported(second, archive, model="import")
    assert answered(second.get("/models/import")).json()["model"] == "import"
    assert imported(second, exported(second, "import").content)["version"] == 2
    assert answered(second.request("DELETE", "/models/import")).json()["deleted_versions"] == [1, 2]


def test_an_archive_may_come_in_a_form(second, archive):
    reply = second.post("/models/import", files={"file": archive}, data={"model": "formed"})
    assert answered(reply, 201).json()["model"] == "formed"
    answered(second.post("/models/import", files={"zip": archive}), 422)


def test_the_file_is_named_for_the_version_that_an_alias_means(second, archive):
    imported(second, archive, model="a.b_c")
    answered(second.request("PUT", "/models/a.b_c/aliases/live", json={"version": 1}))
    for kind, suffix in (("portable", "portable.zip"), ("onnx", "onnx"), ("libsvm", "libsvm.zip")):
        headers = exported(second, "a.b_c@live", kind).headers
        assert headers["Content-Disposition"] == f"attachment; filename=a.b_c-1.{suffix}"
    assert exported(second, "a.b_c", "pickle", 422).json()["errors"][0]["field"] == "format"
    exported(second, 'a"%0D%0AX: y', status=404)


def test_an_import_is_published_in_postgresql(tmp_path, database_url, archive):

    services = Services(Settings(store=tmp_path, database_url=database_url))
    request = ImportRequest(archive, "moved", idempotency_key="once")
    assert [import_model(services, request)["version"] for _ in range(2)] == [1, 1]
    assert import_model(services, ImportRequest(archive, "moved"))["version"] == 2
