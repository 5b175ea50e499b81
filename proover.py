"""ProofGuard's engine: decides whether a TSTP refutation proves its problem.

Interface

    parse(text, file) -> statements         raises InputError
    load_problem(path, read) -> Problem     raises InputError
    Kernel(problem)                         its rules make Facts, and `certify` alone says Good
    refutes(model, question)                the ground for saying that a step does not follow
    check_certificate(steps, problem)       a short loop over these, which needs only E

Soundness

Suppose that the problem's axioms and negated conjecture have a model. A Fact is a closed formula
that is true in it whenever the Fact's assumptions are. Only these rules make one:

    leaf, negated_conjecture    the model was chosen so;
    assume, discharge, cut      they only move formulas to and from the assumptions;
    consequence, by_e           the formula follows from the assumptions, by replay or by E;
    define, skolemize           true once the model is extended to their new symbols.

The last two hold together only if each new symbol is introduced once and none depends on itself:
then the symbols can be given meanings one after another. `certify` checks that, for all the Facts
behind a proof, and that one is $false with no assumption. So there is no such model.

`declare` and `typed` make no Fact. They give a type to a symbol that has none, and never change
one. No sort is empty, so the model can give that symbol some meaning, which an extension may
replace. Every rule checks the types of its formulas, whatever `typed` made of their text.

For THF the model is a Henkin model with choice. Beta, eta and the meanings hold in it, and it has
every function that a term defines, so also those that `define` and, by choice, `skolemize` need.
A model of a first-order problem becomes one by adding all functions. Its type variables do not
range over those, so `instance` puts no function sort for one.

The parts, in reading order. Good rests on 1 to 8, and Bad also on 9 and 10. Parts 3 and 5 are
only for typed proofs, and part 4 only for THF.

    1 formulas   2 reading   3 types   4 functions   5 theories   6 replay   7 E   8 the kernel
    9 models     10 the format's rules
"""

from __future__ import annotations

import os
import re
from collections import ChainMap, defaultdict, namedtuple
from itertools import chain, combinations, count, islice, product, repeat
from operator import attrgetter, eq, itemgetter, not_
from sys import intern
from time import monotonic
from types import MappingProxyType

# fmt: off
__all__ = [  # noqa: RUF022 (in the order of the parts)
    "FOREVER", "Flaw", "InputError", "NamedTuple", "OutOfTimeError",
    "ALL", "AND", "BINDERS", "EQ", "FALSE", "FUN", "IFF", "IMPLIES", "JUNCTIONS", "NOT", "OR",
    "PRED", "QUANTIFIERS", "SOME", "TRUE", "TRUTH", "VAR", "XOR", "Node", "alike", "bind",
    "conjunction", "forget_nodes", "indices", "make", "negate", "node_count", "normal", "operands",
    "prefix", "prefix_sorts", "quantify", "sort_of_binder", "spine", "subnodes", "substitute",
    "symbol_of", "symbols", "unsigned",
    "MAX_DEPTH", "Problem", "Question", "Statement", "cited_names", "is_number", "load_problem",
    "may_bound_size", "parse", "unquoted",
    "ANYTHING", "ARROW", "BOOLEAN", "BOTTOM", "FORMULA", "INDIVIDUAL", "INTEGER", "NUMERIC",
    "RATIONAL", "REAL", "TOP", "TYPE", "Sorts", "argument_sorts", "as_formula", "as_term",
    "APPLY", "CHOICE", "DESCRIPTION", "LAMBDA", "is_higher_order", "reduced",
    "ARITHMETIC", "Arithmetic", "calculate", "induction", "meaning", "number", "ratio",
    "Evidence", "closure", "ground_clauses", "instance", "replay", "witnesses",
    "E_STRATEGIES", "kill_on_hangup",
    "Binder", "Fact", "Kernel", "Ledger", "binders",
    "Evaluator", "Model", "interpreted", "overlooked_word", "refutes",
    "Certificate", "annotated_skolemizations", "check_certificate", "declared", "inference_of",
    "parents_first", "skolem_notes", "statuses",
]
# fmt: on

TYPE_CHECKING = False  # importing typing would double the start-up time
if TYPE_CHECKING:
    from collections.abc import (
        Callable,
        Collection,
        Generator,
        Iterable,
        Iterator,
        Mapping,
        MutableMapping,
        Sequence,
    )
    from typing import Any, NamedTuple, NoReturn, TypeVar

    Item = TypeVar("Item")
    Symbol = tuple[str, Any, int]  # kind, name, arity
    Note = tuple[Any, ...]  # a term of an annotation: its head, then its arguments
    Clause = Sequence["Node"]
    Signature = Mapping[Symbol, "Node"]
    Number = Any  # an int or a Fraction, and never a float
    Polynomial = dict[tuple["Node", ...], Number]  # each sorted monomial's coefficient, never 0
    Sum = Sequence[tuple[Number, Sequence["Node"]]]  # multipliers of products of inequalities
    Row = tuple[Any, ...]
else:

    class _Records(type):
        def __new__(cls, name, bases, body):
            if not bases:
                return super().__new__(cls, name, bases, body)
            fields = list(body["__annotations__"])
            base = namedtuple(name, fields, defaults=[body.pop(f) for f in fields if f in body])
            identity = {each: getattr(object, each) for each in ("__eq__", "__ne__", "__hash__")}
            return type(name, (base,), {**body, **identity, "__slots__": ()})

    class NamedTuple(metaclass=_Records):
        """As typing.NamedTuple, but a record is equal only to itself."""


MAX_DEPTH = 20_000
_MOST_EXPANDED = 2_000_000  # nodes of a formula that is written out as a tree
_MOST_DISTINCT = 250  # a longer $distinct stays an atom, since its pairs would fill the memory
FOREVER = float("inf")


class InputError(Exception):
    """A file cannot be read. If a statement is ill-typed, its Flaw is the cause."""

    statement: Statement | None = None
    flaw: Flaw | None = None


class OutOfTimeError(Exception):
    """The deadline has passed."""


class Flaw(Exception):
    """A rule does not apply. `code` says which, `terms` to what, and the text is for people."""

    def __init__(self, code: str, message: str, **terms: Any) -> None:
        super().__init__(message)
        self.code, self.terms = code, terms


def _immutable(self: object, *_: object) -> NoReturn:
    raise AttributeError(f"a {type(self).__name__} is immutable")


# ==================================================================================================
# 1. Formulas
# ==================================================================================================

VAR, FUN, PRED, TRUTH = "variable", "function", "predicate", "truth"
EQ, NOT, AND, OR, IFF, XOR, ALL, SOME = "=", "~", "&", "|", "<=>", "<~>", "!", "?"
IMPLIES, LAMBDA = "=>", "^"
QUANTIFIERS, BINDERS, _TERMS = (ALL, SOME), (ALL, SOME, LAMBDA), (FUN, VAR, LAMBDA)
ARROW, APPLY, CHOICE, DESCRIPTION = ">", "@", "@@+", "@@-"  # in THF, the names of functions
# Each of these is a conjunction, given three signs: of the whole, the first operand, the others.
JUNCTIONS = {
    AND: (True, True, True),
    OR: (False, False, False),
    IMPLIES: (False, True, False),
    "<=": (False, False, True),
    "~|": (True, False, False),
    "~&": (False, True, True),
}
_CONNECTIVES = {IFF, XOR, *JUNCTIONS}


class _NodeFields:
    __slots__ = ("args", "free", "is_checked", "kind", "name", "negation", "normal", "serial")

    kind: str
    name: Any
    args: tuple[Node, ...]
    free: int
    serial: int
    negation: Node | None  # these three are caches
    normal: Node | None
    is_checked: bool


class Node(_NodeFields):
    """A term, sort or formula. Nodes are interned by `make`, so equality is identity.

    A variable's name is its de Bruijn index, and bit i of `free` is set when index i is free.
    A binder binds one variable. Its arguments are its body and, unless that is $i, its sort;
    both are inside its scope.
    """

    __slots__ = ()
    __setattr__ = __delattr__ = _immutable


_set_negation, _set_normal, _set_checked = (
    vars(_NodeFields)[field].__set__ for field in ("negation", "normal", "is_checked")
)
_serials = count()
_nodes: dict[str, dict[object, Node]] = defaultdict(dict)  # by kind
_reductions: dict[Node, tuple[Node, int]] = {}  # each beta-eta normal form, and a bound on its size
_by_serial, _known_negation = attrgetter("serial"), attrgetter("negation")


def make(kind: str, name: Any = None, args: tuple[Node, ...] = ()) -> Node:
    known = _nodes[kind]
    key = args if name is None else (name, args)  # a pair takes nearly as much room as the node
    node: Any = known.get(key)
    if node is None:
        free = 1 << name if kind == VAR else 0
        for arg in args:
            free |= arg.free
        node = _NodeFields()
        node.kind, node.name, node.args = kind, name, args
        node.free = free >> 1 if kind in BINDERS else free
        node.serial = next(_serials)
        node.negation = node.normal = node.is_checked = None
        node.__class__ = Node  # from here on it cannot be changed
        known[key] = node
    return node  # type: ignore[no-any-return]


TRUE, FALSE = make(TRUTH, "$true"), make(TRUTH, "$false")
_set_negation(TRUE, FALSE)
_set_negation(FALSE, TRUE)
INDIVIDUAL, BOOLEAN, TYPE = make(FUN, "$i"), make(FUN, "$o"), make(FUN, "$tType")
NUMERIC = INTEGER, RATIONAL, REAL = make(FUN, "$int"), make(FUN, "$rat"), make(FUN, "$real")
TOP, BOTTOM = make(FUN, "$true"), make(FUN, "$false")  # the two terms of sort $o
FORMULA = make(FUN, "a formula")  # stands for the sort of a formula, which is no term
_PERMANENT = {kind: dict(known) for kind, known in _nodes.items()}


def node_count() -> int:
    return sum(map(len, _nodes.values()))


def forget_nodes() -> None:
    """Free the memory of earlier checks. No node that was made before may be used again."""
    _nodes.clear()
    _reductions.clear()
    _nodes.update({kind: dict(known) for kind, known in _PERMANENT.items()})


def negate(formula: Node) -> Node:
    negation = formula.negation
    if negation is None:
        negation = formula.args[0] if formula.kind == NOT else make(NOT, None, (formula,))
        _set_negation(formula, negation)
    return negation


def unsigned(literal: Node) -> Node:
    return literal.args[0] if literal.kind == NOT else literal


def conjunction(parts: Sequence[Node]) -> Node:
    return make(AND, None, tuple(parts)) if len(parts) > 1 else parts[0] if parts else TRUE


def _implies(condition: Node, *parts: Node) -> Node:
    return make(IMPLIES, None, (condition, conjunction(parts)))


def bind(kind: str, body: Node, sort: Node = INDIVIDUAL) -> Node:
    return make(kind, None, (body,) if sort is INDIVIDUAL else (body, sort))


def sort_of_binder(binder: Node) -> Node:
    return binder.args[1] if len(binder.args) > 1 else INDIVIDUAL


def quantify(sorts: Sequence[Node], body: Node) -> Node:
    """The inverse of `prefix_sorts`."""
    for sort in reversed(sorts):
        body = bind(ALL, body, sort)
    return body


def prefix(formula: Node) -> tuple[int, Node]:
    """The number of leading universal quantifiers, and what they govern."""
    length = 0
    while formula.kind == ALL:
        length, formula = length + 1, formula.args[0]
    return length, formula


def prefix_sorts(formula: Node) -> list[Node]:
    """The sorts of the leading universal quantifiers, outermost first."""
    sorts = []
    while formula.kind == ALL:
        sorts.append(sort_of_binder(formula))
        formula = formula.args[0]
    return sorts


def indices(mask: int) -> list[int]:
    found = []
    while mask > 0:
        found.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return found


def substitute(node: Node, terms: Sequence[Node], shift: int = 0) -> Node:
    """Put terms[i] for free index i. The indices past them close the gap, then rise by `shift`."""
    return _substitute(node, terms, shift, 0, [{}]) if node.free else node


def _substitute(
    node: Node, terms: Sequence[Node], shift: int, depth: int, done: list[dict[Node, Node]]
) -> Node:
    """`node` is under `depth` binders, and has a variable that none of them binds."""
    if node.kind != VAR:
        inner = depth + (node.kind in BINDERS)
        if inner == len(done):
            done.append({})
        known, args = done[inner], []
        for arg in node.args:
            if arg.free >> inner:
                arg = known.get(arg) or _substitute(arg, terms, shift, inner, done)
            args.append(arg)
        result = make(node.kind, node.name, tuple(args))
    elif node.name - depth >= len(terms):
        result = make(VAR, node.name - len(terms) + shift)
    else:
        result = terms[node.name - depth]
        if depth:  # or else the binders passed on the way would capture its variables
            result = substitute(result, (), depth)
    done[depth][node] = result
    return result


def subnodes(roots: Iterable[Node]) -> list[Node]:
    """Each distinct node at or below the roots."""
    found = list(dict.fromkeys(roots))
    seen = set(found)
    for node in found:
        for arg in node.args:
            if arg not in seen:
                seen.add(arg)
                found.append(arg)
    return found


def _tree_size(node: Node, done: dict[Node, int]) -> int:
    """How many nodes it has when it is written out."""
    if node not in done:
        done[node] = 1 + sum([_tree_size(arg, done) for arg in node.args])
    return done[node]


def _has_shape(node: Node) -> bool:
    """Of any other node, the engine's parts might see different formulas."""
    kind, size = node.kind, len(node.args)
    if kind in (FUN, PRED):
        return True
    if kind in (VAR, TRUTH):
        return not size and (kind == VAR or node in (TRUE, FALSE))
    if kind in (AND, OR, XOR):
        shaped = size > (kind == XOR)
    elif kind in BINDERS:
        shaped = size in (1, 2)
    else:
        shaped = size == 1 if kind == NOT else size == 2 and (kind == EQ or kind in _CONNECTIVES)
    return shaped and node.name is None


def symbol_of(node: Node) -> Symbol:
    return node.kind, node.name, len(node.args)


def symbols(*roots: Node) -> set[Symbol]:
    """The functions, predicates and equality that occur."""
    return {(n.kind, n.name, len(n.args)) for n in subnodes(roots) if n.kind in (FUN, PRED, EQ)}


def operands(formula: Node) -> list[tuple[Node, bool]]:
    """The operands of a junction, with their signs in the conjunction that it stands for."""
    _, first, others = JUNCTIONS[formula.kind]
    return [(arg, others if place else first) for place, arg in enumerate(formula.args)]


def _applied(function: Node, *args: Node) -> Node:
    for arg in args:
        function = make(FUN, APPLY, (function, arg))
    return function


def spine(term: Node) -> tuple[Node, list[Node]]:
    """The inverse of `_applied`."""
    args = []
    while symbol_of(term) == (FUN, APPLY, 2):
        term, arg = term.args
        args.append(arg)
    return term, args[::-1]


def _curried(sorts: Sequence[Node]) -> Node:
    """The sort of the functions that take all but the last, one at a time, and give the last."""
    result = sorts[-1]
    for sort in reversed(sorts[:-1]):
        result = make(FUN, ARROW, (sort, result))
    return result


def normal(formula: Node) -> Node:
    """An equivalent formula of atoms, ~, !, and flat sorted & and <~>, with = oriented."""
    result = formula.normal
    if result is None:
        kind = formula.kind
        if kind in JUNCTIONS:
            result = _normal_junction(formula)
        elif kind == NOT:
            result = negate(normal(formula.args[0]))
        elif kind == EQ:
            left, right = formula.args
            in_order = formula if left.serial < right.serial else make(EQ, None, (right, left))
            result = TRUE if left is right else in_order
        elif kind in QUANTIFIERS:
            body, sort = normal(formula.args[0]), sort_of_binder(formula)
            if not body.free & 1:  # the quantifier binds nothing, and no sort is empty
                result = normal(substitute(body, (), -1))
            elif kind == ALL:
                result = bind(ALL, body, sort)
            else:
                result = negate(bind(ALL, negate(body), sort))
        elif kind in (IFF, XOR):
            result = _normal_parity(formula)
        elif formula.name == "$distinct" and kind == PRED and len(formula.args) <= _MOST_DISTINCT:
            pairs = combinations(formula.args, 2)
            result = normal(conjunction([negate(make(EQ, None, pair)) for pair in pairs]))
        else:
            result = formula
        _set_normal(formula, result)
        _set_normal(result, result)
    return result


def _in_order(nodes: Iterable[Node]) -> tuple[Node, ...]:
    return tuple(sorted(nodes, key=_by_serial))


def _normal_junction(formula: Node) -> Node:
    parts = {TRUE}
    waiting = [formula]
    for junction in waiting:  # a chain is flattened in one go, however it is bracketed
        _, next_sign, later_signs = JUNCTIONS[junction.kind]
        for node in junction.args:
            sign, next_sign = next_sign, later_signs
            while node.kind == NOT:
                node, sign = node.args[0], not sign
            if node.kind in JUNCTIONS and JUNCTIONS[node.kind][0] == sign:
                waiting.append(node)
                continue
            part = node.normal or normal(node)
            part = part if sign else part.negation or negate(part)
            if part.kind == AND:
                parts.update(part.args)
            else:
                parts.add(part)
    if not parts.isdisjoint(map(_known_negation, parts)):
        result = FALSE
    else:
        parts.remove(TRUE)
        result = conjunction(sorted(parts, key=_by_serial))
    return result if JUNCTIONS[formula.kind][0] else negate(result)


def _normal_parity(formula: Node) -> Node:
    parts: set[Node] = set()
    inverted = False
    waiting = [formula]
    for node in waiting:
        if node.kind in (IFF, XOR, NOT):
            inverted ^= node.kind != XOR
            waiting += node.args
            continue
        part = normal(node)
        if part.kind == NOT or part is TRUE:
            inverted, part = not inverted, negate(part)
        if part is not FALSE:
            parts.symmetric_difference_update(part.args if part.kind == XOR else (part,))
    result = make(XOR, None, _in_order(parts)) if len(parts) > 1 else next(iter(parts), FALSE)
    return negate(result) if inverted else result


def alike(one: Node, other: Node) -> bool:
    """Alpha-equivalent, up to the bracketing of chains of & and of |."""
    pairs = [(one, other)]
    for left, right in pairs:
        if left is not right:
            lefts, rights = _chain(left), _chain(right)
            if (left.kind, left.name, len(lefts)) != (right.kind, right.name, len(rights)):
                return False
            pairs += zip(lefts, rights)
    return True


def _chain(node: Node) -> Sequence[Node]:
    if node.kind not in (AND, OR):
        return node.args
    links, waiting = [], [node]
    while waiting:
        link = waiting.pop()
        if link.kind == node.kind:
            waiting += link.args
        else:
            links.append(link)
    return links


# ==================================================================================================
# 2. Reading
# ==================================================================================================

