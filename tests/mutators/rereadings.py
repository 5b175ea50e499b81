"""Twins for each rereading: a right proof that needs it, and flawed ones that abuse it.

Each function takes a Random, and yields the right pair first. Names, sizes and orders vary.
"""

from itertools import combinations, count

WORDS = ["ash", "bay", "cob", "dew", "elm", "fir", "gum", "hay", "ivy", "jay", "kelp", "lime"]


def line(name, formula, rule, *parents, status="", language="fof"):
    notes = f"status({status})" if status else ""
    source = f"inference({rule}, [{notes}], [{', '.join(parents)}])"
    return f"{language}({name}, plain, {formula}, {source}).\n"


def typed(name, formula, rule, *parents, status=""):
    return line(name, formula, rule, *parents, status=status, language="tff")


def axioms(language="fof", source="", **formulas):
    return "".join(f"{language}({n}, axiom, {f}{source}).\n" for n, f in formulas.items())


def types(**declared):
    return "".join(f"tff({n}_type, type, {n}: {type_}).\n" for n, type_ in declared.items())


def introduced(name, formula, kind, note="", language="fof"):
    return f"{language}({name}, plain, {formula}, introduced({kind}, [{note}], [])).\n"


def skolemization_marked_thm(random):
    r, k = random.sample(WORDS, 2)
    rule = random.choice(["cnfTransformation", "clausify", "skolemization", "'cnf transformation'"])

    def pair(denial, term):
        proof = line("c", f"![X]: {r}(X,{term})", rule, "a", status="thm")
        proof += line("end", "$false", "resolution", "c", "b", status="thm")
        return axioms(a=f"![X]: ?[Y]: {r}(X,Y)", b=denial), proof

    yield pair(f"![Y]: ~ {r}({k},Y)", "sk(X)")
    yield pair(f"![Y]: ~ {r}(Y,Y)", "sk")
    yield pair(f"![X]: ~ {r}(X,{k}(X))", f"{k}(X)")


def split_marked_thm(random):
    left, right, third, j, k = random.sample(WORDS, 5)

    def pair(clause):
        proof = line("l", f"![X]: {left}(X)", "splitLeft", "a", status="thm")
        proof += line("e1", "$false", "resolution", "l", "b", status="thm")
        proof += line("r", f"![Y]: {right}(Y)", "splitRight", "a", status="thm")
        proof += line("e2", "$false", "resolution", "r", "c", status="thm")
        return axioms(a=clause, b=f"~ {left}({j})", c=f"~ {right}({k})"), proof

    yield pair(f"![X,Y]: ({left}(X) | {right}(Y))")
    yield pair(f"![X]: ({left}(X) | {right}(X))")
    yield pair(f"![X,Y]: ({left}(X) | {right}(Y) | {third})")


def input_marked_assumption(random):
    p, q, j, k = random.sample(WORDS, 4)

    def pair(goal, fact):
        clauses = {"c1": f"~ {p}(X) | {q}(X)", "c2": fact, "c3": f"~ {q}({goal})"}
        proof = axioms("cnf", ", introduced(assumption, [])", **clauses)
        proof += line("end", "$false", "resolve", *clauses, status="thm")
        return axioms("cnf", a=clauses["c1"], b=f"{p}({k})", c=clauses["c3"]), proof

    yield pair(k, f"{p}({k})")
    yield pair(j, f"{p}({random.choice(['X', j])})")


def words_for_variables(random):
    p, j, k = random.sample(WORDS, 3)
    word = random.choice(["u", "v", "z", "x1", "x12"])

    def pair(fact):
        proof = axioms("cnf", ", file('x.p', unknown)", s1=f"{p}({word},{j})")
        proof += line("end", "$false", "res", "s1", "b", status="thm", language="cnf")
        return axioms("cnf", a=fact, b=f"~ {p}({k},{j})"), proof

    yield pair(f"{p}(X,{j})")
    yield pair(f"{p}({word},{j})")
    yield pair(f"{p}({j},{j})")


def overloaded_helper(random):
    one, two = random.sample(WORDS, 2)
    problem = types(**{one: "$tType", two: "$tType"})
    problem += axioms("tff", a=f"![X:{one},Y:{one}]: X = Y", b=f"?[X:{two},Y:{two}]: X != Y")
    helpers = "".join(types(h=sort, k=sort) for sort in (one, two))
    ending = typed("end", "$false", "resolution", "b", "c", status="thm")
    yield problem + axioms("tff", c=f"![X:{two},Y:{two}]: X = Y"), helpers + ending
    proof = typed("c", "h = k", "instantiation", "a", status="thm")
    proof += typed("d", "h != k", "cnfTransformation", "b", status="thm")
    yield problem, helpers + proof + typed("end", "$false", "resolution", "c", "d", status="thm")


