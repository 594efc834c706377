"""The playground at `/`, `/console`, Swagger UI at `/docs`, and `/openapi.json`. All files are installed."""

from functools import cache
from importlib.resources import files

from flask import Flask, Response
from flask_smorest import Api

from kernelsvm.api.access.permissions import OpenBlueprint
from kernelsvm.api.openapi.document import openapi_document
from kernelsvm.api.response.replies import json_reply

# Relative addresses keep working behind a proxy that adds a prefix.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kernelsvm API</title>
<link rel="icon" href="docs/assets/favicon-32x32.png">
<link rel="stylesheet" href="docs/assets/swagger-ui.css">
<div id="api"></div>
<script src="docs/assets/swagger-ui-bundle.js"></script>
<script>SwaggerUIBundle({url: "openapi.json", dom_id: "#api", validatorUrl: null});</script>
</html>
"""
# Our pages show labels and column names from users' files, and hold an API key.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


def install(app: Flask, api: Api) -> None:
    assets = str(files("flask_swagger_ui") / "dist")
    document = cache(lambda: openapi_document(api))
    blueprint = OpenBlueprint("docs", __name__, static_folder=assets, static_url_path="/docs/assets")
    blueprint.add_url_rule("/docs", "page", lambda: Response(_PAGE, mimetype="text/html"))
    blueprint.add_url_rule("/openapi.json", "spec", lambda: json_reply(document()))
    app.register_blueprint(blueprint)

    assets = str(files("kernelsvm.api.web") / "static")
    ours = OpenBlueprint("pages", __name__, static_folder=assets, static_url_path="/web")
    ours.add_url_rule("/", "playground", lambda: ours.send_static_file("playground/index.html"))
    ours.add_url_rule("/console", "console", lambda: ours.send_static_file("console/index.html"))
    ours.after_request(_confine)
    app.register_blueprint(ours)


def _confine(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
