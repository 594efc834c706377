"""Finds the installed plugins. One that cannot be used is logged and left out."""

import logging
from collections import Counter
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import NamedTuple

from kernelsvm.kernels.plugins.adapter import BrokenPlugin, Plugged, adapt

log = logging.getLogger(__name__)

GROUP = "kernelsvm.kernels"


class Plugins(NamedTuple):
    kernels: dict[str, type[Plugged]]
    broken: frozenset[str]


@cache
def discover(built_in: frozenset[str]) -> Plugins:
    """Once for each process, so a name never changes its meaning under a running service."""
    try:
        points = sorted(entry_points(group=GROUP), key=lambda point: point.name)
    except Exception:
        log.exception("No kernel plugin is loaded: some package's entry_points.txt cannot be read.")
        points = []
    claims, kernels = Counter(point.name for point in points), {}
    for point in points:
        try:
            if point.name in built_in:
                raise BrokenPlugin("A built-in kernel has that name. Choose another.")
            if claims[point.name] > 1:
                # Picking one by the order of the path could silently change a stored model's answers.
                raise BrokenPlugin("Several packages claim that name. Uninstall all but one.")
            kernels[point.name] = _load(point)
        except (Exception, SystemExit) as error:
            trace = not isinstance(error, BrokenPlugin)
            log.error("Kernel plugin %r (%s) is left out. %s", point.name, point.value, error, exc_info=trace)
    return Plugins(kernels, frozenset(claims.keys() - kernels.keys() - built_in))


def _load(point: EntryPoint) -> type[Plugged]:
    kernel = adapt(point.load())
    if kernel.type != point.name:
        raise BrokenPlugin(f"Its class has the name {kernel.type!r}. Give the entry point the same.")
    return kernel
