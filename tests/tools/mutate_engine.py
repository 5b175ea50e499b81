#!/usr/bin/env python3
"""Weaken one condition of proover.py at a time, in a temporary copy, and see that a test fails.

The conditions are found in the syntax tree of every function that is not in NOT_MUTATED:

    an `if` that refuses       each part of its test is fixed so that it refuses less
    any other test or filter   each part is fixed to True, and then to False
    all(...)                   becomes any(...)
    a call that only checks    is left out

Each mutant runs in a forked process, against the tests in which its condition has another value.
Exits with 1 if a mutant survives that HARMLESS does not explain.
"""

import __future__

import argparse
import ast
import importlib
import multiprocessing
import pkgutil
import resource
import shutil
import sys
import tempfile
import unittest
from collections import Counter, namedtuple
from functools import reduce
from pathlib import Path
from types import CodeType

ROOT = Path(__file__).resolve().parents[2]
COPIED = ("proover.py", "proover-check", "proofguard", "tests", "Problems", "Proofs")
TESTS = (
    "audit",
    "audit_liars",
    "steps",
    "extensions",
    "strict",
    "distrust",
    "reading",
    "dialects",
    "eprover",
)
CPU_SECONDS = 6  # several times what all the tests take, so a mutant that exceeds it loops
WALL_SECONDS = 120
LABEL_WIDTH = 44
STOPPED = "a test loops or crashes"
MEMORY_BYTES = 3 << 30
REFUSING_CALLS = ("reject", "fail", "too_deep", "give_up")
CHECKING_CALLS = ("enter", "expect", "apply", "check_")

NOT_MUTATED = {
    "only words a message": ("_Parser.fail", "_Decider.give_up"),
    "only runs processes": ("kill_on_hangup", "_Call.close", "ask_e"),
    "only chooses what to try next": (
        "_Decider.decide",
        "_Decider.open_goals",
        "_Decider.search",
        "_Decider.consult_e",
    ),
}

# For each reason, the mutants that it explains, as this tool prints them.
HARMLESS = {
    "loses only speed": (
        "_substitute: depth -> True",
        "_substitute: result.free -> True",
        "subnodes: arg not in seen -> True",
        "normal: formula.normal is None -> True",
        "_normal_junction: node.kind in JUNCTIONS and JUNCTIONS[node.ki -> False",
        "alike: left is not right -> True",
        '_Parser.statements: chunk.startswith(("fof", "cnf", "include")) -> True',
        '_Parser.statements: "%" in chunk or "/*" in chunk -> True',
        "_Parser.closed_formula: self.free or self.binders -> True",
        "Problem.symbols: self._symbols is None -> True",
        "ground_clauses: node in seen -> False",
        "_Propagation.add: true.keys().isdisjoint(clause) -> True",
        "_Propagation.assume: literal in true -> False",
        "_Propagation.assume: clause[0] not in true -> True",
        "_Propagation.congruent: equations -> True",
        "closure: small is not large -> True",
        "Model.counterexample: body.kind == AND -> False",
        "Model.counterexample: part.free >> index & 1 -> True",
        '_Call.advance: data != b"" -> True',
        "_Call.advance: data -> False",
        "Ledger._reaches: target in self.needed -> True",
        "Ledger._reaches: symbol not in seen -> True",
        "check: checker.refutes() or all_flaws -> True",
        "_Checker.check_graph: start in finished -> False",
        "_Checker.reread_inverted: predicates -> True",
        "_Checker.route: self.objects -> True",
        "_Checker.route: _EQUALITY in found -> True",
        "_Checker.check_leaf: self.axioms -> False",
        "_Checker.check_leaf: self.axioms -> True",
        "_Checker.origins: self.by_symbol -> False",
        "_Checker.origins: own -> False",
        "_Checker.origins: everywhere -> True",
        "_Checker.origins: self.unfolding is None -> True",
        "_Checker.check_skolemization: len(places) > 1 and max(map(len, places)) > -> False",
        "_Decider.expand: step.routes -> True",
        "_Decider.expand: any(map(checker.ledger.is_new, symbols(step. -> True",
        "_Decider.expand: options -> True",
        "_Decider.widen_leaves: r.extends -> False",
        "_Decider.widen_leaves: tuple(each) not in known -> True",
        "_Decider.review: step.goal.model -> False",
    ),
    "skips a short cut, and the search or the next test decides the same": (
        "_Checker.require_equivalence: any(normal(formula) is normal(step.formula) -> False",
        "_Checker.check_leaf: normal(formula) in self.axioms -> False",
        "_Checker.check_skolemization: result is step.formula -> False",
        "_Checker.check_skolemization: normal(result) is normal(step.formula) -> False",
        "_Decider.is_plain: premise is wanted -> False",
        "_Decider.is_plain: premise.kind == AND and wanted in premise.ar -> False",
    ),
    "can only leave a step undecided": (
        "_Propagation.assume: clause[place].negation not in true -> True",
        "_Call.advance: self.unsent -> False",
    ),
    "gives an equivalent formula or inference": (
        "Problem.__init__: len(parts) == 1 -> False",
        "ground_clauses: node.kind in (PRED, EQ) -> True",
        "definition: rest -> True",
        "binders: node.kind in (NOT, IFF, XOR) -> True",
        "_Checker.check_introduced: normal(defined[0]) is not normal(step.formul -> True",
        "_Decider.proposed_route: proposal.terms -> True",
    ),
    "another condition refuses the same": (
        'load_problem: "\\0" not in name -> True',
        "Ledger.objection: kind == EQ -> False",
        "definition: unsigned(part).kind in (FUN, PRED) -> True",
        "_Decider.review: route.blocked -> False",
        "_Decider.review: step.routes -> True",
        "_Decider.review: refuted -> True",
    ),
    "matters only after a flaw has been found": (
        "_Checker.check_graph: step.outcome == FLAWED -> False",
        "_Checker.check_derived: self.problem.conjectures -> True",
    ),
    "changes only a message, or Unknown to Timeout": (
        "Ledger.enter: objection -> False",
        "check: decider.no_e -> False",
        "_Decider.review: g.holds is False -> True",
    ),
    "one of several looks at the clock; the others, or the watchdog, end the run": (
        "replay: monotonic() > deadline -> False",
        "Model.counterexample: monotonic() > deadline -> False",
        "_Decider.attempt: monotonic() > self.deadline -> False",
        "_Decider.widen_leaves: monotonic() > self.deadline -> False",
    ),
}

