#!/usr/bin/env python3
"""Signal batches at seeded random moments. Each must end, leave no process, and lose no result.

python3 tests/tools/signal_batches.py --runs 500 --seed 1
"""

import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support import COMMAND
from support.batches import BAD, GOOD, PROBLEM, verdicts, wait_until
from support.runner import command_line, conclude

PROOFS = 60
PATIENCE = 30  # seconds
SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGXCPU, signal.SIGKILL)
BATCH = ("--batch", "proofs", "--json", "r.jsonl", "--html", "r.html", "--backend", "replay")


def write_proofs(folder):
    for name in ("Problems", "proofs"):
        (folder / name).mkdir()
    (folder / "Problems/problem.p").write_text(PROBLEM)
    for number in range(PROOFS):
        (folder / f"proofs/{number}.s").write_text(GOOD if number % 10 else BAD)


def start(folder, *options):
    def heed_signals():  # a run in the background inherits some ignored
        for number in SIGNALS[:-1]:
            signal.signal(number, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
    command = [*COMMAND, *BATCH, *options]
    return subprocess.Popen(command, cwd=folder, text=True, preexec_fn=heed_signals, **pipes)


def processes_in(folder):
    """Workers inherit the batch's directory."""
    return [link for link in Path("/proc").glob("[0-9]*") if _directory(link) == str(folder)]


def _directory(process):
    try:
        return os.readlink(process / "cwd")
    except OSError:
        return None


def stored(folder):
    path = folder / "r.jsonl"
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    return {record["proof"]: record["verdict"] for record in map(json.loads, lines)}


def signalled_run(folder, chance, duration, expected):
    """Returns where the signal fell. Raises AssertionError for a broken promise."""
    (folder / "r.jsonl").unlink(missing_ok=True)
    numbers = chance.choices(SIGNALS, k=chance.choice((1, 1, 1, 2)))
    with start(folder, f"--jobs={chance.randint(1, 3)}") as batch:
        time.sleep(chance.uniform(0, duration))
        for number in numbers:
            batch.send_signal(number)
            time.sleep(chance.uniform(0, 0.003))
        try:
            stdout, stderr = batch.communicate(timeout=PATIENCE)
        except subprocess.TimeoutExpired:
            batch.kill()
            raise AssertionError("it hangs") from None
    printed = verdicts(stdout)
    try:
        wait_until(lambda: not processes_in(folder), PATIENCE)
    except AssertionError:
        for process in processes_in(folder):
            os.kill(int(process.name), signal.SIGKILL)
        raise AssertionError("it leaves a process behind") from None
    if not printed.items() <= stored(folder).items() <= expected.items():
        raise AssertionError("a printed verdict is not stored, or is wrong")
    is_interrupted = "KeyboardInterrupt" in stderr and "/batch/" not in stderr
    if signal.SIGINT in numbers and is_interrupted:
        return "while Python was starting"
    allowed = {code for number in numbers for code in (128 + number, -number)}
    if batch.returncode not in allowed and not (batch.returncode == 1 and printed == expected):
        raise AssertionError(f"exit code {batch.returncode}: {stderr}")
    if "Traceback" in stderr or "internal error" in stderr:
        raise AssertionError(stderr)
    if chance.random() < 0.1:
        resumed = start(folder, "--resume").communicate(timeout=PATIENCE)[0]
        if not verdicts(resumed) == stored(folder) == expected:
            raise AssertionError("resuming does not give every verdict")
    if not printed:
        return "before the first verdict"
    return "after the last verdict" if printed == expected else "among the verdicts"


def signal_batches(runs, seed):
    """Returns a count of where the signals fell, and the failures."""
    moments, failures = Counter(), []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        write_proofs(folder)
        for run in range(runs):
            if run % 25 == 0:  # the machine's load changes
                began = time.monotonic()
                expected = verdicts(start(folder, "--overwrite").communicate()[0])
                duration = time.monotonic() - began
            try:
                chance = random.Random(f"{seed}/{run}")
                moments[signalled_run(folder, chance, duration, expected)] += 1
            except AssertionError as error:
                failures.append(f"run {run}: {error}")
    if len(expected) != PROOFS:
        failures.append(f"a batch without a signal gives {len(expected)} verdicts")
    return moments, failures


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    moments, failures = signal_batches(arguments.runs, arguments.seed)
    print(*(f"{number} {moment}" for moment, number in moments.most_common()), sep=", ")
    print(f"{arguments.runs} batches signalled, {len(failures)} failed")
    sys.exit(conclude(failures))
