"""The proof of a step that follows from its premises, as its trace has it.

Lean's time goes with the text, and with the names in scope. So a literal gets a name only if it is
needed twice, and is otherwise taken in the form in which a case split meets it.
"""

from __future__ import annotations

from collections import Counter
from functools import partial

from proofguard.explain.tracing import (
    ASSUMED,
    DISTINCT,
    EQUALITY,
    INDUCTION,
    INSTANCE,
    LEMMA,
    MEANING,
    PARITY,
    PART,
    PREMISE,
    SUM,
    TRIVIAL,
    WHOLE,
    WITNESS,
    Derived,
    Lemma,
)
from proofguard.export.lean import meanings
from proofguard.export.lean.equalities import Equalities
from proofguard.export.lean.logic import Proved, repeats_a_case
from proofguard.export.lean.plain import denial
from proofguard.export.lean.sums import Sums
from proofguard.export.lean.witnesses import Witnesses
from proover import TRUE, negate, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from proofguard.explain.tracing import Reason, Trace
    from proofguard.export.lean.logic import Known, Logic
    from proofguard.export.lean.theorems import Theorems
    from proover import Node

    Rest = Callable[[Proved], str]  # the rest of a proof of False

_NEW_LINE = "\n  "
_REST = "\0"  # marks the place of the rest, in the text that gives a literal its name
_DEEPEST = 30  # literals without a name, one inside the other
_GIVEN = (PREMISE, DISTINCT, TRIVIAL, ASSUMED)
_UNITS = (*_GIVEN, MEANING, INDUCTION)
_FORWARD = (PART, WITNESS, INSTANCE)  # from the opposite of a clause's first literal, its second