# An unclosed quote or comment still matches, and is refused later: no text is scanned twice.
_QUOTED = r"""'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?"""
_COMMENT = r"%[^\n]*|/\*[\s\S]*?(?:\*/|\Z)"
_STATEMENT = (
    r"""(?:\s*(?:[%#][^\n]*|/\*[\s\S]*?\*/)){1,1000}|\s*"""  # each repeat takes memory
    rf"""([^.'"%/]*(?:(?:{_QUOTED}|{_COMMENT}|\.\d|/)[^.'"%/]*)*\.?)"""
)
_TOKEN = (
    rf"[(),\[\]|&.]|[A-Za-z`][A-Za-z0-9_]*|\$\$?\w*|{_QUOTED}|{_COMMENT}"
    r"|<=>|<~>|=>|<=|!=|~[|&]|-->|:=|!!|\?\?|@@[-+]|@[-+=](?!\d)"
    r"|[-+]?\d+(?:/\d+|(?:\.\d+)?(?:[Ee][-+]?\d+)?)|\S"
)
_next_statement = re.compile(_STATEMENT, re.ASCII).match
_tokenizer = re.compile(rf"({_TOKEN})\s*", re.ASCII)
_END = "\n"  # stands for the end of the text; no token is blank
_LANGUAGES = ("fof", "cnf", "tff", "tcf", "thf", "include")
# What may start a formula, and what may join two, in FOF, in TFF and in THF.
_UNTYPED_SYNTAX = {"(", NOT, ALL, SOME}, _CONNECTIVES
_TFF_SYNTAX = {"(", NOT, ALL, SOME, "#"}, _CONNECTIVES
_THF_WORDS = ("!!", "??", "@=", CHOICE, DESCRIPTION)
_CONNECTIVE_WORDS = {*_CONNECTIVES, NOT, "=", "!="}  # in brackets
_CHOICES = {"#": CHOICE, "@+": CHOICE, "@-": DESCRIPTION}
_THF_SYNTAX = {"(", NOT, *BINDERS, *_CHOICES, *_THF_WORDS}, {*_CONNECTIVES, APPLY, ARROW}
_VALUES = '"+-0123456789'  # a number or a distinct object starts with one of these
_OLD_SORTS = {"$iType": "$i", "$oType": "$o"}
_PRODUCT, _DECLARATION, _LET = "*", ":", "$let"
_DIVISIONS = [f"${part}_{way}" for part in ("quotient", "remainder") for way in "etf"]
_ROUNDINGS = ("$floor", "$ceiling", "$truncate", "$round", "$to_int")
_OTHER_WORDS = """$true $false $distinct $equal $answer $ite $let $o $i $oType $iType $tType $int
    $rat $real $fof $cnf $fot $tff $thf $less $lesseq $greater $greatereq $is_int $is_rat $uminus
    $abs $sum $difference $product $quotient $to_rat $to_real booleans? functions?"""
_DEFINED = {*_OTHER_WORDS.split(), *_DIVISIONS, *_ROUNDINGS, ARROW, APPLY, CHOICE, DESCRIPTION}
_AXIOMS = "axiom hypothesis definition lemma theorem corollary negated_conjecture plain"
_NO_AXIOMS = """conjecture question assumption type interpretation unknown
    fi_domain fi_functors fi_predicates"""
_AXIOM_ROLES, _ROLES = set(_AXIOMS.split()), set(f"{_AXIOMS} {_NO_AXIOMS}".split())


class Statement(NamedTuple):
    """An annotated formula, closed universally."""

    language: str
    file: str
    line: int
    name: str
    role: str
    formula: Node
    binders: tuple[str, ...] = ()  # the names of its quantifiers, as `binders` lists those
    free: tuple[str, ...] = ()
    source: Note = ()  # for an include, the names that it selects
    parents: tuple[str, ...] = ()  # all that the source cites, from left to right
    tokens: tuple[str, ...] = ()  # of a formula that was read by the typed grammar

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def is_conjecture(self) -> bool:
        return self.role in ("conjecture", "question")

    @property
    def is_axiom(self) -> bool:
        return self.role in _AXIOM_ROLES

    @property
    def is_declaration(self) -> bool:
        """Its formula then has the declared symbol's name, and its type as the one argument."""
        return self.formula.kind == _DECLARATION

    @property
    def declares_type(self) -> bool:
        type_ = self.formula.args[0] if self.is_declaration else TRUE
        while ARROW in (type_.kind, type_.name):
            type_ = type_.args[-1]
        return type_ is TYPE


def parse(text: str, file: str, *, quote: bool = True, typed: bool = False) -> list[Statement]:
    """Read statements and includes. Without `quote`, errors repeat nothing from the text.

    After the first typed statement, or with `typed`, all are read by the typed grammar. Such a
    formula has no meaning until a Problem or a Kernel has given it its sorts.
    """
    return _Parser(text, file, quote, typed).statements()


def inference_of(source: Note) -> tuple[str, Note, Note] | None:
    """The rule, the notes and the parents of inference(rule, [notes], [parents])."""
    if len(source) == 4 and source[0] == "inference" and source[2][0] == source[3][0] == "[":
        return source[1][0], source[2][1:], source[3][1:]
    return None


def cited_names(source: Note) -> tuple[str, ...]:
    names, waiting = [], [source] if source else []
    while waiting:
        note = waiting.pop()
        if note[0] == "[":  # alternatives
            waiting += note[:0:-1]
        elif len(note) == 1:
            names.append(note[0])
        elif inference_of(note):
            waiting += note[3][:0:-1]
    return tuple(names)


class _Parser:
    """Recursive descent. Each method takes its tokens from the end of `tokens`."""

    def __init__(self, text: str, file: str, quote: bool, typed: bool) -> None:
        self.text, self.file, self.quote, self.typed = text, file, quote, typed
        self.span = (0, 0)  # of the statement in the text
        self.tokens: list[str] = []  # the rest of the statement, last token first
        self.words: dict[str, str] = {}  # by their tokens
        self.levels: dict[str, int] = {}  # how many binders are outside each variable's own
        self.bound = 0
        self.free: list[str] = []
        self.binders: list[str] = []

    def statements(self) -> list[Statement]:
        statements, text = [], self.text
        line, position = 1, 0
        while position < len(text):
            match: Any = _next_statement(text, position)
            chunk, position = match[1], match.end()
            if not chunk:
                continue
            line += text.count("\n", self.span[0], match.start(1))
            self.span = match.span(1)
            if not chunk.startswith(_LANGUAGES):
                chunk = chunk[:100]  # it is refused at its first word, however long it is
            tokens = _tokenizer.findall(chunk)
            if "%" in chunk or "/*" in chunk:
                tokens = [token for token in tokens if not _is_comment(token)]
            self.tokens, self.token_count = [_END, _END, *reversed(tokens)], len(tokens) + 2
            statements.append(self.statement(line))
        return statements

    def fail(self, expected: str, advice: str = "") -> NoReturn:
        """Report the token that was taken last."""
        tokens = (m for m in _tokenizer.finditer(self.text, *self.span) if not _is_comment(m[1]))
        found = next(islice(tokens, self.token_count - len(self.tokens) - 1, None), None)
        at = found.start() if found else self.span[1]
        line, column = self.text.count("\n", 0, at) + 1, at - self.text.rfind("\n", 0, at)
        message = advice or f"syntax error: expected {expected}"
        if not advice and not found:
            message += ", but the file ends here; it may be truncated"
        elif not advice and found and self.quote:
            message += f", found {found[1][:30]!r}"
        raise InputError(f"{self.file}:{line}:{column}: {message}")

    def expect(self, token: str, expected: str = "") -> None:
        if self.tokens.pop() != token:
            self.fail(expected or repr(token))

    def takes(self, token: str) -> bool:
        return self.tokens[-1] == token and bool(self.tokens.pop())

    def too_deep(self) -> NoReturn:
        self.fail("", f"nested deeper than the limit of {MAX_DEPTH} levels")

    def word(self, token: str, expected: str) -> str:
        """The one spelling of a word, number or distinct object."""
        if token in self.words:
            return self.words[token]
        word, first = token, token[0]
        if first in "'\"":
            inner = token[1:-1]
            unescaped = inner.replace("\\\\", "").replace("\\" + first, "")
            if len(token) < (3 if first == "'" else 2) or token[-1] != first or "\\" in unescaped:
                self.fail("a closed quotation, with \\ only before a quote or another \\")
            if not inner.isprintable() and min(inner.replace("\t", " ")) < " ":
                self.fail("no control character in a quotation")
            if first == "'" and "a" <= inner[0] <= "z" and inner.isascii() and inner.isidentifier():
                word = inner
        elif first == "`" and "A" <= token[1:2] <= "Z":
            word = f"'{token[1:]}'"
        elif not ("a" <= first <= "z" or first == "$" or is_number(token)):
            self.fail(expected)
        self.words[token] = word
        return word

    def statement(self, line: int) -> Statement:
        tokens = self.tokens
        language = intern(tokens.pop())
        if language not in _LANGUAGES:
            self.fail("fof, cnf or include")
        self.is_thf = language == "thf"
        self.typed |= language in ("tff", "tcf", "thf")
        syntax = _THF_SYNTAX if self.is_thf else _TFF_SYNTAX if self.typed else _UNTYPED_SYNTAX
        self.openers, self.connectives = syntax
        self.expect("(")
        name = self.word(tokens.pop(), "a name")
        role, formula = "", TRUE
        source: Note = ()
        written: tuple[str, ...] = ()
        if language != "include":
            role = self.role()
            before = tokens[:] if self.typed else []
            declares = role == "type" and language not in ("fof", "cnf")
            formula = self.declaration(0) if declares else self.formula(0)
            written = tuple(before[: len(tokens) - 1 : -1])
        if self.takes(","):
            source = () if language == "include" and self.takes("*") else self.note()
            if language != "include" and self.takes(","):
                self.note()  # what follows the source is dropped
        self.expect(")", "',' or ')'")
        self.expect(".")
        self.expect(_END, "fof, cnf or include")  # a digit after the full stop ends no chunk
        free, names = tuple(self.free), (*self.free[::-1], *self.binders)
        self.free, self.binders, self.levels = [], [], {}
        for variable in free:
            formula = make(ALL, variable if self.typed else None, (formula,))
        if not self.typed:
            _set_checked(formula, True)
        head = language, self.file, line, name
        return Statement(*head, role, formula, names, free, source, cited_names(source), written)

    def role(self) -> str:
        self.expect(",")
        role = intern(self.tokens.pop())
        if not "a" <= role[0] <= "z":
            self.fail("a role")
        if role == "logic":
            self.fail("", "non-classical logics are not supported")
        if self.takes("-"):
            self.note()
        self.expect(",")
        return role

    def formula(self, depth: int) -> Node:
        tokens = self.tokens
        if tokens[-1] == "[" and not self.typed:
            given = self.sequent_side(AND, TRUE, depth)
            self.expect("-->")
            return make(IMPLIES, None, (given, self.sequent_side(OR, FALSE, depth)))
        first = self.unit(depth)
        connective = tokens[-1]
        if connective not in self.connectives:
            return first
        parts, chains = [first], connective in (AND, OR, APPLY, ARROW)
        while tokens[-1] == connective and (chains or len(parts) == 1):
            tokens.pop()
            parts.append(self.unit(depth))
        if tokens[-1] in self.connectives:
            tokens.pop()
            self.fail("brackets around one of the two connectives")
        if connective in _CONNECTIVES:
            return make(connective, None, tuple(parts))
        if depth + len(parts) > MAX_DEPTH:
            self.too_deep()
        return _applied(first, *parts[1:]) if connective == APPLY else _curried(parts)

    def sequent_side(self, connective: str, empty: Node, depth: int) -> Node:
        self.expect("[")
        parts = () if self.takes("]") else self.listed(self.formula, "]", depth)
        return make(connective, None, parts) if parts[1:] else next(iter(parts), empty)

    def listed(self, read: Callable[[int], Item], closer: str, depth: int) -> tuple[Item, ...]:
        """What stands between an opening bracket, which has been taken, and its closer."""
        if depth > MAX_DEPTH:
            self.too_deep()
        items, separator = [], ","
        while separator == ",":
            items.append(read(depth + 1))
            separator = self.tokens.pop()
        if separator != closer:
            self.fail(f"',' or {closer!r}")
        return tuple(items)

    def unit(self, depth: int) -> Node:
        """In a typed statement terms and formulas are alike, until they are given their sorts."""
        tokens, typed = self.tokens, self.typed
        is_compound = tokens[-1] in self.openers
        left = self.compound(depth) if is_compound else self.term(depth, not typed, "a formula")
        is_side = tokens[-1] in ("=", "!=") if typed else left.kind in (FUN, VAR)
        if not is_side:
            return left
        relation = tokens.pop()
        if relation not in ("=", "!="):
            self.fail("'=' or '!=' after a term")
        is_compound = typed and tokens[-1] in self.openers
        right = self.compound(depth + 1) if is_compound else self.term(depth)
        equation = make(EQ, None, (left, right))
        return equation if relation == "=" else negate(equation)

    def compound(self, depth: int) -> Node:
        tokens = self.tokens
        token = tokens.pop()
        if depth > MAX_DEPTH:
            self.too_deep()
        if token == "(":
            is_word = tokens[-2] == ")" and self.is_thf and tokens[-1] in _CONNECTIVE_WORDS
            formula = make(FUN, tokens.pop()) if is_word else self.formula(depth + 1)
            self.expect(")", "a connective or ')'")
            return formula
        if token == NOT:
            formula = self.unit(depth + 1)
            is_atom = formula.kind in (PRED, EQ)  # `negate` would drop a double negation
            return formula.negation or negate(formula) if is_atom else make(NOT, None, (formula,))
        if token in _THF_WORDS:
            return make(FUN, token)
        if token in _CHOICES:
            return _applied(make(FUN, _CHOICES[token]), self.quantified(LAMBDA, self.unit, depth))
        if token == ALL and self.is_thf:
            self.takes(ARROW)  # THF writes types as formulas, and !> is their quantifier
        return self.quantified(token, self.unit, depth)

    def term(self, depth: int, is_atom: bool = False, expected: str = "a term") -> Node:
        """With `is_atom`, it is a formula unless an equality sign follows."""
        tokens = self.tokens
        token = tokens.pop()
        name = self.words.get(token)
        if not name:
            if "A" <= token[0] <= "Z":
                return make(VAR, self.bound - 1 - self.level(token))
            name = self.word(token, expected)
        args: tuple[Node, ...] = ()
        if tokens[-1] == "(":
            tokens.pop()
            if not self.typed:  # in a typed statement, this is a matter of types
                if token[0] in _VALUES:
                    self.fail("no arguments after a number or distinct object")
            elif name == _LET:
                return self.let(depth + 1)
            args = self.listed(self.formula if self.typed else self.term, ")", depth)
        if not is_atom or tokens[-1] in ("=", "!=") or token[0] in _VALUES:
            return make(FUN, _OLD_SORTS.get(name, name) if self.typed else name, args)
        return make(TRUTH if name in ("$true", "$false") and not args else PRED, name, args)

    def level(self, variable: str) -> int:
        if variable not in self.levels:  # it is free: its binder goes around all the others
            self.free.append(variable)
            self.levels[variable] = -len(self.free)
            if len(self.free) > MAX_DEPTH:
                self.too_deep()
        return self.levels[variable]

    def quantified(self, binder: str, read_body: Callable[[int], Node], depth: int) -> Node:
        self.expect("[")
        variables = self.listed(self.variable, "]", depth)
        self.expect(":")
        return self.bound_in(binder, variables, read_body, depth)

    def variable(self, depth: int) -> tuple[str, int | None, tuple[Node, ...]]:
        """Binds it. Returns its name, the level of the one that it shadows, and its sort if any."""
        name = self.tokens.pop()
        if not "A" <= name[0] <= "Z":
            self.fail("a variable")
        self.bound += 1
        sort: tuple[Node, ...] = ()
        if self.takes(":"):  # it is read before its variable shadows any
            if not self.typed:
                self.fail("',' or ']' (FOF variables have no type)")
            sort = (self.type(depth),)
        shadowed, self.levels[name] = self.levels.get(name), self.bound - 1
        self.binders.append(name)
        return name, shadowed, sort

    def bound_in(
        self, binder: str, variables: Sequence[Any], read_body: Callable[[int], Node], depth: int
    ) -> Node:
        """The binders of a typed statement keep their variables' names."""
        if depth + len(variables) > MAX_DEPTH:
            self.too_deep()
        formula = read_body(depth + len(variables))
        for name, shadowed, sort in reversed(variables):
            formula = make(binder, name if self.typed else None, (formula, *sort))
            self.bound -= 1
            if shadowed is None:
                del self.levels[name]
            else:
                self.levels[name] = shadowed
        return formula

    def type(self, depth: int) -> Node:
        if self.is_thf:
            return self.formula(depth)
        factors = [self.unit_type(depth)]
        while self.takes(_PRODUCT):
            factors.append(self.unit_type(depth))
        parts = [part for f in factors for part in (f.args if f.kind == _PRODUCT else (f,))]
        if self.takes(ARROW):
            return make(ARROW, None, (*parts, self.unit_type(depth)))
        return make(_PRODUCT, None, tuple(parts)) if parts[1:] else parts[0]

    def unit_type(self, depth: int) -> Node:
        if self.takes("("):
            return self.bracketed(self.type, depth)
        if self.takes(ALL):
            self.expect(ARROW)
            return self.quantified(ALL, self.unit_type, depth)
        return self.term(depth, expected="a type")

    def bracketed(self, read: Callable[[int], Node], depth: int) -> Node:
        if depth > MAX_DEPTH:
            self.too_deep()
        inner = read(depth + 1)
        self.expect(")")
        return inner

    def declaration(self, depth: int) -> Node:
        if self.takes("("):
            return self.bracketed(self.declaration, depth)
        name = self.word(self.tokens.pop(), "a symbol")
        self.expect(":")
        return make(_DECLARATION, name, (self.type(depth + 1),))

    def let(self, depth: int) -> Node:
        parts = []
        for read in (self.declaration, self.local_definition):
            parts.append(self.listed(read, "]", depth) if self.takes("[") else (read(depth + 1),))
            self.expect(",")
        body = self.bracketed(self.formula, depth)
        return make(_LET, len(parts[0]), (*parts[0], *parts[1], body))

    def local_definition(self, depth: int) -> Node:
        """f(X,Y) := t  and  f @ X @ Y := t  are read as  ![X,Y]: t  under the name f."""
        name = self.word(self.tokens.pop(), "a symbol")
        variables = self.listed(self.variable, ")", depth) if self.takes("(") else ()
        while self.is_thf and self.takes(APPLY):
            variables += (self.variable(depth),)
        self.expect(":=")
        value = self.bound_in(ALL, variables, self.formula, depth + 1)
        return make(_LET, (name, len(variables)), (value,))

    def note(self, depth: int = 0) -> Note:
        """A general term. A list has the head "[", and what follows a colon is dropped."""
        tokens = self.tokens
        head = tokens.pop()
        if depth > MAX_DEPTH:
            self.too_deep()
        if head == "[":
            note = (head,) if self.takes("]") else (head, *self.listed(self.note, "]", depth))
        else:
            head = self.words.get(head) or (
                head if "A" <= head[0] <= "Z" else self.word(head, "an annotation")
            )
            note = (head,)
            if tokens[-1] == "(" and head in ("$cnf", "$fof", "$tff", "$thf"):
                self.skip_brackets()
            elif tokens[-1] == "(":
                tokens.pop()
                note += self.listed(self.note, ")", depth)
        if tokens[-1] == ":":
            tokens.pop()
            self.note(depth + 1)
        return note

    def skip_brackets(self) -> None:
        unclosed = 0
        while True:
            token = self.tokens.pop()
            if token == _END:
                self.fail("')'")
            unclosed += (token == "(") - (token == ")")
            if not unclosed:
                return


