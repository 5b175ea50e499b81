"""Tells a tableau, sequents and a list of instances from a plain derivation."""

from __future__ import annotations

import re

from proofguard import dialects
from proofguard.reading import blocks
from proofguard.reading.mistakes import is_false, refuting
from proover import BINDERS, inference_of, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Note, Statement

PLAIN, TABLEAU, SEQUENTS, INSTANCES, GOAL_LISTS = "", "tableau", "sequents", "instances", "goals"
TITLES = {
    TABLEAU: "a clausal tableau",
    GOAL_LISTS: "a clausal tableau",
    SEQUENTS: "sequents",
    INSTANCES: "a list of instances",
}
NODE = "$node"  # $node(t2,1) stands for t2:1, since the parser drops what follows a colon
_RULE_WORD = (
    r"(?P<left>left|l)|(?P<right>right|r(?!ule))|(?P<negated>not|neg(?:ated)?)"
    r"|(?P<universal>(?:for)?all|universal|\u2200)|(?P<existential>ex(?:istential|ists?)?|\u2203)"
    r"|rule|intro(?:duction)?"
)

_POSITION = r"""(?<![\w$'])(\w+|'(?:[^'\\\n]|\\.)+')\s*:\s*(\d+)(?=\s*[,)\]])"""
# A step of a tableau says where in the tree it hangs, or cites literals by their positions.
_TABLEAU_STEP = (
    r"inference\(\s*(?:start|extension|connection|reduction)\s*,\s*\["
    r"[^\]]{0,200}(?:\b(?:parent|path)\(|\]\s*,\s*\[\s*\w+\s*:\s*\d)"
)
_CODE = r"(?m)^(?![ \t]*#)[^%\n]*"  # the part of a line that is no comment
_SEQUENT = rf"{_CODE}-->\s*\["
_SEQUENT_RULE = r"inference\(\s*(?:hyp|cut|(?:left|right|inst)[A-Z]\w*)\s*,"
_ABBREVIATION = rf"{_CODE},\s*let\s*,"
_SCHEMATIC = r"(?<![\w$'])[A-Z]\w*\(|[\[,(~&|>]\s*[A-Z]\w*\s*(?:[&|]|<?=>|\]\s*-->)|#\s*\["


def with_nodes(text: str) -> str | None:
    """The text with the positions of a tableau's nodes made terms; None if it has no tableau."""
    if not ("start" in text or "extension" in text or "connection" in text):
        return None
    if not ("parent" in text or "path" in text or "connection" in text):
        return None
    if not re.search(_TABLEAU_STEP, text):
        return None
    return re.sub(
        f"{_POSITION}|{blocks.HIDDEN}",
        lambda found: f"{NODE}({found[1]},{found[2]})" if found[1] else found[0],
        text,
    )


def is_tableau(steps: list[Statement]) -> bool:
    """For steps that were read from `with_nodes`."""
    for rule, notes, parents in filter(None, [inference_of(step.source) for step in steps]):
        is_placed = any(note[0] in ("parent", "path", NODE) for note in (*notes, *parents))
        if is_placed and rule in ("start", "extension", "connection", "reduction"):
            return True
    return False


def layout_of(text: str, steps: list[Statement]) -> str:
    """Of an answer that is no tableau with nodes."""
    if is_false(steps[-1].formula) and steps[-1].parents:  # as a rule
        if _has_start(steps) and _lists_goals(steps):
            return GOAL_LISTS
        return SEQUENTS if "-->" in text and _has_eigen_rule(steps) else PLAIN
    has_false = any(is_false(step.formula) for step in steps)
    if "-->" in text and re.search(_SEQUENT, text):
        is_ruled = not has_false and (re.search(_SEQUENT_RULE, text) or not refuting(steps))
        if _has_eigen_rule(steps) or is_ruled:
            return SEQUENTS
    return INSTANCES if _lists_instances(text, steps, has_false) else PLAIN


def goal_rules(steps: list[Statement]) -> dict[str, bool]:
    """The rules of the dialect whose tableaux end as these steps do, with the variables' values."""
    inference = inference_of(steps[-1].source)
    hooks = dialects.hooks("goal_rules") if inference else []
    return dict([each for hook in hooks for each in hook(inference and inference[0]).items()])


def _lists_goals(steps: list[Statement]) -> bool:
    """Its steps are read under the variables' values, which would hide an ordinary step's flaw."""
    rules = goal_rules(steps)
    if not rules:
        return False
    goals = {step.name for step in steps[:-1] if step.parents}
    for step in steps[:-1]:
        inference = inference_of(step.source)
        if not inference or origin_of(step):
            is_own = not step.parents
        else:
            has_goal = bool(step.parents) and step.parents[0] in goals
            is_own = inference[0] in rules and (has_goal or inference[0] == "start")
            is_own &= len(step.binders) == len(step.free)
        if not is_own:
            return False
    return True


def _has_start(steps: list[Statement]) -> bool:
    return any(step.source[:2] == ("inference", ("start",)) for step in steps)


def _has_eigen_rule(steps: list[Statement]) -> bool:
    rules = {step.source[1][0] for step in steps if inference_of(step.source)}
    return any(map(is_eigen_rule, rules))


def is_eigen_rule(rule: str) -> bool:
    """Whether it is rightForall, leftExists, leftNotAll or rightNotEx, in any spelling or order."""
    letters = re.sub(r"[^a-z\u2200\u2203]", "", rule.lower())
    words = list(re.finditer(_RULE_WORD, letters))
    return "".join([word[0] for word in words]) == letters and (
        sorted([word.lastgroup for word in words if word.lastgroup])
        in (
            ["right", "universal"],
            ["existential", "left"],
            ["left", "negated", "universal"],
            ["existential", "negated", "right"],
        )
    )


def origin_of(step: Statement) -> Note:
    """The file(...) or theory(...) that stands as the one parent of its inference; or ()."""
    inference = inference_of(step.source)
    parent: Note = inference[2][0] if inference and len(inference[2]) == 1 else ()
    return parent if len(parent) > 1 and parent[0] in ("file", "theory") else ()


def _lists_instances(text: str, steps: list[Statement], has_false: bool) -> bool:
    """Only ground clauses will do: to refute any others would be to prove the theorem anew."""
    formulas = [step for step in steps if not step.is_declaration]
    if not formulas or any(step.parents or step.is_conjecture for step in formulas):
        return False
    if any(node.kind in BINDERS for node in subnodes([step.formula for step in formulas])):
        return False
    if all(map(origin_of, formulas)):
        return True
    block = blocks.answer(blocks.find(text))
    is_marked = bool(block and block.label == "listofcnf")
    return not has_false and (is_marked or any(h(text) for h in dialects.hooks("lists_instances")))


def unchecked_sequents(text: str, is_parsed: bool) -> str:
    """What keeps a proof in sequents from being checked; or ""."""
    if "-->" not in text or not (re.search(_SEQUENT, text) and re.search(_SEQUENT_RULE, text)):
        return ""
    if re.search(_ABBREVIATION, text):
        return (
            "is an SC-TPTP sequent proof that abbreviates with the role let, which is not checked"
        )
    if not is_parsed and re.search(_SCHEMATIC, re.sub(blocks.HIDDEN, " ", text)):
        return "is an SC-TPTP sequent proof with schematic symbols or #, which are not checked"
    return ""
