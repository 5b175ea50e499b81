"""What is said of a model once its tables are read."""

import csv
from unittest import mock

from support import CORPUS, needs_corpus
from support.doc_examples import DocTest
from support.large_models import domain, group, ring
from support.models import TWO, ModelTest, axioms, model
from support.proofs import BAD, GOOD, UNDECIDED, check, given, step

import proover
from proofguard.checking.answer.verify import verify
from proofguard.models import completions, reader
from proofguard.request import Request
from proofguard.result.outcome import TIMEOUT

HALF = model(TWO, 'a = "1" & p("1") & ~ p("2")')


class Claims(ModelTest):
    PROBLEM, LEAVES = given(yes="p", no="~ p")
    PROOF = LEAVES + step("bottom", "$false", "yes", "no")

    def test_each_claim_checks_its_own_kind(self):
        self.undecided(axioms("p(a)"), HALF, "--claim model", claim="refutation")
        self.undecided(self.PROBLEM, self.PROOF, "--claim refutation")
        self.assertEqual(self.good(axioms("p(a)"), HALF, claim="any").claim, "model")
        self.assertEqual(self.good(self.PROBLEM, self.PROOF, claim="any").claim, "refutation")

    def test_what_is_established(self):
        self.assertEqual(self.good(axioms("p(a)"), HALF).established, "Satisfiable")
        outcome = self.good(axioms(conjecture="![X]: p(X)"), HALF)
        self.assertEqual(outcome.established, "CounterSatisfiable")

    def test_a_note_where_the_files_own_status_disagrees(self):
        for status, problem, text, is_noted in (
            ("Theorem", axioms("p(a)"), HALF, True),
            ("Satisfiable", axioms("p(a)"), HALF, False),
            ("Satisfiable", self.PROBLEM, self.PROOF, True),
            ("Theorem", self.PROBLEM, self.PROOF, False),
        ):
            notes = self.good(problem, f"% SZS status {status}\n{text}", claim="any").notes
            self.assertEqual(f"own status is {status}" in str(notes), is_noted, notes)

    def test_only_the_engine_says_good(self):
        with mock.patch("proofguard.models.accept.refutes", return_value=False):
            self.undecided(axioms("p(a)"), HALF, "does not confirm")


class WrongValues(ModelTest):
    def test_the_instance_is_named(self):
        for formula, instance in (
            ("![X]: p(X)", ' for X = "2"'),
            ("~ ?[Y]: ~ p(Y)", ' for Y = "2"'),
            ("(?[U]: p(U)) & ![X]: (p(X) => ![Y]: p(Y))", ' for X = "1", Y = "2"'),
            ("?[X]: (p(X) & X != a)", ""),
        ):
            outcome = self.bad(axioms("p(a)", formula), HALF)
            expected = f"the axiom a2 at problem.p:2 is false in the model{instance}"
            self.assertEqual(outcome.reason, expected)

    def test_a_true_conjecture_is_shown_with_its_witness(self):
        self.bad(axioms(conjecture="?[X]: ~ p(X)"), HALF, 'is true in the model for X = "2"')

    def test_several_conjectures(self):
        self.good(axioms(conjecture="p(a)") + axioms(conjecture="~ p(a)"), HALF)
        self.bad(axioms(conjecture="p(a)") + axioms(conjecture="a = a"), HALF, "conjunction")

    def test_a_formula_that_is_no_axiom_must_hold_but_is_no_flaw(self):
        self.good("fof(u, unknown, p(a)).", HALF)
        self.undecided("fof(u, unknown, ~ p(a)).", HALF, "its role")


