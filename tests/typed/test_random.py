"""A short run of tests/tools/fuzz_typed.py."""

import unittest

from tools.fuzz_typed import try_mutants

from typed import examples, properties


class RandomTest(unittest.TestCase):
    def test_the_kernel_agrees_with_a_separate_evaluator(self):
        for each, expected in properties.PROPERTIES.items():
            with self.subTest(each.__name__):
                self.assertLessEqual(expected, set(properties.run(each, 40)))

    def test_no_faulty_mutant_is_accepted(self):
        tally, wrong = try_mutants(examples.ALL.values(), 60, "0", seconds=0.3)
        self.assertEqual(wrong, [])
        self.assertEqual(tally["proofs"], len(examples.ALL))
        for seen in ("sort", "type argument", "declaration", "faulty, bad"):
            self.assertTrue(tally[seen], seen)
