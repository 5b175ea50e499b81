"""What is said of a typed countermodel agrees with its tables."""

import unittest
from random import Random

from support.proofs import check
from typed import formulas, logic

import proover
from proofguard.checking.sources import Source
from proofguard.checking.steps import ProofStep
from proofguard.explain.countermodels import countermodel
from proofguard.report.tables import model_tables


def structure_of(model, seed):
    """What the tables leave out is random, since nothing that is said may depend on it."""
    structure = logic.Structure(formulas.SIGNATURE, seed)
    structure.domains.update({sort: range(size) for sort, size in model["sorts"].items()})
    for table in model["functions"] + model["predicates"]:
        entries = {tuple(each["arguments"]): each["value"] for each in table["entries"]}
        structure.tables[table["name"]] = entries
    return structure


def examine(seeds):
    """How many countermodels were found, and the seeds of those that are wrongly described."""
    found, wrong = 0, []
    for seed in seeds:
        writer = formulas.Writer(Random(seed), polymorphic=False)
        parent, conclusion = writer.formula(2), writer.formula(2)
        problem = f"{formulas.DECLARATIONS}tff(a, axiom, {parent}).\n"
        proof = f"tff(s, plain, {conclusion}, inference(r, [status(thm)], [a]))."
        model = check(problem, proof, claim="derivation", seconds=5).steps()[0]["countermodel"]
        if model:
            found += 1
            claims = [(each["formula"], each["value"]) for each in model["formulas"]]
            claims += [(parent, True), (conclusion, False)]
            structure = structure_of(model, seed)
            wrong += [seed for text, value in claims if structure.holds(text) != value]
    return found, wrong


class TypedSentences(unittest.TestCase):
    def test_they_agree_with_the_tables(self):
        found, wrong = examine(range(20))
        self.assertEqual(wrong, [])
        self.assertGreater(found, 10)

    def test_a_symbol_that_is_given_by_a_term_has_its_definition(self):
        text = """tff(t, type, f: ($int * $int) > $int). tff(t, type, k: $int).
            tff(c, conjecture, ![Y:$int]: $less(f(k,Y),Y))."""
        problem = proover.Problem(proover.parse(text, "problem.p"))
        (goal,), k = problem.formulas, (proover.FUN, "k", 0)
        model = proover.Model(1, {k: {(): 2}}, samples=(3, 0))
        model.terms[proover.FUN, "f", 2] = proover.make(proover.VAR, 1)
        question = proover.Question((), goal.formula, problem.signature)
        self.assertTrue(proover.refutes(model, question))
        shown = countermodel(ProofStep(goal, Source(())), question, model, "step")
        self.assertEqual(shown["failing_instance"], {"Y": "0"})
        self.assertEqual(model_tables(shown)["definitions"], ["f(X0,X1) = X0"])
        self.assertEqual(model_tables(shown)["constants"], [["k", "2", True]])
