"""The page on one answer. The verdict and the flaw are plain HTML; scripts draw the rest."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from proofguard.report.markup import (
    LONGEST_NAME,
    LONGEST_TEXT,
    VERDICTS,
    count,
    cut,
    document,
    escape,
    formula_markup,
    relative_url,
    sentence,
)
from proofguard.report.phrases import established_text, rule_counts, saturation_sentence
from proofguard.report.views.deduction import deduction_view
from proofguard.report.views.model import model_view
from proofguard.report.views.refutation import refutation_view
from proofguard.report.views.view import Trouble, View

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

_MEANINGS = (  # by exit code
    "The {} is correct",
    "The {} has a flaw",
    "The input could not be read",
    "No flaw was found, but the {} is not established",
    "The time ran out before a verdict",
)
_TROUBLES_LINKED = 12
_LONGEST_HEADLINE = 300
_MOST_LISTED = 200  # axioms or rules


def proof_page(record: Record, summary: str | None = None) -> str:
    """`summary` is the path from the page's folder to the page of its batch."""
    view = _view(record)
    body = [
        f'<nav><a id="back" href="{relative_url(summary)}">← All proofs</a></nav>\n'
        if summary
        else "",
        _verdict(record, view.troubles),
        _notes(record),
        view.markup,
        _facts(record),
    ]
    title = f"{record['verdict']}: {escape(os.path.basename(record['proof']), LONGEST_NAME)}"
    return document(title, "".join(body), ("page.css", "page.js", *view.assets), view.data)


def _view(record: Record) -> View:
    if record["format"] == "fitch":
        return deduction_view(record)
    if record.get("model"):
        return model_view(record)
    return refutation_view(record) if record["steps"] else View()


def _noun(record: Record) -> str:
    if record["format"] == "fitch":  # UNPROVABLE is an answer, but no proof
        return "answer"
    if record.get("claim") == "model":
        model = record.get("model")
        return "model" if model and not model.get("saturation") else "answer"
    if record.get("claim") == "derivation":
        return "derivation"
    return "tableau" if (record.get("structure") or {}).get("kind") == "tableau" else "proof"


def _meaning(record: Record) -> str:
    if record["verdict"] == "VerifiedGood" and saturation_sentence(record.get("model")):
        return "The problem and the printed clauses have a model"
    return str(_MEANINGS[record["exit_code"]]).format(_noun(record))


def _verdict(record: Record, troubles: list[Trouble]) -> str:
    sign, colour = VERDICTS[record["verdict"]]
    parts = [
        f'<h1><span aria-hidden="true">{sign}</span> {record["verdict"]}'
        f" <small>{_meaning(record)}</small></h1>"
        f'<p class="subject">{escape(record["proof"])}</p>'
    ]
    status = record.get("established")
    meaning = established_text(status, record.get("claim"), record["verdict"])
    if status:
        parts.append(
            f'<p id="established"><b>{escape(status)}</b>{": " * bool(meaning)}{meaning}</p>'
        )
    elif meaning:
        parts.append(f'<p id="established">{sentence(meaning)}</p>')
    if ours := saturation_sentence(record.get("model")):
        parts.append(f'<p id="ours">{escape(sentence(ours))}</p>')
    if record["reason"]:
        parts.append(f'<p id="reason">{formula_markup(record["reason"])}</p>')
    if troubles:
        formula = formula_markup(troubles[0].formula, _LONGEST_HEADLINE)
        parts.append(f'<p id="flaw">{_link(troubles[0])} <code>{formula}</code></p>')
    if troubles[1:]:
        links = [_link(trouble) for trouble in troubles[1:_TROUBLES_LINKED]]
        if troubles[_TROUBLES_LINKED:]:
            links.append(f"and {count(len(troubles) - _TROUBLES_LINKED, 'other')}")
        parts.append(f'<p id="others">Also: {" ".join(links)}</p>')
    return f'<header class="verdict {colour}">{"".join(parts)}</header>\n'


def _link(trouble: Trouble) -> str:
    sign = f'<span role="img" aria-label="{trouble.kind}">{trouble.sign}</span>'
    label = f"{sign} {escape(trouble.name, 60)}"
    return f'<a class="chip {trouble.kind}" href="#{trouble.address}">{label}</a>'


def _notes(record: Record) -> str:
    drawn = (record.get("deduction") or {}).get("found")

    def block(note: str) -> str:
        lines = cut(note, LONGEST_TEXT).split("\n") if record["format"] == "fitch" else [note]
        text = "\n".join(escape(line, 2 * LONGEST_TEXT) for line in lines)
        if drawn and lines[1:]:  # the view has this proof with its boxes
            return f"<details><summary>The proof as text</summary><pre>{text}</pre></details>"
        return f"<pre>{text}</pre>" if lines[1:] else f"<p>{text}</p>"

    blocks = "".join(map(block, record["notes"]))
    return blocks and f'<section id="notes" class="card"><h2>Notes</h2>{blocks}</section>\n'


def _facts(record: Record) -> str:
    formats = {"tstp": "TSTP", "fitch": "natural deduction", None: None}
    steps = record["steps"]
    sizes = [step["size"] for step in steps if step.get("size") is not None]
    facts = {
        _noun(record).capitalize(): record["proof"],
        "Solver": record.get("solver"),
        "Task" if record["format"] == "fitch" else "Problem": record["problem"],
        "Its own status": record.get("claimed"),
        "The problem's status": record.get("known"),
        "Judgement": record.get("judgement"),
        "At fault": record.get("fault") and f"the {record['fault']}",
        "Format": formats[record["format"]],
        "Profile": record["profile"],
        "Back end": record["backend"],
        "World": record["world"],
        "Refusal": " / ".join(filter(None, map((record["refusal"] or {}).get, ("class", "id")))),
        "Axioms used": _listed(record.get("used_axioms", [])),
        "Rules": _listed([f"{rule} × {number:,}" for rule, number in rule_counts(steps)]),
        "Largest step": sizes and f"size {max(sizes):,}",
        "Exit code": str(record["exit_code"]),
        "Time": f"{record['seconds']['total']:.3f} s",
        "E": record["versions"]["eprover"],
    }
    rows = "".join(f"<dt>{key}</dt><dd>{escape(fact)}</dd>" for key, fact in facts.items() if fact)
    return f'<section id="facts" class="card"><h2>The check</h2><dl>{rows}</dl></section>\n'


def _listed(items: list[str]) -> str:
    shown = ", ".join(cut(item, LONGEST_NAME) for item in items[:_MOST_LISTED])
    return shown + f", and {len(items) - _MOST_LISTED:,} more" * (len(items) > _MOST_LISTED)
