"""Small THF problems with proofs around the steps under test."""

from unittest import mock

from support.proofs import BAD, UNDECIDED, ProofTest, check

TYPES = """a: $i; b: $i; f: $i > $i; g: $i > $i; p: $i > $o; q: $i > $o; r: $i > $i > $o; s: $o;
    t: $o; m: $o > $o; h: ($i > $o) > $o; k: ($i > $i) > $i; id: !>[A: $tType]: (A > A);
    ok: $o"""


def declarations(types):
    return "".join(f"thf(type, type, {each}).\n" for each in types.split(";") if each)


def step(name, formula, *parents, rule="consequence", notes="status(thm)"):
    source = f"inference({rule}, [{notes}], [{', '.join(parents)}])"
    return f"thf({name}, plain, ({formula}), {source}).\n"


def introduced(name, formula, kind="definition"):
    return f"thf({name}, plain, ({formula}), introduced({kind}, [], [])).\n"


def beside(steps, *axioms, new="", role="axiom", types=TYPES):
    """A proof that is right by itself, and also holds the steps. The axioms are a1, a2, ..."""
    formulas = {"always": "ok", "never": "~ ok"}
    formulas.update({f"a{number}": each for number, each in enumerate(axioms, 1)})
    lines = [
        (f"thf({name}, {role if name == 'a2' else 'axiom'}, ({each})", name)
        for name, each in formulas.items()
    ]
    problem = declarations(types) + "".join(f"{line}).\n" for line, _ in lines)
    leaves = "".join(f"{line}, file('problem.p', {name})).\n" for line, name in lines)
    return problem, declarations(new) + leaves + steps + step("end", "$false", "always", "never")


def inference(conclusion, *premises, **how):
    """One step s1, which cites all the premises."""
    parents = [f"a{number}" for number in range(1, len(premises) + 1)]
    new = how.pop("new", "")
    return beside(step("s1", conclusion, *parents, **how), *premises, new=new)


class HigherTest(ProofTest):
    profiles = ("sound",)

    def not_good(self, case):
        """Where a wrong step may have no finite standard countermodel that shows it."""
        with mock.patch("proofguard.checking.schedule.LAST_EFFORT", 1):
            outcome = check(*case)
        self.assertIn(outcome.exit_code, (BAD, UNDECIDED), case[1])
        self.assertNotIn("internal error", f"{outcome.reason} {outcome.notes}")
