"""Replies that are pictures."""

from flask import Response, request

CONTENT_TYPES = {"png": "image/png", "svg": "image/svg+xml"}
CONTENT = {kind: {"schema": {"type": "string", "format": "binary"}} for kind in CONTENT_TYPES.values()}


def wanted_picture(*rivals: str) -> str | None:
    """png or svg, if Accept prefers it to the route's other content types. They win a tie."""
    if "image/" not in request.environ.get("HTTP_ACCEPT", "").lower():
        return None
    best = request.accept_mimetypes.best_match([*rivals, *CONTENT_TYPES.values()])
    return next((kind for kind, content_type in CONTENT_TYPES.items() if content_type == best), None)


def picture_reply(picture: bytes, kind: str) -> Response:
    headers = {
        "Vary": "Accept",
        "X-Content-Type-Options": "nosniff",
        # A browser treats an SVG as a page, and this one holds users' text.
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    }
    return Response(picture, content_type=CONTENT_TYPES[kind], headers=headers)
