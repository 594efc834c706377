"""Every setting of the service. `max_body_bytes` is read from `KERNELSVM_MAX_BODY_BYTES`, and so on."""

import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from kernelsvm.errors import Invalid, shown

PREFIX = "KERNELSVM_"
_CHOICES = {"log_level": ("debug", "info", "warning", "error"), "log_format": ("auto", "json", "text")}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_LINK_NAME = re.compile(r"_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP|SCTP)")
_LINK_ADDRESS = re.compile(r"(tcp|udp|sctp)://")


def variable(name: str) -> str:
    """The environment variable that holds a setting."""
    return PREFIX + name.upper()


def is_service_link(name: str, text: str) -> bool:
    """Whether Kubernetes or Docker set this variable, for a service whose name starts with kernelsvm."""
    return bool(_LINK_NAME.search(name)) or (name.endswith("_PORT") and bool(_LINK_ADDRESS.match(text)))


@dataclass(frozen=True)
class Settings:
    """None stands for a default that depends on the machine or on another setting, or for 'off'."""

    # Processes
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int | None = None
    web_threads: int = 8
    no_worker: bool = False
    concurrent_fits: int = 2
    stop_timeout_seconds: int = 35
    keep_alive_seconds: int = 75
    memory_bytes: int | None = None
    model_cache_bytes: int | None = None

    # Protocols
    mlflow_model: str | None = None

    # Storage
    store: Path | str = Path("models")  # Text only for `s3://`.
    database_url: str | None = field(default=None, repr=False)
    download_folder: Path | None = None
    download_cache_bytes: int = 2**32
    lease_seconds: float = 3.0
    worker_timeout_seconds: float = 30.0

    # Retention
    keep_versions: int | None = None
    keep_jobs_seconds: int = 30 * 86400

    # Access
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    read_keys: tuple[str, ...] = field(default=(), repr=False)
    allow_no_keys: bool = False
    allowed_origins: tuple[str, ...] = ()

    # Limits
    max_body_bytes: int = 2**30
    max_cells: int = 250_000_000
    max_classes: int = 1000
    max_collection_items: int = 10_000_000
    max_nesting: int = 100
    max_reply_cells: int = 25_000_000
    max_request_work: int = 10**12
    client_timeout_seconds: float = 30.0
    max_queued_jobs: int = 1000
    fit_timeout_seconds: int = 3600
    max_fit_seconds: int = 86400
    max_fit_memory_bytes: int | None = None

    # Logs
    log_level: str = "info"
    log_format: str = "auto"
    access_log: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "store", self._located_store())
        if self.download_folder is not None:
            object.__setattr__(self, "download_folder", _absolute(self.download_folder))
        for name in (*_WHOLE_NUMBERS, *_FRACTIONS):
            value = getattr(self, name)
            if name != "port" and value is not None and not 0 < value < math.inf:
                raise _refusal(name, "at least 1" if name in _WHOLE_NUMBERS else "above 0", value)
        if not 0 <= self.port <= 65535:
            raise _refusal("port", "from 0 to 65535", self.port)
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in choices:
                raise _refusal(name, f"one of {', '.join(choices)}", getattr(self, name))
        self._check_keys()
        object.__setattr__(self, "allowed_origins", tuple(map(_origin, self.allowed_origins)))

    @property
    def has_keys(self) -> bool:
        return bool(self.api_keys or self.read_keys)

    def _check_keys(self) -> None:
        """These messages show no value."""
        for name in ("api_keys", "read_keys"):
            for at, key in enumerate(getattr(self, name), start=1):
                if not re.fullmatch(r"[!-~]+", key):
                    message = (
                        f"Key {at} of {variable(name)} must be ASCII with no space. Commas separate keys."
                    )
                    raise Invalid(message, code="invalid_setting")
        if set(self.api_keys) & set(self.read_keys):
            message = f"A key is in both {variable('api_keys')} and {variable('read_keys')}. Keep it in one."
            raise Invalid(message, code="invalid_setting")

    def _located_store(self) -> Path | str:
        text = str(self.store)
        if not re.match(r"\w+://", text):
            return _absolute(self.store)
        if not re.match(r"s3://[^/]", text):
            raise _refusal("store", "a folder or s3://BUCKET/PREFIX", text)
        if self.database_url is None:
            message = f"A store in S3 needs PostgreSQL for its registry. Set {variable('database_url')}."
            raise Invalid(message, code="invalid_setting")
        return text.rstrip("/")

    @classmethod
    def from_env(cls, environ: Mapping[str, str] = os.environ, **overrides: Any) -> "Settings":
        """Overrides win over variables. An override of None, or an empty variable, counts as not given."""
        given = {name: value for name, value in overrides.items() if value is not None}
        for name in _TYPES:
            text = environ.get(variable(name), "").strip()
            if text and name not in given and not is_service_link(variable(name), text):
                given[name] = _parse(name, text)
        return cls(**given)

    def to_env(self) -> dict[str, str]:
        """The variables that give a child process these same settings."""
        return {variable(name): as_text(value) for name, value in vars(self).items()}


_TYPES = {each.name: each.type for each in fields(Settings)}
_WHOLE_NUMBERS = tuple(name for name, kind in _TYPES.items() if kind in (int, int | None))
_FRACTIONS = tuple(name for name, kind in _TYPES.items() if kind is float)


def as_text(value: Any) -> str:
    """A setting's value as its variable holds it."""
    if isinstance(value, tuple):
        return ",".join(value)
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _parse(name: str, text: str) -> Any:
    if _TYPES[name] == tuple[str, ...]:
        return tuple(item.strip() for item in text.split(",") if item.strip())
    try:
        if _TYPES[name] is bool:
            return _TRUTHS[text.lower()]
        if name in _WHOLE_NUMBERS:
            return int(text)
        if name in _FRACTIONS:
            return float(text)
    except KeyError:
        raise _refusal(name, "true or false", text) from None
    except ValueError:
        raise _refusal(name, "a number" if name in _FRACTIONS else "a whole number", text) from None
    return text.lower() if name in _CHOICES else text


def _origin(text: str) -> str:
    """As a browser writes it: in lower case, and without its scheme's own port."""
    found = re.fullmatch(r"(https?)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d+)?/?", text.lower())
    if not found:
        raise _refusal("allowed_origins", "origins such as https://app.example.com, with no path or *", text)
    scheme, host, port = found.groups("")
    return f"{scheme}://{host}{'' if (scheme, port) in (('http', ':80'), ('https', ':443')) else port}"


def _absolute(folder: Path | str) -> Path:
    """Child processes must find the same folder wherever they start."""
    return Path(folder).expanduser().absolute()


def _refusal(name: str, rule: str, value: Any) -> Invalid:
    return Invalid(f"{name} ({variable(name)}) must be {rule}, got {shown(value)}.", code="invalid_setting")
