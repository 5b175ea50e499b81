"""Parses the text of a model, with the repairs that a prover's dialect offers."""

from __future__ import annotations

from proofguard import dialects
from proofguard.reading import blocks, mistakes
from proofguard.reading.extract import UnsupportedFormat, model_statements
from proover import InputError, Problem, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.reading.inputs import Inputs


def read_model(inputs: Inputs) -> tuple[list[Statement], Problem]:
    """Raises InputError."""
    statements = _statements(inputs.text, inputs.name, inputs.notes)
    return statements, inputs.problem(statements, typed=False)


def _statements(text: str, name: str, notes: list[str]) -> list[Statement]:
    skipped: list[str] = []
    try:
        statements = model_statements(text, name, skipped)
        if not skipped:
            return statements
    except UnsupportedFormat:
        raise
    except InputError:
        block = blocks.answer(blocks.find(text))
        if block and not block.is_closed:
            raise mistakes.truncated(name, "the start of a model") from None
    return model_statements(dialects.repaired(text, name, notes, "repair_model"), name, notes)
