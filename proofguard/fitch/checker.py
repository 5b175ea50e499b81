"""Check a proof line by line: boxes and scope, the standard rule, then the world's conditions.

Every accepted line follows from the premises and from the assumptions of the boxes around it.
A line takes constant time: a box is known by the number of its `assume`, and equal formulas are
one object.
"""

from __future__ import annotations

from proofguard.fitch.errors import (
    ANSWER_MISMATCH,
    NO_DEADLINE,
    RULE_VIOLATION,
    STRUCTURE,
    UNKNOWN_RULE,
    Refusal,
    check_time,
    quoted,
)
from proofguard.fitch.formula import match
from proofguard.fitch.lines import TOP, Derivation, Line
from proofguard.fitch.rules import ASSUME, PREMISE, find_rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.fitch.formula import Formula
    from proofguard.fitch.rules import Rule
    from proofguard.fitch.syntax import Citation, Proof, Task
    from proofguard.fitch.world import World


class Checker:
    """Accepts or refuses one line at a time. A refused line leaves no trace."""

    def __init__(self, declared: Task, world: World) -> None:
        self.derivation = Derivation(declared)
        self.lines = self.derivation.lines
        self._world = world
        self._unused_premises = _tally(declared.premises)
        self._open = [TOP]  # the open box at each depth

    def add(self, depth: int, formula: Formula, rule: Rule, cites: list[Citation]) -> Line:
        line = Line(self.derivation, depth, formula, rule.name)
        self._place(line, rule)
        if list(map(len, cites)) != rule.citation_lengths:
            raise _violation(line, f"expected the form [{rule.usage()}]")
        if rule is PREMISE:
            self._check_premise(line)
        elif rule is not ASSUME:
            line.cited = tuple([self._cited_line(line, *c) for c in cites if len(c) == 1])
            if rule.boxes:
                line.boxes = tuple([self._cited_box(line, *c) for c in cites if len(c) == 2])
            _check_inference(line, rule)

        self.lines.append(line)
        self._count(line, 1)
        refusal = self._world.refusal(line)
        if refusal:
            self._count(self.lines.pop(), -1)
            raise refusal
        self._open[depth:] = (line.box,)
        return line

    def finish(self) -> None:
        if not self.lines:
            raise Refusal(STRUCTURE, "EMPTY", "the proof has no lines")
        last, goal = self.lines[-1], self.derivation.goal
        if last.depth:  # it would rest on an assumption
            raise Refusal(STRUCTURE, "OPEN_BOX", "the last line is inside a box", last.number)
        if last.formula is not goal:
            explanation = f"the last line is {last.formula.brief()}, not the goal {goal.brief()}"
            raise Refusal(ANSWER_MISMATCH, "LAST_LINE", explanation, last.number)

    def in_scope(self, line: Line, depth: int) -> bool:
        """May a next line at this depth cite the line?

        Depth alone would not do: a closed box has the same depth as its open sibling.
        """
        return line.depth <= depth and self._open[line.depth] == line.box

    def undo(self) -> Line:
        """Take back the last line, for a search."""
        line = self.lines.pop()
        self._count(line, -1)
        boxes = [self.lines[-1].box if self.lines else TOP]
        while boxes[-1] != TOP:
            boxes.append(self.lines[boxes[-1] - 1].outer_box)
        self._open = boxes[::-1]
        return line

    def _count(self, line: Line, change: int) -> None:
        self.derivation._count(line, change)
        if line.rule == PREMISE.name:
            self._unused_premises[line.formula] -= change

    def _place(self, line: Line, rule: Rule) -> None:
        previous = len(self._open) - 1
        if rule is not ASSUME:
            if line.depth > previous:
                raise Refusal(STRUCTURE, "DEPTH", "only assume may open a box", line.number)
            line.box = self._open[line.depth]
        elif line.depth == 0:  # it could never be discharged
            raise Refusal(STRUCTURE, "DEPTH", "assume opens a box, so it needs a '|'", line.number)
        elif line.depth > previous + 1:
            explanation = (
                f"assume opens one box, but the depth goes from {previous} to {line.depth}"
            )
            raise Refusal(STRUCTURE, "DEPTH", explanation, line.number)
        else:
            line.box, line.outer_box = line.number, self._open[line.depth - 1]

    def _check_premise(self, line: Line) -> None:
        unused = self._unused_premises.get(line.formula)
        if line.depth:
            raise _violation(line, "a premise must stand outside all boxes")
        if unused is None:
            raise _violation(line, f"{line.formula.brief()} is not a declared premise")
        if not unused:
            raise _violation(line, f"{line.formula.brief()} is stated more often than declared")

    def _earlier(self, line: Line, number: int) -> Line:
        if not 1 <= number < line.number:
            raise Refusal(STRUCTURE, "CITATION", f"{number} is not an earlier line", line.number)
        return self.lines[number - 1]

    def _cited_line(self, line: Line, number: int) -> Line:
        cited = self._earlier(line, number)
        if not self.in_scope(cited, line.depth):
            raise Refusal(STRUCTURE, "SCOPE", f"line {number} is in a closed box", line.number)
        return cited

    def _cited_box(self, line: Line, start: int, end: int) -> tuple[Line, Line]:
        first, last = self._earlier(line, start), self._earlier(line, end)
        if first.rule != ASSUME.name:
            fault = "does not start at an assume"
        elif last.box != start:  # the end could rest on another assumption
            fault = f"does not end on a line of the box that line {start} opens, at its own level"
        elif self.in_scope(first, line.depth):
            fault = "is a box that is still open"
        elif first.outer_box != line.box:  # the box could rest on a closed one around it
            fault = "is a box that does not stand directly in this line's own"
        else:
            return first, last
        raise Refusal(STRUCTURE, "RANGE", f"{start}-{end} {fault}", line.number)


