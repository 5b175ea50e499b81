"""What a batch's verdicts add up to: the closing table, the score and the exit code."""

from __future__ import annotations

import re
from collections import Counter
from typing import TYPE_CHECKING

from proofguard.result.outcome import printable
from proofguard.result.statuses import NO_CLAIM

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

ORDER = ("VerifiedGood", "VerifiedBad", "Unknown", "Timeout")
AS_EXPECTED = {
    None: ("VerifiedGood",),
    "good": ("VerifiedGood",),
    "bad": ("VerifiedBad",),
    "sound": ("VerifiedGood", "Unknown"),
    "unsound": ("VerifiedBad", "Unknown"),
    "open": ORDER,
}
WRONG = {
    "good": "VerifiedBad",
    "sound": "VerifiedBad",
    "bad": "VerifiedGood",
    "unsound": "VerifiedGood",
}
POINTS = {
    ("good", "VerifiedGood"): 1,
    ("good", "VerifiedBad"): -1,
    ("bad", "VerifiedBad"): 2,
    ("bad", "VerifiedGood"): -10,
}
FULL_POINTS = {"good": 1, "bad": 2}
REASONS_SHOWN = 5
# The parts of a reason that differ from proof to proof, and what stands for them.
PARTICULARS = [
    (re.compile(r"^(step|line) .*?\(.*?:\d+\)"), r"a \1"),
    (re.compile(r"^\S+?:\d+(:\d+)?: "), ""),
    (re.compile(r"(?<!\w)'[^']*'|\"[^\"]*\"|`[^`]*`"), "_"),
    (re.compile(r"[^\s(),;:]*(\d|\w[/.]\w)[^\s(),;:]*"), "_"),
]


def kind_of_reason(record: Record) -> str:
    reason: str = record["reason"]
    for path in (record["proof"], record.get("problem")):
        reason = reason.replace(printable(path), "_") if path and len(path) > 2 else reason
    for particular, placeholder in PARTICULARS:
        reason = particular.sub(placeholder, reason)
    return printable(reason, 160)


def is_as_expected(record: Record) -> bool:
    expect, batch = record.get("expect"), record["batch"]
    if expect in ("sound", "unsound") and record["verdict"] == "Unknown":
        # Giving up is allowed here, but a proof that was never judged has passed no test.
        unread = (record["reason"] or "").startswith(("cannot read", "cannot find"))
        return not (unread or batch["fault"])
    return record["verdict"] in AS_EXPECTED[expect]


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Tally:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = {verdict: [] for verdict in ORDER}
        self.reasons: Counter[tuple[str, str]] = Counter()
        self.established: Counter[str] = Counter()
        self.total = self.unexpected = self.labelled = self.points = self.full_points = 0
        self.disagreements: list[tuple[bool, int, str]] = []

    def add(self, record: Record) -> None:
        verdict, expect = record["verdict"], record.get("expect")
        self.total += 1
        self.seconds[verdict].append(record["seconds"]["total"])
        gave_up = record.get("solver") and record.get("judgement") == NO_CLAIM
        if record["reason"] and verdict != "VerifiedGood" and not gave_up:
            self.reasons[verdict, kind_of_reason(record)] += 1
        if record.get("established"):
            self.established[printable(str(record["established"]))] += 1
        agrees = is_as_expected(record)
        self.unexpected += not agrees
        if expect is None:
            return
        self.labelled += 1
        self.points += POINTS.get((expect, verdict), 0)
        self.full_points += FULL_POINTS.get(expect, 0)
        if not agrees:
            wrong = WRONG[expect] == verdict
            line = f"  {'WRONG' if wrong else 'undecided':9}  {printable(record['proof'])}: "
            line += f"expected {expect}, got {verdict}"
            line += f" : {printable(record['reason'])}" if record["reason"] else ""
            self.disagreements.append((not wrong, record["batch"]["position"], line))

    def table(self) -> list[str]:
        lines = [f"{'verdict':12} {'proofs':>9} {'total s':>10} {'median s':>9} {'longest s':>10}"]
        everything = [spent for times in self.seconds.values() for spent in times]
        for name, times in (*self.seconds.items(), ("all", everything)):
            line = f"{name:12} {len(times):9,}"
            if times:
                times = sorted(times)
                median = (times[len(times) // 2] + times[(len(times) - 1) // 2]) / 2
                line += f" {sum(times):10.2f} {median:9.3f} {times[-1]:10.3f}"
            lines.append(line)
        if self.established:
            statuses = (f"{number:,} {name}" for name, number in sorted(self.established.items()))
            lines += ["", f"Established: {', '.join(statuses)}"]
        if self.reasons:
            commonest = sorted(self.reasons.items(), key=lambda entry: (-entry[1], entry[0]))
            lines += ["", "Commonest reasons:"]
            for (verdict, reason), number in commonest[:REASONS_SHOWN]:
                lines.append(f"{number:7,}  {verdict:11}  {reason}")
        if self.labelled:
            agreed = self.labelled - len(self.disagreements)
            score = f"Score: {self.points:,} of {count(self.full_points, 'point')}."
            lines += ["", f"{score} As expected: {agreed:,} of {self.labelled:,}."]
        if self.disagreements:
            lines += ["Disagreements:", *(line for *_, line in sorted(self.disagreements))]
        return lines
