"""Promote and roll back: an alias is a name for one version that moves only when it is told to."""

import logging
from typing import NamedTuple

from kernelsvm.errors import Conflict, NotFound, Unavailable
from kernelsvm.storage import artifacts
from kernelsvm.usecases.references import check_alias, no_such_alias, require_model, resolve
from kernelsvm.usecases.services import Services

log = logging.getLogger(__name__)


class Move(NamedTuple):
    model: str
    alias: str
    version: int | None
    previous_version: int | None


def set_alias(services: Services, name: str, alias: str, number: int) -> Move:
    check_alias(alias)
    require_model(services.registry, name)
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
