from marshmallow import Schema, fields


def _one_of(description: str, *words: str) -> fields.Raw:
    metadata = {"description": description, "type": "string", "enum": list(words)}
    return fields.Raw(required=True, metadata=metadata)


class ChecksSchema(Schema):
    database = _one_of("Whether it answered in time.", "ok", "down")
    store = _one_of("Whether it answered in time.", "ok", "down")
    training_worker = _one_of("Whether one is alive; unknown without the database.", "ok", "down", "unknown")


class ReadinessSchema(Schema):
    status = _one_of("Degraded: a check fails, and it can still predict.", "ok", "degraded", "unavailable")
    checks = fields.Nested(ChecksSchema, required=True)
