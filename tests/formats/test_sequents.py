"""SC-TPTP's sequents."""

from random import Random

from support import logic
from support.proofs import BAD, GOOD, ProofTest, check
from support.provers.sequents import sequent_text
from support.provers.theorems import random_sequents


def sequent(name, left, right, rule, *parents, notes="[status(thm), 0]"):
    source = f"inference({rule}, {notes}, [{', '.join(parents)}])"
    return f"fof({name}, plain, [{left}] --> [{right}], {source}).\n"


def generalising(term, rule="rightForall", notes="[status(thm), 0]", axiom="![X]: (p(X) & q(X))"):
    return f"fof(a, axiom, {axiom}). fof(z, axiom, q(k)). fof(c, conjecture, ![Y]: p(Y)).", (
        sequent("s1", "", f"p({term})", "cut", "a")
        + sequent("s2", "", "![Y]: p(Y)", rule, "s1", notes=notes)
    )


class Sequents(ProofTest):
    profiles = ("sound",)

    def test_an_eigenvariable_may_be_a_constant_that_the_premise_does_not_rest_on(self):
        for term in ("Z", "sko_0", "'a b'", "k"):
            for rule in ("rightForall", "right_all", "rightAll"):
                with self.subTest(term=term, rule=rule):
                    outcome = self.good(generalising(term, rule))
                    self.assertEqual(
                        (outcome.established, outcome.used_axioms()), ("Theorem", ["a"])
                    )

    def test_no_step_cites_one_that_is_added(self):
        problem, proof = generalising("e")
        for name in ("for_any_s1", "conjecture_shown", "negation"):
            extra = sequent("w", "", "p(k)", "cut", name)
            self.bad((problem, proof + extra), "w", f"{name}, which does not exist")

    def test_the_premise_may_be_inside_a_nested_inference(self):
        problem, proof = generalising("e")
        self.good((problem, proof.replace("[s1]", "[inference(weaken, [status(thm)], [s1])]")))

    def test_a_leaf_with_the_eigenconstant_may_have_its_axioms_name(self):
        problem, proof = generalising("e")
        self.good((problem, "fof(a, axiom, p(e), file('problem.p', a)).\n" + proof))

    def test_a_typed_problem(self):
        problem, proof = generalising("e")
        self.good(("tff(t, type, p: $i > $o). " + problem.replace("fof", "tff"), proof))

    def test_a_trivial_conjecture_with_a_free_variable(self):
        proof = sequent("s", "", "p(X) | ~ p(X)", "rightOr")
        self.good(("fof(c, conjecture, p(X) | ~ p(X)).", proof))

    def test_the_rule_in_any_spelling_and_order(self):
        for rule in ("forallRight", "allR", "'R-forall'", "notAllLeft", "ex_not_right", "existsL"):
            self.good(generalising("e", rule))
        for rule in ("forallLeft", "existsRight", "rightNotAll", "recall", "all"):
            self.bad(generalising("e", rule), "s2", "does not follow")

    def test_only_the_rule_reads_its_premise_generally(self):
        problem, proof = generalising("e")
        self.bad((problem, proof + sequent("w", "", "p(k)", "cut", "s1")), "w", "does not follow")
        on_the_way = sequent("w", "", "p(e) & p(k)", "cut", "s1")
        self.bad((problem, proof.replace("[s1]", "[w]") + on_the_way), "w", "does not follow")

    def test_nor_does_it_read_another_rules_constant_so(self):
        def case(inner):
            return "fof(a, axiom, ![X,Y]: r(X,Y)). fof(c, conjecture, ![Y,X]: r(X,Y)).", (
                sequent("s1", "", "r(d,e)", "cut", "a")
                + sequent("s2", "", inner, "rightForall", "s1")
                + sequent("s3", "", "![Y,X]: r(X,Y)", "rightForall", "s2")
            )

        self.good(case("![X]: r(X,e)"))
        self.bad(case("![X]: (r(X,e) & r(X,k))"), "s2", "does not follow")

    def test_what_holds_for_any_value_fixes_no_constant(self):
        problem, proof = generalising("e")
        proof = proof.replace("[a]", "[a, h]")
        for formula, source in (
            ("[p(e) & q(e)] --> [p(e)]", ", introduced(tautology)"),
            ("[![X]: p(X)] --> [p(e)]", ", introduced(tautology, [], [])"),
            ("[p(e)] --> [p(e)]", ", introduced(axiom_of_logic)"),
            ("[p(e)] --> [p(e)]", ""),
            ("[] --> [e = e]", ", theory(equality)"),
            ("q(e)", ", inference(specialise, [], [a])"),
            ("q(e)", ""),
        ):
            with self.subTest(formula + source):
                self.good((problem, f"fof(h, plain, {formula}{source}).\n{proof}"))

    def test_a_definition_that_is_called_a_tautology_does(self):
        problem = "fof(a, axiom, p(k)). fof(c, conjecture, ![Y]: p(Y))."
        proof = "fof(h, plain, e = k, introduced(tautology)).\n"
        proof += generalising("e")[1].replace("[a]", "[a, h]")
        self.assertEqual(check(problem, proof).exit_code, BAD)

    def test_a_cycle_is_told_of_a_printed_step(self):
        problem, proof = generalising("e")
        self.bad((problem, proof.replace("[a]", "[a, s2]")), "s1", "own ancestors")

    def test_older_notes(self):
        for notes in ("[0, $fot(e)]", "param(0, $fot(e))", "[]"):
            self.good(generalising("e", notes=notes))

    def test_what_is_no_eigenvariable(self):
        self.bad(
            generalising("k", axiom="p(k)"), "s2", "eigenvariable k, which occurs in a formula"
        )
        self.bad(generalising("f(e)"), "s2", "does not follow")
        self.bad(generalising("e", rule="rightWeaken"), "s2", "does not follow")
        self.assertNotEqual(check(*generalising('"e"'), seconds=1).exit_code, GOOD)
        problem = "fof(c, conjecture, (?[X]: p(X)) => p(e))."
        proof = sequent("s1", "p(e)", "p(e)", "hyp")
        proof += sequent("s2", "?[X]: p(X)", "p(e)", "leftExists", "s1", notes="[0, 'e']")
        self.bad((problem, proof), "s2", "eigenvariable e in its own conclusion")

    def test_an_open_assumption_fixes_its_constants(self):
        problem, proof = generalising("e")
        assumed = "fof(h, assumption, p(e), introduced(assumption, [])).\n"
        case = problem, assumed + proof.replace("[a]", "[h]")
        self.bad(case, "s2", "eigenvariable e", claim="derivation")

    def test_the_last_sequent_is_the_conjecture_under_axioms(self):
        problem = "fof(a, axiom, p). fof(b, axiom, p => q). fof(c, conjecture, q)."
        self.good((problem, sequent("s", "p, p => q", "q", "leftImplies")))
        self.good((problem, sequent("s", "p => q", "q", "cut", "a")))
        for left, right in (("q", "q"), ("p, p => q", "q, r"), ("p", "p")):
            self.bad((problem, sequent("s", left, right, "hyp")), "s", "neither the conjecture")

    def test_a_valid_conjecture_is_not_proved_anew(self):
        for conjecture in ("q => q", "(![X]: q(X)) => q(k)"):
            case = f"fof(c, conjecture, {conjecture}).", sequent("s", "p", "p", "hyp")
            self.bad(case, "s", "neither the conjecture")
        self.assertIsNone(self.good(case, claim="derivation").established)

    def test_the_conjecture_is_no_premise(self):
        case = "fof(c, conjecture, q).", sequent("s", "", "q", "cut", "c")
        self.bad(case, "s", "uses the conjecture as a premise")

    def test_the_empty_sequent_is_a_refutation(self):
        case = (
            "fof(a, axiom, [] --> [p]). fof(b, axiom, [p] --> []).",
            sequent("s", "", "", "cut", "a", "b"),
        )
        self.assertEqual(self.good(case).established, "Unsatisfiable")

    def test_the_conjecture_may_be_shown_again_under_an_assumption(self):
        assumption = "fof(h, assumption, [] --> [r], introduced(assumption, [], [])).\n"
        problem = "fof(a, axiom, q). fof(c, conjecture, q)."
        again = assumption + sequent("again", "", "q", "cut", "a", "h")
        self.good((problem, sequent("s", "", "q", "cut", "a") + again))
        self.assertEqual(check(problem, again).exit_code, BAD)

    def test_a_source_may_be_the_bare_word_inference(self):
        proof = "fof(s, plain, [] --> [q], inference)." + sequent("t", "", "q", "cut", "s")
        self.good(("fof(s, axiom, q). fof(c, conjecture, q).", proof))

    def test_stray_commas_after_quantifiers(self):
        case = (
            "fof(c, conjecture, (![X]: p(X)) => p(k)).",
            sequent("s", "(! [X] : , (p(X)))", "p(k)", "hyp"),
        )
        self.assertIn("commas", self.good(case).notes[0])

    def test_the_sides_are_kept_as_written(self):
        problem = "fof(c, conjecture, (p(k,m) & q & r('-->')) => q)."
        outcome = self.good((problem, sequent("s", "p(k,m) & q, /* ], */\n r('-->')", "q", "hyp")))
        sides = {"step": "s", "left": ["p(k,m) & q", "r('-->')"], "right": ["q"]}
        self.assertEqual(outcome.structure()["sequents"], [sides])
        self.assertEqual(outcome.steps()[0]["formula"], "[p(k,m) & q, r('-->')] --> [q]")

    def test_random_proofs(self):
        random = Random(1)
        for _ in range(6):
            conjecture, root = random_sequents(random)
            problem = f"fof(c, conjecture, {logic.text(conjecture)})."
            self.good((problem, sequent_text(conjecture, root)))
