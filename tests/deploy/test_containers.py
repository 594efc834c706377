"""What can be checked of the container files without an engine. `make rehearse-image` runs the Dockerfile."""

import json
import os
import socket
import struct
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import requests

from kernelsvm.cli import build_parser
from kernelsvm.settings import PREFIX, Settings
from tests.harness import wait_until
from tests.servers import LOOPBACK, S3, free_ports, program, unprivileged, unprivileged_folder

ROOT = Path(__file__).parents[2]


def composed(*flags):
    command = [program("docker-compose"), "--env-file", os.devnull, *flags, "config", "--format", "json"]
    ended = subprocess.run(command, cwd=ROOT, env={}, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
    return json.loads(ended.stdout)["services"]


@pytest.fixture(scope="module")
def services():
    return composed("--profile", "cluster")


def test_the_dockerfile_passes_hadolint():
    ended = subprocess.run(
        [Path(sys.executable).with_name("hadolint"), "Dockerfile"], cwd=ROOT, capture_output=True, text=True
    )
    assert ended.returncode == 0, ended.stdout


def test_plain_compose_gives_one_service_with_a_volume():
    [service] = composed().values()
    assert [(volume["source"], volume["target"]) for volume in service["volumes"]] == [("models", "/models")]


def test_ports_are_published_only_on_loopback(services):
    published = {name: port["host_ip"] for name, each in services.items() for port in each.get("ports", ())}
    assert published == {"kernelsvm": LOOPBACK, "proxy": LOOPBACK}


@pytest.mark.parametrize("name", ["kernelsvm", "api", "worker"])
def test_each_service_is_confined_and_its_command_and_settings_are_valid(services, name):
    service = services[name]
    assert (service["read_only"], service["cap_drop"]) == (True, ["ALL"])
    build_parser().parse_args(service.get("command") or ["serve"])
    settings = Settings.from_env(service["environment"])
    assert {each for each in service["environment"] if each.startswith(PREFIX)} <= set(settings.to_env())
    assert int(service["stop_grace_period"].removesuffix("s")) > settings.stop_timeout_seconds


@pytest.mark.slow
def test_the_s3_service_asks_for_its_key_and_gets_its_bucket(services, tmp_path):
    keys = services["s3"]["environment"]

    class AsComposed(S3):
        def _command(self):
            # Moved to this machine's loopback, free ports and a temporary folder.
            given = [
                each.replace("0.0.0.0", LOOPBACK).replace("/data", ".") for each in services["s3"]["command"]
            ]
            return [program("weed"), *given, *self._placing_options()]

        def _process_options(self):
            return {"env": super()._process_options()["env"] | keys}

        def _answers(self):
            return True  # Waiting is the bucket service's job.

    with AsComposed() as s3:
        given = services["bucket"]["environment"]
        env = given | s3.env | {name: given[name] for name in keys}

        def make_bucket(**changed):
            command = [sys.executable, *services["bucket"]["entrypoint"][1:]]
            return subprocess.run(command, env=env | changed, capture_output=True, text=True).stderr

        assert make_bucket() == make_bucket() == ""
        assert "SignatureDoesNotMatch" in make_bucket(AWS_SECRET_ACCESS_KEY="wrong")
        code = """from kernelsvm.settings import Settings
from kernelsvm.storage import artifacts
from kernelsvm.storage.blobs.opening import open_blob_store
store = open_blob_store(Settings.from_env())
store.check()
assert artifacts.load(store, artifacts.save(store, "a", {"b": 1})) == {"b": 1}"""
        subprocess.run(
            [sys.executable, "-c", code], env=env | {f"{PREFIX}DOWNLOAD_FOLDER": tmp_path}, check=True
        )


@contextmanager
def name_server(addresses):
    """Stands in for Docker's, and answers every question with `addresses`. Yields its port."""

    def answer():
        while not done.is_set():
            with suppress(TimeoutError):
                query, asker = listener.recvfrom(512)
                head = query[:2] + struct.pack(">5H", 0x8180, 1, len(addresses), 0, 0)
                records = (
                    struct.pack(">3HIH", 0xC00C, 1, 1, 1, 4) + socket.inet_aton(each) for each in addresses
                )
                listener.sendto(head + query[12:] + b"".join(records), asker)

    done, thread = threading.Event(), threading.Thread(target=answer)
    with socket.socket(type=socket.SOCK_DGRAM) as listener:
        listener.bind((LOOPBACK, 0))
        listener.settimeout(0.1)
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            done.set()
            thread.join()


@contextmanager
def proxy(addresses, api_port):
    """nginx with docker/nginx.conf, changed only in its addresses and its folder. Yields a way to call it."""

    def call(method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, f"http://{LOOPBACK}:{port}{path}", timeout=240, **options)

    def listening():
        assert nginx.poll() is None
        with suppress(requests.ConnectionError):
            return call("GET", "/healthz").ok

    command, [port] = program("nginx"), free_ports(1)
    with name_server(addresses) as name_port, unprivileged_folder("kernelsvm-nginx-") as folder:
        config = (ROOT / "docker/nginx.conf").read_text()
        for old, new in {
            "/tmp/": f"{folder}/",
            "127.0.0.11": f"{LOOPBACK}:{name_port}",
            "listen 8080": f"listen {LOOPBACK}:{port}",
            "api:8000": f"api:{api_port}",
        }.items():
            assert old in config
            config = config.replace(old, new)
        (folder / "nginx.conf").write_text(config)
        (folder / "nginx.conf").chmod(0o644)
        options = ["-e", "stderr", "-c", folder / "nginx.conf", "-g", "daemon off;"]
        nginx = subprocess.Popen([command, *options], **unprivileged())
        try:
            wait_until(listening)
            yield call
        finally:
            nginx.terminate()
            nginx.wait()


@pytest.mark.slow
def test_the_proxy_spreads_requests_and_outlasts_a_replica(start_server, database_url, s3, tmp_path):
    [port], store = free_ports(1), s3.new_store()
    shared = {"database_url": database_url, "workers": 1, "access_log": True, "port": port}
    hosts = {"127.0.0.2": False, "127.0.0.3": True}
    replicas = [
        start_server(store, host=host, no_worker=no_worker, download_folder=tmp_path / host, **shared)
        for host, no_worker in hosts.items()
    ]
    with proxy(list(hosts), port) as call:

        def predictions():
            rows = {"model": "proxied", "X": [[0]]}
            return [call("POST", "/predict", json=rows).json()["predictions"] for _ in range(40)]

        # Chunked, over nginx's default limit of 1 MB, and from a page that the proxy served.
        body = json.dumps({"model": "proxied", "X": [[0], [1]], "y": ["a", "b"], "wait": 200}).encode()
        origin = call("GET", "/").url.rstrip("/")
        trained = call("POST", "/train", data=iter([body, b" " * 2**21]), headers={"Origin": origin})
        assert trained.status_code == 201, trained.text
        assert predictions() == [["a"]] * 40
        assert all("/predict" in replica.log for replica in replicas)
        replicas[0].stop()
        assert predictions() == [["a"]] * 40
