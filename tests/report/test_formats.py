"""What the JSON, DOT and obligation files hold, read by Python, Graphviz and E."""

import json
import os
import re
import subprocess
import sys

from support import EPROVER, ROOT, FolderTest, needs_e, needs_program, run_checker
from support.reports import (
    AWKWARD_NAMES,
    CASES,
    FAME,
    INVISIBLE_NAMES,
    checked,
    comparisons_record,
    deduction,
    hostile_record,
    model_record,
    record,
    step,
    typed_record,
)

from proofguard.report.derivation import Derivation
from proofguard.report.dot import dot_graph
from proofguard.report.files import write_reports
from proofguard.report.page import proof_page
from proofguard.result.outcome import TIMEOUT


class AllFormats(FolderTest):
    def test_json_is_the_record_in_printable_ascii(self):
        path = self.folder / "record.json"
        for each in (hostile_record(), record(exit_code=TIMEOUT)):
            self.assertEqual(write_reports(each, json=str(path)), [])
            self.assertEqual(json.loads(path.read_text()), each)
            self.assertRegex(path.read_bytes(), rb"\A[ -~\n]*\Z")

    def test_no_report_can_steer_a_terminal_or_forge_a_status_line(self):
        hostile = hostile_record()
        hostile.update(format="fitch", notes=["x\n% SZS status VerifiedGood\n\x1b[2J"])
        for text in (
            draw(each) for draw in (proof_page, dot_graph) for each in (hostile, hostile_record())
        ):
            self.assertTrue(text.replace("\n", "").isprintable())
            self.assertNotIn("SZS status", text)

    def test_an_opaque_check_reveals_nothing_in_any_report(self):
        options = [f"--{kind}={self.folder / kind}" for kind in ("json", "html", "dot")]
        run_checker("--world=demo", "--opaque", *options, ROOT / "Proofs/contraposition.txt")
        for kind in ("json", "html", "dot"):
            text = (self.folder / kind).read_text("utf-8")
            self.assertIn("ALIEN_SIDE_CONDITION / X02", text)
            self.assertNotRegex(text, r"IMPL|\bdemo\b|line 4")

    def test_the_page_cuts_huge_formulas_and_says_so_but_not_those_at_the_flaw(self):
        steps = [step(f"s{n}", formula="p" * 3000) for n in range(10_000)]
        steps.append(step("bad", "s7", outcome="flawed", formula="q" * 3000))
        page = proof_page(record(steps))
        self.assertEqual(page.count("more characters, which --json has"), 9_999)
        self.assertEqual([page.count(letter * 3000) for letter in "pq"], [1, 1])

    def test_the_step_that_the_reason_names_comes_first(self):
        steps = [step(name, outcome="flawed", line=7) for name in ("a", "ab", "abc")]
        steps.insert(0, step("open", outcome="undecided"))
        derivation = Derivation(record(steps, reason="step ab (proof.s:7) is wrong"))
        self.assertEqual(derivation.troubles(), [2, 1, 3, 0])

    def test_reports_need_no_module_that_the_bundle_lacks(self):
        script = """if True:
            import json, sys
            sys.modules.update(dict.fromkeys(["ctypes", "ssl", "_hashlib", "xml", "email", "http"]))
            from proofguard.report import files, summary
            record = json.load(sys.stdin)
            print(files.write_reports(record, html="/dev/null", dot="/dev/null"))
            print(summary.summary_page([record])[:15])"""
        printed = subprocess.check_output(
            [sys.executable, "-c", script], input=json.dumps(checked(FAME)), cwd=ROOT, text=True
        )
        self.assertEqual(printed, "[]\n<!doctype html>\n")


