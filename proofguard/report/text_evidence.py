"""The parts of the details that a correct proof never needs: comparisons, models, syntax errors."""

from __future__ import annotations

import textwrap

from proofguard.report import phrases
from proofguard.report.tables import model_tables
from proofguard.report.tree import TITLES, TURNSTILE, first_fault, tree_rows
from proofguard.result.outcome import printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofguard.report.difference import Span
    from proofguard.result.outcome import Record

_MOST_SYMBOLS = 40
_MOST_ENTRIES = 32
_MOST_COMPARED = 8
_WIDTH = 92  # of a formula, which is cut around its first mark
_MOST_TREE_ROWS = 24
_ROWS_BEFORE = 8  # of a syntax error


def evidence(step: Record, marked: bool) -> Iterator[str]:
    compared, source = step.get("compared", [])[:_MOST_COMPARED], phrases.faulty_source(step)
    is_compared = any(other["label"] != phrases.PROBLEM_PARENT for other in compared)
    is_unexplained = step["outcome"] == "flawed" and not step["countermodel"]
    is_unexplained &= step["formula"] != "$false"
    if step.get("free") or (is_unexplained and not is_compared):
        from proofguard.report.difference import free_occurrences

        text = printable(step["formula"])
        yield "the step:"
        yield from _underlined(text, free_occurrences(text, step.get("free", ())) if marked else [])
    if step.get("free"):
        yield phrases.free_sentence(step)
    if source:
        yield "its source:"
        yield from textwrap.wrap(source, _WIDTH, initial_indent="  ", subsequent_indent="    ")
    for other in compared:
        yield from _comparison(step["formula"], other, marked)
    if step.get("missing"):
        yield phrases.missing_sentence(step)
    model = step["countermodel"]
    if model:
        yield f"countermodel over {phrases.domain_text(model)}:"
        yield from (f"  {line}" for line in _tables(model))
        readings = phrases.readings(model)
        yield phrases.countermodel_sentence(step) + ":" * bool(readings)
        for value, name, text in readings[:-1][:_MOST_ENTRIES] + readings[-1:]:
            yield from _underlined(printable(text), [], f"  {value:5} {name}: ")


def _comparison(formula: str, other: Record, marked: bool) -> Iterator[str]:
    ours, theirs = printable(formula), printable(other["formula"])
    spans: tuple[list[Span], list[Span]] = [], []
    if ours and other["label"] != phrases.PROBLEM_PARENT:
        if marked:
            from proofguard.report.difference import highlights

            spans = highlights(ours, theirs, other)
        yield "the step:"
        yield from _underlined(ours, spans[0])
    yield ", ".join(filter(None, (other["label"], phrases.source_of(other)))) + ":"
    yield from _underlined(theirs, spans[1])


def _underlined(text: str, spans: list[Span], indent: str = "  ") -> Iterator[str]:
    start = spans[0][0] - _WIDTH // 3 if spans and len(text) > _WIDTH else 0
    start = max(min(start, len(text) - _WIDTH), 0)
    lead = "..." * bool(start)
    yield indent + lead + text[start : start + _WIDTH] + "..." * (len(text) > start + _WIDTH)
    marks = ""
    for first, end in spans:
        marks = marks.ljust(first).ljust(end, "^")
    if marks:
        yield " " * len(indent + lead) + marks[start : start + _WIDTH + 1].rstrip()


def model_lines(model: Record) -> Iterator[str]:
    yield "our model:" if model.get("saturation") else "model:"
    for sort in model["sorts"][:_MOST_SYMBOLS]:
        elements = sort["elements"]
        more = f", ... ({len(elements)} in all)" * (len(elements) > _MOST_ENTRIES)
        yield f"  {sort['name']} = {{{', '.join(elements[:_MOST_ENTRIES])}{more}}}"
    yield from (f"  {line}" for line in _tables(model))


