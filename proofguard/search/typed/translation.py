"""A typed question as an untyped one, and the way back for its evidence.

$ite        is lifted out of its atom:  p($ite(C,a,b))  becomes  (C => p(a)) & (~C => p(b)).
$o          is unrolled in the same way, so that only $true and $false are left as arguments.
sorts       are tags around every term, but only where a variable is equated. Nowhere else can
            unification confuse two sorts, or leave a type variable open.
binders     have, in place of their sort, a term that names the typed formula and lists its
            free variables. Substitution thus keeps track of what an instance is of.
"""

from __future__ import annotations

from proofguard.search.terms import anything
from proover import (
    ALL,
    BOOLEAN,
    BOTTOM,
    EQ,
    FALSE,
    FUN,
    IFF,
    IMPLIES,
    OR,
    PRED,
    TOP,
    TRUE,
    TYPE,
    VAR,
    Evidence,
    Question,
    conjunction,
    indices,
    make,
    negate,
    normal,
    prefix,
    sort_of_binder,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.search.budget import Budget
    from proover import Node, Sorts

    Scope = tuple[Node, ...]

_TAG, _HOLDS = "of sort", "holds?"  # no input can spell these


class Translation:
    """Without `unrolls`, $o stays a sort, of which the question is told that it has two values."""

    def __init__(
        self, question: Question, sorts: Sorts, unrolls: bool, tags: bool, budget: Budget
    ) -> None:
        self.sorts, self.unrolls, self.tags, self.budget = sorts, unrolls, tags, budget
        self.origins: dict[str, Node] = {}
        self.formulas: dict[tuple[Node, Scope], Node] = {}
        self.terms: dict[tuple[Node, Scope], Node] = {}
        self.choices: dict[tuple[Node, Scope], Node | None] = {}
        self.restored: dict[Node, Node] = {}
        self.has_booleans = False
        premises = [self.formula(normal(premise), ()) for premise in question.premises]
        conclusion = self.formula(normal(question.conclusion), ())
        premises += self._boolean_axioms() if self.has_booleans else ()
        self.question = Question(
            tuple(premises), conclusion, None, question.values, question.source
        )

    def _boolean_axioms(self) -> list[Node]:
        if self.unrolls:
            return [make(PRED, _HOLDS, (TOP,)), negate(make(PRED, _HOLDS, (BOTTOM,)))]
        cases = tuple([make(EQ, None, (make(VAR, 0), value)) for value in (TOP, BOTTOM)])
        axioms = [negate(make(EQ, None, (TOP, BOTTOM)))]
        axioms += [make(ALL, None, (make(OR, None, cases), BOOLEAN))] if self.tags else []
        return [self.formula(normal(axiom), ()) for axiom in axioms]

    def formula(self, node: Node, scope: Scope) -> Node:
        key = (node, scope[: node.free.bit_length()])
        if key not in self.formulas:
            self.budget.spend(0.5)
            if node.kind == ALL:
                body = self.formula(node.args[0], (sort_of_binder(node), *scope))
                name = f"origin {node.serial}"
                self.origins[name] = node
                free = tuple([make(VAR, index + 1) for index in indices(node.free)])
                result = make(ALL, None, (body, make(FUN, name, free)))
            elif node.kind in (PRED, EQ):
                result = self._atom(node, scope)
            else:
                parts = tuple([self.formula(arg, scope) for arg in node.args])
                result = make(node.kind, node.name, parts)
            self.formulas[key] = result
        return self.formulas[key]

    def sort(self, term: Node, scope: Scope) -> Node:
        return self.sorts.of(term, scope if term.free else ())

    def _atom(self, atom: Node, scope: Scope) -> Node:
        if self.unrolls and atom.kind == EQ and self.sort(atom.args[0], scope) is BOOLEAN:
            return make(IFF, None, tuple([self._truth(side, scope) for side in atom.args]))
        return self._lifted(atom, scope)

    def _truth(self, term: Node, scope: Scope) -> Node:
        """The formula that a term of sort $o is true."""
        if term is TOP or term is BOTTOM:
            return TRUE if term is TOP else FALSE
        if term.kind == VAR:
            self.has_booleans = True
            return make(PRED, _HOLDS, (term,))
        if term.name == "$ite":
            branches = [self._truth(branch, scope) for branch in term.args[1:]]
            return _cases(self.formula(normal(term.args[0]), scope), *branches)
        return self._lifted(make(PRED, f"{_HOLDS}{term.name}", term.args), scope)

    def _lifted(self, atom: Node, scope: Scope) -> Node:
        self.budget.spend()
        choice = next(filter(None, [self._choice(arg, scope) for arg in atom.args]), None)
        if not choice:
            return make(atom.kind, atom.name, tuple([self._term(arg, scope) for arg in atom.args]))
        if choice.name == "$ite":
            condition, values = self.formula(normal(choice.args[0]), scope), choice.args[1:]
        else:
            condition, values = self._truth(choice, scope), (TOP, BOTTOM)
        branches = [self.formula(_replaced(atom, {choice: value}), scope) for value in values]
        return _cases(condition, *branches)

    def _choice(self, term: Node, scope: Scope) -> Node | None:
        """The first outermost subterm that must be lifted."""
        key = (term, scope if term.free else ())
        if key not in self.choices:
            is_boolean = self.sort(term, scope) is BOOLEAN
            self.has_booleans |= is_boolean and not self.unrolls
            is_open = self.unrolls and is_boolean and term is not TOP and term is not BOTTOM
            if is_open or term.name == "$ite":
                self.choices[key] = term
            else:
                inner = (self._choice(arg, scope) for arg in term.args)
                self.choices[key] = next(filter(None, inner), None)
        return self.choices[key]

    def _term(self, term: Node, scope: Scope) -> Node:
        if not self.tags:
            return term
        key = (term, scope if term.free else ())
        if key not in self.terms:
            sort = self.sort(term, scope)
            bare = make(term.kind, term.name, tuple([self._term(arg, scope) for arg in term.args]))
            self.terms[key] = term if sort is TYPE else make(FUN, _TAG, (sort, bare))
        return self.terms[key]

    def typed_evidence(self, found: Evidence) -> Evidence:
        """Its unconstrained terms still lack their sorts, and its lemmas are lost."""
        evidence = Evidence()
        evidence.witnessed = [self._universal(each) for each in found.witnessed if each.kind == ALL]
        for universal, terms in found.instances:
            typed = self._universal(universal)
            # The translation may have lost the last variables, as in  p(X) | ~ p(X).
            length = prefix(typed)[0]
            values = [*map(self._restored, terms), *[anything(typed)] * length]
            evidence.instances.append((typed, values[:length]))
        return evidence

    def _universal(self, translated: Node) -> Node:
        mark = translated.args[1]
        original = self.origins[mark.name]
        environment = [TOP] * original.free.bit_length()
        for index, term in zip(indices(original.free), mark.args):
            environment[index] = self._restored(term)
        return substitute(original, environment)

    def _restored(self, term: Node) -> Node:
        if term not in self.restored:
            if isinstance(term.name, tuple):
                result = make(FUN, (self._universal(term.name[0]), term.name[1]))
            elif term.name == _TAG:
                result = self._restored(term.args[1])
            else:
                result = make(term.kind, term.name, tuple(map(self._restored, term.args)))
            self.restored[term] = result
        return self.restored[term]


def _cases(condition: Node, then: Node, otherwise: Node) -> Node:
    if (then, otherwise) == (TRUE, FALSE):
        return condition
    cases = ((condition, then), (negate(condition), otherwise))
    return conjunction([make(IMPLIES, None, case) for case in cases])


def _replaced(node: Node, done: dict[Node, Node]) -> Node:
    """Conditions are left alone: under their quantifiers, an index means another variable."""
    if node not in done:
        kept = node.args[: node.name == "$ite"]
        rest = [_replaced(arg, done) for arg in node.args[len(kept) :]]
        done[node] = make(node.kind, node.name, (*kept, *rest))
    return done[node]
