"""A checked model: each formula of the problem with its value, and the tables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proofguard.report import phrases
from proofguard.report.markup import LONGEST_MESSAGE, asset, cut, harmless, longest_kept
from proofguard.report.tables import model_tables
from proofguard.report.views.view import Trouble, View
from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

_KINDS = {"flawed": ("flawed", "✗"), "undecided": ("undecided", "?"), "accepted": ("rules", "✓")}


def model_view(record: Record) -> View:
    model = record["model"]
    room = longest_kept([formula["formula"] for formula in model["formulas"]])
    rows, troubles = [], []
    for place, outcome in phrases.blamed_formulas(model, record["verdict"], record["reason"]):
        formula, address = model["formulas"][place], f"formula-{place + 1}"
        kind, sign = _KINDS[outcome]
        rows.append({**_row(formula, room), "kind": kind, "sign": sign, "address": address})
        if outcome != "accepted":
            troubles.append(Trouble(kind, sign, formula["name"], formula["formula"], address))
    data = {"formulas": rows, **harmless({"sorts": model["sorts"], **model_tables(model)})}
    data["title"] = "Our model" if model.get("saturation") else "The model"
    assets = ("model.css", "search.js", "tables.js", "model.js")
    return View(asset("model.html"), assets, data, troubles)


def _row(formula: Record, room: int) -> Record:
    value = formula["value"]
    names = {
        "name": formula["name"],
        "role": formula["role"],
        "source": phrases.source_of({**formula, "name": None}).strip("()"),
        "value": "not settled" if value is None else phrases.value_text(value),
        "reads": formula.get("reads", []),
        "expected": phrases.value_text(formula["expected"]),
    }
    return {
        **harmless(names),
        "formula": printable(cut(formula["formula"], room)),
        "instance": printable(phrases.instance_text(formula["failing_instance"]), LONGEST_MESSAGE),
    }
