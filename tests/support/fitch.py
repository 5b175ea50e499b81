"""What the natural-deduction tests and the fuzzer share, with truth tables of their own."""

import json
import math
from itertools import product

import support  # noqa: F401 (puts the project on the path)
from proofguard.fitch.checker import check_proof
from proofguard.fitch.errors import Malformed, Refusal, Unreadable
from proofguard.fitch.formula import Formulas, subformulas
from proofguard.fitch.judge import judge
from proofguard.fitch.recognise import is_fitch, is_task
from proofguard.fitch.syntax import Proof, read_answer, read_task, write_proof
from proofguard.fitch.world import World
from proofguard.fitch.world_file import parse_world
from proofguard.request import Request

UNPROVABLE = "ANSWER: UNPROVABLE\n"

EVERY_RULE = """\
PROOF
premises: AND(p, q), IMPL(q, BOT)
goal: OR(r, s)
1. AND(p, q) [premise]
2. IMPL(q, BOT) [premise]
3. p [AND_E1 1]
4. q [AND_E2 1]
5. AND(q, p) [AND_I 4, 3]
6. | NOT(p) [assume]
7. | BOT [NOT_E 3, 6]
8. NOT(NOT(p)) [NOT_I 6-7]
9. p [DNE 8]
10. | s [assume]
11. | p [reit 9]
12. IMPL(s, p) [IMPL_I 10-11]
13. BOT [IMPL_E 2, 4]
14. s [BOT_E 13]
15. OR(r, NOT(r)) [LEM]
16. | r [assume]
17. | OR(r, s) [OR_I1 16]
18. | NOT(r) [assume]
19. | OR(r, s) [OR_I2 14]
20. OR(r, s) [OR_E 15, 16-17, 18-19]
END
"""

EVERY_KIND = [
    {"kind": "citation_order", "order": "major_first", "rules": "IMPL_E"},
    {"kind": "citation_order", "order": "ascending", "rules": ["OR_E"], "name": "UP"},
    {"kind": "max_depth", "limit": 2, "message": "too deep"},
    {"kind": "max_citations", "limit": 3},
    {"kind": "max_uses", "limit": 2, "rules": ["DNE", "LEM"]},
    {"kind": "shape", "rules": "AND_I", "is": "AND(ATOM, _)", "is_not": ["AND(a, a)"]},
    {"kind": "shape", "of": "minor", "max_nesting": 2},
    {"kind": "disable", "rules": ["OR_I2"]},
]


def proof(premises, goal, *lines):
    numbered = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
    return "\n".join(["PROOF", f"premises: {premises}", f"goal: {goal}", *numbered, "END", ""])


def world_text(*conditions):
    """A world file whose conditions have the ids W1, W2 and so on."""
    listed = [{"id": f"W{n}", **condition} for n, condition in enumerate(conditions, 1)]
    return json.dumps({"format": 1, "conditions": listed})


def world_of(*conditions):
    return parse_world(world_text(*conditions), "world.json")


def without(*rules):
    return world_of({"kind": "disable", "rules": rules})


def judged(reply, task=None, *, deadline=math.inf, **options):
    request = Request("answer.txt", None if task is None else "task.txt", **options)
    return judge(request, reply, task, deadline)


def verdict(reply, task=None, **options):
    """The reason, or the verdict where there is none."""
    outcome = judged(reply, task, **options)
    return outcome.reason or outcome.verdict


def is_true(formula, atoms):
    if formula.name:
        return atoms[formula.name]
    values = [is_true(part, atoms) for part in formula.parts]
    if formula.connective == "BOT":
        return False
    first, last = values[0], values[-1]
    table = {"NOT": not first, "AND": first and last, "OR": first or last, "IMPL": first <= last}
    return table[formula.connective]


def follows(premises, goal):
    names = [formula.name for formula in subformulas([*premises, goal]) if formula.name]
    rows = (dict(zip(names, row)) for row in product((True, False), repeat=len(names)))
    return all(is_true(goal, row) for row in rows if all(is_true(p, row) for p in premises))


def require(holds, what):
    if not holds:
        raise AssertionError(what)


def try_as_answer(text):
    """Any text gets a verdict, survives printing if it parses, and is valid if it is accepted."""
    is_fitch(text)
    is_task(text)
    outcome = judged(text, world="standard")
    json.dumps(outcome.record())
    require(outcome.status_line().isprintable(), "the status line is one printable line")
    formulas = Formulas()
    try:
        read_task(text, formulas)
    except (Malformed, Unreadable):
        pass
    try:
        answer = read_answer(text, formulas)
    except (Malformed, Unreadable):
        require(outcome.exit_code in (1, 2), "what cannot be read is not accepted")
        return outcome
    if not isinstance(answer, Proof):
        return outcome
    for formula in (answer.declared.goal, *(step.formula for step in answer.steps)):
        require(formulas.parse(str(formula)) is formula, "a printed formula parses to itself")
        require(formula.length == len(str(formula)), "a formula knows its length")
    if outcome.exit_code == 0:
        printed = write_proof(answer)
        require(write_proof(read_answer(printed, formulas)) == printed, "a proof survives printing")
        premises, goal = answer.declared.premises, answer.declared.goal
        if len(subformulas([*premises, goal])) < 14:
            require(follows(premises, goal), "an accepted proof is valid")
    return outcome


def try_as_world(text):
    """Any text is refused with a reason, or is a world that can check a proof."""
    try:
        world = parse_world(text, "world.json")
    except Unreadable:
        return None
    require(isinstance(world, World), "a world file gives a world")
    try:
        check_proof(read_answer(EVERY_RULE, Formulas()), None, world)
    except Refusal as refusal:
        require(refusal.id in [c.id for c in world.conditions], "a refusal names a condition")
    return world
