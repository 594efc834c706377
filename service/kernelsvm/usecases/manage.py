"""Look at models and their versions, and delete them."""

from typing import Any, NamedTuple

from kernelsvm.storage.registry import Version
from kernelsvm.usecases.housekeeping import delete_files_of
from kernelsvm.usecases.references import require_model, resolve, versions_to_delete
from kernelsvm.usecases.services import Services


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
