"""Has a tableau, sequents or a list of instances checked, and tells of the steps as written."""

from __future__ import annotations

from proofguard import formats
from proofguard.checking import check
from proofguard.checking.answer.derivations import brief_check
from proofguard.checking.steps import ACCEPTED, FLAWED, RULES, UNCHECKED
from proofguard.explain.wording import as_written, short
from proofguard.formats.reduction import GuidedSearch
from proofguard.reading import mistakes
from proofguard.reading.extract import text_of_steps
from proofguard.reading.formats import DERIVATION
from proofguard.reading.layouts import TITLES
from proofguard.reading.locate import base_name
from proofguard.result.outcome import step_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.checking.proof import Settings
    from proofguard.formats.reduction import Reduction
    from proofguard.reading.inputs import Inputs
    from proofguard.result.outcome import Record
    from proofguard.search.methods import Search
    from proover import Flaw, Problem, Statement


def reduction_of(inputs: Inputs, steps: list[Statement], problem: Problem) -> Reduction:
    text, name, is_typed = inputs.text, inputs.name, bool(steps[0].tokens)
    needs_end = inputs.claim != DERIVATION
    reduction = formats.reduced(
        inputs.layout, steps, problem, needs_end, lambda: text_of_steps(text, name, is_typed)
    )
    codes = {flaw.code for flaw in reduction.flaws.values()}
    if "open_branch" in codes and mistakes.breaks_off(text, steps):
        raise mistakes.truncated(name, "an open branch")
    return reduction


def check_reduced(
    reduction: Reduction, settings: Settings
) -> tuple[check.Checked, str | None, Search]:
    """With the reason, if the format's own rules give one, and the search that was used."""
    steps, problem, search = reduction.steps, reduction.problem, GuidedSearch(reduction)
    if reduction.flaws:
        proof = brief_check(steps, problem, settings).proof
        step, flaw = next(iter(reduction.flaws.items()))
        return check.Checked(check.BAD, proof), _reason(step, flaw), search
    checked = check.check(steps, problem, settings, search)
    for each in checked.proof.flawed:
        wording = reduction.wordings.get(each.written)
        if wording and each.cause and each.cause.code == "not_consequence":
            each.cause = wording
    culprit, reason = checked.culprit, None
    if culprit and culprit.cause and culprit.cause is reduction.wordings.get(culprit.written):
        reason = f"{culprit.written.file} {culprit.cause}"
        if culprit.written in reduction.origins:
            reason = _reason(culprit.written, culprit.cause)
    return checked, reason, search


def _reason(step: Statement, flaw: Flaw) -> str:
    return f"step {short(step.name)} ({base_name(step.file)}:{step.line}) {flaw}"


def strict_is_silent(reduction: Reduction, name: str) -> str:
    return (
        f"{name} holds {TITLES[reduction.layout]}, on which the certificate rules are silent "
        "[a rule of the strict profile]; --profile sound accepts the proof"
    )


def written_records(reduction: Reduction, checked: list[Record], in_full: bool) -> list[Record]:
    """`checked` has the records of the reduced steps. The steps that were added come last."""
    by_written = {}
    added = []
    for step, record in zip(reduction.steps, checked):
        if step in reduction.origins:
            by_written[reduction.origins[step]] = record
        else:
            added.append({**record, "line": 0})
    texts = reduction.texts()
    # A step that only the format's rules judge is right if they were all applied.
    outcome = UNCHECKED if reduction.flaws else ACCEPTED
    is_grounded = not reduction.flaws and all(record["grounded"] for record in checked)
    records = []
    for step in reduction.written:
        record = by_written.get(step) or _unreduced(step, outcome, is_grounded)
        flaw = reduction.flaws.get(step)
        if flaw:
            record.update(outcome=FLAWED, method=RULES, message=str(flaw), code=flaw.code)
            record.update(justification=None, grounded=False)
        if in_full or record["message"]:
            record["formula"] = texts.get(step) or as_written(step)
        record["role"] = step.role
        record["parents"] = reduction.parents.get(step, record["parents"])
        records.append(record)
    return records + added


def _unreduced(step: Statement, outcome: str, is_grounded: bool) -> Record:
    rule = step.source[1][0] if len(step.source) > 1 else None
    is_accepted = outcome == ACCEPTED
    return step_record(
        step.name,
        step.line,
        "",
        outcome,
        rule=rule,
        rules=[rule] if rule else [],
        parents=list(step.parents),
        justification="consequence" if is_accepted else None,
        method=RULES if is_accepted else None,
        grounded=is_grounded,
    )
