"""Lets the lines of a proof be declarations of their own, which refer to each other by name.

Inside one term, Lean's time grows with the square of the names in scope. So the statement's sorts
are packed into one value S, its symbols into C and its hypotheses into H, and each line takes
those three. Its formula is not written again: Lean infers it.
"""

from __future__ import annotations

from proofguard.export.lean.bundles import PROOFS, VALUES, Bundle
from proofguard.export.lean.plain import GROUPS, WIDEST
from proofguard.export.lean.syntax import APART, SHARED, SMALL
from proofguard.export.lines import numbered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from proofguard.export.lean.bundles import Pairing
    from proofguard.export.lean.statement import Claim
    from proofguard.export.lean.theorems import Call
    from proover import Node, Symbol


class CircularError(Exception):
    """A new symbol's meaning needs itself."""


class Context:
    """`introduced` has, for each new symbol, the lemma that it exists."""

    def __init__(self, claim: Claim, introduced: Mapping[Symbol, Call]) -> None:
        self.claim, self.syntax, self.introduced = claim, claim.syntax, introduced
        self.texts: list[str] = []
        self._numbers = numbered("")
        self._spelt: dict[Symbol, str] = {}
        self._existence: dict[Symbol, str] = {}
        self.binders: dict[str, str] = {}
        self.syntax.spell = self._spell  # from here on, symbols are parts of S and C
        self.values = f"{self._declare_sorts()} {self._declare_symbols()}"

    def declare(self, letter: str, takes: str, value: str, type_: str = "", more: str = "") -> str:
        """Returns it applied to those of S, C and H that it takes."""
        name = letter + next(self._numbers)
        header = [name, *[self.binders[each] for each in takes], more, type_ and f": {type_}"]
        self.texts.append(
            f"private noncomputable def {' '.join(filter(None, header))} := {value}\n"
        )
        return " ".join([name, *takes])

    def _bundle(self, types: Sequence[str], pairing: Pairing, takes: str, widest: int) -> Bundle:
        def declare(letter: str, value: str, more: str) -> str:
            name = self.declare(letter, takes, value, "", more)
            return name + self.claim.level_arguments * (not takes)

        return Bundle(types, pairing, declare, widest)

    def conjunction(self, formulas: Sequence[Node], widest: int = WIDEST) -> Bundle:
        return self._bundle(list(map(self.syntax.term, formulas)), PROOFS, "SC", widest)

    def _declare_sorts(self) -> str:
        """Returns S, made of the statement's variables."""
        syntax, levels = self.syntax, self.claim.levels
        symbols = list(filter(syntax.makes_types, self.claim.symbols))
        types = [
            f"NonemptyType.{{{levels[each]}}}" if each in levels else f"({syntax.type(each)})"
            for each in symbols
        ]
        values = [
            f"(Tptp.type {syntax.name(s)})" if s in levels else syntax.name(s) for s in symbols
        ]
        if syntax.level == SHARED and not symbols:
            types, values = ["PUnit.{u + 1}"], ["PUnit.unit"]
        bundle = self._bundle(types, VALUES, "", WIDEST)
        self.binders["S"] = f"(S : {bundle.type})"
        for place, symbol in enumerate(symbols):
            part = bundle.part(place, "S")
            if symbol in levels:
                self._sort(symbol, f"NonemptyType.type {part}", f"Subtype.property {part}")
            else:
                self._spelt[symbol] = f"({self.declare('S', 'S', part, syntax.type(symbol))})"
        return bundle.packed(iter(values))

    def _declare_symbols(self) -> str:
        """Likewise C."""
        syntax = self.syntax
        symbols = [each for each in self.claim.symbols if not syntax.makes_types(each)]
        types = list(map(syntax.type, symbols))
        bundle = self._bundle([f"({each})" for each in types], VALUES, "S", GROUPS)
        self.binders["C"] = f"(C : {bundle.type})"
        for place, (symbol, type_) in enumerate(zip(symbols, types)):
            self._spelt[symbol] = f"({self.declare('S', 'SC', bundle.part(place, 'C'), type_)})"
        return bundle.packed(map(syntax.name, symbols))

    def _sort(self, symbol: Symbol, value: str, proof: str) -> None:
        default = SMALL if self.syntax.level == APART else self.syntax.level
        universe = self.syntax.universe(self.claim.levels.get(symbol, default))
        sort = self._spelt[symbol] = f"({self.declare('S', 'S', value, universe)})"
        name = f"N{next(self._numbers)}"
        self.texts.append(
            f"private theorem {name} {self.binders['S']} : Nonempty {sort} := {proof}\n"
            f"attribute [local instance] {name}\n"
        )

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
            self._sort(symbol, "PUnit", "Nonempty.intro PUnit.unit")
        else:
            anything = self.declare("S", "SC", "Classical.ofNonempty", syntax.type(symbol))
            self._spelt[symbol] = f"({anything})"
        return self._spelt[symbol]

    def property_of(self, symbol: Symbol) -> str:
        """The proof of a new symbol's definition or axiom."""
        self._spell(symbol)
        return f"(Classical.choose_spec ({self._existence[symbol]}))"
