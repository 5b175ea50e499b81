"""Which part of a prover's output is its answer, and of what kind that is."""

import unittest

from support.commands import BARE_PROOF, GOOD, PROBLEM, PROOF, CommandTest

from proofguard.reading import blocks, outside
from proofguard.reading.extract import (
    UnsupportedFormat,
    answer_kind,
    claimed_status,
    model_statements,
    steps_in,
)
from proofguard.reading.locate import header_path
from proofguard.reading.mistakes import require_one_proof
from proover import InputError

WRONG = "fof(extra, plain, q, inference(r, [status(thm)], [has_parent])).\n"
MODEL = 'fof(d, fi_domain, ![X]: X = "1").\nfof(t, fi_predicates, p("1")).\n'
CLAUSES = "cnf(a, plain, p).\ncnf(b, plain, ~ q).\n"


def marked(text, label="Proof", sign="% "):
    return f"{sign}SZS output start {label} for x\n{text}{sign}SZS output end {label} for x\n"


def commented(text):
    return "".join(f"% 0.01/0.02  {line}\n" for line in text.splitlines())


class Markers(CommandTest):
    def test_only_what_is_between_them_is_a_step(self):
        for sign in ("% ", "# ", "", "%", "  %% ", "% (4711)"):
            with self.subTest(sign):
                outcome = self.check(f"{WRONG}log (\n{marked(BARE_PROOF, sign=sign)}{BARE_PROOF}")
                self.assertEqual(outcome.status_line(), GOOD)
                told = "proof.s: skipped statements outside the SZS markers, on lines "
                self.assertEqual([note[: len(told)] for note in outcome.notes], [told] * 2)

    def test_other_spellings(self):
        for proof in (
            f"% SZS begin CNFRefutation\n{BARE_PROOF}% SZS end CNFRefutation\n{WRONG}",
            f"% SZS output start Proof\n{BARE_PROOF.rstrip()} % SZS output end Proof\n{WRONG}",
            f"{WRONG}% SZS output start Proof\n{marked(BARE_PROOF)}% SZS output end Proof\n",
            f"{WRONG}%  SZS  output  start\n{BARE_PROOF}",
            marked(CLAUSES, "ListOfFormulae") + marked(BARE_PROOF),
            marked(CLAUSES, "Saturation") + marked(BARE_PROOF, "CNFRefutation"),
        ):
            with self.subTest(proof):
                self.assertEqual(self.check(proof).status_line(), GOOD)

    def test_a_marker_inside_a_block_cuts_off_no_step(self):
        for inner in (
            f"% SZS end of the first part\n{WRONG}",
            f"% SZS output end Proof\n{WRONG}",
            marked(WRONG, "Lemmas"),
            marked("", "Lemmas") + WRONG,
            f"% SZS start of the second part\n{WRONG}",
            f"% SZS output start Model\n{WRONG}",
            "% SZS end of the first part\n" + WRONG.replace("fof(", "fof % so\n("),
        ):
            with self.subTest(inner):
                self.assertIn("step extra", self.check(marked(BARE_PROOF + inner)).reason)
        self.assertIn("step extra", self.check(marked(marked(BARE_PROOF) + WRONG)).reason)

    def test_a_stray_marker_hides_no_misspelt_step(self):
        inner = "% SZS end of the first part\n" + WRONG.replace("fof(", "ff(")
        self.assert_refused("not skipped", marked(BARE_PROOF + inner))

    def test_a_proof_without_an_end_marker_goes_on_after_another_block(self):
        start = f"% SZS output start Proof\n{BARE_PROOF}"
        self.assertIn("step extra", self.check(start + marked("", "Lemmas") + WRONG).reason)
        self.assertEqual(self.check(start + marked("2 s\n", "Times")).status_line(), GOOD)

    def test_false_outside_them_proves_nothing(self):
        last = BARE_PROOF.rindex("fof(")
        outcome = self.check(marked(BARE_PROOF[:last]) + BARE_PROOF[last:])
        self.assertEqual(outcome.exit_code, 1)

    def test_line_numbers_are_kept(self):
        outcome = self.check(f"{CLAUSES}log\n{marked(WRONG + BARE_PROOF)}")
        self.assertIn("step extra (proof.s:5)", outcome.reason)

    def test_markers_in_a_commented_log_or_in_a_remark_mark_nothing(self):
        for log in (
            commented(PROOF),
            commented("% SZS output start Proof\n1. p [input]"),
            f"/*\n{PROOF}*/\n",
            "% after the SZS output start marker\n",
        ):
            for proof in (BARE_PROOF + log, BARE_PROOF + log + commented("done")):
                with self.subTest(proof):
                    outcome = self.check(proof)
                    self.assertEqual((outcome.status_line(), outcome.notes), (GOOD, []))

    def test_declarations_outside_them_are_kept_once(self):
        first, second = "tff(s, type, s: $tType).\n", "tff('f 1', type,\n  'f.': (s * s) > $o).\n"
        again = "tff(again, type, s: $tType).\n"
        text = f"log\n{again}{second}tff(x, axiom, p).\n{marked(first)}{second}"
        kept = outside.drop(text, blocks.answer(blocks.find(text)), "f", [])
        self.assertEqual(kept.rstrip() + "\n", f"\n\n{second}\n\n{first}")


