"""The driver's books: each step, what it may rest on, and what remains to be shown of it.

These only steer the run and feed the reports. Good is said by Kernel.certify, from the facts.
"""

from __future__ import annotations

from proover import Fact, Flaw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Union

    from proofguard.checking.sources import Source
    from proover import Model, Node, Note, Question, Statement

    Parent = Union["ProofStep", "Given", "Discharged"]
    Lemma = Union["Goal", Fact]

ACCEPTED, FLAWED, UNDECIDED, UNCHECKED = "accepted", "flawed", "undecided", "unchecked"
RULES, REPLAY, COUNTERMODEL, EPROVER = "rules", "replay", "countermodel", "eprover"
NEGATION, EXTENSION, CONSEQUENCE, ASSUMPTION = "negation", "extension", "consequence", "assumption"


class Given:
    """A formula of the problem, or (with no statement) the negated conjecture."""

    __slots__ = ("fact", "formula", "statement")

    def __init__(self, formula: Node, statement: Statement | None) -> None:
        self.formula, self.statement = formula, statement
        self.fact: Fact | None = None  # once the whole proof is put together

    @property
    def is_usable(self) -> bool:
        return self.statement is None or self.statement.is_axiom


class Discharged:
    """A parent, read as `assumptions => formula`."""

    fact = None  # it is made afresh for each use

    def __init__(self, step: ProofStep, assumptions: tuple[Node, ...], formula: Node) -> None:
        self.step, self.assumptions, self.formula = step, assumptions, formula


class Goal:
    """A question, and how far it has got."""

    __slots__ = (
        "conjunct",
        "effort",
        "fact",
        "had_shortcut",
        "model",
        "question",
        "refuted_by",
        "strategy",
    )

    def __init__(self, question: Question) -> None:
        self.question = question
        self.fact: Fact | None = None
        self.conjunct: Fact | None = None  # the part of a premise that `fact` rests on instead
        self.had_shortcut = False
        self.refuted_by = ""  # COUNTERMODEL or EPROVER
        self.model: Model | None = None
        self.effort = -1  # the greatest that the search has spent on it
        self.strategy = 0  # how many of E's strategies have given up


class Route:
    """One way to justify a step: each lemma is shown from the parents and the lemmas before it.

    The last lemma is the step's formula. `checks` must hold too, but give it nothing.
    """

    __slots__ = (
        "blocked",
        "caveat",
        "checks",
        "justification",
        "lemmas",
        "parents",
        "refutation",
        "uncited",
    )

    def __init__(
        self,
        justification: str,
        parents: Sequence[Parent],
        lemmas: Sequence[Lemma],
        refutation: Flaw,
        checks: Sequence[Goal] = (),
    ) -> None:
        self.justification, self.parents, self.lemmas = justification, parents, lemmas
        self.refutation = refutation  # what is wrong if one of its goals fails
        self.checks = checks
        self.caveat: Flaw | None = None  # why it leaves the step undecided, though not flawed
        self.uncited: Sequence[str] = ()  # the names of parents that the step does not cite
        self.blocked = False  # by the ledger, or by a parent that is no axiom

    def goals(self) -> list[Goal]:
        return [each for each in (*self.lemmas, *self.checks) if isinstance(each, Goal)]

    def facts(self) -> list[Fact]:
        """Of the lemmas that are shown."""
        found: list[Fact] = []
        for each in self.lemmas:
            found += (each,) if isinstance(each, Fact) else filter(None, (each.conjunct, each.fact))
        return found

    @property
    def failed(self) -> bool:
        return self.blocked or any(goal.refuted_by for goal in self.goals())


class ProofStep:
    """A statement of the proof, and what became of it."""

    # What every step has. The rest takes room only in the steps that need it.
    __slots__ = (
        "__dict__",
        "fact",
        "formula",
        "is_put_off",
        "method",
        "name",
        "outcome",
        "route",
        "routes",
        "source",
        "statement",
        "written",
    )

    cause: Flaw | None = None  # why it is flawed or undecided
    caveat: Flaw | None = None  # why it stays undecided even if it is justified
    excused_for = ""  # why a countermodel would not show it to be flawed
    goal: Goal | None = None  # the one that failed, or stayed open
    widenings = 0  # how often it was given further routes
    imports_conjecture = False  # then it is never a premise
    may_be_conjecture = False  # it is both an axiom and the conjecture
    definition: Fact | None = None  # the whole of the definition that it states
    assumptions: tuple[ProofStep, ...] = ()  # the open ones that it rests on
    discharges: tuple[ProofStep, ...] = ()
    others: Sequence[tuple[Source, Note]] = ()  # alternatives to its first source

    def __init__(self, statement: Statement, source: Source) -> None:
        self.written = self.statement = statement  # the second as the kernel reads it
        self.name, self.formula, self.source = statement.name, statement.formula, source
        self.outcome, self.method = UNCHECKED, RULES
        self.is_put_off = False  # it is plain, and gets routes only if a short cut fails
        self.routes: Sequence[Route] = ()  # the open ones; any one of them justifies it
        self.route: Route | None = None  # the one that did
        self.fact: Fact | None = None  # once the whole proof is put together

    def reread(self, statement: Statement) -> None:
        self.statement, self.formula = statement, statement.formula

    def excuse(self, reason: str) -> None:
        """This alone separates a step that is not established from a flawed one."""
        self.excused_for = self.excused_for or reason

    @property
    def is_excused(self) -> bool:
        return bool(self.excused_for)

    def __repr__(self) -> str:
        return f"<{self.name}: {self.outcome}>"


def flaw_like(flaw: Flaw, message: str, code: str = "", **terms: object) -> Flaw:
    return Flaw(code or flaw.code, message, **{**flaw.terms, **terms})
