#!/usr/bin/env python3
"""Write correct proofs with a step that is wide in some direction, their problems and an index.tsv.

At scale 1, each is 500 wide: in cases that take splits or congruence to refute, distinct objects,
premises of one hyperresolution, or conjuncts that are taken one by one. `searches` has 500 steps
that no short cut settles.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # run as a script, it lacks tests/

from support import runner

# A shape returns its axioms and its steps, each a formula with the names of its parents.


def _refuted_at_once(*axioms):
    named = {f"a{number}": axiom for number, axiom in enumerate(axioms)}
    return named, [("$false", list(named))]


def splits(width):
    wanted = " | ".join(f"~ r{n}" for n in range(width))
    ways = ("p{0} | q{0}", "p{0} => r{0}", "q{0} => r{0}")
    return _refuted_at_once(wanted, *[way.format(n) for n in range(width) for way in ways])


def double_splits(width):
    signs = [(one, other) for one in ("", "~") for other in ("", "~")]
    clauses = [f"{a} p{n} | {b} q{n} | r{n}" for n in range(width) for a, b in signs]
    return _refuted_at_once(*clauses, " | ".join(f"~ r{n}" for n in range(width)))


def equations(width):
    options = " | ".join(f"c = k{n}" for n in range(width))
    return _refuted_at_once(options, "p(c)", *[f"~ p(k{n})" for n in range(width)])


def distinct(width):
    return _refuted_at_once(" | ".join(f'"first" = "other{n}"' for n in range(width)))


def hyperresolution(width):
    nucleus = " | ".join(f"~ p{n}(X)" for n in range(width))
    return _refuted_at_once(*[f"p{n}(c)" for n in range(width)], f"![X]: ({nucleus})")


def conjuncts(width):
    whole = " & ".join(f"(![X]: (q(X) => p{n}(X)))" for n in range(width))
    steps = [(f"~ q(c) | p{n}(c)", ["whole"]) for n in range(width)]
    return {"whole": whole, "no": "q(c) & ~ p0(c)"}, [*steps, ("$false", ["s0", "no"])]


def searches(width):
    """Each step turns a product round, by several uses of one equation."""
    axioms = {"regroup": "![X,Y,Z]: m(m(X,Y),Z) = m(X,m(Y,Z))", "no": "~ ok", "yes": "ok"}
    products = "m(m(m(m(a{0},b),c),d),e) = m(a{0},m(b,m(c,m(d,e))))"
    steps = [(products.format(n), ["regroup"]) for n in range(width)]
    return axioms, [*steps, ("$false", ["no", "yes"])]


SHAPES = (splits, double_splits, equations, distinct, hyperresolution, conjuncts, searches)


def texts(shape, width):
    """Of the problem and of the proof."""
    axioms, steps = shape(width)
    problem = [f"fof({name}, axiom, {text}).\n" for name, text in axioms.items()]
    proof = [f"fof({name}, axiom, {text}, file('p', {name})).\n" for name, text in axioms.items()]
    for number, (text, parents) in enumerate(steps):
        source = f"inference(consequence, [status(thm)], [{','.join(parents)}])"
        proof.append(f"fof(s{number}, plain, {text}, {source}).\n")
    return "".join(problem), "".join(proof)


def write_all(folder, scale, shapes=SHAPES):
    (folder / "Problems").mkdir(parents=True, exist_ok=True)
    rows = [{"proof": f"{s.__name__}.s", "problem": f"Problems/{s.__name__}.p"} for s in shapes]
    for shape, row in zip(shapes, rows):
        problem, proof = texts(shape, max(round(500 * scale), 2))
        (folder / row["problem"]).write_text(problem)
        (folder / row["proof"]).write_text(proof)
    runner.write_index(folder, rows)


if __name__ == "__main__":
    parser = runner.command_line(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("scale", type=float, nargs="?", default=1)
    options = parser.parse_args()
    write_all(options.folder, options.scale)
