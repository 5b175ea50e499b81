"""Gives a step only the conjunct that it needs, so that a wide formula is written just once."""

from __future__ import annotations

from proofguard.export.lines import CONSEQUENCE, Line
from proover import AND, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from proover import Node

CONJUNCT = "conjunct"  # the rule of a line that is an operand of its parent's plain formula


class Conjuncts:
    def __init__(self, plain: Callable[[Node], Node]) -> None:
        self.plain = plain
        self.places: dict[Line, int] = {}  # of each conjunct in its parent
        self._lines: dict[tuple[Line, int], Line] = {}
        self._holders: dict[Node, dict[Node, int]] = {}  # the operand that has each normal part

    def parents_of(self, line: Line) -> Sequence[Line]:
        is_plain = line.rule == CONSEQUENCE and not line.fact.evidence and len(line.parents) == 1
        if not is_plain:
            return line.parents
        parent, wanted = line.parents[0], normal(line.formula)
        while (place := self._holder(self.plain(parent.formula), wanted)) is not None:
            if (parent, place) not in self._lines:
                formula = self.plain(parent.formula).args[place]
                conjunct = Line(CONJUNCT, formula, [parent], parent.fact, parent.step)
                self._lines[parent, place], self.places[conjunct] = conjunct, place
            parent = self._lines[parent, place]
        return [parent]

    def _holder(self, formula: Node, wanted: Node) -> int | None:
        if formula.kind != AND:
            return None
        if formula not in self._holders:
            self._holders[formula] = {
                part: place
                for place, operand in enumerate(map(normal, formula.args))
                for part in (operand.args if operand.kind == AND else (operand,))
            }
        return self._holders[formula].get(wanted)
