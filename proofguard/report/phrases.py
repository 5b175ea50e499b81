"""What the details, the page and the graph all say, so that they say it alike."""

from __future__ import annotations

from proofguard.result.outcome import printable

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
OPEN_CASE = "the open case"  # a label, for a part of the step's formula
_NEGATION = "negated conjecture"
_NOUNS = {  # for the roles of a countermodel's formulas
    "step": ("step", "steps"),
    _NEGATION: (_NEGATION, _NEGATION),
    "conjecture": ("problem's conjecture", "problem's conjectures"),
    "problem's formula": ("problem's formula", "problem's formulas"),
    "parent": ("parent", "parents"),
    "assumption": ("open assumption", "open assumptions"),
    "expected result": ("expected result", "expected results"),
    "other": ("formula that it may also use", "formulas that it may also use"),
}
_CODES_OF_FORMULAS = (
    *("not_consequence", "undecided", "needs_e", "step_too_large", "unsupported_word"),
    *("open_assumption", "ill_typed", "free_variable", "certificate_gap", "not_given"),
)
_MOST_ELEMENTS = 8
_ROOM_FOR_MARKS = 50_000  # characters


def established_text(status: str | None, claim: str | None, verdict: str) -> str:
    """What an answer has shown of its problem; "" if there is nothing to say."""
    if status:
        return ESTABLISHED.get(status, "")
    is_bare = claim == "derivation" and verdict == "VerifiedGood"
    return "every step is right, but together they show nothing about the problem" * is_bare


def saturation_sentence(model: Record | None) -> str:
    saturation = (model or {}).get("saturation")
    if not saturation:
        return ""
    clauses = f"{saturation['clauses']:,} printed clause{'s' * (saturation['clauses'] != 1)}"
    extent = f"and the {clauses}" if saturation["satisfied"] else f"alone, not the {clauses}"
    flipped = saturation["flipped"]
    reading = f", which are read with {_joined(flipped)} negated" if flipped else ""
    return (
        f"this model is ours, not the prover's: it satisfies the problem {extent}{reading}. "
        "The set was not checked to be saturated"
    )


def place_of(step: Record) -> str:
    return f"line {step['line']}" if step["line"] else "added by the checker"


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


def countermodel_sentence(step: Record) -> str:
    """What is true and what is false in the step's countermodel, from its list of those."""
    model = step["countermodel"]
    formulas = model.get("formulas")
    if formulas is None:  # an earlier release stored it
        return "the tables refute what the step claims"
    roles = {each["role"] for each in formulas if each["value"]}
    if model["false_formula"] == "problem":
        truths = ["the axioms that the proof uses are true"] * bool(roles - {_NEGATION})
        truths += ["the conjecture is false"] * (_NEGATION in roles)
        return f"{', and '.join(truths or ['nothing is given'])}: no correct steps lead to $false"
    if all(each["value"] for each in formulas):
        grounds = "what the cases come from is true, and " * (roles != {"refuted case"})
        return f"{grounds}none of the refuted cases holds"
    subjects = [_subject(role, step, formulas) for role in _NOUNS if role in roles]
    if subjects:
        is_plural = len(subjects) > 1 or sum(each["value"] for each in formulas) > 1
        grounds = f"{_joined(subjects)} {'are' if is_plural else 'is'} true, and "
    else:
        grounds = "there is no parent, and " * bool(step["rule"] and not step["parents"])
    instance = instance_text(model["failing_instance"])
    ending = f"the {_NOUNS[formulas[-1]['role']][0]} is false" + f" for {instance}" * bool(instance)
    caveat: str = "; that alone does not make it a flaw" * (step["outcome"] == "undecided")
    return "as read here, " * bool(readings(model)) + grounds + ending + caveat


def _subject(role: str, step: Record, formulas: list[Record]) -> str:
    names: list[str] = [each["name"] for each in formulas if each["role"] == role and each["value"]]
    noun = _NOUNS[role][len(names) > 1]
    if role == "parent" and set(names) != set(step["parents"]):
        return f"the {noun} {_joined(names)}"
    return f"the {noun}"


def _joined(words: list[str]) -> str:
    if len(words) > _MOST_ELEMENTS:
        words = [*words[: _MOST_ELEMENTS - 1], "others"]
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def readings(model: Record) -> list[tuple[str, str, str]]:
    """The value, name and text of a countermodel's formulas, unless all are read as written."""
    formulas = model.get("formulas", [])
    return [] if all(each["as_written"] for each in formulas) else list(map(_reading, formulas))


def _reading(formula: Record) -> tuple[str, str, str]:
    name, assumed = formula["name"], " and ".join(formula["assuming"])
    if formula["role"] == "refuted case":  # $false, assuming A, is true just if A is false
        return "false", f"the case that {name} refutes", assumed
    text = formula["formula"] + f", assuming {assumed}" * bool(assumed)
    return value_text(formula["value"]), name or f"the {_NOUNS[formula['role']][0]}", text


def free_sentence(step: Record) -> str:
    free = step.get("free")
    if not free:
        return ""
    verb, pronoun = ("are", "them") if free[1:] else ("is", "it")
    return f"{_joined(free)} {verb} free: the whole formula is read for all values of {pronoun}"


def faulty_source(step: Record) -> str:
    """The step's annotation, unless the trouble is plainly with its formula."""
    source = step.get("source") or "" if step["line"] else ""
    is_telling = step.get("discharges") or "skolem" in source
    return source if is_telling or step.get("code") not in _CODES_OF_FORMULAS else ""


def blamed_formulas(model: Record, verdict: str, reason: str | None) -> list[tuple[int, str]]:
    """The place and outcome of each formula: what the reason names, then the worst first."""

    def urgency(pair: tuple[int, str]) -> tuple[int, int]:
        formula, outcome = model["formulas"][pair[0]], pair[1]
        rank = ("flawed", "undecided", "accepted").index(outcome)
        place = f"{formula['name']} at {formula['file']}:{formula['line']} "
        at = (reason or "").find(printable(place)) if outcome != "accepted" else -1
        return (-1, at) if at >= 0 else (rank, 0)

    return sorted(enumerate(formula_outcomes(model, verdict)), key=urgency)
