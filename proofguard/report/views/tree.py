"""The tree of a tableau or of sequents, for the script that draws it above the derivation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proofguard.report.derivation import KINDS, kind_of
from proofguard.report.markup import LONGEST_NAME, cut, longest_kept
from proofguard.report.tree import TITLES, tree_rows
from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.report.derivation import Derivation
    from proofguard.result.outcome import Record


def tree_data(structure: Record | None, derivation: Derivation) -> Record | None:
    rows = tree_rows(structure, derivation.steps)
    if not structure or not rows:
        return None
    room = longest_kept([row.text for row in rows])
    places = {row: place for place, row in enumerate(rows)}
    lists = []  # since keys would double the page's size; tree.js names the places
    for row in rows:
        cited = derivation.nodes_named(filter(None, (row.step, row.closer)))
        steps = [node for node in cited if node < len(derivation.steps)]
        is_accepted = row.kind == "accepted" and steps
        kind = kind_of(derivation.steps[steps[-1]]) if is_accepted else row.kind
        lists.append(
            [
                printable(row.name, LONGEST_NAME),
                printable(cut(row.text, room)),
                places[row.parent] if row.parent else -1,
                places[row.partner] if row.partner else -1,
                kind if kind in KINDS else "",
                printable(row.remark, LONGEST_NAME),
                steps,
            ]
        )
    return {"kind": structure["kind"], "title": TITLES[structure["kind"]], "rows": lists}
