"""Imported once by the fork server, so that every fit starts with its code loaded and compiled."""

import gc

import kernelsvm.usecases.fit_process  # noqa: F401
from kernelsvm.learning.voting import warm_up_voting
from kernelsvm.server.logs import configure_logging
from kernelsvm.settings import Settings
from kernelsvm.solver import warm_up

_settings = Settings.from_env()
configure_logging(_settings.log_level, _settings.log_format)
warm_up()
warm_up_voting()
# A child's collector would otherwise touch, and so copy, every page that it inherits.
gc.freeze()
