#!/usr/bin/env python3
"""Times the whole check of a proof whose one step needs all of its many linear premises."""

import argparse
import random
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.proofs import check


def chain(size, _):
    """x0 < x1 < ... over the integers, so the last is at least `size` above the first."""
    return "int", [{n + 1: 1, n: -1} for n in range(size)], {size: 1, 0: -1}, size


def band(size, rng):
    """Each premise has four neighbouring unknowns; the conclusion is a weighted sum of all."""
    rows = [{n + d: rng.choice((-3, -2, -1, 1, 2, 3)) for d in range(4)} for n in range(size)]
    return _summed(rows, rng)


def scattered(size, rng):
    """Like `band`, but the unknowns are from anywhere, so that elimination fills the rows."""
    picked = [{n, *rng.sample(range(size), 2)} for n in range(size)]
    return _summed([{n: rng.choice((-2, -1, 1, 2)) for n in sorted(row)} for row in picked], rng)


def _summed(rows, rng):
    total = {}
    for row in rows:
        weight = rng.randint(1, 5)
        for unknown, coefficient in row.items():
            total[unknown] = total.get(unknown, 0) + weight * coefficient
    return "real", rows, total, 0


SHAPES = {"chain": chain, "band": band, "scattered": scattered}


def case(shape, size):
    """A problem and its proof."""
    sort, rows, total, least = SHAPES[shape](size, random.Random(size))
    point = ".0" * (sort == "real")

    def written(terms):
        half = len(terms) // 2
        if half:
            return f"$sum({written(terms[:half])},{written(terms[half:])})"
        return f"$product({terms[0][1]}{point},x{terms[0][0]})"

    formulas = {f"a{n}": f"$greater({written([*r.items()])},0{point})" for n, r in enumerate(rows)}
    parents = ",".join(formulas)
    formulas["denial"] = f"$less({written([*total.items()])},{least}{point})"
    types = "".join(f"tff(d{n},type,x{n}:${sort}).\n" for n in range(size + 3))
    problem = types + "".join(f"tff({name},axiom,{f}).\n" for name, f in formulas.items())
    proof = "".join(f"tff({n},axiom,{f},file('problem.p',{n})).\n" for n, f in formulas.items())
    proof += f"tff(s,plain,~{formulas['denial']},inference(sum,[status(thm)],[{parents}])).\n"
    return problem, proof + "tff(end,plain,$false,inference(resolve,[status(thm)],[s,denial])).\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[200, 2000])
    parser.add_argument("--shapes", choices=SHAPES, nargs="+", default=["chain", "band"])
    parser.add_argument("--limit", type=float, default=120, help="seconds for each check")
    options = parser.parse_args()
    for shape in options.shapes:
        for size in options.sizes:
            files, start = case(shape, size), time.process_time()
            status = check(*files, seconds=options.limit).status_line()
            seconds = time.process_time() - start
            print(f"{shape:10} {size:6} premises {seconds:7.2f} s CPU  {status}", flush=True)


if __name__ == "__main__":
    main()
