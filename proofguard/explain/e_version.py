"""Which E the check could call."""

from __future__ import annotations

import os
import re
from functools import lru_cache

import proover


@lru_cache(maxsize=8)
def eprover_version(command: str, path: str | None) -> str | None:
    """`path` is PATH: it is an argument so that the cache depends on it."""
    import select
    import subprocess

    held, lifeline = os.pipe()
    try:
        with subprocess.Popen(
            [command, "--version"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            pass_fds=[held],
            start_new_session=True,
        ) as process:
            try:
                proover.kill_on_hangup(held, -process.pid)
                pipes = [process.stdout] if process.stdout else []
                ready = select.select(pipes, [], [], 1)[0]
                banner = os.read(ready[0].fileno(), 200) if ready else b""
            finally:
                os.killpg(process.pid, 9)
    except OSError:
        return None
    finally:
        os.close(held)
        os.close(lifeline)
    version = re.match(rb"E (\d[\w.-]*)", banner)
    return version[1].decode() if version else None
