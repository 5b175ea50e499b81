"""Both exports, from the command and from Python."""

from support import FolderTest, run_checker
from support.export_cases import STRICT, TYPED

import proofguard


class FileTest(FolderTest):
    def given(self, case):
        self.certificate, self.lean = self.folder / "certificate.s", self.folder / "Proof.lean"
        return self.write("problem.p", case[0]), self.write("proof.s", case[1])

    def test_a_certificate_finds_its_problem_and_asks_for_the_strict_profile(self):
        files = self.given(STRICT["Skolem axiom"])
        run = run_checker(*files, "--certificate", self.certificate, "--lean", self.lean)
        self.assertEqual(run.stdout, "% SZS status VerifiedGood\n")
        self.assertIn("theorem Problem : Statement", self.lean.read_text(encoding="utf-8"))
        run = run_checker(self.certificate)
        self.assertEqual(run.stdout, "% SZS status VerifiedGood\n")
        self.assertIn("profile: strict", run.stderr)

    def test_one_that_cannot_be_written_costs_neither_the_verdict_nor_the_other(self):
        problem, proof = self.given(TYPED["sorts"])
        result = proofguard.check(proof, problem, certificate=self.certificate, lean=self.lean)
        self.assertEqual(result.verdict, "VerifiedGood")
        self.assertEqual((self.certificate.exists(), self.lean.exists()), (False, True))
        self.assertIn("the proof is typed", " ".join(result.notes))
