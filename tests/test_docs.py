"""Every block of the README and docs is run, here or by a test that is named here, or is no example.

`bash` and `python` blocks run as typed, as tests/manual.py describes. Any other needs a line in a table.
"""

import json
import re
import subprocess
import tempfile
from contextlib import ExitStack

import pytest

from kernelsvm.kernels import parse_kernel
from tests.harness import Server
from tests.manual import PAGES, ROOT, Block, Reader, aimed_at, blocks_of, need_programs, shell_env

# Each key is a page, and words that are in the block.
_PLUGIN = "tests/kernels/test_plugins.py::test_the_documented_check_and_calls_work"
_FOLDER = "tests/deploy/test_backup.py::test_a_folder_is_backed_up_live_and_restored"
_CLUSTER = "tests/deploy/test_backup.py::test_postgres_and_s3_are_backed_up_live_and_restored"
RUN_BY = {
    ("docs/access.md", "openssl rand"): "tests/test_docs.py::test_the_service_is_given_keys_as_typed",
    ("docs/cluster.md", "--no-worker"): "tests/test_docs.py::test_a_cluster_starts_as_typed",
    ("docs/deployment.md", "VACUUM INTO"): _FOLDER,
    ("docs/deployment.md", 'rsync -a "$BACKUP/"'): _FOLDER,
    ("docs/deployment.md", "pg_dump"): _CLUSTER,
    ("docs/deployment.md", "pg_restore"): _CLUSTER,
    ("docs/monitoring.md", '"logger"'): "tests/test_docs.py::test_the_log_line_has_the_fields_of_a_real_one",
    ("docs/plugins.md", "class Anova"): _PLUGIN,
    ("docs/plugins.md", "entry-points"): _PLUGIN,
    ("docs/plugins.md", "check_kernel_plugin(Anova)"): _PLUGIN,
    ("docs/plugins.md", "curl"): _PLUGIN,
}
# These need an engine or a server that the tests do not have, take too long, or would run the tests.
NEAREST_CHECK = {
    ("README.md", "make run"): "tests/shipping/test_set_up.py::test_make_sets_up_what_each_target_runs",
    ("docs/containers.md", "docker build"): ".ci/rehearse_image.py::rehearse",
    ("docs/contributing.md", "--kills 100"): (
        "tests/crashes/test_crashes.py::test_a_kill_of_each_kind_loses_nothing"
    ),
    ("docs/monitoring.md", "scrape_configs"): (
        "tests/server/test_monitoring.py::test_metrics_count_jobs_and_workers_and_hold_no_text_of_a_caller"
    ),
}
NO_EXAMPLE = {
    ("docs/deployment.md", "gunicorn's master"): "a diagram",
}
LISTED = RUN_BY | NEAREST_CHECK | NO_EXAMPLE
BLOCKS = [block for page in PAGES for block in blocks_of(page)]


def listed(page, words):
    return [block for block in BLOCKS if block.page == page and words in block.text]


def is_listed(block):
    return any(block.page == page and words in block.text for page, words in LISTED)


def is_typed(block):
    return block.language in ("bash", "python") and not is_listed(block)


def is_kernel(block):
    return block.language == "json" and block.text.startswith('{"type":')


def untested(blocks):
    return [str(block) for block in blocks if not (is_typed(block) or is_kernel(block) or is_listed(block))]


def test_every_block_is_run_or_accounted_for():
    assert untested(BLOCKS) == [], "make it a bash or python block, or add it to a table in this file"


def test_a_new_block_of_any_shape_is_noticed():
    page = "```sh\na\n```\n\n    b\n\n- item\n\n  ~~~\n  c\n  ~~~\n\n```json\n{}\n```\n\n```bash\nd\n```\n"
    assert untested(blocks_of("new.md", page)) == ["new.md:1", "new.md:5", "new.md:9", "new.md:13"]


def test_each_line_of_the_tables_means_one_block_and_a_test_that_exists():
    assert [key for key in LISTED if len(listed(*key)) != 1] == []
    for test in (RUN_BY | NEAREST_CHECK).values():
        path, name = test.split("::")
        assert f"\ndef {name}(" in (ROOT / path).read_text(), test


