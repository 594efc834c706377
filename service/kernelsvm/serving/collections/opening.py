"""Collections that are ready to answer. A warm one costs no query and no file access."""

from typing import NamedTuple

from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.errors import Notice
from kernelsvm.serving.collections.files import Opener
from kernelsvm.serving.references import require_collection_name
from kernelsvm.serving.services import Services
from kernelsvm.storage.artifacts import Missing
from kernelsvm.storage.registry.manifests import Manifest

_STALE = Notice(
    "stale_reference",
    "The registry cannot be reached, so the collection answered as it stood when this server last heard. "
    "A later change does not show yet.",
)


class Opened(NamedTuple):
    manifest: Manifest
    snapshot: Snapshot
    warnings: tuple[Notice, ...]


def opener(services: Services, name: str) -> Opener:
    return Opener(services.blobs, services.models, name)


def open_collection(services: Services, name: str, *, is_to_change: bool = False) -> Opened:
    """A change needs the registry anyway, and must not be read by a definition that has been replaced."""
    require_collection_name(name)
    manifest, is_stale = services.manifests.find(name)
    if is_stale and is_to_change:
        manifest, is_stale = services.collections.manifest(name), False
    try:
        snapshot = opener(services, name).snapshot(manifest)
    except Missing:
        # It may have been deleted under us, in which case this says so.
        if (latest := services.collections.manifest(name)) == manifest:
            raise
        manifest, snapshot = latest, opener(services, name).snapshot(latest)
    return Opened(manifest, snapshot, (_STALE,) * is_stale)
