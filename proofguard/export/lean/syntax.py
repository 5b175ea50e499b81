"""Names and formulas as Lean text.

A symbol's name starts with a small letter or is in «», and every name of ours starts with a
capital. So no symbol can hide one of ours or of Lean's, and none can be read as anything else.
"""

from __future__ import annotations

import re
from itertools import combinations

from proofguard.export.choices import HELPER
from proofguard.export.lines import Sizes, numbered
from proover import (
    ALL,
    AND,
    ANYTHING,
    ARROW,
    BINDERS,
    EQ,
    FUN,
    IFF,
    IMPLIES,
    INDIVIDUAL,
    NOT,
    OR,
    PRED,
    TRUE,
    TRUTH,
    TYPE,
    VAR,
    XOR,
    Node,
    conjunction,
    make,
    prefix_sorts,
    sort_of_binder,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from proover import Signature, Symbol

_KEYWORDS = """
    abbrev add_decl_doc assert_not_exists assert_not_imported at attribute axiom bif
    binder_predicate break builtin_cbv_simproc builtin_cbv_simproc_decl builtin_dsimproc
    builtin_dsimproc_decl builtin_grind_propagator builtin_initialize builtin_simproc
    builtin_simproc_decl by by_elab calc catch cbv_eval cbv_simproc cbv_simproc_decl class
    coinductive coinductive_fixpoint continue dbg_trace declare_bitwise_int_theorems
    declare_bitwise_uint_theorems declare_int_theorems declare_simp_like_tactic declare_syntax_cat
    declare_uint_theorems decreasing_by def deprecated_module deprecated_syntax deriving do
    docs_to_verso dsimproc dsimproc_decl elab elab_rules else end eval_prec eval_prio example exists
    export extends finally for forall from fun generalizing grind_annotated grind_pattern
    grind_propagator have haveI hiding idbg if import in include include_str inductive
    inductive_fixpoint inferInstanceAs infix infixl infixr init_grind_norm init_quot initialize
    instance leading_parser let letI let_delayed let_expr let_fun let_tmp local logNamedError
    logNamedErrorAt logNamedWarning logNamedWarningAt macro macro_rules match match_expr matches
    max_prec meta mod_cast mut mutual namespace nat_lit no_index nofun nomatch noncomputable nonrec
    norm_cast_add_elim notation omit opaque open partial partial_fixpoint postfix prefix private
    protected public recommended_spelling register_error_explanation register_sym_dsimp
    register_sym_simp register_tactic_tag renaming repeat return run_cmd run_elab run_meta scoped
    seal section set_library_suggestions set_option show show_term show_term_elab simproc
    simproc_decl sorry structure suffices syntax tactic_alt tactic_extension tactic_name tactic_tag
    termination_by then theorem throwNamedError throwNamedErrorAt trailing_parser try unif_hint
    universe unless unlock_limits unsafe unseal until using variable where while with
    with_weak_namespace without_expected_type
"""
_RESERVED = frozenset(_KEYWORDS.split())
_NO_VARIABLES = ("False", "Prop", "Sort", "True", "Type", "StateRefT")
_INFIXES = {AND: " ∧ ", OR: " ∨ ", IMPLIES: " → ", IFF: " ↔ "}
_TIGHT = (PRED, TRUTH, EQ, NOT)  # these bind more tightly than every infix connective


def escaped(text: str) -> str:
    """In printable ASCII, so it can end neither a «name» nor a comment's line."""
    return re.sub(r"[^ -~]", lambda match: f"\\u{{{ord(match[0]):x}}}", text)


def denial(formula: Node) -> Node:
    """Unlike `negate`, it never takes a negation away: Lean tells ¬¬p from p."""
    return make(NOT, None, (formula,))


class Syntax:
    """The names of one file."""

    def __init__(self, signature: Signature | None) -> None:
        self.types = dict(signature or {symbol_of(INDIVIDUAL): make(ARROW, None, (TYPE,))})
        self.used: dict[Symbol, None] = {}  # what has been written since it was last emptied
        self._names: dict[object, str] = {symbol_of(INDIVIDUAL): "ι"}
        self._taken: set[str] = set()
        self._unnamed = numbered("F")
        self._sizes = Sizes()
        self._plain: dict[Node, Node] = {}

    def name(self, key: object, word: object) -> str:
        """Things that are spelt alike, such as f/1 and f/2, become f and f'2."""
        if key not in self._names:
            if not isinstance(word, str):
                return self._names.setdefault(key, next(self._unnamed))
            name, primes = word, numbered(f"{word}'")
            next(primes)
            while name in self._taken:
                name = next(primes)
            self._taken.add(name)
            is_plain = re.fullmatch(r"[a-z][\w']*", name, re.ASCII) and name not in _RESERVED
            self._names[key] = name if is_plain else f"«{escaped(name)}»"
        return self._names[key]

    def symbol(self, symbol: Symbol) -> str:
        self.used[symbol] = None
        return self.name(symbol, symbol[1])

    def sorts_of(self, symbol: Symbol) -> Sequence[Node]:
        """Of its arguments, and of its value unless it is a predicate."""
        kind, name, arity = symbol
        if isinstance(name, tuple) and isinstance(name[0], Node):  # a witness
            return [prefix_sorts(name[0])[name[1]]]
        type_ = self.types.get(symbol) or make(ARROW, None, (INDIVIDUAL,) * (arity + 1))
        return type_.args[: arity + (kind == FUN)]

    def is_local(self, symbol: Symbol) -> bool:
        """Whether it is a constant that has a meaning only inside one lemma's proof."""
        return isinstance(symbol[1], tuple) and symbol[1][0] != HELPER

    def sorted_out(self, used: Iterable[Symbol]) -> tuple[list[Symbol], list[Symbol]]:
        """The sorts, with those of the symbols; and the symbols."""
        symbols = {each: self.sorts_of(each) for each in used}
        sorts = [each for each, type_ in symbols.items() if TYPE in type_]
        symbols = {each: type_ for each, type_ in symbols.items() if TYPE not in type_}
        sorts += [symbol_of(sort) for type_ in symbols.values() for sort in type_]
        return list(dict.fromkeys(sorts)), list(symbols)

    def binders(self, sorts: Iterable[Symbol], symbols: Iterable[Symbol]) -> list[str]:
        texts = [f"({name} : Type) [Nonempty {name}]" for name in map(self.symbol, sorts)]
        return texts + [f"({self.symbol(each)} : {self.type(each)})" for each in symbols]

    def type(self, symbol: Symbol) -> str:
        sorts = [self.term(sort) for sort in self.sorts_of(symbol)]
        return " → ".join(sorts + ["Prop"] * (symbol[0] == PRED))

    def plain(self, node: Node) -> Node:
        """With only the connectives that Lean has. Its normal form stays the same."""
        if node.kind in (FUN, VAR):
            return node
        if node not in self._plain:
            kind, args = node.kind, tuple([self.plain(arg) for arg in node.args])
            if (kind, node.name) == (PRED, "$distinct"):
                result = conjunction([denial(make(EQ, None, two)) for two in combinations(args, 2)])
            elif kind == XOR:
                result = args[-1]
                for arg in args[-2::-1]:
                    result = denial(make(IFF, None, (arg, result)))
            elif kind == "<=":
                result = make(IMPLIES, None, args[::-1])
            elif kind in ("~|", "~&"):
                result = denial(make(kind[1], None, args))
            else:
                result = (
                    args[0] if kind in (AND, OR) and not args[1:] else make(kind, node.name, args)
                )
            self._plain[node] = result
        return self._plain[node]

    def in_plain_order(self, formula: Node, variables: Iterable[str]) -> list[str]:
        """The names of a formula's binders, once each  A <= B  is turned round."""
        unused = iter(variables)

        def names(node: Node) -> list[str]:
            own = [next(unused, "X")] if node.kind in BINDERS else []
            groups = [names(arg) for arg in node.args if node.kind not in (PRED, EQ)]
            return own + [
                name for group in groups[:: -1 if node.kind == "<=" else 1] for name in group
            ]

        return names(formula)

    def term(self, node: Node, scope: Sequence[str] = ()) -> str:
        """In brackets, if it is an application."""
        text = self._applied(self._sizes.checked(node), scope)
        return f"({text})" if node.args else text

    def _applied(self, node: Node, scope: Sequence[str]) -> str:
        if node.kind == VAR:
            return scope[-1 - int(node.name)]
        if node.name == ANYTHING:
            sort = node.args[0] if node.args else INDIVIDUAL
            return f"(Classical.ofNonempty : {self.term(sort)})"
        words = [self.symbol(symbol_of(node))]
        for arg in node.args:
            words.append(
                f"({self._applied(arg, scope)})" if arg.args else self._applied(arg, scope)
            )
        return " ".join(words)

    def formula(self, node: Node, variables: Iterable[str] = (), scope: Sequence[str] = ()) -> str:
        """`variables` are names for its binders, in the order of writing."""
        return self._formula(self._sizes.checked(self.plain(node)), list(scope), iter(variables))

    def _formula(self, node: Node, scope: list[str], variables: Iterator[str]) -> str:
        kind = node.kind
        if kind in (PRED, TRUTH):
            return self._applied(node, scope) if kind == PRED else str(node is TRUE)
        if kind == EQ:
            return " = ".join([self._applied(side, scope) for side in node.args])
        if kind in BINDERS:
            return self._quantified(node, scope, variables)
        parts = [self._formula(arg, scope, variables) for arg in node.args]
        if kind == NOT:
            return f"¬{parts[0]}" if node.args[0].kind in (PRED, TRUTH, NOT) else f"¬({parts[0]})"
        parts = [p if arg.kind in _TIGHT else f"({p})" for arg, p in zip(node.args, parts)]
        return _INFIXES[kind].join(parts)

    def _quantified(self, node: Node, scope: list[str], variables: Iterator[str]) -> str:
        kind, sort, outside = node.kind, sort_of_binder(node), len(scope)
        while node.kind == kind and sort_of_binder(node) is sort:
            name = next(variables, f"X{len(scope)}")
            while name in scope or name in _NO_VARIABLES:
                name += "'"
            scope.append(name)
            node = node.args[0]
        names, body = " ".join(scope[outside:]), self._formula(node, scope, variables)
        del scope[outside:]
        return f"{'∀' if kind == ALL else '∃'} {names} : {self.term(sort)}, {body}"
