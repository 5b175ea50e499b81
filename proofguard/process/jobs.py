"""A proof on its way through a worker, and what comes back."""

from __future__ import annotations

import json
import os

from proofguard.result.outcome import CHECKER, Outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.request import Request
    from proofguard.result.outcome import Record

# The variables that decide which includes and which E a check uses.
FOLLOWED_VARIABLES = ("TPTP", "ATP_EPROVER_BIN", "PATH")


class Context:
    """The caller's directory and environment at one moment."""

    def __init__(self) -> None:
        try:
            self.directory: str | None = os.getcwd()
        except OSError:  # it was deleted: only a new process can share it
            self.directory = None
        self.variables = {name: os.environ.get(name) for name in FOLLOWED_VARIABLES}

    def suits(self, other: Context) -> bool:
        """Whether a worker that was started in this context can serve the other one."""
        movable = self.directory is not None and other.directory is not None
        return self is other or (movable and self.variables == other.variables)


class Job:
    def __init__(
        self,
        request: Request,
        *,
        position: int = 0,
        started: float | None = None,
        overtime: float = 0.0,
        unlisted: tuple[int, ...] = (),
        watch_inputs: bool = False,
        export_paths: dict[str, str] | None = None,
    ) -> None:
        self.request = request
        self.position = position  # for the caller, since jobs end in any order
        self.started = started  # None starts the clock when a warm worker gets the job
        self.overtime = overtime  # seconds past the time limit, for the steps and the exports
        self.unlisted = unlisted  # the exit codes after which nobody wants the steps
        self.watch_inputs = watch_inputs
        self.export_paths = export_paths  # by kind

        self.record: Record = {}  # without its steps
        self.steps = "[]"  # as JSON, which most callers only pass on
        self.exports: dict[str, str] = {}  # texts by kind
        self.inputs: dict[str, str] = {}  # fingerprints by path, if they are watched
        self.faulted = False  # the outcome says more about this run than about the proof

    def give_up(self, exit_code: int, reason: str | None, seconds: float) -> None:
        outcome = Outcome(self.request, exit_code, reason, CHECKER)
        outcome.seconds["total"] = seconds
        self.record = outcome.record()

    def write_exports(self) -> None:
        """Once the job has ended. The record's notes tell of any file that is not written."""
        if not self.export_paths:
            return
        from proofguard.report.exports import Exports
        from proofguard.report.files import Writer, inputs_of

        files = Exports(self.export_paths, Writer(inputs_of(self.record)))
        files.remove_stale()
        files.write(self.exports, self.record["verdict"])
        self.record["notes"] += files.notes

    def json(self) -> str:
        """The whole record, on one line of ASCII."""
        head = json.dumps({key: value for key, value in self.record.items() if key != "steps"})
        return f'{head[:-1]}, "steps": {self.steps}}}'
