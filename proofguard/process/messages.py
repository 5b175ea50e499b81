"""What a worker and its parent say to each other: tuples, each sent after its length.

Parent to worker:

    (request's arguments, directory, seconds to check, to answer and for the details,
     whether to inputs)

Worker to parent, in this order for each proof:

    (READY,)                        for the job to be sent
    (INPUT, path, fingerprint)      any number of times, if inputs are watched
    (VERDICT, record)               without the details, so that those cannot cost the verdict
    (DETAILS, the steps as JSON, E's version, whether the worker is fit for another proof)
"""

from __future__ import annotations

import marshal
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Message = tuple[Any, ...]

READY, INPUT, VERDICT, DETAILS = range(4)
HEADER = 8


def encode(*message: Any) -> bytes:
    body = marshal.dumps(message)
    return len(body).to_bytes(HEADER, "little") + body


def take(received: bytearray) -> Message | None:
    """Remove the first message, if all of it has arrived."""
    end = HEADER + int.from_bytes(received[:HEADER], "little")
    if len(received) < end:
        return None
    message: Message = marshal.loads(memoryview(received)[HEADER:end])
    del received[:end]
    return message


def resident_megabytes(process: int | str = "self") -> float:
    """0 where the system does not tell."""
    try:
        with open(f"/proc/{process}/statm", "rb", buffering=0) as file:
            return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
    except (OSError, IndexError):
        return 0.0


def is_fault(reason: str | None) -> bool:
    """Whether a reason is about the checker's own state, and so may not recur."""
    return reason is not None and reason.startswith(("internal error", "ran out of memory"))
