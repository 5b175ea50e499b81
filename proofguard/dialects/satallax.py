"""Satallax, whose proof is a tableau of assumptions that are discharged one by one."""

from __future__ import annotations

from proofguard.dialects._quoting import replace_in_code
from proover import (
    ALL,
    APPLY,
    CHOICE,
    EQ,
    FUN,
    LAMBDA,
    NOT,
    SOME,
    Flaw,
    as_term,
    bind,
    make,
    negate,
    reduced,
    sort_of_binder,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.dialects._view import Proof, Step
    from proover import Node

# A line for Coq, which names some element of a sort.
_INHABITANT = r"(?<!\S)tab_inh \([\w$ >()-]*\) \w+\."
_CHOOSING = ("tab_negall", "tab_ex")


def repair(text: str, name: str, notes: list[str]) -> str:
    kept = replace_in_code(_INHABITANT, lambda _: "", text) if "tab_inh" in text else text
    if kept != text:
        notes.append(f"{name}: the lines tab_inh were ignored")
    return kept


def reread_parsed(proof: Proof) -> None:
    """It gives tab_mat two lists of parents, of which the second should have them all."""
    sources = {place: step.statement.source for place, step in enumerate(proof.steps)}
    doubled = {
        place: (*source[:3], (*source[4], *[each for each in source[3] if each not in source[4]]))
        for place, source in sources.items()
        if len(source) == 5
        and source[:2] == ("inference", ("tab_mat",))
        and source[3][0] == source[4][0] == "["
    }
    if doubled:
        proof.relabel(doubled)


def reread(proof: Proof) -> None:
    if proof.rules.isdisjoint(_CHOOSING):
        return
    for step in proof.steps:
        for note in step.source.notes if step.source.rule in _CHOOSING else ():
            if len(note) == 3 and note[:2] == (step.source.rule, ("eigenvar",)):
                step.excuse("it holds only if its eigenvariable is chosen to fit")
                _choose(proof, step, make(FUN, note[2][0]))


def _choose(proof: Proof, step: Step, constant: Node) -> None:
    """Defines the eigenvariable as a witness of the first parent. The ledger refuses an old one."""
    name = step.statement.parents[0] if step.statement.parents else ""
    parents = [proof.named[name]] if name in proof.named else proof.problem.named.get(name, ())
    for formula in [parent.formula for parent in parents]:
        core = formula.args[0] if formula.kind == NOT else formula
        if core.kind == (SOME if core is formula else ALL):
            body, sort = core.args[0], sort_of_binder(core)
            predicate = bind(LAMBDA, as_term(body if core is formula else negate(body)), sort)
            choice = make(FUN, APPLY, (make(FUN, CHOICE, (sort,)), predicate))
            try:
                proof.define(make(EQ, None, (constant, reduced(choice))))
            except Flaw:
                continue
