"""The command: its options, exit codes and details, and how it finds the problem."""

import gzip
import os
import re

from support import needs_e, run_checker
from support.commands import (
    BAD_PROBLEM,
    BAD_PROOF,
    BARE_PROOF,
    GOOD,
    PROBLEM,
    PROOF,
    CommandTest,
)
from support.doc_examples import DocTest

from proofguard.command.arguments import _FLAGS, _VALUES, parse_arguments
from proofguard.report.text import details
from proofguard.version import VERSION

NO_STATUS = PROOF.replace("[status(thm)]", "[]")  # sound, but against the certificate rules
UNSOURCED = re.sub(r",\s*file\(.*?\)", "", BARE_PROOF).replace("goal", "ada_has_ancestor")


class Options(CommandTest):
    def setUp(self):
        super().setUp()
        self.files = self.write_example()

    def test_help_names_every_option(self):
        done = run_checker("--help")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        for option in (*_FLAGS, *_VALUES):
            self.assertRegex(done.stdout, rf"(?m)^  (--\w+, )?{option}\b")

    def test_evidence_is_kept_only_for_a_record(self):
        for arguments, wanted in {
            "s": False,
            "--dot d s": True,
            "--batch s --html h": False,
            "--batch s --html h --pages all": True,
            "--batch s --json j": True,
        }.items():
            request = parse_arguments(arguments.split()).request("s", None)
            self.assertEqual(request.wants_record, wanted, arguments)

    def test_version(self):
        self.assertEqual(run_checker("--version").stdout, f"ProofGuard {VERSION}\n")

    def test_wrong_arguments(self):
        for arguments, reason in {
            "": "expected [PROBLEM] PROOF (see --help)",
            "a b c": "for more, use --batch",
            "--fast a": "unknown option --fast",
            "a --time-limit": "--time-limit needs a positive number of seconds, not ''",
            "--time-limit 0 a": "a positive number of seconds, not '0'",
            "--time-limit=nan a": "a positive number of seconds, not 'nan'",
            "--jobs 1.5 a": "--jobs needs a positive whole number",
            "--profile lax a": "--profile needs auto, strict, sound or benchmark",
            "--backend z3 a": "--backend needs auto, replay or e",
            "--json --quiet a": "--json needs a file name",
            "--claim proof a": "--claim needs refutation, model, any or derivation",
            "--max-step-size 0 a": "--max-step-size needs a positive whole number",
            "--lean --quiet a": "--lean needs a file name",
            "--pages all a": "--pages goes with --batch",
            "--compare a": "--compare takes two files",
            "--compare --all a b": "--all does not go with --compare",
            "--resume a": "--resume goes with --batch",
            "- -": "only one of the two files can come from stdin",
            "absent.s": "cannot read absent.s: No such file or directory",
            "absent.p proof.s": "cannot read absent.p: No such file or directory",
            "Problems": "cannot read Problems: it is a folder",
        }.items():
            with self.subTest(arguments):
                self.command(*arguments.split(), exit_code=2, reason=reason)

    def test_options_go_anywhere_and_a_double_dash_ends_them(self):
        self.assertEqual(self.command(self.files[0], "-q", "proof.s", "--jobs=3"), "")
        self.command("--time-limit", "inf", "--", self.write("-q", PROOF).name)

    def test_the_time_limit_comes_from_the_option_then_the_environment(self):
        self.command("proof.s", env={"PROOVER_TIME_LIMIT": "1e-9"}, exit_code=4)
        self.command("--time-limit", 60, "proof.s", env={"PROOVER_TIME_LIMIT": "1e-9"})
        reason = "PROOVER_TIME_LIMIT needs a positive number"
        self.command("proof.s", env={"PROOVER_TIME_LIMIT": "soon"}, exit_code=2, reason=reason)

    def test_profiles(self):
        headed = self.write("headed.s", NO_STATUS.replace("% Proof : ", "%Proof\t:"))
        bare = self.write("bare.s", NO_STATUS.replace("Problems/parents.p\n", "by resolution\n"))
        refusal = {"exit_code": 1, "reason": "states no status [a rule of the strict profile"}
        self.assertIn("profile: strict", self.command(headed, **refusal))
        self.assertIn("profile: sound", self.command("--profile", "sound", headed))
        self.assertIn("profile: sound", self.command(bare))
        self.command("--profile", "strict", bare, **refusal)

    @needs_e
    def test_backends(self):
        self.assertIn("2 accepted by E", self.command("--backend", "e", "proof.s"))
        self.assertIn("2 accepted by replay", self.command("--backend", "replay", "proof.s"))

    def test_stdin(self):
        self.command("-", input=PROOF)
        self.command("-", "proof.s", input=PROBLEM)
        self.command(self.files[0], "/dev/stdin", input=PROOF)
        with open(self.write("proof.gz", gzip.compress(PROOF.encode())), "rb") as packed:
            self.command("-", stdin=packed)
        bad = self.write("p", BAD_PROBLEM)
        self.command(bad, "-", input=BAD_PROOF, exit_code=1, reason="step leap (stdin:7)")
        self.command("-", input="", exit_code=2, reason="stdin has no steps")

    def test_an_undecided_step(self):
        self.write("p", "fof(a, axiom, $less(2,1)).")
        self.write("s", "fof(a, axiom, $less(2,1)). fof(b, plain, $false, inference(cn, [], [a])).")
        self.command("p", "s", exit_code=3, reason="step b (s:1) needs arithmetic")


