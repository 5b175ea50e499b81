"""What the proof-checking tools share: finding proofs, checking them, baselines and tables."""

import argparse
import csv
import statistics
from collections import Counter, namedtuple
from pathlib import Path

import proofguard
from proofguard.request import BACKENDS
from support import EPROVER

GOOD, BAD = "VerifiedGood", "VerifiedBad"
VERDICTS = (GOOD, BAD, "Unknown", "Timeout")
NOT_INSTALLED = "E is not installed: apt-get install eprover, or set ATP_EPROVER_BIN"

# `expect` is good, bad, sound (never VerifiedBad), unsound (never VerifiedGood) or open.
Case = namedtuple("Case", "name proof problem expect group")
Run = namedtuple("Run", "case verdict exit_code reason seconds steps steps_without_e crash")


def cases_in(folder):
    """The rows of the folder's index.tsv. Without one, each *.s below it, presumed good."""
    folder = Path(folder)
    if (folder / "index.tsv").is_file():
        with open(folder / "index.tsv", encoding="utf-8", newline="") as index:
            rows = list(csv.DictReader(index, dialect="excel-tab"))
    else:
        rows = [{"proof": str(path.relative_to(folder))} for path in sorted(folder.rglob("*.s"))]
    if not rows or not all(row.get("proof") for row in rows):
        raise SystemExit(f"{folder}: no *.s file, or no `proof` column in its index.tsv")
    return [_case(folder, row) for row in rows]


def _case(folder, row):
    proof = folder / row["proof"]
    problem = folder / row["problem"] if row.get("problem") else None
    prover = (row.get("prover") or "").split() or [proof.resolve().parent.name]
    return Case(row["proof"], proof, problem, row.get("expect") or "good", prover[0])


def write_index(folder, rows):
    """`rows` are dictionaries with the same keys."""
    with open(Path(folder) / "index.tsv", "w", encoding="utf-8", newline="") as index:
        writer = csv.DictWriter(index, rows[0], dialect="excel-tab", lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def command_line(description):
    return argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )


def add_checker_options(parser, limit=10):
    parser.add_argument("--backend", choices=BACKENDS, default="auto")
    parser.add_argument("--limit", type=float, default=limit, help=f"seconds a proof ({limit})")
    parser.add_argument("--jobs", type=int, default=1, help="proofs at a time (1)")


def check(cases, options, profile="auto", claim="refutation"):
    """Check each case in a warm worker. `options` are those of `add_checker_options`."""
    if options.backend == "e" and not EPROVER:
        raise SystemExit(NOT_INSTALLED)
    results = proofguard.check_many(
        [(case.proof, case.problem) for case in cases],
        time_limit=options.limit,
        backend=options.backend,
        jobs=options.jobs,
        profile=profile,
        claim=claim,
    )
    return [_run(case, result) for case, result in zip(cases, results)]


def _run(case, result):
    methods = [step["method"] for step in result.to_dict()["steps"]]
    without_e = sum(method not in (None, "eprover") for method in methods)
    reason, seconds = result.reason or "", result.seconds["total"]
    # A crash of the search costs no verdict, so only a note gives it away.
    crash = next((text for text in [reason, *result.notes] if "internal error" in text), "")
    return Run(
        case, result.verdict, result.exit_code, reason, seconds, len(methods), without_e, crash
    )


def is_wrong(case, verdict):
    return verdict == {"good": BAD, "sound": BAD, "bad": GOOD, "unsound": GOOD}.get(case.expect)


def describe(run):
    return f"{run.case.name}: {run.verdict}" + (f" : {run.reason}" if run.reason else "")


def read_baseline(path):
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines if line.strip())


def write_baseline(path, runs):
    """Proofs that were not run keep their entries."""
    verdicts = read_baseline(path) if Path(path).exists() else {}
    verdicts.update({run.case.name: run.verdict for run in runs})
    lines = [f"{name}\t{verdict}\n" for name, verdict in sorted(verdicts.items())]
    Path(path).write_text("".join(lines), encoding="utf-8")


def failures(runs, must_verify=()):
    """Wrong verdicts, internal errors, and the proofs named in `must_verify` that did not."""
    found = []
    for run in runs:
        if is_wrong(run.case, run.verdict):
            found.append(f"wrong verdict on {describe(run)}")
        elif run.crash:
            found.append(f"{run.case.name}: {run.crash}")
        elif run.case.name in must_verify and run.verdict != GOOD:
            found.append(f"no longer verified: {describe(run)}")
    return found


def verified_in(baseline):
    return {name for name, verdict in read_baseline(baseline).items() if verdict == GOOD}


def conclude(problems):
    """Print the failures, and return the exit code."""
    for problem in problems:
        print(f"FAIL {problem}")
    return int(bool(problems))


def markdown(header, rows):
    """A table whose first column is text and whose others are figures."""
    cells = [[str(cell) for cell in row] for row in [header, *rows]]
    first, *widths = [max(3, *map(len, column)) for column in zip(*cells)]
    cells.insert(1, ["-" * first, *["-" * (width - 1) + ":" for width in widths]])
    padded = [[row[0].ljust(first), *map(str.rjust, row[1:], widths)] for row in cells]
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)


def grouped(items, key):
    """Each key with its items, in order, and then "all" with every item."""
    groups = [(name, [i for i in items if key(i) == name]) for name in sorted(set(map(key, items)))]
    return groups + [("all", items)] * (len(groups) > 1)


def print_summary(runs, heading):
    """The good proofs that were not verified, and a table with a row for each group."""
    for run in runs:
        if run.case.expect == "good" and run.verdict != GOOD:
            print(describe(run))
    rows = []
    for name, group in grouped(runs, lambda run: run.case.group):
        verdicts, seconds = Counter(run.verdict for run in group), [run.seconds for run in group]
        steps = sum(run.steps for run in group)
        share = f"{sum(run.steps_without_e for run in group) / steps:.2%}" if steps else "-"
        times = f"{statistics.median(seconds):.3f}", f"{sum(seconds):.1f}"
        rows.append([name, len(group), *[verdicts[v] for v in VERDICTS], steps, share, *times])
    header = [heading, "Proofs", *VERDICTS, "Steps", "Without E", "Median s", "Total s"]
    print(markdown(header, rows))
