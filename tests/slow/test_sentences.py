"""Every sentence about a countermodel agrees with its tables, for many seeds."""

import unittest

from support.sentences import examine


class Sentences(unittest.TestCase):
    def test_they_agree_with_the_tables(self):
        sentences, wrong = examine(range(100, 200))
        self.assertEqual(wrong, [])
        self.assertGreater(sum(sentences.values()), 800)
