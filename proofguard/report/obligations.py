"""Each undecided or refuted step as a TPTP problem of its own."""

from __future__ import annotations

import os
import re
from collections import Counter
from typing import TYPE_CHECKING, Iterator

from proofguard.result.outcome import printable

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

HEADING = "% A proof obligation from ProofGuard"
_LONGEST_PART = 60
_LONGEST_COMMENT = 400


def obligation_files(record: Record) -> Iterator[tuple[str, str]]:
    """The name and text of each file."""
    proof = "stdin" if record["proof"] == "-" else record["proof"]
    stem = _safe(os.path.splitext(os.path.basename(proof))[0])
    uses: Counter[str] = Counter()
    for step in record["steps"]:
        if step["obligation"]:
            name = f"{stem}-{step['line']}-{_safe(step['name'])}"
            uses[name.lower()] += 1  # some file systems ignore case
            repeat = uses[name.lower()]
            name += f"-{repeat}" if repeat > 1 else ""
            yield f"{name}.p", _header(record, step) + step["obligation"]


def _safe(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9_+]+", "_", text)[:_LONGEST_PART]


def _header(record: Record, step: Record) -> str:
    facts = {
        "Step": step["name"],
        "Source": f"{record['proof']}, line {step['line']}",
        "Rule": step["rule"],
        "Parents": ", ".join(step["parents"]),
        "Outcome": ": ".join(filter(None, (step["outcome"], step["message"]))),
    }
    lines = [f"{HEADING} {record['versions']['proofguard']}"]
    lines += [f"% {key:7} : {printable(v, _LONGEST_COMMENT)}" for key, v in facts.items() if v]
    # TPTP's comments are ASCII.
    return "\n".join([*lines, ""]).encode("ascii", "backslashreplace").decode()
