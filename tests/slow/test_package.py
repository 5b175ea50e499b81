"""The Python package, installed into a clean virtual environment and run outside the checkout."""

import os
import sys
import unittest
from pathlib import Path

from support.delivery import (
    ProductChecks,
    copy_checkout,
    copy_examples,
    files_in,
    needs_programs,
    output_of,
    product_files,
    run,
    scratch_folder,
)

ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


class InstalledChecks(ProductChecks):
    @classmethod
    def setUpClass(cls):
        cls.home = scratch_folder(cls.addClassCleanup)
        output_of(sys.executable, "-m", "venv", cls.home / "venv", env=ENVIRONMENT)
        cls.bin = cls.home / "venv/bin"
        before = set(cls.pip("list", "--format=freeze").split())
        cls.install(copy_checkout(cls.home / "source"))
        cls.added = set(cls.pip("list", "--format=freeze").split()) - before
        (cls.home / "source").rename(cls.home / "moved")  # nothing may lead back to it

    @classmethod
    def pip(cls, *arguments):
        return output_of(cls.bin / "pip", *arguments, env=ENVIRONMENT, cwd=cls.home)

    def setUp(self):
        self.data = scratch_folder(self.addCleanup)
        copy_examples(self.data)

    def check(self, *arguments, **options):
        command = self.bin / "proover-check"
        return run(command, *arguments, cwd=self.data, env=ENVIRONMENT, **options)

    def python(self, code):
        return output_of(self.bin / "python", "-c", code, cwd=self.data, env=ENVIRONMENT)

    def test_it_adds_one_package_of_the_commands_version(self):
        version = self.check("--version").stdout.split()[-1]
        self.assertEqual(self.added, {f"proofguard=={version}"})

    def test_every_file_of_the_product_is_installed(self):
        site = Path(self.python("import proover; print(proover.__file__)")).parent
        self.assertIn(self.home / "venv", site.parents)
        self.assertEqual(product_files() - files_in(site), set())

    def test_the_python_api(self):
        code = "import proofguard; print(proofguard.check('Proofs/parents.s').verdict)"
        self.assertEqual(self.python(code), "VerifiedGood")


class Wheel(InstalledChecks, unittest.TestCase):
    @classmethod
    def install(cls, source):
        cls.pip("wheel", "--wheel-dir", "wheels", source)
        (wheel,) = (cls.home / "wheels").glob("*-py3-none-any.whl")
        cls.pip("install", "--no-index", wheel)


@needs_programs("git")
class FromGit(InstalledChecks, unittest.TestCase):
    @classmethod
    def install(cls, source):
        git = ("git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org")
        output_of(*git, "init")
        output_of(*git, "add", ".")
        output_of(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Snapshot")
        cls.pip("install", "--no-cache-dir", f"git+{source.as_uri()}")
