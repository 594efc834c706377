"""Real PostgreSQL and S3 servers for tests, on free loopback ports, with their data in temporary folders."""

import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from tests.harness import descendants, is_running, wait_until

LOOPBACK = "127.0.0.1"


def lacking(what):
    """Skips the test, but fails it where REQUIRE_PROGRAMS is set, as .ci/run does."""
    (pytest.fail if os.environ.get("REQUIRE_PROGRAMS") else pytest.skip)(f"{what}: .ci/run installs it")


def program(name):
    """A program's full path. Debian keeps PostgreSQL's and nginx off a user's PATH."""
    releases = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: -float(path.parent.name))
    folders = [os.environ.get("PATH", ""), *map(str, releases), "/usr/sbin"]
    return shutil.which(name, path=os.pathsep.join(folders)) or lacking(f"{name} is not on PATH")


def third_party_python():
    """The Python that has other systems' clients, from `make third-party-clients`."""
    python = Path(__file__).parents[1] / ".venv-clients/bin/python"
    return python if python.exists() else lacking(".venv-clients is missing")


def free_ports(count):
    """Below the range that clients and `--port 0` draw from, so none is taken while its server is down."""
    ports = []
    with ExitStack() as held:
        while len(ports) < count:
            probe = held.enter_context(socket.socket())
            with suppress(OSError):
                probe.bind((LOOPBACK, 10_000 + secrets.randbelow(20_000)))
                ports.append(probe.getsockname()[1])
    return ports


def unprivileged():
    """Keywords that keep a subprocess from running as root."""
    return {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}


@contextmanager
def unprivileged_folder(prefix):
    """pytest's own temporary folders are closed to other users."""
    with tempfile.TemporaryDirectory(prefix=prefix) as folder:
        if owner := unprivileged():
            os.chown(folder, owner["user"], owner["group"])
        yield Path(folder)


class _Daemon:
    """Runs for the length of a `with` block. It keeps its data and its port over `stop` and `start`."""

    stop_signal = signal.SIGTERM

    def __enter__(self):
        self.process = None
        with ExitStack() as clean_up:
            name = type(self).__name__.lower()
            self.folder = clean_up.enter_context(unprivileged_folder(f"kernelsvm-{name}-"))
            self._prepare()
            clean_up.callback(self.kill)
            self.start()
            self._clean_up = clean_up.pop_all()
        return self

    def __exit__(self, *_):
        self._clean_up.close()

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def start(self):
        """Returns once it answers. A server that runs is left as it is."""
        if not self.running:
            with (self.folder / "log").open("ab") as log:
                self.process = subprocess.Popen(
                    self._command(), cwd=self.folder, stdout=log, stderr=log, **self._process_options()
                )

        def ready():
            assert self.running, self.log[-3000:]
            return self._answers()

        wait_until(ready)

    def stop(self):
        if self.running:
            self.process.send_signal(self.stop_signal)
            self.process.wait(60)

    def kill(self):
        """kill -9 of the server and all of its processes."""
        if not self.running:
            return
        self.process.send_signal(signal.SIGSTOP)  # So that it starts no more of them.
        family = descendants(self.process.pid)
        for pid in family:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        wait_until(lambda: not any(map(is_running, family)))


