"""Induction over the integers, countermodels given by terms, long $distinct, and derivations."""

import unittest
from unittest import mock

from support.engine import formula, goal, kernel_for
from support.typed_text import TypedTest, untyped_term

import proover
from proover import FUN, PRED, VAR, Evidence, Flaw, Model, make, normal, refutes, replay


class Induction(TypedTest):
    def holds(self, text, universal="![X:$int]: n(X)", bound="i", upward=True):
        evidence = Evidence()
        evidence.inductions.append((self.formula(universal), untyped_term(bound), upward))
        return replay(self.question(text), evidence)

    def test_it_goes_up_or_down_from_its_bound(self):
        scheme = "(n(i) & ![X:$int]: (({0} & n(X)) => n($sum(X,{1})))) => ![X:$int]: ({0} => n(X))"
        up, down = scheme.format("$lesseq(i,X)", 1), scheme.format("$lesseq(X,i)", -1)
        self.assertEqual([self.holds(up), self.holds(up, upward=False)], [True, False])
        self.assertEqual([self.holds(down), self.holds(down, upward=False)], [False, True])

    def test_it_is_only_for_the_integers(self):
        self.assertTrue(self.holds("$true"))
        for universal in ("![X:$rat]: $less(X,X)", "?[X:$int]: n(X)"):
            self.assertFalse(self.holds("$true", universal))
        self.assertFalse(self.holds("$true", bound="u"))
        evidence = Evidence()
        ill_typed = proover.bind(proover.ALL, make(PRED, "p", (make(VAR, 0),)), proover.INTEGER)
        evidence.inductions.append((ill_typed, self.term("i"), True))
        self.assertFalse(replay(self.question("$true"), evidence))


class Terms(TypedTest):
    def refuted(self, terms, conclusion, *premises, proved=None):
        model, question = Model(1, {}), self.question(conclusion, *premises)
        model.terms = terms
        if proved:
            model.evidence[proover.interpreted(question.premises[0], terms)] = proved
        return refutes(model, question)

    def test_a_symbol_stands_for_its_term(self):
        positive = {(PRED, "n", 1): make(PRED, "$less", (make(FUN, "0"), make(VAR, 0)))}
        self.assertTrue(self.refuted(positive, "n(0)", "n(1)"))
        self.assertFalse(self.refuted(positive, "n(2)", "n(1)"))

    def test_a_term_has_its_symbols_type_and_no_fixed_meaning_changes(self):
        for symbol, term in (
            ((FUN, "i", 0), self.term("0.5")),
            ((PRED, "q", 0), proover.TOP),
            ((FUN, "$true", 0), proover.BOTTOM),
            ((FUN, "a", 0), make(FUN, "b")),
            ((FUN, "any", 1), self.term("c")),
            ((FUN, "unknown", 0), self.term("k")),
        ):
            self.assertFalse(self.refuted({symbol: term}, "r"), symbol)
        self.assertTrue(self.refuted({(FUN, "i", 0): self.term("1")}, "r"))

    def test_what_cannot_be_evaluated_needs_a_proof(self):
        premise, terms = "![X:$int]: ~ $less(X,X)", {}
        universal = normal(self.formula(premise))
        evidence, [x] = Evidence(), proover.witnesses(universal)
        self.assertFalse(self.refuted(terms, "q", premise))
        self.assertFalse(self.refuted(terms, "q", premise, proved=evidence))
        evidence.witnessed, evidence.sums = [universal], [[(1, [make(PRED, "$less", (x, x))])]]
        self.assertTrue(self.refuted(terms, "q", premise, proved=evidence))


@mock.patch.object(proover, "_MOST_DISTINCT", 2)
class LongDistinct(unittest.TestCase):
    GROUP = "$distinct(d1,d2,d3)"

    def test_it_parts_only_its_members(self):
        for text, expected in (("d1 != d3", True), ("d1 != d4", False), ("~ r(d1,d2)", False)):
            self.assertIs(replay(goal(text, self.GROUP), Evidence()), expected, text)
        self.assertFalse(replay(goal("d1 != d2", "r(d1,d2,d3)"), Evidence()))
        self.assertEqual(normal(formula(self.GROUP)).kind, PRED)

    def test_a_model_is_held_to_it(self):
        for values, expected in (((0, 1, 2), True), ((0, 1, 0), False)):
            tables = {(FUN, f"d{n}", 0): {(): value} for n, value in enumerate(values, 1)}
            self.assertIs(proover.Evaluator(Model(3, tables)).value(formula(self.GROUP)), expected)

    def test_a_function_of_that_name_is_any_function(self):
        model = Model(3, {(FUN, "$distinct", 1): {(0,): 2}})
        self.assertEqual(proover.Evaluator(model).value(untyped_term("$distinct(d1)")), 2)

    def test_e_is_not_told_all_of_it(self):
        self.assertIs(proover._e_input(goal("p", self.GROUP))[1], False)


class Derivations(unittest.TestCase):
    def test_every_step_still_needs_its_fact(self):
        kernel, steps = kernel_for(), proover.parse("fof(a, plain, p).", "proof")
        kernel.certify(steps, [kernel.assume(formula("p"))], None)
        self.assertRaises(Flaw, kernel.certify, steps, [kernel.assume(formula("q"))], None)
