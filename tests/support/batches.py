"""What the tests of batches and of the Python API share: small proofs, and faults to order."""

import compileall
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

from support import ROOT, FolderTest

PROBLEM = """\
fof(all_p, axiom, ![X]: p(X)).
fof(goal, conjecture, p(a)).
"""
GOOD = """\
fof(all_p, axiom, ![X]: p(X), file('problem.p', all_p)).
fof(goal, conjecture, p(a), file('problem.p', goal)).
fof(denial, negated_conjecture, ~p(a), inference(negated_conjecture, [status(cth)], [goal])).
fof(done, plain, $false, inference(resolution, [status(thm)], [all_p, denial])).
"""
BAD = GOOD.replace("[all_p, denial]", "[all_p, denied]")  # as long as the good one
UNREADABLE = "fof(half, axiom, p("
# Good without asking E, even under `--backend e`.
FALSE_PROBLEM = "fof(absurd, axiom, $false).\n"
TRIVIAL = "fof(absurd, axiom, $false, file('false.p', absurd)).\n"
STATUS_LINE = re.compile(r"% SZS status (\w+) for (.*?)(?: : (.*))?")

needs_proc = unittest.skipUnless(os.path.exists("/proc/self/statm"), "there is no /proc")


def long_problem(formulas):
    """Takes a good while and much memory to parse, which no deadline interrupts."""
    padding = (f"fof(a{n}, axiom, q{n}(f{n}(c{n}), g{n}(d{n})))." for n in range(formulas))
    return PROBLEM + "\n".join(padding)


def copy_checker(folder):
    """A relocated copy with bytecode, which starts faster and cannot change under a test."""
    shutil.copytree(ROOT / "proofguard", folder / "proofguard")
    for name in ("proover.py", "proover-check"):
        shutil.copy2(ROOT / name, folder)
    compileall.compile_dir(folder, quiet=2)


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("waited in vain")
        time.sleep(0.01)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] not in "ZX"
    except OSError:
        return False


def verdicts(stdout):
    """By name. Fails on any other line, and on a second line for one proof."""
    lines = [STATUS_LINE.fullmatch(line) for line in stdout.splitlines()]
    if not all(lines) or len({line[2] for line in lines}) < len(lines):
        raise AssertionError(f"not one status line a proof:\n{stdout}")
    return {line[2]: line[1] for line in lines}


class ProofsTest(FolderTest):
    """A scratch folder with the problems, and a copy of the checker to run there."""

    @classmethod
    def setUpClass(cls):
        cls.checker = Path(tempfile.mkdtemp(prefix="proofguard test "))
        cls.addClassCleanup(shutil.rmtree, cls.checker)
        copy_checker(cls.checker)

    def setUp(self):
        super().setUp()
        self.write("Problems/problem.p", PROBLEM)
        self.write("Problems/false.p", FALSE_PROBLEM)
        self.environment = {**os.environ, "TPTP": "", "PROOVER_TIME_LIMIT": ""}

    def fake_e(self, action):
        """An E that notes its worker and itself in `pids`, and then runs a shell command."""
        pids = self.folder / "pids"
        lines = ['[ "$1" = --version ] && exit', "cat >/dev/null", f'echo $PPID $$ >> "{pids}"']
        path = self.write(".bin/fake-e", "\n".join(["#!/bin/sh", *lines, action, ""]))
        path.chmod(0o755)
        self.environment["ATP_EPROVER_BIN"] = str(path)
        return path

    def pids(self):
        path = self.folder / "pids"
        return path.read_text().split() if path.exists() else []

    def assert_processes_end(self):
        self.assertTrue(self.pids())
        wait_until(lambda: not any(map(is_running, self.pids())))

    def start_python(self, *arguments, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": self.folder}
        process = subprocess.Popen(
            [sys.executable, "-S", *map(str, arguments)],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            encoding="utf-8",
            errors="backslashreplace",
            **{**pipes, **options},
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start(self, *arguments, **options):
        return self.start_python(self.checker / "proover-check", *arguments, **options)

    def finish(self, process):
        stdout, stderr = process.communicate(timeout=120)
        for sign in ("Traceback", "Exception ignored", "internal error(?!: the check died)"):
            self.assertNotRegex(f"{stdout}{stderr}", sign)
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def run_command(self, *arguments, **options):
        return self.finish(self.start(*arguments, **options))

    def batch(self, *arguments, **options):
        return self.run_command("--batch", *arguments, **options)

    def records(self, name="results.jsonl"):
        return [json.loads(line) for line in (self.folder / name).read_text().splitlines()]

    def assert_refused(self, done, message):
        self.assertIn(message, done.stderr)
        self.assertEqual((done.returncode, done.stdout), (2, ""))


class ProgramTest(ProofsTest):
    """For scripts that use the Python API."""

    def start_script(self, text):
        """With no main guard, isolated, and with warnings as errors."""
        preamble = (
            f"import os, sys; sys.path.append({str(self.checker)!r}); import proofguard\n"
            f"GOOD, BAD, PROBLEM = {GOOD!r}, {BAD!r}, {PROBLEM!r}\n"
        )
        script = self.write("script.py", preamble + textwrap.dedent(text))
        return self.start_python("-I", "-W", "error", script)

    def assert_prints(self, expected, text):
        done = self.finish(self.start_script(text))
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, expected, ""))
