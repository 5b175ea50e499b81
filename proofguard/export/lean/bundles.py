"""Many proofs, or many values, packed into one that has a name."""

from __future__ import annotations

from proofguard.export.lean.plain import GROUPS, WIDEST, groups
from proover import NamedTuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    # Given a letter, a value and a further binder, it declares that and returns its use.
    Declare = Callable[[str, str, str], str]

_LONGEST = 300  # characters of a part with no name: Lean unfolds the bundle wherever it is used


class Pairing(NamedTuple):
    sign: str
    nothing: str  # the type of an empty bundle
    unit: str
    pair: str
    first: str
    second: str

    def projection(self, whole: str, place: int, size: int) -> str:
        term = f"({self.second} " * place + whole + ")" * place
        return f"({self.first} {term})" if place + 1 < size else term

    def joined(self, parts: Sequence[str]) -> str:
        *firsts, last = parts or [self.unit]
        return "".join([f"({self.pair} {each} " for each in firsts]) + last + ")" * len(firsts)


PROOFS = Pairing(" ∧ ", "True", "True.intro", "And.intro", "And.left", "And.right")
VALUES = Pairing(" × ", "Unit", "Unit.unit", "Prod.mk", "Prod.fst", "Prod.snd")


class Bundle:
    """Its groups are those of `junction`. Each has a name, so no part's type is a large one."""

    def __init__(
        self, types: Sequence[str], pairing: Pairing, declare: Declare, widest: int = WIDEST
    ) -> None:
        self.size, self.pairing, self.declare = len(types), pairing, declare
        wide = groups(types) if len(types) > widest else []
        self.groups = [Bundle(group, pairing, declare, GROUPS) for group in wide]
        is_long = [pairing is PROOFS and len(each) > _LONGEST for each in types]
        parts = [each.type for each in self.groups] or [
            declare("T", each, "") if named else each for each, named in zip(types, is_long)
        ]
        self.type: str = declare("T", pairing.sign.join(parts) or pairing.nothing, "")
        self._ways: dict[Bundle, str] = {}  # to each group, from the whole

    def part(self, place: int, whole: str) -> str:
        bundle, way, projection = self, "", self.pairing.projection
        while bundle.groups:
            number, place = divmod(place, bundle.groups[0].size)
            outer, bundle = bundle, bundle.groups[number]
            if bundle not in self._ways:
                value = projection(f"({way} A)" if way else "A", number, len(outer.groups))
                self._ways[bundle] = self.declare("P", value, f"(A : {self.type})")
            way = self._ways[bundle]
        return projection(f"({way} {whole})" if way else whole, place, bundle.size)

    def packed(self, parts: Iterator[str]) -> str:
        inner = [group.packed(parts) for group in self.groups]
        return self.pairing.joined(inner or [next(parts) for _ in range(self.size)])
