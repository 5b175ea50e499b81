"""Reads the statements of an answer, and finds and loads its problem."""

from __future__ import annotations

import os
import re

import proover
from proofguard.reading import layouts, lookups, mistakes
from proofguard.reading.blocks import REFUTATION
from proofguard.reading.extract import UnsupportedFormat, statements_in, steps_in
from proofguard.reading.files import plain, read_text
from proofguard.reading.formats import DERIVATION
from proofguard.reading.locate import find_problem, header_path, rivals, tidied
from proover import InputError, Problem, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from proofguard.reading.mentions import Mention
    from proofguard.request import Request


_SPARE_NODES = 50_000
_RICHER = r"(?m)^[ \t]*thf\s*\(|^(?![ \t]*#)[^%\n]*#\s*\[\s*[A-Z]"  # THF, or the choice binder


class ProblemError(InputError):
    """The fault is the problem's, and not the answer's."""

    def __init__(self, cause: InputError) -> None:
        super().__init__(str(cause))
        self.flaw, self.statement = cause.flaw, cause.statement


class _OwnProblemError(InputError):
    pass


class Library:
    """The included files that a worker has parsed."""

    def __init__(self) -> None:
        self.parsed: dict[str, tuple[str, list[Statement], list[str]]] = {}
        self.nodes = 0  # how many of the engine's nodes they take

    def statements(self, path: str, text: str, notes: list[str]) -> list[Statement]:
        if path not in self.parsed or self.parsed[path][0] != text:
            before = proover.node_count()
            skipped: list[str] = []
            self.parsed[path] = text, statements_in(text, path, skipped, quote=False), skipped
            self.nodes += proover.node_count() - before
        notes += self.parsed[path][2]
        return self.parsed[path][1]

    def tidy(self) -> None:
        """Call between proofs. Nodes are compared by identity, so all must go at once or none."""
        if proover.node_count() > _SPARE_NODES + 8 * min(self.nodes, 10 * _SPARE_NODES):
            self.parsed, self.nodes = {}, 0
            proover.forget_nodes()


