"""Prints the OpenAPI document as YAML: `make openapi` keeps it in `openapi.yaml`."""

import orjson
import yaml
from flask import Flask

from kernelsvm.api import install


def as_yaml() -> str:
    document = orjson.loads(orjson.dumps(install(Flask("kernelsvm")).spec.to_dict()))
    return str(yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=110))


if __name__ == "__main__":
    print(as_yaml(), end="")
