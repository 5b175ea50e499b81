"""The part of a file that a reader must compare with the problem, and the frame around it."""

from __future__ import annotations

from proofguard.export.lean.names import NAMESPACE, escaped
from proofguard.export.lean.plain import in_plain_order
from proofguard.export.lean.rules import library_for
from proofguard.export.lean.syntax import APART, SHARED, SMALL, NarrowerError
from proofguard.export.lines import NotWrittenError
from proover import conjunction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.export.lean.syntax import Syntax
    from proover import Node, Problem, Statement

_MOST_UNIVERSES = 8
_OPTIONS = """\
set_option autoImplicit false
set_option linter.all false
set_option linter.unusedVariables false
set_option maxHeartbeats 0
set_option maxRecDepth 1000000
"""
_NO_TYPE_IS_EMPTY = """\
private theorem TypesAreNonempty.{v} (A : NonemptyType.{v}) : Nonempty A.type := A.property
attribute [local instance] TypesAreNonempty
"""


class Claim:
    """That some of a problem's formulas entail its conjectures or, if it has none, False."""

    def __init__(self, syntax: Syntax, problem: Problem, axioms: Sequence[Statement]) -> None:
        self.syntax, self.axioms = syntax, axioms
        self.distinct: dict[Node, str] = {}  # further hypotheses, with their names
        conjectures = [each for each in problem.formulas if each.is_conjecture]
        # The problem's own names are given out first, so that they need no primes.
        self.goal = self._stated(conjectures) if conjectures else "False"
        self.formulas = [self._stated([each]) for each in axioms]
        self.names = [syntax.names.of(each, each.name) for each in axioms]
        self.symbols = syntax.parameters()
        if syntax.has_reals:
            raise NotWrittenError("the problem uses $real, which Lean has only with Mathlib")
        sorts = list(filter(syntax.makes_types, self.symbols))
        if syntax.level == APART and len(sorts) > _MOST_UNIVERSES:
            raise NarrowerError(SHARED)
        if syntax.level == SHARED and not sorts and not syntax.has_type_variables:
            raise NarrowerError(SMALL)

    def _stated(self, statements: Sequence[Statement]) -> str:
        formula = conjunction([each.formula for each in statements])
        variables = [name for each in statements for name in each.binders]
        return self.syntax.formula(formula, in_plain_order(formula, variables))

    def assume_distinct(self, disequation: Node) -> None:
        if disequation not in self.distinct:
            self.distinct[disequation] = f"Distinct{len(self.distinct) + 1}"

    def finish(self) -> None:
        """Call once no further objects will be assumed distinct."""
        syntax = self.syntax
        self.formulas += map(syntax.formula, self.distinct)
        self.names += self.distinct.values()
        self.symbols = syntax.parameters()
        sorts = list(filter(syntax.is_sort, self.symbols))
        own = ["u"] if len(sorts) == 1 else [f"u{n}" for n in range(1, len(sorts) + 1)]
        self.levels = dict(
            zip(sorts, own if syntax.level == APART else [syntax.level] * len(sorts))
        )
        self.universes = {APART: own, SHARED: ["u"], SMALL: []}[syntax.level]
        self.level_arguments = f".{{{', '.join(self.universes)}}}" if self.universes else ""

    def text(self) -> str:
        binders = [self.syntax.binder(each, self.levels.get(each, "")) for each in self.symbols]
        binders += [f"({name} : {formula})" for name, formula in zip(self.names, self.formulas)]
        return "∀ " + "\n    ".join(binders) + f",\n  {self.goal}" if binders else self.goal

    def variables(self) -> list[str]:
        """What `fun` must bind, to get at the goal."""
        syntax = self.syntax
        words = [syntax.name(each) + " _" * syntax.is_sort(each) for each in self.symbols]
        return words + self.names


def file_text(about: str, claim: Claim, statement: str, lemmas: str, proof: str) -> str:
    definitions, rules = library_for("".join([statement, lemmas, proof]))
    universes, levels = claim.universes, claim.level_arguments
    parts = [
        f"-- {escaped(about)}\n-- The theorem Problem, at the end, proves it.\n",
        f"namespace {NAMESPACE}\n{_OPTIONS}"
        + f"universe {' '.join(universes)}\n" * bool(universes),
        _NO_TYPE_IS_EMPTY * (claim.syntax.has_type_variables) + definitions,
        f"def Statement : Prop :=\n  {statement}\n",
        rules,
        lemmas,
        f"theorem Problem : Statement{levels} :=\n  {proof}\n",
        f"end {NAMESPACE}\nexport {NAMESPACE} (Problem)\n#print axioms Problem\n",
    ]
    return "\n".join(filter(None, parts))
