"""A step's size, the limit on it, and which steps are grounded."""

from unittest import mock

from support.proofs import ProofTest, beside, check, given, leaf, step, unannotated

import proover

CHAIN = "p(a) & ~ p(f(f(f(f(a))))) & ![X]: (p(X) => p(f(X)))"


class Sizes(ProofTest):
    def size(self, case, name, **options):
        return self.finding(check(*case, **options), name)["size"]

    def too_large(self, case, name, most):
        self.good(case, profile="sound")
        outcome = self.undecided(case, name, "--max-step-size", profile="sound", max_step_size=most)
        self.assertEqual(self.finding(outcome, name)["code"], "step_too_large")
        self.assertEqual((outcome.established, outcome.used_axioms()), (None, []))

    def test_parents_instances_and_witnesses_count(self):
        axioms = {"a": "![X]: (p(X) => q(X))", "b": "p(k)"}
        self.assertEqual(self.size(beside("", **axioms), "bottom"), 2)
        self.assertEqual(self.size(beside(step("s", "q(k)", "a", "b", "b"), **axioms), "s"), 3)
        self.assertEqual(
            self.size(beside(step("s", "![X]: (~ p(X) | q(X) | r)", "a"), **axioms), "s"), 3
        )

    def test_the_limit_is_inclusive(self):
        case = beside(step("s", "q(k)", "a", "b"), a="![X]: (p(X) => q(X))", b="p(k)")
        self.good(case, max_step_size=3)
        self.too_large(case, "s", 2)

    def test_a_leap(self):
        problem, leaves = given(a=CHAIN)
        self.too_large((problem, leaves + step("f", "$false", "a")), "f", 3)

    def test_a_leap_in_a_leaf(self):
        self.too_large((given(a=CHAIN)[0], leaf("f", "axiom", "$false", "a")), "f", 3)

    def test_a_leap_in_the_negation(self):
        problem, leaves = given(f"~ ({CHAIN})")
        denial = step("f", "$false", "c", rule="negated_conjecture", notes="status(cth)")
        self.too_large((problem, leaves + denial), "f", 3)

    def test_a_leap_in_a_tautology(self):
        valid = f"fof(s, plain, ~ ({CHAIN}), introduced(tautology, [], [])).\n"
        self.too_large(beside(valid), "s", 3)

    def test_a_leap_through_one_wide_formula(self):
        rules = " & ".join(f"(p{n} => p{n + 1})" for n in range(20))
        equations = " & ".join(f"c{n} = c{n + 1}" for n in range(20))
        for wide in (
            f"p0 & {rules} & ~ p20",
            f"~ r & (r | (p0 & {rules} & ~ p20))",
            f"![X]: (s(X) & p0 & {rules} & ~ p20)",
            f"{equations} & c0 != c20",
        ):
            problem, leaves = given(a=wide)
            self.too_large((problem, leaves + step("f", "$false", "a")), "f", 12)

    def test_a_small_step_from_a_wide_formula_is_small(self):
        rules = " & ".join(f"(p{n} => p{n + 1})" for n in range(20))
        self.good(beside(step("s", "p1", "a"), a=f"p0 & {rules}"), max_step_size=2)

    def test_a_hidden_extension_counts(self):
        case = beside(unannotated("s", "r(k,l,m,n)", "a"), a="?[A,B,C,D]: r(A,B,C,D)")
        self.too_large(case, "s", 4)

    def test_e_is_not_asked(self):
        problem, leaves = given(a=CHAIN)
        case = problem, leaves + step("f", "$false", "a")
        with mock.patch.object(proover.Kernel, "by_e", side_effect=AssertionError):
            for backend in ("auto", "e"):
                self.undecided(case, "f", "has the size", max_step_size=2, backend=backend)

    def test_a_flaw_outranks_a_large_step(self):
        self.bad(beside(step("s", "q", "a"), a="p"), "s", "not follow", max_step_size=1)

    def test_a_plain_run_keeps_no_evidence(self):
        self.assertIsNone(self.size(beside(""), "bottom", wants_record=False))


class Grounded(ProofTest):
    def grounded(self, case, **options):
        steps = check(*case, all_flaws=True, **options).steps()
        return [each["name"] for each in steps if each["grounded"]]

    def test_what_rests_on_a_flaw_is_not(self):
        problem, proof = given(a="p", b="~ q")
        proof = step("f", "$false", "t", "b") + step("t", "q & p", "s", "a") + proof
        proof += step("s", "q", "a") + step("fine", "p | q", "a")
        self.assertEqual(self.grounded((problem, proof)), ["a", "b", "fine"])

    def test_nor_is_what_rests_on_a_large_step_or_a_cycle(self):
        problem, proof = given(a="p", b="~ p")
        steps = step("s", "$false", "a", "b") + step("f", "$false", "s")
        self.assertEqual(self.grounded((problem, proof + steps), max_step_size=1), ["a", "b"])
        steps = step("s", "$false", "f") + step("f", "$false", "s")
        self.assertEqual(self.grounded((problem, proof + steps)), ["a", "b"])
