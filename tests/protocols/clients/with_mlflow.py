import json

import pandas as pd
import requests
from common import ADDRESS, NUMBERS, URL, arrays, native, plain, report, way
from mlflow.deployments import PredictionsResponse
from mlflow.exceptions import RestException
from mlflow.pyfunc.scoring_server.client import ScoringServerClient
from mlflow.utils.proto_json_utils import dump_input_data


def invoked(model, body, content_type="application/json"):
    reply = requests.post(f"{URL}/invocations?model={model}", body, headers={"Content-Type": content_type})
    return PredictionsResponse.from_json(reply.text).get_predictions("ndarray")


@way("mlflow native")
def mlflow_native(model, rows, outputs):
    bodies = {name: dump_input_data(native(rows), params={"predict_method": name}) for name in outputs}
    return {name: plain(invoked(model, body)) for name, body in bodies.items()}


@way("mlflow split", write=lambda rows: dump_input_data(pd.DataFrame(rows)))
@way("mlflow inputs", write=dump_input_data)
@way("mlflow instances", write=lambda rows: dump_input_data(rows, "instances"))
@way("mlflow named inputs", write=lambda rows: dump_input_data(arrays(rows)))
@way(
    "mlflow records",
    write=lambda rows: json.dumps({"dataframe_records": pd.DataFrame(rows).to_dict("records")}),
)
@way(
    "mlflow csv", write=lambda rows: pd.DataFrame(rows).to_csv(index=False).encode(), content_type="text/csv"
)
def mlflow_form(model, rows, outputs, write, content_type="application/json"):
    return {"predict": plain(invoked(model, write(rows), content_type))}


scoring = ScoringServerClient(*ADDRESS.split(":"))
scoring.ping()
absent = RestException(requests.post(f"{URL}/invocations?model=absent", json={"inputs": NUMBERS}).json())
report(
    {
        "mlflow default": plain(scoring.invoke(native(NUMBERS)).get_predictions("ndarray")),
        "mlflow absent": [absent.error_code, absent.get_http_status_code()],
    }
)
