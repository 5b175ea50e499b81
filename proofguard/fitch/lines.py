"""The lines of a proof, as the checker resolves them and a world's conditions see them."""

from __future__ import annotations

from proofguard.fitch.errors import StillWriting
from proofguard.fitch.rules import RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.fitch.formula import Formula
    from proofguard.fitch.syntax import Task, WrittenLine

TOP = 0  # stands for the box of a line outside all boxes


class Line:
    """A line of a proof, with its citations resolved. This is what a condition is given."""

    __slots__ = (
        "box",
        "boxes",
        "cited",
        "depth",
        "formula",
        "major",
        "number",
        "outer_box",
        "proof",
        "rule",
    )

    def __init__(self, proof: Derivation, depth: int, formula: Formula, rule: str) -> None:
        self.proof = proof
        self.number = len(proof.lines) + 1
        self.depth = depth
        self.formula = formula
        self.rule = rule  # the standard name, however it was written
        self.cited: tuple[Line, ...] = ()  # in the order written
        self.boxes: tuple[tuple[Line, Line], ...] = ()  # the ends of each cited range
        self.major: Line | None = None  # the cited line that an elimination takes apart
        self.box = TOP  # the number of the `assume` that opened its box
        self.outer_box = TOP  # for an `assume`, the box that its own box stands in

    def __repr__(self) -> str:
        return f"<Line {self.number}. {self.formula.brief()} [{self.rule}]>"


class Derivation:
    """The lines of a proof so far. While a condition runs, the line in question is the last."""

    def __init__(self, declared: Task, written: tuple[WrittenLine, ...] | None = None) -> None:
        self.premises = tuple(declared.premises)
        self.goal = declared.goal
        self.lines: list[Line] = []
        self._written = written
        self._uses = dict.fromkeys(RULES, 0)
        self._citations: dict[str, dict[Line, int]] = {rule: {} for rule in RULES}

    @property
    def written(self) -> tuple[WrittenLine, ...]:
        """Every line of the proof, the later ones too, which are not checked yet."""
        if self._written is None:
            raise StillWriting
        return self._written

    def times_used(self, *rules: str) -> int:
        """How many lines have one of these rules."""
        return sum(self._uses[rule] for rule in rules)

    def times_cited(self, line: Line, *rules: str) -> int:
        """How often these rules, or by default all, cite the line. A range does not count."""
        return sum(self._citations[rule].get(line, 0) for rule in rules or RULES)

    def _count(self, line: Line, change: int) -> None:
        self._uses[line.rule] += change
        counts = self._citations[line.rule]
        for cited in line.cited:
            counts[cited] = counts.get(cited, 0) + change
