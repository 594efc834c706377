"""A model as a portable archive. Nothing is said twice in it, so no two parts can disagree."""

import hashlib
import io
from dataclasses import asdict
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix
from kernelsvm.client.files import zipped
from kernelsvm.exports.files import ZIP, Exported, Subject, json_file
from kernelsvm.exports.portable import DESCRIPTION, FORMAT, MANIFEST, MISSES

_DTYPES = {"f": "<f8", "i": "<i8", "b": "|b1"}


def write_portable(subject: Subject) -> Exported:
    members = {DESCRIPTION: json_file(_description(subject))}
    members |= {f"{name}.npy": _npy(array) for name, array in _arrays(subject).items() if array is not None}
    manifest = {
        "format": FORMAT,
        "model": subject.name,
        "version": subject.version,
        "sha256": {name: hashlib.sha256(content).hexdigest() for name, content in members.items()},
    }
    return Exported(zipped({MANIFEST: json_file(manifest), **members}), ZIP, "portable.zip")


def _description(subject: Subject) -> dict[str, Any]:
    model, table, space = subject.model, subject.encoding.to_state(), subject.model.space.to_state()
    target = subject.encoding.target
    return {
        "task": model.task,
        "C": model.options.to_state()["C"],
        "loss": model.options.loss_name,
        "nu": model.options.nu,
        "epsilon": model.epsilon,
        "classes": model.classes,
        "positive": model.positive,
        "ties_go_to": model.ties_go_to,
        "kernel": space["kernel"],
        "other_kernels": space.get("others"),
        "importances": model.importances,
        "kernel_warnings": [notice._asdict() for notice in model.space.warnings],
        "scaling": space["scaling"]
        and {"method": space["method"], "everywhere": space["scaling"]["everywhere"]},
        "mostly_zero": space["mostly_zero"],
        "table": {
            "columns": [{"type": each.type, **asdict(each)} for each in subject.encoding.columns],
            "width": table["source_width"],
            "target": target and {"name": target.name, "position": target.position},
            "sparse": table["sparse"],
            "reading": table["reading"],
        },
        "support_texts": [text.tolist() for text in model.support.texts],
        "sample_texts": model.sample and [text.tolist() for text in model.sample.rows.texts],
        "report": {
            name: subject.card[name] for name in ("n_samples", "metrics", "solver", "tuning", "warnings")
        },
    }


def _arrays(subject: Subject) -> dict[str, Array | None]:
    model, expansion, scaling = subject.model, subject.model.expansion, subject.model.space.scope().scaling
    return {
        **_matrix("support", model.support.numbers),
        **_matrix("coefficients", expansion.coefficients),
        "bias": expansion.bias,
        "training_rows": expansion.training_rows,
        "at_bound": expansion.at_bound,
        "targets": model.support_targets.astype(np.int64 if model.classes else np.float64),
        "medians": model.medians,
        "dropped_rows": subject.dropped_rows,
        "fences": model.fences,
        **{f"metric_{name}": each for name, each in model.space.to_state().get("metric", {}).items()},
        **({"centre": scaling.centre, "spread": scaling.spread, "bounds": scaling.bounds} if scaling else {}),
        **(model.calibration._asdict() if model.calibration else {}),
        **(_matrix("sample", model.sample.rows.numbers) if model.sample else {}),
        "means": model.sample.means if model.sample else None,
        **(dict(zip(MISSES, model.misses, strict=True)) if model.misses else {}),
    }


def _matrix(name: str, matrix: Matrix) -> dict[str, Array]:
    if not sparse.issparse(matrix):
        return {name: matrix}
    matrix = matrix.copy()
    matrix.sum_duplicates()  # It sorts each row too.
    return {f"{name}_{part}": getattr(matrix, part) for part in ("data", "indices", "indptr")}


def _npy(array: Array) -> bytes:
    file = io.BytesIO()
    np.save(file, np.ascontiguousarray(array, _DTYPES[array.dtype.kind]), allow_pickle=False)
    return file.getvalue()