class Consequence:
    """`given` has the premises, and then the denied conclusion."""

    def __init__(
        self, logic: Logic, theorems: Theorems, given: Sequence[Proved], trace: Trace
    ) -> None:
        self.logic, self.syntax, self.theorems = logic, logic.syntax, theorems
        self.given, self.trace, self.witnesses = given, trace, Witnesses(logic, given)
        self.proved: dict[Derived, Proved] = {}
        self.parts: dict[Derived, Known] = {}
        self.lemmas: dict[Lemma, str] = {}
        self.distinct: dict[Node, Proved] = {}  # further premises, that two objects differ
        self.blocks: dict[Lemma | None, list[Derived | Lemma]] = {}  # what gets a name in each
        self.taken_apart = _taken_apart(trace)
        self._choose_names()

    def _choose_names(self) -> None:
        items, depths = self.trace.items, dict.fromkeys(self.trace.items, 0)
        uses = Counter(need for item in items for need in _needs(item))
        for item in items[:-1]:
            depths[item] = 1 + max([depths[need] for need in _needs(item)], default=0)
            is_given = isinstance(item, Derived) and item.reason.kind in _GIVEN
            is_shared = uses[item] > 1 and not is_given
            if is_shared or depths[item] > _DEEPEST or item in self.taken_apart:
                depths[item] = 0
                block = item.lemma if isinstance(item, Derived) else None
                self.blocks.setdefault(block, []).append(item)

    def text(self) -> str:
        """A proof of the conclusion."""
        start, last = self.witnesses.start(self.trace), self.trace.items[-1]
        assert isinstance(last, Lemma)
        self.blocks[last] = self.blocks.pop(None, []) + self.blocks.get(last, [])
        body = self.block(last)
        return _NEW_LINE.join([start, *self.witnesses.lines(), body])

    def block(self, lemma: Lemma) -> str:
        """False, once the lemma's assumptions are proved."""
        starts, ends = [], []
        for item in self.blocks.get(lemma, ()):
            if isinstance(item, Lemma):
                starts.append(self.named_lemma(item))
                continue
            start, end = self.use(item, partial(self.remember, item)).split(_REST)
            starts.append(start.rstrip())
            ends.append(end)
        one, other = sorted(lemma.conflict, key=self.is_indirect)
        last = self.use(one, partial(self.against, other))
        return _NEW_LINE.join([*filter(None, starts), last]) + "".join(ends[::-1])

    def remember(self, item: Derived, p: Proved) -> str:
        lines: list[str] = []
        p = self.proved[item] = self.logic.named(p, lines, 0)
        if item in self.taken_apart:
            self.parts[item] = self.logic.parts(self.logic.reduced(p), lines)
        return "".join(lines) + _REST

    def named_lemma(self, lemma: Lemma) -> str:
        binders = []
        for item in lemma.assumed:
            p = self.proved[item] = self.logic.hypothesis(self.syntax.plain(item.literal))
            binders.append(f"({p.term} : {self.syntax.formula(p.formula)})")
        body, name = self.block(lemma), self.logic.new_name()
        self.lemmas[lemma] = name
        return f"have {name} {' '.join(binders)} : False := ({body});"

    # A literal is either used, or set against its opposite.

    def is_indirect(self, item: Derived) -> bool:
        """Whether it can be had only by supposing its opposite, which must be written out."""
        reason = item.reason
        if item in self.proved or reason.kind in (*_UNITS, EQUALITY):
            return False
        if reason.kind in (*_FORWARD, WHOLE):
            return item.literal is reason.literals[0]
        return reason.kind != LEMMA or reason.about not in self.lemmas

    def use(self, item: Derived, rest: Rest) -> str:
        """Calls `rest` just once."""
        reason, logic = item.reason, self.logic

        def finish(p: Proved, lines: list[str] | None = None) -> str:
            lines = lines or []
            p = logic.named(p, lines, 60)
            return "".join(lines) + rest(p)

        def by_equality(known: Known) -> str:
            equalities = Equalities(logic, reason.about, known)
            return finish(equalities.proof(item), equalities.lines)

        if item in self.proved:
            return rest(self.proved[item])
        if self.is_indirect(item):
            formula = self.syntax.plain(item.literal)
            return finish(logic.suppose(formula, partial(self.against, item)))
        if reason.kind in _UNITS:
            return finish(self.unit(item))
        if reason.kind == PART and item.causes[0] in self.parts:
            return finish(self.parts[item.causes[0]][item.literal])
        if reason.kind in _FORWARD:
            return self.use(item.causes[0], lambda p: finish(self.implied(reason, p)))
        if reason.kind == WHOLE:
            return self.use(item.causes[0], lambda p: self.last_case(item, p, rest))
        if reason.kind == EQUALITY:
            return self.use_all(item.causes, by_equality)
        return self.use_all(item.causes, lambda known: finish(self.from_lemma(item, known)))

    def use_all(self, items: Sequence[Derived], rest: Callable[[Known], str]) -> str:
        known: dict[Node, Proved] = {}
        starts, ends = [], []

        def note(item: Derived, p: Proved) -> str:
            known[item.literal] = p
            return _REST

        for item in dict.fromkeys(items):
            start, end = self.use(item, partial(note, item)).split(_REST)
            starts.append(start)
            ends.append(end)
        return "".join([*starts, rest(known), *ends[::-1]])

    def against(self, item: Derived, q: Proved) -> str:
        """`q` proves its opposite."""
        reason, logic = item.reason, self.logic
        if not self.is_indirect(item):
            return self.use(item, lambda p: logic.clash(p, q))
        if reason.kind == WHOLE:
            return self.all_cases(q, item.causes)
        lines: list[str] = []
        if reason.kind in _FORWARD:
            p = logic.named(self.implied(reason, q), lines, 60)
            return "".join(lines) + self.against(item.causes[0], p)
        q = logic.named(q, lines)
        return "".join(lines) + self.use_all(
            item.causes, lambda known: self.refuted(reason, {**known, negate(item.literal): q})
        )

    # The kinds of reason

    def unit(self, item: Derived) -> Proved:
        reason = item.reason
        if reason.kind == PREMISE:
            return self.given[int(reason.about)]
        if reason.kind == DISTINCT:
            return self.distinct.setdefault(item.literal, self.logic.hypothesis(item.literal))
        if reason.kind == MEANING:
            return meanings.of_term(reason.about, self.theorems)
        if reason.kind == INDUCTION:
            return meanings.of_induction(reason.about, self.syntax)
        return Proved(TRUE, "True.intro")

    def implied(self, reason: Reason, p: Proved) -> Proved:
        logic = self.logic
        if reason.kind == PART:
            return logic.part(p, reason.literals[-1])
        if reason.kind == WITNESS:
            return self.witnesses.failure(reason.about, p)
        universal, terms = reason.about
        found = logic.instance(p, terms)
        if not found or normal(found.formula) is not reason.literals[-1]:
            found = logic.instance(logic.restate(p, self.syntax.plain(universal)), terms)
        return found or p

    def all_cases(self, p: Proved, causes: Sequence[Derived]) -> str:
        logic = self.logic
        p = logic.reduced(p)
        if repeats_a_case(p.formula):
            return self.use_all(causes, lambda known: logic.split(p, logic.denials(known)))
        return logic.split(p, {each.literal: partial(self.against, each) for each in causes})

    def last_case(self, item: Derived, p: Proved, rest: Rest) -> str:
        """The one case of a disjunction that the other causes leave."""
        logic, own, others = self.logic, negate(item.literal), item.causes[1:]
        p = logic.reduced(p)
        if not repeats_a_case(p.formula):
            denials = {each.literal: partial(self.against, each) for each in others}
            return logic.split(p, {**denials, own: rest})

        def by_contradiction(known: Known) -> str:
            lines: list[str] = []
            formula = self.syntax.plain(item.literal)
            case = logic.suppose(
                formula, lambda q: logic.split(p, logic.denials({**known, own: q}))
            )
            case = logic.named(case, lines)
            return "".join(lines) + rest(case)

        return self.use_all(others, by_contradiction)

    def from_lemma(self, item: Derived, known: Known) -> Proved:
        own = self.logic.hypothesis(self.syntax.plain(negate(item.literal)))
        text = self.refuted(item.reason, {**known, negate(item.literal): own})
        return Proved(denial(own.formula), f"(Not.intro fun {own.term} => {text})")

    def refuted(self, reason: Reason, known: Known) -> str:
        """A clause, all of whose literals are known to be false."""
        logic = self.logic
        if reason.kind == PARITY:
            return logic.odd([known[negate(each)] for each in reason.literals])
        if reason.kind == SUM:
            return Sums(logic, self.theorems).refutation(reason.about, known)
        lemma = reason.about
        if lemma in self.lemmas:
            literals = [each.literal for each in lemma.assumed]
            proofs = [logic.restate(known[each], self.syntax.plain(each)) for each in literals]
            return " ".join([self.lemmas[lemma], *[p.term for p in proofs]])
        lines: list[str] = []
        for item in lemma.assumed:
            self.proved[item] = logic.named(known[item.literal], lines, 30)
        return "".join(lines) + self.block(lemma)


def _needs(item: Derived | Lemma) -> Sequence[Derived | Lemma]:
    if isinstance(item, Lemma):
        return item.conflict
    causes: list[Derived | Lemma] = list(dict.fromkeys(item.causes))
    return [*causes, item.reason.about] if item.reason.kind == LEMMA else causes


def _taken_apart(trace: Trace) -> set[Derived]:
    """The conjunctions of which a good share of the parts is needed."""
    parts = [each for each in trace.derived if each.reason.kind == PART]
    counts = Counter(each.causes[0] for each in parts if each.literal is each.reason.literals[-1])
    return {whole for whole, n in counts.items() if 1 < n > len(whole.literal.args) / 6}
