"""A race over the folds: after each one, the trials that are clearly behind drop out."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.errors import Invalid, Notice
from kernelsvm.learning.examples import Examples
from kernelsvm.learning.options import FitOptions, Tuning
from kernelsvm.learning.scoring.metrics import LOWER_IS_BETTER
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.learning.tuning.batches import (
    Batch,
    BatchResult,
    WorkerPool,
    apply_record,
    record_of,
    share_out,
)
from kernelsvm.learning.tuning.grams import FoldGrams
from kernelsvm.learning.tuning.grid import Trial, paths, plan_search
from kernelsvm.learning.validation.folds import Fold
from kernelsvm.solver import Control
from kernelsvm.threads import run_all, thread_count

# This many of the best always go on to the next fold.
_FINALISTS = 5
# A fit after a path's first may take this share of the budget, so that a hopeless C cannot starve the rest.
_SHARE_FOR_ONE_FIT = 0.25
# Starting batches takes tenths of a second, and finding that nobody runs them takes seconds of the budget.
_FOLD_WORTH_DISTRIBUTING_SECONDS = 1.0
_BUDGET_WORTH_DISTRIBUTING_SECONDS = 5.0


class Tuned(NamedTuple):
    """The class weights and options to refit with, and the card's `tuning`."""

    targets: Targets
    options: FitOptions
    report: dict[str, Any]
    warnings: list[Notice]


def search(
    examples: Examples,
    options: FitOptions,
    tuning: Tuning,
    progress: Callable[[float], None],
    pool: WorkerPool | None = None,
) -> Tuned:
    race = _Race(examples, options, tuning)
    n_folds = len(race.plan.splits)
    for fold in range(n_folds):
        race.run_fold(fold, pool)
        progress((fold + 1) / n_folds)
    return race.outcome()


def search_batch(
    examples: Examples, options: FitOptions, tuning: Tuning, batch: Batch, deadline: float
) -> BatchResult:
    """What `search` would find on this batch, if its budget ended at `deadline` by `time.monotonic`."""
    race = _Race(examples, options, tuning)
    race.started = deadline - race.budget
    own = [[race.trials[at] for at in path] for path in batch["paths"]]
    race.score_paths(own, batch["fold"], FoldGrams())
    return [record_of(trial, batch["fold"]) for path in own for trial in path]


