"""The one ground for calling a model good. Nothing else in this package need be trusted for it."""

from __future__ import annotations

from proover import FALSE, Model, Problem, Question, conjunction, overlooked_word, refutes


def question_of(problem: Problem) -> Question:
    """Whether all the other formulas entail the conjectures or, if there are none, $false."""
    others = [each for each in problem.formulas if not each.is_conjecture]
    others.sort(key=lambda each: len(each.binders))  # a cheap false one ends the work early
    conclusion = conjunction(problem.conjectures) if problem.conjectures else FALSE
    premises = tuple([each.formula for each in others])
    return Question(premises, conclusion, problem.signature, problem.values)


def established(model: Model, problem: Problem, deadline: float) -> str | None:
    """The SZS status that the model shows, if it shows one."""
    question = question_of(problem)
    if overlooked_word(question) or not refutes(model, question, deadline):
        return None
    return "CounterSatisfiable" if problem.conjectures else "Satisfiable"
