#!/usr/bin/env python3
"""Weaken one condition of the trusted code at a time, in memory, and see that a test fails.

The conditions are found in the syntax tree of every function that is not in NOT_MUTATED:

    an `if` that refuses       each part of its test is fixed so that it refuses less
    a filter or a loop's test  each part is fixed so that it lets more through
    any other condition        each part is fixed to True, and then to False
    all(...)                   becomes any(...)
    <, <=, > and >=            get the other boundary, except at a limit
    x in (a, b, ...)           loses each member in turn
    a call that only checks    is left out

Each mutant runs in a forked process, against the tests in which its condition has another value.
The clock stands still and hashes are fixed, so that each run has the same result.
Exits with 1 if a mutant survives that harmless_mutants.txt does not explain, or if an entry there
is stale. It prints each such survivor as an entry, ready to be pasted under a reason.
"""

import __future__

import argparse
import ast
import gc
import importlib
import multiprocessing
import os
import pickle
import pkgutil
import resource
import signal
import subprocess
import sys
import time
import unittest
from collections import Counter
from functools import partial, reduce
from operator import attrgetter
from pathlib import Path
from types import CodeType

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support import ROOT, conditions

TABLE = Path(__file__).with_name("harmless_mutants.txt")
SOURCES = (
    "proover.py",
    "proofguard/reading/files.py",
    "proofguard/reading/prose.py",
    "proofguard/models/accept.py",
)
NOT_MUTATED = {
    "only words a message": ("_Parser.fail", "_ill_typed", "skipped"),
    "only opens files and runs processes": (
        "read_text",
        "_read_all",
        "kill_on_hangup",
        "_Call.close",
    ),
    "only orders the work": ("Evaluator._plan",),
}
# Each test takes well under CPU_SECONDS, needs only Python, and does not wait for the clock.
TESTS = """
    engine.test_grammar engine.test_types engine.test_theories engine.test_evaluator
    engine.test_replay engine.test_rules engine.test_e_input
    engine.test_certificates engine.test_trusted_inputs engine.test_audit engine.test_audit_liars
    engine.test_distrust engine.test_extensions engine.test_kernel engine.test_typed_attacks
    engine.test_steps engine.test_strict engine.test_higher_order engine.test_induction_and_terms
    reading.test_reading reading.test_messy_files reading.test_nothing_is_lost
"""
LEFT_OUT = """
    test_a_damaged_statement_is_never_skipped test_a_good_and_a_bad_one
    test_an_answer_counts_only_alone_and_with_its_exit_code test_an_answer_to_half_the_goal_is_none
    test_an_individual_does_not_take_the_sort_of_an_earlier_variable
    test_damaged_statements_are_read_or_refused_alike
    test_each_way_of_saving_either_file test_it_finds_nothing_more test_no_non_theorem_passes
    test_the_package_uses_only_what_the_engine_lists test_truncation_at_every_byte
"""
NOT_FOR_THE_ENGINE = "reading.test_messy_files"  # its other tests are quicker
PRELOADED = ("checking", "explain", "models", "reading", "result", "search")
CPU_SECONDS, WALL_SECONDS, MEMORY_BYTES = 1.0, 20, 2 << 30  # for each test
STILL_CLOCK = partial(float, 1000)
STOPPED, RAISED = "a test loops or crashes", "raised"


def harmless_entries(text):
    """The reason for each key. A line [reason] holds for the entries below it."""
    entries, reason = {}, ""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            reason = line.strip("[]")
        elif line and not line.startswith("#"):
            key = line.split()[0]
            if key in entries or not reason:
                sys.exit(f"{TABLE.name}: {key} needs exactly one reason")
            entries[key] = reason
    return entries


def mutants_in(read):
    spared = {name for names in NOT_MUTATED.values() for name in names}
    found = [each for path in SOURCES for each in conditions.mutants(path, read(path))]
    return [each for each in found if each.function not in spared]


