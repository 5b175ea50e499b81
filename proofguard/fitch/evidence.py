"""The evidence for or against UNPROVABLE, as the reports show it."""

from __future__ import annotations

from proofguard.fitch.certificate import CELLS, entry_of
from proofguard.fitch.readings import CLASSICAL, usual_value
from proofguard.fitch.syntax import write_proof

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.fitch.certificate import Cell, Certificate
    from proofguard.fitch.syntax import Proof
    from proofguard.result.outcome import Record

# Lines spell out their subformulas, so the text can be quadratic in the task's size.
MAX_CHARACTERS = 32_000_000


def proof_note(proof: Proof, deadline: float) -> str:
    heading = f"The task has a proof of {len(proof.steps)} lines, which the checker accepts"
    if sum(step.formula.length + 2 * step.depth for step in proof.steps) > MAX_CHARACTERS:
        return f"{heading}. Its text would be over {MAX_CHARACTERS:,} characters and is left out."
    return f"{heading}:\n{write_proof(proof, deadline)}"


def describe_certificate(certificate: Certificate) -> tuple[list[str], Record]:
    """Notes and data. Both give the atoms, and each formula whose cell allows both values."""
    tables, valuation = certificate.tables, certificate.valuation
    allowed = {cell: [v for v in (True, False) if (cell, v) in tables] for cell in CELLS}
    shown = {formula.name: value for formula, value in valuation.items() if formula.name}
    room = MAX_CHARACTERS
    for formula, value in valuation.items():
        if not formula.name and len(allowed[entry_of(formula, valuation)[0]]) == 2:
            room -= formula.length
            if room < 0:
                break
            shown[str(formula)] = value

    values = ", ".join(f"{name} = {_word(value)}" for name, value in shown.items())
    notes = [f"The premises are true and the goal is false under: {values or 'any valuation'}."]
    if room < 0:
        notes.append(f"The valuation is cut short at {MAX_CHARACTERS:,} characters.")
    if tables == CLASSICAL:
        notes.append("The connectives have their usual truth tables.")
    else:
        unusual = "; ".join(
            f"{_cell_text(cell)} is {' or '.join(map(_word, allowed[cell]))}"
            for cell in CELLS
            if allowed[cell] != [usual_value(cell)]
        )
        notes.append(
            f"Every enabled rule is sound for the usual truth tables, except that {unusual}."
        )

    rows: dict[str, dict[str, list[bool]]] = {}
    for (connective, arguments), cell_values in allowed.items():
        key = "".join("T" if value else "F" for value in arguments)
        rows.setdefault(connective, {})[key] = cell_values
    return notes, {"valuation": shown, "tables": rows}


def _word(value: bool) -> str:
    return "true" if value else "false"


def _cell_text(cell: Cell) -> str:
    connective, values = cell
    return f"{connective}({', '.join(map(_word, values))})" if values else connective
