"""Every setting of the service. `max_body_bytes` is read from `KERNELSVM_MAX_BODY_BYTES`, and so on."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from kernelsvm.errors import Invalid, shown

PREFIX = "KERNELSVM_"
LOG_LEVELS = ("debug", "info", "warning", "error")


def variable(name: str) -> str:
    """The environment variable that holds a setting."""
    return PREFIX + name.upper()


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    store: Path = Path("models")
    workers: int | None = None  # None: one for each CPU that the process may use.
    web_threads: int = 8
    concurrent_fits: int = 2
    fit_timeout_seconds: int = 3600
    model_cache_bytes: int = 2**30
    max_body_bytes: int = 2**30
    max_reply_cells: int = 25_000_000
    log_level: str = "info"

    def __post_init__(self) -> None:
        # Child processes must find the same store wherever they start.
        object.__setattr__(self, "store", Path(self.store).expanduser().absolute())
        for name in _WHOLE_NUMBERS:
            value = getattr(self, name)
            if name != "port" and value is not None and value < 1:
                raise _refusal(name, "at least 1", value)
        if not 0 <= self.port <= 65535:
            raise _refusal("port", "from 0 to 65535", self.port)
        if self.log_level not in LOG_LEVELS:
            raise _refusal("log_level", f"one of {', '.join(LOG_LEVELS)}", self.log_level)

    @classmethod
    def from_env(cls, environ: Mapping[str, str] = os.environ, **overrides: Any) -> "Settings":
        """Overrides win over variables. An override of None, or an empty variable, counts as not given."""
        given = {name: value for name, value in overrides.items() if value is not None}
        for field in fields(cls):
            text = environ.get(variable(field.name), "").strip()
            if text and field.name not in given:
                given[field.name] = _parse(field.name, text)
        return cls(**given)

    def to_env(self) -> dict[str, str]:
        """The variables that give a child process these same settings."""
        return {variable(name): "" if value is None else str(value) for name, value in vars(self).items()}


_WHOLE_NUMBERS = tuple(field.name for field in fields(Settings) if field.type in (int, int | None))


def _parse(name: str, text: str) -> int | str:
    if name not in _WHOLE_NUMBERS:
        return text.lower() if name == "log_level" else text
    try:
        return int(text)
    except ValueError:
        raise _refusal(name, "a whole number", text) from None


def _refusal(name: str, rule: str, value: Any) -> Invalid:
    return Invalid(f"{name} ({variable(name)}) must be {rule}, got {shown(value)}.", code="invalid_setting")
