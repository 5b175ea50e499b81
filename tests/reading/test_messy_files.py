"""Files as people save them get the clean file's verdict, or a reason that says what to do."""

import bz2
import gzip
import io
import lzma
import os
import tarfile
import zipfile

from support import ROOT
from support.commands import (
    BAD_PROBLEM,
    BAD_PROOF,
    BARE_PROOF,
    GOOD,
    PROBLEM,
    PROOF,
    CommandTest,
)

TASK = (ROOT / "Problems/contraposition.txt").read_text()
ANSWER = (ROOT / "Proofs/contraposition.txt").read_text()
PAIRS = {
    "good TSTP": (PROOF, PROBLEM, 0),
    "bad TSTP": (BAD_PROOF, BAD_PROBLEM, 1),
    "good deduction": (ANSWER, TASK, 0),
    "bad deduction": (ANSWER.replace("[IMPL_E 3, 1]", "[IMPL_E 2, 1]"), TASK, 1),
}
ASCII_LOCALE = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def stamped(text):
    lines = [*text.splitlines(), "EOF"]
    return "".join(f"{n / 7:.2f}/{n / 3:.2f}\t{line}\n" for n, line in enumerate(lines))


SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2).replace(").\n", ").\r"),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "a mark from joining files": lambda text: "\ufeff" + text.replace("\n", "\n\ufeff", 1),
    "UTF-16 LE": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 LE without a mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n") + "\n\n",
    "no last newline": lambda text: text.rstrip(),
    "DOS end of file": lambda text: text + "\x1a",
    "gzip": lambda text: gzip.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode(), preset=0),
    "bzip2": lambda text: bz2.compress(text.encode()),
    "gzip of UTF-16": lambda text: gzip.compress(text.encode("utf-16")),
    "gzip in two members": lambda text: b"".join(
        gzip.compress(part.encode()) for part in (text[:20], text[20:])
    ),
    "gzip with padding": lambda text: gzip.compress(text.encode()) + bytes(512),
    "StarExec": stamped,
    "StarExec with CRLF": lambda text: stamped(text).replace("\n", "\r\n"),
}


class SameVerdict(CommandTest):
    def test_each_way_of_saving_either_file(self):
        for pair, (proof, problem, exit_code) in PAIRS.items():
            clean = self.check(proof, problem)
            self.assertEqual(clean.exit_code, exit_code, clean.reason)
            for way, save in SAVINGS.items():
                for files in ((save(proof), problem), (proof, save(problem))):
                    with self.subTest(pair=pair, way=way):
                        outcome = self.check(*files)
                        self.assertEqual(outcome.status_line(), clean.status_line())
                        self.assertEqual(outcome.profile, clean.profile)

    def test_each_way_of_saving_an_included_file(self):
        for way, save in SAVINGS.items():
            with self.subTest(way):
                self.write("all.ax", save(PROBLEM))
                self.assertEqual(self.check(PROOF, "include('all.ax').").status_line(), GOOD)

    def test_latin_1_in_comments_and_prose(self):
        for proof, problem, exit_code in PAIRS.values():
            outcome = self.check((proof + "% Gödel, Skolem § 3\x85\n").encode("latin-1"), problem)
            self.assertEqual(outcome.exit_code, exit_code, outcome.reason)

    def test_a_latin_1_comment_leaves_the_utf_8_words_alone(self):
        problem = b"% G\xf6del\n" + PROBLEM.replace("ada)", "'Zoë')").encode()
        self.assertEqual(self.check(PROOF.replace("ada)", "'Zoë')"), problem).status_line(), GOOD)

    def test_a_word_is_the_same_in_latin_1_and_utf_8(self):
        problem = PROBLEM.replace("ada)", "'Zoë')").encode("latin-1")
        self.assertEqual(self.check(PROOF.replace("ada)", "'Zoë')"), problem).status_line(), GOOD)
        other = self.check(PROOF.replace("ada)", "'Zoé')").encode("latin-1"), problem)
        self.assertIn("differs from the problem's formula", other.reason)

    def test_fences_and_prose(self):
        wrappings = (
            "```\n{}```",
            "Here it is (in full):\n\n```tptp\n{}```\n\nThat's all (checked by E (v2)).\n",
            "# Result\n~~~\n{}~~~\n",
            "running on Problems/*.p\n{}real 0m0.01s\n",
        )
        for pair, (proof, problem, exit_code) in PAIRS.items():
            for wrapping in wrappings[: None if "TSTP" in pair else 3]:
                with self.subTest(pair=pair, wrapping=wrapping):
                    outcome = self.check(wrapping.format(proof), problem)
                    self.assertEqual(outcome.exit_code, exit_code, outcome.reason)

    def test_a_starexec_log_under_a_heading(self):
        log = "job 17, pair 4\n" + stamped(f"starting the prover\n{PROOF}exiting")
        outcome = self.check(log)
        self.assertEqual((outcome.status_line(), outcome.profile), (GOOD, "strict"))

    def test_non_ascii_paths_in_any_locale(self):
        self.write("Проблемы/все é.ax", PROBLEM)
        self.write("Проблемы/问题.p", "include('все é.ax').")
        proof = self.write("证明.s", PROOF.replace("Problems/parents.p", "Проблемы/问题.p"))
        for locale in (ASCII_LOCALE, {"LC_ALL": "C.UTF-8"}, {"LC_ALL": "xx_XX.unknown"}):
            with self.subTest(locale):
                self.assertIn("problem: ", self.command(proof, env=locale))

    def test_a_reason_that_the_locale_cannot_spell(self):
        files = self.write("p", BAD_PROBLEM), self.write("s", BAD_PROOF.replace("leap", "'跳'"))
        self.command(*files, env=ASCII_LOCALE, exit_code=1, reason="step '\\u8df3'")

    def test_a_path_that_is_no_text(self):
        proof = self.write(os.fsdecode(b"caf\xe9.s"), BAD_PROOF)
        self.command(self.write("p", BAD_PROBLEM), proof, exit_code=1, reason=".s:7) does not")


