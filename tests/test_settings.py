import re
from dataclasses import fields
from pathlib import Path

import pytest

from kernelsvm.errors import Invalid
from kernelsvm.settings import Settings, as_text, variable

MANUAL = Path(__file__).parents[1] / "docs" / "settings.md"


def test_the_manual_lists_exactly_the_settings_with_their_defaults():
    listed = dict(re.findall(r"^\| `(KERNELSVM_\w+)` \| ([^|]*) \|", MANUAL.read_text(), re.MULTILINE))
    assert set(listed) == {variable(field.name) for field in fields(Settings)}
    for field in fields(Settings):
        assert field.default in (None, ()) or listed[variable(field.name)] == f"`{as_text(field.default)}`"


def test_a_flag_wins_over_a_variable_and_an_empty_variable_is_unset():
    environ = {"KERNELSVM_PORT": "tcp://x", "KERNELSVM_WORKERS": " 3 ", "KERNELSVM_HOST": ""}
    settings = Settings.from_env(environ, port=0, workers=None)
    assert (settings.port, settings.workers, settings.host) == (0, 3, "127.0.0.1")


def test_the_port_that_kubernetes_sets_for_a_service_is_not_ours():
    assert Settings.from_env({"KERNELSVM_PORT": "tcp://10.0.0.11:80"}).port == Settings.port


def test_a_child_process_gets_the_same_settings():
    settings = Settings(store=Path("some where"), api_keys=("a", "b"), no_worker=True, lease_seconds=0.5)
    assert Settings.from_env(settings.to_env()) == settings


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("PORT", "http"),
        ("PORT", "70000"),
        ("WORKERS", "0"),
        ("MAX_BODY_BYTES", "1GB"),
        ("LOG_LEVEL", "loud"),
        ("NO_WORKER", "maybe"),
        ("LEASE_SECONDS", "nan"),
        ("STORE", "gs://bucket"),
        ("ALLOWED_ORIGINS", "example.com"),
        ("ALLOWED_ORIGINS", "https://example.com/page"),
    ],
)
def test_a_bad_value_is_refused_by_name(name, text):
    with pytest.raises(Invalid, match=f"KERNELSVM_{name}.*{text}"):
        Settings.from_env({f"KERNELSVM_{name}": text})


def test_secrets_stay_out_of_the_settings_text():
    settings = Settings(
        api_keys=("secret1",), read_keys=("secret2",), database_url="postgresql://u:secret3@h/d"
    )
    assert "secret" not in repr(settings)


@pytest.mark.parametrize(
    "keys",
    [
        {"api_keys": ("ok", "secret one")},
        {"read_keys": ("secreté",)},
        {"api_keys": ("",)},
        {"api_keys": ("secret",), "read_keys": ("secret",)},
    ],
)
def test_a_key_that_cannot_work_is_refused_without_being_shown(keys):
    with pytest.raises(Invalid, match="_KEYS") as refusal:
        Settings(**keys)
    assert "secret" not in refusal.value.message


def test_origins_are_kept_as_a_browser_writes_them():
    given = {"KERNELSVM_ALLOWED_ORIGINS": "HTTPS://App.Example.com:443/, http://[::1]:443"}
    assert Settings.from_env(given).allowed_origins == ("https://app.example.com", "http://[::1]:443")
