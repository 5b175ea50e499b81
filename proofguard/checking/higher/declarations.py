"""Declares the symbols of a higher-order proof, and chooses how many arguments each takes outright.

A symbol of a first-order problem keeps its arity. A new one gets the arity with which a note or
a definition introduces it, since the kernel's extensions take their arguments as TFF does.
"""

from __future__ import annotations

from proofguard.checking.sources import DECLARATION, INTRODUCED
from proofguard.checking.steps import ACCEPTED, flaw_like
from proofguard.checking.typed import clash, elaborate_steps
from proofguard.search.higher.terms import arrows, uncurried
from proover import (
    ARROW,
    BINDERS,
    BOOLEAN,
    EQ,
    FUN,
    IFF,
    IMPLIES,
    NOT,
    OR,
    PRED,
    TYPE,
    VAR,
    Flaw,
    declared,
    make,
    prefix,
    sort_of_binder,
    spine,
    subnodes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proover import Node, Symbol

_NO_DEFINITIONS = ("theory", "tautology", "assumption")
_TRUTHS = ("$true", "$false")


def give_sorts(proof: Proof) -> None:
    if any(
        each.language == "thf" for each in (*proof.problem.declarations, *proof.problem.formulas)
    ):
        for line in proof.lines:  # its symbols are curried, so TFF's f(a,b) can only be f @ a @ b
            if line.statement.language in ("tff", "tcf") and not line.statement.free:
                line.reread(line.statement._replace(language="thf", formula=_curried(line.formula)))
    declarer = _Declarer(proof)
    declarations = [step for step in proof.lines if step.source.origin == DECLARATION]
    declarations.sort(key=lambda step: not step.statement.declares_type)
    proof.apply(declarer.declare_stated, declarations)
    nodes = subnodes([step.formula for step in proof.steps])
    elaborate_steps(proof, nodes, declarer.declare_omitted(nodes))


class _Declarer:
    def __init__(self, proof: Proof) -> None:
        self.proof = proof
        self.old: dict[str, list[Symbol]] = {}  # the problem's symbols, by name
        for symbol in proof.signature:
            self.old.setdefault(symbol[1], []).append(symbol)
        self.stated = {line.formula.name for line in proof.lines if line.statement.is_declaration}
        self.known = {*self.old, *self.stated}
        self.arities: dict[str, int] = {}  # of the new symbols, with their type arguments
        self.predicates: set[str] = set()
        for step in proof.steps:
            self.arities.update({term[0]: len(term) - 1 for _, term in step.source.skolemized})
        for step in proof.steps:
            if step.source.origin == INTRODUCED:
                self._note_head(step)

    def _note_head(self, step: ProofStep) -> None:
        """Of what may be a definition, or one direction of it."""
        if declared(step.source.notes, "skolem") or step.source.rule.startswith(_NO_DEFINITIONS):
            return
        names = {note[0] for note in declared(step.source.notes)}
        body = _unwrapped(prefix(step.formula)[1])
        sides = body.args if body.kind in (EQ, IFF, IMPLIES, "<=", OR) else (body,)
        for side in map(_unwrapped, sides):
            head, args = spine(side)
            args = [*head.args, *args]
            is_new = head.kind in (FUN, PRED) and head.name not in self.old
            is_head = head.name in names if names else all(arg.kind == VAR for arg in args)
            if is_new and is_head and head.name not in self.arities:
                self.arities[head.name] = len(args)
                self.predicates.add(head.name)
                return

    def declare_stated(self, step: ProofStep) -> None:
        name, type_ = step.formula.name, step.formula.args[0]
        try:
            if step not in self.proof.ignored:
                self._declare(name, type_)
        except Flaw as flaw:
            if flaw.code != "redeclared" or "name" not in flaw.terms:
                raise
            lines = [each.statement for each in self.proof.lines if each.statement.is_declaration]
            raise flaw_like(flaw, clash(step, [*self.proof.problem.declarations, *lines])) from None
        step.outcome = ACCEPTED

    def _declare(self, name: str, type_: Node) -> None:
        self._declare_sorts(type_)
        types, body = prefix(type_)
        most = len(uncurried(body)[0])
        if name in self.old:  # the problem's arity that fits; with none, the kernel will object
            arities = [arity - types for _, _, arity in self.old[name]]
            arity = most if most in arities else arities[0]
        else:
            arity = self.arities.get(name, types) - types
        self.proof.kernel.declare(name, type_, name not in self.predicates, max(arity, 0))

    def _declare_sorts(self, type_: Node) -> None:
        """A proof need not declare its new sorts."""
        for part in subnodes([type_]):  # an application comes before its head
            head, args = spine(part)
            if head.kind == FUN and head.name not in self.known and _is_word(head.name):
                self.known.add(head.name)
                kind = make(ARROW, None, (TYPE,) * (len(head.args) + len(args) + 1))
                self.proof.kernel.declare(head.name, kind)

    def declare_omitted(self, nodes: list[Node]) -> Collection[str]:
        """Returns the symbols whose types are guesses."""
        proof = self.proof
        used = dict.fromkeys([n.name for n in nodes if n.kind in (FUN, PRED) and _is_word(n.name)])
        for name in [name for name in used if name in self.old and name not in self.stated]:
            if len(self.old[name]) > 1:
                self._spare_users(name)
            elif name not in proof.problem.arities:  # the kernel must know its arity
                proof.kernel.declare(name, proof.signature[self.old[name][0]])
        omitted = {name for name in used if name not in self.known}
        inner = {
            arg.name for n in nodes if n.kind in (FUN, PRED, EQ) for arg in (n, *n.args) if n.args
        }
        inner.update([sort_of_binder(node).name for node in nodes if node.kind in BINDERS])
        # A word that only ever stands as a formula gets the right type by default.
        if omitted.isdisjoint(inner) and all(
            name in self.predicates for name in omitted & set(self.arities)
        ):
            return ()
        from proofguard.checking.higher.inference import Inference

        inference = Inference(proof.signature, omitted)
        for name, type_ in inference.types(proof.steps):
            if type_ is BOOLEAN and name not in self.arities and name not in inner:
                self.predicates.add(name)
            self.known.add(name)
            self.arities.setdefault(name, inference.arities[name])
            try:
                self._declare(name, type_)
            except Flaw:  # the step that uses it will be found ill-typed
                continue
        return inference.guessed

    def _spare_users(self, name: str) -> None:
        """A name that the problem uses at two arities is two symbols, and THF cannot say which."""
        message = f"uses {name}, which is two symbols in the problem; declare the one that it means"
        for step in self.proof.steps:
            is_thf = step.statement.language == "thf"
            if is_thf and any(node.name == name for node in subnodes([step.formula])):
                step.caveat = Flaw("undecided", message)
                step.excuse("one of its names is two symbols")


def _curried(node: Node) -> Node:
    """With THF's function sorts for TFF's."""
    args = tuple(map(_curried, node.args))
    return arrows(args[:-1], args[-1]) if node.kind == ARROW else make(node.kind, node.name, args)


def _is_word(name: object) -> bool:
    return isinstance(name, str) and (name[0].islower() or name[0] == "'")


def _unwrapped(node: Node) -> Node:
    """Without negations, and without `= $true`."""
    while node.kind == NOT or (node.kind == EQ and any(a.name in _TRUTHS for a in node.args)):
        node = node.args[-1] if node.args[0].name in _TRUTHS else node.args[0]
    return node
