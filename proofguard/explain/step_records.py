"""What became of each step, as plain data."""

from __future__ import annotations

from proofguard.driver.sources import DECLARATION, LEAF
from proofguard.driver.steps import ACCEPTED, FLAWED, Given
from proofguard.explain.wording import as_written, message_of
from proofguard.result.outcome import step_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.driver.proof import Proof
    from proofguard.driver.steps import ProofStep
    from proofguard.result.outcome import Record


def step_records(proof: Proof, in_full: bool) -> list[Record]:
    """Unless `in_full`, only the steps that have a cause get their formulas."""
    return [_record(step, in_full) for step in proof.lines]


def _record(step: ProofStep, in_full: bool) -> Record:
    statement, source, goal = step.written, step.source, step.goal
    is_accepted = step.outcome == ACCEPTED
    justification = step.route.justification if step.route else DECLARATION
    record = step_record(
        step.name,
        statement.line,
        as_written(statement) if in_full or step.cause else "",
        step.outcome,
        role=statement.role,
        rule=source.rule or None,
        rules=list(source.rules),
        parents=list(dict.fromkeys(step.statement.parents)),
        justification=justification if is_accepted else None,
        method=step.method if is_accepted or step.outcome == FLAWED else None,
        message=message_of(step.cause) if step.cause else None,
        code=step.cause.code if step.cause else None,
        matched=_matched(step),
        assumptions=[each.name for each in step.assumptions],
    )
    if goal and goal.model:
        from proofguard.explain.countermodels import countermodel

        record["countermodel"] = countermodel(step, goal.question, goal.model)
    if goal and in_full:
        from proofguard.explain.obligations import obligation

        record["obligation"] = obligation(step, goal.question)
    return record


def _matched(step: ProofStep) -> str | None:
    given = step.route.parents[0] if step.route and step.route.parents else None
    is_match = step.source.origin == LEAF and isinstance(given, Given)
    return (
        given.statement.name if is_match and isinstance(given, Given) and given.statement else None
    )
