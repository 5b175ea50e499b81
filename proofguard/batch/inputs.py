"""Which proofs a batch holds, from files, folders, archives and indexes."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING, Callable, Iterator

from proofguard.batch import BatchError
from proofguard.batch.folders import files_below, identity
from proofguard.batch.index import Item, is_index, read_index
from proofguard.batch.layouts import (
    ARCHIVE_ENDING,
    PACKED,
    is_side_output,
    origin_of,
    published_origin,
    solver_of,
    unpacked_name,
)
from proofguard.batch.problems import NoProblemError, Problems
from proofguard.reading.files import decode, read_text
from proofguard.result.outcome import ANSWER, PROBLEM
from proover import InputError

if TYPE_CHECKING:
    from proofguard.batch.archives import Archive, Member

# A folder is taken to hold proofs, whatever they are called, except for these.
PROBLEM_FOLDERS = ("problems", "axioms", "tasks", "__pycache__")
NOT_A_PROOF = re.compile(
    r"(readme|licen[cs]e|copying|makefile)(\.(md|txt|rst))?|slurm-[\d_]+\.out|nohup\.out|.*~"
    r"|.*\.(ax|jsonl?|tsv|csv|xml|html?|dot|svg|png|pdf|py|sh|lean|toml|ya?ml"
    rf"|zip|tar|tgz|txz|tbz2?)({PACKED})?",
    re.IGNORECASE | re.DOTALL,
)
PROBLEM_OR_PROOF = re.compile(rf".*\.(p|tptp)({PACKED})?", re.IGNORECASE | re.DOTALL)
SIGN_OF_A_PROOF = re.compile(r"\b(inference|introduced|file)\s*\(|%\s*Proof\s*:|SZS output")


class Inputs:
    """The proofs under some paths, each once, in an order that every machine agrees on."""

    def __init__(
        self,
        paths: list[str],
        problems: str | None = None,
        is_output: Callable[[str], bool] = lambda _: False,
    ) -> None:
        self.passed_over: list[str] = []  # what the folders and archives hold besides proofs
        self.sources: list[str] = []  # the indexes and archives
        self.members: dict[str, Member] = {}  # the proofs that are in archives
        self.damaged: dict[str, str] = {}  # for an archive, why some of its proofs are lost
        self.namesakes: set[str] = set()  # the paths that several members have
        self.found: dict[Item, str] = {}  # the problems that were found by name
        self.unpaired: dict[Item, str] = {}  # why none was
        self._is_output = is_output
        self._is_run = problems is not None
        self._problem_folder = problems and identity(problems)
        self._open_archive: Archive | None = None
        if "-" in paths:
            raise BatchError("a batch cannot be read from stdin; name files, folders or an index")
        if not any(map(os.path.lexists, paths)):
            raise BatchError(f"{paths[0]}: no such file or folder")
        items = _distinct([item for path in paths for item in self._items(path)])
        self.items = [self._with_solver(item) for item in items]
        if len(self.items) == len(self.damaged):
            raise BatchError(
                "; ".join(self.damaged.values()) or f"no proof found in {', '.join(paths)}"
            )
        if problems is not None:
            self._pair(Problems(problems, (item.proof for item in self.items)))

    def problem_of(self, item: Item) -> str | None:
        return self.found.get(item, item.problem)

    def refusal(self, item: Item) -> tuple[str, str] | None:
        """Why the item cannot be checked, and whose fault that is."""
        if item.proof in self.damaged:
            return self.damaged[item.proof], ANSWER
        return (self.unpaired[item], PROBLEM) if item in self.unpaired else None

    def content(self, proof: str) -> bytes | None:
        """Of a proof in an archive, which no worker could open. Raises InputError."""
        member = self.members.get(proof)
        if member is None:
            return None
        if proof in self.namesakes:  # to pick one would hide the other
            raise InputError(f"cannot read {proof}: the archive has several members of that name")
        self._turn_to(member.archive)
        return member.read()

    def close(self) -> None:
        self._turn_to(None)

    def _turn_to(self, archive: Archive | None) -> None:
        """There may be more archives than a process can have open."""
        if self._open_archive is not None and self._open_archive is not archive:
            self._open_archive.close()
        self._open_archive = archive

    def _with_solver(self, item: Item) -> Item:
        if item.solver or item.proof in self.damaged:
            return item
        return item._replace(solver=solver_of(self._in_full(item.proof), self._is_run))

    def _in_full(self, proof: str) -> str:
        """The working directory may be the solver's folder. A member's `..` leads nowhere."""
        return proof if proof in self.members else os.path.abspath(proof)

    def _pair(self, problems: Problems) -> None:
        for item in self.items:
            if item.proof in self.damaged or (item.problem and os.path.lexists(item.problem)):
                continue
            # An index may name a problem, and leave it to us to find.
            named = item.problem and unpacked_name(os.path.basename(item.problem))
            name = named or origin_of(self._in_full(item.proof)).problem
            try:
                self.found[item] = problems.find(name)
            except NoProblemError as error:
                self.unpaired[item] = str(error)

    def _items(self, path: str) -> Iterator[Item]:
        if os.path.isdir(path):
            yield from map(Item, self._in_folder(path))
        elif ARCHIVE_ENDING.search(path):
            self.sources.append(path)
            yield from map(Item, self._in_archive(_tidy(path)))
        elif is_index(path):
            self.sources.append(path)
            yield from read_index(path, needs_problems=not self._is_run)
        else:
            yield Item(path)

    def _in_folder(self, top: str) -> Iterator[str]:
        def is_aside(folder: str) -> bool:
            return _is_aside(folder.split(os.sep)) or identity(folder) == self._problem_folder

        sieve = _Sieve(self._is_run)
        for path, aside in files_below(top, is_aside):
            is_output = not aside and self._is_output(path)
            if not is_output and sieve.takes(path, aside, lambda: read_text(path)):  # noqa: B023
                yield path
        self.passed_over += sieve.passed_over()

    def _in_archive(self, path: str) -> list[str]:
        from proofguard.batch.archives import Archive, CutShortError

        archive, sieve = Archive(path), _Sieve(self._is_run)
        self._turn_to(archive)
        members: dict[str, Member] = {}
        try:
            for member in archive.members():
                if _is_wanted(member, sieve):
                    if member.path in members:
                        self.namesakes.add(member.path)
                    members[member.path] = member
        except InputError as error:
            self.damaged[path] = str(error)
            if not isinstance(error, CutShortError):
                return [path]
        self.members.update(members)
        self.passed_over += sieve.passed_over()
        return [*members, path] if path in self.damaged else list(members)


class _Sieve:
    """Tells the proofs in a folder or an archive from its other files."""

    def __init__(self, is_run: bool) -> None:
        self._is_run = is_run
        self._others: dict[str, None] = {}
        self._used_folders: set[str] = set()

    def takes(self, path: str, aside: str | None, text: Callable[[], str]) -> bool:
        """`aside` is a folder above it that is not for proofs."""
        if published_origin(path):  # on StarExec, the jobs on TPTP lie below a folder Problems
            self._used_folders.add(f"{aside}{os.sep}")
            return True
        if not aside and self._may_be_proof(os.path.basename(path), text):
            return True
        self._others[f"{aside}{os.sep}" if aside else path] = None
        return False

    def _may_be_proof(self, name: str, read: Callable[[], str]) -> bool:
        if NOT_A_PROOF.fullmatch(name):
            return False
        if not PROBLEM_OR_PROOF.fullmatch(name):
            return True
        try:
            text = read()
        except (InputError, MemoryError):
            return True  # the check will say what is wrong with it
        return bool(SIGN_OF_A_PROOF.search(text)) or (self._is_run and "SZS status" in text)

    def passed_over(self) -> list[str]:
        return [path for path in self._others if path not in self._used_folders]


def _is_aside(folders: list[str]) -> bool:
    return folders[-1].lower() in PROBLEM_FOLDERS or is_side_output(folders)


def _is_wanted(member: Member, sieve: _Sieve) -> bool:
    parts, path = member.parts, member.path
    if ".." in parts:
        return True  # to be refused by name
    if not parts or any(part.startswith(".") for part in parts):
        return False
    above = (parts[:depth] for depth in range(1, len(parts)))
    aside = next(
        ("/".join([member.archive.path, *each]) for each in above if _is_aside(each)), None
    )
    return sieve.takes(path, aside, lambda: decode(member.read(), path))


def _tidy(path: str) -> str:
    """Without `./` and doubled slashes. `..` stays, since it may follow a link."""
    if os.pardir in path.split(os.sep) or not path:
        return path
    tidy = os.path.normpath(path)
    return path if tidy in ("-", path) else tidy


def _distinct(items: list[Item]) -> list[Item]:
    distinct: dict[tuple[str, str | None], Item] = {}
    for proof, problem, expect, solver in items:
        key = (_tidy(proof), problem and _tidy(problem))
        earlier = distinct.get(key, Item(*key))
        if earlier.expect and expect and earlier.expect != expect:
            raise BatchError(f"{proof} is expected to be both {earlier.expect} and {expect}")
        if earlier.solver and solver and earlier.solver != solver:
            raise BatchError(f"{proof} is given as the answer of {earlier.solver} and of {solver}")
        distinct[key] = Item(*key, earlier.expect or expect, earlier.solver or solver)
    return list(distinct.values())
