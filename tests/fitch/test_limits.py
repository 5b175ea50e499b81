"""Natural deduction: deep, long and damaged input."""

import re
import time
import unittest
from random import Random
from unittest import mock

from support.fitch import (
    EVERY_KIND,
    EVERY_RULE,
    UNPROVABLE,
    judged,
    proof,
    try_as_answer,
    try_as_world,
    verdict,
    world_text,
)
from tools import fitch_generate as generate

from proofguard.fitch import evidence, formula
from proofguard.fitch.formula import MAX_NESTING, Formulas


def nested(depth, before="NOT(", after=")"):
    return before * depth + "p" + after * depth


class Size(unittest.TestCase):
    """These run with Python's usual recursion limit."""

    def test_nesting_up_to_the_limit(self):
        deep = nested(MAX_NESTING, "AND(q, ")
        self.assertEqual(verdict(proof(deep, "q", f"{deep} [prem]", "q [&E1 1]")), "VerifiedGood")

    def test_nesting_past_the_limit_is_unknown(self):
        outcome = judged(proof("", "NOT(" * (MAX_NESTING + 1)))
        self.assertEqual(outcome.exit_code, 2)
        self.assertEqual(outcome.reason, "past a limit: a formula is nested over 100,000 deep")

    def test_a_deep_formula_is_cut_short_in_a_message(self):
        deep = nested(10_000)
        outcome = judged(proof(deep, "p", f"{deep} [premise]"))
        self.assertRegex(outcome.reason, r"LAST_LINE .* is NOT\(NOT.{60,80}\.\.\., not the goal p$")
        self.assertEqual(outcome.steps()[0]["formula"], deep)

    def test_unprovable_on_deep_tasks(self):
        outcome = judged(UNPROVABLE, generate.task([nested(10_000)], "p"))
        self.assertEqual(outcome.refusal["id"], "PROVABLE")
        self.assertIn("characters and is left out", outcome.notes[0])
        self.assertEqual(verdict(UNPROVABLE, generate.task([nested(10_001)], "p")), "VerifiedGood")

    def test_a_huge_valuation_says_that_it_is_cut_short(self):
        task = generate.task(["AND(p, q)"], "OR(q, AND(p, r))")
        with mock.patch.object(evidence, "MAX_CHARACTERS", 10):
            self.assertIn("cut short", judged(UNPROVABLE, task, world="demo").notes[1])

    def test_deep_boxes(self):
        lines = ["|" * depth + " p [assume]" for depth in range(1, 3_001)]
        text = proof("", "IMPL(p, p)", *lines, "IMPL(p, p) [IMPL_I 1-1]")
        self.assertEqual(verdict(text), "VerifiedGood")

    def test_the_benchmark_proof(self):
        for lines in (2, 18, 19, 5_000):
            outcome = judged(generate.long_proof(lines), world="demo")
            self.assertEqual((outcome.verdict, len(outcome.steps())), ("VerifiedGood", lines))

    def test_long_runs_of_one_thing(self):
        # Quadratic matching would take minutes on these.
        for run in (" ", "|", "9", "a", "`", "*", "1, ", "\n", "PROOF ", "answer:", "fof "):
            for place in ("PROOF", "premises:", "1.", "AND_E1 1", "END"):
                text = EVERY_RULE.replace(place, place + run * 30_000 + "?", 1)
                with self.subTest(run=run, place=place):
                    self.assertIn(try_as_answer(text).exit_code, (0, 1))

    def test_the_deadline_is_kept(self):
        past, soon = time.monotonic() - 1, time.monotonic() + 0.2
        self.assertEqual(judged(EVERY_RULE, deadline=past).verdict, "Timeout")
        hard = generate.pigeonhole_task(14)
        self.assertEqual(judged(UNPROVABLE, hard, deadline=soon).verdict, "Timeout")


class Damage(unittest.TestCase):
    """Seeded versions of what tests/tools/fuzz_fitch.py does."""

    def mutants(self, text, extras, count):
        random = Random(4)
        original = re.findall(r'(?s)"[^"]*"|\w+|.', text)
        for _ in range(count):
            tokens = original[:]
            for _ in range(random.randint(1, 3)):
                place = random.randrange(len(tokens))
                new = random.choices(random.choice([original, extras]), k=random.randrange(3))
                tokens[place : place + random.randrange(3)] = new
            yield "".join(tokens)

    def test_damaged_proofs(self):
        extras = ["\0", "\x1b", "\u2028", "٣", "²", "ı", "```", UNPROVABLE, "9" * 5000, "-", " "]
        outcomes = map(try_as_answer, self.mutants(EVERY_RULE, extras, 1500))
        classes = {(outcome.refusal or {}).get("class") for outcome in outcomes}
        self.assertGreaterEqual(classes, {None, "PARSE_ERROR", "STRUCTURE", "UNKNOWN_RULE"})

    def test_damaged_worlds(self):
        extras = ["null", "true", "1.5", "-1", "NaN", "[]", "{}", '""', '"\\ud800"', "\\", " "]
        worlds = [*map(try_as_world, self.mutants(world_text(*EVERY_KIND), extras, 1500))]
        self.assertTrue(any(worlds) and not all(worlds))

    def test_printing_then_parsing_gives_the_same_formula(self):
        random = Random(5)
        for _ in range(300):
            text = generate.random_formula(random, random.randrange(30), ["p", "Q_1", "φ", "bots"])
            formulas = Formulas()
            parsed = formulas.parse(text)
            self.assertEqual(str(parsed), text)
            with mock.patch.object(formula, "_CHUNK", random.randint(1, 9)):
                self.assertIs(formulas.parse(text.replace("(", " ( ")), parsed)
