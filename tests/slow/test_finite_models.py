"""The finder on more random formulas, and the corpora of saturations and of models' formats."""

import csv
import unittest
from time import monotonic

from models.test_finder import compare_with_trying
from support import CORPUS, needs_corpus

from proofguard.checking.answer.verify import verify
from proofguard.request import Request
from proofguard.result.outcome import BAD, GOOD
from proofguard.runtime import with_deep_stack


class Finder(unittest.TestCase):
    def test_against_trying_every_structure(self):
        compare_with_trying(self, range(25, 325))


def outcome_of(seconds, *files, **options):
    return with_deep_stack(lambda: verify(Request(*files, **options), monotonic() + seconds))


@needs_corpus
class Corpora(unittest.TestCase):
    def check_labels(self, name, every=1):
        with open(CORPUS / name / "index.tsv") as index:
            rows = list(csv.DictReader(index, delimiter="\t"))
        for row in rows[::every]:
            with self.subTest(row["proof"]):
                self.check_row([str(CORPUS / name / row[key]) for key in ("proof", "problem")], row)

    def check_row(self, files, row):
        expected = {"good": GOOD, "bad": BAD}.get(row["expect"])
        outcome = outcome_of(
            1 if expected is None else 60, *files, claim="model", exports=["model"]
        )
        if expected is None:
            self.assertNotEqual(outcome.exit_code, BAD if row["expect"] == "sound" else GOOD)
        else:
            self.assertEqual(outcome.exit_code, expected, outcome.reason)
        if "saturation" in files[0]:
            self.assertNotIn(outcome_of(5, *files).exit_code, (GOOD, BAD))  # with no claim
        if outcome.exit_code == GOOD:
            written = outcome.exports()["model"]
            again = outcome_of(60, "written", files[1], proof_text=written, claim="model")
            self.assertEqual(again.exit_code, GOOD, again.reason)

    def test_saturations(self):
        self.check_labels("saturations", every=3)
        self.check_labels("traps-saturations")

    def test_formats(self):
        self.check_labels("faults-models")
        self.check_labels("public-models")
