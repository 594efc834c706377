import pkgutil

import pytest

from kernelsvm.collection import segments
from kernelsvm.jobs import supervision
from kernelsvm.serving.collections import merging
from kernelsvm.settings import Settings
from tests.collection.local import Local


@pytest.fixture(autouse=True)
def jobs_run_here(monkeypatch):
    def run(target, arguments, _watchdog, parent):
        return pkgutil.resolve_name(target)(*arguments, parent)

    monkeypatch.setattr(supervision, "run_in_child", run)


@pytest.fixture
def small_segments(monkeypatch):
    for module in (segments, merging):
        monkeypatch.setattr(module, "MOST_ITEMS", 17)


@pytest.fixture
def local(tmp_path):
    return Local(Settings(store=tmp_path / "store"))
