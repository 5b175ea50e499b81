"""The code outside the engine that a Good rests on: what is read, and which model counts."""

import gzip
import unittest
from unittest import mock

from support.engine import problem_of

from proofguard.models.accept import established
from proofguard.reading import files, prose
from proover import FOREVER, InputError, Model

AXIOM = "fof(a, axiom, p)."


class Bytes(unittest.TestCase):
    def test_zeros_inside_a_gzip_member_are_no_padding(self):
        text = "a" + "\0" * 70_000
        self.assertTrue(files.decode(gzip.compress(f"a{text}".encode(), 0), "f") == f"a{text}")

    def test_unpacking_has_the_limit(self):
        with mock.patch.object(files, "MAX_BYTES", 100_000):
            packed = gzip.compress(AXIOM.encode() * 10_000)
            self.assertRaisesRegex(InputError, "limit", files.decode, packed, "f")

    def test_a_byte_order_mark_outweighs_a_guess(self):
        self.assertEqual(files.decode(f"\ufeff{AXIOM}".encode("utf-32-be"), "f"), AXIOM)


class Lines(unittest.TestCase):
    def test_a_comment_ends_only_at_the_files_own_line_end(self):
        for text, expected in (
            (f"% a\r{AXIOM}\r", f"% a\n{AXIOM}\n"),
            (f"% a\r{AXIOM}\n", f"% a\f{AXIOM}\n"),
            (f"% a\r{AXIOM}\n\n", f"% a\f{AXIOM}\n\n"),
            ("\r\r% a\rb\n", "\n\n% a\fb\n"),
        ):
            self.assertEqual(files.plain(text), expected)
        self.assertRaisesRegex(InputError, "mixes CR and LF", files.plain, f"\r% a\r{AXIOM}\n")

    def test_only_a_log_loses_its_timestamps_and_only_its_eof(self):
        late = "%\n" * 10_000 + "0.0/0.0 \nEOF"
        for text, expected in (
            (f"0.0/0.0 {AXIOM}\n0.1/0.1 EOF\n", f"        {AXIOM}\n"),
            (f"0.0/0.0 {AXIOM}\n", f"        {AXIOM}\n"),
            ("1\nEOF", "1\nEOF"),
            (late, late),
        ):
            self.assertEqual(files.plain(text), expected)


class Prose(unittest.TestCase):
    def test_no_piece_of_a_formula_is_prose(self):
        for line, expected in (
            ("Here are the axioms (all three):", True),
            ("and also | q(a)", False),
            ("my goal, conjecture, is", False),
            ("the end */", False),
        ):
            self.assertIs(prose.is_prose(line), expected, line)

    def test_each_stretch_is_skipped_once(self):
        for text, kept, stretches in (
            (f"% a\nHere it is\n{AXIOM}\nThat is all", f"% a\n\n{AXIOM}\n", 2),
            ("Here it is", "", 1),
            (f"Here it is\n\nAs you asked\n{AXIOM}", f"\n\n\n{AXIOM}", 1),
            (f"/*\n```\n*/\n{AXIOM}", f"/*\n```\n*/\n{AXIOM}", 0),
        ):
            notes = []
            self.assertEqual((prose.strip(text, "f", notes), len(notes)), (kept, stretches))

    def test_half_a_fence_means_that_the_end_is_lost(self):
        for text in (f"```\n{AXIOM}", f"Here it is\n```\n{AXIOM}"):
            self.assertRaisesRegex(InputError, "truncated", prose.strip, text, "f", [])


class Models(unittest.TestCase):
    def test_what_the_model_in_which_all_is_false_establishes(self):
        for text, status in (
            ("fof(a, axiom, ~ p).", "Satisfiable"),
            ("fof(c, conjecture, p).", "CounterSatisfiable"),
            ("fof(a, axiom, p).", None),
            ("fof(c, conjecture, ~ p).", None),
            ("fof(c, conjecture, $less(1,2)).", None),
        ):
            self.assertEqual(established(Model(1, {}), problem_of(text), FOREVER), status, text)
