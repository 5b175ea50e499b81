"""Good proofs that are hard to write out: some made by hand, and any number at random.

A case is a problem and a proof. Only what $false rests on is written, so it cites every step.
"""

from proofguard.notation import show
from proover import FUN, VAR, Flaw, Kernel, Problem, binders, make, normal, parse
from support import logic
from support.proofs import given, introduced, negation, step
from support.random_logic import Generator


def resting_on(steps, *names, conjecture=None, **axioms):
    problem, leaves = given(conjecture, always="ok", never="~ ok", **axioms)
    return problem, leaves + steps + step("bottom", "$false", "always", "never", *names)


def skolemized(name, formula, parent, **terms):
    notes = [f"skolemize({variable}, {term})" for variable, term in terms.items()]
    return step(name, formula, parent, rule="skolemize", notes=", ".join(["status(esa)", *notes]))


def skolem_case(parent, result, **terms):
    return resting_on(skolemized("s", result, "a", **terms), "s", a=parent)


def discharging(name, formula, assumptions, *parents):
    notes = f"status(thm), split(discharge, [{', '.join(assumptions)}])"
    return step(name, formula, *parents, rule="split", notes=notes)


def theorem(conjecture, **axioms):
    """In one step."""
    problem, leaves = given(conjecture, **axioms)
    return problem, leaves + negation(f"~ ({conjecture})") + step("f", "$false", "n", *axioms)


def from_text(problem):
    """A proof in one step, which cites the problem's formulas by name."""
    names = [each.name for each in parse(problem, "") if not each.is_declaration]
    language = next(each for each in ("thf", "tff", "fof") if f"{each}(" in problem + "fof(")
    source = f"inference(refute, [status(cth)], [{', '.join(dict.fromkeys(names))}])"
    return problem, f"{language}(bottom, plain, $false, {source}).\n"


def doubling_definitions(levels):
    steps = [introduced("d0", "![X]: (n0(X) <=> p(X))")]
    for n in range(1, levels):
        steps.append(introduced(f"d{n}", f"![X]: (n{n}(X) <=> (n{n - 1}(f(X)) & n{n - 1}(g(X))))"))
    steps.append(step("use", f"n{levels - 1}(a) | ok", "always"))
    return resting_on("".join(steps), "use", *[f"d{n}" for n in range(levels)], b="p(f(g(a)))")


def _long_proof(length):
    """Its steps rest on an assumption, and on steps far before them."""
    steps = [introduced("s0", "p0", "assumption")]
    for n in range(1, length):
        steps.append(step(f"s{n}", f"p0 | p{n}", f"s{n - 1}", f"s{n // 3}", "s0"))
    steps.append(discharging("g", "p0 => (p0 | q)", ["s0"], f"s{length - 1}"))
    return resting_on("".join(steps), "g")


def _chain(names):
    return f"({names[0]} <=> {_chain(names[1:])})" if names[1:] else names[0]


_ATOMS = [f"p{n}" for n in range(24)]
HOSTILE = "'» : False) sorry -- \\' -/ /- \\\\ é ). fof(x, axiom, $false'"

