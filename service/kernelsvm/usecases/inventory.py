"""Which versions there are to serve."""

from typing import NamedTuple

from kernelsvm.storage.catalogue import entries
from kernelsvm.usecases import model_file
from kernelsvm.usecases.services import Services


class Stocked(NamedTuple):
    model: str
    version: int
    has_file: bool


def version_numbers(services: Services, name: str) -> list[int]:
    return [entry.number for entry in entries(services.database, name)]


def inventory(services: Services) -> list[Stocked]:
    # A file is written before its version is, so in this order a new version never seems to lack one.
    listed = entries(services.database)
    files = {key for key, _ in services.blobs.list(model_file.FOLDER)}
    return [Stocked(entry.model, entry.number, entry.artifact_key in files) for entry in listed]
