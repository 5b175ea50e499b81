"""Run the examples of a page in docs/, in order, in a scratch copy of the examples' folders.

The language of a fenced block says what is done with it:

    console   each `$ ` line is run by sh (`> ` continues it), and the lines below it must be
              what it prints: stdout, then stderr. `...` stands for any text, and the amount of
              white space is free. `$?` is the exit code of the command before.
    pycon     is run by doctest; the blocks of a page share their variables.

Blocks in any other language are not run.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys

from support import COMMAND, ROOT, FolderTest

FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PROMPT = re.compile(r"^\$ (.*\n(?:>(?: .*)?\n)*)((?:(?!\$ ).*\n)*)", re.MULTILINE)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page):
    """The language and text of each fenced block of docs/`page`."""
    return FENCE.findall((ROOT / "docs" / page).read_text(encoding="utf-8"))


def commands(block):
    """Each command of a console block, with the output shown below it."""
    return [(re.sub(r"\n> ?", "\n", typed), shown) for typed, shown in PROMPT.findall(block)]


class DocTest(FolderTest):
    """A test whose scratch folder looks like a checkout to the examples."""

    def setUp(self):
        super().setUp()
        for name in ("Problems", "Proofs"):
            shutil.copytree(ROOT / name, self.folder / name)
        for name, command in (("proover-check", COMMAND), (".bin/python3", [sys.executable])):
            self.write(name, f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n').chmod(0o755)
        self.exit_code = 0
        self.variables = {}

    def run_examples(self, page):
        """Fails at the first example that prints something else. Returns how many were run."""
        runners = {"console": self.run_console, "pycon": self.run_python}
        return sum(runners[kind](text) for kind, text in blocks(page) if kind in runners)

    def run_console(self, block):
        path = f"{self.folder / '.bin'}{os.pathsep}{os.environ['PATH']}"
        examples = commands(block)
        for command, shown in examples:
            done = subprocess.run(
                ["sh", "-c", f"(exit {self.exit_code}); {command}"],
                cwd=self.folder,
                env={**os.environ, "PATH": path, "PYTHONPATH": str(ROOT)},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                timeout=120,
            )
            self.exit_code = done.returncode
            printed = done.stdout + done.stderr
            if not doctest.OutputChecker().check_output(shown, printed, LOOSELY):
                self.fail(f"$ {command}is shown to print\n{shown}but printed\n{printed}")
        return len(examples)

    def run_python(self, block):
        test = doctest.DocTestParser().get_doctest(block, self.variables, "example", None, 0)
        complaints = []
        before = os.getcwd()
        os.chdir(self.folder)
        try:
            runner = doctest.DocTestRunner(verbose=False, optionflags=LOOSELY)
            failed, attempted = runner.run(test, out=complaints.append, clear_globs=False)
        finally:
            os.chdir(before)
        self.variables = test.globs
        self.assertFalse(failed, "".join(complaints))
        return attempted
