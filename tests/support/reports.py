"""Records for the tests of reports: made up, or from a real check."""

import json
import tempfile
from functools import lru_cache
from pathlib import Path

from proofguard.fitch.judge import judge
from proofguard.request import Request
from proofguard.result.outcome import BAD, GOOD, Outcome, step_record
from support import ROOT, run_checker

EXAMPLES = ROOT / "tests" / "examples"
FAME = EXAMPLES / "fame.s"
CASES = """By cases:
PROOF
premises: OR(p, q)
goal: OR(q, p)
1. OR(p, q)   [prem]
2. | p        [hyp]
3. | OR(q, p) [∨I2 2]
4. | q        [hyp]
5. | OR(q, p) [∨I1 4]
6. OR(q, p)   [|E 1, 2-3,4-5]
END
"""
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
        made.update(code=name, matched=name, rules=[name, name], missing=[name], assumptions=[name])
        made["compared"] = [compared(name, name, name, name, 1)]
        made["countermodel"]["sorts"] = {name: 1}
        made["countermodel"]["formulas"] = [
            reading("parent", name, name, True, [name]),
            reading("step", name, name, False),
        ]
        made.update(source=name, free=[name], discharges=[name])
        made["obligation"] = "fof(step, conjecture, p).\n"
        steps.append(made)
    everything = " ".join(names)
    texts = dict.fromkeys(("reason", "proof", "problem", "established"), everything)
    return record(steps, notes=names, used_axioms=names, **texts)