def _is_comment(token: str) -> bool:
    return token[0] == "%" or (token.startswith("/*") and token.endswith("*/", 2))


def is_number(word: str) -> bool:
    return word[0] in "+-0123456789" and word[-1] in "0123456789"


def _has_fixed_meaning(name: object) -> bool:
    return not isinstance(name, str) or name in _DEFINED or name[0] in _VALUES


def unquoted(word: str) -> str:
    if not word.startswith("'"):
        return word
    return "\\".join([piece.replace("\\", "") for piece in word[1:-1].split("\\\\")])


class Problem:
    """The formulas of one file and of its includes. `signature` is None unless it is typed."""

    def __init__(
        self, statements: Iterable[Statement], files: Sequence[str] = (), typed: bool = False
    ) -> None:
        formulas, self.files = list(statements), files
        for statement in formulas:
            if statement.role not in _ROLES:  # a misspelt conjecture would be lost
                raise InputError(f"{statement.place}: the role is none of TPTP's; is it misspelt?")
        self.declarations = tuple([each for each in formulas if each.is_declaration])
        self.signature: Signature | None = None
        self.arities: dict[str, int] = {}  # of the symbols that it declares
        if any(each.tokens for each in formulas):
            formulas, self.signature, self.arities = _typed_problem(formulas)
        elif typed:  # only the proof is
            self.signature = _signature_of_untyped(formulas)
        self.formulas = tuple(formulas)
        self.named: dict[str, list[Statement]] = {}
        for statement in formulas:
            self.named.setdefault(statement.name, []).append(statement)
        self.conjectures = tuple([each.formula for each in formulas if each.is_conjecture])
        # Negating just one of several conjectures would prove just that one.
        self.negation = negate(conjunction(self.conjectures)) if self.conjectures else TRUE
        self.symbols = frozenset(symbols(*[each.formula for each in formulas])).union(
            self.signature or ()
        )
        # The terms that are unequal by their spelling, but for the numbers of a typed problem.
        names = [name for kind, name, _ in self.symbols if kind == FUN and name[0] in _VALUES]
        kept = [name for name in sorted(names) if name[0] == '"' or self.signature is None]
        self.values = frozenset([make(FUN, name) for name in kept])


class Question(NamedTuple):
    """Whether closed premises entail a closed conclusion. It is all that a search is given."""

    premises: tuple[Node, ...]
    conclusion: Node
    signature: Signature | None = None
    values: frozenset[Node] = frozenset()  # as Problem.values
    source: Note = ()  # of the step: a hint, which proves nothing


def _objects(terms: Iterable[Node], values: frozenset[Node]) -> list[Node]:
    """The problem's distinct objects among the terms. It may have no room for any others."""
    return [term for term in terms if term in values and term.name[0] == '"']


def _compares(node: Node) -> bool:
    """`normal` leaves a $distinct that is long, or inside a term."""
    return node.kind == EQ or node.name == "$distinct"


def may_bound_size(nodes: Iterable[Node]) -> bool:
    """Whether a variable is equated. If none is, a model stays one when an element is copied."""
    equations = filter(_compares, nodes)
    return any(side.kind == VAR or side.name == "$ite" for each in equations for side in each.args)


def load_problem(
    path: str,
    read: Callable[[str], list[Statement]],
    root: str | None = None,
    typed: bool = False,
    exists: Callable[[str], bool] = os.path.exists,
) -> Problem:
    """An include is beside the including file, under `root`, one folder up, or in this folder."""
    loaded: dict[str, list[Statement] | None] = {}  # None while a file is being loaded
    places: dict[str, dict[str | None, list[int]]] = {}  # in each file, by name; None for types

    def load(path: str, key: str) -> list[Statement]:
        if key not in loaded:
            loaded[key] = None
            formulas: list[Statement] = []
            for each in read(path):
                formulas += include(each) if each.language == "include" else (each,)
            loaded[key] = list(dict.fromkeys(formulas))
        result = loaded[key]
        if result is None:
            raise InputError(f"{path} includes itself, directly or through other files")
        return result

    def include(directive: Statement) -> list[Statement]:
        where, folder = directive.place, os.path.dirname(directive.file)
        name = os.fsdecode(unquoted(directive.name).encode("utf-8", "replace"))  # in any locale
        for base in (folder, root, os.path.join(folder, os.pardir), os.curdir):
            if base is not None and "\0" not in name and exists(os.path.join(base, name)):
                key = os.path.realpath(os.path.join(base, name))
                formulas = load(os.path.join(base, name), key)
                break
        else:
            raise InputError(f"{where}: cannot find the include {name}")
        if not directive.source:
            return formulas
        if key not in places:
            places[key] = {}
            for place, each in enumerate(formulas):
                places[key].setdefault(None if each.is_declaration else each.name, []).append(place)
                places[key].setdefault(each.name, [])
        names = [note[0] for note in directive.source[1:]]
        if directive.source[0] != "[" or not all(each in places[key] for each in names):
            raise InputError(f"{where}: the selection is not a list of formulas of {name}")
        # Without its declaration a symbol would get the default type, and so another meaning.
        selected = {place for each in (None, *names) for place in places[key].get(each, ())}
        return [formulas[place] for place in sorted(selected)]

    return Problem(load(path, os.path.realpath(path)), list(loaded), typed)


# ==================================================================================================
# 3. Types
# ==================================================================================================

# A type is  ![As:$tType]: (S1 > ... > Sn > R),  with one node of the kind ARROW even where n is 0.
# Terms and formulas stay apart: a term t of sort $o is the formula $true = t, and a formula F is
# the term $ite(F, $true, $false). Only the condition of $ite is a formula inside a term.
# In THF, a > b is a sort like any other, made by the function ARROW. A term of that sort takes an
# argument by the function APPLY, and the body of a lambda term is a term.

ANYTHING = "anything?"  # anything?(S) is some element of the sort S; no input can spell it
# A signature has these if the problem uses $o as a sort, and if the problem is in THF.
_USES_BOOLEANS, _USES_FUNCTIONS = (FUN, "booleans?", 0), (FUN, "functions?", 0)
_FUNCTION_SORT = (FUN, ARROW, 2)
ARITHMETIC: Mapping[Symbol, Node | None] = MappingProxyType(  # None: the sort of the arguments
    {
        **{(FUN, name, 1): None for name in ("$uminus", "$abs", *_ROUNDINGS)},
        **{(FUN, name, 2): None for name in ("$sum", "$product", "$quotient", *_DIVISIONS)},
        **{(FUN, f"$to_{sort.name[1:]}", 1): sort for sort in NUMERIC},
        **dict.fromkeys([(PRED, "$less", 2), (PRED, "$is_int", 1), (PRED, "$is_rat", 1)], FORMULA),
    }
)
_ABBREVIATIONS = {"$difference": "$sum", "$lesseq": "$less", "$greater": "$less"}
_ABBREVIATIONS["$greatereq"] = "$less"
_MOST_TYPED_VARIABLES = 2_000  # in one scope; the memory for their sorts grows as the square
_TOO_LARGE = f"expands to more than the limit of {_MOST_EXPANDED} symbols"


def as_formula(node: Node) -> Node:
    """Of a term of the sort $o, or of a formula. It undoes `as_term`."""
    if node.name == "$ite" and node.args[1:] == (TOP, BOTTOM):
        return node.args[0]
    if node in (TOP, BOTTOM):
        return TRUE if node is TOP else FALSE
    return make(EQ, None, (TOP, node)) if node.kind in _TERMS else node


def as_term(node: Node) -> Node:
    if node.kind == EQ and node.args[0] is TOP:
        return node.args[1]
    if node.kind == TRUTH:
        return TOP if node is TRUE else BOTTOM
    return node if node.kind in _TERMS else make(FUN, "$ite", (node, TOP, BOTTOM))


def is_higher_order(signature: Signature | None) -> bool:
    """Whether the problem or the proof has used THF or choice."""
    return signature is not None and _FUNCTION_SORT in signature


def _is_in_range(type_: Node, signature: Signature) -> bool:
    """Whether a type variable may stand for it. In plain TF1 all types may have three elements."""
    parts = set(map(symbol_of, subnodes([type_])))
    return (_USES_BOOLEANS in signature or symbol_of(BOOLEAN) not in parts) and (
        _USES_FUNCTIONS in signature or _FUNCTION_SORT not in parts
    )


def _built_in_signature() -> dict[Symbol, Node]:
    constants = dict.fromkeys([INDIVIDUAL, BOOLEAN, *NUMERIC], TYPE)
    constants.update({TOP: BOOLEAN, BOTTOM: BOOLEAN, make(FUN, ANYTHING): INDIVIDUAL})
    signature = {symbol_of(c): make(ARROW, None, (sort,)) for c, sort in constants.items()}
    signature[FUN, ANYTHING, 1] = bind(ALL, make(ARROW, None, (make(VAR, 0),)), TYPE)
    return signature


def argument_sorts(type_: Node, args: Sequence[Node]) -> tuple[Node, ...]:
    """The sorts that a symbol's arguments must have, given its type arguments; then its own."""
    length, arrow = prefix(type_)
    return (TYPE,) * length + (substitute(arrow, args[:length][::-1]) if length else arrow).args


def _numeral_sort(name: str) -> Node:
    return RATIONAL if "/" in name else INTEGER if name.lstrip("+-").isdigit() else REAL


def _arithmetic_sort(symbol: Symbol, arguments: Node) -> Node:
    is_fraction = symbol[1] == "$quotient" and arguments is INTEGER
    return RATIONAL if is_fraction else ARITHMETIC[symbol] or arguments


def _ill_typed(term: Node, expected: Node | str, actual: Node | str) -> Flaw:
    return Flaw("ill_typed", "is ill-typed", term=term, expected=expected, actual=actual)


class Sorts:
    """The type checker. The signature may grow, but no type in it may change."""

    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self._closed: dict[Node, Node] = {}

    def of(self, node: Node, scope: tuple[Node, ...] = ()) -> Node:
        """A node's sort, or FORMULA. `scope` has the sort of each free index, as its binder has."""
        return self._of(node, scope, {})

    def require(self, node: Node, sort: Node) -> None:
        if self.of(node) is not sort:
            raise _ill_typed(node, sort, self.of(node))

    def _of(self, node: Node, scope: tuple[Node, ...], done: dict[Node, Node]) -> Node:
        known = done if node.free else self._closed
        if node not in known:
            known[node] = self._checked(node, scope, done)
        return known[node]

    def _checked(self, node: Node, scope: tuple[Node, ...], done: dict[Node, Node]) -> Node:
        kind, name, args = node.kind, node.name, node.args
        if not _has_shape(node) or node.free >> len(scope):
            raise Flaw("malformed", "is no closed formula")
        if kind == VAR:
            return substitute(scope[name], (), name)
        if kind in BINDERS:
            sort = sort_of_binder(node)
            inner = (sort, *scope)
            if sort.free & 1 or (sort is not TYPE and self.of(sort, inner) is not TYPE):
                raise _ill_typed(sort, TYPE, "of no sort")
            body = self.of(args[0], inner)
            if kind != LAMBDA:
                if body is not FORMULA:
                    raise _ill_typed(args[0], FORMULA, "of a term")
                return FORMULA
            if sort is TYPE or body in (TYPE, FORMULA):
                raise _ill_typed(node, "that of a function on terms", body)
            return substitute(_curried([sort, body]), (), -1)
        given = [self._of(arg, scope, done) for arg in args]
        symbol = (kind, name, len(args))
        wanted: Sequence[Node]
        if symbol in self.signature:
            wanted = argument_sorts(self.signature[symbol], args)
        elif kind == EQ or symbol[:2] == (PRED, "$distinct") or symbol == (FUN, "$ite", 3):
            # Were types equated, a term could change its sort by congruence.
            same = given[-1] if given and given[-1] not in (TYPE, FORMULA) else INDIVIDUAL
            wanted = [FORMULA, same, same, same] if kind == FUN else [same] * len(args) + [FORMULA]
        elif symbol == (FUN, APPLY, 2):
            if symbol_of(given[0]) != _FUNCTION_SORT:
                raise _ill_typed(args[0], "that of a function", given[0])
            wanted = [given[0], *given[0].args]
        elif symbol in ARITHMETIC:
            same = given[0] if given[0] in NUMERIC else INTEGER
            wanted = [same] * len(args) + [_arithmetic_sort(symbol, same)]
        elif kind not in (FUN, PRED):
            wanted = [FORMULA] * (len(args) + 1)
        elif kind == FUN and not args and isinstance(name, str) and is_number(name):
            return _numeral_sort(name)
        else:
            return self._witness_sort(node)
        for arg, actual, expected in zip(args, given, wanted):
            if actual is not expected:
                raise _ill_typed(arg, expected, actual)
        return FORMULA if kind == PRED else wanted[-1]

    def _witness_sort(self, node: Node) -> Node:
        universal, place = node.name if isinstance(node.name, tuple) else (None, 0)
        own = witnesses(universal) if isinstance(universal, Node) else []
        if universal is None or node not in own:
            raise Flaw("ill_typed", f"is ill-typed: {node.name} is not declared", term=node)
        self.require(universal, FORMULA)
        return substitute(prefix_sorts(universal)[place], own[place::-1])


def _sort_in_thf(node: Node) -> Node:
    """list @ a  is  list(a)."""
    head, args = spine(node)
    if head.kind != FUN:
        return node
    return make(FUN, head.name, tuple([_sort_in_thf(arg) for arg in (*head.args, *args)]))


def _declare(
    signature: MutableMapping[Symbol, Node], name: str, type_: Node, is_term: bool, taken: int = 0
) -> int:
    """Returns its arity. `type_` is as it was parsed; `taken` of THF's arrows become arguments.

    A symbol that gives $o is a predicate, unless `is_term`.
    """
    variables, body = prefix_sorts(type_), prefix(type_)[1]
    parts = body.args if body.kind == ARROW else (_sort_in_thf(body),)
    while symbol_of(parts[-1]) == _FUNCTION_SORT:
        _make_higher_order(signature)
        if len(parts) > taken and parts[-1].args[0] is not TYPE:
            break
        parts = (*parts[:-1], *parts[-1].args)
    if any(sort is not TYPE for sort in variables):
        raise Flaw("ill_typed", f"is ill-typed: a variable in the type of {name} is no $tType")
    is_constant = not variables and len(parts) == 1 and parts[0].name not in _NO_OBJECTS
    if _has_fixed_meaning(name) and not (name[0] == '"' and is_constant):
        raise Flaw("redeclared", f"declares {name}, which has a fixed meaning")
    # Only a type constructor takes or gives $tType: no type depends on a value.
    for part in parts if variables or set(parts) != {TYPE} else ():
        if part.kind not in (FUN, VAR) or part is TYPE or part.free >> len(variables):
            raise Flaw("ill_typed", f"is ill-typed: the type of {name} is not first-order")
        if Sorts(signature).of(part, tuple(variables)) is not TYPE:
            raise _ill_typed(part, TYPE, "of a term")
    type_ = quantify(variables, make(ARROW, None, parts))
    arity = len(variables) + len(parts) - 1
    known = [signature[s] for s in ((FUN, name, arity), (PRED, name, arity)) if s in signature]
    if known and known[0] is not type_:
        raise Flaw("redeclared", f"gives {name} another type than it has", name=name)
    if not known:
        signature[PRED if parts[-1] is BOOLEAN and not is_term else FUN, name, arity] = type_
    return arity


_NO_OBJECTS = (
    "$tType",
    "$o",
    "$int",
    "$rat",
    "$real",
    ARROW,
)  # sorts that a distinct object cannot have


def _typed_problem(
    statements: list[Statement],
) -> tuple[list[Statement], Signature, dict[str, int]]:
    signature = _built_in_signature()
    declarations = [each for each in statements if each.is_declaration]
    declarations.sort(key=lambda each: not each.declares_type)
    arities: dict[str, int] = {}
    formulas = []
    for statement in declarations + [each for each in statements if not each.is_declaration]:
        name = statement.formula.name
        try:
            if statement.is_declaration:
                known = arities.get(name)
                arities[name] = _declare(signature, name, statement.formula.args[0], is_term=False)
                if statement.language == "thf" and known not in (None, arities[name]):
                    raise Flaw("redeclared", f"gives {name} another type than it has", name=name)
            else:
                formulas.append(_Elaboration(signature, arities, statement).result())
        except Flaw as flaw:
            error = InputError(f"{statement.place}: {statement.name} {flaw}")
            error.statement, error.flaw = statement, flaw
            raise error from None
    marks = []
    if any(each.language == "thf" for each in statements):
        _make_higher_order(signature)
        marks = [_USES_BOOLEANS, _USES_FUNCTIONS]
    elif _uses_booleans(declarations, formulas):
        marks = [_USES_BOOLEANS]
    signature.update(dict.fromkeys(marks, make(ARROW, None, (INDIVIDUAL,))))
    return formulas, MappingProxyType(signature), arities


def _uses_booleans(declarations: list[Statement], formulas: list[Statement]) -> bool:
    arguments = [a for each in declarations for a in prefix(each.formula.args[0])[1].args[:-1]]
    nodes = subnodes([*arguments, *[each.formula for each in formulas]])
    # The body of a choice was written as a formula, and only we have made it a term.
    ours = {part for node in nodes if node.kind == LAMBDA for part in (node, node.args[0])}
    return BOOLEAN in nodes or any(TOP in node.args for node in nodes if node not in ours)


def _signature_of_untyped(statements: list[Statement]) -> Signature:
    """For a typed proof, which must not change what its problem says."""
    try:
        typed, signature, _ = _typed_problem(statements)
        changed = [
            one
            for one, other in zip(statements, typed)
            if one.formula is not other.formula
            or any(kind == FUN and is_number(name) for kind, name, _ in symbols(one.formula))
        ]
    except InputError as error:
        changed = [error.statement or statements[0]]
    if changed:
        raise InputError(f"{changed[0].place}: this has another meaning with the proof's types")
    return signature


_DONE = "done"  # the kind of a node that holds what is elaborated already, and its sort


