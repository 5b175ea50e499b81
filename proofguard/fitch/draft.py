"""A proof being written by a search. Each line goes through the checker as it is added."""

from __future__ import annotations

from proofguard.fitch.checker import Checker
from proofguard.fitch.errors import Refusal, check_time
from proofguard.fitch.rules import RULES
from proofguard.fitch.syntax import Proof, Task, WrittenLine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.fitch.formula import Formula, Formulas
    from proofguard.fitch.lines import Line
    from proofguard.fitch.syntax import Citation
    from proofguard.fitch.world import World


class Draft:
    """Its methods raise the checker's refusals."""

    def __init__(self, task: Task, world: World, formulas: Formulas, deadline: float) -> None:
        self.depth = 0  # of the next line
        self._task = task
        self._make = formulas.make
        self._deadline = deadline
        self._checker = Checker(task, world)
        self._cites: list[list[Citation]] = []
        self._latest: dict[Formula, Line | None] = {}
        self._shadowed: list[Line | None] = []  # what each line hides from `find`
        self._reversed: set[str] = set()  # rules that the world last took in the other order

    def __len__(self) -> int:
        return len(self._cites)

    def find(self, formula: Formula) -> Line | None:
        """A line with this formula that the next line may cite."""
        line = self._latest.get(formula)
        while line and not self._checker.in_scope(line, self.depth):
            line = self._shadowed[line.number - 1]
        return line

    def add(self, formula: Formula, rule: str, *sources: Line | Citation) -> Line:
        cites = [source if isinstance(source, tuple) else (source.number,) for source in sources]
        if rule in self._reversed:
            cites.reverse()
        try:
            return self._append(self.depth, formula, rule, cites)
        except Refusal:
            if rule == "AND_I" and cites[0] != cites[1]:
                return self._conjoin_in_other_order(formula, cites)
            if not RULES[rule].either_order:
                raise
        line = self._append(self.depth, formula, rule, cites[::-1])
        self._reversed ^= {rule}
        return line

    def assume(self, formula: Formula) -> Line:
        line = self._append(self.depth + 1, formula, "assume", [])
        self.depth += 1
        return line

    def close(self, first: Line, last: Line) -> Citation:
        """End the box that `first` opened with the formula of `last`, and give its range."""
        if last.box != first.number:
            last = self._repeat(last)
        self.depth -= 1
        return first.number, last.number

    def rewind(self, length: int, depth: int) -> None:
        while len(self._cites) > length:
            self._cites.pop()
            self._latest[self._checker.undo().formula] = self._shadowed.pop()
        self.depth = depth

    def finish(self, last: Line) -> Proof:
        if last.number != len(self):
            self._repeat(last)
        self._checker.finish()
        steps = [
            WrittenLine(line.number, line.depth, line.formula, line.rule, cites)
            for line, cites in zip(self._checker.lines, self._cites)
        ]
        return Proof(self._task, steps)

    def _conjoin_in_other_order(self, formula: Formula, cites: list[Citation]) -> Line:
        """AND_I cannot swap its citations, but a copy of the earlier line comes later."""
        side = cites.index(min(cites))
        length = len(self)
        try:
            copy = self._append(self.depth, formula.parts[side], "reit", [cites[side]])
            cites[side] = (copy.number,)
            return self._append(self.depth, formula, "AND_I", cites)
        except Refusal:
            self.rewind(length, self.depth)
            raise

    def _repeat(self, line: Line) -> Line:
        try:
            return self.add(line.formula, "reit", line)
        except Refusal:
            twice = self.add(self._make("AND", line.formula, line.formula), "AND_I", line, line)
            return self.add(line.formula, "AND_E1", twice)

    def _append(self, depth: int, formula: Formula, rule: str, cites: list[Citation]) -> Line:
        check_time(self._deadline)
        hidden = self.find(formula)
        line = self._checker.add(depth, formula, RULES[rule], cites)
        self._cites.append(cites)
        self._shadowed.append(hidden)
        self._latest[formula] = line
        return line


def without_unused_lines(proof: Proof) -> Proof:
    """The proof cut down to what its last line needs. It has to be checked again."""
    needed = {len(proof.steps)}
    for step in reversed(proof.steps):
        if step.number in needed:
            needed.update(number for cite in step.cites for number in cite)
    renumbered = {old: new for new, old in enumerate(sorted(needed), 1)}
    steps = []
    for old, new in renumbered.items():
        step = proof.steps[old - 1]
        cites = [tuple(renumbered[number] for number in cite) for cite in step.cites]
        steps.append(WrittenLine(new, step.depth, step.formula, step.rule, cites))
    return Proof(proof.declared, steps)
