"""Builds the Flask application."""

from flask import Flask

from kernelsvm.api import gate, install, watch
from kernelsvm.api.application import Application
from kernelsvm.api.readiness import MONITOR
from kernelsvm.api.routing import SERVICES
from kernelsvm.kernels.catalogue import plugins
from kernelsvm.settings import Settings
from kernelsvm.usecases.health import Monitor
from kernelsvm.usecases.services import Services


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_env()
    app = Application()
    services = Services(settings)
    app.extensions |= {SERVICES: services, MONITOR: Monitor(services)}
    install(app)
    gate.install(app, settings)
    watch.install(app, settings)
    plugins()  # Now, so that the log names a broken one at the start.
    return app