class _Race:
    def __init__(self, examples: Examples, options: FitOptions, tuning: Tuning) -> None:
        self.started = time.monotonic()
        self.examples, self.options, self.budget = examples, options, tuning.budget_seconds
        self.plan = plan_search(examples.targets, options, tuning)
        self.paths = paths(examples, options, tuning, self.plan)
        self.trials = [trial for path in self.paths for trial in path]
        self.sign = -1 if self.plan.metric in LOWER_IS_BETTER else 1
        self.running, self.n_folds_done = set(self.trials), 0

    def time_left(self) -> float:
        return self.started + self.budget - time.monotonic()

    def merit(self, trial: Trial, n_folds: int) -> float:
        """The mean over the first folds, signed so that more is better."""
        scores = [score for fold in range(n_folds) if (score := trial.scores.get(fold)) is not None]
        return self.sign * float(np.mean(scores)) if scores else -math.inf

    def standard_error(self, merit: float, n_folds: int) -> float:
        """Of a score on that many folds' rows: binomial for a share, and that of a mean square for errors."""
        n_rows = sum(len(split.held_out) for split in self.plan.splits[:n_folds])
        if self.options.task == "classification":
            classes = self.examples.targets
            if self.plan.metric != "accuracy":  # These weigh classes alike, so the rarest one decides.
                rarest = np.unique(classes.values, return_counts=True)[1].min() / len(classes.values)
                n_rows = max(n_rows * rarest * len(classes.classes), 1)
            return math.sqrt(max(merit * (1 - merit), 1 / n_rows) / n_rows)
        return (1 - merit if self.plan.metric == "r2" else -merit) * math.sqrt(2 / n_rows)

    def run_fold(self, fold: int, pool: WorkerPool | None) -> None:
        grams = FoldGrams()
        live = [own for path in self.paths if (own := [trial for trial in path if trial in self.running])]
        self.score_paths(self.distribute(live, fold, grams, pool) if pool else live, fold, grams)
        scored = [trial for trial in self.trials if trial in self.running and fold in trial.scores]
        # A fold that time cut short would favour whoever came first, unless it is all that there is.
        if not scored or (len(scored) < len(self.running) and fold):
            return
        self.n_folds_done = fold + 1
        if self.n_folds_done < len(self.plan.splits):
            self.drop_laggards(scored)

    def score_paths(self, live: list[list[Trial]], fold: int, grams: FoldGrams) -> None:
        tasks = [partial(self.score_path, path, fold, grams) for path in live]
        if len(tasks) >= thread_count() and self.options.solver != "libsvm":
            run_all(tasks)
        else:  # Each fit then has all the threads.
            for task in tasks:
                task()

    def distribute(
        self, live: list[list[Trial]], fold: int, grams: FoldGrams, pool: WorkerPool
    ) -> list[list[Trial]]:
        """Score these paths on other workers, if that is worth it. Returns those that are still unscored."""
        seconds = [sum(trial.cpu_seconds for trial in path) for path in live]
        if fold == 0 and len(live) > 2 and pool.pool_size() > 1:  # One path shows what the others will take.
            first, *live = live
            self.score_path(first, fold, grams)
            seconds = [sum(trial.cpu_seconds for trial in first)] * len(live)
        if (
            len(live) < 2
            or sum(seconds) / thread_count() < _FOLD_WORTH_DISTRIBUTING_SECONDS
            or self.time_left() < _BUDGET_WORTH_DISTRIBUTING_SECONDS
            or (size := pool.pool_size()) < 2
        ):
            return live
        shares = [[live[at] for at in share] for share in share_out(seconds, size)]
        places = {trial: at for at, trial in enumerate(self.trials)}
        batches = [
            Batch(fold=fold, paths=[[places[trial] for trial in path] for path in share]) for share in shares
        ]
        for share, records in zip(shares, pool.run_batches(batches, self.time_left()), strict=True):
            if records is not None:
                live = [path for path in live if path not in share]
                for trial, record in zip(chain(*share), records, strict=True):
                    apply_record(record, trial, fold)
                    if trial.state != "unfinished":
                        self.running.discard(trial)
        return live

    def drop_laggards(self, scored: list[Trial]) -> None:
        merits = {trial: self.merit(trial, self.n_folds_done) for trial in scored}
        ranked = sorted(scored, key=merits.__getitem__, reverse=True)
        if math.isfinite(best := merits[ranked[0]]):
            bar = best - self.standard_error(best, self.n_folds_done)
            self.retire([trial for trial in ranked[_FINALISTS:] if merits[trial] < bar], "dropped")

    def retire(self, trials: list[Trial], state: str, error: Invalid | None = None) -> None:
        for trial in trials:
            trial.state, trial.error = state, error
            self.running.discard(trial)

    def score_path(self, path: list[Trial], at_fold: int, grams: FoldGrams) -> None:
        """One kernel on one fold, by rising C. Each fit starts from the one before."""
        fits, done = None, 0
        if self.time_left() <= 0:
            return
        began = time.monotonic()
        try:
            options = replace(self.options, kernel=path[0].kernel)
            examples = self.examples._replace(targets=self.targets_of(path[0]))
            fold = Fold.of(examples, self.plan.splits[at_fold], options, self.time_left())
            gram = grams.of(fold.prepared, len(path))
            for done, trial in enumerate(path):
                options = replace(options, C=trial.C)
                share = _SHARE_FOR_ONE_FIT if done else 1
                deadline = time.monotonic() + min(self.time_left(), self.budget * share)
                fits = fold.solve(options, Control(options.tol, deadline), fits, gram)
                if not fits.machines.converged.all():
                    # A larger C would take longer still.
                    self.retire(path[done:] if self.time_left() > 0 else [], "not_converged")
                    return
                trial.scores[at_fold] = fold.score(options, fits, self.plan.metric)
                trial.cpu_seconds, began = (time.monotonic() - began) * thread_count(), time.monotonic()
                if at_fold == 0 and self.is_past_peak(path[: done + 1]):
                    self.retire(path[done + 1 :], "dropped")
                    return
        except Invalid as error:
            self.retire(path[done:], "failed", error)

    def targets_of(self, trial: Trial | None) -> Targets:
        return self.examples.targets.balanced() if trial and trial.is_balanced else self.examples.targets

    def is_past_peak(self, scored: list[Trial]) -> bool:
        """Whether the last two costs, on the first fold, both overfit. Larger ones are the slowest of all."""
        merits = [self.merit(trial, 1) for trial in scored]
        return math.isfinite(peak := max(merits)) and max(merits[-2:]) < peak - 2 * self.standard_error(
            peak, 1
        )

    def best(self) -> Trial | None:
        n_folds = self.n_folds_done
        rivals = [trial for trial in self.trials if n_folds - 1 in trial.scores]
        rivals = [trial for trial in rivals if trial in self.running] or rivals
        # Of equals, the smallest C makes the simplest model.
        return max(rivals, key=lambda trial: (round(self.merit(trial, n_folds), 12), -trial.C), default=None)

    def outcome(self) -> Tuned:
        finished, best = self.n_folds_done == len(self.plan.splits), self.best()
        failed = [trial for trial in self.trials if trial.error]
        if best is None and failed and failed[0].error:
            raise failed[0].error
        self.retire(list(self.running) if finished else [], "complete")
        options = self.options
        if best is not None:
            options = replace(options, kernel=best.kernel, C=best.C)
            options = replace(options, class_weight="balanced") if best.is_balanced else options
        report = {
            "metric": self.plan.metric,
            "folds": len(self.plan.splits),
            "finished": finished,
            "seconds": time.monotonic() - self.started,
            "best": best and self.row(best),
            "trials": [self.row(trial) for trial in self.trials],
        }
        return Tuned(self.targets_of(best), options, report, self.notices(best, finished, failed))

    def row(self, trial: Trial) -> dict[str, Any]:
        merit = self.merit(trial, len(self.plan.splits))
        return {
            "kernel": trial.kernel.to_json(),
            "C": replace(self.options, C=trial.C).to_state()["C"] if self.options.reads_C else None,
            **({"class_weight": "balanced" if trial.is_balanced else None} if self.plan.balances else {}),
            "score": self.sign * merit if math.isfinite(merit) else None,
            "folds": len(trial.scores),
            "state": trial.state,
        }

    def notices(self, best: Trial | None, finished: bool, failed: list[Trial]) -> list[Notice]:
        notices = []
        if not finished:
            taken = "the best so far" if best else "the options as given, since no trial ended"
            message = (
                f"The search ended after {self.n_folds_done} of {len(self.plan.splits)} folds, "
                f"and took {taken}. Raise tune.budget_seconds ({self.budget:g}), or try fewer values."
            )
            notices.append(Notice("search_unfinished", message))
        if failed:
            notices.append(
                Notice("trials_failed", f"{len(failed)} trials failed. The first: {failed[0].error}")
            )
        return notices
