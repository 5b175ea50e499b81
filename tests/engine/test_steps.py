"""The graph, leaves, the conjecture and consequences."""

from support.proofs import BAD, ProofTest, beside, given, introduced, leaf, negation, step


class Verdicts(ProofTest):
    def test_a_proof_needs_false(self):
        problem, leaves = given(a="p", b="~ p")
        self.expect(BAD, (problem, leaves + step("s", "p & ~ p", "a", "b")), "derives $false")

    def test_a_false_conjecture_is_no_refutation(self):
        self.expect(BAD, given("$false", a="p"), "derives $false")

    def test_an_unused_flaw_counts(self):
        self.bad(beside(step("s", "q", "always")), "s", "does not follow from its parents")

    def test_a_flaw_outranks_an_undecided_step(self):
        self.bad(beside(step("u", "1 != 2") + step("s", "q", "always")), "s", "does not follow")

    def test_all_flaws(self):
        case = beside(step("r", "q", "nowhere") + step("s", "q", "always") + step("t", "~ q"))
        for all_flaws, flawed in ((False, ["r"]), (True, ["r", "s", "t"])):
            steps = self.bad(case, "r", "does not exist", all_flaws=all_flaws).steps()
            self.assertEqual([s["name"] for s in steps if s["outcome"] == "flawed"], flawed)

    def test_contradictory_axioms_are_a_proof(self):
        outcome = self.good(beside(negation("~ q"), "q"))
        self.assertIn("the conjecture went unused", outcome.notes[0])
        problem, leaves = given("p", a="p")
        used = self.good((problem, leaves + negation("~ p") + step("s", "$false", "n", "a")))
        self.assertEqual(used.notes, [])

    def test_auto_is_strict_for_a_proof_with_the_header(self):
        problem, proof = beside(step("s", "ok", "always", notes=""))
        self.assertEqual(self.good((problem, proof), profile="auto").profile, "sound")
        for header in ("% Proof : p.p", "%Proof:p.p", "%  Proof    :\tp.p"):
            self.bad((problem, f"{header}\n{proof}"), "s", "states no status", profile="auto")


class Graph(ProofTest):
    def test_any_order(self):
        problem, proof = beside(step("s", "ok", "always") + step("t", "ok", "s"))
        self.good((problem, "".join(reversed(proof.splitlines(keepends=True)))))

    def test_steps_may_follow_false_repeat_a_parent_or_have_none(self):
        problem, proof = beside(step("s", "ok", "always", "always") + step("t", "p | ~ p"))
        self.good((problem, proof + step("after", "q", "bottom")))

    def test_names_are_unique(self):
        self.bad(beside(step("s", "ok", "always") * 2), "s", "same name as the step on line 3")

    def test_parents_exist(self):
        self.bad(beside(step("s", "ok", "always", "gone")), "s", "parent gone, which does not")

    def test_no_cycle(self):
        self.bad(beside(step("s", "q", "s")), "s", "is on a cycle")
        self.bad(beside(step("s", "q", "t") + step("t", "q", "s")), "t", "is on a cycle")
        nested = "inference(r, [status(thm)], [s])"
        self.bad(beside(step("s", "q", nested)), "s", "is on a cycle")

    def test_a_parent_may_name_a_formula_of_the_problem(self):
        problem, proof = beside(step("s", "p", "a"))
        self.good((problem + "fof(a, axiom, p).", proof), profile="sound")
        self.bad((problem + "fof(a, axiom, q).", proof), "s", "does not follow", profile="sound")

    def test_a_theory_is_no_parent(self):
        self.good(beside(step("s", "ok", "always", "theory(equality)")), profile="sound")
        for theory in ("theory(equality)", "theory(equality,[symmetry])", "theory(sets)"):
            self.bad(beside(step("s", "q", theory)), "s", "does not follow", profile="sound")


