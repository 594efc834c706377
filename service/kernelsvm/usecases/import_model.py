"""Publish a portable or LIBSVM model as a new version. Nothing is stored until all of it is checked."""

import hashlib
import logging
import uuid
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from kernelsvm.errors import Conflict, Unavailable
from kernelsvm.exports.files import Subject
from kernelsvm.exports.importing import read_model
from kernelsvm.jobs.cleanup import discard, retain
from kernelsvm.serving import idempotency, model_file
from kernelsvm.serving.activation import decide_activation
from kernelsvm.serving.limits import Budget
from kernelsvm.serving.references import check_name
from kernelsvm.serving.services import Services
from kernelsvm.storage import artifacts
from kernelsvm.storage.notifications.signals import Topic
from kernelsvm.storage.registry.models import Version
from kernelsvm.usecases.models import card_of

log = logging.getLogger(__name__)


class ImportRequest(NamedTuple):
    archive: bytes
    model: str | None = None  # None: the name that it was exported under.
    activate: bool = True
    idempotency_key: str | None = None


def import_model(services: Services, request: ImportRequest) -> dict[str, Any]:
    """The new version's card."""
    if request.model is not None:
        check_name(request.model)
    import_id = _import_id(services, request)
    if version := services.registry.published_by(import_id):
        # The first try may have died before it told the other processes.
        services.signals.announce(Topic.MODELS)
    else:
        with Budget(services.settings, "This server could not predict even one row with the model."):
            subject = read_model(request.archive, services.settings)
        name = request.model or subject.name
        check_name(name)
        version = _publish(services, subject, name, request.activate, import_id)
    with suppress(Unavailable):  # The sweep sees to it too.
        retain(services, version.model)
    return card_of(version)


def _import_id(services: Services, request: ImportRequest) -> str:
    """What the version records in place of a job's id. A retry comes to the same one."""
    if request.idempotency_key is None:
        return f"import-{uuid.uuid4().hex}"
    idempotency.check_key(request.idempotency_key)
    of_key = f"import-{idempotency.fingerprint(request.idempotency_key)}-"
    digest = hashlib.sha256(request.archive).hexdigest()
    own = of_key + idempotency.fingerprint([request.model, request.activate, digest])
    if (used := services.registry.publishers_like(of_key)) and own not in used:
        raise idempotency.key_reused("another archive or other options")
    return own


def _publish(services: Services, subject: Subject, name: str, activate: bool, import_id: str) -> Version:
    """If this is cut short, the sweep finds the file by its note."""
    key = model_file.new_key(name)
    services.registry.loose_files.note(key, import_id)
    state = model_file.Contents(subject.model, subject.encoding, subject.dropped_rows).to_state()
    artifact = artifacts.save(services.blobs, key, state)
    decide = partial(decide_activation, name, subject.card, activate)
    number = services.registry.publish(name, import_id, artifact, decide, is_job=False)
    version = services.registry.published_by(import_id)
    if version is None:
        raise Conflict(f"{name}:{number} was deleted as soon as it was imported.", code="version_deleted")
    if version.artifact.key != key:  # A duplicate of this request came first.
        discard(services, key)
    log.info("Imported %s:%d", name, number)
    return version
