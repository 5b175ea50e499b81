"""The benchmark's profile: its choice of answer, its syntax, its ids, and our soundness."""

import csv
import random
import unittest

from support import CORPUS, needs_corpus
from support.fitch import EVERY_RULE, UNPROVABLE, follows, judged, proof, world_of

import proofguard
from proofguard.fitch.formula import Formulas

TASK = "premises: AND(p, q)\ngoal: p\n"
RIGHT = proof("AND(p, q)", "p", "AND(p, q) [premise]", "p [AND_E1 1]")
WRONG = RIGHT.replace("AND_E1", "AND_E2")


def fenced(text, tag="alienlogic_proof"):
    return f"```{tag}\n{text}```\n"


def graded(reply, task=TASK, **options):
    """The id of the refusal, or else the verdict."""
    outcome = judged(reply, task, profile="benchmark", **options)
    outcome.record()
    return outcome.refusal["id"] if outcome.refusal else outcome.verdict


def of_lines(*lines, premises="p, q", goal="p", **options):
    return graded(proof(premises, goal, *lines), None, **options)


class Replies(unittest.TestCase):
    def test_which_text_is_graded(self):
        for reply, expected in [
            (WRONG + fenced(RIGHT, "ALIENLOGIC_PROOF"), "VerifiedGood"),
            (fenced(WRONG, "") + fenced(RIGHT), "VerifiedGood"),
            (fenced("") + fenced(RIGHT) + fenced(WRONG), "VerifiedGood"),
            (fenced(WRONG) + fenced(RIGHT), "FORMULA_MISMATCH"),
            (fenced("") + fenced(RIGHT, ""), "NO_PROOF_BLOCK"),
            (fenced("x\n", "python") + fenced(RIGHT, ""), "NO_PROOF_BLOCK"),
            (RIGHT, "NO_PROOF_BLOCK"),
            (fenced(RIGHT)[:-4], "NO_PROOF_BLOCK"),
            (fenced("END\n" + RIGHT), "MALFORMED_PROOF"),
            (fenced(RIGHT[:-4]), "MALFORMED_PROOF"),
        ]:
            with self.subTest(reply):
                self.assertEqual(graded(reply), expected)
        self.assertEqual(graded(fenced(WRONG) + fenced(RIGHT), answer="last"), "VerifiedGood")
        self.assertEqual(graded(RIGHT, None), "VerifiedGood")

    def test_a_claim_counts_only_where_it_is_right(self):
        unprovable = "premises: AND(p, q)\ngoal: r\n"
        for reply, on_provable, on_unprovable in [
            ("answer\n：\nunprovable\n", "MODEL_DECLINED", "VerifiedGood"),
            (fenced(WRONG) + UNPROVABLE, "FORMULA_MISMATCH", "VerifiedGood"),
            (fenced(RIGHT) + UNPROVABLE, "VerifiedGood", "VerifiedGood"),
            ("ANSWER: UNPROVABLE.", "NO_PROOF_BLOCK", "NO_PROOF_BLOCK"),
        ]:
            with self.subTest(reply):
                found = graded(reply), graded(reply, unprovable)
                self.assertEqual(found, (on_provable, on_unprovable))

    def test_syntax(self):
        for old, new, is_read in [
            ("\n2.", "\u2028٢.", True),
            ("E1 1]", "e1 ,+1,]", True),
            ("goal: p", "GOAL: q\ngoal: p", True),
            ("premises: ", "premises: ,,", True),
            ("1. AND", "1. and", False),
            ("2. p", "2. (p)", False),
            ("2. p", "2. _p", False),
            ("2. p", "2. BOTH", False),
            ("goal:", "goal :", False),
            ("E1 1]", "E1 -1]", False),
            ("END", "done\nEND", False),
        ]:
            with self.subTest(new):
                expected = "VerifiedGood" if is_read else "MALFORMED_PROOF"
                self.assertEqual(graded(fenced(RIGHT.replace(old, new))), expected)

    def test_tstp_is_not_graded(self):
        tstp = "fof(a, axiom, p).\n"
        for reply, task in ((tstp + fenced(RIGHT), None), (fenced(RIGHT), tstp)):
            self.assertEqual(graded(reply, task), "Unknown")

    @needs_corpus
    def test_the_corpus(self):
        folder = CORPUS / "alienlogic-benchmark"
        rows = list(csv.DictReader((folder / "index.tsv").read_text().splitlines(), delimiter="\t"))
        pairs = [(folder / row["proof"], folder / row["problem"]) for row in rows]
        results = proofguard.check_many(pairs, world="demo", profile="benchmark", opaque=True)
        self.assertGreater(len(rows), 50)
        for row, result in zip(rows, results):
            with self.subTest(row["proof"]):
                self.assertEqual(result.verdict, f"Verified{row['expect'].title()}")
                if row["reason"]:
                    self.assertEqual(result.reason, row["reason"])


