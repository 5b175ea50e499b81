"""Generators of large problems with proofs. Each takes a size and returns {file name: text}.

The problem is always `problem.p` and the proof `proof.s`.
"""

THM = "[status(thm)]"


def _files(axioms, steps, **others):
    """`axioms` maps names to formulas, and each becomes a leaf."""
    problem = "".join(f"fof({name}, axiom, {formula}).\n" for name, formula in axioms.items())
    leaves = "".join(
        f"fof({name}, axiom, {formula}, file('problem.p', {name})).\n"
        for name, formula in axioms.items()
    )
    return {"problem.p": problem, "proof.s": leaves + "".join(steps), **others}


def step(name, formula, *parents):
    return f"fof({name}, plain, {formula}, inference(r, {THM}, [{', '.join(parents)}])).\n"


def _refutation(*parents):
    return step("end", "$false", *parents)


def tower(depth, core):
    return "f(" * depth + core + ")" * depth


def deep_instance(depth):
    ground = f"p({tower(depth, 'c')})"
    axioms = {"a": f"![X]: p({tower(depth, 'X')})", "b": f"~ {ground}"}
    return _files(axioms, [step("s", ground, "a"), _refutation("s", "b")])


def deep_unifier(depth):
    axioms = {"a": f"![X]: p(X, {tower(depth, 'c')})", "b": f"![Y]: ~ p({tower(depth, 'd')}, Y)"}
    return _files(axioms, [_refutation("a", "b")])


def deep_rewrite(depth):
    axioms = {"a": f"p({tower(depth, 'c')})", "e": "c = d", "b": f"~ p({tower(depth, 'd')})"}
    return _files(axioms, [step("s", f"p({tower(depth, 'd')})", "a", "e"), _refutation("s", "b")])


def _skolemized(depth, notes):
    axioms = {
        "a": f"![X]: ?[Y]: p(X, {tower(depth, 'Y')})",
        "b": f"![Y]: ~ p(c, {tower(depth, 'Y')})",
    }
    source = f"inference(skolemize, [status(esa){notes}], [a])"
    skolemized = f"fof(s, plain, ![X]: p(X, {tower(depth, 'sk(X)')}), {source}).\n"
    return _files(axioms, [skolemized, _refutation("s", "b")])


def deep_skolemization(depth):
    return _skolemized(depth, ", new_symbols(skolem, [sk]), skolemize(Y, sk(X))")


def deep_hidden_skolemization(depth):
    return _skolemized(depth, "")


def _alternation(depth, core):
    """q0 & (q1 | (q2 & ... core)), which no flattening makes shallow."""
    return "".join(f"(q{n % 6} {'&|'[n % 2]} " for n in range(depth)) + core + ")" * depth


def deep_connectives(depth):
    ground = _alternation(depth, "p(c)")
    axioms = {"a": f"![X]: {_alternation(depth, 'p(X)')}", "b": f"~ {ground}"}
    return _files(axioms, [step("s", ground, "a"), _refutation("s", "b")])