class Leaves(ProofTest):
    profiles = ("sound",)

    def with_leaf(self, text, more="fof(a, axiom, ![X]: (p(X) & q(X))). fof(b, axiom, r(k))."):
        problem, proof = beside(text)
        return problem + more, proof

    def test_a_leaf_may_follow_from_one_formula(self):
        self.good(self.with_leaf(leaf("a", "axiom", "![Y]: (q(Y) & p(Y))")))
        self.good(self.with_leaf("cnf(l, axiom, q(X), file('problem.p', a)).\n"))

    def test_by_name_then_by_content(self):
        self.good(self.with_leaf(leaf("l", "hypothesis", "r(k)", "a")))
        self.good(self.with_leaf(leaf("l", "axiom", "q(k)", "b")))
        self.good(self.with_leaf("fof(l, plain, q(k)).\n"))
        self.good(self.with_leaf("fof(l, axiom, r(k), file('elsewhere.p')).\n"))

    def test_a_leaf_that_the_problem_does_not_give(self):
        self.bad(self.with_leaf(leaf("b", "axiom", "![X]: r(X)")), "b", "not given by the problem")
        self.bad(self.with_leaf("fof(l, axiom, ~ r(k)).\n"), "l", "not given by the problem")

    def test_two_formulas_together_give_no_leaf(self):
        self.bad(self.with_leaf("fof(l, axiom, p(k) & r(k)).\n"), "l", "not given by the problem")

    def test_a_leaf_with_new_symbols_is_undecided(self):
        self.undecided(self.with_leaf(leaf("b", "axiom", "r(other)")), "b", "not established")
        self.undecided(self.with_leaf(leaf("b", "axiom", "stranger")), "b", "not established")

    def test_the_conjecture_is_no_axiom(self):
        problem, _ = given("q", a="p")
        ending = leaf("c", "conjecture", "q") + negation("~ q") + step("s", "$false", "n", "l")
        self.bad((problem, leaf("l", "axiom", "q", "c") + ending), "s", "uses the conjecture")
        self.bad((problem, leaf("l", "axiom", "q", "a") + ending), "l", "not given by the problem")
        self.bad((problem, "fof(l, axiom, q).\n" + ending), "l", "not given by the problem")

    def test_an_axiom_is_no_conjecture(self):
        problem, _ = given("q", a="p")
        proof = leaf("a", "conjecture", "p") + negation("~ p", "a") + step("s", "$false", "n", "a")
        self.bad((problem, proof), "n", "negates something that is not the conjecture")

    def test_a_conjecture_leaf_is_equivalent_to_the_conjecture(self):
        problem, proof = beside("")
        problem += "fof(c, conjecture, ![X]: (p(X) & q(X)))."
        self.good((problem, proof + leaf("c", "conjecture", "![X]: p(X) & ![X]: q(X)")))
        for changed in ("![X]: p(X)", "![X]: (p(X) & q(X) & ok)"):
            case = problem, proof + leaf("c", "conjecture", changed)
            self.bad(case, "c", "is not the problem's conjecture")

    def test_a_conjecture_that_the_problem_lacks(self):
        self.bad(beside(leaf("c", "conjecture", "q")), "c", "the problem has none")


