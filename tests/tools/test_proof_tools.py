"""tstp_check.py, tptp_bench.py and benchmark.py, on small inputs."""

import sys

import tptp_bench
import tstp_check
from support import needs_e, runner
from support.tool_runs import ToolTest

from tools import benchmark, stress_proofs

PROBLEM = "fof(a, axiom, p(c)).\nfof(b, axiom, ![X]: ~ p(X)).\n"
LEAVES = "fof(a, axiom, p(c), file('two.p',a)).\nfof(b, axiom, ![X]: ~ p(X), file('two.p',b)).\n"
GOOD = LEAVES + "fof(end, plain, $false, inference(resolution,[status(thm)],[a,b])).\n"
BAD = LEAVES + "fof(end, plain, $false, inference(resolution,[status(thm)],[a])).\n"
UNDECIDED = LEAVES + "fof(end, plain, $false, inference(magic,[status(esa)],[a])).\n"


class StoredProofs(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("Problems/two.p", PROBLEM)
        self.write("alpha/one.s", GOOD)

    def check(self, *arguments, code=0):
        return self.run_tool(tstp_check, self.folder, *arguments, code=code)

    def test_without_an_index_each_folder_is_a_prover(self):
        self.write("beta/one.s", GOOD)
        self.write("beta/two.s", UNDECIDED)
        output = self.check("--need", 2, "--backend", "replay")
        self.assert_row(output, "alpha", {"Proofs": "1", "Steps": "3", "Without E": "100.00%"})
        self.assert_row(
            output, "beta", {"VerifiedGood": "1", "Unknown": "1", "Without E": "83.33%"}
        )
        self.assert_row(output, "all", {"Proofs": "3", "VerifiedGood": "2"})

    @needs_e
    def test_steps_that_e_decides_are_counted_apart(self):
        self.assert_row(self.check("--backend", "e"), "alpha", {"Without E": "66.67%"})

    def test_too_few_verified_proofs_fail(self):
        self.write("alpha/two.s", UNDECIDED)
        self.assertIn("1 proofs are verified, and 2 must be", self.check(code=1))
        self.assertIn("and 2 must be", self.check("--need", 2, code=1))

    def test_verified_bad_fails_and_is_never_recorded(self):
        self.write("alpha/two.s", BAD)
        self.assertIn("wrong verdict on alpha/two.s", self.check("--need", 0, "--update", code=1))
        self.assertFalse((self.folder / "baseline.txt").exists())

    def test_a_lost_proof_fails_although_another_is_gained(self):
        self.write("alpha/two.s", UNDECIDED)
        self.check("--update")
        self.check()
        self.write("alpha/one.s", UNDECIDED)
        self.write("alpha/two.s", GOOD)
        self.assertIn("no longer verified: alpha/one.s", self.check(code=1))

    def test_the_index_gives_provers_and_expectations(self):
        self.write("alpha/two.s", BAD)
        row = {"proof": "alpha/one.s", "problem": "Problems/two.p", "prover": "Gamma 1.0"}
        other = {**row, "proof": "alpha/two.s", "prover": "Gamma 2.0", "expect": "bad"}
        runner.write_index(self.folder, [{**row, "expect": "good"}, other])
        self.assert_row(self.check(), "Gamma", {"VerifiedGood": "1", "VerifiedBad": "1"})
        runner.write_index(self.folder, [{**row, "expect": "unsound"}])
        self.assertIn("wrong verdict on alpha/one.s", self.check(code=1))

    def test_an_empty_folder_is_no_success(self):
        with self.assertRaisesRegex(SystemExit, r"no \*\.s file"):
            tstp_check.main([str(self.folder / "Problems")])


@needs_e
class ProofsByE(ToolTest):
    def test_the_baseline_has_every_problem_as_verified(self):
        problems = {f"tptp/{path.name}" for path in tptp_bench.PROBLEMS.glob("*.p")}
        self.assertEqual(runner.verified_in(tptp_bench.BASELINE), problems)

    def test_added_problems_and_a_lost_proof(self):
        self.write("more/two.p", PROBLEM)
        self.write("more/open.p", "fof(a, conjecture, p).\n")
        known = tptp_bench.BASELINE.read_text() + "more/open.p\tVerifiedGood\n"
        options = ["--dir", self.folder / "more", "--baseline", self.write("baseline", known)]
        output = self.run_tool(tptp_bench, *options, "--update", code=1)
        failures = [line for line in output.splitlines() if line.startswith("FAIL")]
        self.assertEqual(failures, ["FAIL E no longer proves more/open.p"])
        self.assert_row(output, "tptp", {"VerifiedGood": self.rows(output, "tptp")[0]["Proofs"]})
        self.assertIn("more/two.p", runner.verified_in(self.folder / "baseline"))

    def test_options_reach_e(self):
        with self.assertRaisesRegex(SystemExit, "E refuses .* --no-such-option"):
            tptp_bench.main(["--e-options=--no-such-option"])


class Benchmark(ToolTest):
    def test_every_part_runs(self):
        self.write("corpus/Problems/two.p", PROBLEM)
        self.write("corpus/one.s", GOOD)
        sizes = ["--scales", 0.0001, 0.001, "--small-proofs", 3, "--fitch-lines", 50, "--repeat", 1]
        output = self.run_tool(benchmark, *sizes, "--corpus", self.folder / "corpus")
        for shape in stress_proofs.SHAPES:
            for name, verdict in ((".s", runner.GOOD), ("-flaw.s", runner.BAD)):
                small, large = self.rows(output, shape.__name__ + name)
                self.assertEqual([small["Verdict"], large["Verdict"]], [verdict] * 2)
                self.assertGreater(float(large["Growth in memory"]), 0)
        self.assert_row(output, "corpus", {"Proofs": "1", "Decided": "1"})
        self.assert_row(output, "shell loop", {"Speed-up": "1.0"})
        self.assert_row(output, "50 lines", {"Verdict": runner.GOOD})

    def test_the_targets(self):
        for corpus in ("long", "portfolio"):
            self.write(f"corpus/{corpus}/Problems/two.p", PROBLEM)
            self.write(f"corpus/{corpus}/one.s", GOOD)
        sizes = ["--scales", 0.001, 0.01, "--repeat", 1]
        places = ["--release", benchmark.ROOT, "--shared", self.folder]
        sizes += ["--small-proofs", 3, "--fitch-lines", 20]
        targets = ["long", "portfolio", "batch", "pages", "fitch"]
        output = self.run_tool(benchmark, *sizes, *places, "--targets", *targets)
        self.assert_row(output, "a batch of small proofs over the release", {"Target": "1.1"})
        self.assert_row(output, "pages for one proof in ten, over none", {"Target": "1.2"})
        self.assert_row(output, "natural deduction over the release", {"Target": "1.1"})
        self.assert_row(output, "long: time over the release's", {"Target": "1.05"})
        self.assert_row(output, "portfolio: time over the release's", {"Target": "0.6"})

    def test_a_wrong_verdict_fails(self):
        self.write("Problems/two.p", PROBLEM)
        self.write("one.s", BAD)
        output = self.run_tool(benchmark, "stress", "--stress", self.folder, "--repeat", 1, code=1)
        self.assertIn("FAIL one.s: % SZS status VerifiedBad", output)

    def test_peak_memory_is_the_child_s_own(self):
        ballast = b"x" * 100 * 2**20
        small, large = [
            benchmark.measure([sys.executable, "-c", f"b'x' * {size}"], 1).megabytes
            for size in (1, len(ballast))
        ]
        self.assertLess(small, 50)
        self.assertGreater(large, 100)
