"""Tells a retry of a training request or an import from another request that brings the same key."""

import hashlib
import json
import re
from typing import Any

import numpy as np

from kernelsvm.errors import Invalid, shown
from kernelsvm.storage.registry.job_log import Job

KEY_HEADER = "Idempotency-Key"
KEY_PATTERN = "[ -~]{1,255}"


def check_key(key: str) -> None:
    if not re.fullmatch(KEY_PATTERN, key):
        message = (
            f"{KEY_HEADER} must be 1 to 255 printable ASCII characters, such as a UUID, got {shown(key)}."
        )
        raise Invalid(message, code="invalid_idempotency_key", field=KEY_HEADER)


def fingerprint(state: Any) -> str:
    """A digest of the request as it was understood. Its bytes will not do: a multipart retry's differ."""
    return hashlib.sha256(json.dumps(state, default=_summary).encode()).hexdigest()


def check_same_request(job: Job, fingerprint: str | None) -> None:
    if job.fingerprint != fingerprint:
        raise key_reused(f"other rows or options, which became job {job.id}")


def key_reused(first_sent_with: str) -> Invalid:
    message = f"This {KEY_HEADER} was first sent with {first_sent_with}. Give each new request a new key."
    return Invalid(message, code="idempotency_key_reused", field=KEY_HEADER)


def _summary(value: np.ndarray | np.generic | bytes) -> Any:
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, np.generic) or value.dtype.hasobject:
        return value.tolist()
    return [value.dtype.str, value.shape, hashlib.sha256(np.ravel(value).view(np.uint8).data).hexdigest()]
