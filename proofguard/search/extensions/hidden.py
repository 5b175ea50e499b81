"""Proposes the extensions that a prover relied on and did not show."""

from __future__ import annotations

from proofguard.search import Expansion
from proofguard.search.extensions.scopes import bound, opened
from proofguard.search.extensions.skolems import recover
from proofguard.search.terms import orientations
from proover import (
    ALL,
    AND,
    EQ,
    FALSE,
    FUN,
    IFF,
    IMPLIES,
    NOT,
    PRED,
    SOME,
    VAR,
    binders,
    indices,
    make,
    negate,
    normal,
    prefix,
    prefix_sorts,
    quantify,
    substitute,
    symbol_of,
    symbols,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from proofguard.search import Candidate
    from proofguard.search.budget import Budget
    from proover import Node, Symbol

_MOST_ORIGINS = 12


def _new_symbols(
    steps: list[Candidate], premises: Sequence[Node], is_new: Callable[[Symbol], bool]
) -> set[Symbol]:
    return set(filter(is_new, symbols(*[step.formula for step in steps]))) - symbols(*premises)


def siblings(
    candidates: Sequence[Candidate], is_new: Callable[[Symbol], bool]
) -> Iterator[tuple[list[Candidate], Sequence[Node]]]:
    """Groups of steps that share new symbols, each with premises that they may all rest on."""
    options = {step: step.options for step in candidates}
    links: dict[Candidate, list[object]] = {}
    sharing: dict[object, list[Candidate]] = {}
    for step, choices in options.items():
        if step.is_introduced:
            yield [step], choices[0]
        elif choices:
            parents = tuple(choices[0]) if len(choices) == 1 and step.source else None
            links[step] = [(new, parents) for new in _new_symbols([step], choices[0], is_new)]
            for link in links[step]:
                sharing.setdefault(link, []).append(step)
    for first in list(links):
        group = [first] if links.get(first) else []
        for step in group:
            for link in links.pop(step, ()):
                group += sharing.pop(link, ())
        group = sorted(set(group), key=lambda step: step.line)
        old = {s for s in symbols(*[step.formula for step in group]) if not is_new(s)}
        common = [each for each in options[first] if all(each in options[s] for s in group)]
        if len(common) > 1:
            common = [each for each in common if old - {(EQ, None, 2)} <= symbols(*each)]
        yield from ((group, premises) for premises in common[:_MOST_ORIGINS] if group)


def expansions(
    steps: list[Candidate],
    premises: Sequence[Node],
    is_new: Callable[[Symbol], bool],
    budget: Budget,
) -> Iterator[Expansion]:
    expansion = Expansion(steps, premises)
    if not premises:
        if _skolem_axiom(steps[0].formula, expansion):
            yield expansion
        return
    new = _new_symbols(steps, premises, is_new)
    formulas = [step.formula for step in steps]
    if all(kind == FUN for kind, _, _ in new):
        for expansion.source, expansion.terms in recover(premises, formulas, new, budget):
            yield expansion
            return
    elif all(kind == PRED for kind, _, _ in new):
        for positive in (True, False):
            expansion = Expansion(steps, premises)
            expansion.definitions = _names(formulas, new, positive)
            if len(expansion.definitions) == len(new):
                yield expansion


def _skolem_axiom(formula: Node, expansion: Expansion) -> bool:
    """![Xs]: ((?[Ys]: F) => F[sk]) is a Skolemization of the same with ?[Ys]: F on both sides."""
    length, body = prefix(formula)
    if body.kind != IMPLIES:
        return False
    antecedent, consequent = body.args
    matrix, leading = antecedent, 0
    while matrix.kind == SOME:
        matrix, leading = matrix.args[0], leading + 1
    kept, rest = 0, consequent
    while rest.kind == SOME:
        rest, kept = rest.args[0], kept + 1
    replaced, matrix = leading - kept, antecedent
    for _ in range(replaced):
        matrix = matrix.args[0]
    found: dict[int, Node] = {}
    if replaced < 1 or not _differences(matrix, consequent, 0, replaced, found):
        return False
    expansion.source = quantify(
        prefix_sorts(formula), make(IMPLIES, None, (antecedent, antecedent))
    )
    inside = len(binders(antecedent))
    for index, term in found.items():
        outer = replaced - 1 - index
        expansion.terms[length + inside + outer] = substitute(term, (), outer)
    return True


def _differences(
    general: Node, special: Node, depth: int, count: int, found: dict[int, Node]
) -> bool:
    """Collect the terms that stand in `special` for the first `count` free indices of `general`."""
    if general.kind == VAR:
        if not depth <= general.name < depth + count:
            return special.kind == VAR
        if special.kind != FUN or special.free & ((1 << depth) - 1):
            return False
        term = substitute(special, (), -depth)
        return found.setdefault(general.name - depth, term) is term
    if symbol_of(general) != symbol_of(special):
        return False
    depth += general.kind in (ALL, SOME)
    for args in orientations(special):
        before = dict(found)
        if all(_differences(a, b, depth, count, found) for a, b in zip(general.args, args)):
            return True
        found.clear()
        found.update(before)
    return False


def _names(clauses: list[Node], new: set[Symbol], positive: bool) -> list[Node]:
    """Define each new predicate so that the clauses in which it has one sign become valid.

    A split gives  e | A  for  e <=> ~ ![Xs]: A,  and a clausifier  ~ d | A  for  d <=> ![Xs]: A.
    """
    parsed = []
    sorts: dict[int, Node] = {}
    for clause in clauses:
        body = opened(normal(clause), sorts)
        is_disjunction = body.kind == NOT and body.args[0].kind == AND
        parsed.append([negate(part) for part in body.args[0].args] if is_disjunction else [body])
    definitions: list[Node] = []
    undefined = sorted(new)
    signs = [(symbol, sign) for sign in (positive, not positive) for symbol in undefined]
    used = {(symbol_of(unsigned(each)), each.kind != NOT) for part in parsed for each in part}
    if not used.issuperset(signs):  # then it names nothing: it is just a word out of nowhere
        return []
    for symbol, sign in signs * len(new):
        uses = [
            (literals, literal)
            for literals in parsed
            for literal in literals
            if symbol_of(unsigned(literal)) == symbol and (literal.kind != NOT) == sign
        ]
        if symbol not in undefined or not uses:
            continue
        head = unsigned(uses[0][1])
        bodies = [_rest(*use, head, sorts, set(undefined)) for use in uses]
        if None not in bodies:
            whole = make(AND, None, tuple(filter(None, bodies)))
            meaning = make(IFF, None, (head, negate(whole) if sign else whole))
            definitions.append(bound(ALL, indices(head.free), sorts, meaning))
            undefined.remove(symbol)
    return definitions


def _rest(
    literals: list[Node], own: Node, head: Node, sorts: dict[int, Node], undefined: set[Symbol]
) -> Node | None:
    """The literals but `own`, closed but for its arguments, which become those of `head`."""
    others = tuple([negate(literal) for literal in literals if literal is not own])
    rest = negate(make(AND, None, others)) if others else FALSE
    args = unsigned(own).args
    if symbols(rest) & undefined or len({a for a in args if a.kind == VAR}) != len(args):
        return None
    rest = bound(ALL, indices(rest.free & ~own.free), sorts, rest)
    renaming = [FALSE] * own.free.bit_length()
    for arg, variable in zip(args, head.args):
        renaming[arg.name] = variable
    return substitute(rest, renaming)
