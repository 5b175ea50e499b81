"""The engine's own loop over a ProoVer certificate, which needs nothing but E."""

import unittest
from unittest import mock

from support import EPROVER, needs_e
from support.engine import problem_of
from support.proofs import beside, given, leaf, negation, skolemization, step

import proover
from proofguard.notation import show
from proover import Evidence, Flaw, Kernel


def outcome(case):
    try:
        return proover.check_certificate(proover.parse(case[1], "p"), problem_of(case[0]), EPROVER)
    except Flaw as flaw:
        return flaw.code


def by_replay(kernel, eprover, asked, seconds, jobs):
    """Stands in for E on ground questions. It gives up on those whose conclusion is `hard`."""
    for question, strategy in asked:
        if not strategy:  # the first may prune axioms
            yield question, None
            continue
        try:
            yield question, kernel.consequence(question.premises, question.conclusion, Evidence())
        except Flaw:
            yield question, None if "hard" in show(question.conclusion) else False


def refutation(negated="~ p", conjecture="p", more=""):
    problem, leaves = given(conjecture, a="p")
    return problem, leaves + negation(negated) + more + step("f", "$false", "a", "n")


def skolemized(result, variable="Y", term="e(X)"):
    return beside(skolemization("s", result, "a", variable, term), a="![X]: ?[Y]: r(X,Y)")


class Loop(unittest.TestCase):
    def expect(self, expected, *cases):
        with mock.patch.object(Kernel, "by_e", by_replay):
            for case in cases:
                self.assertEqual(outcome(case), expected, case[1])

    def test_what_is_good(self):
        problem, proof = refutation()
        namesake = problem + "fof(a, unknown, q).", proof
        self.expect(True, (problem, proof), namesake, skolemized("![X]: r(X,e(X))"))

    def test_what_stays_open(self):
        problem, proof = refutation()
        self.expect(
            False,
            refutation(more=step("s", "hard", "a")),
            refutation(more=step("s", "$own", "a")),
            refutation(more=step("s", "p", "a", role="lemma")),
            refutation("~ p", "p | hard"),
            ("tff(t, type, t: $tType)." + problem, proof),
            skolemized("![X]: r(X,e(X,X))", term="e(X,X)"),
        )

    def test_what_is_bad(self):
        problem, leaves = given("$false", a="p")
        for code, case in (
            ("missing_parent", refutation(more=step("s", "p", "z"))),
            ("missing_parent", refutation(more=leaf("a", "axiom", "p"))),
            ("cycle", refutation(more=step("s", "q", "t") + step("t", "q", "s"))),
            ("not_consequence", refutation(more=step("s", "q", "a"))),
            ("not_consequence", refutation("~ p & q")),
            ("not_consequence", refutation("~ p", "p | q")),
            ("conjecture_as_premise", refutation(more=step("s", "p", "c"))),
            ("conjecture_as_premise", refutation(more=negation("~ p", "a", name="s"))),
            ("certificate_rule", skolemized("![X]: r(X,e(X))", variable="X")),
            ("certificate_rule", skolemized("![X]: r(e(X),X)")),
            ("no_false", (problem, leaves)),
        ):
            self.expect(code, case)

    def test_the_kernel_has_the_last_word(self):
        with mock.patch.object(Kernel, "certify", side_effect=Flaw("uncertified", "")):
            self.expect("uncertified", refutation())


class Rules(unittest.TestCase):
    def gap(self, text, file_names=None):
        rules = proover.Certificate(problem_of("fof(a, axiom, p)."), file_names)
        return rules.check_step(proover.parse(text, "proof")[0])

    def test_what_they_are_silent_on(self):
        for text, file_names, gap in (
            (leaf("a", "axiom", "p"), ["problem.p"], ""),
            (leaf("a", "axiom", "p"), ["other.p"], "a leaf from another file, problem.p"),
            (negation("p", role="plain"), None, "the role plain on the negation"),
        ):
            self.assertEqual(self.gap(text, file_names), gap)

    def test_what_breaks_them(self):
        three = "status(esa), new_symbols(skolem, [e]), skolemize(Y, e, e)"
        for text, cause in (
            ("fof(s, plain, p, []).", "has no source"),
            ("fof(s, plain, p, theory(equality)).", "is a leaf without"),
            ("fof(s, plain, p, introduced).", "states no status"),
            (step("s", "p", "a", rule="skolemize", notes=three), "must name one variable"),
        ):
            self.assertRaisesRegex(Flaw, cause, self.gap, text)


@needs_e
class WithE(unittest.TestCase):
    def test_a_good_and_a_bad_one(self):
        self.assertIs(outcome(refutation()), True)
        self.assertEqual(outcome(refutation(more=step("s", "q", "a"))), "not_consequence")
