"""Reads a saturation: the clauses that it prints, and the derivation that may lead to them."""

from __future__ import annotations

import re

from proofguard.models.errors import NotCheckedError
from proofguard.reading import blocks
from proofguard.reading.extract import UnsupportedFormat, saturation_statements
from proofguard.search.terms import rewrite
from proover import (
    EQ,
    FALSE,
    PRED,
    TOP,
    VAR,
    InputError,
    Kernel,
    Question,
    make,
    may_bound_size,
    negate,
    subnodes,
    unquoted,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from proofguard.reading.inputs import Inputs
    from proover import Node, Problem, Signature, Statement

# The parser drops what follows a source. This finds a statement's name, or the mark that ends one.
_NAME_OR_MARK = (
    r"""(?m)(?:^|\.)[ \t]*(?:cnf|fof|tcf|tff)\s*\(\s*('(?:[^'\\\n]|\\.)*'|\w+)\s*,"""
    rf"|(\[(?:[^][]*,)?\s*'?final'?\s*(?:,[^][]*)?\]\s*\)\s*(?=\.))|{blocks.HIDDEN}"
)


class Saturation:
    """Raises InputError."""

    def __init__(self, inputs: Inputs) -> None:
        self.notes: list[str] = []
        self.statements, self.problem = _read(inputs)
        self.marked = _marked_final(inputs.text) if "final" in inputs.text else set()
        self.flipped: list[str] = []
        if "flip" in inputs.text:
            from proofguard.dialects import hooks

            self.flipped = [name for hook in hooks("flipped") for name in hook(inputs.text)]
        self.has_guessed_sorts = False
        self._kernel: Kernel | None = None

    def kernel(self) -> Kernel:
        """One that knows the types of the clauses' own symbols, once `clauses` has been called."""
        self._kernel = self._kernel or Kernel(self.problem)
        return self._kernel

    def may_be_refuted(self, clauses: Question) -> bool:
        """A wrong guess may have merged a small sort with a large one."""
        return not (self.has_guessed_sorts and may_bound_size(subnodes(clauses.premises)))

    def derivation(self) -> list[Statement]:
        """Without the steps that rest on one that is not printed. Empty if nothing has a source."""
        statements = self.statements
        if not any(each.source for each in statements):
            return []
        children: dict[str, list[str]] = {}
        for statement in statements:
            for name in statement.parents:
                children.setdefault(name, []).append(statement.name)
        known = {each.name for each in statements}.union(self.problem.named, ["unknown"])
        lost = [name for name in children if name not in known]
        if lost:
            self.notes.append(f"steps that rest on {lost[0]}, which is not printed, were skipped")
        for name in lost:
            lost += children.pop(name, ())
        skipped = set(lost)
        kept = [each for each in statements if each.name not in skipped]
        return kept if any(each.source for each in kept) else []

    def clauses(self) -> Question:
        """Whether the printed clauses entail $false. Raises NotCheckedError."""
        statements, signature = self.statements, None
        if self.problem.signature:
            statements, signature = self._with_sorts()
        formulas = [each for each in statements if not each.is_declaration]
        clauses = [each.formula for each in formulas if unquoted(each.name) in self.marked]
        clauses = clauses or [each.formula for each in formulas if not each.is_conjecture]
        if self.flipped:
            done: dict[Node, Node] = {}
            clauses = [_with_flipped(each, set(self.flipped), done) for each in clauses]
        return Question(tuple(clauses), FALSE, signature, self.problem.values)

    def _with_sorts(self) -> tuple[list[Statement], Signature]:
        from proofguard.checking.proof import Proof, Settings
        from proofguard.checking.typed_declarations import give_sorts

        statements = []
        for each in self.statements:
            is_bare = each.language in ("cnf", "fof") and not each.is_declaration
            self.has_guessed_sorts |= is_bare
            is_clause = is_bare and each.free and len(each.free) == len(each.binders)
            sortless = _sortless_equations(each.formula) if is_clause else []
            if sortless:  # this instance of the clause holds whatever the sort is
                self.notes.append(
                    f"the clause {each.name} shows no sort for variables that it equates, "
                    "so they were taken to be equal"
                )
            formula = rewrite(each.formula, dict.fromkeys(sortless, TOP))
            statements.append(each._replace(formula=formula))
        proof = Proof(statements, self.problem, Settings(all_flaws=True))
        proof.consult_dialects("reread_parsed")
        give_sorts(proof)
        for step in proof.lines:
            if step.cause:
                raise NotCheckedError(f"cannot be sought, since {step.name} {step.cause}")
        self._kernel = proof.kernel
        return [step.statement for step in proof.steps], proof.signature


def _read(inputs: Inputs) -> tuple[list[Statement], Problem]:
    def parsed(typed: bool) -> list[Statement]:
        notes.clear()
        return saturation_statements(inputs.text, inputs.name, notes, typed)

    notes: list[str] = []
    try:
        statements = parsed(typed=False)
    except UnsupportedFormat:
        raise
    except InputError as error:  # the clauses of a typed problem are printed under cnf, too
        try:
            statements = parsed(typed=True)
        except InputError:
            raise error from None
    for statement in statements:
        if statement.language == "include":
            raise InputError(f"{statement.place}: only a problem may include files")
    problem = inputs.problem(statements, typed=any(each.tokens for each in statements))
    if problem.signature and not all(each.tokens for each in statements):
        statements = parsed(typed=True)
    inputs.notes += notes
    return statements, problem


def _marked_final(text: str) -> set[str]:
    """A mark that is seen where there is none would excuse all the unmarked clauses."""
    block = blocks.answer(blocks.find(text))
    code = blocks.without_comments(text[block.start : block.stop]) if block else ""
    marked, name = set(), ""
    for its_name, mark in re.findall(_NAME_OR_MARK, code):
        name = its_name or name
        if mark:
            marked.add(unquoted(name))
    return marked


def _sortless_equations(clause: Node) -> list[Node]:
    """Such as X = Y, where nothing else holds X or Y."""
    nodes = subnodes([clause])
    links = [n for n in nodes if n.kind == EQ and {arg.kind for arg in n.args} == {VAR}]
    placed = {arg for node in nodes if node not in links for arg in node.args}
    for _ in links:
        placed.update(*[link.args for link in links if not placed.isdisjoint(link.args)])
    return [link for link in links if placed.isdisjoint(link.args)]


def _with_flipped(node: Node, names: Collection[str], done: dict[Node, Node]) -> Node:
    if node not in done:
        args = tuple([_with_flipped(arg, names, done) for arg in node.args])
        same = make(node.kind, node.name, args)
        done[node] = negate(same) if node.kind == PRED and node.name in names else same
    return done[node]