Mutant = namedtuple("Mutant", "label function definition node change")


def functions(tree):
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            for name, method in functions(node):
                yield f"{node.name}.{name}", method


def called(node):
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "attr", None) or getattr(node.func, "id", "")


def refuses(statement):
    if isinstance(statement, ast.Raise):
        return True
    if not isinstance(statement, (ast.Return, ast.Expr)):
        return False
    value = statement.value
    if isinstance(value, ast.Constant):
        return value.value is False or (isinstance(value.value, str) and value.value != "")
    return isinstance(value, ast.JoinedStr) or called(value) in REFUSING_CALLS


def is_negation(node):
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)


def parts(test, value):
    """The parts of a test, each with the constant that moves the whole towards `value`."""
    if is_negation(test):
        return parts(test.operand, not value)
    if not isinstance(test, ast.BoolOp):
        return [] if isinstance(test, ast.Constant) else [(test, value)]
    # Where one operand would decide the whole, all of them give the same mutant.
    if isinstance(test.op, ast.Or) == value:
        return [(test, value)]
    return [part for operand in test.values for part in parts(operand, value)]


def tests_in(node):
    """The tests of one node, each with the values to move it towards."""
    if isinstance(node, ast.If):
        return [(node.test, [False] if refuses(node.body[-1]) else [True, False])]
    if isinstance(node, ast.IfExp):
        return [(node.test, [True, False])]
    if isinstance(node, ast.comprehension):
        return [(test, [True]) for test in node.ifs]
    if called(node) in ("all", "any") and isinstance(node.args[0], ast.GeneratorExp):
        element = node.args[0].elt
        return [(element, [True])] if isinstance(element, ast.BoolOp) else []
    if isinstance(node, (ast.Return, ast.Assign, ast.AugAssign)):
        value = node.value
        is_conjunction = isinstance(value, ast.BoolOp) and isinstance(value.op, ast.And)
        if is_conjunction or is_negation(value) or isinstance(value, ast.Compare):
            return [(value, [True])]
    return []


def mutants(source):
    skipped = {name for names in NOT_MUTATED.values() for name in names}
    lines = source.splitlines(keepends=True)
    for name, definition in functions(ast.parse(source)):
        found = []
        for node in ast.walk(definition) if name not in skipped else ():
            for test, values in tests_in(node):
                found += [part for value in values for part in parts(test, value)]
            if called(node) == "all":
                found.append((node, "any"))
            if isinstance(node, ast.Expr) and called(node.value).startswith(CHECKING_CALLS):
                found.append((node.value, None))
        repeats = Counter()
        for node, change in sorted(found, key=lambda each: (each[0].lineno, each[0].col_offset)):
            label = f"{name}: {text_of(node, lines)[:LABEL_WIDTH].rstrip()} -> {change}"
            repeats[label] += 1
            label += f" ({repeats[label]})" if repeats[label] > 1 else ""
            yield Mutant(label, name, definition, node, change)


def text_of(node, lines):
    spanned = lines[node.lineno - 1 : node.end_lineno]
    spanned[-1] = spanned[-1][: node.end_col_offset]
    return " ".join(b"".join(spanned)[node.col_offset :].decode().split())


class Rewriter(ast.NodeTransformer):
    def __init__(self, rewrite):
        self.rewrite = rewrite

    def visit(self, node):
        return self.rewrite(self.generic_visit(node))


def install(mutant, rewrite):
    """Recompile the mutant's function in the loaded engine. Only for a forked process."""
    definition = Rewriter(rewrite).visit(mutant.definition)
    module = ast.fix_missing_locations(ast.Module([definition], []))
    compiled = compile(module, "proover.py", "exec", __future__.annotations.compiler_flag)
    function = reduce(getattr, mutant.function.split("."), sys.modules["proover"])
    getattr(function, "fget", function).__code__ = next(
        each
        for each in compiled.co_consts
        if isinstance(each, CodeType) and each.co_name == definition.name
    )


