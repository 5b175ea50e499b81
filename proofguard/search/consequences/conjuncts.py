"""Finds the part of a wide conjunction that a clause comes from, without reading the others."""

from __future__ import annotations

from proover import ALL, EQ, NOT, PRED, XOR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Node

_MOST_CANDIDATES = 8


class Conjuncts:
    """An index of the parts of a conjunction in normal form, by their literals."""

    def __init__(self, conjunction: Node) -> None:
        self.parts = conjunction.args
        self.sizes: list[int] = []
        self.holders: dict[object, set[int]] = {}
        for place, part in enumerate(self.parts):
            keys = _literals(part)
            self.sizes.append(len(keys))
            for key in keys:
                self.holders.setdefault(key, set()).add(place)

    def likeliest(self, clause: Node) -> list[Node]:
        """Those that have each of the clause's literals that any part has; the smallest first."""
        holders = sorted(filter(None, map(self.holders.get, _literals(clause))), key=len)
        places = sorted(holders[0].intersection(*holders[1:])) if holders else []
        places.sort(key=self.sizes.__getitem__)
        return [self.parts[place] for place in places[:_MOST_CANDIDATES]]


def _literals(formula: Node) -> set[tuple[object, bool]]:
    """With their signs: the closed atoms, and the predicates of the others."""
    keys: set[tuple[object, bool]] = set()
    waiting = [(formula, True)]
    for node, sign in waiting:
        if node.kind == NOT:
            node, sign = node.args[0], not sign
        kind = node.kind
        if kind in (PRED, EQ):
            keys.add((node.name if node.free else node, sign))
        elif kind == ALL:
            waiting.append((node.args[0], sign))
        elif kind == XOR:
            inner = {key for arg in node.args for key, _ in _literals(arg)}
            keys.update([(key, either) for key in inner for either in (True, False)])
        else:
            waiting += [(arg, sign) for arg in node.args]
    return keys
