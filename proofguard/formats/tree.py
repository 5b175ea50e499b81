"""The tree of a clausal tableau: which literal hangs where."""

from __future__ import annotations

from proofguard.notation import show
from proofguard.reading.formats import UnsupportedFormat
from proofguard.reading.layouts import NODE
from proover import TRUE, Flaw, inference_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.formats.reduction import Reduction
    from proofguard.result.outcome import Record
    from proover import Node, Note, Statement

ROOT = "0:0"
_LONGEST_LITERAL = 80


class Twig:
    """A node of the tableau. A Node is a formula."""

    __slots__ = (
        "above",
        "child_step",
        "children",
        "first",
        "last",
        "lemma",
        "literal",
        "name",
        "partner",
        "step",
    )

    def __init__(self, name: str, literal: Node, step: Statement | None) -> None:
        self.name, self.literal, self.step = name, literal, step
        self.above: Twig | None = None
        self.child_step: Statement | None = None  # the step that hangs here
        self.children: list[Twig] = []
        self.partner: Twig | None = None  # the node that closes it
        self.lemma: Statement | None = None  # of which it is a use
        self.first = self.last = -1  # its subtree's places in preorder; -1 if it is on no branch

    def is_at_or_below(self, other: Twig) -> bool:
        return other.first <= self.first <= other.last

    def __str__(self) -> str:
        text = show(self.literal)
        cut = text[: _LONGEST_LITERAL - 3] + "..." if len(text) > _LONGEST_LITERAL else text
        return f"{self.name} ({cut})" if self.step else "the root"


def names_in(notes: Iterable[Note]) -> list[str]:
    return [f"{note[1][0]}:{note[2][0]}" for note in notes if note[0] == NODE and len(note) == 3]


def noted(step: Statement, head: str) -> list[str] | None:
    """The nodes in a note such as parent(n) or path([n, m]); None if it has no such note."""
    for note in step.source[2][1:]:
        if note[0] == head and len(note) == 2:
            return names_in(note[1][1:] if note[1][0] == "[" else note[1:])
    return None


def cited(step: Statement) -> list[str]:
    return names_in(step.source[3][1:])


def rule_of(step: Statement) -> str:
    inference = inference_of(step.source)
    return inference[0] if inference else ""


def place_of(step: Statement) -> str | None:
    """The node at which its notes say that it hangs."""
    parent, path = noted(step, "parent"), noted(step, "path")
    return parent[0] if parent else None if path is None else path[0] if path else ROOT


class Tree:
    def __init__(
        self,
        reduction: Reduction,
        growing: dict[Statement, tuple[str | None, list[Node]]],
        paths: Iterable[list[str]],
    ) -> None:
        """`growing` has the steps whose literals are nodes, each with its place and those."""
        self.flag = reduction.flag
        self.root = Twig(ROOT, TRUE, None)
        self.twigs = {ROOT: self.root}
        literals = {step: self._sprout(step, each) for step, (_, each) in growing.items()}
        # In a draft, the paths of the steps below it also tell where a step hangs.
        told = {name.rpartition(":")[0]: above for p in paths for name, above in zip(p, p[1:])}
        for step, twigs in literals.items():
            place = growing[step][0] or (ROOT if rule_of(step) == "start" else None)
            is_taken = place in self.twigs and self.twigs[place].child_step
            place = told.get(step.name, place) if is_taken or not place else place
            if not place:
                raise UnsupportedFormat(
                    f"{step.file} is a clausal tableau whose step {step.name} does not say where "
                    "it hangs; give it a note parent(NODE)"
                )
            above = self.find(step, place)
            if above and rule_of(step) == "start" and above is not self.root:
                self.flag(step, Flaw("misplaced", f"is a start, but hangs at {above}"))
            if above and self.hang(step, above):
                above.children = twigs
                for twig in twigs:
                    twig.above = above
        self.preorder = self._numbered()
        for step, twigs in literals.items() if not reduction.flaws else ():
            if twigs[0].first < 0:
                self.flag(step, Flaw("cycle", "hangs on a cycle of nodes, and not below the root"))

    def _sprout(self, step: Statement, literals: list[Node]) -> list[Twig]:
        twigs = [Twig(f"{step.name}:{n}", literal, step) for n, literal in enumerate(literals, 1)]
        self.twigs.update({twig.name: twig for twig in twigs})
        return twigs

    def find(self, step: Statement, name: str) -> Twig | None:
        if name not in self.twigs:
            self.flag(step, Flaw("missing_node", f"names the node {name}, which does not exist"))
        return self.twigs.get(name)

    def hang(self, step: Statement, twig: Twig) -> bool:
        if twig.child_step:
            message = f"hangs at {twig}, where {twig.child_step.name} already does"
            self.flag(step, Flaw("misplaced", message))
            return False
        twig.child_step = step
        return True

    def _numbered(self) -> list[Twig]:
        preorder: list[Twig] = []
        waiting = [self.root]
        while waiting:
            twig = waiting.pop()
            twig.first = len(preorder)
            preorder.append(twig)
            waiting += twig.children[::-1]
        for twig in reversed(preorder):
            twig.last = twig.children[-1].last if twig.children else twig.first
        return preorder

    def record(self, is_open: set[Twig]) -> Record:
        nodes = [
            {
                "id": twig.name,
                "step": twig.step.name,
                "literal": show(twig.literal),
                "parent": twig.above.name if twig.above and twig.above.step else None,
                "closed_by": twig.child_step.name
                if twig.child_step and not twig.children
                else None,
                "partner": twig.partner.name if twig.partner else None,
                "lemma": twig.lemma.name if twig.lemma else None,
                "is_open": twig in is_open,
            }
            for twig in self.preorder
            if twig.step
        ]
        return {"version": 1, "kind": "tableau", "nodes": nodes}
