"""Countermodels for premises that speak of all numbers, which no table can be evaluated on.

Each function is tried as a projection or a linear term, and each predicate as a comparison. The
arithmetic solver finds the constants. A premise then holds if what is left of it is valid, and the
model carries the evidence for that.
"""

from __future__ import annotations

from itertools import combinations, islice, permutations

from proofguard.search import arithmetic
from proofguard.search.arithmetic.ground import ArithmeticProblem
from proofguard.search.arithmetic.numerals import text
from proofguard.search.arithmetic.polynomials import numeral
from proofguard.search.budget import Budget, ExhaustedError
from proover import (
    ARROW,
    BINDERS,
    BOOLEAN,
    EQ,
    FALSE,
    FUN,
    INTEGER,
    NUMERIC,
    OR,
    PRED,
    RATIONAL,
    REAL,
    TRUE,
    TYPE,
    VAR,
    Evaluator,
    Flaw,
    Sorts,
    conjunction,
    interpreted,
    is_higher_order,
    make,
    negate,
    sort_of_binder,
    subnodes,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proover import Model, Node, Number, Question, Signature, Symbol

_MOST_GUESSES, _MOST_SOLUTIONS = 400, 6  # the second, for each guess
_SHARE = 0.25  # of the work, for one guess
_CONVERSIONS = {INTEGER: "$to_int", RATIONAL: "$to_rat", REAL: "$to_real"}


def symbolic_models(question: Question, budget: Budget) -> Iterator[Model]:
    nodes = subnodes([*question.premises, question.conclusion])
    binders = {sort_of_binder(node) for node in nodes if node.kind in BINDERS}
    signature = question.signature or {}
    if binders.isdisjoint(NUMERIC) or TYPE in binders or is_higher_order(signature):
        return
    types = {symbol: signature[symbol] for symbol in map(symbol_of, nodes) if symbol in signature}
    types = {s: t for s, t in types.items() if t.kind == ARROW and t.args[-1] is not TYPE}
    types = {symbol: type_ for symbol, type_ in types.items() if symbol[1][0] not in '$"'}
    wider = dict(signature)
    shapes = {s: [None, *_shapes(s, type_, wider)] for s, type_ in types.items() if s[2]}
    sorts, is_cut_short = Sorts(wider), False
    for guess in islice(_simplest_first(list(shapes.values())), _MOST_GUESSES):
        terms = {symbol: term for symbol, term in zip(shapes, guess) if term}
        own = Budget(min(budget.work * _SHARE, budget.left), budget.deadline)
        try:
            yield from _completions(question, terms, types, sorts, own)
        except ExhaustedError:
            is_cut_short = True
        except Flaw:  # a number is past the engine's limit
            pass
        budget.spend(len(nodes) + own.work - own.left)
    if is_cut_short:
        raise ExhaustedError


def _simplest_first(choices: Sequence[Sequence[Node | None]]) -> Iterator[list[Node | None]]:
    """Their product, by the sum of the places."""
    waiting = [((0,) * len(choices), 0)]
    for places, last in waiting:
        yield [each[place] for each, place in zip(choices, places)]
        for n in range(last, len(choices)) if len(waiting) < _MOST_GUESSES else ():
            if places[n] + 1 < len(choices[n]):
                waiting.append(((*places[:n], places[n] + 1, *places[n + 1 :]), n))


def _shapes(symbol: Symbol, type_: Node, signature: dict[Symbol, Node]) -> list[Node]:
    """Terms for a symbol. Their unknown constant is entered in the signature."""
    *sorts, result = type_.args
    variables = [(make(VAR, len(sorts) - 1 - place), sort) for place, sort in enumerate(sorts)]
    if symbol[0] == FUN and result not in NUMERIC:
        return [variable for variable, sort in variables if sort is result]
    sort = next((each for each in (result, *sorts) if each in NUMERIC), None)
    if not sort:
        return [TRUE, FALSE]
    offset = make(FUN, f"offset of {symbol[1]}/{symbol[2]}")
    signature[symbol_of(offset)] = make(ARROW, None, (sort,))
    numbers = [
        variable if its is sort else make(FUN, _CONVERSIONS[sort], (variable,))
        for variable, its in variables
        if its in NUMERIC
    ]
    differences = [_sum(x, make(FUN, "$uminus", (y,))) for x, y in permutations(numbers, 2)]
    if symbol[0] == PRED:
        atoms = [
            atom
            for term in (*differences[:1], *numbers)
            for atom in (make(PRED, "$less", (term, offset)), make(EQ, None, (term, offset)))
        ]
        return [TRUE, FALSE, *[literal for atom in atoms for literal in (atom, negate(atom))]]
    sums = [_sum(x, y) for x, y in combinations(numbers, 2)]
    multiples = [make(FUN, "$product", (numeral(k, sort), x)) for k in (-1, 2) for x in numbers]
    linear = [_sum(term, offset) for term in (*numbers, *sums, *multiples, *differences)]
    return [*numbers, offset, *linear]


def _sum(left: Node, right: Node) -> Node:
    return make(FUN, "$sum", (left, right))


def _completions(
    question: Question, shapes: dict[Symbol, Node], types: Signature, sorts: Sorts, budget: Budget
) -> Iterator[Model]:
    """With values for the constants, and tables for the functions that have no shape."""
    claims = [negate(question.conclusion), *question.premises]
    premises = tuple([interpreted(claim, shapes) for claim in claims])
    rest = question._replace(premises=premises, conclusion=FALSE, signature=sorts.signature)
    problem = ArithmeticProblem(rest, budget, sorts, spreads=False)
    offsets = {symbol_of(node) for node in subnodes(shapes.values())}.intersection(sorts.signature)
    tried = []
    for _ in islice(arithmetic.solutions(problem), _MOST_SOLUTIONS):
        model = problem.valuation.model()
        values = {each: _table_term(each, sorts.signature[each], model) for each in offsets}
        for symbol, type_ in types.items():
            if symbol in shapes:
                model.terms[symbol] = _with_values(shapes[symbol], values)
            elif set(type_.args[:-1]) <= set(NUMERIC) and (
                symbol[0] == PRED or type_.args[-1] in NUMERIC
            ):
                model.terms[symbol] = _table_term(symbol, type_, model)
        model.tables = {s: table for s, table in model.tables.items() if s in types}
        if (model.terms, model.tables) not in tried:
            tried.append((model.terms, model.tables))
            if _is_shown(model, claims, question, budget):
                yield model


def _with_values(term: Node, values: dict[Symbol, Node]) -> Node:
    args = tuple([_with_values(arg, values) for arg in term.args])
    return values.get(symbol_of(term)) or make(term.kind, term.name, args)


def _table_term(symbol: Symbol, type_: Node, model: Model) -> Node:
    """The same table, as cases that a proof can speak of."""
    *sorts, result = type_.args
    variables = [make(VAR, index) for index in reversed(range(len(sorts)))]
    term = FALSE if result is BOOLEAN else _numeral(0, result)
    for point, value in model.tables.get(symbol, {}).items():
        pairs = zip(variables, map(_numeral, point, sorts))
        is_there = conjunction([make(EQ, None, pair) for pair in pairs])
        if value and result is BOOLEAN:
            term = is_there if term is FALSE else make(OR, None, (is_there, term))
        elif value:
            own = _numeral(value, result)
            term = make(FUN, "$ite", (is_there, own, term)) if sorts else own
    return term


def _numeral(value: Number, sort: Node) -> Node:
    """As a user would write it, since the term is shown."""
    is_whole_real = sort is REAL and value.denominator == 1
    return make(FUN, f"{text(value)}.0") if is_whole_real else numeral(value, sort)


def _is_shown(model: Model, claims: list[Node], question: Question, budget: Budget) -> bool:
    """Gives the model evidence for each claim that the engine cannot evaluate."""
    signature = question.signature or {}
    evaluator = Evaluator(model, signature, budget.deadline)
    claims = [interpreted(claim, model.terms) for claim in claims]
    values = list(map(evaluator.value, claims))
    budget.spend(len(subnodes(claims)))
    if False in values:
        return False
    for claim in [claim for claim, value in zip(claims, values) if not value]:
        asked = question._replace(premises=(), conclusion=claim, values=frozenset())
        problem = ArithmeticProblem(asked, budget, Sorts(signature), spreads=False)
        for _ in arithmetic.solutions(problem):
            pass
        if not problem.solver.contradictory:
            return False
        model.evidence[claim] = problem.evidence
    return True
