"""What must hold for any input, shared by the seeded tests and the fuzzer.

Each `try_*` takes bytes, raises if a property fails, and returns whether the input was readable.
"""

import re
from contextlib import suppress
from time import monotonic

import proover
from proofguard.checking.answer.verify import verify
from proofguard.notation import show
from proofguard.reading.extract import model_statements, statements_in, steps_in
from proofguard.reading.files import decode
from proofguard.report.text import details
from proofguard.request import Request
from proofguard.result.outcome import GOOD, UNREADABLE
from support import ROOT

PROOF = (ROOT / "Proofs/parents.s").read_text()
# Ada need have no ancestor here, so no proof of this may ever be accepted.
NON_THEOREM = (ROOT / "Problems/parents.p").read_text().replace("(Z,ada)", "(ada,Z)")
WRONG_PROOF = PROOF.replace("(Z,ada)", "(ada,Z)")
EVERY_FORM = r"""% a comment
include('Axioms/a.ax', [one, 'Two', 3]).
fof(1, axiom, ![X,Y]: ?[X]: ((p(X) <=> ~ q(f(Y),"d\"o")) <~> (X != Y ~| 'it\'s'(-1/2,3.0e-4)))).
/* block */ cnf('A b', negated_conjecture-x, ~ p(X) | X = $sum(Y,1) | $$own | $false, unknown, []).
fof(s, plain, (a <= b) ~& (c & d & `E), inference(r, [status(thm), n(X):[y]], [1:[b(X,$fot(a))]])).
# another comment
fof(t, plain, [a, b] --> [c], introduced(definition, [$cnf(~ a | (b))])).
"""
NESTED = (
    "fof(b, plain, $false, inference(r, [], [fof(a, plain, p, inference(s, [], [c])).])).\n"
    "cnf(c, axiom, p).\n"
)
SAMPLES = [
    EVERY_FORM,
    NESTED,
    WRONG_PROOF,
    f"Here it is:\n```tptp\n{WRONG_PROOF}```\nDone (at last).\n",
    "".join(f"0.01/0.02\t{line}\n" for line in WRONG_PROOF.splitlines()) + "0.01/0.03\tEOF\n",
]
# Sorts, polymorphism, Booleans as terms and arithmetic. Only p(a) is given, so p(b) is no theorem.
TYPED_NON_THEOREM = """tff(s, type, s: $tType). tff(a, type, a: s). tff(b, type, b: s).
tff(p, type, p: s > $o). tff(n, type, n: (s * $int) > $int). tff(w, type, w: $o > s).
tff(list, type, list: $tType > $tType). tff(nil, type, nil: !>[T: $tType]: list(T)).
tff(given, axiom, p(a)).
tff(goal, conjecture, p(b)).
"""
TYPED_PROOF = """tff(sk, type, sk: s).
tff(given, axiom, p(a), file(f, given)).
tff(goal, conjecture, p(b), file(f, goal)).
tff(neg, negated_conjecture, ~ p(b), inference(negate, [status(cth)], [goal])).
{}
tcf(all, plain, ![X: s]: p(X), inference(r, [status(thm)], [given, more])).
tff(end, plain, $false, inference(r, [status(thm)], [all, neg])).
"""
TYPED_SAMPLES = [
    TYPED_PROOF.format(f"tff(more, plain, {formula}, inference(r, [status(thm)], [given])).")
    for formula in (
        "?[X: s]: (p(X) | X = sk)",
        "![T: $tType, L: list(T)]: (L = nil(T) | L != nil(T))",
        "![B: $o]: (w(B) = w(~ ~ B) & p($ite(B, a, a)))",
        "$let(c: s, c := a, p(c))",
        "![N: $int]: $less(n(a, N), $sum(n(a, N), 1))",
    )
]
# Only h @ p is given, and p need not be s, so h @ s is no theorem.
HIGHER_NON_THEOREM = """thf(p, type, p: $i > $o). thf(s, type, s: $i > $o). thf(a, type, a: $i).
thf(h, type, h: ($i > $o) > $o). thf(id, type, id: !>[T: $tType]: (T > T)).
thf(given, axiom, h @ p).
thf(goal, conjecture, h @ s).
"""
HIGHER_PROOF = """thf(sk, type, sk: $i > $i).
thf(given, axiom, h @ (^[X: $i]: (p @ X)), file(f, given)).
thf(goal, conjecture, h @ s, file(f, goal)).
thf(neg, negated_conjecture, ~ (h @ s), inference(negate, [status(cth)], [goal])).
thf(more, plain, {}, inference(r, [status(thm)], [given])).
thf(all, plain, ![P: $i > $o]: (h @ P), inference(r, [status(thm)], [given, more])).
thf(end, plain, $false, inference(r, [status(thm)], [all, neg])).
"""
HIGHER_SAMPLES = [
    HIGHER_PROOF.format(formula)
    for formula in (
        "?[P: $i > $o]: ((h @ P) & ((P @ a) = (p @ a)))",
        "(?? @ p) => (p @ (@+[X: $i]: (p @ X)))",
        "![T: $tType, F: T > T]: (((=) @ F @ (id @ T)) | (F != (id @ T)))",
        "$let(q: $i > $o, q @ X := ((&) @ (p @ X) @ $true), h @ q)",
        "h @ ($ite @ (!! @ s) @ p @ ((^[F: $i > $o]: F) @ p))",
    )
]
_TOKENS = r"""thf( @ ^ ^[X:$i]: ^[F:$i>$o]: @+ @- @@+ @@- @= !! ?? (&) (~) (=) F
    tcf( type $tType $o $i $int $rat !> > * := $ite( $let( $sum( ![X:s]: s T
    fof( cnf( tff( include( inference( introduced( file( status(thm) status(esa)
    status(cth) skolemize( new_symbols(skolem,[ bind( $fot( $cnf( theory(equality) axiom conjecture
    plain negated_conjecture $true $false ![X]: ?[Y]: X Y p a <=> <~> => <= ~| ~& --> != = ~ & |
    ( ) [ ] , : . ). ' " \ ` % # /* */ ``` <pre> 1 -1/2 1.5e3 0.00/0.01 é"""
