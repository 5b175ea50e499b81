"""What is said of a typed countermodel agrees with its tables."""

import unittest
from random import Random

from support.proofs import check
from typed import formulas, logic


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
