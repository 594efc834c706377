"""`kernelsvm jobs` and its actions."""

from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from kernelsvm.cli.cards import describe_collection, describe_model, moment
from kernelsvm.cli.connection import Session
from kernelsvm.cli.flags import Command, Commands, chosen, seconds
from kernelsvm.cli.output import write_line, write_table
from kernelsvm.cli.progress import following
from kernelsvm.client.results import Job


def add_to(commands: Commands) -> None:
    jobs = Command(commands, "jobs", "list the jobs, newest first, or act on one", _list, "[ACTION]")
    add = jobs.options("which to list")
    add("--state", "STATE", "queued, running, succeeded, failed or cancelled")
    add("--model", "NAME", "only those that train this model")
    add("--collection", "NAME", "only those of this collection")
    add("--limit", "N", "the most to list (default: 100)", int)
    actions = jobs.parser.add_subparsers(title="actions", metavar="ACTION", prog=jobs.parser.prog)
    show = Command(actions, "show", "show a job as it stands", _show, "ID")
    wait = Command(
        actions, "wait", "wait for a job, and show its result; Ctrl-C leaves the job be", _wait, "ID"
    )
    cancel = Command(actions, "cancel", "stop a job, which then gives no result", _cancel, "ID")
    for command in (show, wait, cancel):
        command.add("id", metavar="ID", help="the job's id")
    wait.options("the wait")("--timeout-seconds", "S", "when to stop waiting; the job goes on", seconds)


def _list(session: Session, arguments: Namespace) -> None:
    session.show(session.client.jobs(**chosen(arguments)), _tabulate)


def _show(session: Session, arguments: Namespace) -> None:
    session.show(session.client.job(arguments.id), _describe)


def _wait(session: Session, arguments: Namespace) -> None:
    with following(session) as follow:
        result = session.client.wait(arguments.id, progress=follow, **chosen(arguments))
    session.show(result, _describe_result)


def _describe_result(result: Any) -> None:
    if "n_pairs" in result:
        write_table(None, list(result.items()))
    else:
        (describe_collection if "collection" in result else describe_model)(result)


def _cancel(session: Session, arguments: Namespace) -> None:
    session.show(
        session.client.cancel(arguments.id), lambda job: write_line(f"Job {job['id']} is cancelled.")
    )


def _facts(job: Job) -> dict[str, Any]:
    return {
        "id": job["id"],
        "model": (job["model"] or f"{job['collection']} ({job['kind']})")
        + (f":{job['version']}" if job["version"] else ""),
        "state": job["state"] + (f" {job['progress']:.0%}" if job["state"] == "running" else ""),
        "created": moment(job["created_at"]),
    }


def _tabulate(jobs: Sequence[Job]) -> None:
    lines = ((*_facts(job).values(), job["error"] and job["error"]["code"]) for job in jobs)
    write_table(("ID", "MODEL", "STATE", "CREATED", "ERROR"), lines)


def _describe(job: Job) -> None:
    facts = _facts(job) | {"started": moment(job["started_at"]), "finished": moment(job["finished_at"])}
    facts["error"] = job["error"] and f"{job['error']['code']}: {job['error']['detail']}"
    write_table(None, [(name, fact) for name, fact in facts.items() if fact])
