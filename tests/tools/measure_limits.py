#!/usr/bin/env python3
"""Measure the figures on limits, which depend too much on the machine to be tests."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support import COMMAND, CORPUS, run_checker
from support import large_cases as cases
from support.commands import indexed, shuffled

SIZES = {
    **dict.fromkeys((*cases.DEEP_GOOD, *cases.DEEP_BAD), 10_000),
    cases.wide_conjunction: 100_000,
    cases.wide_instance: 100_000,
    cases.many_steps: 1_000_000,
    cases.many_parents: 100_000,
    cases.many_quantified_parents: 10_000,
    cases.many_renamed_leaves: 10_000,
    cases.many_conjuncts_split: 10_000,
    cases.many_definitions: 100_000,
    cases.many_equations: 100_000,
    cases.long_name: 10_000_000,
    cases.include_diamonds: 4000,
    cases.long_file: 256 << 20,
    cases.long_log: 1_000_000,
}
LIMITS = (0.5, 1, 2)


def measure(*arguments, **environment):
    """The verdict, wall-clock and CPU seconds, and peak megabytes, up to the process's exit."""
    start = time.monotonic()
    with subprocess.Popen(
        [*COMMAND, "--quiet", *map(str, arguments)],
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, **environment},
    ) as process:
        verdict = process.stdout.read().split()[3]
        usage = os.wait4(process.pid, 0)[2]
    return verdict, time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10


def write_apart(folder, case, size):
    """In a child: what this process once held would count towards the checker's peak memory."""
    folder.mkdir(exist_ok=True)
    child = os.fork()
    if not child:
        cases.write_case(folder, case(size))
        os._exit(0)
    os.waitpid(child, 0)
    return folder / "problem.p", folder / "proof.s"


def scaling(folder):
    print("| Case | Size | Verdict | CPU at a quarter | CPU | Ratio | Memory |")
    for case, size in SIZES.items():
        small, (verdict, _, cpu, memory) = (
            measure("--time-limit=600", *write_apart(folder, case, each))
            for each in (size // 4, size)
        )
        figures = f"{small[2]:.2f} s | {cpu:.2f} s | {cpu / small[2]:.1f} | {memory:,} MB"
        print(f"| `{case.__name__}` | {size:,} | {verdict} | {figures} |", flush=True)
    return 0


def command_lines():
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            yield path.read_bytes()


def overruns(folder):
    hanging_e = folder / "hanging-e"
    hanging_e.write_text("#!/bin/sh\ntrap '' TERM\ncat >/dev/null\nsleep 600\n")
    hanging_e.chmod(0o755)
    workloads = [
        write_apart(folder / "parsing", cases.many_steps, 1_000_000),
        write_apart(folder / "reading", cases.long_file, 256 << 20),
        write_apart(folder / "searching", cases.many_quantified_parents, 20_000),
        ("--backend=e", *write_apart(folder / "waiting", cases.many_steps, 10)),
    ]
    spin = [sys.executable, "-c", "while True: pass"]
    load = [subprocess.Popen(spin) for _ in range(os.cpu_count())]
    spare, verdicts = {limit: [] for limit in LIMITS}, Counter()
    try:
        for run in range(100):
            limit, arguments = LIMITS[run % len(LIMITS)], workloads[run % len(workloads)]
            verdict, seconds, _, _ = measure(
                f"--time-limit={limit}", *arguments, ATP_EPROVER_BIN=str(hanging_e)
            )
            spare[limit].append(limit - seconds)
            verdicts[verdict] += 1
    finally:
        for process in load:
            process.kill()
            process.wait()
    print(dict(verdicts), f"at a load of {os.getloadavg()[0]:.1f}")
    print("| Limit | Runs | Overruns | Least time to spare | Most |")
    for limit, times in spare.items():
        late = sum(each < 0 for each in times)
        print(f"| {limit} s | {len(times)} | {late} | {min(times):.2f} s | {max(times):.2f} s |")
    time.sleep(1)
    left = sum(bytes(hanging_e) in command for command in command_lines())
    print(f"{left} E processes were left behind")
    return int(left or min(map(min, spare.values())) < 0)


def steadiness(folder):
    """Each proof as it is, and with another hash seed, number of jobs and order of steps."""
    changed = 0
    for name in ("proover2026", "proover-examples", "traps", "provers"):
        pairs = indexed(CORPUS / name)
        for seed, (problem, proof) in enumerate(pairs, 1):
            (folder / "shuffled.s").write_text(shuffled(proof.read_text(), seed))
            env = {"TPTP": str(CORPUS / name), "PYTHONHASHSEED": "0"}
            first = run_checker("-q", "--jobs=1", problem, proof, env=env)
            env["PYTHONHASHSEED"] = str(seed)
            second = run_checker("-q", "--jobs=4", problem, folder / "shuffled.s", env=env)
            if first.returncode != second.returncode:
                changed += 1
                print(f"{proof}, seed {seed}:\n  {first.stdout}  {second.stdout}", end="")
        print(f"{name}: {len(pairs)} proofs; {changed} verdicts changed so far", flush=True)
    return int(changed > 0)


if __name__ == "__main__":
    figures = {each.__name__: each for each in (scaling, overruns, steadiness)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=figures)
    with tempfile.TemporaryDirectory(prefix="proofguard-measure-") as scratch:
        sys.exit(figures[parser.parse_args().figure](Path(scratch)))
