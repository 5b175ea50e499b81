"""A quick part of tests/tools/fuzz_arithmetic.py."""

import unittest

from support import needs_program
from support import random_arithmetic as steps
from support.arithmetic_steps import ACCEPTED, REFUTED
from tools import fuzz_arithmetic


@needs_program("z3")
class AgainstZ3(unittest.TestCase):
    def test_random_steps(self):
        counts, wrong = fuzz_arithmetic.compare(range(60), seed=1, last_effort=0)
        self.assertEqual(wrong, [])
        accepted, valid = fuzz_arithmetic.linear_share(counts)
        self.assertEqual(accepted, valid)
        for truth, verdict in (("valid", ACCEPTED), ("invalid", REFUTED)):
            self.assertGreater(sum(counts[kind, truth, verdict] for kind in steps.KINDS), 10)
