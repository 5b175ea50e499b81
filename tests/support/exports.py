"""Writes proofs out, and has Lean judge the files."""

import re
import resource
import subprocess
import tempfile
import time
from collections import namedtuple
from pathlib import Path

from proofguard.runtime import with_deep_stack
from support.proofs import check

STANDARD_AXIOMS = {"propext", "Classical.choice", "Quot.sound"}
LeanRun = namedtuple("LeanRun", "accepted output seconds cpu_seconds")


def exported(kind, case, **options):
    """The outcome of a check, and the text, which is None if nothing is written."""
    outcome = check(*case, exports=(kind,), **options)
    return outcome, with_deep_stack(outcome.exports).get(kind)


def _children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_lean(*texts, timeout=300):
    """Accepted means that Lean says nothing but that each theorem rests on its standard axioms.

    Several texts go into one run, each in a name space of its own: Lean takes a second to start.
    """
    spaces = [f"namespace File{n}\n{text}end File{n}\n" for n, text in enumerate(texts)]
    with tempfile.TemporaryDirectory(prefix="proofguard-lean-") as folder:
        path = Path(folder, "proof.lean")
        path.write_text("".join(spaces if texts[1:] else texts), encoding="utf-8")
        start, cpu = time.monotonic(), _children_cpu()
        try:
            run = subprocess.run(
                ["lean", path.name],
                cwd=folder,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=timeout,
            )
            code, output = run.returncode, run.stdout
        except subprocess.TimeoutExpired:
            code, output = None, f"no answer in {timeout} s"
    report = r"'\S*Problem' (?:does not depend on any axioms|depends on axioms: \[(.*)\])\n"
    lists = re.findall(report, output)
    accepted = (
        code == 0
        and len(lists) == len(texts)
        and not re.sub(report, "", output)
        and all(set(each.split(", ")) <= STANDARD_AXIOMS for each in lists if each)
    )
    return LeanRun(accepted, output, time.monotonic() - start, _children_cpu() - cpu)
