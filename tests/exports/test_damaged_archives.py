"""An archive that is wrong in any way is refused with nothing stored, and harms no worker."""

import copy
import io
import zipfile
from functools import cache

import numpy as np
import pytest

from tests.exports.archives import packed, unpacked
from tests.exports.models import EVERY, exported, imported, predicted
from tests.harness import Server, descendants

KINDS = (
    "table-classes",
    "sparse",
    "calibrated-four",
    "precomputed",
    "strings-and-numbers",
    "composed",
    "no-support",
    "learned",
)
ODD_VALUES = (
    None,
    True,
    -1,
    0,
    1,
    3,
    2**31,
    2**63,
    1e308,
    -0.5,
    "",
    "scale",
    "\0",
    [],
    [[]],
    [1],
    ["a"],
    {},
    {"a": 1},
)


@pytest.fixture(scope="module")
def guarded(server, tmp_path_factory):
    limits = {"max_body_bytes": 2**20, "max_classes": 5, "max_cells": 100_000}
    running = Server(tmp_path_factory.mktemp("store"), workers=1, no_worker="true", **limits)
    try:
        running.get("/healthz")
        workers = descendants(running.process.pid)
        yield running
        assert descendants(running.process.pid) == workers
        assert "Traceback" not in running.log
    finally:
        running.stop()


@pytest.fixture(scope="module")
def archive_of(server, model_of):
    return cache(lambda kind: exported(server, model_of(kind)).content)


def send(guarded, archive, **query):
    """The reply. Unless it is a 201, it is a 4xx and the store is as it was."""

    def stored():
        return sorted(guarded.store.glob("artifacts/*")), guarded.get("/models?limit=1").json()["total"]

    before, reply = stored(), guarded.post("/models/import", data=archive, params=query)
    if reply.status_code != 201:
        assert reply.status_code in (400, 413, 422), (reply.text, guarded.log[-3000:])
        assert stored() == before
    return reply


def assert_refused(guarded, archive, code, words=""):
    problem = send(guarded, archive).json()
    assert problem.get("code") == code and words in problem["detail"], problem


def changed_bytes(archive, rng):
    at, data = int(rng.integers(len(archive))), bytearray(archive)
    match rng.integers(5):
        case 0:
            return archive[:at]
        case 1:
            data[at:at] = rng.bytes(3)
        case 2:
            del data[at : at + 5]
        case 3:
            data[at] ^= 1 << rng.integers(8)
        case 4:  # In the zip's directory.
            data[-1 - at % 700] = (data[-1 - at % 700] + int(rng.integers(1, 256))) % 256
    return bytes(data)


@pytest.mark.slow
def test_changed_bytes_are_refused_unless_they_meant_nothing(guarded, archive_of):
    archive, rng, rows = archive_of("sparse"), np.random.default_rng(0), EVERY["sparse"].rows
    imported(guarded, archive, model="whole")
    scores, n_refused = predicted(guarded, "whole", rows)["scores"], 0
    for _ in range(200):
        if send(guarded, changed_bytes(archive, rng), model="changed").ok:  # A date in the zip, say.
            assert predicted(guarded, "changed", rows)["scores"] == scores
        else:
            n_refused += 1
    assert n_refused > 160


def pick(rng, choices):
    return choices[rng.integers(len(choices))]


def changed_array(array, rng):
    choice = rng.integers(8)
    if choice < 4 and array.size:
        odd = (
            (-1, 0, 1, array.max() + 1, 2**31, 2**62)
            if array.dtype.kind == "i"
            else (np.nan, np.inf, 0, -1, 1e308)
        )
        array.flat[rng.integers(array.size)] = pick(rng, odd)
        return array
    others = (
        array[:-1],
        array[:0],
        array[::-1],
        array[None],
        np.concatenate([array, array]),
        array.T,
        array[..., 1:],
    )
    return (
        pick(rng, others)
        if choice < 7
        else array.astype(pick(rng, ("f4", ">f8", "i4", "f8", "i8", "U3", object)))
    )


