"""What an answer's path says: who gave it, and to which problem."""

from __future__ import annotations

import re
from typing import NamedTuple

PACKED = r"\.(?:gz|xz|bz2)"
ARCHIVE_ENDING = re.compile(rf"\.(?:zip|tar(?:{PACKED})?|tgz|txz|tbz2?)\Z", re.IGNORECASE)
_TPTP_NAME = r"[A-Z]{3}\d{3}[-+_^=]\d+(?:\.\d+)*"
_SYSTEM = rf"(?P<solver>[^/]+?---[^/]*?)(?:\.[A-Z]{{3}}-\w+)?\.[sf](?:{PACKED})?\Z"
_LAYOUTS = [
    # StarExec: N is the job pair's number or, in a pipeline, a stage's.
    (
        "___",
        rf"(?:^|/)(?P<solver>[^/]+___[^/]+)/(?P<problem>[^/]+)/(?:\d+/)?\d+\.txt(?:{PACKED})?\Z",
    ),
    # The TSTP library, and its files as they are named once they have left their folders.
    ("---", rf"(?:^|/)(?P<problem>{_TPTP_NAME})[._]{_SYSTEM}"),
    ("---", rf"(?:^|/)(?P<problem>[^/]*[^/.])/{_SYSTEM}"),
]


class Origin(NamedTuple):
    solver: str | None
    problem: str  # a file's name, perhaps without its ending


def unpacked_name(name: str) -> str:
    return re.sub(rf"(?i){PACKED}\Z", "", name)


def stem(name: str) -> str:
    """The 005 of SYN001-1.005 is no ending, but names another problem than SYN001-1."""
    return re.sub(r"(?<=[^/])\.[A-Za-z]\w*\Z", "", unpacked_name(name))


def published_origin(path: str) -> Origin | None:
    """For the layouts that nothing but an answer has."""
    for sign, layout in _LAYOUTS:
        found = re.search(layout, path) if sign in path else None
        if found:
            return Origin(found["solver"], unpacked_name(found["problem"]))
    return None


def origin_of(path: str) -> Origin:
    """Any other path is read as SOLVER/PROBLEM.out, or SOLVER/DOMAIN/PROBLEM.out for TPTP."""
    published = published_origin(path)
    if published:
        return published
    *folders, name = path.split("/")
    in_library = re.match(rf"{_TPTP_NAME}(?=\.[A-Za-z]|\Z)", name)
    if in_library and folders[1:] and folders[-1] == name[:3]:
        folders.pop()
    solver = ARCHIVE_ENDING.sub("", folders[-1]) if folders else ""
    return Origin(
        solver if solver.strip(".") else None, in_library[0] if in_library else stem(name)
    )


def solver_of(path: str, is_run: bool) -> str | None:
    """Unless the batch is known to be a run of solvers, a folder is often just a folder."""
    if is_run or published_origin(path) or unpacked_name(path).endswith(".out"):
        return origin_of(path).solver
    return None


def is_side_output(folders: list[str]) -> bool:
    """StarExec keeps the other files that a solver wrote in SOLVER___CONFIG/PROBLEM/N_output."""
    is_below_solver = any("___" in folder for folder in folders[-4:-2])
    return is_below_solver and re.fullmatch(r"\d+_output", folders[-1]) is not None
