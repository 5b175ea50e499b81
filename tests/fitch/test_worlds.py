"""Natural deduction: worlds from files and from Python."""

import unittest

from support import FolderTest
from support.fitch import EVERY_KIND, EVERY_RULE, judged, proof, verdict, world_of, world_text

from proofguard.fitch import Condition, World, load_world
from proofguard.fitch.world_file import parse_world


class Kinds(unittest.TestCase):
    def assert_refused_at(self, kind, cases, text=EVERY_RULE):
        """Each case is a condition's keys, and the line that it refuses or None."""
        for keys, line in cases:
            with self.subTest(keys=keys):
                category = "ALIEN_AXIOM_DISABLED" if kind == "disable" else "ALIEN_SIDE_CONDITION"
                expected = f"{category} / W1 at line {line}" if line else "VerifiedGood"
                reason = verdict(text, world=world_of({"kind": kind, **keys}))
                self.assertEqual(reason.partition(":")[0], expected)

    def test_disable(self):
        self.assert_refused_at("disable", [({"rules": "EFQ"}, 14), ({"rules": ["LEM", "dne"]}, 9)])

    def test_citation_order(self):
        cases = [
            ({"order": "major_first"}, 7),
            ({"order": "major_first", "rules": "IMPL_E"}, None),
            ({"order": "minor_first"}, 13),
            ({"order": "ascending"}, 5),
            ({"order": "ascending", "rules": "OR_E"}, None),
            ({"order": "descending"}, 7),
            ({"order": "descending", "rules": "OR_E"}, 20),
        ]
        self.assert_refused_at("citation_order", cases)

    def test_max_depth(self):
        cases = [({"limit": 0}, 6), ({"limit": 1}, None), ({"limit": 0, "rules": "reit"}, 11)]
        self.assert_refused_at("max_depth", cases)

    def test_max_citations(self):
        cases = [
            ({"limit": 0}, 3),
            ({"limit": 1}, 4),
            ({"limit": 2}, None),
            ({"limit": 1, "rules": ["AND_I", "IMPL_E"]}, 13),
            ({"limit": 1, "rules": ["AND_E1", "IMPL_E"]}, None),
        ]
        self.assert_refused_at("max_citations", cases)
        twice = proof("p", "AND(p, p)", "p [premise]", "AND(p, p) [AND_I 1, 1]")
        self.assert_refused_at("max_citations", [({"limit": 1}, 2)], twice)

    def test_max_uses(self):
        cases = [
            ({"limit": 3, "rules": "assume"}, 18),
            ({"limit": 4, "rules": "assume"}, None),
            ({"limit": 1, "rules": ["OR_I1", "OR_I2"]}, 19),
            ({"limit": 0, "rules": "LEM"}, 15),
            ({"limit": 19}, 20),
        ]
        self.assert_refused_at("max_uses", cases)

    def test_shape(self):
        cases = [
            ({"rules": "AND_I", "is": "AND(a, a)"}, 5),
            ({"rules": "AND_I", "is": "AND(_, _)"}, None),
            ({"rules": "AND_I", "is": "AND(ATOM, ATOM)"}, None),
            ({"rules": "assume", "is": "ATOM"}, 6),
            ({"rules": "assume", "is": ["ATOM", "NOT(_)"]}, None),
            ({"is_not": "OR(a, NOT(a))"}, 15),
            ({"max_nesting": 1}, 8),
            ({"of": "cited", "is_not": "BOT"}, 14),
            ({"of": "major", "is_not": "NOT(ATOM)"}, 7),
            ({"of": "major", "rules": "IMPL_E", "is": "IMPL(_, ATOM)"}, 13),
            ({"of": "minor", "is": "ATOM"}, None),
            ({"of": "minor", "is_not": "ATOM"}, 7),
        ]
        self.assert_refused_at("shape", cases)

    def test_the_rule_comes_first_then_the_conditions_in_order(self):
        shape, off = {"kind": "shape", "is_not": "ATOM"}, {"kind": "disable", "rules": "AND_E1"}
        self.assertIn("SIDE_CONDITION / W1", verdict(EVERY_RULE, world=world_of(shape, off)))
        self.assertIn("DISABLED / W1", verdict(EVERY_RULE, world=world_of(off, shape)))
        wrong = EVERY_RULE.replace("3. p", "3. q")
        self.assertIn("RULE_VIOLATION", verdict(wrong, world=world_of(off)))

    def test_the_demo_world(self):
        x02 = proof("p, IMPL(p, q)", "q", "p [prem]", "IMPL(p, q) [prem]", "q [MP 1, 2]")
        x03 = proof("", "IMPL(BOT, p)", "| BOT [hyp]", "| p [EFQ 1]", "IMPL(BOT, p) [->I 1-2]")
        for text, reason in [
            (EVERY_RULE, "ALIEN_AXIOM_DISABLED / X01 at line 4: AND_E2 may not be used"),
            (x02, "ALIEN_SIDE_CONDITION / X02 at line 3: IMPL_E must cite the implication first"),
            (x03, "ALIEN_SIDE_CONDITION / X03 at line 2: BOT_E must stand outside all boxes"),
        ]:
            self.assertIn(reason, verdict(text, world="demo"))
            self.assertEqual(verdict(text), "VerifiedGood")


