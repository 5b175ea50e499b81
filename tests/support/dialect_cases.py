"""A small right proof in each dialect, as a problem and a proof."""

CASES = {}


def _case(name, problem, proof):
    CASES[name] = tuple(
        text.lstrip("\n").replace("\n    ", "\n").lstrip() for text in (problem, proof)
    )
    return CASES[name]


def write_all(folder):
    """Each in a folder of its own, since that names its dialect."""
    rows = ["proof\tproblem\texpect\n"]
    for name, (problem, proof) in CASES.items():
        (folder / name).mkdir(parents=True)
        (folder / name / "problem.p").write_text(problem)
        (folder / name / "proof.s").write_text(proof)
        rows.append(f"{name}/proof.s\t{name}/problem.p\tgood\n")
    (folder / "index.tsv").write_text("".join(rows))


def changed(case, old, new, in_problem=False):
    """With a text replaced in the proof, and perhaps in the problem."""
    problem, proof = case
    if old not in proof + problem * in_problem:
        raise ValueError(f"{old!r} is not there")
    return problem.replace(old, new) if in_problem else problem, proof.replace(old, new)


OTTER = _case(
    "otter",
    """
    fof(parent, axiom, ![X]: ?[Y]: (elder(Y,X) & kin(X,Y))).
    fof(mutual, axiom, ![X,Y]: (kin(X,Y) => kin(Y,X))).
    fof(goal, conjecture, ![X]: ?[Y]: kin(Y,X)).
    """,
    """
    fof(1, axiom, ![A,B]: (~ kin(A,B) | kin(B,A)), file('x.p', unknown), []).
    fof(2, axiom, ![A]: ~ kin(A,dollar_c1), file('x.p', unknown), []).
    fof(4, axiom, ![A]: kin(A,dollar_f1(A)), file('x.p', unknown), []).
    fof(5, plain, ![A]: kin(dollar_f1(A),A), inference(hyper, [status(thm)], [4, 1])).
    fof(6, plain, $false, inference(binary, [status(thm)], [5, 2])).
    """,
)

SPASS = _case(
    "spass",
    """
    fof(two, axiom, key = left | key = right).
    fof(fits, axiom, opens(key)).
    fof(stuck, axiom, ~ opens(left)).
    fof(goal, conjecture, opens(right)).
    """,
    """
    cnf(1, axiom, opens(key), file('x.p', unknown), []).
    cnf(2, axiom, ~ opens(left), file('x.p', unknown), []).
    cnf(3, axiom, ~ opens(right), file('x.p', unknown), []).
    cnf(4, axiom, equal(left,key) | equal(right,key), file('x.p', unknown), []).
    cnf(5, plain, equal(left,key), inference(spt, [spt(split, [position(s1)])], [4])).
    cnf(6, plain, ~ opens(key), inference(rew, [status(thm), theory(equality)], [5, 2])).
    cnf(7, plain, $false, inference(mrr, [status(thm)], [6, 1])).
    cnf(8, plain, ~ equal(left,key), inference(spt, [spt(split, [position(sa)])], [7, 5])).
    cnf(9, plain, equal(right,key), inference(spt, [spt(split, [position(s2)])], [4])).
    cnf(10, plain, $false, inference(rew, [status(thm), theory(equality)], [9, 3, 1])).
    """,
)

THREE_BRANCHES = _case(
    "spass-branches",
    """
    fof(way, axiom, rail | ![X]: road(X) | sea).
    fof(no_rail, axiom, ~ rail).
    fof(no_road, axiom, ~ road(home)).
    fof(no_sea, axiom, ~ sea).
    """,
    """
    cnf(1, axiom, rail | road(U) | sea, file('x.p', unknown)).
    cnf(2, axiom, ~ rail, file('x.p', unknown)).
    cnf(3, axiom, ~ road(home), file('x.p', unknown)).
    cnf(4, axiom, ~ sea, file('x.p', unknown)).
    cnf(5, plain, road(U), inference(spt, [spt(split, [position(s1)])], [1])).
    cnf(6, plain, $false, inference(unc, [status(thm)], [5, 3])).
    cnf(7, plain, rail | sea, inference(spt, [spt(split, [position(s2)])], [1])).
    cnf(8, plain, rail, inference(spt, [spt(split, [position(s2s1)])], [7])).
    cnf(9, plain, $false, inference(mrr, [status(thm)], [8, 2])).
    cnf(10, plain, sea, inference(spt, [spt(split, [position(s2s2)])], [7])).
    cnf(11, plain, $false, inference(mrr, [status(thm)], [10, 4])).
    """,
)