class _Elaboration:
    """Gives a parsed formula its sorts, and expands $let, abbreviations and THF's constants.

    Until the end, each variable is a constant of its own, so that nothing can be captured.
    """

    def __init__(self, signature: dict[Symbol, Node], arities: Mapping[str, int], given: Statement):
        self.signature, self.arities, self.statement = signature, arities, given
        self.is_thf = self.reduces = given.language == "thf"
        if self.is_thf:
            _make_higher_order(signature)
        self.written_names = iter(given.binders)
        self.sorts: dict[Node, Node] = {}  # of each variable
        self.local: dict[tuple[str, int], tuple[list[Node], Node, Node]] = {}  # by $let
        self.names: list[str] = []
        self.sizes: dict[Node, int] = {}
        self.expands, self.copied = False, 0

    def result(self) -> Statement:
        formula = self.formula(self.statement.formula, ())
        self.require_small(_tree_size(formula, self.sizes) if self.expands else 0)
        formula = self.closed(formula, {}, 0, {})
        if self.reduces:
            formula = reduced(formula)
            quantifiers = len(binders(formula))
            if quantifiers != len(self.names):  # reduction has copied or dropped some
                self.names = [f"X{place}" for place in range(quantifiers)]
        return self.statement._replace(formula=formula, binders=tuple(self.names))

    def require_small(self, size: int) -> None:
        if size > _MOST_EXPANDED:
            raise InputError(f"{self.statement.place}: a formula {_TOO_LARGE}")

    def variable(self, name: str, sort: Node) -> Node:
        variable = make(FUN, (name, len(self.sorts)))
        self.sorts[variable] = sort
        return variable

    def of_sort(self, node: Node, scope: tuple[Node, ...], expected: Node) -> Node:
        result, sort = self.expression(node, scope, expected)
        if sort is not expected:
            raise _ill_typed(result, expected, sort)
        return result

    def formula(self, node: Node, scope: tuple[Node, ...]) -> Node:
        return as_formula(self.of_sort(node, scope, BOOLEAN))

    def term(self, node: Node, scope: tuple[Node, ...], expected: Node) -> Node:
        return as_term(self.of_sort(node, scope, expected))

    def alike(
        self, nodes: Sequence[Node], scope: tuple[Node, ...], hint: Node
    ) -> tuple[list[Node], Node]:
        """Expressions of one sort, and that sort."""
        first, sort = self.expression(nodes[0], scope, hint)
        if sort is TYPE:
            raise _ill_typed(first, "that of a term", TYPE)
        return [first, *[self.of_sort(node, scope, sort) for node in nodes[1:]]], sort

    def expression(self, node: Node, scope: tuple[Node, ...], hint: Node) -> tuple[Node, Node]:
        """A term or a formula, with its sort. `hint` is the sort that its place suggests."""
        kind, name, args = node.kind, node.name, node.args
        if kind == VAR:
            return scope[name], self.sorts.get(scope[name], TYPE)  # TYPE for the A of a constant
        if kind == _DONE:
            return args[0], args[1]
        if kind == FUN and (self.is_thf or name == APPLY):
            return self.curried(node, scope, hint)
        if kind in (FUN, PRED, TRUTH):
            return self.application(name, args, scope, hint)
        if kind == _LET:
            return self.let(node, scope, hint)
        if kind in BINDERS:
            if len(scope) >= _MOST_TYPED_VARIABLES:
                message = f"more typed variables in scope than the limit of {len(scope)}"
                raise InputError(f"{self.statement.place}: {message}")
            sort = sort_of_binder(node)
            sort = sort if sort is TYPE else self.term(sort, (TOP, *scope), TYPE)
            variable = self.variable(name or next(self.written_names), sort)
            if kind == LAMBDA:
                wanted = hint.args[1] if symbol_of(hint) == _FUNCTION_SORT else BOOLEAN
                return self.abstraction(
                    [variable], *self.expression(args[0], (variable, *scope), wanted)
                )
            return make(kind, variable, (self.formula(args[0], (variable, *scope)),)), BOOLEAN
        if kind == EQ:
            sides, sort = self.alike(args, scope, INDIVIDUAL)
            are_terms = all(side.kind in (FUN, LAMBDA, TRUTH) for side in sides)
            if are_terms and not (self.is_thf and sort is BOOLEAN):
                return make(EQ, None, tuple(map(as_term, sides))), BOOLEAN
            return make(IFF, None, tuple(map(as_formula, sides))), BOOLEAN
        if kind != NOT and kind not in _CONNECTIVES:
            raise Flaw("ill_typed", "is ill-typed: a variable's type is not first-order")
        return make(kind, None, tuple([self.formula(arg, scope) for arg in args])), BOOLEAN

    def abstraction(self, variables: list[Node], body: Node, sort: Node) -> tuple[Node, Node]:
        sorts = [*[self.sorts[variable] for variable in variables], sort]
        if TYPE in sorts:
            raise Flaw("unsupported", "has a lambda term over types, which is not supported")
        for variable in reversed(variables):
            body = make(LAMBDA, variable, (as_term(body),))
        return body, _curried(sorts)

    def curried(self, node: Node, scope: tuple[Node, ...], hint: Node) -> tuple[Node, Node]:
        """THF's  head @ args.  A symbol takes as many as its arity, and APPLY gives it the rest."""
        self.reduces = True
        head, args = spine(node)
        if head.kind != FUN:
            result, sort = self.expression(head, scope, hint)
        elif not head.args and (head.name in _CONSTANTS or head.name in (CHOICE, DESCRIPTION)):
            result, sort = self.constant(head.name, args, scope, hint)
        else:
            name, args = head.name, [*head.args, *args]
            arity = 3 if name == "$ite" else self.arities.get(name, len(args))
            for local, own_arity in self.local:
                if local == name:
                    arity = own_arity
                    break
            if len(args) < arity:
                return self.partial(name, arity, args, scope, hint)
            result, sort = self.application(name, tuple(args[:arity]), scope, hint)
            args = args[arity:]
        for arg in args:
            if symbol_of(sort) != _FUNCTION_SORT:
                raise _ill_typed(result, "that of a function", sort)
            result, sort = _applied(result, self.term(arg, scope, sort.args[0])), sort.args[1]
        return result, sort

    def partial(
        self, name: str, arity: int, args: list[Node], scope: tuple[Node, ...], hint: Node
    ) -> tuple[Node, Node]:
        """With an argument too few, the first-order f(a,b) is written  ^[X]: f(a,X)."""
        type_ = self.signature.get((FUN, name, arity)) or self.signature.get((PRED, name, arity))
        if (name, arity) in self.local:
            sorts: Sequence[Node] = [self.sorts[each] for each in self.local[name, arity][0]]
        elif type_ and len(args) >= prefix(type_)[0]:
            types = [self.term(arg, scope, TYPE) for arg in args[: prefix(type_)[0]]]
            sorts = argument_sorts(type_, types)[:-1]
        else:
            raise Flaw("unsupported", f"gives {name} too few arguments to tell its type")
        missing = [self.variable("X", sort) for sort in sorts[len(args) :]]
        own = (*args, *[make(_DONE, None, (each, self.sorts[each])) for each in missing])
        return self.abstraction(missing, *self.application(name, own, scope, hint))

    def constant(
        self, name: str, args: list[Node], scope: tuple[Node, ...], hint: Node
    ) -> tuple[Node, Node]:
        """Its type A is its first argument, which is then removed, or is seen from its use."""
        _make_higher_order(self.signature)
        sort = hint.args[0] if symbol_of(hint) == _FUNCTION_SORT else None
        if name in _CONNECTIVES or name == NOT:
            type_: Node | None = BOOLEAN
        else:
            if args:
                first, sort = self.expression(args[0], scope, INDIVIDUAL)
                args[:1] = [] if sort is TYPE else [make(_DONE, None, (first, sort))]
            type_ = first if sort is TYPE else sort
            if name in ("!!", "??", CHOICE, DESCRIPTION) and sort and sort is not TYPE:
                type_ = sort.args[0] if symbol_of(sort) == _FUNCTION_SORT else sort
        if not type_:
            raise Flaw("unsupported", f"uses {name} where nothing fixes its type")
        if name not in _CONSTANTS:
            return self.application(name, (make(_DONE, None, (type_, TYPE)),), scope, hint)
        [meant] = parse(f"thf(a, axiom, {_CONSTANTS[name]}).", name)
        return self.expression(prefix(meant.formula)[1], (type_,), hint)

    def application(
        self, name: str, args: tuple[Node, ...], scope: tuple[Node, ...], hint: Node
    ) -> tuple[Node, Node]:
        arity = len(args)
        if (name, arity) in self.local:
            parameters, value, sort = self.local[name, arity]
            given: dict[Node, Node] = {}
            for parameter, arg in zip(parameters, args):
                given[parameter] = self.term(arg, scope, self.sorts[parameter])
            value = _replaced(value, given) if given else value
            self.copied += len(given)
            self.require_small(self.copied)
            return value, sort
        if name[0] in "$+-0123456789" and _has_fixed_meaning(name):
            built_in = self.built_in(name, args, scope, hint)
            if built_in:
                return built_in
        kind = PRED if (PRED, name, arity) in self.signature else FUN
        if (kind, name, arity) not in self.signature:
            is_fixed = _has_fixed_meaning(name) and name != "$answer" and (args or name[0] != '"')
            if hint is TYPE or name in self.arities or is_fixed:
                what = "type" if hint is TYPE else "symbol"
                message = f"is ill-typed: no {what} {name} with {arity} arguments is declared"
                raise Flaw("ill_typed", message, name=name)
            kind = PRED if hint is BOOLEAN and name[0] != '"' else FUN
            parts = (*[INDIVIDUAL] * arity, BOOLEAN if kind == PRED else INDIVIDUAL)
            self.signature[kind, name, arity] = make(ARROW, None, parts)
        type_, terms = self.signature[kind, name, arity], []
        for arg in args[: prefix(type_)[0]]:
            terms.append(self.term(arg, scope, TYPE))
        wanted = argument_sorts(type_, terms)
        for place in range(len(terms), arity):
            terms.append(self.term(args[place], scope, wanted[place]))
        return make(kind, name, tuple(terms)), wanted[-1]

    def built_in(
        self, name: str, args: tuple[Node, ...], scope: tuple[Node, ...], hint: Node
    ) -> tuple[Node, Node] | None:
        if name in ("$true", "$false") and not args:
            return make(TRUTH, name), BOOLEAN
        if is_number(name) and not args:
            number(name)  # it may be past a limit
            return make(FUN, name), _numeral_sort(name)
        if name == "$distinct" and args:
            terms = map(as_term, self.alike(args, scope, INDIVIDUAL)[0])
            return make(PRED, name, tuple(terms)), BOOLEAN
        if name == "$ite" and len(args) == 3:
            condition = self.formula(args[0], scope)
            branches, sort = self.alike(args[1:], scope, hint)
            if all(branch.kind in _TERMS for branch in branches):
                return make(FUN, name, (condition, *branches)), sort
            self.expands = True
            cases = zip((condition, negate(condition)), branches)
            parts = [make(IMPLIES, None, (case, as_formula(f))) for case, f in cases]
            return conjunction(parts), BOOLEAN
        basic = _ABBREVIATIONS.get(name, name)
        symbol = (PRED if (PRED, basic, len(args)) in ARITHMETIC else FUN, basic, len(args))
        if symbol not in ARITHMETIC:
            return None
        operands_, sort = self.alike(args, scope, INTEGER)
        if sort not in NUMERIC:
            raise _ill_typed(operands_[0], "$int, $rat or $real", sort)
        if name == "$difference":
            operands_[1] = make(FUN, "$uminus", (operands_[1],))
        if name in ("$greater", "$lesseq"):
            operands_.reverse()
        node = make(symbol[0], basic, tuple(operands_))
        if symbol[0] == FUN:
            return node, _arithmetic_sort(symbol, sort)
        return negate(node) if name.endswith("eq") else node, BOOLEAN

    def let(self, node: Node, scope: tuple[Node, ...], hint: Node) -> tuple[Node, Node]:
        types = {each.name: each.args[0] for each in node.args[: node.name]}
        definitions = node.args[node.name : -1]
        if sorted(each.name[0] for each in definitions) != sorted(types) or len(types) < node.name:
            raise Flaw("ill_typed", "is ill-typed: a $let defines each symbol it declares, once")
        inner: dict[tuple[str, int], Any] = {}
        for definition in definitions:  # none sees itself or its siblings
            (name, arity), value = definition.name, definition.args[0]
            parts = types[name].args if types[name].kind == ARROW else (types[name],)
            if types[name].kind == ALL:
                raise InputError(f"{self.statement.place}: a polymorphic $let is not supported")
            sorts = [self.term(part, scope, TYPE) for part in parts]
            while len(sorts) <= arity and symbol_of(sorts[-1]) == _FUNCTION_SORT:
                sorts += sorts.pop().args
            if len(sorts) != arity + 1 or _has_fixed_meaning(name):
                raise Flaw("ill_typed", f"is ill-typed: the $let of {name} does not fit its type")
            parameters: list[Node] = []
            for sort in sorts[:-1]:
                if value.args[1:]:
                    raise Flaw("ill_typed", f"is ill-typed: the $let of {name} sorts a variable")
                parameters.append(self.variable(value.name, sort))
                value = value.args[0]
            if len({parameter.name[0] for parameter in parameters}) < arity:
                raise Flaw("ill_typed", f"is ill-typed: the $let of {name} repeats a variable")
            value = self.of_sort(value, (*parameters[::-1], *scope), sorts[-1])
            self.require_small(_tree_size(value, self.sizes))
            inner[name, arity] = parameters, value, sorts[-1]
        hidden = [key for key in self.local if key[0] in types] if self.is_thf else inner
        shadowed = {key: self.local.pop(key) for key in hidden if key in self.local}
        self.local.update(inner)
        result, self.expands = self.expression(node.args[-1], scope, hint), True
        for key in inner:
            del self.local[key]
        self.local.update(shadowed)
        return result

    def closed(
        self,
        node: Node,
        levels: dict[Node, int],
        depth: int,
        terms: dict[Node, Node],
        named: bool = True,
    ) -> Node:
        """With indices for the variables. `named` is off inside atoms, where no name is kept."""
        kind = node.kind
        if kind in BINDERS:
            variable = node.name
            self.names += [variable.name[0]] if named else []
            sort = self.closed(self.sorts[variable], levels, depth + 1, {})
            body = self.closed(node.args[0], {**levels, variable: depth}, depth + 1, {}, named)
            return bind(kind, body, sort)
        if node not in terms:
            if node in self.sorts:
                return make(VAR, depth - 1 - levels[node])
            inner = named and kind not in (FUN, PRED, EQ)
            args = tuple([self.closed(arg, levels, depth, terms, inner) for arg in node.args])
            if inner:
                return make(kind, node.name, args)
            terms[node] = make(kind, node.name, args)
        return terms[node]


def _replaced(node: Node, done: dict[Node, Node]) -> Node:
    if node not in done:
        done[node] = make(node.kind, node.name, tuple([_replaced(arg, done) for arg in node.args]))
    return done[node]


# ==================================================================================================
# 4. Functions
# ==================================================================================================

_MOST_REDUCTION = 40_000  # nodes that are rebuilt in reaching one normal form
# THF's logical constants, and arithmetic as constants. A is the type that they may be given.
_CONSTANTS = {
    NOT: "^[X:$o]: ~ X",
    **{name: f"^[X:$o, Y:$o]: (X {name} Y)" for name in _CONNECTIVES},
    **{name: f"^[X:A, Y:A]: (X {name.lstrip('@')} Y)" for name in ("=", "@=", "!=")},
    **{name: f"^[P:A > $o]: {name[0]} [X:A]: (P @ X)" for name in ("!!", "??")},
    **{name: f"^[X:A]: {name}(X)" for _, name, arity in ARITHMETIC if arity == 1},
    **{name: f"^[X:A, Y:A]: {name}(X,Y)" for _, name, arity in ARITHMETIC if arity == 2},
    **{name: f"^[X:A, Y:A]: {name}(X,Y)" for name in _ABBREVIATIONS},
}


def _make_higher_order(signature: MutableMapping[Symbol, Node]) -> None:
    chosen = _curried([_curried([make(VAR, 0), BOOLEAN]), make(VAR, 0)])
    signature[_FUNCTION_SORT] = make(ARROW, None, (TYPE, TYPE, TYPE))
    for name in (CHOICE, DESCRIPTION):
        signature[FUN, name, 1] = bind(ALL, make(ARROW, None, (chosen,)), TYPE)


def reduced(root: Node) -> Node:
    """The beta-eta normal form of what is well-typed, with no formula made a term and back."""
    work = 0

    def visit(node: Node) -> tuple[Node, int]:
        nonlocal work
        if node in _reductions:
            return _reductions[node]
        parts, size = [], 1
        for arg in node.args:
            part, own_size = visit(arg)
            parts.append(part)
            size += own_size
        args = tuple(parts)
        result = node if args == node.args else make(node.kind, node.name, args)
        if node.name == APPLY and args[0].kind == LAMBDA:
            done: list[dict[Node, Node]] = [{}]
            body = args[0].args[0]
            if args[1].free:  # it may be copied under each binder, to shift its variables
                depth = sum(each.kind in BINDERS for each in subnodes([body]))
                work += depth * len(subnodes(args[1:])) // 10
            if work > _MOST_REDUCTION:
                raise Flaw("too_large", "has a term whose normal form is past the limit")
            body = _substitute(body, args[1:], 0, 0, done) if body.free else body
            work += sum(map(len, done))
            result, size = visit(body)
        elif node.kind == LAMBDA and args[0].name == APPLY:
            function, argument = args[0].args
            if argument is make(VAR, 0) and not function.free & 1:
                result = substitute(function, (), -1)
        elif node.kind == EQ and args[0] is TOP:
            result = as_formula(args[1])
        elif node.name == "$ite" and args[1:] == (TOP, BOTTOM):
            result = as_term(args[0])
        if size > _MOST_EXPANDED:
            raise Flaw("too_large", "has a term whose normal form is past the limit")
        _reductions[node] = _reductions[result] = result, size
        return result, size

    return visit(root)[0]


def _meaning_in_thf(node: Node, sorts: Sorts) -> Node:
    """Of an equation of functions, a choice or a description; else $true."""
    x, y = make(VAR, 0), make(VAR, 1)

    def equal(left: Node, right: Node, sort: Node) -> Node:
        if sort is BOOLEAN:
            return make(IFF, None, (as_formula(left), as_formula(right)))
        return make(EQ, None, (left, right))

    if node.kind == EQ and symbol_of(sorts.of(node.args[0])) == _FUNCTION_SORT:
        (f, g), (domain, range_) = node.args, sorts.of(node.args[0]).args
        pointwise = bind(ALL, equal(_applied(f, x), _applied(g, x), range_), domain)
        return make(IFF, None, (node, reduced(pointwise)))
    if node.name != APPLY or node.args[0].name not in (CHOICE, DESCRIPTION):
        return TRUE
    sort, predicate = sorts.of(node), node.args[1]
    fits_x, fits_node = (as_formula(_applied(predicate, each)) for each in (x, node))
    if node.args[0].name == CHOICE:
        return reduced(_implies(bind(SOME, fits_x, sort), fits_node))
    only_y_fits = bind(ALL, make(IFF, None, (fits_x, equal(x, y, sort))), sort)
    return reduced(bind(ALL, _implies(only_y_fits, equal(node, x, sort)), sort))


# ==================================================================================================
# 5. Theories: Booleans as terms, and arithmetic
# ==================================================================================================

_MOST_DIGITS, _LARGEST_EXPONENT = 100_000, 9_999
_MOST_BITS, _WORDS_OF_A_PRODUCT, _WORDS_IN_ALL = 1_000_000, 300_000, 5_000_000


