"""The files below a folder, in an order that every machine agrees on."""

from __future__ import annotations

import os
from typing import Callable, Iterator

from proofguard.batch import BatchError


def identity(file: str | int) -> tuple[int, int] | None:
    """Equal for all names of one file, and None if there is no such file."""
    try:
        status = os.stat(file)
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def files_below(top: str, is_aside: Callable[[str], bool]) -> Iterator[tuple[str, str | None]]:
    """Each file that is not hidden, and the outermost folder above it that is set aside."""
    visited = set()
    folders: list[tuple[str, str | None]] = [(top, None)]
    while folders:
        folder, aside = folders.pop()
        visit = (identity(folder), aside is None)
        if visit in visited:  # links may form a loop
            continue
        visited.add(visit)
        try:
            names = sorted(os.listdir(folder), key=os.fsencode)
        except OSError as error:
            if aside:
                continue
            raise BatchError(f"cannot list {folder}: {error.strerror}") from None
        below = []
        for path in (os.path.join(folder, name) for name in names if not name.startswith(".")):
            if os.path.isdir(path):
                below.append((path, aside or (path if is_aside(path) else None)))
            else:
                yield path, aside
        folders += reversed(below)
