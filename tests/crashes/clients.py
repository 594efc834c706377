"""Callers that train, cancel, delete, promote and change collections, and that retry what gets no answer."""

import itertools
import random
import threading
import time
import traceback
from dataclasses import dataclass
from functools import partial

import requests

from tests.crashes.ledger import ALIAS, MODELS, PROBES, Order
from tests.harness import wait_until

_N_TRAINERS = 3
# A tenth of a second apart. Not a deadline, which would count the time that restarts take.
_MOST_TRIES = 3000


@dataclass(eq=False)
class Call:
    kind: str
    cut_off: bool = False


class Clients:
    def __init__(self, service, ledger, seed):
        self.in_flight = set()
        self.may_call = threading.Event()
        self._service, self._ledger, self._seed = service, ledger, seed
        self._numbers, self._turns = itertools.count(), itertools.count()
        self._promotable = {model: [] for model in MODELS}
        self._finishing = threading.Event()
        steps = [self._train] * _N_TRAINERS + [self._promote]
        steps += [partial(shelf.change, self._insist) for shelf in ledger.shelves]
        self._threads = [
            threading.Thread(target=self._repeat, args=(step, random.Random(f"{seed}/{at}")), daemon=True)
            for at, step in enumerate(steps)
        ]

    def start(self):
        self.may_call.set()
        for thread in self._threads:
            thread.start()

    def pause(self):
        self.may_call.clear()
        wait_until(lambda: not self.in_flight)

    def finish(self):
        """Each sees its last job through."""
        self._finishing.set()
        for thread in self._threads:
            thread.join()

    def _repeat(self, step, chance):
        try:
            while not self._finishing.is_set():
                step(chance)
        except Exception:
            self._ledger.expect(False, f"a client gave up: {traceback.format_exc()}")

    def _train(self, chance):
        ledger = self._ledger
        order = Order(next(self._numbers), chance.choice(MODELS), self._seed)
        ledger.orders[order.number] = order
        fate = chance.choices(["keep", "delete", "cancel"], [8, 1, 1])[0]
        self._send(order, wait=0 if fate == "cancel" else chance.choice([0, 30]))
        if fate == "cancel" and self._insist("other", "POST", f"/jobs/{order.job_id}/cancel").ok:
            ledger.note_end(order, "cancelled", None)
        self._follow(order)
        if order.outcome == "succeeded":
            body = {"model": f"{order.model}:{order.version}", "X": PROBES}
            reply = self._insist("other", "POST", "/predict", json=body)
            mine = ledger.note_prediction(order.model, order.version, reply) is order
            ledger.expect(mine, f"{body['model']} is not the model of order {order.number}")
            if fate == "delete":
                order.deletion = "sent"
                reply = self._insist("other", "DELETE", f"/models/{body['model']}")
                assert reply.status_code in (200, 404), reply.text
                order.deletion = "done"
            else:
                self._promotable[order.model].append(order)
        if chance.random() < 0.2:  # As a caller does whose answer got lost on the way.
            self._send(order, wait=0)

    def _send(self, order, wait):
        options = {"json": order.body() | {"wait": wait}, "headers": {"Idempotency-Key": str(order.number)}}
        reply = self._insist("train", "POST", "/train", **options)
        answer = reply.json()
        assert "job_id" in answer, reply.text
        self._ledger.note_job(order, answer["job_id"])
        if reply.status_code != 202:
            self._ledger.note_end(order, answer.get("code", "succeeded"), answer.get("version"))

    def _follow(self, order):
        polls = itertools.count()
        while order.outcome is None:
            reply = self._insist("other", "GET", f"/jobs/{order.job_id}")
            assert reply.ok, f"order {order.number} was accepted, and is lost: {reply.text}"
            if (job := reply.json())["state"] not in ("queued", "running"):
                self._ledger.note_end(order, outcome_of(job), job["version"])
            assert next(polls) < _MOST_TRIES, f"this job never ends: {job}"
            time.sleep(0.1)

    def _promote(self, chance):
        time.sleep(0.1)
        ledger, model = self._ledger, chance.choice(MODELS)
        if not self._promotable[model]:
            return
        order = chance.choice(self._promotable[model])
        possible = set(ledger.promoted[model])
        ledger.promoted[model].add(order.version)
        # Not repeated, so that the next promotion's `previous_version` shows what a crash has left.
        reply = self._call(
            "promote", "PUT", f"/models/{model}/aliases/{ALIAS}", json={"version": order.version}
        )
        if reply is None:
            return
        assert reply.ok, reply.text
        before = reply.json()["previous_version"]
        ledger.expect(before in possible, f"{model}@{ALIAS} meant {before}, and not one of {possible}")
        ledger.promoted[model] = {order.version}
        ledger.n_promotions += 1
        reply = self._insist("other", "POST", "/predict", json={"model": f"{model}@{ALIAS}", "X": PROBES})
        if "stale_reference" not in reply.text:
            ledger.note_prediction(model, order.version, reply)

    def _insist(self, kind, method, path, **options):
        tries = itertools.count()
        while (reply := self._call(kind, method, path, **options)) is None:
            assert next(tries) < _MOST_TRIES, f"{method} {path} gets no answer"
            time.sleep(0.1)
        return reply

    def _call(self, kind, method, path, **options):
        """None if the request may or may not have been carried out."""
        self.may_call.wait()
        apis, call = self._service.apis, Call(kind)
        self.in_flight.add(call)
        try:
            reply = apis[next(self._turns) % len(apis)].request(method, path, **options)
        except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
            call.cut_off = True
            return None
        finally:
            self.in_flight.remove(call)
        if not reply.content:  # The connection ended within the headers.
            call.cut_off = True
            return None
        is_outage = reply.json().get("code") == "store_unavailable" and "job_id" not in reply.json()
        return None if is_outage else reply


def outcome_of(job):
    return job["error"]["code"] if job["error"] else job["state"]
