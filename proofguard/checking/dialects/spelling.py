"""Words that provers print and that the problem lacks, read as what they stand for."""

from __future__ import annotations

from proofguard.checking.sources import INTRODUCED, LEAF
from proover import EQ, FALSE, FUN, PRED, make, symbol_of, symbols

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection

    from proofguard.checking.proof import Proof
    from proover import Node, Symbol

_EQUAL, _ANSWER, _TOP = (PRED, "equal", 2), (PRED, "$answer", 1), (FUN, "iProver_top", 0)
_DFG_SUFFIX = "__dfg"


def respell(proof: Proof, foreign: Collection[Symbol]) -> None:
    """`foreign` has the proof's symbols that the problem lacks."""
    if _ANSWER in foreign:  # E's answer literal only records a substitution
        _rewrite(proof, lambda node: FALSE if symbol_of(node) == _ANSWER else node)
    if proof.problem.signature:
        return
    if _EQUAL in foreign and not _is_defined(proof, _EQUAL):
        _rewrite(proof, lambda n: make(EQ, None, n.args) if symbol_of(n) == _EQUAL else n)
    if _TOP in foreign and any(s.source.rule == "predicate_to_equality" for s in proof.steps):
        _undo_predicate_to_equality(proof)
    plain = {  # SPASS's input is made by a tool that marks the problem's words
        (kind, name, arity): name[: -len(_DFG_SUFFIX)]
        for kind, name, arity in foreign
        if kind != EQ and name.endswith(_DFG_SUFFIX)
        if (kind, name[: -len(_DFG_SUFFIX)], arity) in proof.problem.symbols
    }
    if plain:
        _rewrite(proof, lambda n: make(n.kind, plain.get(symbol_of(n), n.name), n.args))


def _is_defined(proof: Proof, symbol: Symbol) -> bool:
    """Whether the proof seems to give the word a meaning of its own."""
    users = [step.source for step in proof.steps if symbol in symbols(step.formula)]
    return not any(source.origin == LEAF for source in users) and any(
        source.origin == INTRODUCED and source.rule != "tautology" for source in users
    )


def _undo_predicate_to_equality(proof: Proof) -> None:
    """iProver writes p(ts) = iProver_top for p(ts), and then reasons with the equation."""
    predicates = {(FUN, name, arity) for kind, name, arity in _all(proof) if kind == PRED}
    predicates -= proof.problem.symbols

    def atom(node: Node) -> Node:
        for term, top in (node.args, node.args[::-1]) if node.kind == EQ else ():
            if symbol_of(top) == _TOP and symbol_of(term) in predicates:
                return make(PRED, term.name, term.args)
        return node

    _rewrite(proof, atom)
    # Where such a term is left, the step and its children are no longer what iProver derived.
    coded = predicates | {_TOP}
    unread = {step.name for step in proof.steps if not coded.isdisjoint(symbols(step.formula))}
    for step in proof.steps:
        if step.source.origin != LEAF and unread.intersection((step.name, *step.statement.parents)):
            step.is_excused = True


def _all(proof: Proof) -> set[Symbol]:
    return symbols(*[step.formula for step in proof.steps]) | proof.problem.symbols


def _rewrite(proof: Proof, change: Callable[[Node], Node]) -> None:
    done: dict[Node, Node] = {}

    def rewritten(node: Node) -> Node:
        if node not in done:
            done[node] = change(make(node.kind, node.name, tuple(map(rewritten, node.args))))
        return done[node]

    for step in proof.steps:
        if rewritten(step.formula) is not step.formula:
            step.reread(step.statement._replace(formula=rewritten(step.formula)))
