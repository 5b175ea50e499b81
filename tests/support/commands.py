"""What the tests of the command share: sample files, and the checks that every run must pass."""

import os
import random
import re
import resource
import time

from proofguard.checking.answer.verify import verify
from proofguard.request import Request
from support import ROOT, FolderTest, run_checker
from support.runner import cases_in

PROBLEM = (ROOT / "Problems/parents.p").read_text()
PROOF = (ROOT / "Proofs/parents.s").read_text()
BARE_PROOF = re.sub(r"(?m)^%.*\n", "", PROOF)  # without its header and markers
BAD_PROBLEM = (ROOT / "Problems/overreach.p").read_text()
BAD_PROOF = (ROOT / "Proofs/overreach.s").read_text()
GOOD = "% SZS status VerifiedGood"
VERDICTS = ("VerifiedGood", "VerifiedBad", "Unknown", "Unknown", "Timeout")
PATIENCE = 60  # seconds; only a hang takes this long


def capped(**limits):
    """A `preexec_fn` that sets resource limits, such as AS=2**30 or CPU=(1, 5)."""

    def apply():
        for name, limit in limits.items():
            pair = limit if isinstance(limit, tuple) else (limit, limit)
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), pair)

    return apply


class CommandTest(FolderTest):
    """A test that runs in its scratch folder."""

    def setUp(self):
        super().setUp()
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)

    def write_example(self):
        return self.write("Problems/parents.p", PROBLEM), self.write("proof.s", PROOF)

    def assert_line(self, stdout, exit_code, expected, reason=""):
        """One status line, which agrees with the exit code."""
        self.assertRegex(stdout, rf"\A% SZS status {VERDICTS[expected]}( : [^\n]+)?\n\Z")
        self.assertIn(reason, stdout)
        self.assertEqual(exit_code, expected, stdout)

    def command(self, *arguments, exit_code=0, reason="", **options):
        """Run the command, check what must always hold, and return its stderr."""
        done = run_checker(*arguments, **options)
        self.assert_line(done.stdout, done.returncode, exit_code, reason)
        self.assertNotIn("Traceback", done.stderr)
        if "internal error" not in reason:
            self.assertNotIn("internal error", done.stdout + done.stderr)
        return done.stderr

    def check(self, proof, problem=PROBLEM, **options):
        """Save the two files and check them in this process, which is quicker."""
        self.write("proof.s", proof)
        self.write("problem.p", problem)
        request = Request("proof.s", "problem.p", backend="replay", **options)
        return verify(request, time.monotonic() + PATIENCE)

    def assert_refused(self, reason, proof, problem=PROBLEM):
        outcome = self.check(proof, problem)
        self.assert_line(outcome.status_line() + "\n", outcome.exit_code, 2, reason)


def shuffled(text, seed):
    """The header, then the steps in another order."""
    head, *steps = re.split(r"(?m)^(?=(?:fof|cnf)\()", re.sub(r".*SZS output.*", "", text))
    random.Random(seed).shuffle(steps)
    return head + "\n".join(steps)


def indexed(corpus):
    """The problem and proof of each row of a corpus's index."""
    return [(case.problem, case.proof) for case in cases_in(corpus)]


class SameVerdictTest(CommandTest):
    def assert_steady(self, pairs, *options):
        """The whole status line is the same under any seed, and the verdict in any order."""
        for problem, proof in pairs:
            env = {"TPTP": str(problem.parent.parent)}

            def run(path, seed, jobs, problem=problem, env=env):
                seeded = {**env, "PYTHONHASHSEED": str(seed)}
                return run_checker("-q", *options, "--jobs", jobs, problem, path, env=seeded).stdout

            with self.subTest(proof.name):
                first = run(proof, 0, 1)
                self.assertEqual(run(proof, 1, 1), first)
                reordered = self.write(proof.name, shuffled(proof.read_text(), proof.name))
                self.assertEqual(run(reordered, 2, 4).split()[3], first.split()[3])
