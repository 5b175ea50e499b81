"""The details on stderr: a line a step, the evidence against a step, and a summary."""

from __future__ import annotations

from proofguard.report.phrases import established_text, place_of, rule_counts, worth_marking
from proofguard.result.outcome import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.result.outcome import Outcome, Record

_METHODS = {
    "rules": "by the rules",
    "replay": "by replay",
    "countermodel": "by a countermodel",
    "eprover": "by E",
}
_MOST_RULES = 8
_MOST_ASSUMPTIONS = 8


def details(outcome: Outcome) -> str:
    steps = (outcome.outline or outcome.steps)()
    lines = _deduction(outcome, steps) if outcome.format == "fitch" else _derivation(steps)
    model = outcome.model() if outcome.claim == "model" else None
    if model:
        from proofguard.report.text_evidence import checked_model

        lines += checked_model(model, outcome.verdict, outcome.reason)
    structure = outcome.structure()
    if structure:
        from proofguard.report.text_evidence import tree_lines

        lines += tree_lines(structure, steps)
    for note in outcome.notes:
        lines += f"note: {note}".split("\n") if outcome.format == "fitch" else [f"note: {note}"]
    if steps or model:
        lines += _facts(outcome)
        lines += _statistics(outcome, steps, model)
    return "".join([printable(line, 1000) + "\n" for line in lines])


def _derivation(steps: list[Record]) -> list[str]:
    # What is wrong comes last, next to the summary, where the eye falls.
    lines = [_step_line(step) for step in steps if step["outcome"] == "accepted"]
    troubles = [s for wanted in ("undecided", "flawed") for s in steps if s["outcome"] == wanted]
    if troubles:
        from proofguard.report.text_evidence import evidence

        unmarked = len(troubles) - worth_marking(reversed(troubles))
        for place, step in enumerate(troubles):
            lines.append(_step_line(step))
            lines += [f"    {line}" for line in evidence(step, place >= unmarked)]
    return lines


def _step_line(step: Record) -> str:
    how = step["message"] or " ".join(
        filter(None, (step["justification"] or step["rule"], _METHODS.get(step["method"])))
    )
    if step["matched"] and step["matched"] != step["name"]:
        how += f", matched with {step['matched']}"
    if step["assumptions"] not in ([], [step["name"]]) and step["code"] != "open_assumption":
        names = step["assumptions"]
        how += f", assuming {', '.join(names[:_MOST_ASSUMPTIONS])}"
        how += ", ..." * (len(names) > _MOST_ASSUMPTIONS)
    code = f" [{step['code']}]" if step["code"] else ""
    return f"{step['outcome']:9} {step['name']} ({place_of(step)}): {how}{code}"


def _deduction(outcome: Outcome, steps: list[Record]) -> list[str]:
    """The lines as the proof has them. A bare number is the proof's own, never the file's."""
    deduction = outcome.deduction()
    if not deduction:
        return []
    if deduction["syntax_error"]:
        from proofguard.report.text_evidence import syntax_error

        return list(syntax_error(deduction["syntax_error"]))
    if not deduction["declared"]:  # the answer is UNPROVABLE
        return [f"{step['outcome']:9} UNPROVABLE (file line {step['line']})" for step in steps]
    lines = []
    width = max([len(step["name"]) for step in steps], default=0)
    last = max([n for n, step in enumerate(steps, 1) if step["outcome"] != "unchecked"], default=0)
    for step, citation in zip(steps[:last], deduction["citations"]):
        lines.append(f"{step['outcome']:9} {step['name']:>{width}}. {step['formula']} [{citation}]")
        if step["message"]:
            place = f"proof line {step['name']} (file line {step['line']})"
            lines.append(f"    {place}: {step['message']}")
    return lines


def _facts(outcome: Outcome) -> Iterator[str]:
    facts = {"problem": outcome.problem, "profile": outcome.profile, "world": outcome.world}
    meaning = established_text(outcome.established, outcome.claim, outcome.verdict)
    facts["established"] = meaning and f"{outcome.established or 'nothing'} ({meaning})"
    return (f"{label}: {fact}" for label, fact in facts.items() if fact)


def _statistics(outcome: Outcome, steps: list[Record], model: Record | None) -> Iterator[str]:
    time = f"in {outcome.seconds['total']:.2f} s"
    if model:
        yield f"formulas: {len(model['formulas'])} {time}"
        return
    rules = rule_counts(steps)
    if rules:
        listed = [f"{number} {printable(rule, 60)}" for rule, number in rules[:_MOST_RULES]]
        others = sum(number for _, number in rules[_MOST_RULES:])
        yield f"rules: {', '.join(listed)}" + f", {others} other" * bool(others)
    counts: dict[str, int] = {}
    for step in steps:
        way = f"{step['outcome']} {_METHODS.get(step['method'], '')}".strip()
        counts[way] = counts.get(way, 0) + 1
    ways = ", ".join(f"{number} {way}" for way, number in sorted(counts.items()))
    yield f"steps: {len(steps)} ({ways}) {time}"
