"""What became of each step, as plain data."""

from __future__ import annotations

from proofguard.checking.sources import DECLARATION, LEAF
from proofguard.checking.steps import ACCEPTED, FLAWED
from proofguard.explain.wording import as_written, message_of
from proofguard.result.outcome import step_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Goal, ProofStep
    from proofguard.explain.room import Room
    from proofguard.result.outcome import Record

_SHORT_OF_ROOM = "some formulas, obligations or countermodels are cut or left out, for their size"
_FOR_AN_ENTRY = 40  # characters of a countermodel, and as many again for each ten arguments
_FEW_ASSUMPTIONS = 8


def step_records(proof: Proof, in_full: bool, notes: list[str]) -> list[Record]:
    """Unless `in_full`, only the steps that have a cause get their formulas."""
    from proofguard.explain.comparisons import Comparisons, missing_variables
    from proofguard.explain.room import Room

    room = Room()
    comparisons = Comparisons(proof, room)
    records = {step: _record(step, in_full) for step in proof.lines}
    room.allow_for(sum([len(each["formula"]) for each in records.values()]), len(records))
    troubled = [step for step in proof.lines if step.cause]
    troubled.sort(key=lambda step: step.outcome != FLAWED)  # these are the first to get room
    for step in troubled:
        record = records[step]
        record.update(compared=comparisons.of(step), missing=missing_variables(proof, step))
        if step.written.tokens and step.cause and step.cause.terms.get("expected"):
            record["formula"] = room.formula(step.formula, step.statement.binders)  # like that
        if step.goal:
            _add_goal(record, step, step.goal, room, in_full)
    for step, record in records.items():
        if step.source.origin == LEAF:
            name = comparisons.matched(step)
            record["matched"] = name and room.text(name)
        elif in_full and not step.cause:
            record["compared"] = comparisons.of(step)
        if step.assumptions:
            names = [room.text(each.name) for each in step.assumptions]
            fits = len(names) <= _FEW_ASSUMPTIONS or room.take(
                sum(map(len, names)) + 4 * len(names)
            )
            record["assumptions"] = names if fits else names[:_FEW_ASSUMPTIONS]
    if in_full:
        _add_measures(proof, records)
    if room.was_short and _SHORT_OF_ROOM not in notes:
        notes.append(_SHORT_OF_ROOM)
    return list(records.values())


def _record(step: ProofStep, in_full: bool) -> Record:
    statement, source = step.written, step.source
    is_accepted = step.outcome == ACCEPTED
    justification = step.route.justification if step.route else DECLARATION
    return step_record(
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
    )


def _add_goal(record: Record, step: ProofStep, goal: Goal, room: Room, in_full: bool) -> None:
    from proofguard.explain.room import length

    question = goal.question
    if goal.model and room.take(_FOR_AN_ENTRY):
        from proofguard.explain.countermodels import countermodel

        model = countermodel(step, question, goal.model)
        tables = model["functions"] + model["predicates"]
        entries = sum([(len(t["entries"]) + 1) * (1 + t["arity"] // 10) for t in tables])
        names = sum([len(table["name"]) + len(table.get("type") or "") for table in tables])
        if room.take(_FOR_AN_ENTRY * entries + names):
            record["countermodel"] = model
    if in_full and room.take(
        length([*question.premises, question.conclusion], step.statement.binders)
    ):
        from proofguard.explain.obligations import obligation

        record["obligation"] = obligation(step, question)


def _add_measures(proof: Proof, records: dict[ProofStep, Record]) -> None:
    from proofguard.explain.sizes import size_of
    from proofguard.explain.usage import steps_named

    for step in proof.lines:
        records[step]["size"] = size_of(proof, step)
        if step.source.origin == DECLARATION:
            records[step]["grounded"] = step.outcome == ACCEPTED
    for step in proof.ordered:  # a parent on a cycle comes later, and is not grounded yet
        records[step]["grounded"] = step.outcome == ACCEPTED and all(
            records[parent]["grounded"]
            for name in step.statement.parents
            for parent in steps_named(proof, name)
        )
