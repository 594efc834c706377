import numpy as np

from kernelsvm.arrays import Layout, Rows
from kernelsvm.learning import FitOptions, fit
from tests.api.conftest import api  # noqa: F401 (a fixture)


def served(X, y=None, layout=None, sample_weight=None, relations=None, **options):
    """A model as the service fits it."""
    rows = X if isinstance(X, Rows) else Rows(X)
    more = {"relations": relations} if relations else {}
    options = FitOptions.from_json({"kernel": "rbf"} | options)
    layout = layout or Layout(rows.numbers.shape[1])
    return fit(rows, layout, y, options, sample_weight, for_serving=True, **more)


def shop(n_rows, seed=0):
    """Columns of every kind. Only `size`, `colour` and `note` make the price."""
    random = np.random.default_rng(seed)
    size, colour = random.normal(size=n_rows), random.choice(["red", "blue", "green"], n_rows)
    is_sale = random.random(n_rows) < 0.5
    words = ["oak", "pine", "steel", "glass", "cloth", "stone"]
    return {
        "size": size.tolist(),
        "shelf": [None if at % 9 == 0 else each for at, each in enumerate(random.random(n_rows).tolist())],
        "colour": colour.tolist(),
        "note": [
            ("on sale " if sale else "full price ")
            + f"{' '.join(random.choice(words, 3))} item {random.integers(999)}"
            for sale in is_sale
        ],
        "made": (np.datetime64("2024-01-01") + random.integers(300, size=n_rows)).astype(str).tolist(),
        "price": (3 * size + 2 * (colour == "red") - 2 * is_sale + random.normal(0, 0.3, n_rows)).tolist(),
    }
