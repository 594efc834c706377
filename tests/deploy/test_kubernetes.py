"""What can be checked of the manifests without a cluster."""

import base64
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from copy import deepcopy
from pathlib import Path

import kubernetes_validate
import pytest
import requests
import yaml

from kernelsvm.errors import Invalid
from kernelsvm.server.serve import check_exposure
from kernelsvm.settings import PREFIX, Settings
from tests.harness import wait_until
from tests.servers import LOOPBACK, free_ports, program

MANIFESTS = Path(__file__).parents[2] / "kubernetes"
KEY = "full-0123456789abcdef"
VERSIONS = ("1.33", "1.37")


def built(folder):
    text = subprocess.check_output([program("kustomize"), "build", folder], text=True)
    return {(each["kind"], each["metadata"]["name"]): each for each in yaml.safe_load_all(text)}


@pytest.fixture(scope="module")
def objects():
    return built(MANIFESTS)


def pod(objects, name):
    return objects["Deployment", f"kernelsvm-{name}"]["spec"]["template"]


def variables(objects, name):
    """As the kubelet gives them: the links to each Service, and then the container's own."""
    found = {}
    for (kind, service), each in objects.items():
        for port in each["spec"]["ports"] if kind == "Service" else ():
            prefix, number = service.upper().replace("-", "_"), str(port["port"])
            link, address = f"{prefix}_PORT_{number}_TCP", f"tcp://{LOOPBACK}:{number}"
            found |= {f"{prefix}_SERVICE_HOST": LOOPBACK, f"{prefix}_PORT": address, link: address}
            found |= {f"{prefix}_SERVICE_PORT{end}": number for end in ("", f"_{port['name'].upper()}")}
            found |= {f"{link}_PROTO": "tcp", f"{link}_PORT": number, f"{link}_ADDR": LOOPBACK}
    for source in pod(objects, name)["spec"]["containers"][0]["envFrom"]:
        if secret := source.get("secretRef"):
            data = objects["Secret", secret["name"]]["data"]
            found |= {key: base64.b64decode(value).decode() for key, value in data.items()}
        else:
            found |= objects["ConfigMap", source["configMapRef"]["name"]]["data"]
    return found


@pytest.mark.parametrize("version", VERSIONS)
def test_every_object_fits_its_schema_and_a_misspelt_field_would_not(objects, version):
    assert {kind for kind, _ in objects} == {
        "ConfigMap",
        "Secret",
        "Service",
        "Deployment",
        "PodDisruptionBudget",
    }
    for each in objects.values():
        assert kubernetes_validate.validate(each, version, strict=True) == version
    misspelt = deepcopy(objects)
    pod(misspelt, "api")["spec"]["containers"][0]["livelinessProbe"] = {}
    with pytest.raises(kubernetes_validate.ValidationError, match="livelinessProbe"):
        kubernetes_validate.validate(misspelt["Deployment", "kernelsvm-api"], version, strict=True)


def test_the_service_selects_the_api_and_only_that_has_the_keys(objects):
    selector = objects["Service", "kernelsvm"]["spec"]["selector"].items()
    for name, is_api in (("api", True), ("worker", False)):
        assert (selector <= pod(objects, name)["metadata"]["labels"].items()) == is_api
        assert ("KERNELSVM_API_KEYS" in variables(objects, name)) == is_api


def test_the_api_refuses_to_start_until_a_key_is_filled_in_and_has_time_to_stop(objects):
    settings = Settings.from_env(variables(objects, "api"), host="0.0.0.0", database_url="postgresql://")
    with pytest.raises(Invalid, match="KERNELSVM_API_KEYS"):
        check_exposure(settings)
    [container] = (spec := pod(objects, "api")["spec"])["containers"]
    assert container["ports"][0]["containerPort"] == settings.port
    pause = int(container["lifecycle"]["preStop"]["exec"]["command"][1])
    assert spec["terminationGracePeriodSeconds"] >= pause + settings.stop_timeout_seconds + 5


@pytest.mark.slow
def test_both_containers_start_with_their_variables_pass_their_probes_and_train(tmp_path, postgres, s3):
    folder = shutil.copytree(MANIFESTS, tmp_path / "manifests")
    filled = s3.env | {"KERNELSVM_API_KEYS": KEY, "KERNELSVM_DATABASE_URL": postgres.new_database()}
    for path in folder.glob("*.env"):
        path.write_text(
            re.sub(r"(?m)^(\w+)=$", lambda line: line[0] + filled.get(line[1], ""), path.read_text())
        )
    objects, [port] = built(folder), free_ports(1)
    url, scripts = f"http://{LOOPBACK}:{port}", Path(sys.executable).parent
    session = requests.Session()
    session.trust_env = False

    def passes(probe, env):
        if "exec" in probe:
            name, *arguments = probe["exec"]["command"]
            return subprocess.run([scripts / name, *arguments], env=env, capture_output=True).returncode == 0
        try:
            return session.get(url + probe["httpGet"]["path"], headers={"User-Agent": "kube-probe/1.37"}).ok
        except requests.ConnectionError:
            return False

    with ExitStack() as running:
        running.enter_context(session)
        for name, flags in (("worker", []), ("api", ["--port", str(port)])):
            [container] = pod(objects, name)["spec"]["containers"]
            env = {key: value for key, value in os.environ.items() if not key.startswith(PREFIX)}
            env |= variables(objects, name) | {"KERNELSVM_DOWNLOAD_FOLDER": str(tmp_path / name)}
            log = running.enter_context((tmp_path / f"{name}.log").open("w"))
            process = subprocess.Popen(
                [scripts / "kernelsvm", *container["args"], *flags], env=env, stderr=log
            )
            running.callback(process.wait, 60)
            running.callback(process.terminate)
            wait_until(lambda: process.poll() is not None or passes(container["startupProbe"], env))  # noqa: B023
            assert all(passes(probe, env) for key, probe in container.items() if key.endswith("Probe"))
        body, headers = {"X": [[0], [1]], "y": [0, 1], "wait": 200}, {"Authorization": f"Bearer {KEY}"}
        assert session.post(f"{url}/train", json=body).status_code == 401
        assert session.post(f"{url}/train", json=body, headers=headers).status_code == 201
        assert session.post(f"{url}/predict", json={"X": [[1]]}, headers=headers).json()["predictions"] == [1]
    assert not any("is not a setting" in log.read_text() for log in tmp_path.glob("*.log"))