METIS = _case(
    "metis",
    """
    fof(wet, axiom, ![X]: wet(X)).
    fof(cold, axiom, cold).
    fof(goal, conjecture, cold & ![X]: wet(X)).
    """,
    """
    fof(wet, axiom, ![X]: wet(X)).
    fof(cold, axiom, cold).
    fof(goal, conjecture, cold & ![X]: wet(X)).
    fof(subgoal_0, plain, cold, inference(strip, [], [goal])).
    fof(subgoal_1, plain, cold => ![X]: wet(X), inference(strip, [], [goal])).
    fof(negate_0_0, plain, ~ cold, inference(negate, [], [subgoal_0])).
    cnf(refute_0_0, plain, $false, inference(resolve, [$cnf(cold)], [cold, negate_0_0])).
    fof(negate_1_0, plain, ~ (cold => ![X]: wet(X)), inference(negate, [], [subgoal_1])).
    fof(normalize_1_0, plain, ?[X]: ~ wet(X), inference(canonicalize, [], [negate_1_0])).
    fof(normalize_1_1, plain, ~ wet(skolem_X), inference(skolemize, [], [normalize_1_0])).
    cnf(refute_1_0, plain, $false, inference(resolve, [], [wet, normalize_1_1])).
    """,
)

ASSUMPTION = _case(
    "assumptions",
    """
    fof(a, axiom, rain => mud).
    fof(b, axiom, mud => slow).
    fof(goal, conjecture, rain => slow).
    """,
    """
    fof(a, axiom, rain => mud, file('x.p', a)).
    fof(b, axiom, mud => slow, file('x.p', b)).
    fof(goal, conjecture, rain => slow, file('x.p', goal)).
    fof(h, assumption, rain, introduced(assumption, [], [])).
    fof(s, plain, slow, inference(mp, [status(thm), assumptions([h])], [h, a, b])).
    fof(t, plain, rain => slow, inference(intro, [status(thm), intro(discharge, [h])], [s, h])).
    fof(n, negated_conjecture, ~ (rain => slow), inference(negate, [status(cth)], [goal])).
    fof(end, plain, $false, inference(mp, [status(thm)], [t, n])).
    """,
)

IPROVER = _case(
    "iprover",
    """
    cnf(a, axiom, ~ ripe(X) | pick(X) = X).
    cnf(b, axiom, ripe(plum)).
    cnf(c, negated_conjecture, pick(plum) != plum).
    """,
    """
    cnf(c_0, plain, ~ ripe(X0) | pick(X0) = X0, file('x.p', a)).
    cnf(c_1, plain, ripe(plum), file('x.p', b)).
    cnf(c_2, negated_conjecture, pick(plum) != plum, file('x.p', c)).
    cnf(c_3, plain, pick(X0) = X0 | ripe(X0) != iProver_top,
        inference(predicate_to_equality, [status(thm)], [c_0])).
    cnf(c_4, plain, ripe(plum) = iProver_top,
        inference(predicate_to_equality, [status(thm)], [c_1])).
    cnf(c_5, plain, pick(plum) = sP0_iProver_def, definition).
    cnf(c_6, plain, sP0_iProver_def != plum, inference(demodulation, [status(thm)], [c_2, c_5])).
    cnf(c_7, plain, pick(plum) = plum, inference(superposition, [status(thm)], [c_4, c_3])).
    cnf(c_8, plain, $false, inference(light_normalisation, [status(thm)], [c_7, c_5, c_6])).
    """,
)

DRODI = _case(
    "drodi",
    """
    fof(a, axiom, ?[T]: (town(T) & ![X]: (~ in(X,T) | ?[Y]: (pub(Y) & near(X,Y))))).
    fof(b, axiom, ![T]: in(mill,T)).
    fof(c, axiom, ![Y]: ~ pub(Y)).
    """,
    """
    fof(f1, axiom, ?[T]: (town(T) & ![X]: (~ in(X,T) | ?[Y]: (pub(Y) & near(X,Y)))), file('x.p')).
    fof(f2, axiom, ![T]: in(mill,T), file('x.p')).
    fof(f3, axiom, ![Y]: ~ pub(Y), file('x.p')).
    fof(f4, axiom, (?[T]: (town(T) & ![X]: (~ in(X,T) | ?[Y]: (pub(Y) & near(X,Y)))))
        => (town(sk0) & ![X]: (~ in(X,sk0) | (pub(sk1(X)) & near(X,sk1(X))))),
        introduced(choice_axiom, [])).
    fof(f5, plain, town(sk0) & ![X]: (~ in(X,sk0) | (pub(sk1(X)) & near(X,sk1(X)))),
        inference(skolemize, [status(esa), new_symbols(skolem, [sk0, sk1])], [f4, f1])).
    fof(f6, plain, pub(sk1(mill)), inference(resolution, [status(thm)], [f5, f2])).
    fof(f7, plain, $false, inference(resolution, [status(thm)], [f6, f3])).
    """,
)

