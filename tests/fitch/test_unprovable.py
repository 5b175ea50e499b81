"""Natural deduction: the answer UNPROVABLE, and seeded properties of the checker."""

import unittest
from itertools import product
from random import Random
from unittest import mock

from support.fitch import UNPROVABLE, follows, judged, verdict, without, world_of
from tools import fitch_generate as generate
from tools.fitch_generate import random_formula, task

from proofguard.fitch import World, load_world, unprovable
from proofguard.fitch.certificate import Certificate, certifies
from proofguard.fitch.checker import Checker
from proofguard.fitch.errors import NO_DEADLINE, Refusal
from proofguard.fitch.formula import BOT, Formulas, subformulas
from proofguard.fitch.readings import CLASSICAL, Samples, narrowed, widest_readings
from proofguard.fitch.refutation import Decision, proof_from
from proofguard.fitch.rules import INFERENCES, RULES
from proofguard.fitch.short_proof import ShortProofSearch
from proofguard.fitch.syntax import Proof, Task, WrittenLine, read_task, write_proof

STANDARD, DEMO = load_world("standard"), load_world("demo")
PEIRCE = task([], "IMPL(IMPL(IMPL(p, q), p), p)")


def random_task(random, atoms="pqr", size=4):
    formulas = [random_formula(random, random.randrange(size + 1), atoms) for _ in range(4)]
    return task(formulas[1 : random.randint(1, 4)], formulas[0])


class Claims(unittest.TestCase):
    def assert_provable(self, text, world):
        """The claim is refused, with a proof that passes when it is handed in."""
        outcome = judged(UNPROVABLE, text, world=world)
        self.assertEqual(outcome.refusal, {"class": "ANSWER_MISMATCH", "id": "PROVABLE"}, text)
        self.assertEqual(verdict(outcome.notes[0], text, world=world), "VerifiedGood")

    def certificate(self, text, world):
        outcome = judged(UNPROVABLE, text, world=world)
        self.assertEqual(outcome.verdict, "VerifiedGood", text)
        return outcome.steps()[0]["countermodel"]

    def test_an_invalid_task_has_a_classical_valuation(self):
        model = self.certificate(task(["OR(p, q)"], "AND(p, p)"), DEMO)
        self.assertEqual(model["valuation"], {"p": False, "q": True})
        self.assertEqual(model["tables"]["BOT"], {"": [False]})
        self.assertEqual(model["tables"]["AND"]["TF"], [False])

    def test_the_demo_world_loses_the_right_half(self):
        text = task(["AND(p, q)"], "q")
        model = self.certificate(text, DEMO)
        self.assertEqual(model["valuation"], {"p": True, "q": False})
        self.assertEqual(model["tables"]["AND"]["TF"], [True])
        self.assert_provable(text, STANDARD)

    def test_some_tasks_need_a_cell_with_both_values(self):
        model = self.certificate(task(["AND(p, q)"], "OR(q, AND(p, r))"), DEMO)
        self.assertEqual(model["tables"]["AND"]["TF"], [True, False])
        values = {"p": True, "q": False, "r": False, "AND(p, q)": True, "AND(p, r)": False}
        self.assertEqual(model["valuation"], values)

    def test_twelve_atoms(self):
        for world in (STANDARD, DEMO):
            self.assert_provable(generate.pigeonhole_task(3), world)
        self.assert_provable(generate.parity_task(6), DEMO)
        self.assert_provable(generate.every_clause_task(6), DEMO)
        model = self.certificate(generate.every_clause_task(12, leave_out=1), DEMO)
        self.assertEqual(model["valuation"], {f"p{n}": False for n in range(12)})

    def test_a_valuation_too_rare_to_sample(self):
        model = self.certificate(task([f"p{n}" for n in range(60)] + ["AND(p0, q)"], "q"), DEMO)
        self.assertEqual([atom for atom, value in model["valuation"].items() if not value], ["q"])

    def test_certificates_in_other_worlds(self):
        for text, world in [
            (task(["p"], "OR(p, q)"), without("OR_I1", "LEM")),
            (task(["BOT"], "p"), without("BOT_E", "DNE")),
            (task(["NOT(NOT(p))"], "p"), without("DNE", "NOT_E")),
            (task(["p", "IMPL(p, q)"], "q"), without("IMPL_E")),
            (task([], "IMPL(p, p)"), world_of({"kind": "max_depth", "limit": 0})),
            (task([], "IMPL(p, p)"), world_of({"kind": "max_uses", "rules": "->I", "limit": 0})),
        ]:
            self.certificate(text, world)

    def test_proofs_in_other_worlds(self):
        shallow = world_of({"kind": "max_depth", "limit": 1})
        backwards = world_of({"kind": "citation_order", "order": "minor_first"})
        for text, world in [
            (PEIRCE, without("DNE")),
            (PEIRCE, without("reit", "LEM", "BOT_E")),
            (PEIRCE, backwards),
            (task(["p"], "OR(p, q)"), without("assume")),
            (
                task(["p", "q"], "AND(q, p)"),
                world_of({"kind": "citation_order", "order": "ascending"}),
            ),
            (task(["NOT(NOT(p))"], "p"), without("DNE")),
            (task(["IMPL(p, q)", "IMPL(q, r)"], "IMPL(p, r)"), shallow),
            (task(["p", "q"], "OR(p, q)"), World([lambda line: line.rule != "OR_I1"])),
            (task(["p"], "p"), without("reit", "AND_I")),
        ]:
            self.assert_provable(text, world)

    def test_with_neither_it_is_unknown(self):
        # Intuitionistic logic has no two-valued tables of its own.
        with mock.patch.object(unprovable, "LONG_SEARCH", 10_000):
            outcome = judged(UNPROVABLE, PEIRCE, world=without("DNE", "LEM"))
        self.assertEqual(outcome.exit_code, 3)
        self.assertIn("neither a proof in this world nor a certificate", outcome.reason)

    def test_random_tasks_are_all_decided(self):
        random = Random(1)
        verdicts = []
        for _ in range(150):
            text = random_task(random, "pqrs", 6)
            parsed = read_task(text, Formulas())
            valid = follows(parsed.premises, parsed.goal)
            verdicts.append(valid)
            (self.assert_provable if valid else self.certificate)(text, STANDARD)
            if judged(UNPROVABLE, text, world=DEMO).exit_code != 0:
                self.assertTrue(valid, text)
                self.assert_provable(text, DEMO)
        self.assertGreater(min(verdicts.count(True), verdicts.count(False)), 30)


