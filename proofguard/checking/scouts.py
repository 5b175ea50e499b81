"""Searches ahead on other cores, in forked copies of this process.

The check goes through the open steps from the front, and the scouts from the back until they meet
it. A scout only reports evidence, which the one kernel then replays, or that a search was in vain.
So one that is slow, wrong or dead costs time and nothing else.
"""

from __future__ import annotations

import gc
import marshal
import mmap
import os
import pickle
from io import BytesIO

from proover import Evidence, Node, kill_on_hangup, make, normal, subnodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import NoReturn, Union

    from proover import Question

    # Of one search: packed evidence, False if it was in vain, or None if it must be repeated.
    Report = Union[bytes, bool, None]

_LENGTH = 8  # bytes of a number


class Scouts:
    """`explore` works on the step at a place, and returns a report on each search that it made."""

    def __init__(self, most: int, places: range, explore: Callable[[int], list[Report]]) -> None:
        self.reached = mmap.mmap(-1, _LENGTH)  # by the check; the scouts share this memory
        self.pids: list[int] = []
        self.descriptors: list[int] = []
        self.unread: dict[int, bytearray] = {}  # by the pipe
        self.reports: dict[int, list[Report]] = {}
        count = min(most, len(places))
        try:
            for number in range(count):
                self._start(places[::-1][number::count], explore)
        except OSError:
            pass  # there is no room for more

    def _start(self, places: range, explore: Callable[[int], list[Report]]) -> None:
        self.descriptors += os.pipe()
        self.descriptors += os.pipe()
        reading, writing, held, _lifeline = self.descriptors[-4:]
        parent, pid = os.getpid(), os.fork()
        if not pid:
            self._live(parent, held, writing, places, explore)
        self.pids.append(pid)
        os.set_blocking(reading, False)
        self.unread[reading] = bytearray()

    def _live(
        self,
        parent: int,
        held: int,
        writing: int,
        places: Iterable[int],
        explore: Callable[[int], list[Report]],
    ) -> NoReturn:
        try:
            kill_on_hangup(held, os.getpid())
            for descriptor in set(self.descriptors) - {held, writing}:
                os.close(descriptor)
            gc.freeze()  # a collection would copy all the memory that is shared
            with open(writing, "wb") as pipe:
                for place in places:
                    if place <= int.from_bytes(self.reached[:], "big") or os.getppid() != parent:
                        break
                    reports = explore(place)
                    if reports:
                        message = marshal.dumps((place, reports))
                        pipe.write(len(message).to_bytes(_LENGTH, "big") + message)
                        pipe.flush()
        finally:
            os._exit(0)

    def reports_on(self, place: int) -> list[Report]:
        """Those that have arrived. It never waits."""
        self.reached[:] = place.to_bytes(_LENGTH, "big")
        for pipe, unread in self.unread.items():
            try:
                while data := os.read(pipe, 1 << 16):
                    unread += data
            except BlockingIOError:
                pass
            while len(unread) >= (end := _LENGTH + int.from_bytes(unread[:_LENGTH], "big")):
                later, reports = marshal.loads(unread[_LENGTH:end])
                self.reports[later] = reports
                del unread[:end]
        return self.reports.pop(place, [])

    def close(self) -> None:
        for pid in self.pids:
            try:
                os.kill(pid, 9)
                os.waitpid(pid, 0)
            except OSError:  # our caller ignores SIGCHLD
                pass
        for descriptor in self.descriptors:
            os.close(descriptor)
        self.reached.close()


def _known_to_both(question: Question) -> list[Node]:
    return subnodes([*question.premises, question.conclusion])


def _fingerprint(nodes: list[Node]) -> bytes:
    shapes = tuple([(node.kind, len(node.args), node.free) for node in nodes])
    return hash(shapes).to_bytes(_LENGTH, "big", signed=True)


def packed(question: Question, evidence: Evidence) -> bytes:
    """A node of the question is sent as its number, and any other as the way to make it."""
    nodes = _known_to_both(question)
    numbers = {id(node): number for number, node in enumerate(nodes)}

    class Packer(pickle.Pickler):
        dispatch_table = {Node: lambda node: (make, (node.kind, node.name, node.args))}  # noqa: RUF012

        def persistent_id(self, item: object) -> int | None:
            return numbers.get(id(item))

    file = BytesIO()
    file.write(_fingerprint(nodes))
    Packer(file).dump(evidence)
    return file.getvalue()


def unpacked(question: Question, report: bytes) -> Evidence:
    """An empty one, if the report was on some other question."""
    nodes = _known_to_both(question)

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, number: int) -> Node:
            return nodes[number]

    file = BytesIO(report)
    if file.read(_LENGTH) != _fingerprint(nodes):
        return Evidence()
    evidence: Evidence = Unpacker(file).load()
    # A normal form orders nodes by their age, which differs between the processes.
    evidence.lemmas = [list(map(normal, lemma)) for lemma in evidence.lemmas]
    return evidence
