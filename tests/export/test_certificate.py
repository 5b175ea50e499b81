"""Certificates: the strict profile accepts them, and what cannot be written is named."""

import random
import re
import unittest

from support import export_cases
from support.export_cases import SOUND, STRICT, TYPED, doubling_definitions, resting_on, theorem
from support.exports import exported
from support.proofs import GOOD, ProofTest, check, step

from proofguard.checking.answer.verify import verify
from proofguard.request import Request
from proover import parse


class CertificateTest(ProofTest):
    def certificate(self, case, profile="strict"):
        outcome, text = exported("certificate", case)
        self.assertTrue(text, (outcome.status_line(), outcome.notes, case))
        self.good((case[0], text), profile=profile)
        return text

    def test_hard_cases_keep_the_rules(self):
        for name, case in STRICT.items():
            with self.subTest(name):
                text = self.certificate(case)
                self.assertTrue(text.startswith("% Proof : problem.p\n"))
                self.assertNotIn("introduced", text)

    def test_random_steps_and_skolemizations_keep_the_rules(self):
        cases = [export_cases.random_case(random.Random(seed)) for seed in range(60)]
        texts = [exported("certificate", case, seconds=5)[1] for case in cases]
        written = [(case[0], text) for case, text in zip(cases, texts) if text]
        self.assertGreater(len(written), 40)
        for case in written:
            self.good(case, profile="strict")

    def test_other_problems_get_no_header_and_are_sound(self):
        for name, case in SOUND.items():
            with self.subTest(name):
                text = self.certificate(case, "sound")
                self.assertNotIn("% Proof :", text)
                self.assertEqual({(s.language, s.free) for s in parse(text, "")}, {("fof", ())})

    def test_one_binder_is_skolemized_a_step(self):
        text = self.certificate(STRICT["several binders"])
        self.assertIn("new_symbols(skolem, [k]), skolemize(Y, k(X))], [a])", text)
        self.assertIn("new_symbols(skolem, [l]), skolemize(X3, l(X2,X1))], [s])", text)

    def test_fewer_arguments_come_from_an_axiom(self):
        text = self.certificate(STRICT["fewer arguments"])
        valid = "![X1]: ?[X2]: (?[X3]: q(X3,X1) => q(X2,X1))"
        self.assertIn(f"{valid}, inference(consequence, [status(thm)], []))", text)

    def test_a_skolem_name_that_is_in_use_is_changed(self):
        self.assertIn("p(X,sK1(X),k)", self.certificate(STRICT["a Skolem name in use"]))

    def test_definitions_are_unfolded(self):
        self.assertNotRegex(self.certificate(STRICT["nested definitions"]), r"n\d")

    def test_a_long_step_is_cut_into_one_instance_a_step(self):
        steps = parse(self.certificate(STRICT["long rewriting"]), "")
        parents = [each.parents for each in steps if re.fullmatch(r"s(_\d+)?", each.name)]
        self.assertEqual(parents[:3], [("b",), ("s", "a"), ("s_1", "a")])
        self.assertEqual(len(parents), 10)

    def test_unused_steps_and_axioms_are_left_out(self):
        text = self.certificate(resting_on(step("spare", "p | q", "a"), a="p"))
        self.assertEqual([each.name for each in parse(text, "")], ["always", "never", "bottom"])

    def test_no_path_adds_a_statement(self):
        problem, proof = theorem("p", a="p")
        path = "it's\\\nfof(x, axiom, $false).\r'.p"
        request = Request(
            "proof.s", path, proof_text=proof, problem_text=problem, exports=("certificate",)
        )
        text = verify(request, float("inf")).exports()["certificate"]
        self.assertEqual({each.name for each in parse(text, "")}, {"a", "c", "n", "f"})
        self.assertEqual(check(problem, text).exit_code, GOOD)


class RefusalTest(unittest.TestCase):
    def refused(self, case, note, **options):
        outcome, text = exported("certificate", case, **options)
        self.assertEqual((outcome.exit_code, text), (GOOD, None))
        self.assertIn(note, outcome.notes[-1])

    def test_a_typed_proof(self):
        self.refused(TYPED["sorts"], "no certificate can be made: the proof is typed")

    def test_definitions_that_would_blow_up(self):
        self.refused(doubling_definitions(60), "step use needs a formula past the limit of 500000")

    def test_a_bad_proof(self):
        outcome, text = exported("certificate", theorem("q", a="p"))
        self.assertEqual((outcome.verdict, text), ("VerifiedBad", None))
