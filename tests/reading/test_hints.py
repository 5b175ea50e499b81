"""A syntax error names the TPTP spelling of another notation."""

import unittest

from proofguard.reading.extract import statements_in, steps_in
from proover import InputError

SPELLINGS = {
    "implication as =>": ("p -> q", "p->q", "p → q", "p ==> q", "p --> q", "p implies q"),
    "equivalence as <=>": ("p <-> q", "p ↔ q", "p <==> q", "p iff q"),
    "conjunction as &": ("p && q", "p ∧ q", "p /\\ q", "(p and q)", "p \\land q"),
    "disjunction as |": ("p || q", "p \u2228 q", "p \\/ q", "p or q"),
    "negation as ~": ("¬p", "q & !p", "-p(a)", "not p"),
    "equality as =": ("a == b",),
    "inequality as !=": ("a ≠ b", "a <> b", "a ~= b"),
    "a universal quantifier as ![X]:": ("∀X p(X)", "forall X: p(X)"),
    "an existential quantifier as ?[X]:": ("∃X p(X)", "exists X p(X)"),
    "falsity as $false": ("⊥",),
    "a quotation mark as '": ("p(\u2018a\u2019)",),
}


class Hints(unittest.TestCase):
    def error(self, formula, read=statements_in, **options):
        with self.assertRaises(InputError) as raised:
            read(f"fof(a, axiom, p).\nfof(b, axiom, {formula}).\n", "f", [], **options)
        return str(raised.exception)

    def test_each_notation_in_problems_and_proofs(self):
        for hint, formulas in SPELLINGS.items():
            for formula in formulas:
                for read in (statements_in, steps_in):
                    with self.subTest(formula):
                        self.assertIn(f"; TPTP writes {hint} and not as", self.error(formula, read))

    def test_a_file_that_may_not_be_quoted(self):
        error = self.error("secret → q", quote=False)
        self.assertTrue(error.endswith("; TPTP writes implication as =>"), error)
        self.assertNotRegex(error, "secret|→")

    def test_an_invisible_character(self):
        self.assertIn("an invisible character", self.error("p\xa0& q"))
        self.assertIn("colour code", self.error("\x1b[1mp\x1b[0m"))

    def test_other_errors_get_no_hint(self):
        for formula in ("p q", "sand q", "p('a -> b') q", "!X: p(X)", "p & | q", "p(a - b)"):
            self.assertNotIn("TPTP writes", self.error(formula))
