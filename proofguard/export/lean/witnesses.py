"""Binds the constants that the kernel mints as counterexamples to universal formulas."""

from __future__ import annotations

from proofguard.explain.tracing import PREMISE, WITNESS, Lemma
from proofguard.export.lean.logic import Proved, argument, body_of, is_universal
from proofguard.export.lean.plain import denial
from proover import (
    ALL,
    FUN,
    NOT,
    Node,
    bind,
    make,
    normal,
    prefix_sorts,
    sort_of_binder,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.explain.tracing import Trace
    from proofguard.export.lean.logic import Logic


class Witnesses:
    """`given` has the premises, and then the denied conclusion."""

    def __init__(self, logic: Logic, given: Sequence[Proved]) -> None:
        self.logic, self.syntax, self.given = logic, logic.syntax, given
        self.chosen: dict[Node, tuple[Node, str]] = {}  # as it is written, and its fact's name
        self.introduced: dict[Node, Proved] = {}  # the conclusion, and its denied body

    def start(self, trace: Trace) -> str:
        """Turns the goal into False. Its variables are introduced as its witnesses, if they can
        be: that is far cheaper than to choose them."""
        denied = self.given[-1]
        conclusion = denied.formula.args[0]
        universal = next((u for u in trace.about(WITNESS) if self._serves(conclusion, u)), None)
        if not universal:
            return f"Rule.raa fun {denied.term} =>"
        body = self.logic.hypothesis(denial(self._at_witnesses(conclusion, universal)))
        self.introduced[universal] = body
        names = " ".join(map(self.syntax.term, witnesses(universal)))
        text = f"fun {names} => Rule.raa fun {body.term} =>"
        users = [item.conflict for item in trace.items if isinstance(item, Lemma)]
        users += [each.causes for each in trace.derived if each.reason.about is not universal]
        reasons = [cause.reason for causes in users for cause in causes]
        if any(each.kind == PREMISE and self.given[each.about] is denied for each in reasons):
            binder = f"(H : {self.syntax.formula(conclusion)})"
            text += f" have {denied.term} := Not.intro fun {binder} => {body.term} (H {names});"
        return text

    def failure(self, universal: Node, p: Proved) -> Proved:
        """That the body is false at the witnesses, from the denial of the whole."""
        if universal in self.introduced:
            return self.introduced[universal]
        if universal not in self.chosen:
            # The form in which it is met saves restating all of it.
            written = _as_universal(denial(p.formula), len(witnesses(universal)))
            written = written if self._serves(written, universal) else universal
            self.chosen[universal] = self.syntax.plain(written), self.logic.new_name()
        written, name = self.chosen[universal]
        whole = self.logic.hypothesis(written)
        term = f"({name} {argument(whole.term, self.logic.clash(p, whole))})"
        return Proved(denial(self._at_witnesses(written, universal)), term)

    def lines(self) -> list[str]:
        """They come first, as an instance may mention a witness before its formula is denied."""
        logic, syntax, lines = self.logic, self.syntax, []
        bound = {constant for each in self.introduced for constant in witnesses(each)}
        while True:
            used = [make(FUN, symbol[1]) for symbol in syntax.used if syntax.is_local(symbol)]
            waiting = [*used, *[c for each in self.chosen for c in witnesses(each)]]
            waiting = [constant for constant in waiting if constant not in bound]
            if not waiting:
                break
            # A formula is made after the witnesses in it, so this binds each before its use.
            latest = max(waiting, key=_age)
            if latest.name[0] in self.chosen:
                lines.append(self._choice(latest.name[0]))
                bound.update(witnesses(latest.name[0]))
            else:  # nothing is known of it, so any element will do
                sort = syntax.sort(syntax.sort_of(latest))
                lines.append(f"Rule.any {sort} fun {syntax.term(latest)} =>")
                bound.add(latest)
        for constant in bound:
            logic.bound(constant)
        return lines[::-1]

    def _choice(self, universal: Node) -> str:
        written, name = self.chosen[universal]
        constants = witnesses(universal)
        names = [*[self.logic.new_name() for _ in constants[1:]], name]
        start = f"(fun (H : {self.syntax.formula(denial(written))}) => H)"
        steps = [
            f"Rule.witness {before} fun {self.syntax.term(constant)} {after} =>"
            for before, constant, after in zip([start, *names], constants, names)
        ]
        return " ".join(steps)

    def _serves(self, written: Node, universal: Node) -> bool:
        """Whether it is the same formula, with its variables in the same order."""
        return (
            normal(written) is normal(universal)
            and prefix_sorts(written) == prefix_sorts(universal) != []
            and normal(self._at_witnesses(written, universal))
            is normal(self._at_witnesses(universal, universal))
        )

    def _at_witnesses(self, written: Node, universal: Node) -> Node:
        constants = witnesses(universal)
        for _ in constants:
            written = written.args[0]
        return self.syntax.body_at(written, constants[::-1])


def _as_universal(formula: Node, length: int) -> Node:
    """With ∀ for each denied ∃ among its first quantifiers, and no double negation before them."""
    while length and formula.kind == NOT and formula.args[0].kind == NOT:
        formula = formula.args[0].args[0]
    if not length or not is_universal(formula):
        return formula
    body = _as_universal(body_of(formula), length - 1)
    return bind(ALL, body, sort_of_binder(unsigned(formula)))


def _age(constant: Node) -> tuple[int, int]:
    universal, place = constant.name[0], constant.name[-1]
    return (universal.serial, place) if isinstance(universal, Node) else (-1, 0)
