"""A checked model as plain data of bounded size."""

from __future__ import annotations

from itertools import chain, islice
from time import monotonic

from proofguard.models.findings import failure_of, precedence
from proofguard.notation import show
from proofguard.result.outcome import GOOD, TIMEOUT
from proover import FUN, PRED, Evaluator, OutOfTimeError, Problem, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from proofguard.models.tables import Entry, Point, Structure, Table
    from proofguard.result.outcome import Record

_MOST_IN_A_TABLE, _MOST_IN_ALL, _LEAST_IN_A_TABLE = 1024, 20_000, 4
_LONGEST_FORMULA, _MOST_READ = 4000, 16
_SECONDS = 2.0  # for the values that the verdict did not need


def model_record(structure: Structure, problem: Problem, exit_code: int, deadline: float) -> Record:
    tables = sorted(structure.tables.values(), key=lambda table: table.symbol[1:])
    most = _MOST_IN_A_TABLE
    while most > _LEAST_IN_A_TABLE and sum(min(t.size, most) for t in tables) > _MOST_IN_ALL:
        most //= 2
    soon = 0.0 if exit_code == TIMEOUT else min(deadline, monotonic() + _SECONDS)
    evaluator = Evaluator(structure.model(), problem.signature, soon)
    formulas = [_formula(each) for each in problem.formulas]
    pairs = sorted(zip(problem.formulas, formulas), key=lambda pair: precedence(pair[0]))
    decisive: list[Entry] | None = None  # of the first wrong formula
    for statement, formula in pairs:
        if exit_code == GOOD and (formula["expected"] or len(problem.conjectures) == 1):
            formula["value"] = formula["expected"]
            continue
        try:
            formula["value"] = evaluator.value(statement.formula)
        except OutOfTimeError:
            continue
        if formula["value"] == (not formula["expected"]) and exit_code != GOOD:
            formula["failing_instance"], read = failure_of(statement, structure, problem, soon)
            formula["reads"] = [
                _equation(t, at) for t, at in read[:_MOST_READ] if t.get(at) is not None
            ]
            if decisive is None and (formula["expected"] or len(problem.conjectures) == 1):
                decisive = read
    marked: dict[Table, dict[Point, None]] = {table: {} for table in tables}
    for table, point in decisive or ():
        marked[table][point] = None
    return {
        "sorts": [
            {"name": show(sort), "elements": list(map(show, domain.names))}
            for sort, domain in structure.domains.items()
        ],
        "functions": [_table(t, most, marked[t]) for t in tables if t.symbol[0] == FUN],
        "predicates": [_table(t, most, marked[t]) for t in tables if t.symbol[0] == PRED],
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
        "reads": [],
    }


def _value(table: Table, point: Point) -> bool | str:
    value = table.get(point) or 0
    return bool(value) if table.symbol[0] == PRED else table.result.spelling(value)


def _equation(table: Table, point: Point) -> str:
    value = _value(table, point)
    if isinstance(value, bool):
        return "~ " * (not value) + table.spelling(point)
    return f"{table.spelling(point)} = {value}"


def _table(table: Table, most: int, decisive: Collection[Point]) -> Record:
    """Of a table that is too long, what the model lists comes before what it leaves to a rule."""
    _, name, arity = table.symbol
    rest = (at for at in table.points() if at not in table.entries) if table.is_total() else ()
    points = {at for at in decisive if table.get(at) is not None}
    points.update(islice(chain(table.entries, rest), most))
    entries = [
        {
            "arguments": [domain.spelling(n) for domain, n in zip(table.arguments, point)],
            "value": _value(table, point),
            **({"decisive": True} if point in decisive else {}),
        }
        for point in sorted(points)
    ]
    known = table.size if table.is_total() else len(table.entries)
    return {"name": name, "arity": arity, "entries": entries, "omitted": known - len(entries)}