@lru_cache(maxsize=None)
def checked(*arguments):
    """The record that the command writes. It is shared, so leave it as it is."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "record.json"
        run_checker("--json", path, *arguments, cwd=ROOT)
        return json.loads(path.read_text())


def compared(label, formula, name=None, file=None, line=None):
    return {"label": label, "name": name, "formula": formula, "file": file, "line": line}


def table(name, values, decisive=(), **more):
    """`values` is from tuples of arguments."""
    entries = [
        {"arguments": list(at), "value": value, **({"decisive": True} if at in decisive else {})}
        for at, value in values.items()
    ]
    return {"name": name, "arity": len(next(iter(values))), "entries": entries, **more}


def reading(role, name, formula, value, assuming=()):
    keys = {"role": role, "name": name, "formula": formula, "value": value}
    return {**keys, "assuming": list(assuming), "as_written": not assuming}


def countermodel(*functions, size=2, false_formula="step", instance=None, **more):
    model = {"size": size, "functions": list(functions), "predicates": []}
    model["formulas"] = [reading("step", "s", "p", False)]
    return {**model, "false_formula": false_formula, "failing_instance": instance or {}, **more}


def comparisons_record():
    """A wrong leaf, a wrong Skolemization, a reused symbol, and a parent from the problem."""
    given = "![X]: ![Y]: (older(X,Y) => ~ older(Y,X))"
    steps = [
        step(
            "leaf",
            outcome="flawed",
            formula="![A]: ![B]: (older(A,B) => ~ older(A,B))",
            role="axiom",
            message="is not the problem's formula",
            code="leaf",
            compared=[compared("the problem's formula", given, "order", "Problems/kin.p", 4)],
        ),
        step(
            "named",
            "parent",
            outcome="flawed",
            formula="![X]: older(sk,X)",
            rule="skolemize",
            line=2,
            message="is not the Skolemization of its parent",
            missing=["X"],
            compared=[
                compared("the expected result", "![X]: older(sk(X),X)"),
                compared(
                    "a parent from the problem", "![X]: ?[Y]: older(Y,X)", "parent", "kin.p", 5
                ),
            ],
        ),
        step("first", formula="(d <=> (p & q))", line=3, justification="extension"),
        step(
            "again",
            outcome="flawed",
            formula="(d <=> (p | q))",
            line=4,
            message="introduces d again",
            compared=[compared("the other introduction", "(d <=> (p & q))", "first", None, 3)],
        ),
        step("end", "leaf", "named", formula="$false", line=5, rules=["cn", "rw", "rw"], size=7),
    ]
    return record(steps, reason="step leaf (proof.s:1) is not the problem's formula")


def typed_record():
    """Declarations, cases, a countermodel with sorts, and one with numbers."""
    types = ["colour: $tType", "node: $tType", "hue: node > colour", "x: $int", "y: $int"]
    declared = {"role": "type", "justification": "declaration", "method": "rules"}
    steps = [step(f"t{n}", formula=text, line=n, **declared) for n, text in enumerate(types, 1)]
    hue = table("hue", {(0,): 0, (1,): 1, (2,): 0}, [(1,)], type="node > colour", default=0)
    sorted_model = countermodel(hue, size=3, instance={"N": 1}, sorts={"node": 3, "colour": 2})
    numbers = countermodel(
        table("x", {(): "0"}),
        table("y", {(): "-3"}),
        table("f", {("1/2",): "7"}, type="$rat > $int", default="0"),
        sorts={"$int": None, "$rat": None},
    )
    wrong = {"outcome": "flawed", "role": "plain", "message": "does not follow from its parents"}
    steps += [
        step("cases", formula="(p | ~ spl51_3)", role="axiom", justification="leaf", matched="ax"),
        step("left", formula="p", justification="assumption", assumptions=["left"]),
        step("shut", "left", formula="$false", justification="consequence", assumptions=["left"]),
        step("no", "shut", "cases", formula="~ spl51_31", discharges=["left"]),
        step("same", "no", formula="![N:node]: (hue(N) = red)", countermodel=sorted_model, **wrong),
        step("less", "no", formula="$less(x,y)", countermodel=numbers, **wrong),
        step("end", "same", "less", formula="$false", justification="consequence"),
        step("late", "left", formula="$false", assumptions=["left"]),
    ]
    return record(steps)


def model_record(names=("e", "a"), good=False):
    """A checked model of a group, which fails one axiom unless it is good."""
    first, second = names[:2]
    product = {(first, first): first, (first, second): second, (second, first): second}
    formulas = [
        ("unit", "axiom", "![X]: (mul(e,X) = X)", True, True, {}),
        (
            "inverse",
            "axiom",
            "![X]: (mul(inv(X),X) = e)",
            True,
            good,
            {} if good else {"X": second},
        ),
        ("goal", "conjecture", "![X]: ~ odd(X)", False, False, {}),
    ]
    keys = ("name", "role", "formula", "expected", "value", "failing_instance")
    model = {
        "sorts": [{"name": "$i", "elements": list(names)}],
        "functions": [
            table("e", {(): first}, omitted=0),
            table("mul", product, omitted=0),
            table("inv", {(name,): first for name in names}, omitted=0),
        ],
        "predicates": [table("odd", {(second, second, first): True}, omitted=1234)],
        "formulas": [
            {**dict(zip(keys, formula)), "file": "Problems/group.p", "line": line}
            for line, formula in enumerate(formulas, 1)
        ],
    }
    verdict = {"exit_code": GOOD, "established": "CounterSatisfiable"} if good else {}
    return record(format="tstp", claim="model", model=model, proof="group.m", **verdict)


def deduction(answer, task=None, world="standard"):
    """The outcome of checking the text of an answer in natural deduction."""
    return judge(Request("answer.txt", world=world), answer, task, float("inf"))


def as_stored_by_2_0(made):
    """Without the keys that have been added since."""
    added = """claim established used_axioms model deduction matched rules size grounded code
        assumptions compared missing discharges free source""".split()  # noqa: SIM905

    def older(each):
        return {key: value for key, value in each.items() if key not in added}

    return {**older(made), "steps": [older(each) for each in made["steps"]]}


def tableau_node(name, literal, parent=None, closed_by=None, partner=None, is_open=False):
    places = {"id": name, "step": name.partition(":")[0], "parent": parent, "partner": partner}
    return {**places, "literal": literal, "closed_by": closed_by, "lemma": None, "is_open": is_open}


def tableau_record(nodes, steps):
    return record(steps, structure={"version": 1, "kind": "tableau", "nodes": nodes})


def deep_tableau(depth):
    """One branch, whose last literal is wrongly closed against its first."""
    nodes = [tableau_node(f"t{n}:1", f"p{n}", n and f"t{n - 1}:1") for n in range(depth)]
    nodes[-1].update(closed_by="end", partner="t0:1")
    return tableau_record(nodes, [step("end", outcome="flawed", formula="$false")])
