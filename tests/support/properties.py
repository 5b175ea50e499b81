"""What the property tests share: the bridge between trees and the engine, and a call to E."""

import re
import subprocess
from itertools import product
from time import monotonic

import proover
from proofguard.search.methods import Search
from support import EPROVER, logic
from support.engine import checked
from support.logic import Tree

SEARCH_SECONDS = 1  # only a step that cannot be decided takes this long
KINDS = {proover.FUN: "function", proover.PRED: "predicate"}


class ViolationError(Exception):
    """The product and its judge disagree."""


def require(condition, complaint, *details):
    if not condition:
        shown = [logic.text(each) if isinstance(each, Tree) else str(each) for each in details]
        raise ViolationError("\n    ".join([complaint, *shown]))


def statements(role, formulas):
    return "".join(f"fof({role}{n}, {role}, {logic.text(f)}).\n" for n, f in enumerate(formulas))


def node_of(formula, scope=()):
    """The engine's node for a formula. Its free variables are `scope`, the innermost last."""
    text = statements("axiom", [logic.bind("!", scope, formula)])
    node = proover.parse(text, "property")[0].formula
    for _ in scope:
        node = node.args[0]
    return node


def term_node(term, scope=()):
    return node_of(Tree("predicate", "holder", (term,)), scope).args[0]


def tree_of(node, scope=()):
    """The meaning of one of the engine's nodes, as a tree."""
    if node.kind == proover.VAR:
        require(0 <= node.name < len(scope), f"the variable with index {node.name} is not bound")
        return Tree("var", scope[-1 - node.name])
    if node.kind in logic.QUANTIFIERS:
        name = f"V{len(scope)}"
        return logic.bind(node.kind, [name], tree_of(node.args[0], (*scope, name)))
    if node.kind == proover.TRUTH:
        return Tree(node.name)
    args = tuple(tree_of(arg, scope) for arg in node.args)
    while node.kind == proover.XOR and len(args) > 2:
        args = (logic.join("<~>", *args[:2]), *args[2:])
    is_witness = isinstance(node.name, tuple)
    name = f"witness_{node.serial}" if is_witness else node.name
    return Tree(KINDS.get(node.kind, node.kind), name, args)


def goal_of(premises, conclusion):
    return proover.Question(tuple(map(node_of, premises)), node_of(conclusion))


class Completed(logic.Structure):
    """A structure in which what is left out is 0, or false."""

    def look_up(self, cell):
        return self.cells.get(cell, 0 if cell[0][0] == "function" else False)


def structure_of(model):
    tables = {symbol: dict(table) for symbol, table in model.tables.items()}
    for symbol, default in model.defaults.items():
        for at in product(range(model.size), repeat=symbol[2]):
            tables.setdefault(symbol, {}).setdefault(at, default)
    cells = {
        ((KINDS[kind], name, arity), at): value if kind == proover.FUN else bool(value)
        for (kind, name, arity), table in tables.items()
        if kind in KINDS
        for at, value in table.items()
    }
    return Completed(model.size, cells)


def check_steps(problem, proof):
    """The engine's finding on each step of a proof, with the search and without E."""
    search = Search()
    result = checked(
        (problem, proof), search, all_flaws=True, deadline=monotonic() + SEARCH_SECONDS
    )
    require(not search.failures, "the search crashed", *search.failures, problem, proof)
    return result.proof.steps


def problem_for_e(premises, conclusion):
    """E 2.6 refuses one name with two arities."""

    def with_arity(tree):
        is_symbol = tree.kind in logic.APPLICATIONS
        return tree._replace(name=f"{tree.name}{len(tree.args)}") if is_symbol else tree

    *premises, conclusion = [logic.rewrite(each, with_arity) for each in (*premises, conclusion)]
    return statements("axiom", premises) + statements("conjecture", [conclusion])


def run_e(problem, *options):
    """True for a theorem, False for a saturation, None for no answer; and all that E printed."""
    command = [EPROVER, "-s", "--tstp-in", "--cpu-limit=1", *options]
    output = subprocess.run(command, input=problem, capture_output=True, text=True, timeout=120)
    status = re.search(r"SZS status (\w+)", output.stdout)
    require(output.returncode != 3, "E cannot read our problem", output.stderr, problem)
    answers = {"Theorem": True, "ContradictoryAxioms": True, "CounterSatisfiable": False}
    return answers.get(status and status[1]), output.stdout
