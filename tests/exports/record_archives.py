"""Records small portable archives and their answers, for every later release to import.

When the format changes, add a recording and keep the old ones:

    python -m tests.exports.record_archives tests/exports/recorded/NAME
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.exports.models import Case, exported, predicted, trained
from tests.harness import Server
from tests.storage.record_store import MODELS


def record(target, store):
    server, answers = Server(store), {}
    target.mkdir()
    try:
        for name, (training, rows) in MODELS.items():
            trained(server, Case(training, rows), name)
            (target / f"{name}.zip").write_bytes(exported(server, name).content)
            answers[name] = {"rows": rows, "reply": predicted(server, name, rows)}
    finally:
        server.stop()
    (target / "answers.json").write_text(json.dumps(answers) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        record(Path(sys.argv[1]), Path(folder))
