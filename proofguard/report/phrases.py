"""What the details, the page and the graph all say, so that they say it alike."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from proofguard.result.outcome import Record

PROBLEM_PARENT = "a parent from the problem"  # the one label that marks no comparison
ESTABLISHED = {
    "Theorem": "the conjecture follows from the axioms",
    "ContradictoryAxioms": "the axioms contradict each other, whatever the conjecture",
    "Unsatisfiable": "the problem's formulas contradict each other",
    "CounterSatisfiable": "the conjecture does not follow from the axioms",
    "Satisfiable": "the problem's formulas have a model",
}
_MOST_ELEMENTS = 8
_ROOM_FOR_MARKS = 50_000  # characters


def is_conjecture(step: Record) -> bool:
    role = step["role"] or ""
    return not step["parents"] and role.partition("-")[0] in ("conjecture", "question")


def rules_of(step: Record) -> list[str]:
    """A record of release 2.0.0 has only the outermost."""
    return step.get("rules") or ([step["rule"]] if step["rule"] else [])


def rule_counts(steps: list[Record]) -> list[tuple[str, int]]:
    """Every rule of a nested inference counts. The commonest come first."""
    counts: dict[str, int] = {}
    for step in steps:
        for rule in rules_of(step):
            counts[rule] = counts.get(rule, 0) + 1
    return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))


def source_of(formula: Record) -> str:
    """The name and place of a formula from the problem, as far as they are known."""
    file, line = (formula["file"] or "").rpartition("/")[2], formula["line"]
    place = f"{file}:{line}" if file and line else f"line {line}" if line else file
    return " ".join(filter(None, (formula["name"], place and f"({place})")))


def missing_sentence(step: Record) -> str:
    missing = step.get("missing")
    return f"the Skolem term lacks {', '.join(missing)}" if missing else ""


def value_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def instance_text(instance: Record | None) -> str:
    return ", ".join(f"{name} = {value_text(value)}" for name, value in (instance or {}).items())


def formula_outcomes(model: Record, verdict: str) -> list[str]:
    """For each of the problem's formulas. Of several conjectures, one false will do."""
    conjectures = {formula["value"] for formula in model["formulas"] if not formula["expected"]}
    conjunction = False if False in conjectures else None if None in conjectures else True
    outcomes = []
    for formula in model["formulas"]:
        value = formula["value"] if formula["expected"] else conjunction
        if value == formula["expected"] or verdict == "VerifiedGood":
            outcomes.append("accepted")
        else:
            outcomes.append("undecided" if value is None else "flawed")
    return outcomes


def worth_marking(troubles: Iterable[Record]) -> int:
    """For how many of these steps to work out differences, which takes long on long formulas."""
    room, number = _ROOM_FOR_MARKS, 0
    for step in troubles:
        if room < 0:
            break
        room -= sum(len(step["formula"] + each["formula"]) for each in step.get("compared", ()))
        number += 1
    return number


def value_sentence(formula: Record) -> str:
    if formula["value"] is None:
        return "has no settled value"
    instance = instance_text(formula["failing_instance"])
    return f"is {value_text(formula['value'])}" + f" for {instance}" * bool(instance)


def domain_text(model: Record) -> str:
    """Of a countermodel."""

    def elements(size: int) -> str:
        if size <= _MOST_ELEMENTS:
            return "{" + ", ".join(map(str, range(size))) + "}"
        return f"{{0, ..., {size - 1}}}"

    if not model.get("sorts"):
        return elements(model["size"])
    return ", ".join(
        sort if size is None else f"{sort} = {elements(size)}"
        for sort, size in model["sorts"].items()
    )


def countermodel_sentence(step: Record, conjectures: Iterable[str]) -> str:
    """What is true and what is false in the step's countermodel.

    `conjectures` names the steps that state the conjecture. What cites one rests on its negation.
    """
    model = step["countermodel"]
    if model["false_formula"] == "problem":
        return (
            "the axioms that the proof uses are true, and the conjecture, if any, is false: "
            "no correct steps lead from them to $false"
        )
    if step.get("code") == "open_assumption":
        return "what the cases come from is true, and none of the refuted cases holds"
    labels = [each["label"] for each in step.get("compared", ())]
    negated = set(step["parents"]).intersection(conjectures)
    negates = "the negated conjecture" in labels or len(negated) == len(set(step["parents"])) > 0
    if model["false_formula"] == "expected":
        if negates or step["rule"] == "negated_conjecture":
            return "the step and the conjecture are both true, so the step is not its negation"
        other = next((label for label in labels if label != PROBLEM_PARENT), None)
        if other is None:
            other = "the problem's conjecture" if is_conjecture(step) else "what it should equal"
        return f"the step is true, and {other} is false"
    if negates:
        grounds = "the conjecture is false, so its negation is true"
    elif negated:
        grounds = "the negated conjecture and the other parents are true"
    elif step["parents"]:
        grounds = "the parents are true" if step["parents"][1:] else "the parent is true"
    elif "the problem's formula" in labels or is_conjecture(step):
        grounds = "the problem's formula is true"
    else:
        grounds = "there is no parent" if step["rule"] else "what the step rests on is true"
    if step.get("assumptions"):
        grounds += ", the open assumptions hold"
    instance = instance_text(model["failing_instance"])
    caveat = "; that alone does not make it a flaw" if step["outcome"] == "undecided" else ""
    return f"{grounds}, and the step is false" + f" for {instance}" * bool(instance) + caveat
