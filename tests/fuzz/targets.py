"""What is fuzzed. A target takes any bytes, and may raise a `KernelSVMError` and nothing else."""

import json
import zlib
from collections.abc import Callable
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

import numpy as np
import orjson

from kernelsvm.errors import KernelSVMError
from kernelsvm.kernels import FeatureSpace, Rows, parse_kernel
from kernelsvm.kernels.analysis.invariance import invariance_of
from kernelsvm.kernels.analysis.mercer import examine_samples
from kernelsvm.learning import FitOptions
from kernelsvm.learning.tasks.targets import read_targets
from kernelsvm.serving.limits import Budget
from kernelsvm.settings import Settings
from kernelsvm.tables import Dataset, JsonRows, Limits, WithDecimal, echo
from kernelsvm.tables.decoding import decode
from kernelsvm.tables.files import FileOptions, FileRows
from kernelsvm.tables.json.parsing import X_AND_Y, parse
from kernelsvm.tables.json.scanner import scan_matrix
from kernelsvm.usecases.train import read_dataset
from tests.fuzz import mutation, samples
from tests.tables.files.support import unzipped, zipped

# Small, so that whatever they let through fits the fuzzer's caps many times over.
SETTINGS = Settings(max_body_bytes=2_000_000, max_cells=500_000, max_request_work=100_000_000)
_NUMBERS = [[0, 0, 0, 0, 0], [1, 0.5, 2, 0, 3], [2, 4, 0, 1, 1e3], [0.1, 0, 0, 7, 1]]
_TABLES = (
    JsonRows(_NUMBERS, "X", list("abcde")),
    JsonRows([[-1, 2, "red", "acgtac"], [0, 1, "blue", "ggtaca"]] * 2, "X", ["a", "b", "colour", "dna"]),
    FileRows(b"0 1:1 40:2\n0 2:0.5\n0\n0 1:3 3:1e3 5:1\n"),
)
_ROLES = (
    {"target": -1},
    {"labelled": False, "column_types": {0: "number"}},
    {"target": "label", "missing": "drop"},
    {"labelled": False, "column_types": {0: "category"}},
    {"target": -1, "sample_weight": 0},
    {"labelled": False},
    {"labelled": False, "column_types": {0: "date"}},
    {"target": 0, "date_order": "dmy"},
    {"labelled": False, "column_types": {0: "text"}},
    {},
)
_PARTS = [*samples.WORKBOOK_PARTS, *["xl/worksheets/sheet1.xml"] * 5]


class Target(NamedTuple):
    run: Callable[[bytes], None]
    samples: list[bytes]
    mutations: tuple[Callable, ...]


def _sendable(*values):
    """Fails for what no reply could hold, such as half of a surrogate pair."""
    orjson.dumps(values, default=tuple)


@contextmanager
def _may_refuse():
    try:
        yield
    except KernelSVMError as error:
        _sendable(error.message, error.errors)


def accepts(target, data):
    with _may_refuse():
        target.run(data)
        return True
    return False


def _first_accepted(run, choices, start):
    """An input is lost on a table or a role that it does not suit, so a refusal moves on to the next."""
    *others, last = (choices[(start + step) % len(choices)] for step in range(3))
    for choice in others:
        with _may_refuse():
            return run(choice)
    return run(last)


def _use_kernel(spec, choice):
    kernel = parse_kernel(spec)
    assert parse_kernel(orjson.loads(orjson.dumps(kernel.to_json()))) == kernel
    with Budget(SETTINGS):
        if choice % 32 == 0:
            invariance_of(examine_samples(kernel, 0).space, 0)
        _first_accepted(partial(_evaluate, kernel, choice), _TABLES, choice)


def _evaluate(kernel, choice, table):
    options = FitOptions(kernel=kernel)
    data = read_dataset(table, options, y=[0, 1, 0, 1])
    labels = read_targets(data.y, 4, options, None)[0].supervision
    build = FeatureSpace.fit if choice % 2 else FeatureSpace.unfitted
    space = build(kernel, data.encoding.layout, data.rows, labels=labels)
    _sendable(space.warnings)
    space = FeatureSpace.from_state(space.to_state())  # As a stored model does.
    assert np.isfinite(space.basis(data.rows).similarity(data.rows, normalize=choice % 5 == 0)).all()


def formula(data):
    text, choice = data.decode(errors="replace"), zlib.crc32(data)
    if "y" in text:
        _use_kernel({"type": "formula", "formula": text, "params": {"s": 2} if "/ s" in text else {}}, choice)
    else:
        _use_kernel({"type": "feature_map", "features": [text, "x[0]"]}, choice)


def kernel(data):
    try:
        spec = parse(data, "kernel")
    except orjson.JSONDecodeError:
        raise KernelSVMError("The route refuses this as no JSON.") from None
    _use_kernel(spec, zlib.crc32(data))


