"""The offline bundle: built, then unpacked and run where there is only glibc 2.17 and a shell."""

import csv
import hashlib
import os
import re
import shutil
import tarfile
import unittest

from support import CORPUS, ROOT, FolderTest, needs_corpus, old_linux
from support.delivery import (
    GOOD,
    OVERREACH,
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

BUILD = ROOT / "build-delivery.sh"
BUILD_TOOLS = ("micromamba", "apt-get", "dpkg-deb", "strip", "readelf")
HOME = "/opt/proof guard: é"
LAUNCHER = f"{HOME}/proover-check"
STAREXEC = f"{HOME}/bin/starexec_run_default"
PYTHON = f"{HOME}/python/bin/python3"
CALLS_AFTER_LINUX_3_10 = "getrandom,rseq,statx,clone3,close_range,faccessat2,pidfd_open,renameat2"


@needs_root
@needs_programs(*BUILD_TOOLS, *old_linux.PROGRAMS)
class Bundle(SelfContainedChecks, unittest.TestCase):
    """Unless a test says otherwise: not root, an empty environment, and a read-only bundle."""

    e_version = "3.2.5"

    @classmethod
    def setUpClass(cls):
        cls.linux = old_linux.OldLinux(scratch_folder(cls.addClassCleanup))
        delivery = cls.linux.root / "delivery"
        output_of(BUILD, delivery)
        (cls.tarball,) = delivery.glob("*.tar.gz")
        cls.home = cls.linux.root / HOME[1:]
        cls.home.mkdir(parents=True)
        done = cls.linux.run("/bin/tar", "xzf", cls.linux.inner(cls.tarball), cwd=HOME, user=0)
        if done.returncode:
            raise AssertionError(done.stderr)

    def setUp(self):
        self.data = scratch_folder(self.addCleanup, self.linux.root)
        copy_examples(self.data)
        shutil.chown(self.data, old_linux.NOBODY)
        self.cwd = self.linux.inner(self.data)
        self.proof = f"{self.cwd}/Proofs/parents.s"

    def inside(self, *command, **options):
        return self.linux.run(*command, **{"cwd": self.cwd, **options})

    def check(self, *arguments, **options):
        return self.inside(LAUNCHER, *arguments, **options)

    def test_the_root_is_too_old_for_e_without_its_loader(self):
        self.assertIn("stable release version 2.17", self.inside("/lib64/libc.so.6").stdout)
        libraries = self.data / "lib"
        libraries.mkdir()
        shutil.copy(self.home / "e/lib/libpicosat.so.1", libraries)
        done = self.inside(f"{HOME}/e/lib/eprover", "--version", env={"LD_LIBRARY_PATH": "lib"})
        self.assertRegex(done.stderr, r"GLIBC_2\.\d+' not found")

    def test_the_tarball_and_its_checksum(self):
        self.assertRegex(self.tarball.name, r"^proover-delivery-\d{8}\.tar\.gz$")
        self.assertLessEqual(self.tarball.stat().st_size, 15 * 10**6)
        checksum = self.tarball.with_name(f"{self.tarball.name}.sha256")
        digest = hashlib.sha256(self.tarball.read_bytes()).hexdigest()
        self.assertEqual(checksum.read_text(), f"{digest}  {self.tarball.name}\n")
        self.assertEqual(set(self.tarball.parent.iterdir()), {self.tarball, checksum})
        with tarfile.open(self.tarball) as archive:
            self.assertEqual([each.name for each in archive if each.issym() or each.islnk()], [])

    def test_it_holds_the_whole_checker(self):
        self.assertEqual(files_in(self.home / "app"), product_files())

    def test_no_module_is_compiled_at_start(self):
        done = self.inside(
            PYTHON, "-v", "-c", "import proofguard.command.main, proofguard.checking.answer.verify"
        )
        loaded = re.findall(r"# code object from '?([^'\n]*)", done.stderr)
        self.assertIn(f"{HOME}/app/__pycache__/proover.cpython-311.pyc", loaded)
        self.assertEqual([name for name in loaded if not name.endswith(".pyc")], [])

    def test_each_licence_that_is_cited_is_there(self):
        sources = (self.home / "licences/SOURCES.txt").read_text()
        cited = set(re.findall(r"[\w.-]+\.(?:txt|sha256)", sources))
        self.assertLessEqual(cited, files_in(self.home / "licences"))
        self.assertEqual(
            re.findall(r"apt-get source (\w+)=\d", sources), ["eprover", "picosat", "glibc"]
        )
        for binary in (*(self.home / "e/lib").iterdir(), *self.home.glob("python/lib/*.so*")):
            self.assertIn(str(binary.relative_to(self.home)), sources)

    def test_the_commands_in_its_readme(self):
        readme = (self.home / "README.txt").read_text()
        self.assertIn(self.check("--version").stdout.strip(), readme)
        examples = re.findall(r"(\./proover-check .*?) +prints (\w+)", readme)
        self.assertEqual(len(examples), 3)
        for command, status in examples:
            self.assertIn(f"% SZS status {status}", self.inside(*command.split(), cwd=HOME).stdout)

    def test_every_import_and_extension_module_loads(self):
        shutil.copy(ROOT / "packaging/check_imports.py", self.data)
        extensions = [path.name.split(".")[0] for path in self.home.glob("python/**/lib-dynload/*")]
        (self.data / "extensions.py").write_text(f"import {', '.join(extensions)}\n")
        for folder in (f"{HOME}/app", "."):
            done = self.inside(PYTHON, "-W", "ignore", "check_imports.py", folder)
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_however_it_is_called(self):
        (self.data / "link").symlink_to(LAUNCHER)
        (self.data / "Proofs/relative").symlink_to("../link")
        (self.data / "folder").symlink_to(f"{HOME}/bin")
        for cwd, *command in (
            ("/", LAUNCHER),
            (HOME, "./proover-check"),
            (HOME, "/bin/sh", "proover-check"),
            (f"{HOME}/bin", "../proover-check"),
            ("/", LAUNCHER[1:]),
            (self.cwd, "./link"),
            (self.cwd, "Proofs/relative"),
            (self.cwd, "folder/../proover-check"),
            (f"{self.cwd}/folder", "../proover-check"),
            ("/", "/bin/env", f"PATH={self.cwd}", "link"),
        ):
            with self.subTest(cwd=cwd, command=command):
                done = self.inside(*command, "--backend", "e", self.proof, cwd=cwd)
                self.assert_says(done, 0, GOOD)

    def test_under_the_shells_of_centos_and_debian(self):
        for shell in (("bash", "--posix"), ("dash",)):
            for script in ("proover-check", "bin/starexec_run_default"):
                done = run(*shell, self.home / script, self.data / "Proofs/parents.s", env={})
                self.assert_says(done, 0, GOOD)

    def test_another_python_or_e_is_not_picked_up(self):
        for name in ("python3", "eprover", "re.py", "proover.py"):
            (self.data / name).write_text("#!/bin/sh\nnot ours\n")
            (self.data / name).chmod(0o755)
        env = dict.fromkeys(("PATH", "PYTHONPATH", "PYTHONHOME"), self.cwd)
        self.assert_says(self.check("--backend", "e", self.proof, env=env), 0, GOOD)
        done = self.check("--backend", "e", "--batch", self.proof, env=env)
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_an_e_that_the_user_names_is_used(self):
        done = self.check("--backend", "e", self.proof, env={"ATP_EPROVER_BIN": "/my/e"})
        self.assert_says(done, 3, "% SZS status Unknown")
        self.assertIn("/my/e", done.stdout)

    def test_it_writes_nothing_even_where_it_could(self):
        before = {path: path.stat().st_mtime_ns for path in self.home.rglob("*")}
        self.assertEqual(self.check("--batch", self.proof, user=0).returncode, 0)
        self.assertEqual({path: path.stat().st_mtime_ns for path in self.home.rglob("*")}, before)

    def test_a_launcher_without_its_bundle_says_so(self):
        shutil.copy(self.home / "proover-check", self.data)
        done = self.inside("./proover-check", self.proof)
        self.assert_says(done, 3, "% SZS status Unknown : cannot run python/bin/python3")

    @needs_programs("strace")
    def test_without_newer_system_calls(self):
        log = self.data / "calls"
        strace = ("strace", "-f", "-o", log, "-e", f"inject={CALLS_AFTER_LINUX_3_10}:error=ENOSYS")
        self.assert_says(self.check("--backend", "e", self.proof, under=strace), 0, GOOD)
        self.assertIn("(INJECTED)", log.read_text())

    def test_starexec_takes_the_first_argument_and_prints_only_the_status(self):
        (self.data / "link").symlink_to(STAREXEC)
        for cwd, script in (
            (f"{HOME}/bin", "./starexec_run_default"),
            (HOME, "bin/starexec_run_default"),
            (self.cwd, "./link"),
        ):
            done = self.inside(script, self.proof, "/output", cwd=cwd)
            self.assert_says(done, 0, GOOD)
            self.assertEqual(done.stderr, "")
        self.assert_says(self.inside(STAREXEC, "Proofs/overreach.s"), 1, OVERREACH)
        self.assert_says(self.inside(STAREXEC), 2, "% SZS status Unknown : expected")

    def test_starexec_is_strict_without_the_header(self):
        proof = (self.data / "Proofs/parents.s").read_text().split("\n", 1)[1]
        (self.data / "lax.s").write_text(proof.replace("[status(thm)]", "[]"))
        self.assert_says(self.check("lax.s"), 0, GOOD)
        done = self.inside(STAREXEC, "lax.s")
        self.assert_says(done, 1, "% SZS status VerifiedBad")
        self.assertIn("--profile sound", done.stdout)

    def test_starexec_has_the_wall_clock_limit(self):
        os.mkfifo(self.data / "endless.s")
        # Were the limit not passed on, the checker would refuse this other one.
        env = {"STAREXEC_WALLCLOCK_LIMIT": "1", "PROOVER_TIME_LIMIT": "unused"}
        self.assert_says(self.inside(STAREXEC, "endless.s", env=env), 4, "% SZS status Timeout\n")

    @needs_corpus
    def test_starexec_on_the_competitions_proofs(self):
        corpus = self.data / "corpus"
        shutil.copytree(CORPUS / "proover2026", corpus)
        with open(corpus / "index.tsv", encoding="utf-8") as index:
            rows = list(csv.DictReader(index, delimiter="\t"))
        exit_codes = {"good": 0, "bad": 1}
        expected = {
            row["proof"]: exit_codes[row["expect"]] for row in rows if row["expect"] in exit_codes
        }
        self.assertEqual(set(expected.values()), {0, 1})
        got = {name: self.inside(STAREXEC, f"corpus/{name}").returncode for name in expected}
        self.assertEqual(got, expected)


@needs_programs(*BUILD_TOOLS)
class FailedBuild(FolderTest):
    def assert_fails(self, script, message, **variables):
        done = run(script, self.folder / "out", env={**os.environ, **variables})
        self.assertEqual((done.returncode, done.stdout), (1, ""), done.stderr)
        self.assertRegex(done.stderr, message)
        self.assertEqual(list(self.folder.glob("out/*")), [])

    def test_each_missing_tool_is_named(self):
        (self.folder / "bin").mkdir()
        (self.folder / "bin/tar").symlink_to(shutil.which("tar"))
        message = r"not on PATH: micromamba \(from conda-forge\).* readelf \(from binutils\), gzip"
        self.assert_fails(BUILD, message, PATH=str(self.folder / "bin"))

    def test_a_failed_download(self):
        self.write("bin/micromamba", "#!/bin/sh\necho no such package\nexit 1\n").chmod(0o755)
        path = f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
        message = r"(?s)no such package.*cannot fetch"
        self.assert_fails(BUILD, message, PATH=path, DEBIAN_MIRROR=f"{self.folder.as_uri()}/none")

    def test_an_import_of_a_module_that_was_pruned(self):
        checkout = copy_checkout(self.folder / "checkout")
        (checkout / "proofguard/later.py").write_text("def rarely():\n    import ssl\n")
        message = r"proofguard/later.py:2: No module named '_ssl'"
        self.assert_fails(checkout / BUILD.name, message)