@pytest.mark.parametrize(
    "page",
    [
        page if page == "README.md" else pytest.param(page, marks=pytest.mark.slow)
        for page in sorted({block.page for block in BLOCKS if is_typed(block)})
    ],
)
def test_examples_work_as_typed(page, server, start_server, tmp_path, monkeypatch):
    # Each page has a store of its own. `server` has seen to it that nothing is left to compile.
    service = start_server()
    service.wait_for_log("Training worker ready")  # Or a busy machine's first fit would answer 202.
    reader = Reader(service.url, monkeypatch)
    (tmp_path / "reader").mkdir()
    monkeypatch.chdir(tmp_path / "reader")
    for block in filter(is_typed, blocks_of(page)):
        reader.run(block)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("bash", "false\ntrue"),
        ("bash", 'curl -s localhost:8000/healthz\n# {"status": "other", ...}'),
        ("bash", "curl -s localhost:8000/models/absent"),
        ("python", "print(1)  # 2"),
        ("python", "print(1)  # 2\nprint(2)  # 1"),
    ],
)
def test_a_false_example_fails(server, monkeypatch, language, text):
    with pytest.raises(AssertionError, match=r"new\.md:1"):
        Reader(server.url, monkeypatch).run(Block("new.md", 1, language, text))


@pytest.mark.parametrize("block", list(filter(is_kernel, BLOCKS)), ids=str)
def test_kernels_parse_and_give_values(block, server):
    kernel = json.loads(block.text)
    assert parse_kernel(kernel).to_json()["type"] == kernel["type"]
    assert server.post("/kernel/similarity", {"X": [[0, 1], [2, 3]], "kernel": kernel}).status_code == 200


def test_the_log_line_has_the_fields_of_a_real_one(server):
    [block] = listed("docs/monitoring.md", '"logger"')
    stated = json.loads(block.text)
    server.post("/train", {"model": "logged", "X": [[0], [1]], "y": [0, 1], "wait": 200})
    real = json.loads(server.wait_for_log(r'(?m)^\{.*"/models/logged:1".*\}$'))
    assert {name: type(value) for name, value in stated.items()} == {n: type(v) for n, v in real.items()}
    assert (stated["logger"], stated["message"]) == (real["logger"], real["message"])


class Typed(Server):
    """A line that starts a process, as typed after a block's `export` lines."""

    def __init__(self, line, env, folder):
        self._log = tempfile.NamedTemporaryFile(suffix=".log")  # noqa: SIM115
        env = env | {"KERNELSVM_PORT": "0", "KERNELSVM_WORKERS": "1"}
        self.process = subprocess.Popen(
            ["bash", "-c", f"exec {line}"], cwd=folder, env=env, stdout=self._log, stderr=self._log
        )

    @property
    def url(self):
        return self.wait_for_log(r"Listening at: (http://\S+)")


@pytest.fixture
def type_in(tmp_path):
    """Runs a script's exports, and starts each `kernelsvm` line. Gives the variables and the processes."""

    def run(script):
        need_programs(script)
        exports = "\n".join([*re.findall(r"^export .*", script, re.M), "env -0"])
        listing = subprocess.check_output(["bash", "-ec", exports], env=shell_env(), text=True)
        env = dict(pair.split("=", 1) for pair in listing.split("\0") if pair)
        started = []
        for line in re.findall(r"^kernelsvm .*", script, re.M):
            started.append(Typed(line, env, tmp_path))
            running.callback(started[-1].stop)
        return env, started

    with ExitStack() as running:
        yield run


def test_the_service_is_given_keys_as_typed(type_in):
    [block] = listed("docs/access.md", "openssl rand")
    env, [service] = type_in(block.text.replace("0.0.0.0", "127.0.0.1"))  # Tests listen only on loopback.
    [call] = re.findall(r"^curl .*", aimed_at(service.url, block.text), re.M)
    assert json.loads(subprocess.check_output(["bash", "-ec", call], env=env))["total"] == 0
    assert service.get("/models").status_code == 401


@pytest.mark.slow
def test_a_cluster_starts_as_typed(type_in, database_url, s3):
    [block] = listed("docs/cluster.md", "--no-worker")
    script = block.text.replace("postgresql://USER:PASSWORD@HOST/DATABASE", database_url)
    _, [api, worker] = type_in(script.replace("s3://BUCKET/PREFIX", s3.new_store()))
    worker.wait_for_log("Training worker ready")
    assert api.post("/train", {"X": [[0], [1]], "y": ["a", "b"], "wait": 200}).status_code == 201
    assert api.post("/predict", {"X": [[1]]}).json()["predictions"] == ["b"]


def test_the_readme_has_examples_and_links_every_page():
    assert len(list(filter(is_typed, blocks_of("README.md")))) >= 3
    linked = set(re.findall(r"\((docs/[\w-]+\.md)\)", (ROOT / "README.md").read_text()))
    assert linked == {page for page in PAGES if page.startswith("docs/")}
