"""Which text is the answer, which file is its problem, and what is refused by name."""

import io
import os
import tarfile
import time
from unittest import mock

from support.commands import BARE_PROOF, GOOD, PROBLEM, CommandTest

from proofguard.checking.answer.verify import verify
from proofguard.request import Request

WRONG = "fof(extra, plain, q, inference(r, [status(thm)], [has_parent]))."
START = "% SZS output start Proof"


class Markers(CommandTest):
    def test_one_in_a_comment_or_a_quotation_hides_no_step(self):
        for hiding in (
            f"{WRONG} /* the log began with\n{START}\nand so on */",
            f"{WRONG}/*\n{START}\n*/",
            WRONG.replace("q,", f"q /* a remark\n{START}\n*/,"),
            WRONG.replace("q,", f"q('). {START}'),"),
            WRONG.replace("q,", f'q("). {START}"),'),
            WRONG.replace("q,", f"q('it\\'s). {START}'),"),
            f"{WRONG} % as in (this). {START}",
        ):
            with self.subTest(hiding):
                outcome = self.check(f"{hiding}\n{BARE_PROOF}")
                self.assertIn("VerifiedBad : step extra", outcome.status_line())

    def test_what_only_looks_like_a_comment_hides_no_marker(self):
        for log in ("% see /* here", "# see /* here", "ran '/*' on it", "/* closed */"):
            with self.subTest(log):
                outcome = self.check(f"{WRONG}\n{log}\n{START}\n{BARE_PROOF}/* the end */\n")
                self.assertEqual(outcome.status_line(), GOOD)

    def test_a_stray_marker_hides_no_damaged_step(self):
        problem = "fof(a, axiom, p). fof(b, axiom, ~ p). fof(d, axiom, q)."
        end = "fof(end, plain, $false, inference(r, [status(thm)], [a, b])).\n"
        for rest, exit_code in (
            ("see Problems/*.p\nfof(no, plain, ~ q, inference(r, [status(thm)], [d])).", 2),
            ("FOF(no, axiom, ~ q, file('problem.p', d)).", 2),
            ("ff(no, plain, ~ q).", 2),
            ("calls of inference(): 3", 0),
            ("/* fof(no, plain, ~ q). */", 0),
        ):
            with self.subTest(rest):
                inside = f"{end}% SZS end of part\n{rest}\n"
                reply = f"% SZS output start Proof\n{inside}% SZS output end Proof\n"
                self.assertEqual(self.check(reply, problem).exit_code, exit_code)


class FindingTheProblem(CommandTest):
    PROOF = (
        "cnf(a, axiom, p, file('{}', a)).\ncnf(b, axiom, ~ p, file('{}', b)).\n"
        "cnf(end, plain, $false, inference(resolution, [status(thm)], [a, b])).\n"
    )
    UNSATISFIABLE = "cnf(a, axiom, p).\ncnf(b, axiom, ~ p).\n"

    def alone(self, proof, **options):
        self.write("answers/proof.s", proof)
        request = Request("answers/proof.s", backend="replay", **options)
        with mock.patch.dict(os.environ, TPTP="library"):
            return verify(request, time.monotonic() + 60)

    def test_an_answer_cannot_swap_it(self):
        self.write("library/Problems/ABC/ABC001-1.p", "cnf(a, axiom, p).")
        self.write("answers/own.p", self.UNSATISFIABLE)
        steps = self.PROOF.format("own.p", "own.p")
        for head in ("", "% Proof : own.p\n", "% Problem : nothing\n"):
            outcome = self.alone(f"{head}% Problem : ABC001-1 : TPTP v9\n{steps}")
            self.assertEqual(outcome.exit_code, 2)
            self.assertRegex(outcome.reason, "ABC/ABC001-1.p in its % Problem .* answers/own.p")

    def test_nor_can_it_swap_an_include(self):
        for folder, axioms in (("library", ""), ("answers", "cnf(b, axiom, ~ p).")):
            self.write(f"{folder}/Axioms/x.ax", f"cnf(a, axiom, p).{axioms}")
        for path in ("library/Problems/ABC/ABC001-1.p", "answers/own.p"):
            self.write(path, "include('Axioms/x.ax').")
        outcome = self.alone("% Problem : ABC001-1\n" + self.PROOF.format("own.p", "own.p"))
        self.assertIn("two different problems", outcome.reason)

    def test_a_copy_is_the_same_problem(self):
        self.write("library/Problems/ABC/ABC001-1.p", self.UNSATISFIABLE)
        self.write("answers/own.p", "% a copy\n" + self.UNSATISFIABLE)
        outcome = self.alone("% Problem : ABC001-1\n" + self.PROOF.format("own.p", "own.p"))
        self.assertEqual(outcome.status_line(), GOOD)

    def test_leaves_may_cite_it_and_its_includes(self):
        self.write("library/Axioms/inner.ax", "cnf(a, axiom, p).")
        self.write("library/Axioms/outer.ax", "include('Axioms/inner.ax').")
        self.write("Problems/x.p", "include('Axioms/outer.ax').\ncnf(b, axiom, ~ p).")
        outcome = self.alone(self.PROOF.format("/gone/Axioms/inner.ax", "../Problems/x.p"))
        self.assertEqual((outcome.status_line(), outcome.problem), (GOOD, "Problems/x.p"))

    def test_an_include_with_the_conjecture_is_not_taken_for_all_of_it(self):
        for goal in ("goal.ax", "goal.p"):
            self.write(goal, "fof(b, conjecture, p).")
            self.write("main.p", f"include('{goal}').\nfof(a, axiom, p).")
            outcome = self.alone(
                f"fof(a, axiom, p, file('main.p', a)).\nfof(b, conjecture, p, file('{goal}', b)).\n"
                "fof(n, negated_conjecture, ~ p, inference(negate, [status(cth)], [b])).\n"
                "fof(end, plain, $false, inference(resolution, [status(thm)], [a, n])).\n"
            )
            self.assertEqual(outcome.exit_code, 2)
            self.assertIn(f"{goal}, and other leaves are from main.p; give the", outcome.reason)

    def test_leaves_may_spell_one_path_in_two_ways(self):
        self.write("m.p", "fof(a, axiom, p). fof(b, conjecture, p).")
        outcome = self.alone(
            "fof(a, axiom, p, file('./m.p', a)).\nfof(b, conjecture, p, file('m.p', b)).\n"
            "fof(n, negated_conjecture, ~ p, inference(negate, [status(cth)], [b])).\n"
            "fof(end, plain, $false, inference(resolution, [status(thm)], [a, n])).\n"
        )
        self.assertEqual(outcome.status_line(), GOOD)

    def test_leaves_never_join_two_problems(self):
        self.write("one.p", "cnf(a, axiom, p).")
        self.write("two.p", "cnf(b, axiom, ~ p).")
        self.assertIn("names no problem", self.alone(self.PROOF.format("one.p", "two.p")).reason)


