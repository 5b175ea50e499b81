"""Every labelled proof gets its label: our own examples, and the corpora where they are present."""

import csv
import os
import unittest
from pathlib import Path

from support import CORPUS, ROOT, needs_corpus, needs_e, run_checker

import proofguard

ALLOWED = {
    "good": {"VerifiedGood"},
    "bad": {"VerifiedBad"},
    "unsound": {"VerifiedBad", "Unknown"},
    "open": {"VerifiedGood", "VerifiedBad", "Unknown"},
}


def rows(folder):
    with open(folder / "index.tsv", encoding="utf-8") as index:
        return list(csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE))


class Labelled(unittest.TestCase):
    def agree(self, folder, name_problem=True, **options):
        for row in rows(folder):
            problem = folder / row["problem"] if name_problem else None
            result = proofguard.check(folder / row["proof"], problem, time_limit=120, **options)
            with self.subTest(row["proof"], **options):
                self.assertIn(result.verdict, ALLOWED[row["expect"]], result.reason)
                self.assertIn(row.get("reason") or "", result.reason or "")
                self.assertNotIn("internal error", f"{result.reason} {result.notes}")

    def test_our_examples(self):
        self.agree(ROOT / "tests" / "examples", backend="replay")

    def test_the_examples_of_the_readme_need_no_e(self):
        for name, line in (
            ("parents", "VerifiedGood"),
            (
                "overreach",
                "VerifiedBad : step leap (overreach.s:7) does not follow from its parents",
            ),
        ):
            run = run_checker(
                Path("Proofs", f"{name}.s"), cwd=ROOT, env={"ATP_EPROVER_BIN": os.devnull}
            )
            self.assertTrue(run.stdout.startswith(f"% SZS status {line}"), run.stdout)

    @needs_corpus
    def test_the_competition_without_e(self):
        self.agree(CORPUS / "proover2026", name_problem=False, backend="replay")
        self.agree(CORPUS / "proover-examples", name_problem=False, backend="replay")

    @needs_corpus
    @needs_e
    def test_the_competition_through_e(self):
        self.agree(CORPUS / "proover2026", backend="e")

    @needs_corpus
    @needs_e
    def test_the_traps(self):
        for profile in ("strict", "sound"):
            self.agree(CORPUS / "traps", profile=profile)
