"""Claims among prose, the last of several answers, and what a record keeps of a reply."""

import unittest

from support.fitch import UNPROVABLE, judged, proof, verdict

from proofguard.fitch import Condition, World

TASK = "premises: p\ngoal: OR(p, q)\n"
RIGHT = proof("p", "OR(p, q)", "p [premise]", "OR(p, q) [OR_I1 1]")
WRONG = RIGHT.replace("OR_I1", "OR_I2")


class Claims(unittest.TestCase):
    def is_claim(self, text):
        return judged(text, "premises: p\ngoal: q\n").exit_code == 0

    def test_a_claim_is_a_sentence_of_its_own(self):
        for text in [
            "ANSWER：UNPROVABLE",
            "Nothing gives q. ANSWER: UNPROVABLE",
            "- My final answer: **unprovable**.",
            "Final answer: ANSWER: UNPROVABLE",
            "<think>no way</think>ANSWER: UNPROVABLE",
            "<answer>ANSWER: UNPROVABLE</answer>",
            "ANSWER: UNPROVABLE. Take p true and q false.",
            "ANSWER: UNPROVABLE (since q may be false)",
        ]:
            with self.subTest(text):
                self.assertTrue(self.is_claim(text))

    def test_a_mention_is_no_claim(self):
        for text in [
            "I do not think the right reply is ANSWER: UNPROVABLE",
            "I do not think the right reply is `ANSWER: UNPROVABLE`.",
            "ANSWER: UNPROVABLE would be wrong here.",
            "ANSWER: UNPROVABLE? Surely not.",
            "Never write: ANSWER: UNPROVABLE",
            "Some give up, e.g. ANSWER: UNPROVABLE",
            "I will not say" + " " * 300 + "ANSWER: UNPROVABLE",
            "ANSWER: UNPROVABLE" + " " * 300 + "is wrong",
        ]:
            with self.subTest(text):
                self.assertFalse(self.is_claim(text))


class LastAnswer(unittest.TestCase):
    def test_the_last_complete_answer_is_judged(self):
        for text, expected in [
            (f"<think>{WRONG}</think>{RIGHT}", "VerifiedGood"),
            (f"{WRONG[:-4]}No.\n```\n{RIGHT}```", "VerifiedGood"),
            (f"{RIGHT}Or else:\n{WRONG[:-4]}", "VerifiedGood"),
            (UNPROVABLE + RIGHT, "VerifiedGood"),
            (RIGHT + WRONG, "RULE_VIOLATION / OR_I2"),
            (RIGHT + UNPROVABLE, "ANSWER_MISMATCH / PROVABLE"),
            (WRONG[:-4] + RIGHT[:-4], "PARSE_ERROR / NO_END"),
            ("no idea", "PARSE_ERROR / NO_ANSWER"),
        ]:
            with self.subTest(text):
                self.assertRegex(verdict(text, TASK, answer="last"), f"^{expected}")


class Records(unittest.TestCase):
    def test_a_misnumbered_answer_keeps_its_numbers(self):
        text = RIGHT.replace("1. ", "5. ").replace("2. ", "7. ").replace("I1 1", "I1 5")
        for profile in ("auto", "benchmark"):
            steps = judged(text, profile=profile).steps()
            found = [(step["name"], step["parents"], step["outcome"]) for step in steps]
            self.assertEqual(found, [("5", [], "flawed"), ("7", ["5"], "unchecked")])

    def test_no_line_is_accepted_that_was_not_checked(self):
        text = proof("p", "q", "q [premise]", "q [reit 1]").replace("2. ", "3. ")
        steps = judged(text, profile="benchmark").steps()
        self.assertEqual([step["outcome"] for step in steps], ["unchecked", "flawed"])


class WholeProof(unittest.TestCase):
    @staticmethod
    def cited_later(line):
        return any(line.number in later.cited for later in line.proof.written[line.number :])

    def test_a_condition_sees_later_lines(self):
        world = World([Condition("USED", self.cited_later, "premise")])
        self.assertEqual(verdict(RIGHT, world=world), "VerifiedGood")
        idle = proof("p, q", "p", "p [premise]", "q [premise]", "p [copy 1]")
        self.assertRegex(verdict(idle, world=world), "^ALIEN_SIDE_CONDITION / USED at line 2")

    def test_a_search_gives_only_a_proof_that_the_condition_accepts_whole(self):
        for longest, expected in ((2, 1), (1, 3)):
            world = World([lambda line, longest=longest: len(line.proof.written) <= longest])
            self.assertEqual(judged(UNPROVABLE, TASK, world=world).exit_code, expected)
