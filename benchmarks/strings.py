"""Normalised Gram matrices beside PyPI's strkernels, from strings in to matrix out.

Install the `bench` extra, and run `python -m benchmarks.strings`. Both sides use every core.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import strkernels

from benchmarks.datasets import path
from kernelsvm.kernels import Column, FeatureSpace, Layout, Rows, parse_kernel, warm_up

REPEATS = 3


class Timing(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    matrix: np.ndarray

    def __str__(self) -> str:
        return f"{self.wall_seconds:.3f} s ({self.cpu_seconds:.3f})"


def best_of(work: Callable[[], np.ndarray]) -> Timing:
    timings = []
    for _ in range(REPEATS):
        wall, cpu = time.perf_counter(), time.process_time()
        matrix = work()
        timings.append(Timing(time.perf_counter() - wall, time.process_time() - cpu, matrix))
    return min(timings, key=lambda timing: timing.wall_seconds)


def ours(kernel: dict[str, Any], texts: list[str]) -> np.ndarray:
    rows = Rows(np.empty((len(texts), 0)), (np.array(texts, object),))
    space = FeatureSpace.unfitted(parse_kernel(kernel), Layout.of([Column(None, "text", 0)]), rows)
    return space.basis(rows).similarity()


def up_to_three(name: str) -> dict[str, Any]:
    """The spectrum and subsequence kernels of strkernels add up every length from 1."""
    parts = [{"type": name, "k": k, "normalize": False} for k in (1, 2, 3)]
    return {"type": "normalized", "kernel": {"type": "sum", "kernels": parts}}


def main() -> None:
    # strkernels compares bytes, and its spectrum knows only A, C, G and T.
    dna = [line.split()[-1] for line in path("strings/splice.data").read_text().splitlines()]
    dna = [text for text in dna if set(text) <= set("ACGT")]
    sms = [
        line.partition("\t")[2] for line in path("strings/SMSSpamCollection").read_text("utf-8").split("\n")
    ]
    sms = [text for text in sms if text and text.isascii()]
    spectrum = up_to_three("spectrum"), strkernels.SpectrumStringKernel(order=3)
    aligned = {"type": "weighted_degree", "degree": 3}, strkernels.WeightedDegreeStringKernel(degree=3)
    gapped = up_to_three("subsequence"), strkernels.SubsequenceStringKernel(maxlen=3, ssk_lambda=0.5)
    warm_up()
    print("| Kernel | Strings | kernelsvm (CPU) | strkernels (CPU) | Ratio | Largest difference |")
    print("|---|---|---|---|---|---|")
    for name, (kernel, other), source, texts in [
        ("spectrum, k 1 to 3", spectrum, "splice", dna[:300]),
        ("weighted degree 3", aligned, "splice", dna),
        ("weighted degree 3", aligned, "SMS", sms[:3000]),
        ("subsequence, k 1 to 3", gapped, "splice", dna[:300]),
        ("subsequence, k 1 to 3", gapped, "SMS", sms[:200]),
    ]:
        # Given one list twice, strkernels computes only half of the matrix.
        own, theirs = best_of(partial(ours, kernel, texts)), best_of(partial(other, texts, texts))
        ratio, difference = theirs.wall_seconds / own.wall_seconds, abs(own.matrix - theirs.matrix).max()
        print(f"| {name} | {len(texts):,} {source} | {own} | {theirs} | {ratio:.1f} | {difference:.0e} |")
        if difference > 1e-12:
            sys.exit("The two disagree.")


if __name__ == "__main__":
    main()
