"""Puts one step to the search and the kernel, with limits on work and none on time."""

import support  # noqa: F401 (puts the checkout on the path)
from proofguard.search.methods import Search
from proover import FOREVER, Flaw, Kernel, Problem, parse, refutes

ACCEPTED, REFUTED, OPEN = "accepted", "refuted", "open"


def decide(text, last_effort):
    """The verdict on a problem's conjecture, and the countermodel if there is one."""
    problem, search = Problem(parse(text, "step.p")), Search()
    kernel = Kernel(problem)
    *premises, conclusion = [each.formula for each in problem.formulas]
    question = kernel.question(premises, conclusion)
    for effort in range(last_effort + 1):
        for evidence in search.evidence(question, effort, FOREVER):
            try:
                kernel.consequence(premises, conclusion, evidence)
            except Flaw:
                continue
            return ACCEPTED, None
        for model in search.countermodels(question, effort, FOREVER):
            if refutes(model, question):
                return REFUTED, model
        if search.failures:
            raise RuntimeError(f"{search.failures[0]}\n{text}")
    return OPEN, None
