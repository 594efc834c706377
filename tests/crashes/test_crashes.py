"""A short run of `python -m tests.crashes`, and proof that its checks can fail."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.crashes.service import Service
from tests.crashes.trial import TARGETS, Trial

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


@pytest.fixture(scope="module")
def trial():
    # Not pytest's folder, whose path can be too long for a socket.
    with tempfile.TemporaryDirectory() as folder, closing(Trial(Service(Path(folder)), seed=0)) as trial:
        trial.run(n_kills=len(TARGETS))
        yield trial


def test_a_kill_of_each_kind_loses_nothing(trial):
    assert trial.ledger.faults == []
    assert sorted(kill.target for kill in trial.kills) == sorted(TARGETS)
    trial.close()
    assert trial.ledger.faults == []


def test_planted_damage_is_found(trial):
    service = trial.service
    service.stop()
    with closing(sqlite3.connect(service.store / "registry.sqlite")) as registry, registry:
        query = "SELECT job_id, model || ':' || version, artifact_key FROM model_versions ORDER BY model"
        halved, lost, swapped, other = registry.execute(query).fetchall()[:4]
        file = service.store / halved[2]
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
        registry.executescript(f"""
            DELETE FROM model_aliases;
            DELETE FROM collection_files WHERE collection = 'vectors' AND role = 'segment';
            DELETE FROM model_versions WHERE job_id = '{lost[0]}';
            UPDATE model_versions SET (artifact_key, sha256) =
                (SELECT artifact_key, sha256 FROM model_versions WHERE job_id = '{other[0]}')
                WHERE job_id = '{swapped[0]}';
            UPDATE jobs SET id = 'stray', state = 'queued', finished_at = NULL WHERE id = '{halved[0]}';
        """)
    service.start()
    trial.check(patience_seconds=0)
    faults = "\n".join(trial.ledger.faults)
    for fault in (
        f"{halved[1]} does not predict: damaged_artifact",
        f"{lost[1]} is lost",
        f"{swapped[1]} answered",
        f"{swapped[1]} should not exist",
        "the promotion of",
        "vectors has lost a change",
        "the job of order",
        "job stray is one that no client was told of",
        "job stray has not ended",
        "files are left for",
    ):
        assert fault in faults
    service.everything()
    assert any("serve" in command for command in service.left_behind(patience_seconds=0))
