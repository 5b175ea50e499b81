"""Lets the lines of a proof be declarations of their own, which refer to each other by name.

Inside one term, Lean's time grows with the square of the names in scope. So the statement's sorts
are packed into one value S, its symbols into C and its hypotheses into H, and each line takes
those three. Its formula is not written again: Lean infers it.
"""

from __future__ import annotations

from proofguard.export.lean.plain import GROUPS, WIDEST, groups
from proofguard.export.lean.syntax import APART, SHARED, SMALL
from proofguard.export.lines import numbered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from proofguard.export.lean.statement import Claim
    from proofguard.export.lean.theorems import Call
    from proover import Node, Symbol


class CircularError(Exception):
    """A new symbol's meaning needs itself."""


def _tree(items: Sequence[str], pair: str, nothing: str) -> str:
    if len(items) < 2:
        return items[0] if items else nothing
    half = len(items) // 2
    return pair.format(_tree(items[:half], pair, ""), _tree(items[half:], pair, ""))


def _paths(size: int, whole: str) -> list[str]:
    """For each item of a `_tree`, the term that takes it out."""
    if size < 2:
        return [whole] * size
    half = size // 2
    return _paths(half, f"(Prod.fst {whole})") + _paths(size - half, f"(Prod.snd {whole})")


def projection(whole: str, place: int, size: int) -> str:
    """One of the operands of a ∧ b ∧ c."""
    term = "(And.right " * place + whole + ")" * place
    return f"(And.left {term})" if place + 1 < size else term


class Context:
    """`introduced` has, for each new symbol, the lemma that it exists."""

    def __init__(self, claim: Claim, introduced: Mapping[Symbol, Call]) -> None:
        self.claim, self.syntax, self.introduced = claim, claim.syntax, introduced
        self.texts: list[str] = []
        self._numbers = numbered("")
        self._spelt: dict[Symbol, str] = {}
        self._existence: dict[Symbol, str] = {}
        levels = f".{{{', '.join(claim.universes)}}}" if claim.universes else ""
        self.binders = {"S": f"(S : Sorts{levels})", "C": "(C : Symbols S)"}
        self._types = list(filter(self.syntax.makes_types, claim.symbols))
        self._symbols = claim.symbols[len(self._types) :]

    def declare(self, letter: str, takes: str, value: str, type_: str = "", more: str = "") -> str:
        """Returns it applied to those of S, C and H that it takes."""
        name = letter + next(self._numbers)
        header = [name, *[self.binders[each] for each in takes], more, type_ and f": {type_}"]
        self.texts.append(
            f"private noncomputable def {' '.join(filter(None, header))} := {value}\n"
        )
        return " ".join([name, *takes])

    def open(self) -> None:
        """From here on, symbols are written as parts of S and C."""
        syntax, levels = self.syntax, self.claim.levels
        syntax.spell = self._spell
        types = [
            f"NonemptyType.{{{levels[each]}}}" if each in levels else f"({syntax.type(each)})"
            for each in self._types
        ]
        types += ["PUnit.{u + 1}"] * (syntax.level == SHARED)
        self.texts.append(f"private def Sorts := {_tree(types, '({} × {})', 'Unit')}\n")
        for symbol, path in zip(self._types, _paths(len(types), "S")):
            if symbol in levels:
                self._sort(symbol, "S", f"NonemptyType.type {path}", f"Subtype.property {path}")
            else:
                self._spelt[symbol] = f"({self.declare('S', 'S', path, syntax.type(symbol))})"
        types = list(map(syntax.type, self._symbols))
        product = _tree([f"({each})" for each in types], "({} × {})", "Unit")
        self.texts.append(f"private def Symbols {self.binders['S']} := {product}\n")
        for symbol, type_, path in zip(self._symbols, types, _paths(len(types), "C")):
            self._spelt[symbol] = f"({self.declare('S', 'SC', path, type_)})"

    def _sort(self, symbol: Symbol, takes: str, value: str, proof: str) -> None:
        default = SMALL if self.syntax.level == APART else self.syntax.level
        universe = self.syntax.universe(self.claim.levels.get(symbol, default))
        sort = self._spelt[symbol] = f"({self.declare('S', takes, value, universe)})"
        name = f"N{next(self._numbers)}"
        self.texts.append(
            f"private theorem {name} {self.binders['S']} : Nonempty {sort} := {proof}\n"
            f"attribute [local instance] {name}\n"
        )

    def packed(self) -> str:
        """S and C, from the statement's variables."""
        syntax = self.syntax
        types = [
            f"(Tptp.type {syntax.name(each)})" if syntax.is_sort(each) else syntax.name(each)
            for each in self._types
        ]
        types += ["PUnit.unit.{u + 1}"] * (syntax.level == SHARED)
        values = [types, list(map(syntax.name, self._symbols))]
        return " ".join([_tree(each, "(Prod.mk {} {})", "Unit.unit") for each in values])

    def _spell(self, symbol: Symbol) -> str:
        """What the statement lacks is declared when it is first needed."""
        syntax = self.syntax
        if symbol in self._spelt:
            return self._spelt[symbol]
        if symbol in self._existence:
            raise CircularError(symbol)
        if symbol in self.introduced:
            self._existence[symbol] = ""
            exists = self.declare("E", "SC", self.introduced[symbol].text(syntax))
            self._existence[symbol] = exists
            self._spelt[symbol] = f"({self.declare('S', 'SC', f'Classical.choose ({exists})')})"
        elif syntax.is_sort(symbol):  # nothing is known of it, so anything will do
            self._sort(symbol, "S", "PUnit", "Nonempty.intro PUnit.unit")
        else:
            anything = self.declare("S", "SC", "Classical.ofNonempty", syntax.type(symbol))
            self._spelt[symbol] = f"({anything})"
        return self._spelt[symbol]

    def property_of(self, symbol: Symbol) -> str:
        """The proof of a new symbol's definition or axiom."""
        self._spell(symbol)
        return f"(Classical.choose_spec ({self._existence[symbol]}))"


class Bundle:
    """A conjunction under a name. Its groups are those of `junction`, and have names too."""

    def __init__(self, context: Context, formulas: Sequence[Node], widest: int = WIDEST) -> None:
        self.context, self.size = context, len(formulas)
        wide = groups(formulas) if len(formulas) > widest else []
        self.groups = [Bundle(context, group, GROUPS) for group in wide]
        parts = [each.type for each in self.groups] if wide else map(context.syntax.term, formulas)
        self.type = context.declare("T", "SC", " ∧ ".join(parts) or "True", "Prop")
        self._ways: dict[Bundle, str] = {}  # to each group, from the whole

    def part(self, place: int, whole: str) -> str:
        """The proof of one formula, from a proof of them all."""
        bundle, way = self, ""
        while bundle.groups:
            number, place = divmod(place, bundle.groups[0].size)
            outer, bundle = bundle, bundle.groups[number]
            if bundle not in self._ways:
                value = projection(f"({way} A)" if way else "A", number, len(outer.groups))
                self._ways[bundle] = self.context.declare(
                    "P", "SC", value, "", f"(A : {self.type})"
                )
            way = self._ways[bundle]
        return projection(f"({way} {whole})" if way else whole, place, bundle.size)

    def proof(self, next_part: Callable[[], str]) -> str:
        parts = [g.proof(next_part) for g in self.groups] or [next_part() for _ in range(self.size)]
        *firsts, last = parts or ["True.intro"]
        return "".join([f"(And.intro {each} " for each in firsts]) + last + ")" * len(firsts)