_QUOTES_AND_COMMENTS = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[%#][^\n]*|/\*[\s\S]*?\*/"""
WORDS = [
    *_TOKENS.split(),
    *("\n", "\r", "\t", "\0", "\x1b", "\ufeff", "% SZS output start", "% SZS output end"),
]


def require(condition, complaint):
    if not condition:
        raise AssertionError(complaint)


def reparsed(formula, names=()):
    return proover.parse(f"fof(a, axiom, {show(formula, names)}).", "shown")[0].formula


def try_parser(data):
    """An error has a place, nothing is dropped, and a formula survives printing and parsing."""
    text = data.decode("utf-8", "replace")
    try:
        statements = proover.parse(text, "f")
    except proover.InputError as error:
        place = re.match(r"f:(\d+):(\d+): ", str(error))
        require(place, f"no place in: {error}")
        line = text.split("\n")[int(place[1]) - 1]
        require(1 <= int(place[2]) <= len(line) + 1, f"no such column: {error}")
        return False
    bare = re.sub(_QUOTES_AND_COMMENTS, " ", text)
    if not re.search(r"\$(?:cnf|fof|tff|thf)", bare):  # what these enclose is not parsed
        ends = re.findall(r"\)\s*\.", bare)
        require(len(ends) == len(statements), "a statement was dropped")
        require(not bare.rpartition(".")[2].strip(), "text after the last statement was dropped")
    for each in statements:
        if each.tokens:  # a typed formula has no sorts yet, and is printed from its tokens
            written = " ".join(each.tokens)
            language = "thf" if each.language == "thf" else "tff"
            again = proover.parse(f"{language}(a, {each.role}, {written}).", "shown")[0].formula
            require(again is each.formula, f"{written} came back changed")
            continue
        for names in ((), each.binders):
            again = reparsed(each.formula, names)
            require(again is each.formula, f"{show(each.formula)} came back changed")
    return True


def try_reader(data):
    """Nothing but InputError is raised, and reading a file differs from parsing it by a note."""
    notes = []
    try:
        text = decode(data, "f")
        for read in (statements_in, model_statements):
            with suppress(proover.InputError):
                read(text, "f", [])
        steps = steps_in(text, "f", notes)
    except proover.InputError as error:
        require(re.search(r"\bf\b", str(error)), f"no file in: {error}")
        return False
    if not notes:
        require(len(steps) == len(proover.parse(text, "f")), "changed without a note")
    elif "/*" not in text and not any("outside the SZS markers" in note for note in notes):
        begun = len(re.findall(r"(?m)^(?:fof|cnf)\(\w+, ?(?:axiom|plain),.*\)\.$", text))
        require(len(steps) >= begun, "a step was skipped")
    return True


def try_typed_check(data):
    return try_check(data, TYPED_NON_THEOREM)


def try_higher_check(data):
    return try_check(data, HIGHER_NON_THEOREM)


def try_check(data, problem=NON_THEOREM):
    """No proof of a non-theorem is accepted, and the output is one clean line."""
    proof = data.decode("utf-8", "replace")
    request = Request("proof", "problem", proof_text=proof, problem_text=problem)
    request.backend, request.all_flaws = "replay", len(data) % 2 == 0
    outcome = verify(request, monotonic() + 0.5)
    line, printed = outcome.status_line(), details(outcome)
    outcome.steps()
    require(outcome.exit_code != GOOD, "a non-theorem was accepted")
    require("internal error" not in " ".join([line, *outcome.notes]), [line, outcome.notes])
    require(line.isprintable() and (line + printed).count("SZS status") == 1, line + printed)
    return outcome.exit_code != UNREADABLE
