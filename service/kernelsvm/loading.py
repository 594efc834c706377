"""`kernelsvm.load`: a model's file as a fitted estimator, which reads rows as the service does."""

import os
import warnings
from dataclasses import fields
from pathlib import Path
from typing import Any, Self

import joblib
import numpy as np

from kernelsvm.client.bodies import UploadedFile, encoded
from kernelsvm.client.files import file_bytes, is_pickle
from kernelsvm.client.values import to_json
from kernelsvm.errors import Invalid, KernelSVMWarning
from kernelsvm.exports.files import Subject
from kernelsvm.exports.importing import read_model
from kernelsvm.exports.portable.writing import write_portable
from kernelsvm.learning import Prediction
from kernelsvm.learning.estimators import KernelOneClassSVM, KernelSVC, KernelSVR, _KernelMachine
from kernelsvm.learning.tasks.labels import label_array
from kernelsvm.options.training import DEFAULT_MODEL
from kernelsvm.serving.loaded_model import LoadedModel
from kernelsvm.serving.model_file import Contents
from kernelsvm.serving.unseen_features import with_unseen_features
from kernelsvm.settings import Settings
from kernelsvm.storage.artifacts import state_in
from kernelsvm.tables import JsonRows, Limits, Source
from kernelsvm.tables.files import FileOptions, FileRows
from kernelsvm.tables.json.parsing import parse

# A server's limits guard it against its callers. Here the caller spends its own memory.
_UNLIMITED = Settings(max_body_bytes=2**50, max_cells=2**50, max_classes=2**20)


def load(file: str | os.PathLike[str] | bytes) -> Any:
    """A stored `.joblib`, a portable archive or a LIBSVM model, as an estimator for the model's columns.

    A `.joblib` is a pickle, and opening one can run code: open only those that you trust.
    """
    if not is_pickle(file):
        return _estimator(read_model(file_bytes(file), _UNLIMITED))
    content = joblib.load(file)
    if isinstance(content, _KernelMachine):
        return content
    if not (isinstance(content, dict) and "format" in content and "model" in content.get("state", ())):
        raise Invalid(f"{Path(os.fsdecode(file)).name} holds no kernelsvm model.", code="not_a_model")
    model, encoding, dropped_rows = Contents.from_state(state_in(content, os.fsdecode(file)))
    return _estimator(Subject.of(DEFAULT_MODEL, 0, model, encoding, dropped_rows))


load.__module__ = "kernelsvm"  # Pickles name it so, and must outlast any move of this file.


class _Loaded(_KernelMachine):
    """It has a `_subject` until it is fitted again."""

    _subject: Subject | None = None

    def _fit(self, *arguments: Any) -> Self:
        self._subject = None
        return super()._fit(*arguments)

    def _predict(self, X: Any) -> Prediction:
        if (subject := self._subject) is None:
            return super()._predict(X)
        loaded = LoadedModel(subject.name, subject.version, subject.model, subject.encoding)
        table = loaded.read(_source(X))
        rows, notices = loaded.encode(table)
        model, (rows,), unseen = with_unseen_features(loaded, (table, rows))
        for notice in (*notices, *unseen):
            warnings.warn(f"{notice.code}: {notice.message}", KernelSVMWarning, stacklevel=3)
        return model.predict(rows)

    @property
    def card_(self) -> dict[str, Any]:
        return super().card_ | ({"columns": self._subject.card["columns"]} if self._subject else {})

    def portable_archive(self) -> bytes | None:
        """What the client sends to import it."""
        return write_portable(self._subject).content if self._subject else None

    def __reduce_ex__(self, protocol: Any) -> Any:
        archive = self.portable_archive()
        return super().__reduce_ex__(protocol) if archive is None else (load, (archive,))


class LoadedSVC(_Loaded, KernelSVC):
    pass


class LoadedSVR(_Loaded, KernelSVR):
    pass


class LoadedOneClassSVM(_Loaded, KernelOneClassSVM):
    pass


def _estimator(subject: Subject) -> Any:
    model = subject.model
    kind = {"classification": LoadedSVC, "regression": LoadedSVR, "novelty": LoadedOneClassSVM}[model.task]
    known: dict[str, Any] = vars(model.options) | {
        "kernel": model.space.kernel.to_json(),
        "probability": bool(model.calibration),
    }
    known["scale"] = model.space.scale if model.is_foreign else known["scale"]
    estimator: Any = kind(**{each.name: known[each.name] for each in fields(kind) if each.name in known})
    estimator._subject, estimator._model, estimator.support_ = subject, model, model.expansion.training_rows
    columns = subject.encoding.columns
    estimator.n_features_in_ = len(columns)
    if columns[0].name is not None:
        estimator.feature_names_in_ = np.array([each.name for each in columns], object)
    if model.classes:
        estimator.classes_ = label_array(model.classes)
    if model.task == "novelty":
        estimator.offset_ = -float(model.expansion.bias[0])
    return estimator


def _source(X: Any) -> Source:
    """By way of what the client would send, so that both take the same rows and read them alike."""
    sent, limits = encoded(X), Limits.of(_UNLIMITED)
    if not isinstance(sent, UploadedFile):
        return JsonRows(parse(to_json(sent), "X", limits), limits=limits)
    return FileRows(sent.data, "X", None, sent.name, FileOptions(**sent.options), limits)
