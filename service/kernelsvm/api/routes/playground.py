"""The playground at `/`: static files that call the public API like any other client."""

from importlib.resources import files

from flask import Blueprint, Response

# The page shows labels and column names from users' files, and holds an API key.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)

blueprint = Blueprint(
    "playground",
    __name__,
    static_folder=str(files("kernelsvm.api") / "playground"),
    static_url_path="/playground",
)


@blueprint.get("/")
def page() -> Response:
    return blueprint.send_static_file("index.html")


@blueprint.after_request
def _confine(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
