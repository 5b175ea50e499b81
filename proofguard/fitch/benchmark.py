"""The profile of AlienLogic's benchmark: its order of checks, and its names for our refusals.

Nothing here accepts a proof. The one checker decides, and this module words what it refused.
"""

from __future__ import annotations

from proofguard.fitch import checker
from proofguard.fitch.checker import Checker, Profile
from proofguard.fitch.errors import (
    ANSWER_MISMATCH,
    RULE_VIOLATION,
    STRUCTURE,
    UNKNOWN_RULE,
    Cause,
    Refusal,
)
from proofguard.fitch.rules import RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.fitch.formula import Formula
    from proofguard.fitch.lines import Line
    from proofguard.fitch.syntax import Proof, Task, WrittenLine
    from proofguard.fitch.world import World

BENCHMARK = Profile(
    (checker.require_goal, checker.require_premises, checker.require_numbering),
    has_free_depth=True,
)

_NAMES: dict[str | None, tuple[str | None, str | None]] = {
    Cause.GOAL: (ANSWER_MISMATCH, "GOAL_HEADER_MISMATCH"),
    Cause.PREMISES: (ANSWER_MISMATCH, "PREMISE_HEADER_MISMATCH"),
    Cause.EMPTY: (STRUCTURE, "EMPTY_PROOF"),
    Cause.NUMBERING: (STRUCTURE, "NONSEQUENTIAL_LINE_NUMBER"),
    Cause.NAME: (UNKNOWN_RULE, "RULE_NOT_REGISTERED"),
    Cause.FORM: (STRUCTURE, "BAD_REFS"),
    Cause.PREMISE_IN_BOX: (STRUCTURE, "PREMISE_INSIDE_BOX"),
    Cause.UNDECLARED: (RULE_VIOLATION, "FORMULA_NOT_IN_PREMISES"),
    Cause.RESTATED: (STRUCTURE, "DUPLICATE_PREMISE"),
    Cause.DEPTH: (STRUCTURE, "BAD_ASSUME_POSITION"),
    Cause.SCOPE: (RULE_VIOLATION, "REF_NOT_ACCESSIBLE"),
    Cause.RANGE: (RULE_VIOLATION, "INVALID_SUBPROOF_RANGE"),
    Cause.OPEN_BOX: (STRUCTURE, "ENDED_INSIDE_BOX"),
    Cause.LAST_LINE: (None, None),
}


class _ByDepthAlone(Checker):
    """Scope as the benchmark sees it. That is unsound, so only its refusals are used."""

    def is_open(self, box: int, depth: int) -> bool:
        return True

    def is_in_box(self, first: Line, last: Line) -> bool:
        between = self.lines[first.number - 1 : last.number]
        return bool(between) and all(line.depth >= first.depth for line in between)


def first_fault(
    refusal: Refusal, proof: Proof, task: Task | None, world: World, deadline: float
) -> Refusal:
    """What the benchmark stops at: past an unsound citation, which it misses, a later fault."""
    if refusal.cause in (Cause.SCOPE, Cause.RANGE):
        try:
            checker.check_proof(proof, task, world, deadline, BENCHMARK, _ByDepthAlone)
        except Refusal as seen:
            return seen
    return refusal


def renamed(refusal: Refusal, proof: Proof) -> Refusal:
    """With the benchmark's class and id. Those of a world's condition are its own."""
    if refusal.cause is None:
        return refusal
    category, id = _name(refusal, proof)
    return Refusal(category, id, refusal.explanation, refusal.number, refusal.cause)


def _name(refusal: Refusal, proof: Proof) -> tuple[str | None, str | None]:
    cause = refusal.cause
    if refusal.number and cause in (Cause.DEPTH, Cause.FORM, Cause.RANGE, Cause.INFERENCE):
        step = proof.steps[refusal.number - 1]
        if step.cites and not RULES[step.rule].citation_lengths:
            return STRUCTURE, "EXTRANEOUS_REFS"
        # It looks at the disjunction of OR_E before the ranges.
        if cause in (Cause.RANGE, Cause.INFERENCE) and not _major_fits(step, proof):
            return RULE_VIOLATION, "WRONG_PREMISE_SHAPE"
        if cause == Cause.INFERENCE:
            return RULE_VIOLATION, _mismatch(step, proof)
    return _NAMES[cause]


def _major_fits(step: WrittenLine, proof: Proof) -> bool:
    rule = RULES[step.rule]
    if not rule.eliminates or rule.either_order:
        return True
    return _has_shape(proof.steps[step.cited[0] - 1].formula, rule.lines[0])


def _has_shape(formula: Formula, pattern: Formula) -> bool:
    return bool(pattern.name) or (
        formula.connective == pattern.connective
        and all(map(_has_shape, formula.parts, pattern.parts))
    )


def _mismatch(step: WrittenLine, proof: Proof) -> str:
    """Which part of a line is the first that does not fit its rule."""
    cited = [proof.steps[number - 1].formula for number in step.cited]
    assumed = tuple(proof.steps[first - 1].formula for first, _ in step.boxes)

    def is_paired(connective: str) -> bool:
        pairs = (cited, cited[::-1])
        return any(a.connective == connective and a.parts[0] is b for a, b in pairs)

    if step.rule == "IMPL_E":
        return "CONSEQUENT_MISMATCH" if is_paired("IMPL") else "MP_NO_MATCH"
    if step.rule == "NOT_E":
        return "EXPECTED_BOT" if is_paired("NOT") else "NO_CONTRADICTION"
    if step.rule == "OR_E":
        return "BRANCH_CONCLUSION_MISMATCH" if assumed == cited[0].parts else "WRONG_ASSUMPTION"
    conclusion = RULES[step.rule].conclusion
    if conclusion.parts and step.formula.connective != conclusion.connective:
        return "WRONG_CONCLUSION_SHAPE"
    discharges = step.formula.parts[:1] == assumed
    if step.rule == "IMPL_I":
        return "CONSEQUENT_MISMATCH" if discharges else "ANTECEDENT_MISMATCH"
    if step.rule == "NOT_I":
        return "EXPECTED_BOT" if discharges else "ASSUMPTION_MISMATCH"
    return "WRONG_LEM_SHAPE" if step.rule == "LEM" else "FORMULA_MISMATCH"
