"""A TSTP proof, for the scripts that draw its graph, its list and the chosen step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from proofguard.report import phrases
from proofguard.report.derivation import KINDS, Derivation, kind_of
from proofguard.report.markup import (
    LONGEST_MESSAGE,
    LONGEST_NAME,
    LONGEST_TEXT,
    asset,
    cut,
    harmless,
    longest_kept,
    sentence,
)
from proofguard.report.tables import model_tables
from proofguard.report.views.tree import tree_data
from proofguard.report.views.view import Trouble, View
from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

_SCRIPTS = ("search.js", "tables.js", "layout.js", "graph.js", "inspector.js", "proof.js")
_PARENTS_KEPT_WHOLE = 12


def refutation_view(record: Record) -> View:
    derivation = Derivation(record)
    steps, troubles = derivation.steps, derivation.troubles()
    start = troubles[0] if troubles else derivation.conclusion()
    texts = [step[key] or "" for step in steps for key in ("formula", "obligation")]
    texts += [other["formula"] for step in steps for other in step.get("compared", ())]
    share = longest_kept(texts)
    favoured = {start, *derivation.parents[start][:_PARENTS_KEPT_WHOLE]}
    marked = set(troubles[: phrases.worth_marking(steps[node] for node in troubles)])
    nodes = [
        _node(derivation, node, LONGEST_TEXT if node in favoured else share, node in marked)
        for node in range(len(steps))
    ]
    nodes += [_outside(derivation, name, share) for name in derivation.outside]
    data = {"kinds": KINDS, "nodes": nodes, "start": start, "troubles": troubles}
    data["conclusion"] = derivation.conclusion()
    structure = record.get("structure") or {}
    # Elsewhere there is no one conclusion, or it rests on steps that it does not name.
    data["citesAll"] = record.get("claim") != "derivation" and not structure
    for sequent in structure.get("sequents", ()):
        sides = [[printable(cut(f, share)) for f in sequent[side]] for side in ("left", "right")]
        for node in derivation.nodes_named([sequent["step"]]):
            if node < len(steps):
                nodes[node][-1]["sequent"] = sides
    markup, assets = asset("explorer.html"), ["proof.css", *_SCRIPTS]
    if tree := tree_data(structure, derivation):
        data["tree"] = tree
        markup, assets = asset("tree.html") + markup, [*assets, "tree.css", "tree.js"]
    links = []
    for node in troubles:
        name, formula, kind = (steps[node][key] for key in ("name", "formula", "outcome"))
        links.append(Trouble(kind, KINDS[kind][0], name, formula, f"step-{node + 1}"))
    return View(markup, tuple(assets), data, links)


def _node(derivation: Derivation, node: int, room: int, marked: bool) -> list[Any]:
    """A list, since keys would double the page's size. proof.js names the places."""
    step = derivation.steps[node]
    rules = phrases.rules_of(step)
    formula = printable(cut(step["formula"], room))
    message, code, matched = step["message"], step.get("code"), step.get("matched")
    assumed, obligation = step.get("assumptions"), step["obligation"]
    extras = {  # most steps have few of these, and a batch writes many pages
        "message": message and printable(message, LONGEST_MESSAGE),
        "code": code and harmless(code),
        "matched": matched and harmless(matched),
        "inner": rules[1:] and harmless(rules[1:]),
        "size": step.get("size"),
        "ungrounded": step["outcome"] == "accepted" and not step.get("grounded", True),
        "assumed": assumed and derivation.nodes_named(assumed),
        "closed": step.get("discharges") and derivation.nodes_named(step["discharges"]),
        "free": step.get("free") and _free(step, formula, marked),
        "annotation": printable(phrases.faulty_source(step)),
        "compared": [
            _comparison(derivation, formula, other, room, marked)
            for other in step.get("compared", ())
            if other["label"] != phrases.PROBLEM_PARENT or other["name"] not in step["parents"]
        ],
        "missing": sentence(phrases.missing_sentence(step)),
        "countermodel": step["countermodel"] and _countermodel(derivation, step, room),
        "obligation": obligation and "\n".join(map(printable, cut(obligation, room).split("\n"))),
    }
    return [
        printable(step["name"], LONGEST_NAME),
        kind_of(step),
        derivation.parents[node],
        formula,
        step["line"],
        printable(step["role"] or "", LONGEST_NAME),
        printable(rules[0] if rules else "", LONGEST_NAME),
        step["justification"],
        {key: extra for key, extra in extras.items() if extra},
    ]


def _free(step: Record, formula: str, marked: bool) -> Record:
    from proofguard.report.difference import free_occurrences

    spans = free_occurrences(formula, step["free"]) if marked else []
    return {"remark": sentence(phrases.free_sentence(step)), "spans": spans}


def _outside(derivation: Derivation, name: str, room: int) -> list[Any]:
    given = derivation.given.get(name)
    if not given:
        return [printable(name, LONGEST_NAME), "outside"]
    source = {"source": harmless(phrases.source_of({**given, "name": None}).strip("()"))}
    formula = printable(cut(given["formula"], room))
    return [printable(name, LONGEST_NAME), "given", [], formula, 0, "", "", None, source]


def _comparison(
    derivation: Derivation, formula: str, other: Record, room: int, marked: bool
) -> Record:
    theirs = printable(cut(other["formula"], room))
    shown = {"label": other["label"], "source": phrases.source_of(other)}
    shown = {**harmless(shown), "formula": theirs, "ours": [], "theirs": []}
    if marked and other["label"] != phrases.PROBLEM_PARENT:
        from proofguard.report.difference import highlights

        shown["ours"], shown["theirs"] = highlights(formula, theirs, other)
    if other["label"] in ("the other introduction", "the other use"):
        shown["steps"] = derivation.nodes_named([other["name"]])
    return shown


def _countermodel(derivation: Derivation, step: Record, room: int) -> Record:
    model = step["countermodel"]
    return {
        **harmless(model_tables(model)),
        "domain": printable(phrases.domain_text(model), LONGEST_MESSAGE),
        "meaning": sentence(
            "here " * (not phrases.readings(model)) + phrases.countermodel_sentence(step)
        ),
        "readings": [
            [value, printable(name, LONGEST_NAME), printable(cut(text, room))]
            for value, name, text in phrases.readings(model)
        ],
    }
