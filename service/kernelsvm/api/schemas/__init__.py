"""marshmallow schemas: they check options, and give the OpenAPI document. Rows are checked in bulk."""