def ratio(numerator: Number, denominator: Number) -> Number:
    if numerator % denominator == 0:
        return numerator // denominator
    from fractions import Fraction

    return Fraction(numerator, denominator)


def _integer(digits: str) -> int:
    if len(digits) <= 600:  # int() may refuse more
        return int(digits or "0")
    half = len(digits) // 2
    return _integer(digits[:-half]) * int(10**half) + _integer(digits[-half:])


def number(numeral: str) -> Number:
    """The exact value of a numeral. Raises InputError if it has none, or is past a limit."""
    mantissa, _, exponent = numeral.lower().partition("e")
    mantissa, _, denominator = mantissa.partition("/")
    whole, _, decimals = mantissa.lstrip("+-").partition(".")
    if len(numeral) > _MOST_DIGITS or _integer(exponent.lstrip("+-")) > _LARGEST_EXPONENT:
        limits = f"{_MOST_DIGITS} digits and an exponent of {_LARGEST_EXPONENT}"
        raise InputError(f"the numeral {numeral[:20]} is past the limit of {limits}")
    if denominator and not denominator.strip("0"):
        raise InputError(f"the numeral {numeral[:20]} has the denominator 0")
    power = _integer(exponent.lstrip("+-")) * (-1 if "-" in exponent else 1) - len(decimals)
    above = _integer(whole + decimals) * 10 ** max(power, 0) * (-1 if numeral[0] == "-" else 1)
    return ratio(above, _integer(denominator or "1") * 10 ** max(-power, 0))


def _bounded(value: Number) -> Number:
    if value.numerator.bit_length() + value.denominator.bit_length() > _MOST_BITS:
        raise Flaw("too_large", "has a number that is past the limit")
    return value


def _words(polynomial: Polynomial) -> int:
    """Roughly the memory that it takes."""
    bits = [c.numerator.bit_length() + c.denominator.bit_length() for c in polynomial.values()]
    return len(bits) + sum(bits) // 64 + sum(map(len, polynomial))


def calculate(name: str, x: Number, y: Number = None) -> Number | None:
    """The value of an arithmetic symbol at numbers, or None where it is not specified."""
    if name == "$less":
        return x < y
    if name in ("$sum", "$product"):
        return _bounded(x + y if name == "$sum" else x * y)
    if y == 0:
        return None
    if name == "$quotient":
        return _bounded(ratio(x, y))
    if y is not None:
        down = {"f": True, "e": y > 0, "t": (x < 0) == (y < 0)}[name[-1]]
        quotient = x // y if down else -(-x // y)
        return quotient if name.startswith("$quotient") else x - y * quotient
    floor, ceiling = x // 1, -(-x // 1)
    if name == "$round":
        return None if 2 * (x - floor) == 1 else floor if 2 * (x - floor) < 1 else ceiling
    roundings = {"$floor": floor, "$to_int": floor, "$ceiling": ceiling}
    roundings["$truncate"] = ceiling if x < 0 else floor
    others = {"$uminus": -x, "$abs": abs(x), "$to_rat": x, "$to_real": x}
    return {**roundings, **others, "$is_int": x == floor, "$is_rat": True}[name]


def induction(universal: Node, bound: Node, upward: bool) -> Node:
    """For ![X:$int]: F. If F holds at the bound and each step on keeps it, it holds from there."""
    if universal.kind != ALL or sort_of_binder(universal) is not INTEGER:
        raise Flaw("malformed", "is no induction over the integers")
    x, body = make(VAR, 0), universal.args[0]
    in_range = negate(make(PRED, "$less", (x, bound) if upward else (bound, x)))
    successor = make(FUN, "$sum", (x, make(FUN, "1" if upward else "-1")))
    step = _implies(conjunction([in_range, body]), substitute(body, (successor,)))
    given = conjunction([substitute(body, (bound,)), bind(ALL, step, INTEGER)])
    return _implies(given, bind(ALL, _implies(in_range, body), INTEGER))


def meaning(node: Node, arithmetic: Arithmetic) -> Node:
    """A valid formula that says what the head of a closed term or atom means."""
    sorts, name, args = arithmetic.sorts, node.name, node.args
    sort, zero, one = sorts.of(node), make(FUN, "0.0"), make(FUN, "1.0")

    def apply(name: str, *terms: Node) -> Node:
        return make(PRED if name in ("$less", "$is_int") else FUN, name, terms)

    def below(x: Node, y: Node) -> Node:
        return apply("$less", x, y)

    def at_most(x: Node, y: Node) -> Node:
        return negate(below(y, x))

    def same(x: Node, y: Node) -> list[Node]:
        return [at_most(x, y), at_most(y, x)]

    when = _implies
    said = [_meaning_in_thf(node, sorts)] if is_higher_order(sorts.signature) else []
    if sort is BOOLEAN:
        said.append(make(XOR, None, (make(EQ, None, (node, TOP)), make(EQ, None, (node, BOTTOM)))))
    if symbol_of(node) == (FUN, "$ite", 3):
        said.append(when(args[0], make(EQ, None, (node, args[1]))))
        said.append(when(negate(args[0]), make(EQ, None, (node, args[2]))))
    if node.kind == EQ and sorts.of(args[0]) in NUMERIC:
        said.append(make(IFF, None, (node, conjunction(same(*args)))))
    if symbol_of(node) not in ARITHMETIC:
        return conjunction(said)

    # As reals, all numbers can be compared. Nothing is said of a zero divisor or of a rounded half.
    r, x, y = [apply("$to_real", each) for each in (node, args[0], args[-1])]
    negative, minus_x, minus_y = below(x, zero), apply("$uminus", x), apply("$uminus", y)
    down = [at_most(r, x), below(x, apply("$sum", r, one))]
    up = [at_most(x, r), below(r, apply("$sum", x, one))]
    if name == "$is_int":
        return make(IFF, None, (node, at_most(x, apply("$floor", x))))
    if name == "$is_rat":
        is_plain = arithmetic.is_rational(arithmetic.polynomial(x))
        return node if is_plain else when(apply("$is_int", args[0]), node)
    if name == "$to_rat":
        return when(make(PRED, "$is_rat", args), *same(r, x))
    if name == "$abs":
        said += (when(negative, *same(r, minus_x)), when(negate(negative), *same(r, x)))
    elif name == "$truncate":
        said += (when(negative, *up), when(negate(negative), *down))
    elif name == "$round":
        half = make(FUN, "0.5")
        said += (at_most(x, apply("$sum", r, half)), at_most(r, apply("$sum", x, half)))
    elif name in _ROUNDINGS:
        said += up if name == "$ceiling" else down
    elif name == "$quotient":
        said += [
            when(sign, *same(apply("$product", r, y), x))
            for sign in (below(y, zero), below(zero, y))
        ]
    elif name in _DIVISIONS:
        quotient, rest = (
            apply("$to_real", apply(f"${part}{name[-2:]}", *args))
            for part in ("quotient", "remainder")
        )
        whole = [
            apply("$is_int", quotient),
            *same(x, apply("$sum", apply("$product", quotient, y), rest)),
        ]
        for sign, size in ((below(zero, y), y), (below(y, zero), minus_y)):
            # The remainder is smaller than the divisor, and the three kinds differ in its sign.
            sunk = {"e": FALSE, "t": negative, "f": below(y, zero)}[name[-1]]
            above = when(negate(sunk), at_most(zero, rest), below(rest, size))
            beneath = when(sunk, at_most(rest, zero), below(apply("$uminus", size), rest))
            said.append(when(sign, *whole, above, beneath))
    return conjunction(said)


class Arithmetic:
    """Reads closed numeric terms as polynomials, whose unknowns are the terms that are none."""

    def __init__(self, sorts: Sorts) -> None:
        self.sorts = sorts
        self._polynomials: dict[Node, Polynomial] = {}
        self._held = 0

    def polynomial(self, term: Node) -> Polynomial:
        if term not in self._polynomials:
            self._polynomials[term] = self._expanded(term)
            self._held += _words(self._polynomials[term])
            if self._held > _WORDS_IN_ALL:
                raise Flaw("too_large", "has terms whose expansion is past the limit")
        return self._polynomials[term]

    def _expanded(self, term: Node) -> Polynomial:
        name = term.name
        if symbol_of(term) not in ARITHMETIC:
            is_numeral = isinstance(name, str) and is_number(name)
            return self.add({}, {(): 1}, number(name)) if is_numeral else {(term,): 1}
        if name == "$sum":
            total: Polynomial = {}
            while term.name == "$sum":  # a long sum's parts would take quadratic room
                term, other = term.args[:: 1 if term.args[0].name == "$sum" else -1]
                self.add(total, self.polynomial(other), 1)
            return self.add(total, self.polynomial(term), 1)
        parts = [self.polynomial(arg) for arg in term.args]
        first, last = parts[0], parts[-1]
        if name == "$product":
            return self.multiply(first, last)
        if name == "$uminus":
            return self.add({}, first, -1)
        if name == "$quotient" and list(last) == [()]:
            return self.add({}, first, ratio(1, last[()]))
        if (
            name == "$to_real"
            or (name == "$to_rat" and self.is_rational(first))
            or (name in _ROUNDINGS and self.is_integral(first, coefficients_too=True))
        ):
            return first
        if all(set(part) <= {()} for part in parts):
            value = calculate(name, *[part.get((), 0) for part in parts])
            if value is not None:
                return self.add({}, {(): 1}, value)
        return {(term,): 1}

    @staticmethod
    def add(total: Polynomial, more: Polynomial, times: Number) -> Polynomial:
        for monomial, coefficient in more.items():
            total[monomial] = _bounded(total.get(monomial, 0) + coefficient * times)
            if not total[monomial]:
                del total[monomial]
        return total

    def multiply(self, one: Polynomial, other: Polynomial) -> Polynomial:
        if len(one) * _words(other) + len(other) * _words(one) > _WORDS_OF_A_PRODUCT:
            raise Flaw("too_large", "has a product whose expansion is past the limit")
        total: Polynomial = {}
        for monomial, coefficient in one.items():
            self.add(total, {_in_order(monomial + m): c for m, c in other.items()}, coefficient)
        return total

    def is_integral(self, polynomial: Polynomial, coefficients_too: bool = False) -> bool:
        unknowns = {unknown for monomial in polynomial for unknown in monomial}
        return all(u.name in _ROUNDINGS or self.sorts.of(u) is INTEGER for u in unknowns) and not (
            coefficients_too and any(each.denominator != 1 for each in polynomial.values())
        )

    def is_rational(self, polynomial: Polynomial) -> bool:
        unknowns = {unknown for monomial in polynomial for unknown in monomial}
        return all(u.name in _ROUNDINGS or self.sorts.of(u) is not REAL for u in unknowns)

    def bound(self, literal: Node) -> tuple[Polynomial, bool]:
        """What a < b or its negation says: P > 0 (True) or P >= 0 (False). Integers are rounded."""
        from math import gcd

        atom, strict = unsigned(literal), literal.kind != NOT
        if symbol_of(atom) != (PRED, "$less", 2):
            raise Flaw("malformed", "sums something that is no inequality")
        self.sorts.require(literal, FORMULA)
        low, high = atom.args if strict else atom.args[::-1]
        difference = self.add(dict(self.polynomial(high)), self.polynomial(low), -1)
        if set(difference) <= {()} or not self.is_integral(difference):
            return difference, strict
        constant, above, below = difference.pop((), 0), 1, 0
        for coefficient in difference.values():
            above *= coefficient.denominator // gcd(above, coefficient.denominator)
            below = gcd(below, coefficient.numerator)
        scale = ratio(above, below)  # it makes the coefficients coprime integers
        rounded = -(-constant * scale // 1) - 1 if strict else constant * scale // 1
        return self.add(self.add({}, difference, scale), {(): 1}, rounded), False

    def clause(self, summands: Sum) -> Clause:
        """Inequalities cannot all hold if positive multiples of their products sum to 0 > 0."""
        total: Polynomial = {}
        is_strict, denials = False, []
        for multiplier, literals in summands:
            # A float is not exact, and a negative multiplier would turn an inequality round.
            if not hasattr(multiplier, "denominator") or multiplier <= 0:
                raise Flaw("malformed", "has a multiplier that is no positive rational")
            term: Polynomial = {(): 1}
            all_strict = True
            for literal in literals:
                factor, strict = self.bound(literal)
                term, all_strict = self.multiply(term, factor), all_strict and strict
                denials.append(negate(literal))
            self.add(total, term, multiplier)
            is_strict |= all_strict
        if set(total) - {()} or (total[()] > 0 if total else not is_strict):
            raise Flaw("not_replayed", "has a sum that is no contradiction")
        return denials


# ==================================================================================================
# 6. Replay
# ==================================================================================================


class Evidence:
    """What turns a question into a contradiction by unit propagation and congruence closure."""

    __slots__ = ("inductions", "instances", "lemmas", "meanings", "sums", "witnessed")

    def __init__(self) -> None:
        self.instances: list[tuple[Node, Sequence[Node]]] = []  # ![Xs]: F, and terms for Xs
        self.witnessed: list[Node] = []  # ![Xs]: F, whose failure `witnesses` shall show
        self.meanings: list[Node] = []  # terms and atoms whose `meaning` is needed
        self.inductions: list[tuple[Node, Node, bool]] = []  # the arguments of `induction`
        self.sums: list[Sum] = []  # each is checked by Arithmetic.clause
        self.lemmas: list[Clause] = []  # each follows by propagation from what precedes it


def witnesses(universal: Node) -> list[Node]:
    """Constants that refute a closed universal formula, if anything does.

    Their name holds the formula itself. So no input can spell them, no two formulas share them,
    and the formula cannot contain them.
    """
    return [make(FUN, (universal, place)) for place in range(prefix(universal)[0])]


def instance(universal: Node, terms: Sequence[Node], sorts: Sorts | None = None) -> Node:
    """The normal form of a universal formula's body, with terms for its whole prefix."""
    length, body = prefix(universal)
    terms = tuple(terms)[::-1]
    are_closed_terms = all(term.kind in _TERMS and not term.free for term in terms)
    if universal.free or len(terms) != length or not are_closed_terms:
        raise Flaw("malformed", "is no instance of a closed formula at closed terms")
    if sorts:  # one sort may be finite and another infinite, so none may stand for another
        sorts.require(universal, FORMULA)
        for index, sort in enumerate(prefix_sorts(universal)[::-1]):
            sorts.require(terms[index], substitute(sort, terms[index:]))
            if sort is TYPE and not _is_in_range(terms[index], sorts.signature):
                raise Flaw("malformed", "takes $o or a function for a type, unlike the problem")
    body = substitute(body, terms)
    return normal(reduced(body) if sorts and is_higher_order(sorts.signature) else body)


def _given_clauses(question: Question, evidence: Evidence, sorts: Sorts | None) -> list[Clause]:
    """Clauses that have a model unless the conclusion follows.

    A literal is a closed formula in normal form; a quantified one is read as an atom.
    """
    if question.signature is not None:
        sorts = sorts or Sorts(question.signature)
    clauses: list[Clause] = [(each.normal or normal(each),) for each in question.premises]
    clauses.append((negate(normal(question.conclusion)),))
    for universal in evidence.witnessed:
        failure = negate(instance(universal, witnesses(universal), sorts))
        clauses.append((normal(universal), failure))
    for universal, terms in evidence.instances:
        clauses.append((negate(normal(universal)), instance(universal, terms, sorts)))
    if sorts:  # without types, numbers and $ words are symbols like any other
        arithmetic = Arithmetic(sorts)
        clauses += [(normal(meaning(node, arithmetic)),) for node in evidence.meanings]
        for universal, bound, upward in evidence.inductions:
            sorts.require(universal, FORMULA)
            sorts.require(bound, INTEGER)
            clauses.append((normal(induction(universal, bound, upward)),))
        clauses += map(arithmetic.clause, evidence.sums)
    return clauses


def _definitions(
    clauses: list[Clause], atoms: list[Node], values: frozenset[Node], true: Collection[Node] = ()
) -> Iterator[Clause]:
    """The clauses that tie each compound literal to its parts, but not those that `true` meets.

    The atoms and equations that are found on the way are added to `atoms`.
    """
    seen, waiting = set(), [literal for clause in clauses for literal in clause]
    for literal in waiting:
        node = literal.args[0] if literal.kind == NOT else literal
        if node in seen:
            continue
        seen.add(node)
        if node.kind == AND:
            waiting += node.args
            denial = node.negation or negate(node)
            if denial not in true:
                yield from zip(repeat(denial), node.args)
            if node not in true:
                yield (node, *[part.negation or negate(part) for part in node.args])
        elif node.kind == XOR:
            waiting += node.args
            left = node.args[0]
            for right in node.args[1:]:
                total = node if right is node.args[-1] else make(XOR, None, (left, right))
                a, b, c = negate(left), negate(right), negate(total)
                yield from ((c, left, right), (c, a, b), (total, a, right), (total, left, b))
                left = total
        elif node.kind in (PRED, EQ):
            atoms.append(node)
            if values and node.kind == EQ and _objects(node.args, values)[1:]:
                yield (negate(node),)
    for group in [atom for atom in atoms if atom.name == "$distinct"]:
        members = set(group.args)
        for atom in atoms:
            if atom.kind == EQ and len(members.intersection(atom.args)) == 2:
                yield (negate(group), negate(atom))


def ground_clauses(
    question: Question, evidence: Evidence, sorts: Sorts | None = None
) -> tuple[list[Clause], list[Node]]:
    """What `replay` starts from, and its atoms and equations."""
    clauses = _given_clauses(question, evidence, sorts)
    atoms: list[Node] = []
    return [*clauses, *_definitions(clauses, atoms, question.values)], atoms


def replay(
    question: Question, evidence: Evidence, deadline: float = FOREVER, sorts: Sorts | None = None
) -> bool:
    """Whether the evidence shows that the conclusion follows."""
    try:
        clauses = _given_clauses(question, evidence, sorts)[::-1]  # goal first, for fewer watches
    except Flaw:
        return False
    state = _Propagation(question.values)
    if state.add(chain(clauses, _definitions(clauses, state.atoms, state.values, state.true))):
        return True
    for lemma in map(tuple, evidence.lemmas):  # an iterator would be empty the second time
        if monotonic() > deadline:
            raise OutOfTimeError
        if not state.implies(lemma):
            return False
        if state.add([lemma]):
            return True
    return state.implies(())


class _Propagation:
    """Unit propagation with two watched literals. The methods return True on a conflict."""

    def __init__(self, values: frozenset[Node]) -> None:
        self.values = values
        self.atoms: list[Node] = []
        self.true = {TRUE: None}  # a set that keeps its order, for undoing
        self.watchers: dict[Node, list[list[Node]]] = {}

    def add(self, clauses: Iterable[Clause]) -> bool:
        true, watchers = self.true, self.watchers
        for clause in clauses:
            open_: dict[Node, None] = {}  # no repeats, or both watches could be on one literal
            for literal in clause:
                if literal in true:
                    break
                if (literal.negation or negate(literal)) not in true:
                    open_[literal] = None
            else:
                rest = list(open_)
                if len(rest) > 1:
                    watchers.setdefault(rest[0], []).append(rest)
                    watchers.setdefault(rest[1], []).append(rest)
                elif not rest or self.assume(rest):
                    return True
        return False

    def implies(self, clause: Clause) -> bool:
        known = len(self.true)
        conflict = self.assume([negate(literal) for literal in clause])
        own = [a for a in map(unsigned, clause) if a.kind in (PRED, EQ) and not a.free]
        for atoms in (own, self.atoms):  # its own are often enough, and all may be many
            while not conflict and (news := self.congruent(atoms)):
                conflict = self.assume(news)
        while len(self.true) > known:
            self.true.popitem()
        return conflict

    def assume(self, literals: list[Node]) -> bool:
        true, watchers = self.true, self.watchers
        for literal in literals:  # grows with each clause that becomes a unit
            false = literal.negation or negate(literal)
            if false in true:
                return True
            if literal in true:
                continue
            true[literal] = None
            for clause in watchers.pop(false, ()):
                if clause[0] is false:
                    clause[0], clause[1] = clause[1], false
                if clause[0] not in true:
                    for place in range(2, len(clause)):
                        if clause[place].negation not in true:
                            clause[1], clause[place] = clause[place], false
                            break
                    else:
                        literals.append(clause[0])
                watchers.setdefault(clause[1], []).append(clause)
        return False

    def congruent(self, atoms: list[Node]) -> list[Node]:
        """The further literals that the true equations make equal to true ones."""
        true = self.true
        equations = [atom.args for atom in atoms if atom.kind == EQ and atom in true]
        if not equations:
            return []
        classes = closure(equations, subnodes(arg for atom in atoms for arg in atom.args))
        objects = _objects(classes, self.values) if self.values else []
        if len({id(classes[each]) for each in objects}) < len(objects):
            return [FALSE]
        groups: dict[object, list[Node]] = {None: [TRUE]}
        for atom in atoms:
            args = tuple([id(classes[arg]) for arg in atom.args])
            if atom.kind == EQ:
                groups.setdefault(None if args[0] == args[1] else frozenset(args), []).append(atom)
            else:
                groups.setdefault((atom.name, args), []).append(atom)
        signed = [side for g in groups.values() for side in (g, [negate(atom) for atom in g])]
        held = [side for side in signed if not true.keys().isdisjoint(side)]
        return [literal for side in held for literal in side if literal not in true]


def closure(equations: list[tuple[Node, ...]], terms: list[Node]) -> dict[Node, list[Node]]:
    """Congruence closure: maps each term to the list that its whole class shares.

    The pairs that congruence makes equal are appended to `equations`.
    """
    classes = {term: [term] for term in terms}
    users: dict[Node, list[Node]] = {term: [] for term in terms}
    for term in terms:
        for arg in term.args:
            users[arg].append(term)

    def signature(term: Node) -> object:
        return term.kind, term.name, tuple([classes[arg][0] for arg in term.args])

    signatures = {signature(term): term for term in terms}
    for left, right in equations:  # grows with each pair that has become congruent
        small, large = sorted((classes[left], classes[right]), key=len)
        if small is not large:
            large += small
            classes.update(dict.fromkeys(small, large))
            for user in dict.fromkeys(user for term in small for user in users[term]):
                equations.append((user, signatures.setdefault(signature(user), user)))
    return classes


# ==================================================================================================
# 7. E
# ==================================================================================================

E_STRATEGIES = (("--auto",), ())  # --auto may prune axioms and give up; no option prunes none
_E_ANSWERS = {  # a status counts only with its exit code: a crash may follow any output
    ("Theorem", 0): True,
    ("ContradictoryAxioms", 0): True,
    ("Unsatisfiable", 0): True,
    ("CounterSatisfiable", 1): False,
    ("Satisfiable", 1): False,
}
_E_MOST_OUTPUT, _E_MOST_OBJECTS = 1 << 20, 60


def _written(node: Node, spell: Callable[[Node], str], depth: int = 0) -> str:
    """In TPTP's syntax, with every bracket."""
    kind = node.kind
    if kind in (VAR, TRUTH):
        return f"X{depth - 1 - node.name}" if kind == VAR else str(node.name)
    head = spell(node) if kind in (FUN, PRED) else ""
    parts = [_written(arg, spell, depth + (kind in BINDERS)) for arg in node.args]
    if kind in BINDERS:
        return f"{kind}[{':'.join([f'X{depth}', *parts[1:]])}]: {parts[0]}"
    if head:
        return head + (f"({','.join(parts)})" if parts else "")
    if kind == NOT:
        return f"~ {parts[0]}"
    if kind == XOR:  # it does not chain
        return "(" * (len(parts) - 1) + f"{parts[0]} <~> " + ") <~> ".join(parts[1:]) + ")"
    return "(" + f" {kind} ".join(parts) + ")"


def _e_input(question: Question) -> tuple[bytes, bool] | None:
    """The question for E, and whether that says all that we know; None if E cannot be asked.

    Every symbol is renamed: E gives some names a meaning, and merges or refuses others.
    """
    formulas, signature = [*question.premises, question.conclusion], question.signature
    if "$distinct" in {node.name for node in subnodes(formulas)}:
        formulas = list(map(normal, formulas))
    if _tree_size(conjunction(formulas), {}) > _MOST_EXPANDED:  # shared terms are written out
        return None
    nodes = subnodes(formulas)
    told = question.values if may_bound_size(nodes) else question.values.intersection(nodes)
    objects = _objects(_in_order(told), question.values) if any(n.kind == EQ for n in nodes) else []
    is_whole = len(objects) <= _E_MOST_OBJECTS and not (
        may_bound_size(nodes) and len(objects) < len(told)
    )
    is_whole &= all(node.name != "$distinct" for node in nodes)
    sorts = Sorts(signature) if signature else None
    for pair in combinations(objects[:_E_MOST_OBJECTS], 2):
        if not sorts or sorts.of(pair[0]) is sorts.of(pair[1]):
            formulas.insert(0, negate(make(EQ, None, pair)))
    types: dict[str, str] = {}  # what must be declared, in order
    # $i is renamed too: E gives a variable without a sort that of an earlier one of its name.
    names: dict[object, str] = {FORMULA: "$o"}

    def renamed(key: object, type_: str = "") -> str:
        if key not in names:
            names[key] = f"s{len(names)}"
            types[names[key]] = type_
        return names[key]

    def with_plain_names(node: Node, scope: tuple[Node, ...], sorts: Sorts) -> Node:
        """Each sort, and each symbol at each of its types, becomes a word that means nothing."""
        if node.kind in BINDERS:
            sort = sort_of_binder(node)
            if sort is TYPE or node.kind == LAMBDA:
                raise Flaw("unsupported", "is polymorphic, or has a lambda term")
            body = with_plain_names(node.args[0], (sort, *scope), sorts)
            return bind(node.kind, body, make(FUN, renamed(sort, "$tType")))
        if node.kind not in (FUN, PRED):
            args = [with_plain_names(arg, scope, sorts) for arg in node.args]
            return make(node.kind, node.name, tuple(args))
        if node.name == "$ite":
            raise Flaw("unsupported", "has a formula inside a term")
        type_args = [arg for arg in node.args if sorts.of(arg, scope) is TYPE]
        args = list(node.args[len(type_args) :])
        *given, result = [renamed(sorts.of(each, scope), "$tType") for each in (*args, node)]
        type_ = f"({'*'.join(given)})>{result}" if given else result
        name = renamed((symbol_of(node), type_, *type_args), type_)
        return make(node.kind, name, tuple([with_plain_names(arg, scope, sorts) for arg in args]))

    if sorts:
        try:
            texts = [_written(with_plain_names(f, (), sorts), attrgetter("name")) for f in formulas]
        except Flaw:
            return None
        # E was not told what Booleans, numbers and functions are.
        is_whole &= names.keys().isdisjoint([BOOLEAN, *NUMERIC]) and not is_higher_order(signature)
        lines = [f"tff(d{name},type,{name}:{type_})." for name, type_ in types.items()]
    else:
        texts, lines = [_written(f, lambda n: renamed(symbol_of(n))) for f in formulas], []
    for place, text in enumerate(texts, 1):
        role = "conjecture" if place == len(texts) else "axiom"
        lines.append(f"{'tff' if sorts else 'fof'}(a{place},{role},{text}).")
    return "\n".join([*lines, ""]).encode(), is_whole


def kill_on_hangup(pipe: int, owner: int) -> None:
    """Have Linux kill a process, or the group -owner, once the pipe's writing end is closed."""
    import fcntl

    if hasattr(fcntl, "F_SETSIG"):
        fcntl.fcntl(pipe, fcntl.F_SETOWN, owner)
        fcntl.fcntl(pipe, fcntl.F_SETSIG, 9)
        fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)


