"""`/openapi.json`, and Swagger UI at `/docs` from files that are installed with the service."""

from functools import cache
from importlib.resources import files

from flask import Blueprint, Flask, Response
from flask_smorest import Api

from kernelsvm.api.document import openapi_document
from kernelsvm.api.replies import json_reply

# Relative addresses keep working behind a proxy that adds a prefix.
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>kernelsvm API</title>
<link rel="icon" href="docs/assets/favicon-32x32.png">
<link rel="stylesheet" href="docs/assets/swagger-ui.css">
<div id="api"></div>
<script src="docs/assets/swagger-ui-bundle.js"></script>
<script>SwaggerUIBundle({url: "openapi.json", dom_id: "#api", validatorUrl: null});</script>
</html>
"""


def install(app: Flask, api: Api) -> None:
    assets = str(files("flask_swagger_ui") / "dist")
    document = cache(lambda: openapi_document(api))
    blueprint = Blueprint("docs", __name__, static_folder=assets, static_url_path="/docs/assets")
    blueprint.add_url_rule("/docs", "page", lambda: Response(_PAGE, mimetype="text/html"))
    blueprint.add_url_rule("/openapi.json", "spec", lambda: json_reply(document()))
    app.register_blueprint(blueprint)
