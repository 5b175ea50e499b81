#!/usr/bin/env python3
"""Corrupt good proofs, and fail if a mutant that is known to be flawed is VerifiedGood.

The good proofs are those in the FOLDERs (see tstp_check.py), small generated certificates, one
proof in each dialect, and E's proofs of tests/tptp/ if E is installed. A mutant counts only if it
is flawed by construction or the oracle has a countermodel. Harmless mutants are mixed in, and none
of them may be VerifiedBad.

A module in tests/mutators/ adds mutants of its own. It defines `mutants(random)`, which yields
tuples (mutation's name, expect, problem text, proof text) for as long as it is asked, where
`expect` is "unsound" for a flawed proof and "good" for a harmless twin. It may set `CLAIM`.
"""

import importlib
import pkgutil
import re
import shutil
import sys
import tempfile
from argparse import Namespace
from collections import Counter, namedtuple
from itertools import islice
from pathlib import Path
from random import Random

import mutators
import tptp_bench
from support import EPROVER, dialect_cases, proof_text, runner
from support.mutation_oracle import Oracle
from support.mutations import CORRUPTING, HARMLESS, Mutator, NotApplicableError
from tools import stress_proofs

CERTIFICATES = "ProoVer"
CERTIFICATE_HEADER = re.compile(r"(?m)^% *Proof *: *\S+\.p *$")
LARGEST_PROOF = 40_000  # bytes without comments; a larger one makes no better mutant
SEED_SECONDS = 20  # ample, so that the machine's load does not decide which proofs are used
UNREADABLE = 2

Seed = namedtuple("Seed", "case lines oracle")
Mutant = namedtuple("Mutant", "case mutation profile claim", defaults=["refutation"])


def own_cases(scratch):
    stress_proofs.write_all(scratch / "stress", 0.000005)
    dialect_cases.write_all(scratch / "dialects")
    cases = runner.cases_in(scratch / "stress") + runner.cases_in(scratch / "dialects")
    proved = tptp_bench.prove_all([tptp_bench.PROBLEMS], scratch / "e")[0] if EPROVER else []
    return cases + [case._replace(group="E") for case in proved]


def choose_seeds(cases, scratch, options):
    """Good proofs by dialect. Each verifies as we print it, so a refusal is a mutation's doing."""
    candidates = {}
    for case in cases:
        if case.expect == "good" and case.problem:
            text = case.proof.read_text(encoding="utf-8", errors="replace")
            dialect = CERTIFICATES if CERTIFICATE_HEADER.search(text) else case.group
            candidates.setdefault(dialect, []).append((case._replace(group=dialect), text))
    seeds = {}
    patient = Namespace(**{**vars(options), "limit": SEED_SECONDS})
    for dialect, group in sorted(candidates.items()):
        chosen = []
        for case, text in Random(options.seed).sample(group, len(group)):
            if len(chosen) == options.proofs:
                break
            try:
                lines = proof_text.read(text)
                if len(proof_text.write(lines)) <= LARGEST_PROOF:
                    copy = _stored(case, lines, scratch / f"seed-{dialect}-{len(chosen)}.s")
                    chosen.append(Seed(copy, lines, Oracle(proof_text.read_problem(case.problem))))
            except proof_text.UnreadableError as error:
                print(f"passed over {case.name}: {error}")
        profile = "strict" if dialect == CERTIFICATES else "sound"
        for seed, run in zip(
            chosen, runner.check([each.case for each in chosen], patient, profile)
        ):
            if run.verdict == runner.GOOD:
                seeds.setdefault(dialect, []).append(seed)
            else:
                print(f"passed over {runner.describe(run)}")
    return seeds


def _stored(case, lines, path):
    path.write_text(proof_text.write(lines), encoding="utf-8")
    return case._replace(proof=path)


def mutants(seeds, mutations, expect, count, scratch, random):
    """Up to `count` different mutants, from each pair of a dialect and a mutation in turn."""
    turns = [
        (dialect, mutation)
        for dialect in seeds
        for mutation in mutations
        if dialect == CERTIFICATES or mutation is not Mutator.broken_certificate_rule
    ]
    # Only one dialect has rules to break, so that mutation gets the turns of several.
    turns += [turn for turn in turns if turn[1] is Mutator.broken_certificate_rule] * 4
    random.shuffle(turns)
    patience = 25 + count // 50  # misses in a row, before a mutation is given up for a dialect
    made, seen = [], set()
    for dialect, mutation in turns:  # a pair that yields a mutant queues up again
        if len(made) == count:
            break
        for _ in range(patience):
            seed = random.choice(seeds[dialect])
            try:
                lines = mutation(Mutator(random, seed.lines, seed.oracle))
            except NotApplicableError:
                continue
            if lines and (seed.case.proof, hash(tuple(lines))) not in seen:
                seen.add((seed.case.proof, hash(tuple(lines))))
                name = f"{mutation.__name__}-{len(made)}"
                case = seed.case._replace(name=f"{name} of {seed.case.name}", expect=expect)
                is_strict = mutation is Mutator.broken_certificate_rule or (
                    dialect == CERTIFICATES and random.random() < 0.5
                )
                case = _stored(case, lines, scratch / f"{name}.s")
                made.append(Mutant(case, mutation.__name__, "strict" if is_strict else "sound"))
                turns.append((dialect, mutation))
                break
    return made


