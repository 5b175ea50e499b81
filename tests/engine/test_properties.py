"""Short runs of fuzz_properties.py, and proof that its judges notice bugs."""

import unittest
from unittest import mock

from support import logic, needs_e
from support.proof_text import read_formula
from tools import fuzz_properties

import proover


class Properties(unittest.TestCase):
    def holds(self, name, count, *expected_kinds):
        """Each kind must be common, or the property would hold for want of cases."""
        kinds, violations = fuzz_properties.run(name, range(count))
        self.assertFalse(violations, "\n".join(violations))
        for kind in expected_kinds:
            self.assertGreater(kinds[kind], count / 10, kinds)

    def test_normal_keeps_the_meaning(self):
        self.holds("normal", 300, "kept", "collapsed")

    def test_substitute_captures_nothing(self):
        self.holds("substitute", 300, "open terms", "closed terms")

    def test_models_are_evaluated_rightly(self):
        self.holds("refutes", 300, "refuted", "not refuted")

    def test_skolemization_is_conservative(self):
        self.holds("skolemize", 500, "allowed", "refused")

    def test_hidden_skolemization_is_conservative(self):
        self.holds("hidden_skolemization", 100, "accepted as extension")

    def test_definitions_are_conservative(self):
        self.holds("definition", 300, "one taken", "several taken")

    def test_steps_are_judged_as_the_evaluator_and_e_judge_them(self):
        self.holds("steps", 80, "accepted", "refuted")

    def test_corrupted_evidence_is_refused(self):
        self.holds("corrupted_evidence", 150, "refused")

    def test_random_evidence_proves_nothing_false(self):
        self.holds("random_evidence", 300, "refused", "proved")

    def test_congruence_equates_only_what_is_equal(self):
        self.holds("congruence", 200, "refused", "proved")

    @needs_e
    def test_proofs_by_e_have_no_flaw(self):
        self.holds("proofs_by_e", 40, "verified")


class PlantedBugs(unittest.TestCase):
    def is_caught(self, name, owner, attribute, bug):
        self.addCleanup(proover.forget_nodes)  # they remember their normal forms
        with mock.patch.object(owner, attribute, bug):
            _, violations = fuzz_properties.run(name, range(2000))
        self.assertTrue(violations)
        self.assertNotIn("Traceback", violations[0])

    def test_an_implication_that_is_read_backwards(self):
        junctions = {**proover.JUNCTIONS, "<=": proover.JUNCTIONS["=>"]}
        self.is_caught("normal", proover, "JUNCTIONS", junctions)

    def test_a_substitution_that_does_not_shift(self):
        real = proover.substitute
        self.is_caught("substitute", proover, "substitute", lambda n, terms, _=0: real(n, terms))

    def test_a_model_that_never_falsifies_a_universal(self):
        self.is_caught("refutes", proover.Evaluator, "_holds", lambda *_: True)

    def test_a_ledger_that_takes_everything(self):
        for name in ("skolemize", "definition"):
            with self.subTest(name):
                self.is_caught(name, proover.Ledger, "enter", lambda *_: None)

    def test_witnesses_that_are_not_new(self):
        def witnesses(universal):
            return [proover.make(proover.FUN, "a")] * proover.prefix(universal)[0]

        self.is_caught("random_evidence", proover, "witnesses", witnesses)

    def test_a_replay_that_believes_lemmas(self):
        real = proover.replay

        def replay(goal, evidence, *deadline):
            return real(goal, evidence, *deadline) or not all(evidence.lemmas)

        self.is_caught("corrupted_evidence", proover, "replay", replay)


class Evaluator(unittest.TestCase):
    def smallest_countermodel(self, premise, conclusion, *new):
        formulas = [read_formula(premise)], read_formula(conclusion)
        model = logic.countermodel(*formulas, set(new), sizes=(1, 2, 3))
        return model and model.size

    def test_consequences(self):
        for premise, conclusion, size in [
            ("p => q", "q => p", 1),
            ("p ~| q", "p ~& q", None),
            ("p <~> q", "~ (p <=> q)", None),
            ("![X]: ?[Y]: r(X,Y)", "?[Y]: ![X]: r(X,Y)", 2),
            ("?[Y]: ![X]: r(X,Y)", "![X]: ?[Y]: r(X,Y)", None),
            ("![X]: ?[X]: p(X)", "p(a)", 2),
            ("a != b & b != c", "a = c", 3),
            ("a = b & p(f(a))", "p(f(b))", None),
        ]:
            with self.subTest(premise=premise, conclusion=conclusion):
                self.assertEqual(self.smallest_countermodel(premise, conclusion), size)

    def test_extensions(self):
        for premise, conclusion, new, size in [
            ("![X]: ?[Y]: r(X,Y)", "![X]: r(X,sk(X))", ("function", "sk", 1), None),
            ("![X]: ?[Y]: r(X,Y)", "![X]: r(X,sk)", ("function", "sk", 0), 2),
            ("$true", "![X]: (d(X) <=> ~ p(X))", ("predicate", "d", 1), None),
            ("$true", "![X]: (d <=> p(X))", ("predicate", "d", 0), 2),
            ("$true", "d <=> ~ d", ("predicate", "d", 0), 1),
        ]:
            with self.subTest(conclusion):
                self.assertEqual(self.smallest_countermodel(premise, conclusion, new), size)
