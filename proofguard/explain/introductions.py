"""Finds where else a symbol comes from, when a step brings it in as new."""

from __future__ import annotations

from proofguard.checking.sources import INTRODUCED, LEAF
from proover import FUN, PRED, declared, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proover import Statement, Symbol

_CLASHES = ("reintroduced", "circular", "not_fresh")
# A step that may be an extension has one of these, whatever kept it from being one.
_UNEXPLAINED = ("non_theorem", "no_extension", "not_consequence", "undecided")


class Introductions:
    def __init__(self, proof: Proof) -> None:
        self.proof = proof
        self._holders: dict[Symbol, Statement] = {}
        self._new: dict[ProofStep, list[Symbol]] = {}
        self._introducers: dict[Symbol, list[ProofStep]] = {}

    def clash(self, step: ProofStep) -> tuple[Symbol, Statement, bool] | None:
        """The symbol, the other formula that has it, and whether that is the problem's."""
        if not step.cause:
            return None
        code, symbol = step.cause.code, step.cause.terms.get("symbol")
        if symbol and code == "not_fresh":
            return self._in_problem([symbol])
        if symbol and code in _CLASHES:
            return self._in_proof(step, [symbol], code == "circular")
        if code not in _UNEXPLAINED or not _may_introduce(step):
            return None
        named = {note[0] for note in declared(step.source.notes)}
        old = sorted([each for each in symbols(step.formula) if each[1] in named], key=str)
        return self._in_problem(old) or self._in_proof(step, self._new_in(step), False)

    def _in_problem(self, wanted: list[Symbol]) -> tuple[Symbol, Statement, bool] | None:
        if wanted and not self._holders:
            for statement in reversed(self.proof.problem.formulas):
                self._holders.update(dict.fromkeys(symbols(statement.formula), statement))
        return next(((s, self._holders[s], True) for s in wanted if s in self._holders), None)

    def _in_proof(
        self, step: ProofStep, wanted: list[Symbol], is_circular: bool
    ) -> tuple[Symbol, Statement, bool] | None:
        """With one symbol that is the step's alone, it may rightly be using the others."""
        self._new_in(step)
        found = []
        for symbol in wanted:
            others = [each for each in self._introducers.get(symbol, ())[:2] if each is not step]
            if not others or not (is_circular or _may_introduce(others[0])):
                return None
            found.append((symbol, others[0].written, False))
        return found[0] if found else None

    def _new_in(self, step: ProofStep) -> list[Symbol]:
        """What it has from neither the problem nor a parent, or says is its own."""
        if not self._new:
            proof = self.proof
            own = {each: symbols(each.formula) - proof.problem.symbols for each in proof.steps}
            # First those that may introduce a symbol, and among them those that rightly do.
            for each in sorted(proof.ordered, key=lambda s: (not _may_introduce(s), not s.route)):
                named = {term[0] for _, term in each.source.skolemized}
                names = () if each.source.origin == INTRODUCED else each.statement.parents
                inherited = [own[proof.named[name]] for name in names if name in proof.named]
                self._new[each] = [
                    symbol
                    for symbol in sorted(own[each], key=str)
                    if symbol[0] in (FUN, PRED) and symbol[1][0] not in "$+-0123456789"
                    if symbol[1] in named or not any(symbol in found for found in inherited)
                ]
                for symbol in self._new[each]:
                    self._introducers.setdefault(symbol, []).append(each)
        return self._new.get(step, [])


def _may_introduce(step: ProofStep) -> bool:
    source = step.source
    if source.origin == LEAF or source.claims_consequence or step in step.assumptions:
        return False
    return not source.rule.startswith(("tautology", "theory"))
