"""Makes a collection, or finds its near-duplicates. Files that a run leaves behind go with the next sweep."""

from functools import partial

from kernelsvm.jobs.retry import retry
from kernelsvm.jobs.supervision import report_progress, supervise
from kernelsvm.jobs.worker import IsOwner
from kernelsvm.serving.collections.files import new_key
from kernelsvm.serving.services import Services
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.registry.job_log import Job

_PROCESS = "kernelsvm.jobs.collection_process"


def make_collection(services: Services, job: Job, is_owner: IsOwner) -> None:
    arguments = services.settings, Artifact(**job.request["input"])
    made = supervise(services, job, is_owner, f"{_PROCESS}:make", arguments, lambda _: _Parent(services, job))
    retry(partial(services.collections.publish, job, made))


def find_duplicates(services: Services, job: Job, is_owner: IsOwner) -> None:
    manifest = retry(partial(services.collections.manifest, job.model))
    arguments = services.settings, Artifact(**job.request["input"]), manifest
    found = supervise(
        services, job, is_owner, f"{_PROCESS}:duplicates", arguments, lambda _: _Parent(services, job)
    )
    retry(partial(services.collections.publish_duplicates, job, manifest.definition, *found))


class _Parent:
    """The worker's end of `collection_process.Parent`."""

    def __init__(self, services: Services, job: Job) -> None:
        self._services, self._job = services, job
        self.progress = partial(report_progress, services, job.id)

    def new_key(self) -> str:
        key = new_key(self._job.model)
        retry(partial(self._services.registry.loose_files.note, key, self._job.id))
        return key
