"""Tableaux, sequents and lists of instances, each reduced to the steps of a plain refutation.

None of this is trusted for Good: the kernel checks the reduced steps like any others.
"""

from __future__ import annotations

from proofguard import dialects
from proofguard.reading.layouts import INSTANCES, SEQUENTS, TABLEAU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.formats.reduction import Reduction
    from proover import Problem, Statement


def reduced(
    layout: str, steps: list[Statement], problem: Problem, text: str, needs_end: bool
) -> Reduction:
    """Without `needs_end`, an answer that is right as far as it goes has no flaw."""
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

        reduce_goal_lists(reduction, dialects.hooks("goal_rules")[0]())
    return reduction