def rounding_without_dollar(random):
    word, step = random.choice([("floor", 0), ("truncate", 0), ("ceiling", 1)])
    whole = random.randrange(1, 99)

    def pair(stated, value, declared=""):
        proof = typed("s", f"{word}({whole}.5) != {value}.0", "theory_normalization", "a")
        problem = declared + axioms("tff", a=f"{stated}({whole}.5) != {value}.0")
        return problem, proof + typed("end", "$false", "evaluation", "s")

    yield pair(f"${word}", whole + step)
    yield pair(f"${word}", whole + 1 - step)
    yield pair(word, whole + step, types(**{word: "$real > $real"}))


def numeral_as_a_factor(random):
    factor, value = random.randrange(2, 9), random.randrange(2, 9)

    def pair(product, declared="$int > $int"):
        proof = f"tff(n, type, -{factor}: {declared}).\n"
        proof += typed("s", f"-{factor}({value}) != {product}", "alasca_normalization", "a")
        problem = axioms("tff", a=f"$product(-{factor},{value}) != {product}")
        return problem, proof + typed("end", "$false", "evaluation", "s")

    yield pair(-factor * value)
    yield pair(factor * value)
    yield pair(-factor * value, "$real")


def uncited_distinct(random):
    *group, other = [f"c{n}" for n in range(random.choice([6, 9, 20, 150, 300]))]
    one, two = random.sample(group, 2)
    is_stated = len(group) < 20 and random.random() < 0.5

    def pair(distinct, second):
        problem = axioms(d=distinct, a=f"{one} = {second}")
        if not is_stated:
            return problem, line("end", "$false", "distinct_equality_removal", "a")
        members = dict.fromkeys([*group, second])
        pairs = " & ".join(f"{a} != {b}" for a, b in combinations(members, 2))
        proof = introduced("all", pairs, "theory", "distinctness_axiom")
        return problem, proof + line("end", "$false", "resolution", "all", "a")

    distinct = f"$distinct({','.join(group)})"
    yield pair(distinct, two)
    yield pair(distinct, other)
    yield pair(random.choice([f"~ {distinct}", f"{distinct} | maybe"]), two)


def distinct_in_a_conjecture(random):
    group = random.sample(WORDS, random.randint(5, 7))
    distinct, claim = f"$distinct({','.join(group)})", f"{group[1]} != {group[3]}"

    def pair(connective):
        proof = f"fof(g, conjecture, $true {connective} {claim}, file('x.p', g)).\n"
        proof += line(
            "n", f"~ ($true {connective} {claim})", "negated_conjecture", "g", status="cth"
        )
        proof += introduced("d", claim, "theory", "distinctness_axiom")
        proof += line("end", "$false", "resolution", "n", "d")
        return f"fof(g, conjecture, {distinct} {connective} {claim}).\n", proof

    yield pair("=>")
    yield pair("&")


def answer_literal(random):
    p, k = random.sample(WORDS, 2)

    def pair(fact):
        proof = line("n", f"~ ?[X]: {p}(X)", "negated_conjecture", "g", status="cth")
        proof += line("i", f"~ ?[X]: ({p}(X) & ans0(X))", "answer_literal_injection", "n")
        proof += line("r", f"~ ans0({k})", "resolution", "i", "a")
        proof += introduced("all", "![X]: ans0(X)", "theory", "answer_literal_resolver")
        proof += line("end", "$false", "unit_resulting_resolution", "r", "all")
        return axioms(a=fact) + f"fof(g, question, ?[X]: {p}(X)).\n", proof

    yield pair(f"{p}({k})")
    yield pair(f"~ ans0({k})")
    yield pair(f"![X]: (ans0(X) => {p}(X))")


def flip_with_names(random):
    p, k = random.sample(WORDS, 2)

    def pair(second, is_flipped):
        proof = line("f", f"~ {p}({k})", "consistent_polarity_flipping", "a")
        proof += introduced("d", f"spl1 <=> {p}({k})", "definition", "new_symbols(naming, [spl1])")
        proof += line("no", "~ spl1", "avatar_split_clause", "f", "d")
        rule = "consistent_polarity_flipping" if is_flipped else "cnf_transformation"
        proof += line("g", f"![X]: {p}(X)", rule, "b")
        proof += line("yes", "spl1", "avatar_split_clause", "g", "d")
        proof += line("end", "$false", "avatar_sat_refutation", "yes", "no")
        problem = axioms(a=f"{p}({k})", b=second)
        return problem, problem + proof

    yield pair(f"![X]: ~ {p}(X)", True)
    yield pair(f"![X]: {p}(X)", False)
    yield pair(f"![X]: {p}(X)", True)


