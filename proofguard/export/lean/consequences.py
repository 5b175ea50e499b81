"""The proof of a step that follows from its premises: its trace, with a `have` for each literal."""

from __future__ import annotations

from proofguard.explain import tracing as trace
from proofguard.explain.tracing import Derived, Lemma
from proofguard.export.lean.logic import Proved
from proofguard.export.lean.syntax import denial
from proover import (
    EQ,
    NOT,
    TRUE,
    instance,
    make,
    negate,
    normal,
    prefix_sorts,
    substitute,
    symbol_of,
    unsigned,
    witnesses,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.explain.tracing import Classes, Link, Reason
    from proofguard.export.lean.logic import Logic
    from proover import Node

    Known = dict[Node, Proved]  # by the kernel's literals

_NEW_LINE = "\n  "


class Consequence:
    """`given` has the premises, and then the denied conclusion."""

    def __init__(self, logic: Logic, given: Sequence[Proved]) -> None:
        self.logic, self.syntax, self.given = logic, logic.syntax, given
        self.proved: dict[Derived, Proved] = {}
        self.lemmas: dict[Lemma, str] = {}
        self.witnessed: dict[Node, tuple[Node, str]] = {}  # as it is written, and its fact's name
        self.distinct: dict[Node, Proved] = {}  # further premises, that two objects differ
        self.introduced: dict[Node, Proved] = {}  # the conclusion, and its denied body

    def start(self, items: Sequence[Derived | Lemma]) -> str:
        """Turns the goal into False. Its variables are introduced as its witnesses, if they can
        be: that is far cheaper than to choose them."""
        logic, denied = self.logic, self.given[-1]
        conclusion = denied.formula.args[0]
        derived = [item for item in items if isinstance(item, Derived)]
        for universal in [
            each.reason.about for each in derived if each.reason.kind == trace.WITNESS
        ]:
            if _serves_for(conclusion, universal):
                body = logic.hypothesis(denial(_at_witnesses(conclusion, universal)))
                self.introduced[universal] = body
                names = " ".join(map(self.syntax.term, witnesses(universal)))
                text = f"fun {names} => Rule.raa fun {body.term} =>"
                users = [i.conflict for i in items if isinstance(i, Lemma)]
                users += [each.causes for each in derived if each.reason.about is not universal]
                reasons = [cause.reason for causes in users for cause in causes]
                if any(r.kind == trace.PREMISE and self.given[r.about] is denied for r in reasons):
                    binder = f"(H : {self.syntax.formula(conclusion)})"
                    text += (
                        f" have {denied.term} := Not.intro fun {binder} => {body.term} (H {names});"
                    )
                return text
        return f"Rule.raa fun {denied.term} =>"

    def text(self, items: Sequence[Derived | Lemma]) -> str:
        """A proof of the conclusion."""
        start = self.start(items)
        blocks: dict[Lemma | None, list[str]] = {None: []}
        for item in items:
            if isinstance(item, Derived):
                lines = blocks.setdefault(item.lemma, [])
                self.proved[item] = self.logic.named(self.derived(item), lines, 0)
                continue
            clash = self.logic.clash(*[self.proved[each] for each in item.conflict])
            lines = [*blocks.pop(item, ()), clash]
            if item is items[-1]:
                blocks[None] += lines
                break
            binders = [
                f"({self.logic.new_name() if each not in self.proved else self.proved[each].term}"
                f" : {self.syntax.formula(each.literal)})"
                for each in item.assumed
            ]
            name = self.lemmas[item] = self.logic.new_name()
            body = f"{_NEW_LINE}  ".join([":=", *lines])
            blocks[None].append(f"have {name} {' '.join(binders)} : False {body};")
        chosen = self.witness_lines()
        for constant in [each for universal in self.introduced for each in witnesses(universal)]:
            self.logic.bound(constant)
        lines = [start, *self.logic.unbound_lines(), *chosen, *blocks[None]]
        return _NEW_LINE.join([line.rstrip() for line in lines])

    def derived(self, item: Derived) -> Proved:
        logic, reason, literal = self.logic, item.reason, item.literal
        if reason.kind == trace.TRIVIAL:
            return Proved(TRUE, "True.intro")
        formula = self.syntax.plain(literal)
        if reason.kind == trace.ASSUMED:
            return logic.hypothesis(formula)
        known = {cause.literal: self.proved[cause] for cause in item.causes}
        if reason.kind == trace.EQUALITY:
            return _Equalities(logic, reason.about, known).proof(item)
        if reason.kind in _FORWARD and literal is reason.literals[-1]:
            return self.last_literal(reason, known)
        return logic.suppose(formula, lambda q: self.refuted(reason, {**known, negate(literal): q}))

    def last_literal(self, reason: Reason, known: Known) -> Proved:
        """Of a clause of a forward kind, from the opposite of its first."""
        logic, first, last = self.logic, reason.literals[0], reason.literals[-1]
        if reason.kind == trace.PREMISE:
            return self.given[int(reason.about)]
        if reason.kind == trace.DISTINCT:
            return self.distinct.setdefault(last, logic.hypothesis(last))
        return self.implied(reason, known[negate(first)])

    def implied(self, reason: Reason, p: Proved) -> Proved:
        logic = self.logic
        if reason.kind == trace.PART:
            return logic.part(p, reason.literals[-1])
        if reason.kind == trace.WITNESS:
            if reason.about in self.introduced:
                return self.introduced[reason.about]
            written, name = self.witness(reason.about)
            body = _at_witnesses(written, reason.about)
            return Proved(denial(body), f"({name} {logic.restate(p, denial(written)).term})")
        universal, terms = reason.about
        found = logic.instance(p, terms)
        if not found or normal(found.formula) is not reason.literals[-1]:
            found = logic.instance(logic.restate(p, self.syntax.plain(universal)), terms)
        return found or p

    def refuted(self, reason: Reason, known: Known) -> str:
        """A clause, all of whose literals are known to be false."""
        logic, opposites = self.logic, [known[negate(each)] for each in reason.literals]
        if reason.kind in _FORWARD:
            return logic.clash(self.implied(reason, opposites[0]), opposites[1])
        if reason.kind == trace.WHOLE:
            return logic.split(logic.reduced(opposites[0]), known)
        if reason.kind == trace.PARITY:
            return logic.odd(opposites)
        wanted = [self.syntax.plain(each.literal) for each in reason.about.assumed]
        terms = [logic.restate(*pair).term for pair in zip(opposites, wanted)]
        return " ".join([self.lemmas[reason.about], *terms])

    def witness(self, universal: Node) -> tuple[Node, str]:
        """If the universal is given in another form that serves as well, that one is taken."""
        if universal not in self.witnessed:
            written = self.syntax.plain(universal)
            for denied in [p.formula.args[0] for p in self.given if p.formula.kind == NOT]:
                if _serves_for(denied, universal):
                    written = denied
            self.witnessed[universal] = written, self.logic.new_name()
        return self.witnessed[universal]

    def witness_lines(self) -> list[str]:
        """They come first, as an instance may mention a witness before its formula is denied."""
        lines, logic = [], self.logic
        # A formula is made after the witnesses in it, so in this order each is bound before use.
        for universal in sorted(self.witnessed, key=lambda node: -node.serial):
            written, name = self.witnessed[universal]
            constants = witnesses(universal)
            names = [logic.new_name() for _ in constants] + [name]
            steps = [
                f"Rule.witness {before} fun {logic.bound(constant)} {after} =>"
                for before, constant, after in zip(names, constants, names[1:])
            ]
            text = self.syntax.formula(denial(written))
            lines.append(" ".join([f"have {names[0]} := fun (H : {text}) => H;", *steps]))
        return lines[::-1]


_FORWARD = (trace.PREMISE, trace.DISTINCT, trace.PART, trace.WITNESS, trace.INSTANCE)


def _serves_for(written: Node, universal: Node) -> bool:
    """Whether it is the same formula, with its variables in the same order."""
    constants = witnesses(universal)
    return (
        normal(written) is normal(universal)
        and prefix_sorts(written) == prefix_sorts(universal) != []
        and instance(written, constants) is instance(universal, constants)
    )


def _at_witnesses(written: Node, universal: Node) -> Node:
    constants = witnesses(universal)
    for _ in constants:
        written = written.args[0]
    return substitute(written, constants[::-1])


class _Equalities:
    """Proves a literal by congruence, from the equations that are known."""

    def __init__(self, logic: Logic, classes: Classes, known: Known) -> None:
        self.logic, self.classes, self.known = logic, classes, known
        self.lines: list[str] = []
        self.links: dict[tuple[Node, Node], str] = {}

    def proof(self, item: Derived) -> Proved:
        literal, pairs = item.literal, self.classes.pairs(item)
        if literal.kind == EQ:
            term = self.equal(*pairs[0])
        else:
            source = item.causes[0].literal
            term = self.logic.restate(self.known[source], source).term
            atom = unsigned(literal)
            if atom.kind == EQ and pairs[0][1] is not atom.args[0]:
                term, pairs = f"(Ne.symm {term})", pairs[::-1]
            head = "Eq" if atom.kind == EQ else self.logic.syntax.symbol(symbol_of(atom))
            rule = "Rule.denied" if literal.kind == NOT else "Eq.mp"
            term = f"({rule} {self.congruent(head, pairs)} {term})"
        return Proved(literal, f"({''.join(self.lines)}{term})" if self.lines else term)

    def equal(self, start: Node, end: Node) -> str:
        *firsts, last = map(self.link, self.classes.chain(start, end))
        return "".join([f"(Eq.trans {term} " for term in firsts]) + last + ")" * len(firsts)

    def link(self, link: Link) -> str:
        left, right, given = link
        logic, equation = self.logic, make(EQ, None, (left, right))
        if given:
            p = logic.reduced(self.known[given])
            return p.term if p.formula is equation else f"(Eq.symm {p.term})"
        if (left, right) not in self.links:
            head = logic.syntax.symbol(symbol_of(left))
            term = self.congruent(head, list(zip(left.args, right.args)))
            self.links[left, right] = logic.named(Proved(equation, term), self.lines).term
        return self.links[left, right]

    def congruent(self, head: str, pairs: Sequence[tuple[Node, Node]]) -> str:
        """That the head has equal values at the pairs' first terms and at their second ones."""
        term, words = "", [head]
        for left, right in pairs:
            if left is not right:
                start = f"congr {term}" if term else f"congrArg ({' '.join(words)})"
                term = f"({start} {self.equal(left, right)})"
            elif term:
                term = f"(Rule.same {term} {self.logic.syntax.term(left)})"
            else:
                words.append(self.logic.syntax.term(left))
        return term
