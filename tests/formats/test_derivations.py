"""--claim derivation, and induction over the integers."""

import csv
import time

from support import CORPUS, needs_corpus
from support.exports import exported
from support.proofs import BAD, GOOD, ProofTest, check, given, negation, step, unannotated

from proofguard.checking.answer.verify import verify
from proofguard.request import Request

PROBLEM, LEAVES = given("q(k)", a="p(k)", b="![X]: (p(X) => q(X))")
ASSUMED = "fof(h, assumption, {}, introduced(assumption, [])).\n"


class Derivations(ProofTest):
    profiles = ("sound",)

    def established(self, steps, problem=PROBLEM):
        return self.good((problem, steps), claim="derivation").established

    def test_what_is_established(self):
        self.assertIsNone(self.established(LEAVES + step("s", "p(k) | r", "a")))
        self.assertEqual(self.established(step("s", "q(k)", "a", "b")), "Theorem")
        refutation = LEAVES + negation("~ q(k)") + step("end", "$false", "a", "b", "n")
        self.assertEqual(self.established(refutation), "Theorem")

    def test_the_conjecture_counts_only_if_it_rests_on_the_axioms_alone(self):
        self.assertIsNone(self.established(LEAVES))
        self.assertIsNone(self.established(ASSUMED.format("q(k)") + step("s", "q(k)", "h")))
        by_negation = LEAVES + negation("~ q(k)") + step("s", "q(k)", "a", "b", "n")
        self.assertIsNone(self.established(by_negation))
        self.bad((PROBLEM, step("s", "q(k)", "c")), "s", "as a premise", claim="derivation")

    def test_one_of_several_conjectures_is_not_enough(self):
        problem = PROBLEM + "fof(d, conjecture, r)."
        self.assertIsNone(self.established(step("s", "q(k)", "a", "b"), problem))

    def test_false_under_assumptions(self):
        case = ASSUMED.format("~ p(k)") + step("s", "$false", "h", "a")
        self.assertIsNone(self.established(case))
        other = ASSUMED.replace("(h,", "(i,").format("p(k)") + step("t", "$false", "i", "z")
        problem = "fof(a, axiom, p(k)). fof(z, axiom, ~ p(k))."
        self.assertEqual(self.established(case + other, problem), "Unsatisfiable")

    def test_a_model_of_the_problem_says_nothing_against_a_derivation(self):
        case = "fof(a, axiom, p).", unannotated("s", "q", "a")
        self.undecided(case, "s", "not established", claim="derivation")

    def test_the_steps_of_a_saturation_or_of_a_prover_that_gave_up(self):
        steps = step("s", "p(k) | r", "a")
        for text in (
            f"% SZS status GaveUp\n{steps}",
            f"% SZS output start Saturation\n{steps}% SZS output end Saturation\n",
        ):
            self.assertIsNone(self.established(text))

    def test_the_default_claim_says_whether_the_steps_are_right(self):
        for claim in ("refutation", "any"):
            right, wrong = ((PROBLEM, step("s", f, "a")) for f in ("p(k) | r", "r"))
            self.expect(BAD, right, "derives $false", "steps are right", "--claim", claim=claim)
            self.expect(BAD, wrong, "derives $false", "step s is wrong too", claim=claim)

    def test_exports(self):
        case = PROBLEM, step("idle", "p(k) | r", "a") + step("s", "q(k)", "a", "b")
        certificate = exported("certificate", case, claim="derivation")[1]
        self.good((PROBLEM, certificate), profile="strict")
        self.assertNotIn("idle", exported("trim", case, claim="derivation")[1])
        outcome, text = exported("lean", (PROBLEM, LEAVES), claim="derivation")
        self.assertIsNone(text)
        self.assertIn("establishes nothing", outcome.notes[-1])

    @needs_corpus
    def test_the_corpus_establishes_what_it_says(self):
        folder = CORPUS / "traps-derivations"
        rows = list(
            csv.DictReader((folder / "establishes.tsv").read_text().splitlines(), delimiter="\t")
        )
        self.assertTrue(rows)
        for row in rows:
            proof, problem = folder / row["proof"], folder / "Problems" / f"{row['proof'][:-2]}.p"
            request = Request(str(proof), str(problem), claim="derivation", backend="replay")
            outcome = verify(request, time.monotonic() + 60)
            self.assertEqual(outcome.established or "nothing", row["establishes"], row["proof"])


class Induction(ProofTest):
    TYPES = "tff(p, type, p: $int > $o). tff(q, type, q: ($int * $int) > $o). "
    TYPES += "tff(k, type, k: $int). tff(a, axiom, p(k))."
    RULE = "introduced(theory, [integer_induction_formula_(up,_infinite_interval)], [])"

    def exit_code(self, base, case, claim, seconds=60, prefix=""):
        formula = f"{prefix}(({base} & ![X:$int]: ({case})) => ![Y:$int]: ({claim}))"
        proof = f"tff(i, axiom, {formula}, {self.RULE})."
        return check(self.TYPES, proof, claim="derivation", seconds=seconds).exit_code

    def test_right_inductions(self):
        up, down = "p(X) => p($sum(X,1))", "p(X) => p($difference(X,1))"
        for parts in [
            ("p(k)", up, "$lesseq(k,Y) => p(Y)"),
            ("p(k)", up, "$less(k,Y) => p(Y)"),
            ("p(3)", up, "$greater(Y,2) => p(Y)"),
            ("p(0)", down, "$lesseq(Y,0) => p(Y)"),
            ("p(0)", f"$less(X,k) => ({up})", "($lesseq(0,Y) & $lesseq(Y,k)) => p(Y)"),
            (
                "(![Z:$int]: q(0,Z))",
                "(![Z:$int]: q(X,Z)) => ![Z:$int]: q($sum(X,1),Z)",
                "![Z:$int]: ($lesseq(0,Y) => q(Y,Z))",
            ),
        ]:
            with self.subTest(parts):
                self.assertEqual(self.exit_code(*parts), GOOD)

    def test_a_parameter(self):
        parts = "q(B,B)", "q(X,B) => q($sum(X,1),B)", "$lesseq(B,Y) => q(Y,B)"
        self.assertEqual(self.exit_code(*parts, prefix="![B:$int]: "), GOOD)

    def test_a_rule_of_induction(self):
        problem = self.TYPES + "tff(s, axiom, ![X:$int]: (p(X) => p($sum(X,1))))."
        formula = "![Y:$int]: ($lesseq(k,Y) => p(Y))"
        proof = step("i", formula, "a", "s", rule="induction").replace("fof", "tff")
        self.good((problem, proof), claim="derivation", profile="sound")

    def test_wrong_inductions(self):
        for parts in [
            ("p(1)", "p(X) => p($sum(X,1))", "$lesseq(0,Y) => p(Y)"),
            ("p(0)", "p(X) => p($sum(X,2))", "$lesseq(0,Y) => p(Y)"),
            ("p(0)", "p(X) => p($sum(X,1))", "$lesseq(Y,0) => p(Y)"),
        ]:
            with self.subTest(parts):
                self.assertNotEqual(self.exit_code(*parts, seconds=0.3), GOOD)
