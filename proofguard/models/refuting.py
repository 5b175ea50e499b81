"""Has the kernel derive $false from formulas that a saturation claims to have a model."""

from __future__ import annotations

import os
from time import monotonic

from proofguard.search.methods import Search
from proover import FALSE, Fact, OutOfTimeError, replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.request import Request
    from proover import Kernel, Node


def is_refuted(
    request: Request, kernel: Kernel, formulas: Iterable[Node], effort: int, deadline: float
) -> bool:
    question = kernel.question(formulas, FALSE)
    try:
        found = Search().evidence(question, effort, deadline) if request.backend != "e" else ()
        if any(replay(question, evidence, deadline) for evidence in found):
            return True
        seconds = min(0.05 * 5**effort, deadline - monotonic())
        if request.backend == "replay" or not effort or seconds <= 0:
            return False
        eprover = os.environ.get("ATP_EPROVER_BIN") or "eprover"
        answers = list(kernel.by_e(eprover, [(question, 0)], seconds, 1))
    except (OutOfTimeError, OSError):
        return False
    return any(isinstance(answer, Fact) for _, answer in answers)
