"""Finds the part of a wide conjunction that a clause comes from, without reading the others."""

from __future__ import annotations

from operator import itemgetter

from proover import ALL, EQ, NOT, PRED, XOR, Node

_MOST_CANDIDATES = 8
_NONE: set[int] = set()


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
        options = []
        for key, sign in _literals(clause):
            exact = self.holders.get((key, sign), _NONE)
            general = self.holders.get((key.name, sign), _NONE) if isinstance(key, Node) else _NONE
            if exact or general:
                options.append((len(exact) + len(general), exact, general))
        options.sort(key=itemgetter(0))
        found = options[0][1] | options[0][2] if options else _NONE
        for _, exact, general in options[1:]:
            found = found & exact | found & general
        places = sorted(sorted(found), key=self.sizes.__getitem__)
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
