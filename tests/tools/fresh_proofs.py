#!/usr/bin/env python3
"""Have Vampire and E prove problems under random strategies, each of which is a new dialect.

Writes the proofs and an index.tsv for `proover-check --batch`. A run adds to what OUT holds.
"""

import argparse
import csv
import os
import resource
import signal
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

COLUMNS = ("proof", "problem", "expect", "prover", "origin")
MOST_MISSES = 2  # more than hits, before a problem counts as too hard
E_STRATEGIES = ("--auto", "--auto", "--satauto", "")
E_OPTIONS = (
    "--condense",
    "--condense-aggressive",
    "--forward-context-sr",
    "--backward-context-sr",
    "--definitional-cnf=0",
    "--definitional-cnf=2",
    "--definitional-cnf=6",
    "--split-clauses=7",
    "--split-clauses=4 --split-method=1",
    "--split-clauses=7 --split-method=2 --split-reuse-defs",
    "--split-aggressive --split-clauses=4",
    "--goal-defs",
    "--goal-defs --goal-subterm-defs",
    "--satcheck=ConjMinMinFreq --satcheck-proc-interval=20",
    "--presat-simplify",
    "--destructive-er --strong-destructive-er",
    "--simul-paramod",
    "--oriented-supersimul-paramod",
    "--no-eq-unfolding",
    "--eq-unfold-limit=100",
    "--miniscope-limit=0",
    "--bce=true",
    "--pred-elim=true",
    "--disequality-decomposition=4",
    "--local-rw=true",
    "--term-ordering=LPO4",
    "--literal-selection-strategy=SelectMaxLComplexAvoidPosPred",
    "--sine=Auto",
    "--force-deriv=1",
    "--full-deriv",
)


def kind_of(problem):
    text = problem.read_text(encoding="utf-8", errors="replace")
    if "thf(" in text:
        return "higher"
    if any(sort in text for sort in ("$int", "$rat", "$real", "$sum", "$less")):
        return "arithmetic"
    return "typed" if "tff(" in text else "untyped"


def vampire_command(options, kind, random):
    samplers = {"arithmetic": ["SMT"], "typed": ["FOL", "FOL", "SMT"], "higher": ["HOL"]}
    sampler = random.choice(samplers.get(kind) or ["FOL"] * 6 + ["UEQ", "SMT"])
    seed = str(random.randrange(1, 10**6))
    strategy = ["--sample_strategy", str(options.samplers / f"sampler{sampler}.smp")]
    strategy += ["--random_strategy_seed", seed, "--random_seed", seed]
    return [options.vampire, *strategy, "-p", "tptp"]


def e_command(options, random):
    chosen = [random.choice(E_STRATEGIES), *random.sample(E_OPTIONS, random.randint(1, 4))]
    return [random.choice(options.e), *" ".join(chosen).split(), "--proof-object", "-s"]


def proof_by(command, problem, seconds):
    """The output, if it holds a refutation. The folder above the problem's is its TPTP root."""
    environment = {**os.environ, "TPTP": str(problem.parent.parent)}

    def limit():  # of CPU time, so that the machine's load does not decide what is proved
        signal.setitimer(signal.ITIMER_PROF, seconds)
        resource.setrlimit(resource.RLIMIT_CPU, (1, 1))  # for the processes that it forks

    run = subprocess.run(
        [*command, str(problem)],
        capture_output=True,
        env=environment,
        preexec_fn=limit,
        check=False,
    )
    text = run.stdout.decode(errors="replace")
    if "Sampling file processing error" in text:
        raise SystemExit(f"{' '.join(command)}\n{text}")
    is_refuted = any(f"SZS status {each}" in text for each in ("Theorem", "Unsat", "Contradictory"))
    return text if is_refuted and "SZS output end" in text else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT")
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER", help="of problems")
    parser.add_argument("--vampire", required=True)
    parser.add_argument("--samplers", type=Path, required=True, help="the folder in its source")
    parser.add_argument("--e", action="append", required=True, help="may be repeated")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--limit", type=float, default=0.3, help="CPU seconds a try (0.3)")
    options = parser.parse_args()

    random = Random(options.seed)
    found = {p.name: p.resolve() for folder in options.folders for p in sorted(folder.glob("*.p"))}
    problems = [(problem, kind_of(problem)) for problem in found.values()]
    options.out.mkdir(parents=True, exist_ok=True)
    index, misses, made = options.out / "index.tsv", Counter(), 0
    with open(index, "a", encoding="utf-8", newline="", buffering=1) as file:
        writer = csv.writer(file, dialect="excel-tab", lineterminator="\n")
        if not file.tell():
            writer.writerow(COLUMNS)
        while made < options.count and problems:
            problem, kind = random.choice(problems)
            by_e = kind != "arithmetic" and random.random() < 0.3
            command = e_command(options, random) if by_e else vampire_command(options, kind, random)
            proof = proof_by(command, problem, options.limit)
            misses[problem] += -1 if proof else 1
            if proof:
                name = f"{problem.stem}.{options.seed}-{made}.s"
                (options.out / name).write_text(proof, encoding="utf-8")
                prover = f"{'E' if by_e else 'Vampire'} {kind}"
                writer.writerow([name, problem, "good", prover, " ".join(command)])
                made += 1
            elif misses[problem] >= MOST_MISSES:
                problems.remove((problem, kind))


if __name__ == "__main__":
    main()
