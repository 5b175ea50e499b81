"""Lean's time goes with the text, so large steps must be written briefly."""

import unittest

from support import lean_sizes
from support.exports import exported

from proofguard.explain.tracing import LEMMA, Trace
from proofguard.export.lean.shortcuts import by_conjuncts
from proover import Evidence, Question, negate, normal, parse


def lemmas(case):
    text = exported("lean", case)[1]
    return text[text.index("private theorem Step") : text.index("private noncomputable def")]


def proof_of_step(case):
    lemma = exported("lean", case)[1].partition("\n-- s\n")[2].partition("\n\n")[0]
    return lemma[lemma.index(":=\n") :]


def formula(text):
    return parse(f"fof(a, axiom, {text}).", "")[0].formula


class SizeTest(unittest.TestCase):
    def test_a_formula_that_is_only_passed_on_is_in_no_lemma(self):
        text = lemmas(lean_sizes.passed_on(10))
        self.assertNotIn("inner", text)
        self.assertEqual(text, lemmas(lean_sizes.passed_on(1)).replace("-- s\n", "-- s1\n"))

    def test_a_step_that_only_reorders_has_no_lemma(self):
        text = exported("lean", lean_sizes.reordered())[1]
        self.assertIn("\n-- s\n", text)
        self.assertNotIn("\n-- turned\n", text)

    def test_a_wide_clause_takes_no_more_rules_than_a_narrow_one(self):
        narrow, wide = [proof_of_step(lean_sizes.wide_clause(width)) for width in (4, 24)]
        self.assertEqual(wide.count("Rule."), narrow.count("Rule."))

    def test_equivalences_are_added_up_and_not_split_into_cases(self):
        self.assertLess(len(proof_of_step(lean_sizes.folded_equivalences(6))), 10_000)

    def test_an_existential_is_opened_as_it_is_written(self):
        self.assertEqual(proof_of_step(lean_sizes.weakened_existential()).count("∃"), 1)

    def test_conjuncts_are_proved_one_by_one_if_lemmas_would_repeat_them_all(self):
        cases = ["(a & b)", "(c & d)", "(e & f)"]
        goal = formula(" & ".join(f"({x} | {y} | {z})" for x in "ab" for y in "cd" for z in "ef"))
        evidence = Evidence()
        evidence.lemmas = [(negate(normal(formula(case))), normal(goal)) for case in cases]
        trace = Trace(Question((formula(" | ".join(cases)),), goal), evidence)
        self.assertEqual({len(lemma.literals) for lemma in trace.about(LEMMA)}, {2})
        self.assertEqual({len(lemma.literals) for lemma in by_conjuncts(trace).about(LEMMA)}, {1})
