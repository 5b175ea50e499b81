"""Writes a model in TPTP's format for interpretations."""

from __future__ import annotations

from proofguard.explain.types import type_text
from proofguard.models.found import element_names
from proofguard.notation import show
from proover import BOOLEAN, INDIVIDUAL, PRED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.models.tables import Completion, Point, Structure, Table
    from proover import Node, Problem

_LARGEST_LISTED = 4096  # a larger table is written as its exceptions from the default


def interpretation(structure: Structure, problem: Problem, completion: Completion | None) -> str:
    return _Writer(structure, problem, completion).text()


class _Writer:
    def __init__(self, structure: Structure, problem: Problem, completion: Completion | None):
        self.structure, self.problem = structure, problem
        self.model = structure.model(completion or {})
        self.language = "tff" if problem.signature else "fof"
        sizes = {sort: d.size for sort, d in structure.domains.items() if sort is not BOOLEAN}
        self.names = {
            sort: list(map(show, element_names(problem, sort, size, number)))
            for number, (sort, size) in enumerate((sizes or {INDIVIDUAL: 1}).items(), 1)
        }

    def text(self) -> str:
        status = "CounterSatisfiable" if self.problem.conjectures else "Satisfiable"
        lines = [f"% SZS status {status}", "% SZS output start FiniteModel"]
        if self.problem.signature:
            typings = [f"{name}: {type_}" for name, type_ in self._types()]
            lines += [f"tff(type_{n}, type, {each})." for n, each in enumerate(typings, 1)]
        for number, sort in enumerate(self.names, 1):
            lines.append(self._statement(f"domain_{number}", "domains", self._domain(sort)))
        for number, table in enumerate(self.structure.tables.values(), 1):
            lines.append(self._statement(f"mapping_{number}", "mappings", self._entries(table)))
        return "\n".join([*lines, "% SZS output end FiniteModel", ""])

    def _types(self) -> list[tuple[str, str]]:
        declared = {each.formula.name for each in self.problem.declarations}
        types = (self.problem.signature or {}).items()
        stated = [(name, type_text(type_)) for (_, name, _), type_ in types if name in declared]
        return stated + [(name, show(sort)) for sort, its in self.names.items() for name in its]

    def _statement(self, name: str, part: str, conjuncts: list[str]) -> str:
        body = "\n    & ".join(conjuncts)
        return f"{self.language}({name}, interpretation-{part},\n    ( {body} ))."

    def _variable(self, name: str, sort: Node) -> str:
        return f"{name}: {show(sort)}" if self.problem.signature else name

    def _domain(self, sort: Node) -> list[str]:
        names = self.names[sort]
        cases = " | ".join([f"X = {name}" for name in names])
        listing = f"( ![{self._variable('X', sort)}]: ({cases}) )"
        if names[1:] and names[0][0] != '"':  # distinct objects need no such line
            return [listing, f"$distinct({','.join(names)})"]
        return [listing]

    def _element(self, sort: Node, element: int) -> str:
        return ("$false", "$true")[element] if sort is BOOLEAN else self.names[sort][element]

    def _entry(self, table: Table, arguments: list[str], value: int) -> str:
        head = table.symbol[1] + (f"({','.join(arguments)})" if arguments else "")
        if table.symbol[0] == PRED:
            return str(head if value else f"~ {head}")
        return f"{head} = {self._element(table.result.sort, value)}"

    def _elements(self, table: Table, point: Point) -> list[str]:
        return [self._element(domain.sort, n) for domain, n in zip(table.arguments, point)]

    def _entries(self, table: Table) -> list[str]:
        values, default = self.model.tables[table.symbol], self.model.defaults[table.symbol]
        if table.size <= _LARGEST_LISTED:
            listed = {point: values.get(point, default) for point in table.points()}
        else:
            listed = {point: values[point] for point in sorted(values) if values[point] != default}
        entries = [self._entry(table, self._elements(table, at), listed[at]) for at in listed]
        if len(listed) == table.size:
            return entries
        variables = [f"X{place}" for place in range(1, len(table.arguments) + 1)]
        binders = ",".join(map(self._variable, variables, [d.sort for d in table.arguments]))
        cases = [
            "(" + " & ".join(map("{} = {}".format, variables, self._elements(table, point))) + ")"
            for point in listed
        ]
        rest = self._entry(table, variables, default)
        exceptions = "\n        | ".join(cases) or "$false"
        return [*entries, f"( ![{binders}]: (~ ({exceptions}) => {rest}) )"]
