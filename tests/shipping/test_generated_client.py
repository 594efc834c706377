"""A client that openapi-python-client makes from `openapi.yaml`, used unchanged against real servers."""

import io
import json
import math
import subprocess
import sys
from importlib import import_module
from types import SimpleNamespace

import pytest
import yaml

from tests.harness import Server, wait_until
from tests.manual import ROOT, shell_env
from tests.shipping.replay import operations

pytestmark = pytest.mark.slow

FULL_KEY, READ_KEY = "a-full-key-for-this-test", "a-read-key-for-this-test"
X, Y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
CSV = b"grams,colour,kind\n150,green,apple\n170,red,apple\n9,red,cherry\n7,dark,cherry\n"


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated") / "generated_client"
    flags = ["--path", ROOT / "openapi.yaml", "--output-path", folder, "--meta", "none", "--fail-on-warning"]
    ended = subprocess.run(
        ["openapi-python-client", "generate", *flags], env=shell_env(), capture_output=True, text=True
    )
    assert (ended.returncode, ended.stderr) == (0, ""), ended.stdout
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder.parent)
        yield folder
    for name in [name for name in sys.modules if name.startswith(folder.name)]:
        del sys.modules[name]


@pytest.fixture(scope="module")
def api(package):
    """Each operation's module, by its id."""
    found = package.glob("api/*/[!_]*.py")
    return SimpleNamespace(
        **{path.stem: import_module(f"{package.name}.api.{path.parent.name}.{path.stem}") for path in found}
    )


@pytest.fixture(scope="module")
def models(package):
    return import_module(f"{package.name}.models")


@pytest.fixture(scope="module")
def file(package):
    return lambda data: import_module(f"{package.name}.types").File(io.BytesIO(data), "rows")


@pytest.fixture(scope="module")
def connect(package):
    def client(server, key=None):
        generated, options = import_module(package.name), {"httpx_args": {"trust_env": False}}
        if key:
            return generated.AuthenticatedClient(server.url, key, **options)
        return generated.Client(server.url, **options)

    return client


@pytest.fixture(scope="module")
def guarded(server, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("store"), workers=1, api_keys=FULL_KEY, read_keys=READ_KEY)
    yield running
    running.stop()


@pytest.fixture(params=["no key", "key"])
def client(request, connect, server):
    given = (request.getfixturevalue("guarded"), FULL_KEY) if request.param == "key" else (server,)
    with connect(*given) as opened:
        yield opened


def test_no_operation_is_left_out(api):
    assert vars(api).keys() == operations(yaml.safe_load((ROOT / "openapi.yaml").read_text())).keys()


def test_it_trains_predicts_and_compares(api, models, client):
    kernel = models.Kernel.from_dict({"type": "rbf", "sigma": 1})
    order = models.TrainRequest(x=X, y=Y, model="generated-xor", kernel=kernel, c=10, wait=200)
    card = api.train.sync(client=client, body=order)
    assert (card.n_support_vectors, card.metrics["train"]["accuracy"], card.solver.converged) == (4, 1, True)

    answer = api.predict.sync(client=client, body=models.PredictRequest(x=X, model=card.model, explain=2))
    assert answer.predictions == Y
    assert [each.score for each in answer.explanations] == pytest.approx(answer.scores)

    # A reply's kernel can be sent back as it is.
    pair = models.SimilarityRequest(x=[[0, 0]], y=[[1, 1]], kernel=card.kernel)
    assert api.similarity.sync(client=client, body=pair).similarity == [[pytest.approx(math.exp(-1))]]
    nearest = models.SimilarityRequest(x=[[1, 0.1]], y=X, model=card.model, top_k=1)
    assert api.similarity.sync(client=client, body=nearest).neighbors[0][0].index == 2


def test_it_sends_files_and_rows_with_options_in_the_query(api, models, file, client):
    options = {"model": "generated-fruit", "target": "kind", "wait": 200}
    card = api.train.sync(client=client, body=file(CSV), scale=models.Scale.MINMAX, **options)
    assert (card.classes, card.scale) == (["apple", "cherry"], "minmax")
    form = models.TrainFilesBody(file=file(CSV), options=json.dumps(options))
    assert api.train.sync(client=client, body=form).version == card.version + 1

    row = models.PredictRequest(x=models.Row.from_dict({"grams": 160, "colour": "red"}))
    answer = api.predict.sync(client=client, body=row, model=card.model, keep=["grams", "colour"])
    assert (answer.predictions, answer.kept["colour"]) == (["apple"], ["red"])
    assert api.evaluate.sync(client=client, body=file(CSV), model=card.model).metrics["accuracy"] == 1


def test_it_follows_a_job_and_manages_the_model(api, models, client):
    order = models.TrainRequest(x=X, y=Y, model="generated-job", c=models.HardMargin.INF, wait=0)
    job = api.train.sync(client=client, body=order)
    card = wait_until(lambda: api.get_job.sync(job.id, client=client).result)
    api.set_alias.sync(card.model, "live", client=client, body=models.Promotion(card.version))
    assert api.get_model.sync("generated-job@live", client=client).c == "inf"
    assert api.plot_model.sync("generated-job:1", client=client).payload.read(4) == b"\x89PNG"
    archive = api.export_model.sync(card.model, client=client)
    copy = api.import_model.sync(client=client, body=archive, model="generated-copy")
    assert api.delete_model.sync(copy.model, client=client).deleted_versions == [1]


def test_refusals_are_problems(api, models, connect, guarded):
    def refused(key, **options):
        with connect(guarded, key) as client:
            problem = api.train.sync(client=client, body=models.TrainRequest(x=X, y=Y, **options))
        return problem.status, [error.field for error in problem.errors]

    assert [refused(key)[0] for key in (None, "wrong", READ_KEY)] == [401, 401, 403]
    assert refused(FULL_KEY, c=-1) == (422, ["C"])
