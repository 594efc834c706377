"""Reads an Open Inference Protocol request: JSON, and after it the bytes of any binary tensors."""

import base64
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import orjson

from kernelsvm.allowance import take_memory
from kernelsvm.api.protocols import datatypes
from kernelsvm.api.protocols.datatypes import DATATYPES, NUMBER_TYPES, malformed
from kernelsvm.api.protocols.documents import read_document, typed
from kernelsvm.api.protocols.tensors import Tensor, TensorRows
from kernelsvm.api.request.bodies import limits
from kernelsvm.errors import Unreadable, shown
from kernelsvm.tables import NumberRows
from kernelsvm.tables.cells import kind_of, spelled

JSON_LENGTH = "Inference-Header-Content-Length"
# MLServer's content types that wrap each value. The others only say what Python is to make of the values.
_UNWRAP: dict[str, Callable[[Any], Any]] = {
    "base64": lambda text: base64.b64decode(text, validate=True).decode(),
    "pd_json": orjson.loads,
}
_CONTENT_TYPES = ("np", "pd", "str", "datetime", *_UNWRAP)


def read_request(body: bytes, json_length: str | None) -> tuple[dict[str, Any], TensorRows]:
    """The request's JSON, in which `parameters` is an object, and its rows."""
    split = len(body) if json_length is None else _split(body, json_length)
    document, binary = read_document(body[:split], _places), memoryview(body)[split:]
    document["parameters"] = typed(document.get("parameters"), dict, "parameters", {})
    inputs = typed(document.get("inputs"), list, "inputs")
    limits().check_shape("inputs", 1, len(inputs))
    tensors, n_values = [], 0
    for at, sent in enumerate(inputs):
        declared = _Input(sent, f"inputs[{at}]")
        raw, binary = declared.take(binary)
        limits().check_values("inputs", n_values := n_values + (0 if raw is None else declared.n_values))
        tensors.append(declared.from_json() if raw is None else declared.from_binary(raw))
    if binary:
        raise malformed(f"{len(binary):,} bytes after the JSON belong to no input's binary_data_size.")
    by_name = _content_type(document["parameters"], "parameters") == "pd"
    return document, TensorRows(tensors, "inputs", limits(), by_name)


def _split(body: bytes, json_length: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", json_length) or not 0 < int(json_length) <= len(body):
        raise Unreadable(
            f"{JSON_LENGTH} must be the length of the JSON that starts the body, so from 1 to "
            f"{len(body):,} bytes, got {shown(json_length)}."
        )
    return int(json_length)


def _places(document: dict[str, Any]) -> Iterator[tuple[Any, tuple[str]]]:
    if isinstance(inputs := document.get("inputs"), list):
        yield from ((each, ("data",)) for each in inputs)


def _content_type(parameters: dict[str, Any], place: str) -> str:
    given = typed(parameters.get("content_type"), str, f"{place}.content_type", "np")
    if given not in _CONTENT_TYPES:
        raise malformed(
            f"{place}.content_type must be one of {', '.join(_CONTENT_TYPES)}, got {shown(given)}."
        )
    return given


class _Input:
    """What a tensor says of itself. Its shape is held against what was really sent before it is believed."""

    def __init__(self, sent: Any, place: str) -> None:
        self.place = place
        self.name = typed(typed(sent, dict, place).get("name"), str, f"{place}.name")
        self.parameters = typed(sent.get("parameters"), dict, f"{place}.parameters", {})
        self.content_type = _content_type(self.parameters, f"{place}.parameters")
        self.datatype, self.data = sent.get("datatype"), sent.get("data")
        if self.datatype not in DATATYPES:
            rule = f"one of {', '.join(DATATYPES)}"
            raise malformed(f"{place}.datatype must be {rule}, got {spelled(self.datatype)}.")
        self.shape = tuple(typed(sent.get("shape"), list, f"{place}.shape"))
        if len(self.shape) not in (1, 2):
            raise malformed(
                f"{place}.shape must be [rows, columns] or one size, got {len(self.shape)} sizes."
            )
        for size in self.shape:
            if type(size) is not int or size < 1:
                raise malformed(f"{place}.shape must hold whole numbers from 1, got {spelled(size)}.")
        self.n_values = math.prod(self.shape)

    def take(self, binary: memoryview) -> tuple[memoryview | None, memoryview]:
        """Its own bytes, if it is binary, and those left for the inputs after it."""
        size = self.parameters.get("binary_data_size")
        if (size is None) == (self.data is None):
            raise malformed(f"{self.place} needs either data or parameters.binary_data_size.")
        if size is None:
            return None, binary
        if not 0 <= typed(size, int, f"{self.place}.parameters.binary_data_size") <= len(binary):
            raise malformed(
                f"{self.place} has a binary_data_size of {size:,}, but {len(binary):,} bytes are left. "
                f"The header {JSON_LENGTH} says where the JSON ends."
            )
        datatypes.check_size(binary[:size], self.datatype, self.n_values, self.place)
        return binary[:size], binary[size:]

    def from_binary(self, raw: memoryview) -> Tensor:
        if self.datatype == "BYTES":
            take_memory(2 * len(raw) + 80 * self.n_values)
            return self._of_values(datatypes.unpacked_texts(raw, self.n_values, self.place))
        return Tensor.of_array(self.name, datatypes.unpacked_numbers(raw, self.datatype).reshape(self.shape))

    def from_json(self) -> Tensor:
        tensor = self._of_values(self.data if isinstance(self.data, list | NumberRows) else [self.data])
        if self.datatype != "BYTES":
            self._check_numbers(tensor)
        return tensor

    def _of_values(self, values: NumberRows | list[Any]) -> Tensor:
        tensor = Tensor.of_json(self.name, values)
        is_nested = len(tensor.shape) == len(self.shape) == 2
        if math.prod(tensor.shape) != self.n_values or (is_nested and tensor.shape != self.shape):
            found = " x ".join(f"{size:,}" for size in tensor.shape)
            raise malformed(f"{self.place} has the shape {list(self.shape)}, but {found} values.")
        if self.content_type in _UNWRAP:
            cells = list(map(self._unwrapped, tensor.cells(slice(None))))
            tensor = Tensor(self.name, self.shape, None, cells.__getitem__)
        return tensor._replace(shape=self.shape)

    def _unwrapped(self, cell: Any) -> Any:
        try:
            # A list or an object is no cell, and unpacked here it would escape the limits.
            if cell is None or not cell.lstrip().startswith(("[", "{")):
                return cell and _UNWRAP[self.content_type](cell)
        except (ValueError, AttributeError):
            pass
        raise malformed(f"{self.place} must hold single values in {self.content_type}, got {spelled(cell)}.")

    def _check_numbers(self, tensor: Tensor) -> None:
        """JSON's numbers are taken as written, so a float is not rounded to its datatype."""
        if (numbers := tensor.numbers) is None:
            cells = tensor.cells(slice(None))
            at = next(at for at, cell in enumerate(cells) if kind_of(cell) in ("text", "nested"))
        elif "INT" in self.datatype or self.datatype == "BOOL":
            bounds = np.iinfo(NUMBER_TYPES[self.datatype])
            highest = 1 if self.datatype == "BOOL" else float(bounds.max)
            faulty = (numbers < float(bounds.min)) | (numbers > highest) | (np.floor(numbers) < numbers)
            if not faulty.any():
                return
            at = int(faulty.argmax())
        else:
            return
        (cell,) = tensor.cells(slice(at, at + 1))
        raise malformed(f"{self.place} value {at} must fit {self.datatype}, got {spelled(cell)}.")
