"""One proof while it is being checked: its steps, its kernel, and the flaws so far."""

from __future__ import annotations

from time import monotonic

from proofguard import dialects
from proofguard.checking.sources import DECLARATION, Source, alternatives
from proofguard.checking.steps import (
    ACCEPTED,
    EPROVER,
    EXTENSION,
    FLAWED,
    REPLAY,
    RULES,
    UNCHECKED,
    UNDECIDED,
    Given,
    Goal,
    ProofStep,
)
from proover import (
    TRUE,
    Certificate,
    Flaw,
    Kernel,
    Ledger,
    OutOfTimeError,
    cited_names,
    symbols,
    unquoted,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

    from proofguard.checking.steps import Route
    from proofguard.dialects._view import Proof as View
    from proofguard.dialects._view import Step
    from proover import Fact, Node, Note, Problem, Statement, Symbol


class FirstFlawError(Exception):
    """Ends the run."""


class Settings:
    def __init__(
        self,
        *,
        strict: bool = False,
        eprover: str | None = None,
        replays: bool = True,
        jobs: int = 1,
        all_flaws: bool = False,
        is_derivation: bool = False,
        keep_evidence: bool = False,
        max_step_size: int | None = None,
        file_names: Collection[str] | None = None,
        deadline: float = float("inf"),
    ) -> None:
        self.strict, self.eprover, self.jobs, self.all_flaws = strict, eprover, jobs, all_flaws
        self.is_derivation = is_derivation  # then no step need be $false
        self.replays = replays  # without it, every consequence goes to E
        self.keep_evidence, self.max_step_size = keep_evidence, max_step_size
        self.file_names = file_names  # that a leaf of a certificate may cite
        self.deadline = deadline  # a value of time.monotonic()

    def copy(self) -> Settings:  # the module `copy` takes a twentieth of a small check to import
        return Settings(**vars(self))

    def seconds_for_e(self, effort: int) -> float:
        return float(0.05 * 5**effort)


class Proof:
    def __init__(
        self,
        statements: Sequence[Statement],
        problem: Problem,
        settings: Settings,
        may_guess: bool = True,
    ):
        self.problem, self.settings = problem, settings
        self.kernel = Kernel(problem, settings.deadline, settings.keep_evidence)
        self.ledger = Ledger(problem.symbols)  # to find flaws early; the kernel has its own
        is_certificate = settings.strict and not problem.signature
        self.certificate = Certificate(problem, settings.file_names) if is_certificate else None
        self._kinds = dialects.common_kind if is_certificate else dialects.kind_of
        self._sources: dict[object, Source] = {}
        self.lines = [self._step(statement) for statement in statements]
        self.steps = [step for step in self.lines if step.source.origin != DECLARATION]
        self.ordered = self.steps  # parents first, once the graph is checked
        self.named: dict[str, ProofStep] = {}
        self.namesakes: dict[str, list[ProofStep]] = {}  # where the problem repeats a name
        self.broken_links: set[tuple[ProofStep, ProofStep]] = set()  # child and parent
        self.negation = Given(problem.negation, None)
        self._givens: dict[Statement, Given] = {}
        self.definitions: dict[Symbol, Fact] = {}  # accepted ones, which any step may use
        self.own_definitions: dict[object, list[Fact]] = {}  # those that only one step may use
        self.uncited: Callable[[ProofStep, Route], Route | None] | None = None  # widens a route
        self.join: ProofStep | None = None  # the unwritten step that joins the cases
        self.answers_for_join: ProofStep | None = None  # if a case is left open
        self.ending: ProofStep | None = None  # the $false of a good proof, or its join
        self.claims_false = True  # else a model of the problem says nothing against it
        self.flawed: list[ProofStep] = []
        self.notes: list[str] = []  # on what was misprinted
        self.may_guess, self.has_guessed = may_guess, False  # at what a prover meant
        self.ignored: set[object] = set()  # declarations that say nothing
        self.rules = {step.source.rule for step in self.steps}
        self._foreign: set[Symbol] | None = None
        is_first_order = all(statement.language != "thf" for statement in statements)
        self._dialects = () if is_certificate else dialects.speakers(self.rules, is_first_order)

    def _step(self, statement: Statement) -> ProofStep:
        note = statement.source
        if len(note) == 4 and note[0] == "inference" and note[3][0] == "[":
            names = statement.parents
            if "unknown" not in names and sum(map(len, note[3])) == len(note[3]) == len(names) + 1:
                key = note[1:3]
                source = self._sources.get(key)
                if not source:  # parents that are plain names tell nothing about it
                    source = self._sources[key] = Source(
                        ("inference", *key, ("[",)), kinds=self._kinds
                    )
                return ProofStep(statement, source)
        if len(note) == 3 and note[0] == "file" and not statement.is_declaration:
            source = self._sources.get("file") or self._sources.setdefault("file", Source(note))
            return ProofStep(statement, source)
        first, *others = alternatives(note)
        step = ProofStep(statement, Source(first, kinds=self._kinds))
        if others:
            step.others = [(Source(other), other) for other in others]
        if statement.is_declaration:
            step.source.origin = DECLARATION
        return step

    def consult_dialects(self, hook: str) -> None:
        view: View = self
        for reread in dialects.hooks(hook, self._dialects):
            reread(view)

    def relabel(self, sources: Mapping[int, Note]) -> None:
        for place, source in sources.items():
            step = self.steps[place]
            parents = tuple([name for each in alternatives(source) for name in cited_names(each)])
            fresh = self._step(step.statement._replace(source=source, parents=parents))
            step.statement, step.source, step.others = fresh.statement, fresh.source, fresh.others
        self.rules = {step.source.rule for step in self.steps}

    def ignore(self, declaration: Step) -> None:
        self.ignored.add(declaration)

    def guesses(self, note: str) -> bool:
        if self.may_guess:
            self.has_guessed = True
            self.note(note)
        return self.may_guess

    def is_named_as_skolem(self, name: str) -> bool:
        return any(is_skolem(name) for is_skolem in dialects.hooks("is_skolem", self._dialects))

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    @property
    def foreign(self) -> set[Symbol]:
        """The symbols that the problem lacks."""
        if self._foreign is None:
            self._foreign = symbols(*[step.formula for step in self.steps]) - self.problem.symbols
        return self._foreign

    @property
    def signature(self) -> Mapping[Symbol, Node]:
        return self.kernel.question((), TRUE).signature or {}

    def cited(self, statement: Statement) -> list[Statement]:
        """The problem's formulas that have the name which a leaf gives."""
        source, named = statement.source, self.problem.named
        name = source[2][0] if len(source) == 3 and source[0] != "[" else statement.name
        return named.get(name) or named.get(unquoted(name), [])

    def define(self, formula: Node, users: Iterable[Step] | None = None) -> Fact:
        """Raises a Flaw if it is no definition, or if the ledger refuses it."""
        fact = self.kernel.define(formula)
        self.ledger.enter([fact])
        if users is None:
            self.definitions[fact.evidence.symbols[0]] = fact
        for user in users or ():
            self.own_definitions.setdefault(user, []).append(fact)
        return fact

    def definitions_for(self, *formulas: Node) -> list[Fact]:
        """Of the formulas' symbols, and of those in these definitions in turn."""
        waiting = sorted(symbols(*formulas) & self.definitions.keys(), key=str)
        seen = set(waiting)
        for symbol in waiting:
            more = (self.definitions[symbol].evidence.needs & self.definitions.keys()) - seen
            seen |= more
            waiting += sorted(more, key=str)
        return [self.definitions[symbol] for symbol in waiting]

    def given(self, statement: Statement) -> Given:
        """What a refutation may assume on account of one of the problem's formulas."""
        if statement.is_conjecture:
            return self.negation
        if statement not in self._givens:
            self._givens[statement] = Given(statement.formula, statement)
        return self._givens[statement]

    def goal(self, premises: Iterable[Node], conclusion: Node, source: Note = ()) -> Goal:
        return Goal(self.kernel.question(premises, conclusion, source))

    def apply(self, rule: Callable[[ProofStep], None], steps: Iterable[ProofStep]) -> None:
        """To each step that is still unchecked. A Flaw that it raises is the step's."""
        deadline = self.settings.deadline
        for step in steps:
            if monotonic() > deadline:
                raise OutOfTimeError
            try:
                if step.outcome == UNCHECKED:
                    rule(step)
            except Flaw as flaw:
                self.reject(step, flaw)

    def accept(self, step: ProofStep, route: Route, method: str = "") -> None:
        step.outcome, step.route, step.routes = ACCEPTED, route, ()
        if route.uncited and step.statement.parents:
            step.reread(step.statement._replace(parents=(*step.statement.parents, *route.uncited)))
        if step.caveat or route.caveat:
            step.cause = step.caveat = step.caveat or route.caveat
            step.outcome = UNDECIDED
        if not method and route.lemmas:
            rules = [goal.fact.rule for goal in route.goals() if goal.fact]
            method = EPROVER if "by_e" in rules else REPLAY if rules else RULES
        step.method = method or RULES
        if route.justification == EXTENSION and step.source.claims_consequence:
            self.note(f"{step.source.rule} has the status thm where it adds symbols, and means esa")

    def reject(self, step: ProofStep, flaw: Flaw) -> None:
        step.outcome, step.cause, step.routes = FLAWED, flaw.with_traceback(None), ()
        self.flawed.append(step)
        if not self.settings.all_flaws:
            raise FirstFlawError
