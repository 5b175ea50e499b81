"""The details, the graph and the obligations of answers that are no first-order refutation."""

import unittest

from support import FolderTest, answers, run_checker
from support.models import model
from support.proofs import check
from support.reports import deep_tableau

import proover
from proofguard.report.dot import dot_graph
from proofguard.report.text import details
from proofguard.report.text_evidence import tree_lines


class Trees(unittest.TestCase):
    def test_the_details_point_at_the_open_branch_or_the_pair(self):
        self.assertIn(
            "\n>   t2:2: ~ rain  [open]\n", details(check(*answers.tableau(closes=False)))
        )
        lines = details(check(*answers.tableau("[t4:1,t1:1]"))).splitlines()
        self.assertEqual([line.split()[1] for line in lines if line[0] == ">"], ["t1:1:", "t4:1:"])

    def test_of_a_deep_tableau_they_have_the_faults_branch_and_its_partner(self):
        record = deep_tableau(10_000)
        lines = list(tree_lines(record["structure"], record["steps"]))
        self.assertEqual((len(lines), lines[1]), (26, "> t0:1: p0"))
        self.assertRegex(lines[-1], r"^> +t9999:1: p9999 +\[not closed against t0:1\]$")

    def test_the_graph_has_the_tree_and_joins_each_pair(self):
        graph = dot_graph(check(*answers.tableau("[t4:1,t1:1]")).record())
        for edge in ("root -> t0", "t0 -> t2", 't3 -> t0 [style=dashed, color="#b3261e"'):
            self.assertIn(edge, graph)

    def test_a_sequent_stays_one(self):
        outcome = check(*answers.sequents("[p & q] --> [r]"))
        self.assertIn(">   s2: p & q --> r  [leftAnd]", details(outcome))
        self.assertIn("[p &amp; q] --> [r]", dot_graph(outcome.record()))


class Claims(unittest.TestCase):
    def test_a_derivation_says_what_it_establishes(self):
        for last, wanted in [("p", "nothing"), ("q", "Theorem")]:
            outcome = check(*answers.derivation(last), claim="derivation")
            self.assertIn(f"established: {wanted} (", details(outcome))

    def test_a_saturations_model_is_said_to_be_ours(self):
        outcome = check(*answers.saturation("p(a)"), claim="model")
        for text in (details(outcome), dot_graph(outcome.record()).replace("\\n", " ")):
            self.assertIn("our model:", text)
            self.assertIn("not checked to be saturated", text)


class HigherOrder(unittest.TestCase):
    def flaw(self, *conclusion):
        steps = check(*answers.higher_order(*conclusion), seconds=10).steps()
        return next(step for step in steps if step["name"] == "s")

    def test_a_variable_may_stand_for_a_function(self):
        model = self.flaw("![F:$i > $i, G:$i > $i]: (h @ F)")["countermodel"]
        (table,) = model["predicates"]
        entry = {"arguments": [model["failing_instance"]["F"]], "value": False, "decisive": True}
        self.assertIn(entry, table["entries"])
        self.assertEqual(list(model["sorts"]), ["$i"])

    def test_an_obligation_reads_back_as_the_same_question(self):
        conclusion = "~ (h @ (^[X:$i]: (@+[Y:$i]: ((f @ Y) = X))))"
        problem = answers.higher_order()[0] + f"thf(c, conjecture, {conclusion})."
        flaw = self.flaw(conclusion)
        wanted, found = (
            [each.formula for each in proover.Problem(proover.parse(text, "x.p")).formulas]
            for text in (problem, flaw["obligation"])
        )
        self.assertEqual(found, wanted)


class Paths(FolderTest):
    def test_a_path_that_was_found_has_no_detours(self):
        self.write("Axioms/a.ax", "fof(a, axiom, p).")
        self.write("Problems/x.p", "include('../Axioms/a.ax').")
        self.write("Models/x.s", "% Proof : ../Problems/x.p\n" + model("~ p"))
        done = run_checker("--claim=model", "--html=r.html", "Models/x.s", cwd=self.folder)
        self.assertIn("the axiom a at Axioms/a.ax:1 is false", done.stdout)
        self.assertNotIn("/../", done.stderr + (self.folder / "r.html").read_text("utf-8"))
