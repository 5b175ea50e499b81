"""A tableau, or a proof in sequents, as the rows of a tree that every report draws."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.result.outcome import Record

TITLES = {"tableau": "Tableau", "sequents": "Sequents, each above its premises"}
TURNSTILE = "⊢"


class Row:
    """`step` brings it in. `kind` is a step's outcome, or "" if there is nothing to say of it."""

    def __init__(self, name: str, text: str, step: str, parent: Row | None) -> None:
        self.name, self.text, self.step, self.parent = name, text, step, parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Row] = []
        self.kind = self.remark = ""
        self.partner: Row | None = None  # what a literal is to contradict
        self.closer: str | None = None  # the step that says so
        if parent:
            parent.children.append(self)

    def branch(self) -> list[Row]:
        """From the root to this row."""
        rows = [self]
        while rows[-1].parent:
            rows.append(rows[-1].parent)
        return rows[::-1]


def tree_rows(structure: Record | None, steps: list[Record]) -> list[Row]:
    """In the order of reading: a row, then all below it. None for any other kind of answer."""
    if not structure or structure["kind"] not in TITLES:
        return []
    named = {step["name"]: step for step in reversed(steps)}
    is_tableau = structure["kind"] == "tableau"
    waiting = list(_tableau(structure, named) if is_tableau else _sequents(structure, named))[::-1]
    rows = []
    while waiting:
        rows.append(waiting.pop())
        waiting += reversed(rows[-1].children)
    return rows


def first_fault(rows: list[Row]) -> Row | None:
    return next((row for row in rows if row.kind == "flawed"), None)


def sequent_text(sequent: Record) -> str:
    return f"{', '.join(sequent['left'])} {TURNSTILE} {', '.join(sequent['right'])}".strip(" ")


def _outcome(name: str | None, named: dict[str, Record]) -> str:
    return str(named[name]["outcome"]) if name in named else "unchecked"


def _tableau(structure: Record, named: dict[str, Record]) -> Iterator[Row]:
    """The roots."""
    rows: dict[str, Row] = {}
    made = []
    for node in structure["nodes"]:
        made.append(Row(node["id"], node["literal"], node["step"], rows.get(node["parent"])))
        rows.setdefault(node["id"], made[-1])
    for node, row in zip(structure["nodes"], made):
        row.partner, row.closer = rows.get(node["partner"]), node["closed_by"]
        if node["is_open"]:
            row.kind, row.remark = "flawed", "open"
        elif row.closer:
            row.kind = _outcome(row.closer, named)
            verb = {"accepted": "closed", "flawed": "not closed"}.get(row.kind, "not checked")
            row.remark = verb + f" against {node['partner']}" * bool(node["partner"])
        if node["lemma"]:
            row.kind = "flawed" if _outcome(node["lemma"], named) == "flawed" else row.kind
            row.remark = ", ".join(filter(None, (f"the lemma {node['lemma']}", row.remark)))
        if not row.parent:
            yield row
    # A step that leaves a branch open is flawed for that, and not for its other literals.
    explained = {row.step for row in made if row.remark == "open"}
    for row in made:
        outcome = _outcome(row.step, named)
        if (
            outcome in ("flawed", "undecided")
            and row.step not in explained
            and row.kind != "flawed"
        ):
            row.kind, row.remark = outcome, f"its step is {outcome}"


def _sequents(structure: Record, named: dict[str, Record]) -> Iterator[Row]:
    """The roots. A premise that serves twice has its own premises only the first time."""
    texts = {each["step"]: sequent_text(each) for each in structure["sequents"]}
    premises: dict[str, list[str]] = {n: named[n]["parents"] for n in texts if n in named}
    cited = {name for names in premises.values() for name in names}
    seen = set()
    last_first = list(reversed(texts))
    # A cycle is cited throughout, and yet must be drawn.
    for root in [name for name in last_first if name not in cited] + last_first:
        waiting: list[tuple[str, Row | None]] = [(root, None)] * (root not in seen)
        while waiting:
            name, parent = waiting.pop()
            row = Row(name, texts.get(name) or named[name]["formula"], name, parent)
            row.kind = _outcome(name, named)
            row.remark = "as above" if name in seen else named.get(name, {}).get("rule") or ""
            if name not in seen:
                seen.add(name)
                waiting += [(each, row) for each in premises.get(name, [])[::-1] if each in named]
            if not parent:
                yield row
