"""Which part of a reply with prose and drafts is judged."""

import time

from support.commands import BARE_PROOF, GOOD, CommandTest

from proofguard.checking.answer.verify import verify
from proofguard.request import Request

WRONG = "fof(extra, plain, q, inference(r, [status(thm)], [has_parent]))."
START = "% SZS output start Proof"


class Replies(CommandTest):
    def test_prose_outside_the_only_fence_may_quote_a_statement(self):
        for remark in (
            "First, `fof(a, axiom, ...)` is copied.",
            "- `fof(a, axiom, p).` and `inference(r, [], [a])`",
            "fof(a, axiom, ...) is copied",
            "We copy the axiom fof(a, axiom, p) from the problem.",
        ):
            with self.subTest(remark):
                outcome = self.check(f"{remark}\n```tptp\n{BARE_PROOF}```\n{remark}\n")
                self.assertEqual(outcome.status_line(), GOOD)
                self.assertEqual(len(outcome.notes), 2)

    def test_a_whole_statement_outside_it_is_never_skipped(self):
        for statement in (WRONG, WRONG.replace("q,", "q('these are four words'),")):
            self.assert_refused("code fences", f"{statement}\n```\n{BARE_PROOF}```\n")

    def test_the_last_complete_proof(self):
        draft = BARE_PROOF.replace("fof(contradiction", f"{WRONG}\nfof(contradiction")
        for shape in (
            "<think>\n{first}</think>\n{last}",
            "<think>{first}Isn't that wrong?</think>{last}",
            "A draft:\n```\n{first}```\nBetter:\n```tptp\n{last}```\nIt uses\n```\n{leaf}\n```",
            "% SZS output start Proof\n{first}% SZS output end Proof\n"
            "% SZS output start Proof\n{last}% SZS output end Proof\n",
            "{first}{last}",
            "fof(a, axiom, (p &\nNo, wait.\n{last}",
            "{first}No. Again:\n{last}Or else:\nfof(cut, plain, $false, inf",
        ):
            for first, last, exit_code in ((draft, BARE_PROOF, 0), (BARE_PROOF, draft, 1)):
                with self.subTest(shape=shape, exit_code=exit_code):
                    reply = shape.format(first=first, last=last, leaf="fof(a, axiom, p).")
                    outcome = self.check(reply, answer="last")
                    self.assertEqual(outcome.exit_code, exit_code, outcome.reason)
                    self.assertIn("all but the last proof", outcome.notes[0])


