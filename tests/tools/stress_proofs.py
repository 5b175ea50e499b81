#!/usr/bin/env python3
"""Write large ProoVer certificates, each with a flawed twin, their problems and an index.tsv.

At scale 1: `chain` has 5,000 modus ponens steps, `skolems` 5,000 Skolemizations, `parity` regroups
100 equivalences, and `tower` Skolemizes one formula 220 times, in 8 MB. Sizes grow with the scale.
"""

import sys
from functools import reduce
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support import runner


def _inference(name, formula, rule, parents, notes="status(thm)", role="plain"):
    return name, role, formula, f"inference({rule},[{notes}],[{','.join(parents)}])"


def _skolemization(name, formula, parent, variable, head, arguments=()):
    term = _applied(head, arguments)
    notes = f"status(esa),new_symbols(skolem,[{head}]),skolemize({variable},{term})"
    return _inference(name, formula, "skolemize", [parent], notes)


def _applied(head, arguments):
    return f"{head}({','.join(arguments)})" if arguments else head


# A shape returns its axioms, its conjecture, and steps of which the last entails the conjecture.


def chain(scale, flawed):
    """The flaw is a leap at the very end."""
    length = max(round(5000 * scale), 2)
    axioms = {"fact0": "p(n0)"}
    steps = []
    for n in range(1, length + 1):
        axioms[f"rule{n}"] = f"( p(n{n - 1})\n   => p(n{n}) )"
        steps.append(_inference(f"fact{n}", f"p(n{n})", "mp", [f"rule{n}", f"fact{n - 1}"]))
    if flawed:
        steps.append(_inference("leap", "p(elsewhere)", "mp", [f"fact{length}"]))
    return axioms, steps[-1][2], steps


def skolems(scale, flawed):
    """The flaw is that an unused step in the middle takes its neighbour's symbol."""
    count = max(round(5000 * scale), 4)
    axioms = {f"some{n}": f"? [X] : p{n}(X)" for n in range(count)}
    heads = [f"sK{n - (flawed and n == count // 2)}" for n in range(count)]
    steps = [
        _skolemization(f"one{n}", f"p{n}({head})", f"some{n}", "X", head)
        for n, head in enumerate(heads)
    ]
    return axioms, f"? [X] : p{count - 1}(X)", steps


def parity(scale, flawed):
    """The flaw is one atom in place of another."""
    atoms = [f"a{n}" for n in range(max(round(100 * scale), 4))]
    given = reduce(lambda rest, atom: f"( {atom} <=> {rest} )", reversed(atoms))
    if flawed:
        atoms[len(atoms) // 3] = atoms[-1]
    regrouped = reduce(lambda rest, atom: f"( {rest} <=> {atom} )", atoms)
    return {"given": given}, regrouped, [_inference("regrouped", regrouped, "regroup", ["given"])]


def tower(scale, flawed):
    """The flaw is that the last Skolem term lacks its last argument."""
    height = max(round(220 * scale ** (1 / 3)), 2)  # the text grows with its cube
    universals = [f"X{n}" for n in range(height)]
    binders = [f"![X{n}]: ?[Y{n}]: " for n in range(height)]
    pairs = [f"X{n},Y{n}" for n in range(height)]
    axioms = {"floor0": "".join(binders) + _applied("wide", pairs)}
    steps = []
    for n in range(height):
        arguments = universals[: n + 1 - (flawed and n == height - 1)]
        binders[n], pairs[n] = f"![X{n}]: ", f"X{n},{_applied(f'sK{n}', arguments)}"
        formula = "".join(binders) + _applied("wide", pairs)
        steps.append(
            _skolemization(f"floor{n + 1}", formula, f"floor{n}", f"Y{n}", f"sK{n}", arguments)
        )
    wanted = _applied("wide", [f"c{n},Y{n}" for n in range(height)])
    return axioms, f"?[{','.join(f'Y{n}' for n in range(height))}]: {wanted}", steps


SHAPES = (chain, skolems, parity, tower)


def write_certificate(folder, name, axioms, conjecture, steps):
    """Returns the paths of the proof and the problem, relative to the folder."""
    problem = f"Problems/{name}.p"
    given = [(label, "axiom", formula) for label, formula in axioms.items()]
    given.append(("goal", "conjecture", conjecture))
    negated = "negated_conjecture"
    lines = [
        *[(*leaf, f"file('{problem}',{leaf[0]})") for leaf in given],
        *steps,
        _inference("denial", f"~ {conjecture}", negated, ["goal"], "status(cth)", negated),
        _inference("absurd", "$false", "contradiction", ["denial", steps[-1][0]]),
    ]
    (folder / "Problems").mkdir(parents=True, exist_ok=True)
    (folder / problem).write_text("".join(f"fof({', '.join(leaf)}).\n" for leaf in given))
    with open(folder / f"{name}.s", "w") as proof:
        proof.write(f"% Proof : {problem}\n")
        proof.writelines("fof({},{},\n    {},\n    {} ).\n\n".format(*line) for line in lines)
    return {"proof": f"{name}.s", "problem": problem}


def write_all(folder, scale):
    rows = []
    for shape in SHAPES:
        for suffix, expect in (("", "good"), ("-flaw", "bad")):
            paths = write_certificate(folder, shape.__name__ + suffix, *shape(scale, bool(suffix)))
            rows.append({**paths, "expect": expect})
    runner.write_index(folder, rows)


if __name__ == "__main__":
    parser = runner.command_line(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("scale", type=float, nargs="?", default=1)
    options = parser.parse_args()
    write_all(options.folder, options.scale)