class Details(CommandTest):
    def test_a_line_a_step_and_a_summary(self):
        self.write_example()
        lines = self.command("proof.s").splitlines()
        self.assertEqual(sum(line.startswith("accepted") for line in lines), 7)
        self.assertEqual(lines[0], "accepted  has_parent (line 3): leaf by the rules")
        self.assertEqual(lines[4], "accepted  named_parent (line 11): extension by the rules")
        self.assertEqual(lines[7:9], ["problem: Problems/parents.p", "profile: strict"])
        counts = r"steps: 7 \(2 accepted by replay, 5 accepted by the rules\) in [\d.]+ s"
        self.assertRegex(lines[-1], counts)

    def refutation_of(self, premise, claim):
        problem = f"fof(a, axiom, {premise}).\n"
        steps = f"fof(s, plain, {claim}, inference(cn, [], [a])). fof(f, plain, $false, s)."
        return details(self.check(problem + steps, problem))

    def test_a_countermodel_is_a_table_that_refutes_the_step(self):
        text = self.refutation_of("p(a)", "![X]: p(X)")
        self.assertIn("countermodel over {0, 1}:", text)
        self.assertRegex(text, r"p \| 0 +1\n")
        row = re.search(r" \| (true|false) +(true|false)\n", text).groups()
        self.assertEqual(row[int(re.search(r"a = (\d)", text)[1])], "true")
        self.assertEqual(row[int(re.search(r"the step is false for X = (\d)", text)[1])], "false")

    def test_a_binary_table_has_the_first_argument_down_the_side(self):
        text = self.refutation_of("r(a,b) & ![X,Y]: (r(X,Y) => (X = a & Y = b))", "r(b,a)")
        a, b = (int(re.search(rf"{name} = (\d)", text)[1]) for name in "ab")
        rows = [row.split() for row in re.findall(r"\d \| (.*)", text)]
        self.assertEqual((rows[a][b], rows[b][a]), ("true", "false"))

    def test_a_larger_table_is_a_list(self):
        text = self.refutation_of("t(a,a,a)", "![X]: t(X,a,a)")
        self.assertRegex(text, r"t\((\d),\1,\1\) = true\n(.*\n)* *t\(...\) = false elsewhere")

    def test_all_lists_every_flaw(self):
        second = "fof(jump, plain, q, inference(r, [status(thm)], [one_case])).\n"
        proof = BAD_PROOF.replace("% SZS output end", second + "% SZS output end")
        files = self.write("p", BAD_PROBLEM), self.write("s", proof)
        for options, flawed in (((), ["leap"]), (("--all",), ["leap", "jump"])):
            text = self.command(*options, *files, exit_code=1, reason="step leap (s:7)")
            self.assertEqual(re.findall(r"(?m)^flawed +(\w+)", text), flawed)

    def test_an_obligation_renames_what_a_prover_would_misread(self):
        problem = "fof(a, axiom, p & ~ q & renamed_1 & '$false').\n"
        steps = "fof(s, plain, p != q, inference(cn, [], [a])). fof(f, plain, $false, s)."
        lines = self.check(problem + steps, problem).steps()[1]["obligation"].splitlines()
        self.assertEqual(
            lines,
            [
                "% renamed_2 stands for the predicate '$false'/0",
                "% renamed_3 stands for the predicate p/0",
                "% renamed_4 stands for the predicate q/0",
                "fof(premise_1, axiom, (renamed_3 & ~ renamed_4 & renamed_1 & renamed_2)).",
                "fof(step, conjecture, ~ (p = q)).",
            ],
        )

    def test_an_unused_conjecture_is_told(self):
        problem = "fof(a, axiom, $false). fof(c, conjecture, p)."
        self.assertIn(
            "the conjecture went unused", details(self.check("fof(a, axiom, $false).", problem))
        )
        self.assertNotIn("unused", details(self.check(PROOF)))


