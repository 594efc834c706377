"""Numba's decorators as we use them, with a cache on disk that never gives code built from other sources.

Numba watches only the file of the outermost function, although the code that it caches holds every function
and constant that this one uses. So here a cached file is named by a digest of the function's module, and of
each module of ours that it imports, directly or not.
"""

import ast
import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from numba import config, njit
from numba.core import caching

from kernelsvm.temporary import private_folder

_ROOT = Path(__file__).parents[1]

# Helpers take arrays without counting references, which would cost an atomic operation per call.
inlined = njit(_nrt=False, error_model="numpy", forceinline=True, no_cpython_wrapper=True)
not_inlined = njit(_nrt=False, error_model="numpy", no_cpython_wrapper=True)
# A helper that allocates.
nested = njit(error_model="numpy", no_cpython_wrapper=True)
# One with a single caller. Compiled apart, it and all that it calls would be optimised twice.
pasted = njit(inline="always", error_model="numpy")


def cached(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """In place of `njit(cache=True, **options)`, for a function that Python calls."""

    def decorate(function: Callable[..., Any]) -> Any:
        dispatcher = njit(**options)(function)
        if not config.DISABLE_JIT:
            with suppress(RuntimeError):  # With nowhere at all to write, each process compiles for itself.
                dispatcher._cache = _Cache(function)
        return dispatcher

    return decorate


compiled = cached(nogil=True, error_model="numpy")
# For calls of microseconds: handing the GIL to another thread and waiting for it back would cost more.
compiled_with_gil = cached(error_model="numpy")


class _InTemporaryFolder(caching.UserWideCacheLocator):
    """For an installation that is read-only, run by a user who has no home folder."""

    def get_cache_path(self) -> str:
        return str(private_folder("kernelsvm-compiled") / self.get_suitable_cache_subpath(self._py_file))


class _Naming(caching.CompileResultCacheImpl):
    """The digest goes in the name, not in the index. Numba writes the index before the code, so a process
    that read in between would take the old code for the new.
    """

    _locator_classes = (*caching.CompileResultCacheImpl._locator_classes, _InTemporaryFolder)

    def __init__(self, function: Callable[..., Any]) -> None:
        self._digest = _digest(Path(function.__code__.co_filename))
        super().__init__(function)

    def get_filename_base(self, fullname: str, abiflags: str) -> str:
        return f"{super().get_filename_base(fullname, abiflags)}-{self._digest}"


class _Cache(caching.FunctionCache):
    _impl_class = _Naming


def sources_of(file: Path) -> list[Path]:
    found = [file]
    for each in found:
        found += [other for other in _read(each)[1] if other not in found]
    return found


def _digest(file: Path) -> str:
    return hashlib.sha256(b"".join(_read(each)[0] for each in sources_of(file))).hexdigest()[:16]


@cache
def _read(file: Path) -> tuple[bytes, list[Path]]:
    """A file's digest, and the files of ours that it imports."""
    source = file.read_bytes()
    ours = (name for name in _imported_names(source) if name.partition(".")[0] == __package__)
    return hashlib.sha256(source).digest(), sorted(set(map(_defining_file, ours)))


def _imported_names(source: bytes) -> Iterator[str]:
    for node in ast.parse(source).body:  # Numba cannot compile an import inside a function.
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _defining_file(name: str) -> Path:
    """`name` is a module, a package, or something in one."""
    path = _ROOT.joinpath(*name.split("."))
    files = (file for each in (path, path.parent) for file in (each / "__init__.py", each.with_suffix(".py")))
    return next(filter(Path.is_file, files))
