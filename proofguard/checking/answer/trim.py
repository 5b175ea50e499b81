"""A proof's own text, without its dead steps and idle parents."""

from __future__ import annotations

import re
from time import monotonic

from proofguard.checking.answer.derivations import concluded
from proofguard.checking.check import GOOD, check
from proofguard.checking.sources import DECLARATION
from proofguard.explain.usage import Usage
from proofguard.reading.extract import text_of_steps
from proofguard.reading.pieces import OPAQUE, statement_texts
from proofguard.search.methods import Search
from proover import parse, unquoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep

_SECONDS = 15  # to find the idle parents, and for each check of the result
_TOKEN = re.compile(rf"{OPAQUE}|[\w$`]+|\S")


def trimmed_proof(proof: Proof, text: str, header: str | None, notes: list[str]) -> str | None:
    """Only a text that has been verified again is returned."""
    is_typed = bool(proof.lines[0].written.tokens)
    parsed = text_of_steps(text, "proof", is_typed)
    library = re.search(r"(?m)^[ \t]*%[ \t]*Problem[ \t]*:.*", text)
    # These say where the problem is, and the first chooses the profile.
    head = [f"% Proof : {header}\n" if header else "", f"{library[0].strip()}\n" if library else ""]
    usage = Usage(proof, monotonic() + _SECONDS)
    for with_idle in (False, True):
        steps = _trimmed(usage, parsed, with_idle)
        if _verifies(steps, proof, is_typed):
            if with_idle or usage.needs.is_late:
                notes.append("the trimmed proof may have idle parents")
            return f"{''.join(head)}% SZS output start Proof\n{steps}% SZS output end Proof\n"
    notes.append("the proof could not be verified again once it was trimmed")
    return None


def _verifies(text: str, proof: Proof, is_typed: bool) -> bool:
    settings = proof.settings.copy()
    settings.deadline, settings.keep_evidence = monotonic() + _SECONDS, False
    statements = parse(text, "proof", typed=is_typed)
    checked = check(statements, proof.problem, settings, Search())
    if checked.verdict == GOOD and not checked.refutation:
        checked = concluded(checked, Search())
    return checked.refutation is not None


def _trimmed(usage: Usage, text: str, with_idle: bool) -> str:
    """`text` is what was parsed. `with_idle` keeps every parent of the steps that are kept."""
    proof, live = usage.proof, usage.live(with_idle)
    texts = dict(zip(proof.lines, statement_texts(text)))
    for step, supports in live.items():
        if step in texts:
            needed = set(supports)
            meanings = {name: usage.meanings(name) for name in step.statement.parents}
            idle = {unquoted(n) for n, m in meanings.items() if m and needed.isdisjoint(m)}
            texts[step] = _without_parents(texts[step], idle) if idle else texts[step]
    kept = {*live, *_declarations(proof.lines, live, texts)}
    return "".join([f"{text}\n" for step, text in texts.items() if step in kept])


def _declarations(
    lines: list[ProofStep], live: Collection[ProofStep], texts: dict[ProofStep, str]
) -> Iterator[ProofStep]:
    """Those of the symbols in the live steps, and of the types in these in turn."""
    declaring: dict[str, list[ProofStep]] = {}
    for step in lines:
        if step.source.origin == DECLARATION:
            declaring.setdefault(unquoted(step.written.formula.name), []).append(step)
    waiting = [step for step in live if step in texts and declaring]
    for step in waiting:
        for name in _TOKEN.findall(texts[step]):
            found = declaring.pop(unquoted(name), [])
            waiting += found
            yield from found


class _Bracket:
    def __init__(self, head: str, holds_parents: bool) -> None:
        self.head, self.holds_parents = head, holds_parents
        self.items: list[list[re.Match[str]]] = [[]]  # the tokens of each, but for the inner ones


def _without_parents(statement: str, idle: Collection[str]) -> str:
    opened, before = [_Bracket("", False)], ""
    cuts: list[tuple[int, int]] = []
    for match in _TOKEN.finditer(statement):
        token, inner = match[0], opened[-1]
        if token[0] == "%" or token.startswith("/*"):
            continue
        if token == ",":
            inner.items.append([])
        elif token in ")]":
            cuts += _cuts(inner.items, idle) if inner.holds_parents else []
            opened.pop()
            opened[-1].items[-1].append(match)
        else:
            inner.items[-1].append(match)
            if token in "([":
                is_third = inner.head == "inference" and len(inner.items) == 3
                opened.append(_Bracket(before if token == "(" else "", is_third and token == "["))
        before = token
    pieces, copied = [], 0
    for start, end in sorted(cuts):
        pieces.append(statement[copied:start])
        copied = max(copied, end)
    return "".join([*pieces, statement[copied:]])


def _cuts(items: list[list[re.Match[str]]], idle: Collection[str]) -> Iterator[tuple[int, int]]:
    """An idle parent goes with its details, and with one comma."""
    follows_kept = False
    for place, item in enumerate(items):
        is_name = item and (len(item) == 1 or item[1][0] == ":")
        if not is_name or unquoted(item[0][0]) not in idle:
            follows_kept = True
        elif follows_kept:
            yield items[place - 1][-1].end(), item[-1].end()
        else:
            yield (
                item[0].start(),
                items[place + 1][0].start() if place + 1 < len(items) else item[-1].end(),
            )
