"""The marshmallow schemas that routes share. They check options, and give the OpenAPI document."""
