"""What a good proof rests on: the steps, parents and axioms that its evidence needs."""

from __future__ import annotations

from proofguard.checking.steps import ASSUMPTION, EXTENSION, Discharged, Given, ProofStep
from proofguard.explain.needs import Needs
from proover import may_bound_size, normal, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Parent, Route
    from proover import Fact, Statement

    Support = ProofStep | Given


def steps_named(proof: Proof, name: str) -> list[ProofStep]:
    return proof.namesakes.get(name) or ([proof.named[name]] if name in proof.named else [])


def _plain(parent: Parent) -> Support:
    return parent.step if isinstance(parent, Discharged) else parent


class Usage:
    def __init__(self, proof: Proof, deadline: float) -> None:
        self.proof = proof
        self.needs = Needs(proof.kernel, deadline)
        self.stating: dict[Fact, list[ProofStep]] = {}  # each definition
        for step in proof.steps:
            if step.definition:
                self.stating.setdefault(step.definition, []).append(step)

    def meanings(self, name: str) -> list[Support]:
        """What citing the name can bring in."""
        proof, steps = self.proof, steps_named(self.proof, name)
        if not steps:
            return list(map(proof.given, proof.problem.named.get(name, ())))
        is_conjecture = any(each.imports_conjecture or each.may_be_conjecture for each in steps)
        return [*steps, *[proof.negation] * is_conjecture]

    def supports(self, step: ProofStep, with_idle: bool = False) -> list[Support]:
        """What a step needs directly; `with_idle`, also what it cites and does not need."""
        route = step.route
        if not route:
            return []
        offered = dict.fromkeys(map(_plain, route.parents))
        if with_idle or self._is_read_off_parents(step, route):
            found = {**offered, **dict.fromkeys(self._definers(route.facts(), offered))}
        else:
            found = dict.fromkeys(self._needed(step, route))
        if step.source.states_negation and self.proof.negation in offered:
            found[self.proof.negation] = None
        found.update(dict.fromkeys(step.discharges))
        for name in () if step is self.proof.join else step.statement.parents:
            meanings = self.meanings(name)
            is_conjecture = self.proof.negation in meanings and self.proof.negation in found
            # What is cited and is no premise tells how the step is to be read.
            is_no_premise = not step.others and offered.keys().isdisjoint(meanings)
            if is_conjecture or is_no_premise or route.justification == ASSUMPTION:
                found.update(dict.fromkeys(meanings))
            elif step.discharges:
                found.update({m: None for m in meanings if getattr(m, "assumptions", ())})
        return list(found)

    def _is_read_off_parents(self, step: ProofStep, route: Route) -> bool:
        """The cases, or a definition that no step states, would be lost with an idle parent."""
        return step is self.proof.join or (
            route.justification != EXTENSION
            and any(f.rule == "define" and f not in self.stating for f in route.facts())
        )

    def _needed(self, step: ProofStep, route: Route) -> list[Support]:
        wanted, used = {step.formula}, []
        # Siblings share a hidden extension only as long as they have the same parents.
        for goal in route.checks if route.justification == EXTENSION else ():
            wanted.update(self.needs.of(goal.fact) if goal.fact else ())
        for fact in reversed(route.facts()):
            if fact.formula in wanted:
                wanted.remove(fact.formula)
                wanted.update(self.needs.of(fact))
                used.append(fact)
        first = {parent.formula: parent for parent in reversed(route.parents)}
        needed = [_plain(parent) for formula, parent in first.items() if formula in wanted]
        return needed + self._definers(used, list(map(_plain, route.parents)))

    def _definers(self, facts: Iterable[Fact], cited: Iterable[Support]) -> list[Support]:
        """The steps that state the definitions among the facts. They need not be cited."""
        found: list[Support] = []
        for fact in facts:
            stating = self.stating.get(fact, [])
            whole = [each for each in stating if normal(each.formula) is normal(fact.formula)]
            found += [each for each in whole if each in cited] or whole[:1] or stating
        return found

    def live(self, with_idle: bool = False) -> dict[ProofStep, list[Support]]:
        """The steps that the contradiction rests on, each with its supports."""
        found: dict[ProofStep, list[Support]] = {}
        waiting: list[Support] = [self.proof.ending] if self.proof.ending else []
        for step in waiting:
            if isinstance(step, ProofStep) and step not in found:
                found[step] = self.supports(step, with_idle)
                waiting += found[step]
        return found

    def axioms(self) -> list[str]:
        """Their names, in the problem's order. A step is examined only if it could add one."""
        cited = self.live(with_idle=True)
        users: dict[Support, list[ProofStep]] = {}
        for step, supports in cited.items():
            for each in supports:
                users.setdefault(each, []).append(step)
        # For each, how many of its supports lead to an axiom that is not known to be needed.
        leads: dict[Support, int] = {e: 1 for e in users if isinstance(e, Given) and e.statement}
        reached = list(leads)
        for each in reached:
            for user in users.get(each, ()):
                reached += [user] if user not in leads else []
                leads[user] = leads.get(user, 0) + 1
        used, seen = set(), set()
        waiting: list[Support] = [self.proof.ending] if self.proof.ending else []
        while waiting:
            each = waiting.pop()
            if each in seen or not leads.get(each):
                continue
            seen.add(each)
            if isinstance(each, ProofStep):
                waiting += self.supports(each)
                continue
            used.add(each.statement)
            exhausted: list[Support] = [each]
            for done in exhausted:
                for user in users.get(done, ()):
                    leads[user] -= 1
                    exhausted += [] if leads[user] else [user]
        formulas = self.proof.problem.formulas
        used.update(self._naming_objects([f for f in formulas if f in used or f.is_conjecture]))
        return list(dict.fromkeys(each.name for each in formulas if each in used))

    def _naming_objects(self, kept: list[Statement]) -> Iterator[Statement]:
        """Only the problem's distinct objects are unequal, so an axiom is needed for naming one."""
        problem = self.proof.problem
        objects = {each for each in problem.values if each.name[0] == '"'}
        if objects:
            objects.difference_update(subnodes(each.formula for each in kept))
        if not objects:
            return
        nodes = []
        for step in self.live():
            nodes += [step.formula]
            for fact in step.route.facts() if step.route else ():
                if fact.rule == "by_e" and may_bound_size(subnodes(fact.assumptions)):
                    nodes += objects
                elif fact.rule == "consequence" and fact.evidence:
                    nodes += [term for _, terms in fact.evidence.instances for term in terms]
        objects.intersection_update(subnodes(nodes))
        for statement in problem.formulas:
            named = objects.intersection(subnodes([statement.formula])) if objects else set()
            if named and statement.is_axiom:
                objects -= named
                yield statement
