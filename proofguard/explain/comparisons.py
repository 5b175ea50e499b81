"""What a step was matched or compared with."""

from __future__ import annotations

from proofguard.checking.sources import LEAF
from proofguard.checking.steps import Given
from proofguard.explain.introductions import Introductions
from proofguard.explain.wording import as_written, expected_result
from proover import binders, normal, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proofguard.explain.room import Room
    from proofguard.result.outcome import Record
    from proover import Node, Statement

_FORMULA, _NEGATION = "the problem's formula", "the negated conjecture"
_EXPECTED, _OTHER = "the expected result", "the other introduction"
_PARENT = "a parent from the problem"
_CASE, _EARLIER_USE = "the open case", "the other use"
_NOWHERE = {"file": None, "line": None}
_MOST_ALIKE = 8  # formulas of one name, or conjectures
_MOST_SCANNED = 500


class Comparisons:
    def __init__(self, proof: Proof, room: Room) -> None:
        self.proof, self.problem, self.room = proof, proof.problem, room
        self.conjectures = [each for each in self.problem.formulas if each.is_conjecture]
        self._texts: dict[Statement, str] = {}
        self.introductions = Introductions(proof)

    def matched(self, step: ProofStep) -> str | None:
        if step.source.origin != LEAF or not step.route:
            return None
        given = next((each for each in step.route.parents if isinstance(each, Given)), None)
        if given and given.statement:
            return given.statement.name
        if not (given or step.imports_conjecture) or not self.conjectures:
            return None
        named = [each for each in self.proof.cited(step.statement) if each.is_conjecture]
        options = named + self.conjectures if self.conjectures[1:] else []
        same = (each for each in options if normal(each.formula) is normal(step.formula))
        return next(same, (named or self.conjectures)[0]).name

    def of(self, step: ProofStep) -> list[Record]:
        found = list(self._against(step)) if step.cause else []
        for name in dict.fromkeys(step.statement.parents):
            if name not in self.proof.named:
                given = self.problem.named.get(name, [])[:_MOST_ALIKE]
                found += [self._entry(_PARENT, each) for each in given]
        return found

    def _against(self, step: ProofStep) -> Iterator[Record]:
        code, terms = (step.cause.code, step.cause.terms) if step.cause else ("", {})
        if expected := expected_result(step.cause):
            text = self.room.formula(expected, self._names(step, expected))
            yield {"label": _EXPECTED, "name": None, "formula": text, **_NOWHERE}
        elif terms.get("given"):
            yield self._entry(_FORMULA, terms["given"])
        elif code == "wrong_negation":
            for conjecture in self.conjectures[:_MOST_ALIKE]:
                yield self._negated(conjecture)
        elif terms.get("case"):
            yield {"label": _CASE, "name": None, "formula": terms["case"], **_NOWHERE}
        elif clash := self.introductions.clash(step):
            symbol, statement, is_given = clash
            label = _FORMULA if is_given else _EARLIER_USE if code == "circular" else _OTHER
            yield {**self._entry(label, statement), "symbol": symbol[1]}
        elif step.source.origin == LEAF and not step.route:
            for statement in origins(self.proof, step)[:_MOST_ALIKE]:
                if statement.is_conjecture and not step.imports_conjecture:
                    yield self._negated(statement)
                else:
                    yield self._entry(_FORMULA, statement)

    def _names(self, step: ProofStep, expected: Node) -> Sequence[str]:
        """The step's own where they fit, so that only what matters differs; else its parent's."""
        parent = self.proof.named.get(next(iter(step.statement.parents), ""))
        gone = {variable for variable, _ in step.source.skolemized}
        inherited = (
            [name for name in parent.statement.binders if name not in gone] if parent else []
        )
        found = binders(expected)
        for names in (step.statement.binders, inherited):
            if len(names) == len(found) and (
                len(set(names))
                == len(names)  # a name that hides another would show another formula
                or not any(names[b.place] == names[o.place] for b in found for o in b.scope())
            ):
                return names
        return ()

    def _entry(self, label: str, statement: Statement) -> Record:
        if statement not in self._texts:
            self._texts[statement] = as_written(statement)
            self.room.allow_for(len(self._texts[statement]))
        return {
            "label": label,
            "name": self.room.text(statement.name),
            "formula": self.room.text(self._texts[statement]),
            "file": statement.file,
            "line": statement.line,
        }

    def _negated(self, conjecture: Statement) -> Record:
        entry = self._entry(_NEGATION, conjecture)
        if self.conjectures[1:]:  # only their conjunction is negated
            return {**entry, "label": _FORMULA}
        tokens = conjecture.tokens
        if not tokens and conjecture.free:  # its variables are closed before it is negated
            return {
                **entry,
                "formula": f"~ {self.room.formula(conjecture.formula, conjecture.binders)}",
            }
        is_bare = tokens and tokens[0] not in "!?~" and len(tokens) > 1
        return {
            **entry,
            "formula": f"~ ({entry['formula']})" if is_bare else f"~ {entry['formula']}",
        }


def origins(proof: Proof, leaf: ProofStep) -> list[Statement]:
    """The problem's formulas that a leaf claims to be; failing those, the likeliest."""
    named, formulas = proof.cited(leaf.statement), proof.problem.formulas
    if leaf.imports_conjecture:
        return [each for each in formulas if each.is_conjecture]
    if named:
        return named
    own = symbols(leaf.formula)
    best, most = [], 0.0
    for statement in formulas[:_MOST_SCANNED]:
        theirs = symbols(statement.formula)
        share = len(own & theirs) / (len(own | theirs) or 1)
        if share > most:
            best, most = [statement], share
    return best