class Certificates(unittest.TestCase):
    def test_each_condition_on_a_certificate_is_needed(self):
        formulas = Formulas()
        p, q, both = formulas.parse_list("p, q, AND(p, q)")
        claim, values = Task([both], q), {p: True, q: False, both: True}
        left = CLASSICAL | {(("AND", (True, False)), True)}
        self.assertTrue(certifies(Certificate(left, values), claim, DEMO))
        for why, tables, changes, world in [
            ("AND_E2 is unsound", left, {}, STANDARD),
            ("the valuation breaks the tables", CLASSICAL, {}, DEMO),
            ("a cell is empty", left - {(("BOT", ()), False)}, {}, DEMO),
            ("a box rule is unsound", left | {(("IMPL", (False, True)), False)}, {}, DEMO),
            ("a premise is false", left, {both: False}, DEMO),
            ("the goal is true", left, {q: True}, DEMO),
        ]:
            certificate = Certificate(tables, {**values, **changes})
            self.assertFalse(certifies(certificate, claim, world), why)
        self.assertFalse(certifies(Certificate(left, {q: False, both: True}), claim, DEMO))

    def test_no_task_gets_both_a_proof_and_a_certificate(self):
        random = Random(2)
        names = [rule.name for rule in INFERENCES]
        worlds = [STANDARD, DEMO] * 4
        worlds += [without(*random.sample(names, random.randint(1, 5))) for _ in range(24)]
        proved = certified = 0
        for world in worlds:
            readings = widest_readings(world)
            for _ in range(12):
                text = random_task(random)
                proofs, certificates = self.all_evidence(text, world, readings)
                self.assertFalse(proofs and certificates, text)
                self.assertTrue(proofs or certificates or world not in (STANDARD, DEMO), text)
                proved, certified = proved + bool(proofs), certified + bool(certificates)
        self.assertGreater(min(proved, certified), 60)

    def all_evidence(self, text, world, readings):
        formulas = Formulas()
        claim = read_task(text, formulas)
        parts = subformulas([*claim.premises, claim.goal])
        # Both provers get the classical tables, so that neither knows of the world's certificates.
        samples = Samples(CLASSICAL, parts, NO_DEADLINE)
        decision = Decision(claim, parts, CLASSICAL, NO_DEADLINE)
        proofs = [
            ShortProofSearch(claim, world, formulas, samples, NO_DEADLINE).run(500),
            proof_from(decision, world, formulas, NO_DEADLINE),
        ]
        certificates = []
        for tables in readings:
            decision = Decision(claim, parts, tables, NO_DEADLINE)
            valuation = decision.valuation()
            if valuation:
                certificates.append(narrowed(tables, valuation))
                self.assertTrue(certifies(certificates[-1], claim, world), text)
            elif tables >= CLASSICAL:
                proofs.append(proof_from(decision, world, formulas, NO_DEADLINE))
        for found in filter(None, proofs):
            self.assertEqual(verdict(write_proof(found), text, world=world), "VerifiedGood")
        return [*filter(None, proofs)], certificates


