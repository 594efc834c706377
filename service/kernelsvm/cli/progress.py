"""Follows a job: a bar on standard error if that is a terminal and the job takes a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import monotonic
from typing import TYPE_CHECKING

from kernelsvm.cli.connection import Session
from kernelsvm.client.results import Job

if TYPE_CHECKING:
    from rich.progress import Progress

_BAR_AFTER_SECONDS = 1.0


@contextmanager
def following(session: Session) -> Iterator[Callable[[Job], None]]:
    """Gives the client's `progress` callback."""
    started, bar = monotonic(), _bar() if sys.stderr.isatty() else None

    def follow(job: Job) -> None:
        if job["state"] not in ("queued", "running"):
            stack.close()  # Before the warnings are printed.
            return
        session.see_to_a_worker()
        if bar is not None:
            bar.update(
                bar.task_ids[0],
                completed=job["progress"],
                description=f"{job['model'] or job['collection']} {job['state']}",
            )
            if monotonic() - started >= _BAR_AFTER_SECONDS and not bar.live.is_started:
                stack.callback(_erase, bar)
                bar.start()

    with ExitStack() as stack:
        yield follow


def _bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    bar = Progress(
        *columns, TimeElapsedColumn(), console=Console(stderr=True), transient=True, refresh_per_second=4
    )
    bar.add_task("", total=1)
    return bar


def _erase(bar: "Progress") -> None:
    with suppress(OSError):  # The terminal may be gone.
        bar.stop()
