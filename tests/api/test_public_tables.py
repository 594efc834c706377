"""Public files as their makers saved them. The scores to reach are scikit-learn's, on every fifth row."""

import json
import subprocess

import pytest

from tests.servers import program

FILES = {
    "guide/svmguide1": ("", 3089, "classification"),
    "guide/svmguide1.t": ("", 4000, "classification"),
    "guide/svmguide2": ("", 391, "classification"),
    "guide/heart_scale": ("", 270, "classification"),
    "regression/california_housing.csv": ("target=median_house_value", 20640, "regression"),
    "regression/concrete.csv": ("target=strength", 1030, "regression"),
    "regression/winequality-red.csv": ("target=quality&task=regression", 1599, "regression"),
    "regression/abalone.data": ("target=-1&task=regression", 4177, "regression"),
    "tables/penguins.csv": ("target=species", 344, "classification"),
    "tables/titanic.csv": ("target=Survived", 891, "classification"),
    "tables/auto-mpg.data": ("target=0", 398, "regression"),
    "tables/AirQualityUCI.csv": ("target=T", 9357, "regression"),
    "tables/credit.g.arff": ("target=class", 1000, "classification"),
    "tables/labor.arff": ("target=class", 57, "classification"),
    "novelty/outlier_cardio.csv": ("task=novelty&ignore=-1", 1831, "novelty"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_trains_as_it_is_by_one_curl_call(server, data_dir, name):
    query, n_rows, task = FILES[name]
    command = [
        program("curl"),
        "-s",
        "--noproxy",
        "*",
        f"{server.url}/train?{query}",
        "--data-binary",
        f"@{name}",
    ]
    card = json.loads(subprocess.run(command, cwd=data_dir, capture_output=True, check=True).stdout)
    assert "state" in card, card
    card = server.wait_for_job(card["job_id"])["result"]
    assert (card["n_samples"], card["task"], card["solver"]["converged"]) == (n_rows, task, True)


def split(lines):
    return [line for at, line in enumerate(lines) if at % 5 != 4], lines[4::5]


@pytest.mark.parametrize(
    ("name", "options", "metric", "score"),
    [
        ("tables/penguins.csv", {"target": "species"}, "accuracy", 1.0),
        ("tables/titanic.csv", {"target": "Survived"}, "accuracy", 0.792),
        (
            "tables/titanic.csv",
            {"target": "Survived", "ignore": "PassengerId,Name,Ticket,Cabin"},
            "accuracy",
            0.792,
        ),
        ("regression/concrete.csv", {"target": "strength"}, "r2", 0.812),
        ("regression/winequality-red.csv", {"target": "quality", "task": "regression"}, "r2", 0.369),
        ("regression/california_housing.csv", {"target": "median_house_value"}, "r2", 0.756),
    ],
)
def test_default_options_reach_the_known_score(api, data_dir, name, options, metric, score):
    header, *lines = (data_dir / name).read_bytes().splitlines()
    train, test = (b"\n".join([header, *part]) for part in split(lines))
    found = api.upload("/evaluate", test, model=api.train_on(train, **options)["model"])
    assert found["metrics"][metric] >= score - 0.02


def test_novelty_trained_on_inliers_finds_the_outliers(api, data_dir):
    train, test = split((data_dir / "novelty/outlier_cardio.csv").read_text().split())
    inliers = "\n".join(line for line in train if not float(line.rpartition(",")[2]))
    card = api.train_on(inliers, task="novelty", ignore=-1)
    found = api.upload("/evaluate", "\n".join(test), model=card["model"], target=-1)
    assert found["metrics"]["roc_auc"] >= 0.979 - 0.02


def test_cross_validation_gives_the_guides_figure(api, data_dir):
    options = {"scale": "minmax", "C": 2, "kernel": '{"type": "rbf", "gamma": 0.5}', "cv": 5}
    card = api.train_on((data_dir / "guide/svmguide2").read_bytes(), **options)
    assert card["metrics"]["cv"]["accuracy"] == pytest.approx(0.852, abs=0.02)


def test_tuning_alone_matches_the_guide_on_raw_data(api, data_dir):
    card = api.train_on((data_dir / "guide/svmguide1").read_bytes(), tune="true")
    found = api.upload("/evaluate", (data_dir / "guide/svmguide1.t").read_bytes(), model=card["model"])
    assert found["metrics"]["accuracy"] >= 0.965