class MissingEntries(ModelTest):
    def test_all_some_or_none(self):
        self.good(axioms("q(a) => (q(b) | a != b)"), HALF)
        self.undecided(axioms("q(a)"), HALF, 'no entry for q("1")', "a1 at problem.p:1")
        self.bad(
            axioms("q(a)", "![X]: ~ q(X)"), HALF, "every completion", 'q("1")', "a1 at", "a2 at"
        )

    def test_entries_that_never_meet_are_not_combined(self):
        text = domain(60) + 'fof(p, fi_predicates, ![X]: (p(X) <=> X != "7")).'
        self.good(axioms("![X]: (p(f(X)) | ~ p(f(X)) | q(X))", "![X]: ?[Y]: f(X) = Y"), text)
        many = "![X]: (r(X) | s(X))"
        self.bad(
            axioms(many, "![X]: (p(X) | (t(X) <~> u))", "![X]: (t(X) <=> u)"),
            text,
            "every completion",
        )

    def test_distinct_objects_stay_distinct_in_a_completion(self):
        self.good(axioms('p("x") <~> p("y")', '"x" != "y"'), HALF)
        self.bad(axioms('p("x") & p("y")'), HALF, "every completion")

    def test_too_many_cases_are_undecided(self):
        with mock.patch.object(completions, "MOST_RESIDUES", 3):
            self.undecided(axioms("![X,Y]: (r(X,Y) <~> r(Y,X))"), domain(4), "no entry for r(")


class Size(ModelTest):
    def test_a_sparse_table_is_not_read_at_every_pair(self):
        looked_up = []
        applied = proover.Evaluator._applied

        def counted(evaluator, node, columns, size):
            looked_up.append(size)
            return applied(evaluator, node, columns, size)

        with mock.patch.object(proover.Evaluator, "_applied", counted):
            self.assertEqual(check(*ring(300), claim="model").exit_code, GOOD)
        self.assertIn(sum(looked_up), range(300, 30 * 300))

    def test_variables_that_never_meet_are_not_combined(self):
        variables = [f"X{n}" for n in range(30)]
        literals = " | ".join(f"~ p({each})" for each in variables)
        problem = axioms(f"![{','.join(variables)}]: ({literals} | r(X28,X29))")
        tables = "fof(p, fi_predicates, (![X]: p(X)) & ![X,Y]: r(X,Y))."
        self.good(problem, domain(5) + tables)

    def test_too_many_instances_time_out(self):
        problem = axioms("![A,B,C,D,E,F,G,H]: p(A,B,C,D,E,F,G,H)")
        text = domain(50) + "fof(p, fi_predicates, ![A,B,C,D,E,F,G,H]: p(A,B,C,D,E,F,G,H))."
        self.expect(TIMEOUT, problem, text, seconds=0.05)

    def test_entries_with_variables_are_bounded(self):
        text = domain(10) + 'fof(p, fi_predicates, ![X,Y]: p(X,Y,"1")).'
        with mock.patch.object(reader, "MOST_ENTRIES", 99):
            self.undecided(axioms("p(a,a,a)"), text, "limit of 99")

    def test_the_record_is_bounded(self):
        (table,) = self.good(*group(33)).model()["functions"]
        self.assertEqual((len(table["entries"]), table["omitted"]), (1024, 33 * 33 - 1024))


class Record(ModelTest):
    def test_its_shape(self):
        record = self.bad(axioms("![X]: p(X)", "q(a)"), HALF).model()
        self.assertEqual(record["sorts"], [{"name": "$i", "elements": ['"1"', '"2"']}])
        entry = {"arguments": [], "value": '"1"'}
        table = {"name": "a", "arity": 0, "entries": [entry], "omitted": 0}
        self.assertEqual(record["functions"], [table])
        values = [[each["value"] for each in table["entries"]] for table in record["predicates"]]
        self.assertEqual(values, [[True, False], []])
        found = [(each["value"], each["failing_instance"]) for each in record["formulas"]]
        self.assertEqual(found, [(False, {"X": '"2"'}), (None, {})])


@needs_corpus
class Corpora(ModelTest):
    def test_every_label(self):
        for folder in (CORPUS / "traps-models", CORPUS / "models"):
            with open(folder / "index.tsv") as index:
                rows = list(csv.DictReader(index, delimiter="\t"))
            for row in rows[:: 1 + len(rows) // 40]:
                files = [str(folder / row[key]) for key in ("proof", "problem")]
                expected = {"good": GOOD, "bad": BAD}.get(row["expect"], UNDECIDED)
                for claim, exit_code in (("model", expected), ("refutation", UNDECIDED)):
                    outcome = verify(Request(*files, claim=claim), proover.FOREVER)
                    if claim == "model" and row["expect"] == "unsound" and outcome.exit_code == BAD:
                        continue
                    self.assertEqual(outcome.exit_code, exit_code, (row, outcome.reason))


class Manual(DocTest):
    def test_its_examples(self):
        self.assertGreater(self.run_examples("models.md"), 1)
