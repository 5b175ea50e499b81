"""Names and parents: which step cites what, and in which order the steps can be checked."""

from __future__ import annotations

from itertools import combinations, islice, product

from proofguard.checking.sources import DERIVED, LEAF, Source, alternatives
from proofguard.checking.steps import FLAWED
from proover import Certificate, Flaw, parents_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import Parent, ProofStep

_MOST_READINGS = 32


def check_graph(proof: Proof) -> None:
    if any(step.others for step in proof.steps):
        from proofguard.checking.alternatives import narrow_alternatives

        narrow_alternatives(proof)
    named, is_in_order = proof.named, True
    for step in proof.steps:
        is_in_order = is_in_order and all(map(named.__contains__, step.statement.parents))
        first = named.setdefault(step.name, step)
        if first is not step:
            _repeat_name(proof, first, step)
    if "unknown" in named:
        for step in proof.steps:
            if "unknown" in step.statement.parents and not step.others:
                step.source = Source(alternatives(step.statement.source)[0], True)
    if is_in_order and not proof.namesakes:
        return
    for step in proof.steps:
        for name in step.statement.parents:
            if name not in named:
                _cite_other(proof, step, name)
    proof.ordered, cycles = parents_first(
        proof.steps, lambda step: [named[name] for name in step.statement.parents if name in named]
    )
    if proof.namesakes:  # leaves, of which a citation may mean any
        leaves = [step for steps in proof.namesakes.values() for step in steps]
        proof.ordered = list(dict.fromkeys([*leaves, *proof.ordered]))
    proof.broken_links = set(cycles)
    for step, parent in cycles:
        if step.outcome != FLAWED:
            message = f"is on a cycle: it rests on itself through {parent.name}"
            proof.reject(step, Flaw("cycle", message))


def _repeat_name(proof: Proof, first: ProofStep, step: ProofStep) -> None:
    namesakes = proof.namesakes.get(step.name, [first])
    are_leaves = first.source.origin == step.source.origin == LEAF
    has_room = len(namesakes) < len(proof.problem.named.get(step.name, ()))
    if are_leaves and has_room and not proof.certificate:
        proof.namesakes[step.name] = [*namesakes, step]
    else:
        message = f"has the same name as the step on line {first.statement.line}"
        proof.reject(step, Flaw("repeated_name", message))


def _cite_other(proof: Proof, step: ProofStep, name: str) -> None:
    """For a cited name that no step has."""
    statement = step.statement
    if step.outcome == FLAWED or (name == "unknown" and step.source.is_vague):
        return
    if name in proof.problem.named:
        if proof.certificate:
            proof.reject(step, Certificate.broken(f"cites {name}, which is not a step"))
    elif _is_declaration(proof, name):  # it says nothing that a step could rest on
        return
    elif statement.source == (name,) and not proof.certificate:  # a word such as `input`
        step.reread(statement._replace(source=(), parents=()))
        step.source = Source(("introduced", (name,)) if name == "definition" else ("unknown",))
    elif not step.others and step.source.origin == DERIVED:
        proof.reject(step, missing_parent(name))


def _is_declaration(proof: Proof, name: str) -> bool:
    if not proof.problem.signature or name in proof.problem.named:
        return False
    lines = [*proof.problem.declarations, *[step.statement for step in proof.lines]]
    return any(each.name == name and each.is_declaration for each in lines)


def missing_parent(name: str) -> Flaw:
    return Flaw("missing_parent", f"cites the parent {name}, which does not exist", name=name)


def readings(proof: Proof, step: ProofStep, names: Sequence[str]) -> list[Sequence[Parent]]:
    """The parents that the names may mean. An imported conjecture means its negation."""
    if len(names) == 1 and names[0] in proof.named:
        meanings = _meanings(proof, step, names[0])
        if len(meanings) == 1:
            return [meanings]
    choices = [
        _meanings(proof, step, name)
        for name in names
        if name in proof.named or not (name == "unknown" or _is_declaration(proof, name))
    ]
    if max(map(len, choices), default=1) == 1:
        return [[choice[0] for choice in choices]]
    groups: dict[tuple[Parent, ...], int] = {}
    for choice in choices:
        groups[tuple(choice)] = groups.get(tuple(choice), 0) + 1
    ways: list[Iterable[tuple[Parent, ...]]] = [
        # One citation means one formula. Fewer may be better: the negation is no mere premise.
        [
            way
            for size in range(min(times, len(group)), 0, -1)
            for way in islice(combinations(group, size), _MOST_READINGS + 1)
        ]
        for group, times in groups.items()
    ]
    found = list(islice(product(*ways), _MOST_READINGS + 1))
    if len(found) > _MOST_READINGS:
        step.excuse("its parents' names can be read in too many ways")
    return [[parent for way in reading for parent in way] for reading in found]


def _meanings(proof: Proof, step: ProofStep, name: str) -> list[Parent]:
    parent = proof.named.get(name)
    if parent is None:
        if name not in proof.problem.named:
            raise missing_parent(name)
        return list(dict.fromkeys(map(proof.given, proof.problem.named[name])))
    if proof.broken_links and (step, parent) in proof.broken_links:
        raise Flaw("cycle", f"is on a cycle: it rests on itself through {name}")
    if not (parent.imports_conjecture or parent.may_be_conjecture or name in proof.namesakes):
        return [parent]
    steps = proof.namesakes.get(name, [parent])
    meanings: list[Parent] = [each for each in steps if not each.imports_conjecture]
    if any(each.imports_conjecture or each.may_be_conjecture for each in steps):
        meanings.append(proof.negation)
    return meanings


def cited_steps(proof: Proof, step: ProofStep) -> list[ProofStep]:
    return [proof.named[name] for name in step.statement.parents if name in proof.named]


def ancestors(proof: Proof, step: ProofStep) -> list[ProofStep]:
    """The nearest first."""
    found, seen = [step], {step}
    for each in found:
        for parent in cited_steps(proof, each):
            if parent not in seen:
                seen.add(parent)
                found.append(parent)
    return found[1:]
