"""The proof of a Skolemization, from its parent and the axioms of its choice functions."""

from __future__ import annotations

from proofguard.export.choices import CHOSEN
from proofguard.export.lean.logic import Proved, directly, is_conjunctive, is_universal
from proofguard.export.lean.plain import denial
from proover import IMPLIES, NOT, QUANTIFIERS, substitute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Mapping

    from proofguard.export.lean.logic import Logic
    from proover import Node


class Descent:
    """Goes down a formula and its Skolemized form together. `axioms` are by the binders' places."""

    def __init__(
        self, logic: Logic, axioms: Mapping[int, Proved], replaced: Container[int]
    ) -> None:
        self.logic, self.axioms, self.replaced = logic, axioms, replaced

    def refute(self, marked: Node, is_positive: bool, p: Proved, q: Proved) -> str:
        """p is the old formula and q denies the new one; unless `is_positive`, the reverse."""
        logic = self.logic
        if text := directly(p, q):
            return text
        if marked.kind == NOT:
            if is_positive:
                return self.refute(marked.args[0], False, p, _undenied(q))
            return self.refute(marked.args[0], True, _undenied(p), q)
        if marked.kind == CHOSEN:
            quantifier, term = marked.args
            axiom = logic.instance(self.axioms[marked.name], term.args) or p
            existential = p.term if is_positive else f"(Rule.counter {p.term})"
            body = substitute((p.formula if is_positive else p.formula.args[0]).args[0], (term,))
            p = Proved(body if is_positive else denial(body), f"({axiom.term} {existential})")
            q = q if marked.name in self.replaced else logic.at(q, term)
            return self.refute(substitute(quantifier.args[0], (term,)), is_positive, p, q)
        if marked.kind in QUANTIFIERS:
            is_old_universal = is_universal(p.formula)

            def inside(constant: Node, body: Proved) -> str:
                other = logic.at(p if is_old_universal else q, constant)
                pair = (other, body) if is_old_universal else (body, other)
                return self.refute(substitute(marked.args[0], (constant,)), is_positive, *pair)

            return logic.opened(q if is_old_universal else p, inside)
        is_old_whole = is_conjunctive(p.formula)
        lines: list[str] = []
        pieces = logic.pieces(p if is_old_whole else q, lines)

        def case(place: int, piece: Proved) -> str:
            pair = (pieces[place], piece) if is_old_whole else (piece, pieces[place])
            is_antecedent = marked.kind == IMPLIES and not place
            return self.refute(marked.args[place], is_positive != is_antecedent, *pair)

        return "".join(lines) + logic.cases(q if is_old_whole else p, case)


def _undenied(p: Proved) -> Proved:
    return Proved(p.formula.args[0].args[0], f"(Rule.raa {p.term})")
