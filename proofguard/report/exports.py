"""Puts the trimmed proof, the certificate, the Lean file and the model where they were asked for.

Each starts with a line that marks it as ours. Only by that can a later run tell a stale export,
which it must remove, from a user's own proof, which it must not touch.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Collection

from proofguard.output import is_stream
from proofguard.report.files import FAILURES, Writer, cause_of
from proofguard.result.outcome import GOOD, VERDICTS

if TYPE_CHECKING:
    from proofguard.result.outcome import Outcome

TITLES = {
    "trim": "trimmed proof",
    "certificate": "certificate",
    "lean": "Lean file",
    "model": "model",
}
_MARK = "Written by ProofGuard, which may replace or remove this file.\n"
_TPTP_MARK, _LEAN_MARK = f"% {_MARK}", f"-- {_MARK}"


def export_texts(outcome: Outcome, kinds: Collection[str]) -> dict[str, str]:
    """Never raises. What is missing is explained by new notes of the outcome."""
    if outcome.exit_code != GOOD:
        return {}
    fitting = [kind for kind in kinds if _fits(kind, outcome)]
    if "model" in kinds and "model" not in fitting:
        outcome.notes.append("the answer is a proof, so there is no model to write out")
    if any(kind not in (*fitting, "model") for kind in kinds):
        outcome.notes.append("only a TSTP refutation can be written out")
    if not fitting:
        return {}
    try:
        texts = outcome.exports()
    except MemoryError:
        outcome.notes.append("ran out of memory while writing the proof out")
    except Exception as error:
        name = type(error).__name__
        outcome.notes.append(f"internal error while writing the proof out: {name}: {error}")
    else:
        return {kind: texts[kind] for kind in fitting if kind in texts}
    return {}


def _fits(kind: str, outcome: Outcome) -> bool:
    is_right_claim = (kind == "model") == (outcome.claim == "model")
    return outcome.format == "tstp" and (is_right_claim or kind == "lean")


class Exports:
    """The files of one check's exports. `notes` says which are missing."""

    def __init__(self, paths: dict[str, str], writer: Writer, makes_folders: bool = False) -> None:
        self.paths, self.writer, self.makes_folders = paths, writer, makes_folders
        self.notes: list[str] = []
        self.failures: list[str] = []  # the notes on texts that were made, and are not in a file

    def remove_stale(self) -> None:
        """Call before the texts are made: that may fail in any way, and leave these behind."""
        for path in self.paths.values():
            if _is_export(path) and not self.writer.is_taken(path):
                try:
                    os.unlink(os.path.realpath(path))  # a link stays a link
                except OSError:
                    pass  # `write` tells of the file that is still there

    def write(self, texts: dict[str, str], verdict: str) -> list[str]:
        """Returns the kinds that are written."""
        written = []
        for kind, path in self.paths.items():
            why = "" if verdict == VERDICTS[GOOD] else f": the verdict is {verdict}"
            if kind in texts:
                try:
                    if self.makes_folders:
                        os.makedirs(os.path.dirname(path), exist_ok=True)
                    self.writer.write(path, _marked(kind, texts[kind], path))
                    written.append(kind)
                    continue
                except FAILURES as error:
                    why = f": {cause_of(error)}"
            left = "; the file that is there was left alone" if os.path.isfile(path) else ""
            self.notes.append(f"no {TITLES[kind]} is written to {path}{why}{left}")
            if kind in texts:
                self.failures.append(self.notes[-1])
        return written


def _marked(kind: str, text: str, path: str) -> str:
    if kind != "lean":
        return _TPTP_MARK + text
    from proofguard.export.lean.names import named_after

    return _LEAN_MARK + named_after(text, path)


def _is_export(path: str) -> bool:
    try:
        if is_stream(path):
            return False
        with open(path, "rb") as file:
            return file.readline(len(_LEAN_MARK)).decode() in (_TPTP_MARK, _LEAN_MARK)
    except (OSError, ValueError):
        return False
