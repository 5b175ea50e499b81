"""A proof pays at start-up only for the arithmetic that it has."""

import unittest

from support import ROOT, run_checker


class Imports(unittest.TestCase):
    def imported(self, proof):
        profile = {"PYTHONPROFILEIMPORTTIME": "1"}
        run = run_checker(ROOT / "Proofs" / proof, "-q", "--backend", "replay", env=profile)
        self.assertEqual(run.returncode, 0, run.stdout)
        return {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}

    def test_only_a_proof_with_numbers_imports_the_search(self):
        self.assertIn("proofguard.search.arithmetic", self.imported("stock.s"))
        for proof in ("parents.s", "library.s"):
            self.assertFalse({"proofguard.search.arithmetic", "fractions"} & self.imported(proof))
