"""The limits at full size, deep nesting on each Python at hand, and steadiness on the corpora."""

import glob
import os
import shutil
import subprocess

from support import CORPUS, EPROVER, ROOT, needs_corpus, needs_e
from support import large_cases as cases
from support.commands import CommandTest, SameVerdictTest, capped, indexed

ROOMY = {"timeout": 400, "preexec_fn": capped(AS=4 << 30)}
VERSIONS = ("3.8", "3.11", "3.12", "3.13")  # each treats deep recursion in its own way


def interpreter(version):
    pyenv = os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv")
    found = glob.glob(f"{pyenv}/versions/{version}.*/bin/python")
    return found[0] if found else shutil.which(f"python{version}")


class FullSize(CommandTest):
    def accepts(self, files):
        paths = cases.write_case(self.folder, files)
        self.command("--quiet", "--time-limit", 300, *paths, **ROOMY)

    def test_a_file_of_256_megabytes(self):
        self.accepts(cases.long_file(256 << 20))
        self.assertGreaterEqual(os.path.getsize("proof.s"), 256 << 20)

    def test_a_million_steps(self):
        self.accepts(cases.many_steps(1_000_000))

    def test_a_wide_conjunction(self):
        self.accepts(cases.wide_instance(100_000))

    def test_ten_thousand_quantified_parents(self):
        self.accepts(cases.many_quantified_parents(10_000))

    def test_leaves_that_do_not_name_their_axioms(self):
        self.accepts(cases.many_renamed_leaves(2500))

    def test_a_thousand_diamonds_of_includes(self):
        self.accepts(cases.include_diamonds(1000))

    def test_a_log_of_a_million_lines(self):
        self.accepts(cases.long_log(1_000_000))


class DeepOnEachPython(CommandTest):
    def check_on(self, python, case, exit_code, *options):
        files = cases.write_case(self.folder, case(10_000))
        reports = ("--json=r.json", "--html=r.html", "--dot=r.dot", "--obligations=o")
        command = [python, ROOT / "proover-check", "--time-limit=60", *reports, *options, *files]
        done = subprocess.run(command, capture_output=True, text=True, **ROOMY)
        with self.subTest(python=python, case=case.__name__, options=options):
            self.assert_line(done.stdout, done.returncode, exit_code)
            self.assertNotRegex(done.stderr, "internal error|proover-check:")
            self.assertIn("countermodel over" if exit_code else "steps: ", done.stderr)

    def test_real_work_at_depth(self):
        pythons = list(filter(None, map(interpreter, VERSIONS)))
        if not pythons:
            self.skipTest(f"none of Python {', '.join(VERSIONS)} is installed")
        for python in pythons:
            for case in (*cases.DEEP_GOOD, *cases.DEEP_BAD):
                self.check_on(python, case, int(case in cases.DEEP_BAD), "--backend=replay")
            if EPROVER:
                self.check_on(python, cases.deep_unifier, 0, "--backend=e")


@needs_e
@needs_corpus
class SameVerdict(SameVerdictTest):
    def test_the_corpora(self):
        self.assert_steady(indexed(CORPUS / "traps")[::4] + indexed(CORPUS / "provers")[::30])
