"""Tries small changes to a step that does not follow: another symbol, or one more parent."""

from __future__ import annotations

from time import monotonic

from proofguard.checking.sources import DERIVED, LEAF
from proofguard.checking.steps import FLAWED
from proofguard.explain.wording import listed, short
from proofguard.search.methods import Search
from proover import (
    FALSE,
    FUN,
    PRED,
    Evaluator,
    Evidence,
    Flaw,
    OutOfTimeError,
    make,
    replay,
    subnodes,
    symbol_of,
    symbols,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Goal, ProofStep
    from proover import Node, Question, Symbol

_MOST_NODES = 2000  # of a step and its parents, among whose symbols a slip is looked for
_MOST_SEARCHED = 300  # nodes of a question that is worth a search
_MOST_CANDIDATES, _MOST_EVALUATED = 3000, 100
_MOST_SEARCHES = 8
_LONGEST_WORD = 100


def is_close(one: str, other: str) -> bool:
    """Equal but for case, or for one letter added, lost, changed or swapped with the next."""
    if abs(len(one) - len(other)) > 1 or len(one) > _LONGEST_WORD:
        return False
    one, other = one.lower(), other.lower()
    same = next((n for n, pair in enumerate(zip(one, other)) if pair[0] != pair[1]), None)
    if same is None:
        return True
    one, other = one[same:], other[same:]
    is_swap = one[:2] == other[1::-1] and one[2:] == other[2:]
    return is_swap or one[1:] in (other, other[1:]) or one == other[1:]


def _is_misspelling(name: str, other: str) -> bool:
    """Short names and numbered ones are close to each other by design."""
    is_numbered = name.rstrip("0123456789") == other.rstrip("0123456789")
    return max(len(name), len(other)) > 3 and not is_numbered and is_close(name, other)


class Repairs:
    def __init__(self, proof: Proof, deadline: float) -> None:
        self.proof, self.deadline, self.search = proof, deadline, Search()

    def _watch_clock(self) -> None:
        if monotonic() > self.deadline:
            raise OutOfTimeError

    def _follows(self, question: Question) -> bool:
        self._watch_clock()
        if len(subnodes([*question.premises, question.conclusion])) > _MOST_SEARCHED:
            return False
        if replay(question, Evidence(), self.deadline):
            return True
        found = self.search.evidence(question, 0, self.deadline)
        return any(replay(question, evidence, self.deadline) for evidence in found)

    def other_name(self, step: ProofStep) -> str:
        """For a parent that does not exist."""
        name = step.cause.terms.get("name", "") if step.cause else ""
        names = (
            each for each in (*self.proof.named, *self.proof.problem.named) if each != step.name
        )
        meant = next((each for each in names if _is_misspelling(name, each)), "")
        return f"is it {short(meant)}?" if meant else ""

    def undeclared_word(self, step: ProofStep) -> str:
        """For an ill-typed step."""
        declared = {each.formula.name for each in self.proof.lines if each.written.is_declaration}
        known = sorted({*declared, *[s[1] for s in self.proof.problem.symbols if _is_word(s)]})
        words = {token for token in step.written.tokens if token[0].islower()}.difference(known)
        for word in sorted(words)[:_MOST_SEARCHES]:
            meant = next((each for each in known if _is_misspelling(word, each)), "")
            if meant:
                return f"{short(word)} is not declared; is it {short(meant)}?"
        return ""

    def other_symbol(self, step: ProofStep, searches: bool = True) -> str:
        """For a symbol that the step has, and what it should come from has not."""
        is_leaf, goal = step.source.origin == LEAF, _small_goal(step)
        if not goal and not (is_leaf and step.cause and "given" in step.cause.terms):
            return ""
        premises = goal.question.premises if goal else ()
        known = self.proof.problem.symbols if is_leaf else symbols(*premises)
        there = "the problem has" if is_leaf else "its parents have"
        named = sorted(filter(_is_word, known))
        lacking = sorted(filter(_is_word, symbols(step.formula) - known))
        for symbol in lacking[:_MOST_SEARCHES]:
            kind, name, arity = symbol
            for other in named:
                if other[1] == name and other[2] != arity:
                    own = f"{short(name)} with {_arguments(arity)}"
                    return f"it has {own}, and {there} it with {other[2]}"
                if other[1] == name:
                    return f"it has {short(name)} as a {kind}, and {there} it as a {other[0]}"
            close = [each for each in named if each[0] == kind and is_close(name, each[1])]
            for other in close[:_MOST_SEARCHES] if goal and searches else ():
                if goal and other[2] == arity and self._follows_with(goal.question, symbol, other):
                    return f"it would follow with {short(other[1])} in place of {short(name)}"
            for other in close:
                if _is_misspelling(name, other[1]):
                    return f"it has {short(name)}, where {there} {short(other[1])}"
        return f"the problem lacks {listed([s[1] for s in lacking])}" if is_leaf and lacking else ""

    def _follows_with(self, question: Question, old: Symbol, new: Symbol) -> bool:
        signature = question.signature
        if signature and signature.get(old) is not signature.get(new):
            return False
        renamed: dict[Node, Node] = {}
        for node in sorted(subnodes([question.conclusion]), key=lambda node: node.serial):
            name = new[1] if symbol_of(node) == old else node.name
            renamed[node] = make(node.kind, name, tuple([renamed[arg] for arg in node.args]))
        return self._follows(question._replace(conclusion=renamed[question.conclusion]))

    def uncited_step(self, step: ProofStep) -> str:
        goal = _small_goal(step)
        if not goal or not step.cause or step.cause.code != "not_consequence":
            return ""
        question, searches = goal.question, 0
        for name, formula in self._candidates(step, question):
            if self._may_help(goal, formula):
                wider = question._replace(premises=(*question.premises, formula))
                # Anything follows from a contradiction, so that would explain nothing.
                if self._follows(wider) and (
                    question.conclusion is FALSE
                    or not self._follows(wider._replace(conclusion=FALSE))
                ):
                    return f"it would follow if it also cited {name}"
                searches += 1
                if searches == _MOST_SEARCHES:
                    break
        return ""

    def _may_help(self, goal: Goal, formula: Node) -> bool:
        """What is true in the countermodel cannot."""
        if len(subnodes([formula])) > _MOST_SEARCHED:
            return False
        try:
            model, signature = goal.model, goal.question.signature
            return (
                not model or Evaluator(model, signature, self.deadline).value(formula) is not True
            )
        except Flaw:
            return True

    def _candidates(self, step: ProofStep, question: Question) -> list[tuple[str, Node]]:
        """The steps that it could cite, then the axioms. Those with its symbols come first."""
        proof = self.proof
        stated = {each.formula for each in proof.steps}
        axioms = [each for each in proof.problem.formulas if each.is_axiom]
        found = [(short(each.name), each.formula) for each in self._citable(step)]
        found += [
            (f"the problem's {short(a.name)}", a.formula) for a in axioms if a.formula not in stated
        ]
        own, wanted = symbols(*question.premises, question.conclusion), symbols(question.conclusion)
        lacking = wanted - symbols(*question.premises)

        def unlikeliness(candidate: tuple[str, Node]) -> tuple[bool, int, bool]:
            self._watch_clock()
            theirs = symbols(candidate[1])
            return own.isdisjoint(theirs), len(lacking - theirs), not theirs <= own

        fresh = [each for each in found if each[1] not in (FALSE, *question.premises)]
        return sorted(fresh[:_MOST_CANDIDATES], key=unlikeliness)[:_MOST_EVALUATED]

    def _citable(self, step: ProofStep) -> Iterator[ProofStep]:
        """The nearest before it first, and none that rests on it."""
        ordered = self.proof.ordered
        if step.source.origin != DERIVED or step not in ordered:
            return
        place = ordered.index(step)
        # A step with other assumptions would bring them along, or have them discharged.
        allowed = set(step.assumptions)
        cited, barred, later = set(step.statement.parents), {step.name}, []
        for other in ordered[place + 1 : place + _MOST_CANDIDATES]:
            if barred.isdisjoint(other.statement.parents):
                later.append(other)
            else:
                barred.add(other.name)
        earlier: Sequence[ProofStep] = ordered[:place][::-1]
        for other in (*earlier, *later):
            is_new = not (other.imports_conjecture or other.name in cited)
            if other.outcome != FLAWED and is_new and allowed.issuperset(other.assumptions):
                yield other


def _is_word(symbol: Symbol) -> bool:
    """Numbers and TPTP's own symbols need come from no parent."""
    return symbol[0] in (FUN, PRED) and symbol[1][0] not in "$+-0123456789"


def _small_goal(step: ProofStep) -> Goal | None:
    goal = step.goal
    if not goal or goal.question.conclusion is not step.formula:
        return None
    return goal if len(subnodes([*goal.question.premises, step.formula])) <= _MOST_NODES else None


def _arguments(arity: int) -> str:
    return f"{arity} argument{'s' * (arity != 1)}"
