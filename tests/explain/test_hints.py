"""A reason gives the cause, and names the earliest flaw."""

from unittest import mock

from support.proofs import ProofTest, beside, check, given, leaf, skolemization, step

from proofguard.explain.repairs import is_close

RULE = "![X]: (man(X) => mortal(X))"
SLIP = "![X]: man(X) => mortal(X)"


def socrates(formula, *parents):
    return beside(step("s", formula, *parents), rule=RULE, fact="man(socrates)", other="man(plato)")


class Hints(ProofTest):
    def test_a_close_symbol(self):
        self.bad(socrates("mortl(socrates)", "rule", "fact"), "s", "mortal in place of mortl")
        self.bad(socrates("mortal(sokrates)", "rule", "fact"), "s", "socrates in place of sokrates")
        self.bad(
            socrates("mortl(plato)", "rule", "fact"), "s", "mortl, where its parents have mortal"
        )

    def test_short_and_numbered_names_are_no_misspellings(self):
        for formula in ("~ q(const1)", "~ p(const2)"):
            outcome = self.bad(beside(step("s", formula, "a"), a="p(const1)"), "s", "not follow")
            self.assertNotIn(";", outcome.reason)

    def test_what_is_close(self):
        for other in ("mortl", "morttal", "mortel", "motral", "morTal", "mortals", "ortal"):
            self.assertTrue(is_close("mortal", other) and is_close(other, "mortal"), other)
        for other in ("mort", "immortal", "martel", "lortam"):
            self.assertFalse(is_close("mortal", other) or is_close(other, "mortal"), other)

    def test_another_arity_or_kind(self):
        case = socrates("mortal(socrates,socrates)", "rule", "fact")
        self.bad(case, "s", "mortal with 2 arguments, and its parents have it with 1")
        self.bad(
            socrates("socrates", "fact"), "s", "as a predicate, and its parents have it as a f"
        )

    def test_the_uncited_step(self):
        self.bad(socrates("mortal(plato)", "rule"), "s", "would follow if it also cited other")

    def test_the_uncited_step_comes_before_another_letter(self):
        self.bad(beside(step("s", "q", "b"), a="p => q", b="p"), "s", "if it also cited a")

    def test_a_contradiction_is_no_repair(self):
        case = beside(step("s", "mortl", "a"), a="mortal", b="~ mortal")
        self.bad(case, "s", "would follow with mortal in place of mortl")

    def test_an_uncited_step_far_back(self):
        filler = "".join(step(f"t{n}", f"p | r{n}", "b") for n in range(500))
        case = beside(filler + step("s", "q", "b"), a="p => q", b="p")
        self.bad(case, "s", "if it also cited a", profile="sound")

    def test_a_misspelt_type(self):
        problem = "tff(t, type, man: $tType). tff(p, type, mortal: man > $o).\n"
        problem += "tff(a, axiom, ![X:man]: mortal(X)). tff(b, axiom, $false).\n"
        proof = problem + step("s", "![X:mann]: mortal(X)", "a").replace("fof", "tff")
        self.assertIn("mann is not declared; is it man?", check(problem, proof).reason)

    def test_the_uncited_axiom(self):
        problem, proof = socrates("mortal(zeno)", "rule")
        case = problem + "fof(zeno, axiom, man(zeno)).", proof
        self.bad(case, "s", "if it also cited the problem's zeno")

    def test_what_rests_on_the_step_is_not_offered(self):
        case = beside(step("s", "q", "a") + step("t", "q & p", "s", "a"), a="p")
        self.assertNotIn("cited", self.bad(case, "s", "not follow").reason)

    def test_a_misspelt_parent(self):
        self.bad(socrates("mortal(socrates)", "rule", "fakt"), "s", "is it fact?")

    def test_a_quantifier_that_ends_early(self):
        problem, proof = socrates("mortal(socrates)", "rule", "fact")
        for case in ((problem, proof.replace(RULE, SLIP)), (problem.replace(RULE, SLIP), proof)):
            for profile in self.profiles if RULE in case[0] else ["sound"]:
                outcome = self.bad(case, "rule", "put brackets around its body", profile=profile)
                self.assertTrue(outcome.reason.startswith("step rule "), outcome.reason)
        self.assertIn("the problem's rule has X free", outcome.reason)

    def test_a_source_that_loses_its_parents(self):
        sources = {
            "inference(mp, [a])": "inference(...) has 2 arguments",
            "inferece(mp, [status(thm)], [a])": "is it inference(...)?",
            "inference(mp, [status(thm)], a)": "its parents are no list",
            "inference(mp, [status(thm)], [inference(mp, [a])])": "has 2 arguments",
        }
        for source, cause in sources.items():
            case = beside(f"fof(s, plain, p | q, {source}).\n", a="p")
            outcome = self.undecided(case, "s", cause, profile="sound")
            self.assertEqual(self.finding(outcome, "s")["code"], "malformed_source")
            self.bad(case, "s", cause, profile="strict")

    def test_a_failing_hint_costs_no_verdict(self):
        case = socrates("mortl(socrates)", "rule", "fact")
        with mock.patch("proofguard.explain.reasons.add_hints", side_effect=KeyError):
            outcome = check(*case)
        self.assertEqual((outcome.exit_code, outcome.reason[:7]), (1, "step s "))
        self.assertIn("internal error in the hints", outcome.notes[0])

    def test_a_good_proof_gets_none(self):
        with mock.patch("proofguard.explain.reasons.reason_of", side_effect=AssertionError):
            self.good(socrates("mortal(socrates)", "rule", "fact"))


class Earliest(ProofTest):
    def leads(self, case, name, **options):
        for all_flaws in (False, True):
            outcome = self.expect(1, case, all_flaws=all_flaws, **options)
            self.assertTrue(outcome.reason.startswith(f"step {name} "), outcome.reason)
        self.assertNotIn("unchecked", [each["outcome"] for each in outcome.steps()])
        return outcome

    def test_an_invented_leaf(self):
        problem = given("q", a="p => q", b="p")[0]
        case = problem, leaf("a", "axiom", "r") + step("f", "$false", "a")
        self.assertIn(
            "the problem lacks r; then step f ", self.leads(case, "a", profile="sound").reason
        )
        self.leads(case, "a", profile="strict")

    def test_a_clausified_leaf_is_not_invented(self):
        problem = given(a="?[X]: p(X)")[0]
        self.leads(
            (problem, "cnf(a, axiom, p(k)).\n" + step("f", "$false", "a")), "f", profile="sound"
        )

    def test_a_wrong_step_before_a_cheaper_flaw(self):
        wrong = step("s", "q", "a")
        for later in (
            step("t", "q", "s", "gone"),
            step("t", "q", "t"),
            step("always", "q", "s"),
            skolemization("t", "![X]: r(X,k)", "b", "Y", "k"),
        ):
            self.leads(beside(wrong + later, a="p", b="![X]: ?[Y]: r(X,Y)"), "s")

    def test_a_parent_is_earlier_wherever_it_is_written(self):
        self.leads(beside(step("t", "r", "s", "gone") + step("s", "q", "a"), a="p"), "s")

    def test_all_decides_the_steps_of_a_proof_without_false(self):
        problem, proof = given(a="p")
        self.leads((problem, proof + step("s", "q", "a", "gone") + step("t", "r", "s")), "s")
