"""Checks models that are given as TPTP text, in this process."""

import unittest

from support.proofs import BAD, GOOD, UNDECIDED, check
from support.random_models import marked

TWO = '![X]: (X = "1" | X = "2")'


def axioms(*formulas, conjecture=None, language="fof"):
    lines = [f"{language}(a{n}, axiom, {each}).\n" for n, each in enumerate(formulas, 1)]
    return "".join(lines) + (f"{language}(c, conjecture, {conjecture}).\n" if conjecture else "")


def declared(*declarations):
    return "".join(f"tff(d, type, {each}).\n" for each in declarations)


def model(*parts, language="fof"):
    return marked("".join(f"{language}(m, interpretation, {part}).\n" for part in parts))


class ModelTest(unittest.TestCase):
    def expect(self, exit_code, problem, text, *fragments, claim="model", **options):
        outcome = check(problem, text, claim=claim, **options)
        self.assertEqual(outcome.exit_code, exit_code, f"{outcome.status_line()}\n{text[:2000]}")
        for fragment in fragments:
            self.assertIn(fragment, outcome.reason)
        self.assertEqual(outcome.established is not None, exit_code == GOOD)
        outcome.record()
        return outcome

    def good(self, problem, text, **options):
        return self.expect(GOOD, problem, text, **options)

    def bad(self, problem, text, *fragments):
        return self.expect(BAD, problem, text, *fragments)

    def undecided(self, problem, text, *fragments, **options):
        return self.expect(UNDECIDED, problem, text, *fragments, **options)