def forked(function, *arguments):
    """The function's result, or None if it loops or crashes."""

    def run():
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        sender.send(function(*arguments))

    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=run)
    child.start()
    sender.close()
    try:
        return receiver.recv() if receiver.poll(WALL_SECONDS) else None
    except EOFError:
        return None
    finally:
        child.kill()
        child.join()


def passes(test):
    result = unittest.TestResult()
    unittest.TestSuite([test]).run(result)
    return result.wasSuccessful()


def tests_that_notice(chosen, tests):
    """For each mutant, the places of the tests in which it would change a value."""
    places = {node: place for place, node in enumerate(dict.fromkeys(m.node for m in chosen))}
    seen = set()

    def probe(place, value):
        seen.add((place, bool(value)))
        return value

    def with_probe(node):
        if node not in places:
            return node
        return ast.Call(ast.Name("probe", ast.Load()), [ast.Constant(places[node]), node], [])

    sys.modules["proover"].probe = probe
    for mutant in {mutant.function: mutant for mutant in chosen}.values():
        install(mutant, with_probe)
    noticing = [[] for _ in chosen]
    for number, test in enumerate(tests):
        values = forked(lambda test: seen if passes(test) else None, test)
        if values is None:
            return f"{test.id()} fails with no mutation"
        for mutant, numbers in zip(chosen, noticing):
            others = {True, False} - {mutant.change}
            if any((places[mutant.node], value) in values for value in others):
                numbers.append(number)
    return noticing


def first_failure(mutant, tests):
    """The name of the first test that fails, or the empty string."""

    def weakened(node):
        if node is not mutant.node:
            return node
        if mutant.change == "any":
            return ast.Call(ast.Name("any", ast.Load()), node.args, [])
        return ast.Constant(mutant.change)

    install(mutant, weakened)
    return next((test.id() for test in tests if not passes(test)), "")


def flattened(suite):
    for each in suite:
        yield from flattened(each) if isinstance(each, unittest.TestSuite) else [each]


def load_tests_from(copy):
    sys.path[:0] = [str(copy / "tests"), str(copy)]
    suite = unittest.defaultTestLoader.loadTestsFromNames([f"test_{name}" for name in TESTS])
    # The search imports its modules late, which every forked process would otherwise pay for.
    for module in pkgutil.iter_modules([str(copy / "proofguard" / "search")]):
        importlib.import_module(f"proofguard.search.{module.name}")
    return list(flattened(suite))


def outcomes(chosen, tests):
    """Each mutant with what killed it, or with the empty string."""
    noticing = forked(tests_that_notice, chosen, tests)
    if not isinstance(noticing, list):
        sys.exit(noticing or "the tests crash with no mutation")
    last_kill = {}  # neighbouring mutants tend to fail the same tests, so those run first
    for turn, (mutant, numbers) in enumerate(zip(chosen, noticing), 1):
        relevant = sorted([tests[n] for n in numbers], key=lambda t: -last_kill.get(t.id(), 0))
        failure = forked(first_failure, mutant, relevant)
        last_kill[failure] = turn
        yield mutant, STOPPED if failure is None else failure


def copy_checkout(copy):
    for name in COPIED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, copy / name)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("words", nargs="*", help="only the mutants whose labels hold one of these")
    parser.add_argument("--verbose", action="store_true", help="print the test that each one fails")
    options = parser.parse_args()

    harmless = {label for explained in HARMLESS.values() for label in explained}
    survivors, stopped = [], 0
    with tempfile.TemporaryDirectory(prefix="proofguard-mutants-") as folder:
        copy = Path(folder)
        copy_checkout(copy)
        tests = load_tests_from(copy)
        if not sys.modules["support"].EPROVER:
            parser.error("some of the tests need E (apt-get install eprover)")
        chosen = [
            mutant
            for mutant in mutants((copy / "proover.py").read_bytes())
            if any(word in mutant.label for word in options.words or [""])
        ]
        for mutant, failure in outcomes(chosen, tests):
            survivors += [] if failure else [mutant.label]
            stopped += failure == STOPPED
            verdict = failure or ("harmless" if mutant.label in harmless else "SURVIVED")
            if options.verbose or verdict == "SURVIVED":
                print(f"proover.py:{mutant.node.lineno}: {mutant.label}: {verdict}", flush=True)
    for label in [] if options.words else sorted(harmless.difference(survivors)):
        print(f"listed as harmless, but killed or gone: {label}")
    unexplained = sum(label not in harmless for label in survivors)
    print(
        f"{len(chosen)} mutants: {len(chosen) - len(survivors)} killed "
        f"({stopped} by a loop or crash), "
        f"{len(survivors) - unexplained} harmless, {unexplained} unexplained"
    )
    return int(unexplained > 0)


if __name__ == "__main__":
    sys.exit(main())
