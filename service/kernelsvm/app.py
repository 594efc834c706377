"""Builds the Flask application."""

from flask import Flask

from kernelsvm.api import install
from kernelsvm.api.application import Application
from kernelsvm.api.routing import SERVICES
from kernelsvm.kernels.catalogue import plugins
from kernelsvm.settings import Settings
from kernelsvm.usecases.services import Services


def create_app(settings: Settings | None = None) -> Flask:
    app = Application()
    app.extensions[SERVICES] = Services(settings or Settings.from_env())
    install(app)
    plugins()  # Now, so that the log names a broken one at the start.
    return app
