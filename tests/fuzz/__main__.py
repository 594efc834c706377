"""Fuzzes the parsers and the file readers, one target after another, under caps on memory and time.

    python -m tests.fuzz --seconds 60 [TARGET ...]      guided by coverage; needs `pip install atheris`
    python -m tests.fuzz --mutations 500 [TARGET ...]   seeded mutations alone

An input that fails is kept in the folder `--keep`. `TARGETS[name].run(data)` repeats it.
"""

import argparse
import faulthandler
import multiprocessing
import os
import random
import re
import resource
import subprocess
import sys
import time
import traceback
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import psutil

SPARE_BYTES = 2**30
SECONDS_AN_INPUT = 30
MAX_INPUT_BYTES = 16_384
PACKAGE = Path(__file__).parents[2] / "service" / "kernelsvm"


class Trial:
    """Runs inputs through one target, and keeps one for each place at which it fails."""

    def __init__(self, name, keep):
        from tests.fuzz.targets import TARGETS

        self.name, self.target, self.keep = name, TARGETS[name], keep
        self.counts, self.places = Counter(), set()
        keep.mkdir(parents=True, exist_ok=True)
        self._current = (keep / f"{name}-last").open("wb", buffering=0)  # What a crash leaves to go by.
        cap = psutil.Process().memory_info().data + SPARE_BYTES
        resource.setrlimit(resource.RLIMIT_DATA, (cap, resource.RLIM_INFINITY))

    def __call__(self, data):
        from tests.fuzz.targets import accepts

        self._current.truncate(os.pwrite(self._current.fileno(), data, 0))
        self.counts["inputs"] += 1
        faulthandler.dump_traceback_later(SECONDS_AN_INPUT, exit=True)
        try:
            self.counts["accepted"] += accepts(self.target, data)
        except Exception as error:
            self._report(error, data)
        faulthandler.cancel_dump_traceback_later()

    def mutated(self, rng, data):
        for _ in range(rng.choice((1, 1, 2, 3))):
            mutate = rng.choice(self.target.mutations)
            data = mutate(rng, data, rng.choice(self.target.samples))[:MAX_INPUT_BYTES]
        return data

    def _report(self, error, data):
        ours = [
            each for each in traceback.extract_tb(error.__traceback__) if "-packages" not in each.filename
        ]
        if (place := (type(error), ours[-1].filename, ours[-1].lineno)) not in self.places:
            self.places.add(place)
            path = self.keep / f"{self.name}-{Path(ours[-1].filename).stem}-{ours[-1].lineno}"
            path.write_bytes(data)
            print(f"FOUND {path}: {data[:300]!r}", *traceback.format_exception(error, limit=-4), flush=True)

    def finish(self):
        n_inputs, n_accepted = self.counts["inputs"], self.counts["accepted"]
        print(f"{self.name}: {n_inputs} inputs, {n_accepted} accepted, {len(self.places)} faults", flush=True)
        Path(self._current.name).unlink()
        return bool(self.places)


def by_mutation(name, given):
    trial, rng = Trial(name, given.keep), random.Random(given.seed)
    for _ in range(given.mutations):
        trial(trial.mutated(rng, rng.choice(trial.target.samples)))
    sys.exit(trial.finish())


def instrumenting():
    import atheris

    # Numba cannot compile instrumented bytecode.
    compiled = [
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        for path in PACKAGE.rglob("*.py")
        if re.search(r"\bnumba\b|engine\.lanes", path.read_text())
    ]
    return atheris.instrument_imports(include=["kernelsvm"], exclude=compiled)


def by_coverage(name, given):
    import atheris

    trial = Trial(name, given.keep)
    corpus = given.keep / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(trial.target.samples):
        (corpus / f"sample-{number}").write_bytes(sample)
    deadline = time.monotonic() + given.seconds

    def run(data):
        trial(data)
        if time.monotonic() > deadline:
            os._exit(trial.finish())  # libFuzzer never returns, and would exit with 0.

    def mutate(data, max_size, seed):
        rng = random.Random(seed)
        if rng.random() < 0.25:
            return atheris.Mutate(data, max_size)
        # The corpus fills up with refusals, and few of their mutations get any further.
        return trial.mutated(rng, rng.choice((data, rng.choice(trial.target.samples))))[:max_size]

    flags = [f"-seed={given.seed}", f"-max_len={MAX_INPUT_BYTES}", f"-artifact_prefix={given.keep}/{name}-"]
    atheris.Setup([sys.argv[0], str(corpus), "-verbosity=0", *flags], run, custom_mutator=mutate)
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--mutations", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, default=Path("build/fuzz"))
    given = parser.parse_args()
    faulthandler.enable()
    if checks_bounds := given.targets == ["scanner"]:
        # Otherwise a read past the end is silent. Numba's cache does not tell checked code from unchecked.
        os.environ.update(NUMBA_BOUNDSCHECK="1", NUMBA_CACHE_DIR=str(given.keep / "numba"))
    with nullcontext() if given.mutations else instrumenting():
        from kernelsvm.kernels import warm_up
        from tests.fuzz.targets import TARGETS
    if unknown := set(given.targets) - set(TARGETS):
        parser.error(f"{', '.join(unknown)} is not among {', '.join(TARGETS)}")
    if not checks_bounds:
        warm_up()
    return sum(
        _anew(name, given) if name == "scanner" and not checks_bounds else _forked(name, given)
        for name in given.targets or TARGETS
    )


def _anew(name, given):
    options = [f"--{key}={value}" for key, value in vars(given).items() if key != "targets" and value]
    return subprocess.call([sys.executable, "-m", "tests.fuzz", name, *options]) != 0


def _forked(name, given):
    """Whether it failed. A crash ends one target, and the others still run."""
    fuzz = by_mutation if given.mutations else by_coverage
    child = multiprocessing.get_context("fork").Process(target=fuzz, args=(name, given))
    child.start()
    child.join()
    if child.exitcode:
        print(f"{name} failed with exit code {child.exitcode}: see {given.keep}", flush=True)
    return child.exitcode != 0


if __name__ == "__main__":
    sys.exit(main())