def change_json(value, rng):
    """Goes down by a random path, and changes what it ends at."""
    key = pick(rng, list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and rng.random() < 0.85:
        change_json(value[key], rng)
    elif rng.random() < 0.2:
        del value[key]
    elif isinstance(value, list) and rng.random() < 0.4:
        value.append(copy.deepcopy(value[key]))
    elif isinstance(value[key], bool):
        value[key] = not value[key]
    else:
        value[key] = pick(rng, ODD_VALUES)


def changed_content(members, others, rng):
    name = pick(rng, [name for name in members if name.endswith(".npy")])
    match rng.integers(10):
        case 0:
            del members[name]
        case 1:  # From another model.
            name = pick(rng, list(others))
            members[name] = others[name]
        case 2:
            field = pick(rng, list(others["model.json"]))
            members["model.json"][field] = others["model.json"][field]
        case 3 | 4 | 5:
            members[name] = changed_array(members[name], rng)
        case _:
            change_json(members["model.json"], rng)
    return packed(members)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_changed_content_with_true_digests_is_refused_or_serves_without_fault(guarded, archive_of, kind):
    rng, n_refused = np.random.default_rng(KINDS.index(kind)), 0
    asked = {"model": "changed", "X": EVERY[kind].rows[:3]}
    for _ in range(80):
        archive = changed_content(unpacked(archive_of(kind)), unpacked(archive_of(pick(rng, KINDS))), rng)
        if not send(guarded, archive, model="changed").ok:
            n_refused += 1
            continue
        for reply in (
            guarded.post("/predict", asked | {"explain": 2}),
            guarded.post("/predict", asked | {"explain_columns": True}),
            guarded.post("/predict", asked | {"coverage": 0.5}),
            guarded.post("/drift", asked),
            guarded.post("/kernel/similarity", asked | {"against": "support_vectors"}),
            guarded.get("/models/changed/support-vectors"),
            *(
                guarded.get(f"/models/changed/export?format={each}")
                for each in ("portable", "onnx", "libsvm")
            ),
        ):
            assert reply.status_code < 500, (reply.url, guarded.log[-3000:])
    assert n_refused > 40


def first(value):
    return lambda array: np.concatenate([[value], array[1:]])


@pytest.mark.parametrize(
    ("kind", "member", "change", "words"),
    [
        ("sparse", "support_indices.npy", first(50), "from 0 to 49, got 50"),
        ("sparse", "support_indices.npy", first(-1), "got -1"),
        ("sparse", "support_indices.npy", np.zeros_like, "rise within each row"),
        ("sparse", "support_indptr.npy", np.flip, "never fall"),
        ("sparse", "coefficients_indices.npy", first(6), "from 0 to 5, got 6"),
        ("sparse", "coefficients_indptr.npy", lambda starts: starts * 2, "must hold positions"),
        ("sparse", "targets.npy", first(4), "from 0 to 3, got 4"),
        ("sparse", "targets.npy", lambda targets: (targets + 1) % 4, "pairs of its own class"),
        ("sparse", "bias.npy", first(np.nan), "finite"),
        ("sparse", "bias.npy", lambda bias: bias.astype(object), "must hold float64"),
        ("sparse", "medians.npy", lambda medians: medians[1:], "must hold 50 values"),
        ("precomputed", "training_rows.npy", lambda rows: rows + 60, "from 0 to 59"),
        ("calibrated-four", "spread.npy", first(0.0), "above 0"),
        ("calibrated-four", "slopes.npy", np.negative, "above 0"),
        ("calibrated-four", "model.json", lambda told: told | {"kernel": {"type": "rbf"}}, "gamma"),
        (
            "calibrated-four",
            "model.json",
            lambda told: told | {"kernel": {"type": "poly", "gamma": -1}},
            "above 0",
        ),
        ("calibrated-four", "model.json", lambda told: told | {"classes": [3, 2, 1, 0]}, "sorted"),
        (
            "calibrated-four",
            "model.json",
            lambda told: told | {"report": {"n_samples": 60}},
            "report.metrics",
        ),
        (
            "strings-and-numbers",
            "model.json",
            lambda told: told | {"support_texts": [["a"]]},
            "support_texts",
        ),
        ("learned", "metric_sources.npy", first(99), "got 99"),
        ("learned", "metric_knots.npy", np.fliplr, "must not fall"),
        ("learned", "metric_powers.npy", first(2.0), "at most 1"),
        ("learned", "metric_weights.npy", first(-1.0), "above 0"),
        ("learned", "metric_ends.npy", np.flip, "metric_weights"),
        ("learned", "model.json", lambda told: told | {"kernel": {"type": "linear"}}, "only the learned"),
        ("calibrated-four", "misses.npy", np.flip, "sorted"),
        ("calibrated-four", "sample.npy", lambda rows: rows[:0], "1 to 1,000 rows"),
        ("sparse", "sample_indices.npy", first(50), "from 0 to 49, got 50"),
        ("strings-and-numbers", "model.json", lambda told: told | {"sample_texts": [["a"]]}, "sample_texts"),
        ("composed", "support.npy", lambda support: support * 1e300, "not finite"),
    ],
)
def test_a_refusal_names_the_fault(guarded, archive_of, kind, member, change, words):
    members = unpacked(archive_of(kind))
    assert_refused(guarded, packed(members | {member: change(members[member])}), "invalid_archive", words)


def test_what_is_no_whole_archive_is_refused(guarded, archive_of):
    members = unpacked(archive_of("sparse"))
    np.save(bias := io.BytesIO(), members["bias.npy"])
    with zipfile.ZipFile(table := io.BytesIO(), "w") as other:
        other.writestr("rows.csv", "1,2")
    for archive, words in (
        (b"", "no zip file"),
        (table.getvalue(), "lacks manifest.json"),
        (packed(members | {"bias.npy": members["bias.npy"] + 1}, digests=False), "does not match"),
        (packed(members | {"bias.npy": bias.getvalue()[:-8]}), "length does not match"),
        (packed(members, method=zipfile.ZIP_BZIP2), "deflate"),
        (packed(members | {f"{at}.npy": b"" for at in range(200)}), "over 100 members"),
    ):
        assert_refused(guarded, archive, "damaged_archive", words)
    assert_refused(guarded, packed(members | {"../notes.txt": b""}), "invalid_archive", "no part")


def test_the_manifest_cannot_bring_a_bad_name_or_a_later_format(guarded, archive_of):
    members = unpacked(archive_of("sparse"))
    for change, code in (
        ({"model": "../up"}, "invalid_model_name"),
        ({"format": 3, "new": 1}, "newer_format"),
    ):
        assert_refused(guarded, packed(members | {"manifest.json": members["manifest.json"] | change}), code)


def test_the_servers_limits_hold(guarded, archive_of):
    members = unpacked(archive_of("sparse"))
    told = members["model.json"]
    for change, code in (
        ({"bias.npy": np.zeros(2**20)}, "body_too_large"),
        ({"model.json": told | {"classes": list(range(6))}}, "too_many_classes"),
        ({"model.json": told | {"table": told["table"] | {"width": 10**12}}}, "too_many_cells"),
    ):
        assert_refused(guarded, packed(members | change), code)
