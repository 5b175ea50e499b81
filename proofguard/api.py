"""Check proofs from Python.

The checker wants a huge stack, a table of formulas of its own, and to be killed when its time is
up. None of that can be asked of the caller's process, so checks run in warm workers.
"""

from __future__ import annotations

import json
import os
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING, Any, Callable, Iterable, Literal

from proofguard.process import arguments
from proofguard.process.jobs import Job
from proofguard.process.pool import run_jobs
from proofguard.process.supervisor import OVERTIME
from proofguard.request import DEFAULT_TIME_LIMIT, Request
from proofguard.result.stored import Result, result_from
from proofguard.runtime import cores

if TYPE_CHECKING:
    from proofguard.fitch import World
    from proofguard.process.arguments import Arguments, Path

Profile = Literal["auto", "strict", "sound", "benchmark"]
Backend = Literal["auto", "replay", "e"]
Claim = Literal["refutation", "model", "any", "derivation"]
Answer = Literal["auto", "last"]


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
    answer: Answer = "auto",
    max_step_size: int | None = None,
    jobs: int | None = None,
    memory_limit: int | None = None,
    trim: Path | None = None,
    certificate: Path | None = None,
    lean: Path | None = None,
    write_model: Path | None = None,
) -> Result:
    """Check the proof in a file. Without `problem`, the problem is found from the proof.

    A file that cannot be read gives the verdict Unknown. Only a wrong argument raises.
    `trim`, `certificate` and `lean` name files to write a verified refutation to, and
    `write_model` one for a verified model; the result's notes tell of any that is not written.
    """
    return _check_one(arguments.paths(proof, problem), locals())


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
    answer: Answer = "auto",
    max_step_size: int | None = None,
    jobs: int | None = None,
    memory_limit: int | None = None,
    trim: Path | None = None,
    certificate: Path | None = None,
    lean: Path | None = None,
    write_model: Path | None = None,
) -> Result:
    """Like `check`, for the texts of a proof and its problem."""
    return _check_one(arguments.texts(proof, problem), locals())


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
    answer: Answer = "auto",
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
    options = arguments.options_in(locals())
    inputs = [arguments.paths(*_pair(entry)) for entry in proofs]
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
    answer: Answer = "auto",
    max_step_size: int | None = None,
    jobs: int | None = None,
    memory_limit: int | None = None,
) -> list[Result]:
    """Like `check_many`, for (proof, problem) pairs of texts, or for proofs' texts alone."""
    if isinstance(proofs, (str, bytes)):
        raise TypeError("check_texts takes a list of pairs; for one proof, use check_text")
    options = arguments.options_in(locals())
    inputs = [arguments.texts(*_pair(entry)) for entry in proofs]
    return _check_all(inputs, options, on_result, jobs, memory_limit)


def _check_all(
    inputs: list[Arguments],
    options: Arguments,
    on_result: Callable[[Result], object] | None,
    jobs: int | None,
    memory_limit: int | None,
) -> list[Result]:
    memory_limit = arguments.count("memory_limit", memory_limit)
    workers = max(min(arguments.count("jobs", jobs) or cores(), len(inputs)), 1)
    requests = (Request(**each, jobs=max(cores() // workers, 1), **options) for each in inputs)
    results: dict[int, Result] = {}

    def deliver(position: int, result: Result) -> None:
        results[position] = result
        if on_result is not None:
            on_result(result)

    work = (Job(request, position=position) for position, request in enumerate(requests))
    if isinstance(options["world"], str):
        with closing(run_jobs(work, workers, memory_limit)) as ended:
            for job in ended:
                deliver(job.position, result_from(job.record, job.json()))
    else:
        for job in work:
            _check_here(job)
            deliver(job.position, result_from(job.record, job.json()))
    return [results[position] for position in range(len(inputs))]


def _check_one(inputs: Arguments, given: Arguments) -> Result:
    exports, jobs = arguments.exports_in(given), arguments.count("jobs", given["jobs"])
    memory_limit = arguments.count("memory_limit", given["memory_limit"])
    request = Request(**inputs, **arguments.options_in(given), jobs=jobs, exports=tuple(exports))
    job = Job(request, started=monotonic(), overtime=OVERTIME * bool(exports), export_paths=exports)
    if isinstance(request.world, str):
        [job] = run_jobs([job], 1, memory_limit)
    else:
        _check_here(job)
    job.write_exports()
    return result_from(job.record, job.json())


def _check_here(job: Job) -> None:
    """A World may hold the caller's functions, which cannot be sent to a worker."""
    deadline = monotonic() + 0.9 * job.request.time_limit
    from proofguard.checking.answer.verify import verify_fitch

    job.record = verify_fitch(job.request, deadline).record()
    job.steps = json.dumps(job.record["steps"])


def _pair(entry: Any) -> tuple[Any, Any]:
    if not isinstance(entry, (tuple, list)):
        return entry, None
    if len(entry) != 2:
        raise TypeError(f"a pair is (proof, problem), not {len(entry)} values")
    return entry[0], entry[1]
