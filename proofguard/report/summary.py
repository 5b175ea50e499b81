"""The page on a batch: the counts, then a table to sort and search."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Iterable

from proofguard.report.markup import VERDICTS, asset, count, document, escape, relative_url
from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

_LONGEST_TEXT = 1_000
_AS_EXPECTED, _WRONG, _UNDECIDED = "as expected", "wrong", "undecided"


def summary_page(records: Iterable[Record], score: tuple[int, int] | None = None) -> str:
    """`score` is the points won and those possible.

    A record with `expect` says whether it is `as_expected`. One with a `page`, which is a path
    from the summary's folder, is linked to it.
    """
    rows = [_row(number, record) for number, record in enumerate(records, 1)]
    title = count(len(rows), "proof")
    body = _headline(title, rows, score) + asset("summary.html")
    data = {"verdicts": VERDICTS, "rows": rows}
    return document(f"ProofGuard: {title}", body, ("summary.css", "search.js", "summary.js"), data)


def _row(number: int, record: Record) -> Record:
    row = {
        key: printable(record.get(key) or "", _LONGEST_TEXT)
        for key in ("proof", "problem", "verdict", "established", "expect", "reason")
    }
    row["page"] = relative_url(record.get("page") or "")
    seconds = record["seconds"]["total"]
    return {**row, "number": number, "seconds": seconds, "agreement": _agreement(record)}


def _agreement(record: Record) -> str:
    if not record.get("expect"):
        return ""
    if record["as_expected"]:
        return _AS_EXPECTED
    return _WRONG if record["verdict"] in ("VerifiedGood", "VerifiedBad") else _UNDECIDED


def _headline(title: str, rows: list[Record], score: tuple[int, int] | None) -> str:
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
        f'<div id="totals">{"".join(totals)}</div>'
        f'<div id="tiles" role="group" aria-label="Show only">{"".join(tiles)}</div></header>\n'
    )


def _tile(value: str, label: str, colour: str, number: int) -> str:
    return (
        f'<button class="tile {colour}" value="{value}" aria-pressed="false">'
        f"<strong>{number:,}</strong> {label}</button>"
    )
