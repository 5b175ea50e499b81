"""A lemma for each line. It is valid by itself, and takes its sorts, symbols and premises."""

from __future__ import annotations

from proofguard.explain.tracing import Trace
from proofguard.export.lean.consequences import Consequence
from proofguard.export.lean.logic import Logic
from proofguard.export.lean.skolems import Descent
from proofguard.export.lean.syntax import denial, escaped
from proofguard.export.lines import numbered, require_room
from proover import EQ, Evidence, prefix, prefix_sorts, symbol_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from proofguard.export.choices import Choice, Skolemization
    from proofguard.export.lean.logic import Proved
    from proofguard.export.lean.syntax import Syntax
    from proofguard.export.lines import Derivation, Line
    from proover import Node, Symbol


class Lemmas:
    """Each method adds a lemma, and returns it applied to its sorts and symbols."""

    def __init__(self, derivation: Derivation, syntax: Syntax) -> None:
        self.derivation, self.syntax = derivation, syntax
        self.texts: list[str] = []
        self.characters = 0
        self.symbols: dict[Symbol, None] = {}  # the sorts and symbols that any lemma takes
        self._names = numbered("Step")

    def consequence(self, line: Line) -> tuple[str, list[Node]]:
        """With the disequations of distinct objects that it takes after its premises."""
        premises = [parent.formula for parent in line.parents]
        items = Trace(
            self.derivation.question(premises, line.formula), line.fact.evidence or Evidence()
        ).items
        if not items:
            raise line.refusal("needs arithmetic or Booleans as terms")
        logic, given = self._start(line, premises)
        consequence = Consequence(logic, given)
        proof = consequence.text(items)
        hypotheses = [*given[:-1], *consequence.distinct.values()]
        return self._inference(line, hypotheses, proof), list(consequence.distinct)

    def skolemization(self, line: Line, skolemization: Skolemization) -> str:
        """It takes the parent, and then the axiom of each choice."""
        axioms = [choice.axiom for choice in skolemization.choices.values()]
        logic, given = self._start(line, [line.parents[0].formula, *axioms])
        descent = Descent(
            logic, dict(zip(skolemization.choices, given[1:])), skolemization.replaced
        )
        proof = descent.refute(self.syntax.plain(skolemization.marked), True, given[0], given[-1])
        return self._inference(line, given[:-1], f"Rule.raa fun {given[-1].term} =>\n  {proof}")

    def choice(self, line: Line, choice: Choice) -> str:
        """That there is a function of which the axiom holds."""
        self.syntax.used = {}
        variables = [f"X{number}" for number in range(len(choice.sorts))]
        body = self.syntax.formula(choice.existential.args[0], scope=[*variables, "Y"])
        value = _function(variables, f"Classical.epsilon fun Y => {body}")
        reason = _function([*variables, "H"], "Classical.epsilon_spec H")
        return self._existence(line, choice.symbol, choice.axiom, value, reason)

    def definition(self, line: Line) -> str:
        """That there is a function or predicate of which the definition holds."""
        syntax = self.syntax
        syntax.used = {}
        variables = [f"X{number}" for number in range(len(prefix_sorts(line.formula)))]
        equation = prefix(line.formula)[1]
        head, value = equation.args
        is_term = equation.kind == EQ
        body = syntax.term(value, variables) if is_term else syntax.formula(value, scope=variables)
        function = _function([variables[-1 - arg.name] for arg in head.args], body)
        reason = _function(variables, "Eq.refl _" if is_term else "Iff.rfl")
        return self._existence(line, symbol_of(head), line.formula, function, reason)

    def _existence(self, line: Line, symbol: Symbol, formula: Node, value: str, reason: str) -> str:
        syntax = self.syntax
        claim = f"∃ {syntax.symbol(symbol)} : {syntax.type(symbol)}, {syntax.formula(formula)}"
        del syntax.used[symbol]
        return self._add(line, [], claim, f"⟨{value}, {reason}⟩")

    def _start(self, line: Line, premises: Sequence[Node]) -> tuple[Logic, list[Proved]]:
        self.syntax.used = {}
        logic, formulas = Logic(self.syntax), [*premises, denial(line.formula)]
        return logic, [logic.hypothesis(self.syntax.plain(each)) for each in formulas]

    def _inference(self, line: Line, given: Sequence[Proved], proof: str) -> str:
        premises = [f"({p.term} : {self.syntax.formula(p.formula)})" for p in given]
        return self._add(line, premises, self.syntax.formula(line.formula), proof)

    def _add(self, line: Line, premises: Sequence[str], claim: str, proof: str) -> str:
        name, (sorts, symbols) = next(self._names), self.syntax.sorted_out(self.syntax.used)
        self.symbols.update(dict.fromkeys([*sorts, *symbols]))
        first = " ".join([f"theorem {name}", *self.syntax.binders(sorts, symbols)])
        header = "\n    ".join([first, *premises, f": {claim} :="])
        self.texts.append(f"-- {escaped(line.step.name)}\n{header}\n  {proof}\n\n")
        self.characters += len(self.texts[-1])
        require_room(self.characters)
        return " ".join([name, *map(self.syntax.symbol, (*sorts, *symbols))])


def _function(variables: Sequence[str], body: str) -> str:
    return f"fun {' '.join(variables)} => {body}" if variables else body
