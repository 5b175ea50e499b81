"""The engine against a finder that lies."""

import unittest
from unittest import mock

from support.engine import evidence, formula, goal, kernel_for, verdict
from support.proofs import beside, leaf, step, unannotated

import proover
from proofguard.search import Expansion
from proofguard.search.methods import Search
from proover import FUN, PRED, VAR, Model, make, refutes, replay, witnesses

A, B = make(FUN, "a"), make(FUN, "b")


class Replay(unittest.TestCase):
    def test_an_instance_must_be_the_right_one(self):
        claim = goal("p(a)", "![X]: p(X)")
        self.assertTrue(replay(claim, evidence([("![X]: p(X)", [A])])))
        self.assertFalse(replay(claim, evidence([("![X]: p(X)", [B])])))
        self.assertFalse(replay(claim, evidence()))

    def test_an_instance_holds_only_if_its_formula_does(self):
        self.assertFalse(replay(goal("p(a)"), evidence([("![X]: p(X)", [A])])))
        self.assertFalse(replay(goal("p(a)", "?[X]: p(X)"), evidence([("?[X]: p(X)", [A])])))

    def test_terms_are_closed_and_cover_the_prefix(self):
        claim = goal("p(a)", "![X]: p(X)")
        for terms in (
            [],
            [A, A],
            [make(VAR, 0)],
            [make(FUN, "f", (make(VAR, 0),))],
            [formula("q")],
        ):
            given = evidence([("![X]: p(X)", [A]), ("![X]: p(X)", terms)])
            self.assertFalse(replay(claim, given))

    def test_formulas_are_closed(self):
        given = evidence([("![X]: p(X)", [A])])
        given.witnessed.append(formula("![X,Y]: r(X,Y)").args[0])
        self.assertFalse(replay(goal("p(a)", "![X]: p(X)"), given))

    def test_each_formula_has_witnesses_of_its_own(self):
        one, other = formula("![X]: ~ p(X)"), formula("![X]: ~ q(X)")
        both = "![X]: ~ (p(X) & q(X))"
        given = evidence([(both, witnesses(one)), (both, witnesses(other))])
        given.witnessed = [one, other]
        self.assertFalse(replay(goal("?[X]: (p(X) & q(X))", "?[X]: p(X)", "?[X]: q(X)"), given))
        self.assertEqual(len(set(witnesses(formula("![X,Y]: r(X,Y)")))), 2)

    def test_a_lemma_must_follow(self):
        cases = ["p | q", "p | ~ q", "~ p | q", "~ p | ~ q"]
        self.assertTrue(replay(goal("$false", *cases), evidence(lemmas=[["p"]])))
        self.assertFalse(replay(goal("$false", *cases), evidence()))
        self.assertFalse(replay(goal("$false", *cases[1:]), evidence(lemmas=[["p"]])))
        self.assertFalse(replay(goal("$false"), evidence(lemmas=[[]])))

    def test_what_a_lemma_assumed_is_forgotten(self):
        self.assertFalse(replay(goal("q", "p => r"), evidence(lemmas=[["~ p", "r"]])))

    def test_congruence_runs_one_way(self):
        self.assertTrue(replay(goal("f(a) = f(b)", "a = b"), evidence()))
        self.assertFalse(replay(goal("a = b", "f(a) = f(b)"), evidence()))
        self.assertFalse(replay(goal("p(b)", "a != b", "p(a)"), evidence()))
        self.assertFalse(replay(goal("q(b)", "a = b", "p(a)"), evidence()))
        self.assertFalse(replay(goal("f(a) = g(b)", "a = b"), evidence()))


class Models(unittest.TestCase):
    def test_premises_true_and_conclusion_false(self):
        model = Model(2, {(PRED, "p", 1): {(0,): True}})
        self.assertTrue(refutes(model, goal("![X]: p(X)", "p(a)")))
        self.assertFalse(refutes(model, goal("?[X]: p(X)", "p(a)")))
        self.assertFalse(refutes(model, goal("![X]: p(X)", "~ p(a)")))

    def test_the_domain_is_not_empty_and_holds_every_value(self):
        self.assertFalse(refutes(Model(0, {}), goal("?[X]: p(X)", "![X]: p(X)")))
        outside = Model(1, {(PRED, "p", 1): {(0,): True}, (FUN, "a", 0): {(): 1}})
        self.assertFalse(refutes(outside, goal("p(a)", "![X]: p(X)")))


