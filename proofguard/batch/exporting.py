"""The folders of a batch's exports and obligations, in which each answer has its own place."""

from __future__ import annotations

import json
import os
from collections import Counter
from hashlib import sha256
from typing import TYPE_CHECKING

from proofguard.batch import BatchError
from proofguard.batch.layouts import stem
from proofguard.batch.tally import count
from proofguard.report.exports import TITLES, Exports
from proofguard.report.files import Writer, write_reports
from proofguard.result.outcome import GOOD

if TYPE_CHECKING:
    from proofguard.batch.index import Item
    from proofguard.options import Options
    from proofguard.process.jobs import Job
    from proofguard.result.outcome import Record

EXPORT_ENDINGS = {
    "trim": ".trimmed.s",
    "certificate": ".certificate.s",
    "lean": ".lean",
    "model": ".model.s",
}


class ExportFolders:
    def __init__(self, options: Options, items: list[Item], inputs: list[str]) -> None:
        self.folders, self.obligations = options.exports, options.obligations
        for folder in filter(None, (*self.folders.values(), self.obligations)):
            if os.path.exists(folder) and not os.path.isdir(folder):
                raise BatchError(f"{folder} is a file; in a batch, exports go to a folder")
        self.places = _places(items)
        self.writer = Writer(inputs)
        self.written: Counter[str] = Counter()
        self.verified = 0

    def _paths(self, position: int) -> dict[str, str]:
        place = self.places[position]
        return {
            kind: os.path.join(top, place + EXPORT_ENDINGS[kind])
            for kind, top in self.folders.items()
        }

    def write(self, job: Job) -> list[str]:
        """Tells the record what was written. Returns a message for each failure to write."""
        record, paths = job.record, self._paths(job.position)
        exports = Exports(paths, self.writer, makes_folders=True)
        exports.remove_stale()
        if paths and record["exit_code"] == GOOD:
            written = exports.write(job.exports, record["verdict"])
            record["notes"] += exports.notes
            # One that the proof does not allow is settled; one that failed is tried on --resume.
            settled = [kind for kind in paths if kind in written or kind not in job.exports]
            stored = {kind: paths[kind] if kind in written else None for kind in settled}
            record["batch"]["exports"] = stored
            self._count(record)
        return exports.failures + self._write_obligations(record, job.steps, job.position)

    def lacks_any(self, record: Record, position: int) -> bool:
        """Whether a stored result must be checked again for the sake of an export."""
        stored = record["batch"].get("exports", {})
        return record["exit_code"] == GOOD and any(
            kind not in stored
            or (stored[kind] and not (stored[kind] == path and os.path.isfile(path)))
            for kind, path in self._paths(position).items()
        )

    def keep(self, record: Record, position: int) -> list[str]:
        """Like `write`, for a stored result that lacks nothing."""
        if record["exit_code"] == GOOD:
            self._count(record)
        else:
            Exports(self._paths(position), self.writer).remove_stale()
        return self._write_obligations(record, None, position)

    def _count(self, record: Record) -> None:
        self.verified += 1
        self.written.update(
            kind for kind, path in record["batch"].get("exports", {}).items() if path
        )

    def _write_obligations(self, record: Record, steps: str | None, position: int) -> list[str]:
        if not self.obligations or record["exit_code"] == GOOD:
            return []
        whole = {**record, "steps": json.loads(steps)} if steps else record
        if not any(step["obligation"] for step in whole["steps"]):
            return []
        folder = os.path.join(self.obligations, self.places[position])
        return write_reports(whole, obligations=folder, writer=self.writer)

    def closing_lines(self) -> list[str]:
        verified = count(self.verified, "verified answer")
        return [
            f"{count(self.written[kind], TITLES[kind])} in {folder}, of {verified}"
            for kind, folder in self.folders.items()
        ]


def _places(items: list[Item]) -> list[str]:
    """For each, its path below the folder that all share, without its ending. No two are alike."""
    # Made absolute, a path has no `..` that could lead out of the export's folder.
    paths = [os.path.abspath(item.proof) for item in items]
    shared = os.path.commonpath([os.path.dirname(path) for path in paths])
    places = [stem(path[len(shared) :].lstrip(os.sep)) for path in paths]
    uses = Counter(place.lower() for place in places)  # some file systems ignore case
    return [
        place if uses[place.lower()] == 1 else f"{place}-{_digest(item)}"
        for place, item in zip(places, items)
    ]


def _digest(item: Item) -> str:
    return sha256(json.dumps([item.proof, item.problem]).encode()).hexdigest()[:8]