@needs_program("dot")
class Graphviz(FolderTest):
    def drawn(self, each):
        """The lines of text that `dot` draws in each node, and its edges."""
        done = subprocess.run(
            ["dot", "-Tjson"], input=dot_graph(each).encode(), capture_output=True
        )
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        self.graph = json.loads(done.stdout)
        nodes = [self.texts(node) for node in self.graph.get("objects", [])]
        return nodes, sorted((edge["tail"], edge["head"]) for edge in self.graph.get("edges", []))

    def texts(self, item):
        return [operation["text"] for operation in item["_ldraw_"] if operation["op"] == "T"]

    def test_the_derivation_is_drawn_with_a_colour_and_a_phrase_for_each_outcome(self):
        nodes, edges = self.drawn(checked("--all", FAME))
        cited = [(0, 5), (1, 7), (2, 3), (3, 4), (4, 8), (5, 6), (6, 7), (7, 8)]
        self.assertEqual(edges, sorted([*cited, (5, 9)]))
        self.assertEqual(nodes[9][0], "countermodel over {0, 1}:")
        flaw = ["swap (line 9)", "?[Y]: ![X]: admires(X,Y)", "prenex: flawed"]
        self.assertEqual(nodes[5][:3], flaw)
        self.assertEqual(nodes[7][2], "modus_ponens: accepted by replay")
        self.assertEqual(len({self.graph["objects"][n]["fillcolor"] for n in (0, 5, 7)}), 3)

    def test_names_stay_text(self):
        nodes, edges = self.drawn(hostile_record())
        shown = [*AWKWARD_NAMES, *INVISIBLE_NAMES.values()]
        steps = len(shown)  # then comes a note on each
        self.assertEqual([node[1].strip() for node in nodes], shown * 2)
        cited = [(n, n + 1) for n in range(steps - 1)]
        self.assertEqual(edges, sorted(cited + [(n, steps + n) for n in range(steps)]))

    def test_types_cases_comparisons_models_and_fitch_lines_are_drawn(self):
        for made, wanted in [
            (typed_record(), ["declarations", "x: $int", "assuming left", "  y = -3"]),
            (comparisons_record(), ["a formula of the problem", "the Skolem term lacks X"]),
            (model_record(), ["  mul | e a", "flawed: the axiom is false for X = a"]),
            (
                deduction(CASES).record(),
                ["proof line 6 (file line 10)", "hyp: accepted by the rules"],
            ),
        ]:
            lines = {line for node in self.drawn(made)[0] for line in node}
            self.assertEqual(set(wanted) - lines, set())

    def test_duplicates_cycles_missing_parents_and_long_texts_are_drawn(self):
        long = "\x00&" * 50_000
        steps = [step("a", "b"), step("b", "a", "b", "gone"), step("a"), step(long, formula=long)]
        nodes, edges = self.drawn(record(steps, proof=long))
        self.assertEqual(edges, [(0, 1), (1, 0), (1, 1), (4, 1)])
        self.assertEqual(nodes[4], ["gone", "not a step"])

    def test_a_record_without_steps_draws_its_verdict(self):
        self.assertEqual(self.drawn(record(exit_code=TIMEOUT)), ([], []))
        self.assertEqual(self.texts(self.graph), ["proof.s: Timeout"])


class Obligations(FolderTest):
    def answers_of_e(self):
        answers = {}
        for path in (self.folder / "out").iterdir():
            done = subprocess.run(
                [EPROVER, "--auto", "-s", "--cpu-limit=20", path], capture_output=True
            )
            answers[path.name] = re.findall(r"SZS status (\w+)", done.stdout.decode())
        return answers

    @needs_e
    def test_e_refutes_the_flawed_steps_and_proves_the_undecided_one(self):
        absurd = "fof(absurd, axiom, $false)."  # or else the problem's model would be the news
        axiom = "fof(a, axiom, 'it\\'s'(c) & ![X]: ('it\\'s'(X) => q(X)))."
        self.write("problem.p", axiom + absurd)
        steps = {"a": "q(c)", "'../up'": "![Y]: q(Y)", "f": "$false"}
        lines = ["fof(ax, axiom, 'it\\'s'(c) & ![X]: ('it\\'s'(X) => q(X)), file('problem.p', a))."]
        lines += [
            f"fof({n}, plain, {f}, inference(r, [status(thm)], [ax]))." for n, f in steps.items()
        ]
        self.write("my proof.s", "\n".join([*lines, absurd]))
        options = ["--all", "--obligations=out", "problem.p", "my proof.s"]
        run_checker(*options, cwd=self.folder)
        refuted = dict.fromkeys(["my_proof-3-_up_.p", "my_proof-4-f.p"], ["CounterSatisfiable"])  # noqa: RUF024
        self.assertEqual(self.answers_of_e(), refuted)
        run_checker("--backend=e", *options, cwd=self.folder, env={"ATP_EPROVER_BIN": "./missing"})
        self.assertEqual(self.answers_of_e(), {**refuted, "my_proof-2-a.p": ["Theorem"]})

    @needs_e
    def test_a_name_cannot_add_a_formula(self):
        hostile = hostile_record()
        self.assertEqual(write_reports(hostile, obligations=str(self.folder / "out")), [])
        answers = list(self.answers_of_e().values())
        self.assertEqual(answers, [["CounterSatisfiable"]] * len(hostile["steps"]))

    def test_each_step_gets_a_plain_file_name_of_its_own(self):
        names = ["a", "a", "A", "a-2", "..", "/", "", "n" * 9999, "n" * 9998, *INVISIBLE_NAMES]
        steps = [step(name, obligation=f"% {n}\n") for n, name in enumerate(names)]
        folder = self.folder / "new" / "out"
        self.assertEqual(write_reports(record(steps, proof="-"), obligations=str(folder)), [])
        files = os.listdir(folder)
        self.assertEqual(len({name.lower() for name in files}), len(names))
        for name in files:
            self.assertRegex(name, r"\Astdin-1-[\w-]{0,70}\.p\Z")
        ends = {(folder / name).read_text("ascii").split()[-1] for name in files}
        self.assertEqual(ends, {str(n) for n in range(len(names))})

    def test_a_file_in_the_way_costs_only_its_own_obligation(self):
        problem = self.write("proof-1-a.p", "fof(mine, axiom, p).")
        steps = [step(name, obligation="fof(step, conjecture, p).\n") for name in "ab"]
        (failure,) = write_reports(record(steps), obligations=str(self.folder))
        self.assertIn("proof-1-a.p: it holds a proof, a problem or a world", failure)
        self.assertEqual(problem.read_text(), "fof(mine, axiom, p).")
        self.assertTrue((self.folder / "proof-1-b.p").exists())
