"""What a worker and its parent say to each other: tuples, each sent after its length.

Parent to worker:

    (request's arguments, directory, seconds to check, to answer and for the details,
     the exit codes that get no details, whether to watch inputs)

Worker to parent, in this order for each proof:

    (READY,)                        for the job to be sent
    (INPUT, path, fingerprint)      any number of times, if inputs are watched
    (VERDICT, record)               without the details, so that those cannot cost the verdict
    (DETAILS, the steps as JSON, the other late keys as JSON, whether it is fit for another proof)
    (EXPORTS, texts by kind, all notes, whether it is fit)      if the request has exports
"""

from __future__ import annotations

import marshal
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Message = tuple[Any, ...]

READY, INPUT, VERDICT, DETAILS, EXPORTS = range(5)
HEADER = 8


def encode(*message: Any) -> bytes:
    body = marshal.dumps(message)
    return len(body).to_bytes(HEADER, "little") + body


def read_more(pipe: int, received: bytearray) -> bool:
    """Append what the pipe holds. False if it has ended."""
    # os.read would shrink its buffer in place, and thousands of those stumps fragment the heap.
    buffer = bytearray(2**16)
    count = os.readv(pipe, [buffer])
    received += memoryview(buffer)[:count]
    return count > 0


def take(received: bytearray) -> Message | None:
    """Remove the first message, if all of it has arrived."""
    end = HEADER + int.from_bytes(received[:HEADER], "little")
    if len(received) < end:
        return None
    message: Message = marshal.loads(memoryview(received)[HEADER:end])
    del received[:end]
    return message


def is_fault(reason: str | None) -> bool:
    """Whether a reason is about the checker's own state, and so may not recur."""
    return reason is not None and reason.startswith(("internal error", "ran out of memory"))
