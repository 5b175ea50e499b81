"""Inferences between clauses whose literals are quantified formulas."""

import random

from support.proofs import ProofTest

from proofguard.search.budget import Budget
from proofguard.search.methods import _by_abstraction
from proover import FOREVER, Question, parse, replay
from search.test_search import inference

# Each is a conclusion and its premises, over the binary predicates {p} and {q}.
STEPS = {
    "resolution": (
        "![X]: ({q:X,a} | s(X))",
        "![X,Y]: (~ {p:f(X),Y} | {q:X,Y})",
        "![X,Y]: ({p:X,a} | s(Y))",
    ),
    "a unit": ("![X]: {p:X,X}", "![X]: ({p:X,X} | {q:X,a})", "![X,Y]: ~ {q:X,Y}"),
    "factoring": ("![X]: {p:X,X}", "![X,Y]: ({p:X,Y} | {p:Y,X})"),
    "rewriting": ("{p:a,b} | s(b)", "![X]: {p:f(X),X}", "f(b) = a | s(b)"),
    "an assumption": (
        "{q:a,a} => ![X]: s(X)",
        "{q:a,a} => ![X]: {p:X,b}",
        "![X,Y]: ({p:X,Y} => s(X))",
    ),
}


class Meaning:
    """A random formula with nested quantifiers, which `format` applies to two terms."""

    def __init__(self, chance):
        self.chance = chance
        self.text = self.quantified(["{0}", "{1}"], 3)

    def quantified(self, terms, depth):
        variable, choose = f"V{depth}", self.chance.choice
        parts = [f"{choose(['', '~ '])}{choose('rtu')}({variable},{term})" for term in terms]
        parts += [self.quantified([variable, choose(terms)], depth - 1) for _ in range(depth - 1)]
        return f"({choose('!?')}[{variable}]: ({choose([' & ', ' | ']).join(parts)}))"

    def __format__(self, terms):
        return self.text.format(*terms.split(","))


def unfolded(formulas, seed):
    chance = random.Random(seed)
    meanings = {"p": Meaning(chance), "q": Meaning(chance)}
    return [each.format(**meanings) for each in formulas]


class Opaque(ProofTest):
    profiles = ("sound",)

    def test_the_method_alone_finds_evidence(self):
        for kind, formulas in STEPS.items():
            for seed in range(12):
                text = "".join(f"fof(a,axiom,{each})." for each in unfolded(formulas, seed))
                conclusion, *premises = [each.formula for each in parse(text, "")]
                question = Question(tuple(premises), conclusion)
                found = _by_abstraction(question, Budget(20_000, FOREVER))
                self.assertTrue(any(replay(question, each) for each in found), (kind, seed))

    def test_such_steps_need_no_e(self):
        for formulas in STEPS.values():
            outcome = self.good(inference(*unfolded(formulas, 1)))
            self.assertEqual(self.finding(outcome, "s")["method"], "replay")

    def test_a_literal_with_other_arguments_is_not_resolved_away(self):
        premises = "![X]: (~ ?[V]: (r(V,X) & t(V,a)) | s(X))", "?[V]: (r(V,a) & t(V,b))"
        self.bad(inference("s(a)", *premises), "s", "countermodel")
