"""What is written in THF is read back as the same node."""

import random
import unittest

from support.standard_models import CONSTANTS, Expressions, O, written

from higher.texts import declarations
from proofguard.notation import show, show_thf_type
from proover import Problem, parse

TYPES = ";".join(f"{name}: {written(type_)}" for name, type_ in CONSTANTS.items())


def problem(types, formula):
    return Problem(parse(f"{declarations(types)}thf(a, axiom, {formula}).", "problem"))


class Notation(unittest.TestCase):
    def test_random_formulas(self):
        expressions = Expressions(random.Random(1))
        for _ in range(120):
            [statement] = problem(TYPES, expressions.any(O, {}, 3)[0]).formulas
            text = show(statement.formula, statement.binders, thf=True)
            if "$ite" not in text:  # between formulas, it is read as two implications
                self.assertIs(problem(TYPES, text).formulas[0].formula, statement.formula, text)

    def test_first_order_arguments_are_curried(self):
        [statement] = Problem(parse("fof(a, axiom, ![X]: p(f(X,a))).", "problem")).formulas
        self.assertEqual(show(statement.formula, ["X"], thf=True), "(![X:$i]: (p @ (f @ X @ a)))")

    def test_a_polymorphic_type(self):
        signature = problem(
            "list: $tType > $tType;"
            "map: !>[A: $tType, B: $tType]: ((A > B) > (list @ A) > (list @ B))",
            "$true",
        ).signature
        self.assertEqual(
            show_thf_type(signature["function", "map", 2]),
            "!>[A0:$tType,A1:$tType]: ((A0 > A1) > (list @ A0) > (list @ A1))",
        )
