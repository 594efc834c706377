"""Builds and runs the Dockerfile without a Docker engine: `make rehearse-image`, as root on Debian.

Each stage is a chroot in which this machine's /usr and python3 stand in for the base image. The last runs
as the image's user, read-only but for /tmp and its volumes, with no network but its own loopback.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from string import Template

REPOSITORY = Path(__file__).resolve().parents[1]
FROM_ETC = "alternatives hosts ld.so.cache login.defs nsswitch.conf pip.conf resolv.conf ssl"
# What pip needs to reach the index that this machine uses.
FOR_PIP = re.compile(r"PIP_(?!FIND_LINKS)|SSL_|REQUESTS_CA|(https?|no)_proxy", re.I)
# With NUMBA_DUMP_BYTECODE, Numba prints the bytecode of each function that it compiles.
COMPILING = "RETURN_VALUE("
CLIENT = """import json, sys, urllib.request
body = sys.argv[2].encode() or None
sys.stdout.buffer.write(urllib.request.urlopen("http://127.0.0.1:8000" + sys.argv[1], body).read())"""


class Stage:
    def __init__(self, root):
        self.root, self.folder, self.user, self.volumes = root, "/", "0:0", []
        self.env = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin", "LANG": "C.UTF-8", "HOME": "/nonexistent"}
        self.commands = {}
        for name in ("dev", "etc", "proc", "tmp", "usr", "local/bin"):
            (root / name).mkdir(parents=True)
        for name in ("bin", "sbin", "lib", "lib64"):
            (root / name).symlink_to(f"usr/{name}")
        (root / "local/bin/python").symlink_to("/usr/bin/python3")
        (root / "etc/passwd").write_text("root:x:0:0::/root:/bin/sh\n")
        (root / "etc/group").write_text("root:x:0:\n")
        for path in (Path("/etc", name) for name in FROM_ETC.split()):
            if path.exists():
                subprocess.run(["cp", "-aH", path, root / "etc"], check=True)

    def inside(self, path):
        return self.root / os.path.join(self.folder, path).lstrip("/")  # noqa: PTH118

    def isolated(self, command, env, *, confined):
        """The command line that runs `command` in this stage."""
        steps = [
            f"mount --bind {self.root} {self.root} && cd {self.root}",
            "mount --bind -o ro /usr usr && mount --bind -o ro local usr/local",
            "mount --rbind /dev dev && mount -t proc proc proc",
        ]
        if confined:
            steps += [f"mount --bind .{volume} .{volume}" for volume in self.volumes]
            steps += ["mount -t tmpfs -o noexec,mode=1777 tmp tmp", "mount -o remount,bind,ro ."]
            steps += ["ip link set lo up"]
        steps.append("exec " + shlex.join(self.entered(".", command, env)))
        return ["unshare", "--mount", *["--net"] * confined, "sh", "-c", " && ".join(steps)]

    def entered(self, root, command, env):
        variables = [f"{name}={value}" for name, value in (self.env | env).items()]
        return [
            "chroot",
            f"--userspec={self.user}",
            root,
            "env",
            "-i",
            "-C",
            self.folder,
            *variables,
            *command,
        ]


def build(folder):
    """The last stage, once every instruction has been carried out."""
    context, stages = build_context(folder / "context"), {}
    text = re.sub(r"^\s*#.*\n", "", (REPOSITORY / "Dockerfile").read_text(), flags=re.M)
    for line in filter(None, text.replace("\\\n", "").splitlines()):
        print(">", " ".join(line.split())[:110], flush=True)
        verb, rest = line.split(maxsplit=1)
        if verb == "FROM":
            stage = stages[rest.split()[-1]] = Stage(folder / str(len(stages)))
        elif verb == "WORKDIR":
            stage.folder = rest
            stage.inside(".").mkdir(parents=True, exist_ok=True)
        elif verb == "COPY":
            *sources, target = rest.split()
            origin = context
            if sources[0].startswith("--from="):
                origin = stages[sources.pop(0).removeprefix("--from=")].root
            for source in sources:
                copy(origin / source.lstrip("/"), stage.inside(target))
        elif verb == "RUN":
            for_pip = {name: value for name, value in os.environ.items() if FOR_PIP.match(name)}
            subprocess.run(
                stage.isolated(["sh", "-c", rest], for_pip | {"PIP_QUIET": "1"}, confined=False), check=True
            )
        elif verb == "ENV":
            pairs = (pair.split("=", 1) for pair in shlex.split(rest))
            stage.env |= {name: Template(value).substitute(stage.env) for name, value in pairs}
        elif verb == "USER":
            stage.user = rest
        elif verb == "VOLUME":
            stage.volumes.append(rest)
        elif verb in ("ENTRYPOINT", "CMD", "HEALTHCHECK"):
            stage.commands[verb] = json.loads(rest[rest.index("[") :])
        elif verb != "EXPOSE":
            sys.exit(f"This script does not know {verb}.")
    return stage


def build_context(folder):
    """What .dockerignore lets through: it shuts out everything, then names what it lets in."""
    rules = (REPOSITORY / ".dockerignore").read_text().split()
    assert rules[0] == "*"
    folder.mkdir()
    for name in (rule[1:] for rule in rules if rule.startswith("!")):
        copy(REPOSITORY / name, folder / name if (REPOSITORY / name).is_dir() else folder)
    for rule in (rule for rule in rules if rule.startswith("**/")):
        for path in list(folder.glob(rule)):
            shutil.rmtree(path)
    return folder


def copy(source, target):
    target.mkdir(parents=True, exist_ok=True)
    subprocess.run(["cp", "-a", f"{source}/." if source.is_dir() else source, target], check=True)


class Container:
    def __init__(self, image, log, env):
        self._image, self._log = image, log
        command = image.commands["ENTRYPOINT"] + image.commands["CMD"]
        env = env | {"NUMBA_DUMP_BYTECODE": "1", "PYTHONUNBUFFERED": "1"}
        with log.open("wb") as file:
            self.process = subprocess.Popen(
                image.isolated(command, env, confined=True), stdout=file, stderr=file
            )

    @property
    def log(self):
        return self._log.read_text()

    def wait_for(self, *texts):
        deadline = time.monotonic() + 600
        while not any(text in self.log for text in texts):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.1)

    def run(self, *command):
        """As `docker exec` does."""
        pid = self.process.pid
        inner = self._image.entered(f"/proc/{pid}/root", command, {})
        return subprocess.run(["nsenter", f"--target={pid}", "--net", *inner], capture_output=True)

    def call(self, path, body=None):
        ended = self.run("python", "-c", CLIENT, path, json.dumps(body) if body else "")
        assert ended.returncode == 0, (ended.stderr, self.log)
        return ended.stdout


@contextmanager
def started(image, **env):
    container = Container(image, image.root.with_suffix(".log"), env)
    try:
        yield container
    finally:
        container.process.terminate()
        container.process.wait(60)


def check(claim, holds):
    print("ok  " if holds else "FAIL", claim, flush=True)
    if not holds:
        sys.exit(1)


def rehearse(image):
    xor = {"model": "xor", "X": [[0, 0], [0, 1], [1, 0], [1, 1]]}
    with started(image) as container:
        refused = container.process.wait(300) == 1 and "KERNELSVM_ALLOW_NO_KEYS" in container.log
        check("without keys it refuses to start", refused)

    began = time.monotonic()
    with started(image, KERNELSVM_ALLOW_NO_KEYS="true") as container:
        container.wait_for("Listening at")
        print(f"     it listened after {time.monotonic() - began:.1f} s")
        check("it is not root", Path(f"/proc/{container.process.pid}").stat().st_uid != 0)
        for folder in ("/", "/opt/kernelsvm", "/opt/compiled"):
            check(f"{folder} is read-only", b"Read-only" in container.run("touch", f"{folder}/new").stderr)
        job = json.loads(container.call("/train", xor | {"y": [0, 1, 1, 0], "C": 10, "wait": 200}))
        check("it trains", job["state"] == "succeeded")
        check("it predicts", json.loads(container.call("/predict", xor))["predictions"] == [0, 1, 1, 0])
        check("it serves the playground", b"<html" in container.call("/"))
        check("it draws", container.call("/models/xor/plot").startswith(b"\x89PNG"))
        check("its health check passes", container.run(*image.commands["HEALTHCHECK"]).returncode == 0)
        no_server = container.run("env", "KERNELSVM_PORT=8001", *image.commands["HEALTHCHECK"])
        check("its health check fails where nothing listens", no_server.returncode == 1)
        check(
            "it has boto3", container.run("python", "-c", "import kernelsvm.storage.blobs.s3").returncode == 0
        )
        check("nothing was compiled", COMPILING not in container.log)
    check("SIGTERM ends it cleanly", container.process.returncode == 0 and "Traceback" not in container.log)

    with started(image, KERNELSVM_API_KEYS="a-key-for-this-rehearsal") as container:
        container.wait_for("Listening at")
        check("with keys it is healthy", container.run(*image.commands["HEALTHCHECK"]).returncode == 0)

    with started(image, KERNELSVM_ALLOW_NO_KEYS="true", NUMBA_CPU_NAME="host") as container:
        container.wait_for("Listening at")
        check("for a processor that it was not built for, it compiles", COMPILING in container.log)
        answer = json.loads(container.call("/predict", xor))
        check("and serves the model in its volume", answer["predictions"] == [0, 1, 1, 0])


if __name__ == "__main__":
    if os.geteuid() != 0:
        sys.exit("Mounting and chroot need root.")
    with tempfile.TemporaryDirectory(prefix="kernelsvm-image-") as temporary:
        rehearse(build(Path(temporary)))
