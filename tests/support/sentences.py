"""Holds what is said about a countermodel to its tables, with none of the product's logic."""

import re
from collections import Counter
from random import Random

from proofguard.report.phrases import countermodel_sentence, readings
from support import cases, logic
from support.models import model
from support.proof_text import read_formula
from support.proofs import check, given, leaf, negation, skolemization, step, unannotated
from support.random_logic import Generator


def structure_of(model):
    """An entry that the tables lack is random: nothing that is said may depend on it."""
    cells = {
        ((kind, table["name"], table["arity"]), tuple(entry["arguments"])): entry["value"]
        for kind in ("function", "predicate")
        for table in model[f"{kind}s"]
        for entry in table["entries"]
    }
    draw = Random(len(cells))
    structure = logic.Structure(model["size"], cells)
    structure.look_up = lambda cell: cells.setdefault(
        cell, draw.random() < 0.5 if cell[0][0] == "predicate" else draw.randrange(model["size"])
    )
    return structure


def pinned(tree, instance):
    """Without the quantifiers of the variables that have values."""
    return logic.rewrite(
        tree, lambda t: t.args[0] if t.kind in logic.QUANTIFIERS and t.name in instance else t
    )


def falsehoods(record, flaw, problem):
    """What the sentence and its list say of the step `flaw`, and the tables deny.

    `problem` has the text of each of the problem's formulas, of which c is the conjecture.
    """
    model, sentence = flaw["countermodel"], countermodel_sentence(flaw)
    structure = structure_of(model)
    texts = {**problem, **{each["name"]: each["formula"] for each in record["steps"]}}

    def holds(text):
        text, _, assumed = text.partition(", assuming ")
        if assumed and not holds(assumed):
            return True
        return all(structure.satisfies(logic.closed(read_formula(t))) for t in text.split(" and "))

    claims = [(text, value == "true") for value, _, text in readings(model)]
    as_read = {name: text for _, name, text in readings(model)}
    true, _, false = sentence.rpartition("true, and ")
    named = re.search(r"the parents? (?!is |are |and )(.*?)(?: and the | is $| are $)", true)
    if "the parent" in true:
        names = re.split(", | and ", named[1]) if named else flaw["parents"]
        claims += [(as_read.get(name) or texts[name], True) for name in names]
    if "the open assumption" in true:
        claims += [(texts[name], True) for name in flaw["assumptions"]]
    for phrase, part, text, value in [
        ("the step", true, flaw["formula"], True),
        ("the step is false", false, flaw["formula"], False),
        ("the negated conjecture", true, problem.get("c"), False),
        ("the negated conjecture is false", false, problem.get("c"), True),
        ("the conjecture is false", sentence, problem.get("c"), False),
        ("the problem's conjecture", true, problem.get("c"), True),
        ("the problem's conjecture is false", false, problem.get("c"), False),
    ]:
        claims += [(text, value)] * (phrase in part)
    for each in model["formulas"]:
        assumed = " and ".join(each["assuming"])
        claims.append((each["formula"] + f", assuming {assumed}" * bool(assumed), each["value"]))
        if each["role"] == "problem's formula":
            claims.append((problem[each["name"]], True))
    if flaw["assumptions"] and flaw["code"] == "not_consequence" and flaw["outcome"] == "flawed":
        claims += [(texts[name], True) for name in flaw["assumptions"]]  # or it refutes nothing
    wrong = [claim for claim in claims if holds(claim[0]) != claim[1]]
    instance = model["failing_instance"]
    tree = logic.closed(read_formula(flaw["formula"]))
    bound = Counter(part.name for _, part in logic.parts(tree) if part.kind in logic.QUANTIFIERS)
    unique = {name: value for name, value in instance.items() if bound[name] == 1}
    if unique and structure.value(pinned(tree, unique), unique):
        wrong.append(instance)
    return wrong


def random_cases(seed):
    """A problem's formulas, and proofs of each shape that may have a countermodel."""
    draw = Generator(Random(seed))
    a, b, c, d, e = (logic.text(draw.formula(draw.random.randint(0, 4))) for _ in range(5))
    opened = logic.text(draw.formula(2, ("X", "Y")))
    formulas = {"a": a, "b": f"({b} | {d} | {e})", "c": f"({c} & {d})", "e": "![X]: ?[Y]: r(X,Y)"}
    problem, leaves = given(formulas["c"], **{k: v for k, v in formulas.items() if k != "c"})
    under = (
        cases.assumption("h", d) + cases.assumption("g", e) + step("u", f"({d} & {e})", "h", "g")
    )
    proofs = [
        leaves + step("s", d, "a", "b") + step("t", opened, "a") + step("v", e),
        leaves + negation(d) + step("s", e, "c", "a", rule="other", notes=""),
        leaves + under + step("s", c, "u", "a") + cases.discharge("t", f"({d} => {c})", "h", "u"),
        leaves + under + cases.discharge("t", c, "hg", "u", "h", "b"),
        leaves + skolemization("s", f"(![X]: r(X,k(X)) & {d})", "e", "Y", "k(X)"),
        leaf("a", "axiom", d) + leaf("c", "conjecture", e),
        step("s", d, "a", "e"),
        leaves + unannotated("s", d, "a"),
    ]
    proofs = [each + step("f", "$false", "s" if "(s," in each else "a") for each in proofs]
    proofs += [
        leaves + cases.branch("h", b, "b") + step("f", "$false", "h", "a"),
        leaves + cases.subgoal("g", c) + step("f", "$false", "not_g", "a"),
    ]
    return formulas, [(problem, each) for each in proofs]


def examine(seeds):
    """The sentences that were checked, without their instances, and what was wrong with them."""
    sentences, wrong = Counter(), []
    for seed in seeds:
        formulas, proofs = random_cases(seed)
        for case in proofs:
            record = {"steps": check(*case, all_flaws=True, seconds=5).steps()}
            for flaw in record["steps"]:
                if flaw["countermodel"]:
                    sentences[countermodel_sentence(flaw).partition(" for ")[0]] += 1
                    found = falsehoods(record, flaw, formulas)
                    wrong += [(seed, flaw["name"], found, case[1])] * bool(found)
    return sentences, wrong


def model_falsehoods(seed):
    """For a random model of random formulas: how many were blamed, and what was wrongly said."""
    draw = Generator(Random(seed))
    trees = {name: draw.formula(draw.random.randint(1, 6)) for name in "abc"}
    structure = draw.structure(*trees.values())
    elements = " | ".join(f'X = "{n}"' for n in range(structure.size))
    entries = [_entry_text(*cell, value) for cell, value in structure.cells.items()]
    problem = given(logic.text(trees["c"]), a=logic.text(trees["a"]), b=logic.text(trees["b"]))
    outcome = check(problem[0], model(f"![X]: ({elements})", *entries), claim="model")
    blamed, wrong = 0, []
    for each in outcome.model()["formulas"]:
        tree = trees[each["name"]]
        bound = Counter(
            part.name for _, part in logic.parts(tree) if part.kind in logic.QUANTIFIERS
        )
        instance = {k: int(v[1:-1]) for k, v in each["failing_instance"].items() if bound[k] == 1}
        values = {structure.value(t, instance) for t in (tree, pinned(tree, instance))}
        blamed += bool(instance)
        if values != {each["value"]} or not set(each["reads"]) <= set(entries):
            wrong.append(each)
    return blamed, wrong


def _entry_text(symbol, point, value):
    kind, name, _ = symbol
    term = name + "({})".format(",".join(f'"{n}"' for n in point)) * bool(point)
    return f'{term} = "{value}"' if kind == "function" else "~ " * (not value) + term