class Stamps(CommandTest):
    def test_a_lone_one_is_an_error_in_a_problem_and_in_an_include(self):
        damaged = PROBLEM + "fof(z, axiom, p\n1.0/2.0 \n)."
        self.assert_refused("syntax error", BARE_PROOF, damaged)
        self.write("all.ax", damaged)
        self.assert_refused("syntax error", BARE_PROOF, "include('all.ax').")
        for given in (damaged, damaged.encode()):
            request = Request("s", "p", proof_text=BARE_PROOF, problem_text=given)
            self.assertIn("syntax error", verify(request, time.monotonic() + 60).reason)


CONSTRUCTS = {
    "definitions with ==": ("tff(d, definition, c == d).", "tff(d, axiom, f(a) == [b])."),
    "non-classical connectives": (
        "tff(a, axiom, (.) p).",
        "tff(a, axiom, [.] p).",
        "tff(a, axiom, q & <.> p).",
        "tff(a, axiom, {.} p).",
        "tff(a, axiom, {$box} @ (p)).",
        "thf(a, axiom, {$box} @ p).",
        "tff(a, axiom, {$knows(#ann)} @ (p)).",
    ),
    "non-classical logics": ("tff(s, logic, $modal == [$domains == $constant]).",),
    "dependent sum types": ("tff(t, type, c: ?*[A: $tType]: A).",),
    "subtypes": ("tff(t, type, cat << animal).", "thf(t, type, cat << animal)."),
    "dependent types": ("thf(v, type, vec: $i > $tType).", "thf(z, type, z: !>[N: $i]: $i)."),
    "union types": ("thf(t, type, c: $i + $o).",),
    "belong to THF": ("fof(a, axiom, p @ c).", "cnf(a, axiom, p(^[X]: X))."),
    "tuples": (
        "tff(t, type, pair: [$int, $int]).",
        "tff(a, axiom, pair = [1, 2]).",
        "tff(a, axiom, p([])).",
        "thf(a, axiom, p @ [a, b]).",
        "thf(t, type, f: [$i, $i] > $o).",
        "tff(a, axiom, $let([a: $i, b: $i], [a, b] := [c, d], p(a))).",
    ),
    "sequents": ("tff(a, axiom, [p] --> [q]).",),
    "a role with a number": ("fof(a, axiom-1, p).",),
    "TPI": ("tpi(a, input, p).",),
    "name space": ("include('a.ax', [a], space).",),
    "$let and $ite belong": ("fof(a, axiom, $let(c: $i, c := d, p(c))).",),
    "SMT-LIB": ("; a remark\n(set-logic UF)\n(assert false)", "unsat\n((assume a0 false))"),
    "HTML entities": ("fof(a, axiom, p =&gt; q).", "fof(a, axiom, p &amp; q)."),
}


class RefusedByName(CommandTest):
    def test_constructs(self):
        for reason, texts in CONSTRUCTS.items():
            for text in texts:
                with self.subTest(text):
                    self.assert_refused(reason, BARE_PROOF, text)
                    if reason != "name space":
                        self.assert_refused(reason, text, PROBLEM)

    def test_a_slip_is_no_construct(self):
        for text in ("tff(a, axiom, p('==' b)).", "tff(a, axiom, ![X:$i] p(X)).", "tff(a,b,c d)."):
            self.assert_refused("syntax error", BARE_PROOF, text)

    def test_tar_archives(self):
        for kind in (tarfile.USTAR_FORMAT, tarfile.GNU_FORMAT, tarfile.PAX_FORMAT):
            for member in ("proof.s", "Gödel.s", "a"):
                data = io.BytesIO()
                with tarfile.open(fileobj=data, mode="w", format=kind) as archive:
                    archive.add(self.write("inner", f"{START}\n{BARE_PROOF}"), member)
                with self.subTest(kind=kind, member=member):
                    self.assert_refused("proof.s is a tar archive", data.getvalue())
