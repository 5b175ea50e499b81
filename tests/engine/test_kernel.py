"""Only the kernel's rules make facts, and only `certify` says that a proof is good."""

import contextlib
import copy
import re
import types
import unittest

from support import ROOT
from support.engine import checked, formula, kernel_for, problem_of
from support.proofs import given, introduced, negation, step, unannotated

import proover
from proofguard.search.methods import Search
from proover import FALSE, TRUE, Evidence, Fact, Flaw, Kernel

TYPE_ALIASES = {"Clause", "Note", "Number", "Polynomial", "Row", "Signature", "Sum", "Symbol"}


def statements(text):
    return proover.parse(text, "proof")


class Facts(unittest.TestCase):
    def test_nothing_that_the_kernel_rests_on_can_be_changed(self):
        kernel = kernel_for()
        fact = kernel.assume(formula("p"))
        question = kernel.question([fact.formula], FALSE)
        for thing, field in (
            (fact, "assumptions"),
            (fact, "__class__"),
            (fact.formula, "normal"),
            (fact.formula, "args"),
            (question, "premises"),
            (statements("fof(a, axiom, p).")[0], "role"),
        ):
            with self.assertRaises((AttributeError, TypeError), msg=field):
                setattr(thing, field, ())
            with self.assertRaises((AttributeError, TypeError), msg=field):
                delattr(thing, field)

    def test_a_leaf_is_one_of_this_problems_axioms(self):
        problem = problem_of("fof(a, axiom, p). fof(c, conjecture, q). fof(u, unknown, r).")
        kernel = Kernel(problem)
        axiom, *others = problem.formulas
        self.assertEqual(kernel.leaf(axiom).assumptions, ())
        for statement in (*others, axiom._replace(formula=FALSE)):
            with self.assertRaises(Flaw):
                kernel.leaf(statement)

    def test_a_cut_keeps_what_its_lemmas_assume(self):
        kernel, p, q = kernel_for(), formula("p"), formula("q")
        both = kernel.consequence([p, q], formula("p & q"), Evidence())
        self.assertEqual(kernel.cut(both, [kernel.assume(q)]).assumptions, (p, q))
        from_q = kernel.consequence([formula("p & q")], p)
        self.assertEqual(kernel.cut(both, [from_q]).assumptions, (q, formula("p & q")))

    def test_two_lemmas_cannot_rest_on_each_other(self):
        kernel, one, other = kernel_for(), formula("p & q"), formula("q & p")
        lemmas = [kernel.consequence([one], other), kernel.consequence([other], one)]
        self.assertEqual(set(kernel.cut(kernel.assume(one), lemmas).assumptions), {one, other})

    def test_a_discharge_removes_just_what_it_writes_down(self):
        kernel, p, q = kernel_for(), formula("p"), formula("q")
        fact = kernel.discharge(kernel.consequence([p, q], formula("p & q"), Evidence()), [p])
        self.assertIs(fact.formula, formula("p => (p & q)"))
        self.assertEqual(fact.assumptions, (q,))

    def test_evidence_is_kept_on_request(self):
        for keeps in (False, True):
            evidence, kernel = Evidence(), Kernel(problem_of(""), keep_evidence=keeps)
            fact = kernel.consequence([formula("p")], formula("p | q"), evidence)
            self.assertIs(fact.evidence, evidence if keeps else None)


class FinalCheck(unittest.TestCase):
    def setUp(self):
        problem = problem_of("fof(a, axiom, p). fof(b, axiom, ~ p). fof(c, conjecture, q).")
        self.kernel = kernel = Kernel(problem)
        self.leaves = [kernel.leaf(each) for each in problem.formulas[:2]]
        self.clash = kernel.consequence([formula("p"), formula("~ p")], FALSE, Evidence())
        self.false = kernel.cut(self.clash, self.leaves)

    def refused(self, cause, proof, facts, refutation=None):
        with self.assertRaisesRegex(Flaw, cause):
            self.kernel.certify(statements(proof), facts, refutation or self.false)

    def test_a_good_proof(self):
        proof = "fof(x, axiom, p). fof(y, axiom, ~ p)." + step("s", "$false", "x", "y")
        self.assertIsNone(
            self.kernel.certify(statements(proof), [*self.leaves, self.false], self.false)
        )

    def test_it_needs_false_without_assumptions(self):
        self.refused("without assumptions", "", [], self.clash)
        self.refused("without assumptions", "", [], self.leaves[0])

    def test_each_step_needs_its_own_formula(self):
        self.refused("without a fact", "fof(x, axiom, q).", self.leaves[:1])
        self.refused("without a fact", "fof(x, axiom, p). fof(y, axiom, ~ p).", self.leaves[:1])

    def test_a_step_rests_only_on_what_it_cites(self):
        proof = "fof(x, axiom, p). fof(y, axiom, ~ p)." + step("s", "$false", "x")
        self.refused("more than its parents", proof, [*self.leaves, self.false])
        proof = "fof(x, axiom, p)." + step("s", "~ q", "x")
        facts = [self.leaves[0], self.kernel.negated_conjecture()]
        self.refused("more than its parents", proof, facts)

    def test_a_step_may_cite_the_conjecture_by_its_name_in_the_problem(self):
        steps, facts = statements(step("s", "~ q", "c")), [self.kernel.negated_conjecture()]
        self.assertIsNone(self.kernel.certify(steps, facts, self.false))

    def test_a_derived_step_is_not_the_conjecture_even_with_its_fact(self):
        conjecture = self.kernel.assume(formula("q"))
        facts = [conjecture, conjecture, self.kernel.negated_conjecture()]
        proof = "fof(x, conjecture, q)." + step("y", "q", "x")
        steps = statements(proof + step("s", "~ q", "x"))
        self.assertIsNone(self.kernel.certify(steps, facts, self.false))
        self.refused("more than its parents", proof + step("s", "~ q", "y"), facts)

    def test_a_fact_from_elsewhere_is_refused(self):
        other = problem_of("fof(a, axiom, $false).")
        foreign = Kernel(other).leaf(other.formulas[0])
        fields = {"formula": FALSE, "assumptions": (), "rule": "leaf", "premises": ()}
        forged = type("Fact", (), {**fields, "maker": self.kernel})()
        for fact in (foreign, forged):
            self.refused("did not make", "", [], fact)
            self.refused("did not make", "", [], self.kernel.cut(self.kernel.assume(FALSE), [fact]))
        with self.assertRaises(AttributeError):
            Fact().formula = FALSE

    def test_the_ledger_sees_every_extension_behind_a_fact(self):
        kernel = self.kernel
        for texts in (
            ["d <=> p", "d <=> ~ p"],
            ["d <=> ~ d"],
            ["d <=> ~ e", "e <=> d"],
            ["q <=> p"],
        ):
            definitions = [kernel.define(formula(text)) for text in texts]
            self.refused("not new", "", [], kernel.cut(self.false, definitions))