class _Call:
    """One run of E on one question. It ends with this process, however that ends."""

    def __init__(self, eprover: str, text: bytes, strategy: int, seconds: float) -> None:
        from subprocess import DEVNULL, PIPE, Popen

        self.unsent, self.output = memoryview(text), b""
        self.holds: bool | None = None
        self.gave_up = False  # rather than running out of time
        self.end = monotonic() + seconds
        limits = [f"--cpu-limit={int(seconds) + 2}", "--memory-limit=2048"]
        command = [eprover, "-s", "--tstp-in", *limits, *E_STRATEGIES[strategy]]
        held, self.lifeline = os.pipe()
        try:
            self.process = Popen(
                command, 0, None, PIPE, PIPE, DEVNULL, pass_fds=[held], start_new_session=True
            )
            kill_on_hangup(held, -self.process.pid)
        except OSError:
            os.close(self.lifeline)
            raise
        finally:
            os.close(held)
        pipes: tuple[Any, Any] = self.process.stdin, self.process.stdout
        self.stdin, self.stdout = pipes
        os.set_blocking(self.stdin.fileno(), False)
        os.set_blocking(self.stdout.fileno(), False)
        self.talking = True

    def advance(self) -> bool:
        """Write and read what can be without waiting. Returns whether the call is over."""
        if not self.stdin.closed:
            try:
                self.unsent = self.unsent[self.stdin.write(self.unsent) or 0 :]
            except BrokenPipeError:
                return self.give_up()
            if not self.unsent:
                self.stdin.close()
        data = self.stdout.read(1 << 16)
        self.output += data or b""
        self.talking = data != b""
        if len(self.output) > _E_MOST_OUTPUT:
            return self.give_up()
        if data or self.process.poll() is None:
            return monotonic() > self.end
        self.output += self.stdout.read(_E_MOST_OUTPUT) or b""
        statuses = re.findall(r"(?am)^[#%]+ SZS status (\w+)", self.output.decode("latin-1"))
        if self.unsent or len(set(statuses)) != 1:
            return self.give_up()
        self.holds = _E_ANSWERS.get((statuses[0], self.process.returncode))
        return self.holds is not None or self.give_up()

    def give_up(self) -> bool:
        self.gave_up = True
        return True

    def close(self) -> None:
        if self.process.returncode is None:
            try:
                os.killpg(self.process.pid, 9)
            except OSError:
                self.process.kill()
        os.close(self.lifeline)
        self.stdin.close()
        self.stdout.close()
        self.process.wait()


def _ask_e(
    eprover: str, asked: Iterable[tuple[Question, int]], seconds: float, jobs: int, deadline: float
) -> Generator[tuple[Question, bool | None]]:
    """Whether each conclusion follows; None if E gives up. Nothing, if `seconds` are too few."""
    import select

    waiting = iter(asked)
    running: dict[_Call, tuple[Question, bool]] = {}
    try:
        while monotonic() < deadline:
            for question, strategy in waiting if len(running) < jobs else ():
                text, is_whole = _e_input(question) or (b"", False)
                if not text:
                    yield question, None
                    continue
                running[_Call(eprover, text, strategy, seconds)] = question, is_whole
                if len(running) == jobs:
                    break
            if not running:
                return
            poller = select.poll()
            for call in running:
                if call.talking:
                    poller.register(call.stdout, select.POLLIN)
                if not call.stdin.closed:
                    poller.register(call.stdin, select.POLLOUT)
            poller.poll(10 if all(call.talking for call in running) else 0.2)
            for call in [call for call in running if call.advance()]:
                question, is_whole = running.pop(call)
                call.close()
                if call.gave_up or call.holds is not None:
                    yield question, call.holds if call.holds or is_whole else None
        raise OutOfTimeError
    finally:
        for call in running:
            call.close()


# ==================================================================================================
# 8. The kernel
# ==================================================================================================


class Extension(NamedTuple):
    """The symbols that a Fact gives a meaning to, and those that their meaning depends on."""

    symbols: tuple[Symbol, ...]
    needs: frozenset[Symbol]
    terms: tuple[tuple[int, Node], ...] = ()  # of a Skolemization, by the places of its binders


class _FactFields:
    __slots__ = ("assumptions", "evidence", "formula", "maker", "premises", "rule")

    formula: Node
    assumptions: tuple[Node, ...]
    rule: str  # the name of the Kernel's method that made it
    premises: tuple[Fact, ...]
    evidence: Any  # a leaf's Statement, an Extension, or Evidence if that is kept
    maker: object


class Fact(_FactFields):
    """A closed formula that is true wherever the problem and the assumptions are."""

    __slots__ = ()
    __setattr__ = __delattr__ = _immutable


