"""A file for `joblib.load`: a pickle of the call `kernelsvm.load(archive)`, with the portable archive in it.

It names no class, so any later release opens it. It is put together by hand, since pickling a function
imports it, and this one would bring scikit-learn into the server.
"""

import pickle

from kernelsvm.exports.files import Exported, Subject
from kernelsvm.exports.portable.writing import write_portable


def write_joblib(subject: Subject) -> Exported:
    archive = write_portable(subject).content
    function = pickle.PROTO + b"\x04" + pickle.GLOBAL + b"kernelsvm\nload\n"
    argument = pickle.BINBYTES8 + len(archive).to_bytes(8, "little") + archive
    call = pickle.TUPLE1 + pickle.REDUCE + pickle.STOP
    return Exported(function + argument + call, "application/octet-stream", "joblib")
