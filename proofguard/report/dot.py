"""The derivation for Graphviz, or for a checked model its formulas around its tables."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING, Iterable, Iterator

from proofguard.report import phrases
from proofguard.report.derivation import KINDS, Derivation, kind_of
from proofguard.report.text_evidence import evidence, model_lines
from proofguard.report.tree import tree_rows
from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

_STYLES = {
    "flawed": 'fillcolor="#fde4e1", color="#b3261e", penwidth=3',
    "undecided": 'fillcolor="#fff1c9", color="#855700", penwidth=2, style="filled,dashed"',
    "rules": 'fillcolor="#e0f3e5", color="#1b6b37"',
    "replay": 'fillcolor="#e0edfc", color="#175ba8"',
    "eprover": 'fillcolor="#eee5fb", color="#6a3fb5"',
    "unchecked": 'fillcolor="#f0f2f5", color="#59636f"',
    "given": 'color="#59636f", style=solid',
    "outside": 'color="#59636f", style=dotted',
}
_WIDTH = 48
_LONGEST_NAME = 60
_LONGEST_TEXT = 4 * _WIDTH
_LONGEST_NOTE = 60  # lines
_MOST_NOTES = 20
# Graphviz reads \N and &amp; even in a plain label.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def dot_graph(record: Record) -> str:
    verdict = " ".join(filter(None, (record["verdict"], record.get("established"))))
    title = [f"{printable(record['proof'], _LONGEST_TEXT)}: {printable(verdict)}"]
    title += textwrap.wrap(printable(record["reason"] or ""), 2 * _WIDTH)
    title += textwrap.wrap(printable(phrases.saturation_sentence(record.get("model"))), 2 * _WIDTH)
    lines = [
        f"graph [label={_label(title)}, labelloc=t, fontname=Helvetica];",
        "node [shape=box, style=filled, fontname=Helvetica, fontsize=11];",
        *(_model(record) if record.get("model") else _derivation(record)),
        *_tableau(record),
    ]
    return "".join(["digraph proof {\n", *(f"  {line}\n" for line in lines), "}\n"])


def _derivation(record: Record) -> Iterator[str]:
    derivation = Derivation(record)
    fitch = record["format"] == "fitch"
    citations = (record.get("deduction") or {}).get("citations")
    cited = {parent for parents in derivation.parents for parent in parents}
    declarations = []
    for node, step in enumerate(derivation.steps):
        if step["justification"] == "declaration" and node not in cited:
            declarations.append(step["formula"])  # a box each would dwarf the proof
            continue
        place = f"{step['name']} ({phrases.place_of(step)})"
        if fitch:
            place = f"{'proof line ' * bool(step['role'])}{step['name']} (file line {step['line']})"
        rule = citations[node] if citations else ", ".join(dict.fromkeys(phrases.rules_of(step)))
        shape = ", peripheries=2" * (step["justification"] == "assumption")
        label = _label([printable(place, 2 * _WIDTH), *_describe(step, rule)])
        yield f"n{node} [label={label}, {_STYLES[kind_of(step)]}{shape}];"
    for node, name in enumerate(derivation.outside, len(derivation.steps)):
        given = derivation.given.get(name)
        kind, formula = ("given", given["formula"]) if given else ("outside", "")
        label = _label([printable(name, _LONGEST_NAME), *_wrapped(formula), KINDS[kind][1]])
        yield f"n{node} [label={label}, {_STYLES[kind]}];"
    for node, parents in enumerate(derivation.parents):
        yield from (f"n{parent} -> n{node};" for parent in parents)
    if declarations:
        yield _note("declarations", ["declarations", *declarations])
    for node in [] if fitch else derivation.troubles()[:_MOST_NOTES]:
        lines = list(evidence(derivation.steps[node], marked=True))
        if lines:
            yield _note(f"why{node}", lines)
            yield f"n{node} -> why{node} [style=dotted, arrowhead=none];"


def _tableau(record: Record) -> Iterator[str]:
    """Beside the steps. Sequents need no tree of their own, since the steps are one."""
    structure = record.get("structure")
    if not structure or structure["kind"] != "tableau":
        return
    rows = tree_rows(structure, record["steps"])
    places = {row: place for place, row in enumerate(rows)}
    yield 'subgraph cluster_tableau { label="tableau"; root [shape=point];'
    for row, place in places.items():
        lines = [printable(row.name, _LONGEST_NAME), *_wrapped(row.text), *_wrapped(row.remark)]
        style = _STYLES["rules" if row.kind == "accepted" else row.kind or "given"]
        yield f"t{place} [label={_label(lines)}, {style}];"
        above = f"t{places[row.parent]}" if row.parent else "root"
        yield f"{above} -> t{place} [arrowhead=none];"
        if row.partner:
            colour = "#b3261e" if row.kind == "flawed" else "#59636f"
            pair = f"t{place} -> t{places[row.partner]}"
            yield f'{pair} [style=dashed, color="{colour}", constraint=false];'
    yield "}"


def _describe(step: Record, rule: str) -> Iterator[str]:
    yield from _wrapped(step["formula"])
    yield from _wrapped(f"{rule}: " * bool(rule) + KINDS[kind_of(step)][1])
    if step.get("matched") not in (None, step["name"]):
        yield from _wrapped(f"matched with {step['matched']}")
    if step["justification"] == "assumption":
        yield "an assumption"
    elif step.get("assumptions"):
        yield from _wrapped(f"assuming {', '.join(step['assumptions'])}")
    yield from _wrapped(step["message"] or "")
    if step.get("code"):
        yield from _wrapped(f"[{step['code']}]")


def _model(record: Record) -> Iterator[str]:
    yield "rankdir=LR;"
    yield _note("model", model_lines(record["model"]))
    outcomes = phrases.formula_outcomes(record["model"], record["verdict"])
    for node, (formula, outcome) in enumerate(zip(record["model"]["formulas"], outcomes)):
        lines = [
            printable(phrases.source_of(formula), 2 * _WIDTH),
            *_wrapped(formula["formula"]),
            *_wrapped(f"{outcome}: the {formula['role']} {phrases.value_sentence(formula)}"),
        ]
        yield f"n{node} [label={_label(lines)}, {_STYLES.get(outcome, _STYLES['rules'])}];"
        yield f"model -> n{node};"


def _note(name: str, lines: Iterable[str]) -> str:
    """Flush left in a fixed font, so that tables and marks line up."""
    shown = [printable(line, _LONGEST_TEXT) for line in lines]
    shown[_LONGEST_NOTE:] = ["..."] * (len(shown) > _LONGEST_NOTE)
    label = "".join(line.translate(_ESCAPES) + "\\l" for line in shown)
    return f'{name} [label="{label}", shape=note, style=solid, fontname=Courier, fontsize=10];'


def _wrapped(text: str) -> list[str]:
    text = printable(text, _LONGEST_TEXT)
    if len(text) <= _WIDTH:
        return [text] if text else []
    # No line may end in a negation. The text is printable, so it has no NUL of its own.
    return [line.replace("\0", " ") for line in textwrap.wrap(text.replace("~ ", "~\0"), _WIDTH)]


def _label(lines: list[str]) -> str:
    return '"' + "\\n".join(line.translate(_ESCAPES) for line in lines) + '"'