class Quirks(CommandTest):
    def test_what_parses_without_its_prose_is_not_repaired(self):
        proof = """Here it is.
            fof(1, plain, [p_(a)] --> [p_(a)], inference(hyp, [status(thm)], [])).
            fof(2, plain, [] --> [p_(a) => p_(a)], inference(rightImplies, [status(thm)], [1]))."""
        outcome = self.check(proof, "fof(c, conjecture, p_(a) => p_(a)).")
        self.assertEqual((outcome.status_line(), len(outcome.notes)), (GOOD, 1))

    def test_a_comment_switches_no_repair_on(self):
        mixed = WRONG.replace(" q,", " $true | q & ~ q,")
        self.assert_refused("syntax error", f"% a, initial, b\n{mixed}{BARE_PROOF}")
        sorted_ = WRONG.replace(" q,", " ![X:$i]: X = X,")
        self.assert_refused("no type", f"% f(a):$i\n{sorted_}{BARE_PROOF}")

    def test_a_boolean_variable_never_loses_its_sort(self):
        problem = "fof(one, axiom, ![X,Y]: X = Y). fof(two, axiom, f(a) != a)."
        proof = """fof(s, plain, ![X:SORT, Y:SORT]: X = Y, inference(r, [status(thm)], [one])).
            fof(t, plain, f(a:$i):$i != a:$i, inference(r, [status(thm)], [two])).
            fof(end, plain, $false, inference(r, [status(thm)], [s, t]))."""
        self.assertEqual(self.check(proof.replace("SORT", "$i"), problem).status_line(), GOOD)
        self.assertEqual(self.check(proof.replace("SORT", "$o"), problem).exit_code, 2)

    def test_an_oddly_written_statement_is_no_prose(self):
        for statement in (
            "fof % so\n(w, odd, q, a).",
            "so (w, lemma-x, q, a).",
            "ff('w 1', lemma-x, q).",
            "ff(w.1, lemma-x, q).",
        ):
            self.assert_refused("not skipped", f"Here it is.\n{BARE_PROOF}{statement}\n")
            self.assert_refused("not skipped", f"{statement}\n{BARE_PROOF}That is all.\n")

    def test_a_word_with_a_hyphen_is_no_role(self):
        for remark in (
            "Here is the proof, type-checked, as asked.",
            "A short, plain-text (TSTP) one",
        ):
            self.assertEqual(self.check(f"{remark}\n{BARE_PROOF}{remark}\n").status_line(), GOOD)

    def test_sorts_on_variables_and_terms(self):
        problem = "cnf(a, axiom, p(X, 'X_$i')). cnf(b, axiom, ~ p(c, 'X_$i'))."
        end = "cnf(end, plain, $false, inference(resolution, [status(thm)], [s, b]))."
        for clause in ("p(X0_$i, 'X_$i')", "p(X0_$$iProver_s, 'X_$i')", "p(X1:$i, 'X_$i':$i):$o"):
            outcome = self.check(f"cnf(s, plain, {clause}, file(f, a)).\n{end}", problem)
            self.assertEqual(outcome.status_line(), GOOD)
            self.assertIn("sorts that are attached", outcome.notes[0])
        self.assert_refused("syntax error", end, problem.replace("(X,", "(X_$i,"))

    def test_an_empty_file_name(self):
        outcome = self.check(BARE_PROOF.replace("'Problems/parents.p'", "''"))
        self.assertEqual(outcome.status_line(), GOOD)
        self.assertIn("an empty file name", outcome.notes[0])


