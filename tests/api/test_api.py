"""The Python API: its results, its arguments, and how it behaves in someone else's program."""

import dataclasses
import json
import os
import pickle
import time
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from support import ROOT, FolderTest
from support.batches import (
    BAD,
    GOOD,
    PROBLEM,
    ProgramTest,
    is_running,
    long_problem,
    needs_proc,
    wait_until,
)

import proofguard
from proofguard import check, check_many, check_text, check_texts, load_results
from proofguard.request import Request
from proofguard.result.outcome import Outcome, step_record

FITCH = "PROOF\npremises: AND(p, q)\ngoal: q\n1. AND(p, q) [premise]\n2. q [AND_E2 1]\nEND\n"
INCLUDING = "include('p.ax').\nfof(goal, conjecture, p(a)).\n"
AXIOM = "fof(all_p, axiom, ![X]: p(X)).\n"


class Results(FolderTest):
    def setUp(self):
        super().setUp()
        self.problem = self.write("problem.p", PROBLEM)
        self.good, self.bad = self.write("good.s", GOOD), self.write("bad.s", BAD)

    def test_only_a_good_result_is_true(self):
        results = [check(self.good), check(self.bad, self.problem), check(self.folder / "gone")]
        self.assertEqual([r.verdict for r in results], ["VerifiedGood", "VerifiedBad", "Unknown"])
        self.assertEqual(list(map(bool, results)), [True, False, False])
        self.assertEqual([(step.name, step.line) for step in results[1].flaws], [("done", 4)])
        self.assertEqual(pickle.loads(pickle.dumps(results)), results)

    def test_the_types_have_every_key_of_the_record(self):
        def names(kind):
            return {field.name for field in dataclasses.fields(kind)} - {"_json"}

        record = Outcome(Request("x"), 0).record()
        self.assertEqual(names(proofguard.Result) | {"steps"}, set(record))
        self.assertEqual(names(proofguard.Step), set(step_record("s", 1, "p", "accepted")))
        result = check(self.bad)
        self.assertEqual(list(map(dataclasses.asdict, result.steps)), result.to_dict()["steps"])

    def test_texts(self):
        self.assertTrue(check_text(GOOD + "% é \udcff\n" * 20_000, PROBLEM))
        self.assertEqual(check_text(BAD, PROBLEM).verdict, "VerifiedBad")
        self.assertEqual(check_text("", "").exit_code, 2)
        self.assertTrue(check_text(type("Subclass", (str,), {})(FITCH)))
        self.assertEqual(check_text(FITCH, world="demo").refusal["id"], "X01")

    def test_a_world_with_a_function(self):
        lines = []
        world = proofguard.World([lambda line: lines.append(line.number) or line.number < 2])
        self.assertEqual(check_text(FITCH, world=world).refusal["id"], "C1")
        [result] = check_many([self.write("fitch.txt", FITCH)], world=world)
        self.assertEqual((result.verdict, lines), ("VerifiedBad", [1, 2, 1, 2]))

    def test_many_come_back_in_order(self):
        proofs = [self.good, (self.bad, self.problem), "-", (str(self.good), None)] * 5
        seen = []
        results = check_many(iter(proofs), jobs=3, on_result=seen.append)
        self.assertEqual([result.exit_code for result in results], [0, 1, 2, 0] * 5)
        self.assertCountEqual(seen, results)
        self.assertEqual(check_many([]), [])

    def test_many_texts_come_back_in_order(self):
        seen = []
        pairs = [(GOOD, PROBLEM), [BAD, PROBLEM], FITCH, ("?", None)] * 3
        results = check_texts(iter(pairs), jobs=2, on_result=seen.append)
        self.assertEqual([result.exit_code for result in results], [0, 1, 0, 2] * 3)
        self.assertCountEqual(seen, results)

    def test_a_slow_or_failing_callback_harms_no_check(self):
        # The second result is larger than a pipe, and waits there past its time limit.
        steps = "".join(f"fof(a{n}, axiom, ![X]: p(X), file(p, all_p)).\n" for n in range(500))
        proofs = [self.good, (self.write("long.s", GOOD + steps), self.problem)]
        pauses = [0, 2.2]
        results = check_many(
            proofs, jobs=2, time_limit=2, on_result=lambda _: time.sleep(pauses.pop())
        )
        self.assertEqual([len(result.steps) for result in results], [4, 504])
        with self.assertRaises(ZeroDivisionError):
            check_many([self.good] * 9, on_result=lambda _: 1 / 0)
        self.assertEqual(check(self.bad).verdict, "VerifiedBad")

    def test_threads_get_their_own_answers(self):
        proofs = [self.good, self.bad] * 40
        with ThreadPoolExecutor(4) as pool:
            answers = [(result.proof, result.ok) for result in pool.map(check, proofs)]
        self.assertEqual(answers, [(str(proof), proof == self.good) for proof in proofs])

    def test_wrong_arguments_raise(self):
        for error, message, call in [
            (TypeError, "proof must be a path", lambda: check(None)),
            (TypeError, "proof must be a str", lambda: check_text(b"x")),
            (TypeError, "list of proofs", lambda: check_many("a.s")),
            (TypeError, "a pair", lambda: check_many([("a", "b", "good")])),
            (TypeError, "list of pairs", lambda: check_texts(GOOD)),
            (TypeError, "problem must be a str", lambda: check_texts([(GOOD, self.problem)])),
            (TypeError, "lean must be a path", lambda: check("a", lean=True)),
            (ValueError, "refutation, model, any", lambda: check("a", claim="proof")),
            (ValueError, "max_step_size", lambda: check_texts([], max_step_size=0)),
            (TypeError, "time_limit", lambda: check("a", time_limit="5")),
            (TypeError, "world", lambda: check("a", world={})),
            (ValueError, "time_limit", lambda: check("a", time_limit=float("nan"))),
            (ValueError, "auto, strict, sound", lambda: check("a", profile="lax")),
            (ValueError, "jobs", lambda: check_many([], jobs=0)),
        ]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                call()

    def test_each_call_sees_the_current_directory_variables_and_files(self):
        self.addCleanup(os.chdir, os.getcwd())
        for name, axiom in (("one", AXIOM), ("two", AXIOM.replace("p(X)", "q(X)"))):
            os.chdir(self.write(f"{name}/p.ax", axiom).parent)
            self.assertEqual(check_text(GOOD, INCLUDING).ok, name == "one")
        os.chdir(self.folder)
        for name in ("two", "one"):
            with mock.patch.dict(os.environ, TPTP=name):
                self.assertEqual(check_text(GOOD, INCLUDING).ok, name == "one")
        for axiom in (AXIOM, AXIOM.replace("p(X)", "q(X)")):
            self.write("p.ax", axiom)
            self.assertEqual(check_text(GOOD, INCLUDING).ok, axiom == AXIOM)
        (self.folder / "doomed").mkdir()
        os.chdir("doomed")
        os.rmdir(self.folder / "doomed")
        self.assertEqual(
            [check(path).verdict for path in ("good.s", self.bad)], ["Unknown", "VerifiedBad"]
        )

    def test_a_timeout_does_not_spoil_the_next_call(self):
        self.assertEqual(check_text(GOOD, long_problem(100_000), time_limit=0.3).verdict, "Timeout")
        self.assertEqual(check(self.good, time_limit=1e-9).verdict, "Timeout")
        self.assertTrue(check(self.good, time_limit=1e300))

    def test_loading_stored_results(self):
        good, bad = check(self.good).to_dict(), check(self.bad).to_dict()
        [result] = load_results(self.write("one.json", json.dumps({**bad, "new": 1}, indent=1)))
        self.assertEqual((result.flaws[0].name, result.to_dict()["new"]), ("done", 1))
        batch = {"batch": {"problem": None}}
        records = [{**good, **batch}, {**bad, **batch}, {**bad, **batch, "proof": good["proof"]}]
        text = "".join(json.dumps(record) + "\n" for record in records) + '{"schema": 1, "ver'
        self.assertEqual([r.ok for r in load_results(self.write("many", text))], [False, False])
        for content, message in [
            (GOOD, ":1: not a result"),
            ("[]", ":1: not a result"),
            (json.dumps({**good, "schema": 99}), "later release"),
            (json.dumps({**bad, "exit_code": 0}), "disagree"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(ValueError, message):
                load_results(self.write("other", content))


class InAProgram(ProgramTest):
    def test_importing_the_package_imports_nothing(self):
        code = "import sys; old = set(sys.modules); import proofguard; print({*sys.modules} - old)"
        done = self.finish(self.start_python("-c", code, cwd=ROOT))
        self.assertEqual(done.stdout, "{'proofguard'}\n")
        self.assertTrue(all(getattr(proofguard, name) for name in proofguard.__all__))
        self.assertFalse(hasattr(proofguard, "chekc"))

    def test_the_caller_is_left_as_it_was(self):
        self.write("json.py", "raise SystemExit('a file of the current directory was run')")
        script = """
            import signal
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
            os.close(0)
            limit = sys.getrecursionlimit()
            print([proofguard.check_text(text, PROBLEM).exit_code for text in (GOOD, BAD, "?")])
            heavy = {"proover", "ctypes", "asyncio", "ssl", "sqlite3", "multiprocessing"}
            print(limit == sys.getrecursionlimit(), heavy & set(sys.modules))
        """
        self.assert_prints("[0, 1, 2]\nTrue set()\n", script)

    def test_a_forked_child_has_workers_of_its_own(self):
        script = """
            proofguard.check_text(GOOD, PROBLEM)
            child = os.fork()
            answers = {proofguard.check_text(GOOD if child else BAD, PROBLEM).ok for _ in range(50)}
            if child:
                os.waitpid(child, 0)
                answers.add(proofguard.check_text(GOOD, PROBLEM).ok)
            print(answers)
        """
        self.assert_prints("{False}\n{True}\n", script)

    @needs_proc
    def test_workers_end_with_a_caller_that_is_killed(self):
        self.fake_e("exec sleep 100")
        process = self.start_script("proofguard.check_text(GOOD, PROBLEM, backend='e')")
        wait_until(self.pids)
        self.assertTrue(is_running(self.pids()[0]))
        process.kill()
        self.assert_processes_end()
