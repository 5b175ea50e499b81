"""Records for the tests of reports: made up, or from a real check."""

import json
import tempfile
from functools import lru_cache
from pathlib import Path

from proofguard.request import Request
from proofguard.result.outcome import BAD, Outcome, step_record
from support import ROOT, run_checker

EXAMPLES = ROOT / "tests" / "examples"
FAME = EXAMPLES / "fame.s"
# Each is markup, an escape or a path in some report. They are shown as typed.
AWKWARD_NAMES = [
    "</script><script>document.title='ran'</script>",
    "<img src=x onerror=\"document.title='ran'\">",
    "<!--<script>",
    '"]; n0 -> n0 [label="',
    "ends in a backslash\\",
    r"\N \G \l &amp; &#65; $body ${data}",
    "../../outside",
    "__proto__",
    "Gödel ∀ 証明 🙂",
]
# These are shown as Python would write them.
INVISIBLE_NAMES = {
    "a\nfof(forged, axiom, $false).": r"a\nfof(forged, axiom, $false).",
    "\x1b[2J\x00\x7f": r"\x1b[2J\x00\x7f",
    "\u202eright to left\u2028": r"\u202eright to left\u2028",
    "byte \udcff": r"byte \udcff",
}


def step(name, *parents, outcome="accepted", formula="p", line=1, **more):
    more.setdefault("method", "replay" if outcome == "accepted" else None)
    return step_record(name, line, formula, outcome, parents=list(parents), **more)


def record(steps=(), exit_code=BAD, reason=None, proof="proof.s", **more):
    made = Outcome(Request(proof), exit_code, reason).record()
    return {**made, "format": "tstp" if steps else None, "steps": list(steps), **more}


def hostile_record():
    """Every text in it is awkward, and every step is flawed and cites the one before."""
    names = [*AWKWARD_NAMES, *INVISIBLE_NAMES]
    steps = []
    for line, name in enumerate(names, 1):
        table = {"name": name, "arity": 0, "entries": [{"arguments": [], "value": 0}], "default": 0}
        model = {"size": 1, "functions": [table], "predicates": [], "false_formula": "step"}
        texts = dict.fromkeys(("formula", "role", "rule", "message"), name)
        made = step(name, *names[line - 2 : line - 1], outcome="flawed", line=line, **texts)
        made["countermodel"] = {**model, "failing_instance": {name: 0}}
        made["obligation"] = "fof(step, conjecture, p).\n"
        steps.append(made)
    everything = " ".join(names)
    return record(steps, reason=everything, proof=everything, problem=everything, notes=names)


@lru_cache(maxsize=None)
def checked(*arguments):
    """The record that the command writes. It is shared, so leave it as it is."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "record.json"
        run_checker("--json", path, *arguments, cwd=ROOT)
        return json.loads(path.read_text())
