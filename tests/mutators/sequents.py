"""Proofs in sequents, each with a sequent that has a countermodel, or with no end."""

from support import logic
from support.provers.sequents import Sequent, sequent_text
from support.provers.theorems import random_sequents


def _is_invalid(left):
    return logic.countermodel([], logic.closed(logic.negation(logic.join("&", logic.TRUE, *left))))


def _changed_somewhere(random, sequent, change):
    if not sequent.premises or random.random() < 0.3:
        return change(sequent)
    place = random.randrange(len(sequent.premises))
    changed = _changed_somewhere(random, sequent.premises[place], change)
    premises = [changed if n == place else each for n, each in enumerate(sequent.premises)]
    return changed and sequent._replace(premises=premises)


def dropped_hypothesis(random, conjecture, root):
    def change(sequent):
        left = tuple(random.sample(sequent.left[1:], random.randrange(len(sequent.left))))
        return sequent._replace(left=left) if _is_invalid(left) else None

    changed = _changed_somewhere(random, root, change)
    return changed and (conjecture, sequent_text(conjecture, changed))


def false_axiom_sequent(random, conjecture, root):
    def change(sequent):
        forged = Sequent(sequent.left[-1:], "leftHyp", None, [])
        is_flawed = _is_invalid(forged.left)
        return sequent._replace(premises=[*sequent.premises, forged]) if is_flawed else None

    changed = _changed_somewhere(random, root, change)
    return changed and (conjecture, sequent_text(conjecture, changed))


def no_end(_random, conjecture, root):
    text = sequent_text(conjecture, root)
    return conjecture, text[text.index("\n") : text.index("fof(f1,")].replace("--> []", "--> [z]")


def another_conjecture(_random, conjecture, root):
    return logic.join("&", conjecture, logic.Tree("predicate", "z")), sequent_text(conjecture, root)


def reused_eigenvariable(random, _conjecture, _root):
    conjecture, root = random_sequents(random, cheats=True)
    return conjecture, sequent_text(conjecture, root)


def without_statuses(_random, conjecture, root):
    return conjecture, sequent_text(conjecture, root).replace("status(thm), ", "")


FAULTS = (dropped_hypothesis, false_axiom_sequent, no_end, another_conjecture, reused_eigenvariable)


def mutants(random):
    while True:
        proof = random_sequents(random)
        for mutation in (without_statuses, *FAULTS):
            conjecture, text = mutation(random, *proof) or (None, None)
            if text:
                expect = "good" if mutation is without_statuses else "unsound"
                yield (
                    mutation.__name__,
                    expect,
                    f"fof(c, conjecture, {logic.text(conjecture)}).",
                    text,
                )
