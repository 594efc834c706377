"""Sends each example request of the OpenAPI document to a new server. `make examples` records the replies."""

import json
import tempfile
from contextlib import ExitStack
from pathlib import Path

import yaml

from kernelsvm.api.openapi.document import JOB_ID, RECORDED
from kernelsvm.api.openapi.spec import as_yaml
from tests.cluster.processes import Worker
from tests.harness import Server

# These change what the others would find, so they come last, in this order.
_LAST = ("import_model", "delete_alias", "delete_model", "delete_item", "delete_items", "delete_collection")
_N_KERNELS, _N_ITEMS, _N_LINES = 2, 2, 3


def operations(document):
    """By id, each with its method, its path, and the path's parameters among its own."""
    return {
        operation["operationId"]: operation
        | {"method": method, "path": path}
        | {"parameters": [*item.get("parameters", ()), *operation.get("parameters", ())]}
        for path, item in document["paths"].items()
        for method, operation in item.items()
        if method != "parameters"
    }


def _send(server, operation, job_id=JOB_ID, **query):
    def examples(place):
        given = (each for each in operation["parameters"] if each["in"] == place and "example" in each)
        return {each["name"]: each["example"] for each in given}

    body = {}
    for media in reversed(operation.get("requestBody", {}).get("content", {}).values()):
        if "example" in media:
            body = {"json": media["example"]}
        elif "examples" in media:
            body = {"data": server.get(media["examples"]["xor"]["externalValue"]).content}
    path = operation["path"].format_map(examples("path")).replace(JOB_ID, job_id)
    if any(each["name"] == "limit" for each in operation["parameters"]):
        query["limit"] = _N_ITEMS
    return server.request(operation["method"], path, params=examples("query") | query, **body)


def _example(reply):
    """Long catalogues are cut short, and bytes are None."""
    if "json" in reply.headers["Content-Type"]:
        body = reply.json()
        return body | {"kernels": body["kernels"][:_N_KERNELS]} if "kernels" in body else body
    is_text = reply.headers["Content-Type"].startswith("text/")
    return "".join(reply.text.splitlines(keepends=True)[:_N_LINES]) if is_text else None


def replay(document, store):
    waiting, replies = operations(document), {}

    def keep(name, reply):
        assert reply.ok, (name, reply.text)
        content_type = reply.headers["Content-Type"].partition(";")[0]
        replies.setdefault(name, {})[str(reply.status_code)] = {content_type: _example(reply)}
        return reply

    with ExitStack() as running:
        # With no worker yet, the first job is sure to be waiting still when it is cancelled.
        running.callback((server := Server(store, no_worker=True, workers=1)).stop)
        queued = keep("train", _send(server, waiting["train"], wait=0)).json()["id"]
        keep("cancel_job", _send(server, waiting.pop("cancel_job"), queued))
        early = keep("put_collection", _send(server, waiting["put_collection"], wait=0)).json()["id"]
        running.callback((worker := Worker(store)).stop)
        job_id = keep("train", _send(server, waiting.pop("train"), wait=200)).json()["job_id"]
        keep("set_alias", _send(server, waiting.pop("set_alias")))
        server.wait_for_job(early)
        made = keep("put_collection", _send(server, waiting.pop("put_collection"))).json()["job_id"]
        search = keep("find_duplicates", _send(server, waiting["find_duplicates"])).json()["job_id"]
        keep("get_duplicates", _send(server, waiting.pop("get_duplicates"), search))
        worker.stop()
        last = keep("find_duplicates", _send(server, waiting.pop("find_duplicates"), wait=0)).json()["id"]
        for name in [*(name for name in waiting if name not in _LAST), *filter(waiting.get, _LAST)]:
            keep(name, _send(server, waiting[name], job_id))
        problem = server.post("/train", {"X": [[0], [1]], "y": [0, 1], "C": -1}).json()
    found = json.dumps({"problem": problem, "replies": replies})
    for each in (job_id, early, made, search, last):
        found = found.replace(each, JOB_ID)
    return json.loads(found.replace(queued, JOB_ID[::-1]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        recorded = replay(yaml.safe_load(as_yaml()), Path(folder) / "store")
    Path(str(RECORDED)).write_text(json.dumps(recorded, indent=1) + "\n")
