"""Writes proofs out, and has Lean judge the files."""

import os
import re
import resource
import subprocess
import tempfile
from collections import namedtuple
from pathlib import Path

from proofguard.runtime import with_deep_stack
from support.proofs import check

STANDARD_AXIOMS = {"propext", "Classical.choice", "Quot.sound"}
LeanRun = namedtuple("LeanRun", "accepted output cpu_seconds")


def exported(kind, case, **options):
    """The outcome of a check, and the text, which is None if nothing is written."""
    outcome = check(*case, exports=(kind,), **options)
    return outcome, with_deep_stack(outcome.exports).get(kind)


def _children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def lean(folder, *arguments, cpu_seconds=300):
    """Its exit code and what it prints. It finds the modules that are compiled in the folder."""
    run = subprocess.run(
        ["lean", *arguments],
        cwd=folder,
        env={**os.environ, "LEAN_PATH": str(folder)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds)),
    )
    return run.returncode, run.stdout if run.returncode >= 0 else f"no answer in {cpu_seconds} s"


def run_lean(*texts, cpu_seconds=300):
    """Accepted means that Lean says nothing but that each theorem rests on its standard axioms.

    Several texts go into one run, each in a name space of its own: Lean takes a while to start.
    """
    spaces = [f"namespace File{n}\n{text}end File{n}\n" for n, text in enumerate(texts)]
    with tempfile.TemporaryDirectory(prefix="proofguard-lean-") as folder:
        Path(folder, "proof.lean").write_text("".join(spaces if texts[1:] else texts), "utf-8")
        cpu = _children_cpu()
        code, output = lean(folder, "proof.lean", cpu_seconds=cpu_seconds)
    report = r"'\S*Problem' (?:does not depend on any axioms|depends on axioms: \[(.*)\])\n"
    lists = re.findall(report, output)
    accepted = (
        code == 0
        and len(lists) == len(texts)
        and not re.sub(report, "", output)
        and all(set(each.split(", ")) <= STANDARD_AXIOMS for each in lists if each)
    )
    return LeanRun(accepted, output, _children_cpu() - cpu)
