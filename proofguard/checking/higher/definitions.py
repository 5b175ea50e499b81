"""What a higher-order step may rest on without saying so: definitions, and loose Skolem notes."""

from __future__ import annotations

from proofguard.checking.steps import Given, Goal, Route
from proofguard.search import sorts_for
from proover import Flaw, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Lemma, ProofStep
    from proover import Fact, Node, Note, Statement, Symbol


def noted_skolemizations(
    proof: Proof, notes: Sequence[tuple[str, Note]], parent: Statement, result: Node
) -> list[Fact]:
    """The one that the notes describe, if it fits. Else they are hints: reduction moves binders.

    A symbol that is not new is a flaw all the same.
    """
    from proofguard.checking.typed_skolems import skolemizations

    names = {term[0] for _, term in notes}
    if names <= {name for _, name, _ in proof.definitions}:
        return []
    old = symbols(parent.formula)
    for used, where in ((proof.problem.symbols, "the problem"), (old, "its parent")):
        for symbol in sorted([each for each in used if each[1] in names]):
            message = f"introduces {symbol[1]}, which is not new: it occurs in {where}"
            raise Flaw("not_fresh", message, symbol=symbol, other=None)
    try:
        facts = skolemizations(proof, notes, parent, result)
    except Flaw:
        return []
    new = {symbol for symbol in symbols(result) - old if symbol[1] in names}
    return facts if len(facts) == 1 and new <= symbols(facts[0].formula) else []


class Unfolding:
    """Gives steps further routes, on which they have the definitions of their symbols."""

    def __init__(self, proof: Proof) -> None:
        from proofguard.search.higher.simplifying import definitions_among

        self.proof, sorts = proof, sorts_for(proof.signature)
        self.stated: dict[Symbol, Given] = {}  # by the problem's formulas with that role
        for statement in proof.problem.formulas:
            if statement.role == "definition":
                for symbol in definitions_among([statement.formula], sorts):
                    self.stated.setdefault(symbol, proof.given(statement))
        self.offered: set[tuple[Route, tuple[object, ...]]] = set()
        self.made: set[Route] = set()

    def widen(self, step: ProofStep) -> bool:
        more = []
        for route in step.routes:
            if route not in self.made and not route.blocked:
                questions = [goal.question for goal in route.goals()]
                formulas = [f for each in questions for f in (*each.premises, each.conclusion)]
                found = [
                    each for each in self._definitions(formulas) if each.formula not in formulas
                ]
                if found and (route, tuple(found)) not in self.offered:
                    self.offered.add((route, tuple(found)))
                    more.append(self._extended(route, found))
        self.made.update(more)
        step.routes = [*step.routes, *more]
        return bool(more)

    def _definitions(self, formulas: Sequence[Node]) -> list[Given | Fact]:
        """Of the formulas' symbols, and of those in these definitions in turn."""
        found: list[Given | Fact] = []
        waiting = sorted(symbols(*formulas), key=str)
        for symbol in waiting:
            fact = self.proof.ledger.introduced.get(symbol)
            definition = fact if fact and fact.rule == "define" else self.stated.get(symbol)
            if definition and definition not in found:
                found.append(definition)
                waiting += sorted(symbols(definition.formula).difference(waiting), key=str)
        return found

    def _extended(self, route: Route, definitions: Sequence[Given | Fact]) -> Route:
        extra = [each.formula for each in definitions]
        goals = {
            goal: goal
            if goal.fact
            else self.proof.goal([*goal.question.premises, *extra], goal.question.conclusion)
            for goal in route.goals()
        }
        lemmas: list[Lemma] = [each for each in definitions if not isinstance(each, Given)]
        lemmas += [goals[each] if isinstance(each, Goal) else each for each in route.lemmas]
        parents = [*route.parents, *[each for each in definitions if isinstance(each, Given)]]
        checks = [goals[each] for each in route.checks]
        extended = Route(route.justification, parents, lemmas, route.refutation, checks)
        given = [each.statement for each in definitions if isinstance(each, Given)]
        extended.caveat = route.caveat
        extended.uncited = [*route.uncited, *[each.name for each in given if each]]
        return extended