class Lines(unittest.TestCase):
    def test_the_first_of_two_faults_is_named(self):
        self.assertEqual(graded(EVERY_RULE, None), "VerifiedGood")
        for lines, expected in [
            (["p [assume 1]"], "EXTRANEOUS_REFS"),
            (["| r [premise]"], "PREMISE_INSIDE_BOX"),
            (["p [premise]", "p [OR_E 1, 7-8, 9-9]"], "WRONG_PREMISE_SHAPE"),
            (["OR(p, NOT(p)) [LEM]", "p [OR_E 1, 7-8, 9-9]"], "INVALID_SUBPROOF_RANGE"),
            (["p [AND_I 1, 2]"], "REF_NOT_ACCESSIBLE"),
            (["| p [assume]", "NOT(q) [NOT_I 1-1]"], "ASSUMPTION_MISMATCH"),
            (["| p [assume]", "IMPL(q, q) [IMPL_I 1-1]"], "ANTECEDENT_MISMATCH"),
            (["p [premise]", "q [NOT_E 1, 1]"], "NO_CONTRADICTION"),
            (["| NOT(p) [assume]", "| p [DNE 1]"], "WRONG_PREMISE_SHAPE"),
            (["q [premise]"], None),
        ]:
            with self.subTest(lines):
                self.assertEqual(of_lines(*lines), expected)

    def test_an_unsound_citation_is_refused_but_hides_no_fault_that_the_benchmark_sees(self):
        leak = ["| r [assume]", "| s [assume]", "| r [reit 1]", "p [premise]"]
        self.assertEqual(of_lines(*leak), "REF_NOT_ACCESSIBLE")
        self.assertEqual(of_lines(*leak, "p [magic]"), "RULE_NOT_REGISTERED")

    def test_bars_without_assume_open_no_box_but_count_as_depth(self):
        deeper = ["p [premise]", "| | p [reit 1]"]
        self.assertEqual(of_lines(*deeper, "p [reit 1]"), "VerifiedGood")
        self.assertEqual(of_lines(*deeper, "p [reit 1]", "| | p [reit 2]"), "REF_NOT_ACCESSIBLE")
        flat = world_of({"kind": "max_depth", "limit": 0})
        self.assertEqual(of_lines(*deeper, "p [reit 1]", world=flat), "W1")

    def test_every_accepted_line_follows_from_the_boxes_around_it(self):
        chance, accepted = random.Random(5), 0
        for _ in range(1500):
            lines = [(0, "p", "premise")]
            for _ in range(chance.randrange(2, 7)):
                first, last = sorted(chance.choices(range(len(lines)), k=2))
                depth = max(lines[-1][0] + chance.choice((-1, 0, 1)), 0)
                implication = f"IMPL({lines[first][1]}, {lines[last][1]})"
                choices = [
                    (depth or 1, chance.choice("abc"), "assume"),
                    (depth, lines[last][1], f"reit {last + 1}"),
                ]
                if lines[first][2] == "assume":
                    rule = f"IMPL_I {first + 1}-{last + 1}"
                    choices = [(lines[first][0] - 1, implication, rule)]
                lines.append(chance.choice(choices))
            written = [f"{'| ' * depth}{formula} [{rule}]" for depth, formula, rule in lines]
            steps = judged(proof("p", "p", *written), profile="benchmark").steps()
            formulas = Formulas()
            read = [formulas.parse(formula) for _, formula, _ in lines]
            for step, formula in zip(steps, read):
                if step["outcome"] == "accepted":
                    given = [read[int(name) - 1] for name in ("1", *step["assumptions"])]
                    self.assertTrue(follows(given, formula), written)
                    accepted += step["role"] == "derived"
        self.assertGreater(accepted, 1000)
