"""Records small portable archives and their answers, for every later release to import.

When the format changes, add a recording and keep the old ones:

    python -m tests.exports.record_archives tests/exports/recorded/NAME
    python -m tests.exports.record_archives tests/exports/recorded/NAME-files
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.exports.models import Case, exported, predicted, trained
from tests.harness import Server
from tests.storage.record_store import HELD_OUT, MODELS, TRUST

# Files whose cells a later release could come to read in another way.
WRITTEN = {
    "commas": ("km;price;y\n1.250;1,5;far\n120;2,5;near\n", "km;price\n1.300;1,250\n90;2,5\n"),
    "units": ("mass,share,y\n2 kg,2%,light\n800 kg,80%,heavy\n", "mass,share\n500 kg,85%\n3 kg,1%\n"),
    "years": ("born,y\n7/14/55,old\n5/17/85,young\n", "born\n1/2/60\n03.04.1990\n"),
    "zones": ("at,y\n12:00+11:00,day\n00:00+11:00,night\n", [["12:00"], ["13:00+11:00"]]),
    "index": (",zip,kind,y\n5,01002,'a',p\n2,90210,'b',q\n", ",zip,kind\n4,01003,'a'\n"),
    "from-zero": ("0 0:1 2:5\n1 1:5\n", "0 0:1 2:4 7:1\n1 1:4\n"),
    "accents": ({"X": ["cafe\u0301 cre\u0300me", "tea"], "y": [0, 1], "kernel": "spectrum"}, ["cafe\u0301"]),
}


def record(target, store, models):
    server, answers = Server(store), {}
    target.mkdir()
    try:
        for name, (training, rows) in models.items():
            trained(server, Case(training, rows), name)
            (target / f"{name}.zip").write_bytes(exported(server, name).content)
            options = TRUST if name in HELD_OUT else {}
            answers[name] = {"rows": rows, "reply": predicted(server, name, rows, **options)}
    finally:
        server.stop()
    (target / "answers.json").write_text(json.dumps(answers) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        record(Path(sys.argv[1]), Path(folder), WRITTEN if sys.argv[1].endswith("-files") else MODELS)