class LastProof(CommandTest):
    def found(self, reply, **options):
        self.write("proof.s", reply)
        request = Request("proof.s", None, backend="replay", answer="last", **options)
        return verify(request, time.monotonic() + 60)

    AXIOMS = "fof(a, axiom, p). fof(b, axiom, ~ p). fof(d, axiom, q)."
    END = "fof(end, plain, $false, inference(r, [status(thm)], [a, b])).\n"

    def test_a_skipped_statement_does_not_pass_as_the_problems_formula(self):
        for skipped in (
            "So fof(\n a, plain, ~ q, inference(r, [status(thm)], [d])).",
            "So fof( % first\n a, axiom, ~ q).",
            "fof(a, lemma, p, d)",
            "1. fof(a, axiom, p & ~ q, file('problem.p', a)).",
            "fof('a', axiom, p & ~ q)",
            "Take fof(a, plain, ...) as given.",
            "Take fof(a, ..., ~ q) and",
            "Take fof(a, axiom, ~ q, ...) and",
            "Take fof(a, axiom, ~ q & ...) and",
            "Take fof(a, axiom, $false & ...) and",
            "Take fof(a, axiom, 1 = 2 ...) and",
            "Take fof(a, axiom, p, ..., inference(r, [], [d])) and",
        ):
            with self.subTest(skipped):
                outcome = self.check(f"{skipped}\n{self.END}", self.AXIOMS, answer="last")
                self.assertIn("cites a, which stands on line 1", outcome.reason)

    def test_prose_may_quote_a_formula_of_the_problem(self):
        for remark in (
            "By `fof(a, axiom, (p))`:",
            "By fof(a, axiom, ...):",
            "By fof(b, axiom, ~ p ...):",
            "By `fof(a, ...)`, fof(b, axiom, ~ ...) and fof(a, axiom, p, ...):",
            "Not fof(d, plain, r):",
        ):
            with self.subTest(remark):
                outcome = self.check(f"{remark}\n{self.END}", self.AXIOMS, answer="last")
                self.assertEqual(outcome.status_line(), GOOD)

    def test_a_typed_quotation_may_have_outer_brackets(self):
        problem = "tff(t, type, p: $o). tff(a, axiom, p & p). tff(b, axiom, (~ p))."
        for quoted, exit_code in (("(p & p)", 0), ("(p & ~ p)", 2)):
            reply = f"By tff(a, axiom, {quoted}) and tff(b, axiom, ~ p):\n{self.END}"
            self.assertEqual(self.check(reply, problem, answer="last").exit_code, exit_code)

    def test_a_step_below_the_proof_is_no_list_of_instances(self):
        general = "fof(same, plain, ![X]: X = X, inference(r, [], [theory(equality)])).\n"
        ground = general.replace("![X]: X = X", "k = k")
        introduced = "fof(same, plain, k = k, introduced(tautology, [theory(equality)])).\n"
        citing = self.END.replace("[a, b]", "[a, b, same]")
        via = "fof(via, plain, k = k, inference(r, [status(thm)], [same])).\n"
        for proof, below in (
            (self.END, general),
            (self.END, introduced),
            (citing, ground),
            (ground + citing, ground),
            (ground + citing, ground.replace(", ", ",")),
            (citing.replace("same", "via"), f"{via}and that\n{ground}"),
        ):
            with self.subTest(proof + below):
                outcome = self.check(f"{proof}Note that\n{below}", self.AXIOMS, answer="last")
                self.assertEqual(outcome.status_line(), GOOD)

    INSTANCES = tuple(
        f"cnf(i{place}, plain, {literal}, inference(ground, [], [file('problem.p', {name})])).\n"
        for place, (name, literal) in enumerate(zip("abdd", ("p", "~ p", "q", "~ q")))
    )

    def test_one_instance_of_the_list_above_may_be_a_quotation_or_the_answer(self):
        one, two, idle, wrong = self.INSTANCES
        marked = "% SZS output start {0}\n{1}% SZS output end {0}\n".format
        for reply, exit_code in (
            (f"{one}{two}That is:\n{two}", 2),
            (f"{marked('ListOfCNF', one + two)}That is:\n{two}", 2),
            (f"{one}{two}Rather:\n{one}{wrong[:-2]}", 2),
            (f"{one}{two}Rather:\n{idle}", 1),
            (f"{one}Again:\n{one}", 1),
            (f"{one}{two}Rather:\n{marked('ListOfCNF', one)}", 1),
            (f"{marked('ListOfCNF', one + two + idle)}Rather:\n{one}{idle}", 1),
            (f"{marked('ListOfCNF', one + two + wrong)}Rather:\n{one}{two}", 0),
        ):
            with self.subTest(reply):
                outcome = self.check(reply, self.AXIOMS, answer="last")
                self.assertEqual(outcome.exit_code, exit_code, outcome.reason)
                self.assertEqual("put the answer last" in str(outcome.reason), exit_code == 2)

    def test_what_a_joined_piece_cites_is_no_list(self):
        one, two, *_ = self.INSTANCES
        reply = (
            f"{self.END.replace('[a, b]', '[s]')}where\n"
            "cnf(s, plain, p, inference(r, [status(thm)], [a])).\n"
            f"cnf(t, plain, $true, inference(r, [status(thm)], [i0, i1])).\nwith\n{one}{two}"
        )
        self.assertEqual(self.check(reply, self.AXIOMS, answer="last").exit_code, 1)

    def test_a_draft_is_not_joined_with_what_follows_its_tag(self):
        one, two, _, wrong = self.INSTANCES
        remark = "Note\nfof(a, axiom, p).\ncnf(t, plain, p, inference(r, [], [i0, i1, i3])).\n"
        for draft, last, exit_code in (
            (self.END, one + wrong, 1),
            (self.END.replace("[a, b]", "[a, d]"), one + two, 0),
        ):
            reply = f"<think>\n{draft}</think>\n{last}{remark}"
            self.assertEqual(self.check(reply, self.AXIOMS, answer="last").exit_code, exit_code)

    def test_a_quoted_instance_is_no_answer_even_if_it_is_complete(self):
        one, two, _, wrong = self.INSTANCES
        absurd = two.replace("~ p", "$false")
        for quoted, claim in ((two, "derivation"), (absurd, "refutation")):
            reply = f"{one}{quoted}{wrong}That is:\n{quoted}"
            outcome = self.check(reply, self.AXIOMS, answer="last", claim=claim)
            self.assertIn("quoted from the list above", outcome.reason)

    def test_a_quotation_may_have_any_numeral(self):
        for numeral in ("-1", "0.5", "1/2", "7"):
            problem = f"tff(a, axiom, p & $less({numeral}, {numeral}) & q). tff(b, axiom, ~ p)."
            reply = f"By tff(a, axiom, p & $less({numeral}, ...) & ...):\n{self.END}"
            self.assertEqual(self.check(reply, problem, answer="last").status_line(), GOOD)

    def test_a_list_stays_the_answer_if_only_a_remark_cites_it(self):
        one, two, _, wrong = self.INSTANCES
        remark = "And so\nfof(z, plain, p, inference(r, [status(thm)], [i0, i1, i3])).\n"
        for draft, last, exit_code in (
            (self.END, one + wrong, 1),
            (self.END.replace("[a, b]", "[a]"), one + two, 0),
        ):
            outcome = self.check(f"{draft}Rather:\n{last}{remark}", self.AXIOMS, answer="last")
            self.assertEqual(outcome.exit_code, exit_code, outcome.reason)

    def test_a_draft_without_its_end_marker_stops_at_the_next_start(self):
        draft = f"% SZS output start Proof\n{self.END}"
        last = "% SZS output start ListOfCNF\ncnf(i, plain, q).\n% SZS output end ListOfCNF\n"
        self.assertEqual(self.check(draft + last, self.AXIOMS, answer="last").exit_code, 1)

    def test_no_draft_stands_in_for_an_answer_without_false(self):
        instance = "cnf(i, plain, q, inference(ground, [], [file('problem.p', d)])).\n"
        for last in (
            instance,
            "% SZS output start ListOfCNF\ncnf(i, plain, q).\n% SZS output end ListOfCNF\n",
            "fof(end, plain, ~ $true, inference(a-rule, [status(thm)], [a])).",
        ):
            with self.subTest(last):
                outcome = self.check(f"{self.END}No, rather:\n{last}", self.AXIOMS, answer="last")
                self.assertEqual(outcome.exit_code, 1, outcome.reason)

    def test_a_comment_or_a_quotation_ends_no_proof(self):
        for sign in ("SZS end", "SZS output start Proof", "<answer>", "</think>", "```"):
            for shape in (
                "{step}\n/* {sign} */",
                "{step} /* so\n{sign}\nfof(no, plain, $false).\n*/",
                "{step}\n% see {sign} below",
                "{step} % see {sign}",
                "{noted}",
                "{split}",
            ):
                for step, exit_code in ((WRONG, 1), (WRONG.replace(" q,", " $true,"), 0)):
                    noted = step.replace("[status", f"[note('{sign}', \"{sign}\"), status")
                    split = step.replace("plain,", f"plain, % a {sign}\n~~~ ~\n")
                    head = shape.format(step=step, sign=sign, noted=noted, split=split)
                    with self.subTest(head):
                        outcome = self.check(f"{head}\n{BARE_PROOF}", answer="last")
                        self.assertEqual(outcome.exit_code, exit_code, outcome.reason)
                        self.assertNotIn("all but the last proof", str(outcome.notes))

    def test_a_proof_may_be_interrupted_anywhere(self):
        steps = ["fof(" + each for each in BARE_PROOF.split("fof(")[1:]]
        for gap in ("Now we go on.\n", "```\n```\n"):
            replies = ["".join([*steps[:n], gap, *steps[n:]]) for n in range(1, len(steps))]
            for reply in (*replies, gap.join(steps), gap.join(steps[::-1])):
                with self.subTest(reply):
                    self.assertEqual(self.check(reply, answer="last").status_line(), GOOD)

    def test_the_problem_does_not_stand_in_for_a_skipped_step(self):
        problem = "fof(a, axiom, p). fof(b, axiom, ~ p). fof(c, axiom, q)."
        wrong = "fof(b, plain, ~ q, inference(r, [status(thm)], [c]))."
        end = "fof(end, plain, $false, inference(r, [status(thm)], [a, b]))."
        for reply, exit_code, reason in (
            (f"{wrong}\nSo:\n{end}", 1, "step b"),
            (f"{end}\nwhere\n{wrong}", 1, "step b"),
            (f"<think>{wrong}</think>{end}", 2, "cites b"),
            (f"{wrong}\n{START}\n{end}", 2, "cites b"),
            (f"{wrong}\n{end}\nAgain:\n{end}", 2, "cites b"),
            (f"{wrong[:-1]}\n{end}", 2, "cites b"),
            (f"1. {wrong}\n{end}", 2, "cites b"),
        ):
            with self.subTest(reply):
                outcome = self.check(reply, problem, answer="last")
                self.assertEqual(outcome.exit_code == 1, exit_code == 1)
                self.assertIn(reason, outcome.reason)
        draft = f"fof(b, axiom, ~ p, file('p', b)).\n{wrong.replace('(b', '(w')}\n{end}"
        outcome = self.check(f"{draft}\nBetter:\n{end}", problem, answer="last")
        self.assertEqual(outcome.status_line(), GOOD)

    def test_an_include_or_a_stray_sign_hides_no_step(self):
        for gap in ("\ninclude('a.p').\n", ".\n", " . ", "\n).\n", "; % so\n"):
            with self.subTest(gap):
                reply = WRONG + gap + BARE_PROOF
                outcome = self.check(reply, answer="last")
                self.assertNotEqual(outcome.status_line(), GOOD)
                self.assertEqual(outcome.reason, self.check(reply).reason)

    def test_no_way_of_saving_makes_an_answer_its_own_problem(self):
        self.write("including.p", "include('proof.s').")
        for source in ("proof.s", "copy.p", "including.p"):
            reply = "/*\n1.0/1.0 x\n\ufeff\ufeff\n*/\n"
            reply += f"fof(a, axiom, $false, file('{source}', a)).\n"
            self.write("copy.p", reply)
            self.assertIn("its own problem", self.found(reply).reason)
            self.assertIn("its own problem", self.check(reply, reply).reason)

    def test_prose_hides_no_tag(self):
        for prose in ("I'm 100% sure", 'A 5" nail', "See Problems/*.p"):
            reply = f"{prose}</think>{WRONG} /* it's so */\n{BARE_PROOF}"
            self.assertIn("step extra", self.check(reply, answer="last").reason)

    def test_any_spelling_of_false_completes_a_proof(self):
        for end in ("~ $true", "$false | $false", "~ ~ ($false)"):
            reply = f"```\n{BARE_PROOF}```\nFinal:\n```\n{WRONG.replace(' q,', end + ',')}\n```"
            self.assertIn("step extra", self.check(reply, answer="last").reason)

    def test_a_derivation_needs_no_false(self):
        outcome = self.check(f"{BARE_PROOF}Final:\n{WRONG}", answer="last", claim="derivation")
        self.assertIn("step extra", outcome.reason)

    def test_a_reply_is_not_its_own_problem(self):
        proof = "fof(a, axiom, $false, file('proof.s', a)).\n"
        for reply in (proof, f"Here it is\n```\n{proof}```\n", f"0.1/0.1 Here it is\n{proof}"):
            self.assertIn("its own problem", self.found(reply).reason)
            self.assertIn("its own problem", self.check(reply, reply, answer="last").reason)

    def test_headers_count_above_the_prose(self):
        self.write("easy.p", "fof(a, axiom, $false).")
        self.write("lib/Problems/ABC001+1.p", "fof(c, conjecture, hard).")
        proof = "Here it is.\n```\nfof(a, axiom, $false, file('{}', a)).\n```\n"
        library = "% Problem : ABC001+1\n"
        outcome = self.found(library + proof.format("easy.p"), root="lib")
        self.assertIn("two different problems", outcome.reason)
        self.assertIn("ABC001", self.found(library + proof.format("x"), root="lib").problem)
        outcome = self.found("% Proof : easy.p\n" + proof.format("x"))
        self.assertEqual((outcome.problem, outcome.profile), ("easy.p", "strict"))
        draft = "% Proof : other.p\nfof(b, axiom, $false).\nNo.\n% Proof : easy.p\n"
        outcome = self.found(draft + "fof(a, axiom, $false, file('easy.p', a)).")
        self.assertEqual(outcome.status_line(), GOOD)
