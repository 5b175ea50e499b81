"""Seeded fuzzing of THF, in the parser and in a whole check. See fuzz_parser.py."""

import random
import unittest

from reading.test_parser_fuzz import mutated
from support import parser_properties as properties


class Fuzz(unittest.TestCase):
    def readable(self, attempt, rounds):
        rng = random.Random(25)
        return sum(
            attempt(mutated(rng, rng.choice(properties.HIGHER_SAMPLES))) for _ in range(rounds)
        )

    def test_parser(self):
        self.assertIn(self.readable(properties.try_parser, 1500), range(30, 1400))

    def test_a_non_theorem_is_never_accepted(self):
        for sample in properties.HIGHER_SAMPLES:
            self.assertTrue(properties.try_higher_check(sample.encode()), sample)
        self.assertIn(self.readable(properties.try_higher_check, 250), range(5, 230))
