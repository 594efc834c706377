"""For scripts that call a server with another system's unchanged client, and print what that makes of it.

Each runs alone in `.venv-clients`: KServe and MLServer cannot share a process. Standard input gives
the address, and each model's rows and outputs.
"""

import json
import sys

import numpy as np
import pandas as pd

GIVEN = json.load(sys.stdin)
ADDRESS = GIVEN["address"]
URL = f"http://{ADDRESS}"
NUMBERS = GIVEN["models"]["oip-numeric"]["rows"]
WAYS = {}


def way(name, **options):
    def register(call):
        WAYS[name] = lambda *given: call(*given, **options)
        return call

    return register


def native(rows):
    """As a user holds them: a frame, or an array of numbers or of texts."""
    if isinstance(rows[0], dict):
        return pd.DataFrame(rows)
    return np.array(rows, object if isinstance(rows[0], str) else None)


def arrays(rows):
    held = native(rows)
    return {name: held[name].to_numpy() for name in held} if isinstance(held, pd.DataFrame) else {"x": held}


def plain(array):
    """Nested lists, in which a single column is flat and bytes are text."""
    values = (array[:, 0] if array.shape[1:] == (1,) else array).tolist()
    return [value.decode() if isinstance(value, bytes) else value for value in values]


def attempt(call, *given):
    try:
        return call(*given)
    except Exception as error:  # One way's failure should not hide how the others fare.
        return repr(error)


def report(facts):
    """Every way's answers for every model, and `facts`: whatever is no prediction."""
    models = GIVEN["models"].items()
    answers = {
        name: {model: attempt(call, model, each["rows"], each["outputs"]) for model, each in models}
        for name, call in WAYS.items()
    }
    print(json.dumps(answers | facts))
