"""Typed, arithmetic and higher-order problems for the Lean export, each proved in one step."""

from collections import namedtuple
from fractions import Fraction
from math import ceil, floor, trunc

from support.export_cases import discharging, from_text
from support.proofs import given, introduced, step


def typed(declarations, conjecture, *axioms, language="tff"):
    """The axioms are called h0, h1 and so on."""
    parts = [each for each in declarations.split(";") if each]
    lines = [f"{language}(t{n}, type, {each})." for n, each in enumerate(parts)]
    lines += [f"{language}(h{n}, axiom, {each})." for n, each in enumerate(axioms)]
    return from_text("\n".join([*lines, f"{language}(goal, conjecture, {conjecture}).\n"]))


def higher(declarations, conjecture, *axioms):
    return typed(declarations, conjecture, *axioms, language="thf")


def _by_induction(step, bound):
    """The one step names the rule, so that the search tries it."""
    problem, _ = typed("p: $int > $o", f"![X:$int]: ({bound}(0,X) => p(X))", "p(0)", step)
    guarded = f"![X:$int]: (({bound}(0,X) & p(X)) => {step.partition('=> ')[2][:-1]})"
    axiom = f"(p(0) & {guarded}) => ![X:$int]: ({bound}(0,X) => p(X))"
    return problem, (
        f"tff(i, plain, {axiom}, introduced(definition, [], [induction_formula])).\n"
        "tff(f, plain, $false, inference(refute, [status(cth)], [i, h0, h1, goal])).\n"
    )


# `by_hand` is the problem as a Lean user would state it. `bridge` shows that the statement is the
# same. `weak` has a pattern and its replacement, which make the theorem false.
Kind = namedtuple("Kind", "case by_hand bridge weak")
_LISTS = """list: $tType > $tType; nil: !>[A:$tType]: list(A);
    cons: !>[A:$tType]: ((A * list(A)) > list(A)); has: !>[A:$tType]: ((A * list(A)) > $o)"""
