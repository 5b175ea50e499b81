"""For tests that call the engine or the driver directly, with TPTP text."""

import proover
from proofguard.checking.check import check
from proofguard.checking.proof import Settings
from proofguard.search import Finder
from support.proofs import beside


def formula(text):
    return proover.parse(f"fof(f, axiom, {text}).", "test")[0].formula


def goal(conclusion, *premises):
    return proover.Question(tuple(map(formula, premises)), formula(conclusion))


def evidence(instances=(), witnessed=(), lemmas=()):
    result = proover.Evidence()
    result.instances = [(formula(text), terms) for text, terms in instances]
    result.witnessed = [formula(text) for text in witnessed]
    result.lemmas = [[proover.normal(formula(text)) for text in lemma] for lemma in lemmas]
    return result


def problem_of(text):
    return proover.Problem(proover.parse(text, "problem"))


def kernel_for(text=""):
    return proover.Kernel(problem_of(text))


def read_file(path):
    with open(path, encoding="utf-8") as file:
        return proover.parse(file.read(), path)


def checked(case, finder=None, **settings):
    """With no search and no E, unless they are given."""
    steps = proover.parse(case[1], "proof")
    return check(steps, problem_of(case[0]), Settings(**settings), finder or Finder())


def verdict(case, finder=None):
    return checked(case, finder).verdict


def with_leaves(leaves, problem):
    """Leaves under test, for a problem that the proof does not import."""
    base, proof = beside(leaves)
    return base + problem, proof
