"""Plain data in joblib files. They name no class of ours or scikit-learn's, so upgrades cannot break them."""

import hashlib
import math
from collections.abc import Callable
from contextlib import ExitStack
from io import BufferedReader
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import joblib
import numpy as np

from kernelsvm.errors import KernelSVMError, Unavailable
from kernelsvm.storage.blobs.base import BlobStore, store_unavailable
from kernelsvm.storage.upgrades import artifact_from_format_1

FORMAT = 2
_SCALARS = (type(None), bool, int, float, str, bytes)
# Each mapped array holds a file descriptor open, which a small one is not worth.
_MAP_FROM_BYTES = 2**20
_ALIGNMENT = 64


class Artifact(NamedTuple):
    key: str
    sha256: str
    size_bytes: int


class Missing(Unavailable):
    """The store answers, and has no such file."""

    key = ""


def save(blobs: BlobStore, key: str, state: dict[str, Any]) -> Artifact:
    content = {"format": FORMAT, "state": _map_leaves(state, _plain)}
    try:
        with blobs.create(key) as file:
            joblib.dump(content, file, protocol=5)
            size_bytes = file.tell()
            file.seek(0)
            digest = hashlib.file_digest(file, "sha256")
    except OSError as error:
        fault = f"could not be written ({error.strerror or error}), so nothing was saved"
        raise store_unavailable(fault) from error
    return Artifact(key, digest.hexdigest(), size_bytes)


def load(blobs: BlobStore, artifact: Artifact) -> dict[str, Any]:
    """The state that was saved. Large arrays are memory-mapped, so processes share their pages."""
    try:
        with _verified(blobs, artifact) as file:
            # Copy-on-write rather than read-only: Numba would compile each loop again for read-only arrays.
            content = joblib.load(_lasting_name(file), mmap_mode="c")
    except OSError as error:
        raise store_unavailable(f"could not be read ({error.strerror or error})") from error
    return state_in(content, artifact.key)


def bundled(state: dict[str, Any]) -> dict[str, Any]:
    """With all its arrays in one, which is mapped whole and through one descriptor. It must hold no bytes."""
    arrays: list[np.ndarray] = []

    def numbered(value: Any) -> Any:
        if not isinstance(value, np.ndarray):
            return value
        arrays.append(value)
        return b"%d" % (len(arrays) - 1)

    outline = _map_leaves(state, numbered)
    starts = [0, *accumulate(-(-each.nbytes // _ALIGNMENT) * _ALIGNMENT for each in arrays)]
    places = [(start, each.dtype.str, each.shape) for start, each in zip(starts, arrays, strict=False)]
    data = np.zeros(starts[-1], np.uint8)
    for place, array in zip(places, arrays, strict=True):
        _array_at(data, *place)[...] = array
    return {"outline": outline, "places": places, "data": data}


def unbundled(bundle: dict[str, Any]) -> dict[str, Any]:
    arrays = [_array_at(bundle["data"], *place) for place in bundle["places"]]
    return _map_leaves(bundle["outline"], lambda value: arrays[int(value)] if type(value) is bytes else value)


def _array_at(data: np.ndarray, start: int, dtype: str, shape: tuple[int, ...]) -> np.ndarray:
    return data[start : start + np.dtype(dtype).itemsize * math.prod(shape)].view(dtype).reshape(shape)


def state_in(content: dict[str, Any], name: str) -> dict[str, Any]:
    """What `joblib.load` gave of the file `name`, in today's format."""
    if content["format"] > FORMAT:
        message = f"{name} has format {content['format']}, and this release reads up to {FORMAT}."
        raise KernelSVMError(f"{message} Upgrade kernelsvm.", code="newer_format")
    state = _map_leaves(content["state"], _unwrapped)
    return artifact_from_format_1(state) if content["format"] == 1 else state


def _verified(blobs: BlobStore, artifact: Artifact) -> BufferedReader:
    """Unpickling runs code, so only the very bytes that we wrote may get that far."""
    for _ in range(2):  # The second look is for when only this host's copy was damaged.
        try:
            file = blobs.open(artifact.key)
        except (FileNotFoundError, IsADirectoryError):
            missing = Missing(_damaged(artifact, "is missing").message, code="damaged_artifact")
            missing.key = artifact.key
            raise missing from None
        with ExitStack() as unless_sound:
            unless_sound.enter_context(file)
            if hashlib.file_digest(file, "sha256").hexdigest() == artifact.sha256:
                unless_sound.pop_all()
                return file
        if not blobs.forget(artifact.key):
            break
    raise _damaged(artifact, "has changed since it was saved")


def _lasting_name(file: BufferedReader) -> str:
    """joblib maps only a file that it opens by name. This name stays with the file that we checked."""
    by_descriptor = Path(f"/proc/self/fd/{file.fileno()}")
    return str(by_descriptor) if by_descriptor.exists() else file.name


def _damaged(artifact: Artifact, fault: str) -> Unavailable:
    message = f"The stored file {artifact.key} {fault}. Restore it from a backup, or send its rows again."
    return Unavailable(message, code="damaged_artifact")


def _map_leaves(value: Any, convert: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {convert(key): _map_leaves(item, convert) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [_map_leaves(item, convert) for item in value]
        return items if isinstance(value, list) else tuple(items)
    return convert(value)


def _plain(value: Any) -> Any:
    if isinstance(value, np.generic):
        value = value.item()
    if type(value) in _SCALARS:
        return value
    if isinstance(value, np.ndarray) and (
        not value.dtype.hasobject or set(map(type, value.flat)).issubset(_SCALARS)
    ):
        return np.asarray(value)
    raise TypeError(f"An artifact holds only plain data, and this {type(value).__name__} is not.")


def _unwrapped(value: Any) -> Any:
    if not isinstance(value, np.memmap):
        return value
    return np.asarray(value) if value.nbytes >= _MAP_FROM_BYTES else np.array(value)
