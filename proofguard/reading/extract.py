"""Parses a problem, a proof or a model: as it stands if it can, and else without its surroundings.

What had to be skipped is told in `notes`. Line numbers are always those of the text as given.
"""

from __future__ import annotations

from proofguard import dialects
from proofguard.reading import blocks, formats, mistakes
from proofguard.reading.formats import UnsupportedFormat, answer_kind, claimed_status
from proover import InputError, Statement, parse

__all__ = [
    "UnsupportedFormat",
    "answer_kind",
    "claimed_status",
    "model_statements",
    "saturation_statements",
    "statements_in",
    "steps_in",
    "text_of_steps",
]


def statements_in(text: str, name: str, notes: list[str], *, quote: bool = True) -> list[Statement]:
    """Parse a problem or an included file."""
    try:
        return parse(text, name, quote=quote)
    except InputError:
        from proofguard.reading import hints, prose

    mistakes.require_plain_text(text, name)
    kept = prose.strip(text, name, notes)
    try:
        return parse(kept, name, quote=quote)
    except InputError as error:
        raise hints.explained_for_problem(error, text, name, quote=quote) from None


def steps_in(
    text: str, name: str, notes: list[str], typed: bool = False, claim: str = blocks.REFUTATION
) -> list[Statement]:
    """Parse a refutation or a derivation: at least one step. With `typed`, FOF is read as TFF."""
    block = formats.require_kind(claim, text, name)
    kept = _inside(block, text, name, notes)
    try:
        steps, _ = _parse_leniently(kept, name, notes, typed)
    except InputError:
        formats.require_checked(kept, name, None)
        if not blocks.has_statement(text, 0, len(text)):
            mistakes.require_plain_text(text, name)
            mistakes.explain_no_steps(text, name)
        raise
    if not steps:
        mistakes.explain_no_steps(text, name)
        raise InputError(f"{name} has no steps")
    formats.require_checked(kept, name, steps)
    return steps


def text_of_steps(text: str, name: str, typed: bool) -> str:
    """What `steps_in` parses, once its surroundings are gone and it is repaired."""
    kept = _inside(formats.require_kind(formats.DERIVATION, text, name), text, name, [])
    return _parse_leniently(kept, name, [], typed)[1]


def model_statements(text: str, name: str, notes: list[str]) -> list[Statement]:
    """Parse a model, which has at least one statement."""
    if not text or text.isspace():
        raise InputError(f"{name} is empty")
    block = formats.require_kind(blocks.MODEL, text, name)
    if not block and not blocks.has_statement(text, 0, len(text)):
        if not all(each.is_closed for each in blocks.find(text)):
            raise mistakes.truncated(name, "no model")
        raise UnsupportedFormat(f"{name} holds no model in TPTP syntax, and no other is checked")
    statements, _ = _parse_leniently(_inside(block, text, name, notes), name, notes)
    if not statements:
        raise InputError(f"{name} holds no model")
    if mistakes.breaks_off(text, statements):  # the lost entries would be taken for open ones
        raise mistakes.truncated(name, "the start of a model")
    return statements


def saturation_statements(
    text: str, name: str, notes: list[str], typed: bool = False
) -> list[Statement]:
    """Parse a saturation, which may be empty."""
    block = formats.require_kind(blocks.SATURATION, text, name)
    found = [each for each in blocks.find(text) if each.kind == blocks.SATURATION]
    if not block or block.kind != blocks.SATURATION:
        block = found[-1]
    if not block.is_closed:
        raise mistakes.truncated(name, "the start of a saturation")
    if not block.has_statements:
        if blocks.without_comments(text[block.start : block.stop]).strip():
            raise UnsupportedFormat(
                f"{name} holds no saturation in TPTP syntax, and no other is checked"
            )
        return []
    return _parse_leniently(_inside(block, text, name, notes), name, notes, typed)[0]


def _inside(block: blocks.Block | None, text: str, name: str, notes: list[str]) -> str:
    if not block or blocks.is_all_comments(text[: block.start] + text[block.stop :]):
        return text
    from proofguard.reading import outside

    mistakes.require_plain_text(text, name)
    return outside.drop(text, block, name, notes)


def _parse_leniently(
    text: str, name: str, notes: list[str], typed: bool = False
) -> tuple[list[Statement], str]:
    """The statements, and the text that they were read from."""
    try:
        return parse(text, name, typed=typed), text
    except InputError as error:
        failure = str(error)
    repairs: list[str] = []
    try:  # as a rule this is enough, and the rest takes long to import
        kept = dialects.repaired(text, name, repairs, is_brief=True)
        if repairs:
            statements = parse(kept, name, typed=typed)
            notes += repairs
            return statements, kept
    except InputError:
        repairs.clear()
    from contextlib import suppress

    from proofguard.reading import hints, surroundings

    mistakes.require_plain_text(text, name)
    try:
        kept = surroundings.strip(text, name, repairs)
        if repairs:
            with suppress(InputError):  # a repair could change a formula, so it comes last
                statements = parse(kept, name, typed=typed)
                notes += repairs
                return statements, kept
        kept = dialects.repaired(kept, name, repairs)
        if not repairs:
            raise InputError(failure)
        statements = parse(kept, name, typed=typed)
    except InputError as error:
        raise hints.explained(error, text, name, quote=True) from None
    notes += repairs
    return statements, kept