# Their problems have only FOF axioms and one conjecture.
STRICT = {
    "syllogism": theorem("mortal(s)", a="![X]: (man(X) => mortal(X))", b="man(s)"),
    "negative conjecture": theorem("~ ~ ~ p", a="~ p"),
    "true conjecture": theorem("$true"),
    "every connective": theorem(
        "(q ~| r) & ((![X]: s(X)) <= (![Y]: t(Y)))", a="(p <~> q) & (p ~& r) & p", b="![Z]: s(Z)"
    ),
    "congruence": theorem("p(g(f(a), c)) & f(b) != d", a="a = b & p(g(f(b), c)) & d != f(a)"),
    "long rewriting": resting_on(
        step("s", "![X]: (p(" + "f(" * 9 + "X" + ")" * 10 + " | ~ p(X) | ~ q)", "a", "b"),
        "s",
        a="![X]: (f(X) = X | r)",
        b="~ r",
    ),
    "substitution axiom": resting_on(
        step("s", "![X,Y,Z]: (X != Y | quite_a_long_name(X,Z) = quite_a_long_name(Y,Z))"), "s"
    ),
    "long parity": theorem(_chain(_ATOMS[::-1]), a=_chain(_ATOMS)),
    "distinct objects": theorem('f("a") != "b" & c != d', a='f("a") = "c"', b="$distinct(c, d, e)"),
    "several binders": skolem_case(
        "![X]: ?[Y]: ![Z]: ?[W]: p(X,Y,Z,W)", "![X,Z]: p(X,k(X),Z,l(Z,X))", Y="k(X)", W="l(Z,X)"
    ),
    "under negation": skolem_case(
        "~ ?[X]: ((![Y]: p(X,Y)) <= (?[Z]: q(Z)))",
        "~ ?[X]: (p(X,k(X)) <= q(l(X)))",
        Y="k(X)",
        Z="l(X)",
    ),
    "fewer arguments": skolem_case("![X,Z]: ?[Y]: (q(Y,Z))", "![X,Z]: q(k(Z),Z)", Y="k(Z)"),
    "more arguments": skolem_case(
        "![X]: ?[Z,Y]: p(X,Y,Z)", "![X]: ?[Z]: p(X,k(X,Z,X,f(X)),Z)", Y="k(X,Z,X,f(X))"
    ),
    "inside an existential": skolem_case(
        "![X]: ?[Z,Y]: p(X,Y,Z)", "![X]: ?[Z]: p(X,k(X),Z)", Y="k(X)"
    ),
    "a Skolem name in use": skolem_case("![X]: ?[Y]: p(X,Y,k)", "![X]: p(X,k(X),k)", Y="k(X)"),
    "Skolem axiom": resting_on(
        introduced("k", "![X]: ((?[Y]: p(X,Y)) => p(X,k(X)))", "choice_axiom")
        + step("s", "![X]: p(X,k(X))", "a", "k"),
        "s",
        a="![X]: ?[Y]: p(X,Y)",
    ),
    "Skolemization of a defined formula": resting_on(
        introduced("d", "![X]: (n(X) <=> ?[Y]: p(X,Y))")
        + step("t", "![X]: (n(X) & ?[Y]: p(X,Y))", "a", "d")
        + skolemized("s", "![X]: (n(X) & p(X,k(X)))", "t", Y="k(X)"),
        "s",
        a="![X]: ?[Y]: p(X,Y)",
    ),
    "Skolemization under an assumption": resting_on(
        introduced("h", "![X]: ?[Y]: p(X,Y)", "assumption")
        + introduced("i", "![X,Y]: ~ p(X,Y)", "assumption")
        + skolemized("s", "![X]: p(X,k(X))", "h", Y="k(X)")
        + step("f", "$false", "s", "i")
        + discharging("g", "~ ![X]: ?[Y]: p(X,Y) | ?[X,Y]: p(X,Y)", ["h", "i"], "f"),
        "g",
    ),
    "a symbol used before it is introduced": resting_on(
        step("early", "q(k) | ~ q(k) | r(other)") + skolemized("s", "q(k)", "a", Y="k"),
        "early",
        "s",
        a="?[Y]: q(Y)",
    ),
    "defined function": resting_on(
        introduced("d", "![X,Y,Z]: h(Z,X) = g(X,g(Z,Z))") + step("s", "p(h(a,b))", "a", "d"),
        "s",
        a="p(g(b,g(a,a)))",
    ),
    "long proof": _long_proof(120),
    "nested definitions": doubling_definitions(5),
    "awkward names": from_text(
        "fof(fun, axiom, ![True,Type,X]: (fun(True) => (end(Type,1,-2.5) & 'Rule.raa'(X)))).\n"
        "fof(1, axiom, fun(fun) & fun & ![X]: ?[X]: sorry(X, 'H1', 'ι', h, $$own)).\n"
        f"fof({HOSTILE}, axiom, {HOSTILE}).\n"
        f"fof('a b', conjecture, end(theorem,1,-2.5) & {HOSTILE})."
    ),
    "names of Lean's lemmas": theorem(
        "![Int,Classical,Tptp]: congr(congrArg(absurd), Int, Classical, Tptp)",
        funext="absurd = rfl",
        propext="![X,Y,Z]: congr(congrArg(rfl), X, Y, Z)",
    ),
    "repeated names": (
        "fof(a, axiom, p). fof(a, axiom, ~ p).",
        "fof(x, axiom, p, file(f, a)). fof(y, axiom, ~ p, file(f, a)).\n"
        + step("f", "$false", "x", "y"),
    ),
}
SOUND = {
    "clauses": from_text(
        "cnf(a, hypothesis, p(X) | q). cnf(b, negated_conjecture, ~ p(c)). cnf(d, axiom, ~ q)."
    ),
    "several conjectures": from_text(
        "fof(a, axiom, p & ![X]: q(X)). fof(c, conjecture, p). fof(d, conjecture, ![Y]: q(Y))."
    ),
}
_SORTS = """
tff(t1, type, colour: $tType). tff(t2, type, 'Type': $tType). tff(t3, type, red: colour).
tff(t4, type, of: ('Type' * $i) > colour). tff(t5, type, warm: colour > $o).
"""
TYPED = {
    "sorts": from_text(
        _SORTS + "tff(a, axiom, ![X:'Type', Y]: of(X,Y) = red). tff(b, axiom, warm(red)).\n"
        "tff(c, conjecture, ?[X:'Type']: ![Y]: warm(of(X,Y)))."
    ),
    "a sort of the proof's own": (
        _SORTS + "tff(a, axiom, ?[C:colour]: (warm(C) & ~ warm(C))).",
        "tff(t, type, own: $tType). tff(u, type, k: colour).\n"
        "tff(s, plain, warm(k) & ~ warm(k) & ![X:own]: X = X,"
        " inference(skolemize, [status(esa)], [a])).\n"
        "tff(f, plain, $false, inference(r, [status(thm)], [s])).",
    ),
}


