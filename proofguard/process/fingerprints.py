"""Fingerprints of the files that a verdict rests on, by which a stored result is known to hold."""

from __future__ import annotations

import os
import stat
import time
from hashlib import sha256

from proofguard.reading import lookups

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

ABSENT, SPECIAL = "absent", "special"
UNSURE = "unsure"  # matches nothing, itself included
LARGEST_FILE = 2**30  # far past what the checker reads
COARSEST_CLOCK = 2.5  # seconds: a file can change for this long and keep its time stamps
MOST_REMEMBERED = 4096

_remembered: dict[tuple[int, ...], str] = {}


def fingerprint(path: str) -> str:
    """The SHA-256 of a file's content, or a word for why there is none."""
    try:
        status = os.stat(path)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return ABSENT
    except OSError:
        return UNSURE
    if not stat.S_ISREG(status.st_mode):
        return SPECIAL
    stamp = (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if stamp in _remembered:
        return _remembered[stamp]
    settled = time.time() - status.st_ctime > COARSEST_CLOCK
    digest = _digest(path, status.st_size) if status.st_size <= LARGEST_FILE else UNSURE
    if settled and digest != UNSURE:
        if len(_remembered) >= MOST_REMEMBERED:
            _remembered.clear()
        _remembered[stamp] = digest
    return digest


def _digest(path: str, size: int) -> str:
    digest = sha256()
    try:
        with open(path, "rb", buffering=0) as file:
            # Some files of /proc claim to be empty and never end.
            while size > 0:
                chunk = file.read(min(size, 2**20))
                if not chunk:
                    return UNSURE
                digest.update(chunk)
                size -= len(chunk)
    except OSError:
        return UNSURE
    return digest.hexdigest()


def unchanged(inputs: dict[str, str]) -> bool:
    return all(known != UNSURE and fingerprint(path) == known for path, known in inputs.items())


def real_paths(inputs: dict[str, str]) -> list[str]:
    """Where the links in the paths of the files that exist lead to."""
    return [os.path.realpath(path) for path, known in inputs.items() if known != ABSENT]


def eprover_name() -> str:
    return os.environ.get("ATP_EPROVER_BIN") or "eprover"


class InputWatch:
    """While entered, reports each path that the reader looks at, before it can be read."""

    def __init__(self, report: Callable[[str, str], None]) -> None:
        self.report = report
        self.seen: dict[str, str] = {}
        self.started = time.time()

    def __enter__(self) -> InputWatch:
        lookups.watchers.append(self.note)
        return self

    def __exit__(self, *_: object) -> None:
        lookups.watchers.remove(self.note)

    def note(self, path: str) -> None:
        if path not in self.seen:
            self.seen[path] = fingerprint(path)
            self.report(path, self.seen[path])

    def confirm(self, files_read: Iterable[str]) -> None:
        """After the check: withdraw the fingerprints of files that changed under it."""
        watched = set(real_paths(self.seen))
        for path in files_read:
            if path not in watched and fingerprint(path) not in (ABSENT, SPECIAL):
                self.note(path)
                if not self._is_older_than_check(path):
                    self.report(path, UNSURE)
        for path, before in self.seen.items():
            if fingerprint(path) != before:
                self.report(path, UNSURE)

    def _is_older_than_check(self, path: str) -> bool:
        try:
            return self.started - os.stat(path).st_ctime > COARSEST_CLOCK
        except OSError:
            return False
