"""Lets a batch learn of each path that a check looks at, so that it knows when a result is stale.

A verdict rests on files that were not found, too: an include that appears later beside the
problem hides the one under $TPTP. So whoever searches for an input asks `exists`, not os.path.
"""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

watchers: list[Callable[[str], None]] = []


def looking_at(path: str) -> None:
    """Call before the file is read."""
    for watcher in watchers:
        watcher(path)


def exists(path: str) -> bool:
    looking_at(path)
    return os.path.exists(path)
