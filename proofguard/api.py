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
from proofguard.process.supervisor import OVERTIME
from proofguard.request import BACKENDS, CLAIMS, DEFAULT_TIME_LIMIT, PROFILES, Request
from proofguard.result.stored import Result, result_from
from proofguard.runtime import cores

if TYPE_CHECKING:
    from typing import Union

    from proofguard.fitch import World

    Path = Union[str, os.PathLike[str]]
    Arguments = dict[str, Any]  # of a Request

Profile = Literal["auto", "strict", "sound"]
Backend = Literal["auto", "replay", "e"]
Claim = Literal["refutation", "model", "any"]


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
    claim: Claim = "refutation",
    max_step_size: int | None = None,
    jobs: int | None = None,
    memory_limit: int | None = None,
    trim: Path | None = None,
    certificate: Path | None = None,
    lean: Path | None = None,
) -> Result:
    """Check the proof in a file. Without `problem`, the problem is found from the proof.

    A file that cannot be read gives the verdict Unknown. Only a wrong argument raises.
    `trim`, `certificate` and `lean` name files to write a verified refutation to; the result's
    notes tell of any that is not written.
    """
    options = _options(time_limit, profile, backend, all_flaws, world, opaque, claim, max_step_size)
    request = Request(**_paths(proof, problem), jobs=_count("jobs", jobs), **options)
    return _check_one(request, memory_limit, trim=trim, certificate=certificate, lean=lean)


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
    claim: Claim = "refutation",
    max_step_size: int | None = None,
    jobs: int | None = None,
    memory_limit: int | None = None,
    trim: Path | None = None,
    certificate: Path | None = None,
    lean: Path | None = None,
) -> Result:
    """Like `check`, for the texts of a proof and its problem."""
    options = _options(time_limit, profile, backend, all_flaws, world, opaque, claim, max_step_size)
    request = Request(**_texts(proof, problem), jobs=_count("jobs", jobs), **options)
    return _check_one(request, memory_limit, trim=trim, certificate=certificate, lean=lean)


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
    claim: Claim = "refutation",
    max_step_size: int | None = None,
    jobs: int | None = None,
    memory_limit: int | None = None,
) -> list[Result]:
    """Check paths, or (proof, problem) pairs of them, `jobs` at a time; by default one a core.

    The results are in the order given. `on_result` is called with each as soon as it is known,
    in the caller's thread. The time limit is for each proof.
    """
    if isinstance(proofs, (str, bytes, os.PathLike)):
        raise TypeError("check_many takes a list of proofs; for one proof, use check")
    options = _options(time_limit, profile, backend, all_flaws, world, opaque, claim, max_step_size)
    inputs = [_paths(*_pair(entry)) for entry in proofs]
    return _check_all(inputs, options, on_result, jobs, memory_limit)


def check_texts(
    proofs: Iterable[str | tuple[str, str | None]],
    *,
    on_result: Callable[[Result], object] | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    profile: Profile = "auto",
    backend: Backend = "auto",
    all_flaws: bool = False,
    world: Path | World = "standard",
    opaque: bool = False,
    claim: Claim = "refutation",
    max_step_size: int | None = None,
    jobs: int | None = None,
    memory_limit: int | None = None,
) -> list[Result]:
    """Like `check_many`, for (proof, problem) pairs of texts, or for proofs' texts alone."""
    if isinstance(proofs, (str, bytes)):
        raise TypeError("check_texts takes a list of pairs; for one proof, use check_text")
    options = _options(time_limit, profile, backend, all_flaws, world, opaque, claim, max_step_size)
    inputs = [_texts(*_pair(entry)) for entry in proofs]
    return _check_all(inputs, options, on_result, jobs, memory_limit)


def _check_all(
    inputs: list[Arguments],
    options: Arguments,
    on_result: Callable[[Result], object] | None,
    jobs: int | None,
    memory_limit: int | None,
) -> list[Result]:
    memory_limit = _count("memory_limit", memory_limit)
    workers = max(min(_count("jobs", jobs) or cores(), len(inputs)), 1)
    requests = (Request(**each, jobs=max(cores() // workers, 1), **options) for each in inputs)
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
            job = _check_here(request)
            deliver(position, result_from(job.record, job.json()))
    return [results[position] for position in range(len(inputs))]


def _check_one(request: Request, memory_limit: int | None, **exports: Path | None) -> Result:
    memory_limit = _count("memory_limit", memory_limit)
    paths = {kind: _path(kind, path) for kind, path in exports.items() if path is not None}
    request.exports = tuple(paths)
    if isinstance(request.world, str):
        job = Job(request, started=monotonic(), overtime=OVERTIME if paths else 0.0)
        [job] = run_jobs([job], 1, memory_limit)
    else:
        job = _check_here(request)
    if paths:
        from proofguard.report.exports import Exports
        from proofguard.report.files import Writer, inputs_of

        files = Exports(paths, Writer(inputs_of(job.record)))
        files.remove_stale()
        files.write(job.exports, job.record["verdict"])
        job.record["notes"] += files.notes
    return result_from(job.record, job.json())


def _check_here(request: Request) -> Job:
    """A World may hold the caller's functions, which cannot be sent to a worker."""
    deadline = monotonic() + 0.9 * request.time_limit
    from proofguard.checking.answer.verify import verify_fitch

    job = Job(request)
    job.record = verify_fitch(request, deadline).record()
    job.steps = json.dumps(job.record["steps"])
    return job


def _options(
    time_limit: float,
    profile: str,
    backend: str,
    all_flaws: bool,
    world: Path | World,
    opaque: bool,
    claim: str,
    max_step_size: int | None,
) -> Arguments:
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
        "claim": _choice("claim", claim, CLAIMS),
        "max_step_size": _count("max_step_size", max_step_size),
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


def _paths(proof: Path, problem: Path | None) -> Arguments:
    problem = None if problem is None else _path("problem", problem)
    return {"proof": _path("proof", proof), "problem": problem}


def _texts(proof: str, problem: str | None) -> Arguments:
    arguments = {"proof": "<proof>", "proof_text": _text("proof", proof)}
    if problem is not None:
        arguments.update(problem="<problem>", problem_text=_text("problem", problem))
    return arguments


def _pair(entry: Any) -> tuple[Any, Any]:
    if not isinstance(entry, (tuple, list)):
        return entry, None
    if len(entry) != 2:
        raise TypeError(f"a pair is (proof, problem), not {len(entry)} values")
    return entry[0], entry[1]
