"""TPTP's clausal tableaux.

Each start and extension must follow from its clause. One added step derives $false from them all,
by evidence that is read off the tree. The tree's own conditions only serve to name a flaw.
"""

from __future__ import annotations

from bisect import bisect_left

from proofguard.checking.sources import alternatives
from proofguard.formats.reduction import following, with_parents, with_source
from proofguard.formats.rigid import Bindings, is_variable, literals_of, variables_of
from proofguard.formats.tree import Tree, Twig, cited, names_in, noted, place_of, rule_of
from proofguard.reading.formats import UnsupportedFormat
from proofguard.reading.mistakes import is_false
from proofguard.search.terms import anything
from proover import (
    FALSE,
    NOT,
    Evidence,
    Flaw,
    negate,
    normal,
    parents_first,
    subnodes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.formats.reduction import Reduction
    from proover import Node, Note, Statement

_INSTANCES = ("start", "extension")
_CLOSINGS = ("connection", "reduction")
_USE, _LEMMA = "lemma_extension", "lemma"
_OTHER_VALUES = ": other steps give their variables other values"
_UNSETTLED = "needs values for the variables that were not found; write the values in"


def reduce_tableau(reduction: Reduction) -> None:
    for step in reduction.written:
        others = alternatives(step.source) if step.source[:1] == ("[",) else ()
        if any(_is_part(step._replace(source=each)) for each in others):
            raise UnsupportedFormat(
                f"step {step.name} ({step.place}) of the tableau has a list of sources; give one"
            )
    tableau = _Tableau(reduction)
    tableau.check()
    for step in reduction.written:
        rule = tableau.rules.get(step)
        if rule in _INSTANCES:
            reduction.keep(step, with_source(step, following(rule, tableau.clauses_cited(step))))
        elif rule is None:
            reduction.keep(step, with_parents(step, _without_position))
    tableau.require_nothing_built_on()
    if tableau.doubts and not reduction.flaws:
        raise UnsupportedFormat(tableau.doubts[0])
    if not reduction.flaws and not tableau.open:
        tableau.add_end()
    reduction.structure = lambda: tableau.tree.record(set(tableau.open))


def _without_position(parent: Note) -> Note:
    """The parent c:2 is the clause c."""
    return parent[1] if names_in([parent]) else parent


def _is_part(step: Statement) -> bool:
    rule = rule_of(step)
    if rule in (*_CLOSINGS, _LEMMA):
        return bool(place_of(step) or cited(step))
    return rule in (*_INSTANCES, _USE)


class _Tableau:
    def __init__(self, reduction: Reduction) -> None:
        self.reduction, self.flag = reduction, reduction.flag
        self.rules = {step: rule_of(step) for step in reduction.written if _is_part(step)}
        reduction.check_citations(self.rules)
        self.clauses = {step.name for step in reduction.written}.union(reduction.problem.named)
        self.clauses.difference_update([step.name for step in self.rules])
        self.named_lemmas = {step.name: step for step in self.having(_LEMMA)}
        growing = {step: self._growth(step) for step in self.having(*_INSTANCES, _USE)}
        self.tree = Tree(reduction, growing, [noted(step, "path") or [] for step in self.rules])
        self.bindings = Bindings()
        self.has_guessed = False  # whether a draft's other reading would give other values
        self.doubts: list[str] = []
        self.lemmas: dict[Statement, Twig] = {}  # the node that each negates
        self.open: list[Twig] = []
        self.order: list[Twig] = []  # each node after its children, and after its lemma's node
        self.uses: dict[Twig, tuple[Twig, ...]] = {}  # of some subtrees, the nodes above them

    def having(self, *rules: str) -> list[Statement]:
        return [step for step, rule in self.rules.items() if rule in rules]

    def clauses_cited(self, step: Statement) -> list[Note]:
        """A node among an extension's parents only says where it hangs."""
        parents = [p for p in step.source[3][1:] if not names_in([p]) or p[1][0] in self.clauses]
        return list(map(_without_position, parents))

    def lemma_of(self, use: Statement) -> Statement | None:
        names = [*use.parents, *[name.rpartition(":")[0] for name in cited(use)]]
        return next(filter(None, map(self.named_lemmas.get, names)), None)

    def _growth(self, step: Statement) -> tuple[str | None, list[Node]]:
        """In a draft, a lemma's use may be $false: it brings the lemma and closes it at once."""
        lemma = self.lemma_of(step) if self.rules[step] == _USE else None
        if not (lemma and is_false(step.formula)):
            return place_of(step), literals_of(step)
        places = [*(noted(step, "parent") or noted(step, "path") or ()), *cited(step)]
        return next((each for each in places if each != f"{lemma.name}:1"), None), literals_of(
            lemma
        )

    def check_other_parents(self, step: Statement) -> None:
        """Those that its rule has no use for must be there too, and none may be the conjecture."""
        for name in cited(step):
            owner = name.rpartition(":")[0]
            if owner not in self.clauses and not (
                owner in self.named_lemmas and name == f"{owner}:1"
            ):
                self.tree.find(step, name)
        for note in step.source[2][1:]:
            for name in names_in(note[1:]) if note[0] in ("parent", "below") else ():
                self.tree.find(step, name)
        if self.rules[step] not in _INSTANCES:
            self.reduction.refuse_conjecture(step)

    def doubt(self, step: Statement, why: str) -> None:
        self.doubts.append(f"{step.file} is a clausal tableau whose step {step.name} {why}")

    def require_nothing_built_on(self) -> None:
        """A lemma or a closing step holds only on its branch, so no plain step can rest on one."""
        local = {step.name for step in self.having(*_CLOSINGS, _LEMMA, _USE)}
        for step, written in self.reduction.origins.items():
            for name in local.intersection(step.parents):
                if written not in self.rules:
                    raise UnsupportedFormat(
                        f"{step.file} is a clausal tableau on whose step {name} another kind of "
                        f"step, {step.name}, is built; that is not checked"
                    )
                self.flag(written, Flaw("wrong_lemma", f"cites {name}, which is no clause"))

    def check(self) -> None:
        for step in self.rules:
            names = [name.rpartition(":")[0] for name in cited(step)]
            self.reduction.parents[step] = list(dict.fromkeys([*step.parents, *names]))
            self.check_other_parents(step)
        if self.reduction.flaws:
            return
        for step in self.having(*_CLOSINGS):
            self.close(step, self.readings(step))
        for step in self.having(_LEMMA):
            self.read_lemma(step)
        for step in self.having(_USE):
            self.use_lemma(step)
        self.settle()
        self.open = [twig for twig in self.tree.preorder if _is_open(twig)]
        for twig in self.open if self.reduction.needs_end else ():
            message = f"leaves a branch open: nothing hangs at its node {twig}"
            self.flag(twig.step or self.reduction.written[-1], Flaw("open_branch", message))
        if not self.reduction.flaws:
            self.trace_uses()
        open_places = [twig.first for twig in self.open]
        for step, twig in self.lemmas.items() if not self.reduction.flaws else ():
            self.check_scope(step, twig)
            place = bisect_left(open_places, twig.first)
            if place < len(self.open) and self.open[place].is_at_or_below(twig):
                message = f"negates {twig}, below which {self.open[place]} is still open"
                self.flag(step, Flaw("open_branch", message))

    def close(self, step: Statement, readings: list[tuple[Twig, Twig]]) -> None:
        if not is_false(step.formula):
            self.flag(step, Flaw("misplaced", "closes a branch, but is not $false"))
        possible = [
            (twig, other)
            for twig, other in dict.fromkeys(readings)
            if other is not twig and twig.is_at_or_below(other) and not twig.child_step
        ]
        for place, (twig, other) in enumerate(possible, 1):
            before = len(self.bindings.terms), len(self.bindings.choices)
            if self.bindings.oppose(step, twig.literal, other.literal):
                twig.child_step, twig.partner = step, other
                if before != (len(self.bindings.terms), len(self.bindings.choices)):
                    self.has_guessed |= any(_may_close(step, *each) for each in possible[place:])
                return
        if not readings:
            return self.flag(step, Flaw("misplaced", "does not name two nodes to close a branch"))
        twig, other = readings[0]
        if not self.tree.hang(step, twig):
            return
        twig.partner = other
        if other is twig or not twig.is_at_or_below(other):
            message = f"closes {twig} with {other}, which is not above it on its branch"
            return self.flag(step, Flaw("not_an_ancestor", message))
        message = f"closes {twig} with {other}, which are not complementary"
        if self.has_guessed and any(_may_close(step, *each) for each in possible):
            return self.doubt(step, _UNSETTLED)
        if _may_close(step, twig, other):
            message += _OTHER_VALUES
        self.flag(step, Flaw("not_complementary", message))

    def settle(self) -> None:
        step, is_sure = self.bindings.settle()
        if step and is_sure and not self.has_guessed:
            message = f"opposes equations that match neither way round{_OTHER_VALUES}"
            self.flag(step, Flaw("not_complementary", message))
        elif step:
            self.doubt(step, _UNSETTLED)

    def negates(self, step: Statement, literal: Node, twig: Twig) -> bool:
        """For a lemma or its use, in which a quantifier claims more than a rigid variable does."""
        if not set(variables_of(step)[len(step.free) :]).isdisjoint(subnodes([literal])):
            if not any(map(is_variable, subnodes([twig.literal]))):
                return False
            self.doubt(step, "quantifies the variables of a lemma; that is not checked")
        elif self.bindings.oppose(step, literal, twig.literal):
            return True
        elif self.has_guessed:
            self.doubt(step, _UNSETTLED)
        else:
            return False
        return Bindings().oppose(step, literal, twig.literal)

    def readings(self, step: Statement) -> list[tuple[Twig, Twig]]:
        """The node that a step may close, each with the node that may close it."""
        place, path = place_of(step), noted(step, "path")
        twigs = list(filter(None, [self.tree.find(step, name) for name in cited(step)]))
        twigs.sort(key=lambda twig: -twig.first)
        by_parents = [(twigs[0], twigs[1])] if twigs[1:] else []
        own = self.tree.find(step, place) if place else None
        if not own:
            return by_parents
        others = [twig for twig in twigs if twig is not own]
        if path:  # a draft, whose notes may disagree with its parents
            others += filter(None, map(self.tree.twigs.get, path[1:]))
            return [(own, other) for other in others] + by_parents
        if not others and not twigs[1:] and own.above and self.rules[step] == "connection":
            others = [own.above]
        return [(own, other) for other in others or twigs[1:]]

    def read_lemma(self, step: Statement) -> None:
        twig = self.tree.find(step, place_of(step) or cited(step)[0])
        literals = literals_of(step)
        if twig and (literals[1:] or not self.negates(step, literals[0], twig)):
            self.flag(step, Flaw("wrong_lemma", f"is not the negation of {twig}"))
        elif twig:
            self.lemmas[step] = twig

    def scope_of(self, lemma: Statement) -> Twig | None:
        below = noted(lemma, "below")
        return self.tree.find(lemma, below[0]) if below else None

    def use_lemma(self, step: Statement) -> None:
        lemma, twig = self.lemma_of(step), self.tree.twigs[f"{step.name}:1"]
        if not lemma:
            return self.flag(step, Flaw("wrong_lemma", "cites no lemma"))
        if is_false(step.formula) and twig.above:
            self.close(step, [(twig, twig.above)])
        if lemma not in self.lemmas:
            return
        twig.lemma, scope = lemma, self.scope_of(lemma)
        is_unit = f"{step.name}:2" not in self.tree.twigs
        if not (is_unit and self.negates(step, twig.literal, self.lemmas[lemma])):
            self.flag(step, Flaw("wrong_lemma", f"does not state the lemma {lemma.name}"))
        # Were the use itself allowed as the scope, the lemma could be proved with its help.
        elif scope and (twig is scope or not twig.is_at_or_below(scope)):
            self.out_of_scope(twig, scope)

    def out_of_scope(self, use: Twig, scope: Twig) -> None:
        if use.step and use.lemma:
            message = f"uses the lemma {use.lemma.name} at {use.above}, which is not below {scope}"
            self.flag(use.step, Flaw("lemma_out_of_scope", message))

    def lemma_node(self, twig: Twig) -> list[Twig]:
        """The node whose lemma hangs here, if one does."""
        lemma = twig.children[0].lemma if twig.children else None
        return [self.lemmas[lemma]] if lemma else []

    def trace_uses(self) -> None:
        """Finds the nodes above it that each lemma's subtree uses, and each light child's.

        A child is light unless its subtree is the largest among its siblings'. A branch has few
        light nodes, so these sets stay small in all, however deep the tree is.
        """
        self.order, cycles = parents_first(
            [self.tree.root], lambda twig: [*self.lemma_node(twig), *twig.children]
        )
        proving = {twig: step for step, twig in self.lemmas.items()}
        for _, twig in cycles:  # the way back always ends at a lemma's node
            self.flag(proving[twig], Flaw("cycle", f"rests on itself: it helps to close {twig}"))
        sets: dict[Twig, set[Twig]] = {}
        for twig in self.order if not cycles else ():
            heavy = max(twig.children, key=lambda each: each.last - each.first, default=None)
            used = sets.pop(heavy) if heavy else {twig.partner} if twig.partner else set()
            for child in twig.children:
                if child is not heavy:
                    self.uses[child] = tuple(sets.pop(child))
                    used.update(self.uses[child])
            for node in self.lemma_node(twig):
                used.update(self.uses[node])
                for above in self.uses[node]:
                    if not twig.is_at_or_below(above) and not self.scope_of(proving[node]):
                        self.out_of_scope(twig.children[0], above)
            used.discard(twig)
            sets[twig] = used
            if twig in proving:
                self.uses[twig] = tuple(used)

    def check_scope(self, lemma: Statement, twig: Twig) -> None:
        scope = self.scope_of(lemma)
        for used in sorted(self.uses[twig], key=lambda each: each.first):
            if scope and not scope.is_at_or_below(used):
                message = (
                    f"claims to hold below {scope}, but {twig} is closed with the help of {used}"
                )
                return self.flag(lemma, Flaw("lemma_out_of_scope", message))

    def add_end(self) -> None:
        steps = self.having(*_INSTANCES)
        parents = {step.formula: step.name for step in reversed(steps)}
        source = following("closed_tableau", list(parents.values())[::-1])
        self.reduction.add("closed_tableau", FALSE, source)
        self.reduction.evidence[tuple(parents)[::-1], FALSE] = lambda: self.evidence(steps)

    def evidence(self, steps: list[Statement]) -> Evidence:
        """Once a node's light children are refuted, propagation goes on to its heavy child."""
        evidence, ground = Evidence(), self.bindings.grounder(anything)
        instances = {(step.formula, tuple(map(ground, variables_of(step)))): None for step in steps}
        evidence.instances += [each for each in instances if each[1]]
        for twig in self.order:
            if twig in self.uses and twig.children:
                path = [twig, *sorted(self.uses[twig], key=lambda each: each.first)]
                evidence.lemmas.append([negate(normal(ground(each.literal))) for each in path])
        return evidence


def _may_close(step: Statement, twig: Twig, other: Twig) -> bool:
    return Bindings().oppose(step, twig.literal, other.literal)


def _is_open(twig: Twig) -> bool:
    literal = twig.literal
    is_absurd = is_false(literal) or (literal.kind == NOT and literal.args[0].name == "$true")
    return not (twig.child_step or is_absurd)
