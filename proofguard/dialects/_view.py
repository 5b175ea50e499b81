"""What a dialect may see of a proof, and do to it. For annotations only."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence

    from proover import Fact, Flaw, Ledger, Node, Note, Problem, Statement, Symbol


class Source(Protocol):
    """Steps with the same rule and notes share one, so it is never changed."""

    origin: str
    rule: str  # of the outermost inference, or the word in introduced(...)
    kind: str  # of that rule
    rules: tuple[str, ...]
    notes: Note
    claims_consequence: bool
    states_negation: bool


class Step(Protocol):
    name: str
    formula: Node
    statement: Statement
    caveat: Flaw | None  # if set, the step stays undecided even if it is justified

    @property
    def source(self) -> Source: ...

    def reread(self, statement: Statement) -> None:
        """With another formula. `Proof.relabel` gives it another source."""

    def excuse(self, reason: str) -> None:
        """A countermodel then leaves the step undecided, and it may be tried as an extension."""


class Proof(Protocol):
    problem: Problem
    ledger: Ledger
    rules: set[str]  # each step's outermost

    @property
    def lines(self) -> Sequence[Step]:
        """The steps and the declarations."""

    @property
    def steps(self) -> Sequence[Step]: ...

    @property
    def named(self) -> Mapping[str, Step]:
        """Empty until the graph is checked."""

    @property
    def definitions(self) -> Mapping[Symbol, Fact]: ...

    @property
    def foreign(self) -> set[Symbol]:
        """The symbols that the problem lacks. Not in `reread_parsed`."""

    @property
    def signature(self) -> Mapping[Symbol, Node]: ...

    def cited(self, statement: Statement) -> list[Statement]:
        """The problem's formulas that have the name which a leaf gives."""

    def relabel(self, sources: Mapping[int, Note]) -> None:
        """Gives other sources to the steps at these places. Only in `reread_parsed`."""

    def ignore(self, declaration: Step) -> None:
        """Only in `reread_parsed`."""

    def define(self, formula: Node, users: Iterable[Step] | None = None) -> Fact:
        """Adds a definition for these steps, or for any. Raises a Flaw if the kernel refuses it."""

    def guesses(self, note: str) -> bool:
        """Asks leave for a reading that could spoil a proof which holds as printed.

        Unless the proof is then Good, it is checked again, and this time the answer is no.
        """

    def note(self, text: str) -> None:
        """Tells the user what was misprinted."""
