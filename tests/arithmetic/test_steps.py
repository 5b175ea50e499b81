"""Single steps with numbers, from their text to the kernel's answer."""

import random
import unittest
from fractions import Fraction

from support import vampire_arithmetic as vampire
from support.arithmetic_steps import ACCEPTED, OPEN, REFUTED, decide


class StepTest(unittest.TestCase):
    def answer(self, sort, step, effort=1):
        """A step is its premises and its conclusion, with `;` between them."""
        *premises, conclusion = step.split(";")
        return decide(vampire.problem_text(premises, conclusion, sort), effort)

    def expect(self, verdict, sorts, *steps, effort=1):
        for sort in sorts.split():
            for step in steps:
                with self.subTest(sort=sort, step=step):
                    self.assertEqual(self.answer(sort, step, effort)[0], verdict)


class ValidSteps(StepTest):
    def test_theory_axioms_are_proved(self):
        for sort in ("int", "real"):
            self.expect(ACCEPTED, sort, *vampire.AXIOMS[sort])

    def test_vampires_rules(self):
        for rule in vampire.Rules.NAMES:
            for seed, sort in enumerate(("int", "real")):
                text = vampire.Rules(random.Random(seed), sort).problem_text(rule)
                self.assertEqual(decide(text, 2)[0], ACCEPTED, text)

    def test_what_holds_only_for_integers(self):
        steps = (
            "$less(0,a); ~$less(a,1)",
            "a = $product(2,b); a != $sum($product(2,c),1)",
            "$sum($product(6,a),$product(10,b)) != $sum($product(4,c),1)",
            # A thin strip without end, which branching on a and b never exhausts.
            "$less(0,$sum($product(3,a),$product(-3,b))); $less(2,$product(3,$difference(a,b)))",
            "$less(a,b); $less(b,$sum(a,2)); f(b) = f($sum(a,1))",
        )
        self.expect(ACCEPTED, "int", *steps)
        self.expect(REFUTED, "rat", *steps)

    def test_equalities_pass_both_ways(self):
        self.expect(
            ACCEPTED,
            "int real",
            "$lesseq(a,b); $lesseq(b,a); p(a); p(b)",
            "e = d; $less(h(e),a); $less(h(d),$sum(a,1))",
            "$sum(a,1) = $sum(1,b); h(k(a)) = c; $difference(h(k(b)),c) = 0",
            "a = b; $quotient_e(a,0) = $quotient_e(b,0)",
            "$ite($less(a,0),$uminus(a),a) = $abs(a)",
        )

    def test_instances_modulo_arithmetic(self):
        self.expect(
            ACCEPTED,
            "int real",
            "p($sum(X,1)); p(a)",
            "p($product(2,X)); p($sum(a,a))",
            "q($sum(X,Y),$difference(X,Y)); q(4,2)",
            "p($sum(X,1)); ~p($sum(Y,2)); $false",
            "$less(X,1000000) | p(X); p(2000000)",
            "$less(f(X),f($sum(X,1))); $less(f(a),f($sum(a,3)))",
            "r(U,X) | $less(X,h(U)); r(e,$sum(h(e),1))",
        )

    def test_quantifiers_over_bounds_are_eliminated(self):
        self.expect(
            ACCEPTED,
            "int rat",
            "$less(X,a) | $less(b,X); $less(b,a)",
            "$less(5,X); $false",
            "$product(3,X) != $product(6,a); $false",
            "$sum(X,Y) != a | $difference(X,Y) != a; $false",
            "![A:$S]: ?[B:$S]: $less($sum(A,a),B)",
        )
        dense = "~$less(a,X) | ~$less(X,b); $lesseq(b,a)"
        self.expect(ACCEPTED, "rat", dense)
        self.expect(REFUTED, "int", dense)
        self.expect(ACCEPTED, "int", "?[A:$S]: (a = $sum(A,A) | a = $sum(1,$sum(A,A)))")
        self.expect(ACCEPTED, "real", "$floor(X) != X | $less(X,a); $false")

    def test_numerals_may_be_spelt_otherwise_under_any_quantifiers(self):
        def formula(half):
            inner = f"?[B:$S]: (q(A,$product({half},B)) <=> ![C:$S]: $less(g(B,C),{half}))"
            parts = [f"(![A:$S]: (p($sum(A,{n})) => {inner}))" for n in range(4)]
            return " & ".join(parts)

        self.expect(ACCEPTED, "real", f"{formula('0.5')}; {formula('$to_real(1/2)')}")

    def test_products(self):
        self.expect(
            ACCEPTED,
            "int real",
            "$lesseq(0,$product(a,a))",
            "$less(a,0); $less(b,0); $less(0,$product(a,b))",
            "$less(a,b); $less(0,c); $less($product(a,c),$product(b,c))",
            "$product(a,b) = 0; a = 0 | b = 0",
            "$lesseq($product(2,$product(a,b)),$sum($product(a,a),$product(b,b)))",
            "a = 3; b = $sum(a,1); $product(a,b) = 12",
        )
        self.expect(ACCEPTED, "int", "$product(a,a) != 2")

    def test_polymorphic_premises(self):
        text = """tff(size, type, size: !>[A:$tType]: (A > $int)). tff(x, type, x: $rat).
            tff(a, axiom, ![A:$tType, X:A]: $less(0,size(A,X))).
            tff(c, conjecture, $lesseq(2,$sum(size($rat,x),size($int,7))))."""
        self.assertEqual(decide(text, 1)[0], ACCEPTED)


