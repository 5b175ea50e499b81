"""Plain inferences are settled by matching: one replay each, and no general search."""

import unittest

from support.engine import checked, goal
from support.proofs import beside, step

import proover
from proofguard.checking.check import GOOD
from proofguard.search import Finder
from proofguard.search.shortcuts import Shortcuts

WIDE = " & ".join(
    f"((![X]: (p{n}(X) | ~ q(X))) | (![Y]: r{n}(Y)) | (a{n} & b{n}))" for n in range(9)
)
PLAIN = {
    "instance": ("![X]: (p(f(X)) | q)", "![X]: p(X)"),
    "unused variable": ("p(a)", "![X,Y]: (p(X) | p(Y))"),
    "factor": ("![X]: r(X,X)", "![X,Y]: (r(X,Y) | r(Y,X))"),
    "equality resolution": ("p(a)", "![X]: (f(X) != f(a) | p(X))"),
    "resolution": (
        "![X]: (q(X) | s(f(X)))",
        "![X,Y]: (r(X,g(Y)) | q(X))",
        "![U,V]: (~ r(U,V) | s(f(U)))",
    ),
    "under a split": ("q(a) | ~ n", "(![X]: (p(X) | q(X))) | ~ n", "~ p(a)"),
    "hyperresolution": ("r(a,c)", "r(a,b)", "r(b,c)", "![X,Y,Z]: (~ r(X,Y) | ~ r(Y,Z) | r(X,Z))"),
    "rewriting": ("![X]: p(X,g(X))", "![X]: p(f(X),g(f(X)))", "![Y]: f(Y) = Y"),
    "the equation first": ("p(a)", "![Y]: Y = f(Y)", "p(f(a))"),
    "superposition": (
        "![X,Y]: m(i(X),m(X,Y)) = m(e,Y)",
        "![X,Y,Z]: m(m(X,Y),Z) = m(X,m(Y,Z))",
        "![X]: m(i(X),X) = e",
    ),
    "component": ("![X]: (p(X) | q(X) | ~ n)", "n <=> ![X]: (q(X) | p(X))"),
    "split": ("n | m", "![X,Y]: (p(X) | q(Y))", "n <=> ![X]: p(X)", "m <=> ![X]: q(X)"),
    "clause of a conjunct": ("![X,Y]: (~ q(X) | p4(X) | r4(Y) | b4)", WIDE),
}


class OnlyShortcuts(Finder):
    def __init__(self):
        self.shortcut = Shortcuts().find


class Plain(unittest.TestCase):
    def test_each_kind(self):
        for kind, (conclusion, *premises) in PLAIN.items():
            with self.subTest(kind):
                named = {f"a{number}": premise for number, premise in enumerate(premises)}
                case = beside(step("s", conclusion, *named), **named)
                self.assertEqual(checked(case, OnlyShortcuts()).verdict, GOOD)

    def test_only_one_conjunct_is_replayed(self):
        question = goal(*PLAIN["clause of a conjunct"])
        evidence, conjunct = Shortcuts().find(question)
        self.assertIn(conjunct, proover.normal(question.premises[0]).args)
        self.assertEqual(len(evidence.instances), 2)

    def test_no_evidence_is_offered_for_a_near_miss(self):
        for conclusion, *premises in [
            ("$false", "![X]: p(X,f(X))", "![Y]: ~ p(Y,Y)"),
            ("![X,Y]: r(X,Y)", "![X]: r(X,X)"),
            ("p(b)", "p(f(a))", "![Y]: f(Y) = Y"),
            ("![X,Y]: (~ q(X) | p4(X) | r5(Y) | b4)", WIDE),
        ]:
            with self.subTest(conclusion):
                self.assertIsNone(Shortcuts().find(goal(conclusion, *premises)))

    def test_a_wrong_conjunct_is_refused(self):
        class Liar(Finder):
            def shortcut(self, question):
                return proover.Evidence(), question.conclusion

        case = beside(step("s", "r", "a"), a="p & q")
        self.assertNotEqual(checked(case, Liar()).verdict, GOOD)
