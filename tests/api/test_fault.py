"""Every record says whose fault its verdict is, in every format."""

from support import FolderTest
from support.batches import BAD, GOOD, PROBLEM
from support.fitch import UNPROVABLE, proof

from proofguard import World, check, check_text

TASK = "premises: p\ngoal: p\n"
FITCH = proof("p", "p", "p [premise]")
DEEP_FITCH = proof("p", "NOT(" * 100_001)
MODEL = "% SZS output start FiniteModel\nfof(d, fi_domain, ![X]: X = a).\n% SZS output end\n"


class Fault(FolderTest):
    def assert_fault(self, expected, cases):
        for answer, problem, options in cases:
            with self.subTest(answer=answer[:200], problem=problem, options=options):
                result = check_text(answer, problem, **options)
                self.assertEqual(result.fault, expected, result)

    def test_a_good_answer_has_none(self):
        draft = f"<think>\n{BAD}</think>\n{GOOD}"
        cases = [(GOOD, PROBLEM, {}), (FITCH, TASK, {}), (draft, PROBLEM, {"answer": "last"})]
        self.assert_fault(None, cases)

    def test_the_answers(self):
        replies = [BAD, GOOD[:-9], "", "I give up.", MODEL, PROBLEM, FITCH, UNPROVABLE]
        cases = [(reply, PROBLEM, {}) for reply in replies]
        replies = [FITCH[:-4], FITCH + UNPROVABLE, UNPROVABLE, GOOD, "I give up."]
        cases += [(reply, TASK, {"opaque": True}) for reply in replies]
        cases += [(reply, PROBLEM, {"claim": "model"}) for reply in (GOOD, "I give up.", FITCH)]
        cases += [(GOOD, None, {})]  # it names a problem that is not there
        cases += [(DEEP_FITCH, TASK, {}), (f"fof(a, plain, {'~' * 20_001}p).", PROBLEM, {})]
        self.assert_fault("answer", cases)

    def test_a_broken_task_is_never_the_answers(self):
        broken = ["fof(a, axiom, p(", "include('gone.ax').\n" + PROBLEM, "premises: p\ngoal: AND("]
        replies = (GOOD, GOOD[:-9], "", FITCH, UNPROVABLE, MODEL, GOOD + GOOD)
        cases = [(reply, task, {}) for task in broken for reply in replies]
        cases += [(reply, broken[0], {"claim": "model"}) for reply in (GOOD, FITCH, "")]
        cases += [
            ("I give up.", "% no formulas", {}),
            (FITCH, "premises:\ngoal: " + "NOT(" * 100_001, {}),
        ]
        cases += [(MODEL, broken[0], {"claim": "model"}), (UNPROVABLE, None, {})]
        cases += [(FITCH, TASK, {"world": world}) for world in ("gone", World([lambda _: 1 / 0]))]
        self.assert_fault("problem", cases)
        self.assertEqual(check(self.write("a.s", GOOD), self.folder / "gone.p").fault, "problem")

    def test_the_checkers(self):
        self.assert_fault("checker", [(GOOD, PROBLEM, {"time_limit": 1e-6})])
