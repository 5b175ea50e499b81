"""`--problems DIR`: finds a problem by its name, so that no answer chooses its own."""

from __future__ import annotations

import os
from typing import Iterable

from proofguard.batch import BatchError
from proofguard.batch.folders import files_below, identity
from proofguard.batch.layouts import unpacked_name

# The second group counts only if the first finds nothing. An .ax file may be named like a problem.
_ENDINGS = ((".p", ".tptp"), ("", ".fof", ".cnf", ".tff", ".thf", ".txt"))
_RIVALS_SHOWN = 3


class NoProblemError(Exception):
    """The problem is missing or ambiguous; the text says which."""


class Problems:
    def __init__(self, folder: str, answers: Iterable[str]) -> None:
        """The answers may lie in the folder too, and none of them is a problem."""
        if not os.path.isdir(folder):
            raise BatchError(f"--problems needs a folder, and {folder} is none")
        self.folder = folder
        self._paths: dict[str, list[str]] = {}
        for path, _ in files_below(folder, lambda _: True):
            self._paths.setdefault(_name_of(path), []).append(path)
        if not self._paths:
            raise BatchError(f"{folder} holds no problems")
        self._answers = {identity(path) for path in answers if _name_of(path) in self._paths}
        self._found: dict[str, str] = {}

    def find(self, name: str) -> str:
        if name not in self._found:
            self._found[name] = self._look_up(name)
        return self._found[name]

    def _look_up(self, name: str) -> str:
        for endings in _ENDINGS:
            paths = [path for ending in endings for path in self._paths.get(name + ending, [])]
            files = {identity(path) or path: path for path in reversed(paths)}
            rivals = sorted(path for file, path in files.items() if file not in self._answers)
            if len({unpacked_name(path) for path in rivals}) == 1:  # x.p may have its x.p.gz
                return rivals[0]
            if rivals:
                shown = [os.path.relpath(path, self.folder) for path in rivals[:_RIVALS_SHOWN]]
                listed = ", ".join(shown + ["..."] * (len(rivals) > _RIVALS_SHOWN))
                raise NoProblemError(f"the problem {name} is ambiguous: {self.folder} has {listed}")
        raise NoProblemError(f"cannot find the problem {name} under {self.folder}")


def _name_of(path: str) -> str:
    return unpacked_name(os.path.basename(path))
