"""The form that both exports share: the kernel's facts as lines, each made by one rule.

The kernel proves `premises |- conclusion` and then cuts the premises away. A line joins the two.
"""

from __future__ import annotations

from contextlib import contextmanager
from itertools import chain, count

from proofguard.result.outcome import printable
from proover import FALSE, NOT, Flaw, conjunction, make, parents_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from proofguard.checking.proof import Proof
    from proover import Fact, Node, Statement

# Most of these are the names of the kernel's rules.
AXIOM, NEGATION, ASSUME, DISCHARGE, CUT = "leaf", "negation", "assume", "discharge", "cut"
CONSEQUENCE, BY_E, DEFINE, SKOLEMIZE = "consequence", "by_e", "define", "skolemize"

MOST_SYMBOLS = 500_000  # of one formula, written out
MOST_CHARACTERS = 100_000_000  # of a file


class NotWrittenError(Exception):
    """The proof cannot be expressed."""


class Line:
    """A formula that holds under its assumptions.

    A cut's first parent has the formula, and the others prove assumptions of that one.
    """

    def __init__(
        self, rule: str, formula: Node, parents: Sequence[Line], fact: Fact, step: Statement
    ) -> None:
        self.rule, self.formula, self.parents = rule, formula, parents
        self.fact = fact  # it has the evidence
        self.step = step  # the step of the proof that it is, or is a part of
        groups = [parent.assumptions for parent in parents] or [(formula,) * (rule == ASSUME)]
        if rule in (CUT, DISCHARGE):
            closed = {each.formula for each in parents[1:]} if rule == CUT else fact.evidence
            groups[0] = tuple([each for each in groups[0] if each not in closed])
        self.assumptions: tuple[Node, ...] = tuple(dict.fromkeys(chain(*groups)))

    def refusal(self, why: str) -> NotWrittenError:
        return NotWrittenError(f"step {printable(self.step.name, 80)} {why}")


class Derivation:
    """The lines that the refutation rests on, parents first. The last is $false."""

    def __init__(self, proof: Proof, lines: list[Line], problem_path: str) -> None:
        self.problem, self.problem_path, self.lines = proof.problem, problem_path, lines
        self.question = proof.kernel.question
        self.signature = self.question((), FALSE).signature  # with the proof's own symbols

    def having(self, rule: str) -> list[Line]:
        return [line for line in self.lines if line.rule == rule]


def elaborate(proof: Proof, refutation: Fact, problem_path: str) -> Derivation:
    steps: dict[Fact, Statement] = {}
    for step in [*proof.ordered, *filter(None, [proof.join])]:
        waiting = [step.fact] if step.fact else []
        for fact in waiting:
            if fact not in steps:
                steps[fact] = step.statement
                waiting += fact.premises
    maker = _LineMaker(proof)
    for fact in parents_first([refutation], _needed)[0]:
        maker.add(fact, steps.get(fact, proof.steps[-1].statement))
    last = maker.restated(maker.lines[refutation], FALSE)
    return Derivation(proof, parents_first([last], lambda line: line.parents)[0], problem_path)


def _is_inference(fact: Fact) -> bool:
    return fact.rule in (CONSEQUENCE, BY_E, SKOLEMIZE)


def _needed(fact: Fact) -> Sequence[Fact]:
    is_joined = fact.rule == CUT and _is_inference(fact.premises[0])
    return fact.premises[1:] if is_joined else fact.premises


class _LineMaker:
    def __init__(self, proof: Proof) -> None:
        self.kernel, self.conjectures = proof.kernel, proof.problem.conjectures
        self.lines: dict[Fact, Line] = {}
        self.made: dict[tuple[object, ...], Line] = {}

    def add(self, fact: Fact, step: Statement) -> None:
        parents = [self.lines[each] for each in _needed(fact)]
        if _is_inference(fact):
            line = self.inference(fact, [], step)
        elif len(parents) < len(fact.premises):
            line = self.inference(fact.premises[0], parents, step)
        elif fact.rule != "negated_conjecture":
            line = self.line(fact.rule, fact.formula, parents, fact, step)
        elif self.conjectures:
            denial = make(NOT, None, (conjunction(self.conjectures),))
            line = self.restated(self.line(NEGATION, denial, [], fact, step), fact.formula)
        else:
            line = self.inference(self.kernel.consequence([], fact.formula), [], step)
        self.lines[fact] = line

    def line(
        self, rule: str, formula: Node, parents: Sequence[Line], fact: Fact, step: Statement
    ) -> Line:
        """Steps that share a Skolemization must share its line: a symbol is introduced once."""
        origin = fact if rule == SKOLEMIZE else fact.evidence if rule == AXIOM else None
        key = (rule, formula, origin, *parents)
        if key not in self.made:
            self.made[key] = Line(rule, formula, parents, fact, step)
        return self.made[key]

    def inference(self, fact: Fact, lemmas: Iterable[Line], step: Statement) -> Line:
        shown = {lemma.formula: lemma for lemma in lemmas}
        if fact.rule != SKOLEMIZE and fact.formula in shown:
            return shown[fact.formula]
        parents = [
            shown.get(premise) or self.line(ASSUME, premise, [], fact, step)
            for premise in dict.fromkeys(fact.assumptions)
        ]
        return self.line(fact.rule, fact.formula, parents, fact, step)

    def restated(self, line: Line, formula: Node) -> Line:
        return self.inference(self.kernel.consequence([line.formula], formula), [line], line.step)


class Sizes:
    """Measures formulas as they are written, without the sharing that they have in memory."""

    def __init__(self) -> None:
        self.known: dict[Node, int] = {}

    def of(self, node: Node) -> int:
        if node not in self.known:
            self.known[node] = 1 + sum([self.of(arg) for arg in node.args])
        return self.known[node]

    def checked(self, node: Node) -> Node:
        if self.of(node) > MOST_SYMBOLS:
            raise _TooLargeError(f"needs a formula past the limit of {MOST_SYMBOLS} symbols")
        return node


class _TooLargeError(Exception):
    pass


@contextmanager
def blamed(line: Line | None) -> Iterator[None]:
    """Names the step, or else the problem, if a limit is passed while it is written."""
    try:
        yield
    except (_TooLargeError, Flaw, RecursionError) as error:
        is_deep = isinstance(error, RecursionError)
        why = "needs a formula that is nested too deep" if is_deep else str(error)
        raise line.refusal(why) if line else NotWrittenError(f"the problem {why}") from None


def require_room(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise _TooLargeError(f"takes the file past the limit of {MOST_CHARACTERS} characters")


def numbered(stem: str) -> Iterator[str]:
    return (f"{stem}{number}" for number in count(1))
