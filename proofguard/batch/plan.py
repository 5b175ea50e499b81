"""A run's share of a batch, the labels on its records, and when a stored record still holds."""

from __future__ import annotations

import json
import os
import shutil
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from proofguard.process.fingerprints import eprover_name, fingerprint, real_paths, unchanged
from proofguard.process.worker import ROOT
from proofguard.result.outcome import BAD, GOOD
from proofguard.version import VERSION
from proover import InputError

if TYPE_CHECKING:
    from proofguard.batch.inputs import Inputs
    from proofguard.process.jobs import Job
    from proofguard.request import Request
    from proofguard.result.outcome import Record

BATCH_FORMAT = 1  # of the key "batch" in a record


def _digest(*facts: Any) -> str:
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:32]


def _checker() -> list[str]:
    """This checker's code: between two releases it changes and the version does not."""
    paths = [ROOT if os.path.isfile(ROOT) else os.path.join(ROOT, "proover.py")]  # or a zipapp
    for folder, _, names in os.walk(os.path.join(ROOT, "proofguard")):
        paths += [os.path.join(folder, name) for name in names if name.endswith((".py", ".json"))]
    return [VERSION, *map(fingerprint, sorted(paths))]


def _real_path(path: str) -> str:
    return path if "\0" in path else os.path.realpath(path)


def shard_of(position: int, shards: int) -> int:
    """Dealt in turn, since neighbours in a list tend to be equally hard."""
    return position % shards + 1


def key_of(record: Record) -> tuple[str, str | None]:
    return record["proof"], record["batch"]["problem"]


class Plan:
    def __init__(self, inputs: Inputs, shard: tuple[int, int] | None, sample: Request) -> None:
        """`sample` is a request with the options that all proofs of the batch share."""
        self.inputs = inputs
        self.items = items = inputs.items
        self.shard, self.shards = shard or (1, 1)
        self.positions = range(self.shard - 1, len(items), self.shards)
        self.time_limit = sample.time_limit
        self.directory = os.getcwd()
        options = [sample.profile, sample.backend, sample.all_flaws, sample.world, sample.opaque]
        options += [sample.claim, sample.max_step_size, sample.answer, bool(sample.root)]
        rules = [_checker(), options]
        eprover = None if sample.backend == "replay" else shutil.which(eprover_name())
        # Shards agree on the first wherever they run; a stored result needs the second.
        self.id = _digest(rules, items)
        root = sample.root or os.environ.get("TPTP") or ""
        self.setup = _digest(rules, eprover and fingerprint(eprover), root)
        self._real_path = lru_cache(maxsize=4096)(_real_path)

    def label(self, job: Job, unread: bool) -> None:
        """Add the batch's keys to a new record."""
        item, problem = self.items[job.position], job.record["problem"]
        if job.watch_inputs and isinstance(job.request.proof_text, bytes):
            job.inputs[item.proof] = sha256(job.request.proof_text).hexdigest()
        job.record["batch"] = {
            "version": BATCH_FORMAT,
            "problem": item.problem,
            "found": self.inputs.found.get(item),
            "real_problem": problem and self._real_path(problem),
            "setup": self.setup,
            "time_limit": self.time_limit,
            "fault": job.faulted,
            "unread": unread,
            "links": _digest(real_paths(job.inputs)),
            "inputs": job.inputs,
        }
        self.place(job.record, job.position)

    def place(self, record: Record, position: int) -> bool:
        """Say in a record where it stands in this batch. False if it said so already."""
        place = {
            "id": self.id,
            "directory": self.directory,
            "position": position,
            "total": len(self.items),
            "shard": [self.shard, self.shards],
        }
        moved = not place.items() <= record["batch"].items()
        record["batch"].update(place)
        record["solver"] = self.items[position].solver
        record.pop("expect", None)
        if self.items[position].expect:
            record["expect"] = self.items[position].expect
        return moved

    def why_recheck(self, record: Record, position: int) -> str | None:
        """None if checking the proof again would be asking the same question again."""
        stored, item = record["batch"], self.items[position]
        if stored["setup"] != self.setup:
            return "other options, checker, E or TPTP"
        if stored["directory"] != self.directory and not os.path.isabs(record["proof"]):
            return "another directory"
        inputs = stored["inputs"]
        if self.inputs.refusal(item) or stored.get("found") != self.inputs.found.get(item):
            return "a missing or another problem"
        if stored["fault"] or record["proof"] not in inputs:
            return "a fault in the last run"
        if not self._is_unchanged(inputs) or stored["links"] != _digest(real_paths(inputs)):
            return "changed files"
        if record["exit_code"] not in (GOOD, BAD) and stored["time_limit"] < self.time_limit:
            return "a longer time limit"
        return None

    def _is_unchanged(self, inputs: dict[str, str]) -> bool:
        files = {}
        for path, known in inputs.items():
            try:
                content = self.inputs.content(path)
            except InputError:
                return False
            if content is None:
                files[path] = known
            elif sha256(content).hexdigest() != known:
                return False
        return unchanged(files)
