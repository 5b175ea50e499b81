"""The quick loader takes cached bytecode only where Python would."""

import os
import py_compile
import types
from pathlib import Path

from support import FolderTest

from proofguard.command.loading import CachedModules


class Loading(FolderTest):
    def cached(self, name, text="value = 1\n", mode="TIMESTAMP"):
        source = self.write(name, text)
        mode = py_compile.PycInvalidationMode[mode]
        return source, Path(py_compile.compile(str(source), invalidation_mode=mode))

    def spec(self, name="proofguard.part"):
        return CachedModules.find_spec(name, [str(self.folder)])

    def test_a_module(self):
        source, _ = self.cached("part.py")
        spec, module = self.spec(), types.ModuleType("part")
        spec.loader.exec_module(module)
        self.assertEqual((module.value, module.__file__), (1, str(source)))
        self.assertIsNone(spec.submodule_search_locations)
        self.assertIsNone(self.spec("other.part"))

    def test_a_package(self):
        source, _ = self.cached("part/__init__.py")
        self.assertEqual(self.spec().submodule_search_locations, [str(source.parent)])

    def test_a_changed_source_is_left_to_python(self):
        for text, delay in (("value = 2\n", 5), ("value = 22\n", 0)):
            source, _ = self.cached("part.py")
            written = source.stat().st_mtime + delay
            source.write_text(text)
            os.utime(source, (written, written))
            self.assertIsNone(self.spec())

    def test_so_is_any_other_cache(self):
        self.assertIsNone(self.spec())
        _, cache = self.cached("part.py")
        whole = cache.read_bytes()
        for damaged in (b"", whole[:20], b"\0" + whole[1:]):
            cache.write_bytes(damaged)
            self.assertIsNone(self.spec())
        self.cached("part.py", mode="CHECKED_HASH")
        self.assertIsNone(self.spec())