INEQUALITY_SPLITTING = _case(
    "vampire-ins",
    """
    fof(a, axiom, ![X]: (top(X) != lid(box) | shut(X))).
    fof(b, axiom, top(jar) = lid(box)).
    fof(c, axiom, ~ shut(jar)).
    """,
    """
    fof(f1, axiom, ![X]: (top(X) != lid(box) | shut(X)), file('x.p', a)).
    fof(f2, axiom, top(jar) = lid(box), file('x.p', b)).
    fof(f3, axiom, ~ shut(jar), file('x.p', c)).
    fof(f4, definition, ~ sP0(lid(box)),
        introduced(definition, [new_symbols(definition, [sP0])], [inequality_splitting_name])).
    fof(f5, plain, ![X]: (sP0(top(X)) | shut(X)), inference(inequality_splitting, [], [f1, f4])).
    fof(f6, plain, sP0(lid(box)) | shut(jar), inference(superposition, [], [f5, f2])).
    fof(f7, plain, $false, inference(resolution, [], [f6, f4, f3])).
    """,
)

CONGRUENCE = _case(
    "vampire-acc",
    """
    fof(a, axiom, day = noon).
    fof(b, axiom, hot(sun(day))).
    fof(c, axiom, ~ hot(sun(noon))).
    """,
    """
    fof(f1, axiom, day = noon, file('x.p', a)).
    fof(f2, axiom, hot(sun(day)), file('x.p', b)).
    fof(f3, axiom, ~ hot(sun(noon)), file('x.p', c)).
    fof(f4, definition, spl1 <=> day = noon, introduced(definition, [], [avatar_definition])).
    fof(f5, definition, spl2 <=> hot(sun(day)), introduced(definition, [], [avatar_definition])).
    fof(f6, definition, spl3 <=> hot(sun(noon)), introduced(definition, [], [avatar_definition])).
    fof(f7, plain, spl1, inference(avatar_split_clause, [], [f1, f4])).
    fof(f8, plain, spl2, inference(avatar_split_clause, [], [f2, f5])).
    fof(f9, plain, ~ spl3, inference(avatar_split_clause, [], [f3, f6])).
    fof(f10, axiom, day != noon | sun(day) = sun(noon), introduced(theory, [sat_conflict], [])).
    fof(f11, axiom, sun(day) != sun(noon) | ~ hot(sun(day)) | hot(sun(noon)),
        introduced(theory, [sat_conflict], [])).
    cnf(s1, plain, ~ spl1 | spl9, inference(sat_conversion, [], [f10])).
    cnf(s2, plain, ~ spl9 | ~ spl2 | spl3, inference(sat_conversion, [], [f11])).
    cnf(s3, plain, $false, inference(rat, [], [f7, f8, f9, s1, s2])).
    """,
)

NAMES_AND_SKOLEMS = _case(
    "vampire-newcnf",
    """
    fof(a, axiom, calm | ?[W]: (wave(W) & ![X]: (~ boat(X) | ?[Y]: (hits(Y,X) & from(Y,W))))).
    fof(b, axiom, ~ calm & boat(ark) & ![Y]: ~ hits(Y,ark)).
    """,
    """
    fof(f1, axiom, calm | ?[W]: (wave(W) & ![X]: (~ boat(X) | ?[Y]: (hits(Y,X) & from(Y,W)))),
        file('x.p', a)).
    fof(f2, axiom, ~ calm & boat(ark) & ![Y]: ~ hits(Y,ark), file('x.p', b)).
    fof(f3, plain, calm | sP2(sK0), inference(cnf_transformation, [], [f1])).
    fof(f4, plain, ![W,X]: (~ sP2(W) | ~ boat(X) | hits(sK1(W,X),X)),
        inference(cnf_transformation, [], [f1])).
    fof(f5, plain, calm | ~ boat(ark) | hits(sK1(sK0,ark),ark),
        inference(resolution, [], [f3, f4])).
    fof(f6, plain, $false, inference(resolution, [], [f5, f2])).
    """,
)

CASES_OF_A_FUNCTION = _case(
    "function-by-cases",
    """
    fof(a, axiom, ![X]: (odd(X) => even(next(X)))).
    fof(b, axiom, ![X]: (odd(X) | even(X))).
    fof(c, axiom, ![X]: ~ even(X)).
    """,
    """
    fof(d1, definition, ![X]: (odd(X) => up(X) = next(X)), introduced(definition, [], [])).
    fof(d2, definition, ![Y]: (odd(Y) | up(Y) = Y), introduced(definition, [], [])).
    fof(s, plain, even(up(one)), inference(superposition, [status(thm)], [a, b, d1, d2])).
    fof(end, plain, $false, inference(resolution, [status(thm)], [s, c])).
    """,
)

DEFINING_CLAUSES = _case(
    "defining-clauses",
    """
    fof(a, axiom, ![X]: (free(X) | (paid(X) & sent(X)))).
    fof(b, axiom, ~ free(tea) & ~ sent(tea)).
    """,
    """
    cnf(d1, definition, ~ done(X) | paid(X), introduced(definition, [], [])).
    cnf(d2, definition, ~ done(X) | sent(X), introduced(definition, [], [])).
    cnf(d3, definition, done(X) | ~ paid(X) | ~ sent(X), introduced(definition, [], [])).
    cnf(s, plain, free(X) | done(X), inference(resolution, [status(thm)], [a, d3])).
    cnf(end, plain, $false, inference(resolution, [status(thm)], [s, d2, b])).
    """,
)
