"""A lemma for each inference, and for the existence of each new symbol."""

from __future__ import annotations

from proofguard.explain.tracing import Trace
from proofguard.export.lean.consequences import Consequence
from proofguard.export.lean.holes import with_holes
from proofguard.export.lean.logic import Logic
from proofguard.export.lean.plain import HOLE, denial
from proofguard.export.lean.shortcuts import by_conjuncts, is_odd
from proofguard.export.lean.skolems import Descent
from proover import EQ, FORMULA, Flaw, make, prefix, prefix_sorts, sort_of_binder, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.export.choices import Choice, Skolemization
    from proofguard.export.lean.logic import Proved
    from proofguard.export.lean.theorems import Call, Theorems
    from proover import Evidence, Node, Question, Symbol


class Lemmas:
    """Each method adds one, under a comment with the step's `name`."""

    def __init__(self, theorems: Theorems) -> None:
        self.theorems, self.syntax = theorems, theorems.syntax

    def consequence(
        self, question: Question, evidence: Evidence, name: str, infers: bool = True
    ) -> tuple[Call, list[Node]]:
        """With the disequations of distinct objects that it takes after its premises.

        It has holes only if Lean `infers` the premises' formulas from their proofs.
        """
        *premises, conclusion = map(self.syntax.plain, [*question.premises, question.conclusion])
        trace = Trace(question._replace(premises=tuple(premises), conclusion=conclusion), evidence)
        if not trace.items:
            raise Flaw("not_replayed", "has evidence that could not be traced")
        with self.syntax.lemma():
            if evidence.lemmas and is_odd([*premises, denial(conclusion)]):
                logic, given = self._start(premises, conclusion)
                proof = f"Rule.raa fun {given[-1].term} =>\n  {logic.odd(given)}"
                return self._add(given[:-1], conclusion, proof, name), []
            trace = by_conjuncts(trace)
            trace, holes = with_holes(trace) if infers else (trace, 0)
            logic, given = self._start(trace.question.premises, trace.question.conclusion)
            consequence = Consequence(logic, self.theorems, given, trace)
            proof, distinct = consequence.text(), consequence.distinct
            taken = [*given[:-1], *distinct.values()]
            return self._add(taken, trace.question.conclusion, proof, name, holes), list(distinct)

    def skolemization(self, skolemization: Skolemization, name: str) -> Call:
        """It takes the parent, and then the axiom of each choice."""
        fact, axioms = skolemization.fact, [each.axiom for each in skolemization.choices.values()]
        with self.syntax.lemma():
            logic, given = self._start([*fact.assumptions, *axioms], fact.formula)
            by_place = dict(zip(skolemization.choices, given[1:]))
            proof = Descent(logic, by_place, skolemization.replaced).refute(
                self.syntax.plain(skolemization.marked), True, given[0], given[-1]
            )
            proof = f"Rule.raa fun {given[-1].term} =>\n  {proof}"
            return self._add(given[:-1], fact.formula, proof, name)

    def choice(self, choice: Choice, name: str) -> Call:
        """That there is a function of which the axiom holds."""
        syntax, existential = self.syntax, choice.existential
        if syntax.is_typed:  # it is not if a Skolem term fixes a type argument
            syntax.sorts.require(choice.axiom, FORMULA)
        variables = [f"X{number}" for number in range(len(choice.sorts))]
        with syntax.lemma():
            sorts = [*choice.sorts, sort_of_binder(existential)]
            body = syntax.open_term(existential.args[0], [*variables, "Y"], sorts)
            value = _function(variables, f"Classical.epsilon fun Y => {body}")
            reason = _function([*variables, "H"], "Classical.epsilon_spec H")
            return self._existence(choice.symbol, choice.axiom, f"⟨{value}, {reason}⟩", name)

    def definition(self, formula: Node, name: str) -> Call:
        """That there is a function or predicate of which the definition holds."""
        sorts, equation = prefix_sorts(formula), prefix(formula)[1]
        variables, (head, value) = [f"X{number}" for number in range(len(sorts))], equation.args
        with self.syntax.lemma():
            body = self.syntax.open_term(value, variables, sorts)
            function = _function([variables[-1 - arg.name] for arg in head.args], body)
            reason = _function(variables, "Eq.refl _" if equation.kind == EQ else "Iff.rfl")
            return self._existence(symbol_of(head), formula, f"⟨{function}, {reason}⟩", name)

    def _existence(self, symbol: Symbol, formula: Node, proof: str, name: str) -> Call:
        syntax = self.syntax
        claim = f"∃ {syntax.symbol(symbol)} : {syntax.type(symbol)}, {syntax.formula(formula)}"
        del syntax.used[symbol]
        return self.theorems.add([], claim, proof, name)

    def _start(self, premises: Sequence[Node], conclusion: Node) -> tuple[Logic, list[Proved]]:
        logic, formulas = Logic(self.syntax), [*premises, denial(conclusion)]
        return logic, [logic.hypothesis(self.syntax.plain(each)) for each in formulas]

    def _add(
        self, given: Sequence[Proved], conclusion: Node, proof: str, name: str, holes: int = 0
    ) -> Call:
        variables = " ".join([self.syntax.term(make(HOLE, n + 1)) for n in range(holes)])
        premises = [f"{{{variables} : Prop}}"] * bool(holes)
        premises += [f"({p.term} : {self.syntax.formula(p.formula)})" for p in given]
        return self.theorems.add(premises, self.syntax.formula(conclusion), proof, name)


def _function(variables: Sequence[str], body: str) -> str:
    return f"fun {' '.join(variables)} => {body}" if variables else body
