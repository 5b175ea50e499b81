"""SC-TPTP's sequents.

A sequent is an implication, and each must follow from its premises. An eigenconstant becomes a
variable in the steps that lead to its rule, which is then a consequence like any other. Two added
steps negate the conjecture and oppose it to the last sequent.
"""

from __future__ import annotations

import re
from functools import partial

from proofguard.checking.sources import Source
from proofguard.formats.reduction import THEOREM, following, with_source
from proofguard.formats.sequent_evidence import sequent_evidence
from proofguard.reading.blocks import HIDDEN
from proofguard.reading.layouts import EIGEN_RULE
from proofguard.reading.mistakes import refuting
from proofguard.reading.pieces import items, statement_texts
from proover import (
    ALL,
    AND,
    BINDERS,
    FALSE,
    FUN,
    IMPLIES,
    TRUE,
    VAR,
    Flaw,
    alike,
    bind,
    conjunction,
    is_number,
    make,
    negate,
    normal,
    parents_first,
    prefix,
    subnodes,
    unquoted,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from proofguard.formats.reduction import Reduction
    from proofguard.result.outcome import Record
    from proover import Node, Note, Statement

# These may put a term for a schematic symbol, which is no consequence and no flaw.
_SCHEMATIC_RULES = ("instFun", "instPred", "instMult")
_NEGATING = ("[", ("status", ("cth",)))


def reduce_sequents(reduction: Reduction, text: Callable[[], str]) -> None:
    steps = {written: _as_consequence(written) for written in reduction.written}
    eigen = _Eigenconstants(list(steps.values()), reduction)
    for written, step in steps.items():
        kept = reduction.keep(written, eigen.generalised(step))
        reduction.parents[written] = list(dict.fromkeys(step.parents))
        if step in eigen.objections:
            reduction.wordings[kept] = Flaw("eigenvariable", eigen.objections[step])
    _guide(reduction)
    reduction.has_end = bool(refuting(reduction.steps)) or _add_end(reduction)
    if reduction.needs_end and not reduction.has_end:
        last = (_roots(reduction.steps) or reduction.steps)[-1]
        message = "ends the proof, but is neither the conjecture as a sequent nor $false"
        reduction.flag(reduction.origins[last], Flaw("not_the_conjecture", message))
    reduction.texts = lambda: {
        step: "[{}] --> [{}]".format(*map(", ".join, sides))
        for step, sides in _sides(reduction.written, text()).items()
    }
    reduction.structure = lambda: _structure(reduction.written, text())


def _guide(reduction: Reduction) -> None:
    named = {step.name: step for step in reduction.steps}
    for step in reduction.steps if not reduction.problem.signature else ():
        if _is_inference(step) and all(name in named for name in step.parents):
            premises = [named[name] for name in step.parents]
            question = tuple([each.formula for each in premises]), step.formula
            reduction.evidence[question] = partial(sequent_evidence, premises, step)


def _is_inference(step: Statement) -> bool:
    return len(step.source) == 4 and step.source[0] == "inference" and step.source[3][0] == "["


def _as_consequence(step: Statement) -> Statement:
    """Older files have no status, and may have param(...) in place of the list of notes."""
    if not _is_inference(step) or prefix(step.formula)[1].kind != IMPLIES:
        return step
    _, (rule, *_), notes, parents = step.source
    if rule in _SCHEMATIC_RULES:
        return with_source(step, following(rule, parents[1:], ("[",)))
    if any(note[0] == "status" for note in notes[1:]):
        return step
    return with_source(step, following(rule, parents[1:], (*THEOREM, *notes[1:])))


def _constants(formula: Node) -> set[Node]:
    leaves = [node for node in subnodes([formula]) if node.kind == FUN and not node.args]
    return {node for node in leaves if node.name[0] not in '"$' and not is_number(node.name)}


def _words(notes: Note) -> Iterator[str]:
    waiting = list(notes[1:])
    for note in waiting:
        waiting += note[1:]
        if len(note) == 1:
            yield unquoted(note[0])


class _Eigenconstants:
    """Which constants each step may be read as holding for any value."""

    def __init__(self, steps: list[Statement], reduction: Reduction) -> None:
        self.named = {step.name: step for step in steps}
        self.problem = reduction.problem
        self.general: dict[Statement, set[Node]] = {}
        self.objections: dict[Statement, str] = {}
        ruled = [s for s in steps if _is_inference(s) and re.match(EIGEN_RULE, s.source[1][0])]
        if not ruled:
            return
        self.constants = {step: _constants(step.formula) for step in steps}
        lost = {step: self._lost_in(step) for step in ruled}
        self.ordered = parents_first(steps, self.premises)[0]
        self.bits = {c: 1 << n for n, c in enumerate(set().union(*lost.values()))}
        self.fixed = self._fixed()
        for step in reversed(self.ordered):
            free = {c for c in lost.get(step, ()) if not self.fixed[step] & self.bits[c]}
            if step in lost:
                self._object(step, lost[step] - free)
            free |= self.general.get(step, set())
            for premise in self.premises(step) if free else ():
                self.general.setdefault(premise, set()).update(free & self.constants[premise])

    def premises(self, step: Statement) -> list[Statement]:
        return [self.named[name] for name in step.parents if name in self.named]

    def _lost_in(self, step: Statement) -> set[Node]:
        """The constants of its premise that it lacks. Its parameters are only hints."""
        before = set().union(*[self.constants[premise] for premise in self.premises(step)])
        return before - self.constants[step]

    def _fixed(self) -> dict[Statement, int]:
        """For each step, those constants that occur in what it rests on."""
        fixed: dict[Statement, int] = {}
        for step in self.ordered:
            constants = (
                set()
                if _claims_consequence(step) and not step.tokens
                else set(self.constants[step])
            )
            for name in step.parents:
                for given in () if name in self.named else self.problem.named.get(name, ()):
                    constants |= _constants(given.formula)
            mask = sum([self.bits.get(constant, 0) for constant in constants])
            for premise in self.premises(step):
                mask |= fixed.get(premise, 0)
            fixed[step] = mask
        return fixed

    def _object(self, step: Statement, fixed: set[Node]) -> None:
        """Says why the step is wrong, for the case that it is no plain consequence either."""
        words = set(_words(step.source[2]))
        own = words.intersection([*step.free, *[c.name for c in self.constants[step]]])
        if own:
            self.objections[step] = f"has its eigenvariable {min(own)} in its own conclusion"
        elif fixed:
            name = min([c.name for c in fixed], key=lambda name: (name not in words, name))
            where = "a formula of the problem, an extension or an assumption"
            self.objections[step] = (
                f"has the eigenvariable {name}, which occurs in {where} that its premise rests on"
            )

    def generalised(self, step: Statement) -> Statement:
        constants = sorted(self.general.get(step, ()), key=lambda constant: constant.name)
        if not constants:
            return step
        formula = _abstracted(step.formula, {c: n for n, c in enumerate(constants[::-1])}, 0, {})
        for _ in constants:
            formula = bind(ALL, formula)
        names = ["Eigen_" + re.sub(r"\W", "_", c.name, flags=re.ASCII) for c in constants]
        return step._replace(formula=formula, binders=(*names, *step.binders))


def _claims_consequence(step: Statement) -> bool:
    is_schematic = _is_inference(step) and step.source[1][0] in _SCHEMATIC_RULES
    return is_schematic or Source(step.source).claims_consequence


def _abstracted(node: Node, indices: dict[Node, int], depth: int, done: dict[Node, Node]) -> Node:
    if node in indices:
        return make(VAR, indices[node] + depth)
    if node not in done:
        is_binder = node.kind in BINDERS
        inner = {} if is_binder else done
        args = [_abstracted(arg, indices, depth + is_binder, inner) for arg in node.args]
        done[node] = make(node.kind, node.name, tuple(args))
    return done[node]


def _roots(steps: Sequence[Statement]) -> list[Statement]:
    """The derived steps that no other step cites."""
    cited = {name for step in steps for name in step.parents}
    return [step for step in steps if _is_inference(step) and step.name not in cited]


def _add_end(reduction: Reduction) -> bool:
    """The last sequent must be the conjecture, under no hypotheses but axioms.

    Anything weaker, such as that the conjecture follows from it, would prove the theorem anew.
    """
    problem = reduction.problem
    stated = [step for step in reduction.steps if step.is_conjecture and not _is_inference(step)]
    goals = {normal(step.formula): step for step in stated}
    whole = normal(conjunction(problem.conjectures)) if problem.conjectures else None
    axioms = {normal(each.formula): each for each in problem.formulas if each.is_axiom}
    derived = [step for step in reversed(reduction.steps) if _is_inference(step)]
    written = [*problem.conjectures, *[step.formula for step in stated]]
    for step in derived if whole else ():
        for goal, needed in _readings(step.formula, axioms):
            if (goal is whole or goal in goals) and (goal is not TRUE or _spells(step, written)):
                leaves = [_leaf(reduction, axiom) for axiom in needed]
                negation = _negation(reduction, None if goal is whole else goals[goal])
                source = following("conjecture_shown", [step.name, negation.name, *leaves])
                reduction.add("conjecture_shown", FALSE, source)
                return True
    return False


def _spells(step: Statement, conjectures: Sequence[Node]) -> bool:
    """Every trivial sequent has the normal form of a trivial conjecture."""
    parts = (step.formula, *step.formula.args[1:2])
    return any(alike(part, conjecture) for part in parts for conjecture in conjectures)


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


def _leaf(reduction: Reduction, given: Statement) -> str:
    source = ("file", (f"'{given.file}'",), (given.name,))
    return reduction.add(f"{unquoted(given.name)}_given", given.formula, source, given.role).name


def _negation(reduction: Reduction, stated: Statement | None) -> Statement:
    problem = reduction.problem
    if stated:
        formula, names = negate(stated.formula), [stated.name]
    else:
        formula = problem.negation
        names = [_leaf(reduction, each) for each in problem.formulas if each.is_conjecture]
    source = following("negated_conjecture", names, _NEGATING)
    return reduction.add("negation", formula, source, "negated_conjecture")


def _sides(steps: Sequence[Statement], text: str) -> dict[Statement, tuple[list[str], list[str]]]:
    """The formulas of each sequent as they are written, which the parser has joined."""
    found = {}
    for step, written in zip(steps, statement_texts(text)):
        code = re.sub(HIDDEN, lambda each: each[0] if each[0][0] in "'\"" else " ", written)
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
