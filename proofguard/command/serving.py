"""`--serve`: a JSON request on each line of stdin, and a JSON record on a line of stdout."""

from __future__ import annotations

import json
import os
import select
from contextlib import closing

from proofguard.process import arguments
from proofguard.process.jobs import Job
from proofguard.process.messages import read_more
from proofguard.process.pool import Crew
from proofguard.process.supervisor import OVERTIME
from proofguard.request import Request
from proofguard.result.outcome import PROBLEM, UNDECIDED, UNREADABLE, Outcome
from proofguard.runtime import cores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from proofguard.options import Options

_STDIN, _STDOUT = 0, 1
_CHUNK = 1 << 16
_LONGEST_LINE = 600_000_000  # bytes: twice the limit on a file
_KEYS = ("id", "proof", "problem", *arguments.OPTIONS, "jobs", "memory_limit", *arguments.EXPORTS)


def run(options: Options) -> int:
    """The exit code is 0 if every line has had its record."""
    try:
        _Server(options).serve()
    except OSError:  # the caller is gone
        return UNDECIDED
    return 0


class _Lines:
    """The lines of stdin. Only `read` may block."""

    def __init__(self) -> None:
        self.has_ended = False
        self._unread = bytearray()
        self._searched = 0  # no line ends before this place

    def read(self) -> None:
        del self._unread[_LONGEST_LINE + 1 :]  # what is left is enough to refuse it
        self._searched = min(self._searched, len(self._unread))
        try:
            self.has_ended = not read_more(_STDIN, self._unread)
        except BlockingIOError:
            return
        if self.has_ended and self._unread:
            self._unread += b"\n"

    def take(self) -> bytearray | None:
        end = self._unread.find(b"\n", self._searched)
        if end < 0:
            self._searched = len(self._unread)
            return None
        line, self._searched = self._unread[:end], 0
        del self._unread[: end + 1]
        return line


class _Server:
    def __init__(self, options: Options) -> None:
        workers = options.jobs or cores()
        self.crew = Crew(workers)
        self.lines = _Lines()
        self.unsent = bytearray()
        self.ids: dict[Job, str] = {}  # as JSON, of the jobs that have not ended
        self.defaults = {
            name: getattr(options, name) for name in (*arguments.OPTIONS, "memory_limit")
        }
        self.defaults.update(problem=None, jobs=max(cores() // workers, 1))

    def serve(self) -> None:
        """Nothing here blocks but the one wait, so a slow caller costs no proof its time."""
        with closing(self.crew) as crew:
            while True:
                while self.has_room() and (line := self.lines.take()) is not None:
                    self.accept(line)
                wants_input = self.has_room()
                while crew.ended:
                    job = crew.ended.popleft()
                    job.write_exports()
                    self.reply(self.ids.pop(job), job.json())
                if wants_input and self.lines.has_ended and not (self.ids or self.unsent):
                    return
                # Even with nothing to write, poll tells when nobody reads stdout any more.
                watched = {_STDOUT: select.POLLOUT if self.unsent else 0}
                if wants_input and not self.lines.has_ended:
                    watched[_STDIN] = select.POLLIN
                ready = crew.wait(watched)
                if _STDOUT in ready:
                    self.write()
                if _STDIN in ready:
                    self.lines.read()

    def has_room(self) -> bool:
        return self.crew.has_room and len(self.unsent) < _CHUNK

    def accept(self, line: bytearray) -> None:
        id = "null"
        try:
            fields = _parse(line)
            id = json.dumps(fields.get("id"), allow_nan=False)
            job, memory_limit = self.job_for(fields)
        except (TypeError, ValueError, OverflowError, RecursionError) as error:
            outcome = Outcome(Request("<proof>"), UNREADABLE, f"not a request: {error}", PROBLEM)
            self.reply(id, json.dumps(outcome.record()))
        else:
            self.ids[job] = id
            self.crew.give(job, memory_limit)

    def job_for(self, fields: dict[str, Any]) -> tuple[Job, int | None]:
        for key, value in fields.items():
            if key not in _KEYS:
                raise ValueError(f"the key {key!r} is none of {', '.join(_KEYS)}")
            if key in arguments.FLAGS and not isinstance(value, bool):  # "false" would be true
                raise TypeError(f"{key} must be true or false, not {value!r}")
        if "proof" not in fields:
            raise ValueError("the key 'proof' is missing")
        given = {**self.defaults, **fields}
        exports = arguments.exports_in(given)
        request = Request(
            **arguments.texts(given["proof"], given["problem"]),
            **arguments.options_in(given),
            jobs=arguments.count("jobs", given["jobs"]),
            exports=tuple(exports),
        )
        job = Job(request, overtime=OVERTIME * bool(exports), export_paths=exports)
        return job, arguments.count("memory_limit", given["memory_limit"])

    def reply(self, id: str, record: str) -> None:
        self.unsent += f'{{"id": {id}, {record[1:]}\n'.encode()

    def write(self) -> None:
        if not self.unsent:
            raise BrokenPipeError
        try:
            written = os.write(_STDOUT, self.unsent[: select.PIPE_BUF])  # more could block
        except BlockingIOError:
            return
        del self.unsent[:written]


def _parse(line: bytearray) -> dict[str, Any]:
    if len(line) > _LONGEST_LINE:
        raise ValueError(f"the line is longer than {_LONGEST_LINE // 10**6} MB")
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON, at column {error.pos + 1}: {error.msg}") from None
    if not isinstance(fields, dict):
        raise TypeError("expected a JSON object")
    return fields
