"""Tableaux, sequents and lists of instances, each reduced to the steps of a plain refutation.

None of this is trusted for Good: the kernel checks the reduced steps like any others.
"""

from __future__ import annotations

from proofguard.reading.layouts import INSTANCES, SEQUENTS, TABLEAU, goal_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from proofguard.formats.reduction import Reduction
    from proover import Problem, Statement


def reduced(
    layout: str, steps: list[Statement], problem: Problem, needs_end: bool, text: Callable[[], str]
) -> Reduction:
    """Without `needs_end`, an answer that is right as far as it goes has no flaw.

    `text` gives what the steps were parsed from.
    """
    from proofguard.formats.reduction import Reduction

    reduction = Reduction(layout, steps, problem, needs_end)
    if layout == TABLEAU:
        from proofguard.formats.tableaux import reduce_tableau

        reduce_tableau(reduction)
    elif layout == SEQUENTS:
        from proofguard.formats.sequents import reduce_sequents

        reduce_sequents(reduction, text)
    elif layout == INSTANCES:
        from proofguard.formats.instances import reduce_instances

        reduce_instances(reduction)
    else:
        from proofguard.formats.goal_lists import reduce_goal_lists

        reduce_goal_lists(reduction, goal_rules(steps))
    return reduction
