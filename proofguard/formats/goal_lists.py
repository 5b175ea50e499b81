"""Tableaux that are printed as lists of open goals, with the variables' values at the end.

An inference takes the first literal L of a goal  L | R,  and prints R and then the new goals N.
Under those values it is the ground step  (L | R) => ((R & ~L) | (L & N)),  which must follow from
the clause that it cites. The last $false must follow from all of these.
"""

from __future__ import annotations

from proofguard.formats.reduction import following, with_source
from proofguard.formats.rigid import Bindings, disjunction, is_variable, literals_of
from proofguard.formats.tree import rule_of
from proofguard.reading.layouts import origin_of
from proover import FALSE, FUN, IMPLIES, Flaw, conjunction, make, negate, normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from proofguard.formats.reduction import Reduction
    from proover import Node, Note, Statement


def reduce_goal_lists(reduction: Reduction, is_known: Mapping[str, bool]) -> None:
    """A step by a rule that is not known may mean something else, so it is no flaw."""
    *steps, end = reduction.written
    ground = _bindings(reduction, end).grounder(lambda variable: make(FUN, f"'{variable.name}'"))
    named = {step.name: step for step in steps}
    rules = {s: rule_of(s) for s in steps if rule_of(s) in is_known and not origin_of(s)}
    groups: dict[Note, list[Statement]] = {}
    for step in rules:
        groups.setdefault(step.source, []).append(step)
    bare = [step for step in steps if not step.source and len(step.binders) == len(step.free)]
    reduction.check_citations(dict.fromkeys([*rules, *bare, end]))
    reduction.refuse_conjecture(end)
    if reduction.flaws:
        return
    goals = {step: named[step.parents[0]] for step, rule in rules.items() if rule != "start"}
    repeated = _repeated(bare, goals, groups, ground)
    equations = {step for step in bare if step.role == "assumption"}
    notes = {} if all(map(is_known.get, rules.values())) else {"notes": ("[",)}
    for step in steps:
        rule, goal = rules.get(step), goals.get(step)
        if rule or step in equations:
            cited = step.parents[bool(goal) :]
            if goal:
                branch = [named[name] for name in cited if name in repeated]
                formula = _inference(goal, branch, groups[step.source], ground)
            else:
                formula = ground(disjunction(literals_of(step)))
            clauses = [name for name in cited if name not in repeated]
            kept = step._replace(language="fof", role="plain", formula=formula, binders=(), free=())
            reduction.keep(step, with_source(kept, following(rule or "binding", clauses, **notes)))
            if not rule:
                message = "does not hold under the values that the variables are given"
                reduction.wordings[reduction.steps[-1]] = Flaw("not_complementary", message)
        elif step.name not in repeated:
            reduction.keep(step, with_source(step, origin_of(step) or step.source))
    shown = [step.name for step in rules]
    kept = with_source(end._replace(formula=FALSE), following(rule_of(end), shown, **notes))
    message = "leaves a branch open: the goals that remain can all hold"
    reduction.wordings[reduction.keep(end, kept)] = Flaw("open_branch", message)


def _repeated(
    bare: list[Statement],
    goals: Mapping[Statement, Statement],
    groups: Mapping[Note, list[Statement]],
    ground: Callable[[Node], Node],
) -> set[str]:
    """A literal of the branch, or a lemma, is printed again for the step that uses it.

    Any other step without a source is a leaf, which the problem must give.
    """
    gained: dict[Statement, Node] = {}  # what holds at a goal, beyond what does at the one above
    for step, goal in goals.items():
        first, *others = literals_of(goal)
        results = groups[step.source]
        is_rest = step is results[0] and bool(others or results[1:])
        gained[step] = negate(normal(ground(first))) if is_rest else normal(ground(first))

    def holds(literal: Node, goal: Statement | None) -> bool:
        while goal and gained.get(goal) is not literal:
            goal = goals.get(goal)
        return goal is not None

    units = {s.name: literals_of(s) for s in bare if s.role in ("plain", "lemma")}
    is_right: dict[str, bool] = {}
    for step, goal in goals.items():
        for name in filter(units.__contains__, step.parents):
            literal = normal(ground(disjunction(units[name])))
            is_right[name] = is_right.get(name, True) and holds(literal, goal)
    return {name for name in is_right if is_right[name]}


def _inference(
    goal: Statement,
    branch: list[Statement],
    results: list[Statement],
    ground: Callable[[Node], Node],
) -> Node:
    first = ground(literals_of(goal)[0])
    rest, *new = [ground(disjunction(literals_of(each))) for each in results]
    given = [ground(disjunction(literals_of(each))) for each in (goal, *branch)]
    below = disjunction(new) if new else rest  # an empty R may be left out
    cases = [conjunction([rest, negate(first)]), conjunction([first, below])]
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