def random_case(random):
    """It is good more often than not."""
    generator = Generator(random)
    return random.choice([_step, _step, _equations, _normal_form, _normal_form, _skolems])(
        generator
    )


def _following(premises, conclusion):
    axioms = {f"a{n}": logic.text(premise) for n, premise in enumerate(premises)}
    return resting_on(step("s", conclusion, *axioms), "s", **axioms)


def _step(generator):
    premises, conclusion = generator.step()
    return _following(premises, logic.text(conclusion))


def _equations(generator):
    premises, conclusion = generator.equational_step()
    return _following(premises, logic.text(conclusion))


def _node(tree):
    return parse(f"fof(a, axiom, {logic.text(tree)}).", "")[0].formula


def _normal_form(generator):
    """With so few atoms, most of a formula cancels out."""
    generator.predicates, generator.functions = generator.predicates[:2], [("a", 0)]
    formula = generator.formula(generator.random.randint(3, 14))
    return _following([], f"({logic.text(formula)}) <=> {show(normal(_node(formula)))}")


def _skolems(generator):
    """Any binders with any arguments that the kernel allows, sometimes under an assumption."""
    random = generator.random
    while True:
        formula = _node(generator.dependent_formula())
        found, terms, notes = binders(formula), {}, {}
        for binder in found:
            if binder.effect == -1 and generator.chance(0.7):
                scope = [(n, b) for n, b in enumerate(binder.scope())]
                scope = [(n, b) for n, b in scope if generator.chance(0.5 + 0.4 * b.effect)]
                random.shuffle(scope)
                name, arguments = f"k{binder.place}", ",".join(f"V{b.place}" for _, b in scope)
                terms[binder.place] = make(FUN, name, tuple(make(VAR, n) for n, _ in scope))
                notes[f"V{binder.place}"] = f"{name}({arguments})" if scope else name
        try:
            result = show(Kernel(Problem([])).skolemize(formula, terms).formula)
        except Flaw:
            continue
        parent = show(formula, [f"V{binder.place}" for binder in found])
        if terms and generator.chance(0.7):
            return skolem_case(parent, result, **notes)
        if terms:
            steps = introduced("h", parent, "assumption") + skolemized("s", result, "h", **notes)
            return resting_on(steps + discharging("g", f"({parent}) => ({result})", "h", "s"), "g")
