"""Decide a task under some truth tables by SAT, and turn a refutation into a proof.

Each subformula is a variable. That A is true is the line `A`, and that it is false is the line
`NOT(A)`. A clause from the usual tables is then a few lines of proof, and a learnt clause is a
lemma `IMPL(A, IMPL(B, C))`, proved once. This is complete for the standard and demo worlds.
"""

from __future__ import annotations

from proofguard.fitch.certificate import CELLS
from proofguard.fitch.checker import check_proof
from proofguard.fitch.draft import Draft
from proofguard.fitch.errors import Refusal, check_time
from proofguard.fitch.formula import ARITY, BOT
from proofguard.fitch.solver import Clause, Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.fitch.certificate import Tables, Valuation
    from proofguard.fitch.formula import Formula, Formulas
    from proofguard.fitch.lines import Line
    from proofguard.fitch.syntax import Citation, Proof, Task
    from proofguard.fitch.world import World

    Ban = tuple[tuple[tuple[int, bool], ...], bool]  # values of some parts, and of the whole


def _bans(tables: Tables) -> dict[str, list[Ban]]:
    """What the tables forbid for each connective, leaving out a part that does not matter."""
    bans: dict[str, dict[Ban, None]] = {connective: {} for connective in ARITY}
    for connective, values in CELLS:
        for value in (True, False):
            if ((connective, values), value) in tables:
                continue
            parts = tuple(enumerate(values))
            enough: list[Ban] = []
            if len(values) == 2:
                neighbours = ((values[0], not values[1]), (not values[0], values[1]))
                for part, neighbour in zip(parts, neighbours):
                    if ((connective, neighbour), value) not in tables:
                        enough.append(((part,), value))
            bans[connective].update(dict.fromkeys(enough or [(parts, value)]))
    return {connective: list(found) for connective, found in bans.items()}


class Decision:
    """Is there a valuation under the tables with true premises and a false goal?"""

    def __init__(self, task: Task, parts: list[Formula], tables: Tables, deadline: float) -> None:
        """`parts` are the task's subformulas."""
        self.task = task
        self.parts = parts
        self.literals = true = {formula: 2 * variable for variable, formula in enumerate(parts)}
        clauses = [Clause([true[premise]]) for premise in task.premises]
        clauses.append(Clause([true[task.goal] ^ 1]))
        bans = _bans(tables)
        for variable, formula in enumerate(parts):
            check_time(deadline)
            for values, value in bans.get(formula.connective, ()):
                literals = {true[formula.parts[place]] + holds for place, holds in values}
                if not any(literal ^ 1 in literals for literal in literals):
                    clauses.append(Clause([true[formula] + value, *sorted(literals)], variable))
        self.solver = Solver(len(parts), clauses, deadline)
        self.conflict = self.solver.refute()

    def valuation(self) -> Valuation | None:
        if self.conflict:
            return None
        return {formula: bool(self.solver.values[n]) for formula, n in self.literals.items()}

    def needed(self, conflict: Clause) -> list[int | Clause]:
        """The fixed literals and learnt clauses behind the conflict, each after what it needs."""
        order: dict[int | Clause, None] = {}
        pending = [(item, False) for item in self._needs([conflict], set())]
        while pending:
            item, ready = pending.pop()
            if ready:
                order[item] = None
            elif item not in order:
                if isinstance(item, int):
                    clauses, local = [self.solver.reasons[item >> 1]], [item]
                else:
                    clauses = [clause for _, clause in item.chain]
                    clauses += [item.conflict] if item.conflict else []
                    local = item.literals + [literal for literal, _ in item.chain]
                needs = self._needs(clauses, {literal >> 1 for literal in local})
                pending += [(item, True), *((need, False) for need in needs if need not in order)]
        return list(order)

    def _needs(self, clauses: list[Clause], local: set[int]) -> list[int | Clause]:
        needs: list[int | Clause] = [clause for clause in clauses if clause.conflict]
        needs += [n ^ 1 for clause in clauses for n in clause.literals if n >> 1 not in local]
        return needs


def proof_from(
    decision: Decision, world: World, formulas: Formulas, deadline: float
) -> Proof | None:
    """The refutation as a proof, if the world accepts it. Its tables must allow the usual ones."""
    if decision.conflict is None:
        return None
    try:
        proof = _Writer(decision, world, formulas, deadline).write(decision.conflict)
        check_proof(proof, decision.task, world, deadline)  # a condition may look at later lines
    except Refusal:
        return None
    return proof


