"""Kills parts of a service with kill -9 while clients train and promote, and checks that nothing is lost."""

import argparse
import shutil
import sys
import tempfile
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from tests.crashes.service import Service
from tests.crashes.trial import Trial
from tests.servers import Postgres

parser = argparse.ArgumentParser("python -m tests.crashes", description=__doc__)
parser.add_argument("--kills", type=int, default=100)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--cluster", action="store_true", help="PostgreSQL, two APIs and two workers")
arguments = parser.parse_args()

folder = Path(tempfile.mkdtemp(prefix="kernelsvm-crashes-"))
print(f"The store and the logs are in {folder}, and stay there if a check fails.", flush=True)
with Postgres() if arguments.cluster else nullcontext() as postgres:
    trial = Trial(Service(folder, postgres), arguments.seed)
    try:
        trial.run(arguments.kills, partial(print, flush=True))
    except BaseException as error:
        trial.ledger.expect(False, f"the run was cut short: {error!r}")
        raise
    finally:
        trial.close()
        print(trial.report())
if trial.ledger.faults:
    sys.exit(1)
shutil.rmtree(folder)
