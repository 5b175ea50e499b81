"""Recognises a file that is not one whole refutation, where a verdict would be a guess.

Each function raises InputError, with the cause and what to do, or returns.
"""

from __future__ import annotations

import re

from proofguard import dialects
from proofguard.reading import blocks
from proover import FALSE, TRUE, InputError, Node, Problem, Statement, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_NO_PROOF = (
    r"SZS status (GaveUp|ResourceOut|Timeout|MemoryOut|Unknown|Inappropriate|User|Forced"
    r"|(?:OS|Input|Usage|Syntax|Semantic|Type)?Error|CounterSatisfiable|Satisfiable)\b"
)
_START, _END = "SZS output start", "SZS output end"
FENCE = r"(?m)^[ \t]*(?:```|~~~)"
_DOCUMENTS = (
    (r"(?i)\s*<(?:!doctype|!--|html|\?xml|head|body|meta|pre|div)", "an HTML page"),
    (r"%PDF-", "a PDF document"),
    (r"\{\\rtf", "an RTF document"),
)
_SMT_LIB = (
    r"(?:\s*;.*\n)*\s*(?:(?:un)?sat\s+)?[(\s]*\((?:set-(?:logic|info|option)|assert|assume|proof"
    r"|(?:declare|define)-(?:fun|sort|const|datatypes?))\s"
)
_ARCHIVES = {b"PK\3\4": "zip", b"(\xb5/\xfd": "zstd", b"\x1f\x8b": "gzip twice"}
_ENTITY = r"(?m)^(?![ \t]*[%#])[^%\n]*?&(?:[lg]t|amp|quot|apos|nbsp|#\d+|#x[\da-fA-F]+);"
_VALUE_BINDER = r"!>\[(?:\w+:\$tType,)*\w+:(?!\(*\$tType)"
_HEAD = 1 << 14
_TAG = r"(?im)^(?![ \t]*[%#]).*?<(?:a (?:name|href)=|/?(?:html|body|pre)>|br ?/?>)"


