"""A checked model as plain data of bounded size."""

from __future__ import annotations

from itertools import chain, islice
from time import monotonic

from proofguard.models.instances import failing_instance
from proofguard.notation import show
from proofguard.result.outcome import GOOD, TIMEOUT
from proover import FUN, PRED, Evaluator, OutOfTimeError, Problem, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.models.tables import Structure, Table
    from proofguard.result.outcome import Record

_MOST_IN_A_TABLE, _MOST_IN_ALL, _LEAST_IN_A_TABLE = 1024, 20_000, 4
_LONGEST_FORMULA = 4000
_SECONDS = 2.0  # for the values that the verdict did not need


def model_record(structure: Structure, problem: Problem, exit_code: int, deadline: float) -> Record:
    tables = sorted(structure.tables.values(), key=lambda table: table.symbol[1:])
    most = _MOST_IN_A_TABLE
    while most > _LEAST_IN_A_TABLE and sum(min(t.size, most) for t in tables) > _MOST_IN_ALL:
        most //= 2
    soon = 0.0 if exit_code == TIMEOUT else min(deadline, monotonic() + _SECONDS)
    evaluator = Evaluator(structure.model(), problem.signature, soon)
    formulas = [_formula(each) for each in problem.formulas]
    pairs = sorted(zip(problem.formulas, formulas), key=lambda pair: len(pair[0].binders))
    for statement, formula in pairs:
        if exit_code == GOOD and (formula["expected"] or len(problem.conjectures) == 1):
            formula["value"] = formula["expected"]
            continue
        try:
            formula["value"] = evaluator.value(statement.formula)
            if formula["value"] == (not formula["expected"]):
                formula["failing_instance"] = failing_instance(statement, structure, evaluator)
        except OutOfTimeError:
            pass
    return {
        "sorts": [
            {"name": show(sort), "elements": list(map(show, domain.names))}
            for sort, domain in structure.domains.items()
        ],
        "functions": [_table(table, most) for table in tables if table.symbol[0] == FUN],
        "predicates": [_table(table, most) for table in tables if table.symbol[0] == PRED],
        "formulas": formulas,
    }


def _formula(statement: Statement) -> Record:
    text = show(statement.formula, statement.binders)
    return {
        "name": statement.name,
        "file": statement.file,
        "line": statement.line,
        "role": statement.role,
        "formula": text if len(text) <= _LONGEST_FORMULA else f"{text[:_LONGEST_FORMULA]}...",
        "expected": not statement.is_conjecture,
        "value": None,
        "failing_instance": {},
    }


def _table(table: Table, most: int) -> Record:
    """Of a table that is too long, what the model lists comes before what it leaves to a rule."""
    kind, name, arity = table.symbol
    rest = (at for at in table.points() if at not in table.entries) if table.is_total() else ()
    entries = []
    for point in sorted(islice(chain(table.entries, rest), most)):
        value = table.get(point) or 0
        entries.append(
            {
                "arguments": [d.spelling(n) for d, n in zip(table.arguments, point)],
                "value": bool(value) if kind == PRED else table.result.spelling(value),
            }
        )
    known = table.size if table.is_total() else len(table.entries)
    return {"name": name, "arity": arity, "entries": entries, "omitted": known - len(entries)}
