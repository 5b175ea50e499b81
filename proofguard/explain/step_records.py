"""What became of each step, as plain data."""

from __future__ import annotations

from proofguard.checking.sources import DECLARATION, LEAF
from proofguard.checking.steps import ACCEPTED, FLAWED
from proofguard.explain.wording import (
    as_written,
    expected_result,
    free_variables,
    message_of,
    source_text,
)
from proofguard.result.outcome import step_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proofguard.explain.readings import Readings
    from proofguard.explain.room import Room
    from proofguard.result.outcome import Record
    from proover import Model, Question

_SHORT_OF_ROOM = "some formulas, obligations or countermodels are cut or left out, for their size"
_FOR_AN_ENTRY = 40  # characters of a countermodel, and as many again for each ten arguments
_FEW_ASSUMPTIONS = 8


def step_records(proof: Proof, in_full: bool, notes: list[str]) -> list[Record]:
    """Unless `in_full`, only the steps that have a cause get their formulas."""
    from proofguard.explain.comparisons import Comparisons
    from proofguard.explain.room import Room
    from proofguard.explain.wording import missing_variables

    room = Room()
    comparisons = Comparisons(proof, room)
    records = {step: _record(step, in_full) for step in proof.lines}
    room.allow_for(sum([len(each["formula"]) for each in records.values()]), len(records))
    troubled = [step for step in proof.lines if step.cause]
    troubled.sort(key=lambda step: step.outcome != FLAWED)  # these are the first to get room
    readings = None
    for step in troubled:
        record = records[step]
        record.update(compared=comparisons.of(step), missing=missing_variables(proof, step))
        if step.written.tokens and expected_result(step.cause):
            record["formula"] = room.formula(step.formula, step.statement.binders)  # like that
        if step.goal and step.goal.model and room.take(_FOR_AN_ENTRY):
            from proofguard.explain.readings import Readings

            readings = readings or Readings(proof, room)
            record["countermodel"] = _countermodel(
                step, step.goal.question, step.goal.model, readings
            )
        if step.goal and in_full:
            record["obligation"] = _obligation(step, step.goal.question, room)
    for step, record in records.items():
        if step.source.origin == LEAF:
            name = comparisons.matched(step)
            record["matched"] = name and room.text(name)
        elif in_full and not step.cause:
            record["compared"] = comparisons.of(step)
        if step.assumptions or step.discharges:
            record["assumptions"] = _names(step.assumptions, room)
            record["discharges"] = _names(step.discharges, room)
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
        free=list(free_variables(statement)),
        source=source_text(statement.source) or None if step.cause else None,
    )


def _names(steps: Sequence[ProofStep], room: Room) -> list[str]:
    names = [room.text(each.name) for each in steps]
    fits = len(names) <= _FEW_ASSUMPTIONS or room.take(sum(map(len, names)) + 4 * len(names))
    return names if fits else names[:_FEW_ASSUMPTIONS]


def _countermodel(
    step: ProofStep, question: Question, model: Model, readings: Readings
) -> Record | None:
    from proofguard.explain.countermodels import countermodel

    record = countermodel(step, question, model, readings.false_formula(step, question))
    record["formulas"] = readings.of(step, question)
    tables = record["functions"] + record["predicates"]
    entries = sum([(len(t["entries"]) + 1) * (1 + t["arity"] // 10) for t in tables])
    entries += sum([2 + len(each["assuming"]) for each in record["formulas"]])
    names = sum([len(table["name"]) + len(table.get("type") or "") for table in tables])
    return record if readings.room.take(_FOR_AN_ENTRY * entries + names) else None


def _obligation(step: ProofStep, question: Question, room: Room) -> str | None:
    from proofguard.explain.obligations import obligation
    from proofguard.explain.room import length

    size = length([*question.premises, question.conclusion], step.statement.binders)
    return obligation(step, question) if room.take(size) else None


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