class OneProof(unittest.TestCase):
    def require(self, text):
        require_one_proof(text, "f", steps_in(text, "f", []))

    def test_leaves_that_share_the_problems_name_are_one_proof(self):
        half = "fof(ax, axiom, {0}).\nfof(end_{0}, plain, $false, inference(r, [], [ax])).\n"
        self.require(half.format("p") + half.format("q"))
        with self.assertRaisesRegex(InputError, "more than one proof"):
            self.require(half.format("p") * 2)

    def test_what_is_plainly_false_ends_a_proof(self):
        cut = "% SZS status GaveUp\n% SZS output start Proof\nfof(a, plain, {})."
        for formula in ("~ $true", "$false | $false"):
            self.require(cut.format(formula))
        with self.assertRaisesRegex(InputError, "holds no proof"):
            self.require(cut.format("p | $false"))


class Kinds(unittest.TestCase):
    def assert_unsupported(self, reason, text, read=steps_in):
        with self.subTest(text), self.assertRaisesRegex(UnsupportedFormat, reason):
            read(text, "f", [])

    def test_models(self):
        for text in (
            MODEL,
            marked(MODEL, "FiniteModel"),
            marked(CLAUSES, "Model", sign=""),
            marked("(define-fun p () Bool true)\n", "FiniteModel"),
            CLAUSES + commented(marked(CLAUSES, "FiniteModel")),
            "fof(m,\n  interpretation-domains, p).",
        ):
            self.assertEqual(answer_kind(text), "model")
            self.assert_unsupported("holds a model.*--claim model", text)

    def test_saturations(self):
        for text in (
            marked(CLAUSES + "cnf(c, plain, $false).\n", "Saturation.", sign="# "),
            marked("", "Saturation"),
        ):
            self.assertEqual(answer_kind(text), "saturation")
            self.assert_unsupported("holds a saturation", text)
            self.assert_unsupported("holds a saturation", text, model_statements)

    def test_refutations(self):
        for text in (PROOF, BARE_PROOF + MODEL, marked(CLAUSES)):
            self.assertEqual(answer_kind(text), "refutation")
            self.assert_unsupported("--claim refutation", text, model_statements)

    def test_a_tableau_that_hides_its_closing_steps(self):
        text = f"# Begin printing tableau\n# 1,0,0,0 c s\n{CLAUSES}# End printing tableau\n"
        self.assert_unsupported("Etableau's tableau", marked(text, "CNFRefutation", "# "))

    def test_sequents_with_abbreviations_or_schematic_symbols(self):
        step = "fof(f, plain, [{0}] --> [{0}], inference(hyp, [status(thm), 0], [])).\n"
        self.assert_unsupported("SC-TPTP.* role let", "fof(a, let, p).\n" + step.format("$a"))
        for formula in ("P", "P(a)", "p(F(a))", "p(#[X]: q(X))"):
            self.assert_unsupported("SC-TPTP.* schematic", step.format(formula))

    def test_the_log_of_e(self):
        for parent in ("c_0_1", "c_0_-9223372036854775799"):
            log = (
                "cnf(a, axiom, (~p), file('f', a)).\n"
                f"cnf(c_0_2, plain, ($false),inference(cn,[status(thm)],[{parent}])).\n"
                "cnf(c_0_3, plain, ($false), c_0_2,['proof']).\n"
            )
            self.assert_unsupported("E's log of inferences.*--proof-object", log)
            self.assertEqual(len(steps_in(log + marked(BARE_PROOF), "f", [])), 7)

    def test_a_refutation_may_use_their_words(self):
        for step in (
            "fof(s, plain, [p] --> [p], inference(hyp, [status(thm)], [])).\n",
            "fof(s, plain, connection(a), inference(start, [status(thm)], [goal])).\n",
            "% inference(start, [parent(0:0)], [c])\nfof(s, plain, $true).\n",
        ):
            self.assertEqual(steps_in(step + BARE_PROOF, "f", [])[0].name, "s")

    def test_the_claimed_status(self):
        for text, status in {
            PROOF: None,
            "# SZS status Satisfiable\n": "Satisfiable",
            "% SZS status GaveUp\n% SZS status Theorem for x\n% SZS status Timeout": "Theorem",
            "% SZS status GaveUp\n% SZS status Timeout for x": "Timeout",
        }.items():
            self.assertEqual(claimed_status(text), status)


