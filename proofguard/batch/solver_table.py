"""A run's standings for the terminal: the table by solver, disagreements and wrong headers."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from proofguard.result.outcome import printable
from proofguard.result.statuses import JUDGEMENTS

if TYPE_CHECKING:
    from proofguard.result.standings import Answer, Dispute, Standings

_LONGEST_NAME = 60
_PROBLEMS_SHOWN = 20
_SOLVERS_SHOWN = 5


def solver_table(standings: Standings) -> list[str]:
    rows = [(printable(name, _LONGEST_NAME), counts) for name, counts in standings.by_solver()]
    if rows[1:]:
        rows.append(("all", sum((counts for _, counts in rows), Counter())))
    table = [["solver", "answers", *JUDGEMENTS]]
    for name, counts in rows:
        numbers = [sum(counts.values()), *(counts[judgement] for judgement in JUDGEMENTS)]
        table.append([name, *(f"{number:,}" for number in numbers)])
    widths = [max(map(len, column)) for column in zip(*table)]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in table
    ]
    lines += _section("Solvers disagree on:", list(map(_dispute, standings.disputes)))
    return lines + _section("Wrong % Status headers:", list(map(_header, standings.wrong_headers)))


def _section(title: str, entries: list[str]) -> list[str]:
    lines = [f"  {printable(entry)}" for entry in entries[:_PROBLEMS_SHOWN]]
    if entries[_PROBLEMS_SHOWN:]:
        lines.append(f"  and {len(entries) - _PROBLEMS_SHOWN:,} more, which --html lists")
    return ["", title, *lines] if lines else []


def _dispute(dispute: Dispute) -> str:
    sides = (f"{status} by {_authors(answers)}" for status, answers in dispute.answers.items())
    return f"{dispute.problem}: {'; '.join(sides)}"


def _authors(answers: list[Answer]) -> str:
    """Those with a verified solution come first, so that they are never left off."""
    ranked = sorted(answers, key=lambda answer: not answer.established)
    names = [f"{each.author} ({each.judgement})" for each in ranked[:_SOLVERS_SHOWN]]
    more = len(answers) - _SOLVERS_SHOWN
    return ", ".join(names) + (f" and {more:,} more" if more > 0 else "")


def _header(witness: Answer) -> str:
    shown = f"{witness.author} establishes {witness.established}"
    return f"{witness.problem} says {witness.known}, but {shown}"
