"""Trim each good proof of a corpus, and check it against the axioms that it is said to use.

    python3 tests/tools/trim_corpus.py FOLDER... [--only REGEX] [--backend B] [--limit SECONDS]

A folder has an index.tsv. Each trimmed proof must verify, under the same profile, against its
problem cut down to `used_axioms`, the conjecture and the types. Also prints the sizes of the
steps, by prover. Exits with 1 if a proof fails.
"""

import argparse
import csv
import os
import re
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support.trimming import cut_down

import proover
from proofguard.checking.answer.verify import verify
from proofguard.request import Request
from proofguard.runtime import with_deep_stack

LIMITS = (5, 10, 20, 50, 100, 1000)


def try_proof(proof, problem, options, totals, sizes):
    """Returns what is wrong, if anything."""
    settings = {"backend": options.backend, "jobs": 1}
    request = Request(str(proof), str(problem), exports=("trim",), **settings)
    outcome = verify(request, time.monotonic() + options.limit)
    if outcome.exit_code:
        totals["not verified"] += 1
        return None
    before = len(outcome.notes)
    steps, used, text = outcome.steps(), outcome.used_axioms(), outcome.exports().get("trim")
    sizes.append([step["size"] for step in steps if step["role"] != "type"])
    if outcome.notes[before:]:
        return "; ".join(outcome.notes[before:])
    texts = {"proof_text": text, "problem_text": cut_down(str(problem), used)}
    request = Request("trimmed.s", str(problem), profile=outcome.profile, **texts, **settings)
    again = verify(request, time.monotonic() + options.limit)
    if again.exit_code:
        return again.status_line()
    totals["verified again"] += 1
    for label, each in (("before", steps), ("after", again.steps())):
        totals[f"steps {label}"] += len(each)
        totals[f"parents {label}"] += sum(len(step["parents"]) for step in each)
    return None


def print_sizes(sizes):
    limits = " | ".join(f"<= {limit}" for limit in LIMITS)
    print(f"prover | proofs | steps | median | 90% | 99% | largest | proofs with all {limits}")
    for prover, proofs in sorted(each for each in sizes.items() if each[1]):
        found = sorted(size for proof in proofs for size in proof if size is not None) or [0]
        ranks = [found[int((len(found) - 1) * share)] for share in (0.5, 0.9, 0.99, 1)]
        within = [sum(None not in p and max(p) <= limit for p in proofs) for limit in LIMITS]
        print(*[prover, len(proofs), len(found), *ranks, *within], sep=" | ")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--only", default="")
    parser.add_argument("--backend", default="auto")
    parser.add_argument("--limit", type=float, default=30)
    options = parser.parse_args()
    totals, sizes = Counter(), defaultdict(list)
    for folder in options.folders:
        with open(folder / "index.tsv", encoding="utf-8") as index:
            rows = list(csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE))
        for row in rows:
            if row["expect"] in ("good", "sound") and re.search(options.only, row["proof"]):
                problem = (folder / row["problem"]).resolve()
                os.environ["TPTP"] = str(problem.parents[1])
                proover.forget_nodes()
                prover = (row.get("prover") or folder.name).split()[0]
                fault = try_proof(folder / row["proof"], problem, options, totals, sizes[prover])
                if fault:
                    totals["FAILED"] += 1
                    print(f"{folder / row['proof']}: {fault}", flush=True)
    print(", ".join(f"{label}: {number}" for label, number in totals.items()))
    print_sizes(sizes)
    return bool(totals["FAILED"])


if __name__ == "__main__":
    sys.exit(with_deep_stack(main))
