"""Finds a definition for a predicate of which only some clauses are shown.

Define it so that the clauses in which it has one sign become valid. A split gives  e | A  for
e <=> ~ ![Xs]: A,  a clausifier  ~ d | A  for  d <=> ![Xs]: A,  and inequality splitting  ~ p(t)
for  p(X) <=> X != t.
"""

from __future__ import annotations

from itertools import cycle, islice

from proofguard.search.extensions.scopes import bound, opened
from proover import (
    ALL,
    AND,
    EQ,
    FALSE,
    IFF,
    INDIVIDUAL,
    NOT,
    OR,
    TRUE,
    TYPE,
    VAR,
    conjunction,
    indices,
    make,
    negate,
    normal,
    prefix,
    substitute,
    symbol_of,
    symbols,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Sequence

    from proofguard.search.budget import Budget
    from proover import Node, Signature, Symbol

_MOST_RESOLVENTS = 60


def clauses_of(formulas: Iterable[Node]) -> list[Node]:
    """Closed conjuncts in normal form. Their literals may be any formulas."""
    clauses, waiting = [], list(map(normal, formulas))
    for formula in waiting:
        if prefix(formula)[1].kind == AND:
            sorts: dict[int, Node] = {}
            waiting += [_clause([part], 0, sorts) for part in opened(formula, sorts).args]
        elif formula is not TRUE:
            clauses.append(formula)
    return list(dict.fromkeys(clauses))


def literals_of(body: Node) -> list[Node]:
    """Of a formula in normal form."""
    is_disjunction = body.kind == NOT and body.args[0].kind == AND
    return [negate(part) for part in body.args[0].args] if is_disjunction else [body]


def uses_of(clause: Node, symbol: Symbol) -> list[Node]:
    return [each for each in literals_of(prefix(clause)[1]) if symbol_of(unsigned(each)) == symbol]


def _clause(literals: Sequence[Node], kept: int, sorts: dict[int, Node]) -> Node:
    """Their disjunction, closed but for the first `kept` variables."""
    body = make(OR, None, tuple(literals)) if literals else FALSE
    free = body.free
    for variable in indices(free):
        free |= sorts[variable].free
    return normal(bound(ALL, [each for each in indices(free) if each >= kept], sorts, body))


def head_of(symbol: Symbol, signature: Signature | None) -> tuple[Node, dict[int, Node]]:
    """The predicate on the variables 0, 1, ..., and their sorts."""
    variables = tuple([make(VAR, n) for n in range(symbol[2])])
    sorts = [INDIVIDUAL] * len(variables)
    if signature and symbol in signature:
        length, arrow = prefix(signature[symbol])
        sorts = [TYPE] * length + list(substitute(arrow, variables[:length][::-1]).args[:-1])
    return make(symbol[0], symbol[1], variables), dict(enumerate(sorts))


def _rest(clause: Node, head: Node, sorts: dict[int, Node]) -> list[Node] | None:
    """What else a clause allows, where its one use of the head's symbol is the head itself."""
    first = len(sorts)
    literals = literals_of(opened(clause, sorts))
    own = next(each for each in literals if symbol_of(unsigned(each)) == symbol_of(head))
    literals.remove(own)
    if symbol_of(head) in symbols(*literals):
        return None
    renaming = [make(VAR, name) for name in range(len(sorts))]
    for arg, wanted in zip(unsigned(own).args, head.args):
        if arg.kind == VAR and renaming[arg.name] is arg:
            renaming[arg.name] = wanted
        else:
            literals.append(negate(make(EQ, None, (wanted, arg))))
    for name in range(first, len(sorts)):
        sorts[name] = substitute(sorts[name], renaming)
    return [substitute(literal, renaming) for literal in literals]


def with_sign(clauses: Iterable[Node], symbol: Symbol, sign: bool) -> list[Node]:
    return [c for c in clauses if any((use.kind != NOT) == sign for use in uses_of(c, symbol))]


def definition(
    clauses: Sequence[Node], symbol: Symbol, sign: bool, signature: Signature | None
) -> Node | None:
    """The one that makes the clauses valid in which the predicate has this sign."""
    head, sorts = head_of(symbol, signature)
    parts = []
    for clause in with_sign(clauses, symbol, sign):
        inner = dict(sorts)
        rest = _rest(clause, head, inner)
        if rest is None:
            return None
        parts.append(_clause(rest, len(sorts), inner))
    meaning = negate(conjunction(parts)) if sign else conjunction(parts)
    return bound(ALL, sorts, sorts, make(IFF, None, (head, meaning))) if parts else None


def eliminate(
    clauses: list[Node], names: Collection[Symbol], signature: Signature | None, budget: Budget
) -> tuple[list[Node], list[Node]] | None:
    """Definitions of the names, and clauses without them from which the given ones then follow."""
    definitions, undefined = [], sorted(names)
    # With only one sign it names nothing: it is just a word out of nowhere.
    if not all(with_sign(clauses, name, sign) for name in names for sign in (True, False)):
        return None
    while undefined:
        budget.spend(len(clauses) * len(undefined))
        choices = [(name, sign) for name in undefined for sign in (False, True)]
        choices.sort(key=lambda choice: _awkwardness(clauses, choice[0], choice[1], undefined))
        for name, sign in choices:
            found = definition(clauses, name, sign, signature)
            if found:
                break
        else:
            return None
        definitions.append(found)
        undefined.remove(name)
        clauses = _unfolded(clauses, name, with_sign(clauses, name, sign), budget)
    return definitions, clauses


def _awkwardness(
    clauses: Sequence[Node], name: Symbol, sign: bool, undefined: Collection[Symbol]
) -> tuple[bool, int, int]:
    """A prover's own definition is on distinct variables, and uses the names before it."""
    on_terms, others, loose = False, 0, 0
    for clause in with_sign(clauses, name, sign):
        body, head = prefix(clause)[1], unsigned(uses_of(clause, name)[0])
        on_terms |= len({arg for arg in head.args if arg.kind == VAR}) < len(head.args)
        others += sum(symbol_of(unsigned(each)) in undefined for each in literals_of(body)) - 1
        loose = max(loose, len(indices(body.free & ~head.free)))
    return on_terms, others, loose


def _unfolded(
    clauses: list[Node], name: Symbol, defining: Sequence[Node], budget: Budget
) -> list[Node]:
    """The other clauses, resolved with the defining ones until the name is gone."""
    done, waiting = [], [clause for clause in clauses if clause not in defining]
    users = sum(bool(uses_of(clause, name)) for clause in waiting)
    # Where there would be very many, it tells nearly as much to use each clause once.
    partners = len(defining)
    if partners * users > _MOST_RESOLVENTS:
        partners = -(-partners // users)
    turns = cycle(defining)
    for clause in waiting:
        uses = uses_of(clause, name)
        if not uses:
            done.append(clause)
        for other in islice(turns, partners if uses else 0):
            sorts: dict[int, Node] = {}
            literals = literals_of(opened(clause, sorts))
            own = next(each for each in literals if symbol_of(unsigned(each)) == name)
            literals.remove(own)
            literals += _rest(other, unsigned(own), sorts) or ()
            budget.spend(len(literals) * len(sorts))
            waiting.append(_clause(literals, 0, sorts))
    return [clause for clause in dict.fromkeys(done) if clause is not TRUE]