class FalseSteps(StepTest):
    def constants(self, sort, step):
        verdict, model = self.answer(sort, step)
        self.assertEqual(verdict, REFUTED, step)
        return {name: table[()] for (_, name, _), table in model.tables.items() if () in table}

    def test_the_numbers_are_small(self):
        self.assertEqual(self.constants("int", "$lesseq(a,b); $less(a,b)"), {"a": 0, "b": 0})
        self.assertEqual(self.constants("rat", "$less(0,a); $lesseq(1,a)"), {"a": Fraction(1, 2)})
        self.assertEqual(self.constants("int", "$product(a,a) = 49; a = 7"), {"a": -7})

    def test_false_theory_axioms(self):
        self.expect(
            REFUTED,
            "int real",
            "$less(X,Y) | $less(Y,X)",
            "~$less(X,Y) | $less($product(X,Z),$product(Y,Z))",
            "$product(X,Z) != $product(X,W) | Z = W",
            "$quotient_e(X,-2) = $quotient_f(X,-2)",
        )

    def test_functions_and_other_sorts(self):
        self.expect(
            REFUTED,
            "int",
            "$less(f(a),f(b)); $less(a,b)",
            "$less(0,h(U)); e != d; h(e) = h(d)",
            "![U:t]: ?[V:t]: $lesseq(h(U),h(V)); $less(2,h(e)); $false",
        )

    def test_a_countermodel_avoids_what_is_unspecified(self):
        self.assertNotEqual(self.constants("int", "$quotient_e(a,b) = 5")["b"], 0)

    def test_what_is_unspecified_stays_open(self):
        self.expect(OPEN, "int", "$quotient_e(a,0) = 0", "$remainder_e(a,0) = a", effort=0)
        self.expect(OPEN, "real", "$round(2.5) = 3", "$round(2.5) = 2", effort=0)

    def test_evidence_and_not_samples_makes_a_premise_true(self):
        self.expect(REFUTED, "int", "$less(X,$sum(X,1)); p(a)")
        cubes = "$sum($product(X,$product(X,X)),$product(Y,$product(Y,Y))) != 1729"
        self.assertNotEqual(self.answer("int", f"{cubes}; p(a)", 0)[0], REFUTED)
