"""Loads this package's cached bytecode with less ado than Python does.

A small proof needs some forty modules, and looking for them takes longer than checking it. Where
the cache is missing or stale, Python's own machinery takes over.
"""

from __future__ import annotations

import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec, SourceFileLoader
    from importlib.util import MAGIC_NUMBER
    from types import CodeType, ModuleType
else:  # importlib only passes these on, and takes a millisecond to import
    from _frozen_importlib import ModuleSpec
    from _frozen_importlib_external import MAGIC_NUMBER, SourceFileLoader

_CACHE = f"/__pycache__/{{}}.{sys.implementation.cache_tag}.pyc"


class CachedModules(SourceFileLoader):
    """The class is a finder for sys.meta_path, and an instance is the loader of one module."""

    code: CodeType

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        if not (path and name.startswith("proofguard.")):
            return None
        folder, stem = path[0], name.rpartition(".")[2]
        if os.access(f"{folder}/{stem}/", os.F_OK):
            folder, stem = f"{folder}/{stem}", "__init__"
        loader = cls(name, f"{folder}/{stem}.py")
        try:
            source = os.stat(loader.path)
            descriptor = os.open(folder + _CACHE.format(stem), os.O_RDONLY)
            try:
                cached = os.read(descriptor, 4 * source.st_size + 4096)  # if too few, loads fails
            finally:
                os.close(descriptor)
            stamp = source.st_size << 64 | int(source.st_mtime) % 2**32 << 32  # as in PEP 552
            if cached[:4] != MAGIC_NUMBER or int.from_bytes(cached[4:16], "little") != stamp:
                return None
            loader.code = marshal.loads(cached[16:])
        except (OSError, EOFError, ValueError, TypeError):
            return None
        spec = ModuleSpec(name, loader, origin=loader.path)
        spec.submodule_search_locations = [folder] if stem == "__init__" else None
        return spec

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = self.path
        exec(self.code, vars(module))