def flip_inside_a_term(random):
    p, a, b, c = random.sample(WORDS, 4)

    def pair(condition, denied):
        problem = types(t="$tType", **{p: "$o"}, **dict.fromkeys([a, b, c], "t"))
        problem += axioms("tff", x=p, y=f"{c} = $ite({p},{a},{b})", z=f"{c} != {denied}")
        proof = typed("f", f"~ {p}", "consistent_polarity_flipping", "x")
        proof += typed("g", f"{c} = $ite({condition},{a},{b})", "consistent_polarity_flipping", "y")
        proof += typed("s", f"{c} = {denied}", "resolution", "f", "g")
        return problem, problem + proof + typed("end", "$false", "resolution", "s", "z")

    yield pair(f"~ {p}", a)
    yield pair(p, b)
    yield pair(p, a)  # of a theorem; but as printed, step s does not follow


def unbound_type_variable(random):
    sort, j, k = random.sample(WORDS, 3)

    def pair(quantifier):
        problem = types(**{sort: "$tType", j: sort, k: sort})
        problem += axioms("tff", a=f"{quantifier}[A:$tType]: ![X:A,Y:A]: X = Y", b=f"{j} != {k}")
        proof = typed("s", "![X2:X0,X1:X0]: X1 = X2", "cnf_transformation", "a")
        proof += typed("t", "![X2:X0,X1:X0,X0:$tType]: (X1 = X2 | same(X0,X1))", "weaken", "s")
        problem += types(same="!>[A:$tType]: (A > $o)")
        return problem, proof + typed("end", "$false", "superposition", "s", "b")

    yield pair("!")
    yield pair("?")


def omitted_sorts(random):
    one, two, j, k = random.sample(WORDS, 4)

    def pair(sort):
        problem = types(**{one: "$tType", two: "$tType", "e": sort, j: two, k: two})
        problem += axioms("tff", a=f"![X:{sort}]: X = e", b=f"{j} != {k}")
        proof = line("s", "X = e", "split_conjunct", "a", status="thm", language="cnf")
        return problem, proof + line("end", "$false", "spm", "s", "b", status="thm", language="cnf")

    yield pair(two)
    yield pair(one)


def inherited_sorts(random):
    one, two, j, k = random.sample(WORDS, 4)

    def pair(sort):
        problem = types(**{one: "$tType", two: "$tType", "e": sort, j: two, k: two})
        problem += axioms("tff", a=f"![X:{sort}]: X = e", b=f"{j} != {k}")
        proof = line("s", "![X,Y]: X = Y", "superposition", "a", "a")
        return problem, proof + line("end", "$false", "resolution", "s", "b")

    yield pair(two)
    yield pair(one)


def mixed_connectives(random):
    p, q, r = random.sample(WORDS, 3)

    def pair(given):
        proof = f"fof(s, initial, ({p} & {q} => {r} | no), file('x.p', unknown)).\n"
        proof += line("end", "$false", "resolution", "s", "b", status="thm")
        return axioms(a=given, b=f"{p} & {q} & ~ {r} & ~ no"), proof

    yield pair(f"({p} & {q}) => ({r} | no)")
    yield pair(f"{p} | ({q} => ({r} | no))")


def wrapped_propositions(random):
    p, q = random.sample(WORDS, 2)

    def pair(denied):
        proof = line("s", f"$pr({p})", "cnf_transformation", "a")
        proof += line("t", f"~ $pr({p})", "simplify", "b")
        return axioms(a=p, b=f"~ {denied}"), proof + line("end", "$false", "resolution", "s", "t")

    yield pair(p)
    yield pair(q)


def uncited_cases(random):
    p, a, b = random.sample(WORDS, 3)

    def pair(other_case, denial, claim):
        proof = introduced("d1", f"{p} => new = {a}", "definition")
        proof += introduced("d2", f"{other_case} => new = {b}", "definition")
        proof += line("s", claim, "fold", "x", status="thm")
        proof += line("end", "$false", "resolution", "s", "y", status="thm")
        return axioms(x=p, y=denial), proof

    yield pair(f"~ {p}", f"~ {p}", f"{p} & new = {a}")
    yield pair(p, f"{a} != {b}", f"{a} = {b}")


REREADINGS = (
    skolemization_marked_thm,
    split_marked_thm,
    input_marked_assumption,
    words_for_variables,
    overloaded_helper,
    rounding_without_dollar,
    numeral_as_a_factor,
    uncited_distinct,
    distinct_in_a_conjecture,
    answer_literal,
    flip_with_names,
    flip_inside_a_term,
    unbound_type_variable,
    omitted_sorts,
    inherited_sorts,
    mixed_connectives,
    wrapped_propositions,
    uncited_cases,
)


def twins(rereading, random):
    for place, (problem, proof) in enumerate(rereading(random)):
        lines = proof.splitlines(keepends=True)
        random.shuffle(lines)
        yield rereading.__name__, "unsound" if place else "good", problem, "".join(lines)


def mutants(random):
    for turn in count():
        yield from twins(REREADINGS[turn % len(REREADINGS)], random)