class Kernel:
    """The rules for one problem. Each returns a Fact, or raises a Flaw."""

    def __init__(
        self, problem: Problem, deadline: float = FOREVER, keep_evidence: bool = False
    ) -> None:
        self._deadline, self._keeps_evidence = deadline, keep_evidence
        self._axioms = frozenset([each for each in problem.formulas if each.is_axiom])
        self._conjectures = [each for each in problem.formulas if each.is_conjecture]
        self._negation, self._values = problem.negation, problem.values
        self._symbols = problem.symbols
        self._types = dict(problem.signature or {})
        self._declared_by_problem, self._arities = set(problem.arities), dict(problem.arities)
        self._signature = MappingProxyType(self._types) if self._types else None
        self._sorts = Sorts(self._types) if self._types else None

    def question(self, premises: Iterable[Node], conclusion: Node, source: Note = ()) -> Question:
        return Question(tuple(premises), conclusion, self._signature, self._values, source)

    def declare(self, name: str, type_: Node, as_term: bool = False, arity: int = 0) -> None:
        """Give a symbol its type, once. No sort is empty, so some meaning has that type.

        A symbol with a THF type takes `arity` arguments as in TFF, after its type arguments.
        """
        if not self._sorts:
            raise Flaw("malformed", "declares a type, but the problem is untyped")
        types = ChainMap({}, self._types)
        arity = _declare(types, name, type_, as_term, arity)
        if name in self._declared_by_problem and name in [new for _, new, _ in types.maps[0]]:
            raise Flaw("redeclared", f"gives {name} another type than it has", name=name)
        self._types.update(types.maps[0])
        self._arities[name] = arity

    def typed(self, statement: Statement) -> Statement:
        """A step with its sorts. A symbol that has no type yet gets the default one."""
        if not self._sorts:
            raise Flaw("malformed", "has types, but the problem is untyped")
        return _Elaboration(self._types, self._arities, statement).result()

    def _fact(
        self,
        rule: str,
        formula: Node,
        assumptions: tuple[Node, ...] = (),
        premises: tuple[Fact, ...] = (),
        evidence: object = None,
    ) -> Fact:
        fact: Any = _FactFields()
        fact.rule, fact.formula, fact.assumptions = rule, formula, assumptions
        fact.premises, fact.evidence, fact.maker = premises, evidence, self
        fact.__class__ = Fact  # from here on it cannot be changed
        return fact  # type: ignore[no-any-return]

    def _require_formula(self, formula: Node) -> None:
        """A witness stands for a whole formula, whose symbols the ledger would not see."""
        if self._sorts:
            self._sorts.require(formula, FORMULA)
        elif formula.is_checked:
            return
        for node in subnodes([formula]):
            takes_terms = node.kind in (FUN, PRED, EQ)
            fits = self._sorts or (
                all((a.kind in (FUN, VAR)) == takes_terms for a in node.args)
                and not (node.kind in BINDERS and node.args[1:])  # `binders` skips a sort
                and node.kind != LAMBDA
            )
            has_witness = node.kind in (FUN, PRED) and not isinstance(node.name, str)
            if has_witness or not fits or not _has_shape(node):
                raise Flaw("malformed", "is no closed formula")
        if formula.free or formula.kind == FUN:
            raise Flaw("malformed", "is no closed formula")
        _set_checked(formula, not self._sorts)

    def leaf(self, statement: Statement) -> Fact:
        if statement not in self._axioms:
            raise Flaw("not_given", "is no axiom of the problem")
        self._require_formula(statement.formula)
        return self._fact("leaf", statement.formula, evidence=statement)

    def negated_conjecture(self) -> Fact:
        """It is $true if the problem has no conjecture."""
        self._require_formula(self._negation)
        return self._fact("negated_conjecture", self._negation)

    def assume(self, formula: Node) -> Fact:
        self._require_formula(formula)
        return self._fact("assume", formula, (formula,))

    def discharge(self, fact: Fact, assumptions: Iterable[Node]) -> Fact:
        """From  As, Bs |- F  to  Bs |- As => F."""
        closed = tuple(assumptions)
        formula = make(IMPLIES, None, (conjunction(closed), fact.formula))
        self._require_formula(formula)
        rest = tuple([each for each in fact.assumptions if each not in closed])
        return self._fact("discharge", formula, rest, (fact,), closed)

    def cut(self, fact: Fact, lemmas: Iterable[Fact]) -> Fact:
        """From  As, Bs |- F  and  Cs |- each of As,  to  Bs, Cs |- F."""
        premises = (fact, *lemmas)
        rest = dict.fromkeys(fact.assumptions)
        for lemma in premises[1:]:
            rest.pop(lemma.formula, None)
        for lemma in premises[1:]:  # afterwards, or two lemmas could rest on each other
            if lemma.assumptions:
                rest.update(dict.fromkeys(lemma.assumptions))
        return self._fact("cut", fact.formula, tuple(rest), premises)

    def consequence(
        self, premises: Iterable[Node], conclusion: Node, evidence: Evidence | None = None
    ) -> Fact:
        """premises |- conclusion.  Without evidence, one premise's normal form must show it."""
        premises = tuple(premises)
        self._require_formula(conclusion)
        if evidence is None:
            wanted = normal(conclusion)
            holds = wanted is TRUE
            for given in map(normal, premises):
                holds = holds or given is wanted or (given.kind == AND and wanted in given.args)
        else:
            question = self.question(premises, conclusion)
            holds = replay(question, evidence, self._deadline, self._sorts)
        if not holds:
            raise Flaw("not_replayed", "does not follow by the evidence")
        kept = evidence if self._keeps_evidence else None
        return self._fact("consequence", conclusion, premises, (), kept)

    def by_e(
        self, eprover: str, asked: Iterable[tuple[Question, int]], seconds: float, jobs: int
    ) -> Generator[tuple[Question, Fact | bool | None]]:
        """Ask E, with one of E_STRATEGIES each. False is a saturation; None, that E gave up."""
        originals: dict[Question, Question] = {}

        def checked() -> Iterator[tuple[Question, int]]:
            for question, strategy in asked:
                own = self.question(question.premises, question.conclusion)
                for formula in (*own.premises, own.conclusion):
                    self._require_formula(formula)
                originals[own] = question
                yield own, strategy

        answers = _ask_e(eprover, checked(), seconds, jobs, self._deadline)
        try:
            for own, holds in answers:
                yield originals[own], holds and self._fact("by_e", own.conclusion, own.premises)
        finally:
            answers.close()

    def define(self, formula: Node) -> Fact:
        """|- ![Xs]: (p(Ys) <=> F)   or   |- ![Xs]: f(Ys) = t,   for a new p or f."""
        self._require_formula(formula)
        body = prefix(formula)[1]
        if body.kind not in (IFF, EQ) or body.args[0].kind not in (FUN, PRED):
            raise Flaw("no_definition", "is no definition")
        head, value = body.args
        # Otherwise the head would have to take several values at one point.
        variables = {arg for arg in head.args if arg.kind == VAR}
        if len(variables) != len(head.args) or value.free & ~head.free:
            raise Flaw("no_definition", "has no head on distinct variables that cover its body's")
        extension = Extension((symbol_of(head),), self._needs(value, *prefix_sorts(formula)))
        return self._fact("define", formula, evidence=extension)

    def skolemize(self, formula: Node, terms: Mapping[int, Node]) -> Fact:
        """formula |- the same with terms for the binders at the given places.

        A term's variables are those of its binder's scope. Whenever the formula is true, the new
        symbols can be given meanings that make the result true.
        """
        self._require_formula(formula)
        found, terms = binders(formula), dict(sorted(terms.items()))
        depends: dict[Binder, set[Binder]] = {}  # for each replaced binder, those in its term
        for place, term in terms.items():
            if place not in range(len(found)) or found[place].effect != -1:
                message = "Skolemizes a quantifier that is not existential in effect"
                raise Flaw("not_existential", message)
            binder, scope = found[place], found[place].scope()
            if term.kind != FUN or term.free >> len(scope):
                raise Flaw("skolem_scope", "gives no Skolem term over the variables in scope")
            # The witness varies with the subformula's free variables, so the arguments must fix
            # each of those. They do if they hold it, or all that its own Skolem term depends on,
            # or else every universal in scope.
            arguments = {scope[arg.name] for arg in term.args if arg.kind == VAR}
            free = [scope[index] for index in indices(binder.node.free)]
            unfixed = [each for each in free if not depends.get(each, {each}) <= arguments]
            missing = [each.place for each in unfixed if each not in arguments]
            universals = {each for each in scope if each.effect == 1}
            if missing and not universals <= arguments:
                message = f"leaves out a variable that {term.name} must depend on"
                raise Flaw("skolem_arguments", message, missing=missing, place=place, term=term)
            depends[binder] = {scope[index] for index in indices(term.free)}
        if self._sorts:
            self._require_formula(_replace_binders(formula, terms, count(), with_sorts=True))
        elif not all(arg.kind == VAR for term in terms.values() for arg in term.args):
            self._require_formula(_replace_binders(formula, terms, count()))
        new = tuple(map(symbol_of, terms.values()))
        extension = Extension(new, self._needs(formula), tuple(terms.items()))
        result = _replace_binders(formula, terms, count())
        return self._fact("skolemize", result, (formula,), evidence=extension)

    def _needs(self, *nodes: Node) -> frozenset[Symbol]:
        """A symbol's type counts too: its meaning cannot be chosen before a Skolem type's."""
        found = symbols(*nodes)
        types = list(filter(None, map(self._types.get, found)))
        return frozenset(found | symbols(*types) if types else found)

    def certify(
        self, steps: Sequence[Statement], facts: Sequence[Fact], refutation: Fact | None
    ) -> None:
        """Return only if the proof is good: `facts` has one for each of its steps, in order.

        Without a refutation it is good as a derivation, which says nothing about the problem.
        """
        ending = [] if refutation is None else [refutation]
        Ledger(self._symbols).enter(self._extensions_behind([*ending, *facts]))
        if any(each.assumptions or normal(each.formula) is not FALSE for each in ending):
            raise Flaw("uncertified", "does not reach $false without assumptions")
        if [step.formula for step in steps] != [fact.formula for fact in facts]:
            raise Flaw("uncertified", "has a step without a fact")
        self._require_own_parents(steps, facts)

    def _extensions_behind(self, waiting: list[Fact]) -> Iterator[Fact]:
        seen = set()
        for fact in waiting:
            if fact not in seen:
                seen.add(fact)
                if type(fact) is not Fact or fact.maker is not self:
                    raise Flaw("uncertified", "rests on something that the kernel did not make")
                if fact.rule in ("define", "skolemize"):
                    yield fact
                waiting += fact.premises

    def _require_own_parents(self, steps: Sequence[Statement], facts: Sequence[Fact]) -> None:
        """Anything follows from a contradiction, so a step may use only inputs that it cites."""
        conjectures = {normal(each.formula) for each in self._conjectures}
        conjectures.update([normal(negate(self._negation))] if conjectures else [])
        conjectural = {each.name for each in self._conjectures}
        named: dict[str, tuple[Fact, ...]] = {}
        for step, fact in zip(steps, facts):
            named[step.name] = (*named.get(step.name, ()), fact)
        leaves = {(step.name, fact) for step, fact in zip(steps, facts) if not step.parents}

        def cites_conjecture(names: set[str]) -> bool:
            cited = [f for name in names for f in named.get(name, ()) if (name, f) in leaves]
            stated = [normal(each) for fact in cited for each in (fact.formula, *fact.assumptions)]
            return not (conjectural.isdisjoint(names) and conjectures.isdisjoint(stated))

        for step, fact in zip(steps, facts):
            if not step.parents:
                continue
            cited = set(step.parents)
            seen = set(chain.from_iterable(map(named.get, cited, repeat(()))))
            waiting = [fact]
            for each in waiting:
                if each in seen:
                    continue
                seen.add(each)
                waiting += each.premises
                if (each.rule == "leaf" and each.evidence.name not in cited) or (
                    each.rule == "negated_conjecture" and not cites_conjecture(cited)
                ):
                    raise Flaw("uncertified", f"lets {step.name} rest on more than its parents")


class Ledger:
    """The new symbols. Each refusal here stops an extension from asserting something."""

    def __init__(self, problem_symbols: frozenset[Symbol]) -> None:
        self._old = problem_symbols
        self.introduced: dict[Symbol, Fact] = {}
        self._needed: set[Symbol] = set()

    def objection(self, symbol: Symbol) -> tuple[str, str] | None:
        if symbol[0] == EQ or _has_fixed_meaning(symbol[1]):
            return "fixed_meaning", "it has a fixed meaning"
        if symbol in self._old:
            return "not_fresh", "it occurs in the problem"
        if symbol in self.introduced:
            return "reintroduced", "another step introduces it too"
        return None

    def is_new(self, symbol: Symbol) -> bool:
        return not self.objection(symbol)

    def enter(self, extensions: Iterable[Fact]) -> None:
        """Take all of them, or none. One Fact counts once, however many steps it serves."""
        before = len(self.introduced)
        for fact in extensions:
            new, needs, _ = fact.evidence
            if new and self.introduced.get(new[0]) is fact:
                continue
            reached = self._reached(needs) if self._needed.intersection(new) else needs
            for symbol in new:
                objection = self.objection(symbol)
                if not objection and symbol in reached:
                    objection = "circular", "its meaning would depend on itself"
                if objection:
                    other = self.introduced.get(symbol)
                    while len(self.introduced) > before:
                        self.introduced.popitem()
                    message = f"introduces {symbol[1]}, which is not new: {objection[1]}"
                    raise Flaw(objection[0], message, symbol=symbol, other=other)
                self.introduced[symbol] = fact
            self._needed |= needs

    def _reached(self, start: frozenset[Symbol]) -> set[Symbol]:
        seen, waiting = set(start), list(start)
        for symbol in waiting:
            if symbol in self.introduced:
                more = self.introduced[symbol].evidence.needs - seen
                seen |= more
                waiting += more
        return seen


class Binder:
    """A quantifier in its place. In effect it is universal (1), existential (-1) or both (0)."""

    __slots__ = ("effect", "node", "outer", "place")

    def __init__(self, node: Node, effect: int, outer: Binder | None, place: int) -> None:
        self.node, self.effect, self.outer, self.place = node, effect, outer, place

    def scope(self) -> list[Binder]:
        """The binders around it, by de Bruijn index."""
        scope, binder = [], self.outer
        while binder:
            scope.append(binder)
            binder = binder.outer
        return scope


def binders(formula: Node) -> list[Binder]:
    """The quantifiers of a formula, in the order of writing."""
    found: list[Binder] = []
    waiting: list[tuple[Node, int, Binder | None]] = [(formula, 1, None)]
    while waiting:
        node, sign, outer = waiting.pop()
        if node.kind in QUANTIFIERS:
            found.append(Binder(node, sign if node.kind == ALL else -sign, outer, len(found)))
            waiting.append((node.args[0], sign, found[-1]))
        elif node.kind in JUNCTIONS:
            whole = JUNCTIONS[node.kind][0]
            waiting += [(a, sign if s == whole else -sign, outer) for a, s in operands(node)[::-1]]
        elif node.kind in (NOT, IFF, XOR):
            waiting += [(arg, -sign if node.kind == NOT else 0, outer) for arg in node.args[::-1]]
    return found


def _replace_binders(
    node: Node, terms: Mapping[int, Node], places: Iterator[int], with_sorts: bool = False
) -> Node:
    """`with_sorts` adds parts that are well-typed only if each term has its binder's sort."""
    if node.kind in (PRED, EQ, TRUTH, FUN, VAR):
        return node
    term = terms.get(next(places)) if node.kind in QUANTIFIERS else None
    args = tuple([_replace_binders(arg, terms, places, with_sorts) for arg in node.args])
    if not term:
        return make(node.kind, None, args)
    result = substitute(args[0], (term,))
    if not with_sorts:
        return result
    inner, sort = substitute(term, (), 1), sort_of_binder(node)
    equation = bind(ALL, make(EQ, None, (make(VAR, 0), inner)), sort)
    return conjunction([result, bind(ALL, TRUE, inner) if sort is TYPE else equation])


# ==================================================================================================
# 9. Models
# ==================================================================================================

_BATCH = 4096  # assignments that are evaluated together
_MOST_ENTRIES = 1_100_000  # of all the functions of one sort


class Model:
    """A structure, as plain data.

    The elements of $i are 0 .. size-1, and those of another sort likewise by `sizes` (1 if it is
    left out). $o has 0 and 1, and the numeric sorts have the numbers. A type argument is its node.
    What a table leaves out is its symbol's default, or else 0 or false; None is an unknown value.
    A quantifier over numbers or types is tried on `samples`, which can only show it false.
    In THF a function is a tuple of pairs, in the order of `Evaluator.domain` of their arguments,
    and a function symbol's default is unknown.
    """

    def __init__(
        self,
        size: int,
        tables: dict[Symbol, dict[Row, Any]],
        sizes: dict[Node, int] | None = None,
        defaults: dict[Symbol, Any] | None = None,
        samples: Sequence[Any] = (),
    ) -> None:
        self.size, self.tables, self.samples = size, tables, samples
        self.sizes, self.defaults = sizes or {}, defaults or {}
        # Only for `refutes`: symbols that are given by terms, and proofs of the formulas that then
        # cannot be evaluated.
        self.terms: dict[Symbol, Node] = {}
        self.evidence: dict[Node, Evidence] = {}


class Evaluator:
    """Gives closed formulas the value True, False, or None where that is not known.

    It works on many rows at once. A row says whether all is known so far, then has a value for
    some variables; `slots` has each such variable's place in it.
    """

    def __init__(
        self, model: Model, signature: Signature | None = None, deadline: float = FOREVER
    ) -> None:
        self.signature, self.deadline = signature or {}, deadline
        self.sizes = {**model.sizes, INDIVIDUAL: model.size, BOOLEAN: 2}
        self.samples, self.defaults = tuple(model.samples), dict(model.defaults)
        self.tables = {symbol: dict(table) for symbol, table in model.tables.items()}
        self._known: dict[tuple[Node, Row], Any] = {}
        self._indexes: dict[object, dict[Row, list[Any]]] = {}
        self._plans: dict[Node, list[Node]] = {}
        self._domains: dict[Node, list[Any]] = {}
        self._default = None if is_higher_order(signature) else 0  # 0 is no function
        if min(self.sizes.values()) < 1:
            raise Flaw("no_model", "has an empty domain")
        for symbol in {*self.tables, *self.defaults}:
            table, default = self.tables.get(symbol, {}), self.defaults.get(symbol, self._default)
            if symbol[0] == PRED:
                self.tables[symbol] = {at: v if v is None else bool(v) for at, v in table.items()}
                continue
            type_ = self.signature.get(symbol, make(ARROW, None, (INDIVIDUAL,)))
            length = prefix(type_)[0]
            entries = {(at[:length], value) for at, value in table.items()}
            if (length and default not in (None, self._default)) or not all(
                value is None or self._is_element(value, argument_sorts(type_, types)[-1])
                for types, value in (entries if length else {*entries, ((), default)})
            ):
                raise Flaw("no_model", f"gives {symbol[1]} a value outside its domain")
        if signature:
            self.tables.update({symbol_of(TOP): {(): 1}, symbol_of(BOTTOM): {(): 0}})

    def _is_element(self, value: Any, sort: Node) -> bool:
        if sort is TYPE:
            if type(value) is not Node:
                return bool(value == 0)
            return Sorts(self.signature).of(value) is TYPE and _is_in_range(value, self.signature)
        if symbol_of(sort) == _FUNCTION_SORT:
            arguments = self.domain(sort.args[0])
            values = [pair[-1] for pair in value] if type(value) is tuple else []
            is_total = len(values) == len(arguments) and value == tuple(zip(arguments, values))
            return is_total and all(self._is_element(each, sort.args[1]) for each in values)
        if sort in NUMERIC:
            return hasattr(value, "denominator") and (value.denominator == 1 or sort is not INTEGER)
        return isinstance(value, int) and 0 <= value < self.sizes.get(sort, 1)

    def domain(self, sort: Node) -> list[Any]:
        """The elements of a finite sort. That of a function sort has every function."""
        if sort not in self._domains:
            if sort in NUMERIC:
                raise Flaw("too_large", "has a function on the numbers")
            if symbol_of(sort) != _FUNCTION_SORT:
                self._domains[sort] = list(range(self.sizes.get(sort, 1)))
                return self._domains[sort]
            arguments, values = map(self.domain, sort.args)
            if len(arguments) * len(values) ** min(len(arguments), 20) > _MOST_ENTRIES:
                raise Flaw("too_large", "has a sort with more functions than the limit")
            choices = product(values, repeat=len(arguments))
            self._domains[sort] = [tuple(zip(arguments, each)) for each in choices]
        return self._domains[sort]

    def value(self, node: Node) -> Any:
        """Of a closed formula or term."""
        return self._values(normal(node), [(True,)], {}, {})[0]

    def counterexample(self, formula: Node) -> list[Any] | None:
        """Values for a closed formula's leading universal variables that make its body false."""
        sorts = prefix_sorts(formula)
        if TYPE not in sorts:
            for row, slots in self._failures(sorts[::-1], normal(prefix(formula)[1]), (True,), {}):
                if row[0]:
                    return [row[slots[i]] if i in slots else 0 for i in reversed(range(len(sorts)))]
        return None

    def _values(
        self, node: Node, rows: list[Row], slots: dict[int, int], done: dict[Node, list[Any]]
    ) -> list[Any]:
        kind = node.kind
        if node in done:
            return done[node]
        result: list[Any]
        if kind == VAR:
            result = list(map(itemgetter(slots[node.name]), rows))
        elif kind == ALL:
            free = indices(node.free)
            result = [self._holds(node, tuple([row[slots[i]] for i in free])) for row in rows]
        elif not node.free and len(rows) > 1:
            result = self._values(node, rows[:1], slots, {}) * len(rows)
        elif kind == LAMBDA:
            if monotonic() > self.deadline:
                raise OutOfTimeError
            arguments, result = self.domain(sort_of_binder(node)), []
            inner = {0: len(rows[0]), **{index + 1: slot for index, slot in slots.items()}}
            for row in rows:
                values = self._values(node.args[0], [(*row, x) for x in arguments], inner, {})
                result.append(None if None in values else tuple(zip(arguments, values)))
        elif kind == AND:
            result, open_ = [True] * len(rows), list(range(len(rows)))
            for part in self._plan(node):
                values = self._values(part, [rows[n] for n in open_], slots, {}) if open_ else []
                for place, value in zip(open_, values):
                    if not value:  # false outranks unknown, since a false row is not open
                        result[place] = value
                open_ = [place for place in open_ if result[place] is not False]
        elif node.name == "$ite" and self.signature:
            parts = (normal(node.args[0]), *node.args[1:])
            cases = zip(*[self._values(part, rows, slots, done) for part in parts])
            result = [None if holds is None else yes if holds else no for holds, yes, no in cases]
        elif node.name == APPLY and node.args[0].name in (CHOICE, DESCRIPTION):
            predicates = self._values(node.args[1], rows, slots, done)
            fitting = [[x for x, fits in predicate or () if fits] for predicate in predicates]
            result = [each[0] if len(each) == 1 else None for each in fitting]
        else:
            columns = [self._values(arg, rows, slots, done) for arg in node.args]
            result = self._applied(node, columns, len(rows))
        done[node] = result
        return result

    def _applied(self, node: Node, columns: list[list[Any]], size: int) -> list[Any]:
        kind, name, symbol = node.kind, node.name, symbol_of(node)
        if any(arg.kind != VAR and None in column for arg, column in zip(node.args, columns)):
            return [  # where an argument is unknown, so is the value
                None if None in point else self._applied(node, [[arg] for arg in point], 1)[0]
                for point in zip(*columns)
            ]
        if kind == EQ:
            return list(map(eq, *columns))
        if kind == NOT:
            return list(map(not_, *columns))
        if kind == XOR:
            return [sum(point) % 2 == 1 for point in zip(*columns)]
        if kind == TRUTH:
            return [node is TRUE] * size
        if kind == PRED and name == "$distinct":
            return [len(set(point)) == len(point) for point in zip(*columns)]
        if self.signature:
            if name == APPLY:
                return [dict(function)[argument] for function, argument in zip(*columns)]
            if name in (CHOICE, DESCRIPTION):
                return [None] * size
            if symbol in ARITHMETIC:
                return [calculate(name, *point) for point in zip(*columns)]
            if symbol not in self.signature:
                return [number(name)] * size
            if self.signature[symbol].args[-1] is TYPE and self.signature[symbol].kind == ARROW:
                return [node] * size  # it is closed, since type variables are substituted
        default = self.defaults.get(symbol, 0 if kind == PRED else self._default)
        default = bool(default) if kind == PRED and default is not None else default
        points = zip(*columns) if columns else repeat((), size)
        return list(map(self.tables.get(symbol, {}).get, points, repeat(default)))

    def _holds(self, universal: Node, values: Row) -> bool | None:
        """`values` are those of its free variables."""
        if (universal, values) in self._known:
            return self._known[universal, values]  # type: ignore[no-any-return]
        sorts = prefix_sorts(universal)
        sorts, body = sorts[: sorts.index(TYPE)] if TYPE in sorts else sorts, universal
        for _ in sorts:
            body = body.args[0]
        row = (True, *values)
        slots = {index + len(sorts): n for n, index in enumerate(indices(universal.free), 1)}
        result: bool | None = None if not sorts or set(sorts) & set(NUMERIC) else True
        for sample in () if sorts else self.samples:
            if isinstance(sample, Node) and self._is_element(sample, TYPE):
                case = normal(substitute(universal.args[0], (sample,)))
                if self._values(case, [row], slots, {}) == [False]:
                    result = False
        for failure, _ in self._failures(sorts[::-1], body, row, slots) if sorts else ():
            result = False if failure[0] else None
            if failure[0]:
                break
        if len(self._known) > 100_000:
            self._known.clear()
        self._known[universal, values] = result
        return result

    def _plan(self, whole: Node) -> list[Node]:
        """A conjunction's parts: the cheap ones, and those that bind few new variables, first."""
        if whole not in self._plans:
            waiting = list(whole.args) if whole.kind == AND else [whole]
            dear = {part for part in waiting if unsigned(part).kind not in (PRED, EQ)}
            waiting.sort(key=lambda part: (part in dear, part.kind != PRED))
            plan, bound = [], 0
            while 1 < len(waiting) < 60 and whole.free:
                costs = [
                    2 * bin(p.free & ~bound).count("1") + (p in dear) + 2 * (p.kind != PRED)
                    if p.free & ~bound
                    else p in dear
                    for p in waiting
                ]
                plan.append(waiting.pop(costs.index(min(costs))))
                bound |= plan[-1].free
            self._plans[whole] = plan + waiting
        return self._plans[whole]

    def _failures(
        self, sorts: list[Node], body: Node, row: Row, slots: dict[int, int]
    ) -> Iterator[tuple[Row, dict[int, int]]]:
        """Extensions of the row, by variables of these sorts, in which the body is not true."""
        for part in body.args if body.kind == AND else (body,):
            yield from self._solutions(self._plan(negate(part)), 0, [row], slots, sorts)

    def _solutions(
        self,
        demands: list[Node],
        met: int,
        rows: list[Row],
        slots: dict[int, int],
        sorts: list[Node],
    ) -> Iterator[tuple[Row, dict[int, int]]]:
        """A variable is bound only when a demand needs it, so that a false one prunes early."""
        while met < len(demands) and rows:
            if monotonic() > self.deadline:
                raise OutOfTimeError
            demand = demands[met]
            unbound = [index for index in indices(demand.free) if index not in slots]
            if unbound:
                index = unbound[0]
                # Rows that differ only in variables that are done with will fare alike.
                live = [slots[i] for i in slots if any(d.free >> i & 1 for d in demands[met:])]
                what_matters = itemgetter(0, *live)
                rows = list({what_matters(row): row for row in rows}.values())
                choices = self._choices(demand, index, sorts[index], rows, slots)
                longer = ((*row, value) for row, values in zip(rows, choices) for value in values)
                more_slots = {**slots, index: len(rows[0])}
                while batch := list(islice(longer, _BATCH)):
                    yield from self._solutions(demands, met, batch, more_slots, sorts)
                return
            rows = [
                row if is_met else (False, *row[1:])  # it may be met, but that is not known
                for row, is_met in zip(rows, self._values(demand, rows, slots, {}))
                if is_met is not False
            ]
            met += 1
        if rows:
            yield max(rows, key=itemgetter(0)), slots

    def _choices(
        self, demand: Node, index: int, sort: Node, rows: list[Row], slots: dict[int, int]
    ) -> Iterable[Sequence[Any]]:
        """For each row, the values of a variable that may meet the demand."""
        if sort in NUMERIC:
            return repeat([each for each in self.samples if self._is_element(each, sort)])
        domain = self.domain(sort)
        symbol, variable = symbol_of(demand), make(VAR, index)
        is_listed = symbol in self.tables and self.defaults.get(symbol, 0) == 0
        if demand.kind != PRED or variable not in demand.args or not is_listed:
            return repeat(domain)
        place = demand.args.index(variable)
        bound = [n for n, a in enumerate(demand.args) if all(i in slots for i in indices(a.free))]
        key = (symbol, sort, place, *bound)
        if key not in self._indexes:
            found: dict[Row, dict[Any, None]] = {}
            elements = set(domain)
            for at, value in self.tables[symbol].items():
                if value is not False and at[place] in elements:
                    found.setdefault(tuple([at[n] for n in bound]), {})[at[place]] = None
            self._indexes[key] = {point: list(each) for point, each in found.items()}
        columns = [self._values(demand.args[n], rows, slots, {}) for n in bound]
        points = zip(*columns) if bound else repeat(())
        return (domain if None in point else self._indexes[key].get(point, ()) for point in points)


