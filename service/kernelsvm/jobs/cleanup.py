"""Delete what is no longer wanted: old versions, old jobs, deleted items, and files that are known garbage.

Any number of processes may do any of it at once, and a crash at any point leaves the rest to the next sweep.
"""

import logging
from contextlib import suppress

from kernelsvm.collection.segments import COPIES_TO_WRITE
from kernelsvm.errors import KernelSVMError, Unavailable
from kernelsvm.serving.collections.merging import CROWDED, live_bytes, merge, to_tidy
from kernelsvm.serving.memory.ledger import Claim
from kernelsvm.serving.services import Services
from kernelsvm.storage.blobs.base import PARTIAL
from kernelsvm.storage.database.schema import timestamp
from kernelsvm.storage.registry.models import Version

log = logging.getLogger(__name__)
# Far longer than any save takes, or than two hosts' clocks differ.
_GRACE_SECONDS = 24 * 3600
# A deleted item stays in its segment for this long, and a segment that was replaced in the store.
_LINGER_SECONDS = 3600
_SCRATCH_SECONDS = 600
_JOBS_AT_A_TIME = 500


def sweep(services: Services, grace_seconds: float = _GRACE_SECONDS) -> None:
    if keep := services.settings.keep_versions:
        for model in services.registry.names_with_over(keep):
            retain(services, model)
    linger_seconds = min(grace_seconds, _LINGER_SECONDS)
    for name in services.collections.untidy(before := timestamp(linger_seconds), CROWDED):
        _tidy(services, name, before)
    services.collections.release_old(timestamp(linger_seconds))
    scratch_seconds = min(grace_seconds, _SCRATCH_SECONDS)
    _forget_jobs(services, scratch_seconds, only_scratch=True)
    delete_files_of(services, services.registry.expire_scratch(timestamp(scratch_seconds)))
    _delete_garbage(services, grace_seconds)
    _forget_jobs(services, services.settings.keep_jobs_seconds)


def _forget_jobs(services: Services, seconds_ago: float, *, only_scratch: bool = False) -> None:
    while old := services.job_log.ended_before(seconds_ago, _JOBS_AT_A_TIME, only_scratch=only_scratch):
        services.queue.forget(old)
        services.job_log.forget(old)


def retain(services: Services, model: str) -> None:
    """Hold a model to `keep_versions`, if that is set."""
    if keep := services.settings.keep_versions:
        delete_files_of(services, services.registry.trim(model, keep))


def delete_files_of(services: Services, removed: list[Version]) -> None:
    """The records go before the files, so that a crash leaves a spare file and never a broken model."""
    for version in removed:
        discard(services, version.artifact.key)
        log.info("Deleted %s:%d", version.model, version.number)
    if removed:
        with suppress(Unavailable):  # The sweep sees to it too.
            services.database.erase_deleted()


def discard(services: Services, key: str) -> bool:
    """Delete a loose file now if the store allows. Otherwise a sweep tries again."""
    try:
        services.blobs.delete(key)
    except (OSError, Unavailable) as error:
        log.error("The file %s is no longer needed, and remains for now: %s", key, error)
        return False
    return True


def _tidy(services: Services, name: str, before: str) -> None:
    """What finds no memory, or fails, is left to the next sweep."""
    try:
        manifest = services.collections.manifest(name)
        for sources in to_tidy(manifest, before):
            with Claim(services.memory, is_fit=True) as claim:
                if claim.try_to_grow(min(int(COPIES_TO_WRITE * live_bytes(sources)), claim.budget)):
                    merge(services, manifest, sources)
    except KernelSVMError as error:
        log.warning("The files of the collection %s were not rewritten: %s", name, error.code)
    finally:
        services.manifests.forget(name)


def _delete_garbage(services: Services, grace_seconds: float) -> None:
    garbage = dict(services.registry.loose_files.garbage(grace_seconds))
    settled = {key for key, is_settled in garbage.items() if is_settled}
    for folder in {key.partition("/")[0] for key in garbage}:
        for listed in services.blobs.list(f"{folder}/"):
            key = listed.removesuffix(PARTIAL)
            if key in garbage and not discard(services, listed):
                settled.discard(key)
    # MinIO lists an unfinished upload only to one who asks for its whole key.
    settled = {key for key in settled if discard(services, key + PARTIAL)}
    if settled:
        services.database.erase_deleted()
    services.registry.loose_files.forget(list(settled))
