"""Writes an Open Inference Protocol reply, with each output as JSON or in binary after it."""

import uuid
from typing import Any, NamedTuple

import orjson
from flask import Response

from kernelsvm.allowance import take_memory
from kernelsvm.api.protocols.answers import check_output, output
from kernelsvm.api.protocols.datatypes import datatype_of, packed
from kernelsvm.api.protocols.documents import typed
from kernelsvm.api.protocols.inputs import JSON_LENGTH
from kernelsvm.api.response.replies import as_json, warnings_json
from kernelsvm.api.response.streams import rows_reply
from kernelsvm.errors import Invalid, shown
from kernelsvm.usecases.predict import Answer

# Triton's extensions that change what an output is. To pass over them would give a wrong answer.
_NOT_OFFERED = ("classification", "shared_memory_region")
_BYTES_A_VALUE = 48
KSERVE_OUTPUT = "output-0"  # What KServe's scikit-learn server calls `predict`. It has one dimension.


class Output(NamedTuple):
    is_binary: bool
    content_type: str


class Wanted(NamedTuple):
    """What a request asks of its reply."""

    id: str
    outputs: dict[str, Output]

    @classmethod
    def of(cls, document: dict[str, Any]) -> "Wanted":
        all_binary = document["parameters"].get("binary_data_output")
        all_binary = typed(all_binary, bool, "parameters.binary_data_output", False)
        outputs = {}
        for at, sent in enumerate(
            typed(document.get("outputs"), list, "outputs", []) or [{"name": "predict"}]
        ):
            place = f"outputs[{at}]"
            name = typed(typed(sent, dict, place).get("name"), str, f"{place}.name")
            if name != KSERVE_OUTPUT:
                check_output(name, f"{place}.name")
            outputs[name] = _output(sent, f"{place}.parameters", all_binary)
        return cls(typed(document.get("id"), str, "id", "") or str(uuid.uuid4()), outputs)


def _output(sent: dict[str, Any], place: str, all_binary: bool) -> Output:
    parameters = typed(sent.get("parameters"), dict, place, {})
    for extension in _NOT_OFFERED:
        if parameters.get(extension):
            raise Invalid(
                f"{place}.{extension} belongs to an extension that this server lacks. Leave it out."
            )
    content_type = typed(parameters.get("content_type"), str, f"{place}.content_type", "np")
    if content_type not in ("np", "str"):
        raise Invalid(f"{place}.content_type must be np or str, got {shown(content_type)}.")
    return Output(
        typed(parameters.get("binary_data"), bool, f"{place}.binary_data", all_binary), content_type
    )


def inference_reply(answer: Answer, wanted: Wanted) -> Response:
    tensors, binary, n_values = [], [], 0
    for name, (is_binary, content_type) in wanted.outputs.items():
        values = answer.predictions if name == KSERVE_OUTPUT else output(answer, name)
        datatype, n_values = datatype_of(values), n_values + values.size
        parameters: dict[str, Any] = {"content_type": content_type if datatype == "BYTES" else "np"}
        shape = [len(values)] if name == KSERVE_OUTPUT else [len(values), values.size // len(values)]
        tensor = {"name": name, "datatype": datatype, "shape": shape, "parameters": parameters}
        if is_binary:
            binary.append(packed(values))
            parameters["binary_data_size"] = len(binary[-1])
        tensors.append(tensor if is_binary else tensor | {"data": values.ravel()})
    body: dict[str, Any] = {"model_name": answer.model, "model_version": str(answer.version), "id": wanted.id}
    # A parameter may not be a list, so the warnings are JSON in a text.
    warnings = {"warnings": orjson.dumps(warnings_json(answer.warnings)).decode()} if answer.warnings else {}
    body |= {"parameters": warnings, "outputs": tensors}
    if not binary:
        return rows_reply(body)
    # The JSON's length goes in a header, so this reply is held whole.
    take_memory(_BYTES_A_VALUE * n_values)
    head = as_json(body)
    reply = Response(b"".join([head, *binary]), content_type="application/octet-stream")
    reply.headers[JSON_LENGTH] = str(len(head))
    return reply
