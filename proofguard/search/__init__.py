"""The search for evidence. None of it is trusted: the kernel checks all that it finds.

A search is given immutable questions and returns plain data. `methods.Search` is the real one.
"""

from __future__ import annotations

from proover import TRUE, NamedTuple, Sorts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proover import Evidence, Model, Node, Note, Question, Signature, Symbol

    Skolemization = tuple[Node, dict[int, Node]]  # a formula, and the terms for its binders

    # Evidence, and the conjunct of a premise's normal form that it needs in place of the premises.
    Shortcut = tuple[Evidence, "Node | None"]


GLANCE = -1  # an effort with the work of 0, but without the searches that take longest to fail
_latest_sorts = [Sorts({})]


def sorts_for(signature: Signature) -> Sorts:
    """One type checker for all the searches of a proof, since it remembers what it has seen."""
    if _latest_sorts[0].signature is not signature:
        _latest_sorts[0] = Sorts(signature)
    return _latest_sorts[0]


class Candidate(NamedTuple):
    """A step that may hide an extension."""

    formula: Node
    options: tuple[tuple[Node, ...], ...]  # the lists of premises that it may rest on
    is_introduced: bool
    source: Note
    line: int
    signature: Signature | None = None
    effort: int = 0  # above 0, the likely proposals have been tried


class Expansion:
    """What a prover left out of sibling steps: definitions, or a Skolemization, or both.

    The premises and definitions must entail `source`. With `terms` put for its binders, they
    must entail each of the steps.
    """

    def __init__(self, steps: Sequence[Candidate], premises: Sequence[Node]) -> None:
        self.steps, self.premises = steps, premises
        self.definitions: list[Node] = []  # as Kernel.define takes them
        self.source = TRUE
        self.terms: dict[int, Node] = {}


class Finder:
    """A search that finds nothing. `effort` starts at 0 and grows while a question stays open."""

    def shortcut(self, question: Question) -> Shortcut | None:
        """A first try, which costs no more than reading the question."""
        return None

    def evidence(self, question: Question, effort: int, deadline: float) -> Iterable[Evidence]:
        return ()

    def countermodels(self, question: Question, effort: int, deadline: float) -> Iterable[Model]:
        return ()

    def expansions(
        self, candidates: Sequence[Candidate], new: frozenset[Symbol], deadline: float
    ) -> Iterable[Expansion]:
        """`new` has the candidates' symbols that nothing has given a meaning yet."""
        return ()
