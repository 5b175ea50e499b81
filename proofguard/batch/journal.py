"""A batch's results file: JSON Lines, which a kill at any moment leaves fit to resume from.

Records are only ever appended. A proof that is checked again has two for a while, of which the
later counts; `compact` then replaces the whole file at once.
"""

from __future__ import annotations

import fcntl
import json
import os
from time import monotonic
from typing import IO, TYPE_CHECKING, Any, Iterable, Iterator, NamedTuple

from proofguard.batch import BatchError
from proofguard.batch.folders import identity
from proofguard.batch.index import EXPECTATIONS
from proofguard.batch.plan import BATCH_FORMAT, key_of
from proofguard.output import replace_file, write_all
from proofguard.result.outcome import VERDICTS
from proofguard.result.statuses import JUDGEMENTS
from proofguard.version import SCHEMA

if TYPE_CHECKING:
    from proofguard.result.outcome import Record

OPENING = b'{"schema": '
SYNC_INTERVAL = 5.0  # seconds: the most that a power cut can lose
RECORD_SHAPE: dict[str, Any] = {"proof": str, "reason": (str, type(None)), "seconds": dict}
BATCH_SHAPE: dict[str, Any] = {
    **dict.fromkeys(("id", "setup", "directory", "links"), str),
    **dict.fromkeys(("position", "total"), int),
    "problem": (str, type(None)),
    "time_limit": (int, float),
    "fault": bool,
    "inputs": dict,
    "shard": list,
}
# Texts or null, which the records of earlier releases lack.
LATER_KEYS = ("established", "solver", "claimed", "known", "fault")
LATER_BATCH_KEYS = ("found", "real_problem")


class Line(NamedTuple):
    start: int
    end: int
    text: bytes  # as `text_between` gives it
    record: Record | None  # None for a line that was cut short or damaged


def read_lines(file: IO[bytes], path: str) -> Iterator[Line]:
    """Raises BatchError if the file is not the results of a batch."""
    file.seek(0)
    end = 0
    for number, text in enumerate(file, 1):
        start, end = end, end + len(text)
        text = text.strip()
        if number == 1 and text.startswith(b"\xef\xbb\xbf"):
            start, text = 3, text[3:]
        if not text:
            continue
        try:
            record = json.loads(text)
        except (ValueError, RecursionError):
            # A kill leaves the beginning of a record, and a power cut may leave zeros.
            remains = text.strip(b"\0")[: len(OPENING)]
            if start > 3 or (OPENING.startswith(remains) and (text != b"{" or not file.read(1))):
                yield Line(start, end, text, None)
                continue
            record = None
        problem = _what_is_wrong(record)
        if problem:
            raise BatchError(f"{path}:{number}: {problem}")
        yield Line(start, end, text + b"\n", record)


def _what_is_wrong(record: Any) -> str | None:
    try:
        batch = record["batch"]
        if record["schema"] > SCHEMA or batch["version"] > BATCH_FORMAT:
            return "written by a later release of ProofGuard"
        shard, shards = batch["shard"]
        if (
            all(isinstance(record[key], kind) for key, kind in RECORD_SHAPE.items())
            and all(isinstance(batch[key], kind) for key, kind in BATCH_SHAPE.items())
            and all(isinstance(known, str) for known in batch["inputs"].values())
            and VERDICTS[record["exit_code"]] == record["verdict"]
            and record.get("expect") in (*EXPECTATIONS, None)
            and record.get("judgement") in (*JUDGEMENTS, None)
            and all(isinstance(record.get(key) or "", str) for key in LATER_KEYS)
            and all(isinstance(batch.get(key) or "", str) for key in LATER_BATCH_KEYS)
            and record["seconds"]["total"] >= 0
            and 0 <= batch["position"] < batch["total"]
            and isinstance(shards, int)
            and 1 <= shard <= shards
        ):
            return None
    except (LookupError, TypeError, ValueError):
        pass
    return "not a record of a batch"


def text_between(file: IO[bytes], start: int, end: int) -> bytes:
    # Not seek and read: appending a record moves the descriptor's offset.
    return os.pread(file.fileno(), end - start, start).strip() + b"\n"


def rejudged(text: bytes, judgement: str | None) -> bytes:
    return f"{json.dumps({**json.loads(text), 'judgement': judgement})}\n".encode()


def holds_something(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


class Journal:
    """The results file, held against other runs until `close`. Methods raise OSError."""

    def __init__(self, path: str, *, may_exist: bool) -> None:
        self.path = path
        self.synced = monotonic()
        self.is_file = os.path.isfile(path) or not os.path.exists(path)  # it may be a pipe
        if os.path.isdir(path):
            raise BatchError(f"{path} is a folder; --json takes the name of a file")
        if holds_something(path) and not may_exist:
            raise self._exists()
        os.makedirs(os.path.dirname(path) or os.curdir, exist_ok=True)
        access = os.O_RDWR if self.is_file else os.O_WRONLY
        self.descriptor = os.open(path, access | os.O_CREAT | os.O_APPEND | os.O_NONBLOCK, 0o666)
        try:
            os.set_blocking(self.descriptor, True)
            if self.is_file:
                self._lock()
                if os.fstat(self.descriptor).st_size and not may_exist:
                    raise self._exists()
        except BaseException:
            os.close(self.descriptor)
            raise

    def _exists(self) -> BatchError:
        return BatchError(f"{self.path} exists; add --resume to keep its results, or --overwrite")

    def _lock(self) -> None:
        taken = BatchError(f"another run is writing {self.path}; give each run a file of its own")
        try:
            fcntl.flock(self.descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise taken from None
        except OSError:
            pass  # some cluster file systems have no locks
        if identity(self.descriptor) != identity(self.path):  # that run has just compacted it
            raise taken

    def reader(self) -> IO[bytes]:
        return open(self.descriptor, "rb", closefd=False)

    def continue_from(self, size: int) -> None:
        """Drop all but the first `size` bytes, and have the next record start a line."""
        if self.is_file:
            os.ftruncate(self.descriptor, size)
            if size and os.pread(self.descriptor, 1, size - 1) != b"\n":
                self.append(b"\n")

    def append(self, text: bytes) -> None:
        write_all(self.descriptor, text)
        if monotonic() - self.synced > SYNC_INTERVAL:
            self.sync()

    def sync(self) -> None:
        if self.is_file:
            os.fsync(self.descriptor)
        self.synced = monotonic()

    def replace(self, lines: Iterable[bytes]) -> None:
        """The last thing to do before `close`: the lock stays with the old file."""
        if self.is_file:
            replace_file(self.path, lines, journal=True)
        else:
            for line in lines:
                self.append(line)

    def compact(self, batch_id: str, corrections: dict[int, str | None]) -> None:
        """Keep one record a proof, with those of this batch last and in its order.

        `corrections` are the final judgements, by position, where they differ.
        """
        with self.reader() as file:
            latest = {}
            for start, end, _, record in read_lines(file, self.path):
                if record is not None:
                    batch = record["batch"]
                    rank = batch["position"] if batch["id"] == batch_id else -1
                    latest[key_of(record)] = (rank, start, end)
            texts = ((rank, text_between(file, *span)) for rank, *span in sorted(latest.values()))
            self.replace(
                rejudged(text, corrections[rank]) if rank in corrections else text
                for rank, text in texts
            )

    def close(self) -> None:
        os.close(self.descriptor)