KINDS = {
    "Booleans": Kind(
        typed(
            "f: $o > $i; a: $i; b: $i; p: $o; q: $o",
            "$let(c: $i, c := $ite(q, a, b), f(p & q) = c)",
            "![X:$o]: (X => f(X) = a)",
            "p & q",
        ),
        """∀ (I : Type) (f : Prop → I) (p q : Prop) [Decidable q] (a b : I),
          (∀ X : Prop, X → f X = a) → p ∧ q → f (p ∧ q) = if q then a else b""",
        """⟨fun s I f p q _ a b h k => by
            have := @s I ⟨a⟩ f p q a b h k; simpa [Tptp.ite, k.2] using this,
          fun s I _ f p q a b h k => @s I f p q (Classical.propDecidable q) a b h k⟩""",
        (r"(\([hH]\d : p) ∧ q", r"\1 ∨ q"),
    ),
    "polymorphism": Kind(
        typed(
            _LISTS,
            "![B:$tType]: ?[Y:B, L:list(B)]: has(B,Y,L)",
            "![A:$tType, X:A, L:list(A)]: has(A,X,cons(A,X,L))",
        ),
        """∀ (list : {A : Type // Nonempty A} → {A : Type // Nonempty A})
          (has : ∀ A, A.val → (list A).val → Prop)
          (cons : ∀ A, A.val → (list A).val → (list A).val),
          (∀ A x l, has A x (cons A x l)) → ∀ B, ∃ y l, has B y l""",
        "Iff.rfl",
        (r"has \w+ \w+ \(cons[\w ]*\)", r"\g<0> ∨ True"),
    ),
    "integers": Kind(
        typed(
            "a: $int; b: $int",
            "$greatereq($difference(b, $quotient_e(a, 0)), $difference(2, $quotient_e(a, 0)))",
            "$greater($product(2, b), 2)",
        ),
        "∀ (b a : Int) (z : Int → Int), 2 * b > 2 → b - z a ≥ 2 - z a",
        "by simp only [Statement, Tptp.divide, if_true, Int.not_lt, Int.sub_eq_add_neg]",
        (r"\(2 : Int\) < (\(2 : Int\) \* b)", r"(1 : Int) < \1"),
    ),
    "rationals": Kind(
        typed("x: $rat", "$less(0/1, $floor($sum(x, 1/2)))", "$lesseq(1/2, x)"),
        "∀ x : Rat, 1 / 2 ≤ x → 0 < (x + 1 / 2).floor",
        "by simp only [Statement, Rat.not_lt, Rat.intCast_pos]",
        (r"x < \(1 / 2 ", "x < (1 / 3 "),
    ),
    "induction": Kind(
        _by_induction("![X:$int]: (p(X) => p($sum(X,1)))", "$lesseq"),
        "∀ p : Int → Prop, p 0 → (∀ x, p x → p (x + 1)) → ∀ x, 0 ≤ x → p x",
        "by simp only [Statement, Int.not_lt]",
        (r"(\([hH]\d : p \(0 : Int\))\)", r"\1 ∨ True)"),
    ),
    "higher order": Kind(
        higher(
            "p: $i > $o; q: $i > $o; r: ($i > $o) > $o",
            "(r @ q) & (q @ (@+[X:$i]: (q @ X)))",
            "![X:$i]: ((p @ X) <=> (q @ X))",
            "(r @ (^[Y:$i]: (p @ Y))) & ?[X:$i]: (q @ X)",
        ),
        """∀ (I : Type) [Nonempty I] (r : (I → Prop) → Prop) (q p : I → Prop),
          (∀ x, p x ↔ q x) → (r fun y => p y) ∧ (∃ x, q x) →
          r q ∧ q (Classical.epsilon fun x => q x)""",
        "Iff.rfl",
        (r"(p X\d*) ↔ q", r"\1 → q"),
    ),
}
_CYCLE = """% SZS output start FiniteModel
fof(d, fi_domain, ![X]: (X = "0" | X = "1" | X = "2")).
fof(f, fi_functors, f("0") = "1" & f("1") = "2" & f("2") = "0").
fof(p, fi_predicates, p("0") & ~ p("1") & ~ p("2")).
% SZS output end FiniteModel
"""
_MOVES = "fof(h, axiom, ![X]: f(X) != X). fof(k, axiom, ?[X]: p(X)).\n"
_WIDE = "![A,B,C,D,E,F]: ((p(A) & p(B) & p(C)) => (f(D) = E | f(E) != F | ?[G]: (p(G) & G = A)))"
MODELS = {
    "a model": Kind(
        (_MOVES + f"fof(wide, axiom, {_WIDE}).", _CYCLE),
        """∃ (I : Type) (_ : Nonempty I) (f : I → I) (p : I → Prop), (∀ x, f x ≠ x) ∧ (∃ x, p x) ∧
          ∀ a b c d e g, p a ∧ p b ∧ p c → f d = e ∨ f e ≠ g ∨ ∃ x, p x ∧ x = a""",
        "by simp only [Statement, and_true, ne_eq]",
        (r"¬\(f X = X\)", "f X = X"),
    ),
    "a countermodel": Kind(
        (_MOVES + "fof(c, conjecture, ?[X]: f(f(X)) = X).", _CYCLE),
        """¬∀ (I : Type) [Nonempty I] (f : I → I) (p : I → Prop),
          (∀ x, f x ≠ x) → (∃ x, p x) → ∃ x, f (f x) = x""",
        "Iff.rfl",
        (r"f \(f X\) = X", "f X = f X"),
    ),
}
_NESTED = "![A,B,C,D]: ((p(A) & p(B) & f(C) = D) => ![E,F]: (f(E) != f(F) | E = F | D = A))"
NESTED_MODEL = (f"fof(nested, axiom, {_NESTED}).", _CYCLE)

