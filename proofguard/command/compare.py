"""`--compare OLD NEW`: a line for each change between two files of results."""

from __future__ import annotations

import json
from collections import Counter
from typing import TYPE_CHECKING

from proofguard.batch.console import Console
from proofguard.batch.reporting import ALL_WELL, FAILED, NOT_ALL_WELL
from proofguard.batch.tally import count
from proofguard.report.files import FAILURES, Writer, cause_of
from proofguard.result.comparison import Change, compare
from proofguard.result.outcome import printable
from proofguard.result.stored import Result, load_results
from proofguard.version import SCHEMA

if TYPE_CHECKING:
    from proofguard.options import Options
    from proofguard.result.outcome import Record


def run(options: Options) -> int:
    """Returns the exit code."""
    console = Console(options.quiet)
    try:
        old, new = map(_results, options.paths)
    except ValueError as error:
        console.complain(str(error))
        return FAILED
    changes = compare(old, new)
    for change in changes:
        console.line(_line(change))
    kinds = Counter(change.kind for change in changes)
    same = len(new) - len(changes) + kinds["missing"]
    others = "".join(f", {number:,} {kind}" for kind, number in kinds.items())
    console.say(f"{count(same, 'verdict')} unchanged{others}")
    if options.json:
        report = {"schema": SCHEMA, "unchanged": same, "changes": list(map(_record, changes))}
        try:
            Writer(options.paths).write(options.json, json.dumps(report, indent=2) + "\n")
        except FAILURES as error:
            console.complain(f"cannot write {options.json}: {cause_of(error)}")
            return FAILED
    return NOT_ALL_WELL if any(change.lost for change in changes) else ALL_WELL


def _results(path: str) -> list[Result]:
    try:
        results = load_results(path)
    except OSError as error:
        raise ValueError(f"cannot read {path}: {cause_of(error)}") from None
    if not results:  # or a run that never started would pass for one without regressions
        raise ValueError(f"no results in {path}")
    return results


def _line(change: Change) -> str:
    sides = [result for result in (change.old, change.new) if result is not None]
    names = " -> ".join(dict.fromkeys(result.proof for result in sides))
    verdicts = " -> ".join(result.verdict for result in sides)
    reason = f" : {change.new.reason}" if change.new is not None and change.new.reason else ""
    return printable(f"{change.kind:9}  {names}: {verdicts}{reason}")


def _record(change: Change) -> Record:
    def side(result: Result | None) -> Record | None:
        keys = ("proof", "problem", "verdict", "reason")
        return None if result is None else {key: getattr(result, key) for key in keys}

    sides = {"old": side(change.old), "new": side(change.new)}
    return {"kind": change.kind, "lost": change.lost, **sides}
