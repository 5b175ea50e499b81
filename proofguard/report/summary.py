"""The page on a batch: the counts, then a table to sort and search."""

from __future__ import annotations

import os
from collections import Counter
from typing import TYPE_CHECKING, Iterable

from proofguard.report.markup import (
    LONGEST_NAME,
    VERDICTS,
    asset,
    count,
    document,
    escape,
    relative_url,
)
from proofguard.result import statuses
from proofguard.result.outcome import printable
from proofguard.result.standings import NO_SOLVER

if TYPE_CHECKING:
    from proofguard.result.outcome import Record
    from proofguard.result.standings import Answer, Dispute, Standings

_LONGEST_TEXT = 1_000
_AS_EXPECTED, _WRONG, _UNDECIDED = "as expected", "wrong", "undecided"
# For each, its sign and the class that gives its colour.
_JUDGEMENTS = {
    statuses.VERIFIED: ("✓", "rules"),
    statuses.UNCONFIRMED: ("?", "undecided"),
    statuses.REJECTED: ("✗", "flawed"),
    statuses.WRONG: ("≠", "flawed"),
    statuses.NO_CLAIM: ("–", "unchecked"),
}
_LONGEST_OPEN_LIST = 10


def summary_page(
    records: Iterable[Record],
    score: tuple[int, int] | None = None,
    standings: Standings | None = None,
) -> str:
    """`score` is the points won and those possible. With `standings`, solvers are judged too.

    A record with `expect` says whether it is `as_expected`. One with a `page`, which is a path
    from the summary's folder, is linked to it.
    """
    cards = _SolverCards(standings) if standings else None
    rows = [_row(number, record, cards) for number, record in enumerate(records, 1)]
    noun = "answer" if cards else "proof"
    title = count(len(rows), noun)
    body = _headline(title, rows, score, cards.markup() if cards else "") + asset("summary.html")
    data = {"verdicts": VERDICTS, "judgements": _JUDGEMENTS, "noun": noun, "rows": rows}
    return document(f"ProofGuard: {title}", body, ("summary.css", "search.js", "summary.js"), data)


def _row(number: int, record: Record, cards: _SolverCards | None) -> Record:
    row: Record = {
        key: printable(record.get(key) or "", _LONGEST_TEXT)
        for key in ("proof", "problem", "verdict", "established", "expect", "reason")
    }
    for key in ("solver", "claimed", "known", "judgement"):
        row[key] = printable(record.get(key) or "", _LONGEST_TEXT) if cards else ""
    if cards:
        row["by"] = cards.solvers[record["solver"] or NO_SOLVER]
        row["topic"] = cards.topics.get(record["topic"])
    row["page"] = relative_url(record.get("page") or "")
    seconds = record["seconds"]["total"]
    return {**row, "number": number, "seconds": seconds, "agreement": _agreement(record)}


def _agreement(record: Record) -> str:
    if not record.get("expect"):
        return ""
    if record["as_expected"]:
        return _AS_EXPECTED
    return _WRONG if record["verdict"] in ("VerifiedGood", "VerifiedBad") else _UNDECIDED


def _headline(title: str, rows: list[Record], score: tuple[int, int] | None, solvers: str) -> str:
    verdicts = Counter(row["verdict"] for row in rows)
    agreements = Counter(row["agreement"] for row in rows if row["agreement"])
    tiles = [
        _tile(verdict, f"{sign} {verdict}", colour, verdicts[verdict])
        for verdict, (sign, colour) in VERDICTS.items()
    ]
    remark = f"{sum(row['seconds'] for row in rows):,.2f} s of checking"
    if agreements:
        labelled, agreed = sum(agreements.values()), agreements[_AS_EXPECTED]
        remark += f"; {agreed:,} of {labelled:,} as expected"
        colour = "flawed" if agreements[_WRONG] else "undecided" if agreed < labelled else "rules"
        tiles.append(_tile("disagreements", "≠ Disagreements", colour, labelled - agreed))
    totals = []
    if score:
        totals.append(f'<p id="score">Score: <b>{score[0]:,}</b> of {count(score[1], "point")}</p>')
    statuses = Counter(row["established"] for row in rows if row["established"]).most_common()
    if statuses:
        listed = ", ".join(f"{number:,} {escape(status)}" for status, number in statuses)
        totals.append(f'<p id="established">Established: {listed}</p>')
    return (
        f"<header><h1>{title} <small>{remark}</small></h1>"
        f'<div id="totals">{"".join(totals)}</div>{solvers}'
        f'<div id="tiles" role="group" aria-label="Show only">{"".join(tiles)}</div></header>\n'
    )