class Files(FolderTest):
    def test_a_world_is_read_from_its_file(self):
        path = self.write("w.json", world_text(*EVERY_KIND).encode("utf-16"))
        outcome = judged(EVERY_RULE, world=str(path))
        self.assertEqual(outcome.refusal, {"class": "ALIEN_AXIOM_DISABLED", "id": "W8"})
        self.assertEqual(outcome.files, [str(path)])
        self.assertEqual(len(load_world(path).conditions), len(EVERY_KIND))

    def test_an_unreadable_world_is_unknown_even_for_garbage(self):
        for path in (self.folder, self.folder / "missing", self.write("bad.json", "{")):
            outcome = judged("garbage", world=str(path))
            self.assertEqual(outcome.exit_code, 2)
            self.assertIn("the world cannot be read: ", outcome.reason)

    def test_each_mistake_is_named(self):
        depth = {"kind": "max_depth", "limit": 1}
        shape = {"kind": "shape", "is": "_"}
        for text, why in [
            ('{"format": 1,\n "conditions": [}', "line 2, column 17"),
            ("[]", "expected an object"),
            ('{"conditions": []}', '"format" is missing'),
            ('{"format": 2, "conditions": []}', 'reads only "format": 1'),
            ('{"format": true, "conditions": []}', "must be a whole number"),
            ('{"format": 1, "conditions": {}}', "must be a list"),
            ('{"format": 1, "conditions": [], "conditions": []}', "is given twice"),
            ('{"format": 1, "conditions": [], "rules": []}', "'rules' has no meaning here"),
            ('{"format": ' + "1" * 5000 + "}", "is too large"),
            ("[" * 100_000, "nested over 50 deep"),
            (" " * 1_000_001, "over 1,000,000 characters"),
            (world_text(depth, {**depth, "rule": "LEM"}), "condition 2: the key 'rule' has no"),
            (world_text(depth, {**depth, "id": "W1"}), "two conditions have the id W1"),
            (world_text({**depth, "id": "a b"}), "the id 'a b' is not"),
            (world_text({**depth, "id": 1}), '"id" must be a string'),
            (world_text({**depth, "limit": -1}), "0 or more"),
            (world_text({**depth, "rules": []}), "one or more strings"),
            (world_text({**depth, "rules": ["LEM", 1]}), "one or more strings"),
            (world_text({**depth, "rules": "AND_E"}), "'AND_E' is not a rule"),
            (world_text({"kind": "depth"}), "expected one of disable, citation_order"),
            (world_text({"kind": "disable"}), '"rules" is missing'),
            (world_text({"kind": "shape"}), "a shape needs"),
            (world_text({**shape, "is": "AND(a)"}), "in the shape 'AND(a)', expected ','"),
            (world_text({**shape, "is": "NOT(" * 51 + "a" + ")" * 51}), "nested over 50"),
            (world_text({**shape, "of": "minor", "rules": "DNE"}), "IMPL_E, NOT_E, not to DNE"),
        ]:
            with self.subTest(why=why):
                with self.assertRaises(ValueError) as caught:
                    parse_world(text, "w.json")
                self.assertIn(why, str(caught.exception))


class Functions(unittest.TestCase):
    def test_a_function_sees_the_line_and_the_proof_so_far(self):
        seen = {}

        def record(line):
            self.assertIs(line.proof.lines[-1], line)
            cited = [(c.number, line.proof.times_cited(c)) for c in line.cited]
            boxes = [(first.number, last.number) for first, last in line.boxes]
            major = line.major and str(line.major.formula)
            seen[line.number] = (line.rule, line.depth, cited, boxes, major)
            return True

        self.assertEqual(verdict(EVERY_RULE, world=World([record])), "VerifiedGood")
        self.assertEqual(seen[7], ("NOT_E", 1, [(3, 2), (6, 1)], [], "NOT(p)"))
        self.assertEqual(seen[20], ("OR_E", 0, [(15, 1)], [(16, 17), (18, 19)], "OR(r, NOT(r))"))

    def test_ids_names_and_messages(self):
        def short(line):
            return line.number < 5

        odd = Condition("K1", lambda line: line.number % 2, "&E2", message="odd lines only")
        for conditions, reason in [
            ([short], "C1 at line 5: the line does not meet the condition (short)"),
            ([short, odd], "K1 at line 4: odd lines only"),
        ]:
            found = verdict(EVERY_RULE, world=World(conditions))
            self.assertEqual(found, f"ALIEN_SIDE_CONDITION / {reason}")

    def test_a_function_that_raises_is_the_fault_of_the_world(self):
        world = World([lambda line: line.cited[0]])
        outcome = judged(EVERY_RULE, world=world)
        self.assertEqual(outcome.exit_code, 2)
        self.assertIn("condition C1 raised IndexError", outcome.reason)
        self.assertEqual(verdict(EVERY_RULE, world=world, opaque=True), "the world is faulty")

    def test_wrong_arguments_raise(self):
        self.assertRaisesRegex(TypeError, "not a function", World, ["AND_E2"])
        self.assertRaisesRegex(ValueError, "not a rule", Condition.disable, "K1", "AND_E3")
