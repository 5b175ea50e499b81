"""Checks proofs that are given as TPTP text, in this process."""

import time
import unittest

import support  # noqa: F401 (puts the checkout on the path)
from proofguard.checking.answer.verify import verify
from proofguard.request import Request
from proofguard.runtime import with_deep_stack

GOOD, BAD, UNREADABLE, UNDECIDED = 0, 1, 2, 3
STRICT_ONLY = "--profile sound"


def leaf(name, role, formula, cites=None):
    return f"fof({name}, {role}, {formula}, file('problem.p', {cites or name})).\n"


def step(name, formula, *parents, rule="consequence", notes="status(thm)", role="plain"):
    source = f"inference({rule}, [{notes}], [{', '.join(parents)}])"
    return f"fof({name}, {role}, {formula}, {source}).\n"


def negation(formula, *parents, name="n", rule="negated_conjecture", notes="status(cth)", **more):
    more.setdefault("role", "negated_conjecture")
    return step(name, formula, *(parents or ["c"]), rule=rule, notes=notes, **more)


def skolemization(name, formula, parent, variable, term):
    symbol = term.split("(")[0]
    notes = f"status(esa), new_symbols(skolem, [{symbol}]), skolemize({variable}, {term})"
    return step(name, formula, parent, rule="skolemize", notes=notes)


def unannotated(name, formula, *parents):
    return step(name, formula, *parents, rule="skolemize", notes="status(esa)")


def introduced(name, formula, kind="definition", notes=""):
    return f"fof({name}, plain, {formula}, introduced({kind}, [{notes}], [])).\n"


def given(conjecture=None, **axioms):
    """A problem, and the leaves that import all of it. The conjecture is named c."""
    formulas = [(name, "axiom", formula) for name, formula in axioms.items()]
    formulas += [("c", "conjecture", conjecture)] if conjecture else []
    problem = "".join(f"fof({name}, {role}, {formula}).\n" for name, role, formula in formulas)
    return problem, "".join(leaf(*formula) for formula in formulas)


def beside(steps, conjecture=None, **axioms):
    """A problem and a proof that is right by itself, and also holds the steps under test."""
    problem, leaves = given(conjecture, always="ok", never="~ ok", **axioms)
    return problem, leaves + steps + step("bottom", "$false", "always", "never")


def check(problem, proof, profile="sound", backend="replay", seconds=60, **options):
    request = Request(
        "proof.s",
        "problem.p",
        proof_text=proof,
        problem_text=problem,
        profile=profile,
        backend=backend,
        **options,
    )
    return with_deep_stack(lambda: verify(request, time.monotonic() + seconds))


class ProofTest(unittest.TestCase):
    """A case is a problem and a proof. The back end is replay unless a test says otherwise."""

    profiles = ("sound", "strict")

    def expect(self, exit_code, case, *fragments, profile=None, **options):
        for each in [profile] if profile else self.profiles:
            outcome = check(*case, profile=each, **options)
            context = f"{each}: {outcome.status_line()}\n{case[1]}"
            self.assertEqual(outcome.exit_code, exit_code, context)
            self.assertNotIn("internal error", str(outcome.notes), context)
            for fragment in fragments:
                self.assertIn(fragment, outcome.reason, context)
        return outcome

    def good(self, case, **options):
        return self.expect(GOOD, case, **options)

    def bad(self, case, name, cause, **options):
        return self.expect(BAD, case, f"step {name} (proof.s:", cause, **options)

    def undecided(self, case, name, cause, **options):
        return self.expect(UNDECIDED, case, f"step {name} (proof.s:", cause, **options)

    def unreadable(self, case, *fragments):
        return self.expect(UNREADABLE, case, *fragments)

    def finding(self, outcome, name):
        return next(each for each in outcome.steps() if each["name"] == name)