class FindingTheProblem(CommandTest):
    def assert_uses(self, place, *arguments, **options):
        self.write(place, PROBLEM)
        used = re.search(
            r"(?m)^problem: (.*)", self.command("--profile=sound", *arguments, **options)
        )[1]
        self.assertTrue(os.path.samefile(used, place), used)

    def naming(self, name, proof=PROOF):
        return self.write("a/b/proof.s", proof.replace("Problems/parents.p", name))

    def test_each_place_comes_before_the_next(self):
        for proof in (PROOF, BARE_PROOF):
            places = ["x/y.p", "a/b/x/y.p", "a/b/Problems/y.p", "a/Problems/y.p", "Problems/y.p"]
            for place in reversed(places):
                with self.subTest(place):
                    self.assert_uses(place, self.naming("x/y.p", proof))
            for place in places:
                os.remove(place)

    def test_from_another_working_directory(self):
        self.assert_uses("a/Problems/y.p", self.naming("/gone/y.p"), cwd="/")

    def test_paths_with_blanks_and_backslashes(self):
        self.assert_uses("my work/y z.p", self.naming("my work/y z.p"))
        windows = self.write("w.s", "% Proof : C:\\work\\y.p\n" + BARE_PROOF)
        self.assert_uses("Problems/y.p", windows)

    def test_a_problem_that_has_since_been_packed(self):
        self.write("y.p.gz", gzip.compress(PROBLEM.encode()))
        self.assertIn("problem: y.p.gz", self.command(self.naming("y.p")))

    def test_a_proof_with_its_problems_base_name(self):
        proof = self.write("Proofs/parents.p", PROOF.replace("Problems/", ""))
        self.assert_uses("Problems/parents.p", proof)

    def test_only_the_argument_counts(self):
        self.write_example()
        self.command(
            self.write("p", BAD_PROBLEM), "proof.s", exit_code=1, reason="not in the problem"
        )

    def test_the_header_comes_before_the_sources(self):
        self.write("Problems/parents.p", BAD_PROBLEM)
        self.assert_uses("y.p", self.write("s", "% Proof : y.p\n" + BARE_PROOF))

    def test_the_conjectures_source_comes_before_the_axioms(self):
        self.assert_uses(
            "y.p", self.naming("y.p", BARE_PROOF.replace("Problems/parents.p", "z", 2))
        )

    def test_sources_never_add_a_second_file(self):
        self.write("y.p", BAD_PROBLEM)
        self.write("z.p", "fof(z, axiom, $false).")
        leaves = "fof(c, conjecture, ![X]: p(X), file('y.p')). fof(z, axiom, $false, file('z.p'))."
        self.command(self.write("s", leaves), exit_code=1, reason="is not given by the problem")
        self.write("s", leaves.replace("conjecture", "axiom"))
        self.command("s", exit_code=2, reason="the proof names no problem; give it as an argument")

    def test_the_library_header(self):
        proof = self.write("s", "% Problem  : FAM001+1 : TPTP v9\n" + UNSOURCED)
        self.assert_uses("root/Problems/FAM/FAM001+1.p", proof, env={"TPTP": "root"})
        self.command(proof, env={"TPTP": ""}, exit_code=2, reason="the proof names no problem")

    def test_includes_beside_above_and_in_the_library(self):
        files = self.write("a/b/y.p", "include('Axioms/all.ax')."), self.write("s", PROOF)
        self.command(*files, env={"TPTP": "root"}, exit_code=2, reason="cannot find the include")
        for folder in ("a", "root", "a/b"):
            axioms = self.write(f"{folder}/Axioms/all.ax", PROBLEM)
            self.command("--profile=sound", *files, env={"TPTP": "root"})
            axioms.write_text(BAD_PROBLEM)  # the next place must come before this one

    def test_no_problem(self):
        self.command(self.naming("gone.p"), exit_code=2, reason="cannot find the problem gone.p")
        self.command(self.write("p", PROBLEM), exit_code=2, reason="looks like a problem, not a")
        self.assert_refused("the problem problem.p has no formulas", PROOF, "% nothing\n")

    def test_the_proof_is_never_its_own_problem(self):
        text = "fof(a, axiom, $false, file('s', a)).\n"
        self.write("s", text)
        self.write("copy", gzip.compress(text.encode()))
        self.write("wrapper", "include('s').")
        os.symlink("s", "link")
        for files in ("s", "s s", "link s", "copy s", "wrapper s", "-"):
            with self.subTest(files):
                self.command(*files.split(), input=text, exit_code=2, reason="is the proof itself")