def scanner(data):
    """From every bracket it gives up, or finds the very bits and the end that the json module does."""
    n_found = 0
    for start in [at for at, byte in enumerate(data) if byte == ord("[")][:20]:
        if found := scan_matrix(data, start):
            lists, end = json.JSONDecoder().raw_decode(data.decode("latin-1"), start)
            expected = np.array([[float(number) for number in row] for row in lists])
            assert (found[0].shape, found[0].tobytes(), found[1]) == (expected.shape, expected.tobytes(), end)
            n_found += 1
    if data.startswith(b"{"):
        padded = data + b" " * 1024  # A short body is not scanned.
        assert _loaded(padded, X_AND_Y) == _loaded(padded, None)
    if not n_found:
        raise KernelSVMError("The scanner gave up.")


def _loaded(data, arrays):
    """As text, since NaN equals nothing."""
    with suppress(orjson.JSONDecodeError, KernelSVMError):
        body = parse(data, "The body", arrays=arrays)
        return repr({name: getattr(value, "lists", value) for name, value in body.items()})


def _read(data, options=({},)):
    """As training, then testing and predicting read it. The content picks among the options."""
    choice = zlib.crc32(data)
    file_options = FileOptions(**options[choice // 16 % len(options)])
    kind = (None, "text/plain")[choice % 2]
    source = FileRows(data, "X", kind, None, file_options, Limits.of(SETTINGS))
    source = WithDecimal(source, ",") if choice % 13 == 0 else source
    with Budget(SETTINGS):
        _first_accepted(partial(_use_file, source), _ROLES, choice // 1024)


def _use_file(source, roles):
    dataset = Dataset.read(source, **roles)
    rows, encoding = dataset.rows, Dataset.from_state(dataset.to_state()).encoding
    assert not np.isinf(rows.numbers.data if rows.is_sparse else rows.numbers).any()
    assert dataset.y is None or len(dataset.y) == len(rows)
    _sendable(dataset.warnings, None if dataset.y is None else dataset.y.tolist())
    with _may_refuse():
        table = encoding.read(source)
        _sendable(encoding.encode(table)[1], echo(table, [0]))
        _sendable(Dataset.held_out(encoding, encoding.read(source, every_row=False), labelled=False).warnings)
    if not rows.is_sparse:
        _sendable(decode(encoding, Rows(np.nan_to_num(rows.numbers[:2]), rows.take(slice(2)).texts)))


def _read_workbook_part(data):
    """The first byte says which part the rest is. Zipping afterwards keeps the checksums right."""
    _read(samples.zipped({_PARTS[sum(data[:1]) % len(_PARTS)]: data[1:]}))


def _parts_of(ending, mutations, *names):
    """As `_read_workbook_part`, for a workbook of another format."""
    parts = unzipped(samples.OTHER_WORKBOOKS[ending])

    def run(data):
        _read(zipped(parts | {names[sum(data[:1]) % len(names)]: data[1:]}))

    return Target(run, [bytes([at]) + parts[name] for at, name in enumerate(names)], mutations)


def _file(files, mutations, *options):
    return Target(partial(_read, options=({}, {}, *options)), files, mutations)


_TEXT = (mutation.of_tokens, mutation.of_tokens, mutation.of_tokens, mutation.of_bytes)
_BINARY = (mutation.of_bytes,)
TARGETS = {
    "formula": Target(formula, samples.FORMULAS, (mutation.of_formula,) * 6 + _TEXT),
    "kernel": Target(kernel, samples.kernels(), (mutation.of_json,) * 12 + _TEXT),
    "scanner": Target(scanner, samples.BODIES, _TEXT),
    "delimited": _file(
        samples.DELIMITED,
        _TEXT,
        *({}, {}, {"format": "csv"}, {"header": False}, {"header": True}, {"header": 2}),
        *({"separator": each} for each in ("none", "space", ",", "é", "1")),
        *({"encoding": each} for each in ("cp1252", "utf-16", "shift_jis", "cp037")),
    ),
    "jsonl": _file(samples.JSON, (*_TEXT, mutation.of_json), {"format": "json"}, {"format": "jsonl"}),
    "svmlight": _file(samples.SVMLIGHT, _TEXT, {"format": "svmlight"}, {"first_index": 1}),
    "arff": _file(samples.ARFF, _TEXT, {"format": "arff"}),
    "xlsx": _file(samples.WORKBOOKS, _BINARY, {"sheet": 1}, {"header": 2}),
    "xlsx-parts": Target(
        _read_workbook_part,
        [bytes([at]) + samples.WORKBOOK_PARTS[name] for at, name in enumerate(_PARTS)],
        _TEXT,
    ),
    "xls": _file([samples.OTHER_WORKBOOKS["xls"]], _BINARY, {"sheet": 1}),
    "xlsb-parts": _parts_of(
        "xlsb", _BINARY, "xl/workbook.bin", "xl/styles.bin", *["xl/worksheets/sheet2.bin"] * 3
    ),
    "ods-parts": _parts_of("ods", _TEXT, "content.xml"),
    "zip": _file(samples.ZIP, _BINARY),
    "parquet": _file(samples.PARQUET, _BINARY, {"format": "parquet"}),
    "npy": _file(samples.NPY, (*_BINARY, mutation.of_tokens), {"format": "npy"}),
    "gzip": _file(samples.GZIP, _BINARY),
}
