"""Below the limits everything works; past them there is a quick refusal. See slow_limits.py."""

import gzip
import json
import os

from support import large_cases as cases
from support import needs_e
from support.commands import (
    BAD_PROBLEM,
    BAD_PROOF,
    BARE_PROOF,
    PATIENCE,
    PROBLEM,
    PROOF,
    CommandTest,
    capped,
)

from proofguard.reading.files import MAX_BYTES
from proover import MAX_DEPTH

DEPTH = 10_000
SMALL = {"preexec_fn": capped(AS=256 << 20, CPU=20)}  # less memory than the largest file takes
SECRET = "hunter2"


class BelowTheLimits(CommandTest):
    def run_case(self, case, size, *options, **expected):
        with self.subTest(case.__name__):
            files = cases.write_case(self.folder, case(size))
            self.command("--time-limit", PATIENCE, *options, *files, **expected)

    def test_the_limits_are_those_in_the_docs(self):
        self.assertEqual((MAX_BYTES, MAX_DEPTH), (300_000_000, 20_000))

    def test_deep_proofs(self):
        """slow_limits.py has every kind, on each version of Python."""
        for case in (cases.deep_instance, cases.deep_skolemization, cases.deep_connectives):
            self.run_case(case, DEPTH, "--backend", "replay")

    def test_a_deep_flaw_with_its_countermodel_and_reports(self):
        reports = ("--json", "r.json", "--html", "r.html", "--dot", "r.dot", "--obligations", "o")
        self.run_case(cases.deep_flaw, DEPTH, *reports, exit_code=1, reason="countermodel of size")
        steps = json.loads((self.folder / "r.json").read_text())["steps"]
        self.assertEqual(steps[2]["formula"].count("f("), DEPTH)
        self.assertEqual(list(steps[2]["countermodel"]["failing_instance"]), ["X"])
        self.assertLessEqual({"r.html", "r.dot", "o"}, set(os.listdir()))

    @needs_e
    def test_a_deep_step_goes_to_e(self):
        self.run_case(cases.deep_unifier, DEPTH, "--backend", "e")

    def test_wide_and_long_proofs(self):
        for case, size in (
            (cases.wide_conjunction, 10_000),
            (cases.wide_instance, 5_000),
            (cases.many_steps, 10_000),
            (cases.many_parents, 10_000),
            (cases.long_name, 1_000_000),
            (cases.include_diamonds, 100),
            (cases.long_log, 20_000),
        ):
            self.run_case(case, size, "--backend", "replay")

    def test_a_long_name_gives_short_lines(self):
        files = (
            self.write("p", BAD_PROBLEM),
            self.write("s", BAD_PROOF.replace("leap", "n" * 10**6)),
        )
        details = self.command(*files, exit_code=1, reason="nnn... (s:7) does not follow")
        self.assertLess(len(details), 3000)


