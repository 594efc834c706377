"""Holds all that the service shows against the ledger. The clients must be quiet; jobs may still run."""

from collections import Counter

from kernelsvm.jobs.worker import MAX_RECOVERIES
from tests.crashes.clients import outcome_of
from tests.crashes.ledger import ALIAS, MODELS, PROBES


def audit(api, ledger):
    """Returns how many versions there are."""
    orders = list(ledger.orders.values())
    _audit_jobs(api, ledger, orders)
    for shelf in ledger.shelves:
        shelf.audit(api)
    return sum(_audit_model(api, ledger, model, orders) for model in MODELS)


def audit_ends(api, ledger, kills):
    """Once the clients have finished: each order is one job, and only a kill explains a failure."""
    orders, jobs = ledger.orders.values(), _listed(api, "/jobs", "job_id")
    for job_id in jobs.keys() - {order.job_id for order in orders}:
        ledger.expect(jobs[job_id]["kind"] != "train", f"job {job_id} is one that no client was told of")
    for job_id, job in jobs.items():
        ledger.expect(job["state"] not in ("queued", "running"), f"job {job_id} has not ended")
    for order in orders:
        during = Counter(kill.target for kill in kills if order.sent_at <= kill.at <= order.ended_at)
        explained = {
            "succeeded": True,
            "cancelled": True,
            "fit_crashed": during["fit"] > 0,
            "interrupted": during["job worker"] + during["everything"] > MAX_RECOVERIES,
        }
        ledger.expect(explained.get(order.outcome), f"order {order.number} ended as {order.outcome}")


def _audit_jobs(api, ledger, orders):
    jobs = _listed(api, "/jobs", "job_id")
    for order in orders:
        if order.job_id and ledger.expect(order.job_id in jobs, f"the job of order {order.number} is lost"):
            job = jobs[order.job_id]
            if order.outcome or job["state"] not in ("queued", "running"):
                ledger.note_end(order, outcome_of(job), job["version"])


def _audit_model(api, ledger, model, orders):
    expected = {order.version: order for order in orders if order.model == model and order.version}
    listed = _listed(api, f"/models/{model}/versions", "version")
    for version in listed:
        reply = api.post("/predict", {"model": f"{model}:{version}", "X": PROBES})
        if order := ledger.note_prediction(model, version, reply):
            is_due = order.outcome is None or (order.version == version and order.deletion != "done")
            ledger.expect(is_due, f"{model}:{version} should not exist, for {order}")
    for order in orders:
        if order.model == model and order.version:
            ledger.expect(expected[order.version] is order, f"{model}:{order.version} was given out twice")
            ledger.expect(order.deletion or order.version in listed, f"{model}:{order.version} is lost")
    promoted = api.post("/predict", {"model": f"{model}@{ALIAS}", "X": PROBES}).json().get("version")
    ledger.expect(promoted in ledger.promoted[model], f"the promotion of {model} is lost: it has {promoted}")
    return len(listed)


def _listed(api, path, key):
    found, path = {}, f"{path}?limit=100"
    while path and (reply := api.get(path)).status_code != 404:
        reply.raise_for_status()
        found |= {item[key]: item for item in reply.json()["items"]}
        path = reply.json()["next"]
    return found
