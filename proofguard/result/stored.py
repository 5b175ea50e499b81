"""Typed results, with the content of the JSON record, and reading them back from files."""

from __future__ import annotations

import json
import os
from dataclasses import MISSING, Field, dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, TypeVar, cast

from proofguard.result.outcome import GOOD, VERDICTS
from proofguard.version import SCHEMA

PICKLE_VERSION = 1  # added fields do not change it
_Kind = TypeVar("_Kind")


class _Pickled:
    """A pickle opens in any later release, with the fields that it lacks empty."""

    def __getstate__(self) -> dict[str, Any]:
        values = {entry.name: getattr(self, entry.name) for entry in fields(cast(Any, self))}
        return {"_version": PICKLE_VERSION, **values}

    def __setstate__(self, state: dict[str, Any]) -> None:
        version = state.get("_version", 0)  # releases 2.0 and 2.1 wrote none
        if version > PICKLE_VERSION:
            raise ValueError(f"a pickle of version {version} needs a later release of ProofGuard")
        vars(self).update(vars(_build(type(self), state)))


@dataclass(frozen=True)
class Step(_Pickled):
    """One step of a proof, and how it was decided."""

    name: str
    line: int
    role: str | None
    rule: str | None
    parents: list[str]
    formula: str
    outcome: Literal["accepted", "flawed", "undecided", "unchecked"]
    justification: str | None
    method: str | None
    message: str | None
    countermodel: dict[str, Any] | None
    obligation: str | None
    # A record of release 2.0 lacks the rest.
    matched: str | None = None
    rules: list[str] = field(default_factory=list)
    size: int | None = None
    grounded: bool = False
    code: str | None = None
    assumptions: list[str] = field(default_factory=list)
    compared: list[dict[str, Any]] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    discharges: list[str] = field(default_factory=list)
    free: list[str] = field(default_factory=list)
    source: str | None = None


@dataclass(frozen=True, repr=False)
class Result(_Pickled):
    """The verdict on one proof. It is true only if the proof is VerifiedGood."""

    schema: int
    verdict: Literal["VerifiedGood", "VerifiedBad", "Unknown", "Timeout"]
    reason: str | None
    exit_code: int
    refusal: dict[str, Any] | None
    format: str | None
    proof: str
    problem: str | None
    files: list[str]
    profile: str | None
    backend: str | None
    world: str | None
    versions: dict[str, str | None]
    seconds: dict[str, float]
    notes: list[str]
    # Text is a fraction of the size of its objects, and most steps are never looked at.
    _json: str = field(repr=False)
    # A record of release 2.0 lacks the rest.
    claim: str | None = None
    established: str | None = None
    used_axioms: list[str] = field(default_factory=list)
    model: dict[str, Any] | None = None
    deduction: dict[str, Any] | None = None
    # A record of release 2.1 lacks the rest.
    solver: str | None = None
    claimed: str | None = None
    known: str | None = None
    judgement: Literal["no_claim", "wrong", "rejected", "verified", "unconfirmed"] | None = None
    fault: Literal["answer", "problem", "checker"] | None = None
    structure: dict[str, Any] | None = None

    @property
    def ok(self) -> bool:
        return self.exit_code == GOOD

    def __bool__(self) -> bool:
        # Or else `if check(proof):` would accept every proof.
        return self.ok

    @cached_property
    def steps(self) -> list[Step]:
        return [_build(Step, step) for step in self.to_dict()["steps"]]

    @property
    def flaws(self) -> list[Step]:
        return [step for step in self.steps if step.outcome == "flawed"]

    def to_dict(self) -> dict[str, Any]:
        """The JSON record, as a new dictionary."""
        record: dict[str, Any] = json.loads(self._json)
        return record

    def __repr__(self) -> str:
        reason = f" : {self.reason}" if self.reason else ""
        return f"<Result {self.verdict} for {self.proof!r}{reason}>"


def _build(kind: type[_Kind], record: dict[str, Any]) -> _Kind:
    """Keys that a later release adds are passed over."""
    names = [
        entry.name
        for entry in fields(cast(Any, kind))
        if entry.name in record or _is_required(entry)
    ]
    return kind(**{name: record[name] for name in names})


def _is_required(entry: Field[Any]) -> bool:
    return entry.default is MISSING and entry.default_factory is MISSING


def result_from(record: dict[str, Any], text: str) -> Result:
    """`text` is the whole record as JSON; `record` may lack the steps."""
    return _build(Result, {**record, "_json": text})


def load_results(path: str | os.PathLike[str]) -> list[Result]:
    """Read what `--json` wrote, for one proof or for a batch.

    A batch may be running or interrupted: a last line that was cut short is left out, and of
    two records of one proof the later counts. Raises OSError, or ValueError for other content.
    """
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        lines = file.readlines()
    if lines and lines[0].strip() == "{":  # one record, indented
        lines = ["".join(lines)]
    results: dict[object, Result] = {}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            result = _stored_result(record, line)
            batch = record.get("batch")
            results[(result.proof, batch["problem"]) if batch else number] = result
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            torn = isinstance(error, json.JSONDecodeError) and not line.endswith("\n")
            if not (torn and results):
                why = error if type(error) is ValueError else "not a result of ProofGuard"
                raise ValueError(f"{os.fspath(path)}:{number}: {why}") from None
    return list(results.values())


def _stored_result(record: Any, text: str) -> Result:
    if record["schema"] > SCHEMA:
        raise ValueError(f"schema {record['schema']} needs a later release of ProofGuard")
    if VERDICTS[record["exit_code"]] != record["verdict"]:
        raise ValueError("the verdict and the exit code disagree")
    return result_from(record, text)
