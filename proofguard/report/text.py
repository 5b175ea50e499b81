"""The details on stderr: a line a step, countermodels as tables, and a summary."""

from __future__ import annotations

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
_MOST_SYMBOLS = 40
_MOST_ENTRIES = 32
_LARGEST_GRID = 8


def details(outcome: Outcome) -> str:
    steps = (outcome.outline or outcome.steps)()
    # What is wrong comes last, next to the summary, where the eye falls.
    lines = [_step_line(step) for step in steps if step["outcome"] == "accepted"]
    for wanted in ("undecided", "flawed"):
        for step in steps:
            if step["outcome"] == wanted:
                lines.append(_step_line(step))
                if step["countermodel"] and "size" in step["countermodel"]:
                    lines += [f"    {line}" for line in _countermodel(step["countermodel"])]
    for note in outcome.notes:
        lines += f"note: {note}".split("\n") if outcome.format == "fitch" else [f"note: {note}"]
    if steps:
        lines += _summary(outcome, steps)
    return "".join([printable(line, 1000) + "\n" for line in lines])


def _step_line(step: Record) -> str:
    how = " ".join(
        filter(None, (step["justification"] or step["rule"], _METHODS.get(step["method"])))
    )
    return f"{step['outcome']:9} {step['name']} (line {step['line']}): {step['message'] or how}"


def _summary(outcome: Outcome, steps: list[Record]) -> Iterator[str]:
    facts = {"problem": outcome.problem, "profile": outcome.profile, "world": outcome.world}
    yield from (f"{label}: {fact}" for label, fact in facts.items() if fact)
    counts: dict[str, int] = {}
    for step in steps:
        way = f"{step['outcome']} {_METHODS.get(step['method'], '')}".strip()
        counts[way] = counts.get(way, 0) + 1
    ways = ", ".join(f"{number} {way}" for way, number in sorted(counts.items()))
    yield f"steps: {len(steps)} ({ways}) in {outcome.seconds['total']:.2f} s"


def _countermodel(model: Record) -> Iterator[str]:
    size = model["size"]
    domain = ", ".join(map(str, range(size))) if size <= _LARGEST_GRID else f"0, ..., {size - 1}"
    yield f"countermodel over {{{domain}}}:"
    tables = model["functions"] + model["predicates"]
    for table in tables[:_MOST_SYMBOLS]:
        yield from (f"  {line}" for line in _table(table, size))
    if len(tables) > _MOST_SYMBOLS:
        yield f"  and {len(tables) - _MOST_SYMBOLS} more symbols, which --json lists"
    instance = ", ".join(f"{name} = {value}" for name, value in model["failing_instance"].items())
    if model["false_formula"] == "step":
        yield "what the step rests on is true, and the step is false" + f" for {instance}" * bool(
            instance
        )
    else:
        yield "the step is true, and the formula that it should be equivalent to is false"


def _table(table: Record, size: int) -> Iterator[str]:
    name, arity, entries = table["name"], table["arity"], table["entries"]
    values = [str(entry["value"]).lower() for entry in entries]
    if arity == 0:
        yield f"{name} = {values[0]}"
    elif arity <= 2 and size <= _LARGEST_GRID:
        labels = [name] + ([""] if arity == 1 else [str(row) for row in range(size)])
        cells = [*map(str, range(size)), *values]
        width = max(map(len, cells))
        for row, label in enumerate(labels):
            line = " ".join(cell.ljust(width) for cell in cells[row * size : (row + 1) * size])
            yield f"{label:>{len(name)}} | {line}".rstrip()
    else:
        listed = [pair for pair in zip(entries, values) if pair[0]["value"] != table["default"]]
        for entry, value in listed[:_MOST_ENTRIES]:
            yield f"{name}({','.join(map(str, entry['arguments']))}) = {value}"
        if len(listed) > _MOST_ENTRIES:
            yield f"{name}: {len(listed) - _MOST_ENTRIES} more entries, which --json lists"
        yield f"{name}(...) = {str(table['default']).lower()}" + " elsewhere" * bool(listed)
