import asyncio

import kserve
from common import URL, arrays, plain, report, way
from kserve.utils.numpy_codec import from_np_dtype


def with_kserve(call):
    async def run():
        async with kserve.InferenceRESTClient(kserve.RESTConfig(protocol="v2", timeout=200)) as client:
            return await call(client)

    return asyncio.run(run())


@way("kserve binary", binary=True)
@way("kserve json", binary=False)
def kserve_infer(model, rows, outputs, binary):
    inputs = []
    for name, array in arrays(rows).items():
        inputs.append(kserve.InferInput(name, list(array.shape), from_np_dtype(array.dtype)))
        inputs[-1].set_data_from_numpy(array, binary)
    wanted = [kserve.protocol.infer_type.RequestedOutput(name) for name in outputs]
    request = kserve.InferRequest(
        model, inputs, parameters={"binary_data_output": binary}, request_outputs=wanted
    )
    reply = with_kserve(lambda client: client.infer(URL, request, model))
    return {each.name: plain(each.as_numpy()) for each in reply.outputs}


report(
    {
        "kserve health": [
            with_kserve(lambda client: client.is_server_live(URL)),
            with_kserve(lambda client: client.is_server_ready(URL)),
            with_kserve(lambda client: client.is_model_ready(URL, "oip-table")),
            with_kserve(lambda client: client.is_model_ready(URL, "absent")),
        ],
    }
)
