"""An answer in natural deduction as plain data: its lines, and what stands around them."""

from __future__ import annotations

from proofguard.fitch.errors import Cause
from proofguard.fitch.syntax import row_and_column, write_citation
from proofguard.result.outcome import step_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.fitch.errors import Refusal
    from proofguard.fitch.syntax import Proof, Task
    from proofguard.result.outcome import Record

_ROLES = {"premise": ("premise", "leaf"), "assume": ("assumption", "assumption")}
_ROWS_BEFORE, _ROWS_AFTER = 200, 20  # of a syntax error
_LONGEST_ROW = 1_000
_LONGEST_FOUND = 200_000  # characters; the note on a found proof has a longer one


def line_records(proof: Proof, refusal: Refusal | None, in_order: bool = True) -> list[Record]:
    """The lines after the refused one were not reached, nor were those before it unless `in_order`.

    Each is named by the number that it was given, which is what the citations mean.
    """
    flawed = (refusal.number or 0) if refusal else len(proof.steps) + 1
    records = []
    boxes: list[tuple[int, str]] = []  # the depths and numbers of the open assumptions
    for number, step in enumerate(proof.steps, 1):
        role, justification = _ROLES.get(step.rule, ("derived", "consequence"))
        accepted = in_order and number < flawed
        while boxes and boxes[-1][0] > step.depth - (role == "assumption"):
            boxes.pop()
        if accepted and role == "assumption":
            boxes.append((step.depth, str(number)))
        record = step_record(
            str(step.number),
            step.row,
            "| " * step.depth + step.written,  # or no report would show the boxes
            "accepted" if accepted else "unchecked",
            role=role,
            rule=step.rule,
            rules=[step.rule],
            parents=[str(cited) for cite in step.cites for cited in cite],
            justification=justification if accepted else None,
            method="rules" if accepted or number == flawed else None,
            grounded=accepted,
            assumptions=[name for _, name in boxes] if accepted else None,
        )
        if refusal and number == flawed:
            record.update(outcome="flawed", message=refusal.explanation, code=refusal.category)
            if refusal.cause == Cause.LAST_LINE:
                goal = {"label": "the goal", "name": None, "formula": str(proof.declared.goal)}
                record["compared"] = [{**goal, "file": None, "line": None}]
        records.append(record)
    return records


def deduction_record(
    task: Task | None,
    text: str = "",
    *,
    proof: Proof | None = None,
    error_at: int | None = None,
    found: Proof | None = None,
) -> Record:
    """`text` is the answer, which holds `proof` or has a syntax error at the offset `error_at`."""
    return {
        "task": task and _header(task),
        "declared": proof and _header(proof.declared),
        "citations": _citations(proof, text) if proof else [],
        "syntax_error": None if error_at is None else _surroundings(text, error_at),
        "found": found and _found_lines(found),
    }


def _header(task: Task) -> Record:
    return {"premises": [str(premise) for premise in task.premises], "goal": str(task.goal)}


def _citations(proof: Proof, text: str) -> list[str]:
    """They are read again here, so that a quiet check of a long proof need not keep them."""
    return [text[step.rule_at : text.index("]", step.rule_at)].strip() for step in proof.steps]


def _surroundings(text: str, offset: int) -> Record:
    row, column = row_and_column(text, offset)
    first = max(row - _ROWS_BEFORE, 1)
    last = row + _ROWS_AFTER
    rows = text.split("\n", last)[first - 1 : last]
    if first + len(rows) - 1 > row and not rows[-1]:  # what follows the last line break
        rows.pop()
    # Of a long faulty row, the part around the fault.
    start = column - _LONGEST_ROW // 2 if column > _LONGEST_ROW else 0
    rows[row - first] = rows[row - first][start:]
    return {
        "line": row,
        "column": column,
        "first_line": first,
        "first_column": start + 1,
        "lines": [each[:_LONGEST_ROW] for each in rows],
    }


def _found_lines(proof: Proof) -> list[Record] | None:
    if sum(step.formula.length + 2 * step.depth for step in proof.steps) > _LONGEST_FOUND:
        return None
    return [
        {"formula": "| " * step.depth + str(step.formula), "citation": write_citation(step)}
        for step in proof.steps
    ]
