"""Small answers of the kinds that are no first-order refutation, as TPTP text."""

from support.proofs import given, step


def tableau(last="[t4:1,t2:2]", closes=True):
    """Its last branch is closed with the nodes `last`, or not at all."""
    problem = "cnf(g, axiom, ~ wet). cnf(a, axiom, wet | ~ rain). cnf(b, axiom, rain).\n"
    lines = [
        ("t1", "~ wet", "start", "0:0", "[g]"),
        ("t2", "wet | ~ rain", "extension", "t1:1", "[a]"),
        ("t3", "$false", "connection", "t2:1", "[t2:1,t1:1]"),
        ("t4", "rain", "extension", "t2:2", "[b]"),
        ("t5", "$false", "connection" if "t2:2" in last else "reduction", "t4:1", last),
    ]
    steps = [
        f"cnf({name}, plain, {text}, inference({rule}, [status(thm), parent({node})], {cited})).\n"
        for name, text, rule, node, cited in lines[: 5 if closes else 3]
    ]
    return problem, problem + "".join(steps)


def sequents(middle="[p & q] --> [q]"):
    problem, leaves = given("(p & q) => q")
    steps = step("s1", "[p, q] --> [q]", rule="hyp") + step("s2", middle, "s1", rule="leftAnd")
    return problem, leaves + steps + step("s3", "[] --> [(p & q) => q]", "s2", rule="rightImplies")


def derivation(last):
    problem, leaves = given("q", a="p & q")
    return problem, leaves + step("s", last, "a")


def saturation(*clauses):
    problem = "cnf(a, axiom, p(a)). cnf(b, axiom, ~ p(b)).\n"
    lines = "".join(f"cnf(c{n}, plain, {each}).\n" for n, each in enumerate(clauses))
    block = f"% SZS output start Saturation\n{lines}% SZS output end Saturation\n"
    return problem, f"% SZS status Satisfiable\n{block}"


def higher_order(conclusion="![X:$i]: ((f @ X) = X)"):
    """f is its own inverse, and the step claims more."""
    problem = """thf(ft, type, f: $i > $i). thf(ht, type, h: ($i > $i) > $o).
        thf(a, axiom, (h @ f) & ![X:$i]: ((f @ (f @ X)) = X)).\n"""
    steps = step("s", conclusion, "a") + step("end", "$false", "s")
    return problem, problem + steps.replace("fof", "thf")