class Conjecture(ProofTest):
    def test_the_negation_may_be_pushed_in(self):
        conjecture = "![X]: (p(X) <=> ?[Y]: r(X,Y))"
        pushed = "?[X]: ((p(X) | ?[Y]: r(X,Y)) & (~ p(X) | ![Y]: ~ r(X,Y)))"
        outcome = self.good(beside(negation(pushed), conjecture))
        self.assertEqual(self.finding(outcome, "n")["justification"], "negation")

    def test_a_stated_negation_is_neither_stronger_nor_weaker(self):
        self.bad(beside(negation("~ p"), "p & q"), "n", "not equivalent to the negated conjecture")
        self.bad(beside(negation("~ p"), "p | q"), "n", "not equivalent to the negated conjecture")

    def test_only_a_negation_step_uses_it(self):
        self.bad(beside(step("s", "q", "c"), "q"), "s", "uses the conjecture as a premise")
        mixed = step("s", "$false", "a", "c", role="negated_conjecture")
        self.bad(beside(mixed, "q", a="q"), "s", "uses the conjecture as a premise")
        nested = step("s", "q", "inference(r, [status(thm)], [c])")
        self.bad(beside(nested, "q"), "s", "uses the conjecture as a premise")

    def test_no_label_makes_it_a_premise(self):
        case = beside(step("s", "q", "c", notes="status(esa)"), "q")
        self.undecided(case, "s", "does not follow from the negated conjecture", profile="sound")
        problem, proof = beside(step("s", "q", "c", rule="clausify", notes=""))
        case = problem + "fof(c, conjecture, q).", proof
        self.undecided(case, "s", "does not follow from the negated conjecture", profile="sound")

    def test_what_follows_from_a_nested_or_implicit_negation(self):
        nested = "inference(assume_negation, [status(cth)], [c])"
        self.good(beside(step("s", "~ p", nested), "p | q"), profile="sound")
        self.good(beside(step("s", "~ p", "c", notes="status(esa)"), "p | q"), profile="sound")
        clause = "cnf(s, plain, ~ p, inference(deny, [status(cth)], [c])).\n"
        self.good(beside(clause, "p | q"), profile="sound")
        self.undecided(beside(step("s", "~ p", nested), "p & q"), "s", "negated", profile="sound")

    def test_the_negation_of_something_else(self):
        self.bad(beside(negation("~ p", "a"), "p", a="p"), "n", "not the conjecture")
        twice = negation("~ q") + negation("q", "n", name="m")
        self.bad(beside(twice, "q"), "m", "not the conjecture")

    def test_a_derived_step_does_not_become_the_conjecture(self):
        steps = step("d", "p", "a", role="conjecture") + negation("~ p", "d")
        self.bad(beside(steps, "q", a="p"), "n", "not the conjecture", profile="sound")

    def test_a_restated_conjecture_is_undecided(self):
        steps = step("d", "q", "c", role="conjecture") + negation("~ q", "d")
        self.undecided(beside(steps, "q"), "d", "restates the conjecture", profile="sound")

    def test_questions_are_conjectures(self):
        for role in ("question", "conjecture-main", "conjecture-part(1)"):
            problem, proof = beside(leaf("c", role, "q") + step("s", "q", "c"))
            self.bad((problem + f"fof(c, {role}, q).", proof), "s", "uses the conjecture")

    def test_of_several_conjectures_only_the_conjunction_is_negated(self):
        def case(steps):
            problem, proof = beside(leaf("d", "conjecture", "q") + steps, "p")
            return problem + "fof(d, conjecture, q).", proof

        self.bad(case(negation("~ p")), "n", "not equivalent")
        self.good(case(negation("~ (p & q)", "c", "d")), profile="sound")


class Labels(ProofTest):
    profiles = ("sound",)

    def test_labels_prove_nothing(self):
        for unfounded in (
            step("s", "p", "a", notes="status(esa)"),
            introduced("s", "p"),
            introduced("s", "p", "tautology"),
            "fof(s, plain, p, some_source(a)).\n",
        ):
            self.undecided(beside(unfounded, a="p | q"), "s", "is not established")

    def test_under_any_label_a_consequence_passes(self):
        self.good(beside(step("s", "q | p", "a", notes="status(esa)"), a="p | q"))
        self.good(beside(introduced("s", "![X,Y]: (X = Y => f(X) = f(Y))", "tautology")))
        self.good(beside("cnf(s, axiom, X != Y | ~ p(X) | p(Y), theory(equality)).\n"))

    def test_what_claims_to_be_a_consequence(self):
        for claim in (
            step("s", "p", "a", rule="anything"),
            step("s", "p", "a", rule="resolution", notes=""),
            step("s", "p", "inference(r, [status(thm)], [a])"),
            "fof(s, plain, p, a).\n",
        ):
            self.bad(beside(claim, a="p | q"), "s", "does not follow from its parents (counter")

    def test_what_does_not(self):
        for no_claim in (
            step("s", "p", "a", rule="anything", notes=""),
            step("s", "p", "inference(r, [status(esa)], [a])"),
            step("s", "p", "a", notes="status(thm), status(esa)"),
        ):
            self.undecided(beside(no_claim, a="p | q"), "s", "is not established")

    def test_a_step_rests_on_its_own_parents_alone(self):
        self.bad(beside(step("s", "q", "a"), a="p => q", b="p"), "s", "does not follow")
