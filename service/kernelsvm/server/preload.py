"""Imported once by the fork server, so that every fit starts with its code loaded and compiled."""

import gc

import kernelsvm.jobs.collection_process
import kernelsvm.jobs.fit_process  # noqa: F401
from kernelsvm.collection.texts import warm_up_texts
from kernelsvm.learning.training import warm_up_training
from kernelsvm.server.logs import configure_logging
from kernelsvm.settings import Settings
from kernelsvm.storage.blobs.opening import open_blob_store

_settings = Settings.from_env()
configure_logging(_settings.log_level, _settings.log_format)
open_blob_store(_settings)  # For what it imports.
warm_up_training()
warm_up_texts()
# A child's collector would otherwise touch, and so copy, every page that it inherits.
gc.freeze()
