"""What a program could rely on in a release is still there, or the changelog says what to do instead."""

import re
from copy import deepcopy
from pathlib import Path

import pytest

from tests.api.conftest import SPEC
from tests.compatibility.interface import facts, of_document
from tests.manual import ROOT

# The start of the facts that a deliberate break has lost -> words of its upgrade step in CHANGELOG.md.
BREAKS = {
    "TrainRequest.kernel default": '`"kernel": "rbf"`',
    "TrainRequest.C default": "`C=1.0`",
    "python KernelSVC.__init__(C=": "`C=1.0`",
    "python KernelSVR.__init__(C=": "`C=1.0`",
    "Neighbor.index required": "a neighbour's `index`",
    "setting KERNELSVM_MODEL_CACHE_BYTES =": "`KERNELSVM_MODEL_CACHE_BYTES=1073741824`",
}
RECORDED = sorted((Path(__file__).parent / "recorded").glob("*.txt"))


def lost(then, now):
    """A request's field may become optional."""
    return sorted(fact for fact in then - now if not re.fullmatch(r"\w+Request\.\w+ required", fact))


def newly_required(then, now):
    """A request that was whole then would now lack these."""
    names = {fact.partition(".")[0] for fact in then if fact.partition(".")[0].endswith("Request")}
    routes = {" ".join(fact.split()[:2]) for fact in then if fact.split()[1].startswith("/")}
    return sorted(
        fact
        for fact in now - then
        if fact.endswith(" required")
        and (fact.partition(".")[0] in names or " ".join(fact.split()[:2]) in routes)
    )


@pytest.mark.parametrize("recording", RECORDED, ids=lambda path: path.stem)
def test_the_interface_of_a_release_still_stands(recording):
    then, now = set(recording.read_text().splitlines()), facts()
    assert len(then) > 1000
    changes = [*lost(then, now), *newly_required(then, now)]
    assert [fact for fact in changes if not fact.startswith(tuple(BREAKS))] == []
    changelog = (ROOT / "CHANGELOG.md").read_text()
    assert [step for step in BREAKS.values() if step not in changelog] == []


@pytest.mark.parametrize(
    ("change", "is_break"),
    [
        (lambda spec, train: spec["paths"].pop("/evaluate"), True),
        (lambda spec, train: train["properties"].pop("cv"), True),
        (lambda spec, train: train["properties"]["cv"].update(maximum=10), True),
        (lambda spec, train: train["properties"]["seed"].update(description="Seeds. Default: 1."), True),
        (lambda spec, train: train["required"].append("y"), True),
        (lambda spec, train: train["required"].remove("X"), False),
        (lambda spec, train: (train["properties"].update(new={}), train["required"].append("new")), True),
        (lambda spec, train: spec["components"]["schemas"]["Scale"]["enum"].remove("none"), True),
        (lambda spec, train: spec["components"]["schemas"]["Scale"]["enum"].append("robust"), False),
        (lambda spec, train: train["properties"].update(new={"type": "string"}), False),
        (lambda spec, train: train["properties"]["cv"].update(description="Other words."), False),
    ],
)
def test_a_break_is_told_from_an_addition(change, is_break):
    changed = deepcopy(SPEC)
    change(changed, changed["components"]["schemas"]["TrainRequest"])
    then, now = set(of_document(SPEC)), set(of_document(changed))
    assert bool(lost(then, now) or newly_required(then, now)) == is_break
