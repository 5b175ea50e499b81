"""An answer in another format, beside the plain steps that stand for it."""

from __future__ import annotations

from proofguard.checking.graph import missing_parent
from proofguard.search.methods import Search
from proover import Flaw, Statement, binders, cited_names, inference_of, parents_first, unquoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Sequence

    from proofguard.result.outcome import Record
    from proofguard.search import Shortcut
    from proover import Evidence, Node, Note, Problem, Question

THEOREM = ("[", ("status", ("thm",)))


class Reduction:
    def __init__(
        self, layout: str, written: list[Statement], problem: Problem, needs_end: bool
    ) -> None:
        self.layout, self.written, self.problem = layout, written, problem
        self.needs_end = needs_end
        self.steps: list[Statement] = []  # for the kernel
        self.origins: dict[Statement, Statement] = {}  # the written step that one stands for
        self.flaws: dict[Statement, Flaw] = {}  # written steps that break the format's rules
        self.wordings: dict[Statement, Flaw] = {}  # what a countermodel to a step means
        self.evidence: dict[tuple[tuple[Node, ...], Node], Callable[[], Evidence | None]] = {}
        self.parents: dict[Statement, list[str]] = {}  # of written steps, where the parser's differ
        self.texts: Callable[[], dict[Statement, str]] = dict  # likewise, their formulas
        self.structure: Callable[[], Record | None] = lambda: None
        self._named = {step.name: step for step in reversed(written)}
        # A cited name is taken too, or an added step would pass for a parent that is missing.
        self._names = {name for step in written for name in (step.name, *step.parents)}
        self._names.update(problem.named)

    def keep(self, written: Statement, step: Statement | None = None) -> Statement:
        """Has the kernel check a written step, or another in its place."""
        step = step or written
        self.steps.append(step)
        self.origins[step] = written
        return step

    def add(
        self, stem: str, formula: Node, source: Note, role: str = "plain", line: int = 0
    ) -> Statement:
        """Has the kernel check a step that is not written, under a name that is free."""
        name, last = self.free_name(stem), self.written[-1]
        count = len(binders(formula)) if self.problem.signature else 0  # typing needs their names
        variables = tuple([f"X{place}" for place in range(count)])
        step = Statement("fof", last.file, line or last.line, name, role, formula, variables)
        self.steps.append(with_source(step, source))
        return self.steps[-1]

    def add_leaf(self, given: Statement) -> str:
        """Imports a formula of the problem, whose own name a step may have taken."""
        source = ("file", (f"'{given.file}'",), (given.name,))
        return self.add(f"{unquoted(given.name)}_given", given.formula, source, given.role).name

    def free_name(self, stem: str) -> str:
        name = stem
        while name in self._names:
            name += "_"
        self._names.add(name)
        return name

    def check_citations(self, own: Collection[Statement]) -> None:
        """Of the format's own steps, whose names and parents the kernel may never see."""
        named = self._named
        for step in self.written:
            first = named[step.name]
            if first is not step and (first in own or step in own):
                message = f"has the same name as the step on line {first.line}"
                self.flag(step, Flaw("repeated_name", message))
        for step in own:
            for name in step.parents:
                if name not in named and name not in self.problem.named and name != "unknown":
                    self.flag(step, missing_parent(name))
        _, cycles = parents_first(
            own, lambda step: [named[name] for name in step.parents if name in named]
        )
        for step, _ in cycles:
            self.flag(step, Flaw("cycle", "is among its own ancestors"))

    def refuse_conjecture(self, step: Statement) -> None:
        """For a step whose parents are dropped."""
        for name in step.parents:
            meant = [self._named[name]] if name in self._named else self.problem.named.get(name)
            if meant and all(each.is_conjecture and not each.parents for each in meant):
                message = "uses the conjecture as a premise, without negating it"
                self.flag(step, Flaw("conjecture_as_premise", message))

    def flag(self, written: Statement, flaw: Flaw) -> None:
        self.flaws.setdefault(written, flaw)


def following(rule: str, parents: Sequence[str | Note], notes: Note = THEOREM) -> Note:
    """The source of a step that claims to follow from its parents."""
    cited = [(each,) if isinstance(each, str) else each for each in parents]
    return ("inference", (rule,), notes, ("[", *cited))


def with_source(step: Statement, source: Note) -> Statement:
    return step._replace(source=source, parents=cited_names(source))


def with_parents(step: Statement, change: Callable[[Note], Note]) -> Statement:
    """Changes each parent of an inference, in nested ones too."""

    def changed(note: Note) -> Note:
        if not inference_of(note):
            return change(note)
        return (*note[:3], ("[", *map(changed, note[3][1:])))

    source = changed(step.source) if inference_of(step.source) else step.source
    return step if source == step.source else with_source(step, source)


class GuidedSearch(Search):
    """Tries first the evidence that the format itself gives."""

    def __init__(self, reduction: Reduction) -> None:
        super().__init__()
        self.given = reduction.evidence

    def shortcut(self, question: Question) -> Shortcut | None:
        give = self.given.get((question.premises, question.conclusion))
        evidence = give() if give else None
        return (evidence, None) if evidence else super().shortcut(question)
