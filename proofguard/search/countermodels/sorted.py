"""The old entry point for typed questions."""

from proofguard.search.countermodels.finite import finite_models


def sorted_models(question, smallest, budget):
    return finite_models(question, range(smallest, 65), budget)
