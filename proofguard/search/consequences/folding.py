"""Proves a step that puts names for subformulas, by unfolding the names again.

The conclusion and its unfolding have the same shape, so they are walked side by side with no
search. What is left, that the first premise gives the unfolding, is as a rule no step at all.
"""

from __future__ import annotations

from proofguard.search.consequences import structure
from proofguard.search.consequences.outlook import bridges_of
from proover import (
    ALL,
    AND,
    EQ,
    NOT,
    PRED,
    XOR,
    Evidence,
    make,
    negate,
    normal,
    prefix,
    substitute,
    symbol_of,
    symbols,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.search.budget import Budget
    from proover import Node, Question, Symbol

    Definition = tuple[Node, Node, Node]  # the premise, its head, and what the head stands for


def prove(question: Question, budget: Budget) -> Evidence | None:
    main, *others = map(normal, question.premises)
    found = [bridge for premise in others for bridge in bridges_of(premise)]
    kept = symbols(main) if found else set()
    definitions = {
        symbol_of(head): (premise, head, negate(rest))
        for premise, head, rest in found
        if head.kind == PRED and symbol_of(head) not in kept
    }
    unfolding, conclusion = _Unfolding(definitions, budget), normal(question.conclusion)
    unfolded = normal(unfolding.of(conclusion)) if definitions else conclusion
    if unfolded is conclusion:
        return None
    rest = question._replace(premises=(main,), conclusion=unfolded)
    evidence = Evidence() if unfolded is main else structure.prove(rest, budget)
    if evidence:
        unfolding.link(conclusion, True, evidence)
    return evidence


class _Unfolding:
    def __init__(self, definitions: dict[Symbol, Definition], budget: Budget) -> None:
        self.definitions, self.budget = definitions, budget
        self.unfolded: dict[Node, Node] = {}
        self.linked: set[tuple[Node, bool]] = set()

    def use(self, atom: Node) -> tuple[Node, list[Node], Node]:
        """A definition, the terms that fit it to the atom (by index), and what the atom means."""
        premise, head, body = self.definitions[symbol_of(atom)]
        terms = [term for _, term in sorted(zip([v.name for v in head.args], atom.args))]
        return premise, terms, substitute(body, terms)

    def of(self, formula: Node) -> Node:
        if formula not in self.unfolded:
            self.budget.spend(0.2)
            self.unfolded[formula] = formula  # definitions may lead in a circle
            if symbol_of(formula) in self.definitions:
                self.unfolded[formula] = self.of(self.use(formula)[2])
            elif formula.kind == ALL:
                body = self.of(formula.args[0])
                if body.kind == ALL != formula.args[0].kind:  # a prefix is opened as a whole
                    body = make(AND, None, (body,))
                self.unfolded[formula] = make(ALL, None, (body, *formula.args[1:]))
            elif formula.kind not in (PRED, EQ):
                args = tuple([self.of(part) for part in formula.args])
                self.unfolded[formula] = make(formula.kind, formula.name, args)
        return self.unfolded[formula]

    def link(self, formula: Node, follows: bool, evidence: Evidence) -> None:
        """Shows that a closed formula follows from its unfolding, or else that it implies that."""
        if self.of(formula) is formula or (formula, follows) in self.linked:
            return
        self.linked.add((formula, follows))
        self.budget.spend()
        if formula.kind == PRED:
            premise, terms, meant = self.use(formula)
            evidence.instances.append((premise, terms[::-1]))
            self.link(meant, follows, evidence)
        elif formula.kind == ALL:
            given, wanted = (self.of(formula), formula)[:: 1 if follows else -1]
            terms = witnesses(wanted)
            evidence.witnessed.append(wanted)
            evidence.instances.append((given, terms))
            self.link(substitute(prefix(formula)[1], terms[::-1]), follows, evidence)
        else:
            senses = (True, False) if formula.kind == XOR else (follows != (formula.kind == NOT),)
            for part in formula.args:
                for sense in senses:
                    self.link(part, sense, evidence)
