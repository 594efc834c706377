"""Builds the Flask application."""

from flask import Flask

from kernelsvm.api import install
from kernelsvm.api.access import gate
from kernelsvm.api.application import SERVICES, Application
from kernelsvm.api.monitoring import middleware
from kernelsvm.api.monitoring.readiness import MONITOR
from kernelsvm.api.request import allowances
from kernelsvm.kernels.catalogue import plugins
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings
from kernelsvm.usecases.health import Monitor


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_env()
    app = Application()
    services = Services(settings)
    app.extensions |= {SERVICES: services, MONITOR: Monitor(services)}
    install(app)
    gate.install(app, settings)
    allowances.install(app, services.memory)
    middleware.install(app, settings)
    plugins()  # Now, so that the log names a broken one at the start.
    return app