class BinaryError(InputError):
    """A crash may leave such a file, and its readable part may still hold a claim."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__(f"{name} is a binary file, not text")
        self.data = data


def require_no_binary(data: bytes, name: str) -> None:
    """For bytes that are not text in the encoding that they start like."""
    for mark, packing in _ARCHIVES.items():
        if data.startswith(mark):
            raise InputError(f"{name} is packed with {packing}; unpack it first")
    require_no_tar(data[:_HEAD].decode("latin-1"), name)
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise InputError(f"{name} starts like UTF-16, but is truncated or is not text")
    if b"\0" in data[:_HEAD]:
        raise BinaryError(data, name)


def require_no_tar(text: str, name: str) -> None:
    if "\0ustar" in text[:263]:  # a name that is not ASCII has fewer characters than bytes
        raise InputError(f"{name} is a tar archive; unpack it, or check it with --batch")


def require_plain_text(text: str, name: str) -> None:
    require_no_tar(text, name)
    if re.match(_SMT_LIB, text[:_HEAD]):
        raise InputError(f"{name} is written in SMT-LIB, which is not checked; only TPTP is")
    for pattern, kind in _DOCUMENTS:
        if re.match(pattern, text):
            raise InputError(f"{name} is {kind}; save the proof or problem as plain text")


def require_one_fence(between: str, name: str) -> None:
    """For the text from the first statement to the last."""
    if re.search(FENCE, between):
        raise InputError(f"{name} has formulas in several code fences; keep one proof in one fence")


def explain_markup(text: str, name: str) -> None:
    """For a file that cannot be parsed."""
    if "<" in text and re.search(_TAG, text):
        raise InputError(f"{name} has HTML tags; save the proof or problem as plain text")
    if ";" in text and re.search(_ENTITY, text):
        raise InputError(f"{name} has HTML entities, such as &gt; for >; save it as plain text")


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
        raise truncated(name, "no steps")
    refusal = dialects.refusal(text)
    if refusal:
        raise InputError(f"{name} {refusal}")
    if "SZS status" in text:
        raise InputError(f"{name} has no steps in TSTP; have the prover print its proof in TPTP")


def _require_success(text: str, name: str) -> None:
    status = re.search(_NO_PROOF, text)
    if status and not re.search(r"SZS status (Theorem|Unsatisfiable|ContradictoryAxioms)", text):
        raise InputError(f"{name} holds no proof: its prover ended with the status {status[1]}")


def truncated(name: str, lack: str) -> InputError:
    return InputError(
        f"{name} seems truncated: it has {lack} and no end marker; get the prover's whole output"
    )


def breaks_off(text: str, steps: list[Statement]) -> bool:
    """Whether the steps follow a start marker or an opening fence that nothing closes."""
    block = blocks.answer(blocks.find(text))
    if block:
        return not block.is_closed
    is_open = text.count("```") % 2 == 1
    return is_open and text.count("\n", 0, text.rfind("```")) < steps[-1].line - 1


def is_false(formula: Node) -> bool:
    """By name, because a typed formula has other nodes until its types are checked."""
    return formula.name == "$false" and not formula.args


def refuting(steps: list[Statement]) -> list[int]:
    """The places of the steps that are $false or, if there is none, plainly equal to it."""
    places = [place for place, step in enumerate(steps) if is_false(step.formula)]
    return places or [
        place
        for place, step in enumerate(steps)
        if step.role != "type" and _is_plainly_false(step.formula)
    ]


def _is_plainly_false(formula: Node) -> bool:
    last = formula
    while last.args:
        last = last.args[-1]
    if last is FALSE or last is TRUE:
        return normal(formula) is FALSE
    if formula.kind == "~":
        return bool(formula.args[0].name == "$true")
    return formula.kind == "|" and all(map(is_false, formula.args))


def require_one_proof(text: str, name: str, steps: list[Statement], needs_end: bool = True) -> None:
    """Refuse the output of a prover that gave up, a truncated proof, and two proofs in one."""
    ends = refuting(steps)
    if not ends and needs_end:
        _require_success(text, name)
        if breaks_off(text, steps):
            raise truncated(name, "no $false")
    elif len(ends) > 1 and _starts_again(steps, ends) and not _has_one_start(steps):
        raise blocks.several("proof", name)


def _has_one_start(steps: list[Statement]) -> bool:
    """As a tableau has, whose branches each end in $false."""
    return sum([step.source[:2] == ("inference", ("start",)) for step in steps]) == 1


def _starts_again(steps: list[Statement], ends: list[int]) -> bool:
    """Whether names are repeated only because a second, separate derivation follows a $false."""
    seen: set[object] = set()
    for step in steps:
        # Different leaves may share a name, because the problem's formulas may.
        identity = step.name if _is_derived(step) else (step.name, step.role, step.formula)
        if identity in seen:
            break
        seen.add(identity)
    finished = sum(end < len(seen) for end in ends)
    if len(seen) == len(steps) or finished in (0, len(ends)):
        return False
    earlier = {step.name for step in steps[: len(seen)]}
    rest = steps[ends[finished - 1] + 1 :]
    cited = {parent for step in rest for parent in _parents(step)}
    return len(rest) > 1 and bool(cited) and cited & earlier <= {step.name for step in rest}


def _parents(step: Statement) -> Iterator[str]:
    """The names that its inferences cite."""
    waiting = [step.source] if _is_derived(step) else []
    for note in waiting:
        if len(note) == 4 and note[0] == "inference":
            waiting += note[3][1:]
        elif len(note) == 1 and note[0] not in ("[", "unknown"):
            yield note[0]


def require_parents(text: str, name: str, steps: list[Statement], problem: Problem) -> None:
    """Steps come in any order, so a truncated proof may have its $false and lack a parent."""
    if not refuting(steps[-1:]) and breaks_off(text, steps):
        known = {step.name for step in steps}.union(problem.named)
        for step in steps:
            for parent in _parents(step):
                if parent not in known:
                    raise truncated(name, f"no step {parent}")


def _is_derived(statement: Statement) -> bool:
    return statement.source[:1] == ("inference",)


def require_simple_types(statements: list[Statement]) -> list[Statement]:
    """Refuse THF's dependent types, which parse, by their name."""
    for each in statements:
        if each.language == "thf" and each.is_declaration:
            type_ = "".join(each.tokens[each.tokens.index(":") + 1 :])
            is_kind = type_.rstrip(")").endswith("$tType")
            takes_values = is_kind and type_.replace("$tType", "").strip("(>)")
            if takes_values or ("!>" in type_ and re.search(_VALUE_BINDER, type_)):
                raise InputError(f"{each.place}: dependent types are not supported")
    return statements


def require_order(proof_name: str, steps: list[Statement], problem: Problem) -> None:
    if not any(map(_is_derived, steps)) and any(map(_is_derived, problem.formulas)):
        raise InputError(
            f"the arguments seem swapped: {proof_name} has no inference, and the problem has; "
            "give the problem first, then the proof"
        )
