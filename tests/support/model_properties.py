"""Properties of the verdicts on random problems and models, for any range of seeds."""

import re
import unittest
from collections import Counter

from support.proofs import BAD, GOOD, UNDECIDED, check
from support.random_models import Case

WORD = r"'[^']*'|\"\d\"|\$?\w+|<=>|=>|!=|[&|=~!?]"


class ModelProperties(unittest.TestCase):
    def agree_with_an_independent_evaluator(self, seeds):
        seen = Counter()
        for seed in seeds:
            case = Case(seed)
            problem, model = case.problem(), case.model()
            outcome = check(problem, model, claim="model")
            context = f"seed {seed}: {outcome.status_line()}\n{problem}{model}"
            self.assertEqual(outcome.exit_code, case.exit_code(), context)
            if outcome.exit_code == UNDECIDED:
                self.assertIn("has no entry for", outcome.reason, context)
            self.assertNotIn("contradicts", outcome.reason or "", context)
            for formula, tree in zip(outcome.model()["formulas"], case.axioms + case.conjectures):
                self.assertIn(formula["value"], (None, case.value(tree, {})), context)
            seen[outcome.exit_code, bool(case.missing)] += 1
        for kind in ((GOOD, False), (GOOD, True), (BAD, False), (BAD, True), (UNDECIDED, True)):
            self.assertGreater(seen[kind], len(seeds) // 50, seen)

    def survive_damage(self, seeds):
        """A model with words exchanged gets a verdict, and is never good for a false problem."""
        for seed in seeds:
            case = Case(seed)
            problem, model = case.problem(), case.model()
            words = [each for each in re.finditer(WORD, model) if each.start() > model.index("(")]
            one = case.random.choice(words[:-5])
            alike = [each[0] for each in words if is_name(each[0]) == is_name(one[0])]
            other = case.random.choice([*alike, "$true", "$false", "X", '"9"', "7", "new"])
            model = model[: one.start()] + other + model[one.end() :]
            outcome = check(problem, model, claim="model")
            outcome.record()
            self.assertNotIn("internal error", outcome.reason or "", f"seed {seed}\n{model}")
            outcome = check(problem + "fof(no, axiom, o <=> ~ o).", model, claim="model")
            self.assertNotEqual(outcome.exit_code, GOOD, f"seed {seed}\n{model}")


def is_name(word):
    return word[0] not in "<=>!&|~?"
