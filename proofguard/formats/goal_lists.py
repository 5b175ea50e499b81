"""Tableaux that are printed as lists of open goals, with the variables' values at the end.

An inference takes the first literal L of a goal  L | R,  and prints R and then the new goals N.
Under those values it is the ground step  (L | R) => ((R & ~L) | (L & N)),  which must follow from
the clause that it cites. The last $false must follow from all of these.
"""

from __future__ import annotations

from proofguard.formats.reduction import following, with_source
from proofguard.formats.rigid import Bindings, disjunction, is_variable, literals_of
from proofguard.formats.tree import rule_of
from proover import FALSE, FUN, IMPLIES, Flaw, conjunction, make, negate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection

    from proofguard.formats.reduction import Reduction
    from proover import Node, Note, Statement


def reduce_goal_lists(reduction: Reduction, known_rules: Collection[str]) -> None:
    """A step by another rule than the known ones may mean something else, so it is no flaw."""
    *steps, end = reduction.written
    ground = _bindings(reduction, end).grounder(lambda variable: make(FUN, f"'{variable.name}'"))
    named = {step.name: step for step in steps}
    groups: dict[Note, list[Statement]] = {}
    for step in filter(rule_of, steps):
        groups.setdefault(step.source, []).append(step)
    # A literal of the branch is printed again, with no source, for the step that uses it.
    repeated = {step.name for step in steps if not step.source and step.role in ("plain", "lemma")}
    is_known = {rule_of(step) for step in steps} <= {"", "start", *known_rules}
    notes = {} if is_known else {"notes": ("[",)}
    shown = []
    for step in steps:
        rule = rule_of(step)
        if rule or step.role == "assumption":
            cited = [named[name] for name in step.parents if name in named]
            clauses = [n for n in step.parents[rule != "start" :] if n not in repeated]
            if rule in ("", "start") or not cited:
                formula = ground(disjunction(literals_of(step)))
            else:
                branch = [each for each in cited[1:] if each.name in repeated]
                formula = _inference(cited[0], branch, groups[step.source], ground)
            kept = step._replace(language="fof", role="plain", formula=formula, binders=(), free=())
            reduction.keep(step, with_source(kept, following(rule or "binding", clauses, **notes)))
            shown += [step.name] * bool(rule)
            if not rule:
                message = "does not hold under the values that the variables are given"
                reduction.wordings[reduction.steps[-1]] = Flaw("not_complementary", message)
        elif step.name not in repeated:
            reduction.keep(step)
    kept = with_source(end._replace(formula=FALSE), following(rule_of(end), shown, **notes))
    message = "leaves a branch open: the goals that remain can all hold"
    reduction.wordings[reduction.keep(end, kept)] = Flaw("open_branch", message)
    reduction.has_end = True


def _inference(
    goal: Statement,
    branch: list[Statement],
    results: list[Statement],
    ground: Callable[[Node], Node],
) -> Node:
    first, *others = map(ground, literals_of(goal))
    rest, *new = [ground(disjunction(literals_of(each))) for each in results]
    given = [disjunction([first, *others]), *[ground(literals_of(each)[0]) for each in branch]]
    cases = [conjunction([rest, negate(first)]), conjunction([first, disjunction([rest, *new])])]
    return make(IMPLIES, None, (conjunction(given), disjunction(cases)))


def _bindings(reduction: Reduction, end: Statement) -> Bindings:
    def term(note: Note) -> Node:
        if note[0] == "$fot" and len(note) == 2:
            return term(note[1])
        return make(FUN, note[0], tuple(map(term, note[1:])))

    bindings = Bindings()
    for note in end.source[2][1:]:
        if note[0] == "bind" and len(note) == 3:
            variable = term(note[1])
            if not (is_variable(variable) and bindings.unify(term(note[2]), variable)):
                message = f"gives {variable.name} two values, or one that contains itself"
                reduction.flag(end, Flaw("not_complementary", message))
    return bindings