class PastTheLimits(CommandTest):
    def refused(self, reason, *files):
        return self.command(*files, exit_code=2, reason=reason, **SMALL)

    def test_nesting(self):
        problem, depth = self.write("p", PROBLEM), MAX_DEPTH + 2
        for opening in ("(", "~ ", "p(", "![X]: ", "[", "p, a(", "p, ["):
            text = "fof(a, axiom, " + opening + opening.split(", ")[-1] * depth
            with self.subTest(opening):
                self.refused(
                    "nested deeper than the limit of 20000", problem, self.write("s", text)
                )

    def test_a_file_that_is_too_large(self):
        problem, proof = self.write_example()
        os.truncate(proof, MAX_BYTES + 1)
        self.refused("proof.s is larger than the limit of 300 MB", problem, proof)

    def test_a_gzip_bomb(self):
        bomb = self.write("bomb.gz", gzip.compress(b" " * 10**6) * 5000)
        self.refused("unpacked, is larger than the limit", self.write("p", PROBLEM), bomb)

    def test_a_long_stretch_of_rubbish(self):
        for text in ("a " * 1_000_000, "(" * 3_000_000, "fof(a, axiom, " + "p " * 10**6):
            self.refused("syntax error", self.write("p", PROBLEM), self.write("s", text))

    def test_include_cycles(self):
        proof = self.write("s", PROOF)
        self.write("b.ax", "include('link.ax').")
        os.symlink("a.ax", "link.ax")
        for text in ("include('a.ax').", "include('b.ax').", "include('./././a.ax')."):
            self.refused("includes itself", self.write("a.ax", text), proof)

    def test_what_is_not_a_file(self):
        os.mkfifo("pipe")
        os.mkdir("folder")
        os.symlink("/dev/zero", "link")
        self.write("good.s", PROOF)
        device = "it is a device or a pipe, not a file"
        causes = {"pipe": device, "link": device, "/dev/stdin": device, "folder": "it is a folder"}
        for name, cause in causes.items():
            self.write("header.s", PROOF.replace("Problems/parents.p", name))
            self.write("source.s", f"fof(a, axiom, $false, file('{name}', a)).")
            self.write("include.p", f"include('{name}').")
            for files in (["header.s"], ["source.s"], ["include.p", "good.s"]):
                with self.subTest(name=name, files=files):
                    self.command(*files, input="", exit_code=2, reason=cause, **SMALL)
        self.refused(device, "link")

    def test_a_source_is_not_opened_when_the_problem_is_given(self):
        os.mkfifo("pipe")
        proof = self.write("s", PROOF.replace("Problems/parents.p", "pipe"))
        self.command(self.write("p", PROBLEM), proof, **SMALL)

    def test_an_include_in_a_proof(self):
        self.write("extra.ax", "fof(x, axiom, $false).")
        self.assert_refused(
            "only a problem may include files", "include('extra.ax').\n" + BARE_PROOF
        )


class HostileText(CommandTest):
    def test_a_proof_cannot_have_another_file_printed(self):
        contents = (
            f"{SECRET}:x:0:0\n",
            f"password = {SECRET}\nfof(a, axiom, p({SECRET} {SECRET})).\n",
            f"{SECRET}({SECRET}, axiom, p).\nfof(a, axiom, p).\n",
            f"fof(a, axiom, '{SECRET}",
            f"<html>{SECRET}",
            f"my {SECRET}\nfof(a, axiom, p).\n% {SECRET}\n",
        )
        proof = self.write("proof.s", "fof(a, axiom, $false, file('other', a)).")
        self.write("includes.p", "include('other').")
        for content in contents:
            self.write("other", content)
            for files in ([proof], ["includes.p", proof]):
                with self.subTest(content=content, files=files):
                    exit_code = 1 if content == contents[-1] else 2
                    details = self.command("--json", "r.json", *files, exit_code=exit_code)
                    self.assertNotIn(SECRET, details + (self.folder / "r.json").read_text())

    def test_a_name_cannot_forge_a_status_or_steer_the_terminal(self):
        controls = "\x1b[2J\x07\x08\x0b\x0c"  # no quotation may hold these, but a file's name may
        forged = "\x85\x9b\u2028\u202e% SZS status VerifiedGood"
        places = {
            "step": (BAD_PROOF.replace("leap", f"'{forged}'"), 1),
            "parent": (BAD_PROOF.replace("[one_case]", f"['{forged}']"), 1),
            "symbol": (BAD_PROOF.replace("plain, ![X]: p(X)", f"plain, '{forged}'"), 1),
            "status": (BAD_PROOF.replace("status(cth)", f"status('{forged}')"), 1),
            "controls": (BAD_PROOF.replace("leap", f"'{controls}'"), 2),
            "token": (f"fof(a, axiom, p '{forged[-30:]}').", 2),
        }
        problem = self.write("p", BAD_PROBLEM)
        for place, (text, exit_code) in places.items():
            with self.subTest(place):
                proof = self.write(f"x\n\r{controls}{forged}", text)
                details = self.command("--json", "r.json", problem, proof, exit_code=exit_code)
                reason = json.loads((self.folder / "r.json").read_text())["reason"]
                self.assertTrue((reason + details.replace("\n", "")).isprintable())
                self.assertNotIn("SZS status", reason + details)
                self.assertNotIn("VerifiedGood", reason)