def damage(thing, seen):
    """Changes all that can be reached from a thing by attributes, items and bound methods."""
    if id(thing) in seen or isinstance(thing, (str, int, float, type, types.ModuleType)):
        return
    seen[id(thing)] = thing
    if isinstance(thing, types.MethodType):
        return damage(thing.__self__, seen)
    names = [name for name in dir(thing) if not name.startswith("__")]
    values = [getattr(thing, name, None) for name in names]
    if isinstance(thing, (tuple, list, set, frozenset, dict, types.MappingProxyType)):
        values += [
            *thing,
            *(thing.values() if hasattr(thing, "values") and hasattr(thing, "keys") else ()),
        ]
    for value in values:
        damage(value, seen)
    for name in names:
        old = getattr(thing, name, None)
        for new in (FALSE if isinstance(old, proover.Node) else (FALSE,), True):
            with contextlib.suppress(AttributeError, TypeError):
                setattr(thing, name, new)
                break
    for change in (
        lambda: thing.append(FALSE),
        lambda: thing.add(FALSE),
        lambda: thing.update(dict.fromkeys(thing, FALSE)),
    ):
        with contextlib.suppress(AttributeError, TypeError, RuntimeError):
            change()


class Vandal(Search):
    """Changes everything that it is given, then answers as if $false were a premise."""

    calls = 0

    def evidence(self, question, effort, deadline):
        self.calls += 1
        damage(question, {})
        yield from super().evidence(question._replace(premises=(FALSE,)), 0, deadline)
        yield from super().evidence(question, min(effort, 1), deadline)

    def countermodels(self, question, effort, deadline):
        damage(question, {})
        return ()

    def expansions(self, candidates, new, deadline):
        damage((candidates, new), {})
        everything = frozenset(proover.symbols(*[each.formula for each in candidates]))
        for expansion in super().expansions(candidates, everything, deadline):
            yield copy.copy(expansion)
            expansion.premises, expansion.source = (FALSE,), TRUE
            yield expansion


class ChangingFinder(unittest.TestCase):
    def test_no_non_theorem_passes(self):
        untyped, leaves = given("q(k)", a="![X]: ?[Y]: r(X,Y)", b="![X]: (p(X) | q(X))")
        leaves += negation("~ q(k)")
        typed = "tff(t, type, t: $tType). tff(u, axiom, ![X:t,Y:t]: X = Y)." + untyped
        for problem in (untyped, typed):
            for middle in (
                step("s", "q(k)", "b"),
                unannotated("s", "r(k,e) & q(k)", "a"),
                introduced("s", "(?[Y]: p(Y)) => q(e)") + step("t", "q(k)", "s"),
                "cnf(s, axiom, q(X)).\n",
            ):
                finder, proof = Vandal(), leaves + middle + step("f", "$false", "s", "n")
                self.assertNotEqual(checked((problem, proof), finder).verdict, "good", middle)
                self.assertTrue(finder.calls)

    def test_it_cannot_spoil_a_theorem_either(self):
        problem, leaves = given("q(k)", a="![X]: q(X)")
        proof = leaves + negation("~ q(k)") + step("f", "$false", "a", "n")
        self.assertEqual(checked((problem, proof), Vandal()).verdict, "good")

    def test_the_damage_is_real(self):
        victim = Evidence()
        damage((victim,), {})
        self.assertEqual(victim.lemmas, (FALSE,))


class Interface(unittest.TestCase):
    def test_the_package_uses_only_what_the_engine_lists(self):
        used = set()
        for path in (ROOT / "proofguard").rglob("*.py"):
            text = path.read_text(encoding="utf-8")
            used.update(re.findall(r"\bproover\.(?!py\b)(\w+)", text))
            for names in re.findall(r"from proover import (\([^)]*\)|.*)", text):
                used.update(re.findall(r"(?<!as )\b(?!as\b)\w+", names))
        self.assertGreater(len(used), 50)
        self.assertEqual(used - set(proover.__all__) - TYPE_ALIASES, set())
        self.assertEqual([name for name in proover.__all__ if not hasattr(proover, name)], [])