class Skipping(CommandTest):
    def test_skipped_lines_are_told_and_line_numbers_kept(self):
        outcome = self.check(f"Sure!\n```\n{BAD_PROOF}```\n", BAD_PROBLEM)
        self.assertIn("step leap (proof.s:9)", outcome.reason)
        told = "proof.s: skipped text that is not TPTP, on "
        self.assertEqual(outcome.notes, [told + "lines 1 to 2", told + "line 12"])

    def test_a_damaged_statement_is_never_skipped(self):
        pieces = (
            "Fof(x, plain, $false).",
            "ff(x, axiom, q).",
            "ff(x,\n  axiom,\n  q\n).",
            "ff(x,\n  unknown, q).",
            "> fof(x, axiom, q).",
            "\u200bfof(x, axiom, q).",
            "x fof (x, foo, q).",
            "1. cnf(x, axiom, q).",
            "inclde('more.ax').",
            "Include('more.ax').",
            "   q(a)), file(f, x)).",
            "   inference(r, [], [a]",
            "*/",
            "note: /* the rest is a draft",
            "\0\0\0\0",
        )
        for piece in pieces:
            for shape in ("Note\n{piece}\n{text}", "{text}{piece}\n", "```\n{text}```\n{piece}"):
                for text, kind in ((BARE_PROOF, "proof"), (PROBLEM, "problem")):
                    with self.subTest(piece=piece, shape=shape, kind=kind):
                        damaged = shape.format(piece=piece, text=text)
                        files = (damaged, PROBLEM) if kind == "proof" else (PROOF, damaged)
                        self.assert_refused("syntax error", *files)

    def test_text_between_statements_is_never_skipped(self):
        proof = BARE_PROOF.replace("fof(goal", "and then\nfof(goal")
        self.assert_refused("proof.s:5:1: syntax error: expected fof, cnf or include", proof)

    def test_without_markers_every_statement_is_a_step(self):
        extra = "fof(extra, plain, q, inference(r, [status(thm)], [has_parent])).\n"
        for proof in (f"log\n{extra}{BARE_PROOF}", f"{BARE_PROOF}{extra}log\n"):
            self.assertRegex(self.check(proof).status_line(), "VerifiedBad : step extra")

    def test_a_comment_stays_a_comment(self):
        hidden = "/*\n```\nfof(every_case, axiom, $false).\n*/"
        proof = "fof(every_case, axiom, $false, file(p, every_case))."
        for problem in (f"Note\n{hidden} {BAD_PROBLEM}", f"```\n{BAD_PROBLEM}{hidden}\n```"):
            self.assertIn("is not given by the problem", self.check(proof, problem).reason)

    def test_formulas_in_two_fences(self):
        answer = f"Problem:\n```\n{PROBLEM}```\nProof:\n```\n{BARE_PROOF}```\n"
        self.assert_refused("several code fences; keep one proof in one fence", answer)
        self.assert_refused("problem.p has formulas in several code fences", PROOF, answer)


