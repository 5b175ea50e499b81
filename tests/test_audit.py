"""Attacks on the engine, and the conditions that mutate_engine.py found no other test for."""

import unittest

from proofs import (
    STRICT_ONLY,
    ProofTest,
    beside,
    given,
    introduced,
    leaf,
    negation,
    skolemization,
    step,
    unannotated,
)
from test_distrust import Proposer, formula, goal, verdict

from proofguard.search import Search
from proover import AND, FUN, OR, PRED, TRUE, Evidence, make, replay


class Reading(ProofTest):
    def test_a_digit_after_a_full_stop_hides_nothing(self):
        problem, leaves = given("p", a="p")
        proof = leaves + negation("~ p") + step("s", "$false", "n", "a")
        second_conjecture = problem.rstrip() + "1 fof(d, conjecture, q).\n"
        self.unreadable((second_conjecture, proof), "problem.p:2:", "syntax error")
        flawed_step = proof.rstrip() + "0 " + step("t", "q", "a")
        self.unreadable((problem, flawed_step), "proof.s:4:", "syntax error")

    def test_a_misspelt_conjecture_is_no_axiom(self):
        _, leaves = given("p", a="~ p")
        problem = "fof(a, axiom, ~ p).\nfof(c, conjecure, p).\n"
        self.unreadable((problem, leaves + step("s", "$false", "a", "c")), "problem.p:2", "role")


class CorrectProofs(ProofTest):
    profiles = ("sound",)

    def test_a_definition_may_name_a_skolem_term_on_either_side(self):
        for equation in ("sk = e", "e = sk"):
            steps = skolemization("s", "p(sk)", "a", "Y", "sk") + introduced("d", equation)
            self.good(beside(steps, a="?[Y]: p(Y)"))

    def test_the_order_of_definitions_does_not_matter(self):
        first = introduced("d", "![X]: (p(X) | ~ sP0(X))")
        second = introduced("e", "![X]: (q(X) | sP0(X) | ~ sP1(X))")
        self.good(beside(first + second, a="p(k) | q(k)"))
        self.good(beside(second + first, a="p(k) | q(k)"))

    def test_a_flip_that_claims_to_be_a_consequence_is_held_to_that(self):
        rule = "consistent_polarity_flipping"
        self.good(beside(step("s", "p(k)", "a", rule=rule), a="![X]: p(X)"))
        self.bad(beside(step("s", "~ p(k)", "a", rule=rule), a="p(k)"), "s", "does not follow")

    def test_a_leaf_may_share_no_symbol_with_its_formula(self):
        self.good(("fof(a, axiom, ![X]: (p(X) & ~ p(k))).", "cnf(l, axiom, $false).\n"))

    def test_one_distinct_object_excuses_no_flaw(self):
        case = beside(step("s", "k = m", "a"), a="q(k,m)", b='p("x")')
        self.bad(case, "s", "does not follow")


class Certificates(ProofTest):
    profiles = ("strict",)

    def test_a_note_is_more_than_its_head(self):
        notes = "status(esa), new_symbols(skolem, [sk]), skolemize(Y, sk)"
        for right, wrong in (
            ("[sk]", "f(sk)"),
            ("[sk]", "[sk(a)]"),
            ("(Y,", "(Y(a),"),
            ("esa", "esa(thm)"),
        ):
            steps = step("s", "p(sk)", "a", rule="skolemize", notes=notes.replace(right, wrong))
            self.bad(beside(steps, a="?[Y]: p(Y)"), "s", STRICT_ONLY)


class Inverter(Search):
    """Says that the prover inverted a proposition, in every step."""

    def __init__(self, name):
        super().__init__()
        self.name = name

    def inverted(self, steps):
        return {(PRED, self.name, 0)}, steps


class LyingFinder(unittest.TestCase):
    def test_a_lemma_is_read_once(self):
        evidence = Evidence()
        evidence.lemmas = [iter([TRUE])]
        self.assertFalse(replay(goal("$false"), evidence))

    def test_a_proposal_is_made_of_formulas(self):
        # The quantifier inside the term would shift the places of the others by one.
        term = make(FUN, "junk", (formula("?[Z]: q(Z)"),))
        rest = formula("(![X]: ?[Y]: r(X,Y)) & ?[W]: W = W")
        source = make(AND, None, (make(OR, None, (term, TRUE)), rest))
        case = beside(unannotated("s", "![X]: r(X,e)", "a"), a="![X]: ?[Y]: r(X,Y)")
        self.assertEqual(verdict(case, Proposer(source, {2: make(FUN, "e")})), "undecided")

    def test_rereading_makes_no_flaw(self):
        self.assertEqual(verdict(beside(negation("~ q"), "q"), Inverter("q")), "good")
