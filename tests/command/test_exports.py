"""Where exports go: whole or absent, never over an input, never stale, never costing the verdict.

The checker's copy gets a stand-in for the exporters, which fails on order.
"""

import json
import signal

from support.batches import BAD, GOOD, ProofsTest, wait_until

STAND_IN = """

_real_verify = verify

def verify(request, *arguments):
    import os, time
    def exports():
        order = os.environ.get("EXPORTS", "")
        if order == "refuse":
            outcome.notes.append("step done was decided by E alone")
            return {"trim": "fof(trimmed, axiom, p).\\n"}
        exec(order, {"os": os, "time": time})
        return {kind: f"fof({kind}, axiom, p).\\n" for kind in request.exports}
    outcome = _real_verify(request, *arguments)
    outcome.exports = exports
    return outcome
"""
ALL = ("--trim=trim", "--certificate=certificate", "--lean=lean")
KINDS = ["certificate", "lean", "trim"]


class Exports(ProofsTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        with open(cls.checker / "proofguard/checking/answer/verify.py", "a") as file:
            file.write(STAND_IN)

    def setUp(self):
        super().setUp()
        self.write("good.s", GOOD)
        self.write("bad.s", BAD)

    def written(self):
        return [kind for kind in KINDS if (self.folder / kind).exists()]

    def export(self, *arguments, exit_code=0, order=""):
        self.environment["EXPORTS"] = order
        process = self.start("-q", *arguments)
        stdout, stderr = process.communicate(timeout=60)
        self.assertEqual((process.returncode, stdout.count("\n")), (exit_code, 1))
        return stderr

    def test_each_kind_is_written_under_a_comment_of_its_language(self):
        for _ in range(2):
            self.assertEqual(self.export(*ALL, "good.s"), "")
        for kind, comment in zip(KINDS, ("%", "--", "%")):
            text = (self.folder / kind).read_text()
            self.assertRegex(text, rf"\A{comment} Written by ProofGuard.*\nfof\({kind}, .*\n\Z")

    def test_no_earlier_export_outlives_a_run_that_writes_none(self):
        for arguments, exit_code, order, message in [
            (["bad.s"], 1, "", "no Lean file is written to lean: the verdict is VerifiedBad"),
            (["gone.s"], 2, "", "no certificate is written to certificate: the verdict is Unknown"),
            (["--time-limit=1e-9", "good.s"], 4, "", "the verdict is Timeout"),
            (["good.s"], 0, "1 / 0", "writing the proof out: ZeroDivisionError"),
            (["good.s"], 0, "raise MemoryError", "ran out of memory"),
            (["good.s"], 0, "os.kill(os.getpid(), 9)", "exports may be missing"),
        ]:
            with self.subTest(message):
                self.export(*ALL, "good.s")
                stderr = self.export(*ALL, *arguments, exit_code=exit_code, order=order)
                self.assertIn(message, stderr)
                self.assertEqual(self.written(), [])

    def test_a_kind_that_is_refused_is_explained_on_stderr_and_in_the_notes(self):
        stderr = self.export(*ALL[::2], "--json=r.json", "good.s", order="refuse")
        notes = ["step done was decided by E alone", "no Lean file is written to lean"]
        self.assertEqual(stderr.splitlines(), [f"proover-check: {note}" for note in notes])
        self.assertEqual(json.loads((self.folder / "r.json").read_text())["notes"], notes)
        self.assertEqual(self.written(), ["trim"])
        self.assertEqual(self.run_command(*ALL, "good.s").stderr.count(notes[0]), 1)

    def test_an_export_may_take_longer_than_the_time_limit(self):
        self.environment["EXPORTS"] = (
            "open('started', 'w')\nwhile not os.path.exists('go'): time.sleep(0.01)"
        )
        process = self.start("-q", "--time-limit=600", *ALL, "good.s")
        wait_until((self.folder / "started").exists)
        process.send_signal(signal.SIGALRM)  # as when the time is up
        self.assertEqual(process.stdout.readline(), "% SZS status VerifiedGood\n")
        self.write("go", "")
        self.assertEqual((self.finish(process).returncode, self.written()), (0, KINDS))

    def test_inputs_and_other_proofs_are_spared(self):
        self.export("--trim=trim", "good.s")
        mark = (self.folder / "trim").read_text().splitlines(keepends=True)[0]
        for name, text, exit_code in (("good", GOOD, 0), ("bad", BAD, 1)):
            proof = self.write(f"marked-{name}.s", mark + text)
            stderr = self.export("--trim", proof, proof.name, exit_code=exit_code)
            self.assertIn("the file that is there was left alone", stderr)
            self.assertEqual(proof.read_text(), mark + text)
        self.assertIn("it is an input", self.export("--trim=Problems/problem.p", "good.s"))
        self.assertIn("it holds a proof", self.export("--trim=bad.s", "good.s"))
        self.assertIn("left alone", self.export("--trim=good.s", "bad.s", exit_code=1))
        self.assertEqual([(self.folder / n).read_text() for n in ("good.s", "bad.s")], [GOOD, BAD])
        self.assertIn("another report", self.export("--trim=x", "--lean=x", "good.s"))

    def test_natural_deduction_is_not_written_out(self):
        self.write("fitch", "PROOF\npremises: p\ngoal: p\n1. p [premise]\nEND\n")
        self.assertIn("only a TSTP refutation", self.export(*ALL, "fitch"))
        self.assertEqual(self.written(), [])

    def test_the_api(self):
        script = f"""if True:
            import os, sys
            sys.path.insert(0, {str(self.checker)!r})
            from proofguard import check, check_text
            from proofguard.process.pool import stop_idle_workers
            def show(result):
                print(result.verdict, len(result.steps), os.path.exists("lean"), *result.notes)
            show(check("good.s", lean="lean", trim="good.s"))
            show(check_text(open("bad.s").read(), lean="lean"))
            show(check("good.s", lean="lean"))
            stop_idle_workers()
            os.environ["EXPORTS"] = "os.kill(os.getpid(), 9)"
            show(check("good.s", lean="lean"))
        """
        lines = self.finish(self.start_python("-c", script)).stdout.splitlines()
        patterns = [
            "VerifiedGood 4 True no trimmed proof is written to good.s: it is an input",
            "VerifiedBad 4 False no Lean file is written to lean: the verdict is VerifiedBad",
            "VerifiedGood 4 True$",
            "VerifiedGood 4 False the proof is not written out: the check was killed",
        ]
        self.assertEqual(len(lines), len(patterns))
        for line, pattern in zip(lines, patterns):
            self.assertRegex(line, pattern)
