"""Joins the lemmas: a declaration for each line that is needed twice, or under an assumption."""

from __future__ import annotations

from collections import Counter

from proofguard.export.lean.bundles import PROOFS
from proofguard.export.lean.plain import GROUPS, denial
from proofguard.export.lean.premises import CONJUNCT
from proofguard.export.lines import ASSUME, AXIOM, CUT, DEFINE, DISCHARGE, NEGATION, blamed
from proover import Node, conjunction, prefix, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from proofguard.export.lean.bundles import Bundle
    from proofguard.export.lean.context import Context
    from proofguard.export.lean.steps import Steps
    from proofguard.export.lines import Line

_LONGEST = 1000  # characters of a line that gets no name
_FEW = 4  # assumptions, which a line may take one by one


class Joining:
    def __init__(self, steps: Steps, context: Context) -> None:
        self.steps, self.context, self.syntax = steps, context, context.syntax
        claim, conjectures = context.claim, steps.derivation.problem.conjectures
        formulas = [*[each.formula for each in claim.axioms], *claim.distinct]
        formulas += [denial(conjunction(conjectures))] if conjectures else []
        self.given = context.conjunction(formulas, GROUPS)
        self.places = {formula: place for place, formula in enumerate(formulas)}
        context.binders["H"] = f"(H : {self.given.type})"
        self.terms: dict[Line, str] = {}
        self.bundles: dict[Node | Line, Bundle] = {}  # for each assumption, and each discharge
        self.names: dict[Node | Line, str] = {}
        self._taken: dict[Line, list[Node | Line]] = {}
        self.together = _discharged_together(steps.lines)

    def last_name(self) -> str:
        """Of a declaration that takes S, C and H, and proves False."""
        lines, parents = self.steps.lines, self.steps.parents
        uses = Counter(parent for line in lines for parent in parents[line])
        uses.update([each for line in lines if line.rule == CUT for each in parents[line]])
        for line in lines:
            with blamed(line):
                if line.rule != ASSUME:
                    self.add(line, is_shared=uses[line] != 1)
        return self.terms[lines[-1]].split()[0]

    def add(self, line: Line, is_shared: bool) -> None:
        proof = self.proof(line)
        if is_shared or line.assumptions or len(proof) > _LONGEST:
            binders = [
                f"({self.name(each)} : {self.bundle(each).type})" for each in self.takes(line)
            ]
            proof = self.context.declare("L", "SCH", proof, "", " ".join(binders))
        self.terms[line] = proof

    def takes(self, line: Line) -> list[Node | Line]:
        """Assumptions, and discharges that stand for all of theirs."""
        if line not in self._taken:
            if line.rule in (ASSUME, CUT, DISCHARGE):
                keys = [self.together.get(each, (each, 0))[0] for each in line.assumptions]
            else:  # its parents take few, where it may have thousands
                keys = [key for each in self.steps.parents[line] for key in self.takes(each)]
            self._taken[line] = list(dict.fromkeys(keys))
        return self._taken[line]

    def name(self, key: Node | Line) -> str:
        return self.names.setdefault(key, f"A{len(self.names) + 1}")

    def bundle(self, key: Node | Line) -> Bundle:
        if key not in self.bundles:
            formulas = [key] if isinstance(key, Node) else key.fact.evidence
            self.bundles[key] = self.context.conjunction(formulas)
        return self.bundles[key]

    def term(self, line: Line, shown: Mapping[Node, str] = {}) -> str:
        """A line's proof, from the assumptions that are in scope or `shown`."""
        if line.rule == ASSUME and line.formula in self.together:
            discharge, place = self.together[line.formula]
            return self.bundle(discharge).part(place, self.name(discharge))
        terms = [
            (isinstance(each, Node) and shown.get(each)) or self.name(each)
            for each in self.takes(line)
        ]
        return terms[0] if line.rule == ASSUME else _applied(self.terms[line], terms)

    def proof(self, line: Line) -> str:
        steps, parents = self.steps, self.steps.parents[line]
        if line.rule in (AXIOM, NEGATION):
            return self.given.part(self.places[line.formula], "H")
        if line.rule == DEFINE:
            return self.context.property_of(symbol_of(prefix(line.formula)[1].args[0]))
        if line.rule == CUT:
            return self.term(parents[0], {each.formula: self.term(each) for each in parents[1:]})
        if line.rule == DISCHARGE:
            bundle, name = self.bundle(line), self.name(line)
            needed = set(parents[0].assumptions).difference(self.together)
            closed = [(n, each) for n, each in enumerate(line.fact.evidence) if each in needed]
            shown = {formula: bundle.part(place, name) for place, formula in closed}
            return f"fun ({name} : {bundle.type}) => {self.term(parents[0], shown)}"
        if line.rule == CONJUNCT:
            size = len(self.syntax.plain(parents[0].formula).args)
            return PROOFS.projection(self.term(parents[0]), steps.premises.places[line], size)
        if line not in steps.calls:
            return self.term(parents[0])
        call, disequations, chosen = steps.calls[line]
        words = [call.text(self.syntax), *map(self.term, parents)]
        words += [self.given.part(self.places[each], "H") for each in disequations]
        return " ".join([*words, *map(self.context.property_of, chosen)])


def _applied(head: str, arguments: Sequence[str]) -> str:
    return head if head[0] == "(" and not arguments else f"({' '.join([head, *arguments])})"


def _discharged_together(lines: Sequence[Line]) -> dict[Node, tuple[Line, int]]:
    """The assumptions that only one discharge of many closes, with it and their places there.

    A line may take that discharge's whole conjunction for them, since all its uses lead there.
    """
    closers: dict[Node, list[tuple[Line, int]]] = {}
    for line in lines:
        if line.rule in (CUT, DISCHARGE):
            closed = (
                [p.formula for p in line.parents[1:]] if line.rule == CUT else line.fact.evidence
            )
            open_ = set(line.parents[0].assumptions)
            for place, formula in enumerate(closed):
                if formula in open_:
                    closers.setdefault(formula, []).append((line, place))
    return {
        formula: (line, place)
        for formula, [(line, place), *others] in closers.items()
        if not others and line.rule == DISCHARGE and len(line.fact.evidence) > _FEW
    }
