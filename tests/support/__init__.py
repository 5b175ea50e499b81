"""What the tests share: paths, skips, scratch folders and running the command."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
CORPUS = SHARED / "corpus"
COMMAND = [sys.executable, str(ROOT / "proover-check")]
EPROVER = shutil.which(os.environ.get("ATP_EPROVER_BIN") or "eprover")

if str(ROOT) not in sys.path:
    sys.path.insert(0, str(ROOT))

needs_e = unittest.skipUnless(EPROVER, "E is not installed (apt-get install eprover)")
needs_corpus = unittest.skipUnless(CORPUS.is_dir(), f"the corpora are not in {CORPUS}")


def needs_program(name):
    return unittest.skipUnless(shutil.which(name), f"{name} is not installed")


def run_checker(*arguments, env=None, timeout=120, **options):
    """Run the command; `env` is added to the environment."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        errors="backslashreplace",
        env={**os.environ, **(env or {})},
        timeout=timeout,
        **options,
    )


class FolderTest(unittest.TestCase):
    """A test with a scratch folder."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="proofguard-test-")).resolve()
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path
