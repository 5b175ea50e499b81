"""Settles the goals, cheap before dear across the whole proof."""

from __future__ import annotations

from operator import attrgetter
from time import monotonic

from proofguard.checking import derived
from proofguard.checking.plain import PLAINLY_SHOWN
from proofguard.checking.sources import DERIVED, LEAF
from proofguard.checking.steps import (
    CONSEQUENCE,
    COUNTERMODEL,
    EPROVER,
    REPLAY,
    UNDECIDED,
    Route,
    flaw_like,
)
from proover import (
    AND,
    E_STRATEGIES,
    Evidence,
    Fact,
    Flaw,
    OutOfTimeError,
    is_higher_order,
    normal,
    overlooked_word,
    refutes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.checking.higher.definitions import Unfolding
    from proofguard.checking.leaves import Leaves
    from proofguard.checking.origins import Origins
    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Goal, ProofStep
    from proofguard.search import Finder
    from proover import Node, Note

LAST_EFFORT = 7
_NO_EVIDENCE = Evidence()
_NOT_REACHED = Flaw("undecided", "could not be decided in time")
_formula_of = attrgetter("formula")


class Scheduler:
    def __init__(self, proof: Proof, leaves: Leaves, finder: Finder) -> None:
        self.proof, self.leaves, self.finder = proof, leaves, finder
        self.settings, self.kernel = proof.settings, proof.kernel
        self.deadline = self.settings.deadline
        self.unfolding: Unfolding | None = None
        self._origins: Origins | None = None
        self.no_e = ""  # why E could not be started
        self.open: list[ProofStep] = []
        self.ground: set[str] = set()  # the names of the steps that no short cut can instantiate

    def decide(self) -> None:
        proof = self.proof
        self.open = [*proof.ordered, *filter(None, [proof.join])]
        if not proof.signature:
            self.ground = {step.name for step in proof.steps if not step.statement.binders}
        self.search(0)
        self.propose(0)
        if not self.open:
            return
        from proofguard.checking.non_theorems import ModelHunt

        hunt = ModelHunt(proof, self.finder)
        for effort in range(1, LAST_EFFORT + 1):
            self.search(effort)
            self.consult_e(self.settings.seconds_for_e(effort))
            if effort == 1:
                self.propose(effort)
            if self.open and not proof.flawed:
                hunt.advance(effort, self.open, has_e=not self.no_e)

    def propose(self, effort: int) -> None:
        if not self.proof.certificate and any(step.is_excused for step in self.open):
            from proofguard.checking.proposals import propose

            propose(self.proof, self.origins, self.finder, self.open, effort)
            self.search(0)
        while [step for step in self.open if self.widen(step, is_early=not effort)]:
            self.search(0)

    def origins(self) -> Origins:
        """Few proofs need them, and all who do share one index of the problem."""
        from proofguard.checking.origins import Origins

        self._origins = self._origins or Origins(self.leaves)
        return self._origins

    def widen(self, step: ProofStep, is_early: bool = False) -> bool:
        """Give a step further, less likely routes, if it has any."""
        if monotonic() > self.deadline:
            raise OutOfTimeError
        if is_higher_order(self.proof.signature):
            from proofguard.checking.higher.definitions import Unfolding

            self.unfolding = self.unfolding or Unfolding(self.proof)
            if self.unfolding.widen(step):
                return True
        if step.source.origin == LEAF:
            # The formula that it names deserves a longer search before all the others get one.
            is_likely = is_early and not step.is_excused and self.proof.cited(step.statement)
            return not is_likely and self.origins().widen(step)
        return step.source.origin == DERIVED and derived.widen(self.proof, step)

    def open_goals(self, step: ProofStep) -> Iterator[Goal]:
        for route in step.routes:
            if route.failed:
                continue
            for goal in route.goals():
                if goal.refuted_by or not step.routes:
                    break
                if not goal.fact:
                    yield goal

    def search(self, effort: int) -> None:
        for step in self.open:
            if step.is_put_off:
                self.settle_plain(step)
            if step.routes:
                self.work_on(step, effort)
        self.open = [step for step in self.open if step.routes]

    def work_on(self, step: ProofStep, effort: int) -> None:
        for route in step.routes if self.settings.replays else ():
            if route.failed:
                continue
            for goal in route.goals():
                if not goal.fact and goal.effort < effort:
                    self.attempt(goal, effort)
                    if goal.refuted_by:
                        break
            if self.finish(step, route):
                return
        self.review(step)

    def attempt(self, goal: Goal, effort: int) -> None:
        if monotonic() > self.deadline:
            raise OutOfTimeError
        question, goal.effort = goal.question, effort
        if not goal.had_shortcut:
            goal.had_shortcut = True
            facts = self.by_shortcut(question.premises, question.conclusion, question.source)
            if facts:
                goal.conjunct, goal.fact = (None, *facts)[-2:]
                return
        for evidence in self.finder.evidence(question, effort, self.deadline):
            if self.replay(goal, evidence):
                return
        if self.find_model(goal, effort):
            goal.refuted_by = COUNTERMODEL

    def by_shortcut(
        self, premises: tuple[Node, ...], conclusion: Node, source: Note
    ) -> tuple[Fact, ...]:
        """The fact, after that of a conjunct which it rests on, if any; or nothing."""
        consequence = self.kernel.consequence
        if len(premises) == 1:
            given, wanted = normal(premises[0]), normal(conclusion)
            if given is wanted or (given.kind == AND and wanted in given.args):
                return (consequence(premises, conclusion),)
        shortcut = self.finder.shortcut(self.kernel.question(premises, conclusion, source))
        try:
            if shortcut:
                evidence, conjunct = shortcut
                if not conjunct:
                    return (consequence(premises, conclusion, evidence),)
                rest = consequence((conjunct,), conclusion, evidence)
                return consequence(premises, conjunct), rest
        except Flaw:
            pass
        return self.by_propagation(premises, conclusion)

    def by_propagation(self, premises: tuple[Node, ...], conclusion: Node) -> tuple[Fact, ...]:
        try:
            return (self.kernel.consequence(premises, conclusion, _NO_EVIDENCE),)
        except Flaw:
            return ()

    def settle_plain(self, step: ProofStep) -> None:
        if monotonic() > self.deadline:
            raise OutOfTimeError
        proof, statement = self.proof, step.statement
        parents = tuple(map(proof.named.__getitem__, statement.parents))
        premises = tuple(map(_formula_of, parents))
        facts: tuple[Fact, ...] = ()
        if premises[1:] and self.ground.issuperset(statement.parents):
            facts = self.by_propagation(premises, step.formula)
        facts = facts or self.by_shortcut(premises, step.formula, statement.source)
        step.is_put_off = False
        if facts:
            return proof.accept(step, Route(CONSEQUENCE, parents, facts, PLAINLY_SHOWN), REPLAY)
        proof.apply(lambda step: derived.plan_derived(proof, step), [step])
        for goal in step.routes[0].goals() if len(step.routes) == 1 else ():
            goal.had_shortcut = goal.question.premises == premises

    def replay(self, goal: Goal, evidence: Evidence) -> bool:
        question = goal.question
        try:
            goal.fact = self.kernel.consequence(question.premises, question.conclusion, evidence)
        except Flaw:
            return False
        return True

    def find_model(self, goal: Goal, effort: int) -> bool:
        models = self.finder.countermodels(goal.question, effort, self.deadline)
        goal.model = next((m for m in models if refutes(m, goal.question, self.deadline)), None)
        return goal.model is not None

    def consult_e(self, seconds: float) -> None:
        eprover = self.settings.eprover
        if not eprover or self.no_e or not self.open:
            return
        goals = {g.question: (g, step) for step in self.open for g in self.open_goals(step)}
        asked = (
            (question, goal.strategy)
            for question, (goal, step) in goals.items()
            if step.routes and goal.strategy < len(E_STRATEGIES)
        )
        answers = self.kernel.by_e(eprover, asked, seconds, self.settings.jobs)
        try:
            for question, answer in answers:
                goal, step = goals[question]
                if answer is None:
                    goal.strategy += 1
                elif isinstance(answer, Fact):
                    goal.fact = answer
                else:
                    goal.refuted_by = EPROVER
                self.review(step)
        except OSError as error:
            self.no_e = f"{eprover}: {error.strerror}"
        finally:
            answers.close()
        for step in self.open:
            self.review(step)
        self.open = [step for step in self.open if step.routes]

    def finish(self, step: ProofStep, route: Route) -> bool:
        """Accept the step if nothing is left to show on this route."""
        if route.blocked or not all(goal.fact for goal in route.goals()):
            return False
        try:
            if len(route.lemmas) > 1 or isinstance(route.lemmas[0], Fact):
                self.proof.ledger.enter(
                    [f for f in route.facts() if f.rule in ("define", "skolemize")]
                )
        except Flaw as flaw:
            route.blocked, route.refutation = True, flaw
            return False
        self.proof.accept(step, route)
        return True

    def review(self, step: ProofStep) -> None:
        """Accept a step that is shown, and reject one that is refuted on every route."""
        if any(self.finish(step, route) for route in step.routes):
            return
        if step.is_excused or not step.routes or not all(route.failed for route in step.routes):
            return
        if self.widen(step):
            return self.work_on(step, 0)
        refuted = [(r, goal) for r in step.routes for goal in r.goals() if goal.refuted_by]
        if refuted and not any(self.overlooked(goal) for _, goal in refuted):
            route, goal = refuted[-1 if step.assumptions else 0]  # the last has them as premises
            step.goal, step.method = goal, goal.refuted_by
            try:
                if not goal.model:
                    self.find_model(goal, 1)
            finally:
                ground = "E saturates"
                if goal.model:
                    kind = (
                        "with numbers" if 0 in goal.model.samples else f"of size {goal.model.size}"
                    )
                    ground = f"countermodel {kind}"
                self.proof.reject(
                    step, flaw_like(route.refutation, f"{route.refutation} ({ground})")
                )

    def overlooked(self, goal: Goal) -> str:
        return overlooked_word(goal.question, self.proof.ledger.introduced)

    def give_up(self, out_of_time: bool) -> None:
        """Say of each step that is still open why it is."""
        for step in self.open:
            if step.is_put_off:
                step.outcome, step.cause = UNDECIDED, _NOT_REACHED
            elif step.routes:
                step.outcome, step.cause = UNDECIDED, self.why_open(step, out_of_time)

    def why_open(self, step: ProofStep, out_of_time: bool) -> Flaw:
        step.goal = next(self.open_goals(step), None)
        if step.goal and self.no_e:
            message = (
                f"needs the E prover, which cannot be run ({self.no_e}); "
                "install it with `apt-get install eprover`, or set ATP_EPROVER_BIN"
            )
            return Flaw("needs_e", message)
        if step.goal and step.goal.strategy == len(E_STRATEGIES):
            return Flaw("undecided", "could not be decided: E gave no answer")
        if step.goal:
            return Flaw("undecided", "could not be decided" + " in time" * out_of_time)
        # A blocked route says best what is wrong; then one that is no guess of ours.
        route = min(step.routes, key=lambda each: (not each.blocked, len(each.checks) > 0))
        refuted = [
            goal for each in (route, *step.routes) for goal in each.goals() if goal.refuted_by
        ]
        step.goal = refuted[0] if refuted else None
        word = "" if out_of_time else next(filter(None, map(self.overlooked, refuted)), "")
        if word:
            message = f"needs arithmetic or the meaning of {word}, which is not supported"
            return Flaw("unsupported_word", message, word=word)
        message = f"is not established: as it stands, it {route.refutation}"
        return step.caveat or flaw_like(route.refutation, message)
