"""`--merge`: put the results of a batch's shards together, and notice what is not there."""

from __future__ import annotations

import json
import os
from collections import Counter
from contextlib import closing
from typing import TYPE_CHECKING, Iterator, NamedTuple

from proofguard.batch import BatchError
from proofguard.batch.journal import Journal, holds_something, read_lines, rejudged, text_between
from proofguard.batch.plan import key_of, shard_of
from proofguard.batch.tally import count
from proofguard.process.fingerprints import ABSENT, UNSURE, fingerprint

if TYPE_CHECKING:
    from proofguard.batch.reporting import Reporter
    from proofguard.result.outcome import Record

SHARDS_SHOWN = 20


class _Stored(NamedTuple):
    """Where a record is, since all of them together may not fit in memory."""

    path: str
    start: int
    end: int
    batch_id: str
    position: int
    total: int
    shards: int
    answer: int  # a hash of the verdict and of the files behind it
    text_hash: int


def merge(reporter: Reporter) -> None:
    options, console = reporter.options, reporter.console
    if options.json and holds_something(options.json) and not options.overwrite:
        raise BatchError(f"{options.json} exists; add --overwrite to replace it")
    for report in filter(None, (options.html, options.csv, options.junit)):
        if os.path.realpath(report) in map(os.path.realpath, options.paths):
            raise BatchError(f"{report} is an input, and cannot take a report")
    reporter.guard([])

    chosen = _choose(reporter)
    incomplete = len(chosen) < chosen[0].total
    if incomplete:
        reporter.paged = "none"
    outdated = []
    for text in _texts(chosen):
        reporter.signals.check()
        record = json.loads(text)
        reporter.add(record)
        if _is_outdated(record):
            outdated.append(record["proof"])
    console.say("", *reporter.table())
    if incomplete:
        unwritten = "; nothing is written" if reporter.reports else ""
        reporter.fail(_what_is_missing(chosen) + unwritten)
        return
    if outdated:
        reporter.fail(
            f"the files of {count(len(outdated), 'proof')}, such as {outdated[0]}, have changed "
            "since they were checked; run the shards again with --resume"
        )
    if options.json:
        try:
            with closing(Journal(options.json, may_exist=options.overwrite)) as journal:
                journal.replace(_final_texts(chosen, reporter.standings.corrections()))
        except OSError as error:
            reporter.cannot_write(options.json, error)
    reporter.write_reports()


def _choose(reporter: Reporter) -> list[_Stored]:
    """One record a proof, in the batch's order."""
    chosen: dict[int, _Stored] = {}
    first = None
    for path in reporter.options.paths:
        reporter.signals.check()
        stored = _scan(path)
        # A resumed file keeps results that have left its batch, before the others.
        current = [entry for entry in stored if entry.batch_id == stored[-1].batch_id]
        if len(current) < len(stored):
            others = count(len(stored) - len(current), "result")
            reporter.console.complain(f"{path}: leaving out {others} of an earlier batch")
        for entry in current:
            first = first or entry
            if entry.batch_id != first.batch_id:
                raise BatchError(
                    f"{first.path} and {path} are not shards of one batch: "
                    "their lists of proofs, their options or their checkers differ"
                )
            rival = chosen.setdefault(entry.position, entry)
            if rival.answer != entry.answer:
                proof = json.loads(next(_texts([entry])))["proof"]
                raise BatchError(f"{rival.path} and {path} have different results for {proof}")
    if not chosen:
        raise BatchError(f"no results in {', '.join(reporter.options.paths)}")
    return [chosen[position] for position in sorted(chosen)]


def _scan(path: str) -> list[_Stored]:
    """The latest record of each proof, in the order of the file."""
    if not os.path.isfile(path):
        what = "not a regular file" if os.path.exists(path) else "missing"
        raise BatchError(f"{path} is {what}; --merge takes the files that the shards wrote")
    latest = {}
    try:
        with open(path, "rb") as file:
            for start, end, text, record in read_lines(file, path):
                if record is not None:
                    batch = record["batch"]
                    place = (batch["id"], batch["position"], batch["total"], batch["shard"][1])
                    content = sorted(set(batch["inputs"].values()) - {ABSENT})
                    answer = hash(repr((record["verdict"], content)))
                    latest[key_of(record)] = _Stored(path, start, end, *place, answer, hash(text))
    except OSError as error:
        raise BatchError(f"cannot read {path}: {error.strerror}") from None
    return sorted(latest.values())


def _texts(chosen: list[_Stored]) -> Iterator[bytes]:
    for entry in chosen:  # there may be more shards than a process can have open
        with open(entry.path, "rb") as file:
            text = text_between(file, entry.start, entry.end)
        if hash(text) != entry.text_hash:
            raise BatchError(f"{entry.path} has changed during the merge; wait for its shard")
        yield text


def _final_texts(chosen: list[_Stored], corrections: dict[int, str | None]) -> Iterator[bytes]:
    """A shard knew only its own answers."""
    for entry, text in zip(chosen, _texts(chosen)):
        yield rejudged(text, corrections[entry.position]) if entry.position in corrections else text


def _is_outdated(record: Record) -> bool:
    """Files that this machine lacks say nothing: shards are often merged far from their proofs."""
    batch = record["batch"]
    return any(
        fingerprint(os.path.join(batch["directory"], path)) not in (known, ABSENT, UNSURE)
        for path, known in batch["inputs"].items()
    )


def _what_is_missing(chosen: list[_Stored]) -> str:
    total = chosen[0].total
    shards = max(entry.shards for entry in chosen)
    found = Counter(shard_of(entry.position, shards) for entry in chosen)
    gaps: list[str] = []
    for shard in range(1, min(shards, total) + 1):
        size = len(range(shard - 1, total, shards))
        if len(gaps) == SHARDS_SHOWN:
            gaps.append("...")
            break
        if not found[shard]:
            gaps.append(f"shard {shard}/{shards} is missing")
        elif found[shard] < size:
            gaps.append(f"shard {shard}/{shards} is unfinished ({found[shard]:,} of {size:,})")
    return f"no result for {total - len(chosen):,} of {count(total, 'proof')}: {', '.join(gaps)}"