def _tile(value: str, label: str, colour: str, number: int) -> str:
    return (
        f'<button class="tile {colour}" value="{value}" aria-pressed="false">'
        f"<strong>{number:,}</strong> {label}</button>"
    )


class _SolverCards:
    """The table by solver, the disagreements and the wrong headers.

    A link names a solver or a problem by its number, which the rows have too.
    """

    def __init__(self, standings: Standings) -> None:
        self.standings = standings
        self.counts = standings.by_solver()
        self.solvers = {name: number for number, (name, _) in enumerate(self.counts)}
        notable: list[Dispute | Answer] = [*standings.disputes, *standings.wrong_headers]
        topics = dict.fromkeys(each.topic for each in notable)
        self.topics = {topic: number for number, topic in enumerate(topics)}

    def markup(self) -> str:
        disputes = list(map(self._dispute, self.standings.disputes))
        headers = list(map(self._wrong_header, self.standings.wrong_headers))
        titles = "".join(f'<th scope="col">{title}</th>' for title in ("answers", *_JUDGEMENTS))
        rows = "".join(self._solver(name, counts) for name, counts in self.counts)
        return (
            '<section class="card"><table id="solvers" aria-label="Judgements by solver">'
            f'<thead><tr><th scope="col">solver</th>{titles}</tr></thead>'
            f"<tbody>{rows}</tbody></table></section>\n"
            + _list("disputes", f"Solvers disagree on {count(len(disputes), 'problem')}", disputes)
            + _list("headers", count(len(headers), "wrong % Status header"), headers)
        )

    def _solver(self, name: str, counts: Counter[str | None]) -> str:
        shown, view = escape(name, LONGEST_NAME), f"solver={self.solvers[name]}"
        total = sum(counts.values())
        cells = [_count_link(total, view, "outside", f"{shown}: {count(total, 'answer')}")]
        for word, (_, colour) in _JUDGEMENTS.items():
            label = f"{shown}: {counts[word]:,} {word}"
            cells.append(_count_link(counts[word], f"{view}&amp;judgement={word}", colour, label))
        return f'<tr><th scope="row">{shown}</th>{"".join(cells)}</tr>'

    def _dispute(self, dispute: Dispute) -> str:
        groups: dict[tuple[str, str], list[str]] = {}
        for status, answers in dispute.answers.items():
            for answer in answers:
                names = groups.setdefault((status, answer.judgement or ""), [])
                names.append(escape(answer.author, LONGEST_NAME))
        lines = (
            f"<p>{_chip(word)} <b>{escape(status)}</b> by {', '.join(names)}</p>"
            for (status, word), names in groups.items()
        )
        return self._problem_link(dispute.topic, dispute.problem) + "".join(lines)

    def _wrong_header(self, witness: Answer) -> str:
        return (
            f"{self._problem_link(witness.topic, witness.problem or '')} says "
            f"<b>{escape(witness.known or '')}</b>, but {escape(witness.author, LONGEST_NAME)} "
            f"establishes <b>{escape(witness.established or '')}</b>"
        )

    def _problem_link(self, topic: str | None, path: str) -> str:
        name = escape(os.path.basename(path), LONGEST_NAME)
        return f'<a class="narrows" href="#topic={self.topics[topic]}">{name}</a>'


def _count_link(number: int, view: str, colour: str, label: str) -> str:
    if not number:
        return '<td class="muted">0</td>'
    return (
        f'<td><a class="narrows {colour}" href="#{view}" aria-label="{label}">{number:,}</a></td>'
    )


def _chip(word: str) -> str:
    sign, colour = _JUDGEMENTS[word]
    return f'<span class="chip {colour}">{sign} {word}</span>'


def _list(name: str, title: str, entries: list[str]) -> str:
    if not entries:
        return ""
    items = "".join(f"<li>{entry}</li>" for entry in entries)
    state = " open" * (len(entries) <= _LONGEST_OPEN_LIST)
    return (
        f'<details id="{name}" class="card findings"{state}><summary>{title}</summary>'
        f"<ul>{items}</ul></details>\n"
    )