def deep_negations(depth):
    axioms = {"a": "~ ~ " * (depth // 2) + "![X]: p(X)", "b": "(" * depth + "~ p(c)" + ")" * depth}
    return _files(axioms, [_refutation("a", "b")])


def deep_quantifiers(depth):
    variables = ",".join(f"X{n}" for n in range(depth))
    axioms = {"a": f"![{variables}]: p({variables})", "b": f"~ p({','.join('c' * depth)})"}
    return _files(axioms, [_refutation("a", "b")])


def deep_vacuous_quantifiers(depth):
    axioms = {"a": "![X]: " + "?[Y]: ![Z]: " * (depth // 2) + "p(X)", "b": "~ p(c)"}
    return _files(axioms, [_refutation("a", "b")])


def deep_inferences(depth):
    source = f"inference(r, {THM}, [" * (depth // 2) + "a, b" + "])" * (depth // 2)
    return _files({"a": "p", "b": "~ p"}, [f"fof(end, plain, $false, {source}).\n"])


def deep_equivalences(depth):
    def chain(core):
        return "".join(f"(q{n} <=> " for n in range(depth)) + core + ")" * depth

    axioms = {"a": f"![X]: {chain('p(X)')}", "b": f"~ {chain('p(c)')}"}
    return _files(axioms, [step("s", chain("p(c)"), "a"), _refutation("s", "b")])


def deep_alternation(depth):
    """Every one of the alternating quantifiers binds something."""

    def nest(term):
        levels = (f"{'?!'[n % 2]}[Y]: (q(Y) {'&|'[n % 2]} " for n in range(depth // 2))
        return "".join(levels) + f"p({term})" + ")" * (depth // 2)

    axioms = {"a": f"![X]: {nest('X')}", "b": f"~ {nest('c')}"}
    return _files(axioms, [step("s", nest("c"), "a"), _refutation("s", "b")])


def deep_definition(depth):
    body = f"p({tower(depth, 'X')})"
    defined = f"fof(d, plain, ![X]: (new(X) <=> {body}), introduced(definition)).\n"
    axioms = {"a": f"![X]: {body}", "b": f"~ p({tower(depth, 'c')})"}
    return _files(axioms, [defined, step("s", "new(c)", "a", "d"), _refutation("s", "d", "b")])


def deep_negated_conjecture(depth):
    claim = _alternation(depth, "p")
    pushed = claim.translate(str.maketrans({"&": "|", "|": "&", "q": "~ q", "p": "~ p"}))
    negated = f"fof(n, plain, {pushed}, inference(negated_conjecture, [status(cth)], [c])).\n"
    files = _files({"a": claim}, [negated, _refutation("a", "n")])
    return {name: f"fof(c, conjecture, {claim}).\n{text}" for name, text in files.items()}


def deep_flaw(depth):
    claim = f"![X]: p({tower(depth, 'X')})"
    axioms = {"a": f"p({tower(depth, 'c')})", "b": f"~ {claim}"}
    return _files(axioms, [step("s", claim, "a"), _refutation("s", "b")])


def deep_ground_flaw(depth):
    claim = _alternation(depth, "p(d)")
    axioms = {"a": _alternation(depth, "p(c)"), "b": f"~ {claim}"}
    return _files(axioms, [step("s", claim, "a"), _refutation("s", "b")])


def wide_conjunction(width):
    atoms = [f"p{n}" for n in range(width)]
    axioms = {"a": " & ".join(atoms), "b": " | ".join(f"~ {atom}" for atom in atoms[::2])}
    return _files(axioms, [step("s", " & ".join(atoms[::-1]), "a"), _refutation("s", "b")])


def wide_instance(width):
    ground = " & ".join(f"p{n}(c)" for n in range(width))
    axioms = {"a": f"![X]: ({ground.replace('(c)', '(X)')})", "b": f"~ ({ground})"}
    return _files(axioms, [step("s", ground, "a"), _refutation("s", "b")])


def many_steps(count):
    """Modus ponens and weakening by turns, each step on the one before."""
    steps = [
        step(f"s{n}", "q", f"s{n - 1}", "i") if n % 2 else step(f"s{n}", "p | q", f"s{n - 1}")
        for n in range(1, count)
    ]
    axioms = {"s0": "p", "i": "p => q", "b": "~ q"}
    return _files(axioms, [*steps, _refutation(f"s{count - 1}", "i", "b")])


def _implications(count, term):
    return {f"i{n}": term.format(f"p{n}", f"p{n + 1}") for n in range(count)}


def many_parents(count):
    axioms = {"a": "p0", **_implications(count, "{} => {}"), "b": f"~ p{count}"}
    return _files(axioms, [_refutation(*axioms)])


def many_quantified_parents(count):
    axioms = {"a": "p0(c)", **_implications(count, "![X]: ({}(X) => {}(X))"), "b": f"~ p{count}(c)"}
    return _files(axioms, [_refutation(*axioms)])


def many_renamed_leaves(count):
    """Each leaf is an instance of an axiom whose name it does not give."""
    files = _files({"a": "r", "b": "~ r"}, [_refutation("a", "b")])
    files["problem.p"] += "".join(f"fof(a{n}, axiom, ![X]: p(X, c{n})).\n" for n in range(count))
    files["proof.s"] += "".join(f"fof(leaf{n}, axiom, p(d, c{n})).\n" for n in range(count))
    files["problem.p"] += "fof(d, axiom, q(d)).\n"
    return files


def many_conjuncts_split(count):
    """Each step takes one conjunct of the same wide parent."""
    axioms = {"a": " & ".join(f"p{n}" for n in range(count)), "b": "~ p0"}
    steps = [step(f"s{n}", f"p{n}", "a") for n in range(count)]
    return _files(axioms, [*steps, _refutation("s0", "b")])


def many_definitions(count):
    steps = [
        f"fof(d{n}, plain, p{n + 1} <=> (p{n} & q), introduced(definition)).\n"
        for n in reversed(range(count))
    ]
    return _files({"a": "p0 & q", "b": "~ q"}, [*steps, _refutation("a", "b")])


def many_equations(count):
    axioms = {"a": "p(c0)", **{f"e{n}": f"c{n} = c{n + 1}" for n in range(count)}}
    return _files({**axioms, "b": f"~ p(c{count})"}, [_refutation(*axioms, "b")])


def long_name(length):
    name = "n" * length
    return _files({name: f"{name}('{name} ')", "b": f"![X]: ~ {name}(X)"}, [_refutation(name, "b")])


def include_diamonds(levels):
    """Each level includes the next by two ways, so there are 2 ** levels paths to the axioms."""
    files = _files({"a": "p", "b": "~ p"}, [_refutation("a", "b")])
    files[f"top{levels}.ax"], files["problem.p"] = files["problem.p"], "include('top0.ax').\n"
    for n in range(levels):
        files[f"top{n}.ax"] = f"include('left{n}.ax').\ninclude('right{n}.ax').\n"
        files[f"left{n}.ax"] = files[f"right{n}.ax"] = f"include('top{n + 1}.ax').\n"
    return files


def long_file(size):
    """A proof of at least `size` bytes, nearly all of them in formulas."""
    atom = f"p({','.join(f'a_constant_with_the_number_{n}' for n in range(300))})"
    count = size // len(atom) + 1
    steps = [step(f"s{n}", atom, f"s{n - 1}") for n in range(1, count)]
    return _files({"s0": atom, "b": f"~ {atom}"}, [*steps, _refutation(f"s{count - 1}", "b")])


def long_log(lines):
    files = _files({"a": "p", "b": "~ p"}, [_refutation("a", "b")])
    log = "given clause #12 (weight 3), kept\n" * (lines // 2)
    return {**files, "proof.s": log + files["proof.s"] + log}


DEEP_GOOD = (
    deep_instance,
    deep_unifier,
    deep_rewrite,
    deep_skolemization,
    deep_hidden_skolemization,
    deep_connectives,
    deep_negations,
    deep_quantifiers,
    deep_vacuous_quantifiers,
    deep_inferences,
    deep_equivalences,
    deep_alternation,
    deep_definition,
    deep_negated_conjecture,
)
DEEP_BAD = (deep_flaw, deep_ground_flaw)


def write_case(folder, files):
    """Returns the command's two arguments."""
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder / "problem.p", folder / "proof.s"
