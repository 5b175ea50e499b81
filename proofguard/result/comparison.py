"""What changed between two sets of results."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Callable, Hashable, Iterable, Literal

from proofguard.result.stored import Result, load_results

_KINDS = ("regressed", "missing", "changed", "added")


@dataclass(frozen=True)
class Change:
    """A proof whose verdict differs, or that only one side has."""

    kind: Literal["regressed", "missing", "changed", "added"]
    old: Result | None
    new: Result | None

    @property
    def lost(self) -> bool:
        """The proof was VerifiedGood, and no longer is or is missing."""
        return self.old is not None and self.old.ok


def compare(
    old: str | os.PathLike[str] | Iterable[Result], new: str | os.PathLike[str] | Iterable[Result]
) -> list[Change]:
    """The changes from some results, or a file of them, to others; the worst come first.

    Results are paired by proof, or else by problem. Raises what `load_results` does.
    """
    before, after = _entries("old", old), _entries("new", new)
    changes = []
    for entry in _paired(before, after):
        result, partner = entry.result, entry.partner
        if partner is None:
            changes.append(Change("missing", result, None))
        elif partner.result.verdict != result.verdict:
            changes.append(Change("regressed" if result.ok else "changed", result, partner.result))
    changes += [Change("added", None, entry.result) for entry in after if entry.partner is None]
    return sorted(changes, key=lambda change: (not change.lost, _KINDS.index(change.kind)))


class _Entry:
    """A result, with the names by which it may be known on the other side."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self.partner: _Entry | None = None
        batch = result.to_dict().get("batch") or {}
        directory = batch.get("directory", "")
        self.proof = os.path.normpath(os.path.join(directory, result.proof))
        self.problem = result.problem and os.path.normpath(os.path.join(directory, result.problem))
        fingerprint = batch.get("inputs", {}).get(result.problem, "")
        self.content = fingerprint if len(fingerprint) == 64 else None  # else a word for none
        self.parts = self.proof.split(os.sep)

    def ending(self, length: int) -> tuple[str, ...]:
        return tuple(self.parts[::-1][:length])


def _entries(name: str, source: str | os.PathLike[str] | Iterable[Result]) -> list[_Entry]:
    results = load_results(source) if isinstance(source, (str, os.PathLike)) else list(source)
    if not all(isinstance(result, Result) for result in results):
        raise TypeError(f"{name} must be a path, or a list of results")
    return list(map(_Entry, results))


def _paired(before: list[_Entry], after: list[_Entry]) -> list[_Entry]:
    """Give partners to the entries, from the surest sign of sameness to the weakest."""

    def pair(key: Callable[[_Entry], Hashable], in_order: bool = False) -> None:
        """Unless `in_order`, a key must single out one entry on each side. None is no key."""
        groups: dict[Hashable, tuple[list[_Entry], list[_Entry]]] = {}
        for side, entries in enumerate((before, after)):
            for entry in entries:
                if entry.partner is None and (value := key(entry)) is not None:
                    groups.setdefault(value, ([], []))[side].append(entry)
        for olds, news in groups.values():
            if in_order or len(olds) == len(news) == 1:
                for old, new in zip(olds, news):
                    old.partner, new.partner = new, old

    def pair_by_endings(key: Callable[[_Entry], Hashable], shortest: int) -> None:
        """Among the proofs of one problem, run1/e/x.s goes with run2/e/x.s."""
        longest = max((len(entry.parts) for entry in before if entry.partner is None), default=-1)
        for length in range(longest, shortest - 1, -1):
            pair(lambda entry: key(entry) and (key(entry), entry.ending(length)))  # noqa: B023

    pair(lambda entry: (entry.result.proof, entry.result.problem), in_order=True)
    pair(lambda entry: (entry.proof, entry.problem))
    pair(lambda entry: entry.result.proof)
    pair(lambda entry: entry.proof)
    # Two jobs of StarExec number their files differently.
    pair(
        lambda entry: entry.result.solver and entry.problem and (entry.result.solver, entry.problem)
    )
    pair_by_endings(lambda entry: entry.problem, 0)
    pair_by_endings(lambda entry: entry.content, 0)
    pair_by_endings(lambda entry: entry.result.problem, 0)
    # A proof that timed out or could not be read may never have led to its problem.
    nameless = {
        entry.ending(1) for entry in (*before, *after) if not (entry.partner or entry.problem)
    }
    pair_by_endings(lambda entry: entry.ending(1) in nameless or None, 1)
    return before