class Inputs:
    def __init__(self, request: Request, text: str, problem_text: str | None, library: Library):
        self.request, self.text, self.problem_text = request, text, problem_text
        self.whole = text  # with drafts and prose: what chooses the problem may stand anywhere
        self.library = library
        self.name = "stdin" if request.proof == "-" else request.proof
        self.problem_path = request.problem or "problem"
        self.root = request.root or os.environ.get("TPTP") or None
        self.claim = DERIVATION if request.claim == DERIVATION else REFUTATION
        self.layout = layouts.PLAIN
        self.notes: list[str] = []
        self.mentions: list[Mention] = []  # in the prose, of names that the proof cites
        if request.answer == "last":
            from proofguard.reading.replies import last_proof

            self.text, self.mentions = last_proof(
                text, self.name, self.notes, self.claim != DERIVATION
            )

    def steps_and_problem(self) -> tuple[list[Statement], Problem, str | None]:
        """Of a refutation or a derivation; with the path in the competition's header."""
        steps, problem = self._tableau()
        if not steps:
            steps, problem = self._steps(self.text)
            self.layout = layouts.layout_of(self.text, steps)
        text, name = self.text, self.name
        mistakes.require_simple_types(steps)
        is_found, needs_end = self.problem_text is None, self.claim != DERIVATION
        if is_found:
            mistakes.require_one_proof(text, name, steps, needs_end)
        problem = problem or self.problem(steps, any(step.tokens for step in steps))
        if self.mentions:
            from proofguard.reading.mentions import require_quoted

            require_quoted(self.mentions, problem, self.whole, name)
        mistakes.require_order(name, steps, problem)
        if not is_found:
            mistakes.require_one_proof(text, name, steps, needs_end)
        mistakes.require_parents(text, name, steps, problem)
        headers = [header_path(each, steps, self.problem_path) for each in self._texts()]
        if "trim" not in self.request.exports and not self.layout:  # the texts may be large
            self.text = ""
        self.whole, self.problem_text = "", None
        return steps, problem, headers[0] or headers[-1]

    def _texts(self) -> list[str]:
        """The proof that is judged and, if it is only a part of the answer, all of that."""
        return [self.text] if self.text is self.whole else [self.text, self.whole]

    def _tableau(self) -> tuple[list[Statement], Problem | None]:
        """No steps, if the answer is none."""
        marked, notes = layouts.with_nodes(self.text), self.notes[:]
        if marked:
            try:
                steps, problem = self._steps(marked)
                if layouts.is_tableau(steps):
                    self.layout = layouts.TABLEAU
                    return steps, problem
            except InputError:  # it is told with the columns of the text as it was saved
                pass
        self.notes[:] = notes
        return [], None

    def _steps(self, text: str) -> tuple[list[Statement], Problem | None]:
        """With the problem, if that had to be read first."""
        notes: list[str] = []
        try:
            steps = steps_in(text, self.name, notes, claim=self.claim)
        except UnsupportedFormat:
            raise
        except InputError as error:
            return self._as_typed(text, error)
        self.notes += notes
        return steps, None

    def _as_typed(self, text: str, error: InputError) -> tuple[list[Statement], Problem]:
        """Provers print typed formulas under the keyword fof, too.

        That needs a typed problem, or a sign of a richer logic in the proof.
        """
        given = self.problem_text
        is_richer = re.search(_RICHER, text) is not None
        try:
            if is_richer or given is None or re.search("t[fch]f|include", given):
                steps = steps_in(text, self.name, self.notes, typed=True, claim=self.claim)
                problem = self.problem(steps, typed=is_richer)
                if problem.signature:
                    return steps, problem
        except InputError:
            pass
        raise error

    def require_problem(self) -> None:
        """For an answer that cannot be checked: none is to be blamed for a broken task."""
        if self.problem_text not in (None, *self._texts()):
            self.problem([], typed=False)

    def problem(self, statements: list[Statement], typed: bool) -> Problem:
        if self.problem_text is None:
            is_file = self.request.proof_text is None and self.request.proof != "-"
            path = self.request.proof if is_file else None
            self.problem_path = find_problem(
                self._texts(), statements, path, self.root, lambda each: self._load(each, []).files
            )
        problem = self._load(self.problem_path, self.notes, typed)
        if not problem.formulas:
            raise ProblemError(InputError(f"the problem {self.problem_path} has no formulas"))
        is_found = self.problem_text is None
        for rival in rivals(self.whole, self.root, self.problem_path) if is_found else ():
            if _content(self._load(rival, [], typed)) != _content(problem):
                raise InputError(
                    f"{self.name} names two different problems, {rival} in its % Problem header "
                    f"and {self.problem_path}; give the one that is meant as an argument"
                )
        return problem

    def _is_answer(self, file: str, content: str, is_given: bool) -> bool:
        """An answer that is its own problem could assume anything."""
        request = self.request
        is_file = not is_given or request.problem_text is None
        if is_file and request.proof_text is None and _is_same_file(file, request.proof):
            return True
        # A copy is the answer too, and a problem is not decoded quite as an answer is.
        if not is_given and read_text(file) in self._texts():
            return True
        return _unmarked(content) in map(_unmarked, self._texts())

    def _load(self, path: str, notes: list[str], typed: bool = False) -> Problem:
        def read(file: str) -> list[Statement]:
            given = self.problem_text if file == path else None
            content = read_text(file, is_problem=True) if given is None else given
            if self._is_answer(file, content, is_given=given is not None):
                message = f"{file} is the proof itself, and cannot serve as its own problem"
                raise _OwnProblemError(message)
            if file != path:
                return self.library.statements(tidied(file), content, notes)
            # Only a file that the user named may be quoted: a proof can name any file at all.
            return statements_in(content, file, notes, quote=given is not None)

        def checked(file: str) -> list[Statement]:
            return mistakes.require_simple_types(read(file))

        was_found = True  # the include that was last looked for

        def exists(file: str) -> bool:
            nonlocal was_found
            was_found = lookups.exists(file)
            return was_found

        try:
            return proover.load_problem(path, checked, self.root, typed, exists)
        except _OwnProblemError:
            raise
        except InputError as error:
            if not was_found:
                advice = "give --problems" if self.request.root else "set TPTP to"
                error = InputError(f"{error}; {advice} its root")
            raise ProblemError(error) from None


def _is_same_file(one: str, other: str) -> bool:
    try:
        return "-" not in (one, other) and os.path.samefile(one, other)
    except (OSError, ValueError):
        return False


def _unmarked(text: str) -> str:
    return plain(text.replace("\ufeff", ""))


def _content(problem: Problem) -> object:
    """All that a verdict depends on. Two files of the same text may include different ones."""
    formulas = {(each.is_axiom, each.is_conjecture, each.formula) for each in problem.formulas}
    return formulas, dict(problem.signature or {})
