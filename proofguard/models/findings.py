"""Finds out why the engine did not accept the tables as they stand, and words it."""

from __future__ import annotations

from proofguard.explain.failing_instance import Failure
from proofguard.result.outcome import BAD, UNDECIDED
from proover import Evaluator, Node, Problem, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.models.tables import Completion, Entry, Structure

    # A completion, if all of them work; and the exit code and reason unless the engine accepts it.
    Finding = tuple[Completion | None, int, str]

_UNCONFIRMED = "no formula has the wrong value, but the engine does not confirm the model"
_MOST_NAMED = 3


class _Claim:
    """What must be true: a formula of the problem, or the negation of all its conjectures."""

    def __init__(self, formula: Node, statements: list[Statement]) -> None:
        self.formula, self.statements = formula, statements
        self.is_binding = statements[0].is_axiom or statements[0].is_conjecture

    def name(self) -> str:
        first, *others = self.statements
        if others:
            return f"the conjunction of the conjectures ({_where(first)} and {len(others)} more)"
        return f"the {first.role.replace('_', ' ')} {_where(first)}"

    def wrong_value(self) -> str:
        return "true" if self.statements[0].is_conjecture else "false"


def _where(statement: Statement) -> str:
    return f"{statement.name} at {statement.file}:{statement.line}"


def precedence(statement: Statement) -> tuple[bool, int, bool]:
    """Of several wrong formulas, the reason names the first in this order: the cheapest."""
    is_binding = statement.is_axiom or statement.is_conjecture
    return not is_binding, len(statement.binders), statement.is_conjecture


def failure_of(
    statement: Statement, structure: Structure, problem: Problem, deadline: float
) -> tuple[dict[str, str], list[Entry]]:
    """Where an axiom is false, or a conjecture true, and the entries that are read there."""
    formula, value, names = statement.formula, statement.is_conjecture, statement.binders
    failure = Failure(formula, value, names, structure.model(), problem.signature, deadline)
    instance = {
        name: structure.domains[sort].spelling(element)
        for name, (element, sort) in failure.instance().items()
        if sort in structure.domains
    }
    tables = [structure.tables[each] for each in failure.entries if each in structure.tables]
    return instance, [(table, at) for table in tables for at in failure.entries[table.symbol]]


def examine(structure: Structure, problem: Problem, deadline: float) -> Finding:
    claims = [_Claim(each.formula, [each]) for each in problem.formulas if not each.is_conjecture]
    if problem.conjectures:
        claims.append(_Claim(problem.negation, [e for e in problem.formulas if e.is_conjecture]))
    claims.sort(key=lambda claim: precedence(claim.statements[0]))
    evaluator = Evaluator(structure.model(), problem.signature, deadline)
    open_ = []
    for claim in claims:
        value = evaluator.value(claim.formula)
        if value is None:
            open_.append(claim)
        elif not value:
            return _wrong(claim, structure, problem, deadline)
    return _split(open_, structure, problem, deadline)


def _wrong(claim: _Claim, structure: Structure, problem: Problem, deadline: float) -> Finding:
    reason = f"{claim.name()} is {claim.wrong_value()} in the model"
    if len(claim.statements) == 1:
        instance, _ = failure_of(claim.statements[0], structure, problem, deadline)
        if instance:
            reason += " for " + ", ".join(f"{name} = {value}" for name, value in instance.items())
    if claim.is_binding:
        return None, BAD, reason
    return None, UNDECIDED, f"{reason}, but its role does not say that it must hold"


def _split(
    claims: list[_Claim], structure: Structure, problem: Problem, deadline: float
) -> Finding:
    """For claims whose values are not known without the missing entries."""
    from proofguard.models.completions import MOST_RESIDUES, Completions, TooManyCasesError

    completions = Completions(structure, deadline)
    reason = (
        f"more than the limit of {MOST_RESIDUES} instances depend on entries that the model lacks"
    )
    try:
        for claim in claims:
            found = completions.failing(claim.formula)
            if found:
                break
        else:
            return completions.any(), UNDECIDED, _UNCONFIRMED
        reason = _depends(claim, *found)
        binding = {each.formula: each for each in claims if each.is_binding}
        guess = Evaluator(structure.model(completions.any()), problem.signature, deadline)
        conflict = [] if all(map(guess.value, binding)) else completions.conflict(binding)
    except TooManyCasesError:
        conflict = []
    if not conflict:
        return None, UNDECIDED, reason
    entries = _listed([entry[0].spelling(entry[1]) for _, entry in conflict if entry], ", ")
    blamed = [binding[formula] for formula, _ in conflict]
    wrong = _listed([f"{each.name()} is {each.wrong_value()}" for each in blamed], " or ")
    return None, BAD, f"the model lacks entries ({entries}), and in every completion {wrong}"


def _depends(claim: _Claim, values: Completion, entry: Entry | None) -> str:
    wrong = f"{claim.name()} is {claim.wrong_value()}"
    if not entry:
        return f"{wrong} in the model"
    table, point = entry
    value = table.result.spelling(values.get(entry, 0))
    reason = f"the model has no entry for {table.spelling(point)}, and {wrong} if that is {value}"
    return reason + (" and other missing entries are chosen to suit" if len(values) > 1 else "")


def _listed(items: list[str], between: str) -> str:
    items = list(dict.fromkeys(items))
    return between.join(items[:_MOST_NAMED] + ["..."] * (len(items) > _MOST_NAMED))
