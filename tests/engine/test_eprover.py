"""Consequences through the real E, and the inputs that would mislead it."""

import os
import subprocess
import sys
from unittest import mock

from support import EPROVER, ROOT, FolderTest, needs_e
from support.proofs import ProofTest, beside, step

ENDLESS = {"a": "![X,Y]: (s(X) = s(Y) => X = Y)", "b": "![X]: s(X) != z"}


def inference(premise, conclusion):
    return beside(step("s", conclusion, "a"), a=premise)


@needs_e
class ThroughE(ProofTest):
    def test_the_e_back_end_sends_it_every_consequence(self):
        outcome = self.good(inference("p", "p"), backend="e")
        methods = {each["name"]: each["method"] for each in outcome.steps()}
        self.assertEqual(
            (methods["a"], methods["s"], methods["bottom"]), ("rules", "eprover", "eprover")
        )

    def test_saturation_is_a_flaw(self):
        self.bad(beside(step("s", "q", "a", "b"), **ENDLESS), "s", "(E saturates)", backend="auto")

    def test_a_model_is_shown_when_e_refutes_first(self):
        outcome = self.bad(inference("p(a)", "![X]: p(X)"), "s", "countermodel", backend="e")
        self.assertEqual(self.finding(outcome, "s")["method"], "eprover")

    def test_words_that_e_would_misread(self):
        for premise, conclusion in (
            ("p & ~ q", "p != q"),
            ("'$false'", "$false"),
            ("?[X]: p(X)", "p(esk1_0)"),
            ("p('1')", "p(1)"),
        ):
            self.bad(inference(premise, conclusion), "s", "does not follow", backend="e")
        self.undecided(inference("$answer(a)", "$false"), "s", "$answer", backend="e")
        self.undecided(inference("q", "1 != 2"), "s", "needs arithmetic", backend="e")

    def test_words_that_e_would_refuse(self):
        self.good(inference("![X]: (p(X) & p(X,X))", "p(p(1)) & p('é','é')"), backend="e")

    def test_distinct_objects(self):
        self.good(inference('p("a") & p("b")', "?[X,Y]: X != Y"), backend="e")


class WithoutE(ProofTest):
    def test_the_reason_says_how_to_install_it(self):
        with mock.patch.dict(os.environ, ATP_EPROVER_BIN="/no/such/eprover"):
            self.undecided(inference("p", "p"), "s", "apt-get install eprover", backend="e")
            self.good(inference("![X]: p(X)", "p(a)"), backend="auto")


@needs_e
class EngineByItself(FolderTest):
    def test_it_checks_a_certificate_with_e_beside_it(self):
        self.write("proover.py", (ROOT / "proover.py").read_bytes())
        script = (
            "import proover, sys\n"
            "read = lambda path: proover.parse(open(path).read(), path)\n"
            "problem = proover.load_problem(sys.argv[1], read)\n"
            "try: print(proover.check_certificate(read(sys.argv[2]), problem, sys.argv[3]))\n"
            "except proover.Flaw as flaw: print(flaw.code)"
        )
        for name, verdict in (("parents", "True"), ("overreach", "not_consequence")):
            files = [ROOT / "Problems" / f"{name}.p", ROOT / "Proofs" / f"{name}.s"]
            command = [sys.executable, "-S", "-c", script, *files, EPROVER]
            printed = subprocess.check_output(command, cwd=self.folder, text=True)
            self.assertEqual(printed, f"{verdict}\n")
