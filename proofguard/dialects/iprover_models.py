"""iProver's finite models, which list no domain and give functions as predicates."""

from __future__ import annotations

import re

from proover import (
    ALL,
    AND,
    EQ,
    FUN,
    IFF,
    IMPLIES,
    INDIVIDUAL,
    OR,
    PRED,
    SOME,
    VAR,
    Evaluator,
    Model,
    bind,
    make,
    negate,
    prefix,
    quantify,
    substitute,
    symbols,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Node, Problem, Statement

_ELEMENT, _FLAT = "iProver_Domain_i_", "iProver_Flat_"
_MOST_ELEMENTS, _MOST_POINTS = 10_000, 100_000


def is_model(text: str) -> bool:
    """Of a text with no SZS markers."""
    return "lit_def" in text and bool(re.search(r"(?m)^fof\(lit_def\w*,\s*axiom\s*,", text))


def reread_model(statements: list[Statement], problem: Problem) -> list[Statement]:
    """Adds the domain, and what each flattened function's predicate says of it."""
    own = symbols(*[each.formula for each in statements]) - problem.symbols
    found = [re.fullmatch(rf"{_ELEMENT}(\d{{1,9}})", str(name)) for _, name, _ in own]
    graphs = {(name.replace(_FLAT, "", 1), n - 1): name for _, name, n in own if _FLAT in str(name)}
    size = max([int(each[1]) for each in found if each], default=1 if graphs else 0)
    if problem.signature or not 0 < size <= _MOST_ELEMENTS:
        return statements
    is_small = all(size ** (arity + 1) <= _MOST_POINTS for _, arity in graphs)
    if is_small and not _are_total(statements, size) and _are_total(statements, size + 1):
        size += 1  # the last element is only ever "none of the others"
    elements = [make(FUN, f"{_ELEMENT}{number}") for number in range(1, size + 1)]
    added = [bind(ALL, make(OR, None, tuple([_equal(make(VAR, 0), each) for each in elements])))]
    for (name, arity), graph in sorted(graphs.items()):
        if (FUN, name, arity) in problem.symbols:
            added.append(_function(name, arity, graph))
    # Its predicate equality_sorted is one that the problem lacks, so = keeps its meaning.
    return [*statements, *[statements[0]._replace(formula=each) for each in added]]


def _are_total(statements: list[Statement], size: int) -> bool:
    """Whether every flattened function has a value at every point of a domain of that size."""
    tables = {(FUN, f"{_ELEMENT}{n + 1}", 0): {(): n} for n in range(size)}
    evaluator = Evaluator(Model(size, tables))
    for statement in statements:
        length, body = prefix(statement.formula)
        head = unsigned(body.args[0]) if body.kind == IFF else body
        variables = [make(VAR, index) for index in range(length)]
        if (
            _FLAT in str(head.name)
            and body.kind == IFF
            and length
            and head.args == (*variables[::-1],)
        ):
            holds = body.args[1] if head is body.args[0] else negate(body.args[1])
            claim = bind(SOME, substitute(holds, [*variables[1:], variables[0]]))
            if not evaluator.value(quantify([INDIVIDUAL] * (length - 1), claim)):
                return False
    return True


def _equal(left: Node, right: Node) -> Node:
    return make(EQ, None, (left, right))


def _function(name: str, arity: int, graph: str) -> Node:
    """Nothing in its search keeps a graph to one value, so an entry with several is left open."""

    def arguments(first: int) -> tuple[Node, ...]:
        return tuple([make(VAR, first + place) for place in range(arity)])

    value, rival = make(VAR, 0), make(PRED, graph, (make(VAR, 0), *arguments(2)))
    is_sole = bind(ALL, make(IMPLIES, None, (rival, _equal(make(VAR, 0), make(VAR, 1)))))
    condition = make(AND, None, (make(PRED, graph, (value, *arguments(1))), is_sole))
    formula = make(IMPLIES, None, (condition, _equal(make(FUN, name, arguments(1)), value)))
    return quantify([INDIVIDUAL] * (arity + 1), formula)
