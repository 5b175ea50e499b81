"""Tableaux of any depth."""

PROBLEM = """
cnf(a, axiom, p(n0) | q).
cnf(step, axiom, ~ p(X) | ~ next(X,Y) | p(Y)).
cnf(next, axiom, next(X,Y) | ~ p(n0)).
cnf(b, axiom, ~ p(end)).
cnf(c, axiom, ~ q).
"""


def _line(name, formula, rule, above, parents):
    source = f"inference({rule},[status(thm),parent({above})],[{parents}])"
    return f"cnf({name},plain,{formula},{source}).\n"


def deep_tableau(depth, last="end"):
    """One long branch. Beside each of its nodes, a short one is closed with the topmost."""
    lines = [_line("t0", "p(n0)|q", "start", "0:0", "a")]
    above = "t0:1"
    for n in range(1, depth + 1):
        here, there = f"n{n - 1}", last if n == depth else f"n{n}"
        lines += (
            _line(
                f"t{n}", f"~p({here})|~next({here},{there})|p({there})", "extension", above, "step"
            ),
            _line(f"c{n}", "$false", "connection", f"t{n}:1", f"t{n}:1,{above}"),
            _line(f"u{n}", f"next({here},{there})|~p(n0)", "extension", f"t{n}:2", "next"),
            _line(f"d{n}", "$false", "connection", f"u{n}:1", f"u{n}:1,t{n}:2"),
            _line(f"e{n}", "$false", "reduction", f"u{n}:2", f"u{n}:2,t0:1"),
        )
        above = f"t{n}:3"
    for name, literal, node in (("b", "~p(end)", above), ("c", "~q", "t0:2")):
        lines.append(_line(f"t{name}", literal, "extension", node, name))
        lines.append(_line(f"c{name}", "$false", "connection", f"t{name}:1", f"t{name}:1,{node}"))
    return PROBLEM, "".join(lines)
