"""Prints the OpenAPI document as YAML: `make openapi` keeps it in `openapi.yaml`."""

import yaml
from flask import Flask

from kernelsvm.api import install
from kernelsvm.api.openapi.document import openapi_document


def as_yaml() -> str:
    document = openapi_document(install(Flask("kernelsvm")))
    return str(yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=110))


if __name__ == "__main__":
    print(as_yaml(), end="")
