"""Parses a file, as it stands if it can, and else without what surrounds its statements."""

from __future__ import annotations

from proofguard.reading import mistakes
from proofguard.reading.files import system_name
from proover import InputError, Statement, parse


def statements_in(text: str, name: str, notes: list[str], *, quote: bool = True) -> list[Statement]:
    """Parse a problem or an included file; what had to be skipped is told in `notes`."""
    statements = _parse(text, name, notes, quote=quote, is_proof=False)
    for statement in statements:
        if statement.language == "include":
            statement.name = system_name(statement.name)
    return statements


def steps_in(text: str, name: str, notes: list[str]) -> list[Statement]:
    """Parse a proof, which has at least one step."""
    steps = _parse(text, name, notes, quote=True, is_proof=True)
    if not steps:
        mistakes.explain_no_steps(text, name)
        raise InputError(f"{name} has no steps")
    return steps


def _parse(
    text: str, name: str, notes: list[str], *, quote: bool, is_proof: bool
) -> list[Statement]:
    try:
        return parse(text, name, quote=quote)
    except InputError as error:
        failure = str(error)
    from proofguard.reading import surroundings

    mistakes.require_plain_text(text, name)
    try:
        repairs: list[str] = []
        kept = surroundings.strip(text, name, repairs)
        if is_proof:
            from proofguard.reading.nested_steps import hoist

            kept = hoist(kept, name, repairs)
        if not repairs:
            raise InputError(failure)
        statements = parse(kept, name, quote=quote)
    except InputError as error:
        mistakes.explain_markup(text, name)
        if is_proof and not surroundings.has_statement(text):
            mistakes.explain_no_steps(text, name)
        elif is_proof:
            mistakes.require_one_block(text, name)
        mistakes.explain_last_token(text, name, str(error))
        raise
    notes += repairs
    return statements
