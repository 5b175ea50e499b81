"""What replay decides on ground questions: by its short cut, and by propagation alone."""

import unittest

from support.engine import evidence, formula, goal, problem_of
from support.typed_text import TypedTest, untyped_term

import proover
from proover import Evidence, replay

# Each is a set of formulas, parted by commas and blanks.
CONTRADICTIONS = (
    "p, ~ p",
    "p & q, ~ q",
    "p | q, ~ p, ~ q",
    "p => q, q => r, r => s, p, ~ s",
    "r => s, q => r, p => q, p, ~ s",
    "p <=> q, p, ~ q",
    "p <~> q, p, q",
    "p, q, (p & q) => (r & s), ~ r",
    "p, (p | q) => (r & s), ~ r",
    "a = b, p(a,c), ~ p(b,c)",
    "a = b, p(b,c), ~ p(a,c)",
    "a = b, f(a) != f(b)",
    "f(c) = a, a = b, g(a,b) = d, g(b,a) != d",
    "a = b, f(a) = c, c != f(b)",
    "one = two, g(one) = mid, mid != g(two)",  # new terms, so the equations are oriented as written
)
CONSISTENT = (
    "p | q, ~ p",
    "p <=> q, p, q",
    "p <~> q, p, ~ q",
    "(p <~> q) <~> r, p, q",
    "p, (p & q) => r, ~ r",
    "~ p, (p | q) => r, ~ r",
    "~ p, (p <=> q) => r, r => s, r => ~ s",
    "(p & q) <~> r, p => s, p => ~ s",
    "~ p, (p <=> q) => r, ~ r",
    "p, (p <=> q) => r, ~ r",
    "~ p, (p <~> q) => r, ~ r",
    "![X]: p(X), ?[X]: q(X)",
    "a = b, p(a,c), ~ p(b,d)",
    "a = b, p(a), ~ q(b)",
    "a = b, a != c, b != c, d != a",
    "c = d, p(a,b), a != b",
    "c = d, p(b,a), a != b",
    "a = b, ~ p(a,b), ~ p(b,a)",
    "f(a) = f(b), a != b",
)


def question(text):
    return goal("$false", *text.split(", "))


def in_full(asked):
    return replay(asked, Evidence())


class Ground(unittest.TestCase):
    def test_it_finds_these(self):
        for text in CONTRADICTIONS:
            self.assertTrue(in_full(question(text)), text)

    def test_it_does_not_find_what_is_not_there(self):
        for text in CONSISTENT:
            self.assertFalse(in_full(question(text)), text)

    def test_propagation_through_a_long_clause(self):
        asked = goal("$false", "p | q | r | s", "t => ~ r", "t => ~ p", "t => ~ q", "t => ~ s")
        self.assertTrue(replay(asked._replace(conclusion=formula("~ t")), Evidence()))
        for chosen in "pqrs":
            premises = ["p | q | r | s", *[f"t => ~ {each}" for each in "pqrs" if each != chosen]]
            self.assertTrue(in_full(goal(f"t => {chosen}", *premises)))
            cases = [f"{chosen} => u", f"{chosen} => ~ u", "t | v", "t | ~ v"]
            lemmas = evidence(lemmas=[["~ t", chosen], ["~ t"]])
            self.assertTrue(replay(goal("$false", *premises, *cases), lemmas), chosen)

    def test_what_was_known_before_a_lemma_stays_known(self):
        asked = question("a = b, f(a) = c | p, f(b) != c, p => q, p => ~ q")
        self.assertTrue(replay(asked, evidence(lemmas=[["p"]])))

    def test_trying_a_lemma_changes_nothing(self):
        state = proover._Propagation(frozenset())
        state.assume([formula("p")])
        self.assertFalse(state.implies([formula("q")]))
        self.assertEqual(list(state.true), [proover.TRUE, formula("p")])

    def test_a_literal_may_be_repeated_in_a_lemma(self):
        asked = question("p | q, p | ~ q, ~ p | r, ~ p | ~ r")
        self.assertTrue(replay(asked, evidence(lemmas=[["p", "p"]])))

    def test_only_closed_atoms_are_rewritten_in_a_lemma(self):
        asked = question("p | q, p | ~ q, ~ p | r, ~ p | ~ r")
        body = formula("![X]: (X != a | ~ s(X) | s(a))").args[0]
        for part, expected in (
            (proover.substitute(body, [untyped_term("b")]), True),
            (body, False),
        ):
            lemmas = evidence(lemmas=[["p"]])
            lemmas.lemmas.insert(0, part.args)
            self.assertIs(replay(asked, lemmas), expected)

    def test_it_stops_at_the_deadline(self):
        with self.assertRaises(proover.OutOfTimeError):
            replay(goal("p"), evidence(lemmas=[["q", "~ q"]]), deadline=0)


class Objects(unittest.TestCase):
    def asked(self, text):
        return question(text)._replace(values=problem_of('fof(a, axiom, p("a","b",1,2)).').values)

    def test_only_the_problems_objects_are_unequal(self):
        for text, expected in (
            ('"a" = "b"', True),
            ('"a" = c, c = "b"', True),
            ('"a" = c, d = "b"', False),
            ('p("a","b")', False),
            ('"a" = "z"', False),
            ("1 = 2", False),
        ):
            self.assertIs(replay(self.asked(text), Evidence()), expected, text)

    def test_a_search_is_given_the_inequality_as_a_clause(self):
        clauses, _ = proover.ground_clauses(self.asked('p | "a" = "b"'), Evidence())
        self.assertIn((proover.normal(formula('"a" != "b"')),), clauses)


class Types(TypedTest):
    def test_an_untyped_question_takes_no_arithmetic(self):
        sums = Evidence()
        sums.sums.append([(1, [formula("$less(1,0)")])])
        self.assertTrue(replay(self.question("~ $less(1,0)"), sums))
        self.assertFalse(replay(goal("~ $less(1,0)"), sums))
