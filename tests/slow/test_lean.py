"""Lean accepts the files that --lean writes, and refuses them once their theorem is false."""

import random
import subprocess
import sys
import unittest

from support import CORPUS, ROOT, needs_corpus, needs_program
from support.export_cases import SOUND, STRICT, TYPED, random_case
from support.exports import exported, run_lean


@needs_program("lean")
class LeanTest(unittest.TestCase):
    def accepted(self, *texts):
        run = run_lean(*texts)
        self.assertTrue(run.accepted, run.output)

    def test_hard_cases(self):
        cases = {**STRICT, **SOUND, **TYPED}
        self.accepted(*[exported("lean", case)[1] for case in cases.values()])

    def test_random_steps_and_skolemizations(self):
        cases = [random_case(random.Random(seed)) for seed in range(100)]
        texts = [exported("lean", case, seconds=5)[1] for case in cases]
        self.assertGreater(len(list(filter(None, texts))), 70)
        self.accepted(*filter(None, texts))

    def test_a_weakened_hypothesis_is_refused(self):
        text = exported("lean", STRICT["syllogism"])[1]
        self.accepted(text)
        strong, weak = "(b : man s)", "(b : man s ∨ ¬man s)"
        self.assertEqual(text.count(strong), 1)
        # Also where the step's lemma takes the weaker one, so that only its proof is wrong.
        for weakened in (
            text,
            text.replace(": man s)\n    : False", ": man s ∨ ¬man s)\n    : False"),
        ):
            run = run_lean(weakened.replace(strong, weak))
            self.assertFalse(run.accepted)
            self.assertIn("error: Application type mismatch", run.output)

    @needs_corpus
    def test_a_sample_of_real_proofs(self):
        tool = [sys.executable, ROOT / "tests/tools/measure_exports.py", "lean"]
        for corpus, only, every in (
            ("provers", "/(AGT001|PUZ001|SEU140)", 3),
            ("typed", "^sorts/", 16),
        ):
            command = [*tool, CORPUS / corpus, "--only", only, "--every", str(every)]
            run = subprocess.run(command, capture_output=True, encoding="utf-8")
            self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
            self.assertRegex(run.stdout, r"accepted \((100|[89]\d)\.\d%\)")
