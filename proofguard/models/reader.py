"""Puts the entries of a model into its tables."""

from __future__ import annotations

from time import monotonic

from proofguard.models.domains import Domain, Domains
from proofguard.models.errors import ContradictionError, NotCheckedError
from proofguard.models.tables import Structure, Table
from proofguard.notation import show
from proover import ARROW, BOOLEAN, EQ, FUN, IFF, NOT, PRED, Node, OutOfTimeError, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.models.tables import Point
    from proover import Symbol

    Part = tuple[Statement, Node]

MOST_ENTRIES = 2_000_000


class Reader:
    """Fills in the tables. Each `take` says False if it needs a value that is not known yet."""

    def __init__(
        self, structure: Structure, domains: Domains, statements: list[Statement], deadline: float
    ) -> None:
        self.structure, self.domains, self.deadline = structure, domains, deadline
        self.tables, self.home = dict(structure.tables), domains.home  # and auxiliary ones
        self.declared = {s.formula.name: s.formula.args[0] for s in statements if s.is_declaration}
        self.is_typed = structure.is_typed or any(each.tokens for each in statements)
        # For each symbol without a table that the model describes, an entry's head and value.
        self.ignored: dict[Symbol, tuple[Node, Node | None]] = {}
        self.spent = 0  # on entries with variables

    def spend(self, entries: int = 1) -> None:
        self.spent += entries
        if self.spent > MOST_ENTRIES:
            raise NotCheckedError(
                f"has entries with variables that stand for more than the limit of {MOST_ENTRIES}"
            )
        if monotonic() > self.deadline:
            raise OutOfTimeError

    def table(self, kind: str, node: Node) -> Table | None:
        """None for a symbol that the problem lacks. The typed grammar calls every symbol FUN."""
        return self.tables.get((kind, node.name, len(node.args)))

    def function(self, term: Node) -> Table | None:
        """The table of an equation's side. In a typed model that may be a predicate."""
        if term.kind != FUN:
            return None
        table = self.table(FUN, term)
        if table or not self.is_typed:
            return table
        type_ = self.declared.get(term.name, BOOLEAN)
        gives = type_.args[-1] if type_.kind == ARROW else type_
        return self.table(PRED, term) if gives is BOOLEAN else None

    def ignore(self, kind: str, head: Node, value: Node | None = None) -> None:
        self.ignored.setdefault((kind, head.name, len(head.args)), (head, value))

    def name_elements(self) -> None:
        """A term of the problem that is an element's name has that element as its value."""
        for domain in self.structure.domains.values():
            for element, name in enumerate(domain.names):
                table = self.table(FUN, name)
                if table and table.result is domain:
                    point = self.point(table, name)
                    if point is None:  # its entry could later be given another value
                        raise NotCheckedError(
                            f"has the element {show(name)}, whose arguments are no elements"
                        )
                    table.put(point, element)

    def element(self, term: Node, domain: Domain) -> int | None:
        if term in domain.index:
            return domain.index[term]
        table = self.function(term)
        point = self.point(table, term) if table and table.result is domain else None
        return table.get(point) if table and point is not None else None

    def point(self, table: Table, term: Node) -> Point | None:
        point = tuple(map(dict.get, table.indexes, term.args))
        if None in point:
            point = tuple(map(self.element, term.args, table.arguments))
        return None if None in point else point  # type: ignore[return-value]

    def domain_of(self, term: Node) -> Domain | None:
        table = self.function(term)
        return self.home.get(term) or (table.result if table else None)

    def take(self, formula: Node) -> bool | None:
        """None if it is no single entry."""
        atom, sign = self._literal(formula)
        if atom in self.domains.truth.index:
            if self.domains.truth.index[atom] != sign:
                raise ContradictionError("it states $false")
            return True
        if atom.kind == EQ:
            return self._take_equation(*atom.args) if sign else self._take_distinct(atom.args)
        if atom.name == "$distinct" and sign:
            return self._take_distinct(atom.args)
        if atom.kind in (FUN, PRED) and atom.name[0] != "$":
            table = self.table(PRED, atom)
            if not table:
                self.ignore(PRED, atom)
            return not table or self._put(table, atom, sign)
        return None

    def _literal(self, formula: Node) -> tuple[Node, int]:
        truth, sign = self.domains.truth.index, 1
        while True:
            if formula.kind == NOT:
                formula, sign = formula.args[0], 1 - sign
            elif formula.kind == IFF and formula.args[1] in truth:
                formula, sign = formula.args[0], int(sign == truth[formula.args[1]])
            else:
                return formula, sign

    def _put(self, table: Table, term: Node, value: int | None) -> bool:
        point = self.point(table, term)
        if point is None or value is None:
            return False
        table.put(point, value)
        return True

    def _take_equation(self, left: Node, right: Node) -> bool:
        if left in self.home and right in self.home:
            domain = self._common_domain((left, right))
            if not domain or domain.index[left] != domain.index[right]:
                raise ContradictionError(f"it equates the elements {show(left)} and {show(right)}")
            return True
        sides = [(left, right), (right, left)]
        for term, value in sides:
            table = self.function(term)
            if table and self._put(table, term, self.element(value, table.result)):
                return True
        for term, value in sides:
            if self.is_foreign(term) and value in self.home:
                self.ignore(FUN, term, value)
                return True
        return False

    def is_foreign(self, term: Node) -> bool:
        """Whether its symbol is neither the problem's, nor TPTP's, nor an element or promotion."""
        return (
            term.kind in (FUN, PRED)
            and term.name[0] != "$"
            and term not in self.home
            and term.name not in self.domains.promotions
            and not (self.table(PRED, term) if term.kind == PRED else self.function(term))
        )

    def _common_domain(self, names: tuple[Node, ...]) -> Domain | None:
        for domain in (self.home[names[0]], *self.domains.of_sort.values()):
            if all(name in domain.index for name in names):
                return domain
        return None

    def _take_distinct(self, terms: tuple[Node, ...]) -> bool:
        seen: dict[object, Node] = {}
        common = self._common_domain(terms) if terms and terms[0] in self.home else None
        for term in terms:
            domain = common or self.domain_of(term)
            element = self.element(term, domain) if domain else None
            if element is None:
                return False
            if (domain, element) in seen:
                other = show(seen[domain, element])
                raise ContradictionError(f"{other} and {show(term)} are both equal and unequal")
            seen[domain, element] = term
        return True
