"""Sorts, terms and formulas as Lean text.

$o is Prop, so a term that stands as a formula is written as it is, and so is a formula that stands
as a term. A type that is an argument, or that a variable stands for, is a NonemptyType.
"""

from __future__ import annotations

from contextlib import contextmanager

from proofguard.export.choices import HELPER
from proofguard.export.lean.names import Names, free_variable
from proofguard.export.lean.operations import BY_ZERO, numeral, template
from proofguard.export.lean.plain import HOLE, Plain
from proofguard.export.lines import Sizes
from proover import (
    ALL,
    AND,
    ANYTHING,
    APPLY,
    ARITHMETIC,
    ARROW,
    BINDERS,
    BOOLEAN,
    BOTTOM,
    CHOICE,
    DESCRIPTION,
    EQ,
    FUN,
    IFF,
    IMPLIES,
    INDIVIDUAL,
    INTEGER,
    LAMBDA,
    NOT,
    OR,
    PRED,
    RATIONAL,
    REAL,
    SOME,
    TOP,
    TRUE,
    TRUTH,
    TYPE,
    VAR,
    Sorts,
    is_higher_order,
    is_number,
    make,
    number,
    prefix,
    reduced,
    sort_of_binder,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

    from proover import Node, Signature, Symbol

    Text = tuple[str, int]  # with how tightly it binds

# Where a file's types live: each sort in a universe of its own, all in one, or all in Type.
APART, SHARED, SMALL = "_", "u", "0"

_LOOSE, _RELATION, _SUM, _APPLICATION, _WORD = range(5)
_INFIXES = {AND: " ∧ ", OR: " ∨ ", IMPLIES: " → ", IFF: " ↔ "}
_BINDERS = {ALL: "∀ {} : {}, {}", SOME: "∃ {} : {}, {}", LAMBDA: "fun {} : {} => {}"}
# All that the kernel knows of the reals is true of the rationals, so a proof may use them.
_BUILT_IN_SORTS = {BOOLEAN: "Prop", INTEGER: "Int", RATIONAL: "Rat", REAL: "Rat"}
_CHOICES = {CHOICE: "@Classical.epsilon {} _", DESCRIPTION: "@Tptp.describe {} _"}


class NarrowerError(Exception):
    """The file must be written again, with its types at another level."""

    def __init__(self, level: str) -> None:
        super().__init__(level)
        self.level = level


class _Scope:
    """The variables around a node, outermost first, and names for the quantifiers to come."""

    def __init__(self, variables: Iterable[str] = ()) -> None:
        self.names: list[str] = []
        self.sorts: list[Node] = []
        self.unused: Iterator[str] = iter(variables)
        self.in_atom = False


class Syntax:
    """The text of one file. `new_types` are the Skolem types."""

    def __init__(
        self, signature: Signature | None, level: str = APART, new_types: Collection[Symbol] = ()
    ) -> None:
        self.types = dict(signature or {symbol_of(INDIVIDUAL): make(ARROW, None, (TYPE,))})
        self.is_typed, self.is_higher_order = bool(signature), is_higher_order(signature)
        self.level, self.new_types = level, new_types
        self.sorts, self.plain, self.names = Sorts(self.types), Plain(), Names()
        self.names.given[symbol_of(INDIVIDUAL)] = "ι"
        self.spell: Callable[[Symbol], str] = self.name
        self.used: dict[Symbol, None] = {}  # what has been written for the lemma at hand
        self.local_names: dict[Symbol, str] = {}
        self.has_reals = self.has_type_variables = False
        self._sizes = Sizes()

    @contextmanager
    def lemma(self) -> Iterator[None]:
        """What is written meanwhile has symbols of its own."""
        outer, self.used, self.local_names = (self.used, self.local_names), {}, {}
        yield
        self.used, self.local_names = outer

    def constant(self, number: object, sort: Node) -> Node:
        """A local one."""
        constant = make(FUN, (number, sort.serial))
        self.types[symbol_of(constant)] = make(ARROW, None, (sort,))
        return constant

    # Symbols

    def name(self, symbol: Symbol) -> str:
        if self.is_local(symbol):
            return self.local_names.setdefault(symbol, f"F{len(self.local_names) + 1}")
        word = symbol[1]
        return self.names.of(symbol, word if isinstance(word, str) else word[0])

    def symbol(self, symbol: Symbol) -> str:
        self.used[symbol] = None
        return self.spell(symbol)

    @staticmethod
    def is_local(symbol: Symbol) -> bool:
        """Whether it is a constant that has a meaning only inside one lemma's proof."""
        return isinstance(symbol[1], tuple) and symbol[1][0] != HELPER and symbol[1][1] != BY_ZERO

    def type_of(self, symbol: Symbol) -> Node:
        if symbol in self.types:
            return self.types[symbol]
        if self.is_typed:  # a witness
            return make(ARROW, None, (self.sorts.of(make(FUN, symbol[1])),))
        return make(ARROW, None, (INDIVIDUAL,) * (symbol[2] + 1))

    def makes_types(self, symbol: Symbol) -> bool:
        return self.type_of(symbol).args[-1] is TYPE and self.type_of(symbol).kind == ARROW

    def is_sort(self, symbol: Symbol) -> bool:
        """Whether it is a plain Lean type. What else makes types gives a NonemptyType."""
        is_own = self.is_local(symbol) or symbol in self.new_types
        return not symbol[2] and not is_own and self.makes_types(symbol)

    def sort_of(self, term: Node) -> Node:
        return self.sorts.of(term) if self.is_typed else INDIVIDUAL

    def parameters(self) -> list[Symbol]:
        """What has been used, with all that its types mention. Types come first."""
        known = 0
        while known < len(self.used):
            waiting, known = list(self.used)[known:], len(self.used)
            for symbol in waiting:
                if not self.is_sort(symbol):
                    self.type(symbol)
        return sorted(self.used, key=lambda symbol: not self.makes_types(symbol))

    def binder(self, symbol: Symbol, universe: str = "") -> str:
        name = self.symbol(symbol)
        if self.is_sort(symbol):
            return f"({name} : {self.universe(universe)}) [Nonempty {name}]"
        return f"({name} : {self.type(symbol)})"

    def universe(self, level: str = "") -> str:
        return "Type" if (level or self.level) == SMALL else f"Type {level or self.level}"

    def type(self, symbol: Symbol) -> str:
        """Of a symbol that is no sort."""
        length, arrow = prefix(self.type_of(symbol))
        scope = _Scope()
        scope.names, scope.sorts = [f"A{n}" for n in range(length)], [TYPE] * length
        sorts = [*arrow.args[:-1], BOOLEAN if symbol[0] == PRED else arrow.args[-1]]
        start = f"∀ {' '.join(scope.names)} : {self.sort(TYPE)}, " if length else ""
        return start + self._arrows(sorts, scope)

    # Sorts

    def sort(self, sort: Node) -> str:
        """A closed one, in brackets if it needs them."""
        return _within(self._sort(sort, _Scope()), _WORD)

    def _arrows(self, sorts: Sequence[Node], scope: _Scope) -> str:
        texts = [self._sort(sort, scope) for sort in sorts]
        return " → ".join([*[_within(text, _APPLICATION) for text in texts[:-1]], texts[-1][0]])

    def _sort(self, sort: Node, scope: _Scope) -> Text:
        if sort is TYPE:
            self._require_one_universe()
            self.has_type_variables = True
            return f"NonemptyType.{{{self.level}}}", _WORD
        if sort in _BUILT_IN_SORTS:
            self.has_reals |= sort is REAL
            return _BUILT_IN_SORTS[sort], _WORD
        if sort.name == ARROW:
            return self._arrows(sort.args, scope), _LOOSE
        if sort.kind == FUN and self.is_sort(symbol_of(sort)):
            return self.symbol(symbol_of(sort)), _WORD
        return f"NonemptyType.type {_within(self._text(sort, scope), _WORD)}", _APPLICATION

    def _require_one_universe(self) -> None:
        if self.level == APART:
            raise NarrowerError(SHARED)

    def _as_argument(self, sort: Node, scope: _Scope) -> Text:
        self._require_one_universe()
        if self.level != SMALL and _is_small(sort):
            raise NarrowerError(SMALL)
        return f"Tptp.type {_within(self._sort(sort, scope), _WORD)}", _APPLICATION

    # Terms and formulas

    def body_at(self, body: Node, terms: Sequence[Node]) -> Node:
        """As the kernel makes an instance. The terms are for the innermost variable first."""
        result = substitute(body, terms)
        return self.plain(reduced(result) if self.is_higher_order else result)

    def term(self, node: Node) -> str:
        """A closed term, type or formula, in brackets if it needs them."""
        return _within(self._text(self._sizes.checked(node), _Scope()), _WORD)

    def formula(self, node: Node, variables: Iterable[str] = ()) -> str:
        """`variables` are names for its quantifiers, in the order of writing."""
        return self._text(self._sizes.checked(self.plain(node)), _Scope(variables))[0]

    def open_term(self, node: Node, names: Sequence[str], sorts: Sequence[Node]) -> str:
        """Its variables have these names and sorts, outermost first."""
        scope = _Scope()
        scope.names, scope.sorts = list(names), list(sorts)
        return self._text(self._sizes.checked(node), scope)[0]

    def _text(self, node: Node, scope: _Scope) -> Text:
        node = self.plain(node)
        kind = node.kind
        if kind == VAR:
            return scope.names[-1 - node.name], _WORD
        if kind in (FUN, PRED, EQ):
            was_in_atom, scope.in_atom = scope.in_atom, True
            text = self._equation(node, scope) if kind == EQ else self._applied(node, scope)
            scope.in_atom = was_in_atom
            return text
        if kind == HOLE:
            return f"Q{node.name}", _WORD
        if kind == TRUTH:
            return str(node is TRUE), _WORD
        if kind in BINDERS:
            return self._bound(node, scope), _LOOSE
        parts = [self._text(arg, scope) for arg in node.args]
        if kind == NOT:
            is_negation = parts[0][0][0] == "¬" and parts[0][1] == _RELATION
            return "¬" + _within(parts[0], _RELATION if is_negation else _APPLICATION), _RELATION
        return _INFIXES[kind].join([_within(part, _RELATION) for part in parts]), _LOOSE

    def _equation(self, node: Node, scope: _Scope) -> Text:
        if node.args[0] is TOP:
            return self._text(node.args[1], scope)
        return " = ".join([_within(self._text(side, scope), _SUM) for side in node.args]), _RELATION

    def _bound(self, node: Node, scope: _Scope) -> str:
        kind, sort, outside = node.kind, sort_of_binder(node), len(scope.names)
        sort_text = ""
        while node.kind == kind and sort_of_binder(node) is sort:
            name = "" if scope.in_atom else next(scope.unused, "")
            scope.names.append(free_variable(name or f"X{len(scope.names)}", scope.names))
            scope.sorts.append(sort)
            sort_text = sort_text or self._sort(sort, scope)[0]
            node, sort = node.args[0], substitute(sort, (), 1)
        text = _BINDERS[kind].format(
            " ".join(scope.names[outside:]), sort_text, self._text(node, scope)[0]
        )
        del scope.names[outside:], scope.sorts[outside:]
        return text

    def _applied(self, node: Node, scope: _Scope) -> Text:
        symbol, name = symbol_of(node), node.name
        if self.is_typed and (built_in := self._built_in(node, scope)):
            return built_in
        if name == ANYTHING:
            sort = self._sort(node.args[0] if node.args else INDIVIDUAL, scope)[0]
            return f"(Classical.ofNonempty : {sort})", _WORD
        words = [self.symbol(symbol)]
        words += [_within(self._text(arg, scope), _WORD) for arg in node.args]
        return " ".join(words), _APPLICATION if node.args else _WORD

    def _built_in(self, node: Node, scope: _Scope) -> Text | None:
        symbol, name, args = symbol_of(node), node.name, node.args
        if node in (TOP, BOTTOM):
            return str(node is TOP), _WORD
        if node in _BUILT_IN_SORTS or name == ARROW or self._is_declared_sort(symbol):
            return self._as_argument(node, scope)
        if name in _CHOICES:
            return _CHOICES[name].format(_within(self._sort(args[0], scope), _WORD)), _APPLICATION
        if symbol in ARITHMETIC:
            return self._arithmetic(node, scope)
        if isinstance(name, str) and is_number(name):
            return numeral(number(name), self._sort(self.sorts.of(node), scope)[0]), _WORD
        if name == "$ite" and args[1:] == (TOP, BOTTOM):
            return self._text(args[0], scope)
        if name not in (APPLY, "$ite"):
            return None
        head = ["Tptp.ite"] if name == "$ite" else []
        texts = [self._text(arg, scope) for arg in args]
        first = _within(texts[0], _WORD if head else _APPLICATION)
        return " ".join([*head, first, *[_within(t, _WORD) for t in texts[1:]]]), _APPLICATION

    def _is_declared_sort(self, symbol: Symbol) -> bool:
        return symbol in self.types and self.is_sort(symbol)

    def _arithmetic(self, node: Node, scope: _Scope) -> Text:
        name, operands = node.name, [self._operand(arg, scope) for arg in node.args]
        if name == "$less":
            return " < ".join([_within(each, _SUM) for each in operands]), _RELATION
        if name in ("$sum", "$product"):
            sign = " + " if name == "$sum" else " * "
            return sign.join([_within(each, _APPLICATION) for each in operands]), _SUM
        if name == "$uminus":
            return f"-{_within(operands[0], _APPLICATION)}", _SUM
        sort = self._open_sort(node.args[0], scope)
        self.has_reals |= name == "$to_real"
        pattern, zero = template(name, sort is INTEGER), ""
        if pattern == "{x}":
            return operands[0]
        if "{zero}" in pattern:
            zero = self.symbol(self.by_zero(name, sort))
        x, y = [_within(each, _WORD) for each in (operands[0], operands[-1])]
        return pattern.format(x=x, y=y, zero=zero), _WORD if pattern[0] == "(" else _APPLICATION

    def by_zero(self, name: str, sort: Node) -> Symbol:
        """The unknown function that gives what a division by zero does."""
        symbol = FUN, (f"{name} of {sort.name} by 0", BY_ZERO), 1
        result = RATIONAL if name == "$quotient" and sort is INTEGER else sort
        self.types[symbol] = make(ARROW, None, (sort, result))
        return symbol

    def _open_sort(self, node: Node, scope: _Scope) -> Node:
        return self.sorts.of(node, tuple(scope.sorts[::-1]) if node.free else ())

    def _operand(self, node: Node, scope: _Scope) -> Text:
        """Lean finds no arithmetic on what a polymorphic symbol gives, until told its type."""
        text, is_call = self._text(node, scope), node.args and symbol_of(node) not in ARITHMETIC
        if self.level == SMALL and is_call:
            sort = self._sort(self._open_sort(node, scope), scope)[0]
            return f"@Tptp.as {sort} {_within(text, _WORD)}", _APPLICATION
        return text


def _within(text: Text, least: int) -> str:
    return text[0] if text[1] >= least else f"({text[0]})"


def _is_small(sort: Node) -> bool:
    """Whether it is in Type, whatever universe the problem's sorts are in."""
    return all(map(_is_small, sort.args)) if sort.name == ARROW else sort in _BUILT_IN_SORTS