class StepInsideAParentList(CommandTest):
    PROBLEM = "fof(a, axiom, ?[X]: p(X)).\nfof(b, axiom, ![X]: ~ p(X)).\n"
    INNER = "fof(c1,plain,p(skolem1),inference(skolemize,[status(esa)],[a]))."
    END = "cnf(c3,plain,$false,inference(resolution,[status(thm)],[c2, b])).\n"

    def citing(self, parents, name="c2"):
        return (
            f"fof({name},plain,p(skolem1),inference(shift_quantors,[status(thm)],[{parents}])).\n"
        )

    def check_steps(self, *steps):
        return self.check(self.PROBLEM + "".join(steps) + self.END, self.PROBLEM)

    def test_it_is_read_as_a_step(self):
        outcome = self.check_steps(self.citing(self.INNER))
        self.assertEqual(outcome.status_line(), GOOD)
        steps = [(step["name"], step["line"], step["parents"]) for step in outcome.steps()[2:]]
        self.assertEqual(steps, [("c2", 3, ["c1"]), ("c1", 3, ["a"]), ("c3", 4, ["c2", "b"])])
        self.assertIn("inside a list of parents", outcome.notes[0])

    def test_it_is_checked(self):
        leap = "fof(c1,plain,![X]: p(X),inference(resolution,[status(thm)],[a]))."
        outcome = self.check_steps(self.citing(leap))
        self.assertIn("VerifiedBad : step c1 (proof.s:3) does not follow", outcome.status_line())

    def test_it_counts_once(self):
        twice = self.citing(self.INNER), self.citing(self.INNER, "again"), self.INNER + "\n"
        self.assertEqual(self.check_steps(*twice).status_line(), GOOD)
        other = self.check_steps(self.citing(self.INNER), "fof(c1,plain,$true,a).\n")
        self.assertIn("has the same name", other.reason)

    def test_one_inside_another_among_comments(self):
        middle = self.citing(self.INNER, "middle").strip()
        outcome = self.check_steps("# it's (open\n/* ] */\n", self.citing(f"a, {middle}"))
        self.assertEqual((outcome.status_line(), len(outcome.steps())), (GOOD, 6))

    def test_nowhere_else(self):
        self.assert_refused("syntax error", f"fof(x,plain,q({self.INNER},a)).", self.PROBLEM)
        self.assert_refused("syntax error", "fof(c1,axiom,$false).", self.citing(self.INNER))


class Docs(DocTest):
    def test_the_examples_of_input(self):
        self.assertGreater(self.run_examples("input.md"), 4)
