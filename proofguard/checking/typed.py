"""Gives the steps of a typed proof their sorts, once the symbols that it adds are declared."""

from __future__ import annotations

from proofguard.checking.steps import UNDECIDED, flaw_like
from proofguard.dialects import ANY_NUMBER
from proover import (
    ARITHMETIC,
    ARROW,
    BINDERS,
    BOOLEAN,
    FUN,
    INDIVIDUAL,
    PRED,
    TRUE,
    TYPE,
    VAR,
    Flaw,
    Sorts,
    binders,
    make,
    prefix,
    prefix_sorts,
    quantify,
    sort_of_binder,
    subnodes,
    substitute,
    symbol_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable

    from proofguard.checking.proof import Proof
    from proofguard.checking.steps import ProofStep
    from proofguard.search import Expansion
    from proover import Node, Statement


_LOGICAL_WORDS = "$true $false $ite $distinct $i $o $tType $int $rat $real"
_ABBREVIATIONS = "$difference $lesseq $greater $greatereq"
_MOST_TOKENS = 60  # of a type in a message


def elaborate_steps(proof: Proof, nodes: list[Node], guessed: Collection[str]) -> None:
    """Once the symbols are declared. `nodes` are all those of the steps."""
    unreadable: set[str] = set()
    unsure: set[str] = set()  # the steps whose variables have sorts that are guesses
    filled = _sort_filler(proof, nodes, unsure)

    def elaborate(step: ProofStep) -> None:
        try:
            step.reread(proof.kernel.typed(filled(step)))
        except Flaw as flaw:
            doubt = _doubt(step.statement, guessed)
            step.reread(step.statement._replace(formula=TRUE, binders=()))
            unreadable.add(step.name)
            if flaw.code in ("too_large", "unsupported"):
                step.outcome, step.cause = UNDECIDED, flaw
            elif doubt:
                step.outcome = UNDECIDED
                step.cause = flaw_like(flaw, f"{flaw}; but {doubt}", "undecided")
            else:
                raise

    proof.apply(elaborate, proof.steps)
    if guessed or unreadable or unsure:
        unsure.update(s.name for s in proof.steps if not names_in([s.formula]).isdisjoint(guessed))
        _spare_children(proof, unsure, unreadable)


def _sort_filler(
    proof: Proof, nodes: list[Node], unsure: set[str]
) -> Callable[[ProofStep], Statement]:
    numerals = {node for node in nodes if node.name == ANY_NUMBER}

    def needs_it(statement: Statement) -> bool:
        if statement.language == "thf":
            return False
        if statement.free or (statement.binders and statement.language in ("fof", "cnf")):
            return True
        return bool(numerals) and not numerals.isdisjoint(subnodes([statement.formula]))

    if not any(needs_it(step.statement) for step in proof.steps):
        return lambda step: step.statement
    from proofguard.checking.typed_variables import SortFiller

    filler = SortFiller(proof.signature)
    earlier: dict[str, ProofStep] = {}

    def inherited_sort(step: ProofStep) -> Node:
        sorts = _sorts_behind(proof, step, earlier)
        if sorts[1:]:
            unsure.add(step.name)
        note = "variables that are only equated were given a sort of their parents'"
        return sorts[0] if sorts and INDIVIDUAL not in sorts and proof.guesses(note) else INDIVIDUAL

    def filled(step: ProofStep) -> Statement:
        statement = step.statement
        if needs_it(statement):
            statement = filler.filled(statement, lambda: inherited_sort(step))
        earlier[step.name] = step
        return statement

    return filled


def _sorts_behind(proof: Proof, step: ProofStep, earlier: dict[str, ProofStep]) -> list[Node]:
    """Of the variables in the formulas that it comes from. `earlier` steps have their sorts."""
    parents, problem = step.statement.parents, proof.problem
    given = [each for name in parents for each in problem.named.get(name, ())]
    origins = [earlier[name].formula for name in parents if name in earlier] or [
        each.formula for each in given or proof.cited(step.statement) or problem.formulas
    ]
    bound = [sort_of_binder(node) for node in subnodes(origins) if node.kind in BINDERS]
    return [sort for sort in dict.fromkeys(bound) if sort is not TYPE and not sort.free]


def _doubt(statement: Statement, guessed: Collection[str]) -> str:
    """Why a step may be ill-typed only as it is read here, or ""."""
    names = sorted(names_in([statement.formula]))
    arithmetic = {name for _, name, _ in ARITHMETIC}.union(_ABBREVIATIONS.split())
    for name in names:
        if name in guessed:
            return f"the type of {name} is a guess, so declare it"
        if name[0] == "$" and name not in arithmetic and name not in _LOGICAL_WORDS.split():
            return f"the type of {name} is not known"
    leaves_sorts_off = statement.language in ("fof", "cnf") and statement.binders
    if leaves_sorts_off and not arithmetic.isdisjoint(names):
        return "the sorts of its variables are guesses, so state them"
    return ""


def _spare_children(proof: Proof, doubtful: set[str], unreadable: Collection[str]) -> None:
    """A step is not at fault if its parent is ill-typed, or if a wrong guess may have failed it."""
    for step in proof.steps:
        parents = step.statement.parents
        if not doubtful.isdisjoint((step.name, *parents)):
            step.excuse("a type in it or in a parent is our guess")
        parent = next((name for name in parents if name in unreadable), None)
        if parent and step.name not in unreadable:
            message = (
                f"cannot be checked, because its parent {parent} is ill-typed or not supported"
            )
            step.outcome, step.cause = UNDECIDED, Flaw("undecided", message)


def names_in(formulas: Iterable[Node]) -> set[str]:
    return {node.name for node in subnodes(formulas) if node.kind in (FUN, PRED)}


def clash(step: ProofStep, others: Iterable[Statement]) -> str:
    """For a declaration that gives a symbol a second type."""

    def written(statement: Statement) -> str:
        tokens = statement.tokens[statement.tokens.index(":") + 1 :]
        text = "".join([f" {each} " if each in "*>" else each for each in tokens[:_MOST_TOKENS]])
        return text.replace("! > ", "!>") + "..." * (len(tokens) > _MOST_TOKENS)

    name = step.formula.name
    first = next(each for each in (*others, step.statement) if each.formula.name == name)
    where = f"{first.file.rpartition('/')[2]}:{first.line}"
    had = f"{written(first)} ({where})" if first is not step.statement else "the default type"
    return f"gives {name} another type than it has: {written(step.statement)}, and not {had}"


def declare_new_symbols(proof: Proof, expansion: Expansion) -> None:
    """Those that the search has made up. Raises a Flaw if no type fits."""
    for definition in expansion.definitions:
        scope, body = tuple(prefix_sorts(definition)[::-1]), prefix(definition)[1]
        head, value = body.args[0], body.args[-1]
        if symbol_of(head) not in proof.signature:
            sort = BOOLEAN if head.kind == PRED else Sorts(proof.signature).of(value, scope)
            declare_head(proof, head, scope, sort)
    found = binders(expansion.source)
    for place, term in sorted(expansion.terms.items()):
        if symbol_of(term) not in proof.signature:
            scope = tuple([sort_of_binder(each.node) for each in found[place].scope()])
            declare_head(proof, term, scope, substitute(sort_of_binder(found[place].node), (), -1))


def declare_head(proof: Proof, head: Node, scope: tuple[Node, ...], sort: Node) -> None:
    sorts = Sorts(proof.signature)
    parts = [*[sorts.of(arg, scope) for arg in head.args], sort]
    types = [] if sort is TYPE else head.args[: parts.count(TYPE)]
    renaming = [TYPE] * len(scope)  # a type variable that is no argument spoils the type
    for index, variable in enumerate(types[::-1]):
        if variable.kind == VAR:
            renaming[variable.name] = make(VAR, index)
    arrow = substitute(make(ARROW, None, tuple(parts[len(types) :])), renaming)
    proof.kernel.declare(head.name, quantify([TYPE] * len(types), arrow), head.kind == FUN)
