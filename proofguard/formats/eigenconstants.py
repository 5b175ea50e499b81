"""The eigenconstants of sequents.

Every step is checked as it is printed. The steps that lead to a rule with an eigenconstant are
also copied, with a variable in its place, and only that rule cites the copy of its premise. Any
other step could conclude from it what does not follow from the premise as printed.
"""

from __future__ import annotations

import re

from proofguard.checking.sources import DERIVED, LEAF, Source
from proofguard.formats.reduction import following, with_parents, with_source
from proofguard.formats.sequent_evidence import sequent_evidence
from proofguard.reading.layouts import is_eigen_rule
from proover import (
    BINDERS,
    FUN,
    INDIVIDUAL,
    VAR,
    is_number,
    make,
    parents_first,
    quantify,
    statuses,
    subnodes,
    unquoted,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from proofguard.formats.reduction import Reduction
    from proover import Node, Note, Statement

# These may put a term for a schematic symbol, which is no consequence and no flaw.
SCHEMATIC_RULES = ("instFun", "instPred", "instMult")


def is_inference(step: Statement) -> bool:
    return len(step.source) == 4 and step.source[0] == "inference" and step.source[3][0] == "["


def _constants(formula: Node) -> set[Node]:
    leaves = [node for node in subnodes([formula]) if node.kind == FUN and not node.args]
    return {node for node in leaves if node.name[0] not in '"$' and not is_number(node.name)}


def _words(notes: Note) -> Iterator[str]:
    waiting = list(notes[1:])
    for note in waiting:
        waiting += note[1:]
        if len(note) == 1:
            yield unquoted(note[0])


class Eigenconstants:
    """Which constants each step may be read as holding for any value."""

    def __init__(self, steps: list[Statement], reduction: Reduction) -> None:
        self.named = {step.name: step for step in steps}
        self.reduction, self.problem = reduction, reduction.problem
        self.general: dict[Statement, set[Node]] = {}
        self.own: dict[Statement, set[Node]] = {}  # of each rule that has some
        self.objections: dict[Statement, str] = {}
        self.copies: dict[str, str] = {}  # the name of each step's most general copy
        self.added: list[Statement] = []
        self.values: dict[str, dict[Node, Node]] = {}  # the constants that a copy puts back
        ruled = [s for s in steps if is_inference(s) and is_eigen_rule(s.source[1][0])]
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
                self.own[step] = set(free)
            free |= self.general.get(step, set())
            for premise in self.premises(step) if free else ():
                self.general.setdefault(premise, set()).update(free & self.constants[premise])
        for step in filter(self.general.get, self.ordered):
            self.copies[step.name] = self._copy(step, self.general[step], self._grounds(step))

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
            constants = self._fixed_by(step)
            for name in step.parents:
                for given in () if name in self.named else self.problem.named.get(name, ()):
                    constants |= _constants(given.formula)
            mask = sum([self.bits.get(constant, 0) for constant in constants])
            for premise in self.premises(step):
                mask |= fixed.get(premise, 0)
            fixed[step] = mask
        return fixed

    def _fixed_by(self, step: Statement) -> set[Node]:
        """A wrong guess costs no soundness: the copy of the step must be justified too."""
        constants, source = set(self.constants[step]), Source(step.source)
        if step.tokens or step.is_conjecture or not constants.intersection(self.bits):
            return constants
        if source.origin == DERIVED:
            is_unlabelled = not (statuses(source.notes) or source.names_skolemization)
            if source.claims_consequence or is_unlabelled:
                return set()
        if source.rule == "tautology" or (not step.parents and sequent_evidence([], step, {})):
            return set()
        if source.origin == LEAF:
            return {each for each in constants if (FUN, each.name, 0) in self.problem.symbols}
        return constants

    def _grounds(self, step: Statement) -> list[str]:
        """What the copy of a step follows from."""
        if Source(step.source).origin == LEAF and not sequent_evidence([], step, {}):
            axioms = [each for each in self.problem.formulas if each.is_axiom]
            return [self.reduction.add_leaf(a) if a.name in self.named else a.name for a in axioms]
        return [self.copies.get(name, name) for name in step.parents]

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

    def with_general_premises(self, step: Statement) -> Statement:
        """A rule's premises hold for any value of its own eigenconstants, and of no others."""
        renamed: dict[Note, Note] = {}
        for premise in self.premises(step) if self.own.get(step) else ():
            own = self.own[step] & self.constants[premise]
            others = self.general[premise] - own
            if own and others:
                name = self._copy(premise, own, [self.copies[premise.name]])
                self.values[name] = {make(FUN, _variable_for(each)): each for each in others}
                renamed[premise.name,] = (name,)
            elif own:
                renamed[premise.name,] = (self.copies[premise.name],)
        return with_parents(step, lambda note: renamed.get(note, note))

    def _copy(self, step: Statement, general: Iterable[Node], parents: list[str]) -> str:
        """Adds one, and gives its name. It has no status, as a flaw is the printed step's."""
        constants = sorted(general, key=lambda constant: constant.name)
        formula = _abstracted(step.formula, {c: n for n, c in enumerate(constants[::-1])}, 0, {})
        formula = quantify([INDIVIDUAL] * len(constants), formula)
        name = self.reduction.free_name(re.sub(r"\W", "", f"for_any_{step.name}", flags=re.ASCII))
        binders = (*map(_variable_for, constants), *step.binders)
        copy = step._replace(name=name, role="plain", formula=formula, binders=binders)
        self.added.append(with_source(copy, following("for_any_value", parents, ("[",))))
        return name


def _variable_for(constant: Node) -> str:
    return "Eigen_" + re.sub(r"\W", "_", constant.name, flags=re.ASCII)


def _abstracted(node: Node, indices: dict[Node, int], depth: int, done: dict[Node, Node]) -> Node:
    if node in indices:
        return make(VAR, indices[node] + depth)
    if node not in done:
        is_binder = node.kind in BINDERS
        inner = {} if is_binder else done
        args = [_abstracted(arg, indices, depth + is_binder, inner) for arg in node.args]
        done[node] = make(node.kind, node.name, tuple(args))
    return done[node]
