"""Lean terms for what the kernel takes for granted: that formulas with one normal form agree.

Everything is shown by contradiction, and on closed formulas: a quantifier is opened with a new
constant. A method that returns text returns a proof of False. No tactic searches for anything.
"""

from __future__ import annotations

from functools import partial

from proofguard.export.lean.chains import Chains
from proofguard.export.lean.plain import denial
from proofguard.export.lean.truth import meets_truth, rewritten
from proofguard.export.lines import numbered, require_room
from proover import (
    ALL,
    AND,
    ANYTHING,
    EQ,
    FALSE,
    FUN,
    IFF,
    IMPLIES,
    NOT,
    OR,
    QUANTIFIERS,
    SOME,
    TOP,
    TRUE,
    TRUTH,
    XOR,
    NamedTuple,
    make,
    negate,
    normal,
    sort_of_binder,
    substitute,
    symbol_of,
    unsigned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from proofguard.export.lean.syntax import Syntax
    from proover import Node

    Known = Mapping[Node, "Proved"]  # by normal form
    Denials = Mapping[Node, Callable[["Proved"], str]]  # for a literal, what refutes its opposite

_LONGEST_REPEATED = 40  # a longer term is given a name before it is used twice


class Proved(NamedTuple):
    """A plain formula, and a term that is a name or in brackets, whose type Lean can infer."""

    formula: Node
    term: str


def _is(formula: Node, kinds: tuple[str, ...], denied_kinds: tuple[str, ...]) -> bool:
    return formula.args[0].kind in denied_kinds if formula.kind == NOT else formula.kind in kinds


def is_conjunctive(formula: Node) -> bool:
    return _is(formula, (AND,), (OR, IMPLIES))


def _is_disjunctive(formula: Node) -> bool:
    return _is(formula, (OR, IMPLIES), (AND,))


def is_universal(formula: Node) -> bool:
    return _is(formula, (ALL,), (SOME,))


def _pieces(formula: Node) -> list[Node]:
    """What a junction, or a denied one, is the conjunction or the disjunction of."""
    junction, is_denied = unsigned(formula), formula.kind == NOT
    return [
        denial(arg) if is_denied != (junction.kind == IMPLIES and not place) else arg
        for place, arg in enumerate(junction.args)
    ]


def _rule(junction: Node) -> str:
    """How the names start of the rules that take it apart."""
    word = {AND: "and", OR: "or", IMPLIES: "imp"}[unsigned(junction).kind]
    return f"Rule.{'n' * (junction.kind == NOT)}{word}"


def body_of(quantified: Node) -> Node:
    """Denied, if that is."""
    body = unsigned(quantified).args[0]
    return denial(body) if quantified.kind == NOT else body


def _body_at(formula: Node, term: Node) -> Node:
    return substitute(body_of(formula), (term,))


def directly(p: Proved, q: Proved) -> str:
    if q.formula.kind == NOT and q.formula.args[0] is p.formula:
        return f"{q.term} {p.term}"
    return f"{p.term} {q.term}" if p.formula.kind == NOT and p.formula.args[0] is q.formula else ""


def as_equation(p: Proved) -> str:
    """Of an equation or its denial. Where that is written as a mere term t, True = t."""
    if unsigned(p.formula).args[0] is not TOP:
        return p.term
    return f"(Rule.{'isNotTrue' if p.formula.kind == NOT else 'isTrue'} {p.term})"


def from_equation(formula: Node, term: str) -> Proved:
    """The inverse of `as_equation`."""
    if unsigned(formula).args[0] is TOP:
        term = f"(Rule.{'ofNotTrue' if formula.kind == NOT else 'ofTrue'} {term})"
    return Proved(formula, term)


def repeats_a_case(disjunction: Node) -> bool:
    """Whether `split` might meet some case twice."""
    cases, waiting = [], [disjunction]
    for formula in waiting:
        while _is(formula, (), (NOT,)):
            formula = formula.args[0].args[0]
        if _is_disjunctive(formula):
            waiting += _pieces(formula)
        elif normal(formula) is not FALSE:
            cases.append(negate(normal(formula)))
    return len(set(cases)) < len(cases) or any(each.kind == AND for each in cases)


def argument(name: str, body: str) -> str:
    """The function, in brackets if it needs them. `fun x => f x` is just f."""
    head, _, last = body.rpartition(" ")
    if last == name and 0 < len(head) < _LONGEST_REPEATED and "=" not in head and name not in head:
        return head if head.isalnum() else f"({head})"
    return f"(fun {name} => {body})"


def _without_double_negation(p: Proved) -> Proved:
    while _is(p.formula, (), (NOT,)):
        p = Proved(p.formula.args[0].args[0], f"(Rule.raa {p.term})")
    return p


class Logic:
    """Writes the terms of one lemma."""

    def __init__(self, syntax: Syntax) -> None:
        self.syntax = syntax
        self._names = numbered("H")
        self._named = 0
        self._constants = numbered("")

    def new_name(self) -> str:
        # Nested equivalences can take exponentially many, long before any text is put together.
        self._named += 1
        require_room(self._named * 100)
        return next(self._names)

    def hypothesis(self, formula: Node) -> Proved:
        return Proved(formula, self.new_name())

    def named(self, p: Proved, lines: list[str], longest: int = _LONGEST_REPEATED) -> Proved:
        if len(p.term) <= longest or p.term[0] != "(":
            return p
        short = self.hypothesis(p.formula)
        # Outside brackets, Lean would mind the column at which a line starts.
        value = p.term if "\n" in p.term else p.term[1:-1]
        lines.append(f"have {short.term} := {value}; ")
        return short

    def constant(self, sort: Node) -> Node:
        return self.syntax.constant(next(self._constants), sort)

    def bound(self, constant: Node) -> str:
        """Call once the text that it is bound in has been written."""
        name = self.syntax.term(constant)
        del self.syntax.used[symbol_of(constant)]
        return name

    def suppose(self, formula: Node, refute: Callable[[Proved], str]) -> Proved:
        """A formula, from the contradiction that its opposite leads to."""
        is_negation = formula.kind == NOT
        opposite = self.hypothesis(formula.args[0] if is_negation else denial(formula))
        binder = f"({opposite.term} : {self.syntax.formula(opposite.formula)})"
        rule = "Not.intro" if is_negation else "Rule.raa"
        return Proved(formula, f"({rule} fun {binder} => {refute(opposite)})")

    def restate(self, p: Proved, formula: Node) -> Proved:
        """As another formula with the same normal form."""
        return p if p.formula is formula else self.suppose(formula, lambda q: self.clash(p, q))

    def clash(self, p: Proved, q: Proved) -> str:
        """Their normal forms are opposite."""
        if text := directly(p, q):
            return text
        if normal(p.formula).kind == TRUTH:
            return self.absurd(p if normal(p.formula) is FALSE else q)
        p, q = self.reduced(p), self.reduced(q)
        if text := directly(p, q):
            return text
        if normal(p.formula).kind == NOT:
            p, q = q, p
        kind = normal(p.formula).kind
        if kind == AND:
            lines: list[str] = []
            known = self.parts(p, lines)
            return "".join(lines) + self.split(q, self.denials(known))
        if kind == ALL:
            return self.opened(q, lambda constant, body: self.clash(self.at(p, constant), body))
        if kind == XOR:
            return self.odd([p, q])
        return f"{as_equation(q)} (Eq.symm {as_equation(p)})"

    def absurd(self, p: Proved) -> str:
        """Its normal form is $false."""
        p = _without_double_negation(p)
        formula, core = p.formula, unsigned(p.formula)
        if core.kind in (TRUTH, EQ):
            obvious = "True.intro" if core is TRUE or TOP in core.args else "(Eq.refl _)"
            return p.term if formula is FALSE else f"{p.term} {obvious}"
        if core.kind == IFF:
            return self.odd([p])
        if core.kind in QUANTIFIERS:
            return self.without_quantifier(p, self.absurd)
        if _is_disjunctive(formula):
            return self.split(p, {})
        lines: list[str] = []
        known = self.parts(p, lines)
        if FALSE in known:
            return "".join(lines) + self.absurd(known[FALSE])
        literal = next(each for each in known if negate(each) in known)
        return "".join(lines) + self.clash(known[literal], known[negate(literal)])

    def reduced(self, p: Proved) -> Proved:
        """Without what the normal form, which is no truth value, drops at the top."""
        p = _without_double_negation(p)
        formula, core, wanted = p.formula, unsigned(p.formula), normal(p.formula)
        if is_conjunctive(formula) and wanted.kind != AND:
            return self.reduced(self.piece(p, list(map(normal, _pieces(formula))).index(wanted)))
        refute: Callable[[Proved], str]
        if _is_disjunctive(formula) and negate(wanted).kind != AND:
            refute = lambda q: self.split(p, self.denials({negate(wanted): q}))  # noqa: E731
        elif core.kind in QUANTIFIERS and not normal(core.args[0]).free & 1:
            refute = lambda q: self.without_quantifier(p, lambda r: self.clash(r, q))  # noqa: E731
        elif core.kind == IFF and unsigned(wanted).kind != XOR:
            refute = lambda q: self.odd([p, q])  # noqa: E731
        else:
            return p
        return _without_double_negation(self.suppose(self.syntax.plain(wanted), refute))

    # Conjunctions and disjunctions

    def piece(self, p: Proved, place: int) -> Proved:
        pieces, rule = _pieces(p.formula), _rule(p.formula)
        term = f"({rule}After{place} {p.term})" if place else p.term
        return Proved(pieces[place], f"({rule}First {term})" if pieces[place + 1 :] else term)

    def pieces(self, p: Proved, lines: list[str]) -> list[Proved]:
        pieces = list(map(self.hypothesis, _pieces(p.formula)))
        names = " ".join([each.term for each in pieces])
        lines.append(f"{_rule(p.formula)}{len(pieces)} {p.term} fun {names} => ")
        return pieces

    def part(self, p: Proved, literal: Node) -> Proved:
        """One of the parts of its normal form."""
        while normal(p.formula) is not literal:
            p = self.reduced(p)
            forms = enumerate(map(normal, _pieces(p.formula)))
            places = (n for n, f in forms if f is literal or (f.kind == AND and literal in f.args))
            p = self.piece(p, next(places))
        return p

    def parts(self, p: Proved, lines: list[str]) -> dict[Node, Proved]:
        """All the parts of a conjunction, however it is nested."""
        known, waiting = {}, self.pieces(p, lines)
        for piece in waiting:
            if normal(piece.formula).kind == AND:
                waiting += self.pieces(self.reduced(piece), lines)
            else:
                known[normal(piece.formula)] = piece
        return known

    def cases(self, p: Proved, refute: Callable[[int, Proved], str]) -> str:
        cases = enumerate(map(self.hypothesis, _pieces(p.formula)))
        texts = [argument(case.term, refute(place, case)) for place, case in cases]
        return f"{_rule(p.formula)}{len(texts)} {p.term} {' '.join(texts)}"

    def denials(self, known: Known) -> Denials:
        return {literal: partial(self.clash, q=p) for literal, p in known.items()}

    def split(self, p: Proved, denials: Denials) -> str:
        """A disjunction, each of whose cases is denied."""

        def refute(_: int, case: Proved) -> str:
            opposite = negate(normal(case.formula))
            if opposite is TRUE:
                return self.absurd(case)
            if opposite in denials:
                return denials[opposite](case)
            return self.split(self.reduced(case), denials)

        return self.cases(p, refute)

    # Equivalences

    def odd(self, proofs: Sequence[Proved]) -> str:
        """Formulas whose normal forms, as sums modulo 2, cannot all be true."""
        for p in proofs if len(proofs) == 3 else ():
            p, known = (
                _without_double_negation(p),
                {normal(q.formula): q for q in proofs if q is not p},
            )
            if unsigned(p.formula).kind == IFF and (text := self._by_sides(p, known)):
                return text
        formula, term = proofs[-1]
        for p in proofs[-2::-1]:
            formula, term = make(IFF, None, (p.formula, formula)), f"(Rule.both {p.term} {term})"
        return f"Rule.parity {term} {Chains(self._both_ways, self.syntax).form(formula)[2]}"

    def _both_ways(self, formula: Node, other: Node) -> str:
        """Two terms, which say that neither formula holds without the other."""
        ways = []
        for formulas in ((formula, denial(other)), (denial(formula), other)):
            p, q = map(self.hypothesis, formulas)
            ways.append(f"(fun {p.term} {q.term} => {self.clash(p, q)})")
        return " ".join(ways)

    def _by_sides(self, p: Proved, known: Known) -> str:
        """The short way, if both sides of an equivalence are known."""
        left, right = unsigned(p.formula).args
        if {unsigned(normal(left)), unsigned(normal(right))} != set(map(unsigned, known)):
            return ""
        is_denied, texts = p.formula.kind == NOT, []
        rights = (denial(right), right) if is_denied else (right, denial(right))
        for formulas in zip((left, denial(left)), rights):
            sides = [self.hypothesis(formula) for formula in formulas]
            false = [side for side in sides if negate(normal(side.formula)) in known]
            if not false:
                return ""
            text = self.clash(false[0], known[negate(normal(false[0].formula))])
            texts.append(f"(fun {sides[0].term} {sides[1].term} => {text})")
        return f"Rule.{'xor' if is_denied else 'iff'} {p.term} {' '.join(texts)}"

    # Quantifiers

    def at(self, p: Proved, term: Node) -> Proved:
        rule = "Rule.nex " if p.formula.kind == NOT else ""
        return Proved(_body_at(p.formula, term), f"({rule}{p.term} {self.syntax.term(term)})")

    def instance(self, p: Proved, terms: Sequence[Node]) -> Proved | None:
        """None unless it starts with a ∀, or a denied ∃, of the right sort for each term."""
        syntax, body, inner_first, proof = self.syntax, p.formula, terms[::-1], p.term
        for place, term in enumerate(terms):
            body, proof = _without_double_negation(Proved(body, proof))
            if not is_universal(body):
                return None
            outer = inner_first[len(terms) - place - 1 :]
            if substitute(sort_of_binder(unsigned(body)), outer) is not syntax.sort_of(term):
                return None
            head = proof[1:-1] if place and body.kind == ALL else proof
            proof = f"({'Rule.nex ' * (body.kind == NOT)}{head} {syntax.term(term)})"
            body = body_of(body)
        if not terms:
            return p
        formula = syntax.body_at(body, inner_first)
        if syntax.is_typed and meets_truth(body, inner_first, syntax.is_higher_order):
            proof = rewritten(proof, syntax.formula(formula))
        return Proved(formula, proof)

    def opened(self, p: Proved, refute: Callable[[Node, Proved], str]) -> str:
        constant = self.constant(sort_of_binder(unsigned(p.formula)))
        body = self.hypothesis(_body_at(p.formula, constant))
        text, rule = refute(constant, body), "Rule.nall" if p.formula.kind == NOT else "Rule.ex"
        return f"{rule} {p.term} fun {self.bound(constant)} {body.term} => {text}"

    def without_quantifier(self, p: Proved, refute: Callable[[Proved], str]) -> str:
        if is_universal(p.formula):
            sort = substitute(sort_of_binder(unsigned(p.formula)), (), -1)
            return refute(self.at(p, make(FUN, ANYTHING, (sort,))))
        return self.opened(p, lambda _, body: refute(body))
