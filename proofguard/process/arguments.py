"""A caller's arguments, checked and made the plain types that a worker can be sent."""

from __future__ import annotations

import math
import os

from proofguard.request import ANSWERS, BACKENDS, CLAIMS, PROFILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Union

    from proofguard.fitch import World

    Path = Union[str, os.PathLike[str]]
    Arguments = dict[str, Any]  # of a Request

_CHOICES = {"profile": PROFILES, "backend": BACKENDS, "claim": CLAIMS, "answer": ANSWERS}
FLAGS = ("all_flaws", "opaque")
OPTIONS = ("time_limit", *_CHOICES, *FLAGS, "world", "max_step_size")
EXPORTS = {"trim": "trim", "certificate": "certificate", "lean": "lean", "write_model": "model"}


def options_in(given: Arguments) -> Arguments:
    """Those of OPTIONS, all of which must be given. Raises TypeError or ValueError."""
    limit = given["time_limit"]
    if isinstance(limit, (str, bytes, bool)) or not hasattr(limit, "__float__"):
        raise TypeError(f"time_limit must be a number of seconds, not {limit!r}")
    if not 0 < limit < math.inf:
        raise ValueError(f"time_limit must be positive and finite, not {limit!r}")
    return {
        "time_limit": float(limit),
        **{name: _choice(name, given[name]) for name in _CHOICES},
        **{name: bool(given[name]) for name in FLAGS},
        "world": _world(given["world"]),
        "max_step_size": count("max_step_size", given["max_step_size"]),
    }


def exports_in(given: Arguments) -> dict[str, str]:
    """The path for each kind of export that is asked for."""
    asked = [name for name in EXPORTS if given.get(name) is not None]
    return {EXPORTS[name]: _path(name, given[name]) for name in asked}


def count(name: str, value: int | None) -> int | None:
    if value is None:
        return None
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number or None, not {value!r}")
    if value < 1:
        raise ValueError(f"{name} must be at least 1, not {value!r}")
    return int(value)


def paths(proof: Path, problem: Path | None) -> Arguments:
    problem = None if problem is None else _path("problem", problem)
    return {"proof": _path("proof", proof), "problem": problem}


def texts(proof: str, problem: str | None) -> Arguments:
    arguments = {"proof": "<proof>", "proof_text": _text("proof", proof)}
    if problem is not None:
        arguments.update(problem="<problem>", problem_text=_text("problem", problem))
    return arguments


def _choice(name: str, value: str) -> str:
    choices = _CHOICES[name]
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
    return choices[choices.index(value)]


def _world(world: Path | World) -> str | World:
    if isinstance(world, str):
        return _text("world", world)
    if isinstance(world, os.PathLike):
        path = _path("world", world)
        return path if os.sep in path else os.path.join(os.curdir, path)  # never a built-in name
    from proofguard.fitch import World

    if not isinstance(world, World):
        raise TypeError(f"world must be a name, a path or a World, not {type(world).__name__}")
    return world


def _text(name: str, text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    return str.__str__(text)  # a subclass, such as NumPy's, cannot be sent to a worker


def _path(name: str, path: Path) -> str:
    if not isinstance(path, (str, bytes, os.PathLike)):
        raise TypeError(f"{name} must be a path, not {type(path).__name__}")
    plain = _text(name, os.fsdecode(path))
    return os.path.join(os.curdir, plain) if plain == "-" else plain  # a file, never stdin
