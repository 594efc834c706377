"""Backs up a running service and restores it elsewhere, by the very commands in docs/deployment.md."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.servers import program

pytestmark = pytest.mark.slow
PAGE = Path(__file__).parents[2] / "docs/deployment.md"


def documented(heading, *programs):
    """The section's two scripts, each as a function of its variables."""
    folders = [str(Path(program(name)).parent) for name in programs]
    env = os.environ | {"PATH": os.pathsep.join([*folders, os.environ["PATH"]])}

    def runner(script):
        def run(**variables):
            given = {name: str(value) for name, value in variables.items()}
            subprocess.run(["sh", "-eu", "-c", script], env=env | given, check=True)

        return run

    section = PAGE.read_text().split(f"### {heading}\n")[1].split("\n##")[0]
    return map(runner, re.findall(r"^```sh\n(.*?)^```", section, re.S | re.M))


def train(server, y, wait=200):
    reply = server.post("/train", {"model": "kept", "X": [[0], [1]], "y": y, "wait": wait})
    assert reply.ok, reply.text
    return reply.json()["job_id"]


def scores(server):
    replies = [server.post("/predict", {"model": ref, "X": [[0.2]]}) for ref in ("kept:2", "kept@live")]
    replies.append(server.post("/kernel/similarity", {"collection": "kept", "X": [[0.2]]}))
    assert all(reply.ok for reply in replies), [reply.text for reply in replies]
    return [reply.json() for reply in replies]


def fill(start):
    """A service with two versions, an alias, a collection and a job that waits; its answers; and that job."""
    server = start()
    train(server, ["a", "b"])
    train(server, ["b", "a"])
    assert server.request("PUT", "/models/kept/aliases/live", json={"version": 1}).ok
    assert server.request("PUT", "/collections/kept", json={"X": [[0], [1], [2]], "wait": 200}).ok
    server.stop()
    server = start(no_worker=True)
    assert server.post("/collections/kept/items", {"X": [[5], [6]], "ids": [1, 7]}).ok
    return server, scores(server), train(server, ["c", "d"], wait=0)


def assert_restored(server, before, job_id):
    assert scores(server) == before
    assert server.wait_for_job(job_id)["state"] == "succeeded"
    assert server.post("/predict", {"model": "kept:3", "X": [[0]]}).json()["predictions"] == ["c"]


def test_a_folder_is_backed_up_live_and_restored(start_server, tmp_path):
    back_up, restore = documented("SQLite and a folder", "rsync", "sqlite3")
    server, before, job_id = fill(lambda **env: start_server(tmp_path / "old", workers=1, **env))
    back_up(STORE=tmp_path / "old", BACKUP=tmp_path / "backup")
    server.stop()
    shutil.rmtree(tmp_path / "old")

    restore(STORE=tmp_path / "new", BACKUP=tmp_path / "backup")
    assert_restored(start_server(tmp_path / "new", workers=1), before, job_id)


def test_postgres_and_s3_are_backed_up_live_and_restored(start_server, postgres, s3, tmp_path):
    def start(store, url, **env):
        return start_server(store, workers=1, database_url=url, download_folder=tmp_path / "copies", **env)

    def variables(store, url):
        return {
            "STORE": store.replace("s3://", "remote:"),
            "DATABASE_URL": url,
            "BACKUP": tmp_path / "backup",
            "RCLONE_CONFIG": os.devnull,
            "RCLONE_CONFIG_REMOTE_TYPE": "s3",
            "RCLONE_CONFIG_REMOTE_PROVIDER": "SeaweedFS",
            "RCLONE_CONFIG_REMOTE_ENDPOINT": s3.env["AWS_ENDPOINT_URL"],
            "RCLONE_CONFIG_REMOTE_ACCESS_KEY_ID": s3.env["AWS_ACCESS_KEY_ID"],
            "RCLONE_CONFIG_REMOTE_SECRET_ACCESS_KEY": s3.env["AWS_SECRET_ACCESS_KEY"],
        }

    back_up, restore = documented("PostgreSQL and S3", "initdb", "pg_dump", "rclone")
    old, new = ((s3.new_store(), postgres.new_database()) for _ in range(2))
    server, before, job_id = fill(lambda **env: start(*old, **env))
    back_up(**variables(*old))
    server.stop()

    restore(**variables(*new))
    assert_restored(start(*new), before, job_id)
