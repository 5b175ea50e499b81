"""The file for a finite model: its tables, in which Lean's kernel evaluates each formula."""

from __future__ import annotations

from itertools import combinations, product
from math import prod

from proofguard.export.lean.lemmas import Lemmas
from proofguard.export.lean.names import escaped
from proofguard.export.lean.plain import denial
from proofguard.export.lean.pruning import pruned
from proofguard.export.lean.statement import Claim, file_text
from proofguard.export.lean.syntax import SMALL, Syntax
from proofguard.export.lean.theorems import Theorems
from proofguard.export.lines import NotWrittenError, blamed
from proover import (
    ALL,
    BOOLEAN,
    EQ,
    FUN,
    INDIVIDUAL,
    INTEGER,
    NUMERIC,
    PRED,
    QUANTIFIERS,
    TYPE,
    Evaluator,
    Question,
    conjunction,
    is_higher_order,
    make,
    sort_of_binder,
    subnodes,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proover import Model, Node, Problem, Symbol

_MOST_ENTRIES = 2_000_000  # of one table
_MOST_OBJECTS = 200  # the statement has a disequation for each pair
_FEW_INSTANCES = 300  # of a formula that Lean may evaluate as it stands
_EVALUATED = "(by decide +kernel)"
# The size that Lean counts for a Decidable instance can grow exponentially with the formula.
_OPTIONS = f"set_option synthInstance.maxSize {10**70}\nset_option synthInstance.maxHeartbeats 0\n"


def lean_file(model: Model, problem: Problem) -> str:
    _require_finite(model, problem)
    with blamed(None):
        return _Writer(model, problem).text()


def _require_finite(model: Model, problem: Problem) -> None:
    signature = problem.signature or {}
    sorts: set[Node] = set()
    for node in subnodes([each.formula for each in problem.formulas]) if signature else ():
        type_ = signature.get(symbol_of(node))
        if node.kind in QUANTIFIERS:
            sorts.add(sort_of_binder(node))
        elif type_ and (type_.kind == ALL or TYPE in type_.args[:-1]):
            sorts.add(TYPE)
        elif type_:
            sorts.update(type_.args[:-1] if node.kind == PRED else set(type_.args) - {TYPE})
        elif node.kind == FUN:  # what has no declared type is built in
            sorts.add(BOOLEAN if node.name == "$ite" else INTEGER)
    for why, holds in (
        ("is higher-order", is_higher_order(signature)),
        ("has polymorphism", TYPE in sorts),
        ("has numbers", not sorts.isdisjoint(NUMERIC)),
        ("gives a symbol by a term", bool(model.terms)),
        ("has Booleans as terms", BOOLEAN in sorts),
    ):
        if holds:
            raise NotWrittenError(
                f"the model {why}, and only tables in FOF, CNF and TF0 are covered"
            )


class _Writer:
    def __init__(self, model: Model, problem: Problem) -> None:
        self.model, self.problem = model, problem
        self.syntax = Syntax(problem.signature, SMALL)
        self.theorems = Theorems(self.syntax)
        axioms = [each for each in problem.formulas if not each.is_conjecture]
        self.claim = Claim(self.syntax, problem, axioms)
        for disequation in self._disequations():
            self.claim.assume_distinct(disequation)
        self.claim.finish()
        self.tables: list[str] = []

    def _disequations(self) -> list[Node]:
        objects = sorted([v for v in self.problem.values if v.name[0] == '"'], key=lambda v: v.name)
        if len(objects) > _MOST_OBJECTS:
            raise NotWrittenError(f"the problem has more than {_MOST_OBJECTS} distinct objects")
        sort_of, evaluator = self.syntax.sort_of, Evaluator(self.model, self.problem.signature)
        pairs = [pair for pair in combinations(objects, 2) if sort_of(pair[0]) is sort_of(pair[1])]
        found = [denial(make(EQ, None, pair)) for pair in pairs]
        if not all(map(evaluator.value, found)):
            raise NotWrittenError("the model does not tell the problem's distinct objects apart")
        return found

    def size(self, sort: Node) -> int:
        return self.model.size if sort is INDIVIDUAL else self.model.sizes.get(sort, 1)

    def text(self) -> str:
        claim, syntax, conjectures = self.claim, self.syntax, self.problem.conjectures
        formulas = [*[each.formula for each in claim.axioms], *claim.distinct]
        formulas += [denial(conjunction(conjectures))] if conjectures else []
        statement = f"¬({claim.text()})" if conjectures else self._existence()
        values = {symbol: self._value(symbol) for symbol in claim.symbols}
        proofs = [self._evaluation(formula, values) for formula in formulas]
        if conjectures:
            words = ["H", *values.values(), *proofs[:-1]]
            instance = "\n    ".join(words)
            proof = f"fun H => absurd ({instance})\n    {proofs[-1]}"
        else:
            words = [v + ", inferInstance" * syntax.is_sort(s) for s, v in values.items()]
            proof = "⟨" + ",\n    ".join([*words, *proofs, "True.intro"]) + "⟩"
        what = "its conjecture does not follow" if conjectures else "it has a model"
        about = f"Statement says of the problem {''.join(self.problem.files[:1])} that {what}."
        lemmas = "".join([*self.theorems.texts, *self.tables, _OPTIONS])
        return file_text(about, claim, statement, lemmas, proof)

    def _existence(self) -> str:
        claim, syntax = self.claim, self.syntax
        binders = [
            f"({syntax.name(each)} : Type) (_ : Nonempty {syntax.name(each)})"
            if syntax.is_sort(each)
            else syntax.binder(each)
            for each in claim.symbols
        ]
        lines = [
            f"({text}) ∧ -- {escaped(name)}" for name, text in zip(claim.names, claim.formulas)
        ]
        start = "∃ " + "\n    ".join(binders) + ",\n  " if binders else ""
        return start + "\n  ".join([*lines, "True"])

    def _value(self, symbol: Symbol) -> str:
        """A table is one number, whose groups of bits are its entries."""
        if self.syntax.is_sort(symbol):
            return f"(Fin {self.size(make(*symbol[:2]))})"
        *sizes, last = map(self.size, self.syntax.type_of(symbol).args)
        if prod(sizes) > _MOST_ENTRIES:
            raise NotWrittenError(
                f"the model has a table past the limit of {_MOST_ENTRIES} entries"
            )
        width = 1 if symbol[0] == PRED else max(1, (last - 1).bit_length())
        table, default = self.model.tables.get(symbol, {}), self.model.defaults.get(symbol)
        entries = [table.get(row, default) or 0 for row in product(*map(range, sizes))]
        bits = "".join([format(entry, f"0{width}b") for entry in reversed(entries)])
        place = "0"
        for number, size in enumerate(sizes):
            own = f"(Fin.val X{number})"
            place = f"(Nat.add (Nat.mul {place} {size}) {own})" if number else own
        entry = f"Tptp.entry {hex(int(bits, 2))} {width} {place}"
        value = f"Prop := Nat.beq ({entry}) 1 = true"
        value = value if symbol[0] == PRED else f"Fin {last} := Fin.ofNat {last} ({entry})"
        name = f"Table{len(self.tables) + 1}"
        binders = "".join([f" (X{number} : Fin {size})" for number, size in enumerate(sizes)])
        about = f"-- {escaped(str(symbol[1]))}\n"
        self.tables.append(f"{about}private abbrev {name}{binders} : {value}\n")
        return name

    def _evaluation(self, formula: Node, values: dict[Symbol, str]) -> str:
        if self._instances(formula, {}) <= _FEW_INSTANCES:
            return _EVALUATED
        quicker, evidence = pruned(formula)
        question = Question((quicker,), formula, self.problem.signature)
        call, _ = Lemmas(self.theorems).consequence(question, evidence, "", infers=False)
        return f"({' '.join([call.name, *map(values.__getitem__, call.symbols), _EVALUATED])})"

    def _instances(self, node: Node, known: dict[Node, int]) -> int:
        """Of its innermost subformula that has the most."""
        if node not in known:
            inner = max([self._instances(arg, known) for arg in node.args], default=1)
            known[node] = inner * (
                self.size(sort_of_binder(node)) if node.kind in QUANTIFIERS else 1
            )
        return known[node]
