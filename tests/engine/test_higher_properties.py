"""The engine's THF against an evaluator of finite standard models that shares nothing with it."""

import os
import random
import unittest

from support.engine import kernel_for
from support.standard_models import (
    CONSTANTS,
    TYPES,
    Expressions,
    O,
    random_model,
    value_of,
    written,
)

import proover
from proover import ALL, EQ, FUN, LAMBDA, PRED, Evidence, Flaw, subnodes

ROUNDS = int(os.environ.get("PROOFGUARD_TEST_ROUNDS") or 120)
DECLARED = "".join(f"thf(d, type, {name}: {written(t)})." for name, t in CONSTANTS.items())
# The same, with those that can be as first-order symbols.
FIRST_ORDER = (
    "tff(d, type, c3: $i > $i). tff(d, type, c4: $i > $o). tff(d, type, c7: ($i*$i) > $o)."
)


class Properties(unittest.TestCase):
    def setUp(self):
        self.rng = random.Random(25)
        self.expressions = Expressions(self.rng)
        self.use(kernel_for(DECLARED))

    def use(self, kernel):
        self.kernel = kernel
        self.signature = kernel.question((), proover.TRUE).signature
        self.sorts = proover.Sorts(self.signature)

    def typed(self, text):
        formula = self.kernel.typed(proover.parse(f"thf(s, plain, {text}).", "s")[0]).formula
        return self.kernel.assume(formula).formula

    def term(self, text):
        return self.typed(f"(^[A: $o]: {text}) = (^[A: $o]: {text})").args[0]

    def test_a_text_keeps_its_meaning(self):
        for _ in range(ROUNDS):
            text, holds = self.expressions.any(O, {}, 4)
            formula, model = self.typed(text), random_model(self.rng)
            self.assertIs(proover.reduced(formula), formula)
            for node in (formula, proover.normal(formula)):
                self.assertEqual(value_of(node, model), holds(model), text)

    def test_so_does_one_about_a_first_order_problem(self):
        self.use(kernel_for(FIRST_ORDER))
        for each in proover.parse(DECLARED, "proof"):
            if each.formula.name not in FIRST_ORDER:
                self.kernel.declare(each.formula.name, each.formula.args[0])
        self.test_a_text_keeps_its_meaning()

    def test_an_instance_means_the_body_at_its_term(self):
        for _ in range(ROUNDS):
            type_, model = self.rng.choice(TYPES), random_model(self.rng)
            body, holds = self.expressions.any(O, {"X": type_}, 3)
            text, value = self.expressions.any(type_, {}, 3)
            universal = self.typed(f"![X: {written(type_)}]: ($true & {body})")
            constant = self.term(text)
            term = proover.reduced(proover.make(FUN, proover.APPLY, (constant, proover.TOP)))
            found = proover.instance(universal, [term], self.sorts)
            self.assertEqual(value_of(found, model), holds({**model, "X": value(model)}), body)

    def test_all_that_replay_starts_from_is_true(self):
        meant = 0
        for _ in range(ROUNDS):
            formula = proover.normal(self.typed(self.expressions.any(O, {}, 4)[0]))
            closed = [node for node in subnodes([formula]) if not node.free]
            evidence, model = Evidence(), random_model(self.rng)
            evidence.witnessed = [node for node in closed if node.kind == ALL][:2]
            evidence.meanings = [node for node in closed if node.kind in (EQ, FUN, LAMBDA)][:12]
            evidence.meanings = [n for n in evidence.meanings if n is not proover.TYPE]
            question = self.kernel.question((), proover.FALSE)
            for clause in proover.ground_clauses(question, evidence)[0]:
                self.assertTrue(any(value_of(literal, model) for literal in clause))
                meant += 1
        self.assertGreater(meant, 5 * ROUNDS)

    def test_the_evaluator_agrees_or_does_not_know(self):
        known = 0
        for turn in range(ROUNDS):
            text, holds = Expressions(self.rng, with_choice=turn % 2).any(O, {}, 4)
            values = random_model(self.rng)
            tables = {(PRED if CONSTANTS[n] == O else FUN, n, 0): {(): values[n]} for n in values}
            evaluator = proover.Evaluator(proover.Model(2, tables), self.signature)
            try:
                found = evaluator.value(self.typed(text))
            except Flaw as flaw:
                self.assertEqual(flaw.code, "too_large")
                continue
            self.assertIn(found, (None, holds(values)) if turn % 2 else (holds(values),), text)
            known += found is not None
        self.assertGreater(known, ROUNDS * 0.7)
