"""Sorts out the questions that need no search, as most steps of a long proof do."""

from __future__ import annotations

from proover import ALL, AND, NOT, XOR, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from proofguard.search import Shortcut
    from proofguard.search.consequences.conjuncts import Conjuncts
    from proover import Evidence, Node, Question

_WIDE = 8  # parts of a conjunction
_FEW = 4  # premises; a step with more is most likely a SAT solver's


class Shortcuts:
    def __init__(self) -> None:
        self.indexes: dict[Node, Conjuncts] = {}
        self.prove: Callable[[Sequence[Node], Node], Evidence | None] = self._first_proof

    def _first_proof(self, premises: Sequence[Node], conclusion: Node) -> Evidence | None:
        from proofguard.search.consequences.direct import prove

        self.prove = prove
        return prove(premises, conclusion)

    def find(self, question: Question) -> Shortcut | None:
        """None also where the engine needs no evidence, as between ground clauses."""
        premises = [each.normal or normal(each) for each in question.premises]
        conclusion = normal(question.conclusion)
        if len(premises) == 1 and premises[0].kind == AND:
            if len(premises[0].args) >= _WIDE and conclusion.kind != AND:
                return self._from_conjunct(premises[0], conclusion)
        elif conclusion.kind != ALL and not _has_universal(premises):
            return None
        evidence = self.prove(premises, conclusion)
        return (evidence, None) if evidence else None

    def _from_conjunct(self, conjunction: Node, conclusion: Node) -> Shortcut | None:
        if conjunction not in self.indexes:
            from proofguard.search.consequences.conjuncts import Conjuncts

            self.indexes[conjunction] = Conjuncts(conjunction)
        for part in self.indexes[conjunction].likeliest(conclusion):
            evidence = self.prove((part,), conclusion)
            if evidence:
                return evidence, part
        return None


def _has_universal(premises: Sequence[Node]) -> bool:
    """As a whole premise, or as one of its operands."""
    for premise in premises:
        core = premise.args[0] if premise.kind == NOT else premise
        if core.kind == ALL:
            return True
        if core.kind == XOR or (core.kind == AND and len(premises) <= _FEW):
            for part in core.args:
                if (part.args[0] if part.kind == NOT else part).kind == ALL:
                    return True
    return False
