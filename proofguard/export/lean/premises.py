"""Chooses the lines that a step's lemma takes, so that little is written twice."""

from __future__ import annotations

from proofguard.export.lines import CONSEQUENCE, Line, Sizes
from proover import AND, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from proover import Node

CONJUNCT = "conjunct"  # the rule of a line that is an operand of its parent's plain formula
_SLACK = 4  # symbols, by which a formula may be longer than the one that it stands in for


class Premises:
    def __init__(self, lines: Sequence[Line], plain: Callable[[Node], Node]) -> None:
        self.plain = plain
        self.places: dict[Line, int] = {}  # of each conjunct in its parent
        self._lines: dict[tuple[Line, int], Line] = {}
        self._holders: dict[Node, dict[Node, int]] = {}  # the operand that has each normal part
        self._originals = _originals(lines)

    def of(self, line: Line) -> Sequence[Line]:
        if line.rule != CONSEQUENCE:
            return line.parents
        parents = [self._originals.get(each, each) for each in line.parents]
        is_plain = not line.fact.evidence and len(parents) == 1
        return [self._conjunct(parents[0], normal(line.formula))] if is_plain else parents

    def _conjunct(self, parent: Line, wanted: Node) -> Line:
        """The smallest part of a conjunction that has what is wanted."""
        while (place := self._holder(self.plain(parent.formula), wanted)) is not None:
            if (parent, place) not in self._lines:
                formula = self.plain(parent.formula).args[place]
                conjunct = Line(CONJUNCT, formula, [parent], parent.fact, parent.step)
                self._lines[parent, place], self.places[conjunct] = conjunct, place
            parent = self._lines[parent, place]
        return parent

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


def _originals(lines: Sequence[Line]) -> dict[Line, Line]:
    """For each line that merely puts an earlier one in another order, that one.

    A conjunction keeps its own form, in which `_conjunct` can find its parts.
    """
    found: dict[Line, Line] = {}
    size = Sizes().of
    for line in lines:
        if line.rule == CONSEQUENCE and len(line.parents) == 1:
            original, wanted = found.get(line.parents[0], line.parents[0]), normal(line.formula)
            is_alike = normal(original.formula) is wanted and wanted.kind != AND
            if is_alike and size(original.formula) <= size(line.formula) + _SLACK:
                found[line] = original
    return found