class Proposer(Search):
    """Proposes one expansion for the step s, and otherwise searches as usual."""

    def __init__(self, source="$true", terms=(), definitions=(), premises=None):
        super().__init__()
        self.source, self.terms, self.premises = source, dict(terms), premises
        self.definitions = [formula(text) for text in definitions]

    def expansions(self, candidates, new, deadline):
        step = candidates[0]
        premises = step.options[0] if self.premises is None else [formula(self.premises)]
        proposal = Expansion([step], premises)
        proposal.source = formula(self.source) if isinstance(self.source, str) else self.source
        proposal.terms, proposal.definitions = self.terms, self.definitions
        return [proposal]


class Proposals(unittest.TestCase):
    def verdict(self, parent, result, **proposal):
        return verdict(beside(unannotated("s", result, "a"), a=parent), Proposer(**proposal))

    def test_an_honest_proposal(self):
        terms = {0: make(FUN, "e")}
        self.assertEqual(
            self.verdict("?[X]: p(X)", "p(e)", source="?[X]: p(X)", terms=terms), "good"
        )
        names = ["d <=> p"]
        self.assertEqual(self.verdict("p", "d", definitions=names), "good")

    def test_a_failed_proposal_is_no_flaw(self):
        e = make(FUN, "e")
        for parent, result, proposal in (
            ("q", "p(e)", {"source": "?[X]: p(X)", "terms": {0: e}}),
            ("q", "p(e)", {"source": "?[X]: p(X)", "terms": {0: e}, "premises": "?[X]: p(X)"}),
            ("?[X]: p(X)", "p(e) & q", {"source": "?[X]: p(X)", "terms": {0: e}}),
            ("?[X]: p(X)", "p(e)", {"source": "?[X]: p(X)", "terms": {1: e}}),
            ("?[X]: p(X)", "p(e)", {"source": "?[X]: p(X)", "terms": {-1: e}}),
            ("(?[X]: p(X)) <=> q", "p(e) <=> q", {"source": "(?[X]: p(X)) <=> q", "terms": {0: e}}),
            ("(![X]: p(X)) => q", "p(e) <=> q", {"source": "(![X]: p(X)) => q", "terms": {0: e}}),
            (
                "![X]: ?[Y]: r(X,Y)",
                "![X]: r(X,e)",
                {"source": "![X]: ?[Y]: r(X,Y)", "terms": {1: e}},
            ),
            ("?[X]: p(X) & q(a)", "p(a) | p(e)", {"source": "?[X]: p(X)", "terms": {0: A}}),
            ("?[X,Y]: r(X,Y)", "r(e,e)", {"source": "?[X,Y]: r(X,Y)", "terms": {0: e, 1: e}}),
            ("q", "d & ~ d & p(e)", {"definitions": ["d <=> ~ d"]}),
            ("q", "d & ~ q", {"definitions": ["d & ~ q"]}),
        ):
            self.assertEqual(self.verdict(parent, result, **proposal), "undecided", proposal)

    def test_a_witness_is_neither_introduced_nor_depended_on(self):
        e, (witness,) = make(FUN, "e"), witnesses(formula("![X]: q(X)"))
        with self.assertRaisesRegex(proover.Flaw, "no closed formula"):
            kernel_for().skolemize(
                make("?", None, (make(PRED, "r", (make(VAR, 0), witness)),)), {0: e}
            )
        ledger = proover.Ledger(frozenset())
        self.assertFalse(ledger.is_new(proover.symbol_of(witness)))

    def test_a_leaf_is_never_reread(self):
        """The leaf l has the wrong sign. Read with p inverted, it would be the problem's."""
        flip = step("f", "p", "l", rule="consistent_polarity_flipping", notes="")
        problem, proof = beside(leaf("l", "axiom", "~ p", "a") + flip)

        def everything(steps, flips):
            return {(PRED, "p", 0)}, set(steps)

        with mock.patch("proofguard.dialects.vampire.polarity.inversion", everything):
            self.assertEqual(verdict((problem + "fof(a, axiom, p).", proof), Search()), "bad")


class Alone(unittest.TestCase):
    def test_without_a_finder_or_e_a_hard_step_is_undecided(self):
        self.assertEqual(verdict(beside(step("s", "p(a)", "a"), a="![X]: p(X)"), None), "undecided")
        self.assertEqual(verdict(beside(step("s", "p", "a"), a="p & q"), None), "good")