class NamedCauses(CommandTest):
    def test_swapped_arguments(self):
        self.assert_refused("seem swapped", PROBLEM, PROOF)
        self.assert_refused("seem swapped", "include('a.ax').", PROOF)
        self.assert_refused("if the arguments are swapped", TASK, ANSWER)

    def test_two_proofs(self):
        renamed = "% SZS output start\nfof(x, plain, $false, inference(r, [], [goal])).\n"
        for text in (PROOF * 2, BARE_PROOF * 2, PROOF + renamed, f"{PROOF}second run\n{PROOF}"):
            self.assert_refused("more than one proof; put each in a file of its own", text)

    def test_a_repeated_name_in_one_proof_is_a_flaw(self):
        for repeated in ("fof(contradiction", "fof(an_ancestor"):
            outcome = self.check(BARE_PROOF + BARE_PROOF[BARE_PROOF.index(repeated) :])
            self.assertRegex(outcome.status_line(), "VerifiedBad .* has the same name")

    def test_a_prover_that_gave_up(self):
        logs = {
            "GaveUp": "% SZS status GaveUp for p\n",
            "Timeout": "Time limit reached!\n% SZS status Timeout for p\n",
            "ResourceOut": stamped("# Failure: limit exceeded\n# SZS status ResourceOut"),
            "Satisfiable": "# SZS status Satisfiable\ncnf(a, plain, parent(a,b)).\n",
        }
        for status, log in logs.items():
            self.assert_refused(f"holds no proof: its prover ended with the status {status}", log)

    def test_a_schedule_that_gave_up_and_then_succeeded(self):
        self.assertEqual(self.check("% SZS status GaveUp\n" + PROOF).status_line(), GOOD)

    def test_a_prover_that_printed_no_tstp(self):
        for log in ("# SZS status Theorem\n", "% SZS status Theorem\n1. p(a) [input]\n"):
            self.assert_refused("have the prover print its proof", log)

    def test_truncation_at_every_byte(self):
        for whole in (PROOF, f"```\n{BARE_PROOF}```"):
            for length in range(whole.index("fof("), whole.rindex(").") + 2):
                with self.subTest(ending=whole[:length][-30:]):
                    outcome = self.check(whole[:length])
                    self.assertEqual(outcome.exit_code, 2, outcome.reason)
                    if length > whole.index("fof(") + 3:
                        self.assertIn("truncated", outcome.reason)

    def test_an_error_on_the_last_line_is_not_called_truncation(self):
        self.assertRegex(self.check("fof(a, axiom, p q)").reason, "found 'q'$")

    def test_truncation_inside_a_keyword(self):
        self.assert_refused("truncated", BARE_PROOF[: BARE_PROOF.rindex("fof(") + 2])
        self.assert_refused("may be truncated", PROOF, PROBLEM + "inc")

    def test_truncation_of_a_proof_that_starts_with_false(self):
        start = "% SZS output start Proof\n"
        steps = BARE_PROOF.replace(",\n", ",").splitlines(keepends=True)
        cut = start + "".join(steps[::-1][:3])
        self.assert_refused("truncated: it has no step no_ancestor", cut)
        closed = self.check(cut + "% SZS output end Proof\n")
        self.assertRegex(closed.status_line(), "VerifiedBad .* cites ")

    def test_a_whole_proof_without_false_is_a_flaw(self):
        unfinished = BARE_PROOF[: BARE_PROOF.rindex("fof(")]
        for shape in ("{}", "```\n{}```", "{}% 0.1/0.2 % SZS output start Proof\n"):
            outcome = self.check(shape.format(unfinished))
            self.assertIn("VerifiedBad : no step of proof.s derives $false", outcome.status_line())

    def test_documents(self):
        documents = {
            "is an HTML page": f"<!DOCTYPE html>\n<html><body><pre>\n{PROOF}</pre></body></html>",
            "has HTML tags": PROOF.replace("fof(goal", '<A NAME="goal"></A>fof(goal'),
            "is a PDF document": "%PDF-1.7\n1 0 obj\n",
            "is an RTF document": "{\\rtf1\\ansi " + PROOF,
        }
        for reason, document in documents.items():
            self.assert_refused(f"proof.s {reason}; save", document)
            self.assert_refused(f"problem.p {reason}; save", PROOF, document)

    def test_packed_and_binary_files(self):
        data, zipped, tarred = PROOF.encode(), io.BytesIO(), io.BytesIO()
        with zipfile.ZipFile(zipped, "w") as archive:
            archive.writestr("proof.s", PROOF)
        with tarfile.open(fileobj=tarred, mode="w:gz") as archive:
            archive.add(self.write("inner.s", PROOF), "inner.s")
        packed = gzip.compress(data)
        files = {
            "cannot unpack proof.s: Invalid data": bz2.compress(data)[:20] + bytes(999),
            "cannot unpack proof.s: its data is truncated": lzma.compress(data, preset=0)[:-4],
            "packed with zip": zipped.getvalue(),
            "packed with gzip twice": gzip.compress(packed),
            "is a tar archive": tarred.getvalue(),
            "its data is truncated": packed[:-4],
            "incorrect data check": packed[:-8] + bytes(8),
            "starts like UTF-16, but is truncated": PROOF.encode("utf-16")[:-1],
            "is a binary file": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
            "proof.s has no steps": b"",
        }
        for reason, content in files.items():
            with self.subTest(reason):
                self.assert_refused(reason, content)

    def test_a_syntax_error_has_file_line_column_and_expectation(self):
        broken = "fof(a, axiom, p).\nfof(b, axiom, p(a b)).\n"
        complaint = "syntax error: expected ',' or ')', found 'b'"
        self.assert_refused(f"proof.s:2:19: {complaint}", broken)
        self.assert_refused(f"proof.s:2:19: {complaint}", broken.replace("\n", "\r"))
        self.assert_refused(f"proof.s:4:19: {complaint}", f"Here:\n```\n{broken}```")
        self.assert_refused(f"proof.s:2:29: {complaint}", stamped(broken))
        self.assert_refused(f"problem.p:2:19: {complaint}", PROOF, broken)
