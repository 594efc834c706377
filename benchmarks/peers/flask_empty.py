"""A Flask route that reads its body and does nothing, under the service's own gunicorn settings."""

import sys

from flask import Flask, Response, request

from kernelsvm.api.monitoring.metrics import COUNTS, Counts
from kernelsvm.server.serve import _Application
from kernelsvm.settings import Settings

app = Flask(__name__)
app.extensions[COUNTS] = Counts([], 1)  # Each worker takes a slot, though nothing is counted here.


@app.post("/predict")
def predict() -> Response:
    request.get_data()
    return Response(b"{}", mimetype="application/json")


if __name__ == "__main__":
    _Application(app, Settings(port=int(sys.argv[1]))).run()
