"""Tells which kind of model file was sent, and hands it to its reader. A pickle is never opened."""

import re

from kernelsvm.errors import UnsupportedFormat
from kernelsvm.exports.files import Subject
from kernelsvm.exports.libsvm import MODEL
from kernelsvm.exports.libsvm.reading import read_libsvm
from kernelsvm.exports.portable import MANIFEST
from kernelsvm.exports.portable.archive import unzipped
from kernelsvm.exports.portable.reading import read_portable
from kernelsvm.settings import Settings
from kernelsvm.tables import Limits

_LIBSVM = re.compile(rb"(\xef\xbb\xbf)?\s*(svm|solver)_type\s")
_PICKLE = re.compile(rb"\x80[\x02-\x05]")


def read_model(data: bytes, settings: Settings) -> Subject:
    if _LIBSVM.match(data):
        return read_libsvm({MODEL: data}, settings)
    if _PICKLE.match(data):
        raise UnsupportedFormat(
            "This is a pickle, which could run code, so it is not opened here. Give it to `kernelsvm models "
            "import`, or its estimator to the client's import_model: they convert it on your side."
        )
    members = unzipped(data, Limits.of(settings))
    return (read_libsvm if MODEL in members and MANIFEST not in members else read_portable)(members, settings)
