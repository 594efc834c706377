import numpy as np
import tritonclient.http as triton
from common import ADDRESS, GIVEN, NUMBERS, arrays, plain, report, way
from tritonclient.utils import InferenceServerException, np_to_triton_dtype

TRITON = triton.InferenceServerClient(ADDRESS, connection_timeout=200, network_timeout=200)


def triton_inputs(rows, binary=True, floats=np.float64):
    sent = {name: each.astype(floats) if each.dtype == float else each for name, each in arrays(rows).items()}
    return [
        triton.InferInput(name, each.shape, np_to_triton_dtype(each.dtype)).set_data_from_numpy(each, binary)
        for name, each in sent.items()
    ]


@way("triton default")
def triton_default(model, rows, outputs):
    return {"predict": plain(TRITON.infer(model, triton_inputs(rows)).as_numpy("predict"))}


@way("triton binary")
@way("triton fp32", floats=np.float32)
@way("triton json", binary=False)
@way("triton gzip", coding="gzip")
@way("triton deflate", coding="deflate")
@way("triton json gzip", binary=False, coding="gzip")
def triton_named(model, rows, outputs, binary=True, coding=None, floats=np.float64):
    result = TRITON.infer(
        model,
        triton_inputs(rows, binary, floats),
        model_version="1",
        outputs=[triton.InferRequestedOutput(name, binary) for name in outputs],
        request_compression_algorithm=coding,
        response_compression_algorithm=coding,
        priority=1,
    )
    return {name: plain(result.as_numpy(name)) for name in outputs}


def refusal(call):
    try:
        call()
    except InferenceServerException as error:
        return [error.status(), error.message()]
    return None


report(
    {
        "triton health": [TRITON.is_server_live(), TRITON.is_server_ready()],
        "triton ready": [TRITON.is_model_ready(*ref) for ref in GIVEN["references"]],
        "triton server": TRITON.get_server_metadata(),
        "triton models": {name: TRITON.get_model_metadata(name) for name in GIVEN["models"]},
        "triton index": TRITON.get_model_repository_index(),
        "triton id": TRITON.infer("oip-numeric", triton_inputs(NUMBERS), request_id="r7").get_response()[
            "id"
        ],
        "triton absent": refusal(lambda: TRITON.infer("absent", triton_inputs(NUMBERS))),
        "triton narrow": refusal(lambda: TRITON.infer("oip-numeric", triton_inputs([[1.0, 2.0]]))),
    }
)
