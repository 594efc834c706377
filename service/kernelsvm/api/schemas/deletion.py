"""What deleting a model answers."""

from marshmallow import Schema, fields


class DeletionSchema(Schema):
    model = fields.String(required=True, metadata={"description": "The name."})
    deleted_versions = fields.List(fields.Integer(), required=True, metadata={"description": "In order."})
    active_version = fields.Integer(
        required=True, allow_none=True, metadata={"description": "What the bare name means now, if anything."}
    )