def changed_since(revision, mutants):
    """The functions that are new, or whose syntax trees differ."""

    def trees(mutants):
        return {each.function: each.definition for each in mutants}

    def read(path):
        return subprocess.check_output(["git", "show", f"{revision}:{path}"], cwd=ROOT)

    old = {name: ast.dump(tree) for name, tree in trees(mutants_in(read)).items()}
    return {name for name, tree in trees(mutants).items() if ast.dump(tree) != old.get(name)}


class Rewriter(ast.NodeTransformer):
    def __init__(self, rewrite):
        self.rewrite = rewrite

    def visit(self, node):
        return self.rewrite(self.generic_visit(node))


def module_of(mutant):
    return importlib.import_module(mutant.path[: -len(".py")].replace("/", "."))


def install(mutant, rewrite):
    """Recompile the mutant's function in its loaded module. Only for a forked process."""
    definition = Rewriter(rewrite).visit(mutant.definition)
    module = ast.fix_missing_locations(ast.Module([definition], []))
    compiled = compile(module, mutant.path, "exec", __future__.annotations.compiler_flag)
    function = reduce(getattr, mutant.function.split("."), module_of(mutant))
    getattr(function, "fget", function).__code__ = next(
        each
        for each in compiled.co_consts
        if isinstance(each, CodeType) and each.co_name == definition.name
    )


def forked(function, *arguments):
    """The function's result, or None if its process dies."""
    reading, writing = os.pipe()
    child = os.fork()
    if not child:
        try:
            time.monotonic = STILL_CLOCK
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            with open(writing, "wb") as pipe:
                pipe.write(pickle.dumps(function(*arguments)))
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(answer) if answer else None


class Result(unittest.TestResult):
    def _exc_info_to_string(self, error, test):
        return ""  # a traceback would take longer than the test


class Trial:
    """Runs mutants against the tests. Forked processes find it in `Trial.current`."""

    def __init__(self, mutants, tests, seconds):
        self.mutants, self.tests, self.seconds = mutants, tests, seconds
        self.noticing = forked(self.tests_that_notice)
        if not isinstance(self.noticing, dict):
            sys.exit(self.noticing or "the tests crash with no mutation")
        Trial.current = self

    def passes(self, test, patience=1):
        """If it takes too long, a signal ends this process."""
        signal.setitimer(signal.ITIMER_PROF, self.seconds * patience)
        signal.alarm(WALL_SECONDS * patience)
        result = Result()
        result.failfast = True
        unittest.TestSuite([test]).run(result)
        return result.wasSuccessful() and not result.skipped

    def tests_that_notice(self):
        """For each key, the places of the tests in which it would change a value."""
        places = {each.node: place for place, each in enumerate(self.mutants)}
        seen = Counter()

        def enter(place):
            seen[place, RAISED] += 1
            return place

        def leave(place, value):
            seen[place, RAISED] -= 1
            seen[place, bool(value)] += 1
            return value

        def with_probe(node):
            if node not in places:
                return node
            call = ast.parse(f"_leave(_enter({places[node]}))", mode="eval").body
            call.args.append(node)
            return call

        for mutant in {each.definition: each for each in self.mutants}.values():
            vars(module_of(mutant)).update(_enter=enter, _leave=leave)
            install(mutant, with_probe)
        runs = []
        for number, test in enumerate(self.tests):
            values = forked(lambda test: seen if self.passes(test, patience=10) else None, test)
            if values is None:
                return f"{test.id()} fails, or is skipped, with no mutation"
            runs.append((number, values))

        def having(mutant, values):
            wanted = [(places[mutant.node], value) for value in values]
            return [number for number, seen in runs if any(map(seen.get, wanted))]

        # A condition that never has another value may still have an effect.
        return {
            each.key: having(each, {True, False, RAISED} - {each.change})
            or having(each, {True, False})
            for each in self.mutants
        }

    def first_failure(self, mutant, tests):
        def weakened(node):
            return conditions.changed(node, mutant.change) if node is mutant.node else node

        install(mutant, weakened)
        return next((test.id() for test in tests if not self.passes(test)), "")

    @staticmethod
    def failure(place):
        """What kills a mutant, or the empty string.

        Its tests keep their order: the nodes that one makes decide how the next one's are sorted.
        """
        self = Trial.current
        mutant = self.mutants[place]
        tests = [self.tests[number] for number in self.noticing[mutant.key]]
        if mutant.path == "proover.py":
            tests = [test for test in tests if type(test).__module__ != NOT_FOR_THE_ENGINE]
        failure = forked(self.first_failure, mutant, tests) if tests else ""
        return STOPPED if failure is None else failure

    def outcomes(self, jobs):
        with multiprocessing.get_context("fork").Pool(jobs) as pool:
            yield from zip(self.mutants, pool.imap(Trial.failure, range(len(self.mutants))))
            pool.close()
            pool.join()


