"""The Dockerfile, built and run by buildah on a Debian that is bootstrapped here."""

import json
import os
import shutil
import unittest
from pathlib import Path

from support import ROOT
from support.delivery import (
    GOOD,
    SelfContainedChecks,
    copy_checkout,
    copy_examples,
    files_in,
    needs_programs,
    needs_root,
    output_of,
    product_files,
    run,
    scratch_folder,
)

BASE = ROOT / ".ci/tools/debian-base.tar"
MOST_ADDED_BYTES = 60 * 10**6
HOST_USER = 4321  # has no entry in the image's passwd file


@needs_root
@needs_programs("buildah", "mmdebstrap", "unshare")
class Image(SelfContainedChecks, unittest.TestCase):
    e_version = "2.6"

    @classmethod
    def setUpClass(cls):
        home = scratch_folder(cls.addClassCleanup)
        cls.buildah = ("buildah", "--storage-driver", "vfs")
        cls.buildah += ("--root", home / "store", "--runroot", home / "run")
        output_of(ROOT / "tests/tools/debian_base.sh", BASE)
        base = output_of(*cls.buildah, "from", "scratch")
        output_of(*cls.buildah, "add", base, BASE, "/")
        output_of(*cls.buildah, "commit", "--rm", base, "debian:bookworm-slim")

        context = copy_checkout(home / "context")
        (context / "proofguard/__pycache__").mkdir()
        (context / "proofguard/__pycache__/stale.pyc").touch()
        output_of("chmod", "-R", "go=", context)  # as if it were cloned under umask 077
        options = ("--isolation", "chroot", "--pull-never", "--format", "docker")
        output_of(*cls.buildah, "bud", *options, "--tag", "atp-proover", context)

        image = json.loads(output_of(*cls.buildah, "inspect", "--type", "image", "atp-proover"))
        cls.config = image["OCIv1"]["config"]
        cls.layers = json.loads(image["Manifest"])["layers"]
        cls.container = output_of(*cls.buildah, "from", "--pull-never", "atp-proover")
        cls.files = Path(output_of(*cls.buildah, "mount", cls.container))

    def setUp(self):
        self.data = scratch_folder(self.addCleanup)
        copy_examples(self.data)
        shutil.chown(self.data, HOST_USER, HOST_USER)

    def inside(self, *command, user=None, **options):
        """With no network. `buildah run` takes the image's user and working directory."""
        flags = ["--isolation", "chroot", "--volume", f"{self.data}:/data"]
        flags += ["--user", f"{user}:{user}"] if user else []
        buildah_run = (*self.buildah, "run", *flags, self.container, "--")
        return run("unshare", "--net", *buildah_run, *command, **options)

    def check(self, *arguments, user=HOST_USER, **options):
        """As `docker run` would: `buildah run` leaves the entry point out."""
        arguments = arguments or self.config["Cmd"]
        return self.inside(*self.config["Entrypoint"], *arguments, user=user, **options)

    def test_the_default_user_is_not_root(self):
        self.assertEqual(self.inside("id", "-u").stdout, "1000\n")

    def test_the_default_user_checks_absolute_and_relative_paths(self):
        for paths in (
            ("/data/Problems/parents.p", "/data/Proofs/parents.s"),
            ("/data/Proofs/parents.s",),
            ("Proofs/parents.s",),
        ):
            self.assert_says(self.check(*paths, user=None), 0, GOOD)

    def test_a_report_that_the_default_user_cannot_write_is_named(self):
        done = self.check("--html", "r.html", "Proofs/parents.s", user=None)
        self.assertEqual(done.stdout, GOOD)
        self.assertIn("r.html: Permission denied", done.stderr)

    def test_a_report_belongs_to_the_user_given(self):
        self.check("--html", "/data/r.html", "Proofs/parents.s")
        self.assertEqual(os.stat(self.data / "r.html").st_uid, HOST_USER)

    def test_no_arguments_give_the_help(self):
        self.assertIn("usage: proover-check", self.check().stdout)

    def test_it_holds_the_product_with_fresh_bytecode_and_little_else(self):
        app = self.files / "opt/proofguard"
        self.assertEqual(files_in(app), {"proover-check", *product_files()})
        self.assertEqual(len(list(app.rglob("*.pyc"))), len(list(app.rglob("*.py"))))
        self.assertLess(sum(layer["size"] for layer in self.layers[1:]), MOST_ADDED_BYTES)

    def test_its_python_has_every_module_that_the_checker_imports(self):
        shutil.copy(ROOT / "packaging/check_imports.py", self.data)
        path = "PYTHONPATH=/opt/proofguard"
        done = self.inside("env", path, "python3", "-S", "check_imports.py", "/opt/proofguard")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
