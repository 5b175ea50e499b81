"""The elements of each sort, from the formulas that list them."""

from __future__ import annotations

from proofguard.models.errors import ContradictionError, NotCheckedError, polymorphic
from proofguard.notation import show
from proover import (
    ALL,
    BOOLEAN,
    BOTTOM,
    EQ,
    FALSE,
    FUN,
    NUMERIC,
    OR,
    SOME,
    TOP,
    TRUE,
    TYPE,
    VAR,
    Node,
    make,
    sort_of_binder,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from proover import Symbol


class Domain:
    """An element is its place in `names`. `index` has every spelling of it."""

    def __init__(self, sort: Node, names: list[Node]) -> None:
        self.sort, self.names, self.size = sort, names, len(names)
        self.index = {name: place for place, name in enumerate(names)}

    def spelling(self, element: int) -> str:
        return show(self.names[element])


def truth_values() -> dict[Node, int]:
    """The typed grammar reads them as terms, and some provers double the $."""
    false, true = make(FUN, "$$false"), make(FUN, "$$true")
    return {FALSE: 0, BOTTOM: 0, false: 0, TRUE: 1, TOP: 1, true: 1}


class Domains:
    def __init__(self, problem_symbols: Collection[Symbol]) -> None:
        self.problem_symbols = problem_symbols
        self.truth = Domain(BOOLEAN, [BOTTOM, TOP])
        self.truth.index = truth_values()
        self.of_sort = {BOOLEAN: self.truth}
        self.home: dict[Node, Domain] = {}  # of each spelling of an element
        self.promotions: dict[str, tuple[Node, Node]] = {}  # the sort that each is from, and to
        self.boolean_names: list[Node] = []

    def take(self, formula: Node) -> bool:
        """Whether the formula states a domain, which is then noted."""
        if formula.kind != ALL or sort_of_binder(formula).free:
            return False
        sort, body, variable = sort_of_binder(formula), formula.args[0], make(VAR, 0)
        if body.kind == SOME:
            return self._take_promotion(sort, body)
        names, waiting = [], [body]
        while waiting:
            part = waiting.pop()
            if part.kind == OR:
                waiting += part.args[::-1]
            elif part.kind == EQ and variable in part.args:
                names.append(part.args[part.args[0] is variable])
            elif part not in (FALSE, BOTTOM):
                return False
        if any(name.free or name.kind != FUN for name in names):
            return False
        self._list(sort, list(dict.fromkeys(names)))
        return True

    def _list(self, sort: Node, names: list[Node]) -> None:
        if not names:
            raise ContradictionError(f"the domain of {show(sort)} is empty")
        if sort is BOOLEAN:
            self.boolean_names = names
        elif sort not in NUMERIC:  # no list can hold all the numbers
            known = self.of_sort.setdefault(sort, Domain(sort, names))
            if set(known.names) != set(names):
                raise NotCheckedError(f"lists two different domains for {show(sort)}")

    def _take_promotion(self, sort: Node, body: Node) -> bool:
        """![X:sort]: ?[D:source]: X = promote(D)"""
        source, equation, element = sort_of_binder(body), body.args[0], make(VAR, 1)
        if equation.kind != EQ or element not in equation.args or source is sort or source.free:
            return False
        image = equation.args[equation.args[0] is element]
        if image.args != (make(VAR, 0),) or (FUN, image.name, 1) in self.problem_symbols:
            return False
        if source in NUMERIC:
            raise NotCheckedError(
                f"is infinite: {show(sort)} has an element for each {show(source)}, "
                "and only finite models are checked"
            )
        self.promotions[image.name] = source, sort
        return True

    def complete(self) -> None:
        """Call when every formula has been offered."""
        for name, (source, sort) in self.promotions.items():
            if source in self.of_sort:
                names = self.of_sort[source].names
                if sort in self.of_sort:
                    raise NotCheckedError(f"lists two different domains for {show(sort)}")
                domain = self.of_sort[sort] = Domain(sort, names)
                domain.index.update({make(FUN, name, (n,)): i for i, n in enumerate(names)})
        for domain in self.of_sort.values():
            self.home.update(dict.fromkeys(domain.index, domain))

    def name_truth_values(self, equations: list[Node]) -> None:
        """A model may list $o like any sort, and say elsewhere which element is true."""
        index, names = self.truth.index, self.boolean_names
        for equation in equations:
            for name, value in (equation.args, equation.args[::-1]):
                if name in names and value in index:
                    index.setdefault(name, index[value])
        if len(names) == 2:
            for name, other in (names, names[::-1]):
                if other in index:
                    index.setdefault(name, 1 - index[other])
        self.home.update(dict.fromkeys(index, self.truth))

    def require(self, sort: Node) -> Domain:
        if sort is TYPE or sort.free:
            raise polymorphic()
        if sort in NUMERIC:
            raise NotCheckedError(f"needs arithmetic, for {show(sort)}, which is not checked")
        if sort not in self.of_sort:
            raise NotCheckedError(
                f"lists no finite domain for {show(sort)}; one that is infinite, or is given by "
                "formulas that are no tables, is not checked"
            )
        return self.of_sort[sort]

    def bare(self, term: Node) -> Node:
        """Without its promotion, which changes an element's sort but not its place."""
        while len(term.args) == 1 and term.name in self.promotions:
            term = term.args[0]
        return term
