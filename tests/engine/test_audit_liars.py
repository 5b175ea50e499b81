"""Attacks on the engine by a finder or an E that lies."""

import unittest
from unittest import mock

from support import FolderTest
from support.engine import checked, evidence, formula, goal, kernel_for, verdict, with_leaves
from support.proofs import (
    beside,
    negation,
    step,
    unannotated,
)

from engine.test_distrust import Proposer
from proofguard.search import Expansion, Finder
from proofguard.search.methods import Search
from proover import (
    AND,
    EQ,
    FUN,
    IFF,
    NOT,
    OR,
    PRED,
    TRUE,
    TRUTH,
    VAR,
    XOR,
    Flaw,
    Model,
    make,
    replay,
)

INVERSION = "proofguard.dialects.vampire.polarity.inversion"
NEW = make(FUN, "e")


def inverted(symbol, steps, conjecture=None):
    """The verdict if the prover is taken to have inverted one symbol in every step."""
    flip = step("f", "ok", "always", rule="consistent_polarity_flipping", notes="")
    with mock.patch(INVERSION, lambda steps, flips: ({symbol}, set(steps))):
        return verdict(beside(steps + flip, conjecture), Search())


class Modeller(Finder):
    """Offers one model against every goal, and no evidence."""

    def countermodels(self, goal, effort, deadline):
        return [Model(1, {(PRED, "q", 0): {(): True}})]


class Grouper(Search):
    """Proposes the Skolemization of the first step's parent for the first `size` steps."""

    def __init__(self, size):
        super().__init__()
        self.size = size

    def expansions(self, candidates, new, deadline):
        proposal = Expansion(candidates[: self.size], candidates[0].options[0])
        proposal.source, proposal.terms = proposal.premises[0], {0: NEW}
        return [proposal]


class LyingFinder(unittest.TestCase):
    def test_a_lemma_is_read_once(self):
        lie = evidence()
        lie.lemmas = [iter([TRUE])]
        self.assertFalse(replay(goal("$false"), lie))

    def test_a_proposal_is_made_of_formulas(self):
        # The quantifier inside the term would shift the places of the others by one.
        term = make(FUN, "junk", (formula("?[Z]: q(Z)"),))
        rest = formula("(![X]: ?[Y]: r(X,Y)) & ?[W]: W = W")
        source = make(AND, None, (make(OR, None, (term, TRUE)), rest))
        case = beside(unannotated("s", "![X]: r(X,e)", "a"), a="![X]: ?[Y]: r(X,Y)")
        self.assertEqual(verdict(case, Proposer(source, {2: NEW})), "undecided")

    def test_rereading_makes_no_flaw(self):
        self.assertEqual(inverted((PRED, "q", 0), negation("~ q"), "q"), "good")

    def test_equality_is_never_inverted(self):
        self.assertEqual(inverted((EQ, None, 2), step("s", "k = k")), "good")

    def test_each_node_of_a_proposal_has_its_shape(self):
        case, atom = beside(unannotated("s", "p(e)", "a"), a="?[X]: p(X)"), formula("q")
        for node, expected in (
            (atom, "good"),
            (make(XOR, None, (atom,)), "undecided"),
            (make(IFF, None, (atom,)), "undecided"),
            (make(NOT, None, (atom, atom)), "undecided"),
            (make(TRUTH, "any text"), "undecided"),
        ):
            source = make(AND, None, (formula("?[X]: p(X)"), make(OR, None, (node, TRUE))))
            self.assertEqual(verdict(case, Proposer(source, {0: NEW})), expected, node.kind)

    def test_a_proposed_definition_is_closed(self):
        finder = Proposer(definitions=["d <=> p"])
        finder.definitions.append(formula("![X]: (other(X) <=> p)").args[0])
        self.assertEqual(verdict(beside(unannotated("s", "d", "a"), a="p"), finder), "undecided")

    def test_skolemization_takes_a_closed_formula_and_a_term_in_scope(self):
        nested = formula("![X]: ?[Y]: p(Y)")
        for parent, place, term in (
            (formula("![X]: (q(X) & ?[Y]: p(Y))").args[0], 0, NEW),
            (nested, 1, make(VAR, 0)),
            (nested, 1, make(FUN, "e", (make(VAR, 1),))),
        ):
            with self.assertRaisesRegex(Flaw, "gives no Skolem term|no closed formula"):
                kernel_for().skolemize(parent, {place: term})

    def test_every_sibling_rests_on_its_own_parents(self):
        def case(parent):
            steps = unannotated("s", "p(e)", "a") + unannotated("t", "p(e) | q", parent)
            return beside(steps, a="?[X]: p(X)")

        self.assertEqual(verdict(case("a"), Grouper(2)), "good")
        self.assertEqual(verdict(case("always"), Grouper(2)), "undecided")
        self.assertEqual(verdict(case("a"), Grouper(0)), "undecided")

    def test_a_model_counts_only_if_it_refutes(self):
        self.assertEqual(
            verdict(beside(step("s", "p(k)", "a"), a="![X]: p(X)"), Modeller()), "undecided"
        )
        self.assertEqual(verdict(beside(step("s", "p(k)", "a"), a="q"), Modeller()), "bad")

    def test_a_leaf_is_a_flaw_only_if_no_formula_may_give_it(self):
        problem = "fof(a, axiom, ![X]: p(X)). fof(b, axiom, p(k) | q)."
        self.assertEqual(
            verdict(with_leaves("fof(l, axiom, p(k)).\n", problem), Modeller()), "undecided"
        )


class LyingProver(FolderTest):
    THEOREM = "echo '# SZS status Theorem'"

    def verdict(self, script, premise="p"):
        prover = self.write("prover", f"#!/bin/sh\n{script}\n")
        prover.chmod(0o755)
        case = f"fof(a, axiom, {premise}).", step("s", "$false", "a")
        return checked(case, eprover=str(prover)).verdict

    def test_an_answer_counts_only_alone_and_with_its_exit_code(self):
        for rest, expected in (
            ("", "good"),
            ("exit 1", "undecided"),
            ("echo '# SZS status GaveUp'", "undecided"),
            ("head -c 3000000 /dev/zero", "undecided"),
        ):
            self.assertEqual(
                self.verdict(f"cat >/dev/null\n{self.THEOREM}\n{rest}"), expected, rest
            )

    def test_an_answer_to_half_the_goal_is_none(self):
        longer_than_a_pipe = f"p({','.join(['k'] * 40_000)})"
        holds_the_input_open = "exec 3<&0; sleep 5 >/dev/null &"
        script = f"{holds_the_input_open}\n{self.THEOREM}"
        self.assertEqual(self.verdict(script, longer_than_a_pipe), "undecided")
