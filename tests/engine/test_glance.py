"""Replay's short cut finds a conflict only where unit propagation and congruence closure do."""

import random
import unittest
from unittest import mock

from support import logic
from support.engine import evidence, formula, goal
from support.random_logic import Generator

import proover


def at_a_glance(question):
    given = proover._denied(question.premises, question.conclusion)
    return proover._conflict_at_a_glance(given, [])


def in_full(question):
    with mock.patch.object(proover, "_conflict_at_a_glance", return_value=False):
        return proover.replay(question, proover.Evidence())


def random_question(seed):
    generator = Generator(random.Random(seed))
    if seed % 2:
        generator.functions, generator.equations = [("a", 0), ("b", 0), ("f", 1)], 0.7
        trees = [generator.literal() for _ in range(7)]
    else:
        trees = [generator.formula(seed % 5, quantifiers=0.1) for _ in range(4)]
    conclusion, *premises = (formula(logic.text(tree)) for tree in trees)
    return proover.Question(tuple(premises), conclusion)


class Glance(unittest.TestCase):
    def test_it_finds_nothing_more(self):
        found = [seed for seed in range(1500) if at_a_glance(random_question(seed))]
        self.assertGreater(len(found), 300)
        self.assertEqual([seed for seed in found if not in_full(random_question(seed))], [])

    def test_what_it_is_for(self):
        for step in [
            ("r", "p", "p => q", "q => r"),
            ("r", "q => r", "p => q", "p"),
            ("p | ~ n", "n <=> p"),
            ("n | q", "p | q", "~ n <~> p"),
            ("a | c", "(a & b) | (c & d)"),
            ("p(f(b)) | q | r", "p(f(a)) | q", "a = b | r"),
            ("f(b) = c", "c = f(a)", "b = a"),
            ("f(a) = f(b)", "a = b"),
        ]:
            with self.subTest(step):
                self.assertTrue(at_a_glance(goal(*step)))

    def test_near_misses(self):
        for step in [
            ("r", "p => q", "q => r"),
            ("p | n", "n <=> p"),
            ("n", "p", "n <~> p"),
            ("n", "p", "q", "n <~> (p <~> ~ q)"),
            ("a", "(a & b) | (c & d)"),
            ("q", "a", "~ (a & b) | q"),
            ("p(f(b))", "p(g(a))", "a = b"),
            ("p(f(b))", "p(f(a,a))", "a = b"),
            ("q(b)", "p(a)", "a = b"),
            ("p(b)", "p(a)", "a != b", "c = d"),
            ("r(a,b)", "r(b,a)", "c = d"),
            ("a = b", "r(b,a)", "c = d"),
            ("r(a,b)", "a = b"),
        ]:
            with self.subTest(step):
                self.assertFalse(at_a_glance(goal(*step)))

    def test_a_lemma_by_rewriting(self):
        question = goal("$false", "a = b | a = c", "p(a)", "~ p(b)", "~ p(c)")
        self.assertTrue(proover.replay(question, evidence(lemmas=[["a != b", "~ p(a)", "p(b)"]])))
        weaker = goal("$false", "a = b | a = c", "p(a)", "~ p(b)", "~ p(d)")
        for lemma in (["a != c", "~ p(a)", "p(d)"], ["a != c", "p(d)"], ["a != c", "a = b"]):
            lemmas = [["a != b", "~ p(a)", "p(b)"], lemma]
            self.assertFalse(proover.replay(weaker, evidence(lemmas=lemmas)))
