"""Kills parts of a working service. The seed fixes the data, the targets and the moments aimed at."""

import itertools
import random
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from kernelsvm.storage.blobs.base import PARTIAL
from tests.crashes.audit import audit, audit_ends
from tests.crashes.clients import Call, Clients
from tests.crashes.ledger import Ledger
from tests.crashes.service import is_alive
from tests.harness import wait_until

TARGETS = ("web worker", "job worker", "fit", "everything")
# Left to chance, few kills would fall into the milliseconds that matter most.
_MOMENTS = ("any time", "saving", "publishing", "promoting", "changing items")
_AIM_SECONDS = 3


class Kill(NamedTuple):
    target: str
    at: float
    misses: int  # Earlier tries, whose target had ended by itself.
    calls: list[Call]
    half_written: bool


class Trial:
    def __init__(self, service, seed):
        self.service, self.ledger, self.kills = service, Ledger(), []
        self._clients = Clients(service, self.ledger, seed)
        self._chance = random.Random(seed)
        self._seed = seed

    def run(self, n_kills, say=lambda line: None):
        """The service is left running."""
        ledger, targets = self.ledger, [TARGETS[at % len(TARGETS)] for at in range(n_kills)]
        self._chance.shuffle(targets)
        self.service.start()
        self._clients.start()
        # So that the first kill already has something to lose.
        wait_until(lambda: self._has_history() or ledger.faults, 600)
        for number, target in enumerate(targets, 1):
            if ledger.faults:
                break
            moment = self._chance.choice(_MOMENTS)
            self.kills.append(self._strike(target, moment, random.Random(f"{self._seed}/kill/{number}")))
            say(f"{number}: {target}, {moment}; {len(ledger.orders)} orders so far")
            self._recover(target)
        self._clients.finish()
        self.service.stop()
        self.service.start()
        self.check()

    def check(self, patience_seconds=60):
        """With the clients finished, and a worker newly started, which sweeps."""
        api = self.service.apis[0]
        n_versions = audit(api, self.ledger)
        audit_ends(api, self.ledger, self.kills)
        with suppress(AssertionError):
            wait_until(lambda: len(self.service.model_files()) <= n_versions, patience_seconds)
        n_files = len(self.service.model_files())
        self.ledger.expect(n_files == n_versions, f"{n_files} files are left for {n_versions} versions")

    def close(self):
        self._clients.may_call.clear()
        self.service.stop()
        for command in self.service.left_behind():
            self.ledger.expect(False, f"a process is left behind: {command}")

    def report(self):
        row = "{:<12}{:>6}{:>8}{:>18}{:>21}{:>18}{:>18}".format
        titles = ("cut off a /train", "cut off a promotion", "cut off a change", "left half a file")
        orders = self.ledger.orders.values()
        lines = [row("Target", "hits", "misses", *titles)]
        for target in TARGETS:
            kills = [kill for kill in self.kills if kill.target == target]
            cut = Counter(kind for kill in kills for kind in {c.kind for c in kill.calls if c.cut_off})
            misses = sum(kill.misses for kill in kills)
            halves = sum(kill.half_written for kill in kills)
            lines.append(row(target, len(kills), misses, cut["train"], cut["promote"], cut["change"], halves))
        outcomes = Counter(order.outcome for order in orders)
        lines.append("Jobs: " + ", ".join(f"{count} {name}" for name, count in outcomes.most_common()))
        lines.append(f"Fits that were started over: {self.service.n_repeated_fits()}")
        lines.append(f"Promotions: {self.ledger.n_promotions}")
        lines.append(f"Changes to collections: {sum(shelf.n_changes for shelf in self.ledger.shelves)}")
        return "\n".join([*lines, f"Faults: {len(self.ledger.faults)}", *self.ledger.faults])

    def _has_history(self):
        ledger = self.ledger
        return (
            ledger.n_promotions and len(ledger.orders) > 12 and all(each.n_changes for each in ledger.shelves)
        )

    def _strike(self, target, moment, chance):
        service = self.service
        find = {"web worker": service.web_workers, "job worker": service.job_workers, "fit": service.fits}
        wait_until(service.job_workers, 600)
        time.sleep(chance.uniform(0.2, 1.0))
        for misses in itertools.count():
            files, victims = service.model_files(), service.everything()
            if target in find:
                victims = [chance.choice(wait_until(find[target]))]
            # A fit may end before the moment comes, so after a few tries any moment will do.
            self._await(moment if misses < 5 else "any time", victims[0], chance)
            calls, at = list(self._clients.in_flight), time.monotonic()
            if service.kill(victims):
                break
        half_written = {name for name in service.model_files() - files if name.endswith(PARTIAL)}
        time.sleep(0.2)  # A writer that lives has finished by then.
        return Kill(target, at, misses, calls, bool(half_written & service.model_files()))

    def _await(self, moment, victim, chance):
        files = self.service.model_files()
        has_come = {
            "any time": lambda: True,
            "saving": lambda: any(name.endswith(PARTIAL) for name in self.service.model_files() - files),
            "publishing": lambda: any(
                not name.endswith(PARTIAL) for name in self.service.model_files() - files
            ),
            "promoting": lambda: any(call.kind == "promote" for call in list(self._clients.in_flight)),
            "changing items": lambda: any(call.kind == "change" for call in list(self._clients.in_flight)),
        }[moment]
        deadline = time.monotonic() + _AIM_SECONDS
        while not has_come() and is_alive(victim) and time.monotonic() < deadline:
            time.sleep(0.0005)
        if moment != "saving":
            time.sleep(chance.uniform(0, 0.015))

    def _recover(self, target):
        if target == "everything":
            self._clients.pause()
        self.service.start()
        if target == "everything":
            audit(self.service.apis[-1], self.ledger)
            self._clients.may_call.set()
