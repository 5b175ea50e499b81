"""Certificates that a task has no proof: truth tables, and a valuation that obeys them.

Fix a valuation of all formulas that obeys the tables. If every enabled rule is sound for the
tables, then by induction each line of an accepted proof is true whenever the premises and its
open assumptions are. So no proof leads from true premises to a false goal. Side conditions only
refuse more proofs, and are ignored.
"""

from __future__ import annotations

from itertools import product

from proofguard.fitch.errors import NO_DEADLINE, check_time
from proofguard.fitch.formula import ARITY, subformulas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.fitch.formula import Formula
    from proofguard.fitch.rules import Rule
    from proofguard.fitch.syntax import Task
    from proofguard.fitch.world import World

    Cell = tuple[str, tuple[bool, ...]]  # a connective and the values of its parts
    Entry = tuple[Cell, bool]  # a value that a cell allows
    Tables = frozenset[Entry]
    Valuation = dict[Formula, bool]

CELLS = [
    (connective, values)
    for connective, arity in ARITY.items()
    for values in product((True, False), repeat=arity)
]


class Certificate:
    def __init__(self, tables: Tables, valuation: Valuation) -> None:
        self.tables = tables
        self.valuation = valuation  # of the task's subformulas


def certifies(
    certificate: Certificate, task: Task, world: World, deadline: float = NO_DEADLINE
) -> bool:
    tables, valuation = certificate.tables, certificate.valuation
    # A proof may use formulas that the task lacks. An empty cell could leave one without a value.
    if not is_total(tables):
        return False
    if any(entries <= tables for rule in world.inferences for entries in counterexamples(rule)):
        return False
    for formula in subformulas([*task.premises, task.goal], deadline):
        check_time(deadline)
        if formula not in valuation:
            return False
        if not formula.name and entry_of(formula, valuation) not in tables:
            return False
    return all(valuation[premise] for premise in task.premises) and not valuation[task.goal]


def is_total(tables: Tables) -> bool:
    return all((cell, True) in tables or (cell, False) in tables for cell in CELLS)


def entry_of(formula: Formula, valuation: Valuation) -> Entry:
    return (formula.connective, tuple([valuation[p] for p in formula.parts])), valuation[formula]


def counterexamples(rule: Rule) -> Iterator[Tables]:
    """For each way in which the rule could lead from truth to falsehood, the entries it takes."""
    ends = [formula for box in rule.boxes for formula in box]
    formulas = subformulas([rule.conclusion, *rule.lines, *ends])
    for values in product((True, False), repeat=len(formulas)):
        value = dict(zip(formulas, values))
        if (
            all(value[line] for line in rule.lines)
            and all(value[last] or not value[first] for first, last in rule.boxes)
            and not value[rule.conclusion]
        ):
            yield frozenset(entry_of(formula, value) for formula in formulas if not formula.name)