def flattened(suite):
    for each in suite:
        yield from flattened(each) if isinstance(each, unittest.TestSuite) else [each]


def load_tests():
    """With a clock that stands still, and with sets of nodes in an order that no address sets."""
    clock, time.monotonic = time.monotonic, STILL_CLOCK
    importlib.import_module("proover").Node.__hash__ = property(attrgetter("serial.__index__"))
    # These are imported late, which every forked process would otherwise pay for.
    for package in PRELOADED:
        folder, prefix = str(ROOT / "proofguard" / package), f"proofguard.{package}."
        for module in pkgutil.walk_packages([folder], prefix):
            importlib.import_module(module.name)
    for name in ("fractions", "math", "select", "zlib"):
        importlib.import_module(name)
    suite = unittest.defaultTestLoader.loadTestsFromNames(TESTS.split())
    time.monotonic = clock  # the pool of workers needs it
    gc.freeze()
    return [test for test in flattened(suite) if test.id().split(".")[-1] not in LEFT_OUT.split()]


def parse_arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("words", nargs="*", help="only the mutants whose keys hold one of these")
    parser.add_argument("--since", metavar="COMMIT", help="only the functions changed since then")
    parser.add_argument("--verbose", action="store_true", help="print the test that each one fails")
    parser.add_argument("--jobs", type=int, default=min(os.cpu_count() or 1, 4))
    parser.add_argument(
        "--seconds", type=float, default=CPU_SECONDS, help="of CPU time, after which a test loops"
    )
    return parser.parse_args()


def main():
    options = parse_arguments()
    if os.environ.get("PYTHONHASHSEED") != "0":
        environment = {**os.environ, "PYTHONHASHSEED": "0"}
        os.execve(sys.executable, [sys.executable, *sys.argv], environment)
    harmless = harmless_entries(TABLE.read_text(encoding="utf-8"))
    mutants = mutants_in(lambda path: (ROOT / path).read_bytes())
    stale = dict.fromkeys(sorted(set(harmless) - {each.key for each in mutants}), "it is gone")
    changed = changed_since(options.since, mutants) if options.since else set()
    if options.words or options.since:
        words = options.words
        mutants = [m for m in mutants if m.function in changed or any(w in m.key for w in words)]
        if not mutants and not options.since:
            sys.exit("no key holds one of these words")

    reasons, unexplained, stopped = Counter(), 0, 0
    for mutant, failure in Trial(mutants, load_tests(), options.seconds).outcomes(options.jobs):
        entry, place = f"{mutant.key}  {mutant.text}", f"{mutant.path}:{mutant.node.lineno}"
        stopped += failure == STOPPED
        if failure and mutant.key in harmless:
            stale[mutant.key] = f"it is killed by {failure}"
        elif mutant.key in harmless:
            reasons[harmless[mutant.key]] += 1
        elif not failure:
            unexplained += 1
            print(f"{entry}  # SURVIVED at {place}", flush=True)
            continue
        if options.verbose:
            print(f"# {place}: {entry}: {failure or 'harmless'}", flush=True)
    for key, why in stale.items():
        print(f"stale entry {key}: {why}")
    for reason, number in reasons.most_common():
        print(f"{number:5} harmless: {reason}")
    explained = sum(reasons.values())
    print(
        f"{len(mutants)} mutants: {len(mutants) - explained - unexplained} killed "
        f"({stopped} by a loop or crash), {explained} harmless, {unexplained} unexplained; "
        f"{len(stale)} stale entries"
    )
    return int(bool(unexplained or stale))


if __name__ == "__main__":
    sys.exit(main())