class Postgres(_Daemon):
    stop_signal = signal.SIGINT  # With SIGTERM it would wait for its clients to leave.

    def new_database(self, options=""):
        """The URL of an empty database."""
        self.start()
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def _url(self, database):
        return f"postgresql://kernelsvm:{self.password}@{LOOPBACK}:{self.port}/{database}"

    def _prepare(self):
        [self.port] = free_ports(1)
        self.password = secrets.token_hex(12)
        (self.folder / "password").write_text(self.password)
        (self.folder / "password").chmod(0o644)
        options = "-D data -U kernelsvm --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
        command = [program("initdb"), *options.split()]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **unprivileged())

    def _command(self):
        # Without fsync, commits survive a kill of the server, though not one of the machine.
        options = f"-D data -h {LOOPBACK} -p {self.port} -N 300 -c fsync=off -k {self.folder}"
        return [program("postgres"), *options.split()]

    def _process_options(self):
        return unprivileged()

    def _answers(self):
        try:
            psycopg.connect(self._url("postgres"), connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


class S3(_Daemon):
    """SeaweedFS, which checks credentials. `env` holds the variables that a client needs."""

    bucket = "kernelsvm"

    def new_store(self):
        """An empty store, as KERNELSVM_STORE names it."""
        self.start()
        return f"s3://{self.bucket}/{secrets.token_hex(6)}"

    def _prepare(self):
        import boto3
        from botocore.config import Config

        names = [
            f"{part}.port{kind}" for part in ("s3", "master", "volume", "filer") for kind in ("", ".grpc")
        ]
        self._ports = dict(zip(names, free_ports(len(names)), strict=True))
        endpoint = f"http://{LOOPBACK}:{self._ports['s3.port']}"
        key, secret = secrets.token_hex(8), secrets.token_hex(16)
        self.env = {
            "AWS_ENDPOINT_URL": endpoint,
            "AWS_ENDPOINT_URL_S3": endpoint,
            "AWS_ACCESS_KEY_ID": key,
            "AWS_SECRET_ACCESS_KEY": secret,
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "no_proxy": LOOPBACK,
        }
        credentials = [{"accessKey": key, "secretKey": secret}]
        identity = {
            "name": "tests",
            "credentials": credentials,
            "actions": ["Admin", "Read", "List", "Write"],
        }
        (self.folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
        self.client = boto3.client(
            "s3",
            endpoint_url=endpoint,
            aws_access_key_id=key,
            aws_secret_access_key=secret,
            region_name="us-east-1",
            config=Config(retries={"total_max_attempts": 1}, proxies={}, defaults_mode="legacy"),
        )

    def _command(self):
        options = f"""server -dir=. -ip={LOOPBACK} -ip.bind={LOOPBACK} -master.telemetry=false
            -master.peers=none -master.volumeSizeLimitMB=256 -volume.max=64 -volume.preStopSeconds=0
            -s3 -s3.config=s3.json -s3.ip.bind={LOOPBACK} -s3.port.iceberg=0"""
        return [program("weed"), "-logtostderr", *options.split(), *self._placing_options()]

    def _placing_options(self):
        sockets = ["-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"]
        return [
            *sockets,
            "-volume.minFreeSpace=0",
            *(f"-{name}={port}" for name, port in self._ports.items()),
        ]

    def kill(self):
        super().kill()
        for port in self._ports.values():
            for path in Path("/tmp").glob(f"seaweedfs-*-{port}.sock"):  # It has no option to move these.
                path.unlink(missing_ok=True)

    def _process_options(self):
        return {"env": {"HOME": str(self.folder)}}

    def _answers(self):
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            with suppress(ClientError):  # It exists after a restart.
                self.client.create_bucket(Bucket=self.bucket)
            self.client.put_object(Bucket=self.bucket, Key="ready", Body=b"ready")
        except (BotoCoreError, ClientError):
            return False
        return True


class MinIO(S3):
    def _command(self):
        addresses = {"--address": "s3.port", "--console-address": "master.port"}
        flags = [f"{flag}={LOOPBACK}:{self._ports[name]}" for flag, name in addresses.items()]
        return [program("minio"), "server", "data", *flags]

    def _process_options(self):
        keys = {"USER": self.env["AWS_ACCESS_KEY_ID"], "PASSWORD": self.env["AWS_SECRET_ACCESS_KEY"]}
        quiet = {"HOME": str(self.folder), "PATH": os.defpath, "MINIO_UPDATE": "off", "MINIO_BROWSER": "off"}
        return {"env": quiet | {f"MINIO_ROOT_{name}": value for name, value in keys.items()}}