def check_proof(
    proof: Proof, task: Task | None, world: World, deadline: float = NO_DEADLINE
) -> None:
    """Raise the first refusal, if there is one."""
    if task:
        _compare(proof.declared, task)
    checker = Checker(proof.declared, world)
    for number, step in enumerate(proof.steps, 1):
        check_time(deadline)
        if step.number != number:
            raise Refusal(STRUCTURE, "NUMBERING", f"it is numbered {step.number}", number)
        rule = find_rule(step.rule)
        if rule is None:
            raise Refusal(UNKNOWN_RULE, "NAME", f"{quoted(step.rule)} is not a rule", number)
        checker.add(step.depth, step.formula, rule, step.cites)
    checker.finish()


def _compare(declared: Task, task: Task) -> None:
    # Copies count: a second copy of a premise would get round a limit on citing a line.
    given = _tally(task.premises)
    for premise, copies in _tally(declared.premises).items():
        if copies > given.get(premise, 0):
            fault = "more often than the task" if premise in given else "which the task lacks"
            explanation = f"the proof declares the premise {premise.brief()}, {fault}"
            raise Refusal(ANSWER_MISMATCH, "PREMISES", explanation)
    if declared.goal is not task.goal:
        explanation = f"the proof's goal is {declared.goal.brief()}, the task's {task.goal.brief()}"
        raise Refusal(ANSWER_MISMATCH, "GOAL", explanation)


def _tally(formulas: list[Formula]) -> dict[Formula, int]:
    counts: dict[Formula, int] = {}
    for formula in formulas:
        counts[formula] = counts.get(formula, 0) + 1
    return counts


def _check_inference(line: Line, rule: Rule) -> None:
    cited = line.cited
    if not _is_instance(line, rule, cited):
        cited = cited[::-1]
        if not (rule.either_order and _is_instance(line, rule, cited)):
            given = [source.formula.brief() for source in line.cited]
            given += [
                f"a box from {a.formula.brief()} to {b.formula.brief()}" for a, b in line.boxes
            ]
            found = f"{line.formula.brief()} from {' and '.join(given) or 'nothing'}"
            raise _violation(line, f"{rule.statement()}, not {found}")
    if rule.eliminates:
        line.major = cited[0]


def _is_instance(line: Line, rule: Rule, cited: tuple[Line, ...]) -> bool:
    bound: dict[Formula, Formula] = {}
    for pattern, source in zip(rule.lines, cited):
        if not match(pattern, source.formula, bound):
            return False
    for (assumption, end), (first, last) in zip(rule.boxes, line.boxes):
        if not (match(assumption, first.formula, bound) and match(end, last.formula, bound)):
            return False
    return match(rule.conclusion, line.formula, bound)


def _violation(line: Line, explanation: str) -> Refusal:
    return Refusal(RULE_VIOLATION, line.rule, explanation, line.number)
