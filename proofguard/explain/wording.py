"""Formulas, flaws and names in words."""

from __future__ import annotations

import os

from proover import FUN, make, substitute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proover import Flaw, InputError, Node, Note, Statement

_STRICT_ONLY = " [a rule of the strict profile; --profile sound judges the logic alone]"
_LONGEST_MESSAGE = 1000
_SPACED = {"&", "|", "=>", "<=", "<=>", "<~>", "~|", "~&", "=", "!=", ">", "*", "@", ":="}


def free_variables(statement: Statement) -> Sequence[str]:
    """Those that are remarkable: a clause has no others."""
    return () if statement.language == "cnf" else statement.free


def as_written(statement: Statement) -> str:
    """A typed formula is given by its tokens, since the kernel's has $let and more expanded."""
    if not statement.tokens:
        from proofguard.notation import show

        free, body = free_variables(statement), statement.formula
        for _ in free:
            body = body.args[0]
        body = substitute(body, [make(FUN, name) for name in free]) if free else body
        return show(body, statement.binders[len(free) :])
    pieces: list[str] = []
    before = ""
    for token in statement.tokens:
        if before + token == "!>":
            pieces[-1] = "!>"
        elif token == "~" or (token == ":" and not "A" <= before[0] <= "Z"):
            pieces.append(f"{token} ")
        else:
            pieces.append(f" {token} " if token in _SPACED else token)
        before = token
    return "".join(pieces)


def unsorted_variables(statement: Statement) -> list[str]:
    """Those of a typed formula whose sorts are not written."""
    tokens = statement.tokens
    declared = {name for name, after in zip(tokens, tokens[1:]) if after == ":"}
    return [
        name for name in dict.fromkeys(tokens) if "A" <= name[0] <= "Z" and name not in declared
    ]


def source_text(source: Note) -> str:
    """An annotation in TPTP's syntax, as far as the parser keeps it."""
    pieces, size = [], 0
    waiting: list[Note | str] = [source] if source else []
    while waiting and size <= _LONGEST_MESSAGE:
        item = waiting.pop()
        if not isinstance(item, str):
            head, *arguments = item
            inner = [part for each in arguments for part in (", ", each)][1:]
            waiting += ["]" if head == "[" else ")" * bool(arguments), *reversed(inner)]
            item = head + "(" * bool(arguments and head != "[")
        pieces.append(item)
        size += len(item)
    return "".join(pieces)[:_LONGEST_MESSAGE] + "..." * (size > _LONGEST_MESSAGE)


def missing_variables(proof: Proof, step: ProofStep) -> list[str]:
    """Those that its Skolem term lacks, as its parent calls them, outermost first."""
    places = sorted(step.cause.terms.get("missing", ())) if step.cause else []
    parent = (
        proof.named.get(step.statement.parents[0]) if places and step.statement.parents else None
    )
    names = parent.statement.binders if parent else ()
    return [names[place] for place in places if place < len(names)]


def expected_result(flaw: Flaw | None) -> Node | None:
    """The formula that a step should have been. A type error expects a type instead."""
    return flaw.terms.get("expected") if flaw and "actual" not in flaw.terms else None


def error_text(error: InputError) -> str:
    """Why a file cannot be read."""
    if error.flaw and error.statement:
        return f"{error.statement.place}: {short(error.statement.name)} {message_of(error.flaw)}"
    return str(error)


def message_of(flaw: Flaw) -> str:
    message = str(flaw)
    if "actual" in flaw.terms:
        from proofguard.explain.ill_typed import with_types

        message = with_types(message, flaw)
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[: _LONGEST_MESSAGE // 2]}...{message[-_LONGEST_MESSAGE // 2 :]}"
    return message + _STRICT_ONLY * bool(flaw.terms.get("strict_only"))


def short(name: str) -> str:
    return name if len(name) <= 60 else f"{name[:57]}..."


def listed(names: Sequence[str]) -> str:
    return ", ".join(map(short, names[:5])) + ", ..." * (len(names) > 5)


def place_of(step: ProofStep, proof_name: str) -> str:
    return f"{short(step.name)} ({os.path.basename(proof_name)}:{step.statement.line})"
