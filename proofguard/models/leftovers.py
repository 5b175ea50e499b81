"""Says what is wrong with the parts of a model that did not fit its tables."""

from __future__ import annotations

from proofguard.models.definitions import Values
from proofguard.models.errors import (
    ContradictionError,
    DescriptionError,
    NotCheckedError,
    false_of_elements,
    no_table,
)
from proofguard.notation import show
from proover import (
    ALL,
    EQ,
    FUN,
    IFF,
    JUNCTIONS,
    NOT,
    PRED,
    SOME,
    XOR,
    Node,
    Statement,
    is_number,
    prefix,
    subnodes,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.models.domains import Domain
    from proofguard.models.reader import Part, Reader


def first_error(reader: Reader, parts: list[Part]) -> tuple[DescriptionError, Statement] | None:
    """A contradiction if there is one. None if the parts speak only of symbols that are ignored."""
    parts = sorted(parts, key=lambda part: part[0].line)
    unequal: dict[Node, set[Node]] = {}  # for each unknown name, what it is said to differ from
    for statement, part in parts:
        for group in _said_distinct(part):
            for name in [each for each in group if _is_unknown_name(reader, each)]:
                others = unequal.setdefault(name, set())
                others.update(map(reader.domains.bare, group))
                if any(others.issuperset(d.names) for d in reader.domains.of_sort.values()):
                    message = f"{show(name)} differs from every element of the domain"
                    return ContradictionError(message), statement
    for _, part in parts:  # with  k = "1" | k = "2",  the name k is not outside the domain
        for side in _sides_of_choices(reader, part):
            if _is_unknown_name(reader, side) and not _is_value(side):
                reader.ignored[symbol_of(side)] = side, None
    undecided = None
    for statement, part in parts:
        error = _error(reader, part)
        if isinstance(error, ContradictionError):
            return error, statement
        if error and not undecided:
            undecided = error, statement
    return undecided


def _sides_of_choices(reader: Reader, part: Node) -> list[Node]:
    while part.kind == NOT:
        part = part.args[0]
    inner = subnodes(part.args) if part.kind in (*JUNCTIONS, IFF, XOR, ALL, SOME) else []
    equations = [node.args for node in inner if node.kind == EQ]
    if part.kind == ALL:  # a row of a table leaves no choice
        equations = [sides for sides in equations if not any(map(reader.function, sides))]
    return [side for sides in equations for side in sides]


def _said_distinct(part: Node) -> list[tuple[Node, ...]]:
    if part.kind == NOT and part.args[0].kind == EQ:
        return [part.args[0].args]
    return [part.args] if part.name == "$distinct" else []


def _is_unknown_name(reader: Reader, term: Node) -> bool:
    term = reader.domains.bare(term)
    return not term.args and reader.is_foreign(term) and symbol_of(term) not in reader.ignored


def _error(reader: Reader, part: Node) -> DescriptionError | None:
    if reader.domains.boolean_names and any(
        node in reader.domains.boolean_names and node not in reader.home
        for node in subnodes([part])
    ):
        is_needed = any(reader.function(node) for node in subnodes([part]))
        message = "does not say which element of $o is true"
        return NotCheckedError(message) if is_needed else None
    if _said_distinct(part):
        is_needed = any(reader.function(node) for node in subnodes(_said_distinct(part)[0]))
        return no_table() if is_needed else None
    if part.kind == EQ and reader.is_foreign(part.args[0]) and not _is_value(part.args[0]):
        return None  # it defines a symbol that the problem lacks
    atoms = [node for node in subnodes([part]) if node.kind in (EQ, FUN, PRED)]
    for node in atoms:
        error = _outside(reader, node, is_stated=node is prefix(part)[1])
        if error:
            return error
    if any(reader.function(node) or reader.table(PRED, node) for node in atoms):
        return no_table()
    return None if any(map(reader.is_foreign, atoms)) else _false_of_elements(reader, part)


def _false_of_elements(reader: Reader, part: Node) -> DescriptionError | None:
    """A part with no symbol to ignore must be true, or the file describes no interpretation."""
    try:
        holds = Values(reader).truth(part, ())
    except NotCheckedError as error:
        return error
    return None if holds else no_table() if holds is None else false_of_elements()


def _outside(reader: Reader, node: Node, is_stated: bool) -> ContradictionError | None:
    if node.kind == EQ:
        for term, value in (node.args, node.args[::-1]) if is_stated else ():
            table = reader.function(term)
            if table and _is_outside(reader, value, table.result):
                entry = table.symbol[1] if term.free else show(term)
                return ContradictionError(
                    f"{entry} has the value {show(value)}, which is outside the domain "
                    f"of {show(table.result.sort)}"
                )
        return None
    table = reader.function(node) or reader.table(PRED, node)
    for argument, domain in zip(node.args, table.arguments if table else ()):
        # Another name may stand for an element, like a Skolem constant whose entry is left out.
        is_name = _is_value(argument) or argument in reader.home
        if is_name and _is_outside(reader, argument, domain):
            return ContradictionError(
                f"an entry of {node.name} has the argument {show(argument)}, "
                f"which is outside the domain of {show(domain.sort)}"
            )
    return None


def _is_outside(reader: Reader, term: Node, domain: Domain) -> bool:
    if term.free or term in domain.index:
        return False
    return term in reader.home or _is_unknown_name(reader, term)


def _is_value(term: Node) -> bool:
    return term.kind == FUN and (term.name[0] == '"' or is_number(term.name))
