import pandas as pd
import requests
from common import URL, native, plain, report, way
from mlserver import codecs, types
from mlserver.codecs.base import find_request_codec_by_payload


def mlserver_infer(model, request, outputs):
    request.outputs = [types.RequestOutput(name=name) for name in outputs]
    reply = requests.post(f"{URL}/v2/models/{model}/infer", request.model_dump_json())
    return types.InferenceResponse.model_validate_json(reply.text)


@way("mlserver codecs")
def mlserver_codecs(model, rows, outputs):
    held = rows if isinstance(rows[0], str) else native(rows)
    request = find_request_codec_by_payload(held).encode_request(held)
    reply = mlserver_infer(model, request, outputs)
    return {each.name: plain(codecs.NumpyCodec.decode_output(each)) for each in reply.outputs}


@way("mlserver pandas")
def mlserver_pandas(model, rows, outputs):
    frame = pd.DataFrame(rows).rename(columns=str)
    reply = mlserver_infer(model, codecs.PandasCodec.encode_request(frame, use_bytes=False), [])
    return codecs.PandasCodec.decode_response(reply).to_dict("list")


index = requests.post(f"{URL}/v2/repository/index", json={}).text
metadata = requests.get(f"{URL}/v2/models/oip-table").text
report(
    {
        "mlserver index": [each.name for each in types.RepositoryIndexResponse.model_validate_json(index)],
        "mlserver inputs": [
            each.name for each in types.MetadataModelResponse.model_validate_json(metadata).inputs
        ],
    }
)
