#!/usr/bin/env python3
"""Write out each proof of some corpora, and have another checker judge what was written.

  certificate  by --checker (default: this one), under `strict` where the problem is FOF with only
               axioms and at most one conjecture, and otherwise under `sound`
  lean         by the `lean` on PATH

A corpus is a folder with an index.tsv. Shares are of all its proofs that are labelled good,
but for those that Lean is not given because they use $real. Fails if a written file is refused.
"""

import argparse
import csv
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import namedtuple
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support import COMMAND
from support.exports import run_lean

import proover
from proofguard.checking.answer.verify import verify
from proofguard.request import Request
from proofguard.runtime import with_deep_stack

Export = namedtuple("Export", "name problem text why seconds")


def exports(corpus, kind, options):
    with open(corpus / "index.tsv", encoding="utf-8") as index:
        rows = list(csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows = [
        row for row in rows if row["expect"] == "good" and re.search(options.only, row["proof"])
    ]
    if options.sample < len(rows):
        rows = random.Random(options.seed).sample(rows, options.sample)
    for row in rows:
        problem = corpus / row["problem"]
        os.environ["TPTP"] = str(corpus)
        proover.forget_nodes()
        request = Request(
            str(corpus / row["proof"]), str(problem), jobs=1, claim="any", exports=(kind,)
        )
        outcome = verify(request, time.monotonic() + options.time_limit)
        start = time.process_time()
        text = outcome.exports().get(kind)
        why = "; ".join(outcome.notes[-1:]) if outcome.exit_code == 0 else outcome.status_line()
        if text and options.keep:
            options.keep.mkdir(parents=True, exist_ok=True)
            (options.keep / f"{row['proof'].replace('/', '-')}.{kind}").write_text(text, "utf-8")
        if "uses $real" in why:
            continue
        if not text:
            print(f"not written  {row['proof']}: {why}", flush=True)
        yield Export(row["proof"], problem, text, why, time.process_time() - start)


def profile_for(problem):
    def read(path):
        return proover.parse(Path(path).read_text("latin-1"), path)

    formulas = proover.load_problem(str(problem), read, os.environ["TPTP"]).formulas
    others = [(each.language, each.role) for each in formulas]
    others = [each for each in others if each != ("fof", "axiom")]
    return "strict" if others in ([], [("fof", "conjecture")]) else "sound"


def measure_certificates(corpus, options):
    groups, refused = {"strict": [], "sound": []}, 0
    for export in exports(corpus, "certificate", options):
        groups[profile_for(export.problem)].append(export)
    for profile, group in groups.items():
        written = [each for each in group if each.text]
        if written:
            records = judged(written, profile, options)
            good = [record for record in records if record["verdict"] == "VerifiedGood"]
            refused += len(written) - len(good)
            summarise(f"{corpus.name}, {profile}", group, len(good))
            print(f"  checking: {spread([record['seconds']['total'] for record in records])}")
    return refused


def judged(written, profile, options):
    with tempfile.TemporaryDirectory(prefix="proofguard-certificates-") as name:
        folder, rows = Path(name), ["proof\tproblem"]
        for export in written:
            path = folder / export.name.replace("/", "-")
            path.write_text(export.text, encoding="utf-8")
            rows.append(f"{path}\t{export.problem}")
        (folder / "index.tsv").write_text("\n".join(rows) + "\n", encoding="utf-8")
        command = [sys.executable, options.checker] if options.checker else [*COMMAND]
        command += ["--batch", folder / "index.tsv", "--json", folder / "results.jsonl"]
        command += ["--profile", profile, "--backend", options.backend, "--jobs", "1"]
        subprocess.run([*command, "--time-limit", str(options.time_limit)], capture_output=True)
        lines = (folder / "results.jsonl").read_text(encoding="utf-8").splitlines()
    records = [record for record in map(json.loads, lines) if "verdict" in record]
    for record in records:
        if record["verdict"] != "VerifiedGood":
            print(f"REFUSED  {Path(record['proof']).name}: {record['verdict']} {record['reason']}")
    return records


def measure_lean(corpus, options):
    group, runs = [], []
    for export in exports(corpus, "lean", options):
        group.append(export)
        if export.text:
            runs.append(run_lean(export.text, cpu_seconds=options.lean_limit))
            if not runs[-1].accepted:
                print(f"REFUSED  {export.name}: {runs[-1].output[:500]}", flush=True)
            elif runs[-1].cpu_seconds > 20:
                print(f"slow  {export.name}: {runs[-1].cpu_seconds:.0f} s of CPU", flush=True)
    accepted = sum(run.accepted for run in runs)
    if runs:
        summarise(corpus.name, group, accepted)
        print(f"  Lean, CPU: {spread([run.cpu_seconds for run in runs])}")
    return len(runs) - accepted


def summarise(title, group, accepted):
    written = [each for each in group if each.text]
    share = f"{accepted} accepted ({accepted / len(group):.1%})"
    print(f"{title}: {len(group)} proofs, {len(written)} written, {share}")
    print(f"  writing, CPU: {spread([each.seconds for each in written])}")
    print(
        f"  size: {spread([len(each.text.encode()) / 1000 for each in written], 'kB')}", flush=True
    )


def spread(values, unit="s"):
    tenth = sorted(values)[len(values) * 9 // 10]
    figures = {"median": statistics.median(values), "90%": tenth, "most": max(values)}
    return ", ".join(f"{name} {value:.2f} {unit}" for name, value in figures.items())


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("kind", choices=("certificate", "lean"))
    parser.add_argument("corpora", nargs="+", type=lambda path: Path(path).resolve())
    parser.add_argument("--only", default="", metavar="REGEX", help="of the proofs' paths")
    parser.add_argument("--sample", type=int, default=10**9, metavar="N", help="from each corpus")
    parser.add_argument("--seed", type=int, default=1, help="of the sample")
    parser.add_argument("--checker", metavar="PATH", help="another release's proover-check")
    parser.add_argument("--backend", default="auto", help="of the checker of certificates")
    parser.add_argument("--time-limit", type=float, default=30, metavar="SECONDS")
    parser.add_argument("--lean-limit", type=int, default=60, metavar="SECONDS", help="of CPU")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the written files")
    options = parser.parse_args()
    measure = measure_lean if options.kind == "lean" else measure_certificates
    return int(sum(measure(corpus, options) for corpus in options.corpora) > 0)


if __name__ == "__main__":
    sys.exit(with_deep_stack(main))