def checked_model(model: Record, verdict: str, reason: str | None) -> Iterator[str]:
    yield from model_lines(model)
    blamed = phrases.blamed_formulas(model, verdict, reason)
    accepted = [pair for pair in blamed if pair[1] == "accepted"]
    # What the reason names comes last, next to the summary.
    for place, outcome in accepted + blamed[: len(blamed) - len(accepted)][::-1]:
        formula = model["formulas"][place]
        line = f"{outcome:9} {phrases.source_of(formula)}: the {formula['role']} "
        yield line + phrases.value_sentence(formula)
        if outcome == "flawed":
            yield from _underlined(printable(formula["formula"]), [], "    ")
        if outcome == "flawed" and formula.get("reads"):
            yield f"    because {', '.join(formula['reads'])}"


def _tables(model: Record) -> Iterator[str]:
    shown = model_tables(model)
    if shown["decisive"]:
        yield "the entries that make it fail:"
        yield from (f"  {line}" for line in _entries(shown["decisive"]))
        yield "all entries:"
    yield from shown["definitions"][:_MOST_SYMBOLS]
    yield from _entries(shown["constants"])
    for table in shown["tables"][:_MOST_SYMBOLS]:
        name = table["name"]
        if table["type"]:
            yield f"{name}: {table['type']}"
        if "rows" in table:
            yield from _grid(table)
        else:
            yield from _entries(table["entries"])
        if table["rest"].endswith("where"):
            yield f"{name}(...) = {table['rest']}"
        elif table["rest"]:
            yield f"{name}: {table['rest']}"
    if len(shown["tables"]) > _MOST_SYMBOLS:
        yield f"and {len(shown['tables']) - _MOST_SYMBOLS} more symbols, which --json lists"


def _entries(entries: list[list[object]]) -> Iterator[str]:
    yield from (f"{term} = {value}" for term, value, _ in entries[:_MOST_ENTRIES])
    if len(entries) > _MOST_ENTRIES:
        yield f"and {len(entries) - _MOST_ENTRIES} more entries, which --json lists"


def _grid(table: Record) -> Iterator[str]:
    rows = [[table["name"], *table["columns"]]]
    rows += [[label, *(value for value, _ in cells)] for label, *cells in table["rows"]]
    side = max(len(row[0]) for row in rows)
    width = max(len(cell) for row in rows for cell in row[1:])
    for label, *cells in rows:
        yield f"{label:>{side}} | {' '.join(cell.ljust(width) for cell in cells)}".rstrip()


def tree_lines(structure: Record, steps: list[Record]) -> Iterator[str]:
    """All of a small tree, or else the end of the branch to its first fault."""
    rows = tree_rows(structure, steps)
    fault = first_fault(rows)
    if len(rows) > _MOST_TREE_ROWS:
        rows = fault.branch()[-_MOST_TREE_ROWS:] if fault else []
        if fault and fault.partner and fault.partner not in rows:
            rows.insert(0, fault.partner)
        yield from ["the branch to the fault:"] * bool(fault)
    elif rows:
        yield f"{TITLES[structure['kind']].lower()}:"
    indents = {depth: n for n, depth in enumerate(sorted({row.depth for row in rows}))}
    for row in rows:
        is_marked = row.kind == "flawed" or (fault and row is fault.partner)
        text = printable(row.text, _WIDTH).replace(TURNSTILE, "-->")
        remark = f"  [{row.remark}]" * bool(row.remark)
        margin = ("> " if is_marked else "  ") + "  " * indents[row.depth]
        yield f"{margin}{row.name}{text and ': '}{text}{remark}"


def syntax_error(error: Record) -> Iterator[str]:
    last = error["line"] - error["first_line"]
    width = len(str(error["line"]))
    for place in range(max(last - _ROWS_BEFORE, 0), last + 1):
        text = error["lines"][place].replace("\t", " ")
        spans = []
        if place == last:
            start = len(printable(text[: error["column"] - error["first_column"]]))
            spans.append((start, start + 1))
        label = f"file line {error['first_line'] + place:>{width}}: "
        yield from _underlined(printable(text), spans, label)
