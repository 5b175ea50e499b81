"""The ways to start the command, and what it says when it cannot start."""

import importlib.util
import shutil
import zipapp

from support import ROOT
from support.batches import GOOD, ProofsTest, copy_checker

VERIFIED = "% SZS status VerifiedGood\n"


class Starting(ProofsTest):
    def setUp(self):
        super().setUp()
        self.write("good.s", GOOD)

    def outcome(self, *arguments):
        done = self.finish(self.start_python(*arguments))
        return done.returncode, done.stdout

    def test_with_no_folder_put_on_the_path(self):
        self.environment["PYTHONSAFEPATH"] = "1"
        (self.folder / "link").symlink_to(self.checker / "proover-check")
        self.assertEqual(self.outcome("-I", "link", "-q", "good.s"), (0, VERIFIED))

    def test_as_a_module(self):
        self.environment["PYTHONPATH"] = str(self.checker)
        self.assertEqual(self.outcome("-m", "proofguard", "-q", "good.s"), (0, VERIFIED))

    def test_damaged_bytecode_is_no_verdict(self):
        copy = self.folder / "copy"
        copy.mkdir()
        copy_checker(copy)
        self.environment["PYTHONPYCACHEPREFIX"] = ""
        for module in ("proofguard/__init__", "proofguard/command/main", "proover"):
            source = copy / f"{module}.py"
            cache = source.parent / "__pycache__"
            cache.mkdir(exist_ok=True)
            cache /= importlib.util.cache_from_source(source).rpartition("/")[2]
            stamp = [0, int(source.stat().st_mtime), source.stat().st_size]
            header = b"".join(number.to_bytes(4, "little") for number in stamp)
            cache.write_bytes(importlib.util.MAGIC_NUMBER + header + b"\x01damaged")
            with self.subTest(module):
                process = self.start_python(copy / "proover-check", "good.s")
                stdout, stderr = process.communicate(timeout=60)
                self.assertRegex(stdout, r"\A% SZS status Unknown : .+\n\Z")
                self.assertNotIn("Traceback", stderr)
                self.assertEqual(process.returncode, 3)
            cache.unlink()

    def test_windows_is_named(self):
        self.environment["PYTHONPATH"] = str(self.checker)
        windows = (
            "import sys; sys.platform = 'win32'; sys.modules.update(fcntl=None, resource=None)\n"
        )
        code, line = self.outcome("-c", f"{windows}from proofguard.__main__ import main; main()")
        self.assertEqual(code, 3)
        self.assertRegex(line, "^% SZS status Unknown : .*Windows is not supported")
        api = "try: from proofguard import check\nexcept ImportError as error: print(error)"
        self.assertIn("Windows is not supported", self.outcome("-c", windows + api)[1])

    def test_a_zipapp_has_its_data_and_its_workers(self):
        source = self.folder / "app"
        shutil.copytree(
            ROOT / "proofguard", source / "proofguard", ignore=shutil.ignore_patterns("*.pyc")
        )
        shutil.copy(ROOT / "proover.py", source)
        shutil.copy(ROOT / "proover-check", source / "__main__.py")
        zipapp.create_archive(source, self.folder / "app.pyz")
        shutil.rmtree(source)
        fitch = ROOT / "Proofs/contraposition.txt"
        batch = ["--batch", "--jobs=1", "--world=demo", "--html=all.html", "good.s", fitch]
        _, lines = self.outcome("app.pyz", *batch)
        self.assertIn("VerifiedGood for good.s", lines)
        self.assertIn("ALIEN_SIDE_CONDITION / X02", lines)
        self.assertIn("<style", (self.folder / "all.html").read_text())
