"""Finds the lines of a refutation that need a lemma, and has those written."""

from __future__ import annotations

from proofguard.export.lean.lemmas import Lemmas
from proofguard.export.lean.premises import Premises
from proofguard.export.lean.theorems import Theorems
from proofguard.export.lines import CONSEQUENCE, DEFINE, SKOLEMIZE, blamed
from proover import Evidence, parents_first, prefix, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.export.choices import Skolemization
    from proofguard.export.lean.statement import Claim
    from proofguard.export.lean.theorems import Call
    from proofguard.export.lines import Derivation, Line
    from proover import Fact, Node, Symbol


class Steps:
    """The lines, and the lemma of each that needs one."""

    def __init__(
        self, derivation: Derivation, claim: Claim, skolemizations: dict[Fact, Skolemization]
    ) -> None:
        self.derivation, self.claim, self.skolemizations = derivation, claim, skolemizations
        self.theorems = Theorems(claim.syntax)
        self.premises = Premises(derivation.lines, claim.syntax.plain)
        self.lemmas = Lemmas(self.theorems)
        self.lines = parents_first(derivation.lines[-1:], self.premises.of)[0]
        self.parents = {line: self.premises.of(line) for line in self.lines}
        self.introduced: dict[Symbol, Call] = {}  # the lemma that each new symbol exists
        # After its parents, a lemma takes disequations, and then the axioms of Skolem symbols.
        self.calls: dict[Line, tuple[Call, list[Node], list[Symbol]]] = {}
        for line in self.lines:
            with blamed(line):
                self._add(line, line.step.name)

    def _add(self, line: Line, name: str) -> None:
        plain, premises = self.claim.syntax.plain, [each.formula for each in self.parents[line]]
        if line.rule == DEFINE:
            symbol = symbol_of(prefix(line.formula)[1].args[0])
            self.introduced[symbol] = self.lemmas.definition(line.formula, name)
        elif line.rule == SKOLEMIZE:
            skolemization = self.skolemizations[line.fact]
            choices = skolemization.choices.values()
            for choice in choices:
                if choice.symbol not in self.introduced:
                    self.introduced[choice.symbol] = self.lemmas.choice(choice, name)
            call = self.lemmas.skolemization(skolemization, name)
            self.calls[line] = call, [], [choice.symbol for choice in choices]
        elif line.rule == CONSEQUENCE and list(map(plain, premises)) != [plain(line.formula)]:
            question = self.derivation.question(premises, line.formula)
            call, disequations = self.lemmas.consequence(
                question, line.fact.evidence or Evidence(), name
            )
            self.calls[line] = call, disequations, []
            for each in disequations:
                self.claim.assume_distinct(each)