def _can_compare(nodes: Iterable[Node], signature: Signature | None) -> bool:
    """Whether it can matter that two values are one. In THF a function can tell them apart."""
    return is_higher_order(signature) or any(map(_compares, nodes))


def overlooked_word(question: Question, introduced: Collection[Symbol] = ()) -> str:
    """A word whose meaning neither a model nor E was held to, so that a refutation is spurious."""
    nodes = subnodes(map(normal, [*question.premises, question.conclusion]))
    has_equality = _can_compare(nodes, question.signature)
    for node in nodes:
        name = node.name
        if node.kind not in (FUN, PRED) or _objects([node], question.values):
            continue
        if question.signature and name[0] != '"' and name != "$answer" and _has_fixed_meaning(name):
            continue
        # Without equality, a model can always tell values apart that are spelt differently.
        if name[0] in _VALUES and (has_equality or not re.fullmatch('".*|0|-?[1-9][0-9]*', name)):
            return str(name)
        if name[0] == "$" and symbol_of(node) not in introduced:
            return str(name)
    return ""


def interpreted(formula: Node, terms: Mapping[Symbol, Node]) -> Node:
    """With each symbol's term in its place. A term's index 0 is the symbol's last argument."""
    done: dict[Node, Node] = {}

    def visit(node: Node) -> Node:
        if node not in done:
            args, term = [visit(arg) for arg in node.args], terms.get(symbol_of(node))
            done[node] = (
                substitute(term, args[::-1]) if term else make(node.kind, node.name, tuple(args))
            )
        return done[node]

    return normal(visit(formula) if terms else formula)


def _can_interpret(symbol: Symbol, term: Node, signature: Signature) -> bool:
    type_ = signature.get(symbol, TRUE)
    if type_.kind != ARROW or TYPE in type_.args or _has_fixed_meaning(symbol[1]):
        return False
    sort = Sorts(signature).of(term, type_.args[-2::-1])
    return sort is (FORMULA if symbol[0] == PRED else type_.args[-1])


def refutes(model: Model, question: Question, deadline: float = FOREVER) -> bool:
    """Whether the premises are true in the model and the conclusion false; see overlooked_word."""
    terms, signature = dict(model.terms), question.signature
    try:
        if not all(_can_interpret(symbol, terms[symbol], signature or {}) for symbol in terms):
            return False
        evaluator = Evaluator(model, signature, deadline)
        claims = [interpreted(f, terms) for f in (negate(question.conclusion), *question.premises)]
        for claim in claims:
            holds = evaluator.value(claim)
            if holds is None and claim in model.evidence:  # what is valid holds in this model too
                holds = replay(Question((), claim, signature), model.evidence[claim], deadline)
            if holds is not True:
                return False
    except Flaw:
        return False
    nodes = subnodes(claims) if question.values else []
    if not _can_compare(nodes, signature):
        return True
    by_sort: dict[Node, list[Node]] = {}
    all_count = may_bound_size(nodes) or is_higher_order(signature)
    for value in question.values if all_count else question.values.intersection(nodes):
        sort = Sorts(signature).of(value) if signature else INDIVIDUAL
        by_sort.setdefault(sort, []).append(value)
    for sort, values in by_sort.items():
        mentioned = [evaluator.value(value) for value in set(values).intersection(nodes)]
        has_room = len(values) <= evaluator.sizes.get(sort, 1)
        if len(set(mentioned) - {None}) < len(mentioned) or not has_room:
            return False
    return True


# ==================================================================================================
# 10. The format's rules
# ==================================================================================================


def statuses(notes: Iterable[Note]) -> set[str]:
    values = [value for note in notes if note[0] == "status" for value in note[1:]]
    return {value[0] if len(value) == 1 else f"{value[0]}(...)" for value in values}


def declared(notes: Iterable[Note], kind: str | None = None) -> list[Note]:
    """What the `new_symbols` notes list."""
    found = [note for note in notes if note[0] == "new_symbols" and len(note) == 3]
    lists = [note[2] for note in found if kind in (None, note[1][0]) and note[2][0] == "["]
    return [name for names in lists for name in names[1:]]


def skolem_notes(notes: Sequence[Note]) -> list[tuple[str, Note]]:
    """The variables and terms of `skolemize(V, T)`, and of `skolemized(V), bind(V, T)`."""
    pairs = []
    for note in notes:
        older = note[0] == "bind" and ("skolemized", *note[1:2]) in notes
        if len(note) == 3 and len(note[1]) == 1 and (note[0] == "skolemize" or older):
            wrapped = note[2][0] == "$fot" and len(note[2]) == 2
            pairs.append((note[1][0], note[2][1] if wrapped else note[2]))
    return list(dict.fromkeys(pairs))


def parents_first(
    items: Iterable[Item], parents_of: Callable[[Item], Iterable[Item]]
) -> tuple[list[Item], list[tuple[Item, Item]]]:
    """The items in that order, and each child and parent whose link closes a cycle."""
    finished: dict[Item, bool] = {}  # False while its ancestors are being visited
    ordered, cycles = [], []
    for start in items:
        path = [] if start in finished else [(start, iter(parents_of(start)))]
        while path:
            item, parents = path[-1]
            finished[item] = False
            for parent in parents:
                if parent not in finished:
                    path.append((parent, iter(parents_of(parent))))
                    break
                if not finished[parent]:
                    cycles.append((item, parent))
            else:
                finished[item] = True
                ordered.append(path.pop()[0])
    return ordered, cycles


def annotated_skolemizations(
    kernel: Kernel, notes: Sequence[tuple[str, Note]], parent: Statement, result: Node
) -> list[Fact]:
    """What `skolem_notes` may mean, as several binders may have one name; [] if none is named."""
    found, names = binders(parent.formula), parent.binders
    existentials: dict[str, list[Binder]] = {}
    for binder, name in zip(found, names):
        if binder.effect == -1:
            existentials.setdefault(name, []).append(binder)
    places = [existentials.get(variable, []) for variable, _ in notes]
    readings, flaws = [], []
    for chosen in product(*places) if len(places) == 1 or max(map(len, places)) == 1 else ():
        try:
            terms = {}
            for binder, (_, note) in zip(chosen, notes):
                scope = reversed(list(enumerate(binder.scope())))
                terms[binder.place] = _annotated_term(note, {names[b.place]: i for i, b in scope})
            readings.append(kernel.skolemize(parent.formula, terms))
        except Flaw as flaw:
            flaws.append(flaw)
            continue
        if alike(readings[-1].formula, result):
            return readings[-1:]
    if flaws and not readings:
        raise flaws[0]
    return readings


def _annotated_term(note: Note, scope: dict[str, int]) -> Node:
    if not "A" <= note[0][0] <= "Z" and note[0] != "[":
        return make(FUN, note[0], tuple([_annotated_term(arg, scope) for arg in note[1:]]))
    if len(note) > 1 or note[0] not in scope:
        message = f"uses {note[0]} in its Skolem term, which is no variable in scope there"
        raise Flaw("skolem_scope", message)
    return make(VAR, scope[note[0]])


class Certificate:
    """The ProoVer rules. A broken one is raised; what they are silent on is returned."""

    def __init__(self, problem: Problem, file_names: Collection[str] | None = None) -> None:
        """`file_names` are the base names that a leaf may cite; None allows any."""
        self.problem, self.file_names = problem, file_names
        self.taken_names: set[str] = set()

    @staticmethod
    def broken(message: str, code: str = "certificate_rule", **terms: Any) -> Flaw:
        return Flaw(code, message, strict_only=True, **terms)

    def check_step(self, step: Statement) -> str:
        source, role = step.source, step.role
        while len(source) > 1 and source[0] == "[":
            source = source[1]
        if source in ((), ("unknown",), ("[",)):
            raise self.broken("has no source")
        if step.free and step.language == "fof":
            raise self.broken(f"has the free variable {step.free[0]}", "free_variable")
        kind = source[0] if len(source) > 1 else ""
        inference = inference_of(source)
        if kind in ("file", "theory", "creator"):
            gap = self._check_leaf(step, source)
        else:
            gap = (
                "introduced(...)" if kind == "introduced" else self._check_derived(step, inference)
            )
        is_negation = inference is not None and inference[0] == "negated_conjecture"
        if step.language != "fof":
            return step.language
        if gap or source is not step.source:
            return gap or "a nested source"
        if (role == "negated_conjecture") != is_negation:
            return f"the role {role} {'on' if is_negation else 'without being'} the negation"
        return "" if is_negation or role in ("axiom", "conjecture", "plain") else f"the role {role}"

    def _check_leaf(self, step: Statement, source: Note) -> str:
        if source[0] != "file" or len(source) != 3:
            raise self.broken("is a leaf without a source of the form file(path, name)")
        name = source[2][0]
        if name not in self.problem.named:
            raise self.broken(f"cites {name}, which is not in the problem")
        cited = self.problem.named[name]
        same = [each for each in cited if alike(each.formula, step.formula)]
        if not same:
            raise self.broken(f"differs from the problem's formula {name}", given=cited[0])
        if step.role not in [each.role for each in same]:
            message = f"has the role {step.role}, which {name} does not have in the problem"
            raise self.broken(message, given=same[0])
        file = unquoted(source[1][0]).replace("\\", "/").rpartition("/")[2]
        is_known = self.file_names is None or file in self.file_names
        return "" if is_known else f"a leaf from another file, {file}"

    def _check_derived(self, step: Statement, inference: tuple[str, Note, Note] | None) -> str:
        rule, notes, parents = inference or ("", (), ())
        stated = statuses(notes)
        needed = "cth" if rule == "negated_conjecture" else "esa" if rule == "skolemize" else "thm"
        if len(stated) != 1:
            raise self.broken("states more than one status" if stated else "states no status")
        if step.role in ("axiom", "conjecture"):
            raise self.broken(f"is derived, yet has the role {step.role}")
        are_names = max(map(len, parents), default=1) == 1 and ("[",) not in parents
        if not are_names and any(map(inference_of, parents)):
            return "a nested source"
        if stated != {needed}:
            raise self.broken(
                f"has the status {stated.pop()}, where the rule {rule} needs {needed}"
            )
        if not are_names:
            raise self.broken("has a parent that is not a step")
        if needed != "thm" and len(set(parents)) != 1:
            raise self.broken(f"needs exactly one parent for the rule {rule}")
        if needed == "esa":
            pairs = skolem_notes(notes)
            if len(pairs) != 1:
                raise self.broken(
                    "must name one variable and its term in skolemize(Variable, Term)"
                )
            if set(declared(notes, "skolem")) != {pairs[0][1][:1]}:
                raise self.broken(
                    "must declare the head of its Skolem term, alone, in new_symbols(skolem, [...])"
                )
        return ""

    def check_skolemization(self, step: Statement, parent: Statement, fact: Fact) -> str:
        [(place, term)], needs = fact.evidence.terms, fact.evidence.needs
        self.taken_names = self.taken_names or {name for _, name, _ in self.problem.symbols}
        if term.name in self.taken_names or term.name in {name for _, name, _ in needs}:
            raise self.broken(f"introduces {term.name}, a name that is in use")
        self.taken_names.add(term.name)
        if not alike(fact.formula, step.formula):
            raise self.broken(
                f"is not its parent {parent.name} with its Skolem term put in",
                expected=fact.formula,
            )
        scope = binders(parent.formula)[place].scope() if place else []
        universals = [make(VAR, i) for i, each in enumerate(scope) if each.effect == 1]
        is_exact = _in_order(term.args) == _in_order(universals)
        return "" if is_exact else "Skolem arguments other than the universals in scope"


def check_certificate(
    steps: Sequence[Statement], problem: Problem, eprover: str = "eprover", seconds: float = 10
) -> bool:
    """Check a ProoVer certificate with nothing but E, which gets `seconds` for each question.

    Returns True if it is good, and False if that stays open. Raises a Flaw if it is bad.
    """
    kernel, rules, named = Kernel(problem), Certificate(problem), {s.name: s for s in steps}
    if len(named) < len(steps) or any(name not in named for s in steps for name in s.parents):
        raise Flaw("missing_parent", "repeats a name, or cites a parent that does not exist")
    ordered, cycles = parents_first(steps, lambda step: map(named.__getitem__, step.parents))
    if cycles:
        raise Flaw("cycle", "has a cycle")
    if set(map(rules.check_step, steps)) != {""} or problem.signature:
        return False

    def shown(premises: Sequence[Node], conclusion: Node) -> Fact | None:
        question = kernel.question(premises, conclusion)
        for strategy in range(len(E_STRATEGIES)):
            for _, answer in kernel.by_e(eprover, [(question, strategy)], seconds, 1):
                if answer is False and not overlooked_word(question):
                    raise Flaw("not_consequence", "has a step that does not follow")
                if isinstance(answer, Fact):
                    return answer
        return None

    facts: dict[Statement, Fact] = {}
    for step in ordered:
        rule, notes, _ = inference_of(step.source) or ("", (), ())
        parents = [named[name] for name in step.parents]
        if any(parent.is_conjecture != (rule == "negated_conjecture") for parent in parents):
            raise Flaw("conjecture_as_premise", "uses the conjecture other than by negating it")
        if step.is_conjecture:
            given = [kernel.assume(step.formula)]
        elif not rule:
            cited = problem.named[step.source[2][0]]
            given = [kernel.leaf(each) for each in cited if each.is_axiom]
        elif rule == "negated_conjecture":
            given = [kernel.negated_conjecture()]
            if not shown([step.formula], problem.negation):
                return False
        elif rule == "skolemize":
            readings = annotated_skolemizations(
                kernel, skolem_notes(notes), parents[0], step.formula
            )
            if not readings:
                raise rules.broken("names a variable that is no existential of its parent")
            if rules.check_skolemization(step, parents[0], readings[0]):
                return False
            given = [kernel.cut(readings[0], [facts[parents[0]]])]
        else:
            given = [facts[parent] for parent in parents]
        fact = shown([each.formula for each in given], step.formula)
        if not fact:
            return False
        facts[step] = kernel.cut(fact, given)
    endings = [
        fact for fact in facts.values() if normal(fact.formula) is FALSE and not fact.assumptions
    ]
    if not endings:
        raise Flaw("no_false", "derives no $false")
    kernel.certify(steps, [facts[step] for step in steps], endings[0])
    return True
