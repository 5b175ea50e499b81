"""More of what tests/arithmetic samples."""

import random
import unittest

from support import needs_program
from support import vampire_arithmetic as vampire
from support.arithmetic_steps import ACCEPTED, decide
from support.proofs import GOOD, check
from tools import benchmark_arithmetic, fuzz_arithmetic


class Arithmetic(unittest.TestCase):
    def test_two_thousand_linear_premises(self):
        for shape in ("chain", "band"):
            self.assertEqual(check(*benchmark_arithmetic.case(shape, 2000)).exit_code, GOOD, shape)

    def test_steps_in_vampires_manner(self):
        for rule in vampire.Rules.NAMES:
            for seed in range(12):
                sort = list(vampire.AXIOMS)[seed % 3]
                text = vampire.Rules(random.Random(seed), sort).problem_text(rule)
                self.assertEqual(decide(text, 3)[0], ACCEPTED, text)

    @needs_program("z3")
    def test_against_z3(self):
        counts, wrong = fuzz_arithmetic.compare(range(360), seed=2)
        self.assertEqual(wrong, [])
        accepted, valid = fuzz_arithmetic.linear_share(counts)
        self.assertGreater(accepted, 0.99 * valid)
