"""List, describe and delete collections."""

import logging
from contextlib import suppress
from typing import Any

from kernelsvm.errors import Unavailable
from kernelsvm.jobs.cleanup import discard
from kernelsvm.serving.references import require_collection_name
from kernelsvm.serving.services import Services
from kernelsvm.usecases.models import Page

log = logging.getLogger(__name__)


def list_collections(services: Services, offset: int, limit: int) -> Page:
    summaries, total = services.collections.page(offset, limit)
    return Page([each.as_card() for each in summaries], total)


def get_collection(services: Services, name: str) -> dict[str, Any]:
    require_collection_name(name)
    return services.collections.summary(name).as_card()


def delete_collection(services: Services, name: str) -> int:
    """The number of items that it had. The records go before the files, as a model's do."""
    require_collection_name(name)
    n_items, keys = services.collections.remove(name)
    services.manifests.forget(name)
    for key in keys:
        discard(services, key)
    with suppress(Unavailable):  # The sweep sees to it too.
        services.database.erase_deleted()
    log.info("Deleted the collection %s", name)
    return n_items
