"""Small proofs by cases, as TPTP text."""

from support.proofs import given, introduced, step


def assumption(name, formula):
    return introduced(name, formula, "assumption")


def discharge(name, formula, closed, *parents):
    notes = f"status(thm), implies_intro(discharge, [{', '.join(closed)}])"
    return step(name, formula, *parents, rule="implies_intro", notes=notes)


def branch(name, formula, parent):
    return step(name, formula, parent, rule="spt", notes=f"spt(split, [position({name})])")


def subgoal(name, formula):
    """With its negation, which is called not_NAME."""
    negation = step(f"not_{name}", f"~ ({formula})", name, rule="negate", notes="")
    return step(name, formula, "c", rule="strip", notes="") + negation


def wrong_discharge():
    problem, proof = given("rain => late", slow="bus => late")
    proof += assumption("h", "bus") + step("s1", "late", "h", "slow")
    return problem, proof + discharge("s2", "rain => late", ["h"], "s1") + step("f", "$false")


def traffic_light(*open_branches):
    """Of three cases, amber is not refuted."""
    problem, proof = given(light="red | amber | green", no_red="~ red", no_green="~ green")
    proof += "".join(branch(name, "amber", "light") for name in open_branches)
    for colour in ("red", "green"):
        proof += branch(f"if_{colour}", colour, "light")
        proof += step(f"not_{colour}", "$false", f"if_{colour}", f"no_{colour}")
    return problem, proof


def two_subgoals(*stated):
    """Of the conjecture's parts p and q, only p is proved."""
    problem, proof = given("p & q", a="p")
    proof += subgoal("first", "p") + "".join(subgoal(name, "q") for name in stated)
    return problem, proof + step("done", "$false", "a", "not_first")
