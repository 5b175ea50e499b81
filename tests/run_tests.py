#!/usr/bin/env python3
"""Run the tests, with the standard library alone, and end with `N passed, N failed, N skipped`."""

import argparse
import io
import multiprocessing.connection
import os
import sys
import time
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parent
sys.path.insert(0, str(TESTS.parent))  # the checkout, for a test that imports only the product

# The plain command leaves these to --slow and --all, so that it takes about a minute.
LONG = [
    "batch.test_resume",
    "batch.test_faults",
    "command.test_limits",
    "checking.test_corpora",
    "engine.test_higher_fuzz",
    "fitch.test_limits",
    "reading.test_parser_fuzz",
    "report.test_browser",
    "tools.test_proof_tools",
]


def run_module(name):
    """Returns the counts of one test file, and what to print about it."""
    start = time.monotonic()
    suite = unittest.defaultTestLoader.loadTestsFromName(name)
    result = unittest.TextTestRunner(io.StringIO(), buffer=True).run(suite)
    problems = result.failures + result.errors
    # A test with several failing subtests counts once.
    failed = len({getattr(test, "test_case", test).id() for test, _ in problems})
    skipped = len(result.skipped)
    passed = max(result.testsRun - failed - skipped, 0)
    lines = [f"{'FAIL' if failed else 'ok':4} {name} ({passed}, {time.monotonic() - start:.1f} s)"]
    lines += [f"     skipped {test.id()}: {why}" for test, why in result.skipped]
    lines += [f"---- {test}\n{trace}" for test, trace in problems]
    return (passed, failed, skipped), "\n".join(lines)


def run_modules(names, jobs):
    """Each in a process of its own: the age of the engine's nodes would carry over otherwise."""
    waiting, running = names[::-1], {}
    while waiting or running:
        while waiting and len(running) < jobs:
            name, (receiver, sender) = waiting.pop(), multiprocessing.Pipe(duplex=False)
            child = multiprocessing.get_context("fork").Process(
                target=lambda name=name, sender=sender: sender.send(run_module(name))
            )
            child.start()
            sender.close()
            running[receiver] = name, child
        for receiver in multiprocessing.connection.wait(running):
            name, child = running.pop(receiver)
            try:
                yield receiver.recv()
            except EOFError:
                yield (0, 1, 0), f"FAIL {name}: its process died"
            child.join()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run the files whose names hold one of these")
    parser.add_argument("--all", action="store_true", help="add the long files outside slow/")
    parser.add_argument(
        "--slow", action="store_true", help="run only those and slow/: bundle, image, Slurm, Lean"
    )
    parser.add_argument("--no-skips", action="store_true", help="fail if a test is skipped")
    parser.add_argument("--jobs", type=int, default=min(os.cpu_count() or 1, 4))
    options = parser.parse_args()

    files = [f"{f.parent.name}.{f.stem}" for f in sorted(TESTS.glob("*/test_*.py"))]
    names = [n for n in files if n.startswith("slow.") == options.slow and n not in LONG]
    if options.slow or options.all or options.words:
        names = LONG + names
    names = [name for name in names if any(word in name for word in options.words or [""])]
    if not names:
        parser.error("no test file matches")
    totals = [0, 0, 0]
    for counts, text in run_modules(names, options.jobs):
        print(text, flush=True)
        totals = [total + count for total, count in zip(totals, counts)]
    passed, failed, skipped = totals
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return int(bool(failed or (skipped and options.no_skips)))


if __name__ == "__main__":
    sys.exit(main())