def added_mutants(count, scratch, random):
    """`count` from each module in tests/mutators/, flawed and harmless ones together."""
    made = []
    for found in pkgutil.iter_modules(mutators.__path__):
        module = importlib.import_module(f"mutators.{found.name}")
        for mutation, expect, *texts in islice(module.mutants(random), count):
            name = f"{found.name}-{mutation}-{len(made)}"
            problem, proof = scratch / f"{name}.p", scratch / f"{name}.s"
            for path, text in zip((problem, proof), texts):
                path.write_text(text, encoding="utf-8")
            case = runner.Case(name, proof, problem, expect, found.name)
            made.append(Mutant(case, mutation, "sound", getattr(module, "CLAIM", "refutation")))
    return made


def check(made, options):
    """Each mutant with its run."""
    pairs = []
    for profile, claim in sorted({(mutant.profile, mutant.claim) for mutant in made}):
        chosen = [each for each in made if (each.profile, each.claim) == (profile, claim)]
        runs = runner.check([mutant.case for mutant in chosen], options, profile, claim)
        pairs += zip(chosen, runs)
    return pairs


def stored(mutant, folder):
    """Copies it, with a problem that needs no other file. Returns both paths."""
    folder.mkdir(parents=True, exist_ok=True)
    proof = Path(shutil.copy(mutant.case.proof, folder))
    problem = proof.with_suffix(".p")
    text = mutant.case.problem.read_text(encoding="utf-8", errors="replace")
    if re.search(r"(?m)^\s*include\(", text):
        text = proof_text.write(proof_text.read_problem(mutant.case.problem))
    problem.write_text(text, encoding="utf-8")
    return problem, proof


def write_twins(made, folder):
    """A benchmark for any checker. A proof has the competition's header if it wants `strict`."""
    rows = []
    for mutant in made:
        problem, proof = stored(mutant, folder)
        if mutant.profile == "strict":
            text = proof.read_text(encoding="utf-8")
            proof.write_text(f"% Proof : {problem.name}\n{text}", encoding="utf-8")
        expect = "good" if mutant.case.expect == "good" else "bad"
        why = mutant.mutation.replace("_", " ")
        row = {"proof": proof.name, "problem": problem.name, "expect": expect, "why": why}
        rows.append({**row, "dialect": mutant.case.group, "claim": mutant.claim})
    runner.write_index(folder, rows)


def print_table(heading, pairs, key):
    rows = []
    for name, group in runner.grouped(pairs, lambda pair: key(pair[0])):
        verdicts = Counter(run.verdict for _, run in group)
        rows.append([name, len(group), *[verdicts[verdict] for verdict in runner.VERDICTS]])
    print(runner.markdown([heading, "Mutants", *runner.VERDICTS], rows), end="\n\n")


def failures(pairs, keep):
    """Each comes with the command that repeats it, on files that outlast this run."""
    found = []
    for mutant, run in pairs:
        problems = runner.failures([run])
        if run.exit_code == UNREADABLE:
            problems.append(f"the mutant tests nothing: {runner.describe(run)}")
        if problems:
            keep = keep or Path(tempfile.mkdtemp(prefix="proofguard-mutants-"))
            problem, proof = stored(mutant, keep)
            flags = f"--profile {mutant.profile} --claim {mutant.claim}"
            command = f"proover-check {flags} {problem} {proof}"
            found.append(f"{problems[0]}\n     {command}")
    return found


def main(arguments=None):
    parser = runner.command_line(__doc__)
    parser.add_argument("folders", type=Path, nargs="*", metavar="FOLDER")
    parser.add_argument("--count", type=int, default=300, help="flawed mutants (300)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--proofs", type=int, help="use at most this many proofs of a dialect")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where failing mutants go")
    parser.add_argument("--added", type=int, help="from each module of mutators/ (a fifth of that)")
    parser.add_argument(
        "--write", type=Path, metavar="FOLDER", help="also write all mutants, with an index.tsv"
    )
    runner.add_checker_options(parser, limit=5)
    options = parser.parse_args(arguments)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 5000))

    random = Random(options.seed)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        cases = [case for folder in options.folders for case in runner.cases_in(folder)]
        seeds = choose_seeds(own_cases(scratch) + cases, scratch, options)
        flawed = mutants(seeds, CORRUPTING, "unsound", options.count, scratch, random)
        harmless = mutants(seeds, HARMLESS, "good", options.count // 10, scratch, random)
        lacking = options.count - len(flawed)
        count = options.count // 5 if options.added is None else options.added
        for mutant in added_mutants(count, scratch, random):
            (harmless if mutant.case.expect == "good" else flawed).append(mutant)
        if options.write:
            write_twins(flawed + harmless, options.write)
        flawed, harmless = check(flawed, options), check(harmless, options)
        problems = failures(flawed + harmless, options.keep)
    print(f"{len(flawed)} flawed mutants of {sum(map(len, seeds.values()))} good proofs\n")
    print_table("Mutation", flawed, lambda mutant: mutant.mutation.replace("_", " "))
    print_table("Dialect", flawed, lambda mutant: mutant.case.group)
    print_table("Harmless change", harmless, lambda mutant: mutant.mutation.replace("_", " "))
    if lacking:
        problems.append(
            f"these proofs gave only {options.count - lacking} of {options.count} mutants"
        )
    return runner.conclude(problems)


if __name__ == "__main__":
    sys.exit(main())
