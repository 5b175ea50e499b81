"""Check proofs from Python.

The checker wants a huge stack, a table of formulas of its own, and to be killed when its time is
up. None of that can be asked of the caller's process, so checks run in warm workers.
"""

from __future__ import annotations

import json
import math
import os
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING, Any, Callable, Iterable, Literal

from proofguard.process.jobs import Job
from proofguard.process.pool import run_jobs
from proofguard.request import BACKENDS, DEFAULT_TIME_LIMIT, PROFILES, Request
from proofguard.result.stored import Result, result_from
from proofguard.runtime import cores

if TYPE_CHECKING:
    from typing import Union

    from proofguard.fitch import World

    Path = Union[str, os.PathLike[str]]

Profile = Literal["auto", "strict", "sound"]
Backend = Literal["auto", "replay", "e"]


def check(
    proof: Path,
    problem: Path | None = None,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
    profile: Profile = "auto",
    backend: Backend = "auto",
    all_flaws: bool = False,
    world: Path | World = "standard",
    opaque: bool = False,
    jobs: int | None = None,
    memory_limit: int | None = None,
) -> Result:
    """Check the proof in a file. Without `problem`, the problem is found from the proof.

    A file that cannot be read gives the verdict Unknown. Only a wrong argument raises.
    """
    options = _options(time_limit, profile, backend, all_flaws, world, opaque)
    request = Request(*_paths(proof, problem), jobs=_count("jobs", jobs), **options)
    return _check_one(request, _count("memory_limit", memory_limit))


def check_text(
    proof: str,
    problem: str | None = None,
    *,
    time_limit: float = DEFAULT_TIME_LIMIT,
    profile: Profile = "auto",
    backend: Backend = "auto",
    all_flaws: bool = False,
    world: Path | World = "standard",
    opaque: bool = False,
    jobs: int | None = None,
    memory_limit: int | None = None,
) -> Result:
    """Like `check`, for the texts of a proof and its problem."""
    request = Request(
        "<proof>",
        None if problem is None else "<problem>",
        proof_text=_text("proof", proof),
        problem_text=None if problem is None else _text("problem", problem),
        jobs=_count("jobs", jobs),
        **_options(time_limit, profile, backend, all_flaws, world, opaque),
    )
    return _check_one(request, _count("memory_limit", memory_limit))


def check_many(
    proofs: Iterable[Path | tuple[Path, Path | None]],
    *,
    on_result: Callable[[Result], object] | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    profile: Profile = "auto",
    backend: Backend = "auto",
    all_flaws: bool = False,
    world: Path | World = "standard",
    opaque: bool = False,
    jobs: int | None = None,
    memory_limit: int | None = None,
) -> list[Result]:
    """Check paths, or (proof, problem) pairs of them, `jobs` at a time; by default one a core.

    The results are in the order given. `on_result` is called with each as soon as it is known,
    in the caller's thread. The time limit is for each proof.
    """
    if isinstance(proofs, (str, bytes, os.PathLike)):
        raise TypeError("check_many takes a list of proofs; for one proof, use check")
    options = _options(time_limit, profile, backend, all_flaws, world, opaque)
    memory_limit = _count("memory_limit", memory_limit)
    pairs = [_pair(entry) for entry in proofs]
    workers = max(min(_count("jobs", jobs) or cores(), len(pairs)), 1)
    requests = (Request(*pair, jobs=max(cores() // workers, 1), **options) for pair in pairs)
    results: dict[int, Result] = {}

    def deliver(position: int, result: Result) -> None:
        results[position] = result
        if on_result is not None:
            on_result(result)

    if isinstance(options["world"], str):
        work = (Job(request, position=position) for position, request in enumerate(requests))
        with closing(run_jobs(work, workers, memory_limit)) as ended:
            for job in ended:
                deliver(job.position, result_from(job.record, job.json()))
    else:
        for position, request in enumerate(requests):
            deliver(position, _check_here(request))
    return [results[position] for position in range(len(pairs))]


def _check_one(request: Request, memory_limit: int | None) -> Result:
    if not isinstance(request.world, str):
        return _check_here(request)
    [job] = run_jobs([Job(request, started=monotonic())], 1, memory_limit)
    return result_from(job.record, job.json())


def _check_here(request: Request) -> Result:
    """A World may hold the caller's functions, which cannot be sent to a worker."""
    deadline = monotonic() + 0.9 * request.time_limit
    from proofguard.verify import verify_fitch

    record = verify_fitch(request, deadline).record()
    return result_from(record, json.dumps(record))


def _options(
    time_limit: float,
    profile: str,
    backend: str,
    all_flaws: bool,
    world: Path | World,
    opaque: bool,
) -> dict[str, Any]:
    """The keyword arguments of a Request, as the plain types that a worker can be sent."""
    if isinstance(time_limit, (str, bytes, bool)) or not hasattr(time_limit, "__float__"):
        raise TypeError(f"time_limit must be a number of seconds, not {time_limit!r}")
    if not 0 < time_limit < math.inf:
        raise ValueError(f"time_limit must be positive and finite, not {time_limit!r}")
    return {
        "time_limit": float(time_limit),
        "profile": _choice("profile", profile, PROFILES),
        "backend": _choice("backend", backend, BACKENDS),
        "all_flaws": bool(all_flaws),
        "world": _world(world),
        "opaque": bool(opaque),
    }


def _choice(name: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")
    return choices[choices.index(value)]


def _count(name: str, value: int | None) -> int | None:
    if value is None:
        return None
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number or None, not {value!r}")
    if value < 1:
        raise ValueError(f"{name} must be at least 1, not {value!r}")
    return int(value)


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


def _paths(proof: Path, problem: Path | None) -> tuple[str, str | None]:
    return _path("proof", proof), None if problem is None else _path("problem", problem)


def _pair(entry: Path | tuple[Path, Path | None]) -> tuple[str, str | None]:
    if not isinstance(entry, (tuple, list)):
        return _paths(entry, None)
    if len(entry) != 2:
        raise TypeError(f"a pair is (proof, problem), not {len(entry)} values")
    return _paths(*entry)
