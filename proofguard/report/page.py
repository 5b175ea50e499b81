"""The page on one proof. The verdict and the flaw are plain HTML; scripts draw the rest."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from proofguard.report.derivation import KINDS, Derivation, kind_of
from proofguard.report.markup import VERDICTS, asset, count, document, escape
from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

_SCRIPTS = ("layout.js", "graph.js", "countermodel.js", "inspector.js", "proof.js")
_MEANINGS = (  # by exit code
    "The proof is correct",
    "The proof has a flaw",
    "The input could not be read",
    "No flaw was found, but the proof is not established",
    "The time ran out before a verdict",
)
_TROUBLES_LINKED = 12
_LONGEST_NAME = 200
_LONGEST_HEADLINE = 300
_LONGEST_MESSAGE = 2_000
_SHORTEST_CUT, _LONGEST_TEXT = 200, 1_000_000
_ROOM_FOR_FORMULAS = 20_000_000  # characters, shared out among the steps


def proof_page(record: Record) -> str:
    derivation = Derivation(record)
    troubles = derivation.troubles()
    explorer = asset("explorer.html") if derivation.steps else ""
    body = _verdict(record, derivation, troubles) + _notes(record) + explorer + _facts(record)
    title = f"{record['verdict']}: {escape(os.path.basename(record['proof']), _LONGEST_NAME)}"
    if not derivation.steps:
        return document(title, body, "proof.css", (), None)
    data = _data(derivation, troubles)
    data["subject"] = "This step " if record["format"] == "tstp" else ""  # of the messages
    return document(title, body, "proof.css", _SCRIPTS, data)


def _verdict(record: Record, derivation: Derivation, troubles: list[int]) -> str:
    sign, colour = VERDICTS[record["verdict"]]
    meaning = _MEANINGS[record["exit_code"]]
    if record["format"] == "fitch":  # UNPROVABLE is an answer, but no proof
        meaning = meaning.replace("proof", "answer")
    parts = [
        f'<h1><span aria-hidden="true">{sign}</span> {record["verdict"]}'
        f' <small>{meaning}</small></h1><p class="subject">{escape(record["proof"])}</p>'
    ]
    if record["reason"]:
        parts.append(f'<p id="reason">{escape(record["reason"])}</p>')
    if troubles:
        formula = escape(derivation.steps[troubles[0]]["formula"], _LONGEST_HEADLINE)
        parts.append(f'<p id="flaw">{_link(derivation, troubles[0])} <code>{formula}</code></p>')
    if troubles[1:]:
        links = [_link(derivation, node) for node in troubles[1:_TROUBLES_LINKED]]
        if troubles[_TROUBLES_LINKED:]:
            links.append(f"and {count(len(troubles) - _TROUBLES_LINKED, 'other')}")
        parts.append(f'<p id="others">Also: {" ".join(links)}</p>')
    return f'<header class="verdict {colour}">{"".join(parts)}</header>\n'


def _link(derivation: Derivation, node: int) -> str:
    step = derivation.steps[node]
    kind = kind_of(step)
    sign, phrase = KINDS[kind]
    label = f'<span role="img" aria-label="{phrase}">{sign}</span> {escape(step["name"], 60)}'
    return f'<a class="chip {kind}" href="#step-{node + 1}">{label}</a>'


def _notes(record: Record) -> str:
    def block(note: str) -> str:
        lines = _cut(note, _LONGEST_TEXT).split("\n") if record["format"] == "fitch" else [note]
        tag = "pre" if lines[1:] else "p"
        text = "\n".join(escape(line, 2 * _LONGEST_TEXT) for line in lines)
        return f"<{tag}>{text}</{tag}>"

    blocks = "".join(map(block, record["notes"]))
    return blocks and f'<section id="notes" class="card"><h2>Notes</h2>{blocks}</section>\n'


def _facts(record: Record) -> str:
    formats = {"tstp": "TSTP", "fitch": "natural deduction", None: None}
    facts = {
        "Proof": record["proof"],
        "Task" if record["format"] == "fitch" else "Problem": record["problem"],
        "Format": formats[record["format"]],
        "Profile": record["profile"],
        "Back end": record["backend"],
        "World": record["world"],
        "Refusal": record["refusal"] and "{class} / {id}".format(**record["refusal"]),
        "Exit code": str(record["exit_code"]),
        "Time": f"{record['seconds']['total']:.3f} s",
        "E": record["versions"]["eprover"],
    }
    rows = "".join(f"<dt>{key}</dt><dd>{escape(fact)}</dd>" for key, fact in facts.items() if fact)
    return f'<section id="facts" class="card"><h2>The check</h2><dl>{rows}</dl></section>\n'


def _data(derivation: Derivation, troubles: list[int]) -> Record:
    start = troubles[0] if troubles else derivation.conclusion()
    share = _longest_kept(derivation.steps)
    favoured = {start, *derivation.parents[start][:_TROUBLES_LINKED]}
    nodes = [
        _node(step, derivation.parents[node], _LONGEST_TEXT if node in favoured else share)
        for node, step in enumerate(derivation.steps)
    ]
    nodes += [[printable(name, _LONGEST_NAME), "outside"] for name in derivation.outside]
    return {"kinds": KINDS, "nodes": nodes, "start": start, "troubles": troubles}


def _longest_kept(steps: list[Record]) -> int:
    """The length at which to cut formulas so that they fit. Short ones leave room for the long."""
    lengths = sorted(len(step[key] or "") for step in steps for key in ("formula", "obligation"))
    room = _ROOM_FOR_FORMULAS
    for placed, length in enumerate(lengths):
        share = room // (len(lengths) - placed)
        if length > share:
            return min(max(share, _SHORTEST_CUT), _LONGEST_TEXT)
        room -= length
    return _LONGEST_TEXT


def _node(step: Record, parents: list[int], room: int) -> list[Any]:
    """A list, since keys would double the page's size. proof.js names the places."""
    node = [
        printable(step["name"], _LONGEST_NAME),
        kind_of(step),
        parents,
        printable(_cut(step["formula"], room)),
        step["line"],
        printable(step["role"] or "", _LONGEST_NAME),
        printable(step["rule"] or "", _LONGEST_NAME),
        step["justification"],
        printable(step["message"] or "", _LONGEST_MESSAGE),
        _harmless(step["countermodel"]),
        "\n".join(map(printable, _cut(step["obligation"] or "", room).split("\n"))),
    ]
    while node[-1] in (None, ""):
        node.pop()
    return node


def _cut(text: str, room: int) -> str:
    if len(text) <= room:
        return text
    return f"{text[:room]} … [{count(len(text) - room, 'more character')}, which --json has]"


def _harmless(value: Any) -> Any:
    """A countermodel whose names hold nothing invisible."""
    if isinstance(value, dict):
        return {printable(key): _harmless(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_harmless(part) for part in value]
    return printable(value, _LONGEST_NAME) if isinstance(value, str) else value