class Models(unittest.TestCase):
    def test_the_log_is_removed(self):
        for text in (
            f"TRYING [1]\n+++ BEGIN MODEL\n{marked(MODEL, 'FiniteModel', '')}{CLAUSES}",
            f"Here is\nthe model:\n```\n{MODEL}```\n",
        ):
            found = [(each.name, each.line) for each in model_statements(text, "f", [])]
            self.assertEqual(found, [("d", 4), ("t", 5)])

    def test_truncation_at_every_byte(self):
        whole = marked(MODEL, "FiniteModel")
        for length in range(whole.index("\n"), whole.rindex("end")):
            with self.subTest(whole[:length]), self.assertRaisesRegex(InputError, "truncated"):
                model_statements(whole[:length], "f", [])

    def test_plain_axioms_may_be_one(self):
        self.assertEqual(answer_kind("% an interpretation, say\n" + CLAUSES), "refutation")
        self.assertEqual(len(model_statements(CLAUSES, "f", [])), 2)

    def test_two_models(self):
        with self.assertRaisesRegex(InputError, "more than one model"):
            model_statements(marked(MODEL, "FiniteModel") * 2, "f", [])

    def test_a_model_in_another_language(self):
        with self.assertRaisesRegex(UnsupportedFormat, "no model in TPTP syntax"):
            model_statements(marked("(define-fun p () Bool true)\n", "FiniteModel"), "f", [])


class Header(CommandTest):
    def header(self, value, problem=None):
        text = f"% Proof: {value}\n{BARE_PROOF}"
        return header_path(text, steps_in(text, "f", []), problem)

    def test_a_remark_is_none(self):
        for remark in ("0.02s", "found", "found.", "n/a", "12ms/30ms", "3/4", "by cases", "v1.2"):
            self.assertIsNone(self.header(remark), remark)

    def test_words_around_a_slash_are_one_only_if_they_name_the_problem(self):
        self.assertIsNone(self.header("resolution/paramodulation", "Problems/a.p"))
        for problem in ("/data/first", "first.p.gz"):
            self.assertEqual(self.header("tasks/first", problem), "tasks/first")
        self.assertEqual(self.header("data/Problems/first"), "data/Problems/first")
        self.assertIsNone(self.header("3/4", "4"))

    def test_words_around_a_slash_are_one_if_the_leaves_cite_that_file(self):
        for cited in ("'tasks/first'", "'first.p'", "first"):
            text = "% Proof: tasks/first\n" + BARE_PROOF.replace("'Problems/parents.p'", cited)
            self.assertEqual(header_path(text, steps_in(text, "f", []), "p.p"), "tasks/first")

    def test_a_path_is_one(self):
        for path in ("1.p", "my file.p", "a.tptp", "Problems/a", "C:\\a", "PUZ001+1"):
            self.assertEqual(self.header(path), path)
        for problem in ("folder/task", "task.gz"):
            self.assertEqual(self.header("task", problem), "task")

    def test_a_bare_word_that_names_a_file_finds_it(self):
        self.write("task", PROBLEM)
        proof = "% Proof : task\n" + BARE_PROOF.replace("Problems/parents.p", "task")
        self.assertIn("problem: task", self.command(self.write("s", proof)))
