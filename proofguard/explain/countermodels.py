"""A countermodel as plain data."""

from __future__ import annotations

from itertools import product
from time import monotonic

import proover
from proover import FUN, PRED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.driver.steps import ProofStep
    from proofguard.result.outcome import Record
    from proover import Model, Question, Symbol

_LARGEST_FULL_TABLE = 256


def countermodel(step: ProofStep, question: Question, model: Model) -> Record:
    found = sorted(proover.symbols(*question.premises, question.conclusion), key=str)
    is_of_problem = step.cause is not None and step.cause.code == "non_theorem"
    is_of_step = question.conclusion is step.formula and not is_of_problem
    return {
        "size": model.size,
        "functions": [_table(model, symbol, int) for symbol in found if symbol[0] == FUN],
        "predicates": [_table(model, symbol, bool) for symbol in found if symbol[0] == PRED],
        "false_formula": "problem" if is_of_problem else "step" if is_of_step else "expected",
        "failing_instance": _failing_instance(step, question, model) if is_of_step else {},
    }


def _table(model: Model, symbol: Symbol, kind: type[int]) -> Record:
    _, name, arity = symbol
    table = model.tables.get(symbol, {})
    full = model.size**arity <= _LARGEST_FULL_TABLE
    points = product(range(model.size), repeat=arity) if full else sorted(table)
    entries = [{"arguments": list(at), "value": kind(table.get(at, 0))} for at in points]
    return {"name": name, "arity": arity, "entries": entries, "default": kind(0)}


def _failing_instance(step: ProofStep, question: Question, model: Model) -> dict[str, int]:
    try:
        evaluator = proover.Evaluator(model, question.signature, monotonic() + 1)
        values = evaluator.counterexample(step.formula) or []
    except proover.OutOfTimeError:
        values = []
    return dict(zip(step.statement.binders, values))
