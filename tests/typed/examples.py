"""Helpers that write typed proofs, and correct proofs of each kind."""

from support import ROOT, proofs


def _typed(write):
    return lambda *args, **more: write(*args, **more).replace("fof(", "tff(", 1)


step, negation, skolemization, unannotated, introduced, leaf = map(
    _typed,
    (
        proofs.step,
        proofs.negation,
        proofs.skolemization,
        proofs.unannotated,
        proofs.introduced,
        proofs.leaf,
    ),
)


def types(declarations):
    """Of a list with semicolons."""
    each = [text.strip() for text in declarations.split(";")]
    return "".join(f"tff({text.split(':')[0]}_type, type, {text}).\n" for text in each)


def given(declarations, steps, conjecture=None, **axioms):
    """A problem, and a proof that imports all of it and goes on with the steps."""
    problem, leaves = (text.replace("fof(", "tff(") for text in proofs.given(conjecture, **axioms))
    return types(declarations) + problem, leaves + steps


def beside(declarations, steps, **axioms):
    """The proof is right by itself, and also holds the steps under test."""
    ending = step("bottom", "$false", "always", "never")
    return given(declarations, steps + ending, always="ok", never="~ ok", **axioms)


LIBRARY = tuple((ROOT / path).read_text() for path in ("Problems/library.p", "Proofs/library.s"))

SIZES = given(
    "unit: $tType; colour: $tType; u: unit; red: colour; blue: colour; paint: unit > colour",
    negation("?[X:unit,Y:unit]: paint(X) != paint(Y)")
    + types("one: unit; other: unit")
    + unannotated("s1", "paint(one) != paint(other)", "n")
    + step("s2", "one = other", "single")
    + step("s3", "![X:unit]: X = u", "single")
    + step("s4", "?[X:colour,Y:colour]: X != Y", "two")
    + step("s5", "$false", "s1", "s2"),
    "![X:unit,Y:unit]: paint(X) = paint(Y)",
    single="![X:unit,Y:unit]: X = Y",
    two="red != blue",
)

LISTS = given(
    """fruit: $tType; nut: $tType; list: $tType > $tType; nil: !>[A:$tType]: list(A);
    cons: !>[A:$tType]: ((A * list(A)) > list(A)); has: !>[A:$tType]: ((list(A) * A) > $o);
    full: !>[A:$tType]: $o""",
    negation("?[A:$tType,X:A]: ![L:list(A)]: ~ has(A,L,X)")
    + types("some: $tType; lost: some")
    + skolemization("s1", "?[X:some]: ![L:list(some)]: ~ has(some,L,X)", "n", "A", "some")
    + skolemization("s2", "![L:list(some)]: ~ has(some,L,lost)", "s1", "X", "lost")
    + step("s3", "has(some,cons(some,lost,nil(some)),lost)", "head")
    + step("s4", "![X:nut]: ?[L:list(nut)]: has(nut,L,X)", "head")
    + step("s5", "full(fruit) | ?[X:nut]: ![Y:nut]: X = Y", "ripe")
    + step("s6", "$false", "s2", "s3"),
    "![A:$tType,X:A]: ?[L:list(A)]: has(A,L,X)",
    head="![A:$tType,X:A,L:list(A)]: has(A,cons(A,X,L),X)",
    ripe="full(fruit)",
)

SWITCHES = given(
    "lamp: $tType; wire: $tType; desk: lamp; hall: lamp; lit: lamp > $o; shown: $o > $o; dark: $o",
    negation("~ (lit($ite(dark,desk,hall)) & shown(lit(desk)))")
    + types("b: $o")
    + introduced("d", "lit(desk) <=> (b = $true)", notes="new_symbols(definition,[b])")
    + step("s1", "~ lit($ite(dark,desk,hall)) | ~ shown(b)", "n", "d")
    + step("s2", "![X:$o]: (X => shown(X))", "on")
    + step("s3", "$let(l: lamp, l := $ite(dark,desk,hall), lit(l))", "both")
    + step("s4", "?[X:lamp]: shown(lit(X))", "both", "s2")
    + step("s5", "$false", "s1", "s2", "s3", "d", "both"),
    "lit($ite(dark,desk,hall)) & shown(lit(desk))",
    both="lit(desk) & lit(hall)",
    on="shown($true)",
)

ALL = {"library": LIBRARY, "sizes": SIZES, "lists": LISTS, "switches": SWITCHES}
