"""SC-TPTP's sequents.

A sequent is an implication, and each must follow from its premises. A rule with an
eigenconstant follows from a copy of its premise that has a variable instead. Two added steps
negate the conjecture and oppose it to the last sequent.
"""

from __future__ import annotations

import re
from functools import partial

from proofguard.formats.eigenconstants import SCHEMATIC_RULES, Eigenconstants, is_inference
from proofguard.formats.reduction import THEOREM, following, with_source
from proofguard.formats.sequent_evidence import sequent_evidence
from proofguard.reading.blocks import HIDDEN, without_comments
from proofguard.reading.mistakes import refuting
from proofguard.reading.pieces import items, statement_texts
from proover import (
    AND,
    FALSE,
    IMPLIES,
    TRUE,
    Flaw,
    alike,
    conjunction,
    make,
    negate,
    normal,
    parents_first,
    prefix,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from proofguard.formats.reduction import Reduction
    from proofguard.result.outcome import Record
    from proover import Node, Statement

_NEGATING = ("[", ("status", ("cth",)))


def reduce_sequents(reduction: Reduction, text: Callable[[], str]) -> None:
    steps = {written: _as_consequence(written) for written in reduction.written}
    plain = list(steps.values())
    eigen = Eigenconstants(plain, reduction)
    for written, step in steps.items():
        kept = reduction.keep(written, eigen.with_general_premises(step))
        reduction.parents[written] = list(dict.fromkeys(step.parents))
        if step in eigen.objections:
            reduction.wordings[kept] = Flaw("eigenvariable", eigen.objections[step])
    reduction.steps += eigen.added
    reduction.check_citations({each: None for each, step in steps.items() if eigen.own.get(step)})
    _guide(reduction, eigen)
    has_end = bool(refuting(plain)) or _add_end(reduction, plain)
    if reduction.needs_end and not has_end:
        last = (_roots(plain) or plain)[-1]
        message = "ends the proof, but is neither the conjecture as a sequent nor $false"
        reduction.flag(
            next(each for each in steps if each.name == last.name),
            Flaw("not_the_conjecture", message),
        )
    reduction.texts = lambda: {
        step: "[{}] --> [{}]".format(*map(", ".join, sides))
        for step, sides in _sides(reduction.written, text()).items()
    }
    reduction.structure = lambda: _structure(reduction.written, text())


def _guide(reduction: Reduction, eigen: Eigenconstants) -> None:
    named = {step.name: step for step in reduction.steps}
    for step in reduction.steps if not reduction.problem.signature else ():
        if is_inference(step) and all(name in named for name in step.parents):
            premises = [named[name] for name in step.parents]
            question = tuple([each.formula for each in premises]), step.formula
            values = eigen.values.get(step.name, {})
            reduction.evidence[question] = partial(sequent_evidence, premises, step, values)


def _as_consequence(step: Statement) -> Statement:
    """Older files have no status, and may have param(...) in place of the list of notes."""
    if not is_inference(step) or prefix(step.formula)[1].kind != IMPLIES:
        return step
    _, (rule, *_), notes, parents = step.source
    if rule in SCHEMATIC_RULES:
        return with_source(step, following(rule, parents[1:], ("[",)))
    if any(note[0] == "status" for note in notes[1:]):
        return step
    return with_source(step, following(rule, parents[1:], (*THEOREM, *notes[1:])))


def _roots(steps: Sequence[Statement]) -> list[Statement]:
    """The derived steps that no other step cites."""
    cited = {name for step in steps for name in step.parents}
    return [step for step in steps if is_inference(step) and step.name not in cited]


def _add_end(reduction: Reduction, steps: list[Statement]) -> bool:
    """The last sequent must be the conjecture, under no hypotheses but axioms.

    Anything weaker, such as that the conjecture follows from it, would prove the theorem anew.
    """
    problem = reduction.problem
    stated = [step for step in steps if step.is_conjecture and not is_inference(step)]
    goals = {normal(step.formula): step for step in stated}
    whole = normal(conjunction(problem.conjectures)) if problem.conjectures else None
    axioms = {normal(each.formula): each for each in problem.formulas if each.is_axiom}
    derived = [step for step in reversed(steps) if is_inference(step)]
    derived.sort(key=_under_assumptions(steps).__contains__)  # it may be shown twice
    written = [*problem.conjectures, *[step.formula for step in stated]]
    for step in derived if whole else ():
        for goal, needed in _readings(step.formula, axioms):
            if (goal is whole or goal in goals) and (goal is not TRUE or _spells(step, written)):
                leaves = [reduction.add_leaf(axiom) for axiom in needed]
                negation = _negation(reduction, None if goal is whole else goals[goal])
                source = following("conjecture_shown", [step.name, negation.name, *leaves])
                reduction.add("conjecture_shown", FALSE, source)
                return True
    return False


def _under_assumptions(steps: Sequence[Statement]) -> set[Statement]:
    """The assumptions, and what is derived from them."""
    named = {step.name: step for step in steps}

    def parents_of(step: Statement) -> list[Statement]:
        return [named[name] for name in step.parents if name in named]

    found = {step for step in steps if step.source[:2] == ("introduced", ("assumption",))}
    for step in parents_first(steps, parents_of)[0] if found else ():
        if not found.isdisjoint(parents_of(step)):
            found.add(step)
    return found


def _spells(step: Statement, conjectures: Sequence[Node]) -> bool:
    """Every trivial sequent has the normal form of a trivial conjecture."""
    body = prefix(step.formula)[1]
    parts = [prefix(part)[1] for part in (body, *body.args[1:2])]
    return any(alike(part, prefix(each)[1]) for part in parts for each in conjectures)


def _readings(
    formula: Node, axioms: dict[Node, Statement]
) -> Iterator[tuple[Node, list[Statement]]]:
    """What a sequent shows, and with which axioms."""
    yield normal(formula), []
    if formula.kind != IMPLIES:
        return
    left, right = formula.args
    for hypotheses in ((left,), left.args) if left.kind == AND else ((left,),):
        needed = [axioms[normal(each)] for each in hypotheses if normal(each) in axioms]
        rest = conjunction([each for each in hypotheses if normal(each) not in axioms])
        if needed:
            yield normal(make(IMPLIES, None, (rest, right))), needed


def _negation(reduction: Reduction, stated: Statement | None) -> Statement:
    problem = reduction.problem
    if stated:
        formula, names = negate(stated.formula), [stated.name]
    else:
        formula = problem.negation
        names = [reduction.add_leaf(each) for each in problem.formulas if each.is_conjecture]
    source = following("negated_conjecture", names, _NEGATING)
    return reduction.add("negation", formula, source, "negated_conjecture")


def _sides(steps: Sequence[Statement], text: str) -> dict[Statement, tuple[list[str], list[str]]]:
    """The formulas of each sequent as they are written, which the parser has joined."""
    found = {}
    for step, written in zip(steps, statement_texts(text)):
        code = without_comments(written)
        formula = items(code[code.index("(") :])[2]
        while formula[0] == "(" and formula[-1] == ")" and "-->" in formula:
            formula = formula[1:-1].strip()
        if formula[0] == "[" and "-->" in formula:
            arrow = next(each for each in re.finditer(f"{HIDDEN}|(-->)", formula) if each[1])
            found[step] = items(formula), items(formula[arrow.end() :].lstrip())
    return found


def _structure(steps: Sequence[Statement], text: str) -> Record:
    sides = _sides(steps, text).items()
    sequents = [{"step": step.name, "left": left, "right": right} for step, (left, right) in sides]
    return {"version": 1, "kind": "sequents", "sequents": sequents}
