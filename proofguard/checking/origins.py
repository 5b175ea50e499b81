"""Ranks the formulas of the problem that a leaf may come from, if its name does not tell."""

from __future__ import annotations

from proofguard.checking.leaves import EQUALITY, is_head_for
from proofguard.checking.sources import LEAF
from proover import (
    ALL,
    EQ,
    FUN,
    NOT,
    PRED,
    XOR,
    normal,
    prefix,
    symbol_of,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.leaves import Leaves
    from proofguard.checking.steps import Given, ProofStep, Route
    from proover import Node, Statement, Symbol

RAREST_SYMBOL, ANY_SYMBOL, ANYWHERE = 1, 2, 3  # how far a leaf's origin is looked for


class Origins:
    def __init__(self, leaves: Leaves) -> None:
        self.leaves, self.proof, self.problem = leaves, leaves.proof, leaves.problem
        self._marks: dict[Statement, set[tuple[object, bool]]] = {}
        self._unfolded: list[Given] | None = None
        self._by_symbol: dict[Symbol, list[Statement]] = {}

    def likely_routes(self, step: ProofStep) -> list[Route]:
        return [self.leaves.route(step, givens) for givens in self.of(step, ANY_SYMBOL)]

    def widen(self, step: ProofStep) -> bool:
        """Let a leaf that its name does not explain come from other formulas of the problem."""
        known = {tuple(route.parents) for route in step.routes if route.justification == LEAF}
        while step.widenings < ANYWHERE and not step.imports_conjecture:
            step.widenings += 1
            others = [each for each in self.of(step, step.widenings) if each not in known]
            if others:
                step.routes = [*step.routes, *[self.leaves.route(step, each) for each in others]]
                return True
        return False

    def of(self, step: ProofStep, reach: int) -> list[tuple[Given, ...]]:
        """What a leaf may come from, the likeliest first."""
        proof, problem = self.proof, self.problem
        if not self._by_symbol:
            for statement in problem.formulas:
                for symbol in symbols(statement.formula):
                    self._by_symbol.setdefault(symbol, []).append(statement)
        own = sorted(symbols(step.formula), key=str)
        holders = sorted(filter(None, map(self._by_symbol.get, own)), key=len)
        shared = dict.fromkeys(problem.formulas if reach == ANYWHERE or not own else (), 0)
        for statements in holders if reach > RAREST_SYMBOL else holders[:1]:
            for statement in statements:
                shared[statement] = shared.get(statement, 0) + 1
        marks, most = _marks(step.formula), max(shared.values(), default=0)

        def unlikeliness(statement: Statement) -> tuple[int, int, int]:
            if shared[statement] < most:
                return -shared[statement], 0, 0
            if statement not in self._marks:
                self._marks[statement] = _marks(proof.given(statement).formula)
            return -most, len(marks - self._marks[statement]), len(self._marks[statement])

        ranked = sorted(shared, key=unlikeliness)
        is_denial = step.statement.role == "negated_conjecture" and problem.conjectures
        givens = dict.fromkeys([proof.negation] if is_denial else [])
        givens.update(dict.fromkeys(map(proof.given, ranked)))
        # A formula that is no axiom only matters where it could explain the leaf.
        kept = [given for given in givens if given.is_usable or self._may_explain(given, own)]
        if step.statement.source or step.statement.language != "cnf":
            return [(given,) for given in kept]
        return [(given, *self.unfolded()) for given in kept]

    def _may_explain(self, given: Given, own: Sequence[Symbol]) -> bool:
        found = symbols(given.formula)
        return EQUALITY in found or not own or not found.isdisjoint(own)

    def unfolded(self) -> list[Given]:
        """The problem's equations f(Xs) = t that a clausifier has used to get rid of f."""
        if self._unfolded is None:
            absent = self.problem.symbols - symbols(*[step.formula for step in self.proof.steps])
            self._unfolded = [
                self.proof.given(statement)
                for statement in self.problem.formulas
                for body in [prefix(statement.formula)[1]]
                if body.kind == EQ and statement.is_axiom
                for head, rest in (body.args, body.args[::-1])
                if symbol_of(head) in absent and symbol_of(head) not in symbols(rest)
                if is_head_for(head, [rest])
            ]
        return self._unfolded


def _marks(formula: Node) -> set[tuple[object, bool]]:
    """The signed atoms, as their outlines and as they are if ground. A clause inherits them."""
    marks: set[tuple[object, bool]] = set()
    waiting = [(normal(formula), True)]
    seen = set(waiting)
    for node, sign in waiting:
        if node.kind in (PRED, EQ):
            marks.update([(node.name, sign), (node if not node.free else node.name, sign)])
            marks.update([((node.name, arg.name), sign) for arg in node.args if arg.kind == FUN])
            continue
        signs = (True, False) if node.kind == XOR else (sign != (node.kind == NOT),)
        parts = node.args[:1] if node.kind == ALL else node.args
        more = {(part, each) for part in parts for each in signs} - seen
        seen |= more
        waiting += more
    return marks
