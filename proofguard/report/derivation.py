"""A record's steps as a graph, which the page and the DOT file both draw."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterable

from proofguard.report.phrases import PROBLEM_PARENT
from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

# How a step was decided: a sign and a phrase, so that no drawing depends on its colours.
KINDS = {
    "flawed": ("✗", "flawed"),
    "undecided": ("?", "undecided"),
    "rules": ("✓", "accepted by the rules"),
    "replay": ("✓", "accepted by replay"),
    "eprover": ("✓", "accepted by E"),
    "unchecked": ("–", "not checked"),
    "given": ("§", "a formula of the problem"),
    "outside": ("∅", "not a step"),
}
_NAME_IN_REASON = 57  # a reason quotes at least so much of a name


def kind_of(step: Record) -> str:
    kind: str = (step["method"] or "rules") if step["outcome"] == "accepted" else step["outcome"]
    return kind


class Derivation:
    """Nodes are numbers: first the steps, then the cited names that no step has.

    The graph is the proof's own, so it may have cycles.
    """

    def __init__(self, record: Record) -> None:
        self.steps: list[Record] = record["steps"]
        self.outside: list[str] = []
        self._reason: str = record["reason"] or ""
        self._nodes: dict[str, int] = {}
        for node, step in enumerate(self.steps):
            self._nodes.setdefault(step["name"], node)  # as in the engine, the first one counts
        self.parents = [
            [self._node(name) for name in dict.fromkeys(step["parents"])] for step in self.steps
        ]
        # The formulas of the problem that steps cite by name.
        self.given: dict[str, Record] = {
            other["name"]: other
            for step in self.steps
            for other in step.get("compared", ())
            if other["label"] == PROBLEM_PARENT
        }

    def nodes_named(self, names: Iterable[str]) -> list[int]:
        return [self._nodes[name] for name in names if name in self._nodes]

    def _node(self, name: str) -> int:
        if name not in self._nodes:
            self._nodes[name] = len(self.steps) + len(self.outside)
            self.outside.append(name)
        return self._nodes[name]

    def troubles(self) -> list[int]:
        """The step that the reason names, the other flawed steps, then the undecided ones."""
        found = [
            (step["outcome"] != "flawed", not self._is_named(step), node)
            for node, step in enumerate(self.steps)
            if step["outcome"] in ("flawed", "undecided")
        ]
        return [node for *_, node in sorted(found)]

    def _is_named(self, step: Record) -> bool:
        name = printable(step["name"][:_NAME_IN_REASON])
        name += " (" if len(step["name"]) <= _NAME_IN_REASON else ""
        return (
            f"; then step {name}" in f"; then {self._reason}"
            and f":{step['line']}) " in self._reason
        )

    def conclusion(self) -> int:
        """The last $false, if possible one under no assumption, or else the last written step."""
        ends = [
            (not step.get("assumptions"), node)
            for node, step in enumerate(self.steps)
            if step["formula"] == "$false" and step["line"]
        ]
        written = [node for node, step in enumerate(self.steps) if step["line"]]
        return max(ends)[1] if ends else max(written, default=0)
