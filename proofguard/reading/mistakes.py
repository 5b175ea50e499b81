"""Recognises a file that is not one whole refutation, where a verdict would be a guess.

Each function raises InputError, with the cause and what to do, or returns.
"""

from __future__ import annotations

import re
from bisect import bisect

from proover import FALSE, InputError, Problem, Statement, Step

_NO_PROOF = (
    r"SZS status (GaveUp|ResourceOut|Timeout|MemoryOut|Unknown|Inappropriate|User|Forced"
    r"|(?:OS|Input|Usage|Syntax|Semantic|Type)?Error|CounterSatisfiable|Satisfiable)\b"
)
_START, _END = "SZS output start", "SZS output end"
_DOCUMENTS = (
    (r"(?i)\s*<(?:!doctype|!--|html|\?xml|head|body|meta|pre|div)", "an HTML page"),
    (r"%PDF-", "a PDF document"),
    (r"\{\\rtf", "an RTF document"),
    (r"[^\x00\n]{1,100}\x00[\s\S]{0,256}ustar", "a tar archive"),
)
_TAG = r"(?im)^(?![ \t]*[%#]).*?<(?:a (?:name|href)=|/?(?:html|body|pre)>|br ?/?>)"


def require_plain_text(text: str, name: str) -> None:
    for pattern, kind in _DOCUMENTS:
        if re.match(pattern, text):
            raise InputError(f"{name} is {kind}; save the proof or problem as plain text")


def explain_markup(text: str, name: str) -> None:
    """For a file that cannot be parsed."""
    if "<" in text and re.search(_TAG, text):
        raise InputError(f"{name} has HTML tags; save the proof or problem as plain text")


def explain_last_token(text: str, name: str, error: str) -> None:
    """For a syntax error in a token that the file's end has cut short."""
    last_line = text.count("\n") + 1
    place = re.match(rf"{re.escape(name)}:{last_line}:(\d+): syntax error", error)
    rest = text[text.rfind("\n") + int(place[1]) :] if place else ""
    if re.fullmatch(r"""'[^']*|"[^"]*|\w+|[<=~>!$-]+""", rest) and not rest.endswith(")."):
        raise InputError(f"{error}; the file ends there, and may be truncated")


def explain_no_steps(text: str, name: str) -> None:
    _require_success(text, name)
    if _START in text and _END not in text:
        raise _truncated(name, "no steps")
    if "SZS status" in text:
        raise InputError(
            f"{name} has no steps in TSTP; have the prover print its proof "
            "(E: --proof-object, Vampire: --proof tptp)"
        )


def _require_success(text: str, name: str) -> None:
    status = re.search(_NO_PROOF, text)
    if status and not re.search(r"SZS status (Theorem|Unsatisfiable|ContradictoryAxioms)", text):
        raise InputError(f"{name} holds no proof: its prover ended with the status {status[1]}")


def _truncated(name: str, lack: str) -> InputError:
    return InputError(
        f"{name} seems truncated: it has {lack} and no end marker; get the prover's whole output"
    )


def _several_proofs(name: str) -> InputError:
    return InputError(f"{name} holds more than one proof; put each in a file of its own")


def _lines_with(word: str, text: str) -> list[int]:
    lines: list[int] = []
    line, counted = 1, 0
    while (place := text.find(word, counted + bool(lines))) >= 0:
        line += text.count("\n", counted, place)
        counted = place
        lines.append(line)
    return lines


def _breaks_off(text: str, steps: list[Statement]) -> bool:
    """Whether the steps follow a start marker or an opening fence that nothing closes."""
    last = steps[-1].line
    for opening, closing in ((_START, _END), ("```", "```")):
        if opening in text:
            opened, closed = _lines_with(opening, text), _lines_with(closing, text)
            before = bisect(opened, last)
            is_open = before % 2 if opening == closing else before
            if is_open and bisect(closed, opened[before - 1]) == len(closed):
                return True
    return False


def require_one_block(text: str, name: str) -> None:
    """Refuse statements under more than one start marker."""
    blocks = text.split(_START)[1:] if text.count(_START) > 1 else []
    if sum(bool(re.search(r"(?m)^[ \t]*(?:fof|cnf)\(", block)) for block in blocks) > 1:
        raise _several_proofs(name)


def require_one_proof(text: str, name: str, steps: list[Statement]) -> None:
    """Refuse the output of a prover that gave up, a truncated proof, and two proofs in one."""
    require_one_block(text, name)
    refuting = [place for place, step in enumerate(steps) if step.formula is FALSE]
    if not refuting:
        _require_success(text, name)
        if _breaks_off(text, steps):
            raise _truncated(name, "no $false")
    elif len(refuting) > 1 and _starts_again(steps, refuting):
        raise _several_proofs(name)


def _starts_again(steps: list[Statement], refuting: list[int]) -> bool:
    """Whether names are repeated only because a second, separate derivation follows a $false."""
    names: set[str] = set()
    for step in steps:
        if step.name in names:
            break
        names.add(step.name)
    finished = bisect(refuting, len(names) - 1)
    if len(names) == len(steps) or finished in (0, len(refuting)):
        return False
    rest = steps[refuting[finished - 1] + 1 :]
    cited = {parent for step in rest for parent in Step(step).parents}
    return len(rest) > 1 and bool(cited) and cited & names <= {step.name for step in rest}


def require_parents(text: str, name: str, steps: list[Statement], problem: Problem) -> None:
    """Steps come in any order, so a truncated proof may have its $false and lack a parent."""
    if steps[-1].formula is not FALSE and _breaks_off(text, steps):
        known = {step.name for step in steps}.union(problem.named)
        for step in steps:
            for parent in Step(step).parents:
                if parent not in known:
                    raise _truncated(name, f"no step {parent}")


def _is_derived(statement: Statement) -> bool:
    return statement.source[:1] == ("inference",)


def require_order(proof_name: str, steps: list[Statement], problem: Problem) -> None:
    if not any(map(_is_derived, steps)) and any(map(_is_derived, problem.formulas)):
        raise InputError(
            f"the arguments seem swapped: {proof_name} has no inference, and the problem has; "
            "give the problem first, then the proof"
        )