class RandomProofs(unittest.TestCase):
    def propose(self, random, formulas, premises, steps):
        """A line that fits its rule's formulas often, and takes no care over scope."""
        rule = random.choice([*RULES.values(), RULES["assume"]])
        lines = [random.choice(steps[-8:]) for _ in rule.lines]
        if rule.either_order:
            minors = [step for step in steps if step.formula in lines[0].formula.parts]
            lines[1] = random.choice(minors or steps)
        starts = [step for step in steps if step.rule == "assume"][-3:] or steps
        firsts = [random.choice(starts) for _ in rule.boxes]
        boxes = [(first, random.choice(steps[first.number - 1 :][:4])) for first in firsts]
        if rule.name == "OR_E":
            cases = [s for s in steps if s.formula.parts == tuple(f.formula for f in firsts)]
            lines = [random.choice(cases or lines)]
        pool = [step.formula for step in (*lines, *(step for box in boxes for step in box))]
        other = formulas.parse(random_formula(random, random.randrange(3)))
        a, b = pool[0] if pool else other, pool[-1] if pool else other
        near = random.choice(steps[-3:]).formula
        make = formulas.make
        options = {
            "premise": premises,
            "assume": [other, BOT, make("NOT", near), *near.parts],
            "AND_I": [make("AND", a, b)],
            "OR_I1": [make("OR", a, other), make("OR", a, a)],
            "OR_I2": [make("OR", other, a)],
            "IMPL_I": [make("IMPL", a, b)],
            "NOT_I": [make("NOT", a)],
            "NOT_E": [BOT],
            "OR_E": [b],
            "LEM": [make("OR", a, make("NOT", a))],
            "DNE": [inner for part in a.parts for inner in part.parts] or [a],
        }.get(rule.name, [a, other, *a.parts, *b.parts])
        depth = max(steps[-1].depth + random.choice([-2, -1, -1, 0, 0, 0, 1, 1]), 0)
        cites = [(line.number,) for line in lines] + [(a.number, b.number) for a, b in boxes]
        return WrittenLine(len(steps) + 1, depth, random.choice(options), rule.name, cites)

    def test_every_accepted_line_follows_from_premises_and_open_assumptions(self):
        random = Random(3)
        used = set()
        for _, world in product(range(60), (STANDARD, DEMO)):
            formulas = Formulas()
            premises = [formulas.parse(random_formula(random, 2)) for _ in range(2)]
            checker = Checker(Task(premises, BOT), world)
            steps, assumptions = [WrittenLine(1, 0, premises[0], "premise", [])], []
            checker.add(0, premises[0], RULES["premise"], [])
            for _ in range(300):
                step = self.propose(random, formulas, premises, steps)
                try:
                    if step.formula.nesting < 5:
                        checker.add(step.depth, step.formula, RULES[step.rule], step.cites)
                except Refusal:
                    pass
                if len(checker.lines) > len(steps):
                    steps.append(step)
                    used.add(step.rule)
                    opened = [step.formula] if step.rule == "assume" else []
                    assumptions[step.depth - len(opened) :] = opened
                    self.assertEqual(len(assumptions), step.depth)
                    self.assertTrue(follows(premises + assumptions, step.formula))
            while steps[-1].depth:
                steps.pop()
            text = write_proof(Proof(Task(premises, steps[-1].formula), steps))
            self.assertEqual(verdict(text, world=world), "VerifiedGood")
        self.assertEqual(used, set(RULES))
