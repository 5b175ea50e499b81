"""Reads the formulas of a model, in any format, into tables. Roles and names play no part."""

from __future__ import annotations

from proofguard.models.domains import Domains
from proofguard.models.errors import DescriptionError, higher_order, no_table
from proofguard.models.reader import Reader
from proofguard.models.tables import Structure
from proover import AND, BOOLEAN, EQ, Node, Problem, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.models.reader import Part


def read_structure(statements: list[Statement], problem: Problem, deadline: float) -> Structure:
    """Raises DescriptionError."""
    domains = Domains(problem.symbols)
    parts = _not_taken(_conjuncts(statements), domains.take)
    if problem.values or list(domains.of_sort) == [BOOLEAN]:  # else no dialect need be loaded
        from proofguard.dialects import hooks

        for reread in hooks("reread_model"):
            statements = reread(statements, problem)
        domains = Domains(problem.symbols)
        parts = _not_taken(_conjuncts(statements), domains.take)
    domains.complete()
    if domains.boolean_names:
        domains.name_truth_values([part for _, part in parts if part.kind == EQ])
    reader = Reader(Structure(problem, domains), domains, statements, deadline)
    reader.name_elements()
    waiting = _fill(reader, parts)
    while waiting and _add_auxiliary(reader, waiting):
        waiting = _fill(reader, parts)
    if waiting:
        _explain(reader, waiting)
    reader.structure.require_distinct_objects()
    return reader.structure


def _fill(reader: Reader, parts: list[Part]) -> list[Part]:
    """Returns the parts that could not be taken."""
    reader.spent = 0
    while True:  # an entry may use a constant whose own entry comes later
        known = sum([len(table.entries) for table in reader.tables.values()])
        waiting = _not_taken(parts, lambda part: _take(reader, part))
        now = sum([len(table.entries) for table in reader.tables.values()])
        if not waiting or (len(waiting), now) == (len(parts), known):
            return waiting
        parts = waiting[::-1]


def _add_auxiliary(reader: Reader, waiting: list[Part]) -> bool:
    from proofguard.models.auxiliary import needed_tables

    tables = needed_tables(reader, waiting)
    reader.tables.update(tables)
    return bool(tables)


def _conjuncts(statements: list[Statement]) -> list[Part]:
    parts = []
    for statement in statements:
        if statement.language == "include" or statement.is_conjecture:
            raise _blamed(no_table(), statement)
        if statement.language == "thf":
            raise higher_order()
        waiting = [] if statement.is_declaration else [statement.formula]
        while waiting:
            part = waiting.pop()
            if part.kind == AND:
                waiting += part.args[::-1]
            else:
                parts.append((statement, part))
    return parts


def _not_taken(parts: list[Part], take: Callable[[Node], bool]) -> list[Part]:
    left = []
    for part in parts:
        try:
            if not take(part[1]):
                left.append(part)
        except DescriptionError as error:
            raise _blamed(error, part[0]) from None
    return left


def _blamed(error: DescriptionError, statement: Statement) -> DescriptionError:
    error.statement = statement
    return error


def _take(reader: Reader, formula: Node) -> bool:
    is_taken = reader.take(formula)
    if is_taken is not None:
        return is_taken
    from proofguard.models.rules import take_rule

    return take_rule(reader, formula)


def _explain(reader: Reader, parts: list[Part]) -> None:
    """Raise the error for what could not be taken, unless the problem has no use for it."""
    from proofguard.models.leftovers import first_error

    found = first_error(reader, parts)
    if found:
        raise _blamed(*found)
