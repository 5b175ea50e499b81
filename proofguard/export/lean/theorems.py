"""The file's lemmas. Each is valid by itself, and takes its sorts, symbols and premises."""

from __future__ import annotations

import re

from proofguard.export.lean.names import escaped
from proofguard.export.lean.syntax import SHARED
from proofguard.export.lines import require_room
from proover import NamedTuple, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from proofguard.export.lean.syntax import Syntax
    from proover import Node, Symbol

_SYMBOL = re.compile(r"«.*?»|(?<![\w.'])[a-zι][\w']*")


class Call(NamedTuple):
    """A lemma, and the sorts and symbols that it takes first."""

    name: str
    symbols: Sequence[Symbol]

    def text(self, syntax: Syntax, values: Mapping[Node, Node] = {}) -> str:
        """`values` are for the lemma's local constants."""
        terms = {symbol_of(constant): value for constant, value in values.items()}
        words = [syntax.term(terms[s]) if s in terms else syntax.symbol(s) for s in self.symbols]
        return " ".join([self.name, *words])


class Theorems:
    def __init__(self, syntax: Syntax) -> None:
        self.syntax = syntax
        self.texts: list[str] = []
        self._characters = 0
        self._names: dict[str, str] = {}  # by their texts, with numbers for the symbols

    def add(self, premises: Sequence[str], claim: str, proof: str, about: str = "") -> Call:
        """Call inside `syntax.lemma`. Lemmas that differ only in their symbols are one."""
        syntax = self.syntax
        symbols = syntax.parameters()
        binders = [syntax.binder(symbol) for symbol in symbols]
        text = "\n    ".join([" ".join(binders), *premises, f": {claim} :="]) + f"\n  {proof}\n\n"
        numbers = {syntax.symbol(symbol): f"#{place}" for place, symbol in enumerate(symbols)}
        key = _SYMBOL.sub(lambda match: numbers.get(match[0], match[0]), text)
        # Lean wants a universe to occur in the statement, even if only the proof needs it.
        has_level = syntax.level == SHARED
        if key not in self._names:
            name = self._names[key] = f"Step{len(self._names) + 1}"
            comment = f"-- {escaped(about)}\n" if about else ""
            level = "(_ : PUnit.{u + 1}) " if has_level else ""
            self.texts.append(f"{comment}private theorem {name} {level}{text}")
            self._characters += len(text)
            require_room(self._characters)
        return Call(self._names[key] + " PUnit.unit.{u + 1}" * has_level, symbols)