_OF = "f: $o > $i; g: !>[A:$tType]: (A > A); p: $o; q: $o; a: $i; b: $i; n: $int; r: $i > $o"
CORNERS = {
    "truth for a variable": typed(
        _OF, "p", "![X:$o, Y:$o]: (f(X) = f(Y) => X = Y)", "f($true) = f(p)"
    ),
    "two truth values": typed(_OF, "f(p) = a", "f($true) = a", "f($false) = a"),
    "a negated condition": typed(_OF, "r($ite(~ p, a, b))", "r(a)", "r(b)"),
    "a constant condition": typed(_OF, "$ite($true, a, b) = $ite($false, b, a)"),
    "under a quantifier": typed(
        _OF + "; s: ($i * $i) > $o", "f(![X]: s(X,a)) = f(![X]: s(X,b))", "a = b"
    ),
    "numbers as a type": typed(
        _OF, "$less(n, $sum(g($int, n), 1))", "![A:$tType, X:A]: g(A,X) = X"
    ),
    "a Skolem type": typed(
        _LISTS, "?[A:$tType, X:A]: has(A,X,nil(A))", "?[B:$tType]: ![Y:B]: has(B,Y,nil(B))"
    ),
    "downward": _by_induction("![X:$int]: (p(X) => p($sum(X,-1)))", "$greatereq"),
    "squares": typed("x: $rat", "$lesseq(0/1, $product(x, x))"),
    "no half": typed("m: $int; n: $int", "$product(2, m) != $sum($product(4, n), 1)"),
    "a whole floor": typed("n: $int", "$to_int($to_rat($sum(n, 1))) = $sum(1, n)"),
    "a third": typed("x: $rat", "$product(3/1, $quotient(x, $sum(1/1, 2/1))) = x"),
    "a long numeral": typed("", f"$less({'7' * 5000}, $sum({'7' * 5000}, 1))"),
    "Leibniz": higher("a: $i; b: $i", "a = b", "![P:$i > $o]: ((P @ a) => (P @ b))"),
    "functions": higher("f: $i > $i; g: $i > $i", "f = g", "![X:$i]: ((f @ X) = (g @ X))"),
    "description": higher("a: $i", "(@-[X:$i]: (X = a)) = a"),
    "function types": higher(
        "k: !>[A:$tType]: (A > A); f: $i > $o; a: $i",
        "k @ ($i > $o) @ f @ a",
        "![A:$tType, X:A]: ((k @ A @ X) = X)",
        "f @ a",
    ),
}

_WAYS = {"e": lambda x, y: (floor if y > 0 else ceil)(x / y), "t": lambda x, y: trunc(x / y)}
_WAYS["f"] = lambda x, y: floor(x / y)
_UNARY = {"floor": floor, "ceiling": ceil, "truncate": trunc, "round": round, "abs": abs}


def _numeral(value, sort):
    return str(value) if sort == "int" else f"{value.numerator}/{value.denominator}"


def evaluations(sort):
    """Each operation at numbers of both signs, with the value that Python gives it."""
    x, y = (Fraction(7), Fraction(2)) if sort == "int" else (Fraction(17, 3), Fraction(3, 2))
    facts = [(name, [a], work(a)) for name, work in _UNARY.items() for a in (x, -x)]
    for way, quotient in _WAYS.items():
        for a, b in ((-x, y), (x, -y)):
            facts.append((f"quotient_{way}", [a, b], quotient(a, b)))
            facts.append((f"remainder_{way}", [a, b], a - b * quotient(a, b)))
    equations = [
        f"${name}({','.join(_numeral(arg, sort) for arg in args)}) = {_numeral(value, sort)}"
        for name, args, value in facts
    ]
    return typed("", " & ".join(equations))


def meanings(sort):
    """Claims that each need what the engine says of one operation at an unknown."""
    zero, one, three = (_numeral(Fraction(n), sort) for n in (0, 1, 3))
    claims = [f"$less($remainder_{way}(x, {three}), {three})" for way in "etf"]
    claims += [f"$lesseq(${name}(x), $sum(x, {one}))" for name in _UNARY if name != "abs"]
    claims += [f"$lesseq({zero}, $abs(x))", "$is_int($floor(x))", "$is_rat(x)"]
    claims.append(f"(x != {zero} => $product($quotient(x, x), $to_rat(x)) = $to_rat(x))")
    line = "tff(s{}, plain, {}, introduced(tautology)).\n"
    steps = [line.format(*each) for each in enumerate(claims)]
    names = ", ".join(f"s{n}" for n in range(len(claims)))
    steps.append(f"tff(f, plain, $false, inference(r, [status(cth)], [goal, {names}])).")
    return typed(f"x: ${sort}", "$true")[0], "".join(steps)


def shapes(size):
    """Each conjunct of one axiom is used; and many assumptions are discharged at once."""
    links = [f"(p{n} => p{n + 1})" for n in range(size)]
    problem, leaves = given(a=" & ".join(links), s0="p0", z=f"~ p{size}")
    uses = "".join(step(f"s{n + 1}", f"p{n + 1}", f"s{n}", f"h{n}") for n in range(size))
    taken = "".join(step(f"h{n}", f"~ p{n} | p{n + 1}", "a") for n in range(size))
    assumed = "".join(introduced(f"h{n}", link, "assumption") for n, link in enumerate(links))
    names = [f"h{n}" for n in range(size)]
    closed = discharging("d", f"({' & '.join(links)}) => p{size}", names, f"s{size}")
    return {
        "conjuncts": (problem, leaves + taken + uses + step("f", "$false", f"s{size}", "z")),
        "assumptions": (
            problem,
            leaves + assumed + uses + closed + step("f", "$false", "d", "a", "z"),
        ),
    }
