"""The definitions and other formulas that any step may use."""

from __future__ import annotations

from proover import symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep, Route
    from proover import Fact, Node


def with_uncited(proof: Proof, step: ProofStep, routes: list[Route]) -> list[Route]:
    """Further routes, with the cases of a definition or with a $distinct axiom."""
    if not proof.uncited:
        from proofguard.checking.uncited import Uncited

        proof.uncited = Uncited(proof).widened
    return list(filter(None, [proof.uncited(step, route) for route in routes]))


def definitions_for(proof: Proof, *formulas: Node) -> list[Fact]:
    """Of the formulas' symbols, and of those in these definitions in turn."""
    waiting = sorted(symbols(*formulas) & proof.definitions.keys(), key=str)
    seen = set(waiting)
    for symbol in waiting:
        more = (proof.definitions[symbol].evidence.needs & proof.definitions.keys()) - seen
        seen |= more
        waiting += sorted(more, key=str)
    return [proof.definitions[symbol] for symbol in waiting]