class _Writer:
    def __init__(
        self, decision: Decision, world: World, formulas: Formulas, deadline: float
    ) -> None:
        self._decision = decision
        self._make = formulas.make
        self._draft = Draft(decision.task, world, formulas, deadline)
        self._lemmas: dict[Clause, Line] = {}

    def write(self, conflict: Clause) -> Proof:
        decision, draft = self._decision, self._draft
        needed = decision.needed(conflict)
        wanted = {*needed, *conflict.literals}
        for premise in dict.fromkeys(decision.task.premises):
            if decision.literals[premise] in wanted:
                draft.add(premise, "premise")

        def contradiction() -> Line:
            for item in needed:
                if isinstance(item, int):
                    self._force(item, decision.solver.reasons[item >> 1])
                else:
                    self._prove_lemma(item)
            return self._contradict(conflict)

        goal = decision.literals[decision.task.goal]
        return draft.finish(self._by_contradiction(goal, contradiction))

    def _fact(self, literal: int) -> Formula:
        formula = self._decision.parts[literal >> 1]
        return self._make("NOT", formula) if literal & 1 else formula

    def _line(self, formula: Formula) -> Line:
        line = self._draft.find(formula)
        if line is None:
            raise LookupError(f"the refutation needs {formula.brief()} before it is derived")
        return line

    def _force(self, literal: int, clause: Clause) -> Line:
        """Derive the one literal of the clause that is not known to be false."""
        known = self._draft.find(self._fact(literal))
        if known:
            return known
        if literal == self._direct_literal(clause):
            return self._derive(clause, literal)
        return self._by_contradiction(literal, lambda: self._contradict(clause))

    def _contradict(self, clause: Clause) -> Line:
        """Derive BOT from a clause whose literals are all known to be false."""
        literal = self._direct_literal(clause)
        if literal is not None:
            self._force(literal, clause)
            return self._clash(self._decision.parts[literal >> 1])
        whole = self._decision.parts[clause.literals[0] >> 1]
        if whole is BOT:
            return self._line(BOT)
        if whole.connective == "NOT":
            return self._clash(whole.parts[0])
        cases = [self._box(case, self._clash, case) for case in whole.parts]
        return self._draft.add(BOT, "OR_E", self._line(whole), *cases)

    def _direct_literal(self, clause: Clause) -> int | None:
        """The literal that one rule derives from the falsehood of the others, if there is one."""
        first = clause.literals[0]
        if clause.about < 0 or not first & 1:
            return first  # a premise, a lemma or an introduction
        if self._decision.parts[clause.about].connective in ("AND", "IMPL"):
            return next(literal for literal in clause.literals if not literal & 1)
        return None

    def _derive(self, clause: Clause, literal: int) -> Line:
        draft, goal = self._draft, self._fact(literal)
        if clause.conflict:
            line = self._lemmas[clause]
            for _ in clause.literals[1:]:
                antecedent, rest = line.formula.parts
                line = draft.find(rest) or draft.add(rest, "IMPL_E", line, self._line(antecedent))
            return line
        whole = self._decision.parts[clause.about]
        left, right = whole.parts
        if goal is not whole:
            if whole.connective == "IMPL":
                return draft.add(goal, "IMPL_E", self._line(whole), self._line(left))
            return self._either(goal, ("AND_E1", whole), ("AND_E2", whole))
        if whole.connective == "AND":
            return draft.add(goal, "AND_I", self._line(left), self._line(right))
        if whole.connective == "OR":
            return self._either(goal, ("OR_I1", left), ("OR_I2", right))
        return draft.add(goal, "IMPL_I", self._box(left, self._consequent, whole))

    def _either(
        self, goal: Formula, first: tuple[str, Formula], other: tuple[str, Formula]
    ) -> Line:
        """Apply the first rule if it has its source and the checker accepts it, else the other."""
        source = self._draft.find(first[1])
        if source:
            try:
                return self._draft.add(goal, first[0], source)
            except Refusal:
                if not self._draft.find(other[1]):
                    raise
        return self._draft.add(goal, other[0], self._line(other[1]))

    def _consequent(self, implication: Formula) -> Line:
        antecedent, consequent = implication.parts
        return self._draft.find(consequent) or self._explode(self._clash(antecedent), consequent)

    def _prove_lemma(self, clause: Clause) -> None:
        draft, conflict = self._draft, clause.conflict or clause

        def contradiction() -> Line:
            for literal, reason in clause.chain:
                self._force(literal, reason)
            return self._contradict(conflict)

        assumptions = [draft.assume(self._fact(literal ^ 1)) for literal in clause.literals[:0:-1]]
        line = self._by_contradiction(clause.literals[0], contradiction)
        for first in reversed(assumptions):
            implication = self._make("IMPL", first.formula, line.formula)
            line = draft.add(implication, "IMPL_I", draft.close(first, line))
        self._lemmas[clause] = line

    def _box(self, assumption: Formula, body: Callable[[Formula], Line], of: Formula) -> Citation:
        first = self._draft.assume(assumption)
        return self._draft.close(first, body(of))

    def _clash(self, formula: Formula) -> Line:
        negation = self._line(self._make("NOT", formula))
        return self._draft.add(BOT, "NOT_E", negation, self._line(formula))

    def _by_contradiction(self, literal: int, contradiction: Callable[[], Line]) -> Line:
        line = self._negate(self._fact(literal ^ 1), contradiction)
        return line if literal & 1 else self._drop_double_negation(line)

    def _negate(self, formula: Formula, contradiction: Callable[[], Line]) -> Line:
        draft, negation = self._draft, self._make("NOT", formula)
        known = draft.find(negation)
        if known:
            return known
        first = draft.assume(formula)
        return draft.add(negation, "NOT_I", draft.close(first, contradiction()))

    def _explode(self, bottom: Line, goal: Formula) -> Line:
        try:
            return self._draft.add(goal, "BOT_E", bottom)
        except Refusal:
            doubly_negated = self._negate(self._make("NOT", goal), lambda: bottom)
            return self._draft.add(goal, "DNE", doubly_negated)

    def _drop_double_negation(self, line: Line) -> Line:
        draft, negation = self._draft, line.formula.parts[0]
        goal = negation.parts[0]
        try:
            return draft.add(goal, "DNE", line)
        except Refusal:
            cases = draft.add(self._make("OR", goal, negation), "LEM")
            holds = self._box(goal, self._line, goal)
            fails = self._box(negation, lambda f: self._explode(self._clash(f), goal), negation)
            return draft.add(goal, "OR_E", cases, holds, fails)
