"""List and delete models and their versions, and move their aliases to promote or roll back."""

import logging
from typing import Any, NamedTuple

from kernelsvm.errors import Conflict, NotFound, Unavailable
from kernelsvm.jobs.cleanup import delete_files_of
from kernelsvm.serving import model_file
from kernelsvm.serving.references import (
    check_alias,
    is_scratch_name,
    no_such_alias,
    require_model,
    resolve,
    versions_to_delete,
)
from kernelsvm.serving.services import Services
from kernelsvm.storage import artifacts
from kernelsvm.storage.registry.models import Version

log = logging.getLogger(__name__)


class Page(NamedTuple):
    items: list[dict[str, Any]]
    total: int


class Deletion(NamedTuple):
    model: str
    deleted_versions: list[int]
    active_version: int | None


def list_models(services: Services, offset: int, limit: int) -> Page:
    """One card for each model, by name: that of its active version, or else of its latest."""
    versions, total = services.registry.page(offset, limit)
    return Page([card_of(version) for version in versions], total)


def list_versions(services: Services, name: str, offset: int, limit: int) -> Page:
    require_model(services.registry, name)
    versions, total = services.registry.page_of_versions(name, offset, limit)
    return Page([card_of(version) for version in versions], total)


def model_card(services: Services, ref: str) -> dict[str, Any]:
    return card_of(resolve(services.registry, ref))


def delete_model(services: Services, ref: str) -> Deletion:
    name, number = versions_to_delete(services.registry, ref)
    removed, active = services.registry.remove(name, number)
    delete_files_of(services, removed)
    return Deletion(name, [version.number for version in removed], active)


def card_of(version: Version) -> dict[str, Any]:
    return {
        "model": version.model,
        "version": version.number,
        "active": version.active,
        **version.card,
        "created_at": version.created_at,
        "aliases": version.aliases,
    }


class Move(NamedTuple):
    model: str
    alias: str
    version: int | None
    previous_version: int | None


def set_alias(services: Services, name: str, alias: str, number: int) -> Move:
    check_alias(alias)
    require_model(services.registry, name)
    if is_scratch_name(name):
        message = (
            f"'{name}' is a scratch model, which is soon deleted. Train it under a name without the '_'."
        )
        raise Conflict(message, code="scratch_model")
    _check_file(services, f"{name}:{number}")
    before = services.registry.point(name, alias, number)
    log.info("Pointed %s@%s at version %d (before: %s)", name, alias, number, before)
    return Move(name, alias, number, before)


def remove_alias(services: Services, name: str, alias: str) -> Move:
    check_alias(alias)
    require_model(services.registry, name)
    before = services.registry.point(name, alias, None)
    if before is None:
        raise NotFound(no_such_alias(services.registry, name, alias), code="alias_not_found")
    log.info("Removed %s@%s (before: %d)", name, alias, before)
    return Move(name, alias, None, before)


def _check_file(services: Services, ref: str) -> None:
    """Reads the store itself: a copy that this host holds is of no use to the others."""
    version = resolve(services.registry, ref)
    services.blobs.forget(version.artifact.key)
    try:
        artifacts.load(services.blobs, version.artifact)
    except Unavailable as error:
        if error.code != "damaged_artifact":
            raise
        resolve(services.registry, ref)  # One that was deleted meanwhile is missing, not damaged.
        raise Conflict(f"The alias was not moved to {ref}. {error.message}", code=error.code) from None


class StoredVersion(NamedTuple):
    model: str
    version: int
    has_file: bool


def version_numbers(services: Services, name: str) -> list[int]:
    return [entry.number for entry in services.registry.entries(name)]


def inventory(services: Services) -> list[StoredVersion]:
    # A file is written before its version is, so in this order a new version never seems to lack one.
    listed = [entry for entry in services.registry.entries() if not is_scratch_name(entry.model)]
    files = set(services.blobs.list(model_file.FOLDER))
    return [StoredVersion(entry.model, entry.number, entry.artifact_key in files) for entry in listed]
