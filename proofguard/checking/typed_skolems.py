"""What the notes skolemize(V, T) of a typed step mean. T is read as a term of a formula is."""

from __future__ import annotations

from itertools import islice, product

from proofguard.checking.typed import declare_head
from proover import (
    ALL,
    EQ,
    FUN,
    PRED,
    VAR,
    Flaw,
    alike,
    annotated_skolemizations,
    binders,
    make,
    sort_of_binder,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.checking.proof import Proof
    from proover import Binder, Fact, Node, Note, Statement

_MOST_READINGS = 64


def skolemizations(
    proof: Proof, notes: Sequence[tuple[str, Note]], parent: Statement, result: Node
) -> list[Fact]:
    """As `annotated_skolemizations`, which reads a term only if it needs no elaborating."""
    named = [pair for pair in zip(binders(parent.formula), parent.binders) if pair[0].effect == -1]
    places = [[binder for binder, name in named if name == variable] for variable, _ in notes]
    for (_, note), found in zip(notes, places):
        _declare_if_idle(proof, note, found, parent)
    try:
        return annotated_skolemizations(proof.kernel, notes, parent, result)
    except Flaw:
        options = [
            [
                (binder.place, term)
                for binder in found
                for term in _terms(proof, note, binder, parent)
            ]
            for (_, note), found in zip(notes, places)
        ]
        facts = []
        for terms in islice(product(*options), _MOST_READINGS):
            try:
                facts.append(proof.kernel.skolemize(parent.formula, dict(terms)))
            except Flaw:
                continue
        if not facts:
            raise
        return [fact for fact in facts if alike(fact.formula, result)][:1] or facts


def _declare_if_idle(proof: Proof, note: Note, found: list[Binder], parent: Statement) -> None:
    """A Skolem term for a binder that binds nothing is in no formula, so it has no type yet."""
    name, *args = note
    if any((kind, name, len(args)) in proof.signature for kind in (FUN, PRED)):
        return
    for binder in sorted(found, key=lambda each: each.node.args[0].free & 1)[:1]:
        scope = binder.scope()
        names = [(parent.binders[each.place],) for each in scope]
        if (name[0].islower() or name[0] == "'") and all(arg in names for arg in args):
            term = make(FUN, name, tuple([make(VAR, names.index(arg)) for arg in args]))
            sorts = tuple([sort_of_binder(each.node) for each in scope])
            declare_head(proof, term, sorts, substitute(sort_of_binder(binder.node), (), -1))


def _terms(proof: Proof, note: Note, binder: Binder, parent: Statement) -> Iterator[Node]:
    scope = binder.scope()
    if not any((kind, note[0], len(note) - 1) in proof.signature for kind in (FUN, PRED)):
        return
    indices: dict[str, list[int]] = {}
    for index, each in enumerate(scope):
        indices.setdefault(parent.binders[each.place], []).append(index)
    # Expanding a $let may put the binder below a namesake of a variable that was in its scope.
    most = None if "$let" in parent.tokens else 1
    for chosen in islice(product(*[each[:most] for each in indices.values()]), _MOST_READINGS):
        written = _written(note, dict(zip(indices, chosen)))
        if written:
            formula = make(EQ, None, (written, written))
            for each in scope:
                formula = make(ALL, "X", (formula, sort_of_binder(each.node)))
            try:
                formula = proof.kernel.typed(parent._replace(formula=formula)).formula
            except Flaw:
                continue
            for _ in scope:
                formula = formula.args[0]
            yield formula.args[0]


def _written(note: Note, indices: dict[str, int]) -> Node | None:
    name = note[0]
    if name[0].isupper() or name == "[":
        return make(VAR, indices[name]) if name in indices and len(note) == 1 else None
    args = [_written(arg, indices) for arg in note[1:]]
    return None if None in args else make(FUN, name, tuple(filter(None, args)))
