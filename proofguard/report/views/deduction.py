"""An answer in natural deduction: a Fitch proof, a claim that there is none, or a syntax error."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Iterable

from proofguard.report.derivation import KINDS, kind_of
from proofguard.report.difference import differences
from proofguard.report.markup import (
    LONGEST_MESSAGE,
    LONGEST_NAME,
    LONGEST_TEXT,
    asset,
    cut,
    escape,
    harmless,
    longest_kept,
)
from proofguard.report.phrases import value_text
from proofguard.report.views.view import Trouble, View
from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

_WRONG_HEADERS = ("PREMISES", "GOAL", "PREMISE_HEADER_MISMATCH", "GOAL_HEADER_MISMATCH")
_ASSETS = ("deduction.css", "search.js", "tables.js", "deduction.js")


def deduction_view(record: Record) -> View:
    steps, deduction = record["steps"], record.get("deduction") or {}
    if not steps and not deduction:  # opaque, or the task could not be read
        return View()
    data = {"kinds": KINDS, **_headers(deduction, record["refusal"])}
    markup, troubles = asset("deduction.html"), []
    if deduction.get("syntax_error"):
        markup += _source(deduction["syntax_error"])
    elif steps and steps[0]["role"] is None:  # the answer is UNPROVABLE
        certificate = steps[0]["countermodel"]
        data["certificate"] = certificate and harmless(_certificate(certificate))
        data["found"] = True
        data["lines"] = [
            _line(line["formula"], line["citation"], LONGEST_TEXT, "rules", 0)
            for line in deduction.get("found") or ()
        ]
    else:
        data["lines"] = _lines(steps, deduction.get("citations") or map(_citation, steps))
        data["numbers"] = harmless(
            {str(n): step["name"] for n, step in enumerate(steps, 1) if step["name"] != str(n)}
        )
        for number, step in enumerate(steps, 1):
            if step["outcome"] == "flawed":
                name = f"proof line {step['name']}"
                formula = step["formula"].lstrip("| ")
                troubles.append(Trouble("flawed", "✗", name, formula, f"step-{number}"))
    return View(markup, _ASSETS, data, troubles)


def _headers(deduction: Record, refusal: Record | None) -> Record:
    """The premises and the goal. The task's are shown too where the proof's disagree with them."""
    task, declared = (harmless(deduction.get(key), LONGEST_TEXT) for key in ("task", "declared"))
    if not (task and declared and refusal and refusal["id"] in _WRONG_HEADERS):
        return {"headers": [{"title": "", **(declared or task)}] if declared or task else []}
    unused: dict[str, int] = {}
    for premise in task["premises"]:
        unused[premise] = unused.get(premise, 0) + 1
    declared["added"] = []
    for place, premise in enumerate(declared["premises"]):
        unused[premise] = unused.get(premise, 0) - 1
        if unused[premise] < 0:
            declared["added"].append(place)
    declared["marks"], task["marks"] = _marks(declared["goal"], task["goal"])
    return {"headers": [{"title": "The task", **task}, {"title": "The proof declares", **declared}]}


def _marks(ours: str, theirs: str) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    spans = differences(ours, theirs)
    return spans if any(spans) or ours == theirs else ([(0, len(ours))], [(0, len(theirs))])


def _lines(steps: list[Record], citations: Iterable[str]) -> list[list[Any]]:
    room = longest_kept([step["formula"] for step in steps])
    lines = []
    for step, citation in zip(steps, citations):
        line = _line(step["formula"], citation, room, kind_of(step), step["line"], step["role"])
        if step["message"]:
            flaw: Record = {"message": printable(step["message"], LONGEST_MESSAGE)}
            for other in step.get("compared", ()):
                flaw["goal"] = printable(cut(other["formula"], room))
                flaw["ours"], flaw["theirs"] = _marks(line[1], flaw["goal"])
            line.append(flaw)
        lines.append(line)
    return lines


def _line(
    formula: str, citation: str, room: int, kind: str, row: int, role: str | None = None
) -> list[Any]:
    """A list, since keys would double the page's size. deduction.js names the places."""
    bare = formula.lstrip("| ")
    depth = formula.count("|", 0, len(formula) - len(bare))
    role = role or {"assume": "assumption", "premise": "premise"}.get(citation, "derived")
    return [depth, printable(cut(bare, room)), printable(citation, LONGEST_NAME), kind, row, role]


def _citation(step: Record) -> str:
    """For a record of release 2.0.0, which has only the rule and the numbers."""
    numbers = list(step["parents"])
    boxes = {"IMPL_I": (0, 2), "NOT_I": (0, 2), "OR_E": (1, 5)}
    first, expected = boxes.get(step["rule"], (0, -1))
    if len(numbers) == expected:
        numbers[first:] = map("-".join, zip(numbers[first::2], numbers[first + 1 :: 2]))
    return f"{step['rule']} {', '.join(numbers)}".strip()


def _certificate(certificate: Record) -> Record:
    """The valuation and the truth tables, in the shape of a model's tables."""

    def cell(values: list[bool]) -> list[object]:
        return [value_text(values[0]) if len(values) == 1 else "either", False]

    constants, tables = [], []
    for name, cells in certificate["tables"].items():
        if "" in cells:
            constants.append([name, *cell(cells[""])])
            continue
        labels = {"": ""} if "T" in cells else {"T": "true", "F": "false"}
        rows = [
            [label, *(cell(cells[key + last]) for last in "TF")] for key, label in labels.items()
        ]
        tables.append({"name": name, "columns": ["true", "false"], "rows": rows})
    values = [[name, value_text(value), False] for name, value in certificate["valuation"].items()]
    return {
        "valuation": {"constants": values},
        "tables": {"constants": constants, "tables": tables},
    }


def _source(error: Record) -> str:
    rows = []
    for number, text in enumerate(error["lines"], error["first_line"]):
        text = text.replace("\t", " ")
        attributes, shown = "", escape(text)
        if number == error["line"]:
            at = error["column"] - error["first_column"]
            attributes = ' id="fault" class="flawed"'
            shown = "…" * (error["first_column"] > 1) + escape(text[:at])
            shown += f"<mark>{escape(text[at : at + 1] or ' ')}</mark>{escape(text[at + 1 :])}"
        rows.append(
            f'<tr{attributes}><th scope="row">{number}</th><td><pre>{shown}</pre></td></tr>'
        )
    place = f"file line {error['line']}, column {error['column']}"
    return (
        '<section id="source" class="card"><div class="toolbar"><h2>The answer as written</h2>'
        f'<a href="#fault">Reading stops at {place}</a></div>'
        f"<table><thead><tr><th>File line</th></tr></thead>{''.join(rows)}</table></section>\n"
    )
