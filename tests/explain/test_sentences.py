"""Every sentence about a countermodel agrees with its tables. slow/ has more seeds."""

import unittest

from support import cases
from support.proofs import check, given, step
from support.sentences import examine, falsehoods, model_falsehoods


class Sentences(unittest.TestCase):
    def test_they_agree_with_the_tables(self):
        sentences, wrong = examine(range(6))
        self.assertEqual(wrong, [])
        self.assertGreater(len(sentences), 8)

    def test_a_checked_models_instances_and_entries_agree_with_its_tables(self):
        blamed, wrong = zip(*map(model_falsehoods, range(60)))
        self.assertEqual(list(filter(None, wrong)), [])
        self.assertGreater(sum(blamed), 10)

    def test_what_the_logic_fixes_has_no_table(self):
        problem, proof = given(a="$distinct(red, green)")
        flaw = check(problem, proof + step("f", "$false", "a")).steps()[-1]
        self.assertEqual(flaw["countermodel"]["predicates"], [])

    def test_a_false_one_would_be_noticed(self):
        record = check(*cases.wrong_discharge()).record()
        flaw = next(each for each in record["steps"] if each["countermodel"])
        self.assertEqual(falsehoods(record, flaw, {}), [])
        flaw["countermodel"]["formulas"][0].update(assuming=[], as_written=True)
        self.assertIn(("late", True), falsehoods(record, flaw, {}))
