"""The derivation for Graphviz."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

from proofguard.report.derivation import KINDS, Derivation, kind_of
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
    "outside": 'color="#59636f", style=dotted',
}
_WIDTH = 48
_LONGEST_NAME = 60
_LONGEST_TEXT = 4 * _WIDTH
# Graphviz reads \N and &amp; even in a plain label.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def dot_graph(record: Record) -> str:
    derivation = Derivation(record)
    title = [f"{printable(record['proof'], _LONGEST_TEXT)}: {record['verdict']}"]
    title += textwrap.wrap(printable(record["reason"] or ""), 2 * _WIDTH)
    lines = [
        f"graph [label={_label(title)}, labelloc=t, fontname=Helvetica];",
        "node [shape=box, style=filled, fontname=Helvetica, fontsize=11];",
    ]
    for node, step in enumerate(derivation.steps):
        lines.append(f"n{node} [label={_label(_describe(step))}, {_STYLES[kind_of(step)]}];")
    for node, name in enumerate(derivation.outside, len(derivation.steps)):
        label = _label([printable(name, _LONGEST_NAME), KINDS["outside"][1]])
        lines.append(f"n{node} [label={label}, {_STYLES['outside']}];")
    for node, parents in enumerate(derivation.parents):
        lines += [f"n{parent} -> n{node};" for parent in parents]
    return "".join(["digraph proof {\n", *(f"  {line}\n" for line in lines), "}\n"])


def _describe(step: Record) -> list[str]:
    rule = f"{printable(step['rule'], _LONGEST_NAME)}: " if step["rule"] else ""
    return [
        f"{printable(step['name'], _LONGEST_NAME)} (line {step['line']})",
        *_wrapped(step["formula"]),
        rule + KINDS[kind_of(step)][1],
        *_wrapped(step["message"] or ""),
    ]


def _wrapped(text: str) -> list[str]:
    text = printable(text, _LONGEST_TEXT)
    return [text] if 0 < len(text) <= _WIDTH else textwrap.wrap(text, _WIDTH)


def _label(lines: list[str]) -> str:
    return '"' + "\\n".join(line.translate(_ESCAPES) for line in lines) + '"'
