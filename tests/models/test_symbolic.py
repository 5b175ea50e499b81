"""Steps whose parents speak of all numbers are refuted by functions that are terms."""

import unittest

from support.models import declared
from support.proofs import BAD, GOOD, check

TYPES = declared(
    "c: $int",
    "r: $real",
    "f: ($int * $int) > $int",
    "g: $int > $int",
    "h: $real > $real",
    "p: $int > $o",
    "q: ($int * $int) > $o",
    "s: $tType",
    "w: (s * $int) > $int",
)
UNSOUND = (
    ("![X:$int,Y:$int]: ($sum(Y,X) != X | c != Y)", "![X:$int]: c != X"),
    ("![X:$real]: ($floor($sum(X,-1.0)) != X | r != X)", "![X:$real]: r != X"),
    ("![X:$real]: ($floor(X) != X | r != X)", "![X:$real]: r != X"),
    ("![X:$int,Y:$int]: f($sum(X,1),Y) != X", "$false"),
    ("![X:$int,Y:$int]: f(X,Y) != $sum(X,Y)", "$false"),
    ("![X:$int]: $less(X,g(X))", "$false"),
    ("![X:$int]: g($sum(X,1)) != g(X)", "$false"),
    ("![X:$int]: (g(g(X)) = X & g(0) = 5)", "g(1) = 1"),
    ("![X:$real]: h($product(2.0,X)) != $sum(h(X),$sum(X,1.0))", "$false"),
    ("![X:$int]: ($product(2,X) != c | p(X))", "p(c)"),
    ("![X:$int]: (~ p(X) | p($sum(X,1))) & p(3)", "p(2)"),
    ("![X:$int]: (q(X,$sum(X,1)) & ~ q(X,X))", "$false"),
    ("![S:s,X:$int]: $less(w(S,X),X)", "$false"),
    ("![X:$int]: $less(g(X),f(X,g(X))) & ![X:$int]: $less(X,g(X))", "$false"),
)


def outcome_of(parent, conclusion):
    """The problem is unsatisfiable, so only a countermodel of the step can reject the proof."""
    problem = f"{TYPES}tff(a,axiom,({parent})).\ntff(z,axiom,$false).\n"
    proof = f"""tff(a,axiom,({parent}),file('problem.p',a)).
        tff(b,plain,{conclusion},inference(equality_resolution,[],[a])).
        tff(z,axiom,$false,file('problem.p',z))."""
    return check(problem, proof, seconds=10)


class DroppedConstraints(unittest.TestCase):
    def test_each_is_rejected(self):
        for parent, conclusion in UNSOUND:
            with self.subTest(parent):
                outcome = outcome_of(parent, conclusion)
                self.assertEqual(outcome.exit_code, BAD, outcome.reason)
                self.assertIn("step b", outcome.reason)
                self.assertTrue(any(step["countermodel"] for step in outcome.record()["steps"]))
                self.assertEqual(outcome.notes, [])

    def test_a_right_twin_is_not(self):
        parent = "![X:$int,Y:$int]: ($sum(Y,X) != $sum(X,Y) | c != Y)"
        self.assertEqual(outcome_of(parent, "![X:$int]: c != X").exit_code, GOOD)
